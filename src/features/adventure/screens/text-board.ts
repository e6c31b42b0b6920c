import type { Viewer } from '../../../core/screens/studio.ts';
import { CLASS_EMOJI, lines } from '../../../core/screens/style.ts';
import { MAX_PRESSURE } from '../../../engine/movers/pressure.ts';
import { type PlaceWord, THEMES, type Theme } from '../../../engine/run/blueprint.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { KnownCell, MapOutline, PlayerView } from '../../../engine/run/view.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import { describeCell, landmarkText } from './bearings.ts';
import { looksOf } from './names.ts';
import { eventsShown, type ShownRun } from './shown-run.ts';
import type { BoardWindow } from './window.ts';

const FOG = '⬛';
const CLEARED = '✅';
const SPIT = '🟢';
const TRAIL = '🔸';
const IMPACT = '💥';
const MAX_LEGEND = 12;

const TERRAIN: Record<Theme, Record<'o' | 'wall' | 'water', string>> = {
  meadow: { o: '🟩', wall: '🌳', water: '🟦' },
  crypt: { o: '⬜', wall: '🧱', water: '🟦' },
  marsh: { o: '🟩', wall: '🌲', water: '🟦' },
  frost: { o: '⬜', wall: '🧊', water: '🟦' },
  ember: { o: '🟫', wall: '🧱', water: '🟧' },
};

const FIGURES: Record<Exclude<PlaceWord, 'o' | 'start' | 'wall' | 'water'> | 'scene', string> = {
  castle: '🏰',
  crystal: '💎',
  riddle: '❓',
  key: '🔑',
  door: '🚪',
  portal: '🌀',
  camp: '🔥',
  chest: '💰',
  trap: '🪤',
  merchant: '🛒',
  ammo: '🏹',
  lever: '🕹️',
  sign: '🪧',
  scene: '💬',
  secret: '🕳️',
  wisp: '✨',
  prowler: '🐺',
  spitter: '🌵',
};

const PLACES = new Map(
  THEMES.map((theme) => [theme, new Map(Object.entries({ ...TERRAIN[theme], ...FIGURES, start: '🚩' }))]),
);

export function emojiOf(viewer: Viewer, world: Pick<MapOutline, 'monster'>, theme: Theme, word: string): string {
  return (world.monster(word) ? undefined : PLACES.get(theme)?.get(word)) ?? looksOf(viewer, world, word).emoji;
}

type Mark = { cell: number; emoji: string; name: string };

/** What lies on top of the map's cells. Later ones cover earlier ones. */
function marksOn(viewer: Viewer, shown: ShownRun, window: BoardWindow): Mark[] {
  const { words } = viewer;
  const { hero, here } = shown.view;
  const left = eventsShown(shown).flatMap((event): Mark[] => {
    if (event.kind === 'shot')
      return event.trail.map((cell) => ({ cell, emoji: TRAIL, name: words.say('board-shot') }));
    return event.kind === 'hit' ? [{ cell: event.cell, emoji: IMPACT, name: words.say('board-hit') }] : [];
  });
  const movers = window.movers.map(({ kind, cell }) => ({
    cell,
    emoji: kind === 'spit' ? SPIT : FIGURES[kind],
    name: words.say(`place-${kind}`),
  }));
  return [...left, ...movers, { cell: here, emoji: CLASS_EMOJI[hero.class], name: words.say('board-you') }];
}

/** The board in emoji, with a key to what is on it. */
export function textBoard(viewer: Viewer, shown: ShownRun, window: BoardWindow): string {
  const { words } = viewer;
  const { view } = shown;
  const { world } = view;
  const symbolOf = ({ word, cleared }: KnownCell): string =>
    cleared ? CLEARED : emojiOf(viewer, world, world.blueprint.theme, word);
  const grid = window.cells.map((row) =>
    row.map((cell) => (cell === 'outside' ? '' : cell === 'fog' ? FOG : symbolOf(cell))),
  );
  // The map's own things share their emoji, so only their cells tell them apart.
  const legend = window.landmarks.map(
    (cell) => `${symbolOf(cell)} ${escapeText((cell.thing ? landmarkText : describeCell)(viewer, world, cell))}`,
  );
  for (const { cell, emoji, name } of marksOn(viewer, shown, window)) {
    const at = window.placeOf(cell);
    if (at) grid[at.y]?.splice(at.x, 1, emoji);
    if (at) legend.unshift(`${emoji} ${name}`);
  }
  return lines(
    ...grid.map((row) => row.join('')),
    [...new Set(legend)].slice(0, MAX_LEGEND).join(' · '),
    world.hasMovers && `🔥 ${words.say('board-pressure', { pressure: view.pressure, max: MAX_PRESSURE })}`,
    world.blueprint.wrap && words.say('board-wraps'),
  );
}

/** The picture's alt text. */
export function boardAlt(viewer: Viewer, { world, hero }: PlayerView, window: BoardWindow): string {
  const landmarks = window.landmarks.map((cell) => landmarkText(viewer, world, cell));
  return viewer.words.say('board-alt', {
    cell: cellName(hero.position),
    count: landmarks.length,
    landmarks: viewer.words.list(landmarks),
  });
}
