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
INSERT INTO "attempts" VALUES('00edf30bccdc20e166bec8e1','e7d84eb433d0ef5f','0b1ea270201d998d318eecee',1,74,1.30110645297652808953e+02,1798224270028);
INSERT INTO "attempts" VALUES('00edf30bccdc20e166bec8e1','eba47bffb65e980f','f12b04ba32588675381b556e',1,74,1.30110645297652808953e+02,1798224270269);
INSERT INTO "attempts" VALUES('908bf371d7fbd10b1c411c68','eba47bffb65e980f','7a3fc2029acedae8e4045229',0,98,1.0648688520044379402e+02,1798224270393);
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
INSERT INTO "board_counts" VALUES('all:yacht',116,1);
INSERT INTO "board_counts" VALUES('day:2026-12-26:yacht',116,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',116,1);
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
INSERT INTO "board_entries" VALUES('eba47bffb65e980f','rating:yacht',1523,1798224257093,'e197b818abcf399086ca2040',0);
INSERT INTO "board_entries" VALUES('e7d84eb433d0ef5f','rating:yacht',1476,1798224256637,'765d83b257b1db49595a3353',0);
INSERT INTO "board_entries" VALUES('eba47bffb65e980f','all:yacht',116,1798224257428,'9de98772cb8c6e43202da969',0);
INSERT INTO "board_entries" VALUES('eba47bffb65e980f','week:2026-12-21:yacht',116,1798224257428,'9de98772cb8c6e43202da969',0);
INSERT INTO "board_entries" VALUES('eba47bffb65e980f','day:2026-12-26:yacht',116,1798224257428,'9de98772cb8c6e43202da969',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('3be8f1d577df48b6e3fd','eba47bffb65e980f','𠮷田杯',72,1798224269822,'d312a6c7cf834c06d764');
INSERT INTO "challenges" VALUES('d312a6c7cf834c06d764','eba47bffb65e980f','𠮷田杯',72,1798224270541,NULL);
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
INSERT INTO "connections" VALUES('3bd8d54439b521eb','76e306f680944bf8','eba47bffb65e980f','c7d03c6cbd5e89e66bc00b0ce870c4c41f6ba89eb066b21287ede65e264bef2c',NULL,0);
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
INSERT INTO "deals" VALUES('00edf30bccdc20e166bec8e1','yacht','7b4012fa67fce29e23965389830f47d0cc61ae72c580bcf4bae6ecf04edadde3','{"entries":{"easy":[["choice",21],["fives",10],["full_house",19],["fours",12],["threes",9],["small_straight",15],["ones",3],["sixes",18],["twos",2],["four_of_a_kind",26],["large_straight",0],["yacht",0]],"normal":[["full_house",22],["choice",27],["small_straight",15],["fours",12],["fives",10],["large_straight",30],["threes",9],["sixes",18],["twos",6],["yacht",50],["ones",2],["four_of_a_kind",0]],"hard":[["choice",21],["sixes",18],["full_house",19],["fours",12],["threes",9],["large_straight",30],["ones",3],["yacht",0],["small_straight",15],["fives",25],["twos",4],["four_of_a_kind",0]]}}',1798224270406,1,NULL,'3be8f1d577df48b6e3fd',1);
INSERT INTO "deals" VALUES('908bf371d7fbd10b1c411c68','yacht','67a13c4dc4b87cb135c4ba68af07d53906c20158fffd57b133b4c130d8cd93ab','{"entries":{"easy":[["choice",22],["threes",9],["full_house",22],["four_of_a_kind",28],["small_straight",15],["sixes",18],["fives",5],["fours",8],["twos",4],["ones",1],["large_straight",30],["yacht",0]],"normal":[["choice",24],["threes",9],["sixes",18],["full_house",24],["large_straight",30],["fours",12],["twos",6],["yacht",0],["fives",20],["small_straight",15],["ones",1],["four_of_a_kind",25]],"hard":[["choice",22],["threes",9],["sixes",18],["full_house",24],["large_straight",30],["fours",12],["twos",6],["ones",3],["fives",20],["yacht",0],["small_straight",15],["four_of_a_kind",25]]}}',1798224270406,1,NULL,'3be8f1d577df48b6e3fd',2);
INSERT INTO "deals" VALUES('0a8d8711a8f886e49f073743','yacht','184eaf8b37b32e63d9672fabe5bb73be721f80c32fcea77fbb23fed0fd7090f1','{"entries":{"easy":[["choice",17],["four_of_a_kind",16],["small_straight",15],["sixes",6],["fives",5],["threes",9],["full_house",12],["twos",8],["fours",12],["ones",1],["large_straight",0],["yacht",0]],"normal":[["full_house",27],["choice",24],["large_straight",30],["small_straight",15],["sixes",18],["threes",9],["twos",6],["four_of_a_kind",12],["fours",12],["fives",10],["ones",3],["yacht",0]],"hard":[["twos",4],["threes",12],["large_straight",30],["choice",21],["sixes",18],["yacht",0],["full_house",12],["four_of_a_kind",0],["fours",12],["ones",2],["fives",15],["small_straight",0]]}}',1798224270406,1,NULL,'3be8f1d577df48b6e3fd',3);
INSERT INTO "deals" VALUES('2f0cd7c32620a23ad247044e','yacht','v1.0d287b08.CAjj7c1_yTc8JVa6UgBGZVTEF9bYNnkz73OGB7ILs1AFADV-YGESOnEiSEr-1ro6339nzZPu5VA20MPr','{"entries":{"easy":[["threes",9],["four_of_a_kind",29],["large_straight",30],["full_house",23],["fours",12],["small_straight",15],["ones",3],["choice",19],["twos",0],["fives",0],["sixes",0],["yacht",0]],"normal":[["large_straight",30],["choice",25],["small_straight",15],["full_house",23],["yacht",50],["sixes",12],["fives",10],["twos",4],["fours",8],["threes",9],["four_of_a_kind",22],["ones",3]],"hard":[["threes",12],["sixes",24],["large_straight",30],["full_house",23],["yacht",50],["fives",15],["fours",8],["twos",4],["small_straight",15],["choice",21],["four_of_a_kind",22],["ones",3]]}}',1798483470541,0,NULL,'d312a6c7cf834c06d764',1);
INSERT INTO "deals" VALUES('afb8d0ca2d2a1071fe672dd5','yacht','v1.0d287b08.0N8jYQT_kD0aIKUrVFRDg5Wjn1nzM5j0aC7EdStjuyrAUYjRwSHJRImZRKco8FTjsEpK3vnkf1A4cZcc','{"entries":{"easy":[["four_of_a_kind",18],["choice",29],["small_straight",15],["threes",6],["full_house",16],["sixes",18],["fours",12],["ones",1],["twos",2],["fives",0],["large_straight",30],["yacht",0]],"normal":[["choice",24],["four_of_a_kind",29],["large_straight",30],["sixes",12],["full_house",16],["threes",9],["fours",12],["small_straight",15],["fives",15],["twos",6],["ones",3],["yacht",0]],"hard":[["threes",12],["sixes",24],["large_straight",30],["twos",6],["full_house",16],["choice",26],["fours",12],["ones",1],["fives",15],["yacht",0],["small_straight",15],["four_of_a_kind",0]]}}',1798483470541,0,NULL,'d312a6c7cf834c06d764',2);
INSERT INTO "deals" VALUES('6d73df8ebead5f412d592a42','yacht','v1.0d287b08.TESpG_1nJrBKd-cI-NoeghhtFYNxz-cz6op1O9Jfd36C2S2XaThR4fkBP6bC0Qn6cU2A-1zI_H4mvHiJ','{"entries":{"easy":[["four_of_a_kind",11],["threes",9],["fours",12],["small_straight",15],["large_straight",30],["choice",23],["fives",10],["full_house",9],["yacht",50],["sixes",18],["ones",2],["twos",8]],"normal":[["small_straight",15],["choice",22],["fours",16],["four_of_a_kind",17],["fives",10],["threes",6],["twos",2],["ones",1],["sixes",12],["yacht",0],["full_house",0],["large_straight",0]],"hard":[["twos",8],["threes",9],["fours",16],["small_straight",15],["large_straight",30],["fives",20],["ones",0],["full_house",9],["yacht",50],["sixes",18],["choice",27],["four_of_a_kind",0]]}}',1798483470541,0,NULL,'d312a6c7cf834c06d764',3);
CREATE TABLE entrants (
	challenge_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	seen_at BIGINT, 
	games TEXT, 
	score INTEGER NOT NULL, 
	loss DOUBLE NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_id, user_id), 
	CONSTRAINT fk_entrants_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('3be8f1d577df48b6e3fd','eba47bffb65e980f',0,1798224269822,NULL,74,1.30110645297652808953e+02);
INSERT INTO "entrants" VALUES('3be8f1d577df48b6e3fd','e7d84eb433d0ef5f',0,1798224269848,'0b1ea270201d998d318eecee ',74,1.30110645297652808953e+02);
INSERT INTO "entrants" VALUES('d312a6c7cf834c06d764','eba47bffb65e980f',0,1798224270541,NULL,0,0.0);
INSERT INTO "entrants" VALUES('d312a6c7cf834c06d764','e7d84eb433d0ef5f',0,NULL,NULL,0,0.0);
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
INSERT INTO "games" VALUES('5c355fa6ad0762cf3d4d2ea8','yacht','353de0811139cbfc4c45c12f1a5949f770069dafd61b1cd9aa05a2caf33e8eff','0p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[],"lapses_at":1798226056252,"host":"e7d84eb433d0ef5f","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224256271,1798224256302,'room','salted',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('765d83b257b1db49595a3353','yacht','65b2d8005d5c189eb1a54093f6ea4bd98341429b635f07d2d3bc4ea60e2e09f9','0p:r:ab42d63e 0p:s:choice 1p:r:c6f76110 1p:s:choice 0p:r:4b5c0af0 0p:s:small_straight 1p:r:08eae7cf 1p:s:small_straight 0p:r:8dafc432 0p:s:sixes 1p:r:3e57d359 1p:s:fives 0p:r:32fe331d 0p:s:fives 1p:r:274b9e11 1p:s:sixes 0p:r:0f8d1f11 0p:s:threes 1p:r:146d58e8 1p:s:fours 0p:r:f0eabf3a 0p:s:ones 1p:r:6ca071d8 1p:s:twos 0p:r:e1fccedc 0p:s:twos 1p:r:2a75aa42 1p:s:ones 0p:r:575b4bff 0p:s:fours 1p:r:af1c5d82 1p:s:threes 0p:r:cdf17968 0p:s:four_of_a_kind 1p:r:ec561e3c 1p:s:four_of_a_kind 0p:r:e4c040f5 0p:s:full_house 1p:r:9bc8222b 1p:s:full_house 0p:r:3ea0ea51 0p:s:large_straight 1p:r:deeaa352 1p:s:large_straight 0p:r:48970bb7 0p:s:yacht 1p:r:ac3251d0 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224316425,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"cc9c4e730da9bbf11a987ebc","ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1500,"after":1476,"provisional":true}]}',NULL,0,1798224256425,1798224256637,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('cc9c4e730da9bbf11a987ebc','yacht','1dc8a8339ab0efc63a29b3d5290bb4654378610a89f08b4d843db53bea0a7674','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,1],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224316668,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224256668,1798224256680,'random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('7ccc813c4be78c077c6479c0','yawn','460dffee1d4094eb19d22b57ff939f1c64f64935e7270c010e6526a12bd22ae8','0p:r:f6a52d6e 0p:s:choice 1p:r:462a2fbc 1p:s:choice 0p:r:6548c1fc 0p:s:sixes 1p:r:1f8ef7d4 1p:s:sixes 0p:r:c2de7742 0p:s:three_of_a_kind 1p:r:7453f442 1p:s:threes 0p:r:372fdef4 0p:s:fives 1p:r:22cdecae 1p:s:twos 0p:r:3fff7ef6 0p:s:full_house 1p:r:f026d6cb 1p:s:fours 0p:r:7f50e551 0p:s:twos 1p:r:3cc80693 1p:s:fives 0p:r:d76efc57 0p:s:ones 1p:r:855cce75 1p:s:three_of_a_kind 0p:r:a7213442 0p:s:threes 1p:r:e6a4ec66 1p:s:ones 0p:r:999e1dac 0p:s:fours 1p:r:9dfdd678 1p:s:four_of_a_kind 0p:r:7d7bdf2a 0p:s:four_of_a_kind 1p:r:2cb3b9f4 1p:s:full_house 0p:r:62f54d56 0p:s:small_straight 1p:r:1ec47c66 1p:s:small_straight 0p:r:1f07ce41 0p:s:large_straight 1p:r:dc0f9f7f 1p:s:large_straight 0p:r:a2b31908 0p:s:yacht 1p:r:ffb5c166 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798226056744,"host":"eba47bffb65e980f","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224256756,1798224257014,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('87128ea402d3ba9988cfad13','yacht','9167e8300befa721e164fb24fbe27492625a8c46066cbc5c07a82edaf97c12ce','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224317044,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1524,"after":1500,"provisional":true},{"before":1500,"after":1524,"provisional":true}]}',NULL,0,1798224257044,1798224257054,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('e197b818abcf399086ca2040','yacht','dcc5bcb7e7dae5e4a7857faa3391cbfce972192a4c2d2922c5c0a478595aa959','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224317085,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1524,"after":1501,"provisional":true},{"before":1500,"after":1523,"provisional":true}]}',NULL,0,1798224257085,1798224257093,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('9de98772cb8c6e43202da969','yacht','8fdf9f4848e58a5474f87f9b3d7aff8e7bdaa21db9ba069ed87488a69c70c9c6','0p:r:0c45e378 0p:s:choice 0p:r:d0646c37 0p:s:four_of_a_kind 0p:r:42d064fe 0p:s:fives 0p:r:46895036 0p:s:small_straight 0p:r:ea6aaad5 0p:s:threes 0p:r:1874d369 0p:s:fours 0p:r:11bfba84 0p:s:sixes 0p:r:c70e970a 0p:s:large_straight 0p:r:2e708dc0 0p:s:twos 0p:r:a74586a2 0p:s:ones 0p:r:459e1515 0p:s:full_house 0p:r:b0683ad1 0p:s:yacht ',24,NULL,NULL,1,1798224257173,1798224257428,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('6decff4ef635978a87f0a129','yawn','1cd00c999f7e00aab05ab076bbed7f267614ae1f8629428475533b6cd77f4f3d','0p:r:2b93ea8e 0p:x:abandoned ',2,NULL,NULL,0,1798224257442,1798224257470,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('efc2ad1b05e1dd2d09d51a25','yawn','v1.0d287b08.TE9Bw_UAMcuQZk9sIKt1vHB-CMuKi6j26AG7fofNlo_7xWPnHu1GJxYHNxf3BxqmaUlYSSulAqU81Bk4','0p:r:45e3287d ',1,NULL,NULL,0,1798224257470,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('9c3cb98dbaa9a408077a2b47','yawn','0139a53d3f9d21cdc608e57f205625b0c76d93c1d7e4f7f1adeea213595916c9','0p:r:6036cb2d 0p:s:choice 1c:r:6036cb2d 1c:s:three_of_a_kind 0p:r:244f4664 0p:s:sixes 1c:r:244f4664 1c:s:small_straight 0p:r:ffe98eed 0p:s:full_house 1c:r:ffe98eed 1c:s:twos 0p:r:5565b3c5 0p:s:three_of_a_kind 1c:r:5565b3c5 1c:r24:5565b3c5 1c:s:four_of_a_kind 0p:r:daf71183 0p:s:twos 1c:r:daf71183 1c:r014:daf71183 1c:s:large_straight 0p:r:e87b7919 0p:s:fives 1c:r:e87b7919 1c:r24:e87b7919 1c:r24:e87b7919 1c:s:full_house 0p:r:7f9a4925 0p:s:ones 1c:r:7f9a4925 1c:s:ones 0p:r:968539a7 0p:s:small_straight 1c:r:968539a7 1c:r03:968539a7 1c:r03:968539a7 1c:s:choice 0p:r:10de441e 0p:s:fours 1c:r:10de441e 1c:r2:10de441e 1c:r24:10de441e 1c:s:sixes 0p:r:fd285e4e 0p:s:threes 1c:r:fd285e4e 1c:r12:fd285e4e 1c:r012:fd285e4e 1c:s:fours 0p:r:e5df5a5f 0p:s:four_of_a_kind 1c:r:e5df5a5f 1c:r01:e5df5a5f 1c:s:fives 0p:r:4f6c75db 0p:s:large_straight 1c:r:4f6c75db 1c:r123:4f6c75db 1c:s:threes 0p:r:b47eac50 0p:s:yacht 1c:r:b47eac50 1c:r01:b47eac50 1c:r01:b47eac50 1c:s:yacht ',0,NULL,NULL,0,1798224257687,1798224257687,'cpu','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('967e2019b1ec410d9479c922','yacht','3472a11d785ab9b7d92ce50cf925508c9bcf5dec7539c5f33692eade274b655a','0p:r:3b2061e7 0p:s:choice 1c:r:3b2061e7 1c:r01:3b2061e7 1c:r0134:3b2061e7 1c:s:full_house 0p:r:3fb86dec 0p:s:sixes 1c:r:3fb86dec 1c:r01:3fb86dec 1c:r014:3fb86dec 1c:s:yacht 0p:r:c3fef20f 0p:s:threes 1c:r:c3fef20f 1c:r023:c3fef20f 1c:r023:c3fef20f 1c:s:sixes 0p:r:8910074c 0p:s:twos 1c:r:8910074c 1c:r02:8910074c 1c:r13:8910074c 1c:s:fives 0p:r:7ca64273 0p:s:fours 1c:r:7ca64273 1c:r0:7ca64273 1c:r04:7ca64273 1c:s:ones 0p:r:7e3b8b67 0p:s:small_straight 1c:r:7e3b8b67 1c:r12:7e3b8b67 1c:r03:7e3b8b67 1c:s:fours 0p:r:cbff7772 0p:s:ones 1c:r:cbff7772 1c:r04:cbff7772 1c:r04:cbff7772 1c:s:choice 0p:r:9b542a35 0p:s:fives 1c:r:9b542a35 1c:r134:9b542a35 1c:r134:9b542a35 1c:s:large_straight 0p:r:ca486d12 0p:s:large_straight 1c:r:ca486d12 1c:r12:ca486d12 1c:r123:ca486d12 1c:s:twos 0p:r:c6eaa414 0p:s:four_of_a_kind 1c:r:c6eaa414 1c:r:c6eaa414 1c:r023:c6eaa414 1c:s:four_of_a_kind 0p:r:6b52dccd 0p:s:full_house 1c:r:6b52dccd 1c:r:6b52dccd 1c:s:small_straight 0p:r:d8ac8792 0p:s:yacht 1c:r:d8ac8792 1c:r134:d8ac8792 1c:r134:d8ac8792 1c:s:threes ',0,NULL,NULL,0,1798224258542,1798224258542,'cpu_practice','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bd4c73cb5b64e691c9267f2f','yacht','2603402ca05153540c1d83bc894e63da0fe42a5ec4bb6b5f7ceb6672909a29c6','0p:r:a8780dfa 0p:s:choice 1p:r:a9426e9a 1p:s:choice 0p:r:768e20dc 0p:s:fives 1p:r:c18822d1 1p:s:sixes 0p:r:8444cbf3 0p:s:sixes 1p:r:1fc78598 1p:s:fours 0p:r:a2fd4903 0p:s:twos 1p:r:4e64a17e 1p:s:fives 0p:r:f01a5878 0p:s:ones 1p:r:8c3183f7 1p:s:threes 0p:r:b7a2b9b2 0p:s:fours 1p:r:7c3fda1a 1p:s:twos 0p:r:ad1e88eb 0p:s:threes 1p:r:77053c48 1p:s:ones 0p:r:ce426b4c 0p:s:four_of_a_kind 1p:r:a2fae200 1p:s:four_of_a_kind 0p:r:670355c1 0p:s:full_house 1p:r:66517e3f 1p:s:full_house 0p:r:56a61983 0p:s:small_straight 1p:r:7efcf82c 1p:s:small_straight 0p:r:6b586338 0p:s:large_straight 1p:r:f3d1cc93 1p:s:large_straight 0p:r:6d2d6ab5 0p:s:yacht 1p:r:eb81993a 1p:s:yacht ',0,NULL,NULL,0,1798224258837,1798224258837,'local','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bc6bfbb67c6e06e625068b92','yacht','8530719d0e94d7315dc7552858639e67bddd3bebd6473aa0d971af0a50c2e8cf','0p:r:33445857 0p:s:choice 1p:r:039956e7 1p:s:choice 0p:r:de71e3a8 0p:s:threes 1p:r:6d501e8c 1p:s:fours 0p:r:4cc30351 0p:s:sixes 1p:r:e2a04b9a 1p:s:full_house 0p:r:e1caf876 0p:s:fours 1p:r:0f5df583 1p:s:fives 0p:r:1ec99628 0p:s:ones 1p:r:86eca1c0 1p:s:sixes 0p:r:f7d51eaa 0p:s:fives 1p:r:3ab76b16 1p:s:small_straight 0p:r:bec99193 0p:s:twos 1p:r:70d10620 1p:s:twos 0p:r:d302ce66 0p:s:four_of_a_kind 1p:r:7b47aeda 1p:s:four_of_a_kind 0p:r:9d93ac29 0p:s:full_house 1p:r:61d36354 1p:s:threes 0p:r:75ca6ee6 0p:s:small_straight 1p:r:90f75acb 1p:s:ones 0p:r:91f9924f 0p:s:large_straight 1p:r:ff7dfd88 1p:s:large_straight 0p:r:2d40b90d 0p:s:yacht 1p:r:3fcdf834 1p:s:yacht ',0,NULL,NULL,0,1798224259165,1798224259165,'local_practice','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('4367e8e45dc364dbf29e6ca0','yacht','0dc2f01d4975be8e15e4555c0e1cdf0caa8401e938dccc79985eaced59f2ba48','0p:r:33280cbd 0p:s:choice 0p:r:09ba88ae 0p:s:fives 0p:r:93bcf55b 0p:s:sixes 0p:r:6881250d 0p:s:small_straight 0p:r:cac75a10 0p:s:twos 0p:r:7741e72f 0p:s:fours 0p:r:40c5fbef 0p:s:ones 0p:r:0400fa0c 0p:s:threes 0p:r:f162336a 0p:s:four_of_a_kind 0p:r:a7947d99 0p:s:full_house 0p:r:a3d9d284 0p:s:large_straight 0p:r:18a2c600 0p:s:yacht ',0,NULL,NULL,0,1798224259365,1798224259365,'solo_practice','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('bec947439473a5af7567f98f','yacht','b2405a97d249e5a00ebd834b900290e84b48cec3866b268c7fdf1645d59e73f1','0p:s:fives 0p:r:aab66a57 0p:s:threes 0p:r:ae0a3253 0p:s:fours 0p:r:2c214226 0p:s:large_straight 0p:r:5af42e13 0p:s:small_straight 0p:r:11260053 0p:s:ones 0p:r:99511d39 0p:s:sixes 0p:r:c1636a69 0p:s:full_house 0p:r:5ac51843 0p:s:twos 0p:r:a22fdec3 0p:s:yacht ',0,NULL,NULL,0,1798224259483,1798224259483,'solo_practice','salted','eba47bffb65e980f','{"sheets":[[null,null,null,null,null,null,17,27,null,null,null,null]],"turn":0,"dice":[2,1,4,1,5],"held":[],"rolls_left":2}',NULL,NULL,1);
INSERT INTO "games" VALUES('36b0f27ee50f07e4848320b5','yacht','db88657e3042ebae217cf1f0f94914ebab231c969bd586fd628af3bbbce34309','0p:x:resigned ',0,NULL,NULL,0,1798224259495,1798224259495,'cpu','salted','eba47bffb65e980f',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('d58ff17360f818934e173197','yacht','e6785e0129d625237ecfad483bdf1dea8b67c0714f781b73a91b112f1f9a2921','1p:x:resigned 0p:r:774a1a62 0p:s:choice 1c:r:774a1a62 1c:s:small_straight 2c:r:774a1a62 2c:r04:774a1a62 2c:r014:774a1a62 2c:s:fives 3p:r:cdc22b46 3p:s:choice 0p:r:efb597e3 0p:s:small_straight 1c:r:efb597e3 1c:s:full_house 2c:r:efb597e3 2c:s:small_straight 3p:r:658f74f6 3p:s:fours 0p:r:c45b3707 0p:s:sixes 1c:r:c45b3707 1c:r0123:c45b3707 1c:r0123:c45b3707 1c:s:choice 2c:r:c45b3707 2c:r12:c45b3707 2c:s:four_of_a_kind 3p:r:91036bfc 3p:s:fives 0p:r:fd0f1d8b 0p:s:twos 1c:r:fd0f1d8b 1c:r12:fd0f1d8b 1c:s:yacht 2c:r:fd0f1d8b 2c:r12:fd0f1d8b 2c:r12:fd0f1d8b 2c:s:choice 3p:r:718eef17 3p:s:sixes 0p:r:19568d3b 0p:s:fives 1c:r:19568d3b 1c:r02:19568d3b 1c:s:fours 2c:r:19568d3b 2c:r01:19568d3b 2c:s:full_house 3p:r:757f801f 3p:s:threes 0p:r:7a6dfb96 0p:s:fours 1c:r:7a6dfb96 1c:r034:7a6dfb96 1c:r034:7a6dfb96 1c:s:four_of_a_kind 2c:r:7a6dfb96 2c:r234:7a6dfb96 2c:r234:7a6dfb96 2c:s:twos 3p:r:7d3adafd 3p:s:ones 0p:r:c4e4283f 0p:s:threes 1c:r:c4e4283f 1c:r03:c4e4283f 1c:r0123:c4e4283f 1c:s:fives 2c:r:c4e4283f 2c:r02:c4e4283f 2c:s:threes 3p:r:33e2348a 3p:s:twos 0p:r:dc6de2cf 0p:s:ones 1c:r:dc6de2cf 1c:r13:dc6de2cf 1c:r02:dc6de2cf 1c:s:sixes 2c:r:dc6de2cf 2c:s:large_straight 3p:r:4f5be00c 3p:s:four_of_a_kind 0p:r:3ea72c00 0p:s:four_of_a_kind 1c:r:3ea72c00 1c:r4:3ea72c00 1c:r0124:3ea72c00 1c:s:threes 2c:r:3ea72c00 2c:r14:3ea72c00 2c:r14:3ea72c00 2c:s:fours 3p:r:3d01a54f 3p:s:full_house 0p:r:d5623d90 0p:s:full_house 1c:r:d5623d90 1c:r0:d5623d90 1c:r03:d5623d90 1c:s:twos 2c:r:d5623d90 2c:r0124:d5623d90 2c:r0124:d5623d90 2c:s:ones 3p:r:de897cf1 3p:s:small_straight 0p:r:3f746af3 0p:s:large_straight 1c:r:3f746af3 1c:r013:3f746af3 1c:s:ones 2c:r:3f746af3 2c:r123:3f746af3 2c:r1234:3f746af3 2c:s:sixes 3p:r:56a7fd11 3p:s:large_straight 0p:r:6405c7b9 0p:s:yacht 1c:r:6405c7b9 1c:r023:6405c7b9 1c:r0123:6405c7b9 1c:s:large_straight 2c:r:6405c7b9 2c:r34:6405c7b9 2c:r0234:6405c7b9 2c:s:yacht 3p:r:ae1d22aa 3p:s:yacht ',73,'{"turn_ms":600000,"timeouts":[0,0,0,0],"earlier_wins":[0,0,0,0],"earlier_draws":0,"arrived":[0,2,3],"lapses_at":1798226068609,"host":"eba47bffb65e980f","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798224268677,1798224269648,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('0b1ea270201d998d318eecee','yacht','','0p:r:b03c1b29 0p:s:choice 0p:r:2c7b7e60 0p:s:sixes 0p:r:5d018a34 0p:s:threes 0p:r:f7959406 0p:s:fours 0p:r:6488b5b1 0p:s:twos 0p:r:cd40fe82 0p:s:small_straight 0p:r:c3fcd1ab 0p:s:ones 0p:r:920d21da 0p:s:fives 0p:r:f8242ab4 0p:s:four_of_a_kind 0p:r:c4e01787 0p:s:full_house 0p:r:3fedc327 0p:s:large_straight 0p:r:6d975103 0p:s:yacht ',24,NULL,NULL,0,1798224269848,1798224270028,'attempt','deal',NULL,NULL,'00edf30bccdc20e166bec8e1',NULL,1);
INSERT INTO "games" VALUES('f12b04ba32588675381b556e','yacht','','0p:r:1981cd4c 0p:s:choice 0p:r:2ce8f298 0p:s:sixes 0p:r:06ac4fd3 0p:s:threes 0p:r:dd629ae1 0p:s:fours 0p:r:3f2d8294 0p:s:twos 0p:r:80dcf21a 0p:s:small_straight 0p:r:a3340dbd 0p:s:ones 0p:r:3d4fb1ec 0p:s:fives 0p:r:84e306c0 0p:s:four_of_a_kind 0p:r:1ce8cc07 0p:s:full_house 0p:r:edaa24fa 0p:s:large_straight 0p:r:cee50f3d 0p:s:yacht ',24,NULL,NULL,0,1798224270039,1798224270269,'attempt','deal',NULL,NULL,'00edf30bccdc20e166bec8e1','0b1ea270201d998d318eecee',1);
INSERT INTO "games" VALUES('7a3fc2029acedae8e4045229','yacht','','0p:r:e5bff564 0p:s:choice 0p:r:9835c0ac 0p:s:threes 0p:r:a89cffc1 0p:s:full_house 0p:r:60b75bde 0p:s:sixes 0p:r:1a94e08b 0p:s:small_straight 0p:r:251320b1 0p:s:fours 0p:r:54610317 0p:s:fives 0p:r:56cfe010 0p:s:ones 0p:r:662d4f04 0p:s:twos 0p:r:777f4e2c 0p:s:four_of_a_kind 0p:r:b379529c 0p:s:large_straight 0p:r:5f1c63f4 0p:s:yacht ',0,NULL,NULL,0,1798224270393,1798224270393,'guest_attempt','deal','eba47bffb65e980f',NULL,'908bf371d7fbd10b1c411c68','hard',1);
INSERT INTO "games" VALUES('54885a9c3e9ee3107a6b767a','yacht','v1.0d287b08.9MyXV_Ngu6DGhSLgnzJ_6_rZ36XYdIiNmTdfqaP6faJINermSyj4pofthz-38md3eNI9a2herl1vDLCY','0p:r:c8407726 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"lapses_at":1798224330736,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798224870736,0,1798224270736,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1);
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
INSERT INTO "mistakes" VALUES('b1a77b9c0bc7ea7b','eba47bffb65e980f','yacht','yacht-xxxxxxxxxxxx-23666-2','32666','early_stop',18.9099838770926,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('11f18d7bf4e8ef0f','eba47bffb65e980f','yacht','yacht-xxxxxxixxxxx-12234-2','12234','early_stop',4.07616581767797470092e+00,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('6f02ca5200d132a5','eba47bffb65e980f','yacht','yacht-xxxxxxixx1xx-12246-2','22614','cheap_score',2.10928717795759439472e+01,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('a7fb23e8d4945183','eba47bffb65e980f','yacht','yacht-xxxxx1ixx1xx-12356-2','12536','early_stop',1.09244662206619977949e+01,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('989fb16d1d18a783','eba47bffb65e980f','yacht','yacht-xxxx11ixx1xx-11334-2','41331','early_stop',4.63334350008517503738e+00,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('93834e56147b8a2a','eba47bffb65e980f','yacht','yacht-xx2x11ixx1xx-11266-2','62116','early_stop',6.69255891162902116775e+00,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('b89bc967daf604f1','eba47bffb65e980f','yacht','yacht-2x2x11ixx1xx-22356-2','32562','early_stop',4.88376744650304317474e+00,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('72a4b00b8621e860','eba47bffb65e980f','yacht','yacht-222x11ixx1xx-11566-2','56161','early_stop',1.40149568403139710426e+01,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('41144bd7773a97c8','eba47bffb65e980f','yacht','yacht-222011ixx1xx-12356-2','52361','early_stop',1.02213349023368209604e+01,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('1d4391a06b0a8d13','eba47bffb65e980f','yacht','yacht-222011i0e1xx-11356-2','11563','wrong_zero',1.01047711656719911847e+01,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('d3ebd119d84a4424','eba47bffb65e980f','yacht','yacht-222011i0e10x-11456-2','15614','early_stop',1.45318930041685234755e+00,1798224270614,NULL);
INSERT INTO "mistakes" VALUES('efe2011759d31889','eba47bffb65e980f','yacht','yacht-xxxxxxxxxxxx-23336-2','62333','early_choice',1.98629902563989162445e+01,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('adb9b4f4de1a3cd1','eba47bffb65e980f','yacht','yacht-xxxxxxcxxxxx-36666-2','66366','early_stop',9.33973839879036,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('505d0a3489411801','eba47bffb65e980f','yacht','yacht-xxxxxxcnxxxx-11245-2','21415','cheap_score',2.37419517161324620255e+01,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('517bb861341971df','eba47bffb65e980f','yacht','yacht-xxxx1xcnxxxx-33456-2','43536','early_stop',3.48182990495115518569e+00,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('9115734f2b6ae909','eba47bffb65e980f','yacht','yacht-xxxx1xcnx1xx-33345-2','43335','early_stop',6.21115124505013227462e+00,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('bedbea64e6db1828','eba47bffb65e980f','yacht','yacht-xx3x1xcnx1xx-11245-2','24115','early_stop',9.57630263175815343856e+00,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('6d35d9477191a662','eba47bffb65e980f','yacht','yacht-xx311xcnx1xx-12336-2','31326','cheap_score',1.14246673886664211754e+01,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('5fb5fea78a8b9813','eba47bffb65e980f','yacht','yacht-xx3111cnx11x-24456-2','54264','early_stop',4.40151277929544448852e+00,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('6194be646d343895','eba47bffb65e980f','yacht','yacht-x13111cnx11x-12245-2','25214','early_stop',2.52723242563661187887e+00,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('8073cb330c598a72','eba47bffb65e980f','yacht','yacht-113111cnx11x-24555-2','45552','early_stop',1.27946122301800642158e+01,1798224270631,NULL);
INSERT INTO "mistakes" VALUES('f91a25d93f6ddd64','eba47bffb65e980f','yacht','yacht-xxxxxxxxxxxx-11236-2','61231','early_choice',1.65360976252704858779e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('b4fc2d4e3b7e142f','eba47bffb65e980f','yacht','yacht-xxxxxx8xxxxx-11234-2','43121','early_stop',4.07616581767797470092e+00,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('72b350eded6e1967','eba47bffb65e980f','yacht','yacht-xxxxxx8xx1xx-12346-2','34621','cheap_score',2.07425999566912651057e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('8c95bdbd451d7b08','eba47bffb65e980f','yacht','yacht-xxxxx18xx1xx-11224-2','12124','early_stop',3.77622293494641780853e+00,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('3c86f70c75e7c8af','eba47bffb65e980f','yacht','yacht-x2xxx18xx1xx-12456-2','45621','early_stop',1.08620437132194638253e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('d4e66690877646cd','eba47bffb65e980f','yacht','yacht-x2xx118xx1xx-23466-2','23646','early_stop',1.04381554368883371357e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('52dd7480e9daba17','eba47bffb65e980f','yacht','yacht-x2x1118xx1xx-23446-2','64342','early_stop',7.57353914342820644378e+00,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('9d99d19ad9c102dc','eba47bffb65e980f','yacht','yacht-x211118xx1xx-14456-2','14465','early_stop',6.49651619978249073028e+00,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('53d07cbb32e67090','eba47bffb65e980f','yacht','yacht-1211118xx1xx-11236-2','16213','early_stop',8.79214512812905,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('ac083cdfa0c6cb41','eba47bffb65e980f','yacht','yacht-12111180c1xx-12334-2','41233','early_stop',1.30079294275783468042e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('36382187a419991c','eba47bffb65e980f','yacht','yacht-12111180c10x-11115-2','11511','early_stop',1.5277777777868323028e+01,1798224270652,NULL);
INSERT INTO "mistakes" VALUES('c5fda16c87379b35','eba47bffb65e980f','yacht','yacht-xxxxxxxxxxxx-14455-2','41554','early_stop',1.32163156997412443158e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('87d6cabe387fc5f8','eba47bffb65e980f','yacht','yacht-xxxxxxexxxxx-45666-2','54666','early_stop',1.25255359038710594181e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('114154fd8525e66f','eba47bffb65e980f','yacht','yacht-xxxxx3exxxxx-13346-2','13346','early_stop',1.14668328976258635518e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('cde6da4a1bc785e4','eba47bffb65e980f','yacht','yacht-xx2xx3exxxxx-14445-2','54441','early_stop',1.15337052913382649417e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('45ebc365bb30ecee','eba47bffb65e980f','yacht','yacht-xx23x3exxxxx-12336-2','61332','early_stop',9.23582050111144781112e+00,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('b11035a071dc6a52','eba47bffb65e980f','yacht','yacht-x123x3exxxxx-11234-2','12431','early_stop',4.15144511312246322631e+00,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('1f2cdab39b06667b','eba47bffb65e980f','yacht','yacht-x123x3exx1xx-11334-2','31143','early_stop',4.34277522098273,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('aeb0c84b683e177e','eba47bffb65e980f','yacht','yacht-2123x3exx1xx-13666-2','61366','early_stop',2.46708638910204172125e+01,1798310670718,1);
INSERT INTO "mistakes" VALUES('f6893fbb3d1c8ce9','eba47bffb65e980f','yacht','yacht-212303exx1xx-11245-2','21145','early_stop',1.02584812261629849667e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('0d8591330f532c7d','eba47bffb65e980f','yacht','yacht-212303e0x1xx-22455-2','25254','early_stop',1.10327302485238760705e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('82eecaa5d06a8123','eba47bffb65e980f','yacht','yacht-212303e001xx-23356-2','23635','early_stop',1.30079294275783468042e+01,1798224270668,NULL);
INSERT INTO "mistakes" VALUES('cdac1a56bfb7e0d9','eba47bffb65e980f','yacht','yacht-212303e0010x-23334-2','33243','early_stop',4.66820987657411,1798224270668,NULL);
CREATE TABLE news (
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_news PRIMARY KEY (user_id, event, other_id)
);
INSERT INTO "news" VALUES('e7d84eb433d0ef5f','void_called_off','eba47bffb65e980f','e4eced6a99dfda44','5c355fa6ad0762cf3d4d2ea8',1798224256302);
CREATE TABLE puzzle_answers (
	user_id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	answered_at BIGINT NOT NULL, 
	CONSTRAINT pk_puzzle_answers PRIMARY KEY (user_id, puzzle), 
	CONSTRAINT fk_puzzle_answers_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_answers" VALUES('eba47bffb65e980f','yacht-xxx334cxjxx0-45666-2',1,1798224270697);
CREATE TABLE puzzle_ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_puzzle_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_ratings" VALUES('eba47bffb65e980f','yacht',1.05489981224522443882e+03,1,1);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('eba47bffb65e980f','yacht',1.52322797019465406261e+03,1.44616932656024346215e+02,3);
INSERT INTO "ratings" VALUES('e7d84eb433d0ef5f','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('eba47bffb65e980f','e7d84eb433d0ef5f','friend',1798224256172);
INSERT INTO "relations" VALUES('e7d84eb433d0ef5f','eba47bffb65e980f','friend',1798224256172);
INSERT INTO "relations" VALUES('eba47bffb65e980f','69e6d5231131be4d','blocked',1798224257161);
INSERT INTO "relations" VALUES('eba47bffb65e980f','9c84f484331b2a3d','friend',1798224268669);
INSERT INTO "relations" VALUES('9c84f484331b2a3d','eba47bffb65e980f','friend',1798224268669);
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
INSERT INTO "results" VALUES(1,'eba47bffb65e980f','5c355fa6ad0762cf3d4d2ea8',0,'yacht','room',0,'void',NULL,NULL,1798224256302,NULL);
INSERT INTO "results" VALUES(2,'e7d84eb433d0ef5f','5c355fa6ad0762cf3d4d2ea8',1,'yacht','room',0,'void',NULL,NULL,1798224256302,NULL);
INSERT INTO "results" VALUES(3,'eba47bffb65e980f','765d83b257b1db49595a3353',0,'yacht','random',1,'completed',24,2.06837839115497690301e-01,1798224256637,'{"habits":{"wrong_zero":{"loss":10.104771165671991,"count":1,"costliest":{"move":41,"round":11,"dice":[1,1,5,6,3],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":82.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,4],"salt":""},"expected":92.40620329196099,"mark":"best"},"loss":10.104771165671991}},"early_stop":{"loss":75.80976681671746,"count":9,"costliest":{"move":1,"round":1,"dice":[3,2,6,6,6],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":23,"expected":181.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3,4],"salt":""},"expected":200.56152485124767,"mark":"best"},"loss":18.9099838770926}},"cheap_score":{"loss":21.092871779575944,"count":1,"costliest":{"move":9,"round":3,"dice":[2,2,6,1,4],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":150.1659932807088,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1],"salt":""},"expected":171.25886506028473,"mark":"best"},"loss":21.092871779575944}}},"played":1.0}');
INSERT INTO "results" VALUES(4,'e7d84eb433d0ef5f','765d83b257b1db49595a3353',1,'yacht','random',1,'completed',-24,NULL,1798224256637,NULL);
INSERT INTO "results" VALUES(5,'e7d84eb433d0ef5f','cc9c4e730da9bbf11a987ebc',0,'yacht','random',1,'resigned',NULL,NULL,1798224256680,NULL);
INSERT INTO "results" VALUES(6,'eba47bffb65e980f','cc9c4e730da9bbf11a987ebc',1,'yacht','random',1,'resigned',NULL,NULL,1798224256680,NULL);
INSERT INTO "results" VALUES(7,'eba47bffb65e980f','7ccc813c4be78c077c6479c0',0,'yawn','room',1,'completed',NULL,8.50521500367500266071e-02,1798224257014,NULL);
INSERT INTO "results" VALUES(8,'e7d84eb433d0ef5f','7ccc813c4be78c077c6479c0',1,'yawn','room',1,'completed',NULL,NULL,1798224257014,NULL);
INSERT INTO "results" VALUES(9,'eba47bffb65e980f','87128ea402d3ba9988cfad13',0,'yacht','random',1,'resigned',-24,NULL,1798224257054,NULL);
INSERT INTO "results" VALUES(12,'eba47bffb65e980f','e197b818abcf399086ca2040',1,'yacht','random',1,'resigned',23,NULL,1798224257093,NULL);
INSERT INTO "results" VALUES(13,'eba47bffb65e980f','9de98772cb8c6e43202da969',0,'yacht','solo',1,'completed',NULL,2.46169858386166617858e-01,1798224257428,'{"habits":{"early_stop":{"loss":48.96395254661911,"count":8,"costliest":{"move":21,"round":11,"dice":[4,5,5,5,2],"rolls_left":2,"played":{"action":{"type":"score","category":"full_house"},"points":0,"expected":118.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2,3],"salt":""},"expected":131.09604435646906,"mark":"best"},"loss":12.794612230180064}},"cheap_score":{"loss":35.16661910479888,"count":2,"costliest":{"move":5,"round":3,"dice":[2,1,4,1,5],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":160.1846168776974,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,4],"salt":""},"expected":183.92656859382987,"mark":"best"},"loss":23.741951716132462}},"early_choice":{"loss":19.862990256398916,"count":1,"costliest":{"move":1,"round":1,"dice":[6,2,3,3,3],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":17,"expected":175.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3,4],"salt":""},"expected":195.51453123055398,"mark":"best"},"loss":19.862990256398916}}},"played":1.0}');
INSERT INTO "results" VALUES(14,'eba47bffb65e980f','6decff4ef635978a87f0a129',0,'yawn','solo',1,'abandoned',NULL,NULL,1798224257470,NULL);
INSERT INTO "results" VALUES(15,'eba47bffb65e980f','9c3cb98dbaa9a408077a2b47',0,'yawn','cpu',1,'completed',NULL,1.07653842115097098108e-01,1798224257687,NULL);
INSERT INTO "results" VALUES(16,'eba47bffb65e980f','967e2019b1ec410d9479c922',0,'yacht','cpu',0,'completed',NULL,NULL,1798224258542,NULL);
INSERT INTO "results" VALUES(17,'eba47bffb65e980f','bd4c73cb5b64e691c9267f2f',0,'yacht','local',0,'completed',NULL,NULL,1798224258837,NULL);
INSERT INTO "results" VALUES(18,'eba47bffb65e980f','bc6bfbb67c6e06e625068b92',0,'yacht','local',0,'completed',NULL,NULL,1798224259165,NULL);
INSERT INTO "results" VALUES(19,'eba47bffb65e980f','4367e8e45dc364dbf29e6ca0',0,'yacht','solo',0,'completed',NULL,NULL,1798224259365,NULL);
INSERT INTO "results" VALUES(20,'eba47bffb65e980f','bec947439473a5af7567f98f',0,'yacht','solo',0,'completed',NULL,NULL,1798224259483,NULL);
INSERT INTO "results" VALUES(21,'eba47bffb65e980f','36b0f27ee50f07e4848320b5',0,'yacht','cpu',1,'resigned',NULL,NULL,1798224259495,NULL);
INSERT INTO "results" VALUES(22,'eba47bffb65e980f','d58ff17360f818934e173197',0,'yacht','room',1,'completed',NULL,1.12312475410342241244e-01,1798224269648,'{"habits":{"early_stop":{"loss":80.30049557951861,"count":9,"costliest":{"move":120,"round":12,"dice":[1,1,5,1,1],"rolls_left":2,"played":{"action":{"type":"score","category":"yacht"},"points":0,"expected":68.0,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3,4],"salt":""},"expected":83.27777777786832,"mark":"best"},"loss":15.277777777868323}},"cheap_score":{"loss":20.742599956691265,"count":1,"costliest":{"move":20,"round":3,"dice":[3,4,6,2,1],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":140.1659932807088,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2],"salt":""},"expected":160.90859323740005,"mark":"best"},"loss":20.742599956691265}},"early_choice":{"loss":16.536097625270486,"count":1,"costliest":{"move":2,"round":1,"dice":[6,1,2,3,1],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":13,"expected":171.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0],"salt":""},"expected":188.18763859942555,"mark":"best"},"loss":16.536097625270486}}},"played":1.0}');
INSERT INTO "results" VALUES(23,'9c84f484331b2a3d','d58ff17360f818934e173197',1,'yacht','room',1,'resigned',NULL,NULL,1798224269648,NULL);
INSERT INTO "results" VALUES(24,'e7d84eb433d0ef5f','d58ff17360f818934e173197',3,'yacht','room',1,'completed',NULL,NULL,1798224269648,NULL);
INSERT INTO "results" VALUES(25,'e7d84eb433d0ef5f','0b1ea270201d998d318eecee',0,'yacht','solo',1,'completed',NULL,NULL,1798224270028,NULL);
INSERT INTO "results" VALUES(26,'eba47bffb65e980f','f12b04ba32588675381b556e',0,'yacht','solo',1,'completed',NULL,5.44585513097123677384e-02,1798224270269,'{"habits":{"early_stop":{"loss":130.1106452976528,"count":12,"costliest":{"move":15,"round":8,"dice":[6,1,3,6,6],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":0,"expected":113.38600586727262,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,3,4],"salt":""},"expected":138.05686975829303,"mark":"best"},"loss":24.670863891020417}}},"played":1.0}');
INSERT INTO "results" VALUES(27,'eba47bffb65e980f','7a3fc2029acedae8e4045229',0,'yacht','solo',0,'completed',NULL,NULL,1798224270393,NULL);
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
INSERT INTO "rivalries" VALUES('eba47bffb65e980f','e7d84eb433d0ef5f','yacht','random','win',2);
INSERT INTO "rivalries" VALUES('e7d84eb433d0ef5f','eba47bffb65e980f','yacht','random','loss',2);
INSERT INTO "rivalries" VALUES('eba47bffb65e980f','e7d84eb433d0ef5f','yawn','room','loss',1);
INSERT INTO "rivalries" VALUES('e7d84eb433d0ef5f','eba47bffb65e980f','yawn','room','win',1);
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
INSERT INTO "room_seats" VALUES('493719','aad3e47a',NULL,'easy',0,1798224268621);
INSERT INTO "room_seats" VALUES('493719','e7d84eb433d0ef5f','e7d84eb433d0ef5f',NULL,0,1798224268647);
INSERT INTO "room_seats" VALUES('493719','9c84f484331b2a3d','9c84f484331b2a3d',NULL,0,1798224268677);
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
INSERT INTO "rooms" VALUES('787556','e7d84eb433d0ef5f',NULL,'yacht','normal','started','5c355fa6ad0762cf3d4d2ea8',1798226056252,2);
INSERT INTO "rooms" VALUES('443027','eba47bffb65e980f',NULL,'yawn','slow','started','7ccc813c4be78c077c6479c0',1798226056744,2);
INSERT INTO "rooms" VALUES('493719','eba47bffb65e980f',NULL,'yacht','normal','started','d58ff17360f818934e173197',1798226068609,4);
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
INSERT INTO "seats" VALUES('5c355fa6ad0762cf3d4d2ea8',0,'eba47bffb65e980f',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('5c355fa6ad0762cf3d4d2ea8',1,'e7d84eb433d0ef5f',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('765d83b257b1db49595a3353',0,'eba47bffb65e980f',NULL,NULL,NULL,80,1);
INSERT INTO "seats" VALUES('765d83b257b1db49595a3353',1,'e7d84eb433d0ef5f',NULL,NULL,NULL,60,2);
INSERT INTO "seats" VALUES('cc9c4e730da9bbf11a987ebc',0,'e7d84eb433d0ef5f',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('cc9c4e730da9bbf11a987ebc',1,'eba47bffb65e980f',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('7ccc813c4be78c077c6479c0',0,'eba47bffb65e980f',NULL,NULL,NULL,101,2);
INSERT INTO "seats" VALUES('7ccc813c4be78c077c6479c0',1,'e7d84eb433d0ef5f',NULL,NULL,NULL,103,1);
INSERT INTO "seats" VALUES('87128ea402d3ba9988cfad13',0,'eba47bffb65e980f',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('87128ea402d3ba9988cfad13',1,'6bfeceb51612f2ed',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('e197b818abcf399086ca2040',0,'6bfeceb51612f2ed',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('e197b818abcf399086ca2040',1,'eba47bffb65e980f',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('9de98772cb8c6e43202da969',0,'eba47bffb65e980f',NULL,NULL,NULL,116,1);
INSERT INTO "seats" VALUES('6decff4ef635978a87f0a129',0,'eba47bffb65e980f',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('efc2ad1b05e1dd2d09d51a25',0,'eba47bffb65e980f',NULL,NULL,'solo:yawn',NULL,NULL);
INSERT INTO "seats" VALUES('9c3cb98dbaa9a408077a2b47',0,'eba47bffb65e980f',NULL,NULL,NULL,122,2);
INSERT INTO "seats" VALUES('9c3cb98dbaa9a408077a2b47',1,NULL,NULL,'easy',NULL,202,1);
INSERT INTO "seats" VALUES('967e2019b1ec410d9479c922',0,'eba47bffb65e980f',NULL,NULL,NULL,80,2);
INSERT INTO "seats" VALUES('967e2019b1ec410d9479c922',1,NULL,NULL,'hard',NULL,268,1);
INSERT INTO "seats" VALUES('bd4c73cb5b64e691c9267f2f',0,NULL,'"太郎"\',NULL,NULL,56,1);
INSERT INTO "seats" VALUES('bd4c73cb5b64e691c9267f2f',1,NULL,'CPU（ふつう）',NULL,NULL,53,2);
INSERT INTO "seats" VALUES('bc6bfbb67c6e06e625068b92',0,NULL,'プレイヤー1',NULL,NULL,107,2);
INSERT INTO "seats" VALUES('bc6bfbb67c6e06e625068b92',1,NULL,'プレイヤー2',NULL,NULL,119,1);
INSERT INTO "seats" VALUES('4367e8e45dc364dbf29e6ca0',0,'eba47bffb65e980f',NULL,NULL,NULL,62,1);
INSERT INTO "seats" VALUES('bec947439473a5af7567f98f',0,'eba47bffb65e980f',NULL,NULL,NULL,131,1);
INSERT INTO "seats" VALUES('36b0f27ee50f07e4848320b5',0,'eba47bffb65e980f',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('36b0f27ee50f07e4848320b5',1,NULL,NULL,'normal',NULL,0,1);
INSERT INTO "seats" VALUES('d58ff17360f818934e173197',0,'eba47bffb65e980f',NULL,NULL,NULL,68,2);
INSERT INTO "seats" VALUES('d58ff17360f818934e173197',1,'9c84f484331b2a3d',NULL,NULL,NULL,203,4);
INSERT INTO "seats" VALUES('d58ff17360f818934e173197',2,NULL,NULL,'easy',NULL,152,1);
INSERT INTO "seats" VALUES('d58ff17360f818934e173197',3,'e7d84eb433d0ef5f',NULL,NULL,NULL,67,3);
INSERT INTO "seats" VALUES('0b1ea270201d998d318eecee',0,'e7d84eb433d0ef5f',NULL,NULL,NULL,74,1);
INSERT INTO "seats" VALUES('f12b04ba32588675381b556e',0,'eba47bffb65e980f',NULL,NULL,NULL,74,1);
INSERT INTO "seats" VALUES('7a3fc2029acedae8e4045229',0,'eba47bffb65e980f',NULL,NULL,NULL,98,1);
INSERT INTO "seats" VALUES('54885a9c3e9ee3107a6b767a',0,'eba47bffb65e980f',NULL,NULL,'match',NULL,NULL);
INSERT INTO "seats" VALUES('54885a9c3e9ee3107a6b767a',1,'e7d84eb433d0ef5f',NULL,NULL,'match',NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('76e306f680944bf8',1798224270979);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('c7d03c6cbd5e89e66bc00b0ce870c4c41f6ba89eb066b21287ede65e264bef2c','eba47bffb65e980f',1798224255824,1806000255824);
INSERT INTO "sessions" VALUES('6659334dbf16f5fb6683c207b4c95269b29112172337dfda9cf6aa7358715243','e7d84eb433d0ef5f',1798224256086,1806000256086);
INSERT INTO "sessions" VALUES('4d8b0b949dbb4da0fa649e091931a1872a4a33a7f36d74f8d504cc10c37602d0','69e6d5231131be4d',1798224257129,1806000257129);
INSERT INTO "sessions" VALUES('2e4cd446e5d70106e8060cf690b6661902b79c4dd3b9bc4ab8bb64091c7172bc','9c84f484331b2a3d',1798224268597,1806000268597);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":2,"best":80,"best_game":"765d83b257b1db49595a3353","points":80,"bonuses":0,"five_alikes":0,"outcomes":{"win":3,"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":4,"threes":6,"fours":0,"fives":5,"sixes":6,"choice":23,"four_of_a_kind":0,"full_house":19,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"1":14,"2":10,"3":11,"4":4,"5":8,"6":13},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yacht','all','{"games":8,"completed":4,"abandoned":0,"streak":0,"best_streak":2,"best":116,"best_game":"9de98772cb8c6e43202da969","points":338,"bonuses":0,"five_alikes":0,"outcomes":{"win":3,"loss":2},"level_outcomes":{"normal:loss":1},"category_points":{"ones":6,"twos":12,"threes":24,"fours":20,"fives":15,"sixes":36,"choice":72,"four_of_a_kind":27,"full_house":36,"small_straight":60,"large_straight":30,"yacht":0},"bands":{"80":1,"110":1,"60":1,"70":1},"faces":{"1":51,"2":37,"3":45,"4":36,"5":32,"6":39},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":60,"best_game":"765d83b257b1db49595a3353","points":60,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":10,"sixes":6,"choice":15,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":9,"2":6,"3":6,"4":15,"5":10,"6":14},"places":{}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yacht','all','{"games":4,"completed":3,"abandoned":0,"streak":0,"best_streak":0,"best":74,"best_game":"0b1ea270201d998d318eecee","points":201,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{},"category_points":{"ones":3,"twos":4,"threes":12,"fours":28,"fives":20,"sixes":36,"choice":55,"four_of_a_kind":0,"full_house":13,"small_straight":30,"large_straight":0,"yacht":0},"bands":{"60":2,"70":1},"faces":{"1":29,"2":24,"3":29,"4":37,"5":26,"6":35},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":101,"best_game":"7ccc813c4be78c077c6479c0","points":101,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":3,"twos":4,"threes":6,"fours":0,"fives":10,"sixes":12,"three_of_a_kind":24,"four_of_a_kind":0,"full_house":25,"small_straight":0,"large_straight":0,"yacht":0,"choice":17},"bands":{"100":1},"faces":{"1":13,"2":13,"3":8,"4":6,"5":14,"6":11},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":0,"best_streak":0,"best":122,"best_game":"9c3cb98dbaa9a408077a2b47","points":223,"bonuses":0,"five_alikes":0,"outcomes":{"loss":2},"level_outcomes":{"easy:loss":1},"category_points":{"ones":4,"twos":10,"threes":9,"fours":4,"fives":15,"sixes":24,"three_of_a_kind":39,"four_of_a_kind":0,"full_house":50,"small_straight":30,"large_straight":0,"yacht":0,"choice":38},"bands":{"100":1,"120":1},"faces":{"1":26,"2":25,"3":21,"4":16,"5":22,"6":25},"places":{}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":103,"best_game":"7ccc813c4be78c077c6479c0","points":103,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":4,"threes":6,"fours":8,"fives":10,"sixes":6,"three_of_a_kind":22,"four_of_a_kind":0,"full_house":25,"small_straight":0,"large_straight":0,"yacht":0,"choice":22},"bands":{"100":1},"faces":{"1":9,"2":12,"3":8,"4":12,"5":13,"6":11},"places":{}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":103,"best_game":"7ccc813c4be78c077c6479c0","points":103,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":4,"threes":6,"fours":8,"fives":10,"sixes":6,"three_of_a_kind":22,"four_of_a_kind":0,"full_house":25,"small_straight":0,"large_straight":0,"yacht":0,"choice":22},"bands":{"100":1},"faces":{"1":9,"2":12,"3":8,"4":12,"5":13,"6":11},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yacht','solo','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":116,"best_game":"9de98772cb8c6e43202da969","points":190,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":3,"twos":4,"threes":15,"fours":16,"fives":5,"sixes":24,"choice":36,"four_of_a_kind":27,"full_house":0,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"110":1,"70":1},"faces":{"1":19,"2":17,"3":26,"4":22,"5":18,"6":18},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":3,"2":0,"3":0,"4":1,"5":1,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":122,"best_game":"9c3cb98dbaa9a408077a2b47","points":122,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":1,"twos":6,"threes":3,"fours":4,"fives":5,"sixes":12,"three_of_a_kind":15,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":0,"yacht":0,"choice":21},"bands":{"120":1},"faces":{"1":10,"2":12,"3":13,"4":9,"5":7,"6":14},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('eba47bffb65e980f','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":68,"best_game":"d58ff17360f818934e173197","points":68,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":4,"fives":5,"sixes":6,"choice":13,"four_of_a_kind":0,"full_house":17,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":18,"2":10,"3":8,"4":10,"5":6,"6":8},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('9c84f484331b2a3d','yacht','room','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('9c84f484331b2a3d','yacht','all','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":67,"best_game":"d58ff17360f818934e173197","points":67,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":0,"threes":3,"fours":8,"fives":10,"sixes":12,"choice":21,"four_of_a_kind":0,"full_house":13,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":9,"2":11,"3":10,"4":10,"5":8,"6":12},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('e7d84eb433d0ef5f','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":74,"best_game":"0b1ea270201d998d318eecee","points":74,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":2,"twos":2,"threes":6,"fours":12,"fives":0,"sixes":18,"choice":19,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"70":1},"faces":{"1":11,"2":7,"3":13,"4":12,"5":8,"6":9},"places":{}}');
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
INSERT INTO "users" VALUES('eba47bffb65e980f','demo','𠮷田','𠮷田',1,'ERTWGA4T',1798224255824,0,0);
INSERT INTO "users" VALUES('e7d84eb433d0ef5f','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'T96NSZ9V',1798224256086,0,0);
INSERT INTO "users" VALUES('69e6d5231131be4d','demo','blocked','blocked',1,'XNAR886F',1798224257129,0,0);
INSERT INTO "users" VALUES('9c84f484331b2a3d','demo','leaver','leaver',1,'C7FTUKQ2',1798224268597,0,0);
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
CREATE INDEX ix_results_user_id_ruleset_mode_id ON results (user_id, ruleset, mode, id);
CREATE INDEX ix_results_user_id_ruleset_id ON results (user_id, ruleset, id);
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
CREATE INDEX ix_results_user_id_finished_at ON results (user_id, finished_at) WHERE rating_change IS NOT NULL;
CREATE INDEX ix_connections_user_id ON connections (user_id);
CREATE INDEX ix_connections_server_id ON connections (server_id);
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
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_room_seats_user_id ON room_seats (user_id);
COMMIT;
