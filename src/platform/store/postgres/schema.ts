import type { ClientBase } from 'pg';
import { NewerSchema, TABLES } from '../migrations.ts';
import { COMMIT_FUNCTION } from './commit.ts';
import { HOLD_COMMITS, HOLD_SCRIPTS } from './locks.ts';

/** Sorts by bytes as SQLite does, which prefixes and the order of ties depend on. */
const NAME = 'text COLLATE "C" NOT NULL';

/** As `SQLITE_STEPS` in `../migrations.ts`, step for step. */
export const POSTGRES_STEPS = [
  `CREATE TABLE wanderhold (schema_version integer NOT NULL);
   INSERT INTO wanderhold VALUES (0);

   CREATE SEQUENCE versions;
   CREATE TABLE documents (
     key ${NAME} PRIMARY KEY, guild ${NAME}, version bigint NOT NULL, format integer NOT NULL,
     tags text NOT NULL, body text NOT NULL
   ) WITH (fillfactor = 80);
   CREATE INDEX documents_by_guild ON documents (guild);
   CREATE TABLE tags (tag ${NAME}, key ${NAME} REFERENCES documents ON DELETE CASCADE, PRIMARY KEY (tag, key));
   CREATE INDEX tags_by_key ON tags (key);

   CREATE TABLE receipts (id ${NAME} PRIMARY KEY, at bigint NOT NULL, outcome text NOT NULL, member ${NAME} DEFAULT '');
   CREATE INDEX receipts_by_age ON receipts (at);
   CREATE INDEX receipts_by_member ON receipts (member);

   -- The mint is spread over several slots, or every payment would queue for its one row.
   CREATE TABLE accounts (
     account ${NAME}, guild ${NAME}, balance bigint NOT NULL, slot integer NOT NULL DEFAULT 0,
     PRIMARY KEY (account, slot)
   );
   CREATE INDEX accounts_by_guild ON accounts (guild);
   CREATE TABLE ledger (
     id bigserial PRIMARY KEY, guild ${NAME}, at bigint NOT NULL, source ${NAME}, target ${NAME},
     amount bigint NOT NULL CHECK (amount > 0), reason text NOT NULL
   );
   CREATE INDEX ledger_by_guild ON ledger (guild);
   CREATE INDEX ledger_by_source ON ledger (source) WHERE source <> 'mint';
   CREATE INDEX ledger_by_target ON ledger (target) WHERE target <> 'mint';
   CREATE INDEX ledger_by_age ON ledger (at) WHERE reason <> 'carried forward';

   CREATE TABLE rankings (
     board ${NAME}, member ${NAME}, guild ${NAME}, score bigint NOT NULL, PRIMARY KEY (board, member)
   );
   CREATE INDEX rankings_by_score ON rankings (board, score DESC, member);
   CREATE INDEX rankings_by_member ON rankings (member);
   CREATE INDEX rankings_by_guild ON rankings (guild);
   CREATE TABLE tallies (
     board ${NAME}, shift integer NOT NULL, bucket bigint NOT NULL, size bigint NOT NULL,
     PRIMARY KEY (board, shift, bucket)
   );
   CREATE INDEX tallies_emptied ON tallies (board) WHERE size = 0;
   CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$ BEGIN
     INSERT INTO tallies SELECT board, shift, score >> shift, sum(TG_ARGV[0]::int)
       FROM changed, unnest(ARRAY[0, 8, 16, 24]) AS shift GROUP BY 1, 2, 3
       ON CONFLICT (board, shift, bucket) DO UPDATE SET size = tallies.size + excluded.size;
     DELETE FROM tallies WHERE size = 0;
     RETURN NULL;
   END $$;
   CREATE TRIGGER tally AFTER INSERT ON rankings REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally('1');
   CREATE TRIGGER untally AFTER DELETE ON rankings REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally('-1');

   CREATE TABLE tasks (
     queue ${NAME}, key ${NAME}, guild ${NAME}, revision bigint NOT NULL, due bigint NOT NULL,
     attempts integer NOT NULL DEFAULT 0, PRIMARY KEY (queue, key)
   );
   CREATE INDEX tasks_by_due ON tasks (queue, due);
   CREATE INDEX tasks_by_guild ON tasks (guild);

   ${COMMIT_FUNCTION}`,

  `CREATE INDEX tasks_by_subject ON tasks (substr(key, length(rtrim(key, replace(key, '/', ''))) + 1));`,
];

/** 0 if the database holds no game. Throws, having written nothing, if it is one that this release cannot use. */
export async function versionIn(client: ClientBase, steps = POSTGRES_STEPS): Promise<number> {
  const [{ encoding, found }] = (
    await client.query(
      `SELECT current_setting('server_encoding') AS encoding,
         EXISTS (SELECT FROM pg_tables WHERE tablename = 'wanderhold' AND schemaname = current_schema()) AS found`,
    )
  ).rows;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and has to be UTF8`);
  const version = found ? (await client.query('SELECT schema_version FROM wanderhold')).rows[0].schema_version : 0;
  if (version > steps.length) throw new NewerSchema(version, steps.length);
  return version;
}

const COPIED_AT = 'Copied before an upgrade at ';

/** Names the tables that `upgrade` copied before `$1`. */
export const OLD_COPIES = `SELECT oid::regclass::text AS name FROM pg_class
  WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND substring(obj_description(oid, 'pg_class') FROM '^${COPIED_AT}([0-9]+)$')::bigint < $1`;

/** Brings the schema up to date in one transaction. An older one's tables are first copied, as `schema_1_documents`… */
export async function upgrade(client: ClientBase, steps = POSTGRES_STEPS): Promise<void> {
  if ((await versionIn(client, steps)) === steps.length) return;
  await client.query(`BEGIN; ${HOLD_SCRIPTS}; ${HOLD_COMMITS}`);
  // Another process may have upgraded it while this one waited for the lock.
  const version = await versionIn(client, steps);
  if (version > 0 && version < steps.length) {
    for (const table of Object.keys(TABLES)) {
      const copy = `schema_${version}_${table}`;
      await client.query(
        `CREATE TABLE ${copy} AS TABLE ${table}; COMMENT ON TABLE ${copy} IS '${COPIED_AT}${Date.now()}'`,
      );
    }
  }
  for (const step of steps.slice(version)) await client.query(step);
  await client.query(`UPDATE wanderhold SET schema_version = ${steps.length}; COMMIT`);
}
