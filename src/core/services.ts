import type { LRUCache } from 'lru-cache';
import type { Content } from '../content/content.ts';
import type { Adventure } from '../engine/run/adventure.ts';
import type { MapChecker } from '../maps/check/checker.ts';
import type { DailyMaker } from '../maps/generate/daily-maker.ts';
import type { Log } from '../platform/chat/frontend.ts';
import type { Clock } from '../platform/runtime/clock.ts';
import type { Store } from '../platform/store/store.ts';
import type { Feature } from './feature.ts';
import type { Storyteller } from './storyteller.ts';

/** All that the features take from outside. Tests pass a clock and ids of their own. */
export interface Services {
  store: Store;
  content: Content;
  features: Feature[];
  /** By hash. Safe to keep between presses, as a hash always names the same map. */
  adventures: LRUCache<string, Adventure>;
  checkMap: MapChecker;
  makeDaily: DailyMaker;
  tellStory: Storyteller;
  duelTurnMs: number;
  /** Where the host's privacy policy is. */
  privacyUrl?: string;
  /** When the store last took a commit after failing. Infinity while it has not yet. */
  storeBackAt?: number;
  now(): number;
  /** Says how far `now` can be trusted. Without one, it always can. */
  clock?: Clock;
  /** The job that keeps `clock` in step with the system's. */
  keepTime?(log: Log): Promise<void>;
  /** A short random name, for a hero, a run or a duel. */
  newId(): string;
}

/** On whose behalf a feature works: a server, and for a request its interaction. */
export interface Scope {
  services: Services;
  guildId: string;
  /** The interaction's id, which lets a change happen only once however often it is delivered. */
  receipt?: string;
}

export interface Session extends Scope {
  memberId: string;
}
