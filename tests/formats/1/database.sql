BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bans (
	identity_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (identity_hash)
);
CREATE TABLE board_counts (
	board TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_counts PRIMARY KEY (board, score)
);
INSERT INTO "board_counts" VALUES('all:yacht',47,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',47,1);
INSERT INTO "board_counts" VALUES('day:2026-12-25:yacht',47,1);
INSERT INTO "board_counts" VALUES('rating:yacht',1524,1);
INSERT INTO "board_counts" VALUES('rating:yacht',1476,1);
CREATE TABLE board_entries (
	user_id TEXT NOT NULL, 
	board TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	achieved_at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board), 
	CONSTRAINT fk_board_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "board_entries" VALUES('560d83851ee7a764','all:yacht',47,1798174761773,'bb5d2840dd4ce8a89643de12',0);
INSERT INTO "board_entries" VALUES('560d83851ee7a764','week:2026-12-21:yacht',47,1798174761773,'bb5d2840dd4ce8a89643de12',0);
INSERT INTO "board_entries" VALUES('560d83851ee7a764','day:2026-12-25:yacht',47,1798174761773,'bb5d2840dd4ce8a89643de12',0);
INSERT INTO "board_entries" VALUES('560d83851ee7a764','rating:yacht',1524,1798174761971,'c76796fbe722f614a6d8f214',0);
INSERT INTO "board_entries" VALUES('ac0a6f5d587db90c','rating:yacht',1476,1798174761971,'c76796fbe722f614a6d8f214',0);
CREATE TABLE connections (
	id TEXT NOT NULL, 
	server_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_hash TEXT NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "connections" VALUES('c7f29cb2eb65dec9','0979c77b847205be','560d83851ee7a764','2a8b16f6ac8581af6cb25c252ce7bc697d01dbc58392de1952f435a5d9f525b3');
INSERT INTO "connections" VALUES('3043095116fc43e4','0979c77b847205be','ac0a6f5d587db90c','e4e38c9854c7f5e2273ba47050f3f49b1977708971e22b19f632147e618aa8c9');
CREATE TABLE games (
	id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	seat0 TEXT, 
	seat1 TEXT, 
	setup TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	"match" TEXT, 
	deadline BIGINT, 
	personal_best BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('bb5d2840dd4ce8a89643de12','yacht','solo','560d83851ee7a764',NULL,'{"names":[null],"level":null,"practice":false,"owner":null,"ranked":true,"start":null}','a18ad0c553a14a2ca6cc91cc1b8d17dd10e7d501f488aab0960c4d74a5faf796','0p:r:24b37eba 0p:s:choice 0p:r:5441ca21 0p:s:threes 0p:r:bda374f0 0p:s:fives 0p:r:499522e9 0p:s:fours 0p:r:8400ddfb 0p:s:twos 0p:r:3091da53 0p:s:four_of_a_kind 0p:r:6b76ec45 0p:s:sixes 0p:r:2b4561ca 0p:s:ones 0p:r:5af7fdda 0p:s:full_house 0p:r:5076140e 0p:s:small_straight 0p:r:5d3e6c0b 0p:s:large_straight 0p:r:051a7af7 0p:s:yacht ',24,NULL,NULL,1,1798174761676,1798174761773);
INSERT INTO "games" VALUES('f9a1180d651fabde46dd4e92','yawn','cpu','560d83851ee7a764',NULL,'{"names":[null,"CPU（やさしい）"],"level":"easy","practice":false,"owner":"560d83851ee7a764","ranked":false,"start":null}','312a4080503f7390f7c7cbbc7da7f109ed31e2e0b99724f5d2d0cf4caf0c7fbe','0p:r:69908b52 0p:s:choice 1c:r:69908b52 1c:s:full_house 0p:r:9dc73e7e 0p:s:sixes 1c:r:9dc73e7e 1c:r01:9dc73e7e 1c:s:three_of_a_kind 0p:r:8cf52346 0p:s:threes 1c:r:8cf52346 1c:s:small_straight 0p:r:2674fb87 0p:s:yacht 1c:r:2674fb87 1c:s:large_straight 0p:r:ccf84338 0p:s:fives 1c:r:ccf84338 1c:r14:ccf84338 1c:r134:ccf84338 1c:s:yacht 0p:r:10a29fd8 0p:s:twos 1c:r:10a29fd8 1c:r13:10a29fd8 1c:s:fours 0p:r:caf09211 0p:s:small_straight 1c:r:caf09211 1c:r01:caf09211 1c:r014:caf09211 1c:s:choice 0p:r:8984ab25 0p:s:ones 1c:r:8984ab25 1c:r03:8984ab25 1c:s:fives 0p:r:37a69bcc 0p:s:fours 1c:r:37a69bcc 1c:r01:37a69bcc 1c:r23:37a69bcc 1c:s:threes 0p:r:2752d35c 0p:s:large_straight 1c:r:2752d35c 1c:r24:2752d35c 1c:r24:2752d35c 1c:s:sixes 0p:r:6b8f8f70 0p:s:three_of_a_kind 1c:r:6b8f8f70 1c:r03:6b8f8f70 1c:r03:6b8f8f70 1c:s:twos 0p:r:f5425a83 0p:s:four_of_a_kind 1c:r:f5425a83 1c:r03:f5425a83 1c:r034:f5425a83 1c:s:four_of_a_kind 0p:r:65175bfa 0p:s:full_house 1c:r:65175bfa 1c:r:65175bfa 1c:r1:65175bfa 1c:s:ones ',0,NULL,NULL,0,1798174761876,1798174761876);
INSERT INTO "games" VALUES('772859ee911e4d9b307a37b7','yawn','solo','560d83851ee7a764',NULL,'{"names":[null],"level":null,"practice":false,"owner":null,"ranked":true,"start":null}','v1.0d287b08.AuE0KsSSrJbJ3OUcAkzGKV7HbZ_bPOQGpn3X07AHe4jJoQ9U4S5o4DILDFGqnaKNSfqhypzMfCIwh3QD','0p:r:63d39b95 ',1,NULL,NULL,0,1798174761884,NULL);
INSERT INTO "games" VALUES('c76796fbe722f614a6d8f214','yacht','random','560d83851ee7a764','ac0a6f5d587db90c','{"names":[null,null],"level":null,"practice":false,"owner":null,"ranked":false,"start":null}','99d6d38c112fa9d4c806eba8cc9080869bd76bf31c96a7daaa71e8a6900f5219','0p:r:7824e9a2 0p:s:large_straight 1p:r:49e66157 1p:s:choice 0p:r:0d6e932e 0p:s:choice 1p:r:05bd295c 1p:s:sixes 0p:r:d6c1d558 0p:s:fives 1p:r:cb73bc40 1p:s:threes 0p:r:914fbc98 0p:s:twos 1p:r:ee5bb28a 1p:s:twos 0p:r:31a1a216 0p:s:small_straight 1p:r:53190ec9 1p:s:fives 0p:r:cf6e1967 0p:s:sixes 1p:r:065dce7f 1p:s:four_of_a_kind 0p:r:78c06b2a 0p:s:ones 1p:r:5cd8c902 1p:s:fours 0p:r:f73d7cb2 0p:s:threes 1p:r:995e762d 1p:s:ones 0p:r:007bb942 0p:s:fours 1p:r:e17b8417 1p:s:full_house 0p:r:bf5b35cb 0p:s:four_of_a_kind 1p:r:45d64f93 1p:s:small_straight 0p:r:385be306 0p:s:full_house 1p:r:ebfc8ad7 1p:s:large_straight 0p:r:c3522e3f 0p:s:yacht 1p:r:908ed70b 1p:s:yacht ',50,'{"turn_ms":60000,"deadline":null,"rated":true,"arrived":[0,1],"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"rematch_wanted":[0,1],"rematch_game":"3bac923d3440296dcaedfa38","ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1500,"after":1476,"provisional":true}]}',NULL,0,1798174761905,1798174761971);
INSERT INTO "games" VALUES('3bac923d3440296dcaedfa38','yacht','random','ac0a6f5d587db90c','560d83851ee7a764','{"names":[null,null],"level":null,"practice":false,"owner":null,"ranked":false,"start":null}','v1.0d287b08.D3cg4LsnksdiMWcCvd0fWFFs8FoYocO-3X6l2IYp7kiqBCkzcfr9F3VmCHjESrPhmh-DZVRwKR7532qI','0p:r:5e915d3d 0p:r03:9f2c ',2,'{"turn_ms":60000,"deadline":1798174821981,"rated":false,"arrived":[0,1],"timeouts":[0,0],"earlier_wins":[0,1],"earlier_draws":0,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798174821981,0,1798174761981,NULL);
CREATE TABLE knocks (
	room_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_knocks PRIMARY KEY (room_id, user_id), 
	CONSTRAINT fk_knocks_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_knocks_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE live_seats (
	user_id TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	CONSTRAINT pk_live_seats PRIMARY KEY (user_id, slot), 
	CONSTRAINT fk_live_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_live_seats_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "live_seats" VALUES('560d83851ee7a764','solo:yawn','772859ee911e4d9b307a37b7');
INSERT INTO "live_seats" VALUES('ac0a6f5d587db90c','match','3bac923d3440296dcaedfa38');
INSERT INTO "live_seats" VALUES('560d83851ee7a764','match','3bac923d3440296dcaedfa38');
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('560d83851ee7a764','yacht',1.52372562027841195234e+03,1.48142144383037106074e+02,1);
INSERT INTO "ratings" VALUES('ac0a6f5d587db90c','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('560d83851ee7a764','ac0a6f5d587db90c','friend',1798174761660);
INSERT INTO "relations" VALUES('ac0a6f5d587db90c','560d83851ee7a764','friend',1798174761660);
INSERT INTO "relations" VALUES('285566a75211d815','560d83851ee7a764','blocked',1798174761667);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	level TEXT, 
	practice BOOLEAN NOT NULL, 
	counted BOOLEAN NOT NULL, 
	ended TEXT NOT NULL, 
	outcome TEXT, 
	total INTEGER NOT NULL, 
	opponent_id TEXT, 
	opponent_name TEXT, 
	opponent_total INTEGER, 
	rating_change INTEGER, 
	accuracy DOUBLE, 
	finished_at BIGINT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,'560d83851ee7a764','bb5d2840dd4ce8a89643de12',0,'yacht','solo',NULL,0,1,'completed',NULL,47,NULL,NULL,NULL,NULL,NULL,1798174761773);
INSERT INTO "results" VALUES(2,'560d83851ee7a764','f9a1180d651fabde46dd4e92',0,'yawn','cpu','easy',0,1,'completed','loss',167,NULL,'CPU（やさしい）',263,NULL,NULL,1798174761876);
INSERT INTO "results" VALUES(3,'560d83851ee7a764','c76796fbe722f614a6d8f214',0,'yacht','random',NULL,0,1,'completed','win',93,'ac0a6f5d587db90c',NULL,81,24,NULL,1798174761971);
INSERT INTO "results" VALUES(4,'ac0a6f5d587db90c','c76796fbe722f614a6d8f214',1,'yacht','random',NULL,0,1,'completed','loss',81,'560d83851ee7a764',NULL,93,-24,NULL,1798174761971);
CREATE TABLE rivalries (
	user_id TEXT NOT NULL, 
	opponent_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_rivalries PRIMARY KEY (user_id, opponent_id, ruleset, mode, outcome), 
	CONSTRAINT fk_rivalries_opponent_id FOREIGN KEY(opponent_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rivalries_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "rivalries" VALUES('560d83851ee7a764','ac0a6f5d587db90c','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('ac0a6f5d587db90c','560d83851ee7a764','yacht','random','loss',1);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	invited_id TEXT, 
	ruleset TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	status TEXT NOT NULL, 
	guest_id TEXT, 
	game_id TEXT, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('0979c77b847205be',1798174762115);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('2a8b16f6ac8581af6cb25c252ce7bc697d01dbc58392de1952f435a5d9f525b3','560d83851ee7a764',1798174760955,1805950760955);
INSERT INTO "sessions" VALUES('e4e38c9854c7f5e2273ba47050f3f49b1977708971e22b19f632147e618aa8c9','ac0a6f5d587db90c',1798174761571,1805950761571);
INSERT INTO "sessions" VALUES('4836a00189e8f7089a7603d44fbb0bfd08eeeb43c4b5dba820a08d0639996b77','285566a75211d815',1798174761579,1805950761579);
CREATE TABLE site (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES(1,1798174762115);
CREATE TABLE tallies (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_tallies_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('560d83851ee7a764','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":47,"best_game":"bb5d2840dd4ce8a89643de12","points":47,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":2,"threes":6,"fours":4,"fives":5,"sixes":6,"choice":13,"four_of_a_kind":11,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"40":1},"faces":{"1":8,"3":9,"2":17,"5":11,"4":8,"6":7}}');
INSERT INTO "tallies" VALUES('560d83851ee7a764','yacht','all','{"games":2,"completed":2,"abandoned":0,"streak":1,"best_streak":1,"best":93,"best_game":"c76796fbe722f614a6d8f214","points":140,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":6,"threes":6,"fours":4,"fives":15,"sixes":24,"choice":29,"four_of_a_kind":11,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"40":1,"90":1},"faces":{"1":13,"3":23,"2":28,"5":24,"4":16,"6":16}}');
INSERT INTO "tallies" VALUES('560d83851ee7a764','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":167,"best_game":"f9a1180d651fabde46dd4e92","points":167,"bonuses":0,"five_alikes":1,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":1,"twos":4,"threes":6,"fours":0,"fives":10,"sixes":6,"three_of_a_kind":0,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":40,"yacht":50,"choice":20},"bands":{"160":1},"faces":{"2":12,"4":7,"6":15,"1":12,"3":10,"5":9}}');
INSERT INTO "tallies" VALUES('560d83851ee7a764','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":167,"best_game":"f9a1180d651fabde46dd4e92","points":167,"bonuses":0,"five_alikes":1,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":1,"twos":4,"threes":6,"fours":0,"fives":10,"sixes":6,"three_of_a_kind":0,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":40,"yacht":50,"choice":20},"bands":{"160":1},"faces":{"2":12,"4":7,"6":15,"1":12,"3":10,"5":9}}');
INSERT INTO "tallies" VALUES('560d83851ee7a764','yacht','random','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":93,"best_game":"c76796fbe722f614a6d8f214","points":93,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":4,"threes":0,"fours":0,"fives":10,"sixes":18,"choice":16,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"90":1},"faces":{"4":8,"5":13,"2":11,"1":5,"3":14,"6":9}}');
INSERT INTO "tallies" VALUES('ac0a6f5d587db90c','yacht','random','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":81,"best_game":"c76796fbe722f614a6d8f214","points":81,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":6,"threes":6,"fours":8,"fives":15,"sixes":12,"choice":13,"four_of_a_kind":19,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"2":8,"6":9,"1":15,"3":11,"5":9,"4":8}}');
INSERT INTO "tallies" VALUES('ac0a6f5d587db90c','yacht','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":81,"best_game":"c76796fbe722f614a6d8f214","points":81,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":6,"threes":6,"fours":8,"fives":15,"sixes":12,"choice":13,"four_of_a_kind":19,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"2":8,"6":9,"1":15,"3":11,"5":9,"4":8}}');
CREATE TABLE tickets (
	connection_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	since BIGINT NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (connection_id), 
	CONSTRAINT fk_tickets_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tickets_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE users (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	name TEXT NOT NULL, 
	named BOOLEAN NOT NULL, 
	friend_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	no_shows INTEGER NOT NULL, 
	queue_after BIGINT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_friend_code UNIQUE (friend_code)
);
INSERT INTO "users" VALUES('560d83851ee7a764','demo','𠮷田','𠮷田',1,'8SY7SZ7X',1798174760955,0,0);
INSERT INTO "users" VALUES('ac0a6f5d587db90c','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'2TQ7R5XY',1798174761571,0,0);
INSERT INTO "users" VALUES('285566a75211d815','demo','=1+1','=1+1',1,'F9MCNFV2',1798174761579,0,0);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_games_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX ix_users_issuer_subject ON users (issuer, subject);
CREATE INDEX ix_board_entries_order ON board_entries (board, hidden, score DESC, achieved_at, user_id);
CREATE INDEX ix_connections_server_id ON connections (server_id);
CREATE INDEX ix_connections_user_id ON connections (user_id);
CREATE INDEX ix_live_seats_game_id ON live_seats (game_id);
CREATE INDEX ix_relations_other_id ON relations (other_id);
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
CREATE INDEX ix_results_user_id_ruleset_id ON results (user_id, ruleset, id);
CREATE INDEX ix_results_user_id_ruleset_mode_id ON results (user_id, ruleset, mode, id);
CREATE INDEX ix_rivalries_opponent_id ON rivalries (opponent_id);
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_sessions_expires_at ON sessions (expires_at);
CREATE INDEX ix_sessions_user_id ON sessions (user_id);
CREATE INDEX ix_knocks_user_id ON knocks (user_id);
CREATE INDEX ix_tickets_user_id ON tickets (user_id);
COMMIT;
