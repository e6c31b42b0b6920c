import { expect, test } from 'vitest';
import { progressOf } from '../../../../src/engine/achievements.ts';
import { only, play, shot, step, walk } from '../../../engine/run/drawing.ts';
import { rules, tuned } from '../../../engine/run/fixed-rules.ts';
import { newcomer, setOut } from './setting-out.ts';

const weakling = { strength: 3, intelligence: 3, armour: 3, health: 1, habits: 'F' };
const DEEDS = {
  e: step('e'),
  w: step('w'),
  '>': shot('e'),
  '<': shot('w'),
  A: { kind: 'fight', move: 'attack' },
  '!': { kind: 'answer', text: 'Echo' },
  d: { kind: 'drink', item: 'healing' },
  b: { kind: 'buy', item: 'bow' },
};

function talliesOf(drawing, deeds) {
  const campaignGame = setOut(drawing, {
    campaignHero: newcomer({}, 100),
    rules: tuned({ prowlerScent: 1, trap: 45, ammo: { ...rules.tuning.ammo, start: 6 } }),
    wrap: true,
    goal: ['crystal'],
    riddles: [{ question: 'Who?', answers: ['Echo'] }],
    monsters: { brute: { ...weakling, rank: 'elite' }, titan: { ...weakling, rank: 'boss' } },
  });
  play(campaignGame, ...[...deeds].map((deed) => DEEDS[deed]));
  return campaignGame.campaignHero.career.tallies;
}

test.each([
  ['monsters', '@mbC', 'eAeA', 2],
  ['elites', '@mbTC', 'eAeAeA', 1],
  ['bosses', '@mbTC', 'eAeAeA', 1],
  ['readings', '@mbC', 'eAeA', 1],
  ['closeCalls', '@xbC', 'eeA', 1],
  ['closeCalls', '@bC', 'eA', undefined],
  ['falls', '@xxC', 'ee', 1],
  ['crystals', '@**C', 'ee', 2],
  ['riddles', '@?C', 'e!', 1],
  ['doors', '@kDC', 'ee', 1],
  ['chests', '@$C', 'ewe', 1],
  ['wraps', '@C.', 'we', 2],
  ['portals', '@O#OC', 'e', 1],
  ['potions', '@$xC', 'eed', 1],
  ['gear', '@MC', 'eb', 1],
  ['wisps', '@i#C#', 'e<', 2],
  ['kills', '@.SC#', '>>', 1],
  ['streak', '@.PPPC#', '>>>', 3],
  ['hitsInRow', '@.PPPC#', '>><>', 2],
  ['sureAims', '#C@.PPP', '>>>w', 1],
  ['sureAims', '#C@.PPP', '<>>>w', undefined],
  ['untouched', '@C#P#', 'e', 1],
  ['untouched', '@PC#', 'ee', undefined],
  ['untouched', '@C', 'e', undefined],
  ['score', '@*C', 'ee', 100],
  ['score', '@*C', 'e', undefined],
  ['level', '@**C', 'ee', 2],
])('%s on %s after %s is %s', (tally, drawing, deeds, figure) => {
  expect(talliesOf(drawing, deeds)[tally]).toBe(figure);
});

test('an achievement is announced once, when its tally reaches its goal over several runs', () => {
  const first = setOut('@**C');
  expect(only('achieved', walk(first, 'ee'))).toEqual([]);
  const second = setOut('@**C', { campaignHero: first.campaignHero, map: 'second' });
  expect(only('achieved', walk(second, 'e'))).toEqual([{ kind: 'achieved', id: 'magpie' }]);
  expect(only('achieved', walk(second, 'e'))).toEqual([]);
});

test('quick kills and shots without a miss earn achievements', () => {
  const achievements = { quick: { tally: 'streak', goal: 2 }, sure: { tally: 'hitsInRow', goal: 2 } };
  const campaignGame = setOut('@...PPC', { rules: { ...rules, achievements } });
  expect(only('achieved', play(campaignGame, shot('e'), shot('e'))).map(({ id }) => id)).toEqual(['quick', 'sure']);
});

test('progress stops at the goal', () => {
  expect(progressOf(rules.achievements, { crystals: 7 })).toEqual([
    { id: 'first-blood', progress: 0, goal: 1 },
    { id: 'magpie', progress: 3, goal: 3 },
  ]);
});
