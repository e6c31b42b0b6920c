const MINUTE_MS = 60_000;
/** The system's clock is followed at once while it stays this close to the time that has really passed. */
export const DRIFT_MS = 2000;
/** How long a jump backwards has to last before it is followed. One forwards is followed at once: waking looks the same. */
const FOLLOW_BACKWARDS_MS = 10 * MINUTE_MS;
/** How long after a jump has been followed, or after a long stop, the time may still turn out to be wrong. */
const DOUBT_MS = 10 * MINUTE_MS;
const LONG_STOP_MS = 2 * MINUTE_MS;

export interface TimeSources {
  wall(): number;
  /** Counts from anywhere, and never jumps. */
  monotonic(): number;
}

/** The time when the process last ran, and the last time that was then beyond doubt. */
export interface LastSeen {
  at: number;
  trustedAt: number;
}

const SYSTEM: TimeSources = { wall: () => Date.now(), monotonic: () => performance.now() };

/** The game's time. It is the system's, except that it keeps its own pace through a jump backwards until that has lasted. */
export class Clock {
  readonly #sources: TimeSources;
  /** The game's time less the monotonic time. */
  #offset: number;
  #trustedAt: number;
  // These two are in monotonic time.
  #jump: { since: number; by: number } | undefined;
  #doubtEnds = -Infinity;

  constructor(last?: LastSeen, sources = SYSTEM) {
    const [wall, monotonic] = [sources.wall(), sources.monotonic()];
    this.#sources = sources;
    const { at, trustedAt } = last ?? { at: wall, trustedAt: wall };
    this.#trustedAt = trustedAt;
    this.#offset = Math.max(wall, trustedAt) - monotonic;
    if (Math.max(wall, at) - trustedAt > LONG_STOP_MS) this.#doubtEnds = monotonic + DOUBT_MS;
  }

  now(): number {
    const [wall, monotonic] = [this.#sources.wall(), this.#sources.monotonic()];
    if (Math.abs(wall - monotonic - this.#offset) <= DRIFT_MS) this.#offset = wall - monotonic;
    return Math.round(this.#offset + monotonic);
  }

  /** For how much longer nothing may be deleted for being old. */
  get doubtMs(): number {
    return Math.max(0, Math.ceil(this.#doubtEnds - this.#sources.monotonic()));
  }

  /** The last time that was beyond doubt, as of the last `followJump`. */
  get trustedAt(): number {
    return this.#trustedAt;
  }

  /** Whether the system's clock has jumped ahead of this one, as when the machine has just woken. */
  get hasJumpToFollow(): boolean {
    return this.#sources.wall() - this.now() > DRIFT_MS;
  }

  /** Call it often. It follows a jump that has lasted, and returns by how much, or else 0. */
  followJump(): number {
    const [now, wall, monotonic] = [this.now(), this.#sources.wall(), this.#sources.monotonic()];
    const by = wall - now;
    if (this.doubtMs === 0) this.#trustedAt = now;
    if (Math.abs(by) <= DRIFT_MS) {
      this.#jump = undefined;
      return 0;
    }
    if (!this.#jump || Math.abs(by - this.#jump.by) > MINUTE_MS) this.#jump = { since: monotonic, by };
    const hasLasted = by > 0 || monotonic - this.#jump.since >= FOLLOW_BACKWARDS_MS;
    const endsWrongSpell = by < 0 && wall >= this.#trustedAt - DRIFT_MS && this.doubtMs > 0;
    if (!hasLasted && !endsWrongSpell) return 0;
    this.#offset = wall - monotonic;
    this.#trustedAt = Math.min(this.#trustedAt, wall);
    this.#doubtEnds = monotonic + DOUBT_MS;
    this.#jump = undefined;
    return by;
  }
}
