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
INSERT INTO "attempts" VALUES('1ca6bd96fa8b212c4f129568','e1a8c888bb7ce475','145ba98ad80b89ac6b522562',1,45,1.25478097440747660585e+02,1798220090824);
INSERT INTO "attempts" VALUES('1ca6bd96fa8b212c4f129568','7b4a971fda11bc78','9624ad6e03f35d5a2c70037e',1,45,1.25478097440747660585e+02,1798220091626);
INSERT INTO "attempts" VALUES('b4a849e8d8b0482bc618ff96','7b4a971fda11bc78','de9ba58ec1a40120caf1675a',0,64,1.2419236391052254476e+02,1798220092086);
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
INSERT INTO "board_counts" VALUES('all:yacht',65,1);
INSERT INTO "board_counts" VALUES('day:2026-12-26:yacht',65,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',65,1);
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
INSERT INTO "board_entries" VALUES('7b4a971fda11bc78','rating:yacht',1523,1798220067149,'3a080c7b75e3393eed20a12c',0);
INSERT INTO "board_entries" VALUES('e1a8c888bb7ce475','rating:yacht',1476,1798220065667,'87c84aba756544597201e8a9',0);
INSERT INTO "board_entries" VALUES('7b4a971fda11bc78','all:yacht',65,1798220068530,'0debdc4eab1bf44082419412',0);
INSERT INTO "board_entries" VALUES('7b4a971fda11bc78','week:2026-12-21:yacht',65,1798220068530,'0debdc4eab1bf44082419412',0);
INSERT INTO "board_entries" VALUES('7b4a971fda11bc78','day:2026-12-26:yacht',65,1798220068530,'0debdc4eab1bf44082419412',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('ee936f5140fa62264e25','7b4a971fda11bc78','𠮷田杯',72,1798220090122,'9b4ecf0c946f92cd9501');
INSERT INTO "challenges" VALUES('9b4ecf0c946f92cd9501','7b4a971fda11bc78','𠮷田杯',72,1798220092542,NULL);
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
INSERT INTO "deals" VALUES('1ca6bd96fa8b212c4f129568','yacht','0d583ae8b6159beb6a131469e70faf4edb1b08e4f0f03d72e230bb3a03ee820b','{"entries":{"easy":[["choice",19],["sixes",18],["large_straight",30],["fives",10],["twos",4],["fours",4],["four_of_a_kind",7],["small_straight",15],["threes",6],["ones",3],["full_house",0],["yacht",0]],"normal":[["choice",25],["sixes",18],["large_straight",30],["fives",10],["threes",6],["fours",12],["four_of_a_kind",9],["small_straight",15],["full_house",18],["ones",2],["twos",6],["yacht",0]],"hard":[["ones",1],["sixes",18],["large_straight",30],["yacht",0],["full_house",19],["fives",15],["threes",9],["fours",12],["choice",20],["four_of_a_kind",0],["twos",6],["small_straight",15]]}}',1798220092126,1,NULL,'ee936f5140fa62264e25',1);
INSERT INTO "deals" VALUES('b4a849e8d8b0482bc618ff96','yacht','dec83167bf5d2072e9ea179c0b39e3e7748c2d1035e305988de386e57ff3cde5','{"entries":{"easy":[["twos",6],["four_of_a_kind",13],["fours",12],["full_house",21],["choice",25],["ones",3],["small_straight",15],["large_straight",30],["threes",9],["fives",5],["sixes",0],["yacht",0]],"normal":[["four_of_a_kind",13],["choice",20],["fours",12],["full_house",21],["sixes",24],["threes",9],["small_straight",15],["ones",2],["twos",2],["large_straight",30],["fives",10],["yacht",0]],"hard":[["twos",8],["small_straight",15],["fours",12],["fives",15],["full_house",26],["ones",3],["yacht",0],["four_of_a_kind",0],["threes",12],["large_straight",0],["choice",16],["sixes",6]]}}',1798220092126,1,NULL,'ee936f5140fa62264e25',2);
INSERT INTO "deals" VALUES('6dbdb33726ca18cd125296de','yacht','712b21d795758b13203e3d39ce93f20b89c8ae6a9fae0a848b1e7bb619504818','{"entries":{"easy":[["small_straight",15],["choice",23],["four_of_a_kind",17],["threes",6],["large_straight",30],["twos",6],["sixes",6],["fours",8],["ones",3],["fives",5],["full_house",0],["yacht",0]],"normal":[["choice",18],["small_straight",15],["four_of_a_kind",19],["threes",6],["large_straight",30],["twos",6],["sixes",12],["fives",10],["fours",8],["ones",0],["yacht",0],["full_house",0]],"hard":[["small_straight",15],["choice",21],["fours",16],["threes",6],["large_straight",30],["twos",6],["four_of_a_kind",14],["yacht",0],["ones",1],["sixes",12],["fives",5],["full_house",0]]}}',1798220092126,1,NULL,'ee936f5140fa62264e25',3);
INSERT INTO "deals" VALUES('b31e2d2a25a7b6dec7dbb71f','yacht','v1.0d287b08.CSuDHG-XFqaVnMgRqhN3kMxIXkjNwifB6JlKffbspYP-3wQZrSB5nksVMCXwo15RNg2PJXqZ8WOYOavE','{"entries":{"easy":[["small_straight",15],["sixes",18],["full_house",21],["threes",9],["four_of_a_kind",18],["choice",19],["fours",12],["fives",10],["twos",8],["large_straight",30],["ones",0],["yacht",0]],"normal":[["choice",24],["sixes",18],["full_house",21],["threes",9],["four_of_a_kind",21],["fives",10],["fours",12],["twos",2],["ones",0],["large_straight",30],["yacht",0],["small_straight",15]],"hard":[["large_straight",30],["sixes",18],["full_house",21],["threes",9],["fours",16],["four_of_a_kind",29],["choice",21],["ones",1],["twos",8],["yacht",0],["small_straight",0],["fives",10]]}}',1798479292542,0,NULL,'9b4ecf0c946f92cd9501',1);
INSERT INTO "deals" VALUES('6c7af7b4be64709392dd30d3','yacht','v1.0d287b08.LU4qh0f80avOf-5lsRMay9rH69m-_ufWocw-CFL4Sdv3f8MbJvSNiWohYi6fHc0sQqs3OgYD7jXv_Q13','{"entries":{"easy":[["choice",17],["four_of_a_kind",7],["sixes",12],["small_straight",15],["full_house",17],["large_straight",30],["fours",12],["ones",3],["threes",9],["twos",4],["fives",10],["yacht",0]],"normal":[["choice",24],["small_straight",15],["sixes",12],["fours",8],["threes",6],["large_straight",30],["ones",1],["twos",8],["yacht",0],["full_house",27],["fives",10],["four_of_a_kind",0]],"hard":[["choice",24],["small_straight",15],["twos",4],["fours",16],["yacht",0],["fives",15],["sixes",18],["ones",1],["threes",9],["four_of_a_kind",0],["full_house",0],["large_straight",30]]}}',1798479292542,0,NULL,'9b4ecf0c946f92cd9501',2);
INSERT INTO "deals" VALUES('9cd6363a9eb6ecec91586acf','yacht','v1.0d287b08.QRvHM6B4izQ3wlQxibIPfdWm_0J2y5L6TykG8XccNC99FqxHGDV5gLNGS9_SGfQml8zcumHdUa3bpywN','{"entries":{"easy":[["small_straight",15],["choice",14],["full_house",20],["fours",8],["fives",15],["four_of_a_kind",18],["yacht",50],["sixes",18],["twos",6],["ones",2],["threes",3],["large_straight",0]],"normal":[["full_house",23],["choice",22],["sixes",18],["small_straight",15],["fives",20],["fours",16],["yacht",50],["twos",2],["four_of_a_kind",21],["ones",1],["threes",6],["large_straight",0]],"hard":[["small_straight",15],["twos",4],["full_house",28],["threes",6],["fives",20],["fours",16],["four_of_a_kind",14],["sixes",18],["choice",21],["ones",2],["yacht",0],["large_straight",0]]}}',1798479292542,0,NULL,'9b4ecf0c946f92cd9501',3);
CREATE TABLE entrants (
	challenge_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	seen_at BIGINT, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_id, user_id), 
	CONSTRAINT fk_entrants_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('ee936f5140fa62264e25','7b4a971fda11bc78',0,1798220090122);
INSERT INTO "entrants" VALUES('ee936f5140fa62264e25','e1a8c888bb7ce475',0,1798220090182);
INSERT INTO "entrants" VALUES('9b4ecf0c946f92cd9501','7b4a971fda11bc78',0,1798220092542);
INSERT INTO "entrants" VALUES('9b4ecf0c946f92cd9501','e1a8c888bb7ce475',0,NULL);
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
INSERT INTO "games" VALUES('bad8e140c7e82f83d01ce03d','yacht','63ad034c3b2b815b00b27c265eb5c5942e97569c542a306bbbfe21218c5de988','1p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[],"lapses_at":1798221863730,"host":"e1a8c888bb7ce475","watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798220063814,1798220063894,'room','salted',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('87c84aba756544597201e8a9','yacht','6ef867291dba16abc2873a7037651a5e547681f23e653d4d25bc61c1519a6267','0p:r:75cd84ea 0p:s:choice 1p:r:b168a23c 1p:s:choice 0p:r:cb7ac471 0p:s:fives 1p:r:be7caa2b 1p:s:fours 0p:r:8b1651c7 0p:s:threes 1p:r:0cb7adcb 1p:s:fives 0p:r:f6f88b2d 0p:s:small_straight 1p:r:55c742b9 1p:s:threes 0p:r:8e06552d 0p:s:sixes 1p:r:7181e094 1p:s:twos 0p:r:908bf23e 0p:s:large_straight 1p:r:df283851 1p:s:sixes 0p:r:1e215e1b 0p:s:ones 1p:r:8a7b8cfd 1p:s:small_straight 0p:r:9ed03ea0 0p:s:fours 1p:r:4aaba050 1p:s:ones 0p:r:caf484e7 0p:s:twos 1p:r:5d792d1b 1p:s:four_of_a_kind 0p:r:4139ea5d 0p:s:four_of_a_kind 1p:r:31c3be74 1p:s:full_house 0p:r:12c84506 0p:s:full_house 1p:r:f37d79e7 1p:s:large_straight 0p:r:eaa7c2b9 0p:s:yacht 1p:r:18f33478 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798220124524,"host":null,"watch_link":false,"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"bcb9f7a2f950b32228e573c4","ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1500,"after":1476,"provisional":true}]}',NULL,0,1798220064524,1798220065667,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bcb9f7a2f950b32228e573c4','yacht','640ff9098f72d7c39a6ba13de8b30620f0a12f6428077dd281d4c1602f2cb1ec','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,1],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798220125715,"host":null,"watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798220065715,1798220065732,'random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('a70f57d0b85211d0bc330cbf','yawn','ec894c8e7694a9e3ae4bc2ca06ba65a92368e17440fc6ec94dbc3ac5043de1c3','0p:r:a85f311a 0p:s:choice 1p:r:3aeba3f7 1p:s:three_of_a_kind 0p:r:5883443b 0p:s:fours 1p:r:1d336a2d 1p:s:choice 0p:r:441427fe 0p:s:sixes 1p:r:a05a8228 1p:s:sixes 0p:r:fa075d7a 0p:s:fives 1p:r:1852d56b 1p:s:threes 0p:r:5958d810 0p:s:threes 1p:r:7c5d1991 1p:s:twos 0p:r:7a25474b 0p:s:three_of_a_kind 1p:r:f9e3fb60 1p:s:ones 0p:r:7e1e95f8 0p:s:twos 1p:r:e75d48c9 1p:s:fives 0p:r:00d0ab58 0p:s:ones 1p:r:5f32f947 1p:s:small_straight 0p:r:91844375 0p:s:four_of_a_kind 1p:r:0820313f 1p:s:fours 0p:r:07bb228b 0p:s:full_house 1p:r:62c8ac89 1p:s:four_of_a_kind 0p:r:19957159 0p:s:small_straight 1p:r:040ebd99 1p:s:full_house 0p:r:514e3823 0p:s:large_straight 1p:r:5bab3d4c 1p:s:large_straight 0p:r:cb55e7a7 0p:s:yacht 1p:r:39301f6c 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798221865816,"host":"7b4a971fda11bc78","watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798220065847,1798220067027,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('3e9f12ded4fbe8e36944853a','yacht','8e6d14294617470c144b27076f1630bde292a10eff7a3f550e27beab0fdd2bec','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798220127075,"host":null,"watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1524,"after":1500,"provisional":true},{"before":1500,"after":1524,"provisional":true}]}',NULL,0,1798220067075,1798220067086,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('3a080c7b75e3393eed20a12c','yacht','0eb79bc20f61d92ac8a6df9386b1f8f964a3ba05878e2c67aa757521da8ae633','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798220127129,"host":null,"watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1524,"after":1501,"provisional":true},{"before":1500,"after":1523,"provisional":true}]}',NULL,0,1798220067129,1798220067149,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('0debdc4eab1bf44082419412','yacht','d1932e73debf03ec4e87a6992f81e3952a25d258c956c2ea764e796835847e02','0p:r:87d3f577 0p:s:choice 0p:r:5222589f 0p:s:small_straight 0p:r:52cf0516 0p:s:sixes 0p:r:d515cef9 0p:s:twos 0p:r:b80dcf97 0p:s:fours 0p:r:177317b0 0p:s:fives 0p:r:843f3bb8 0p:s:ones 0p:r:04bd7c72 0p:s:threes 0p:r:0aa8c373 0p:s:four_of_a_kind 0p:r:3f682105 0p:s:full_house 0p:r:9e84473e 0p:s:large_straight 0p:r:41f92979 0p:s:yacht ',24,NULL,NULL,1,1798220067427,1798220068530,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('e00656a484aa6014d25fff04','yawn','d8d74486861ddb073787ee2f5535f6bebfc45148ce32ad664f89bf8e0d2bd4f1','0p:r:31a5de31 0p:x:abandoned ',2,NULL,NULL,0,1798220068571,1798220068623,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('c40c0eae2da155a1f05abc7a','yawn','v1.0d287b08.JE_O-khMqQgkkVNhcY2YNj3bq1iqrMmUcaLAY8N7M3zVlx5gSUgVHFcXXAFHZIxeRqxmA21c2GjBiK1g','0p:r:79530716 ',1,NULL,NULL,0,1798220068623,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('2374a26a25059de9927401ac','yawn','941fa61e2b502db5317cc94ea839385f46181f2fcd3077e77db83d5b8394853a','0p:r:6621a415 0p:s:choice 1c:r:6621a415 1c:s:full_house 0p:r:7a196c9d 0p:s:three_of_a_kind 1c:r:7a196c9d 1c:s:three_of_a_kind 0p:r:eb9a71da 0p:s:large_straight 1c:r:eb9a71da 1c:s:threes 0p:r:b24cb456 0p:s:threes 1c:r:b24cb456 1c:s:ones 0p:r:85b115b8 0p:s:sixes 1c:r:85b115b8 1c:r23:85b115b8 1c:s:fives 0p:r:e295e231 0p:s:fives 1c:r:e295e231 1c:r03:e295e231 1c:r12:e295e231 1c:s:fours 0p:r:10afe62f 0p:s:small_straight 1c:r:10afe62f 1c:r012:10afe62f 1c:r012:10afe62f 1c:s:twos 0p:r:d201d131 0p:s:fours 1c:r:d201d131 1c:s:large_straight 0p:r:27e0852e 0p:s:full_house 1c:r:27e0852e 1c:r012:27e0852e 1c:s:four_of_a_kind 0p:r:50b88cd7 0p:s:ones 1c:r:50b88cd7 1c:r14:50b88cd7 1c:r013:50b88cd7 1c:s:small_straight 0p:r:94543efe 0p:s:twos 1c:r:94543efe 1c:r02:94543efe 1c:r02:94543efe 1c:s:choice 0p:r:07c512e3 0p:s:four_of_a_kind 1c:r:07c512e3 1c:r123:07c512e3 1c:r123:07c512e3 1c:s:sixes 0p:r:a89380b2 0p:s:yacht 1c:r:a89380b2 1c:r0123:a89380b2 1c:r0123:a89380b2 1c:s:yacht ',0,NULL,NULL,0,1798220069298,1798220069298,'cpu','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('363bce49075ccada0ddafa0a','yacht','fe6adffa80755f01957182df1efc530af6df056895a03cec43250d24225fc3f1','0p:r:a4a8fbb0 0p:s:choice 1c:r:a4a8fbb0 1c:r1234:a4a8fbb0 1c:r1234:a4a8fbb0 1c:s:small_straight 0p:r:7c2420d6 0p:s:small_straight 1c:r:7c2420d6 1c:r12:7c2420d6 1c:r0123:7c2420d6 1c:s:choice 0p:r:f2957e65 0p:s:threes 1c:r:f2957e65 1c:r04:f2957e65 1c:r014:f2957e65 1c:s:twos 0p:r:acd77c63 0p:s:full_house 1c:r:acd77c63 1c:r14:acd77c63 1c:r03:acd77c63 1c:s:yacht 0p:r:785e0812 0p:s:fours 1c:r:785e0812 1c:r4:785e0812 1c:r0124:785e0812 1c:s:ones 0p:r:9c078817 0p:s:sixes 1c:r:9c078817 1c:s:large_straight 0p:r:173b0f02 0p:s:fives 1c:r:173b0f02 1c:r04:173b0f02 1c:r034:173b0f02 1c:s:sixes 0p:r:0645b273 0p:s:ones 1c:r:0645b273 1c:r1:0645b273 1c:r3:0645b273 1c:s:threes 0p:r:15f1e4d9 0p:s:twos 1c:r:15f1e4d9 1c:r04:15f1e4d9 1c:r0:15f1e4d9 1c:s:four_of_a_kind 0p:r:ea976e1f 0p:s:four_of_a_kind 1c:r:ea976e1f 1c:r:ea976e1f 1c:r24:ea976e1f 1c:s:fours 0p:r:aa3ce130 0p:s:large_straight 1c:r:aa3ce130 1c:r1:aa3ce130 1c:r013:aa3ce130 1c:s:fives 0p:r:7c83a761 0p:s:yacht 1c:r:7c83a761 1c:r123:7c83a761 1c:r23:7c83a761 1c:s:full_house ',0,NULL,NULL,0,1798220069886,1798220069886,'cpu_practice','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('b0784a754023ab8eb7fea162','yacht','20f3394f70d7fa03975cf7abe89cbbc68aab9f92cdbff04436ca1a0590c39928','0p:r:53391af0 0p:s:choice 1p:r:305aebf5 1p:s:choice 0p:r:b1a15189 0p:s:fives 1p:r:f94a3683 1p:s:small_straight 0p:r:3bf6f2a6 0p:s:sixes 1p:r:f0050139 1p:s:sixes 0p:r:bd6797da 0p:s:twos 1p:r:76838a30 1p:s:threes 0p:r:6494df9a 0p:s:full_house 1p:r:b6c8244d 1p:s:fives 0p:r:a2456efc 0p:s:ones 1p:r:94c49304 1p:s:fours 0p:r:840045ac 0p:s:threes 1p:r:d69db660 1p:s:twos 0p:r:6651bbc3 0p:s:fours 1p:r:11b81685 1p:s:ones 0p:r:775d394d 0p:s:small_straight 1p:r:258c9a59 1p:s:four_of_a_kind 0p:r:ebf0c7c0 0p:s:four_of_a_kind 1p:r:e17b56fe 1p:s:full_house 0p:r:21869c18 0p:s:large_straight 1p:r:e6bf67ab 1p:s:large_straight 0p:r:632bb115 0p:s:yacht 1p:r:d3e29284 1p:s:yacht ',0,NULL,NULL,0,1798220070750,1798220070750,'local','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('d83e3a6295964c70da390686','yacht','e245e01f7bc7c3560e750b5f6291709e051be5498d053c0b4f735c35dc17c017','0p:r:e1c189a4 0p:s:choice 1p:r:1dda320d 1p:s:choice 0p:r:512216be 0p:s:fours 1p:r:993d56ef 1p:s:sixes 0p:r:64005d2c 0p:s:fives 1p:r:19553139 1p:s:fours 0p:r:dc64d34a 0p:s:threes 1p:r:bd2a1173 1p:s:threes 0p:r:39a55a7d 0p:s:sixes 1p:r:d9b0739d 1p:s:fives 0p:r:979997a3 0p:s:small_straight 1p:r:e0229541 1p:s:twos 0p:r:a2a46de3 0p:s:ones 1p:r:1bad4413 1p:s:ones 0p:r:af9493db 0p:s:large_straight 1p:r:93d1f63f 1p:s:four_of_a_kind 0p:r:de24aa23 0p:s:twos 1p:r:6d867421 1p:s:small_straight 0p:r:4eb58837 0p:s:four_of_a_kind 1p:r:461c1603 1p:s:full_house 0p:r:4f6ff168 0p:s:full_house 1p:r:8a2f277c 1p:s:large_straight 0p:r:6f5c121d 0p:s:yacht 1p:r:05ba1258 1p:s:yacht ',0,NULL,NULL,0,1798220071774,1798220071774,'local_practice','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('5778e0c8d00941345824fe9f','yacht','62bdcd80a22102c92ea0b8edd7e25a3d77ecb1f536ddc28f7446a185da7845e4','0p:r:28f53ccd 0p:s:choice 0p:r:34be736f 0p:s:sixes 0p:r:e70f84d3 0p:s:threes 0p:r:910e992d 0p:s:small_straight 0p:r:42e72352 0p:s:fours 0p:r:48e759e2 0p:s:large_straight 0p:r:0691ca2a 0p:s:twos 0p:r:120ad624 0p:s:fives 0p:r:63079b3f 0p:s:ones 0p:r:c13bd410 0p:s:four_of_a_kind 0p:r:b929acaa 0p:s:full_house 0p:r:b24f1423 0p:s:yacht ',0,NULL,NULL,0,1798220072434,1798220072434,'solo_practice','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('9c8175eddbbb49a310f0ddbf','yacht','3c4f08a4f7ad5b3abc5af52bec37b28a19cdbdd0b645e9e1394efdc93e1f4b49','0p:s:sixes 0p:r:9cf24afd 0p:s:fours 0p:r:b56d0e38 0p:s:fives 0p:r:e3ab045e 0p:s:twos 0p:r:492eee72 0p:s:threes 0p:r:a9379543 0p:s:ones 0p:r:7887f50b 0p:s:four_of_a_kind 0p:r:993fd4e7 0p:s:full_house 0p:r:7badb8c5 0p:s:large_straight 0p:r:28f2acd5 0p:s:yacht ',0,NULL,NULL,0,1798220072886,1798220072886,'solo_practice','salted','7b4a971fda11bc78','{"sheets":[[null,null,null,null,null,null,16,null,null,15,null,null]],"turn":0,"dice":[1,4,6,6,1],"held":[],"rolls_left":2}',NULL,NULL,1);
INSERT INTO "games" VALUES('645a4f72cfd9fe791c76d886','yacht','7f78e981838140b5f94f176b51355b27ef5f4619f228b8704e388f0ae6a0f56e','0p:x:resigned ',0,NULL,NULL,0,1798220072958,1798220072958,'cpu','salted','7b4a971fda11bc78',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('9a8ca8b5f62be12e84e0687e','yacht','dca11b6034602370be8e6cb5ba464b02875c48e7026f51a9f430ce50edd2fd6a','1p:x:resigned 0p:r:15ed2a23 0p:s:choice 1c:r:15ed2a23 1c:r02:15ed2a23 1c:s:full_house 2p:r:3781058a 2p:s:choice 3c:r:3781058a 3c:r014:3781058a 3c:s:full_house 0p:r:f815a4ea 0p:s:fives 1c:r:f815a4ea 1c:r01:f815a4ea 1c:r023:f815a4ea 1c:s:choice 2p:r:1327eb03 2p:s:full_house 3c:r:1327eb03 3c:s:fours 0p:r:a693935d 0p:s:fours 1c:r:a693935d 1c:r02:a693935d 1c:r02:a693935d 1c:s:fives 2p:r:cbdb9789 2p:s:fours 3c:r:cbdb9789 3c:r03:cbdb9789 3c:s:four_of_a_kind 0p:r:6e03e180 0p:s:sixes 1c:r:6e03e180 1c:r13:6e03e180 1c:s:small_straight 2p:r:c2d72476 2p:s:small_straight 3c:r:c2d72476 3c:r0234:c2d72476 3c:s:yacht 0p:r:9ad0a5a7 0p:s:twos 1c:r:9ad0a5a7 1c:r02:9ad0a5a7 1c:s:sixes 2p:r:c6bdbb4a 2p:s:twos 3c:r:c6bdbb4a 3c:r023:c6bdbb4a 3c:s:small_straight 0p:r:dea46f70 0p:s:ones 1c:r:dea46f70 1c:r03:dea46f70 1c:r03:dea46f70 1c:s:threes 2p:r:d5724d3a 2p:s:sixes 3c:r:d5724d3a 3c:r134:d5724d3a 3c:s:sixes 0p:r:a735eb38 0p:s:threes 1c:r:a735eb38 1c:r02:a735eb38 1c:r02:a735eb38 1c:s:twos 2p:r:2f57ad8f 2p:s:threes 3c:r:2f57ad8f 3c:r0134:2f57ad8f 3c:s:large_straight 0p:r:81b65390 0p:s:four_of_a_kind 1c:r:81b65390 1c:r124:81b65390 1c:r04:81b65390 1c:s:fours 2p:r:82a1f8d6 2p:s:ones 3c:r:82a1f8d6 3c:r2:82a1f8d6 3c:r01:82a1f8d6 3c:s:choice 0p:r:955abe93 0p:s:full_house 1c:r:955abe93 1c:r012:955abe93 1c:r012:955abe93 1c:s:ones 2p:r:526b34d4 2p:s:fives 3c:r:526b34d4 3c:r124:526b34d4 3c:s:ones 0p:r:6daf3927 0p:s:small_straight 1c:r:6daf3927 1c:r234:6daf3927 1c:r234:6daf3927 1c:s:four_of_a_kind 2p:r:7419a027 2p:s:four_of_a_kind 3c:r:7419a027 3c:r:7419a027 3c:r03:7419a027 3c:s:fives 0p:r:5f1b500e 0p:s:large_straight 1c:r:5f1b500e 1c:r02:5f1b500e 1c:r02:5f1b500e 1c:s:large_straight 2p:r:8745af79 2p:s:large_straight 3c:r:8745af79 3c:r0:8745af79 3c:r03:8745af79 3c:s:threes 0p:r:1fd33386 0p:s:yacht 1c:r:1fd33386 1c:r01:1fd33386 1c:r34:1fd33386 1c:s:yacht 2p:r:722d3846 2p:s:yacht 3c:r:722d3846 3c:r23:722d3846 3c:r23:722d3846 3c:s:twos ',73,'{"turn_ms":600000,"timeouts":[0,0,0,0],"earlier_wins":[0,0,0,0],"earlier_draws":0,"arrived":[0,2,3],"lapses_at":1798221886894,"host":"7b4a971fda11bc78","watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798220087171,1798220089705,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('145ba98ad80b89ac6b522562','yacht','','0p:r:e623b4c2 0p:s:choice 0p:r:31066954 0p:s:sixes 0p:r:3e27b19f 0p:s:fives 0p:r:fa1bc012 0p:s:threes 0p:r:2067b17f 0p:s:twos 0p:r:4d319660 0p:s:ones 0p:r:4e9a23ac 0p:s:fours 0p:r:ee3b759a 0p:s:four_of_a_kind 0p:r:bdf14ebf 0p:s:full_house 0p:r:56a7d8c7 0p:s:small_straight 0p:r:ca0b0eb9 0p:s:large_straight 0p:r:b2544420 0p:s:yacht ',24,NULL,NULL,0,1798220090182,1798220090824,'attempt','deal',NULL,NULL,'1ca6bd96fa8b212c4f129568',NULL,1);
INSERT INTO "games" VALUES('9624ad6e03f35d5a2c70037e','yacht','','0p:r:8febf674 0p:s:choice 0p:r:c46a7fe8 0p:s:sixes 0p:r:cd57b6de 0p:s:fives 0p:r:53d0901e 0p:s:threes 0p:r:93998e23 0p:s:twos 0p:r:70cb13b7 0p:s:ones 0p:r:035a8d9b 0p:s:fours 0p:r:9d84136b 0p:s:four_of_a_kind 0p:r:bcaa2064 0p:s:full_house 0p:r:309fc2ad 0p:s:small_straight 0p:r:f57a9a70 0p:s:large_straight 0p:r:abafef72 0p:s:yacht ',24,NULL,NULL,0,1798220090854,1798220091626,'attempt','deal',NULL,NULL,'1ca6bd96fa8b212c4f129568','145ba98ad80b89ac6b522562',1);
INSERT INTO "games" VALUES('de9ba58ec1a40120caf1675a','yacht','','0p:r:fca57bf8 0p:s:choice 0p:r:bb338bc0 0p:s:sixes 0p:r:6bbc9e40 0p:s:fours 0p:r:92b7300f 0p:s:full_house 0p:r:e5b65def 0p:s:twos 0p:r:14908ff8 0p:s:ones 0p:r:1723c0fb 0p:s:fives 0p:r:5a07479b 0p:s:threes 0p:r:e2596dc5 0p:s:four_of_a_kind 0p:r:79a652ff 0p:s:small_straight 0p:r:93f9fd5d 0p:s:large_straight 0p:r:2fd49c9b 0p:s:yacht ',0,NULL,NULL,0,1798220092086,1798220092086,'guest_attempt','deal','7b4a971fda11bc78',NULL,'b4a849e8d8b0482bc618ff96','hard',1);
INSERT INTO "games" VALUES('1969d4db9bc93f61633a59a3','yacht','v1.0d287b08.InxASF5KA8hQFZFkmBKusfCMQgVcd9dXc8Cb1Nim6ahnT7mMRB7bSTYl3eyy5dngmKacc8BW5R-0fyiI','0p:r:e69f4192 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798220152695,"host":null,"watch_link":false,"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798220692695,0,1798220092695,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1);
CREATE TABLE knocks (
	room_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_knocks PRIMARY KEY (room_id, user_id), 
	CONSTRAINT fk_knocks_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_knocks_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE news (
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_news PRIMARY KEY (user_id, event, other_id)
);
INSERT INTO "news" VALUES('e1a8c888bb7ce475','void_called_off','7b4a971fda11bc78','d5732efabf0089c0','bad8e140c7e82f83d01ce03d',1798220063894);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('7b4a971fda11bc78','yacht',1.52322797019465406261e+03,1.44616932656024346215e+02,3);
INSERT INTO "ratings" VALUES('e1a8c888bb7ce475','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('7b4a971fda11bc78','e1a8c888bb7ce475','friend',1798220062738);
INSERT INTO "relations" VALUES('e1a8c888bb7ce475','7b4a971fda11bc78','friend',1798220062738);
INSERT INTO "relations" VALUES('7b4a971fda11bc78','59ab7de379a672d6','blocked',1798220067390);
INSERT INTO "relations" VALUES('7b4a971fda11bc78','02227011fcddc7dd','friend',1798220087146);
INSERT INTO "relations" VALUES('02227011fcddc7dd','7b4a971fda11bc78','friend',1798220087146);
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
	finished_at BIGINT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,'e1a8c888bb7ce475','bad8e140c7e82f83d01ce03d',0,'yacht','room',0,'void',NULL,NULL,1798220063894);
INSERT INTO "results" VALUES(2,'7b4a971fda11bc78','bad8e140c7e82f83d01ce03d',1,'yacht','room',0,'void',NULL,NULL,1798220063894);
INSERT INTO "results" VALUES(3,'7b4a971fda11bc78','87c84aba756544597201e8a9',0,'yacht','random',1,'completed',24,3.4605329641923265882e-01,1798220065667);
INSERT INTO "results" VALUES(4,'e1a8c888bb7ce475','87c84aba756544597201e8a9',1,'yacht','random',1,'completed',-24,NULL,1798220065667);
INSERT INTO "results" VALUES(5,'e1a8c888bb7ce475','bcb9f7a2f950b32228e573c4',0,'yacht','random',1,'resigned',NULL,NULL,1798220065732);
INSERT INTO "results" VALUES(6,'7b4a971fda11bc78','bcb9f7a2f950b32228e573c4',1,'yacht','random',1,'resigned',NULL,NULL,1798220065732);
INSERT INTO "results" VALUES(7,'7b4a971fda11bc78','a70f57d0b85211d0bc330cbf',0,'yawn','room',1,'completed',NULL,3.59787437957081804307e-02,1798220067027);
INSERT INTO "results" VALUES(8,'e1a8c888bb7ce475','a70f57d0b85211d0bc330cbf',1,'yawn','room',1,'completed',NULL,NULL,1798220067027);
INSERT INTO "results" VALUES(9,'7b4a971fda11bc78','3e9f12ded4fbe8e36944853a',0,'yacht','random',1,'resigned',-24,NULL,1798220067086);
INSERT INTO "results" VALUES(12,'7b4a971fda11bc78','3a080c7b75e3393eed20a12c',1,'yacht','random',1,'resigned',23,NULL,1798220067149);
INSERT INTO "results" VALUES(13,'7b4a971fda11bc78','0debdc4eab1bf44082419412',0,'yacht','solo',1,'completed',NULL,2.0162820203105297212e-01,1798220068530);
INSERT INTO "results" VALUES(14,'7b4a971fda11bc78','e00656a484aa6014d25fff04',0,'yawn','solo',1,'abandoned',NULL,NULL,1798220068623);
INSERT INTO "results" VALUES(15,'7b4a971fda11bc78','2374a26a25059de9927401ac',0,'yawn','cpu',1,'completed',NULL,7.49036088394621768493e-01,1798220069298);
INSERT INTO "results" VALUES(16,'7b4a971fda11bc78','363bce49075ccada0ddafa0a',0,'yacht','cpu',0,'completed',NULL,NULL,1798220069886);
INSERT INTO "results" VALUES(17,'7b4a971fda11bc78','b0784a754023ab8eb7fea162',0,'yacht','local',0,'completed',NULL,NULL,1798220070750);
INSERT INTO "results" VALUES(18,'7b4a971fda11bc78','d83e3a6295964c70da390686',0,'yacht','local',0,'completed',NULL,NULL,1798220071774);
INSERT INTO "results" VALUES(19,'7b4a971fda11bc78','5778e0c8d00941345824fe9f',0,'yacht','solo',0,'completed',NULL,NULL,1798220072434);
INSERT INTO "results" VALUES(20,'7b4a971fda11bc78','9c8175eddbbb49a310f0ddbf',0,'yacht','solo',0,'completed',NULL,NULL,1798220072886);
INSERT INTO "results" VALUES(21,'7b4a971fda11bc78','645a4f72cfd9fe791c76d886',0,'yacht','cpu',1,'resigned',NULL,NULL,1798220072958);
INSERT INTO "results" VALUES(22,'7b4a971fda11bc78','9a8ca8b5f62be12e84e0687e',0,'yacht','room',1,'completed',NULL,6.61135307939721139636e-02,1798220089705);
INSERT INTO "results" VALUES(23,'02227011fcddc7dd','9a8ca8b5f62be12e84e0687e',1,'yacht','room',1,'resigned',NULL,NULL,1798220089705);
INSERT INTO "results" VALUES(24,'e1a8c888bb7ce475','9a8ca8b5f62be12e84e0687e',2,'yacht','room',1,'completed',NULL,NULL,1798220089705);
INSERT INTO "results" VALUES(25,'e1a8c888bb7ce475','145ba98ad80b89ac6b522562',0,'yacht','solo',1,'completed',NULL,NULL,1798220090824);
INSERT INTO "results" VALUES(26,'7b4a971fda11bc78','9624ad6e03f35d5a2c70037e',0,'yacht','solo',1,'completed',NULL,7.11667946989100741461e-02,1798220091626);
INSERT INTO "results" VALUES(27,'7b4a971fda11bc78','de9ba58ec1a40120caf1675a',0,'yacht','solo',0,'completed',NULL,NULL,1798220092086);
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
INSERT INTO "rivalries" VALUES('7b4a971fda11bc78','e1a8c888bb7ce475','yacht','random','win',2);
INSERT INTO "rivalries" VALUES('e1a8c888bb7ce475','7b4a971fda11bc78','yacht','random','loss',2);
INSERT INTO "rivalries" VALUES('7b4a971fda11bc78','e1a8c888bb7ce475','yawn','room','loss',1);
INSERT INTO "rivalries" VALUES('e1a8c888bb7ce475','7b4a971fda11bc78','yawn','room','win',1);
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
INSERT INTO "room_seats" VALUES('192637','15aeb623',NULL,'easy',0,1798220086956);
INSERT INTO "room_seats" VALUES('192637','e1a8c888bb7ce475','e1a8c888bb7ce475',NULL,0,1798220087019);
INSERT INTO "room_seats" VALUES('192637','02227011fcddc7dd','02227011fcddc7dd',NULL,0,1798220087171);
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
INSERT INTO "rooms" VALUES('400767','e1a8c888bb7ce475',NULL,'yacht','normal','started','bad8e140c7e82f83d01ce03d',1798221863730,2);
INSERT INTO "rooms" VALUES('309315','7b4a971fda11bc78',NULL,'yawn','slow','started','a70f57d0b85211d0bc330cbf',1798221865816,2);
INSERT INTO "rooms" VALUES('192637','7b4a971fda11bc78',NULL,'yacht','normal','started','9a8ca8b5f62be12e84e0687e',1798221886894,4);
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
INSERT INTO "seats" VALUES('bad8e140c7e82f83d01ce03d',0,'e1a8c888bb7ce475',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('bad8e140c7e82f83d01ce03d',1,'7b4a971fda11bc78',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('87c84aba756544597201e8a9',0,'7b4a971fda11bc78',NULL,NULL,NULL,113,1);
INSERT INTO "seats" VALUES('87c84aba756544597201e8a9',1,'e1a8c888bb7ce475',NULL,NULL,NULL,101,2);
INSERT INTO "seats" VALUES('bcb9f7a2f950b32228e573c4',0,'e1a8c888bb7ce475',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('bcb9f7a2f950b32228e573c4',1,'7b4a971fda11bc78',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('a70f57d0b85211d0bc330cbf',0,'7b4a971fda11bc78',NULL,NULL,NULL,100,2);
INSERT INTO "seats" VALUES('a70f57d0b85211d0bc330cbf',1,'e1a8c888bb7ce475',NULL,NULL,NULL,108,1);
INSERT INTO "seats" VALUES('3e9f12ded4fbe8e36944853a',0,'7b4a971fda11bc78',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('3e9f12ded4fbe8e36944853a',1,'284809d9614802d4',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('3a080c7b75e3393eed20a12c',0,'284809d9614802d4',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('3a080c7b75e3393eed20a12c',1,'7b4a971fda11bc78',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('0debdc4eab1bf44082419412',0,'7b4a971fda11bc78',NULL,NULL,NULL,65,1);
INSERT INTO "seats" VALUES('e00656a484aa6014d25fff04',0,'7b4a971fda11bc78',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('c40c0eae2da155a1f05abc7a',0,'7b4a971fda11bc78',NULL,NULL,'solo:yawn',NULL,NULL);
INSERT INTO "seats" VALUES('2374a26a25059de9927401ac',0,'7b4a971fda11bc78',NULL,NULL,NULL,152,2);
INSERT INTO "seats" VALUES('2374a26a25059de9927401ac',1,NULL,NULL,'easy',NULL,241,1);
INSERT INTO "seats" VALUES('363bce49075ccada0ddafa0a',0,'7b4a971fda11bc78',NULL,NULL,NULL,72,2);
INSERT INTO "seats" VALUES('363bce49075ccada0ddafa0a',1,NULL,NULL,'hard',NULL,127,1);
INSERT INTO "seats" VALUES('b0784a754023ab8eb7fea162',0,NULL,'"太郎"\',NULL,NULL,95,1);
INSERT INTO "seats" VALUES('b0784a754023ab8eb7fea162',1,NULL,'CPU（ふつう）',NULL,NULL,58,2);
INSERT INTO "seats" VALUES('d83e3a6295964c70da390686',0,NULL,'プレイヤー1',NULL,NULL,96,1);
INSERT INTO "seats" VALUES('d83e3a6295964c70da390686',1,NULL,'プレイヤー2',NULL,NULL,69,2);
INSERT INTO "seats" VALUES('5778e0c8d00941345824fe9f',0,'7b4a971fda11bc78',NULL,NULL,NULL,98,1);
INSERT INTO "seats" VALUES('9c8175eddbbb49a310f0ddbf',0,'7b4a971fda11bc78',NULL,NULL,NULL,59,1);
INSERT INTO "seats" VALUES('645a4f72cfd9fe791c76d886',0,'7b4a971fda11bc78',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('645a4f72cfd9fe791c76d886',1,NULL,NULL,'normal',NULL,0,1);
INSERT INTO "seats" VALUES('9a8ca8b5f62be12e84e0687e',0,'7b4a971fda11bc78',NULL,NULL,NULL,49,3);
INSERT INTO "seats" VALUES('9a8ca8b5f62be12e84e0687e',1,'02227011fcddc7dd',NULL,NULL,NULL,100,4);
INSERT INTO "seats" VALUES('9a8ca8b5f62be12e84e0687e',2,'e1a8c888bb7ce475',NULL,NULL,NULL,107,2);
INSERT INTO "seats" VALUES('9a8ca8b5f62be12e84e0687e',3,NULL,NULL,'easy',NULL,222,1);
INSERT INTO "seats" VALUES('145ba98ad80b89ac6b522562',0,'e1a8c888bb7ce475',NULL,NULL,NULL,45,1);
INSERT INTO "seats" VALUES('9624ad6e03f35d5a2c70037e',0,'7b4a971fda11bc78',NULL,NULL,NULL,45,1);
INSERT INTO "seats" VALUES('de9ba58ec1a40120caf1675a',0,'7b4a971fda11bc78',NULL,NULL,NULL,64,1);
INSERT INTO "seats" VALUES('1969d4db9bc93f61633a59a3',0,'e1a8c888bb7ce475',NULL,NULL,'match',NULL,NULL);
INSERT INTO "seats" VALUES('1969d4db9bc93f61633a59a3',1,'7b4a971fda11bc78',NULL,NULL,'match',NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('848c8b54f4549ae5',1798220093410);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('179482c20cc6fbe8fc48859ee1ce11c5b4c7e5f863a496758ddc59a1028693d7','7b4a971fda11bc78',1798220060510,1805996060510);
INSERT INTO "sessions" VALUES('7070003c98632904dd60ad3866fc65e8dca66eba4448841e493a53cb3e5d1c38','e1a8c888bb7ce475',1798220062146,1805996062146);
INSERT INTO "sessions" VALUES('06db870dab2da1fccce8ce499a8bb79777bc258c22b4cc27305e05b47f5d5990','59ab7de379a672d6',1798220067300,1805996067300);
INSERT INTO "sessions" VALUES('914049498c98b5e089ec6d842fe97b5d006c0fb80ebd0068a11e2b58a6f281ba','02227011fcddc7dd',1798220086870,1805996086870);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":2,"best":113,"best_game":"87c84aba756544597201e8a9","points":113,"bonuses":0,"five_alikes":0,"outcomes":{"win":3,"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":4,"threes":6,"fours":8,"fives":10,"sixes":12,"choice":26,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"110":1},"faces":{"1":13,"2":8,"3":12,"4":6,"5":13,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yacht','all','{"games":8,"completed":4,"abandoned":0,"streak":0,"best_streak":2,"best":113,"best_game":"87c84aba756544597201e8a9","points":272,"bonuses":0,"five_alikes":0,"outcomes":{"win":3,"loss":2},"level_outcomes":{"normal:loss":1},"category_points":{"ones":6,"twos":12,"threes":15,"fours":24,"fives":35,"sixes":42,"choice":78,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"110":1,"60":1,"40":2},"faces":{"1":54,"2":29,"3":38,"4":38,"5":42,"6":39},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":101,"best_game":"87c84aba756544597201e8a9","points":101,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{},"category_points":{"ones":0,"twos":4,"threes":3,"fours":8,"fives":5,"sixes":12,"choice":24,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"100":1},"faces":{"1":7,"2":12,"3":12,"4":12,"5":10,"6":7},"places":{}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yacht','all','{"games":4,"completed":3,"abandoned":0,"streak":0,"best_streak":0,"best":107,"best_game":"9a8ca8b5f62be12e84e0687e","points":253,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{},"category_points":{"ones":3,"twos":12,"threes":9,"fours":24,"fives":20,"sixes":36,"choice":63,"four_of_a_kind":0,"full_house":26,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"100":2,"40":1},"faces":{"1":35,"2":26,"3":31,"4":28,"5":27,"6":33},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":100,"best_game":"a70f57d0b85211d0bc330cbf","points":100,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":10,"sixes":6,"three_of_a_kind":24,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":16},"bands":{"100":1},"faces":{"1":9,"2":6,"3":8,"4":14,"5":10,"6":18},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":0,"best_streak":0,"best":152,"best_game":"2374a26a25059de9927401ac","points":252,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{"easy:loss":1},"category_points":{"ones":3,"twos":4,"threes":9,"fours":12,"fives":15,"sixes":18,"three_of_a_kind":33,"four_of_a_kind":0,"full_house":25,"small_straight":60,"large_straight":40,"yacht":0,"choice":33},"bands":{"100":1,"150":1},"faces":{"1":25,"2":15,"3":16,"4":30,"5":22,"6":27},"places":{}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":108,"best_game":"a70f57d0b85211d0bc330cbf","points":108,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":9,"fours":4,"fives":10,"sixes":12,"three_of_a_kind":22,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":16},"bands":{"100":1},"faces":{"1":10,"2":14,"3":7,"4":14,"5":8,"6":12},"places":{}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":108,"best_game":"a70f57d0b85211d0bc330cbf","points":108,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":9,"fours":4,"fives":10,"sixes":12,"three_of_a_kind":22,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":16},"bands":{"100":1},"faces":{"1":10,"2":14,"3":7,"4":14,"5":8,"6":12},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yacht','solo','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":65,"best_game":"0debdc4eab1bf44082419412","points":110,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":3,"twos":6,"threes":6,"fours":8,"fives":15,"sixes":24,"choice":33,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1,"40":1},"faces":{"1":30,"2":15,"3":20,"4":13,"5":18,"6":24},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":1,"5":4,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":152,"best_game":"2374a26a25059de9927401ac","points":152,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":2,"twos":2,"threes":6,"fours":4,"fives":5,"sixes":12,"three_of_a_kind":9,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":40,"yacht":0,"choice":17},"bands":{"150":1},"faces":{"1":16,"2":9,"3":8,"4":15,"5":8,"6":9},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('7b4a971fda11bc78','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":49,"best_game":"9a8ca8b5f62be12e84e0687e","points":49,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":10,"sixes":6,"choice":19,"four_of_a_kind":0,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"40":1},"faces":{"1":11,"2":6,"3":6,"4":19,"5":11,"6":7},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('02227011fcddc7dd','yacht','room','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('02227011fcddc7dd','yacht','all','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":107,"best_game":"9a8ca8b5f62be12e84e0687e","points":107,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":6,"threes":3,"fours":12,"fives":10,"sixes":12,"choice":22,"four_of_a_kind":0,"full_house":26,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"100":1},"faces":{"1":8,"2":9,"3":8,"4":12,"5":7,"6":16},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('e1a8c888bb7ce475','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":45,"best_game":"145ba98ad80b89ac6b522562","points":45,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":2,"twos":2,"threes":3,"fours":4,"fives":5,"sixes":12,"choice":17,"four_of_a_kind":0,"full_house":0,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"40":1},"faces":{"1":20,"2":5,"3":11,"4":4,"5":10,"6":10},"places":{}}');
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
INSERT INTO "users" VALUES('7b4a971fda11bc78','demo','𠮷田','𠮷田',1,'HBSEPDSM',1798220060510,0,0);
INSERT INTO "users" VALUES('e1a8c888bb7ce475','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'3JWTCVYH',1798220062146,0,0);
INSERT INTO "users" VALUES('59ab7de379a672d6','demo','blocked','blocked',1,'97KY5N6R',1798220067300,0,0);
INSERT INTO "users" VALUES('02227011fcddc7dd','demo','leaver','leaver',1,'MH59U9BH',1798220086870,0,0);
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
CREATE INDEX ix_results_user_id_ruleset_id ON results (user_id, ruleset, id);
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
CREATE INDEX ix_results_user_id_ruleset_mode_id ON results (user_id, ruleset, mode, id);
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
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
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_room_seats_user_id ON room_seats (user_id);
COMMIT;
