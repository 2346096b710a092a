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
INSERT INTO "board_counts" VALUES('all:yacht',89,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',89,1);
INSERT INTO "board_counts" VALUES('day:2026-12-25:yacht',89,1);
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
INSERT INTO "board_entries" VALUES('3cf629003027e659','all:yacht',89,1798173882611,'e90833165aa08dbee64dc7dd',0);
INSERT INTO "board_entries" VALUES('3cf629003027e659','week:2026-12-21:yacht',89,1798173882611,'e90833165aa08dbee64dc7dd',0);
INSERT INTO "board_entries" VALUES('3cf629003027e659','day:2026-12-25:yacht',89,1798173882611,'e90833165aa08dbee64dc7dd',0);
INSERT INTO "board_entries" VALUES('3cf629003027e659','rating:yacht',1524,1798173883269,'c93fa0460418ca0919273608',0);
INSERT INTO "board_entries" VALUES('cd2e9f764ae9e979','rating:yacht',1476,1798173883269,'c93fa0460418ca0919273608',0);
CREATE TABLE connections (
	id TEXT NOT NULL, 
	server_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_hash TEXT NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "connections" VALUES('7c0ce47dc783f8a5','79d861ebe15cab11','3cf629003027e659','98ccf8da808d355bd2900f0249a4d195df601c2a85033e2f14f54f326e7a4807');
INSERT INTO "connections" VALUES('5cd167052cf7e2d8','79d861ebe15cab11','cd2e9f764ae9e979','2868e51c27f25017a940513d135cc1a4e437945969efbe77dea0d934415a5307');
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
INSERT INTO "games" VALUES('e90833165aa08dbee64dc7dd','yacht','solo','3cf629003027e659',NULL,'{"names":[null],"level":null,"practice":false,"owner":null,"ranked":true,"start":null}','593f3020d62df24caedd4f5aa93fcce1898c6e48cff0a4d7df286224292fcd20','0p:r:71a1b538 0p:s:choice 0p:r:0a5b2f7f 0p:s:full_house 0p:r:045d5795 0p:s:fours 0p:r:98409eee 0p:s:small_straight 0p:r:2a5cbac3 0p:s:twos 0p:r:1ea75a14 0p:s:sixes 0p:r:aa23c8d8 0p:s:fives 0p:r:560704bd 0p:s:threes 0p:r:75ce34a9 0p:s:ones 0p:r:3bb23e10 0p:s:four_of_a_kind 0p:r:fe7f61d2 0p:s:large_straight 0p:r:dab74163 0p:s:yacht ',24,NULL,NULL,1,1798173882107,1798173882611);
INSERT INTO "games" VALUES('8e9e17e7cad73f5f01e5b91c','yawn','cpu','3cf629003027e659',NULL,'{"names":[null,"CPU（やさしい）"],"level":"easy","practice":false,"owner":"3cf629003027e659","ranked":false,"start":null}','6107cec8b859653639021251b3455f033e8b8c811dcdfdc9d024bf96a3f25a17','0p:r:103c9cb0 0p:s:small_straight 1c:r:103c9cb0 1c:s:small_straight 0p:r:dc7ffefd 0p:s:choice 1c:r:dc7ffefd 1c:r34:dc7ffefd 1c:s:three_of_a_kind 0p:r:2c9acd31 0p:s:threes 1c:r:2c9acd31 1c:r013:2c9acd31 1c:r013:2c9acd31 1c:s:choice 0p:r:b0c4cc63 0p:s:fives 1c:r:b0c4cc63 1c:r13:b0c4cc63 1c:r0124:b0c4cc63 1c:s:fours 0p:r:094549fc 0p:s:sixes 1c:r:094549fc 1c:r13:094549fc 1c:r13:094549fc 1c:s:sixes 0p:r:5a03b5e7 0p:s:twos 1c:r:5a03b5e7 1c:r02:5a03b5e7 1c:r13:5a03b5e7 1c:s:threes 0p:r:72f96dce 0p:s:fours 1c:r:72f96dce 1c:s:ones 0p:r:dc2d04b2 0p:s:ones 1c:r:dc2d04b2 1c:r01:dc2d04b2 1c:r34:dc2d04b2 1c:s:twos 0p:r:d748949d 0p:s:three_of_a_kind 1c:r:d748949d 1c:s:large_straight 0p:r:4578b1ae 0p:s:four_of_a_kind 1c:r:4578b1ae 1c:r03:4578b1ae 1c:r03:4578b1ae 1c:s:fives 0p:r:23754eec 0p:s:full_house 1c:r:23754eec 1c:r124:23754eec 1c:r124:23754eec 1c:s:four_of_a_kind 0p:r:c3d2639d 0p:s:large_straight 1c:r:c3d2639d 1c:r04:c3d2639d 1c:r04:c3d2639d 1c:s:full_house 0p:r:3085b3cd 0p:s:yacht 1c:r:3085b3cd 1c:r23:3085b3cd 1c:r023:3085b3cd 1c:s:yacht ',0,NULL,NULL,0,1798173882967,1798173882967);
INSERT INTO "games" VALUES('2cde44591a85c0e0157af750','yawn','solo','3cf629003027e659',NULL,'{"names":[null],"level":null,"practice":false,"owner":null,"ranked":true,"start":null}','v1.0d287b08.7H8vXqLnEDFy9deXxr9LAzBC4J3SG1PJtLcnIjNuPl1WJ1fPgW3Hw_J58MmS0kUig95vvl21AX3rphS4','0p:r:665d4f51 ',1,NULL,NULL,0,1798173882995,NULL);
INSERT INTO "games" VALUES('c93fa0460418ca0919273608','yacht','random','3cf629003027e659','cd2e9f764ae9e979','{"names":[null,null],"level":null,"practice":false,"owner":null,"ranked":false,"start":null}','6610bcb75025a288823d4d1cf0ce2082d80ec3844663c0f54220d3cf81699d88','0p:r:2616051b 0p:s:choice 1p:r:53fc8acf 1p:s:choice 0p:r:61df49cd 0p:s:fours 1p:r:83c14d9b 1p:s:threes 0p:r:83eb0e2e 0p:s:small_straight 1p:r:87ef4ddd 1p:s:sixes 0p:r:c165a950 0p:s:sixes 1p:r:4ab1e144 1p:s:small_straight 0p:r:4501b97c 0p:s:fives 1p:r:87a92269 1p:s:fives 0p:r:1fa3a6e8 0p:s:twos 1p:r:9b8d9d96 1p:s:twos 0p:r:97b2a300 0p:s:large_straight 1p:r:5ea807cf 1p:s:ones 0p:r:171cf304 0p:s:ones 1p:r:da123ba2 1p:s:fours 0p:r:13655093 0p:s:threes 1p:r:0ea75a1b 1p:s:four_of_a_kind 0p:r:057977a3 0p:s:four_of_a_kind 1p:r:c798f12e 1p:s:full_house 0p:r:9c6930b4 0p:s:full_house 1p:r:a13af864 1p:s:large_straight 0p:r:be156297 0p:s:yacht 1p:r:0f10ec72 1p:s:yacht ',50,'{"turn_ms":60000,"deadline":null,"arrived":[0,1],"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"rematch_wanted":[0,1],"rematch_game":"b59a7fb2b94909fafb200f7f","ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1500,"after":1476,"provisional":true}]}',NULL,0,1798173883068,1798173883269);
INSERT INTO "games" VALUES('b59a7fb2b94909fafb200f7f','yacht','random','cd2e9f764ae9e979','3cf629003027e659','{"names":[null,null],"level":null,"practice":false,"owner":null,"ranked":false,"start":null}','v1.0d287b08.MJL6YeGsbRqFOCN0dxS3z5ijN7zgwOsxB1eNFm1tiJrUY1RKGsS0V7pNxEQo5-xHjkMAlJICb4feZdJD','0p:r:2d3471cc 0p:r03:9f2c ',2,'{"turn_ms":60000,"deadline":1798173943291,"arrived":[0,1],"timeouts":[0,0],"earlier_wins":[0,1],"earlier_draws":0,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798173943291,0,1798173883291,NULL);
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
INSERT INTO "live_seats" VALUES('3cf629003027e659','solo:yawn','2cde44591a85c0e0157af750');
INSERT INTO "live_seats" VALUES('cd2e9f764ae9e979','match','b59a7fb2b94909fafb200f7f');
INSERT INTO "live_seats" VALUES('3cf629003027e659','match','b59a7fb2b94909fafb200f7f');
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('3cf629003027e659','yacht',1.52372562027841195234e+03,1.48142144383037106074e+02,1);
INSERT INTO "ratings" VALUES('cd2e9f764ae9e979','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('3cf629003027e659','cd2e9f764ae9e979','friend',1798173882053);
INSERT INTO "relations" VALUES('cd2e9f764ae9e979','3cf629003027e659','friend',1798173882053);
INSERT INTO "relations" VALUES('882e3f0119653ce9','3cf629003027e659','blocked',1798173882079);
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
INSERT INTO "results" VALUES(1,'3cf629003027e659','e90833165aa08dbee64dc7dd',0,'yacht','solo',NULL,0,1,'completed',NULL,89,NULL,NULL,NULL,NULL,NULL,1798173882611);
INSERT INTO "results" VALUES(2,'3cf629003027e659','8e9e17e7cad73f5f01e5b91c',0,'yawn','cpu','easy',0,1,'completed','loss',75,NULL,'CPU（やさしい）',160,NULL,NULL,1798173882967);
INSERT INTO "results" VALUES(3,'3cf629003027e659','c93fa0460418ca0919273608',0,'yacht','random',NULL,0,1,'completed','win',104,'cd2e9f764ae9e979',NULL,74,24,NULL,1798173883269);
INSERT INTO "results" VALUES(4,'cd2e9f764ae9e979','c93fa0460418ca0919273608',1,'yacht','random',NULL,0,1,'completed','loss',74,'3cf629003027e659',NULL,104,-24,NULL,1798173883269);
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
INSERT INTO "rivalries" VALUES('3cf629003027e659','cd2e9f764ae9e979','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('cd2e9f764ae9e979','3cf629003027e659','yacht','random','loss',1);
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
INSERT INTO "servers" VALUES('79d861ebe15cab11',1798173884057);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('98ccf8da808d355bd2900f0249a4d195df601c2a85033e2f14f54f326e7a4807','3cf629003027e659',1798173880764,1805949880764);
INSERT INTO "sessions" VALUES('2868e51c27f25017a940513d135cc1a4e437945969efbe77dea0d934415a5307','cd2e9f764ae9e979',1798173881772,1805949881772);
INSERT INTO "sessions" VALUES('f70de8277156e897080a4045bf34a0dfb0d9b20598ff5b26405c3414c93abe23','882e3f0119653ce9',1798173881814,1805949881814);
CREATE TABLE site (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES(1,1798173884057);
CREATE TABLE tallies (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_tallies_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('3cf629003027e659','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":89,"best_game":"e90833165aa08dbee64dc7dd","points":89,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":6,"threes":6,"fours":8,"fives":5,"sixes":12,"choice":21,"four_of_a_kind":0,"full_house":15,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"3":7,"6":14,"2":9,"5":11,"1":9,"4":10}}');
INSERT INTO "tallies" VALUES('3cf629003027e659','yacht','all','{"games":2,"completed":2,"abandoned":0,"streak":1,"best_streak":1,"best":104,"best_game":"c93fa0460418ca0919273608","points":193,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":2,"twos":8,"threes":9,"fours":16,"fives":10,"sixes":18,"choice":32,"four_of_a_kind":0,"full_house":38,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"80":1,"100":1},"faces":{"3":12,"6":24,"2":20,"5":25,"1":21,"4":18}}');
INSERT INTO "tallies" VALUES('3cf629003027e659','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":75,"best_game":"8e9e17e7cad73f5f01e5b91c","points":75,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":2,"twos":4,"threes":6,"fours":4,"fives":10,"sixes":6,"three_of_a_kind":0,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":13},"bands":{"70":1},"faces":{"2":12,"3":13,"5":8,"4":9,"1":14,"6":9}}');
INSERT INTO "tallies" VALUES('3cf629003027e659','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":75,"best_game":"8e9e17e7cad73f5f01e5b91c","points":75,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":2,"twos":4,"threes":6,"fours":4,"fives":10,"sixes":6,"three_of_a_kind":0,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":13},"bands":{"70":1},"faces":{"2":12,"3":13,"5":8,"4":9,"1":14,"6":9}}');
INSERT INTO "tallies" VALUES('3cf629003027e659','yacht','random','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":104,"best_game":"c93fa0460418ca0919273608","points":104,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":5,"sixes":6,"choice":11,"four_of_a_kind":0,"full_house":23,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"100":1},"faces":{"2":11,"1":12,"5":14,"4":8,"3":5,"6":10}}');
INSERT INTO "tallies" VALUES('cd2e9f764ae9e979','yacht','random','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":74,"best_game":"c93fa0460418ca0919273608","points":74,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":9,"fours":4,"fives":15,"sixes":6,"choice":20,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"2":9,"5":12,"4":11,"3":10,"6":9,"1":9}}');
INSERT INTO "tallies" VALUES('cd2e9f764ae9e979','yacht','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":74,"best_game":"c93fa0460418ca0919273608","points":74,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":9,"fours":4,"fives":15,"sixes":6,"choice":20,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"2":9,"5":12,"4":11,"3":10,"6":9,"1":9}}');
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
INSERT INTO "users" VALUES('3cf629003027e659','demo','𠮷田','𠮷田',1,'BM58WZXM',1798173880764,0,0);
INSERT INTO "users" VALUES('cd2e9f764ae9e979','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'3WT5QFW8',1798173881772,0,0);
INSERT INTO "users" VALUES('882e3f0119653ce9','demo','=1+1','=1+1',1,'JD5GQ7BE',1798173881814,0,0);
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
