import { type Commit, MINT, NO_SERVER } from '../store.ts';
import { JOIN_COMMITS } from './locks.ts';

export const OVERDRAWN = 'WH001';
const MINT_SLOTS = 32;

/**
 * The whole commit is one call, so that no lock is held across the network. It locks names rather than rows, as a
 * document may be expected to be absent, and in one order, so that two commits cannot each wait for the other.
 */
export const COMMIT_FUNCTION = `
  CREATE FUNCTION apply_commit(c jsonb) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
  DECLARE
    r record;
    held bigint;
    old_tags text;
  BEGIN
    PERFORM ${JOIN_COMMITS};
    FOR r IN SELECT hashtextextended(name, 0) AS id, bool_or(changed) AS changed
      FROM jsonb_to_recordset(c->'locks') AS x (name text, changed boolean) GROUP BY 1 ORDER BY 1
    LOOP
      IF r.changed THEN PERFORM pg_advisory_xact_lock(r.id); ELSE PERFORM pg_advisory_xact_lock_shared(r.id); END IF;
    END LOOP;

    FOR r IN SELECT * FROM jsonb_to_recordset(c->'expected') AS x (key text, version bigint) LOOP
      IF coalesce((SELECT version FROM documents WHERE key = r.key), 0) <> r.version THEN RETURN false; END IF;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(c->'receipts') AS x (id text, at bigint, outcome text, member text) LOOP
      INSERT INTO receipts VALUES (r.id, r.at, r.outcome, r.member) ON CONFLICT DO NOTHING;
      IF NOT FOUND THEN RETURN false; END IF;
    END LOOP;

    FOR r IN SELECT * FROM jsonb_array_elements_text(c->'deletes') AS x (key) LOOP
      DELETE FROM documents WHERE key = r.key;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(c->'writes') AS x (key text, guild text, format int, tags text, body text)
    LOOP
      SELECT tags INTO old_tags FROM documents WHERE key = r.key;
      INSERT INTO documents VALUES (r.key, r.guild, nextval('versions'), r.format, r.tags, r.body) ON CONFLICT (key)
        DO UPDATE SET version = excluded.version, format = r.format, tags = r.tags, body = r.body;
      IF old_tags IS DISTINCT FROM r.tags THEN
        DELETE FROM tags WHERE key = r.key;
        INSERT INTO tags SELECT DISTINCT jsonb_array_elements_text(r.tags::jsonb), r.key;
      END IF;
    END LOOP;

    FOR r IN SELECT * FROM jsonb_to_recordset(c->'unranked') AS x (board text, "memberId" text) LOOP
      IF r."memberId" IS NULL THEN DELETE FROM rankings WHERE board = r.board;
      ELSE DELETE FROM rankings WHERE board = r.board AND member = r."memberId"; END IF;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(c->'rankings') AS x (board text, "memberId" text, guild text, score bigint)
    LOOP
      DELETE FROM rankings WHERE board = r.board AND member = r."memberId";
      INSERT INTO rankings VALUES (r.board, r."memberId", r.guild, r.score);
    END LOOP;

    FOR r IN SELECT * FROM jsonb_to_recordset(c->'cancelled') AS x (queue text, key text) LOOP
      DELETE FROM tasks WHERE queue = r.queue AND key = r.key;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(c->'tasks') AS x (queue text, key text, guild text, revision bigint, due bigint)
    LOOP
      INSERT INTO tasks VALUES (r.queue, r.key, r.guild, r.revision, r.due) ON CONFLICT (queue, key)
        DO UPDATE SET guild = r.guild, revision = r.revision, due = r.due, attempts = 0;
    END LOOP;

    FOR r IN SELECT * FROM jsonb_to_recordset(c->'transfers') AS x ("from" text, "to" text, amount bigint, reason text)
    LOOP
      INSERT INTO ledger (guild, at, source, target, amount, reason)
        VALUES (c->>'guild', (c->>'at')::bigint, r."from", r."to", r.amount, r.reason);
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(c->'credits') AS x (account text, amount bigint) LOOP
      IF r.account = '${MINT}' THEN
        INSERT INTO accounts VALUES (r.account, '${NO_SERVER}', r.amount, pg_backend_pid() % ${MINT_SLOTS})
          ON CONFLICT (account, slot) DO UPDATE SET balance = accounts.balance + r.amount;
      ELSE
        INSERT INTO accounts VALUES (r.account, c->>'guild', r.amount, 0)
          ON CONFLICT (account, slot) DO UPDATE SET balance = accounts.balance + r.amount RETURNING balance INTO held;
        IF held < 0 THEN RAISE SQLSTATE '${OVERDRAWN}'; END IF;
        IF held = 0 THEN DELETE FROM accounts WHERE account = r.account; END IF;
      END IF;
    END LOOP;
    RETURN true;
  END $$;`;

/** The argument of `apply_commit`. Bodies go as text, since `jsonb` refuses some strings and reorders keys. */
export function describeCommit(commit: Commit): string {
  const { guildId, at, receipt, writes, deletes, transfers, unranked, cancelled } = commit;
  const placed = <Row extends { guildId?: string }>(row: Row): Row => ({ ...row, guild: row.guildId ?? guildId });
  const credits = transfers.flatMap(({ from, to, amount }) => [
    { account: from, amount: -amount },
    { account: to, amount },
  ]);
  const changed = [
    ...writes.map(({ key }) => key),
    ...deletes,
    ...[...unranked, ...commit.rankings].map(({ board }) => board),
    ...credits.map(({ account }) => account).filter((account) => account !== MINT),
  ];
  return JSON.stringify({
    guild: guildId,
    at,
    locks: [
      ...[...commit.expected.keys()].map((name) => ({ name, changed: false })),
      ...changed.map((name) => ({ name, changed: true })),
    ],
    receipts: receipt
      ? [{ id: receipt.id, at, outcome: JSON.stringify(receipt.outcome ?? null), member: receipt.memberId ?? '' }]
      : [],
    expected: [...commit.expected].map(([key, version]) => ({ key, version })),
    deletes,
    writes: writes.map((each) => placed({ ...each, tags: JSON.stringify(each.tags), body: JSON.stringify(each.body) })),
    unranked,
    rankings: commit.rankings.map(placed),
    cancelled,
    tasks: commit.tasks.map(placed),
    transfers,
    credits,
  });
}
