// How large a stored run gets, while the simulated player wins the campaign through the real sessions.

import { memberKey } from '../../src/core/documents.ts';
import { transact } from '../../src/core/transaction.ts';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { act } from '../../src/features/adventure/play.ts';
import { startRun } from '../../src/features/adventure/slots.ts';
import { MINT } from '../../src/platform/store/store.ts';
import { LEVELS } from '../balance/campaign/levels.ts';
import { playCampaign } from '../balance/campaign/play.ts';
import { content, GUILD, testServices } from '../core/services.ts';
import { printTable } from './table.ts';

const MEMBER = '9'.repeat(19);
const LONGEST_NAME = '🧙'.repeat(32);

async function largestOf({ before, seed, actions }, name) {
  const { as, services, database } = testServices();
  services.newId = () => seed;
  const hero = { ...before.hero, name: LONGEST_NAME };
  const player = { memberId: MEMBER, hero, heroId: seed, slot: '', slots: [], career: before.career };
  await transact(as(MEMBER), async (tx) => {
    tx.transfer({ from: MINT, to: memberKey(GUILD, MEMBER), amount: before.gold, reason: 'first purse' });
    await startRun(tx, player, { name, hash: content.maps.get(name).hash, origin: 'shipped' });
  });
  const size = database.prepare("SELECT octet_length(body) FROM documents WHERE key LIKE 'run/%'").pluck();
  let largest = 0;
  for (const action of actions) {
    const { refusal } = await act(as(MEMBER), action);
    if (refusal) throw new Error(`An action on ${name} was refused: ${refusal}`);
    largest = Math.max(largest, size.get());
  }
  return largest;
}

/** In bytes, by level, over every press of so many heroes of each class. */
export async function largestRuns(heroes, classes = HERO_CLASSES) {
  const largest = Object.fromEntries(LEVELS.map(({ map }) => [map, 0]));
  for (const heroClass of classes) {
    for (let number = 0; number < heroes; number++) {
      for (const [level, attempts] of playCampaign('careful', heroClass, number).entries()) {
        const { map } = LEVELS[level];
        for (const attempt of attempts) largest[map] = Math.max(largest[map], await largestOf(attempt, map));
      }
    }
  }
  return largest;
}

export async function report() {
  printTable('The largest stored run of 30 heroes, in bytes', [await largestRuns(10)]);
}
