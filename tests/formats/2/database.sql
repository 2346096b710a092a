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
INSERT INTO "attempts" VALUES('84d0bcb870b58264204b9e8d','91393eb8f74d9a91','f6ccbbbc75ec4d947c779ac2',1,89,1.10772610769214224996e+02,1798218749059);
INSERT INTO "attempts" VALUES('84d0bcb870b58264204b9e8d','e001dd2606a758e8','24da9848d261f7bd2e45a8da',1,89,1.10772610769214224996e+02,1798218749345);
INSERT INTO "attempts" VALUES('47e4701e24be846778c5d97e','e001dd2606a758e8','8b65cd0884f9a78def226aac',0,85,1.21904708671761909501e+02,1798218749482);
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
INSERT INTO "board_counts" VALUES('all:yacht',64,1);
INSERT INTO "board_counts" VALUES('day:2026-12-26:yacht',64,1);
INSERT INTO "board_counts" VALUES('week:2026-12-21:yacht',64,1);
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
INSERT INTO "board_entries" VALUES('91393eb8f74d9a91','rating:yacht',1524,1798218734606,'db087175b378b3f04a8977e1',0);
INSERT INTO "board_entries" VALUES('e001dd2606a758e8','rating:yacht',1478,1798218735147,'06a8dc7ca3e52645afa5f05a',0);
INSERT INTO "board_entries" VALUES('e001dd2606a758e8','all:yacht',64,1798218735480,'f2a18c3b687b2d3caaa916dc',0);
INSERT INTO "board_entries" VALUES('e001dd2606a758e8','week:2026-12-21:yacht',64,1798218735480,'f2a18c3b687b2d3caaa916dc',0);
INSERT INTO "board_entries" VALUES('e001dd2606a758e8','day:2026-12-26:yacht',64,1798218735480,'f2a18c3b687b2d3caaa916dc',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('6a2753fd8661861d52a6','e001dd2606a758e8','𠮷田杯',72,1798218748793,'9878e73f2c15c67edfd0');
INSERT INTO "challenges" VALUES('9878e73f2c15c67edfd0','e001dd2606a758e8','𠮷田杯',72,1798218749660,NULL);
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
INSERT INTO "deals" VALUES('84d0bcb870b58264204b9e8d','yacht','7785edc14cddd75f160ee8993674a63aa606a14765454cc62a59ba8cb1fc6513','{"entries":{"easy":[["full_house",26],["large_straight",30],["choice",22],["sixes",18],["small_straight",15],["fives",15],["twos",2],["threes",3],["fours",4],["ones",0],["four_of_a_kind",0],["yacht",0]],"normal":[["sixes",18],["large_straight",30],["choice",23],["threes",6],["small_straight",15],["fives",15],["twos",2],["ones",1],["yacht",0],["full_house",16],["fours",4],["four_of_a_kind",29]],"hard":[["full_house",26],["large_straight",30],["fives",15],["sixes",18],["threes",9],["choice",25],["twos",6],["yacht",0],["fours",12],["small_straight",15],["four_of_a_kind",0],["ones",3]]}}',1798218749496,1,NULL,'6a2753fd8661861d52a6',1);
INSERT INTO "deals" VALUES('47e4701e24be846778c5d97e','yacht','8b4d2cb01b8a9e347b3f8108b0a76c7c4d0b75c6e355ef3f1d6b4cb347258cc9','{"entries":{"easy":[["ones",3],["small_straight",15],["choice",22],["sixes",18],["full_house",17],["four_of_a_kind",10],["fours",8],["twos",6],["threes",3],["fives",0],["large_straight",0],["yacht",0]],"normal":[["choice",25],["small_straight",15],["full_house",18],["sixes",18],["fives",15],["ones",4],["fours",8],["four_of_a_kind",14],["large_straight",30],["twos",6],["threes",6],["yacht",0]],"hard":[["ones",3],["small_straight",15],["full_house",18],["sixes",18],["fives",15],["four_of_a_kind",6],["choice",22],["twos",8],["yacht",0],["threes",9],["large_straight",0],["fours",12]]}}',1798218749496,1,NULL,'6a2753fd8661861d52a6',2);
INSERT INTO "deals" VALUES('370e999b1ff868f323dbede1','yacht','967ae32cae72c77a19580664dc7bf66301c57dffa91449e4db2b6c64da155864','{"entries":{"easy":[["choice",12],["small_straight",15],["threes",6],["fours",4],["sixes",12],["fives",5],["ones",0],["four_of_a_kind",18],["full_house",28],["twos",0],["large_straight",0],["yacht",0]],"normal":[["choice",23],["large_straight",30],["four_of_a_kind",14],["small_straight",15],["sixes",12],["full_house",22],["fours",12],["ones",2],["fives",10],["threes",6],["yacht",0],["twos",2]],"hard":[["small_straight",15],["large_straight",30],["threes",12],["ones",4],["choice",21],["full_house",22],["fours",12],["four_of_a_kind",17],["sixes",24],["yacht",0],["fives",15],["twos",2]]}}',1798218749496,1,NULL,'6a2753fd8661861d52a6',3);
INSERT INTO "deals" VALUES('c5b58d69864745d5d602ca70','yacht','v1.0d287b08.-6WjUw9VTPMLMulaWYlFSdX27LtnMDyfNWacuh_Wkf3x-H7HcNZv2-G5pjQo_oRZoI4xQAfPqILsH9fA','{"entries":{"easy":[["full_house",16],["choice",17],["threes",9],["four_of_a_kind",8],["sixes",24],["fours",4],["fives",10],["ones",2],["large_straight",30],["yacht",50],["twos",4],["small_straight",15]],"normal":[["fours",16],["choice",22],["threes",9],["four_of_a_kind",29],["sixes",24],["small_straight",15],["fives",10],["twos",6],["large_straight",30],["full_house",23],["ones",2],["yacht",0]],"hard":[["fours",16],["full_house",17],["threes",9],["choice",23],["sixes",24],["small_straight",15],["ones",2],["twos",6],["large_straight",30],["yacht",50],["fives",10],["four_of_a_kind",0]]}}',1798477949660,0,NULL,'9878e73f2c15c67edfd0',1);
INSERT INTO "deals" VALUES('52b295aa33f2e473c6321712','yacht','v1.0d287b08.Gkkr3HvNlG5zaBD7WbsX8TwhfVgIqA_4-F3KcVRNtl6K75KLSVjo5spw5Bc4f7mea3yhIzLKSpTZKGE4','{"entries":{"easy":[["small_straight",15],["fives",15],["choice",18],["four_of_a_kind",22],["fours",8],["twos",6],["threes",6],["sixes",18],["ones",1],["full_house",0],["large_straight",0],["yacht",0]],"normal":[["small_straight",15],["yacht",50],["fives",15],["choice",23],["sixes",12],["four_of_a_kind",19],["threes",6],["full_house",28],["fours",8],["twos",2],["ones",0],["large_straight",0]],"hard":[["small_straight",15],["yacht",50],["fives",15],["four_of_a_kind",22],["choice",24],["fours",16],["threes",6],["sixes",18],["full_house",0],["large_straight",0],["twos",8],["ones",3]]}}',1798477949660,0,NULL,'9878e73f2c15c67edfd0',2);
INSERT INTO "deals" VALUES('e8b62f3555612bdad470e275','yacht','v1.0d287b08.5beaKDzRUuzJBtRw575YQYZMcgcDtD_cswZUeOnij-bovyBghxx4APcyRmpU6DX8f7TTGNwYNSMB4jjW','{"entries":{"easy":[["twos",6],["small_straight",15],["choice",18],["four_of_a_kind",18],["fives",5],["fours",4],["full_house",8],["threes",6],["ones",1],["sixes",18],["large_straight",0],["yacht",0]],"normal":[["choice",22],["small_straight",15],["sixes",12],["four_of_a_kind",17],["fours",12],["twos",6],["threes",6],["ones",1],["fives",5],["yacht",0],["full_house",18],["large_straight",0]],"hard":[["twos",8],["small_straight",15],["ones",1],["threes",12],["choice",24],["yacht",0],["four_of_a_kind",0],["full_house",14],["sixes",18],["fives",10],["large_straight",0],["fours",16]]}}',1798477949660,0,NULL,'9878e73f2c15c67edfd0',3);
CREATE TABLE entrants (
	challenge_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	seen_at BIGINT, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_id, user_id), 
	CONSTRAINT fk_entrants_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('6a2753fd8661861d52a6','e001dd2606a758e8',0,1798218748793);
INSERT INTO "entrants" VALUES('6a2753fd8661861d52a6','91393eb8f74d9a91',0,1798218748822);
INSERT INTO "entrants" VALUES('9878e73f2c15c67edfd0','e001dd2606a758e8',0,1798218749660);
INSERT INTO "entrants" VALUES('9878e73f2c15c67edfd0','91393eb8f74d9a91',0,NULL);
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
INSERT INTO "games" VALUES('c9a57d514918e07e7483a553','yacht','c2ce43ffb2385b7a8bb32dfa2ae39e405b1d8b580783d3a37cfc72a1e27a66e3','0p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798218734185,1798218734208,'room','salted',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('db087175b378b3f04a8977e1','yacht','4a70e65dbb74d4f1a113a9fb90916661d599721f9624a1e75e7a8beac4533fcc','0p:r:ae94520b 0p:s:choice 1p:r:1d15b122 1p:s:choice 0p:r:0cfdbe45 0p:s:sixes 1p:r:9cedbd3e 1p:s:fours 0p:r:cfe8667f 0p:s:large_straight 1p:r:3ad46484 1p:s:sixes 0p:r:c926f895 0p:s:fours 1p:r:69be6cd9 1p:s:full_house 0p:r:28f58121 0p:s:threes 1p:r:ba13feff 1p:s:fives 0p:r:9f67ab32 0p:s:fives 1p:r:9d7bb3a2 1p:s:twos 0p:r:01deae89 0p:s:ones 1p:r:37d2732c 1p:s:threes 0p:r:764c53b4 0p:s:twos 1p:r:7a5aef1a 1p:s:ones 0p:r:d06c52b2 0p:s:four_of_a_kind 1p:r:0f828c07 1p:s:four_of_a_kind 0p:r:5134c726 0p:s:full_house 1p:r:d37f0af4 1p:s:small_straight 0p:r:5e8b7bf6 0p:s:small_straight 1p:r:399e1220 1p:s:large_straight 0p:r:525d955e 0p:s:yacht 1p:r:a766be85 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"912ecc92f043d5c484129489","ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1500,"after":1476,"provisional":true}]}',NULL,0,1798218734374,1798218734606,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('912ecc92f043d5c484129489','yacht','f92a3f3c60057e1aa8f4815e80d1d4a982a835301574424755ff532147440869','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,1],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798218734638,1798218734650,'random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('70f782ef1c904563716f2bfb','yawn','7f4c93016db9b6897e6628d064e2a45fd22526f13bcb47960524287a95e528b4','0p:r:6da99bc6 0p:s:small_straight 1p:r:53560017 1p:s:small_straight 0p:r:95106274 0p:s:three_of_a_kind 1p:r:cc98d275 1p:s:choice 0p:r:b421c054 0p:s:choice 1p:r:6a855be8 1p:s:sixes 0p:r:7999b0a4 0p:s:fives 1p:r:b2ae60d9 1p:s:three_of_a_kind 0p:r:b33ce47f 0p:s:sixes 1p:r:1dea7882 1p:s:fours 0p:r:dfbe4574 0p:s:fours 1p:r:9613e2e5 1p:s:ones 0p:r:716fcd32 0p:s:twos 1p:r:c2a8429f 1p:s:twos 0p:r:f8af1c27 0p:s:ones 1p:r:3deafed4 1p:s:threes 0p:r:ac37526d 0p:s:threes 1p:r:eced4df3 1p:s:fives 0p:r:d9cfce5d 0p:s:four_of_a_kind 1p:r:a1415bd3 1p:s:four_of_a_kind 0p:r:5662a472 0p:s:full_house 1p:r:19a6e957 1p:s:full_house 0p:r:218cd98c 0p:s:large_straight 1p:r:f4fd9809 1p:s:large_straight 0p:r:62c936dc 0p:s:yacht 1p:r:4ae7f75b 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',NULL,0,1798218734726,1798218735047,'room','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('7c8b3f457e480919fc565730','yacht','fefff7f419082b3d31e7337785b1466b98232e752302adc26836a7b2b96b965b','1p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1500,"after":1523,"provisional":true},{"before":1476,"after":1454,"provisional":true}]}',NULL,0,1798218735088,1798218735098,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('06a8dc7ca3e52645afa5f05a','yacht','e1c38cab0100f8e6612823d8a529b44539f5bda7b559530d172f215e56d82fd6','1p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[{"before":1454,"after":1478,"provisional":true},{"before":1523,"after":1498,"provisional":true}]}',NULL,0,1798218735136,1798218735147,'rated_random','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('f2a18c3b687b2d3caaa916dc','yacht','f540263ce1efc4efd715e454aaa02ddf1a2758b441317a81fc475ed0f895f71e','0p:r:8ee939e1 0p:s:choice 0p:r:e0b489e7 0p:s:threes 0p:r:10c2d403 0p:s:fives 0p:r:9adb72e9 0p:s:small_straight 0p:r:1f6b42f9 0p:s:sixes 0p:r:5a3f67f2 0p:s:fours 0p:r:aa80be15 0p:s:twos 0p:r:0d3c621c 0p:s:ones 0p:r:9c225906 0p:s:four_of_a_kind 0p:r:4d2ec426 0p:s:full_house 0p:r:63ed3a56 0p:s:large_straight 0p:r:660e9dc2 0p:s:yacht ',24,NULL,NULL,1,1798218735238,1798218735480,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('c35d329a67fef78c17e9d4f9','yawn','37490a260ffbe51ea850d9c9d6d3823a915e2d3f8fe88b097700b3e4b18401ec','0p:r:baa64c76 0p:x:abandoned ',2,NULL,NULL,0,1798218735494,1798218735514,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('15093becda4ca7520979a218','yawn','v1.0d287b08.AFljyS5GTaBi2-nsca1W5qF62HekwcxspAF_ykNqZimsVYcGYtWucpSHE8pxFoCA-HksjtSc_4perIj7','0p:r:0b28e723 ',1,NULL,NULL,0,1798218735514,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('a647e9901a43897bb4933956','yawn','5f39ba90582df43e4fa06533fcb1aca9d982c15bc907159e4b2b19e52ddffef9','0p:r:fb6727ac 0p:s:choice 1c:r:fb6727ac 1c:s:small_straight 0p:r:feba8917 0p:s:fives 1c:r:feba8917 1c:r0234:feba8917 1c:r0124:feba8917 1c:s:choice 0p:r:d21d287b 0p:s:small_straight 1c:r:d21d287b 1c:r02:d21d287b 1c:r02:d21d287b 1c:s:three_of_a_kind 0p:r:61dc583c 0p:s:fours 1c:r:61dc583c 1c:r03:61dc583c 1c:s:twos 0p:r:ec284771 0p:s:sixes 1c:r:ec284771 1c:r12:ec284771 1c:r12:ec284771 1c:s:ones 0p:r:bfb0c9e4 0p:s:three_of_a_kind 1c:r:bfb0c9e4 1c:r02:bfb0c9e4 1c:s:full_house 0p:r:06b2abc0 0p:s:threes 1c:r:06b2abc0 1c:r014:06b2abc0 1c:r014:06b2abc0 1c:s:fives 0p:r:c73e895a 0p:s:ones 1c:r:c73e895a 1c:r024:c73e895a 1c:r03:c73e895a 1c:s:fours 0p:r:fe08ba49 0p:s:twos 1c:r:fe08ba49 1c:r14:fe08ba49 1c:r124:fe08ba49 1c:s:sixes 0p:r:46ed6e8f 0p:s:four_of_a_kind 1c:r:46ed6e8f 1c:r013:46ed6e8f 1c:r013:46ed6e8f 1c:s:threes 0p:r:24083b9f 0p:s:full_house 1c:r:24083b9f 1c:r03:24083b9f 1c:r03:24083b9f 1c:s:four_of_a_kind 0p:r:3503d06e 0p:s:large_straight 1c:r:3503d06e 1c:r01:3503d06e 1c:r034:3503d06e 1c:s:large_straight 0p:r:42f4c705 0p:s:yacht 1c:r:42f4c705 1c:r12:42f4c705 1c:r12:42f4c705 1c:s:yacht ',0,NULL,NULL,0,1798218735744,1798218735744,'cpu','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('3669c8a04b9ce3360c1d1235','yacht','63b0a0415ad6490f001bf61a0515912406b22df1bda4f24ad7bec87a5694c18c','0p:r:5d66ec49 0p:s:choice 1c:r:5d66ec49 1c:r134:5d66ec49 1c:r134:5d66ec49 1c:s:ones 0p:r:17d0f0a9 0p:s:sixes 1c:r:17d0f0a9 1c:r0124:17d0f0a9 1c:r0124:17d0f0a9 1c:s:small_straight 0p:r:ba78bfe7 0p:s:fives 1c:r:ba78bfe7 1c:r34:ba78bfe7 1c:s:full_house 0p:r:3b856b9c 0p:s:large_straight 1c:r:3b856b9c 1c:r023:3b856b9c 1c:r023:3b856b9c 1c:s:twos 0p:r:cb9144fc 0p:s:fours 1c:r:cb9144fc 1c:r01:cb9144fc 1c:r012:cb9144fc 1c:s:sixes 0p:r:0955c544 0p:s:threes 1c:r:0955c544 1c:r023:0955c544 1c:r0123:0955c544 1c:s:four_of_a_kind 0p:r:10d63811 0p:s:small_straight 1c:r:10d63811 1c:r24:10d63811 1c:r34:10d63811 1c:s:choice 0p:r:0afa6b97 0p:s:twos 1c:r:0afa6b97 1c:r234:0afa6b97 1c:r234:0afa6b97 1c:s:fours 0p:r:d523a6ce 0p:s:full_house 1c:r:d523a6ce 1c:r14:d523a6ce 1c:r14:d523a6ce 1c:s:threes 0p:r:dfaa6c96 0p:s:ones 1c:r:dfaa6c96 1c:r12:dfaa6c96 1c:r012:dfaa6c96 1c:s:fives 0p:r:b19ea2d8 0p:s:four_of_a_kind 1c:r:b19ea2d8 1c:r13:b19ea2d8 1c:r1234:b19ea2d8 1c:s:yacht 0p:r:b0c55910 0p:s:yacht 1c:r:b0c55910 1c:r0124:b0c55910 1c:r0124:b0c55910 1c:s:large_straight ',0,NULL,NULL,0,1798218736777,1798218736777,'cpu_practice','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('ada956cf4a1de0cb26902988','yacht','3f0441ec302f5d3237b7ecb8f8b9532d2657f217841ddc7cab3a67b4104f99cc','0p:r:abe2fd70 0p:s:choice 1p:r:ef19aeaf 1p:s:choice 0p:r:02915206 0p:s:sixes 1p:r:d2f8d12f 1p:s:sixes 0p:r:446533a0 0p:s:fives 1p:r:94a16014 1p:s:twos 0p:r:8c8d9f70 0p:s:threes 1p:r:22a7a798 1p:s:fives 0p:r:c1e171d0 0p:s:fours 1p:r:9bedeb4f 1p:s:ones 0p:r:cde08620 0p:s:ones 1p:r:40fe3d03 1p:s:threes 0p:r:e0f65711 0p:s:small_straight 1p:r:1f99ff2d 1p:s:fours 0p:r:bbb5b1b6 0p:s:twos 1p:r:a287fd63 1p:s:four_of_a_kind 0p:r:73f52374 0p:s:four_of_a_kind 1p:r:e47cd600 1p:s:small_straight 0p:r:97d62203 0p:s:full_house 1p:r:cefb17c7 1p:s:full_house 0p:r:021791b3 0p:s:large_straight 1p:r:4ee3dd1f 1p:s:large_straight 0p:r:37acfc59 0p:s:yacht 1p:r:3ee9a41a 1p:s:yacht ',0,NULL,NULL,0,1798218737103,1798218737103,'local','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('6e94c41ba4e400ce7dd3b806','yacht','c42894a6a46f27252efd499e3ebcba470e7ad3ec4f0d1b43e9f411aa498886e5','0p:r:314d7318 0p:s:choice 1p:r:caf6b2cd 1p:s:small_straight 0p:r:4d694603 0p:s:sixes 1p:r:925678ef 1p:s:large_straight 0p:r:b4a52c36 0p:s:fives 1p:r:d9bad5a7 1p:s:choice 0p:r:f5813c0d 0p:s:ones 1p:r:cc5c6f9e 1p:s:fives 0p:r:2d30a7da 0p:s:fours 1p:r:b74e41d7 1p:s:sixes 0p:r:bf9541d9 0p:s:threes 1p:r:bc181180 1p:s:threes 0p:r:d22ca665 0p:s:twos 1p:r:d5db4c7b 1p:s:fours 0p:r:f0677748 0p:s:small_straight 1p:r:2e45c90e 1p:s:twos 0p:r:1d1fbc00 0p:s:four_of_a_kind 1p:r:ee76fc52 1p:s:ones 0p:r:daf4b33c 0p:s:full_house 1p:r:88712439 1p:s:four_of_a_kind 0p:r:f2fb83b4 0p:s:large_straight 1p:r:9d831e71 1p:s:full_house 0p:r:482d447c 0p:s:yacht 1p:r:d5621e34 1p:s:yacht ',0,NULL,NULL,0,1798218737530,1798218737530,'local_practice','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('a07918ca0e5b67f6d94659a5','yacht','181045ffcc56e801e6ab2ca4d63a2ae2f494e087b97e65cc226e648602376819','0p:r:7aecea2a 0p:s:choice 0p:r:493f66ce 0p:s:threes 0p:r:de284df6 0p:s:fours 0p:r:46a71bbb 0p:s:sixes 0p:r:b2253997 0p:s:fives 0p:r:43a87362 0p:s:twos 0p:r:6272e54f 0p:s:ones 0p:r:e08de555 0p:s:four_of_a_kind 0p:r:92d4d75c 0p:s:full_house 0p:r:87f5df65 0p:s:small_straight 0p:r:d2611c4b 0p:s:large_straight 0p:r:bfdf3dbe 0p:s:yacht ',0,NULL,NULL,0,1798218737726,1798218737726,'solo_practice','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('84b0329a961c665795f24bb4','yacht','84044347cf815258bf66fe59b4cdd2185b3c618b3a8bcb1daf886fe2a8178232','0p:s:fives 0p:r:7ea73ca2 0p:s:four_of_a_kind 0p:r:34203d2f 0p:s:sixes 0p:r:c1006c2c 0p:s:fours 0p:r:d4c767ed 0p:s:twos 0p:r:1b9baefc 0p:s:ones 0p:r:8bad5e16 0p:s:large_straight 0p:r:99d7cfe7 0p:s:full_house 0p:r:57e6c9cb 0p:s:small_straight 0p:r:000b47b4 0p:s:yacht ',0,NULL,NULL,0,1798218737919,1798218737919,'solo_practice','salted','e001dd2606a758e8','{"sheets":[[null,null,6,null,null,null,19,null,null,null,null,null]],"turn":0,"dice":[3,5,3,5,6],"held":[],"rolls_left":2}',NULL,NULL,1);
INSERT INTO "games" VALUES('eeb5aeb80927b6644940a159','yacht','72024811e41dadb27159c942ef4f3155c545236947a3ddd541c7840763eb8b0d','0p:x:resigned ',0,NULL,NULL,0,1798218737947,1798218737947,'cpu','salted','e001dd2606a758e8',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('f6ccbbbc75ec4d947c779ac2','yacht','','0p:r:2de6cda5 0p:s:choice 0p:r:4edacf37 0p:s:large_straight 0p:r:8f74ce11 0p:s:fives 0p:r:ad85c274 0p:s:threes 0p:r:3cbc3a2f 0p:s:small_straight 0p:r:7a5d7455 0p:s:sixes 0p:r:9eca34c9 0p:s:twos 0p:r:b4d05028 0p:s:ones 0p:r:1e142914 0p:s:fours 0p:r:d999d9c1 0p:s:four_of_a_kind 0p:r:5ddc9106 0p:s:full_house 0p:r:e31f4544 0p:s:yacht ',24,NULL,NULL,0,1798218748822,1798218749059,'attempt','deal',NULL,NULL,'84d0bcb870b58264204b9e8d',NULL,1);
INSERT INTO "games" VALUES('24da9848d261f7bd2e45a8da','yacht','','0p:r:04ac5375 0p:s:choice 0p:r:f6dce000 0p:s:large_straight 0p:r:65f6b6cd 0p:s:fives 0p:r:f84844ed 0p:s:threes 0p:r:ab907ad1 0p:s:small_straight 0p:r:86893db5 0p:s:sixes 0p:r:e00fd181 0p:s:twos 0p:r:fbf91820 0p:s:ones 0p:r:4cccdb46 0p:s:fours 0p:r:097b58ce 0p:s:four_of_a_kind 0p:r:3c3c690b 0p:s:full_house 0p:r:778706db 0p:s:yacht ',24,NULL,NULL,0,1798218749070,1798218749345,'attempt','deal',NULL,NULL,'84d0bcb870b58264204b9e8d','f6ccbbbc75ec4d947c779ac2',1);
INSERT INTO "games" VALUES('8b65cd0884f9a78def226aac','yacht','','0p:r:1f7771cb 0p:s:choice 0p:r:81c809e7 0p:s:fives 0p:r:51eef129 0p:s:fours 0p:r:25788531 0p:s:sixes 0p:r:9ca1ca4a 0p:s:threes 0p:r:ad93e39b 0p:s:four_of_a_kind 0p:r:53823c88 0p:s:small_straight 0p:r:b0049ef2 0p:s:full_house 0p:r:e119d405 0p:s:twos 0p:r:79633b74 0p:s:ones 0p:r:9d6fd908 0p:s:large_straight 0p:r:c1642dfd 0p:s:yacht ',0,NULL,NULL,0,1798218749482,1798218749482,'guest_attempt','deal','e001dd2606a758e8',NULL,'47e4701e24be846778c5d97e','hard',1);
INSERT INTO "games" VALUES('fc13a821681f317d36e99397','yacht','v1.0d287b08.wBbLR9uKVcfPPmZYmJRbwTOdbtHie5Tn4Ta3OVto-JWIq6QPdJ679BqQjJfCQOHJ9rGYCayl33sAHpW9','0p:r:44afc270 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"arrived":[0,1],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings":[]}',1798219349711,0,1798218749711,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1);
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
INSERT INTO "news" VALUES('91393eb8f74d9a91','void_called_off','e001dd2606a758e8','b572b9b37dd4d349','c9a57d514918e07e7483a553',1798218734208);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('91393eb8f74d9a91','yacht',1.52372562027841195234e+03,1.48142144383037106074e+02,1);
INSERT INTO "ratings" VALUES('e001dd2606a758e8','yacht',1.47801552066018166437e+03,1.44625314597473078495e+02,3);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('e001dd2606a758e8','91393eb8f74d9a91','friend',1798218733912);
INSERT INTO "relations" VALUES('91393eb8f74d9a91','e001dd2606a758e8','friend',1798218733912);
INSERT INTO "relations" VALUES('e001dd2606a758e8','15fa5e9fce249832','blocked',1798218735222);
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
	CONSTRAINT fk_results_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,'e001dd2606a758e8','c9a57d514918e07e7483a553',0,'yacht','room',0,'void',NULL,NULL,1798218734208);
INSERT INTO "results" VALUES(2,'91393eb8f74d9a91','c9a57d514918e07e7483a553',1,'yacht','room',0,'void',NULL,NULL,1798218734208);
INSERT INTO "results" VALUES(3,'91393eb8f74d9a91','db087175b378b3f04a8977e1',0,'yacht','random',1,'completed',24,NULL,1798218734606);
INSERT INTO "results" VALUES(4,'e001dd2606a758e8','db087175b378b3f04a8977e1',1,'yacht','random',1,'completed',-24,1.32636318851934498219e-01,1798218734606);
INSERT INTO "results" VALUES(5,'e001dd2606a758e8','912ecc92f043d5c484129489',0,'yacht','random',1,'resigned',NULL,NULL,1798218734650);
INSERT INTO "results" VALUES(6,'91393eb8f74d9a91','912ecc92f043d5c484129489',1,'yacht','random',1,'resigned',NULL,NULL,1798218734650);
INSERT INTO "results" VALUES(7,'91393eb8f74d9a91','70f782ef1c904563716f2bfb',0,'yawn','room',1,'completed',NULL,NULL,1798218735047);
INSERT INTO "results" VALUES(8,'e001dd2606a758e8','70f782ef1c904563716f2bfb',1,'yawn','room',1,'completed',NULL,4.16421485665978696744e-02,1798218735047);
INSERT INTO "results" VALUES(10,'e001dd2606a758e8','7c8b3f457e480919fc565730',1,'yacht','random',1,'resigned',-22,NULL,1798218735098);
INSERT INTO "results" VALUES(11,'e001dd2606a758e8','06a8dc7ca3e52645afa5f05a',0,'yacht','random',1,'resigned',24,NULL,1798218735147);
INSERT INTO "results" VALUES(12,'e001dd2606a758e8','f2a18c3b687b2d3caaa916dc',0,'yacht','solo',1,'completed',NULL,1.18926322545296975219e-01,1798218735480);
INSERT INTO "results" VALUES(13,'e001dd2606a758e8','c35d329a67fef78c17e9d4f9',0,'yawn','solo',1,'abandoned',NULL,NULL,1798218735514);
INSERT INTO "results" VALUES(14,'e001dd2606a758e8','a647e9901a43897bb4933956',0,'yawn','cpu',1,'completed',NULL,5.29714852824432341771e-02,1798218735744);
INSERT INTO "results" VALUES(15,'e001dd2606a758e8','3669c8a04b9ce3360c1d1235',0,'yacht','cpu',0,'completed',NULL,NULL,1798218736777);
INSERT INTO "results" VALUES(16,'e001dd2606a758e8','ada956cf4a1de0cb26902988',0,'yacht','local',0,'completed',NULL,NULL,1798218737103);
INSERT INTO "results" VALUES(17,'e001dd2606a758e8','6e94c41ba4e400ce7dd3b806',0,'yacht','local',0,'completed',NULL,NULL,1798218737530);
INSERT INTO "results" VALUES(18,'e001dd2606a758e8','a07918ca0e5b67f6d94659a5',0,'yacht','solo',0,'completed',NULL,NULL,1798218737726);
INSERT INTO "results" VALUES(19,'e001dd2606a758e8','84b0329a961c665795f24bb4',0,'yacht','solo',0,'completed',NULL,NULL,1798218737919);
INSERT INTO "results" VALUES(20,'e001dd2606a758e8','eeb5aeb80927b6644940a159',0,'yacht','cpu',1,'resigned',NULL,NULL,1798218737947);
INSERT INTO "results" VALUES(21,'91393eb8f74d9a91','f6ccbbbc75ec4d947c779ac2',0,'yacht','solo',1,'completed',NULL,NULL,1798218749059);
INSERT INTO "results" VALUES(22,'e001dd2606a758e8','24da9848d261f7bd2e45a8da',0,'yacht','solo',1,'completed',NULL,1.66408991404175393702e-01,1798218749345);
INSERT INTO "results" VALUES(23,'e001dd2606a758e8','8b65cd0884f9a78def226aac',0,'yacht','solo',0,'completed',NULL,NULL,1798218749482);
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
INSERT INTO "rivalries" VALUES('91393eb8f74d9a91','e001dd2606a758e8','yacht','random','win',2);
INSERT INTO "rivalries" VALUES('e001dd2606a758e8','91393eb8f74d9a91','yacht','random','loss',2);
INSERT INTO "rivalries" VALUES('91393eb8f74d9a91','e001dd2606a758e8','yawn','room','loss',1);
INSERT INTO "rivalries" VALUES('e001dd2606a758e8','91393eb8f74d9a91','yawn','room','win',1);
CREATE TABLE "rooms" (
	id TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	invited_id TEXT, 
	ruleset TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	status TEXT NOT NULL, 
	game_id TEXT, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('748947','91393eb8f74d9a91',NULL,'yacht','normal','started','c9a57d514918e07e7483a553',1798220534168);
INSERT INTO "rooms" VALUES('704825','e001dd2606a758e8',NULL,'yawn','slow','started','70f782ef1c904563716f2bfb',1798220534712);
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
INSERT INTO "seats" VALUES('c9a57d514918e07e7483a553',0,'e001dd2606a758e8',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('c9a57d514918e07e7483a553',1,'91393eb8f74d9a91',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('db087175b378b3f04a8977e1',0,'91393eb8f74d9a91',NULL,NULL,NULL,120,1);
INSERT INTO "seats" VALUES('db087175b378b3f04a8977e1',1,'e001dd2606a758e8',NULL,NULL,NULL,80,2);
INSERT INTO "seats" VALUES('912ecc92f043d5c484129489',0,'e001dd2606a758e8',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('912ecc92f043d5c484129489',1,'91393eb8f74d9a91',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('70f782ef1c904563716f2bfb',0,'91393eb8f74d9a91',NULL,NULL,NULL,96,2);
INSERT INTO "seats" VALUES('70f782ef1c904563716f2bfb',1,'e001dd2606a758e8',NULL,NULL,NULL,99,1);
INSERT INTO "seats" VALUES('7c8b3f457e480919fc565730',0,'15ccd84a5c4459fb',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('7c8b3f457e480919fc565730',1,'e001dd2606a758e8',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('06a8dc7ca3e52645afa5f05a',0,'e001dd2606a758e8',NULL,NULL,NULL,0,1);
INSERT INTO "seats" VALUES('06a8dc7ca3e52645afa5f05a',1,'15ccd84a5c4459fb',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('f2a18c3b687b2d3caaa916dc',0,'e001dd2606a758e8',NULL,NULL,NULL,64,1);
INSERT INTO "seats" VALUES('c35d329a67fef78c17e9d4f9',0,'e001dd2606a758e8',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('15093becda4ca7520979a218',0,'e001dd2606a758e8',NULL,NULL,'solo:yawn',NULL,NULL);
INSERT INTO "seats" VALUES('a647e9901a43897bb4933956',0,'e001dd2606a758e8',NULL,NULL,NULL,92,2);
INSERT INTO "seats" VALUES('a647e9901a43897bb4933956',1,NULL,NULL,'easy',NULL,123,1);
INSERT INTO "seats" VALUES('3669c8a04b9ce3360c1d1235',0,'e001dd2606a758e8',NULL,NULL,NULL,99,2);
INSERT INTO "seats" VALUES('3669c8a04b9ce3360c1d1235',1,NULL,NULL,'hard',NULL,175,1);
INSERT INTO "seats" VALUES('ada956cf4a1de0cb26902988',0,NULL,'"太郎"\',NULL,NULL,68,1);
INSERT INTO "seats" VALUES('ada956cf4a1de0cb26902988',1,NULL,'CPU（ふつう）',NULL,NULL,59,2);
INSERT INTO "seats" VALUES('6e94c41ba4e400ce7dd3b806',0,NULL,'プレイヤー1',NULL,NULL,53,2);
INSERT INTO "seats" VALUES('6e94c41ba4e400ce7dd3b806',1,NULL,'プレイヤー2',NULL,NULL,94,1);
INSERT INTO "seats" VALUES('a07918ca0e5b67f6d94659a5',0,'e001dd2606a758e8',NULL,NULL,NULL,56,1);
INSERT INTO "seats" VALUES('84b0329a961c665795f24bb4',0,'e001dd2606a758e8',NULL,NULL,NULL,112,1);
INSERT INTO "seats" VALUES('eeb5aeb80927b6644940a159',0,'e001dd2606a758e8',NULL,NULL,NULL,0,2);
INSERT INTO "seats" VALUES('eeb5aeb80927b6644940a159',1,NULL,NULL,'normal',NULL,0,1);
INSERT INTO "seats" VALUES('f6ccbbbc75ec4d947c779ac2',0,'91393eb8f74d9a91',NULL,NULL,NULL,89,1);
INSERT INTO "seats" VALUES('24da9848d261f7bd2e45a8da',0,'e001dd2606a758e8',NULL,NULL,NULL,89,1);
INSERT INTO "seats" VALUES('8b65cd0884f9a78def226aac',0,'e001dd2606a758e8',NULL,NULL,NULL,85,1);
INSERT INTO "seats" VALUES('fc13a821681f317d36e99397',0,'e001dd2606a758e8',NULL,NULL,'match',NULL,NULL);
INSERT INTO "seats" VALUES('fc13a821681f317d36e99397',1,'91393eb8f74d9a91',NULL,NULL,'match',NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('05c3ba6ab4cc0760',1798218749909);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('f1272af34572ac5bd9b839830b6933b00f010c5bdfdf80524d1b9fdd1da46908','e001dd2606a758e8',1798218732884,1805994732884);
INSERT INTO "sessions" VALUES('07a94234c4bd3b28cfdb874ce9caa55f0550e777725babe039c2533c82859b98','91393eb8f74d9a91',1798218733714,1805994733714);
INSERT INTO "sessions" VALUES('5a0401d496e0d6c8f66acd56b5ba92a8e1e99ffd84be936cd737c92fe9b32ef3','15fa5e9fce249832',1798218735194,1805994735194);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('91393eb8f74d9a91','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":2,"best_streak":2,"best":120,"best_game":"db087175b378b3f04a8977e1","points":120,"bonuses":0,"five_alikes":0,"outcomes":{"win":2},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":9,"fours":8,"fives":5,"sixes":12,"choice":16,"four_of_a_kind":0,"full_house":22,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"120":1},"faces":{"1":7,"2":10,"3":12,"4":10,"5":11,"6":10}}');
INSERT INTO "stat_sums" VALUES('91393eb8f74d9a91','yacht','all','{"games":3,"completed":2,"abandoned":0,"streak":2,"best_streak":2,"best":120,"best_game":"db087175b378b3f04a8977e1","points":209,"bonuses":0,"five_alikes":0,"outcomes":{"win":2},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":15,"fours":8,"fives":15,"sixes":18,"choice":36,"four_of_a_kind":0,"full_house":22,"small_straight":30,"large_straight":60,"yacht":0},"bands":{"120":1,"80":1},"faces":{"1":14,"2":19,"3":23,"4":16,"5":24,"6":24}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":80,"best_game":"db087175b378b3f04a8977e1","points":80,"bonuses":0,"five_alikes":0,"outcomes":{"loss":3,"win":1},"level_outcomes":{},"category_points":{"ones":0,"twos":6,"threes":3,"fours":4,"fives":5,"sixes":18,"choice":21,"four_of_a_kind":0,"full_house":23,"small_straight":0,"large_straight":0,"yacht":0},"bands":{"80":1},"faces":{"1":7,"2":7,"3":5,"4":14,"5":14,"6":13}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yacht','all','{"games":7,"completed":3,"abandoned":0,"streak":0,"best_streak":1,"best":89,"best_game":"24da9848d261f7bd2e45a8da","points":233,"bonuses":0,"five_alikes":0,"outcomes":{"loss":4,"win":1},"level_outcomes":{"normal:loss":1},"category_points":{"ones":0,"twos":12,"threes":15,"fours":8,"fives":25,"sixes":30,"choice":60,"four_of_a_kind":0,"full_house":23,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"80":2,"60":1},"faces":{"1":21,"2":25,"3":28,"4":27,"5":41,"6":38}}');
INSERT INTO "stat_sums" VALUES('91393eb8f74d9a91','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":96,"best_game":"70f782ef1c904563716f2bfb","points":96,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":15,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":13},"bands":{"90":1},"faces":{"1":10,"2":12,"3":11,"4":10,"5":14,"6":8}}');
INSERT INTO "stat_sums" VALUES('91393eb8f74d9a91','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":96,"best_game":"70f782ef1c904563716f2bfb","points":96,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":15,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":13},"bands":{"90":1},"faces":{"1":10,"2":12,"3":11,"4":10,"5":14,"6":8}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":99,"best_game":"70f782ef1c904563716f2bfb","points":99,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":3,"fours":8,"fives":5,"sixes":6,"three_of_a_kind":23,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":21},"bands":{"90":1},"faces":{"1":9,"2":8,"3":9,"4":16,"5":12,"6":11}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":0,"best_streak":1,"best":99,"best_game":"70f782ef1c904563716f2bfb","points":191,"bonuses":0,"five_alikes":0,"outcomes":{"win":1,"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":3,"twos":2,"threes":6,"fours":12,"fives":10,"sixes":18,"three_of_a_kind":45,"four_of_a_kind":0,"full_house":0,"small_straight":60,"large_straight":0,"yacht":0,"choice":35},"bands":{"90":2},"faces":{"1":22,"2":13,"3":24,"4":29,"5":27,"6":20}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yacht','solo','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":89,"best_game":"24da9848d261f7bd2e45a8da","points":153,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":6,"threes":12,"fours":4,"fives":20,"sixes":12,"choice":39,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":30,"yacht":0},"bands":{"60":1,"80":1},"faces":{"1":14,"2":18,"3":23,"4":13,"5":27,"6":25}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":1,"2":0,"3":2,"4":0,"5":2,"6":0}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":92,"best_game":"a647e9901a43897bb4933956","points":92,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":2,"twos":0,"threes":3,"fours":4,"fives":5,"sixes":12,"three_of_a_kind":22,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":14},"bands":{"90":1},"faces":{"1":12,"2":5,"3":13,"4":13,"5":13,"6":9}}');
INSERT INTO "stat_sums" VALUES('e001dd2606a758e8','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0}}');
INSERT INTO "stat_sums" VALUES('91393eb8f74d9a91','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":89,"best_game":"f6ccbbbc75ec4d947c779ac2","points":89,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":0,"twos":2,"threes":6,"fours":0,"fives":10,"sixes":6,"choice":20,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"80":1},"faces":{"1":7,"2":9,"3":11,"4":6,"5":13,"6":14}}');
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
INSERT INTO "users" VALUES('e001dd2606a758e8','demo','𠮷田','𠮷田',1,'55C9RJW6',1798218732884,0,0);
INSERT INTO "users" VALUES('91393eb8f74d9a91','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'929T99XG',1798218733714,0,0);
INSERT INTO "users" VALUES('15fa5e9fce249832','demo','blocked','blocked',1,'TYDHXTFD',1798218735194,0,0);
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
CREATE INDEX ix_rooms_expires_at ON rooms (expires_at);
CREATE INDEX ix_rooms_invited_id ON rooms (invited_id);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
COMMIT;
