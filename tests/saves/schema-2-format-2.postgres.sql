SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.apply_commit(c jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
  DECLARE
    r record;
    held bigint;
    old_tags text;
  BEGIN
    PERFORM pg_advisory_xact_lock_shared(1464355908, 2);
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
      IF r.account = 'mint' THEN
        INSERT INTO accounts VALUES (r.account, '', r.amount, pg_backend_pid() % 32)
          ON CONFLICT (account, slot) DO UPDATE SET balance = accounts.balance + r.amount;
      ELSE
        INSERT INTO accounts VALUES (r.account, c->>'guild', r.amount, 0)
          ON CONFLICT (account, slot) DO UPDATE SET balance = accounts.balance + r.amount RETURNING balance INTO held;
        IF held < 0 THEN RAISE SQLSTATE 'WH001'; END IF;
        IF held = 0 THEN DELETE FROM accounts WHERE account = r.account; END IF;
      END IF;
    END LOOP;
    RETURN true;
  END $$;
CREATE FUNCTION public.tally() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$ BEGIN
     INSERT INTO tallies SELECT board, shift, score >> shift, sum(TG_ARGV[0]::int)
       FROM changed, unnest(ARRAY[0, 8, 16, 24]) AS shift GROUP BY 1, 2, 3
       ON CONFLICT (board, shift, bucket) DO UPDATE SET size = tallies.size + excluded.size;
     DELETE FROM tallies WHERE size = 0;
     RETURN NULL;
   END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    account text NOT NULL COLLATE pg_catalog."C",
    guild text NOT NULL COLLATE pg_catalog."C",
    balance bigint NOT NULL,
    slot integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.documents (
    key text NOT NULL COLLATE pg_catalog."C",
    guild text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    format integer NOT NULL,
    tags text NOT NULL,
    body text NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.ledger (
    id bigint NOT NULL,
    guild text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    reason text NOT NULL,
    CONSTRAINT ledger_amount_check CHECK ((amount > 0))
);
CREATE SEQUENCE public.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ledger_id_seq OWNED BY public.ledger.id;
CREATE TABLE public.rankings (
    board text NOT NULL COLLATE pg_catalog."C",
    member text NOT NULL COLLATE pg_catalog."C",
    guild text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL
);
CREATE TABLE public.receipts (
    id text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    outcome text NOT NULL,
    member text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.tags (
    tag text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.tallies (
    board text NOT NULL COLLATE pg_catalog."C",
    shift integer NOT NULL,
    bucket bigint NOT NULL,
    size bigint NOT NULL
);
CREATE TABLE public.tasks (
    queue text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    guild text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    due bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.versions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.wanderhold (
    schema_version integer NOT NULL
);
ALTER TABLE ONLY public.ledger ALTER COLUMN id SET DEFAULT nextval('public.ledger_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('member/miner/guild', 'guild', 35, 0);
INSERT INTO public.accounts VALUES ('member/fighter/guild', 'guild', 50, 0);
INSERT INTO public.accounts VALUES ('escrow/guild/id12', 'guild', 20, 0);
INSERT INTO public.accounts VALUES ('member/pupil/guild', 'guild', 50, 0);
INSERT INTO public.accounts VALUES ('member/runner/guild', 'guild', 50, 0);
INSERT INTO public.accounts VALUES ('member/reader/guild', 'guild', 50, 0);
INSERT INTO public.accounts VALUES ('mint', '', -305, 24);
INSERT INTO public.accounts VALUES ('member/walker/guild', 'guild', 50, 0);
INSERT INTO public.documents VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'guild', 3, 2, '[]', '{"name":"Old Mine","theme":"crypt","wrap":false,"level":2,"goal":["crystal","riddle","monster"],"story":{},"monsters":{"mole":{"strength":9,"intelligence":4,"armour":5,"health":12,"spells":false,"habits":"AG"}},"riddles":[{"question":"What is dug?","answers":["Ore"],"decoys":[]}],"cells":[["start","merchant","key","riddle","door","castle"],["wisp","o","chest","mole","wall","water"],["o","ammo","water","prowler","wall","spitter"]]}');
INSERT INTO public.documents VALUES ('player/guild/miner', 'guild', 21, 2, '["member/miner/guild"]', '{"memberId":"miner","hero":{"name":"Miner","sheet":{"class":"queen","maxHealth":50,"strength":13,"intelligence":13,"armour":8}},"heroId":"id9","slot":"old-mine","slots":["old-mine"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO public.documents VALUES ('upload/guild/admin', 'guild', 7, 2, '["member/admin/guild"]', '{"memberId":"admin","base64":"eJwrLkksKlHwVkhOLC7JSQUAJyoFNg=="}');
INSERT INTO public.documents VALUES ('draft/guild/admin', 'guild', 8, 2, '["member/admin/guild"]', '{"id":"id3","memberId":"admin","fileName":"unfinished.txt","questions":[{"about":"word","key":"K","count":1,"suggestion":"key","state":"open"}],"ownMonsters":[],"mend":false,"expiresAt":1800086400000}');
INSERT INTO public.documents VALUES ('secret//game', '', 9, 2, '[]', '{"key":"d95f273da24716a14425c3e74a4df40a0e3a67e4faef1ef67c4836317ecb250d"}');
INSERT INTO public.documents VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'guild', 10, 2, '[]', '{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["wall","crystal","o","o","riddle","o","wall","wall","castle"],["wall","rat","wall","wall","o","camp","o","wall","witch"],["goblin","o","o","o","wall","o","wall","o","o"],["chest","wall","o","start","o","crystal","o","goblin","camp"],["wall","water","water","o","water","o","wall","wall","wall"],["water","water","water","o","o","rat","o","camp","wall"],["wall","wall","water","water","water","wall","o","crystal","wall"]]}');
INSERT INTO public.documents VALUES ('run/guild/fighter/larkspur', 'guild', 12, 2, '["member/fighter/guild","blueprint/guild/7e3ef59a53af7d55107c2529"]', '{"id":"id5","memberId":"fighter","map":{"name":"larkspur","hash":"7e3ef59a53af7d55107c2529","origin":"shipped"},"rules":1,"run":{"seed":"id6","turn":0,"heroes":[{"name":"Fighter","sheet":{"class":"warrior","maxHealth":50,"strength":13,"intelligence":8,"armour":13},"health":50,"stamina":100,"ammo":2,"pack":{"purse":50,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":30,"beat":0,"kills":0,"visited":[1,1],"seen":[1,471801807,0,838614032],"cleared":[],"tasksLeft":{"crystal":3,"riddle":1,"monster":5},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"began","seat":0}]}');
INSERT INTO public.documents VALUES ('blueprint/guild/214195c619aa0afa46b06b61', 'guild', 13, 2, '[]', '{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["o","castle","o","goblin"],["crystal","o","o","goblin"],["o","goblin","o","goblin"]]}');
INSERT INTO public.documents VALUES ('run/guild/fighter/classic', 'guild', 20, 2, '["member/fighter/guild","blueprint/guild/214195c619aa0afa46b06b61"]', '{"id":"id7","memberId":"fighter","map":{"name":"classic","hash":"214195c619aa0afa46b06b61","origin":"shipped"},"rules":1,"run":{"seed":"id8","turn":4,"heroes":[{"name":"Fighter","sheet":{"class":"warrior","strength":13,"intelligence":8,"armour":13,"maxHealth":50},"health":41,"stamina":90,"ammo":2,"pack":{"purse":55,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":9,"beat":3,"kills":0,"visited":[0,561],"seen":[0,4095],"cleared":[0,16],"tasksLeft":{"crystal":0,"riddle":0,"monster":4},"misses":{},"places":[],"movers":[]}},"facing":"south","keys":0,"items":[],"flags":[],"phase":{"kind":"fighting","from":5,"round":2,"sides":[{"charges":2,"healthBefore":50}],"foeHealth":28,"foeCharges":1,"sureUntil":0,"intent":"attack","tell":["attack"]},"stats":{"score":100,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"fought","monster":"goblin","hero":{"move":"guard","dealt":0,"healed":0},"foe":{"move":"feint","dealt":9,"healed":0},"seat":0}]}');
INSERT INTO public.documents VALUES ('player/guild/fighter', 'guild', 16, 2, '["member/fighter/guild"]', '{"memberId":"fighter","hero":{"name":"Fighter","sheet":{"class":"warrior","strength":13,"intelligence":8,"armour":13,"maxHealth":50}},"heroId":"id4","slot":"classic","slots":["larkspur","classic"],"career":{"experience":10,"learnt":{"classic/crystal":[0]},"won":[],"paid":{"classic/crystal":[0]},"gear":[],"worn":[],"tallies":{"crystals":1,"level":1}}}');
INSERT INTO public.documents VALUES ('player/guild/pupil', 'guild', 47, 2, '["member/pupil/guild"]', '{"memberId":"pupil","hero":{"name":"Pupil","sheet":{"class":"wizard","maxHealth":50,"strength":11,"intelligence":13,"armour":10}},"heroId":"id13","slot":"larkspur","slots":["larkspur"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO public.documents VALUES ('library/guild/', 'guild', 74, 2, '["blueprint/guild/c84dd1778c52141c49502441","blueprint/guild/3a3dc1d6d1d127bab4940312","blueprint/guild/d4d901f8bd85fe1de99f5ae5"]', '{"maps":[{"name":"lane","current":1,"versions":[{"hash":"c84dd1778c52141c49502441","rows":1,"columns":3,"verdict":"winnable","par":2,"difficulty":"easy","number":1,"publishedAt":1800000000000,"board":"id20"}]},{"name":"old-mine","current":1,"versions":[{"hash":"3a3dc1d6d1d127bab4940312","rows":3,"columns":6,"verdict":"winnable","par":9,"difficulty":"easy","ownName":"Old Mine","number":1,"publishedAt":1800000000000,"board":"id2"}]},{"name":"the-last-ferry","current":1,"versions":[{"hash":"d4d901f8bd85fe1de99f5ae5","rows":2,"columns":3,"verdict":"winnable","par":4,"difficulty":"easy","ownName":"The Last Ferry","endings":2,"number":1,"publishedAt":1800000000000,"board":"id24"}]}]}');
INSERT INTO public.documents VALUES ('run/guild/miner/old-mine', 'guild', 28, 2, '["member/miner/guild","blueprint/guild/3a3dc1d6d1d127bab4940312"]', '{"id":"id10","memberId":"miner","map":{"name":"old-mine","hash":"3a3dc1d6d1d127bab4940312","origin":"server","ownName":"Old Mine"},"rules":1,"run":{"seed":"3a3dc1d6d1d127bab4940312","turn":6,"heroes":[{"name":"Miner","sheet":{"class":"queen","strength":12,"intelligence":14,"armour":9,"maxHealth":54},"health":51,"stamina":70,"ammo":2,"pack":{"purse":30,"potions":["tonic"],"gear":["lantern"],"worn":["lantern"]},"primed":{}}],"floor":"main","floors":{"main":{"cell":3,"beat":3,"kills":0,"visited":[0,15],"seen":[0,128991],"cleared":[0,4],"tasksLeft":{"crystal":0,"riddle":1,"monster":1},"misses":{"3":[-1]},"places":[],"movers":[{"kind":"wisp","cell":7,"from":1,"heading":"south","touching":false,"beats":0},{"kind":"prowler","cell":15,"from":15,"touching":false,"beats":0},{"kind":"spitter","cell":17,"from":17,"touching":false,"beats":0}]}},"facing":"east","keys":1,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"hurt","by":"riddle","health":3,"seat":0}],"replay":"eblantern;btonic;ee-"}');
INSERT INTO public.documents VALUES ('duellist/guild/fighter', 'guild', 44, 2, '["member/fighter/guild","member/miner/guild"]', '{"memberId":"fighter","rating":{"value":1662.3108939062977,"deviation":290.31896371798047,"volatility":0.05999967537233814,"wins":1,"draws":0,"losses":0,"playedAt":1800000000000},"habits":{"charged":{"attack":1,"guard":0,"feint":0,"power":0},"charged after nothing":{"attack":1,"guard":0,"feint":0,"power":0}},"tendencies":{"charged":{"attack":1},"charged after nothing":{"attack":1}},"pinged":{},"met":{"miner":{"games":1,"at":1800000000000}},"duel":"id12"}');
INSERT INTO public.documents VALUES ('match/guild/id11', 'guild', 40, 2, '["member/fighter/guild","member/miner/guild"]', '{"id":"id11","members":["fighter","miner"],"names":["Fighter","Miner"],"mode":"rated","stake":5,"stage":{"kind":"ended","duel":{"round":2,"sides":[{"hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":48,"charges":1,"missed":0,"last":{"move":"attack","dealt":5,"healed":0}},{"hero":{"name":"Miner","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"health":45,"charges":1,"missed":0,"last":{"move":"attack","dealt":2,"healed":0}}],"result":{"winner":0,"by":"yield"}},"rated":{"changes":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}},"revision":5,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"sightings":{},"keptUntil":1802592000000}');
INSERT INTO public.documents VALUES ('match/guild/id12', 'guild', 46, 2, '["member/miner/guild","member/fighter/guild"]', '{"id":"id12","members":["miner","fighter"],"names":["Miner","Fighter"],"mode":"rated","stake":10,"stage":{"kind":"live","duel":{"round":1,"sides":[{"hero":{"name":"Miner","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"health":50,"charges":1,"missed":0,"choice":"feint"},{"hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":50,"charges":1,"missed":0}]},"turnBegan":1800000000000,"turnEnds":1800000060000},"revision":3,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"sightings":{"round 1":{"revision":2,"restarts":0}}}');
INSERT INTO public.documents VALUES ('duellist/guild/miner', 'guild', 43, 2, '["member/miner/guild","member/fighter/guild"]', '{"memberId":"miner","rating":{"value":1337.6891060937023,"deviation":290.31896371798047,"volatility":0.05999967537233814,"wins":0,"draws":0,"losses":1,"playedAt":1800000000000},"habits":{"charged":{"attack":1,"guard":0,"feint":0,"power":0},"charged after nothing":{"attack":1,"guard":0,"feint":0,"power":0}},"tendencies":{"charged":{"attack":1},"charged after nothing":{"attack":1}},"pinged":{},"met":{"fighter":{"games":1,"at":1800000000000}},"duel":"id12"}');
INSERT INTO public.documents VALUES ('run/guild/pupil/larkspur', 'guild', 48, 2, '["member/pupil/guild","blueprint/guild/7e3ef59a53af7d55107c2529"]', '{"id":"id14","memberId":"pupil","map":{"name":"larkspur","hash":"7e3ef59a53af7d55107c2529","origin":"shipped"},"rules":1,"run":{"seed":"id15","turn":0,"heroes":[{"name":"Pupil","sheet":{"class":"wizard","maxHealth":50,"strength":11,"intelligence":13,"armour":10},"health":50,"stamina":100,"ammo":2,"pack":{"purse":50,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":30,"beat":0,"kills":0,"visited":[1,1],"seen":[1,471801807,0,838614032],"cleared":[],"tasksLeft":{"crystal":3,"riddle":1,"monster":5},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"began","seat":0}]}');
INSERT INTO public.documents VALUES ('match/guild/id16', 'guild', 50, 2, '["member/pupil/guild","member/newcomer/guild"]', '{"id":"id16","members":["pupil","newcomer"],"names":["Pupil",""],"mode":"rated","stake":0,"stage":{"kind":"challenge","openedAt":1800000000000,"expiresAt":1800000300000,"notifies":true,"opponentIsNew":true},"revision":1,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"sightings":{"challenge":{"revision":1,"restarts":0}}}');
INSERT INTO public.documents VALUES ('duellist/guild/pupil', 'guild', 52, 2, '["member/pupil/guild","member/newcomer/guild"]', '{"memberId":"pupil","rating":{"value":1500,"deviation":350,"volatility":0.06,"wins":0,"draws":0,"losses":0},"habits":{"charged":{"attack":0,"guard":1,"feint":0,"power":0},"charged after nothing":{"attack":0,"guard":1,"feint":0,"power":0}},"tendencies":{"charged":{"guard":1},"charged after nothing":{"guard":1}},"challenge":"id16","pinged":{"newcomer":1800000000000},"met":{}}');
INSERT INTO public.documents VALUES ('spar/guild/pupil', 'guild', 53, 2, '["member/pupil/guild"]', '{"id":"id18","memberId":"pupil","seed":"id17","duel":{"round":2,"sides":[{"hero":{"name":"Pupil","sheet":{"class":"wizard","strength":9,"intelligence":16,"armour":9,"maxHealth":50}},"missed":0,"health":50,"charges":2,"last":{"move":"guard","dealt":0,"healed":0}},{"hero":{"name":"queen","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"missed":0,"health":50,"charges":2,"last":{"move":"guard","dealt":0,"healed":0}}]}}');
INSERT INTO public.documents VALUES ('preferences//runner', '', 54, 2, '["member/runner/"]', '{"boards":"text","language":"de","memberId":"runner"}');
INSERT INTO public.documents VALUES ('server/guild/settings', 'guild', 56, 2, '[]', '{"adventures":"public","channels":["channel"],"stakeCap":25,"announcements":{"channelId":"channel"}}');
INSERT INTO public.documents VALUES ('announcement/guild/daily', 'guild', 57, 2, '[]', '{"id":"daily","revision":1,"venue":{"channelId":"channel","locale":"es-ES","allowed":{"embeds":true,"files":false}},"day":20833}');
INSERT INTO public.documents VALUES ('blueprint/guild/c84dd1778c52141c49502441', 'guild', 61, 2, '[]', '{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["start","crystal","castle"]]}');
INSERT INTO public.documents VALUES ('lair/guild/channel', 'guild', 92, 2, '[]', '{"raid":"id33"}');
INSERT INTO public.documents VALUES ('player/guild/runner', 'guild', 81, 2, '["member/runner/guild"]', '{"memberId":"runner","hero":{"name":"Runner","sheet":{"class":"warrior","strength":16,"intelligence":6,"armour":12,"maxHealth":50}},"heroId":"id21","slot":"#daily","slots":["lane","#daily"],"career":{"experience":0,"learnt":{},"won":[],"paid":{},"gear":[],"worn":[],"tallies":{}}}');
INSERT INTO public.documents VALUES ('door/guild/front', 'guild', 85, 2, '["member/runner/guild"]', '{"id":"front","revision":2,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"wins":[{"memberId":"runner","name":"Runner","class":"warrior","map":{"name":"2027-01-15","origin":"daily"},"at":1800000000000}],"redrawAt":1800000003000,"gathered":2}');
INSERT INTO public.documents VALUES ('raid/guild/id33', 'guild', 95, 2, '["member/runner/guild","member/heroless/guild"]', '{"id":"id33","revision":3,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"sightings":{"round 1, turn 1":{"revision":1,"restarts":0}},"raid":{"boss":"kraken","seed":"id34","health":251,"maxHealth":251,"round":1,"isGathering":false,"silences":0,"raiders":[{"memberId":"runner","name":"Runner","class":"warrior","isStandIn":false,"health":50,"charges":1,"isAway":false,"fought":0,"dealt":0},{"memberId":"heroless","class":"wizard","isStandIn":true,"health":50,"charges":1,"isAway":false,"fought":0,"dealt":0,"choice":"guard"}]},"wait":{"began":1800000000000,"ends":1800000120000}}');
INSERT INTO public.documents VALUES ('tournament-fixture/guild/current', 'guild', 96, 2, '[]', '{"id":"id35"}');
INSERT INTO public.documents VALUES ('record/guild/id20/runner', 'guild', 68, 2, '["member/runner/guild","record-board/guild/id20"]', '{"memberId":"runner","hash":"c84dd1778c52141c49502441","board":"id20","run":"id22","class":"warrior","turns":2,"route":{"cells":[0,1,2],"legs":[{"walks":[{"direction":"east","steps":1}],"cell":1},{"walks":[{"direction":"east","steps":1}],"cell":2}]}}');
INSERT INTO public.documents VALUES ('run/guild/runner/lane', 'guild', 69, 2, '["member/runner/guild","blueprint/guild/c84dd1778c52141c49502441"]', '{"id":"id22","memberId":"runner","map":{"name":"lane","hash":"c84dd1778c52141c49502441","origin":"server"},"rules":1,"run":{"seed":"c84dd1778c52141c49502441","turn":2,"heroes":[{"name":"Runner","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50},"health":50,"stamina":95,"ammo":2,"pack":{"purse":60,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":2,"beat":2,"kills":0,"visited":[0,7],"seen":[0,7],"cleared":[0,2],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"won"},"stats":{"score":100,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"stepped","direction":"east","wrapped":false,"seat":0}],"replay":"ee"}');
INSERT INTO public.documents VALUES ('blueprint/guild/d4d901f8bd85fe1de99f5ae5', 'guild', 72, 2, '[]', '{"name":"The Last Ferry","ink":"{\"inkVersion\":21,\"root\":[[\"\\n\",\"#\",\"^title: The Last Ferry\",\"/#\",\"^The last ferry has not sailed, \",\"ev\",{\"f()\":\"hero_name\"},\"out\",\"/ev\",\"^, and its lamp is out.\",\"\\n\",\"ev\",\"str\",\"^Go down to the quay\",\"/str\",\"/ev\",{\"*\":\"0.c-0\",\"flg\":20},{\"c-0\":[\"^ \",\"ev\",\"str\",\"^quay\",\"/str\",\"/ev\",{\"->\":\"explore\"},\"\\n\",{\"->\":\"0.g-0\"},{\"#f\":5}],\"g-0\":[\"done\",null]}],\"done\",{\"explore\":[{\"temp=\":\"wh_map\"},\"ev\",{\"VAR?\":\"wh_map\"},\"str\",\"^\",\"/str\",\"/ev\",{\"->\":\"enter\"},null],\"enter\":[{\"temp=\":\"wh_cell\"},{\"temp=\":\"wh_map\"},\"ev\",{\"VAR?\":\"wh_map\"},{\"VAR?\":\"wh_cell\"},{\"x()\":\"wanderhold_enter\",\"exArgs\":2},\"pop\",\"/ev\",\"\\n\",\"done\",null],\"back\":[\"ev\",{\"x()\":\"wanderhold_back\"},\"pop\",\"/ev\",\"\\n\",\"done\",null],\"fight\":[{\"temp=\":\"wh_monster\"},[\"ev\",{\"VAR?\":\"wh_monster\"},{\"x()\":\"wanderhold_fight\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",\"ev\",\"str\",\"^Win the fight\",\"/str\",\"/ev\",{\"*\":\".^.c-0\",\"flg\":4},\"ev\",\"str\",\"^Flee\",\"/str\",\"/ev\",{\"*\":\".^.c-1\",\"flg\":4},{\"c-0\":[\"\\n\",\"ev\",true,\"/ev\",{\"VAR=\":\"won\",\"re\":true},{\"->\":\".^.^.g-0\"},null],\"c-1\":[\"\\n\",\"ev\",false,\"/ev\",{\"VAR=\":\"won\",\"re\":true},{\"->\":\".^.^.g-0\"},null],\"g-0\":[\"ev\",\"void\",\"/ev\",\"->->\",null]}],null],\"has\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wh_item\"},{\"x()\":\"wanderhold_has\",\"exArgs\":1},\"/ev\",\"~ret\",\"\\n\",null],\"give\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wh_item\"},{\"x()\":\"wanderhold_give\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",null],\"take\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wh_item\"},{\"x()\":\"wanderhold_take\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",null],\"check\":[{\"temp=\":\"wh_number\"},{\"temp=\":\"wh_statistic\"},\"ev\",{\"VAR?\":\"wh_statistic\"},{\"VAR?\":\"wh_number\"},{\"x()\":\"wanderhold_check\",\"exArgs\":2},\"/ev\",\"~ret\",\"\\n\",null],\"stat\":[{\"temp=\":\"wh_name\"},\"ev\",{\"VAR?\":\"wh_name\"},{\"x()\":\"wanderhold_stat\",\"exArgs\":1},\"/ev\",\"~ret\",\"\\n\",null],\"hurt\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wh_amount\"},{\"x()\":\"wanderhold_hurt\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",null],\"heal\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wh_amount\"},{\"x()\":\"wanderhold_heal\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",null],\"gold\":[\"ev\",{\"x()\":\"wanderhold_gold\"},\"/ev\",\"~ret\",\"\\n\",null],\"pay\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wh_amount\"},{\"x()\":\"wanderhold_pay\",\"exArgs\":1},\"/ev\",\"~ret\",\"\\n\",null],\"earn\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wh_amount\"},{\"x()\":\"wanderhold_earn\",\"exArgs\":1},\"pop\",\"/ev\",\"\\n\",null],\"hero_name\":[\"ev\",{\"x()\":\"wanderhold_hero_name\"},\"/ev\",\"~ret\",\"\\n\",null],\"hero_class\":[\"ev\",{\"x()\":\"wanderhold_hero_class\"},\"/ev\",\"~ret\",\"\\n\",null],\"party_size\":[\"ev\",{\"x()\":\"wanderhold_party_size\"},\"/ev\",\"~ret\",\"\\n\",null],\"wanderhold_enter\":[{\"temp=\":\"wh_cell\"},{\"temp=\":\"wh_map\"},\"^(The hero explores the map \\\"\",\"ev\",{\"VAR?\":\"wh_map\"},\"out\",\"/ev\",\"^\\\". To try one of its scenes here, put a divert to it at the top of the story.)\",\"\\n\",null],\"wanderhold_back\":[\"^(Back to the map.)\",\"\\n\",null],\"wanderhold_fight\":[{\"temp=\":\"wh_monster\"},\"^(A fight: \",\"ev\",{\"VAR?\":\"wh_monster\"},\"out\",\"/ev\",\"^.)\",\"\\n\",null],\"wanderhold_has\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wanderhold_given\"},\"str\",\"^[\",\"ev\",{\"VAR?\":\"wh_item\"},\"out\",\"/ev\",\"^]\",\"/str\",\"?\",{\"VAR?\":\"wanderhold_taken\"},\"str\",\"^[\",\"ev\",{\"VAR?\":\"wh_item\"},\"out\",\"/ev\",\"^]\",\"/str\",\"?\",\"!\",\"&&\",\"/ev\",\"~ret\",null],\"wanderhold_give\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wanderhold_given\"},\"str\",\"^[\",\"ev\",{\"VAR?\":\"wh_item\"},\"out\",\"/ev\",\"^]\",\"/str\",\"+\",{\"VAR=\":\"wanderhold_given\",\"re\":true},\"/ev\",null],\"wanderhold_take\":[{\"temp=\":\"wh_item\"},\"ev\",{\"VAR?\":\"wanderhold_taken\"},\"str\",\"^[\",\"ev\",{\"VAR?\":\"wh_item\"},\"out\",\"/ev\",\"^]\",\"/str\",\"+\",{\"VAR=\":\"wanderhold_taken\",\"re\":true},\"/ev\",null],\"wanderhold_check\":[{\"temp=\":\"wh_number\"},{\"temp=\":\"wh_statistic\"},\"ev\",{\"VAR?\":\"wh_statistic\"},{\"x()\":\"wanderhold_stat\",\"exArgs\":1},1,6,\"rnd\",\"+\",1,6,\"rnd\",7,\"-\",\"+\",{\"VAR?\":\"wh_number\"},\">=\",\"/ev\",\"~ret\",\"\\n\",null],\"wanderhold_stat\":[{\"temp=\":\"wh_name\"},\"ev\",{\"VAR?\":\"wh_name\"},\"str\",\"^health\",\"/str\",\"==\",\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"\\n\",\"ev\",50,\"/ev\",\"~ret\",{\"->\":\".^.^.^.9\"},null]}],\"nop\",\"\\n\",\"ev\",{\"VAR?\":\"wh_name\"},\"str\",\"^stamina\",\"/str\",\"==\",\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"\\n\",\"ev\",100,\"/ev\",\"~ret\",{\"->\":\".^.^.^.19\"},null]}],\"nop\",\"\\n\",\"ev\",11,\"/ev\",\"~ret\",null],\"wanderhold_hurt\":[{\"temp=\":\"wh_amount\"},\"^(The hero loses \",\"ev\",{\"VAR?\":\"wh_amount\"},\"out\",\"/ev\",\"^ health.)\",\"\\n\",null],\"wanderhold_heal\":[{\"temp=\":\"wh_amount\"},\"^(The hero regains \",\"ev\",{\"VAR?\":\"wh_amount\"},\"out\",\"/ev\",\"^ health.)\",\"\\n\",null],\"wanderhold_gold\":[\"ev\",{\"VAR?\":\"wanderhold_purse\"},\"/ev\",\"~ret\",null],\"wanderhold_pay\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wh_amount\"},{\"VAR?\":\"wanderhold_purse\"},\">\",\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"\\n\",\"ev\",false,\"/ev\",\"~ret\",{\"->\":\".^.^.^.7\"},null]}],\"nop\",\"\\n\",\"ev\",{\"VAR?\":\"wanderhold_purse\"},{\"VAR?\":\"wh_amount\"},\"-\",{\"VAR=\":\"wanderhold_purse\",\"re\":true},\"/ev\",\"ev\",true,\"/ev\",\"~ret\",null],\"wanderhold_earn\":[{\"temp=\":\"wh_amount\"},\"ev\",{\"VAR?\":\"wanderhold_purse\"},{\"VAR?\":\"wh_amount\"},\"+\",{\"VAR=\":\"wanderhold_purse\",\"re\":true},\"/ev\",null],\"wanderhold_hero_name\":[\"ev\",\"str\",\"^Hero\",\"/str\",\"/ev\",\"~ret\",null],\"wanderhold_hero_class\":[\"ev\",\"str\",\"^warrior\",\"/str\",\"/ev\",\"~ret\",null],\"wanderhold_party_size\":[\"ev\",1,\"/ev\",\"~ret\",null],\"oda\":[[\"ev\",\"str\",\"^wick\",\"/str\",{\"f()\":\"has\"},\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"^ \",{\"->\":\"oda.lamp\"},{\"->\":\"oda.0.7\"},null]}],\"nop\",\"\\n\",\"ev\",{\"VAR?\":\"promised\"},\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"^ \\\"The cellar. Mind the eel.\\\" \",{\"->\":\"back\"},{\"->\":\"oda.0.13\"},null]}],\"nop\",\"\\n\",\"^\\\"No wick, no crossing. There is one in the cellar, if the eel has not had it.\\\" \",\"#\",\"^speaker: Oda\",\"/#\",\"\\n\",\"ev\",\"str\",\"^Promise to fetch it\",\"/str\",\"/ev\",{\"*\":\".^.c-0\",\"flg\":4},\"ev\",\"str\",\"^Take her boat instead\",\"/str\",\"/ev\",{\"*\":\".^.c-1\",\"flg\":4},{\"c-0\":[\"\\n\",\"ev\",true,\"/ev\",{\"VAR=\":\"promised\",\"re\":true},{\"->\":\"back\"},null],\"c-1\":[\"^ \",{\"->\":\"oda.theft\"},\"\\n\",null]}],{\"lamp\":[\"ev\",\"str\",\"^wick\",\"/str\",{\"f()\":\"take\"},\"pop\",\"/ev\",\"\\n\",\"^The lamp catches, and far off another answers it. \",\"#\",\"^ending: Two lamps\",\"/#\",\"\\n\",\"end\",null],\"theft\":[\"ev\",\"str\",\"^strength\",\"/str\",12,{\"f()\":\"check\"},\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"\\n\",\"^You row into the dark, and the dark is wide. \",\"#\",\"^ending: No lamp\",\"/#\",\"\\n\",\"end\",{\"->\":\".^.^.^.8\"},null]}],\"nop\",\"\\n\",\"^She is quicker with an oar than she looks.\",\"\\n\",\"ev\",5,{\"f()\":\"hurt\"},\"pop\",\"/ev\",\"\\n\",{\"->\":\"back\"},null]}],\"hatch\":[\"ev\",\"str\",\"^cellar\",\"/str\",\"/ev\",{\"->\":\"explore\"},null],\"ladder\":[\"ev\",\"str\",\"^quay\",\"/str\",\"/ev\",{\"->\":\"explore\"},null],\"barrel\":[\"ev\",\"str\",\"^wick\",\"/str\",{\"f()\":\"has\"},\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"^ Only brine is left. \",{\"->\":\"back\"},{\"->\":\"barrel.7\"},null]}],\"nop\",\"\\n\",\"^Something uncoils.\",\"\\n\",\"ev\",\"str\",\"^eel\",\"/str\",\"/ev\",{\"->t->\":\"fight\"},\"ev\",{\"VAR?\":\"won\"},\"/ev\",[{\"->\":\".^.b\",\"c\":true},{\"b\":[\"\\n\",\"ev\",\"str\",\"^wick\",\"/str\",{\"f()\":\"give\"},\"pop\",\"/ev\",\"\\n\",\"^Under it, dry in a jar, lies a wick.\",\"\\n\",{\"->\":\"barrel.21\"},null]}],\"nop\",\"\\n\",{\"->\":\"back\"},null],\"global decl\":[\"ev\",false,{\"VAR=\":\"won\"},false,{\"VAR=\":\"promised\"},\"str\",\"^\",\"/str\",{\"VAR=\":\"wanderhold_given\"},\"str\",\"^\",\"/str\",{\"VAR=\":\"wanderhold_taken\"},60,{\"VAR=\":\"wanderhold_purse\"},\"/ev\",\"end\",null]}],\"listDefs\":{}}","files":{"adventure.yaml":"monsters:\n  eel:\n    { name: Cellar Eel, icon: eel, strength: 9, intelligence: 3, armour: 3, health: 14, habits: AAF,\n      intro: It has grown to fit the barrel., defeat: It pours itself down the drain. }\nitems:\n  wick: { name: A dry wick, text: Enough for one crossing. }\n","cellar.txt":"---\ntheme: crypt\nscenes:\n  ladder: { name: The ladder, icon: ladder }\n  barrel: { name: A barrel, icon: barrel }\n---\nladder start o barrel\n","ferry.ink":"INCLUDE wanderhold.ink\n# title: The Last Ferry\n\nVAR promised = false\n\nThe last ferry has not sailed, {hero_name()}, and its lamp is out.\n* [Go down to the quay] -> explore(\"quay\")\n\n=== oda ===\n{has(\"wick\"): -> lamp}\n{promised: \"The cellar. Mind the eel.\" -> back}\n\"No wick, no crossing. There is one in the cellar, if the eel has not had it.\" # speaker: Oda\n+ [Promise to fetch it]\n    ~ promised = true\n    -> back\n+ [Take her boat instead] -> theft\n\n= lamp\n~ take(\"wick\")\nThe lamp catches, and far off another answers it. # ending: Two lamps\n-> END\n\n= theft\n{check(\"strength\", 12):\n    You row into the dark, and the dark is wide. # ending: No lamp\n    -> END\n}\nShe is quicker with an oar than she looks.\n~ hurt(5)\n-> back\n\n=== hatch ===\n-> explore(\"cellar\")\n\n=== ladder ===\n-> explore(\"quay\")\n\n=== barrel ===\n{has(\"wick\"): Only brine is left. -> back}\nSomething uncoils.\n-> fight(\"eel\") ->\n{won:\n    ~ give(\"wick\")\n    Under it, dry in a jar, lies a wick.\n}\n-> back\n","quay.txt":"---\ntheme: marsh\nscenes:\n  oda: { name: Oda, icon: hooded-figure }\n  hatch: { name: A hatch, icon: hole }\nplaces:\n  A1:C2: { name: The quay, text: \"Wet planks, and a smell of tar.\" }\n---\nstart o     oda\nhatch water water\n"},"endings":["Two lamps","No lamp"],"maps":{"quay":{"theme":"marsh","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"places":{"A1:C2":{"name":"The quay","text":"Wet planks, and a smell of tar."}},"scenes":{"oda":{"name":"Oda","icon":"hooded-figure"},"hatch":{"name":"A hatch","icon":"hole"}},"cells":[["start","o","oda"],["hatch","water","water"]]},"cellar":{"theme":"crypt","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"scenes":{"ladder":{"name":"The ladder","icon":"ladder"},"barrel":{"name":"A barrel","icon":"barrel"}},"cells":[["ladder","start","o","barrel"]]}},"monsters":{"eel":{"name":"Cellar Eel","strength":9,"intelligence":3,"armour":3,"health":14,"spells":false,"habits":"AAF","icon":"eel","intro":"It has grown to fit the barrel.","defeat":"It pours itself down the drain."}},"items":{"wick":{"name":"A dry wick","text":"Enough for one crossing."}},"pictures":{}}');
INSERT INTO public.documents VALUES ('player/guild/reader', 'guild', 75, 2, '["member/reader/guild"]', '{"memberId":"reader","hero":{"name":"Reader","sheet":{"class":"wizard","maxHealth":50,"strength":8,"intelligence":18,"armour":8}},"heroId":"id25","slot":"the-last-ferry","slots":["the-last-ferry"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO public.documents VALUES ('diary//runner', '', 86, 2, '["member/runner/"]', '{"memberId":"runner","attempts":[{"result":{"day":"2027-01-15","class":"warrior","outcome":"won","turns":3,"par":3,"tasks":{"done":2,"all":2},"points":200},"streak":{"days":1,"last":"2027-01-15"},"replay":"eee","rules":1,"servers":{"guild":{}}}]}');
INSERT INTO public.documents VALUES ('run/guild/reader/the-last-ferry', 'guild', 79, 2, '["member/reader/guild","blueprint/guild/d4d901f8bd85fe1de99f5ae5"]', '{"id":"id26","memberId":"reader","map":{"name":"the-last-ferry","hash":"d4d901f8bd85fe1de99f5ae5","origin":"story","ownName":"The Last Ferry"},"rules":1,"run":{"seed":"id27","turn":3,"heroes":[{"name":"Reader","sheet":{"class":"wizard","strength":9,"intelligence":16,"armour":9,"maxHealth":50},"health":50,"stamina":90,"ammo":2,"pack":{"purse":60,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"quay","floors":{"":{"cell":0,"beat":0,"kills":0,"visited":[0,1],"seen":[0,1],"cleared":[],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"movers":[],"places":[]},"quay":{"cell":2,"beat":2,"kills":0,"visited":[0,7],"seen":[0,63],"cleared":[],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"places":["A1:C2"],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"scene","choices":[{"text":"Promise to fetch it"},{"text":"Take her boat instead"}]},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0},"story":{"ink":"jVPfb9owEP5XrNtrxiBppy1vEx1SpapUg20Po50O5yAexkb2hVIh/vddEgFlWlseIud+fL7vvjtvYWb9Y4R8C1dfB1++34x/D26GP2tbo7WRUS9qg8tAWEjer5OAWLRZQT5DGykBfloR5N3dvfw2gGtX0EY8CawCrY2vYt87JsfD6R/SDDn4AjvdTtaDI6jvK8kJkGe7BHzFq4pHLIGl1IOHCdx69Wj0IlHOKx18jMbNO2pcUiBlovJODqe4JKXJWgyJMrPGJLKqxCg4lrNQhjsTUJDAO/ke4opwQSFXwwLF/lA7Jw6Eli690TTeS7CF9B99alHukMt9P4I0hfSdXiZn6ZO+pU96AaJFdmbZrHde2eytslkXdlJXVyFIsN/I0O4A06ZOuwt+aSIp9mpGrEuRtCZxmLoPZm4c2hb6nGsnvZTMfbzV9qgGY5gTn+Tr901/8dqtTTRTS1c0w8oKi6bLXXIgNZYxKtkGNfXIsgqR5e4jLRHnFVqyiS/QErX+S6sGvEzr/pmAA3lqt7iUWZw+tgTWGAwKOI4YWeJbAdEarZjNoGVy9fXcPI1mBVtB8p4kchWccGxnUyMbR70I0mpkH55GRIXo+jnLLj6l3Y/HsX9DV3h5VzIq4xYjXNMPCtF4J9jWN/BhiXzwpr3dXw==","passage":[{"kind":"text","text":"\"No wick, no crossing. There is one in the cellar, if the eel has not had it.\"","speaker":"Oda"}],"title":"The Last Ferry"},"checkpoint":{"seed":"id27","turn":1,"heroes":[{"name":"Reader","sheet":{"class":"wizard","strength":9,"intelligence":16,"armour":9,"maxHealth":50},"health":50,"stamina":100,"ammo":2,"pack":{"purse":60,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"quay","floors":{"":{"cell":0,"beat":0,"kills":0,"visited":[0,1],"seen":[0,1],"cleared":[],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"movers":[],"places":[]},"quay":{"cell":0,"beat":0,"kills":0,"visited":[0,1],"seen":[0,63],"cleared":[],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"movers":[],"places":["A1:C2"]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0},"story":{"ink":"VVBdb8IwDPwrk587VGCaWN8mtkqT0JDWfTxsgEJqREaadIlTQFX/+5wyDfFmn+/sO7ew0XbvIWvh4TG/f5u9rvLZ/CP2UmjtSchdbGjrUJTM+7wYcIeHGrKN0B4ToGONkKVcYMVoC/vtqhJcwfIniCMkEZCodUSg6xbM7Bc/mRIPkA0TqB02ygY/tYbQ0Hz9jZKYzjW6wQTOmqkNEWNVl4ANVAcqiAcV24LlFR/7MsBsGZxj9XRrlcSYYNGx4A/NOf2zqNj1Zf4EGuGUWGv0BQniecsibITmtk/OmxvlFfU2+gemA3mdnuxQcIYznQ5GZQ+UHJGf48m6Y4FYQja6G49vJqP09hz8RZjScgYmKrMrRIPv6LyyhjefsNy6StA/Ohp2vw==","passage":[],"title":"The Last Ferry"}}},"events":[{"kind":"stepped","direction":"east","wrapped":false,"seat":0},{"kind":"told","seat":0}]}');
INSERT INTO public.documents VALUES ('day//2027-01-15', '', 80, 2, '[]', '{"blueprint":{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["o","start","crystal","crystal","castle"]]},"hash":"2dfe1ffbc03601dba6c27674","par":3,"difficulty":"easy","isSecret":true}');
INSERT INTO public.documents VALUES ('daily-run//runner', '', 87, 2, '["member/runner/"]', '{"id":"id28","memberId":"runner","map":{"name":"2027-01-15","hash":"2dfe1ffbc03601dba6c27674","origin":"daily"},"rules":1,"run":{"seed":"2dfe1ffbc03601dba6c27674","turn":3,"heroes":[{"name":"Runner","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50},"health":50,"stamina":95,"ammo":2,"pack":{"purse":60,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":4,"beat":3,"kills":0,"visited":[0,30],"seen":[0,31],"cleared":[0,12],"tasksLeft":{"crystal":0,"riddle":0,"monster":0},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"won"},"stats":{"score":200,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"stepped","direction":"east","wrapped":false,"seat":0}],"replay":"eee"}');
INSERT INTO public.documents VALUES ('player/guild/walker', 'guild', 88, 2, '["member/walker/guild"]', '{"memberId":"walker","hero":{"name":"Walker","sheet":{"class":"queen","maxHealth":50,"strength":11,"intelligence":14,"armour":9}},"heroId":"id29","slot":"#daily","slots":["larkspur","#daily"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO public.documents VALUES ('run/guild/walker/larkspur', 'guild', 89, 2, '["member/walker/guild","blueprint/guild/7e3ef59a53af7d55107c2529"]', '{"id":"id30","memberId":"walker","map":{"name":"larkspur","hash":"7e3ef59a53af7d55107c2529","origin":"shipped"},"rules":1,"run":{"seed":"id31","turn":0,"heroes":[{"name":"Walker","sheet":{"class":"queen","maxHealth":50,"strength":11,"intelligence":14,"armour":9},"health":50,"stamina":100,"ammo":2,"pack":{"purse":50,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":30,"beat":0,"kills":0,"visited":[1,1],"seen":[1,1065336799,0,872168979,2,1],"cleared":[],"tasksLeft":{"crystal":3,"riddle":1,"monster":5},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"began","seat":0}]}');
INSERT INTO public.documents VALUES ('daily-run//walker', '', 91, 2, '["member/walker/"]', '{"id":"id32","memberId":"walker","map":{"name":"2027-01-15","hash":"2dfe1ffbc03601dba6c27674","origin":"daily"},"rules":1,"run":{"seed":"2dfe1ffbc03601dba6c27674","turn":1,"heroes":[{"name":"Walker","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50},"health":50,"stamina":100,"ammo":2,"pack":{"purse":60,"potions":[],"gear":[],"worn":[]},"primed":{}}],"floor":"main","floors":{"main":{"cell":2,"beat":1,"kills":0,"visited":[0,6],"seen":[0,31],"cleared":[0,4],"tasksLeft":{"crystal":1,"riddle":0,"monster":0},"misses":{},"places":[],"movers":[]}},"facing":"east","keys":0,"items":[],"flags":[],"phase":{"kind":"exploring"},"stats":{"score":100,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"catches":0,"collisions":0}},"events":[{"kind":"stepped","direction":"east","wrapped":false,"seat":0},{"kind":"cleared","cell":2,"word":"crystal","seat":0},{"kind":"refreshed","health":0,"stamina":10,"seat":0}],"replay":"e"}');
INSERT INTO public.documents VALUES ('tournament-call/guild/id35-0', 'guild', 101, 2, '[]', '{"id":"id35-0","revision":1,"venue":{"channelId":"channel","locale":"en-US","allowed":{"embeds":true,"files":true}},"tournament":"id35","tier":0,"isOver":false}');
INSERT INTO public.documents VALUES ('tournament/guild/id35', 'guild', 102, 2, '["member/runner/guild","member/walker/guild"]', '{"id":"id35","revision":5,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}},"sightings":{"bout 0-1, beat 1":{"revision":4,"restarts":0}},"phase":{"entrants":[{"who":{"memberId":"runner","name":"Runner"},"class":"warrior","hasLeft":false},{"who":{"memberId":"walker","name":"Walker"},"class":"queen","hasLeft":false}],"tiers":[[{"seeds":[0,1],"duel":{"round":1,"sides":[{"hero":{"name":"warrior","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":50,"charges":1,"missed":0},{"hero":{"name":"queen","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"health":50,"charges":1,"missed":0,"choice":"feint"}]},"beat":1,"turnBegan":1800000000000,"turnEnds":1800000120000}]],"beat":1,"kind":"drawn"}}');
INSERT INTO public.ledger VALUES (1, 'guild', 1800000000000, 'mint', 'member/fighter/guild', 50, 'first purse');
INSERT INTO public.ledger VALUES (2, 'guild', 1800000000000, 'mint', 'member/fighter/guild', 5, 'classic');
INSERT INTO public.ledger VALUES (3, 'guild', 1800000000000, 'mint', 'member/miner/guild', 50, 'first purse');
INSERT INTO public.ledger VALUES (4, 'guild', 1800000000000, 'member/fighter/guild', 'escrow/guild/id11', 5, 'stake');
INSERT INTO public.ledger VALUES (5, 'guild', 1800000000000, 'member/miner/guild', 'escrow/guild/id11', 5, 'stake');
INSERT INTO public.ledger VALUES (6, 'guild', 1800000000000, 'escrow/guild/id11', 'member/fighter/guild', 5, 'stake won');
INSERT INTO public.ledger VALUES (7, 'guild', 1800000000000, 'escrow/guild/id11', 'member/fighter/guild', 5, 'stake won');
INSERT INTO public.ledger VALUES (8, 'guild', 1800000000000, 'member/miner/guild', 'escrow/guild/id12', 10, 'stake');
INSERT INTO public.ledger VALUES (9, 'guild', 1800000000000, 'member/fighter/guild', 'escrow/guild/id12', 10, 'stake');
INSERT INTO public.ledger VALUES (10, 'guild', 1800000000000, 'mint', 'member/pupil/guild', 50, 'first purse');
INSERT INTO public.ledger VALUES (11, 'guild', 1800000000000, 'mint', 'member/runner/guild', 50, 'first purse');
INSERT INTO public.ledger VALUES (12, 'guild', 1800000000000, 'mint', 'member/reader/guild', 50, 'first purse');
INSERT INTO public.ledger VALUES (13, 'guild', 1800000000000, 'mint', 'member/walker/guild', 50, 'first purse');
INSERT INTO public.rankings VALUES ('rating/guild', 'fighter', 'guild', 1662);
INSERT INTO public.rankings VALUES ('rating/guild', 'miner', 'guild', 1338);
INSERT INTO public.rankings VALUES ('record-board/guild/id20', 'runner', 'guild', -2);
INSERT INTO public.rankings VALUES ('daily/guild/2027-01-15', 'runner', 'guild', 999999997);
INSERT INTO public.rankings VALUES ('week/guild/2027-01-11', 'runner', 'guild', 200);
INSERT INTO public.receipts VALUES ('receipt1', 1800000000000, '"id1"', 'admin');
INSERT INTO public.receipts VALUES ('receipt2', 1800000000000, '{"name":"old-mine","version":1}', 'admin');
INSERT INTO public.receipts VALUES ('receipt3', 1800000000000, '"id3"', 'admin');
INSERT INTO public.receipts VALUES ('receipt4', 1800000000000, '"created"', 'fighter');
INSERT INTO public.receipts VALUES ('receipt5', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt6', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt7', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt8', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt9', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt10', 1800000000000, '"created"', 'miner');
INSERT INTO public.receipts VALUES ('receipt11', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt12', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt13', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt14', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt15', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt16', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt17', 1800000000000, '{"id":"id11"}', 'fighter');
INSERT INTO public.receipts VALUES ('receipt18', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt19', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt20', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt21', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt22', 1800000000000, '{"id":"id12"}', 'miner');
INSERT INTO public.receipts VALUES ('receipt23', 1800000000000, 'null', 'fighter');
INSERT INTO public.receipts VALUES ('receipt24', 1800000000000, 'null', 'miner');
INSERT INTO public.receipts VALUES ('receipt25', 1800000000000, '"created"', 'pupil');
INSERT INTO public.receipts VALUES ('receipt26', 1800000000000, '{"id":"id16"}', 'pupil');
INSERT INTO public.receipts VALUES ('receipt27', 1800000000000, 'null', 'pupil');
INSERT INTO public.receipts VALUES ('receipt28', 1800000000000, 'null', 'pupil');
INSERT INTO public.receipts VALUES ('receipt30', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt31', 1800000000000, 'null', 'admin');
INSERT INTO public.receipts VALUES ('receipt32', 1800000000000, 'null', 'admin');
INSERT INTO public.receipts VALUES ('receipt33', 1800000000000, 'null', 'admin');
INSERT INTO public.receipts VALUES ('receipt34', 1800000000000, '"id19"', 'maker');
INSERT INTO public.receipts VALUES ('receipt35', 1800000000000, '{"name":"lane","version":1}', 'maker');
INSERT INTO public.receipts VALUES ('receipt36', 1800000000000, '"created"', 'runner');
INSERT INTO public.receipts VALUES ('receipt37', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt38', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt39', 1800000000000, '"id23"', 'author');
INSERT INTO public.receipts VALUES ('receipt40', 1800000000000, '{"name":"the-last-ferry","version":1}', 'author');
INSERT INTO public.receipts VALUES ('receipt41', 1800000000000, '"created"', 'reader');
INSERT INTO public.receipts VALUES ('receipt42', 1800000000000, 'null', 'reader');
INSERT INTO public.receipts VALUES ('receipt43', 1800000000000, 'null', 'reader');
INSERT INTO public.receipts VALUES ('receipt44', 1800000000000, 'null', 'reader');
INSERT INTO public.receipts VALUES ('receipt45', 1800000000000, '{"kind":"playing"}', 'runner');
INSERT INTO public.receipts VALUES ('receipt46', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt47', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt48', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt49', 1800000000000, '{"kind":"playing"}', 'walker');
INSERT INTO public.receipts VALUES ('receipt50', 1800000000000, 'null', 'walker');
INSERT INTO public.receipts VALUES ('receipt51', 1800000000000, '{"id":"id33","isNew":true}', 'runner');
INSERT INTO public.receipts VALUES ('receipt52', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt53', 1800000000000, 'null', 'heroless');
INSERT INTO public.receipts VALUES ('receipt54', 1800000000000, '{"id":"id35","isNew":true}', 'admin');
INSERT INTO public.receipts VALUES ('receipt55', 1800000000000, 'null', 'runner');
INSERT INTO public.receipts VALUES ('receipt56', 1800000000000, 'null', 'walker');
INSERT INTO public.receipts VALUES ('receipt57', 1800000000000, 'null', 'admin');
INSERT INTO public.receipts VALUES ('receipt58', 1800000000000, 'null', 'walker');
INSERT INTO public.tags VALUES ('member/admin/guild', 'draft/guild/admin');
INSERT INTO public.tags VALUES ('member/admin/guild', 'upload/guild/admin');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'player/guild/fighter');
INSERT INTO public.tags VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'run/guild/fighter/larkspur');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'run/guild/fighter/larkspur');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'run/guild/fighter/classic');
INSERT INTO public.tags VALUES ('blueprint/guild/214195c619aa0afa46b06b61', 'run/guild/fighter/classic');
INSERT INTO public.tags VALUES ('member/miner/guild', 'player/guild/miner');
INSERT INTO public.tags VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'run/guild/miner/old-mine');
INSERT INTO public.tags VALUES ('member/miner/guild', 'run/guild/miner/old-mine');
INSERT INTO public.tags VALUES ('member/miner/guild', 'match/guild/id11');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'match/guild/id11');
INSERT INTO public.tags VALUES ('member/miner/guild', 'duellist/guild/fighter');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'duellist/guild/fighter');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'duellist/guild/miner');
INSERT INTO public.tags VALUES ('member/miner/guild', 'duellist/guild/miner');
INSERT INTO public.tags VALUES ('member/fighter/guild', 'match/guild/id12');
INSERT INTO public.tags VALUES ('member/miner/guild', 'match/guild/id12');
INSERT INTO public.tags VALUES ('member/pupil/guild', 'player/guild/pupil');
INSERT INTO public.tags VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'run/guild/pupil/larkspur');
INSERT INTO public.tags VALUES ('member/pupil/guild', 'run/guild/pupil/larkspur');
INSERT INTO public.tags VALUES ('member/pupil/guild', 'duellist/guild/pupil');
INSERT INTO public.tags VALUES ('member/newcomer/guild', 'duellist/guild/pupil');
INSERT INTO public.tags VALUES ('member/pupil/guild', 'match/guild/id16');
INSERT INTO public.tags VALUES ('member/newcomer/guild', 'match/guild/id16');
INSERT INTO public.tags VALUES ('member/pupil/guild', 'spar/guild/pupil');
INSERT INTO public.tags VALUES ('member/runner/', 'preferences//runner');
INSERT INTO public.tags VALUES ('member/runner/guild', 'player/guild/runner');
INSERT INTO public.tags VALUES ('member/runner/guild', 'run/guild/runner/lane');
INSERT INTO public.tags VALUES ('blueprint/guild/c84dd1778c52141c49502441', 'run/guild/runner/lane');
INSERT INTO public.tags VALUES ('member/runner/guild', 'door/guild/front');
INSERT INTO public.tags VALUES ('record-board/guild/id20', 'record/guild/id20/runner');
INSERT INTO public.tags VALUES ('member/runner/guild', 'record/guild/id20/runner');
INSERT INTO public.tags VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'library/guild/');
INSERT INTO public.tags VALUES ('blueprint/guild/c84dd1778c52141c49502441', 'library/guild/');
INSERT INTO public.tags VALUES ('blueprint/guild/d4d901f8bd85fe1de99f5ae5', 'library/guild/');
INSERT INTO public.tags VALUES ('member/reader/guild', 'player/guild/reader');
INSERT INTO public.tags VALUES ('blueprint/guild/d4d901f8bd85fe1de99f5ae5', 'run/guild/reader/the-last-ferry');
INSERT INTO public.tags VALUES ('member/reader/guild', 'run/guild/reader/the-last-ferry');
INSERT INTO public.tags VALUES ('member/runner/', 'daily-run//runner');
INSERT INTO public.tags VALUES ('member/runner/', 'diary//runner');
INSERT INTO public.tags VALUES ('member/walker/guild', 'player/guild/walker');
INSERT INTO public.tags VALUES ('member/walker/guild', 'run/guild/walker/larkspur');
INSERT INTO public.tags VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'run/guild/walker/larkspur');
INSERT INTO public.tags VALUES ('member/walker/', 'daily-run//walker');
INSERT INTO public.tags VALUES ('member/heroless/guild', 'raid/guild/id33');
INSERT INTO public.tags VALUES ('member/runner/guild', 'raid/guild/id33');
INSERT INTO public.tags VALUES ('member/walker/guild', 'tournament/guild/id35');
INSERT INTO public.tags VALUES ('member/runner/guild', 'tournament/guild/id35');
INSERT INTO public.tallies VALUES ('rating/guild', 0, 1662, 1);
INSERT INTO public.tallies VALUES ('rating/guild', 8, 6, 1);
INSERT INTO public.tallies VALUES ('rating/guild', 16, 0, 2);
INSERT INTO public.tallies VALUES ('rating/guild', 24, 0, 2);
INSERT INTO public.tallies VALUES ('rating/guild', 0, 1338, 1);
INSERT INTO public.tallies VALUES ('rating/guild', 8, 5, 1);
INSERT INTO public.tallies VALUES ('record-board/guild/id20', 24, -1, 1);
INSERT INTO public.tallies VALUES ('record-board/guild/id20', 8, -1, 1);
INSERT INTO public.tallies VALUES ('record-board/guild/id20', 0, -2, 1);
INSERT INTO public.tallies VALUES ('record-board/guild/id20', 16, -1, 1);
INSERT INTO public.tallies VALUES ('daily/guild/2027-01-15', 0, 999999997, 1);
INSERT INTO public.tallies VALUES ('daily/guild/2027-01-15', 16, 15258, 1);
INSERT INTO public.tallies VALUES ('daily/guild/2027-01-15', 8, 3906249, 1);
INSERT INTO public.tallies VALUES ('daily/guild/2027-01-15', 24, 59, 1);
INSERT INTO public.tallies VALUES ('week/guild/2027-01-11', 16, 0, 1);
INSERT INTO public.tallies VALUES ('week/guild/2027-01-11', 24, 0, 1);
INSERT INTO public.tallies VALUES ('week/guild/2027-01-11', 8, 0, 1);
INSERT INTO public.tallies VALUES ('week/guild/2027-01-11', 0, 200, 1);
INSERT INTO public.tasks VALUES ('deadlines', 'blueprint/guild/3a3dc1d6d1d127bab4940312', 'guild', 1800000000000, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'draft/guild/admin', 'guild', 1800000000000, 1800086400000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'match/guild/id11', 'guild', 5, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'match/guild/id11', 'guild', 5, 1802592000000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'match/guild/id12', 'guild', 3, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'match/guild/id12', 'guild', 3, 1800000060000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'match/guild/id16', 'guild', 1, 1800000004000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'match/guild/id16', 'guild', 1, 1800000300000, 0);
INSERT INTO public.tasks VALUES ('announcements', 'announcement/guild/daily', 'guild', 1, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'announcement/guild/daily', 'guild', 1, 1800057723290, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'blueprint/guild/c84dd1778c52141c49502441', 'guild', 1800000000000, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'record-board/guild/id20', 'guild', 1800000000000, 1800604800000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'blueprint/guild/d4d901f8bd85fe1de99f5ae5', 'guild', 1800000000000, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'day//2027-01-15', '', 0, 1800838800000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'daily-run//runner', '', 1800000000000, 1800835200000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'door/guild/front', 'guild', 2, 1800000003000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'diary//runner', '', 1800835200000, 1800835200000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'dated-board/guild/daily/guild/2027-01-15', 'guild', 0, 1800835200000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'dated-board/guild/week/guild/2027-01-11', 'guild', 0, 1800835200000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'daily-run//walker', '', 1800000000000, 1800835200000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'raid/guild/id33', 'guild', 3, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'raid/guild/id33', 'guild', 3, 1800000120000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'tournament-call/guild/id35-0', 'guild', 1, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'tournament-call/guild/id35-0', 'guild', 1, 1800086400000, 0);
INSERT INTO public.tasks VALUES ('outbox', 'tournament/guild/id35', 'guild', 5, 1800000000000, 0);
INSERT INTO public.tasks VALUES ('deadlines', 'tournament/guild/id35', 'guild', 5, 1800000120000, 0);
INSERT INTO public.wanderhold VALUES (2);
SELECT pg_catalog.setval('public.ledger_id_seq', 13, true);
SELECT pg_catalog.setval('public.versions', 102, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (account, slot);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rankings
    ADD CONSTRAINT rankings_pkey PRIMARY KEY (board, member);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tags
    ADD CONSTRAINT tags_pkey PRIMARY KEY (tag, key);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, shift, bucket);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (queue, key);
CREATE INDEX accounts_by_guild ON public.accounts USING btree (guild);
CREATE INDEX documents_by_guild ON public.documents USING btree (guild);
CREATE INDEX ledger_by_age ON public.ledger USING btree (at) WHERE (reason <> 'carried forward'::text);
CREATE INDEX ledger_by_guild ON public.ledger USING btree (guild);
CREATE INDEX ledger_by_source ON public.ledger USING btree (source) WHERE (source <> 'mint'::text);
CREATE INDEX ledger_by_target ON public.ledger USING btree (target) WHERE (target <> 'mint'::text);
CREATE INDEX rankings_by_guild ON public.rankings USING btree (guild);
CREATE INDEX rankings_by_member ON public.rankings USING btree (member);
CREATE INDEX rankings_by_score ON public.rankings USING btree (board, score DESC, member);
CREATE INDEX receipts_by_age ON public.receipts USING btree (at);
CREATE INDEX receipts_by_member ON public.receipts USING btree (member);
CREATE INDEX tags_by_key ON public.tags USING btree (key);
CREATE INDEX tallies_emptied ON public.tallies USING btree (board) WHERE (size = 0);
CREATE INDEX tasks_by_due ON public.tasks USING btree (queue, due);
CREATE INDEX tasks_by_guild ON public.tasks USING btree (guild);
CREATE INDEX tasks_by_subject ON public.tasks USING btree (substr(key, (length(rtrim(key, replace(key, '/'::text, ''::text))) + 1)));
CREATE TRIGGER tally AFTER INSERT ON public.rankings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally('1');
CREATE TRIGGER untally AFTER DELETE ON public.rankings REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally('-1');
ALTER TABLE ONLY public.tags
    ADD CONSTRAINT tags_key_fkey FOREIGN KEY (key) REFERENCES public.documents(key) ON DELETE CASCADE;
