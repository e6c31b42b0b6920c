import { escapeText } from '../../chat/escape.ts';
import type { Embed, Message, Row } from '../../chat/message.ts';
import { cellName } from '../../game/adventure/geometry.ts';
import type { PlayerView, RiddleView } from '../../game/adventure/view.ts';
import { MAX_STAMINA } from '../../game/entities/game-entity.ts';
import { mapTitle } from '../names.ts';
import { healthLine } from '../sheets.ts';
import type { Kit } from '../studio.ts';
import { COLOURS, illustrated, lines, paragraphs } from '../style.ts';
import { adviceOf } from './advice.ts';
import { exitsLine, leadLine, tasksLine } from './bearings.ts';
import { boardScene } from './board-scene.ts';
import { endedRows, exploringRows } from './buttons.ts';
import type { Showing } from './showing.ts';
import { mapStory, storyOf } from './story.ts';
import { boardAlt, textBoard } from './text-board.ts';
import { windowOn } from './window.ts';

/** Health, stamina, gold, keys and position, as both the board's footer and `/status` give them. */
export function vitalsOf(kit: Kit, { game, gold }: Showing): string[] {
  const { words } = kit;
  const { hero, keys } = game.journey;
  return [
    healthLine(kit, hero.health, hero.sheet.maxHealth),
    words.say('stamina', { value: hero.stamina, max: MAX_STAMINA }),
    words.say('gold', { gold }),
    ...(keys > 0 ? [words.say('keys', { keys })] : []),
    words.say('position', { cell: cellName(hero.position) }),
  ];
}

async function onBoard(kit: Kit, showing: Showing, view: PlayerView, embed: Embed, rows: Row[]): Promise<Message> {
  const { journey } = showing.game;
  const window = windowOn(journey, view);
  const picture = await kit.paint((painter) => painter.board(boardScene(kit, showing, window)));
  const description = paragraphs(embed.description, !picture && textBoard(kit, journey, window));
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
  const description = paragraphs(
    lines(storyOf(kit, showing), riddle && riddleText(kit, riddle), adviceOf(kit, showing, view)),
    lines(
      `🎯 ${[tasksLine(kit, journey), leadLine(kit, journey.world, view) ?? []].flat().join(' ')}`,
      `🧭 ${exitsLine(kit, journey.world, view)}`,
    ),
  );
  const embed = { title: mapTitle(kit, showing.map), description, color: riddle ? COLOURS.riddle : COLOURS.calm };
  return onBoard(kit, showing, view, embed, exploringRows(kit, showing, view));
}

export function endedScreen(kit: Kit, showing: Showing, view: PlayerView): Promise<Message> {
  const { words } = kit;
  const { phase, turn } = showing.game.journey;
  const map = mapTitle(kit, showing.map);
  const ending =
    phase.kind === 'fallen'
      ? words.say('ending-fallen', { to: phase.to })
      : lines(mapStory(kit, showing, 'victory'), words.say('ending-turns', { turns: turn }));
  const embed = {
    title: words.say(`title-${phase.kind}`, { map }),
    description: paragraphs(storyOf(kit, showing), ending, showing.map.origin === 'draft' && words.say('advice-draft')),
    color: phase.kind === 'won' ? COLOURS.gold : COLOURS.plain,
  };
  return onBoard(kit, showing, view, embed, endedRows(kit, showing));
}
