import { escapeText, mention } from '../../chat/escape.ts';
import type { Message } from '../../chat/message.ts';
import type { RecordReport } from '../../game/ranking/boards.ts';
import { PLAY_MAP } from '../controls.ts';
import { nextDungeonLine, resultLines } from '../daily/result.ts';
import { recordButton } from '../leaderboards/menus.ts';
import { mapTitle } from '../names.ts';
import type { Kit } from '../studio.ts';
import { button, COLOURS, lines, paragraphs } from '../style.ts';
import { onBoard } from './board.ts';
import { endedRows, nextLevel } from './buttons.ts';
import type { Showing } from './showing.ts';
import { mapStory, storyOf } from './story.ts';

function recordLine({ words }: Kit, { isNew, ...best }: RecordReport): string {
  const id = !isNew ? 'record-stands' : best.place === 1 ? 'record-first' : 'record-own-best';
  return `⏱️ ${words.say(id, best)}`;
}

function victoryText(kit: Kit, showing: Showing): { title: string; text: string } {
  const { words, content } = kit;
  const { map, view } = showing;
  const { turn, stats, hero } = view;
  const next = nextLevel(kit, showing);
  const isLast = map.origin === 'shipped' && map.name === content.rules.campaign.at(-1);
  return {
    title: words.say(isLast ? 'title-campaign-won' : 'title-won', { map: mapTitle(kit, map) }),
    text: paragraphs(
      mapStory(kit, showing, 'victory'),
      isLast && words.say('campaign-ending', { name: escapeText(hero.name) }),
      lines(
        !showing.daily && words.say('ending-turns', { turns: turn, score: stats.score }),
        showing.record && recordLine(kit, showing.record),
        next && words.say('ending-next', { map: mapTitle(kit, { name: next, origin: 'shipped' }) }),
      ),
    ),
  };
}

export function endedScreen(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { daily, view } = showing;
  const { phase } = view;
  const { title, text } =
    phase.kind === 'fallen'
      ? {
          title: words.say('title-fallen', { map: mapTitle(kit, showing.map) }),
          text: words.say('ending-fallen', phase),
        }
      : victoryText(kit, showing);
  const description = paragraphs(
    storyOf(kit, showing),
    text,
    daily && resultLines(kit, daily),
    daily && nextDungeonLine(kit, daily),
    showing.map.origin === 'draft' && words.say('advice-draft'),
    showing.map.origin === 'practice' && words.say('practice-ended'),
  );
  const embed = { title, description, color: phase.kind === 'won' ? COLOURS.gold : COLOURS.plain };
  return onBoard(kit, showing, embed, endedRows(kit, showing));
}

/** A win for the channel to see, with a button for others to try the same map. */
export async function sharedWin(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { owner, map, view } = showing;
  const { hero, turn, stats } = view;
  const description = words.say('shared-win', {
    member: mention(owner),
    name: escapeText(hero.name),
    class: words.say(`class-${hero.class}`),
    turns: turn,
    score: stats.score,
  });
  const embed = { title: words.say('title-won', { map: mapTitle(kit, map) }), description, color: COLOURS.gold };
  const play =
    map.origin === 'record'
      ? recordButton(kit, map.name)
      : button(kit, 'play', PLAY_MAP.id({ name: map.name }), { emoji: '▶️', style: 'primary' });
  const message = await onBoard(kit, showing, embed, [[play]]);
  return { ...message, embeds: message.embeds.map(({ footer, ...rest }) => rest) };
}
