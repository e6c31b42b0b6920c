import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Catalogue } from '../../../src/content/catalogue.ts';
import { loadRules } from '../../../src/content/rules.ts';
import { MOVES } from '../../../src/engine/combat/move.ts';
import { rollSheet } from '../../../src/engine/entities/heroes.ts';
import { HERO_CLASSES } from '../../../src/engine/entities/sheet.ts';
import { Random } from '../../../src/engine/random.ts';
import { DIRECTIONS } from '../../../src/engine/run/geometry.ts';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { World } from '../../../src/engine/run/world.ts';
import { readMap } from '../../../src/maps/read/read.ts';
import { dataPath } from '../../../src/platform/runtime/data-path.ts';
import { draw, riddleIn } from './drawing.ts';
import { rules, tuned } from './fixed-rules.ts';

const MARKS = [...'............##~C**?kDOO^^$xMMaiiPPSSmmrwW'];
// Pressure comes to its height within a short game.
const hurried = tuned({ pressure: { ...rules.tuning.pressure, beatsPerStep: 8 } });

function drawnWorld(random) {
  const [rows, columns] = random.pick([
    [1, 9],
    [9, 1],
    [2, 2],
    [2, 7],
    [4, 4],
    [6, 6],
  ]);
  const marks = Array.from({ length: rows * columns }, () => random.pick(MARKS));
  marks[random.between(0, marks.length - 1)] = '@';
  const drawing = Array.from({ length: rows }, (_, row) => marks.slice(row * columns, (row + 1) * columns).join(''));
  return new World(draw(drawing.join(' '), { wrap: random.pick([true, false]), level: random.roll(2) }), hurried);
}

const shippedRules = loadRules(new Catalogue().default);
const shippedWorlds = readdirSync(dataPath('maps')).map((file) => {
  const { blueprint } = readMap(readFileSync(dataPath('maps', file)), { monsters: Object.keys(shippedRules.monsters) });
  return new World(blueprint, shippedRules);
});

function outings(worldFrom) {
  return fc.noShrink(fc.noBias(fc.nat())).map((number) => {
    const random = new Random(number);
    const hero = { name: 'Ada', sheet: rollSheet(random.pick(HERO_CLASSES), random) };
    return { seed: String(number), world: worldFrom(random), hero, [fc.toStringMethod]: () => `outing ${number}` };
  });
}

/** For `test.each`: a name, the worlds and heroes to try, how many, and whether a cell may have no way out. */
export const OUTINGS = [
  ['small random maps', outings(drawnWorld), 120, true],
  ['the shipped maps', outings((random) => random.pick(shippedWorlds)), 18, false],
];

/** Every action that would be taken now, but for typed answers, travel, items, and shots on a map without movers. */
export function legalActions(game) {
  const { outcome, fight, exits, ammo, world } = new PlayerView(game);
  if (outcome) return [];
  if (fight) return [...fight.forecasts.map(({ move }) => ({ kind: 'fight', move })), { kind: 'flee' }];
  return [
    ...exits.filter((exit) => !exit.refusal).map(({ direction }) => ({ kind: 'step', direction })),
    ...(ammo > 0 && world.hasMovers ? DIRECTIONS : []).map((direction) => ({ kind: 'shoot', direction })),
    ...(riddleIn(game)?.options ?? []).flatMap(({ tried }, option) => (tried ? [] : [{ kind: 'choose', option }])),
  ];
}

/** Mostly something sensible, and sometimes anything at all. */
export function randomAction(game, random) {
  const { world } = game.run;
  const actions = legalActions(game);
  const item = random.pick(Object.keys(world.rules.items));
  if (world.wordAt(game.run.cell) === 'merchant' && random.roll(2) === 1) return { kind: 'buy', item };
  if (actions.length > 0 && random.roll(3) > 1) return random.pick(actions);
  return random.pick([
    { kind: random.pick(['step', 'shoot']), direction: random.pick(DIRECTIONS) },
    { kind: 'travel', to: random.between(0, world.rows * world.columns) },
    { kind: random.pick(['buy', 'drink', 'wear']), item },
    { kind: 'drink', item: world.rules.tuning.pack.inChest },
    { kind: 'fight', move: random.pick(MOVES) },
    { kind: 'choose', option: random.between(0, 4) },
    { kind: 'answer', text: random.pick(['echo', 'no']) },
  ]);
}
