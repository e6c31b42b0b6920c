import { escapeText } from '../../chat/escape.ts';
import type { PlaceWord, Theme } from '../../game/adventure/blueprint.ts';
import { cellName } from '../../game/adventure/geometry.ts';
import type { Journey } from '../../game/adventure/journey.ts';
import type { KnownCell } from '../../game/adventure/view.ts';
import type { World } from '../../game/adventure/world.ts';
import { looksOf } from '../names.ts';
import type { Kit } from '../studio.ts';
import { CLASS_EMOJI, lines } from '../style.ts';
import { describeCell } from './bearings.ts';
import { type BoardWindow, landmarksIn } from './window.ts';

const FOG = '⬛';
const CLEARED = '✅';
const MAX_LEGEND = 8;

const TERRAIN: Record<Theme, Record<'o' | 'wall' | 'water', string>> = {
  meadow: { o: '🟩', wall: '🌳', water: '🟦' },
  crypt: { o: '⬜', wall: '🧱', water: '🟦' },
  marsh: { o: '🟩', wall: '🌲', water: '🟦' },
  frost: { o: '⬜', wall: '🧊', water: '🟦' },
  ember: { o: '🟫', wall: '🧱', water: '🟧' },
};

const FIGURES: Record<Exclude<PlaceWord, 'o' | 'start' | 'wall' | 'water'>, string> = {
  castle: '🏰',
  crystal: '💎',
  riddle: '❓',
  key: '🔑',
  door: '🚪',
  portal: '🌀',
  camp: '🔥',
  chest: '💰',
  trap: '🪤',
};

export function emojiOf(kit: Kit, world: Pick<World, 'monster'>, theme: Theme, word: string): string {
  const places = new Map(Object.entries({ ...TERRAIN[theme], ...FIGURES, start: '🚩' }));
  return places.get(word) ?? looksOf(kit, world, word).emoji;
}

/** The board in emoji, with a key to what is on it. */
export function textBoard(kit: Kit, { world, hero }: Journey, window: BoardWindow): string {
  const symbolOf = ({ word, cleared }: KnownCell): string =>
    cleared ? CLEARED : emojiOf(kit, world, world.blueprint.theme, word);
  const draw = (cell: BoardWindow['cells'][0][0]): string => {
    if (typeof cell === 'string') return cell === 'fog' ? FOG : '';
    return cell.position.x === hero.position.x && cell.position.y === hero.position.y
      ? CLASS_EMOJI[hero.class]
      : symbolOf(cell);
  };
  const legend = new Set(
    landmarksIn(window).map((cell) => `${symbolOf(cell)} ${escapeText(describeCell(kit, world, cell))}`),
  );
  return lines(
    ...window.cells.map((row) => row.map(draw).join('')),
    [`${CLASS_EMOJI[hero.class]} ${kit.words.say('board-you')}`, ...[...legend].slice(0, MAX_LEGEND)].join(' · '),
    world.blueprint.wrap && kit.words.say('board-wraps'),
  );
}

/** The picture, for a screen reader. */
export function boardAlt(kit: Kit, { world, hero }: Journey, window: BoardWindow): string {
  const { words } = kit;
  const landmarks = landmarksIn(window).map((cell) =>
    words.say('board-landmark', { place: describeCell(kit, world, cell), cell: cellName(cell.position) }),
  );
  return words.say('board-alt', {
    cell: cellName(hero.position),
    count: landmarks.length,
    landmarks: words.list(landmarks),
  });
}
