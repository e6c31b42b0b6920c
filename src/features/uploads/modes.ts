import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { findMap, goBack, listVersions, loadAdventure, type Mode, PLAYER, SPECIAL_SLOT } from '../adventure/index.ts';
import { beginStandard, FOR_THE_RECORD } from '../records/index.ts';
import { setOutOnStory } from './stories.ts';

const PLAY_TEST_SLOT = `${SPECIAL_SLOT}draft`;

/** A server's own maps. Every run on one is an attempt at its record. */
export const UPLOAD_MODE: Mode = {
  ...FOR_THE_RECORD,
  origin: 'server',
  terms: { isAnnounced: true, words: { advice: 'advice-server', sheet: 'advice-server' } },
  maps: async (tx) =>
    (await listVersions(tx))
      .filter(({ isStory }) => !isStory)
      .map(({ name, hash, ownName }) => ({ name, hash, ownName, origin: 'server' })),
  slotOf: (name) => name,
  restart: (tx, { map }) => findMap(tx, map.name),
};

/** An upload that its author is trying before it is published. */
export const PLAY_TEST_MODE: Mode = {
  origin: 'draft',
  terms: { isSecret: true, detour: 'play-test', words: { advice: 'advice-draft', ending: 'advice-draft' } },
  load: (tx, { hash }) => loadAdventure(tx, hash),
  slotOf: () => PLAY_TEST_SLOT,
  isThrowaway: true,
  async begin(tx, player, map, adventure) {
    if (adventure.story) return setOutOnStory(tx, player, map, adventure);
    return { game: beginStandard(adventure, map.hash, player.hero.name, player.hero.sheet.class) };
  },
  restart: async (_, { map }) => map,
  async report({ services }, saved, { run: { adventure } }) {
    if (!adventure.story) return {};
    return { variables: (await services.tellStory(saved.map.hash, adventure, { state: saved.run })).variables };
  },
};

/** If the member is play-testing a draft, takes them back to the run that they left. */
export async function leavePlayTest(tx: Transaction, memberId: string): Promise<void> {
  const player = await tx.read(PLAYER, memberId);
  if (player?.slot === PLAY_TEST_SLOT) await goBack(tx, player);
}

export function endPlayTest(session: Session): Promise<void> {
  return transact(session, (tx) => leavePlayTest(tx, session.memberId));
}
