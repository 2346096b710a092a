BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attempts (
	deal_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	score INTEGER, 
	loss DOUBLE, 
	finished_at BIGINT, 
	CONSTRAINT pk_attempts PRIMARY KEY (deal_id, user_id), 
	CONSTRAINT fk_attempts_deal_id FOREIGN KEY(deal_id) REFERENCES deals (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('b5f961ee8fa1db64c6af7966','81f6a8f6f5cc5fd9','f1aba8d3e5bedccca310c392',1,70,1.230075555926450761e+02,1798222295182);
INSERT INTO "attempts" VALUES('b5f961ee8fa1db64c6af7966','17c9b750cd4133bc','aa8cd0e441fa1159ad3a8fc3',1,70,1.230075555926450761e+02,1798222295475);
INSERT INTO "attempts" VALUES('a300ffcaceab0f6595fc3904','17c9b750cd4133bc','45dad366441ed791d7af594c',0,131,1.00420130227430490774e+02,1798222295655);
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
INSERT INTO "board_counts" VALUES('rating:yacht',1476,1);
INSERT INTO "board_counts" VALUES('rating:yacht',1524,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1500,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1501,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1523,1);
INSERT INTO "board_counts" VALUES('all:yacht',70,1);
INSERT INTO "board_counts" VALUES('day:2026-12-26:yacht',70,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',70,1);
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
INSERT INTO "board_entries" VALUES('81f6a8f6f5cc5fd9','rating:yacht',1476,1798222279615,'eb980d3fb964df05f46302e0',0);
INSERT INTO "board_entries" VALUES('17c9b750cd4133bc','rating:yacht',1523,1798222280320,'bc3d494f32915da6c1dfab14',0);
INSERT INTO "board_entries" VALUES('17c9b750cd4133bc','all:yacht',70,1798222280802,'c41512080a19ce2496d0b146',0);
INSERT INTO "board_entries" VALUES('17c9b750cd4133bc','week:2026-12-21:yacht',70,1798222280802,'c41512080a19ce2496d0b146',0);
INSERT INTO "board_entries" VALUES('17c9b750cd4133bc','day:2026-12-26:yacht',70,1798222280802,'c41512080a19ce2496d0b146',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('a49c52420f4f98e78e5d','17c9b750cd4133bc','𠮷田杯',72,1798222294909,'46d68d0ffb731d2af395');
INSERT INTO "challenges" VALUES('46d68d0ffb731d2af395','17c9b750cd4133bc','𠮷田杯',72,1798222295835,NULL);
CREATE TABLE "connections" (
	id TEXT NOT NULL, 
	server_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_hash TEXT NOT NULL, 
	at_table TEXT, 
	pings BOOLEAN NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
CREATE TABLE deals (
	id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	cpu TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	revealed BOOLEAN NOT NULL, 
	day TEXT, 
	challenge_id TEXT, 
	number INTEGER, 
	CONSTRAINT pk_deals PRIMARY KEY (id), 
	CONSTRAINT fk_deals_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT uq_deals_day UNIQUE (day)
);
INSERT INTO "deals" VALUES('b5f961ee8fa1db64c6af7966','yacht','8b779f5aa33dd9d60d94b7bfd9c3c933ee543c0fafcde0bb7f22e7f6c7eb7d7c','{"entries":{"easy":[["choice",19],["fives",10],["sixes",18],["four_of_a_kind",18],["yacht",50],["twos",6],["small_straight",15],["threes",3],["full_house",20],["ones",4],["large_straight",30],["fours",8]],"normal":[["sixes",18],["large_straight",30],["choice",27],["fours",16],["yacht",50],["fives",15],["threes",9],["small_straight",15],["four_of_a_kind",20],["twos",6],["ones",1],["full_house",21]],"hard":[["sixes",24],["large_straight",30],["choice",25],["fours",16],["yacht",50],["fives",10],["threes",9],["ones",1],["four_of_a_kind",20],["full_house",18],["twos",4],["small_straight",0]]}}',1798222295674,1,NULL,'a49c52420f4f98e78e5d',1);
INSERT INTO "deals" VALUES('a300ffcaceab0f6595fc3904','yacht','e3dacf844b7c7d1b8cd26a90141e6e39884604836d5821b732d0d89ea8c3a5fb','{"entries":{"easy":[["four_of_a_kind",7],["yacht",50],["large_straight",30],["choice",11],["small_straight",15],["sixes",18],["fives",20],["full_house",28],["fours",8],["ones",4],["twos",4],["threes",6]],"normal":[["choice",23],["yacht",50],["large_straight",30],["fives",10],["small_straight",15],["sixes",18],["full_house",21],["four_of_a_kind",28],["fours",8],["twos",6],["ones",4],["threes",6]],"hard":[["ones",4],["yacht",50],["large_straight",30],["choice",23],["small_straight",15],["sixes",18],["fives",20],["full_house",28],["fours",8],["twos",6],["four_of_a_kind",0],["threes",6]]}}',1798222295674,1,NULL,'a49c52420f4f98e78e5d',2);
INSERT INTO "deals" VALUES('79055f8223365dc84014f3c7','yacht','c195a1ae4c62d80db0f93a68b3f00f3fc90afb71d5d2a659c007b711228ece88','{"entries":{"easy":[["ones",3],["fours",12],["choice",17],["fives",15],["full_house",13],["sixes",12],["large_straight",30],["small_straight",15],["four_of_a_kind",21],["threes",6],["twos",0],["yacht",0]],"normal":[["choice",23],["fours",12],["twos",6],["fives",15],["full_house",13],["threes",9],["small_straight",15],["sixes",6],["ones",0],["large_straight",30],["yacht",0],["four_of_a_kind",0]],"hard":[["full_house",27],["fours",12],["twos",6],["fives",15],["ones",3],["threes",9],["small_straight",15],["choice",21],["yacht",0],["large_straight",30],["sixes",18],["four_of_a_kind",0]]}}',1798222295674,1,NULL,'a49c52420f4f98e78e5d',3);
INSERT INTO "deals" VALUES('57f98cae6805ca0c37b7dca1','yacht','v1.0d287b08.fZHRZQ15L_dRkoQg5yZ49y7xXDYkA88rSm6roROmd8vS3KJbln2R5Zc1lwqm8aFS19hkb6SHIlJN9fR3','{"entries":{"easy":[["small_straight",15],["full_house",21],["fives",15],["sixes",18],["large_straight",30],["four_of_a_kind",9],["choice",27],["threes",3],["twos",4],["yacht",50],["ones",3],["fours",8]],"normal":[["large_straight",30],["yacht",50],["full_house",23],["choice",24],["small_straight",15],["four_of_a_kind",26],["fives",15],["sixes",18],["threes",12],["ones",5],["twos",2],["fours",8]],"hard":[["large_straight",30],["yacht",50],["fives",20],["sixes",18],["fours",12],["four_of_a_kind",26],["full_house",27],["small_straight",15],["threes",12],["ones",5],["choice",26],["twos",4]]}}',1798481495835,0,NULL,'46d68d0ffb731d2af395',1);
INSERT INTO "deals" VALUES('e47c799b446601704335e16c','yacht','v1.0d287b08.Q3tk3P3Maz_MQgt5NMKnl9fi21qECc-gt_c_RL11NnE0UN_rn2lhbNK3O2FBQ6WWmWAlD9jhJndFNZTc','{"entries":{"easy":[["fives",15],["threes",9],["ones",3],["full_house",24],["small_straight",15],["fours",12],["choice",17],["sixes",18],["twos",0],["four_of_a_kind",0],["yacht",50],["large_straight",0]],"normal":[["choice",23],["four_of_a_kind",18],["fours",12],["full_house",24],["small_straight",15],["sixes",12],["threes",6],["twos",6],["ones",3],["fives",15],["yacht",0],["large_straight",0]],"hard":[["fives",15],["threes",12],["sixes",18],["full_house",24],["ones",2],["fours",12],["twos",4],["choice",23],["yacht",0],["four_of_a_kind",0],["large_straight",0],["small_straight",0]]}}',1798481495835,0,NULL,'46d68d0ffb731d2af395',2);
INSERT INTO "deals" VALUES('72503e30231a2ef35c0db387','yacht','v1.0d287b08.bruB03epxvo-eOfhx2MnuRMLl2aMhOPUogQYj2cilcA5KnnmiluugDItX9q3bF3n9UD0jlF1LnD-MIVO','{"entries":{"easy":[["sixes",18],["small_straight",15],["choice",15],["fours",8],["full_house",16],["twos",6],["ones",1],["fives",15],["threes",0],["four_of_a_kind",0],["large_straight",0],["yacht",0]],"normal":[["full_house",26],["choice",23],["ones",2],["small_straight",15],["sixes",18],["large_straight",30],["twos",6],["fives",15],["fours",8],["four_of_a_kind",14],["threes",9],["yacht",0]],"hard":[["sixes",24],["full_house",22],["fives",15],["small_straight",15],["twos",8],["choice",18],["ones",2],["yacht",0],["fours",8],["threes",12],["four_of_a_kind",0],["large_straight",0]]}}',1798481495835,0,NULL,'46d68d0ffb731d2af395',3);
CREATE TABLE entrants (
	challenge_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	seen_at BIGINT, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_id, user_id), 
	CONSTRAINT fk_entrants_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('a49c52420f4f98e78e5d','17c9b750cd4133bc',0,1798222294909);
INSERT INTO "entrants" VALUES('a49c52420f4f98e78e5d','81f6a8f6f5cc5fd9',0,1798222294946);
INSERT INTO "entrants" VALUES('46d68d0ffb731d2af395','17c9b750cd4133bc',0,1798222295835);
INSERT INTO "entrants" VALUES('46d68d0ffb731d2af395','81f6a8f6f5cc5fd9',0,NULL);
CREATE TABLE "games" (
	id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	"match" TEXT, 
	deadline BIGINT, 
	personal_best BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	kind TEXT NOT NULL, 
	dice_scheme TEXT NOT NULL, 
	owner_id TEXT, 
	start TEXT, 
	deal_id TEXT, 
	rival TEXT, 
	started BOOLEAN NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('d531adccfed812040c4ea3b2','yacht','ce2edeab63a168e4f8b28067ccb0c1614683c484bafda5a9201338a2616ea6b7','1p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[],"lapses_at":1798224079100,"host":"81f6a8f6f5cc5fd9","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798222279128,1798222279170,'room','salted',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('eb980d3fb964df05f46302e0','yacht','97abddee10b3a1940a06a177695790a9ffd8969a5c11ab4d79d9b4459b977eda','0p:r:33439928 0p:s:choice 1p:r:916ab9ab 1p:s:choice 0p:r:78434ba4 0p:s:sixes 1p:r:9b756a92 1p:s:sixes 0p:r:059d3af8 0p:s:small_straight 1p:r:62df4f67 1p:s:fours 0p:r:d79991e0 0p:s:threes 1p:r:773e9ecf 1p:s:fives 0p:r:7ba00ce8 0p:s:fives 1p:r:c946cf29 1p:s:ones 0p:r:a6cd7b79 0p:s:twos 1p:r:c888081a 1p:s:twos 0p:r:22e25848 0p:s:ones 1p:r:c57eee37 1p:s:full_house 0p:r:4f038aec 0p:s:fours 1p:r:4f866605 1p:s:threes 0p:r:4d2f4177 0p:s:full_house 1p:r:1f65f7d7 1p:s:large_straight 0p:r:809274d0 0p:s:four_of_a_kind 1p:r:a81adb24 1p:s:four_of_a_kind 0p:r:1f6c2374 0p:s:large_straight 1p:r:49e0d44a 1p:s:small_straight 0p:r:4c8725b8 0p:s:yacht 1p:r:e08ae901 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798222339337,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"4ad9af0589b31566ed940919","ratings":[{"before":1500,"after":1476,"provisional":true},{"before":1500,"after":1524,"provisional":true}]}',NULL,0,1798222279337,1798222279615,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('4ad9af0589b31566ed940919','yacht','331d9790ffb40cb97fbac0a169115328d2ee89efcf0c81e7a050799841cf7384','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[1,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798222339665,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798222279665,1798222279695,'random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('0f834633cff6565ccbd004be','yawn','a67f2c3be377a96b1317860970f9627f93042d8c2229f203d169ae499cfa745d','0p:r:1e59c773 0p:s:choice 1p:r:550c1ce2 1p:s:choice 0p:r:905c1073 0p:s:fours 1p:r:3a245042 1p:s:fives 0p:r:2572bb3a 0p:s:threes 1p:r:085ee5dc 1p:s:full_house 0p:r:f9e79d6b 0p:s:twos 1p:r:a30e5b75 1p:s:fours 0p:r:c419f2e4 0p:s:small_straight 1p:r:856923e3 1p:s:large_straight 0p:r:e2687405 0p:s:three_of_a_kind 1p:r:ce4f3972 1p:s:three_of_a_kind 0p:r:0a61d996 0p:s:fives 1p:r:9cfa15ed 1p:s:threes 0p:r:3f31b6fd 0p:s:sixes 1p:r:028bec4f 1p:s:small_straight 0p:r:4327ebf6 0p:s:ones 1p:r:b274d855 1p:s:twos 0p:r:ba26268f 0p:s:four_of_a_kind 1p:r:25d0ade2 1p:s:ones 0p:r:ead7f428 0p:s:full_house 1p:r:b3cbc29d 1p:s:sixes 0p:r:3ab02e4a 0p:s:large_straight 1p:r:53e29c98 1p:s:four_of_a_kind 0p:r:094e2f2c 0p:s:yacht 1p:r:b4ae4b5d 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224079776,"host":"17c9b750cd4133bc","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798222279792,1798222280173,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('297762d89a3d61d48c53e08b','yacht','a9a48710b661032643892488e0c795b12b0230e11fe925ca453deac0a2c8953c','1p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798222340236,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1524,"after":1500,"provisional":true}]}',NULL,0,1798222280236,1798222280253,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bc3d494f32915da6c1dfab14','yacht','4a6ed58abb42d3631f6cb855815f610ab1105e6dc877a8723192d3443fc7b087','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798222340308,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1524,"after":1501,"provisional":true},{"before":1500,"after":1523,"provisional":true}]}',NULL,0,1798222280308,1798222280320,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('c41512080a19ce2496d0b146','yacht','1849949a16dc9cf849956622c978c323e385cc707e1698615293f1551772a20b','0p:r:62fb536c 0p:s:choice 0p:r:3af5db2f 0p:s:fives 0p:r:df74890f 0p:s:threes 0p:r:cc623c2b 0p:s:sixes 0p:r:15711dbb 0p:s:fours 0p:r:8243856b 0p:s:small_straight 0p:r:6e8d24df 0p:s:twos 0p:r:7239d37a 0p:s:ones 0p:r:12eb467d 0p:s:four_of_a_kind 0p:r:bcda0906 0p:s:full_house 0p:r:8d1db6fd 0p:s:large_straight 0p:r:68ba7341 0p:s:yacht ',24,NULL,NULL,1,1798222280450,1798222280802,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('063240050daeec06a8b060f1','yawn','ae0f0ed829495623e83445971fafaf9539199c182794e28a69e47bd9d0039496','0p:r:f456f7f8 0p:x:abandoned ',2,NULL,NULL,0,1798222280822,1798222280850,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('4cd20b00a81bdf8f24876892','yawn','v1.0d287b08.5A73txo0jZ1qa4RXQp4sfI9yj0wgpZyUc2rWQ2GGP2ogNyyseDaRo1tNNsvgo9jLJIaaXspk7z7EBpXt','0p:r:194e3752 ',1,NULL,NULL,0,1798222280850,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('9b8e242631d735a7685ff72f','yawn','9ca7eae82b7aea1556027d521704e9a6654687fc93e7489ce22ebea22769274b','0p:r:3be390f2 0p:s:choice 1c:r:3be390f2 1c:r04:3be390f2 1c:r04:3be390f2 1c:s:choice 0p:r:42f8a9ae 0p:s:three_of_a_kind 1c:r:42f8a9ae 1c:s:small_straight 0p:r:c4b3c6cc 0p:s:full_house 1c:r:c4b3c6cc 1c:r34:c4b3c6cc 1c:s:three_of_a_kind 0p:r:ac73d967 0p:s:fives 1c:r:ac73d967 1c:r04:ac73d967 1c:r04:ac73d967 1c:s:full_house 0p:r:5807dd0a 0p:s:sixes 1c:r:5807dd0a 1c:s:four_of_a_kind 0p:r:21e645ae 0p:s:fours 1c:r:21e645ae 1c:r02:21e645ae 1c:r0134:21e645ae 1c:s:sixes 0p:r:cc7a953e 0p:s:four_of_a_kind 1c:r:cc7a953e 1c:r013:cc7a953e 1c:s:fives 0p:r:719a9e91 0p:s:threes 1c:r:719a9e91 1c:r04:719a9e91 1c:r034:719a9e91 1c:s:twos 0p:r:195f1b7e 0p:s:ones 1c:r:195f1b7e 1c:s:ones 0p:r:9fb78eee 0p:s:twos 1c:r:9fb78eee 1c:r012:9fb78eee 1c:r13:9fb78eee 1c:s:fours 0p:r:be659a02 0p:s:large_straight 1c:r:be659a02 1c:r34:be659a02 1c:r0123:be659a02 1c:s:threes 0p:r:71922dda 0p:s:small_straight 1c:r:71922dda 1c:r234:71922dda 1c:r01:71922dda 1c:s:large_straight 0p:r:304e7cbe 0p:s:yacht 1c:r:304e7cbe 1c:r3:304e7cbe 1c:r03:304e7cbe 1c:s:yacht ',0,NULL,NULL,0,1798222281231,1798222281231,'cpu','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('2decf434b01be30aacd5e9ef','yacht','b26c9e05c5d882be98a6094eb44fcf7faae6e3b1865a24d343ac860e98cbaf99','0p:r:32f63a12 0p:s:choice 1c:r:32f63a12 1c:r13:32f63a12 1c:r134:32f63a12 1c:s:twos 0p:r:7c32978d 0p:s:sixes 1c:r:7c32978d 1c:r0:7c32978d 1c:r0123:7c32978d 1c:s:small_straight 0p:r:be5363a0 0p:s:twos 1c:r:be5363a0 1c:r0:be5363a0 1c:r0123:be5363a0 1c:s:large_straight 0p:r:4b130d66 0p:s:small_straight 1c:r:4b130d66 1c:r24:4b130d66 1c:r24:4b130d66 1c:s:choice 0p:r:39ef92c0 0p:s:threes 1c:r:39ef92c0 1c:r23:39ef92c0 1c:r23:39ef92c0 1c:s:ones 0p:r:5ed31043 0p:s:fours 1c:r:5ed31043 1c:r03:5ed31043 1c:r03:5ed31043 1c:s:sixes 0p:r:3886e51f 0p:s:full_house 1c:r:3886e51f 1c:r034:3886e51f 1c:s:yacht 0p:r:8a65e757 0p:s:fives 1c:r:8a65e757 1c:r1:8a65e757 1c:r24:8a65e757 1c:s:threes 0p:r:f4033c56 0p:s:ones 1c:r:f4033c56 1c:r034:f4033c56 1c:r0234:f4033c56 1c:s:four_of_a_kind 0p:r:7d07c89b 0p:s:four_of_a_kind 1c:r:7d07c89b 1c:r12:7d07c89b 1c:r2:7d07c89b 1c:s:fives 0p:r:4e2871f4 0p:s:large_straight 1c:r:4e2871f4 1c:r0:4e2871f4 1c:s:full_house 0p:r:9ff6efbf 0p:s:yacht 1c:r:9ff6efbf 1c:r:9ff6efbf 1c:r1:9ff6efbf 1c:s:fours ',0,NULL,NULL,0,1798222281753,1798222281753,'cpu_practice','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('403cbee75e4db87bda5d4e6a','yacht','1e086a673fc1b6ae9a81daa690ad5781dde2992fb2b687a806aca3d95d583564','0p:r:4b2d7a3a 0p:s:choice 1p:r:afb91451 1p:s:large_straight 0p:r:7dc89c70 0p:s:twos 1p:r:c2a664ae 1p:s:choice 0p:r:aa9a27ab 0p:s:small_straight 1p:r:0c2744df 1p:s:fives 0p:r:b94a29b6 0p:s:fives 1p:r:e1da02d7 1p:s:fours 0p:r:6dd9058a 0p:s:fours 1p:r:50e385bf 1p:s:threes 0p:r:528efd79 0p:s:sixes 1p:r:2cc5fc96 1p:s:twos 0p:r:40544255 0p:s:threes 1p:r:fc434810 1p:s:small_straight 0p:r:60de3b1b 0p:s:ones 1p:r:ebe3c9d8 1p:s:sixes 0p:r:cef7837b 0p:s:four_of_a_kind 1p:r:03343bee 1p:s:ones 0p:r:d620f1ea 0p:s:large_straight 1p:r:565228bc 1p:s:four_of_a_kind 0p:r:1b45f3fb 0p:s:full_house 1p:r:33e08f24 1p:s:full_house 0p:r:4c6f12c2 0p:s:yacht 1p:r:7fc1e270 1p:s:yacht ',0,NULL,NULL,0,1798222282218,1798222282218,'local','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('adf7f73930da93e423cd5e57','yacht','bc1c02e1eb70d9d0c3fb040ad31c5313c988e67945fb53a7ffa8ba3bea7d1476','0p:r:e4eeabb9 0p:s:choice 1p:r:1e49a1c8 1p:s:choice 0p:r:a18c8432 0p:s:threes 1p:r:ac9847f5 1p:s:twos 0p:r:5c65a3f4 0p:s:fours 1p:r:bda9a555 1p:s:sixes 0p:r:73851958 0p:s:sixes 1p:r:0a68d61a 1p:s:four_of_a_kind 0p:r:4ef672fe 0p:s:twos 1p:r:c6ca803f 1p:s:threes 0p:r:66d13bcf 0p:s:ones 1p:r:7245bc35 1p:s:fives 0p:r:5961a083 0p:s:fives 1p:r:07119d3b 1p:s:fours 0p:r:09b40085 0p:s:four_of_a_kind 1p:r:17532878 1p:s:ones 0p:r:d17eba7c 0p:s:full_house 1p:r:c62d1959 1p:s:full_house 0p:r:2a7b3070 0p:s:small_straight 1p:r:27c0d6f6 1p:s:small_straight 0p:r:e27ea729 0p:s:large_straight 1p:r:0bcfb9db 1p:s:large_straight 0p:r:60390a79 0p:s:yacht 1p:r:1cd2673f 1p:s:yacht ',0,NULL,NULL,0,1798222282902,1798222282902,'local_practice','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('ca3ac75c2d53233be7ebac58','yacht','990fb5cebeeba5c49e29464947296245df9a3524bd14bb95c1db9cc0f221c99b','0p:r:ef43d557 0p:s:choice 0p:r:1fa3194b 0p:s:sixes 0p:r:5175140d 0p:s:fives 0p:r:e3f2bc72 0p:s:twos 0p:r:8b267c57 0p:s:ones 0p:r:95a2805a 0p:s:small_straight 0p:r:b2d7cfe0 0p:s:four_of_a_kind 0p:r:d5189527 0p:s:fours 0p:r:5ff4489b 0p:s:threes 0p:r:7ffeaa3b 0p:s:full_house 0p:r:5e2226d3 0p:s:large_straight 0p:r:cb4bc888 0p:s:yacht ',0,NULL,NULL,0,1798222283244,1798222283244,'solo_practice','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('cc9453d54a58370ae698d4c9','yacht','a1bf81f54dcccb0278aab432ff611744457f5981ec5cf1222173d266efca8ff7','0p:s:threes 0p:r:4f0fb0d5 0p:s:sixes 0p:r:99f45180 0p:s:small_straight 0p:r:9a11b1ce 0p:s:ones 0p:r:4c9e8ac8 0p:s:twos 0p:r:20ad0e87 0p:s:fours 0p:r:bc78727f 0p:s:four_of_a_kind 0p:r:f9cab8f0 0p:s:full_house 0p:r:e3e1148c 0p:s:large_straight 0p:r:ea62bec2 0p:s:yacht ',0,NULL,NULL,0,1798222283514,1798222283514,'solo_practice','salted','17c9b750cd4133bc','{"sheets":[[null,null,null,null,15,null,15,null,null,null,null,null]],"turn":0,"dice":[4,3,6,3,3],"held":[],"rolls_left":2}',NULL,NULL,1);
INSERT INTO "games" VALUES('3f523014fecbf3ff37e29409','yacht','fd2f155fa9239f1304a06b283a37f3c82338bad215afab6b3bbd90e14a020df3','0p:x:resigned ',0,NULL,NULL,0,1798222283543,1798222283543,'cpu','salted','17c9b750cd4133bc',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('0ab9f3ea3677b1f52cae18ea','yacht','8208953713d3b2d9c77a11821f515ec40a676753cac0a7c886241962a3f71b2c','1p:x:resigned 0p:r:5b53910d 0p:s:choice 1c:r:5b53910d 1c:r24:5b53910d 1c:r024:5b53910d 1c:s:four_of_a_kind 2c:r:5b53910d 2c:s:small_straight 3p:r:5a6ed62d 3p:s:choice 0p:r:c6325997 0p:s:small_straight 1c:r:c6325997 1c:r0:c6325997 1c:r0234:c6325997 1c:s:choice 2c:r:c6325997 2c:r012:c6325997 2c:r012:c6325997 2c:s:choice 3p:r:841539ff 3p:s:fours 0p:r:c651c4b7 0p:s:twos 1c:r:c651c4b7 1c:r024:c651c4b7 1c:s:large_straight 2c:r:c651c4b7 2c:r034:c651c4b7 2c:r0124:c651c4b7 2c:s:fours 3p:r:63aee847 3p:s:small_straight 0p:r:7bbaa09c 0p:s:sixes 1c:r:7bbaa09c 1c:s:small_straight 2c:r:7bbaa09c 2c:r0234:7bbaa09c 2c:r0124:7bbaa09c 2c:s:fives 3p:r:322bd29a 3p:s:sixes 0p:r:62e65a64 0p:s:fives 1c:r:62e65a64 1c:r03:62e65a64 1c:r03:62e65a64 1c:s:sixes 2c:r:62e65a64 2c:r13:62e65a64 2c:s:four_of_a_kind 3p:r:a315875d 3p:s:fives 0p:r:88bad52b 0p:s:threes 1c:r:88bad52b 1c:r02:88bad52b 1c:r02:88bad52b 1c:s:twos 2c:r:88bad52b 2c:r12:88bad52b 2c:r013:88bad52b 2c:s:threes 3p:r:533590dd 3p:s:threes 0p:r:9b7636aa 0p:s:fours 1c:r:9b7636aa 1c:r34:9b7636aa 1c:r34:9b7636aa 1c:s:fours 2c:r:9b7636aa 2c:r024:9b7636aa 2c:s:full_house 3p:r:3a6acde0 3p:s:twos 0p:r:a6a3ae6c 0p:s:four_of_a_kind 1c:r:a6a3ae6c 1c:r12:a6a3ae6c 1c:r123:a6a3ae6c 1c:s:fives 2c:r:a6a3ae6c 2c:r14:a6a3ae6c 2c:r14:a6a3ae6c 2c:s:ones 3p:r:00d1b991 3p:s:ones 0p:r:312bf74a 0p:s:ones 1c:r:312bf74a 1c:r13:312bf74a 1c:r13:312bf74a 1c:s:ones 2c:r:312bf74a 2c:r123:312bf74a 2c:r0123:312bf74a 2c:s:twos 3p:r:b160f378 3p:s:four_of_a_kind 0p:r:a9581a74 0p:s:full_house 1c:r:a9581a74 1c:r14:a9581a74 1c:r14:a9581a74 1c:s:threes 2c:r:a9581a74 2c:r14:a9581a74 2c:r1234:a9581a74 2c:s:sixes 3p:r:dce0cdc1 3p:s:full_house 0p:r:ba8fc069 0p:s:large_straight 1c:r:ba8fc069 1c:r34:ba8fc069 1c:r234:ba8fc069 1c:s:full_house 2c:r:ba8fc069 2c:r14:ba8fc069 2c:r1234:ba8fc069 2c:s:large_straight 3p:r:3db62cf8 3p:s:large_straight 0p:r:88063cc2 0p:s:yacht 1c:r:88063cc2 1c:r01:88063cc2 1c:r01:88063cc2 1c:s:yacht 2c:r:88063cc2 2c:r24:88063cc2 2c:r234:88063cc2 2c:s:yacht 3p:r:0f42ccce 3p:s:yacht ',73,'{"turn_ms":600000,"timeouts":[0,0,0,0],"earlier_wins":[0,0,0,0],"earlier_draws":0,"arrived":[0,2,3],"lapses_at":1798224093546,"host":"17c9b750cd4133bc","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798222293623,1798222294725,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('f1aba8d3e5bedccca310c392','yacht','','0p:r:d0a48e8a 0p:s:choice 0p:r:19bbde9f 0p:s:fives 0p:r:5e64fca5 0p:s:sixes 0p:r:3fb937eb 0p:s:four_of_a_kind 0p:r:2f3d0ccd 0p:s:threes 0p:r:ce55ccbb 0p:s:twos 0p:r:4fa3989d 0p:s:ones 0p:r:ea1f92de 0p:s:fours 0p:r:a5deea0d 0p:s:full_house 0p:r:ec455287 0p:s:small_straight 0p:r:dafe65b3 0p:s:large_straight 0p:r:742b0074 0p:s:yacht ',24,NULL,NULL,0,1798222294946,1798222295182,'attempt','deal',NULL,NULL,'b5f961ee8fa1db64c6af7966',NULL,1);
INSERT INTO "games" VALUES('aa8cd0e441fa1159ad3a8fc3','yacht','','0p:r:55b9f4a0 0p:s:choice 0p:r:55040ec8 0p:s:fives 0p:r:1149e6e3 0p:s:sixes 0p:r:137e2623 0p:s:four_of_a_kind 0p:r:f3c3a659 0p:s:threes 0p:r:631f33b2 0p:s:twos 0p:r:333a92cc 0p:s:ones 0p:r:0fc20a70 0p:s:fours 0p:r:2efb6793 0p:s:full_house 0p:r:4051d460 0p:s:small_straight 0p:r:14d6f6e8 0p:s:large_straight 0p:r:eaaa38d7 0p:s:yacht ',24,NULL,NULL,0,1798222295193,1798222295475,'attempt','deal',NULL,NULL,'b5f961ee8fa1db64c6af7966','f1aba8d3e5bedccca310c392',1);
INSERT INTO "games" VALUES('45dad366441ed791d7af594c','yacht','','0p:r:3c3fe6fb 0p:s:choice 0p:r:ec092d84 0p:s:four_of_a_kind 0p:r:c8b05bb0 0p:s:large_straight 0p:r:0b219a65 0p:s:sixes 0p:r:ae7807ad 0p:s:small_straight 0p:r:315c1377 0p:s:twos 0p:r:80d55095 0p:s:fives 0p:r:5ba26f1e 0p:s:full_house 0p:r:3007b7eb 0p:s:fours 0p:r:f2f6d57f 0p:s:ones 0p:r:8b332739 0p:s:threes 0p:r:5a7a0c3d 0p:s:yacht ',0,NULL,NULL,0,1798222295655,1798222295655,'guest_attempt','deal','17c9b750cd4133bc',NULL,'a300ffcaceab0f6595fc3904','hard',1);
INSERT INTO "games" VALUES('b8dde661b6bba75049e80f2f','yacht','v1.0d287b08.3LrFk0kVYMegdFnLgZjYxHEsjDP7lFVLqL-q_KBazG69oGKSPBFb0CE68ajFCdjxs8KM_Yy2ea57sOfx','0p:r:2e62b8a6 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798222356089,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798222896089,0,1798222296089,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1);
CREATE TABLE knocks (
	room_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_knocks PRIMARY KEY (room_id, user_id), 
	CONSTRAINT fk_knocks_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_knocks_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE mistakes (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	dice TEXT NOT NULL, 
	habit TEXT NOT NULL, 
	loss DOUBLE NOT NULL, 
	due_at BIGINT, 
	streak INTEGER, 
	CONSTRAINT pk_mistakes PRIMARY KEY (id), 
	CONSTRAINT fk_mistakes_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('20130f5ed007037c','17c9b750cd4133bc','yacht','yacht-xxxxxxxxxxxx-13555-2','55513','early_choice',2.10755924675613641743e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('3c80f3b61e750020','17c9b750cd4133bc','yacht','yacht-xxxxxxexxxxx-12256-2','25216','cheap_score',2.36500733606517314915e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('838e1b0633ace0e4','17c9b750cd4133bc','yacht','yacht-xxxxx1exxxxx-13466-2','34661','early_stop',1.06312452489510178565e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('0161db803d697420','17c9b750cd4133bc','yacht','yacht-xxx1x1exxxxx-13566-2','61536','early_stop',1.23726562662050127978e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('63b85e6b0dadcd24','17c9b750cd4133bc','yacht','yacht-xxx111exxxxx-14555-2','15554','early_stop',1.19535299437120556831e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('fd75a867001fea7b','17c9b750cd4133bc','yacht','yacht-1xx111exxxxx-22366-2','22663','early_stop',6.35774953756481409072e+00,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('a98f772758d49af8','17c9b750cd4133bc','yacht','yacht-12x111exxxxx-22333-2','32323','early_stop',5.57040286436677,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('05007628d41c1bbc','17c9b750cd4133bc','yacht','yacht-12x111ex8xxx-23444-2','24443','early_stop',1.09921477846801280971e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('9b8e4da97cc41b30','17c9b750cd4133bc','yacht','yacht-121111ex8x1x-13446-2','43641','early_stop',9.35212944680824875831e+00,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('5160e248bd2c0159','17c9b750cd4133bc','yacht','yacht-121111e08x1x-15556-2','51556','wrong_zero',1.21143870832456741477e+01,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('237912d20982f9c5','17c9b750cd4133bc','yacht','yacht-121111e0801x-12334-2','43213','early_stop',1.45318930041685234755e+00,1798222295930,NULL);
INSERT INTO "mistakes" VALUES('15d7c128e5d518b2','17c9b750cd4133bc','yacht','yacht-xxxxxxxxxxxx-12246-2','22614','early_choice',1.46601272132247686386e+01,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('0c445eb27417f625','17c9b750cd4133bc','yacht','yacht-xxxxxxaxxxxx-35556-2','55653','early_stop',1.08368335068225860593e+01,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('13e0298b1f7de465','17c9b750cd4133bc','yacht','yacht-xxxx3xaxxxxx-33346-2','43633','early_stop',8.29425106756389141082e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('34d0f1a37279fd7f','17c9b750cd4133bc','yacht','yacht-xx3x3xaxxxxx-12556-2','51562','neglected_bonus',2.37920719087123870853e+01,1798308696062,1);
INSERT INTO "mistakes" VALUES('4757fa0256e33d44','17c9b750cd4133bc','yacht','yacht-xx3x31axxxxx-12244-2','42214','early_stop',6.31877782568335533142e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('f391932abd903872','17c9b750cd4133bc','yacht','yacht-xx3231axxxxx-34556-2','64553','early_stop',3.95158514473587274551e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('966013db98f09aee','17c9b750cd4133bc','yacht','yacht-xx3231axx1xx-23355-2','33552','early_stop',7.42758739739656448364e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('9d358063f923b010','17c9b750cd4133bc','yacht','yacht-x13231axx1xx-22445-2','24425','early_stop',7.49651619978249073028e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('f564b6a490892b3e','17c9b750cd4133bc','yacht','yacht-013231axx1xx-11233-2','13132','early_stop',9.3255403290968388319e+00,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('98a979ec77e0dee7','17c9b750cd4133bc','yacht','yacht-013231a0x1xx-13555-2','35155','early_stop',1.14230186755303293462e+01,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('9ddbb801f61035a1','17c9b750cd4133bc','yacht','yacht-013231a001xx-13346-2','63341','wrong_zero',1.01047711656719911847e+01,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('a42e3e2d4782e047','17c9b750cd4133bc','yacht','yacht-013231a0010x-34445-2','34454','early_stop',4.66820987657411,1798222295952,NULL);
INSERT INTO "mistakes" VALUES('f2373f123274d132','17c9b750cd4133bc','yacht','yacht-xxxxxxxxxxxx-34456-2','53464','early_stop',9.41686058416962623596e+00,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('a796d73ed5d9fdcc','17c9b750cd4133bc','yacht','yacht-xxxxxxhxxxxx-13446-2','44361','early_stop',1.31605652775615453717e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('51bba3ccfaf2b2f7','17c9b750cd4133bc','yacht','yacht-xxx2xxhxxxxx-34556-2','46355','early_stop',5.02099199406802654266e+00,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('b29252ce9ce118ba','17c9b750cd4133bc','yacht','yacht-xxx2xxhxx1xx-15566-2','15665','early_stop',1.2551989441737532616e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('147783c8dc47d04e','17c9b750cd4133bc','yacht','yacht-xxx2x2hxx1xx-23445-2','43524','early_stop',1.50339610772207379341e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('4f0542345bb83859','17c9b750cd4133bc','yacht','yacht-xxx212hxx1xx-13666-2','16663','early_stop',1.59371963650919497008e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('3f34eba7c05cd7e4','17c9b750cd4133bc','yacht','yacht-xx1212hxx1xx-23356-2','32653','early_stop',6.68988295225426554679e+00,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('0f780b14147e12b0','17c9b750cd4133bc','yacht','yacht-x11212hxx1xx-12566-2','12656','early_stop',8.4083910160698,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('a0cc976a9f3a375f','17c9b750cd4133bc','yacht','yacht-111212hxx1xx-12235-2','13522','early_stop',1.02213349023368209604e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('95490878463a49b5','17c9b750cd4133bc','yacht','yacht-111212h0x1xx-11455-2','51514','early_stop',9.64384135953150689601e+00,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('ed91d3ae01852a90','17c9b750cd4133bc','yacht','yacht-111212h001xx-24444-2','42444','early_stop',2.08091961535683367401e+01,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('8b51750680978061','17c9b750cd4133bc','yacht','yacht-111212h0010x-11123-2','12131','early_stop',4.66820987657411,1798222295974,NULL);
INSERT INTO "mistakes" VALUES('2b30dd10cce06cde','17c9b750cd4133bc','yacht','yacht-xxxxxxxxxxxx-23466-2','34626','early_stop',1.21483801193535327915e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('74ea2f2b1a2efc38','17c9b750cd4133bc','yacht','yacht-xxxxxxgxxxxx-11235-2','23511','neglected_bonus',2.13887693919241428375e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('7d8cb58acbec1899','17c9b750cd4133bc','yacht','yacht-xxxx1xgxxxxx-34666-2','66346','early_stop',1.03995215166360139842e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('269fb772f87c6951','17c9b750cd4133bc','yacht','yacht-xxxx13gxxxxx-24444-2','42444','early_stop',1.23580006193369626996e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('64279e1f33586105','17c9b750cd4133bc','yacht','yacht-xxxx13gexxxx-13556-2','31556','early_stop',7.23296269960701465606e+00,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('0bede9b31e62c9da','17c9b750cd4133bc','yacht','yacht-xx1x13gexxxx-22456-2','52264','early_stop',4.70809790398925542831e+00,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('2360a679dc3b1c3c','17c9b750cd4133bc','yacht','yacht-x21x13gexxxx-12233-2','22313','early_stop',4.9823262193240225315e+00,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('7fb2ddaa982ee401','17c9b750cd4133bc','yacht','yacht-121x13gexxxx-12566-2','61265','early_stop',1.18195464392192661762e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('a42aa57d7b666a82','17c9b750cd4133bc','yacht','yacht-121013gexxxx-44456-2','46544','early_stop',1.13218466003891080615e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('20d5e6c4e8180c1c','17c9b750cd4133bc','yacht','yacht-121013ge0xxx-11226-2','21621','wrong_zero',1.21869853548705577852e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('a4762f18f4e04fa2','17c9b750cd4133bc','yacht','yacht-121013ge00xx-12346-2','26143','early_stop',1.30079294275783468042e+01,1798222295995,NULL);
INSERT INTO "mistakes" VALUES('fdd416f32fec0634','17c9b750cd4133bc','yacht','yacht-121013ge000x-33556-2','33655','early_stop',1.45318930041685234755e+00,1798222295995,NULL);
CREATE TABLE news (
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_news PRIMARY KEY (user_id, event, other_id)
);
INSERT INTO "news" VALUES('81f6a8f6f5cc5fd9','void_called_off','17c9b750cd4133bc','b58d980135cd0326','d531adccfed812040c4ea3b2',1798222279170);
CREATE TABLE puzzle_answers (
	user_id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	answered_at BIGINT NOT NULL, 
	CONSTRAINT pk_puzzle_answers PRIMARY KEY (user_id, puzzle), 
	CONSTRAINT fk_puzzle_answers_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_answers" VALUES('17c9b750cd4133bc','yacht-1312239xg1x1-12355-1',1,1798222296034);
CREATE TABLE puzzle_ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_puzzle_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_ratings" VALUES('17c9b750cd4133bc','yacht',1.07665319677257411963e+03,1,1);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('81f6a8f6f5cc5fd9','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
INSERT INTO "ratings" VALUES('17c9b750cd4133bc','yacht',1.52322797019465406261e+03,1.44616932656024346215e+02,3);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('17c9b750cd4133bc','81f6a8f6f5cc5fd9','friend',1798222278980);
INSERT INTO "relations" VALUES('81f6a8f6f5cc5fd9','17c9b750cd4133bc','friend',1798222278980);
INSERT INTO "relations" VALUES('17c9b750cd4133bc','0367314261b2a11d','blocked',1798222280426);
INSERT INTO "relations" VALUES('17c9b750cd4133bc','65414fddb0a2a913','friend',1798222293612);
INSERT INTO "relations" VALUES('65414fddb0a2a913','17c9b750cd4133bc','friend',1798222293612);
CREATE TABLE "results" (
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	counted BOOLEAN NOT NULL, 
	ended TEXT NOT NULL, 
	rating_change INTEGER, 
	accuracy DOUBLE, 
	finished_at BIGINT NOT NULL, analysis TEXT, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,'81f6a8f6f5cc5fd9','d531adccfed812040c4ea3b2',0,'yacht','room',0,'void',NULL,NULL,1798222279170,NULL);
INSERT INTO "results" VALUES(2,'17c9b750cd4133bc','d531adccfed812040c4ea3b2',1,'yacht','room',0,'void',NULL,NULL,1798222279170,NULL);
INSERT INTO "results" VALUES(3,'81f6a8f6f5cc5fd9','eb980d3fb964df05f46302e0',0,'yacht','random',1,'completed',-24,NULL,1798222279615,NULL);
INSERT INTO "results" VALUES(4,'17c9b750cd4133bc','eb980d3fb964df05f46302e0',1,'yacht','random',1,'completed',24,7.09820268782576646593e-02,1798222279615,'{"habits":{"wrong_zero":{"loss":12.114387083245674,"count":1,"costliest":{"move":43,"round":11,"dice":[5,1,5,5,6],"rolls_left":2,"played":{"action":{"type":"score","category":"small_straight"},"points":0,"expected":87.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,3],"salt":""},"expected":99.41581920953467,"mark":"best"},"loss":12.114387083245674}},"early_choice":{"loss":21.075592467561364,"count":1,"costliest":{"move":3,"round":1,"dice":[5,5,5,1,3],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":19,"expected":177.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,2],"salt":""},"expected":198.72713344171643,"mark":"best"},"loss":21.075592467561364}},"early_stop":{"loss":68.6830503927049,"count":8,"costliest":{"move":15,"round":4,"dice":[6,1,5,3,6],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":125.78683263156563,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,4],"salt":""},"expected":138.15948889777064,"mark":"best"},"loss":12.372656266205013}},"cheap_score":{"loss":23.65007336065173,"count":1,"costliest":{"move":7,"round":2,"dice":[2,5,2,1,6],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":150.54493724741042,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2],"salt":""},"expected":174.19501060806215,"mark":"best"},"loss":23.65007336065173}}}}');
INSERT INTO "results" VALUES(5,'17c9b750cd4133bc','4ad9af0589b31566ed940919',0,'yacht','random',1,'resigned',NULL,NULL,1798222279695,NULL);
INSERT INTO "results" VALUES(6,'81f6a8f6f5cc5fd9','4ad9af0589b31566ed940919',1,'yacht','random',1,'resigned',NULL,NULL,1798222279695,NULL);
INSERT INTO "results" VALUES(7,'81f6a8f6f5cc5fd9','0f834633cff6565ccbd004be',0,'yawn','room',1,'completed',NULL,NULL,1798222280173,NULL);
INSERT INTO "results" VALUES(8,'17c9b750cd4133bc','0f834633cff6565ccbd004be',1,'yawn','room',1,'completed',NULL,6.66835699308932494666e-01,1798222280173,NULL);
INSERT INTO "results" VALUES(10,'17c9b750cd4133bc','297762d89a3d61d48c53e08b',1,'yacht','random',1,'resigned',-24,NULL,1798222280253,NULL);
INSERT INTO "results" VALUES(12,'17c9b750cd4133bc','bc3d494f32915da6c1dfab14',1,'yacht','random',1,'resigned',23,NULL,1798222280320,NULL);
INSERT INTO "results" VALUES(13,'17c9b750cd4133bc','c41512080a19ce2496d0b146',0,'yacht','solo',1,'completed',NULL,1.07736723240477644258e-01,1798222280802,'{"habits":{"wrong_zero":{"loss":10.104771165671991,"count":1,"costliest":{"move":21,"round":11,"dice":[6,3,3,4,1],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":72.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3],"salt":""},"expected":82.40620329196099,"mark":"best"},"loss":10.104771165671991}},"neglected_bonus":{"loss":23.792071908712387,"count":1,"costliest":{"move":7,"round":4,"dice":[5,1,5,6,2],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":139.36849389318377,"mark":"blunder"},"best":{"action":{"type":"roll","held":[3],"salt":""},"expected":163.16056580189615,"mark":"best"},"loss":23.792071908712387}},"early_choice":{"loss":14.660127213224769,"count":1,"costliest":{"move":1,"round":1,"dice":[2,2,6,1,4],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":15,"expected":173.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1],"salt":""},"expected":188.31166818737984,"mark":"best"},"loss":14.660127213224769}},"early_stop":{"loss":69.74232002318604,"count":9,"costliest":{"move":19,"round":10,"dice":[3,5,1,5,5],"rolls_left":2,"played":{"action":{"type":"score","category":"full_house"},"points":0,"expected":84.60719151236117,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":96.0302101878915,"mark":"best"},"loss":11.42301867553033}}}}');
INSERT INTO "results" VALUES(14,'17c9b750cd4133bc','063240050daeec06a8b060f1',0,'yawn','solo',1,'abandoned',NULL,NULL,1798222280850,NULL);
INSERT INTO "results" VALUES(15,'17c9b750cd4133bc','9b8e242631d735a7685ff72f',0,'yawn','cpu',1,'completed',NULL,9.23167414473801406504e-02,1798222281231,NULL);
INSERT INTO "results" VALUES(16,'17c9b750cd4133bc','2decf434b01be30aacd5e9ef',0,'yacht','cpu',0,'completed',NULL,NULL,1798222281753,NULL);
INSERT INTO "results" VALUES(17,'17c9b750cd4133bc','403cbee75e4db87bda5d4e6a',0,'yacht','local',0,'completed',NULL,NULL,1798222282218,NULL);
INSERT INTO "results" VALUES(18,'17c9b750cd4133bc','adf7f73930da93e423cd5e57',0,'yacht','local',0,'completed',NULL,NULL,1798222282902,NULL);
INSERT INTO "results" VALUES(19,'17c9b750cd4133bc','ca3ac75c2d53233be7ebac58',0,'yacht','solo',0,'completed',NULL,NULL,1798222283244,NULL);
INSERT INTO "results" VALUES(20,'17c9b750cd4133bc','cc9453d54a58370ae698d4c9',0,'yacht','solo',0,'completed',NULL,NULL,1798222283514,NULL);
INSERT INTO "results" VALUES(21,'17c9b750cd4133bc','3f523014fecbf3ff37e29409',0,'yacht','cpu',1,'resigned',NULL,NULL,1798222283543,NULL);
INSERT INTO "results" VALUES(22,'81f6a8f6f5cc5fd9','0ab9f3ea3677b1f52cae18ea',0,'yacht','room',1,'completed',NULL,NULL,1798222294725,NULL);
INSERT INTO "results" VALUES(23,'65414fddb0a2a913','0ab9f3ea3677b1f52cae18ea',1,'yacht','room',1,'resigned',NULL,NULL,1798222294725,NULL);
INSERT INTO "results" VALUES(24,'17c9b750cd4133bc','0ab9f3ea3677b1f52cae18ea',3,'yacht','room',1,'completed',NULL,5.00780121732071481499e-02,1798222294725,'{"habits":{"early_stop":{"loss":131.56242100018426,"count":12,"costliest":{"move":125,"round":11,"dice":[4,2,4,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":70.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,3,4],"salt":""},"expected":91.11062827985734,"mark":"best"},"loss":20.809196153568337}}}}');
INSERT INTO "results" VALUES(25,'81f6a8f6f5cc5fd9','f1aba8d3e5bedccca310c392',0,'yacht','solo',1,'completed',NULL,NULL,1798222295182,NULL);
INSERT INTO "results" VALUES(26,'17c9b750cd4133bc','aa8cd0e441fa1159ad3a8fc3',0,'yacht','solo',1,'completed',NULL,8.20829594201203383008e-02,1798222295475,'{"habits":{"wrong_zero":{"loss":12.186985354870558,"count":1,"costliest":{"move":19,"round":10,"dice":[2,1,6,2,1],"rolls_left":2,"played":{"action":{"type":"score","category":"small_straight"},"points":0,"expected":84.60719151236117,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0],"salt":""},"expected":96.79417686723173,"mark":"best"},"loss":12.186985354870558}},"neglected_bonus":{"loss":21.388769391924143,"count":1,"costliest":{"move":3,"round":2,"dice":[2,3,5,1,1],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":154.5177383031696,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2],"salt":""},"expected":175.90650769509375,"mark":"best"},"loss":21.388769391924143}},"early_stop":{"loss":89.43180084585038,"count":10,"costliest":{"move":21,"round":11,"dice":[2,6,1,4,3],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":72.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3,4],"salt":""},"expected":85.30936155386735,"mark":"best"},"loss":13.007929427578347}}}}');
INSERT INTO "results" VALUES(27,'17c9b750cd4133bc','45dad366441ed791d7af594c',0,'yacht','solo',0,'completed',NULL,NULL,1798222295655,NULL);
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
INSERT INTO "rivalries" VALUES('81f6a8f6f5cc5fd9','17c9b750cd4133bc','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('17c9b750cd4133bc','81f6a8f6f5cc5fd9','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('17c9b750cd4133bc','81f6a8f6f5cc5fd9','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('81f6a8f6f5cc5fd9','17c9b750cd4133bc','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('81f6a8f6f5cc5fd9','17c9b750cd4133bc','yawn','room','loss',1);
INSERT INTO "rivalries" VALUES('17c9b750cd4133bc','81f6a8f6f5cc5fd9','yawn','room','win',1);
CREATE TABLE room_seats (
	room_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	user_id TEXT, 
	cpu TEXT, 
	removed BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_room_seats PRIMARY KEY (room_id, "key"), 
	CONSTRAINT fk_room_seats_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_room_seats_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "room_seats" VALUES('549808','c5202185',NULL,'easy',0,1798222293559);
INSERT INTO "room_seats" VALUES('549808','81f6a8f6f5cc5fd9','81f6a8f6f5cc5fd9',NULL,0,1798222293587);
INSERT INTO "room_seats" VALUES('549808','65414fddb0a2a913','65414fddb0a2a913',NULL,0,1798222293623);
CREATE TABLE "rooms" (
	id TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	invited_id TEXT, 
	ruleset TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	status TEXT NOT NULL, 
	game_id TEXT, 
	expires_at BIGINT NOT NULL, 
	seats INTEGER NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('920353','81f6a8f6f5cc5fd9',NULL,'yacht','normal','started','d531adccfed812040c4ea3b2',1798224079100,2);
INSERT INTO "rooms" VALUES('184483','17c9b750cd4133bc',NULL,'yawn','slow','started','0f834633cff6565ccbd004be',1798224079776,2);
INSERT INTO "rooms" VALUES('549808','17c9b750cd4133bc',NULL,'yacht','normal','started','0ab9f3ea3677b1f52cae18ea',1798224093546,4);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id TEXT, 
	name TEXT, 
	cpu TEXT, 
	slot TEXT, 
	total INTEGER, 
	place INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('d531adccfed812040c4ea3b2',0,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('d531adccfed812040c4ea3b2',1,'17c9b750cd4133bc',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('eb980d3fb964df05f46302e0',0,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,77,2);
INSERT INTO "seats" VALUES('eb980d3fb964df05f46302e0',1,'17c9b750cd4133bc',NULL,NULL,NULL,85,1);
INSERT INTO "seats" VALUES('4ad9af0589b31566ed940919',0,'17c9b750cd4133bc',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('4ad9af0589b31566ed940919',1,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('0f834633cff6565ccbd004be',0,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,93,2);
INSERT INTO "seats" VALUES('0f834633cff6565ccbd004be',1,'17c9b750cd4133bc',NULL,NULL,NULL,160,1);
INSERT INTO "seats" VALUES('297762d89a3d61d48c53e08b',0,'04d589bf77a3ae62',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('297762d89a3d61d48c53e08b',1,'17c9b750cd4133bc',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('bc3d494f32915da6c1dfab14',0,'04d589bf77a3ae62',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('bc3d494f32915da6c1dfab14',1,'17c9b750cd4133bc',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('c41512080a19ce2496d0b146',0,'17c9b750cd4133bc',NULL,NULL,NULL,70,1);
INSERT INTO "seats" VALUES('063240050daeec06a8b060f1',0,'17c9b750cd4133bc',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('4cd20b00a81bdf8f24876892',0,'17c9b750cd4133bc',NULL,NULL,'solo:yawn',NULL,NULL);
INSERT INTO "seats" VALUES('9b8e242631d735a7685ff72f',0,'17c9b750cd4133bc',NULL,NULL,NULL,137,1);
INSERT INTO "seats" VALUES('9b8e242631d735a7685ff72f',1,NULL,NULL,'easy',NULL,137,1);
INSERT INTO "seats" VALUES('2decf434b01be30aacd5e9ef',0,'17c9b750cd4133bc',NULL,NULL,NULL,68,2);
INSERT INTO "seats" VALUES('2decf434b01be30aacd5e9ef',1,NULL,NULL,'hard',NULL,208,1);
INSERT INTO "seats" VALUES('403cbee75e4db87bda5d4e6a',0,NULL,'"太郎"\',NULL,NULL,94,1);
INSERT INTO "seats" VALUES('403cbee75e4db87bda5d4e6a',1,NULL,'CPU（ふつう）',NULL,NULL,89,2);
INSERT INTO "seats" VALUES('adf7f73930da93e423cd5e57',0,NULL,'プレイヤー1',NULL,NULL,45,2);
INSERT INTO "seats" VALUES('adf7f73930da93e423cd5e57',1,NULL,'プレイヤー2',NULL,NULL,71,1);
INSERT INTO "seats" VALUES('ca3ac75c2d53233be7ebac58',0,'17c9b750cd4133bc',NULL,NULL,NULL,77,1);
INSERT INTO "seats" VALUES('cc9453d54a58370ae698d4c9',0,'17c9b750cd4133bc',NULL,NULL,NULL,71,1);
INSERT INTO "seats" VALUES('3f523014fecbf3ff37e29409',0,'17c9b750cd4133bc',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('3f523014fecbf3ff37e29409',1,NULL,NULL,'normal',NULL,0,1);
INSERT INTO "seats" VALUES('0ab9f3ea3677b1f52cae18ea',0,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,70,2);
INSERT INTO "seats" VALUES('0ab9f3ea3677b1f52cae18ea',1,'65414fddb0a2a913',NULL,NULL,NULL,121,4);
INSERT INTO "seats" VALUES('0ab9f3ea3677b1f52cae18ea',2,NULL,NULL,'easy',NULL,99,1);
INSERT INTO "seats" VALUES('0ab9f3ea3677b1f52cae18ea',3,'17c9b750cd4133bc',NULL,NULL,NULL,68,3);
INSERT INTO "seats" VALUES('f1aba8d3e5bedccca310c392',0,'81f6a8f6f5cc5fd9',NULL,NULL,NULL,70,1);
INSERT INTO "seats" VALUES('aa8cd0e441fa1159ad3a8fc3',0,'17c9b750cd4133bc',NULL,NULL,NULL,70,1);
INSERT INTO "seats" VALUES('45dad366441ed791d7af594c',0,'17c9b750cd4133bc',NULL,NULL,NULL,131,1);
INSERT INTO "seats" VALUES('b8dde661b6bba75049e80f2f',0,'81f6a8f6f5cc5fd9',NULL,NULL,'match',NULL,NULL);
INSERT INTO "seats" VALUES('b8dde661b6bba75049e80f2f',1,'17c9b750cd4133bc',NULL,NULL,'match',NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('8710fccf06777634',1798222296267);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('bbc508191ce2fc7090f18a2638bfa5e1fc7c1be8ee1063954477d3d7795bbd41','17c9b750cd4133bc',1798222278431,1805998278431);
INSERT INTO "sessions" VALUES('4d4aef0f7f20336515e0f0226b339ef4681c9197b8bcc2a104c6a9d82640b75f','81f6a8f6f5cc5fd9',1798222278867,1805998278867);
INSERT INTO "sessions" VALUES('4739018965eefec23c060e9e1c039da13c71ea176c3311a6fcd33986bf522c8d','0367314261b2a11d',1798222280398,1805998280398);
INSERT INTO "sessions" VALUES('5ce3c8d783bbcd91013489ae9f0c9cfcb7d63424a8e4b6c5159035018c9842e6','65414fddb0a2a913',1798222293533,1805998293533);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":77,"best_game":"eb980d3fb964df05f46302e0","points":77,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1,"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":2,"threes":6,"fours":4,"fives":5,"sixes":12,"choice":22,"four_of_a_kind":0,"full_house":11,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"1":4,"2":12,"3":13,"4":9,"5":11,"6":11},"places":{}}');
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yacht','all','{"games":4,"completed":3,"abandoned":0,"streak":1,"best_streak":1,"best":77,"best_game":"eb980d3fb964df05f46302e0","points":217,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1,"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":12,"threes":12,"fours":8,"fives":15,"sixes":48,"choice":56,"four_of_a_kind":24,"full_house":11,"small_straight":30,"large_straight":0,"yacht":0},"bands":{"70":3},"faces":{"1":23,"2":35,"3":30,"4":29,"5":30,"6":33},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":85,"best_game":"eb980d3fb964df05f46302e0","points":85,"bonuses":0,"five_alikes":0,"outcomes":{"win":2,"loss":2},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":4,"fives":5,"sixes":6,"choice":19,"four_of_a_kind":0,"full_house":13,"small_straight":0,"large_straight":30,"yacht":0},"bands":{"80":1},"faces":{"1":8,"2":9,"3":12,"4":9,"5":12,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yacht','all','{"games":8,"completed":4,"abandoned":0,"streak":0,"best_streak":1,"best":85,"best_game":"eb980d3fb964df05f46302e0","points":293,"bonuses":0,"five_alikes":0,"outcomes":{"win":2,"loss":3},"level_outcomes":{"normal:loss":1},"category_points":{"ones":3,"twos":12,"threes":18,"fours":20,"fives":30,"sixes":42,"choice":77,"four_of_a_kind":18,"full_house":13,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"80":1,"70":2,"60":1},"faces":{"1":33,"2":36,"3":43,"4":43,"5":45,"6":40},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":93,"best_game":"0f834633cff6565ccbd004be","points":93,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":6,"fours":8,"fives":5,"sixes":6,"three_of_a_kind":11,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":22},"bands":{"90":1},"faces":{"1":17,"2":9,"3":15,"4":12,"5":4,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":93,"best_game":"0f834633cff6565ccbd004be","points":93,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":6,"fours":8,"fives":5,"sixes":6,"three_of_a_kind":11,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":22},"bands":{"90":1},"faces":{"1":17,"2":9,"3":15,"4":12,"5":4,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":160,"best_game":"0f834633cff6565ccbd004be","points":160,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":6,"fours":8,"fives":5,"sixes":6,"three_of_a_kind":15,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":40,"yacht":0,"choice":22},"bands":{"160":1},"faces":{"1":7,"2":15,"3":14,"4":13,"5":8,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":0,"best_streak":1,"best":160,"best_game":"0f834633cff6565ccbd004be","points":297,"bonuses":0,"five_alikes":0,"outcomes":{"win":1,"draw":1},"level_outcomes":{"easy:draw":1},"category_points":{"ones":2,"twos":2,"threes":9,"fours":12,"fives":15,"sixes":12,"three_of_a_kind":38,"four_of_a_kind":8,"full_house":50,"small_straight":30,"large_straight":80,"yacht":0,"choice":39},"bands":{"160":1,"130":1},"faces":{"1":21,"2":25,"3":23,"4":27,"5":21,"6":18},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yacht','solo','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":70,"best_game":"c41512080a19ce2496d0b146","points":140,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":6,"threes":12,"fours":8,"fives":20,"sixes":24,"choice":36,"four_of_a_kind":18,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":2},"faces":{"1":15,"2":20,"3":22,"4":22,"5":22,"6":19},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":1,"2":0,"3":0,"4":1,"5":1,"6":2},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":137,"best_game":"9b8e242631d735a7685ff72f","points":137,"bonuses":0,"five_alikes":0,"outcomes":{"draw":1},"level_outcomes":{"easy:draw":1},"category_points":{"ones":1,"twos":0,"threes":3,"fours":4,"fives":10,"sixes":6,"three_of_a_kind":23,"four_of_a_kind":8,"full_house":25,"small_straight":0,"large_straight":40,"yacht":0,"choice":17},"bands":{"130":1},"faces":{"1":13,"2":10,"3":9,"4":13,"5":12,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":70,"best_game":"0ab9f3ea3677b1f52cae18ea","points":70,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":6,"threes":3,"fours":4,"fives":5,"sixes":18,"choice":13,"four_of_a_kind":6,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"1":11,"2":12,"3":8,"4":9,"5":11,"6":9},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('65414fddb0a2a913','yacht','room','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('65414fddb0a2a913','yacht','all','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('17c9b750cd4133bc','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":68,"best_game":"0ab9f3ea3677b1f52cae18ea","points":68,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":5,"sixes":12,"choice":22,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":10,"2":7,"3":9,"4":12,"5":11,"6":11},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('81f6a8f6f5cc5fd9','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":70,"best_game":"f1aba8d3e5bedccca310c392","points":70,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":0,"fives":5,"sixes":18,"choice":21,"four_of_a_kind":18,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"1":8,"2":11,"3":9,"4":11,"5":8,"6":13},"places":{}}');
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
INSERT INTO "users" VALUES('17c9b750cd4133bc','demo','𠮷田','𠮷田',1,'T5952XEH',1798222278431,0,0);
INSERT INTO "users" VALUES('81f6a8f6f5cc5fd9','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'U2FKEYRQ',1798222278867,0,0);
INSERT INTO "users" VALUES('0367314261b2a11d','demo','blocked','blocked',1,'GBRF9PUM',1798222280398,0,0);
INSERT INTO "users" VALUES('65414fddb0a2a913','demo','leaver','leaver',1,'Z5CER2J6',1798222293533,0,0);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE UNIQUE INDEX ix_users_issuer_subject ON users (issuer, subject);
CREATE INDEX ix_board_entries_order ON board_entries (board, hidden, score DESC, achieved_at, user_id);
CREATE INDEX ix_relations_other_id ON relations (other_id);
CREATE INDEX ix_rivalries_opponent_id ON rivalries (opponent_id);
CREATE INDEX ix_sessions_expires_at ON sessions (expires_at);
CREATE INDEX ix_sessions_user_id ON sessions (user_id);
CREATE INDEX ix_knocks_user_id ON knocks (user_id);
CREATE INDEX ix_tickets_user_id ON tickets (user_id);
CREATE UNIQUE INDEX ix_seats_user_id_slot ON seats (user_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX ix_games_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
CREATE INDEX ix_results_user_id_ruleset_mode_id ON results (user_id, ruleset, mode, id);
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
CREATE INDEX ix_results_user_id_ruleset_id ON results (user_id, ruleset, id);
CREATE INDEX ix_results_user_id_finished_at ON results (user_id, finished_at) WHERE rating_change IS NOT NULL;
CREATE INDEX ix_connections_server_id ON connections (server_id);
CREATE INDEX ix_connections_user_id ON connections (user_id);
CREATE INDEX ix_news_created_at ON news (created_at);
CREATE INDEX ix_challenges_maker_id ON challenges (maker_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_deals_challenge_id ON deals (challenge_id);
CREATE INDEX ix_deals_revealed_closes_at ON deals (revealed, closes_at);
CREATE INDEX ix_attempts_user_id ON attempts (user_id);
CREATE INDEX ix_attempts_game_id ON attempts (game_id);
CREATE INDEX ix_attempts_deal_id_listed_score ON attempts (deal_id, listed, score);
CREATE INDEX ix_attempts_under_way ON attempts (deal_id, game_id) WHERE finished_at IS NULL;
CREATE INDEX ix_mistakes_user_id_ruleset_puzzle ON mistakes (user_id, ruleset, puzzle);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_room_seats_user_id ON room_seats (user_id);
COMMIT;
