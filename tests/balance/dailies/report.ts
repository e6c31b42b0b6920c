// Makes a year of daily dungeons, replays each proof, lets the careful player try each once, and prints the figures.
// Arguments: the first day and the number of days. Fails if a replay loses or a figure is outside its bounds.
import { HERO_CLASSES } from '../../../src/engine/entities/sheet.ts';
import { DIFFICULTIES } from '../../../src/maps/check/proof/proof.ts';
import { proveMap } from '../../../src/maps/check/proof/prove.ts';
import { dailyDungeon } from '../../../src/maps/generate/daily.ts';
import { recipeFor } from '../../../src/maps/generate/recipe.ts';
import { wins } from '../../maps/check/proof/drawing.ts';
import { rules } from '../campaign/levels.ts';
import { mean, median } from '../campaign/statistics.ts';
import { Figures, percent } from '../figures.ts';
import { firstAttempt } from './attempt.ts';
import { daysFrom } from './days.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const figures = new Figures();

function measure(day: string) {
  const began = performance.now();
  const dungeon = dailyDungeon(day, day, rules);
  const milliseconds = performance.now() - began;
  const { blueprint, par } = dungeon;
  console.error(`${day}  ${dungeon.hash}  par ${par}, ${dungeon.difficulty}`);
  const proof = proveMap(blueprint, rules);
  const recipe = recipeFor(day);
  return {
    ...dungeon,
    milliseconds,
    family: recipe.family,
    weekday: WEEKDAYS.at(new Date(day).getUTCDay() - 1),
    isOnRecipe: par >= recipe.par[0] && par <= recipe.par[1],
    isProved:
      proof.verdict === 'winnable' && HERO_CLASSES.every((each) => wins(blueprint, each, proof.replays[each], rules)),
    attempts: HERO_CLASSES.map((heroClass) => {
      try {
        return firstAttempt(blueprint, heroClass, rules);
      } catch (cause) {
        figures.breaches.push(`The ${heroClass} could not finish ${day}: ${cause}`);
        return { isWon: false, presses: 0, turns: 0 };
      }
    }),
  };
}

const [first = '2027-01-01', count = '365'] = process.argv.slice(2);
const days = daysFrom(first, Number(count)).map(measure);
const share = (some, holds) => mean(some.map((each) => Number(holds(each))));
const winRates = (some) => HERO_CLASSES.map((_, index) => share(some, ({ attempts }) => attempts[index].isWon));

function row(name: string, some: typeof days) {
  const won = some.flatMap(({ attempts }) => attempts).filter(({ isWon }) => isWon);
  const medians = [some.map(({ par }) => par), won.map(({ turns }) => turns), won.map(({ presses }) => presses)];
  const grades = DIFFICULTIES.map((grade) => some.filter(({ difficulty }) => difficulty === grade).length);
  return [name, ...winRates(some).map(percent), ...medians.map(median).map(String), grades.join(' / ')];
}

for (const [by, names] of Object.entries({ weekday: WEEKDAYS, family: [...new Set(days.map((day) => day.family))] })) {
  const rows = names.map((name) =>
    row(
      name,
      days.filter((day) => day[by] === name),
    ),
  );
  figures.table(`By ${by}`, ['', ...HERO_CLASSES, 'Par', 'Turns', 'Presses', DIFFICULTIES.join(' / ')], rows);
}

const rates = winRates(days);
const times = days.map(({ milliseconds }) => Math.round(milliseconds));
const bounded = (what: string, value: number, bounds: number[]) => [what, figures.bounded(what, value, bounds)];
figures.table(
  `${days.length} days from ${first}`,
  ['Figure', 'Measured'],
  [
    bounded(
      'Proved, and won by replay, for every class',
      share(days, (day) => day.isProved),
      [1, 1],
    ),
    bounded('Different from every other', new Set(days.map(({ hash }) => hash)).size / days.length, [1, 1]),
    bounded(
      "Par within the weekday's range",
      share(days, (day) => day.isOnRecipe),
      [0.95, 1],
    ),
    ...HERO_CLASSES.map((heroClass, index) => bounded(`First attempts won: ${heroClass}`, rates[index], [0.7, 0.95])),
    bounded('Gap between the classes', Math.max(...rates) - Math.min(...rates), [0, 0.1]),
    ['Time to make one: median, longest', `${median(times)} ms, ${Math.max(...times)} ms`],
  ],
);
for (const breach of figures.breaches) console.error(breach);
process.exitCode = figures.breaches.length > 0 ? 1 : 0;
