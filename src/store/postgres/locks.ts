// Advisory locks, which end with their transaction. Those of two numbers never meet those of one, which commits take.
const OURS = 0x57_48_4c_44;

export const HOLD_SCRIPTS = `SELECT pg_advisory_xact_lock(${OURS}, 1)`;
/** Waits for the commits under way in every process, and keeps new ones waiting. */
export const HOLD_COMMITS = `SELECT pg_advisory_xact_lock(${OURS}, 2)`;
export const JOIN_COMMITS = `pg_advisory_xact_lock_shared(${OURS}, 2)`;
