import { PLAY } from '../../../core/controls.ts';
import { type Naming, nameMembers } from '../../../core/screens/members.ts';
import { moveButtons } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, notice } from '../../../core/screens/style.ts';
import { clip, countdown } from '../../../platform/chat/escape.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/index.ts';
import { HELP } from '../../help/controls.ts';
import {
  ACCEPT,
  ASK_YIELD,
  CHALLENGE_AS,
  DECLINE,
  DUEL_MOVE,
  REMATCH,
  SHOW_DUEL,
  WITHDRAW,
  YIELD,
} from '../controls.ts';
import { forBoth, opposite, type Pair } from '../rules/duel.ts';
import type { DuelMode, OpenMatch } from '../rules/match.ts';
import { arenaMessage } from './arena.ts';

type At<Kind> = Extract<OpenMatch['stage'], { kind: Kind }>;

/** Discord's longest display name, which leaves a button's id within its 100 characters. */
const NAME_IN_ID = 32;

function duellistsOf(viewer: Viewer, { members, names, stage }: OpenMatch): Pair<Naming> {
  return nameMembers(
    viewer,
    forBoth((seat) => ({
      memberId: members[seat],
      name: 'duel' in stage ? stage.duel.sides[seat].hero.name : names?.[seat],
    })),
  );
}

function partiesOf(
  viewer: Viewer,
  match: OpenMatch,
  form: 'full' | 'escaped',
): { challenger: string; opponent: string } {
  const [challenger, opponent] = duellistsOf(viewer, match);
  return { challenger: challenger[form], opponent: opponent[form] };
}

export function answerButtons(viewer: Viewer, match: string): Button[] {
  return [
    button(viewer, 'accept', ACCEPT.id({ match }), { emoji: '⚔️', style: 'success' }),
    button(viewer, 'decline', DECLINE.id({ match })),
  ];
}

/** Each makes a hero and accepts, in one press. */
export function acceptAsButtons(viewer: Viewer, match: string): Button[] {
  return classButtons(viewer, (heroClass) => ACCEPT.id({ match, class: heroClass }));
}

/** Each makes a hero and posts the challenge, in one press. */
export function challengeAsButtons(
  viewer: Viewer,
  terms: { opponent: string; stake: number; mode: DuelMode; name?: string },
): Button[] {
  const name = terms.name && clip(terms.name, NAME_IN_ID);
  return classButtons(viewer, (heroClass) => CHALLENGE_AS.id({ ...terms, name, class: heroClass }));
}

export function withdrawButton(viewer: Viewer, match: string): Button {
  return button(viewer, 'withdraw', WITHDRAW.id({ match }));
}

function challengeMessage(viewer: Viewer, match: OpenMatch, stage: At<'challenge'>): Message {
  const { words } = viewer;
  const description = lines(
    words.say(`challenge-${match.mode}`),
    words.say('challenge-stake', { stake: match.stake }),
    words.say('challenge-expires', { when: countdown(stage.expiresAt) }),
    !stage.notifies && words.say('challenge-quiet', partiesOf(viewer, match, 'escaped')),
    stage.opponentIsNew && words.say('challenge-newcomer', partiesOf(viewer, match, 'escaped')),
  );
  return {
    // Only a mention in the content of a new message notifies.
    content: words.say('challenge-call', partiesOf(viewer, match, 'full')),
    notify: stage.notifies ? [match.members[1]] : [],
    embeds: [{ title: words.say('challenge-title'), description, color: COLOURS.danger }],
    rows: [
      [...answerButtons(viewer, match.id), withdrawButton(viewer, match.id)],
      ...(stage.opponentIsNew ? [acceptAsButtons(viewer, match.id)] : []),
    ],
  };
}

function liveMessage(viewer: Viewer, match: OpenMatch, { duel, turnEnds }: At<'live'>): Promise<Message> {
  const { words } = viewer;
  const { id, mode, stake } = match;
  const duellists = duellistsOf(viewer, match);
  const hasCharge = duel.sides.some(({ charges }) => charges > 0);
  return arenaMessage(viewer, {
    id,
    duel,
    memberIds: match.members,
    isLive: true,
    title: words.say('duel-title', { mode, round: duel.round, pot: 2 * stake }),
    note: words.say('duel-turn', { when: countdown(turnEnds) }),
    headings: forBoth((seat) =>
      words.say(duel.sides[seat].hasChosen ? 'duel-ready' : 'duel-thinking', { member: duellists[seat].full }),
    ),
    rows: [
      moveButtons(viewer, (move) => DUEL_MOVE.id({ match: id, round: duel.round, move }), hasCharge),
      [
        button(viewer, 'yield', ASK_YIELD.id({ match: id }), { emoji: '🏳️' }),
        button(viewer, 'help', HELP.id({ topic: 'duel' }), { emoji: '❔' }),
      ],
    ],
  });
}

function endedMessage(
  viewer: Viewer,
  match: OpenMatch,
  { duel, rated }: At<'ended'>,
  reader?: string,
): Promise<Message> {
  const { words } = viewer;
  const { id, members, stake } = match;
  const duellists = duellistsOf(viewer, match);
  const winner = duel.result?.winner;
  const hasLost = winner !== undefined && members[opposite(winner)] === reader;
  const outcome = hasLost ? 'duel-title-lost' : 'duel-title-won';
  const payout =
    winner === undefined
      ? words.say('duel-stakes-returned')
      : words.say('duel-pot', { member: duellists[winner].full, pot: 2 * stake });
  return arenaMessage(viewer, {
    id,
    duel,
    memberIds: match.members,
    isLive: true,
    title: words.say(winner === undefined ? 'duel-title-drawn' : outcome, { by: duel.result?.by ?? '' }),
    note: lines(
      stake > 0 && payout,
      !rated && words.say('duel-unrated'),
      rated?.discount && words.say(`duel-${rated.discount}`),
    ),
    headings: forBoth((seat) => {
      const change = rated?.changes[seat];
      if (!change) return duellists[seat].full;
      const { before, after } = change;
      const figures = {
        before: `${before}`,
        after: `${after}`,
        change: after < before ? `−${before - after}` : `+${after - before}`,
      };
      return lines(
        duellists[seat].full,
        words.say(after === before ? 'duel-rating-unchanged' : 'duel-rating', figures),
      );
    }),
    rows: [[button(viewer, 'rematch', REMATCH.id({ match: id }), { emoji: '⚔️', style: 'success' })]],
  });
}

/** The match's one public message, at whatever stage it is. With a `reader`, as that member alone sees it. */
export async function matchMessage(viewer: Viewer, match: OpenMatch, reader?: string): Promise<Message> {
  const { stage } = match;
  switch (stage.kind) {
    case 'challenge':
      return challengeMessage(viewer, match, stage);
    case 'closed':
      return notice(viewer, `challenge-${stage.why}`, partiesOf(viewer, match, 'full'));
    case 'live':
      return liveMessage(viewer, match, stage);
    case 'ended':
      return endedMessage(viewer, match, stage, reader);
  }
}

/** The same for one duellist alone. It works without the public message, but cannot follow the opponent's presses. */
export async function matchCopy(viewer: Viewer, match: OpenMatch, reader: string, remark?: string): Promise<Message> {
  const message = await matchMessage(viewer, match, reader);
  const isLive = match.stage.kind === 'live';
  const refresh = isLive ? [button(viewer, 'refresh', SHOW_DUEL.id({ match: match.id }), { emoji: '🔄' })] : [];
  return {
    ...message,
    content: lines(remark && `⚠️ ${viewer.words.say(remark)}`, isLive && viewer.words.say('duel-copy')) || undefined,
    notify: [],
    rows: [...(message.rows ?? []), [...refresh, button(viewer, 'adventure', PLAY.id({}), { emoji: '🗺️' })]],
  };
}

export function yieldQuestion(viewer: Viewer, { id, mode, stake }: OpenMatch): Message {
  return notice(viewer, 'yield-question', { mode, stake }, [
    button(viewer, 'fight-on', SHOW_DUEL.id({ match: id }), { style: 'primary' }),
    button(viewer, 'yield', YIELD.id({ match: id }), { style: 'danger' }),
  ]);
}

export function rematchAgreed(viewer: Viewer, match: string): Message {
  return notice(viewer, 'rematch-agreed', {}, [button(viewer, 'own-copy', SHOW_DUEL.id({ match }))]);
}
