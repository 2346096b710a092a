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
INSERT INTO "attempts" VALUES('1256f7279871502df312a34d','4d17304b30b3a40b','3564b3349ddf50974f5cebb0',1,88,1.20737340603693155572e+02,1798224016020);
INSERT INTO "attempts" VALUES('1256f7279871502df312a34d','74076b62913823ce','78c12f5c8f345c004b3d6a59',1,88,1.20737340603693155572e+02,1798224016269);
INSERT INTO "attempts" VALUES('eb16b79c4bf990615c725aef','74076b62913823ce','48ba814d2aea103e3f7177c9',0,78,1.16324422445453819815e+02,1798224016449);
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
INSERT INTO "board_counts" VALUES('rating:yacht',1476,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1524,1);
INSERT INTO "board_counts" VALUES('rating:yacht',1454,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1523,0);
INSERT INTO "board_counts" VALUES('rating:yacht',1478,1);
INSERT INTO "board_counts" VALUES('rating:yacht',1498,0);
INSERT INTO "board_counts" VALUES('all:yacht',58,1);
INSERT INTO "board_counts" VALUES('day:2026-12-26:yacht',58,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',58,1);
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
INSERT INTO "board_entries" VALUES('74076b62913823ce','rating:yacht',1478,1798224004626,'ea76b0f4259df2949ebe0a3a',0);
INSERT INTO "board_entries" VALUES('4d17304b30b3a40b','rating:yacht',1524,1798224004125,'6f3edd1b6aab0d5c8d178377',0);
INSERT INTO "board_entries" VALUES('74076b62913823ce','all:yacht',58,1798224004968,'6ca85886b113d0b360ad01f6',0);
INSERT INTO "board_entries" VALUES('74076b62913823ce','week:2026-12-21:yacht',58,1798224004968,'6ca85886b113d0b360ad01f6',0);
INSERT INTO "board_entries" VALUES('74076b62913823ce','day:2026-12-26:yacht',58,1798224004968,'6ca85886b113d0b360ad01f6',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('294fdb8f9959e2943eac','74076b62913823ce','𠮷田杯',72,1798224015763,'98b6367c20c154466209');
INSERT INTO "challenges" VALUES('98b6367c20c154466209','74076b62913823ce','𠮷田杯',72,1798224016586,NULL);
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
INSERT INTO "deals" VALUES('1256f7279871502df312a34d','yacht','6b95c94ca2c84e3fc722944f6796ac3e06d9ab38129c3f6427595dcca813ba6e','{"entries":{"easy":[["small_straight",15],["four_of_a_kind",21],["choice",14],["sixes",18],["large_straight",30],["fives",15],["twos",6],["threes",6],["ones",0],["fours",4],["full_house",28],["yacht",0]],"normal":[["choice",25],["four_of_a_kind",21],["twos",8],["sixes",18],["large_straight",30],["full_house",23],["small_straight",15],["threes",6],["fives",20],["fours",8],["yacht",0],["ones",2]],"hard":[["ones",1],["fours",16],["twos",8],["sixes",18],["large_straight",30],["full_house",23],["choice",19],["small_straight",15],["fives",20],["four_of_a_kind",16],["yacht",0],["threes",6]]}}',1798224016461,1,NULL,'294fdb8f9959e2943eac',1);
INSERT INTO "deals" VALUES('eb16b79c4bf990615c725aef','yacht','f52653c5b48cdd13550e216da38a3d6d39025d47062d8925a41c7b64d2a40834','{"entries":{"easy":[["sixes",18],["small_straight",15],["four_of_a_kind",27],["full_house",28],["choice",14],["fives",5],["fours",8],["threes",9],["ones",3],["twos",0],["large_straight",0],["yacht",0]],"normal":[["choice",25],["large_straight",30],["four_of_a_kind",27],["full_house",28],["threes",12],["fours",8],["sixes",18],["fives",10],["small_straight",15],["ones",1],["twos",2],["yacht",0]],"hard":[["sixes",18],["large_straight",30],["four_of_a_kind",27],["full_house",28],["threes",12],["ones",1],["small_straight",15],["choice",25],["yacht",0],["fives",10],["fours",16],["twos",6]]}}',1798224016461,1,NULL,'294fdb8f9959e2943eac',2);
INSERT INTO "deals" VALUES('5887080a0d68cacfbbb6a24b','yacht','69ef2a6ca9a6080bcd3dc836226a08a6c58fb797c050c83b0a706b86ad8f5b4a','{"entries":{"easy":[["small_straight",15],["choice",17],["four_of_a_kind",13],["full_house",16],["fives",10],["sixes",6],["fours",4],["twos",6],["threes",3],["large_straight",30],["ones",0],["yacht",0]],"normal":[["small_straight",15],["choice",23],["yacht",50],["four_of_a_kind",22],["large_straight",30],["full_house",23],["sixes",12],["fives",15],["threes",12],["twos",6],["fours",8],["ones",2]],"hard":[["small_straight",15],["choice",23],["full_house",18],["fours",16],["ones",3],["fives",20],["four_of_a_kind",27],["twos",6],["sixes",18],["threes",9],["yacht",0],["large_straight",0]]}}',1798224016461,1,NULL,'294fdb8f9959e2943eac',3);
INSERT INTO "deals" VALUES('57470171fba94d3ba8240f50','yacht','v1.0d287b08.CjteXwd7w4b2Pe0o_uVtRY1WyQnGg5jSXSE2EGxkHA85Mfo1G65zFsZZO-LQzMHx0sIlzvOf2xW3nPKi','{"entries":{"easy":[["ones",3],["choice",9],["fours",12],["full_house",16],["four_of_a_kind",17],["large_straight",30],["sixes",12],["twos",0],["fives",15],["threes",0],["small_straight",0],["yacht",0]],"normal":[["choice",20],["fives",10],["sixes",12],["threes",6],["four_of_a_kind",21],["large_straight",30],["fours",8],["ones",4],["twos",2],["yacht",0],["full_house",0],["small_straight",15]],"hard":[["ones",4],["twos",4],["choice",25],["full_house",16],["fours",16],["large_straight",30],["fives",20],["small_straight",15],["four_of_a_kind",21],["sixes",24],["yacht",0],["threes",6]]}}',1798483216586,0,NULL,'98b6367c20c154466209',1);
INSERT INTO "deals" VALUES('efc6719ff73c89ecb5573116','yacht','v1.0d287b08.otRtmupqCgPBmgc9BGHTjXtNZwfsVR0H8VdfduvoAqaP2MaX58z0RXjxcg_RpP_DsjZ9AfcV0mPGUzEa','{"entries":{"easy":[["choice",24],["small_straight",15],["fours",8],["fives",10],["threes",9],["large_straight",30],["four_of_a_kind",28],["full_house",27],["sixes",18],["twos",2],["ones",2],["yacht",0]],"normal":[["choice",24],["small_straight",15],["fours",12],["four_of_a_kind",23],["fives",10],["large_straight",30],["sixes",24],["twos",4],["full_house",20],["threes",12],["ones",2],["yacht",0]],"hard":[["fives",15],["small_straight",15],["twos",6],["choice",22],["threes",6],["large_straight",30],["sixes",24],["ones",0],["yacht",0],["full_house",19],["four_of_a_kind",0],["fours",12]]}}',1798483216586,0,NULL,'98b6367c20c154466209',2);
INSERT INTO "deals" VALUES('d655f93688e127f8da469232','yacht','v1.0d287b08.nZOOmfXxFvIK2_iBD3o0O55OWEkKSc_cPDxmDeKv_Z1-u2ruD8wsuswNrJQH96TwHtt8kRSLA6Q34fiH','{"entries":{"easy":[["ones",3],["four_of_a_kind",12],["choice",27],["small_straight",15],["sixes",18],["fives",10],["twos",8],["large_straight",30],["full_house",23],["threes",3],["fours",12],["yacht",0]],"normal":[["large_straight",30],["choice",18],["sixes",18],["fours",8],["full_house",24],["four_of_a_kind",26],["twos",4],["small_straight",15],["fives",15],["threes",6],["ones",2],["yacht",0]],"hard":[["ones",3],["twos",8],["sixes",18],["four_of_a_kind",27],["full_house",24],["choice",24],["fours",12],["large_straight",30],["small_straight",15],["yacht",0],["fives",10],["threes",9]]}}',1798483216586,0,NULL,'98b6367c20c154466209',3);
CREATE TABLE entrants (
	challenge_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	seen_at BIGINT, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_id, user_id), 
	CONSTRAINT fk_entrants_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('294fdb8f9959e2943eac','74076b62913823ce',0,1798224015763);
INSERT INTO "entrants" VALUES('294fdb8f9959e2943eac','4d17304b30b3a40b',0,1798224015796);
INSERT INTO "entrants" VALUES('98b6367c20c154466209','74076b62913823ce',0,1798224016586);
INSERT INTO "entrants" VALUES('98b6367c20c154466209','4d17304b30b3a40b',0,NULL);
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
INSERT INTO "games" VALUES('b0a74038a1ab66fa79e908b0','yacht','32426359843ff967deaf33e884bd61098dada9b58e4bd863c87d843694243e1c','1p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[],"lapses_at":1798225803734,"host":"4d17304b30b3a40b","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224003746,1798224003769,'room','salted',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('6f3edd1b6aab0d5c8d178377','yacht','1fc185e89947593423459bd76e64bb83d3b0484a3242eece79a9a0d3643e8d1c','0p:r:3774f2ec 0p:s:choice 1p:r:bd0eca87 1p:s:choice 0p:r:6582f113 0p:s:threes 1p:r:c1cdb195 1p:s:threes 0p:r:af018da4 0p:s:small_straight 1p:r:30f7b711 1p:s:fives 0p:r:45401ed1 0p:s:fives 1p:r:d7fc83de 1p:s:large_straight 0p:r:0599f3ad 0p:s:sixes 1p:r:f6cefa78 1p:s:sixes 0p:r:faeecf54 0p:s:fours 1p:r:351f782c 1p:s:fours 0p:r:2eecb7b6 0p:s:ones 1p:r:9004a85f 1p:s:four_of_a_kind 0p:r:507f4cc8 0p:s:twos 1p:r:ae57fd23 1p:s:twos 0p:r:8d318fd2 0p:s:four_of_a_kind 1p:r:89036c77 1p:s:ones 0p:r:b76c0b55 0p:s:full_house 1p:r:eca7cf13 1p:s:full_house 0p:r:fb01a4a9 0p:s:large_straight 1p:r:b84d63f8 1p:s:small_straight 0p:r:e29b56bc 0p:s:yacht 1p:r:36b872b5 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224063899,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"d97c8e51d6aee702085710f3","ratings":[{"before":1500,"after":1476,"provisional":true},{"before":1500,"after":1524,"provisional":true}]}',NULL,0,1798224003899,1798224004125,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('d97c8e51d6aee702085710f3','yacht','3f271a3f8b35bfcb40c11b0eabec056bcb450a0a8271b5c275a660241d78070b','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[1,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224064163,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224004163,1798224004178,'random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('20b8dd77b1f096b4f109a0ec','yawn','17677ea986edfeb6acc95a9350bdeb0cb960570512022130a22c7fb8b0071be2','0p:r:f5ebd424 0p:s:choice 1p:r:89e9edc3 1p:s:choice 0p:r:d9891e76 0p:s:three_of_a_kind 1p:r:a7bb080f 1p:s:sixes 0p:r:d9d9c813 0p:s:small_straight 1p:r:cfea5b5c 1p:s:fours 0p:r:eda0556b 0p:s:fives 1p:r:78b6ca30 1p:s:threes 0p:r:b5268328 0p:s:fours 1p:r:b56617de 1p:s:three_of_a_kind 0p:r:303b8656 0p:s:sixes 1p:r:5bc651bd 1p:s:fives 0p:r:95d296f9 0p:s:threes 1p:r:db2d1387 1p:s:ones 0p:r:ea5d4ae2 0p:s:twos 1p:r:48dc0468 1p:s:twos 0p:r:7cc67a51 0p:s:ones 1p:r:0b47a0e0 1p:s:four_of_a_kind 0p:r:d311a958 0p:s:four_of_a_kind 1p:r:ea14102a 1p:s:full_house 0p:r:f5e95d84 0p:s:full_house 1p:r:f967c450 1p:s:small_straight 0p:r:6df08d49 0p:s:large_straight 1p:r:b7685b45 1p:s:large_straight 0p:r:91c21376 0p:s:yacht 1p:r:356877d3 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798225804252,"host":"74076b62913823ce","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224004277,1798224004516,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('2f168cfabd47ebe5d6531ae1','yacht','416a3c76f99bf6975e2c175c85aaef0ad864efee62c04ce63d3022aa139d88b2','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224064561,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1476,"after":1454,"provisional":true},{"before":1500,"after":1523,"provisional":true}]}',NULL,0,1798224004561,1798224004570,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('ea76b0f4259df2949ebe0a3a','yacht','b056dc5f0e9516e90a8adf09d11744824ef5842628e7c0e3033a7a86755d351d','1p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224064615,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1454,"after":1478,"provisional":true},{"before":1523,"after":1498,"provisional":true}]}',NULL,0,1798224004615,1798224004626,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('6ca85886b113d0b360ad01f6','yacht','57ebea11778f2146b5784b05a8b454047901300529524c9734e6f220de11c314','0p:r:91b06a82 0p:s:choice 0p:r:f313437f 0p:s:sixes 0p:r:98500499 0p:s:threes 0p:r:43d6a6cb 0p:s:small_straight 0p:r:6c12208e 0p:s:fives 0p:r:00bf217b 0p:s:ones 0p:r:8d0bd6be 0p:s:fours 0p:r:e68d72bd 0p:s:twos 0p:r:ff598d0c 0p:s:four_of_a_kind 0p:r:8ff9e645 0p:s:full_house 0p:r:e4a52067 0p:s:large_straight 0p:r:fe74ce1b 0p:s:yacht ',24,NULL,NULL,1,1798224004710,1798224004968,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('ee9470d9cea2f80d0095a894','yawn','6a14801c097e278e4a46ac09353a5651f0b0671fda00ef9480beb1d52c82d4d3','0p:r:1c42e230 0p:x:abandoned ',2,NULL,NULL,0,1798224004986,1798224005012,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('ca0ba962ca7cbba835e7df3f','yawn','v1.0d287b08.1MqAH--vF3yD1gB15gbgsPA1uh97MDXHxyMTVJx4n81tSqyb7cw49g2S1ii_Wl0j6W4VhwZ_Xc_9VIAK','0p:r:8356d2fd ',1,NULL,NULL,0,1798224005012,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('8db3ad0511358c8028d61180','yawn','ce52854edbe16296b4d80aeb3e5b670feb4b17ba8098bea20a11e70207cc14a5','0p:r:02fb4ffc 0p:s:choice 1c:r:02fb4ffc 1c:s:small_straight 0p:r:27b08ee4 0p:s:fives 1c:r:27b08ee4 1c:r13:27b08ee4 1c:r13:27b08ee4 1c:s:choice 0p:r:1c18070b 0p:s:sixes 1c:r:1c18070b 1c:r34:1c18070b 1c:r34:1c18070b 1c:s:three_of_a_kind 0p:r:8c966e71 0p:s:three_of_a_kind 1c:r:8c966e71 1c:r24:8c966e71 1c:r012:8c966e71 1c:s:twos 0p:r:691add97 0p:s:full_house 1c:r:691add97 1c:s:full_house 0p:r:4db40c84 0p:s:large_straight 1c:r:4db40c84 1c:r1234:4db40c84 1c:r0123:4db40c84 1c:s:fives 0p:r:f283ce95 0p:s:fours 1c:r:f283ce95 1c:r03:f283ce95 1c:s:sixes 0p:r:c641ad7f 0p:s:threes 1c:r:c641ad7f 1c:r03:c641ad7f 1c:r03:c641ad7f 1c:s:threes 0p:r:d0b19c15 0p:s:ones 1c:r:d0b19c15 1c:r14:d0b19c15 1c:r23:d0b19c15 1c:s:fours 0p:r:ac4a7c30 0p:s:twos 1c:r:ac4a7c30 1c:r034:ac4a7c30 1c:r034:ac4a7c30 1c:s:ones 0p:r:5e4fb066 0p:s:four_of_a_kind 1c:r:5e4fb066 1c:r03:5e4fb066 1c:r03:5e4fb066 1c:s:four_of_a_kind 0p:r:0d665cbe 0p:s:small_straight 1c:r:0d665cbe 1c:r234:0d665cbe 1c:r0234:0d665cbe 1c:s:large_straight 0p:r:940b7e3d 0p:s:yacht 1c:r:940b7e3d 1c:r23:940b7e3d 1c:r023:940b7e3d 1c:s:yacht ',0,NULL,NULL,0,1798224005341,1798224005341,'cpu','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('af27c443544cb78276b5b198','yacht','a9795ae8312de0a65da5e91f5eb751cb887cf0860d7a32a1649a978d4695283d','0p:r:ee1fcab8 0p:s:choice 1c:r:ee1fcab8 1c:r0123:ee1fcab8 1c:r0123:ee1fcab8 1c:s:small_straight 0p:r:3b596aeb 0p:s:full_house 1c:r:3b596aeb 1c:r01:3b596aeb 1c:r01:3b596aeb 1c:s:fives 0p:r:2da7afb2 0p:s:threes 1c:r:2da7afb2 1c:r013:2da7afb2 1c:r0134:2da7afb2 1c:s:threes 0p:r:fe605971 0p:s:fours 1c:r:fe605971 1c:r1:fe605971 1c:r14:fe605971 1c:s:choice 0p:r:d3d0f03c 0p:s:fives 1c:r:d3d0f03c 1c:r124:d3d0f03c 1c:r124:d3d0f03c 1c:s:sixes 0p:r:5cbc42a1 0p:s:sixes 1c:r:5cbc42a1 1c:r13:5cbc42a1 1c:r0123:5cbc42a1 1c:s:four_of_a_kind 0p:r:591b83f2 0p:s:twos 1c:r:591b83f2 1c:r04:591b83f2 1c:r024:591b83f2 1c:s:fours 0p:r:af166b08 0p:s:ones 1c:r:af166b08 1c:r02:af166b08 1c:r123:af166b08 1c:s:ones 0p:r:190329af 0p:s:four_of_a_kind 1c:r:190329af 1c:r013:190329af 1c:r0234:190329af 1c:s:yacht 0p:r:14c59493 0p:s:small_straight 1c:r:14c59493 1c:r0123:14c59493 1c:r0123:14c59493 1c:s:twos 0p:r:f0fa0892 0p:s:large_straight 1c:r:f0fa0892 1c:r0234:f0fa0892 1c:r0234:f0fa0892 1c:s:full_house 0p:r:5b28fe85 0p:s:yacht 1c:r:5b28fe85 1c:r0124:5b28fe85 1c:r0124:5b28fe85 1c:s:large_straight ',0,NULL,NULL,0,1798224005670,1798224005670,'cpu_practice','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bfe9567ed025f4cd9cc01bdd','yacht','44a2da0e39d6577e55866af8a2e3ecb7712ef6a8ff04431417defa059e69e965','0p:r:300c19a2 0p:s:choice 1p:r:45089340 1p:s:large_straight 0p:r:10ef7c48 0p:s:sixes 1p:r:2367dc49 1p:s:choice 0p:r:4ea66204 0p:s:fours 1p:r:f14d3356 1p:s:fours 0p:r:0b2d84f9 0p:s:fives 1p:r:9e7195de 1p:s:sixes 0p:r:890cd8ff 0p:s:small_straight 1p:r:2028b033 1p:s:fives 0p:r:e5349b10 0p:s:threes 1p:r:539ce37e 1p:s:ones 0p:r:64fc2e2d 0p:s:twos 1p:r:7a048306 1p:s:threes 0p:r:f7933b97 0p:s:ones 1p:r:88cd14ac 1p:s:four_of_a_kind 0p:r:b2caada2 0p:s:four_of_a_kind 1p:r:969b2976 1p:s:twos 0p:r:755d136a 0p:s:full_house 1p:r:04933fd2 1p:s:full_house 0p:r:b00448f9 0p:s:large_straight 1p:r:4a7cc5fb 1p:s:small_straight 0p:r:9ce1a80c 0p:s:yacht 1p:r:b8868217 1p:s:yacht ',0,NULL,NULL,0,1798224005970,1798224005970,'local','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('1b733cba612c78b35fe2588d','yacht','6cbe7f8c46e48c04609170dd83fde5e9aadac8ed7d2033d40555aba143d328fa','0p:r:aa5133c6 0p:s:choice 1p:r:65d358b4 1p:s:choice 0p:r:2bcf9cd5 0p:s:twos 1p:r:04d025d6 1p:s:fives 0p:r:dc9704da 0p:s:full_house 1p:r:d52025ce 1p:s:fours 0p:r:390b4faa 0p:s:sixes 1p:r:7a0dd749 1p:s:twos 0p:r:fbaca0db 0p:s:fives 1p:r:cc1e457a 1p:s:sixes 0p:r:10d83820 0p:s:threes 1p:r:20ac6c0c 1p:s:ones 0p:r:07300eff 0p:s:ones 1p:r:56ed558f 1p:s:threes 0p:r:936ef111 0p:s:small_straight 1p:r:845e557c 1p:s:four_of_a_kind 0p:r:76834d02 0p:s:fours 1p:r:7edad4a6 1p:s:full_house 0p:r:b9a23520 0p:s:four_of_a_kind 1p:r:8c2a2213 1p:s:small_straight 0p:r:bac5a314 0p:s:large_straight 1p:r:022cc871 1p:s:large_straight 0p:r:2b55f9e4 0p:s:yacht 1p:r:29f2ed48 1p:s:yacht ',0,NULL,NULL,0,1798224006386,1798224006386,'local_practice','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('e4769a24f2e7561d176b3a35','yacht','1d287aad6db9df79bb0e86d74f0e4d44d71425e42c4ced89390e96afab4f7e9f','0p:r:40d29a7b 0p:s:choice 0p:r:127e2a39 0p:s:full_house 0p:r:84aa3b3a 0p:s:sixes 0p:r:0f61517f 0p:s:twos 0p:r:0721422e 0p:s:fives 0p:r:39bca6db 0p:s:ones 0p:r:77f21b50 0p:s:small_straight 0p:r:477d670b 0p:s:fours 0p:r:f6015d2f 0p:s:threes 0p:r:be969676 0p:s:four_of_a_kind 0p:r:a24753be 0p:s:large_straight 0p:r:3168482a 0p:s:yacht ',0,NULL,NULL,0,1798224006586,1798224006586,'solo_practice','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('326d373d19b334f7c720b86f','yacht','25b6d1be70d149e0df87da4fd51724b818e80d1d3a48eddc2cffc30777ec2e59','0p:s:threes 0p:r:12d1c37b 0p:s:small_straight 0p:r:0b88bd62 0p:s:fives 0p:r:8ecb042a 0p:s:twos 0p:r:fd1f2292 0p:s:fours 0p:r:5b5c9856 0p:s:ones 0p:r:c42361c4 0p:s:four_of_a_kind 0p:r:799531d1 0p:s:full_house 0p:r:c22b9c3a 0p:s:large_straight 0p:r:6c5399f8 0p:s:yacht ',0,NULL,NULL,0,1798224006755,1798224006755,'solo_practice','salted','74076b62913823ce','{"sheets":[[null,null,null,null,null,12,11,null,null,null,null,null]],"turn":0,"dice":[2,3,4,3,6],"held":[],"rolls_left":2}',NULL,NULL,1);
INSERT INTO "games" VALUES('b446418a89cae85b4c3c7f0c','yacht','4381f5a3ca7d0cbbf4d0b50363d8bc1ee345d8640835ba66ef8926bff4821a42','0p:x:resigned ',0,NULL,NULL,0,1798224006778,1798224006778,'cpu','salted','74076b62913823ce',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('04aeb52479e91939e8d6f571','yacht','ea667454e07f46a479a9554e23b6c760001aecdf9a8429cafdfaf6a1dd9007c1','0c:r: 0c:r01: 0c:r24: 0c:s:choice 2p:x:resigned 1p:r:b3ff1650 1p:s:choice 2c:r:b3ff1650 2c:r01:b3ff1650 2c:s:small_straight 3p:r:8dea5fe6 3p:s:choice 0c:r:8dea5fe6 0c:r01:8dea5fe6 0c:r01:8dea5fe6 0c:s:sixes 1p:r:3023db9c 1p:s:fours 2c:r:3023db9c 2c:r0134:3023db9c 2c:r0134:3023db9c 2c:s:choice 3p:r:f57c364f 3p:s:sixes 0c:r:f57c364f 0c:s:small_straight 1p:r:c0a68566 1p:s:threes 2c:r:c0a68566 2c:r02:c0a68566 2c:s:fives 3p:r:77fe6816 3p:s:fours 0c:r:77fe6816 0c:r023:77fe6816 0c:r023:77fe6816 0c:s:fives 1p:r:d36127e0 1p:s:small_straight 2c:r:d36127e0 2c:r34:d36127e0 2c:s:sixes 3p:r:0a102cb2 3p:s:ones 0c:r:0a102cb2 0c:r34:0a102cb2 0c:r34:0a102cb2 0c:s:twos 1p:r:a9b7a190 1p:s:fives 2c:r:a9b7a190 2c:r02:a9b7a190 2c:r02:a9b7a190 2c:s:ones 3p:r:7155c4b5 3p:s:large_straight 0c:r:7155c4b5 0c:r24:7155c4b5 0c:s:full_house 1p:r:e5e00de5 1p:s:sixes 2c:r:e5e00de5 2c:s:large_straight 3p:r:b2106bb9 3p:s:fives 0c:r:b2106bb9 0c:r0123:b2106bb9 0c:r0123:b2106bb9 0c:s:fours 1p:r:6a0d7eed 1p:s:twos 2c:r:6a0d7eed 2c:r14:6a0d7eed 2c:r23:6a0d7eed 2c:s:fours 3p:r:47234172 3p:s:twos 0c:r:47234172 0c:r1234:47234172 0c:r1234:47234172 0c:s:threes 1p:r:089cd548 1p:s:ones 2c:r:089cd548 2c:r012:089cd548 2c:s:four_of_a_kind 3p:r:adbaa958 3p:s:threes 0c:r:adbaa958 0c:r124:adbaa958 0c:s:ones 1p:r:1c76ce2f 1p:s:four_of_a_kind 2c:r:1c76ce2f 2c:r012:1c76ce2f 2c:r012:1c76ce2f 2c:s:threes 3p:r:3feea652 3p:s:small_straight 0c:r:3feea652 0c:r124:3feea652 0c:r124:3feea652 0c:s:four_of_a_kind 1p:r:70780dc8 1p:s:full_house 2c:r:70780dc8 2c:r012:70780dc8 2c:r0123:70780dc8 2c:s:yacht 3p:r:772a2961 3p:s:four_of_a_kind 0c:r:772a2961 0c:r134:772a2961 0c:r134:772a2961 0c:s:large_straight 1p:r:76bd8526 1p:s:large_straight 2c:r:76bd8526 2c:r24:76bd8526 2c:r234:76bd8526 2c:s:twos 3p:r:783d005c 3p:s:full_house 0c:r:783d005c 0c:r34:783d005c 0c:r01:783d005c 0c:s:yacht 1p:r:ab510690 1p:s:yacht 2c:r:ab510690 2c:r01:ab510690 2c:r01:ab510690 2c:s:full_house 3p:r:98add885 3p:s:yacht ',73,'{"turn_ms":600000,"timeouts":[0,0,0,0],"earlier_wins":[0,0,0,0],"earlier_draws":0,"arrived":[0,1,3],"lapses_at":1798225814416,"host":"74076b62913823ce","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224014482,1798224015583,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('3564b3349ddf50974f5cebb0','yacht','','0p:r:5ec7a174 0p:s:choice 0p:r:dd6a4cf8 0p:s:fours 0p:r:725040bb 0p:s:twos 0p:r:a4816db9 0p:s:sixes 0p:r:ab0bb9ff 0p:s:small_straight 0p:r:80b63470 0p:s:fives 0p:r:d0257198 0p:s:threes 0p:r:6c391082 0p:s:ones 0p:r:7113f334 0p:s:four_of_a_kind 0p:r:7c354a84 0p:s:full_house 0p:r:4922a742 0p:s:large_straight 0p:r:a305638c 0p:s:yacht ',24,NULL,NULL,0,1798224015796,1798224016020,'attempt','deal',NULL,NULL,'1256f7279871502df312a34d',NULL,1);
INSERT INTO "games" VALUES('78c12f5c8f345c004b3d6a59','yacht','','0p:r:3edbd071 0p:s:choice 0p:r:2cf0c161 0p:s:fours 0p:r:680df238 0p:s:twos 0p:r:68872925 0p:s:sixes 0p:r:f45f0147 0p:s:small_straight 0p:r:50f8b4e2 0p:s:fives 0p:r:2f651dff 0p:s:threes 0p:r:9e151cd0 0p:s:ones 0p:r:9f89e12a 0p:s:four_of_a_kind 0p:r:8f58ac59 0p:s:full_house 0p:r:8ef57ade 0p:s:large_straight 0p:r:a17b60e3 0p:s:yacht ',24,NULL,NULL,0,1798224016031,1798224016269,'attempt','deal',NULL,NULL,'1256f7279871502df312a34d','3564b3349ddf50974f5cebb0',1);
INSERT INTO "games" VALUES('48ba814d2aea103e3f7177c9','yacht','','0p:r:a3128253 0p:s:choice 0p:r:e11516fc 0p:s:small_straight 0p:r:1a5e6865 0p:s:sixes 0p:r:424a9eae 0p:s:fives 0p:r:c563c3af 0p:s:threes 0p:r:df051eb4 0p:s:fours 0p:r:9958ca82 0p:s:twos 0p:r:2215d5e4 0p:s:ones 0p:r:a9146fc0 0p:s:four_of_a_kind 0p:r:ee338b60 0p:s:full_house 0p:r:cdf56bff 0p:s:large_straight 0p:r:f73deda2 0p:s:yacht ',0,NULL,NULL,0,1798224016449,1798224016449,'guest_attempt','deal','74076b62913823ce',NULL,'eb16b79c4bf990615c725aef','hard',1);
INSERT INTO "games" VALUES('d6c1abfda2d0a3deade8902c','yacht','v1.0d287b08.FdgKzm9MNqCvYRVFIET48TIxMNQSgoT9_tn-ealZOzjvQYeDISY4UQmmEYS97MjpNmjJBqEeKEA9z0bU','0p:r:4de8a569 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224076803,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798224616803,0,1798224016803,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1);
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
INSERT INTO "mistakes" VALUES('c92a43c1d7f20cfe','74076b62913823ce','yacht','yacht-xxxxxxxxxxxx-11135-2','31511','early_choice',2.05272714532911777492e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('b55950ce8e487d51','74076b62913823ce','yacht','yacht-xxxxxx6xxxxx-13346-2','61334','early_stop',9.86542974598705768585e+00,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('4e5c079f2eceac5c','74076b62913823ce','yacht','yacht-xx2xxx6xxxxx-12234-2','42123','early_stop',4.02264866605401,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('bee2fecbb05be066','74076b62913823ce','yacht','yacht-xx2xxx6xx1xx-13455-2','54531','early_stop',1.20153012908995151521e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('7b2fb35c408710e4','74076b62913823ce','yacht','yacht-xx2x2x6xx1xx-11256-2','16125','cheap_score',1.22753446567803621287e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('e450540bce2fcb7c','74076b62913823ce','yacht','yacht-xx2x216xx1xx-13466-2','36461','early_stop',1.04952307175844907762e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('269bb54639726da1','74076b62913823ce','yacht','yacht-xx21216xx1xx-13356-2','33561','early_stop',5.50280149700120091438e+00,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('a0a9e69456013d34','74076b62913823ce','yacht','yacht-1x21216xx1xx-13566-2','31665','early_stop',1.0587107094470411539e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('29d1e841c96c4fc2','74076b62913823ce','yacht','yacht-1021216xx1xx-14445-2','41544','early_stop',1.66775642849970608949e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('7fe33d81e97ef17a','74076b62913823ce','yacht','yacht-10212160x1xx-33456-2','33546','early_stop',1.07754096956923604009e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('de0d029f270d679c','74076b62913823ce','yacht','yacht-1021216001xx-44566-2','44566','wrong_zero',1.01047711656719911847e+01,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('427754606335b60f','74076b62913823ce','yacht','yacht-10212160010x-23566-2','65236','early_stop',1.45318930041685234755e+00,1798224016676,NULL);
INSERT INTO "mistakes" VALUES('953a677201874a0f','74076b62913823ce','yacht','yacht-xxxxxxxxxxxx-12224-2','14222','early_choice',2.37777769081294536594e+01,1798310416780,1);
INSERT INTO "mistakes" VALUES('bff874f5cfb1f88f','74076b62913823ce','yacht','yacht-xxxxxx6xxxxx-11466-2','11664','neglected_bonus',1.9181897742673754692e+01,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('4f9e6468b4c38eb3','74076b62913823ce','yacht','yacht-xxxxx26xxxxx-23346-2','23436','early_stop',6.30545238684862852096e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('8c6dcf48699feba5','74076b62913823ce','yacht','yacht-xx2xx26xxxxx-23345-2','35324','early_stop',6.55918645672500133514e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('980d60bd1898f2a4','74076b62913823ce','yacht','yacht-xx2xx26xx1xx-13345-2','13543','early_stop',1.09178197905421257017e+01,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('2c003901914f54ac','74076b62913823ce','yacht','yacht-xx2x126xx1xx-13566-2','31665','early_stop',7.69255891162902116775e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('95e2343663aee5d2','74076b62913823ce','yacht','yacht-1x2x126xx1xx-13456-2','14536','early_stop',8.76733443979173898696e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('d81bad910b75a030','74076b62913823ce','yacht','yacht-1x21126xx1xx-22455-2','52452','early_stop',5.72150956373661756515e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('b126a5a0c802624c','74076b62913823ce','yacht','yacht-1221126xx1xx-11336-2','13163','early_stop',9.3255403290968388319e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('f09d90943fcbc033','74076b62913823ce','yacht','yacht-12211260x1xx-22446-2','22464','early_stop',9.64384135953150689601e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('eacfa3dcfd07cc7c','74076b62913823ce','yacht','yacht-1221126001xx-11125-2','11215','wrong_zero',1.01996282523323316131e+01,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('739311b1910bde85','74076b62913823ce','yacht','yacht-12211260010x-13355-2','53153','early_stop',1.45318930041685234755e+00,1798224016691,NULL);
INSERT INTO "mistakes" VALUES('2b0b517b693d852a','74076b62913823ce','yacht','yacht-xxxxxxxxxxxx-34666-2','34666','early_stop',16.9099838770926,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('3890dfeb040223e7','74076b62913823ce','yacht','yacht-xxxxxxkxxxxx-12256-2','22165','cheap_score',2.36500733606517314915e+01,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('0226ec09e9a629ad','74076b62913823ce','yacht','yacht-xxxxx1kxxxxx-11344-2','13144','early_stop',6.1195008372887969017e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('9884f3eb06a1b08f','74076b62913823ce','yacht','yacht-xxx2x1kxxxxx-11126-2','11216','early_stop',4.51398193836212158203e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('65bb13e4c070e7e0','74076b62913823ce','yacht','yacht-3xx2x1kxxx1x-14566-2','66415','early_stop',1.20845180442556738849e+01,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('13a3f3c53deb7e29','74076b62913823ce','yacht','yacht-3xx211kxxx1x-11566-2','56161','early_stop',9.85721797915175557136e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('0094c24beb0fdc5b','74076b62913823ce','yacht','yacht-30x211kxxx1x-11135-2','15113','early_stop',6.87422970635816454887e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('11569e1c5f73ada2','74076b62913823ce','yacht','yacht-301211kxx11x-11455-2','41515','early_stop',1.14442167369415983559e+01,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('5fd0645c5614924b','74076b62913823ce','yacht','yacht-301211k0x11x-23445-2','23454','early_stop',9.47755276996758766472e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('bfc29cb1a37629f2','74076b62913823ce','yacht','yacht-301211k0011x-12466-2','64261','early_stop',1.45318930041685234755e+00,1798224016706,NULL);
INSERT INTO "mistakes" VALUES('b6f07554fc0deea5','74076b62913823ce','yacht','yacht-xxxxxxxxxxxx-14556-2','51456','early_stop',1.12163156997412443165e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('200ba7e8e4e36183','74076b62913823ce','yacht','yacht-xxxxxxgxxxxx-11446-2','11644','early_stop',1.31605652775615453717e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('2c22db28b5ac70f7','74076b62913823ce','yacht','yacht-xxx2xxgxxxxx-22256-2','65222','early_stop',6.17791155725717544555e+00,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('610ad81cca6dc2d5','74076b62913823ce','yacht','yacht-x3x2xxgxxxxx-24666-2','26664','early_stop',1.48943979237228631973e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('c731101d7cafe284','74076b62913823ce','yacht','yacht-x3x2x3gxxxxx-23345-2','43325','early_stop',7.58637694921344518661e+00,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('cdaa86a4504fb5c7','74076b62913823ce','yacht','yacht-x3x2x3gxx1xx-12555-2','55125','early_stop',1.54842129740864038463e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('4dd0ff4bce3b4201','74076b62913823ce','yacht','yacht-x3x233gxx1xx-22236-2','32226','early_stop',8.78639396140351891517e+00,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('f032bef4d7a073ad','74076b62913823ce','yacht','yacht-x31233gxx1xx-11335-2','33151','early_stop',4.71904960786923766136e+00,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('21764b133e3e67c2','74076b62913823ce','yacht','yacht-231233gxx1xx-24556-2','42565','early_stop',1.14226593866478651759e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('9a342f39c5a22758','74076b62913823ce','yacht','yacht-231233g0x1xx-13355-2','35135','early_stop',1.24216191372834146018e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('ffec38682bcc8f37','74076b62913823ce','yacht','yacht-231233g001xx-34666-2','64663','wrong_zero',1.01996282523323316131e+01,1798224016726,NULL);
INSERT INTO "mistakes" VALUES('8d30875d17c69fe2','74076b62913823ce','yacht','yacht-231233g0010x-12223-2','23221','early_stop',4.66820987657411,1798224016726,NULL);
CREATE TABLE news (
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_news PRIMARY KEY (user_id, event, other_id)
);
INSERT INTO "news" VALUES('4d17304b30b3a40b','void_called_off','74076b62913823ce','e1e6194a0c9b34d0','b0a74038a1ab66fa79e908b0',1798224003769);
CREATE TABLE puzzle_answers (
	user_id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	answered_at BIGINT NOT NULL, 
	CONSTRAINT pk_puzzle_answers PRIMARY KEY (user_id, puzzle), 
	CONSTRAINT fk_puzzle_answers_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_answers" VALUES('74076b62913823ce','yacht-xxxxxxxxx11x-25555-0',1,1798224016756);
CREATE TABLE puzzle_ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_puzzle_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_ratings" VALUES('74076b62913823ce','yacht',1.05138764975896538086e+03,1,1);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('74076b62913823ce','yacht',1.47801552066018166437e+03,1.44625314597473078495e+02,3);
INSERT INTO "ratings" VALUES('4d17304b30b3a40b','yacht',1.52372562027841195234e+03,1.48142144383037106074e+02,1);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('74076b62913823ce','4d17304b30b3a40b','friend',1798224003649);
INSERT INTO "relations" VALUES('4d17304b30b3a40b','74076b62913823ce','friend',1798224003649);
INSERT INTO "relations" VALUES('74076b62913823ce','5b38b8d7ec8fc603','blocked',1798224004697);
INSERT INTO "relations" VALUES('74076b62913823ce','8401ae0212c04f33','friend',1798224014476);
INSERT INTO "relations" VALUES('8401ae0212c04f33','74076b62913823ce','friend',1798224014476);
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
INSERT INTO "results" VALUES(1,'4d17304b30b3a40b','b0a74038a1ab66fa79e908b0',0,'yacht','room',0,'void',NULL,NULL,1798224003769,NULL);
INSERT INTO "results" VALUES(2,'74076b62913823ce','b0a74038a1ab66fa79e908b0',1,'yacht','room',0,'void',NULL,NULL,1798224003769,NULL);
INSERT INTO "results" VALUES(3,'74076b62913823ce','6f3edd1b6aab0d5c8d178377',0,'yacht','random',1,'completed',-24,7.61691386974512191221e-02,1798224004125,'{"habits":{"wrong_zero":{"loss":10.104771165671991,"count":1,"costliest":{"move":41,"round":11,"dice":[4,4,5,6,6],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":55.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2],"salt":""},"expected":65.40620329196099,"mark":"best"},"loss":10.104771165671991}},"cheap_score":{"loss":12.275344656780362,"count":1,"costliest":{"move":17,"round":5,"dice":[1,6,1,2,5],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":123.35948248207569,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1],"salt":""},"expected":135.63482713885605,"mark":"best"},"loss":12.275344656780362}},"early_stop":{"loss":81.39468229310296,"count":9,"costliest":{"move":33,"round":9,"dice":[4,1,5,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"four_of_a_kind"},"points":0,"expected":79.41487329849042,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,3,4],"salt":""},"expected":96.09243758348748,"mark":"best"},"loss":16.67756428499706}},"early_choice":{"loss":20.527271453291178,"count":1,"costliest":{"move":1,"round":1,"dice":[3,1,5,1,1],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":11,"expected":169.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":190.17881242744625,"mark":"best"},"loss":20.527271453291178}}},"played":1.0}');
INSERT INTO "results" VALUES(4,'4d17304b30b3a40b','6f3edd1b6aab0d5c8d178377',1,'yacht','random',1,'completed',24,NULL,1798224004125,NULL);
INSERT INTO "results" VALUES(5,'4d17304b30b3a40b','d97c8e51d6aee702085710f3',0,'yacht','random',1,'resigned',NULL,NULL,1798224004178,NULL);
INSERT INTO "results" VALUES(6,'74076b62913823ce','d97c8e51d6aee702085710f3',1,'yacht','random',1,'resigned',NULL,NULL,1798224004178,NULL);
INSERT INTO "results" VALUES(7,'4d17304b30b3a40b','20b8dd77b1f096b4f109a0ec',0,'yawn','room',1,'completed',NULL,NULL,1798224004516,NULL);
INSERT INTO "results" VALUES(8,'74076b62913823ce','20b8dd77b1f096b4f109a0ec',1,'yawn','room',1,'completed',NULL,8.5079494594800068874e-03,1798224004516,NULL);
INSERT INTO "results" VALUES(9,'74076b62913823ce','2f168cfabd47ebe5d6531ae1',0,'yacht','random',1,'resigned',-22,NULL,1798224004570,NULL);
INSERT INTO "results" VALUES(11,'74076b62913823ce','ea76b0f4259df2949ebe0a3a',0,'yacht','random',1,'resigned',24,NULL,1798224004626,NULL);
INSERT INTO "results" VALUES(12,'74076b62913823ce','6ca85886b113d0b360ad01f6',0,'yacht','solo',1,'completed',NULL,1.00252600821104737027e-01,1798224004968,'{"habits":{"wrong_zero":{"loss":10.199628252332332,"count":1,"costliest":{"move":21,"round":11,"dice":[1,1,2,1,5],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":60.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3],"salt":""},"expected":70.50106037862133,"mark":"best"},"loss":10.199628252332332}},"neglected_bonus":{"loss":19.181897742673755,"count":1,"costliest":{"move":3,"round":2,"dice":[1,1,6,6,4],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":12,"expected":150.1436599381268,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3],"salt":""},"expected":169.32555768080056,"mark":"best"},"loss":19.181897742673755}},"early_stop":{"loss":66.38643253831833,"count":9,"costliest":{"move":9,"round":5,"dice":[1,3,5,4,3],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":124.35948248207569,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2,3],"salt":""},"expected":135.27730227261782,"mark":"best"},"loss":10.917819790542126}},"early_choice":{"loss":23.777776908129454,"count":1,"costliest":{"move":1,"round":1,"dice":[1,4,2,2,2],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":11,"expected":169.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3,4],"salt":""},"expected":193.42931788228452,"mark":"best"},"loss":23.777776908129454}}},"played":1.0}');
INSERT INTO "results" VALUES(13,'74076b62913823ce','ee9470d9cea2f80d0095a894',0,'yawn','solo',1,'abandoned',NULL,NULL,1798224005012,NULL);
INSERT INTO "results" VALUES(14,'74076b62913823ce','8db3ad0511358c8028d61180',0,'yawn','cpu',1,'completed',NULL,9.42279321210195419666e-01,1798224005341,NULL);
INSERT INTO "results" VALUES(15,'74076b62913823ce','af27c443544cb78276b5b198',0,'yacht','cpu',0,'completed',NULL,NULL,1798224005670,NULL);
INSERT INTO "results" VALUES(16,'74076b62913823ce','bfe9567ed025f4cd9cc01bdd',0,'yacht','local',0,'completed',NULL,NULL,1798224005970,NULL);
INSERT INTO "results" VALUES(17,'74076b62913823ce','1b733cba612c78b35fe2588d',0,'yacht','local',0,'completed',NULL,NULL,1798224006386,NULL);
INSERT INTO "results" VALUES(18,'74076b62913823ce','e4769a24f2e7561d176b3a35',0,'yacht','solo',0,'completed',NULL,NULL,1798224006586,NULL);
INSERT INTO "results" VALUES(19,'74076b62913823ce','326d373d19b334f7c720b86f',0,'yacht','solo',0,'completed',NULL,NULL,1798224006755,NULL);
INSERT INTO "results" VALUES(20,'74076b62913823ce','b446418a89cae85b4c3c7f0c',0,'yacht','cpu',1,'resigned',NULL,NULL,1798224006778,NULL);
INSERT INTO "results" VALUES(21,'4d17304b30b3a40b','04aeb52479e91939e8d6f571',1,'yacht','room',1,'completed',NULL,NULL,1798224015583,NULL);
INSERT INTO "results" VALUES(22,'8401ae0212c04f33','04aeb52479e91939e8d6f571',2,'yacht','room',1,'resigned',NULL,NULL,1798224015583,NULL);
INSERT INTO "results" VALUES(23,'74076b62913823ce','04aeb52479e91939e8d6f571',3,'yacht','room',1,'completed',NULL,2.7014717064048887618e-01,1798224015583,'{"habits":{"cheap_score":{"loss":23.65007336065173,"count":1,"costliest":{"move":23,"round":2,"dice":[2,2,1,6,5],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":156.54493724741042,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1],"salt":""},"expected":180.19501060806215,"mark":"best"},"loss":23.65007336065173}},"early_stop":{"loss":78.73439118983515,"count":9,"costliest":{"move":11,"round":1,"dice":[3,4,6,6,6],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":25,"expected":183.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3,4],"salt":""},"expected":200.56152485124767,"mark":"best"},"loss":16.9099838770926}}},"played":1.0}');
INSERT INTO "results" VALUES(24,'4d17304b30b3a40b','3564b3349ddf50974f5cebb0',0,'yacht','solo',1,'completed',NULL,NULL,1798224016020,NULL);
INSERT INTO "results" VALUES(25,'74076b62913823ce','78c12f5c8f345c004b3d6a59',0,'yacht','solo',1,'completed',NULL,9.35843525587235908202e-02,1798224016269,'{"habits":{"wrong_zero":{"loss":10.199628252332332,"count":1,"costliest":{"move":21,"round":11,"dice":[6,4,6,6,3],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":90.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,3],"salt":""},"expected":100.50106037862133,"mark":"best"},"loss":10.199628252332332}},"early_stop":{"loss":110.53771235136082,"count":11,"costliest":{"move":11,"round":6,"dice":[5,5,1,2,5],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":15,"expected":145.55136534944177,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,4],"salt":""},"expected":161.03557832352817,"mark":"best"},"loss":15.484212974086404}}},"played":1.0}');
INSERT INTO "results" VALUES(26,'74076b62913823ce','48ba814d2aea103e3f7177c9',0,'yacht','solo',0,'completed',NULL,NULL,1798224016449,NULL);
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
INSERT INTO "rivalries" VALUES('74076b62913823ce','4d17304b30b3a40b','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('4d17304b30b3a40b','74076b62913823ce','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('4d17304b30b3a40b','74076b62913823ce','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('74076b62913823ce','4d17304b30b3a40b','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('4d17304b30b3a40b','74076b62913823ce','yawn','room','win',1);
INSERT INTO "rivalries" VALUES('74076b62913823ce','4d17304b30b3a40b','yawn','room','loss',1);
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
INSERT INTO "room_seats" VALUES('615630','80a7a341',NULL,'easy',0,1798224014428);
INSERT INTO "room_seats" VALUES('615630','4d17304b30b3a40b','4d17304b30b3a40b',NULL,0,1798224014454);
INSERT INTO "room_seats" VALUES('615630','8401ae0212c04f33','8401ae0212c04f33',NULL,0,1798224014482);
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
INSERT INTO "rooms" VALUES('630094','4d17304b30b3a40b',NULL,'yacht','normal','started','b0a74038a1ab66fa79e908b0',1798225803734,2);
INSERT INTO "rooms" VALUES('863362','74076b62913823ce',NULL,'yawn','slow','started','20b8dd77b1f096b4f109a0ec',1798225804252,2);
INSERT INTO "rooms" VALUES('615630','74076b62913823ce',NULL,'yacht','normal','started','04aeb52479e91939e8d6f571',1798225814416,4);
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
INSERT INTO "seats" VALUES('b0a74038a1ab66fa79e908b0',0,'4d17304b30b3a40b',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('b0a74038a1ab66fa79e908b0',1,'74076b62913823ce',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('6f3edd1b6aab0d5c8d178377',0,'74076b62913823ce',NULL,NULL,NULL,53,2);
INSERT INTO "seats" VALUES('6f3edd1b6aab0d5c8d178377',1,'4d17304b30b3a40b',NULL,NULL,NULL,118,1);
INSERT INTO "seats" VALUES('d97c8e51d6aee702085710f3',0,'4d17304b30b3a40b',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('d97c8e51d6aee702085710f3',1,'74076b62913823ce',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('20b8dd77b1f096b4f109a0ec',0,'4d17304b30b3a40b',NULL,NULL,NULL,93,1);
INSERT INTO "seats" VALUES('20b8dd77b1f096b4f109a0ec',1,'74076b62913823ce',NULL,NULL,NULL,67,2);
INSERT INTO "seats" VALUES('2f168cfabd47ebe5d6531ae1',0,'74076b62913823ce',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('2f168cfabd47ebe5d6531ae1',1,'14219455a5350f19',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('ea76b0f4259df2949ebe0a3a',0,'74076b62913823ce',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('ea76b0f4259df2949ebe0a3a',1,'14219455a5350f19',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('6ca85886b113d0b360ad01f6',0,'74076b62913823ce',NULL,NULL,NULL,58,1);
INSERT INTO "seats" VALUES('ee9470d9cea2f80d0095a894',0,'74076b62913823ce',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('ca0ba962ca7cbba835e7df3f',0,'74076b62913823ce',NULL,NULL,'solo:yawn',NULL,NULL);
INSERT INTO "seats" VALUES('8db3ad0511358c8028d61180',0,'74076b62913823ce',NULL,NULL,NULL,173,1);
INSERT INTO "seats" VALUES('8db3ad0511358c8028d61180',1,NULL,NULL,'easy',NULL,141,2);
INSERT INTO "seats" VALUES('af27c443544cb78276b5b198',0,'74076b62913823ce',NULL,NULL,NULL,76,2);
INSERT INTO "seats" VALUES('af27c443544cb78276b5b198',1,NULL,NULL,'hard',NULL,191,1);
INSERT INTO "seats" VALUES('bfe9567ed025f4cd9cc01bdd',0,NULL,'"太郎"\',NULL,NULL,69,2);
INSERT INTO "seats" VALUES('bfe9567ed025f4cd9cc01bdd',1,NULL,'CPU（ふつう）',NULL,NULL,120,1);
INSERT INTO "seats" VALUES('1b733cba612c78b35fe2588d',0,NULL,'プレイヤー1',NULL,NULL,87,1);
INSERT INTO "seats" VALUES('1b733cba612c78b35fe2588d',1,NULL,'プレイヤー2',NULL,NULL,44,2);
INSERT INTO "seats" VALUES('e4769a24f2e7561d176b3a35',0,'74076b62913823ce',NULL,NULL,NULL,88,1);
INSERT INTO "seats" VALUES('326d373d19b334f7c720b86f',0,'74076b62913823ce',NULL,NULL,NULL,59,1);
INSERT INTO "seats" VALUES('b446418a89cae85b4c3c7f0c',0,'74076b62913823ce',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('b446418a89cae85b4c3c7f0c',1,NULL,NULL,'normal',NULL,0,1);
INSERT INTO "seats" VALUES('04aeb52479e91939e8d6f571',0,NULL,NULL,'easy',NULL,102,1);
INSERT INTO "seats" VALUES('04aeb52479e91939e8d6f571',1,'4d17304b30b3a40b',NULL,NULL,NULL,67,3);
INSERT INTO "seats" VALUES('04aeb52479e91939e8d6f571',2,'8401ae0212c04f33',NULL,NULL,NULL,178,4);
INSERT INTO "seats" VALUES('04aeb52479e91939e8d6f571',3,'74076b62913823ce',NULL,NULL,NULL,95,2);
INSERT INTO "seats" VALUES('3564b3349ddf50974f5cebb0',0,'4d17304b30b3a40b',NULL,NULL,NULL,88,1);
INSERT INTO "seats" VALUES('78c12f5c8f345c004b3d6a59',0,'74076b62913823ce',NULL,NULL,NULL,88,1);
INSERT INTO "seats" VALUES('48ba814d2aea103e3f7177c9',0,'74076b62913823ce',NULL,NULL,NULL,78,1);
INSERT INTO "seats" VALUES('d6c1abfda2d0a3deade8902c',0,'4d17304b30b3a40b',NULL,NULL,'match',NULL,NULL);
INSERT INTO "seats" VALUES('d6c1abfda2d0a3deade8902c',1,'74076b62913823ce',NULL,NULL,'match',NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('95310c415da83f6f',1798224016903);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('e36df427f83e083d642406694956c0cc1222bb925af8f8a08ce1d6fc4a056e57','74076b62913823ce',1798224003230,1806000003230);
INSERT INTO "sessions" VALUES('9bf1e412f88ae2c1db2c7fa69d788e370dc7162fa9a2f7ab477bacef126c4ada','4d17304b30b3a40b',1798224003556,1806000003556);
INSERT INTO "sessions" VALUES('61980ea79d2a0bb9e7e173ed0126754d139d5b5a1241079bffd492eccf9cd148','5b38b8d7ec8fc603',1798224004677,1806000004677);
INSERT INTO "sessions" VALUES('6def88489b41511dea432d4b7b6172ee5cec7ace6b48230bac1f0cd5f05c3573','8401ae0212c04f33',1798224014403,1806000014403);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":53,"best_game":"6f3edd1b6aab0d5c8d178377","points":53,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2,"win":2},"level_outcomes":{},"category_points":{"ones":1,"twos":0,"threes":6,"fours":4,"fives":10,"sixes":6,"choice":11,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"50":1},"faces":{"1":12,"2":4,"3":12,"4":10,"5":10,"6":12},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yacht','all','{"games":8,"completed":4,"abandoned":0,"streak":0,"best_streak":1,"best":95,"best_game":"04aeb52479e91939e8d6f571","points":294,"bonuses":0,"five_alikes":0,"outcomes":{"loss":3,"win":2},"level_outcomes":{"normal:loss":1},"category_points":{"ones":7,"twos":10,"threes":18,"fours":24,"fives":35,"sixes":42,"choice":68,"four_of_a_kind":0,"full_house":0,"small_straight":60,"large_straight":30,"yacht":0},"bands":{"50":2,"90":1,"80":1},"faces":{"1":48,"2":34,"3":39,"4":36,"5":40,"6":43},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":0,"best_streak":1,"best":118,"best_game":"6f3edd1b6aab0d5c8d178377","points":118,"bonuses":0,"five_alikes":0,"outcomes":{"win":1,"loss":1},"level_outcomes":{},"category_points":{"ones":0,"twos":2,"threes":6,"fours":12,"fives":5,"sixes":6,"choice":20,"four_of_a_kind":22,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"110":1},"faces":{"1":7,"2":15,"3":8,"4":6,"5":14,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yacht','all','{"games":4,"completed":3,"abandoned":0,"streak":0,"best_streak":1,"best":118,"best_game":"6f3edd1b6aab0d5c8d178377","points":273,"bonuses":0,"five_alikes":0,"outcomes":{"win":1,"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":10,"threes":15,"fours":28,"fives":30,"sixes":30,"choice":61,"four_of_a_kind":22,"full_house":0,"small_straight":45,"large_straight":30,"yacht":0},"bands":{"110":1,"60":1,"80":1},"faces":{"1":22,"2":40,"3":31,"4":24,"5":38,"6":25},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":93,"best_game":"20b8dd77b1f096b4f109a0ec","points":93,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":6,"three_of_a_kind":20,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":11},"bands":{"90":1},"faces":{"1":10,"2":14,"3":6,"4":17,"5":14,"6":4},"places":{}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":93,"best_game":"20b8dd77b1f096b4f109a0ec","points":93,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":6,"three_of_a_kind":20,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":11},"bands":{"90":1},"faces":{"1":10,"2":14,"3":6,"4":17,"5":14,"6":4},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":67,"best_game":"20b8dd77b1f096b4f109a0ec","points":67,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":0,"threes":6,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":18,"four_of_a_kind":0,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0,"choice":11},"bands":{"60":1},"faces":{"1":13,"2":9,"3":10,"4":12,"5":17,"6":4},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":1,"best_streak":1,"best":173,"best_game":"8db3ad0511358c8028d61180","points":240,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1,"win":1},"level_outcomes":{"easy:win":1},"category_points":{"ones":5,"twos":4,"threes":12,"fours":12,"fives":20,"sixes":18,"three_of_a_kind":41,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":40,"yacht":0,"choice":33},"bands":{"60":1,"170":1},"faces":{"1":29,"2":24,"3":18,"4":22,"5":27,"6":15},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yacht','solo','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":88,"best_game":"78c12f5c8f345c004b3d6a59","points":146,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":3,"twos":10,"threes":9,"fours":12,"fives":20,"sixes":30,"choice":32,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0},"bands":{"50":1,"80":1},"faces":{"1":20,"2":23,"3":21,"4":16,"5":21,"6":19},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":1,"2":1,"3":1,"4":1,"5":1,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":173,"best_game":"8db3ad0511358c8028d61180","points":173,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{"easy:win":1},"category_points":{"ones":3,"twos":4,"threes":6,"fours":4,"fives":10,"sixes":6,"three_of_a_kind":23,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":40,"yacht":0,"choice":22},"bands":{"170":1},"faces":{"1":15,"2":14,"3":7,"4":9,"5":9,"6":11},"places":{}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":67,"best_game":"04aeb52479e91939e8d6f571","points":67,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":2,"threes":6,"fours":8,"fives":10,"sixes":6,"choice":20,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":7,"2":12,"3":14,"4":11,"5":12,"6":4},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('8401ae0212c04f33','yacht','room','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('8401ae0212c04f33','yacht','all','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('74076b62913823ce','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":95,"best_game":"04aeb52479e91939e8d6f571","points":95,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":3,"twos":0,"threes":3,"fours":8,"fives":5,"sixes":6,"choice":25,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"90":1},"faces":{"1":16,"2":7,"3":6,"4":10,"5":9,"6":12},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('4d17304b30b3a40b','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":88,"best_game":"3564b3349ddf50974f5cebb0","points":88,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":2,"twos":6,"threes":3,"fours":8,"fives":15,"sixes":18,"choice":21,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"1":8,"2":13,"3":9,"4":7,"5":12,"6":11},"places":{}}');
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
INSERT INTO "users" VALUES('74076b62913823ce','demo','𠮷田','𠮷田',1,'R7AEH4XG',1798224003230,0,0);
INSERT INTO "users" VALUES('4d17304b30b3a40b','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'K5QPRRCR',1798224003556,0,0);
INSERT INTO "users" VALUES('5b38b8d7ec8fc603','demo','blocked','blocked',1,'TJBF9KSM',1798224004677,0,0);
INSERT INTO "users" VALUES('8401ae0212c04f33','demo','leaver','leaver',1,'EENHDAMZ',1798224014403,0,0);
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
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
CREATE INDEX ix_results_user_id_ruleset_mode_id ON results (user_id, ruleset, mode, id);
CREATE INDEX ix_results_user_id_ruleset_id ON results (user_id, ruleset, id);
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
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
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_room_seats_user_id ON room_seats (user_id);
COMMIT;
