// Records each class's replay again: the first careful player who wins every level at the first try.
import { writeFileSync } from 'node:fs';
import { HERO_CLASSES, type HeroClass } from '../../src/engine/entities/sheet.ts';
import { LEVELS } from '../balance/campaign/levels.ts';
import { playCampaign } from '../balance/campaign/play.ts';
import { endingOf, fileOf, type Replay, written } from './replay.ts';

const MAX_HEROES = 100;

function record(heroClass: HeroClass): Replay {
  for (let number = 0; number < MAX_HEROES; number++) {
    const attempts = playCampaign('careful', heroClass, number, 1).flat();
    if (!attempts.every(({ isWon }) => isWon)) continue;
    return {
      sheet: attempts[0].before.hero.sheet,
      levels: attempts.map(({ seed, score, actions }, index) => ({
        map: LEVELS[index].map,
        seed,
        score,
        actions: written(actions),
      })),
      ending: endingOf(attempts.at(-1).after),
    };
  }
  throw new Error(`No ${heroClass} of ${MAX_HEROES} won the campaign without a fall`);
}

for (const heroClass of HERO_CLASSES)
  writeFileSync(fileOf(heroClass), `${JSON.stringify(record(heroClass), null, 2)}\n`);
