import { escapeText, mention } from '../../chat/escape.ts';
import type { Embed, Message, Row } from '../../chat/message.ts';
import { OFFSETS } from '../../game/adventure/geometry.ts';
import { PlayerView, type RiddleView } from '../../game/adventure/view.ts';
import { PLAY_MAP } from '../controls.ts';
import { mapTitle } from '../names.ts';
import type { Kit } from '../studio.ts';
import { button, COLOURS, illustrated, lines, paragraphs } from '../style.ts';
import { adviceOf } from './advice.ts';
import { exitsLine, leadLine, moversLine, tasksLine, vitalsOf } from './bearings.ts';
import { boardScene } from './board-scene.ts';
import { endedRows, exploringRows, nextLevel } from './buttons.ts';
import { eventsShown, type Showing } from './showing.ts';
import { mapStory, storyOf } from './story.ts';
import { boardAlt, textBoard } from './text-board.ts';
import { BoardWindow } from './window.ts';

const MOVERS_BESIDE_PICTURE = 4;
const MOVERS_IN_TEXT = 16;

function windowOn(showing: Showing, view: PlayerView): BoardWindow {
  const shot = eventsShown(showing).find((event) => event.kind === 'shot');
  const reach = shot && {
    x: OFFSETS[shot.direction].x * shot.trail.length,
    y: OFFSETS[shot.direction].y * shot.trail.length,
  };
  return new BoardWindow(showing.game.journey, view, reach);
}

async function onBoard(kit: Kit, showing: Showing, view: PlayerView, embed: Embed, rows: Row[]): Promise<Message> {
  const { journey, outcome } = showing.game;
  const window = windowOn(showing, view);
  const picture = await kit.paint((painter) => painter.board(boardScene(kit, showing, window)));
  const moving =
    !outcome && moversLine(kit, journey, window.movers.slice(0, picture ? MOVERS_BESIDE_PICTURE : MOVERS_IN_TEXT));
  const description = paragraphs(lines(moving, embed.description), !picture && textBoard(kit, showing, window));
  const footer = vitalsOf(kit, showing).join(' · ');
  return illustrated({ ...embed, description, footer }, rows, 'board.jpg', picture, boardAlt(kit, journey, window));
}

function riddleText({ words }: Kit, { question, hint }: RiddleView): string {
  const blanks = hint && escapeText([...hint].map((letter) => (letter === ' ' ? '/' : letter)).join(' '));
  return lines(`> ${escapeText(question)}`, blanks && words.say('riddle-hint', { blanks }));
}

export function exploringScreen(kit: Kit, showing: Showing, view: PlayerView): Promise<Message> {
  const { journey } = showing.game;
  const { riddle } = view;
  // On a phone the top of a tall message scrolls away, so what changes on each turn stands next to the picture.
  const description = paragraphs(
    lines(
      `🧭 ${exitsLine(kit, journey.world, view)}`,
      `🎯 ${[tasksLine(kit, journey), leadLine(kit, journey.world, view) ?? []].flat().join(' ')}`,
    ),
    lines(storyOf(kit, showing), riddle && riddleText(kit, riddle), adviceOf(kit, showing, view)),
  );
  const embed = { title: mapTitle(kit, showing.map), description, color: riddle ? COLOURS.riddle : COLOURS.calm };
  return onBoard(kit, showing, view, embed, exploringRows(kit, showing, view));
}

function victoryText(kit: Kit, showing: Showing): { title: string; text: string } {
  const { words, content } = kit;
  const { map, game } = showing;
  const { turn, record, hero } = game.journey;
  const next = nextLevel(kit, showing);
  const isLast = map.origin === 'shipped' && map.name === content.rules.campaign.at(-1);
  return {
    title: words.say(isLast ? 'title-campaign-won' : 'title-won', { map: mapTitle(kit, map) }),
    text: paragraphs(
      mapStory(kit, showing, 'victory'),
      isLast && words.say('campaign-ending', { name: escapeText(hero.name) }),
      lines(
        words.say('ending-turns', { turns: turn, score: record.score }),
        next && words.say('ending-next', { map: mapTitle(kit, { name: next, origin: 'shipped' }) }),
      ),
    ),
  };
}

export function endedScreen(kit: Kit, showing: Showing, view: PlayerView): Promise<Message> {
  const { words } = kit;
  const { phase } = showing.game.journey;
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
    showing.map.origin === 'draft' && words.say('advice-draft'),
  );
  const embed = { title, description, color: phase.kind === 'won' ? COLOURS.gold : COLOURS.plain };
  return onBoard(kit, showing, view, embed, endedRows(kit, showing));
}

/** A win for the channel to see, with a button for others to try the same map. */
export function sharedWin(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { owner, map, game } = showing;
  const { hero, turn, record } = game.journey;
  const description = words.say('shared-win', {
    member: mention(owner),
    name: escapeText(hero.name),
    class: words.say(`class-${hero.class}`),
    turns: turn,
    score: record.score,
  });
  const embed = { title: words.say('title-won', { map: mapTitle(kit, map) }), description, color: COLOURS.gold };
  const play = button(kit, 'play', PLAY_MAP.id({ name: map.name }), { emoji: '▶️', style: 'primary' });
  return onBoard(kit, showing, new PlayerView(game), embed, [[play]]);
}
