import type { Sharding, Store } from '../store.ts';
import { documents } from './documents.ts';
import type { Driver } from './driver.ts';
import { erasure } from './erasure.ts';
import { ledger } from './ledger.ts';
import { rankings } from './rankings.ts';
import { tasks } from './tasks.ts';

/** The store, written once for both databases. */
export function sqlStore(driver: Driver, sharding: Sharding): Store {
  return {
    ...documents(driver),
    ...ledger(driver),
    ...rankings(driver),
    ...tasks(driver, sharding),
    ...erasure(driver),
    commit: driver.commit,
    pruneUpgradeCopies: driver.pruneUpgradeCopies,
    close: driver.close,
  };
}
