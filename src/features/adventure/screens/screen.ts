import { PLAY } from '../../../core/controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, notice, paragraphs, playButton } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import { withoutHtml } from '../../../engine/story/markup.ts';
import { clip, escapeText, oneLine } from '../../../platform/chat/escape.ts';
import type { Message, Modal } from '../../../platform/chat/message.ts';
import { ANSWER, type Drawn, LOOK, RESTART } from '../controls.ts';
import { adviceOf } from './advice.ts';
import { aimLine, exitsLine, leadLine } from './bearings.ts';
import { onBoard } from './board.ts';
import { exploringRows } from './buttons.ts';
import { withDeparture } from './departures.ts';
import { endedScreen, storyEnd } from './ended.ts';
import { fightScreen } from './fight.ts';
import { happeningsOf, resultsOf, storyOf } from './last-turn.ts';
import { nameOfThing, plainTitle } from './names.ts';
import { narrationOf, placeText, signText } from './narration.ts';
import { paginate, proseOf } from './prose.ts';
import { closedWith, faultScreen, type Leaf, leafScreen, leavesOf, sceneLeaves, storyTitle } from './scene.ts';
import type { ShownRun } from './shown-run.ts';

function riddleText({ words }: Viewer, { question, hint }: RiddleView): string {
  const blanks = hint && escapeText([...hint].map((letter) => (letter === ' ' ? '/' : letter)).join(' '));
  return lines(`> ${escapeText(question)}`, blanks && words.say('riddle-hint', { blanks }));
}

function exploringScreen(viewer: Viewer, shown: ShownRun): Promise<Message> {
  const { view } = shown;
  const { offer } = view;
  const riddle = offer?.kind === 'riddle' ? offer.askedIn(viewer.words.language) : undefined;
  const aim = [aimLine(viewer, view), leadLine(viewer, view.world, view)].filter(Boolean).join(' ');
  const draught = view.feelsDraught && `💨 ${viewer.words.say('story-draught')}`;
  const place = plainTitle(view.placeAt(view.here)?.name ?? '');
  const title = [storyTitle(viewer, shown), place].filter(Boolean).join(' · ');
  // On a phone the top of a tall message scrolls away, so what changes on each turn stands next to the picture.
  const description = paragraphs(
    lines(`🧭 ${exitsLine(viewer, view.world, view)}`, aim && `🎯 ${aim}`),
    lines(storyOf(viewer, shown), riddle && riddleText(viewer, riddle), draught, adviceOf(viewer, shown)),
  );
  const embed = { title, description, color: riddle ? COLOURS.riddle : COLOURS.calm };
  return onBoard(viewer, shown, embed, exploringRows(viewer, shown));
}

/** The author's words stand beside a board or a fight up to this length, and get pages of their own beyond it. */
const BESIDE_PICTURE = { embed: 600, plain: 300 };
const MAX_VARIABLES_LENGTH = 1000;

/** The pages of text that the last turn needs, and whether a board or a fight follows them. */
function pagesOf(viewer: Viewer, shown: ShownRun): { leaves: Leaf[]; leadsOn: boolean; narration?: string } {
  const { view } = shown;
  const { phase, story } = view;
  const narration = narrationOf(viewer, shown);
  const passage = (): Leaf[] => leavesOf([happeningsOf(viewer, shown), ...narration, resultsOf(viewer, shown)]);
  if (phase.kind === 'scene') return { leaves: sceneLeaves(viewer, shown, passage(), phase.choices), leadsOn: false };
  if (story && view.outcome) return { leaves: closedWith(passage(), storyEnd(viewer, shown)), leadsOn: false };
  const brief = narration.join('\n');
  const isBrief = brief.length <= BESIDE_PICTURE[viewer.allowed.embeds ? 'embed' : 'plain'];
  if (narration.length === 0 || (isBrief && !view.picture)) return { leaves: [], leadsOn: true, narration: brief };
  return { leaves: leavesOf(narration), leadsOn: true };
}

/** How many screens the last turn takes to show. */
export function pageCount(viewer: Viewer, shown: ShownRun): number {
  if (shown.view.story?.fault) return 1;
  const { leaves, leadsOn } = pagesOf(viewer, shown);
  return leaves.length + Number(leadsOn);
}

async function screenOf(viewer: Viewer, run: ShownRun): Promise<Message> {
  const { fight, outcome, story } = run.view;
  if (story?.fault) return faultScreen(viewer, run, story.fault);
  const { leaves, leadsOn, narration } = pagesOf(viewer, run);
  if (!leadsOn || (run.page ?? 0) < leaves.length) return leafScreen(viewer, run, leaves, leadsOn);
  const shown = { ...run, narration };
  if (fight) return fightScreen(viewer, shown, fight);
  return withDeparture(viewer, shown, await (outcome ? endedScreen : exploringScreen)(viewer, shown));
}

/** Whichever screen the run is at. */
export async function runScreen(viewer: Viewer, shown: ShownRun): Promise<Message> {
  const message = await screenOf(viewer, shown);
  const variables = Object.entries(shown.variables ?? {}).map(([name, value]) =>
    escapeText(`${name} = ${clip(value, 60)}`),
  );
  if (variables.length === 0) return message;
  const field = {
    name: `🧪 ${viewer.words.say('play-test-variables')}`,
    value: clip(variables.join(' · '), MAX_VARIABLES_LENGTH),
  };
  return { ...message, embeds: message.embeds.map((embed) => ({ ...embed, fields: [field] })) };
}

/** Where the hero stands, in the author's words and the game's. It changes nothing. */
export function lookScreen(viewer: Viewer, shown: ShownRun, wanted: number): Message {
  const { view } = shown;
  const [place, here] = [view.placeAt(view.here), view.cell(view.here)];
  const beside = view.exits.flatMap(({ to }) => (to?.thing?.text && to.word === 'scene' ? to.thing : []));
  const aim = aimLine(viewer, view);
  const pages = paginate([
    ...(place ? placeText(place) : []),
    ...(here?.word === 'sign' ? signText(viewer, here.thing) : proseOf(here?.thing?.text ?? '')),
    ...beside.flatMap((thing) => proseOf(`<b>${withoutHtml(nameOfThing(thing))}:</b> ${thing.text}`)),
    view.feelsDraught ? `💨 ${viewer.words.say('story-draught')}` : '',
    lines(`🧭 ${exitsLine(viewer, view.world, view)}`, aim && `🎯 ${aim}`),
  ]);
  const page = Math.min(wanted, pages.length - 1);
  const onward =
    page + 1 < pages.length ? [button(viewer, 'continue', LOOK.id({ page: page + 1 }), { emoji: '▶️' })] : [];
  const footer = viewer.words.say('position', { cell: cellName(view.hero.position) });
  const embed = { title: storyTitle(viewer, shown), description: pages[page], footer, color: COLOURS.calm };
  return { embeds: [embed], rows: [[...onward, playButton(viewer)]] };
}

export function restartQuestion(viewer: Viewer, moment: Drawn, question = 'restart-question'): Message {
  return notice(viewer, question, {}, [
    button(viewer, 'keep-playing', PLAY.id({}), { style: 'primary' }),
    button(viewer, 'restart', RESTART.id(moment), { style: 'danger' }),
  ]);
}

export function answerModal({ words }: Viewer, moment: Drawn, { question }: RiddleView): Modal {
  const description = clip(oneLine(question), 100) || undefined;
  const input = { id: 'answer', label: words.say('riddle-label'), description, maxLength: 80 };
  return { id: ANSWER.id(moment), title: words.say('riddle-title'), inputs: [input] };
}
