CREATE TABLE documents (
     key TEXT PRIMARY KEY, guild TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL,
     tags TEXT NOT NULL, body TEXT NOT NULL
   ) STRICT;
INSERT INTO documents VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'guild', 1, 1, '[]', '{"name":"Old Mine","theme":"crypt","wrap":false,"level":2,"goal":["crystal","riddle","monster"],"story":{},"monsters":{"mole":{"strength":9,"intelligence":4,"armour":5,"health":12,"spells":false,"habits":"AG"}},"riddles":[{"question":"What is dug?","answers":["Ore"],"decoys":[]}],"cells":[["start","merchant","key","riddle","door","castle"],["wisp","o","chest","mole","wall","water"],["o","ammo","water","prowler","wall","spitter"]]}');
INSERT INTO documents VALUES ('library/guild/', 'guild', 3, 1, '["blueprint/guild/3a3dc1d6d1d127bab4940312"]', '{"maps":[{"name":"old-mine","current":1,"versions":[{"hash":"3a3dc1d6d1d127bab4940312","rows":3,"columns":6,"verdict":"winnable","par":9,"difficulty":"easy","number":1,"publishedAt":1800000000000}]}]}');
INSERT INTO documents VALUES ('draft/guild/admin', 'guild', 4, 1, '["member/admin/guild"]', '{"id":"id2","memberId":"admin","fileName":"unfinished.txt","questions":[{"about":"word","key":"K","count":1,"suggestion":"key","state":"open"}],"ownMonsters":[],"mend":false,"expiresAt":1800086400000}');
INSERT INTO documents VALUES ('upload/guild/admin', 'guild', 3, 1, '["member/admin/guild"]', '{"memberId":"admin","base64":"eJwrLkksKlHwVkhOLC7JSQUAJyoFNg=="}');
INSERT INTO documents VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'guild', 3, 1, '[]', '{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["wall","crystal","o","o","riddle","o","wall","wall","castle"],["wall","rat","wall","wall","o","camp","o","wall","witch"],["goblin","o","o","o","wall","o","wall","o","o"],["chest","wall","o","start","o","crystal","o","goblin","camp"],["wall","water","water","o","water","o","wall","wall","wall"],["water","water","water","o","o","rat","o","camp","wall"],["wall","wall","water","water","water","wall","o","crystal","wall"]]}');
INSERT INTO documents VALUES ('player/guild/fighter', 'guild', 5, 1, '["member/fighter/guild"]', '{"memberId":"fighter","hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"heroId":"id3","slot":"classic","slots":["larkspur","classic"],"career":{"experience":10,"learnt":{"classic/crystal":[0]},"won":[],"paid":{"classic/crystal":[0]},"gear":[],"worn":[],"tallies":{"crystals":1,"level":1}}}');
INSERT INTO documents VALUES ('run/guild/fighter/larkspur', 'guild', 3, 1, '["member/fighter/guild","blueprint/guild/7e3ef59a53af7d55107c2529"]', '{"id":"id4","memberId":"fighter","map":{"name":"larkspur","hash":"7e3ef59a53af7d55107c2529","origin":"shipped"},"rules":1,"run":{"seed":"id5","turn":0,"beat":0,"cell":30,"facing":"east","keys":0,"ammo":2,"pack":{"purse":50,"potions":[],"gear":[],"worn":[]},"insight":0,"phase":{"kind":"exploring"},"hero":{"name":"Fighter","sheet":{"class":"warrior","maxHealth":50,"strength":14,"intelligence":7,"armour":13}},"health":50,"stamina":100,"visited":[1,1],"seen":[1,471801807,0,838614032],"cleared":[],"tasksLeft":{"crystal":3,"riddle":1,"monster":5},"misses":{},"movers":[],"record":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"kills":0,"catches":0,"collisions":0}},"events":[{"kind":"began"}]}');
INSERT INTO documents VALUES ('blueprint/guild/214195c619aa0afa46b06b61', 'guild', 3, 1, '[]', '{"theme":"meadow","wrap":false,"level":1,"goal":["crystal","riddle","monster"],"story":{},"monsters":{},"riddles":[],"cells":[["o","castle","o","goblin"],["crystal","o","o","goblin"],["o","goblin","o","goblin"]]}');
INSERT INTO documents VALUES ('run/guild/fighter/classic', 'guild', 7, 1, '["member/fighter/guild","blueprint/guild/214195c619aa0afa46b06b61"]', '{"id":"id6","memberId":"fighter","map":{"name":"classic","hash":"214195c619aa0afa46b06b61","origin":"shipped"},"rules":1,"run":{"seed":"id7","turn":4,"beat":3,"cell":9,"facing":"south","keys":0,"ammo":2,"pack":{"purse":55,"potions":[],"gear":[],"worn":[]},"insight":0,"phase":{"kind":"fighting","from":5,"round":2,"charges":2,"healthBefore":50,"foeHealth":28,"foeCharges":1,"sureUntil":0,"intent":"attack","tell":["attack"]},"hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":41,"stamina":90,"visited":[0,561],"seen":[0,4095],"cleared":[0,16],"tasksLeft":{"crystal":0,"riddle":0,"monster":4},"misses":{},"movers":[],"record":{"score":100,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"kills":0,"catches":0,"collisions":0}},"events":[{"kind":"fought","monster":"goblin","hero":{"move":"guard","dealt":0,"healed":0},"foe":{"move":"feint","dealt":9,"healed":0}}]}');
INSERT INTO documents VALUES ('player/guild/miner', 'guild', 3, 1, '["member/miner/guild"]', '{"memberId":"miner","hero":{"name":"Miner","sheet":{"class":"queen","maxHealth":50,"strength":11,"intelligence":14,"armour":9}},"heroId":"id8","slot":"old-mine","slots":["old-mine"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO documents VALUES ('run/guild/miner/old-mine', 'guild', 9, 1, '["member/miner/guild","blueprint/guild/3a3dc1d6d1d127bab4940312"]', '{"id":"id9","memberId":"miner","map":{"name":"old-mine","hash":"3a3dc1d6d1d127bab4940312","origin":"server"},"rules":1,"run":{"seed":"3a3dc1d6d1d127bab4940312","turn":6,"beat":3,"cell":3,"facing":"east","keys":1,"ammo":2,"pack":{"purse":30,"potions":["tonic"],"gear":["lantern"],"worn":["lantern"]},"insight":0,"phase":{"kind":"exploring"},"hero":{"name":"Miner","sheet":{"class":"queen","strength":12,"intelligence":14,"armour":9,"maxHealth":54}},"health":51,"stamina":70,"visited":[0,15],"seen":[0,128991],"cleared":[0,4],"tasksLeft":{"crystal":0,"riddle":1,"monster":1},"misses":{"3":[-1]},"movers":[{"kind":"wisp","cell":7,"from":1,"heading":"south","touching":false,"beats":0},{"kind":"prowler","cell":15,"from":15,"touching":false,"beats":0},{"kind":"spitter","cell":17,"from":17,"touching":false,"beats":0}],"record":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"kills":0,"catches":0,"collisions":0}},"events":[{"kind":"hurt","by":"riddle","health":3}],"replay":"eblantern;btonic;ee-"}');
INSERT INTO documents VALUES ('duellist/guild/fighter', 'guild', 7, 1, '["member/fighter/guild","member/miner/guild"]', '{"memberId":"fighter","rating":{"value":1662.3108939062977,"deviation":290.31896371798047,"volatility":0.05999967537233814,"wins":1,"draws":0,"losses":0,"playedAt":1800000000000},"habits":{"charged":{"attack":1,"guard":0,"feint":0,"power":0},"charged after nothing":{"attack":1,"guard":0,"feint":0,"power":0}},"tendencies":{"charged":{"attack":1},"charged after nothing":{"attack":1}},"pinged":{},"met":{"miner":{"games":1,"at":1800000000000}},"duel":"id11"}');
INSERT INTO documents VALUES ('match/guild/id10', 'guild', 7, 1, '["member/fighter/guild","member/miner/guild"]', '{"id":"id10","members":["fighter","miner"],"mode":"rated","stake":5,"stage":{"kind":"ended","duel":{"round":2,"sides":[{"hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":48,"charges":1,"missed":0,"last":{"move":"attack","dealt":5,"healed":0}},{"hero":{"name":"Miner","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"health":45,"charges":1,"missed":0,"last":{"move":"attack","dealt":2,"healed":0}}],"result":{"winner":0,"by":"yield"}},"rated":{"changes":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}},"revision":5,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}}}');
INSERT INTO documents VALUES ('duellist/guild/miner', 'guild', 8, 1, '["member/miner/guild","member/fighter/guild"]', '{"memberId":"miner","rating":{"value":1337.6891060937023,"deviation":290.31896371798047,"volatility":0.05999967537233814,"wins":0,"draws":0,"losses":1,"playedAt":1800000000000},"habits":{"charged":{"attack":0.85,"guard":0,"feint":1,"power":0},"charged after nothing":{"attack":0.85,"guard":0,"feint":1,"power":0}},"tendencies":{"charged":{"attack":1,"feint":1},"charged after nothing":{"attack":1,"feint":1}},"duel":"id11","pinged":{},"met":{"fighter":{"games":1,"at":1800000000000}}}');
INSERT INTO documents VALUES ('match/guild/id11', 'guild', 5, 1, '["member/miner/guild","member/fighter/guild"]', '{"id":"id11","members":["miner","fighter"],"mode":"rated","stake":10,"stage":{"kind":"live","duel":{"round":1,"sides":[{"hero":{"name":"Miner","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"health":50,"charges":1,"missed":0,"choice":"feint"},{"hero":{"name":"Fighter","sheet":{"class":"warrior","strength":14,"intelligence":7,"armour":13,"maxHealth":50}},"health":50,"charges":1,"missed":0}]},"turnBegan":1800000000000,"turnEnds":1800000060000},"revision":3,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}}}');
INSERT INTO documents VALUES ('player/guild/pupil', 'guild', 3, 1, '["member/pupil/guild"]', '{"memberId":"pupil","hero":{"name":"Pupil","sheet":{"class":"wizard","maxHealth":50,"strength":10,"intelligence":15,"armour":9}},"heroId":"id12","slot":"larkspur","slots":["larkspur"],"career":{"paid":{},"gear":[],"worn":[],"tallies":{},"experience":0,"learnt":{},"won":[]}}');
INSERT INTO documents VALUES ('run/guild/pupil/larkspur', 'guild', 3, 1, '["member/pupil/guild","blueprint/guild/7e3ef59a53af7d55107c2529"]', '{"id":"id13","memberId":"pupil","map":{"name":"larkspur","hash":"7e3ef59a53af7d55107c2529","origin":"shipped"},"rules":1,"run":{"seed":"id14","turn":0,"beat":0,"cell":30,"facing":"east","keys":0,"ammo":2,"pack":{"purse":50,"potions":[],"gear":[],"worn":[]},"insight":0,"phase":{"kind":"exploring"},"hero":{"name":"Pupil","sheet":{"class":"wizard","maxHealth":50,"strength":10,"intelligence":15,"armour":9}},"health":50,"stamina":100,"visited":[1,1],"seen":[1,471801807,0,838614032],"cleared":[],"tasksLeft":{"crystal":3,"riddle":1,"monster":5},"misses":{},"movers":[],"record":{"score":0,"streak":0,"lastKill":0,"shots":0,"hitsInRow":0,"kills":0,"catches":0,"collisions":0}},"events":[{"kind":"began"}]}');
INSERT INTO documents VALUES ('duellist/guild/pupil', 'guild', 4, 1, '["member/pupil/guild","member/newcomer/guild"]', '{"memberId":"pupil","rating":{"value":1500,"deviation":350,"volatility":0.06,"wins":0,"draws":0,"losses":0},"habits":{"charged":{"attack":0,"guard":1,"feint":0,"power":0},"charged after nothing":{"attack":0,"guard":1,"feint":0,"power":0}},"tendencies":{"charged":{"guard":1},"charged after nothing":{"guard":1}},"challenge":"id15","pinged":{"newcomer":1800000000000},"met":{}}');
INSERT INTO documents VALUES ('match/guild/id15', 'guild', 3, 1, '["member/pupil/guild","member/newcomer/guild"]', '{"id":"id15","members":["pupil","newcomer"],"mode":"rated","stake":0,"stage":{"kind":"challenge","openedAt":1800000000000,"expiresAt":1800000300000,"notifies":true,"opponentIsNew":true},"revision":1,"venue":{"channelId":"channel","messageId":"message","locale":"en-US","allowed":{"embeds":true,"files":true}}}');
INSERT INTO documents VALUES ('spar/guild/pupil', 'guild', 4, 1, '["member/pupil/guild"]', '{"id":"id17","memberId":"pupil","seed":"id16","duel":{"round":2,"sides":[{"hero":{"name":"Pupil","sheet":{"class":"wizard","strength":9,"intelligence":16,"armour":9,"maxHealth":50}},"missed":0,"health":50,"charges":2,"last":{"move":"guard","dealt":0,"healed":0}},{"hero":{"name":"queen","sheet":{"class":"queen","strength":11,"intelligence":14,"armour":9,"maxHealth":50}},"missed":0,"health":50,"charges":2,"last":{"move":"guard","dealt":0,"healed":0}}]}}');
CREATE INDEX documents_by_guild ON documents (guild);
CREATE TABLE tags (tag TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (tag, key)) STRICT, WITHOUT ROWID;
INSERT INTO tags VALUES ('member/admin/guild', 'draft/guild/admin');
INSERT INTO tags VALUES ('member/fighter/guild', 'duellist/guild/fighter');
INSERT INTO tags VALUES ('member/miner/guild', 'duellist/guild/fighter');
INSERT INTO tags VALUES ('member/fighter/guild', 'duellist/guild/miner');
INSERT INTO tags VALUES ('member/miner/guild', 'duellist/guild/miner');
INSERT INTO tags VALUES ('member/newcomer/guild', 'duellist/guild/pupil');
INSERT INTO tags VALUES ('member/pupil/guild', 'duellist/guild/pupil');
INSERT INTO tags VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'library/guild/');
INSERT INTO tags VALUES ('member/fighter/guild', 'match/guild/id10');
INSERT INTO tags VALUES ('member/miner/guild', 'match/guild/id10');
INSERT INTO tags VALUES ('member/fighter/guild', 'match/guild/id11');
INSERT INTO tags VALUES ('member/miner/guild', 'match/guild/id11');
INSERT INTO tags VALUES ('member/newcomer/guild', 'match/guild/id15');
INSERT INTO tags VALUES ('member/pupil/guild', 'match/guild/id15');
INSERT INTO tags VALUES ('member/fighter/guild', 'player/guild/fighter');
INSERT INTO tags VALUES ('member/miner/guild', 'player/guild/miner');
INSERT INTO tags VALUES ('member/pupil/guild', 'player/guild/pupil');
INSERT INTO tags VALUES ('blueprint/guild/214195c619aa0afa46b06b61', 'run/guild/fighter/classic');
INSERT INTO tags VALUES ('member/fighter/guild', 'run/guild/fighter/classic');
INSERT INTO tags VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'run/guild/fighter/larkspur');
INSERT INTO tags VALUES ('member/fighter/guild', 'run/guild/fighter/larkspur');
INSERT INTO tags VALUES ('blueprint/guild/3a3dc1d6d1d127bab4940312', 'run/guild/miner/old-mine');
INSERT INTO tags VALUES ('member/miner/guild', 'run/guild/miner/old-mine');
INSERT INTO tags VALUES ('blueprint/guild/7e3ef59a53af7d55107c2529', 'run/guild/pupil/larkspur');
INSERT INTO tags VALUES ('member/pupil/guild', 'run/guild/pupil/larkspur');
INSERT INTO tags VALUES ('member/pupil/guild', 'spar/guild/pupil');
INSERT INTO tags VALUES ('member/admin/guild', 'upload/guild/admin');
CREATE INDEX tags_by_key ON tags (key);
CREATE TABLE receipts (
     id TEXT PRIMARY KEY, at INTEGER NOT NULL, outcome TEXT NOT NULL, member TEXT NOT NULL DEFAULT ''
   ) STRICT, WITHOUT ROWID;
INSERT INTO receipts VALUES ('receipt1', 1800000000000, '"id1"', 'admin');
INSERT INTO receipts VALUES ('receipt10', 1800000000000, '"created"', 'miner');
INSERT INTO receipts VALUES ('receipt11', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt12', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt13', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt14', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt15', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt16', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt17', 1800000000000, '{"id":"id10"}', 'fighter');
INSERT INTO receipts VALUES ('receipt18', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt19', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt2', 1800000000000, '{"name":"old-mine","version":1}', 'admin');
INSERT INTO receipts VALUES ('receipt20', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt21', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt22', 1800000000000, '{"id":"id11"}', 'miner');
INSERT INTO receipts VALUES ('receipt23', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt24', 1800000000000, 'null', 'miner');
INSERT INTO receipts VALUES ('receipt25', 1800000000000, '"created"', 'pupil');
INSERT INTO receipts VALUES ('receipt26', 1800000000000, '{"id":"id15"}', 'pupil');
INSERT INTO receipts VALUES ('receipt27', 1800000000000, 'null', 'pupil');
INSERT INTO receipts VALUES ('receipt28', 1800000000000, 'null', 'pupil');
INSERT INTO receipts VALUES ('receipt3', 1800000000000, '"id2"', 'admin');
INSERT INTO receipts VALUES ('receipt4', 1800000000000, '"created"', 'fighter');
INSERT INTO receipts VALUES ('receipt5', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt6', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt7', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt8', 1800000000000, 'null', 'fighter');
INSERT INTO receipts VALUES ('receipt9', 1800000000000, 'null', 'fighter');
CREATE INDEX receipts_by_age ON receipts (at);
CREATE TABLE accounts (
     account TEXT PRIMARY KEY, guild TEXT NOT NULL, balance INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
INSERT INTO accounts VALUES ('escrow/guild/id11', 'guild', 20);
INSERT INTO accounts VALUES ('member/fighter/guild', 'guild', 50);
INSERT INTO accounts VALUES ('member/miner/guild', 'guild', 35);
INSERT INTO accounts VALUES ('member/pupil/guild', 'guild', 50);
INSERT INTO accounts VALUES ('mint', '', -155);
CREATE INDEX accounts_by_guild ON accounts (guild);
CREATE TABLE ledger (
     id INTEGER PRIMARY KEY, guild TEXT NOT NULL, at INTEGER NOT NULL, source TEXT NOT NULL, target TEXT NOT NULL,
     amount INTEGER NOT NULL CHECK (amount > 0), reason TEXT NOT NULL
   ) STRICT;
INSERT INTO ledger VALUES (1, 'guild', 1800000000000, 'mint', 'member/fighter/guild', 50, 'first purse');
INSERT INTO ledger VALUES (2, 'guild', 1800000000000, 'mint', 'member/fighter/guild', 5, 'classic');
INSERT INTO ledger VALUES (3, 'guild', 1800000000000, 'mint', 'member/miner/guild', 50, 'first purse');
INSERT INTO ledger VALUES (4, 'guild', 1800000000000, 'member/fighter/guild', 'escrow/guild/id10', 5, 'stake');
INSERT INTO ledger VALUES (5, 'guild', 1800000000000, 'member/miner/guild', 'escrow/guild/id10', 5, 'stake');
INSERT INTO ledger VALUES (6, 'guild', 1800000000000, 'escrow/guild/id10', 'member/fighter/guild', 5, 'stake won');
INSERT INTO ledger VALUES (7, 'guild', 1800000000000, 'escrow/guild/id10', 'member/fighter/guild', 5, 'stake won');
INSERT INTO ledger VALUES (8, 'guild', 1800000000000, 'member/miner/guild', 'escrow/guild/id11', 10, 'stake');
INSERT INTO ledger VALUES (9, 'guild', 1800000000000, 'member/fighter/guild', 'escrow/guild/id11', 10, 'stake');
INSERT INTO ledger VALUES (10, 'guild', 1800000000000, 'mint', 'member/pupil/guild', 50, 'first purse');
CREATE INDEX ledger_by_guild ON ledger (guild);
CREATE INDEX ledger_by_source ON ledger (source) WHERE source <> 'mint';
CREATE INDEX ledger_by_target ON ledger (target) WHERE target <> 'mint';
CREATE INDEX ledger_by_age ON ledger (at) WHERE reason <> 'carried forward';
CREATE TABLE rankings (
     board TEXT NOT NULL, member TEXT NOT NULL, guild TEXT NOT NULL, score INTEGER NOT NULL,
     PRIMARY KEY (board, member)
   ) STRICT, WITHOUT ROWID;
INSERT INTO rankings VALUES ('rating/guild', 'fighter', 'guild', 1662);
INSERT INTO rankings VALUES ('rating/guild', 'miner', 'guild', 1338);
CREATE INDEX rankings_by_score ON rankings (board, score DESC, member);
CREATE INDEX rankings_by_member ON rankings (member);
CREATE INDEX rankings_by_guild ON rankings (guild);
CREATE TABLE tallies (
     board TEXT NOT NULL, shift INTEGER NOT NULL, bucket INTEGER NOT NULL, size INTEGER NOT NULL,
     PRIMARY KEY (board, shift, bucket)
   ) STRICT, WITHOUT ROWID;
INSERT INTO tallies VALUES ('rating/guild', 0, 1338, 1);
INSERT INTO tallies VALUES ('rating/guild', 0, 1662, 1);
INSERT INTO tallies VALUES ('rating/guild', 8, 5, 1);
INSERT INTO tallies VALUES ('rating/guild', 8, 6, 1);
INSERT INTO tallies VALUES ('rating/guild', 16, 0, 2);
INSERT INTO tallies VALUES ('rating/guild', 24, 0, 2);
CREATE INDEX tallies_emptied ON tallies (board) WHERE size = 0;
CREATE TRIGGER tally AFTER INSERT ON rankings BEGIN
     INSERT INTO tallies SELECT new.board, column1, new.score >> column1, 1 FROM (VALUES (0), (8), (16), (24))
       WHERE true ON CONFLICT DO UPDATE SET size = size + 1;
   END;
CREATE TRIGGER untally AFTER DELETE ON rankings BEGIN
     INSERT INTO tallies SELECT old.board, column1, old.score >> column1, -1 FROM (VALUES (0), (8), (16), (24))
       WHERE true ON CONFLICT DO UPDATE SET size = size - 1;
     DELETE FROM tallies WHERE size = 0;
   END;
CREATE TABLE tasks (
     queue TEXT NOT NULL, key TEXT NOT NULL, guild TEXT NOT NULL, revision INTEGER NOT NULL, due INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (queue, key)
   ) STRICT, WITHOUT ROWID;
INSERT INTO tasks VALUES ('deadlines', 'blueprint/guild/3a3dc1d6d1d127bab4940312', 'guild', 1800000000000, 1800000000000, 0);
INSERT INTO tasks VALUES ('deadlines', 'draft/guild/admin', 'guild', 1800000000000, 1800086400000, 0);
INSERT INTO tasks VALUES ('deadlines', 'match/guild/id10', 'guild', 5, 1802592000000, 0);
INSERT INTO tasks VALUES ('deadlines', 'match/guild/id11', 'guild', 3, 1800000060000, 0);
INSERT INTO tasks VALUES ('deadlines', 'match/guild/id15', 'guild', 1, 1800000300000, 0);
INSERT INTO tasks VALUES ('outbox', 'match/guild/id10', 'guild', 5, 1800000000000, 0);
INSERT INTO tasks VALUES ('outbox', 'match/guild/id11', 'guild', 3, 1800000000000, 0);
INSERT INTO tasks VALUES ('outbox', 'match/guild/id15', 'guild', 1, 1800000004000, 0);
CREATE INDEX tasks_by_due ON tasks (queue, due);
CREATE INDEX tasks_by_guild ON tasks (guild);
CREATE TABLE retired (version INTEGER NOT NULL) STRICT;
INSERT INTO retired VALUES (2);
CREATE TRIGGER retire AFTER DELETE ON documents BEGIN
     UPDATE retired SET version = old.version WHERE version < old.version;
     DELETE FROM tags WHERE key = old.key;
   END;
CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;
PRAGMA user_version = 1;
