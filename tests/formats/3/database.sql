BEGIN TRANSACTION;
CREATE TABLE admin_links (
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_links PRIMARY KEY (token_hash)
);
CREATE TABLE admin_log (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	admin_id TEXT, 
	action TEXT NOT NULL, 
	user_id TEXT, 
	subject TEXT, 
	outcome TEXT, 
	CONSTRAINT pk_admin_log PRIMARY KEY (id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "attempts" VALUES('6316914aca437a2b9dbd96c6','2ab203a817dbaa8c','9ed85f6c965bf7f10d9d9bac',1,66,1.22677806717299972658e+02,1798754564539);
INSERT INTO "attempts" VALUES('6316914aca437a2b9dbd96c6','04e2f0af4993f5f6','59716f85505ce833ae5e199b',1,66,1.22677806717299972658e+02,1798754564798);
INSERT INTO "attempts" VALUES('4f89cf04ea6dd506075c1a8e','04e2f0af4993f5f6','99776efd28dbc986759e8221',0,56,1.27753922640185919585e+02,1798754564949);
INSERT INTO "attempts" VALUES('9401f878ffd30fa76c6c4022','04e2f0af4993f5f6','e44ae32f5cf3ebb4a91c69c4',1,56,1.26281680224070441903e+02,1798754565509);
INSERT INTO "attempts" VALUES('9401f878ffd30fa76c6c4022','c605513ed62d2b69','83299005b8e6a1dcde71691b',1,131,6.56181693209728109658e+01,1798754565735);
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
INSERT INTO "board_counts" VALUES('all:yacht',118,1);
INSERT INTO "board_counts" VALUES('day:2027-01-01:yacht',118,1);
INSERT INTO "board_counts" VALUES('week:2026-12-28:yacht',118,1);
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
INSERT INTO "board_entries" VALUES('2ab203a817dbaa8c','rating:yacht',1476,1798754552082,'0db4076f1022b21b96f17b1f',0);
INSERT INTO "board_entries" VALUES('04e2f0af4993f5f6','rating:yacht',1523,1798754552809,'3b89babd127f8e99baee2251',0);
INSERT INTO "board_entries" VALUES('04e2f0af4993f5f6','all:yacht',118,1798754553313,'c4fe678ead694b69357cd65b',0);
INSERT INTO "board_entries" VALUES('04e2f0af4993f5f6','week:2026-12-28:yacht',118,1798754553313,'c4fe678ead694b69357cd65b',0);
INSERT INTO "board_entries" VALUES('04e2f0af4993f5f6','day:2027-01-01:yacht',118,1798754553313,'c4fe678ead694b69357cd65b',0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	maker_id TEXT, 
	title TEXT, 
	hours INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	next_id TEXT, returns_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('10520ca207718fd5bc30','04e2f0af4993f5f6','𠮷田杯',72,1798754564315,'7a4c237109607ddad177',NULL);
INSERT INTO "challenges" VALUES('7a4c237109607ddad177','04e2f0af4993f5f6','𠮷田杯',72,1798754565079,NULL,NULL);
CREATE TABLE "connections" (
	id TEXT NOT NULL, 
	server_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_hash TEXT NOT NULL, 
	at_table TEXT, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "connections" VALUES('b8055e836bbc5a39','327ff2d8b58285fb','04e2f0af4993f5f6','3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6',NULL);
INSERT INTO "connections" VALUES('7d2076946fc52d2f','327ff2d8b58285fb','2ab203a817dbaa8c','cf5496674e712e185747235db70480fafc04ed4e555d37afeabe52b2d2287289',NULL);
INSERT INTO "connections" VALUES('f7c780f8ceecc6d3','327ff2d8b58285fb','04e2f0af4993f5f6','3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6',NULL);
INSERT INTO "connections" VALUES('5464711f2e4766b2','327ff2d8b58285fb','2ab203a817dbaa8c','cf5496674e712e185747235db70480fafc04ed4e555d37afeabe52b2d2287289',NULL);
INSERT INTO "connections" VALUES('f0439ab4f10a3245','327ff2d8b58285fb','04e2f0af4993f5f6','3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6',NULL);
INSERT INTO "connections" VALUES('aaee5af1fa935bfa','327ff2d8b58285fb','04e2f0af4993f5f6','3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6',NULL);
INSERT INTO "connections" VALUES('26e0bb5490951042','327ff2d8b58285fb','04e2f0af4993f5f6','3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6',NULL);
CREATE TABLE daily_counts (
	day TEXT NOT NULL, 
	what TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	CONSTRAINT pk_daily_counts PRIMARY KEY (day, what)
);
INSERT INTO "daily_counts" VALUES('2027-01-01','challenge',3);
INSERT INTO "daily_counts" VALUES('2027-01-01','cpu',4);
INSERT INTO "daily_counts" VALUES('2027-01-01','local',3);
INSERT INTO "daily_counts" VALUES('2027-01-01','new',5);
INSERT INTO "daily_counts" VALUES('2027-01-01','practice',9);
INSERT INTO "daily_counts" VALUES('2027-01-01','random',4);
INSERT INTO "daily_counts" VALUES('2027-01-01','room',3);
INSERT INTO "daily_counts" VALUES('2027-01-01','solo',5);
INSERT INTO "daily_counts" VALUES('2027-01-01','tournament',2);
CREATE TABLE daily_puzzles (
	user_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	correct BOOLEAN, 
	CONSTRAINT pk_daily_puzzles PRIMARY KEY (user_id, day, ruleset, puzzle), 
	CONSTRAINT fk_daily_puzzles_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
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
	number INTEGER, tournament_id TEXT, round INTEGER, 
	CONSTRAINT pk_deals PRIMARY KEY (id), 
	CONSTRAINT fk_deals_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT uq_deals_day UNIQUE (day)
);
INSERT INTO "deals" VALUES('6316914aca437a2b9dbd96c6','yacht','704453a221a2800ed537ecdff4c053269c0bc7f4a06a2cd3a0ef433f0aa8ab9d','{"entries":{"easy":[["threes",9],["full_house",16],["choice",13],["small_straight",15],["sixes",18],["four_of_a_kind",10],["fours",8],["ones",1],["twos",0],["fives",0],["large_straight",0],["yacht",0]],"normal":[["small_straight",15],["four_of_a_kind",23],["full_house",27],["choice",27],["sixes",18],["ones",1],["fives",10],["fours",12],["threes",9],["twos",2],["yacht",0],["large_straight",0]],"hard":[["threes",9],["twos",6],["full_house",27],["ones",3],["sixes",18],["four_of_a_kind",25],["small_straight",15],["fours",12],["yacht",0],["large_straight",30],["choice",13],["fives",5]]}}',1798754564981,1,NULL,'10520ca207718fd5bc30',1,NULL,NULL);
INSERT INTO "deals" VALUES('4f89cf04ea6dd506075c1a8e','yacht','2f48d9b0dd16983679fc2e576f17dbdebd053d8c38c4e40a8804a60e2a091da5','{"entries":{"easy":[["fives",15],["ones",3],["sixes",18],["full_house",14],["choice",8],["four_of_a_kind",22],["twos",6],["threes",3],["fours",12],["small_straight",0],["large_straight",0],["yacht",0]],"normal":[["choice",25],["fours",8],["sixes",18],["threes",6],["fives",10],["full_house",14],["twos",6],["small_straight",15],["yacht",50],["ones",0],["large_straight",30],["four_of_a_kind",0]],"hard":[["fives",15],["choice",20],["sixes",18],["twos",6],["large_straight",30],["fours",16],["yacht",0],["full_house",13],["small_straight",15],["threes",6],["ones",2],["four_of_a_kind",0]]}}',1798754564981,1,NULL,'10520ca207718fd5bc30',2,NULL,NULL);
INSERT INTO "deals" VALUES('d975374b8613986fd3af2bd4','yacht','f6dc3589574f87344ca675946b00254aa98f36a5c681a9b3b66273d675076c64','{"entries":{"easy":[["four_of_a_kind",21],["sixes",18],["twos",6],["full_house",17],["choice",17],["fives",20],["small_straight",15],["fours",8],["ones",3],["threes",0],["large_straight",0],["yacht",0]],"normal":[["four_of_a_kind",22],["sixes",24],["large_straight",30],["fives",20],["choice",25],["full_house",27],["small_straight",15],["fours",8],["ones",3],["threes",6],["twos",4],["yacht",0]],"hard":[["fours",16],["sixes",24],["twos",8],["four_of_a_kind",24],["small_straight",15],["full_house",27],["ones",0],["large_straight",30],["fives",15],["threes",6],["choice",27],["yacht",0]]}}',1798754564981,1,NULL,'10520ca207718fd5bc30',3,NULL,NULL);
INSERT INTO "deals" VALUES('da32b2af9c70fb1f5de1f1cf','yacht','v1.0d287b08.i0YX0IhgBiu7et0NMfs3LVSPMoD_GPyb__GwJcsi-pMg7T_PVbDfKoRUDcgQSn1ff3u6wau-d54epucD','{"entries":{"easy":[["choice",16],["small_straight",15],["sixes",18],["fives",15],["full_house",17],["fours",8],["four_of_a_kind",9],["large_straight",30],["threes",9],["ones",1],["twos",6],["yacht",0]],"normal":[["choice",22],["large_straight",30],["full_house",20],["fives",15],["small_straight",15],["threes",6],["sixes",12],["fours",12],["four_of_a_kind",14],["twos",2],["ones",0],["yacht",0]],"hard":[["ones",2],["large_straight",30],["full_house",20],["fives",15],["small_straight",15],["threes",6],["choice",23],["fours",8],["twos",6],["four_of_a_kind",25],["yacht",0],["sixes",6]]}}',1799013765079,0,NULL,'7a4c237109607ddad177',1,NULL,NULL);
INSERT INTO "deals" VALUES('552bd36ab7232e3f1116d036','yacht','v1.0d287b08.lu5eaEvkcxh6_BEO-969gF9JHTZEUgvRMp9vc7pVw1HqYcyDt0Psgrf8LN66vLGQJniehDIrqm7SPFA_','{"entries":{"easy":[["choice",23],["fives",15],["sixes",12],["small_straight",15],["full_house",13],["fours",4],["threes",9],["large_straight",30],["twos",4],["ones",1],["four_of_a_kind",0],["yacht",0]],"normal":[["sixes",18],["choice",25],["small_straight",15],["fives",10],["full_house",13],["fours",8],["threes",9],["large_straight",30],["twos",4],["ones",1],["yacht",0],["four_of_a_kind",26]],"hard":[["sixes",18],["fives",15],["threes",12],["small_straight",15],["yacht",50],["ones",2],["fours",12],["choice",27],["four_of_a_kind",0],["twos",6],["full_house",27],["large_straight",30]]}}',1799013765079,0,NULL,'7a4c237109607ddad177',2,NULL,NULL);
INSERT INTO "deals" VALUES('8a75ee7854598f2456d1ca61','yacht','v1.0d287b08.jTOXGQv0qgF6VZEkxSnu3UzTzYQo4tP3dqzqlcUeIrj9SyTxbscYep-mzebkxYhlx3zke2Ctr0e9KOV0','{"entries":{"easy":[["choice",24],["fours",12],["sixes",12],["small_straight",15],["twos",6],["ones",3],["large_straight",30],["full_house",13],["fives",10],["four_of_a_kind",13],["threes",12],["yacht",0]],"normal":[["choice",23],["fours",12],["sixes",12],["small_straight",15],["four_of_a_kind",14],["fives",10],["large_straight",30],["full_house",17],["twos",6],["threes",12],["ones",3],["yacht",0]],"hard":[["choice",22],["fours",12],["ones",1],["small_straight",15],["twos",8],["threes",6],["yacht",0],["full_house",21],["sixes",18],["four_of_a_kind",0],["large_straight",0],["fives",10]]}}',1799013765079,0,NULL,'7a4c237109607ddad177',3,NULL,NULL);
INSERT INTO "deals" VALUES('9401f878ffd30fa76c6c4022','yacht','d5245a62b786237e3db29c71b0d57d50be672d6cdf3802e0a243b6dd6d78ed47','{"entries":{"easy":[["ones",3],["four_of_a_kind",9],["small_straight",15],["choice",19],["fives",10],["sixes",24],["fours",4],["twos",0],["yacht",50],["threes",12],["full_house",0],["large_straight",0]],"normal":[["choice",22],["four_of_a_kind",14],["large_straight",30],["sixes",12],["fives",10],["small_straight",15],["fours",12],["ones",1],["yacht",50],["threes",12],["full_house",16],["twos",0]],"hard":[["ones",4],["twos",8],["large_straight",30],["choice",22],["yacht",0],["sixes",24],["fours",8],["four_of_a_kind",0],["threes",15],["fives",10],["full_house",0],["small_straight",0]]}}',1798754566251,1,NULL,NULL,NULL,'8087fff0016dfa696f7b',12);
CREATE TABLE deleted_identities (
	identity_hash TEXT NOT NULL, 
	record TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_deleted_identities PRIMARY KEY (identity_hash)
);
CREATE TABLE departures (
	user_id TEXT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (user_id)
);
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
INSERT INTO "entrants" VALUES('10520ca207718fd5bc30','04e2f0af4993f5f6',0,1798754564315,NULL,66,1.22677806717299972658e+02);
INSERT INTO "entrants" VALUES('10520ca207718fd5bc30','2ab203a817dbaa8c',0,1798754564337,'9ed85f6c965bf7f10d9d9bac ',66,1.22677806717299972658e+02);
INSERT INTO "entrants" VALUES('7a4c237109607ddad177','04e2f0af4993f5f6',0,1798754565079,NULL,0,0.0);
INSERT INTO "entrants" VALUES('7a4c237109607ddad177','2ab203a817dbaa8c',0,NULL,NULL,0,0.0);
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
	started BOOLEAN NOT NULL, waits_for TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('cd2671c43946ee69bfa3cf67','yacht','f530751dd24f3b7636534ea65349ea9941c537a22e7aee86227b989306747c4a','1p:x:void ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[],"removed":[],"lapses_at":1798756351586,"host":"2ab203a817dbaa8c","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',NULL,0,1798754551612,1798754551671,'room','salted',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('0db4076f1022b21b96f17b1f','yacht','37e44f57fb91cb505f0f733e7b76f21ede6f6e45d303ea503c41292706f60c66','0p:r:f0d770df 0p:s:choice 1p:r:47519b6b 1p:s:choice 0p:r:9abb1f41 0p:s:fives 1p:r:d721685d 1p:s:fours 0p:r:6e8cdad5 0p:s:large_straight 1p:r:7fd3cacf 1p:s:threes 0p:r:289261d3 0p:s:threes 1p:r:ebd8a51b 1p:s:large_straight 0p:r:92122c5c 0p:s:sixes 1p:r:b7c4fc55 1p:s:small_straight 0p:r:6c7f93fd 0p:s:fours 1p:r:67f1f0f1 1p:s:twos 0p:r:42622148 0p:s:twos 1p:r:b8467b0b 1p:s:sixes 0p:r:88ba971d 0p:s:small_straight 1p:r:3d445c41 1p:s:fives 0p:r:890dd7a9 0p:s:ones 1p:r:f27eff5b 1p:s:ones 0p:r:920461f0 0p:s:four_of_a_kind 1p:r:6d63b94b 1p:s:four_of_a_kind 0p:r:ef375556 0p:s:full_house 1p:r:7293e48c 1p:s:full_house 0p:r:d90765e3 0p:s:yacht 1p:r:97052732 1p:s:yacht ',50,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798754611765,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[0,1],"rematch_game":"de1b2eb6072318d32d0f3769","ratings_at_start":[null,null],"ratings":[{"before":1500,"after":1476,"provisional":true},{"before":1500,"after":1524,"provisional":true}]}',NULL,0,1798754551765,1798754552082,'rated_random','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('de1b2eb6072318d32d0f3769','yacht','7550215a2e63f9d7c1b9d92b7e6715aa923602b4a488818354866c221d012416','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[1,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798754612114,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',NULL,0,1798754552114,1798754552134,'random','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('70989c9ebff9bc8350683161','yawn','ccf1d52fba445d48068e57e031a59756d1fac27eb3d169683668423d49cc7439','0p:r:ae44f892 0p:s:three_of_a_kind 1p:r:4b661d4c 1p:s:small_straight 0p:r:97fc4d93 0p:s:full_house 1p:r:031fe1dd 1p:s:three_of_a_kind 0p:r:30791b86 0p:s:choice 1p:r:43883534 1p:s:four_of_a_kind 0p:r:11f2ec86 0p:s:fours 1p:r:45edf9ce 1p:s:choice 0p:r:ad77eda3 0p:s:sixes 1p:r:91e38fa6 1p:s:full_house 0p:r:d9040281 0p:s:fives 1p:r:8cb67edf 1p:s:sixes 0p:r:d5ed547d 0p:s:twos 1p:r:73804ebe 1p:s:threes 0p:r:e9da5d28 0p:s:ones 1p:r:18d7e1bf 1p:s:fives 0p:r:6390afd2 0p:s:threes 1p:r:fa1ec1ac 1p:s:twos 0p:r:032290b1 0p:s:small_straight 1p:r:4541a60c 1p:s:ones 0p:r:58db5616 0p:s:four_of_a_kind 1p:r:3196c35a 1p:s:fours 0p:r:5bc73812 0p:s:large_straight 1p:r:bdac97d1 1p:s:large_straight 0p:r:ca5b06f6 0p:s:yacht 1p:r:bbf6731b 1p:s:yacht ',52,'{"turn_ms":1800000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798756352227,"host":"04e2f0af4993f5f6","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',NULL,0,1798754552249,1798754552682,'room','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('3abe2bfaeecd09529cb6d550','yacht','72bc932a32d83dd8abccdea84613d97aee813c578d9a0698f9d3106a124b766c','1p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798754612738,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[null,1524],"ratings":[{"before":1500,"after":1524,"provisional":true},{"before":1524,"after":1500,"provisional":true}]}',NULL,0,1798754552738,1798754552751,'rated_random','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('3b89babd127f8e99baee2251','yacht','d7ad400b7bd3962c05598dc71ea584b1f63216c441082bd25425f3df0c47aa84','0p:x:resigned ',1,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798754612799,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[1524,1500],"ratings":[{"before":1524,"after":1501,"provisional":true},{"before":1500,"after":1523,"provisional":true}]}',NULL,0,1798754552799,1798754552809,'rated_random','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('c4fe678ead694b69357cd65b','yacht','386f8557dba2c445a1f4b9e01cb635df189ed084193c10307c05021a0ec39798','0p:r:857fdb8f 0p:s:choice 0p:r:41b988ef 0p:s:sixes 0p:r:83d40225 0p:s:large_straight 0p:r:30d44b15 0p:s:fives 0p:r:0cf05ab0 0p:s:fours 0p:r:2a1fc2df 0p:s:small_straight 0p:r:fddf03c1 0p:s:threes 0p:r:0dabce92 0p:s:full_house 0p:r:18e37101 0p:s:ones 0p:r:9f1eb3da 0p:s:twos 0p:r:8a945068 0p:s:four_of_a_kind 0p:r:83558270 0p:s:yacht ',24,NULL,NULL,1,1798754552980,1798754553313,'ranked_solo','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('36ed9b199dcc5c56bacef8c5','yawn','0bbb84a84608a456bf032270470fea35c254f8038bd4ff62e91b4fb68337738d','0p:r:90beafdd 0p:x:abandoned ',2,NULL,NULL,0,1798754553357,1798754553431,'ranked_solo','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('a40e9a15b038f362e2a32b61','yawn','v1.0d287b08.A7fQ1FobGCj6mMaXi_RoW2-Iaf30v7g09sBZn3WoXjCD8sI_aUPCjF9yU6zW5H-e_G1-Dynb5Yw8slCe','0p:r:c7686a9c ',1,NULL,NULL,0,1798754553431,NULL,'ranked_solo','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('ec22f61c21b067c682d092d2','yawn','dc8d6633d44a4abc124967fd2ed21a82b7946d04d65c4e31ebcd66bedda32fe5','0p:r:54f7cb67 0p:s:small_straight 1c:r:54f7cb67 1c:s:full_house 0p:r:a4f4cf1f 0p:s:choice 1c:r:a4f4cf1f 1c:r04:a4f4cf1f 1c:s:three_of_a_kind 0p:r:4b9bc474 0p:s:fives 1c:r:4b9bc474 1c:r24:4b9bc474 1c:s:small_straight 0p:r:afa64afb 0p:s:sixes 1c:r:afa64afb 1c:r0123:afa64afb 1c:r0123:afa64afb 1c:s:choice 0p:r:96d8a69f 0p:s:twos 1c:r:96d8a69f 1c:r0123:96d8a69f 1c:r0123:96d8a69f 1c:s:twos 0p:r:f976487f 0p:s:fours 1c:r:f976487f 1c:r34:f976487f 1c:r02:f976487f 1c:s:sixes 0p:r:12a753af 0p:s:three_of_a_kind 1c:r:12a753af 1c:r02:12a753af 1c:r023:12a753af 1c:s:fives 0p:r:b69b6edf 0p:s:threes 1c:r:b69b6edf 1c:r12:b69b6edf 1c:r124:b69b6edf 1c:s:fours 0p:r:aa6c4a0d 0p:s:ones 1c:r:aa6c4a0d 1c:r1:aa6c4a0d 1c:r3:aa6c4a0d 1c:s:threes 0p:r:bc2c3f5a 0p:s:four_of_a_kind 1c:r:bc2c3f5a 1c:r023:bc2c3f5a 1c:r023:bc2c3f5a 1c:s:ones 0p:r:95198583 0p:s:full_house 1c:r:95198583 1c:r0134:95198583 1c:r0134:95198583 1c:s:four_of_a_kind 0p:r:526e2513 0p:s:large_straight 1c:r:526e2513 1c:r0123:526e2513 1c:r0123:526e2513 1c:s:large_straight 0p:r:7524f533 0p:s:yacht 1c:r:7524f533 1c:r0:7524f533 1c:r134:7524f533 1c:s:yacht ',0,NULL,NULL,0,1798754553823,1798754553818,'cpu','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('a0fc300b7dee424c4d9055c4','yacht','ea886ba95ddad367f18dbf60599b68d36948333ed4c914006149c408cbbd4b7c','0p:r:03e4620d 0p:s:choice 1c:r:03e4620d 1c:r3:03e4620d 1c:r23:03e4620d 1c:s:fives 0p:r:af238a89 0p:s:fives 1c:r:af238a89 1c:r123:af238a89 1c:r1234:af238a89 1c:s:threes 0p:r:dfeb9d77 0p:s:full_house 1c:r:dfeb9d77 1c:r0:dfeb9d77 1c:r24:dfeb9d77 1c:s:fours 0p:r:f7e698c8 0p:s:twos 1c:r:f7e698c8 1c:r1234:f7e698c8 1c:r1234:f7e698c8 1c:s:small_straight 0p:r:8b393c58 0p:s:small_straight 1c:r:8b393c58 1c:r0:8b393c58 1c:r023:8b393c58 1c:s:sixes 0p:r:b506c33f 0p:s:threes 1c:r:b506c33f 1c:r01:b506c33f 1c:r0134:b506c33f 1c:s:yacht 0p:r:001faaec 0p:s:fours 1c:r:001faaec 1c:r3:001faaec 1c:r134:001faaec 1c:s:choice 0p:r:f061ca5e 0p:s:sixes 1c:r:f061ca5e 1c:r0123:f061ca5e 1c:r0123:f061ca5e 1c:s:ones 0p:r:4fcfc855 0p:s:ones 1c:r:4fcfc855 1c:r23:4fcfc855 1c:r0123:4fcfc855 1c:s:full_house 0p:r:ec1bb772 0p:s:four_of_a_kind 1c:r:ec1bb772 1c:r04:ec1bb772 1c:r034:ec1bb772 1c:s:twos 0p:r:2e71ce6f 0p:s:large_straight 1c:r:2e71ce6f 1c:r0123:2e71ce6f 1c:r0124:2e71ce6f 1c:s:four_of_a_kind 0p:r:2a3fd75a 0p:s:yacht 1c:r:2a3fd75a 1c:r0234:2a3fd75a 1c:s:large_straight ',0,NULL,NULL,0,1798754557369,1798754557368,'cpu_practice','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('589d55894b4f7d444af0e32e','yacht','b6f883d5ac38bcbc1dc5b09878527f240f88fc33a5898443d329e7fc05498c6e','0p:r:210e7513 0p:s:choice 1p:r:2313ab66 1p:s:choice 0p:r:93426f91 0p:s:fives 1p:r:8bbb8cfb 1p:s:small_straight 0p:r:9201ea58 0p:s:sixes 1p:r:8e319bf7 1p:s:fives 0p:r:887a4acb 0p:s:fours 1p:r:04d25a30 1p:s:fours 0p:r:9f6fc9b2 0p:s:threes 1p:r:922844c2 1p:s:sixes 0p:r:bffaf24d 0p:s:ones 1p:r:902094d7 1p:s:twos 0p:r:ee7bf3c9 0p:s:twos 1p:r:c97f59f5 1p:s:ones 0p:r:22c5fcc7 0p:s:four_of_a_kind 1p:r:c24b8cde 1p:s:threes 0p:r:8ce9f22d 0p:s:full_house 1p:r:03db32d3 1p:s:four_of_a_kind 0p:r:14f77e12 0p:s:small_straight 1p:r:58622f26 1p:s:full_house 0p:r:1083802d 0p:s:large_straight 1p:r:ac2a4b29 1p:s:large_straight 0p:r:0cd95139 0p:s:yacht 1p:r:3f9e65e3 1p:s:yacht ',0,NULL,NULL,0,1798754557756,1798754557754,'local','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('e1af47be17bcce506aaa62d3','yacht','c226b9926aaa8648f3deb999b4de6808e47eb403ea1ac814f635ab3b7547646d','0p:r:d0342108 0p:s:choice 1p:r:470a2ac3 1p:s:choice 0p:r:7983086c 0p:s:sixes 1p:r:106cfc10 1p:s:sixes 0p:r:8ce70f26 0p:s:fives 1p:r:6c4a9a28 1p:s:twos 0p:r:1e1c8591 0p:s:threes 1p:r:e2c0332a 1p:s:small_straight 0p:r:e9263c4e 0p:s:twos 1p:r:9e33152d 1p:s:fours 0p:r:f6204174 0p:s:large_straight 1p:r:3109a61d 1p:s:fives 0p:r:b4bf5d3b 0p:s:fours 1p:r:15cbf3f6 1p:s:threes 0p:r:45665e6a 0p:s:ones 1p:r:46612622 1p:s:ones 0p:r:cb708dbe 0p:s:four_of_a_kind 1p:r:efb2fd23 1p:s:four_of_a_kind 0p:r:fa763fda 0p:s:small_straight 1p:r:18c32b4e 1p:s:full_house 0p:r:cea57e0b 0p:s:full_house 1p:r:a2c24e55 1p:s:large_straight 0p:r:8602b7eb 0p:s:yacht 1p:r:30240530 1p:s:yacht ',0,NULL,NULL,0,1798754558336,1798754558335,'local_practice','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('21b8e0c4a19abd937eeaacd6','yacht','3e686b36513e58fcf24193a19354acdbb2cecca7b345dc1247ae7a3273073441','0p:r:32c4e38b 0p:s:choice 0p:r:00a050f9 0p:s:sixes 0p:r:fcd912db 0p:s:fives 0p:r:0752e7e6 0p:s:fours 0p:r:cfc86f9d 0p:s:twos 0p:r:d24f21b4 0p:s:ones 0p:r:ade113c0 0p:s:small_straight 0p:r:fd00c9f8 0p:s:threes 0p:r:76ba6881 0p:s:four_of_a_kind 0p:r:bba548b2 0p:s:large_straight 0p:r:41108353 0p:s:full_house 0p:r:8a8999e8 0p:s:yacht ',0,NULL,NULL,0,1798754558576,1798754558573,'solo_practice','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('da86e121bb767e48fa5c33b0','yacht','f3c711bf3e9ee916c8b59b079362eb09815c46b2aa3db3205351507b1d4c315f','0p:s:large_straight 0p:r:e0a4ec7f 0p:s:small_straight 0p:r:ea90742f 0p:s:threes 0p:r:948cdb8e 0p:s:fours 0p:r:fd918be9 0p:s:twos 0p:r:78256245 0p:s:fives 0p:r:590dacae 0p:s:ones 0p:r:70835fb8 0p:s:four_of_a_kind 0p:r:4eed4d9f 0p:s:full_house 0p:r:713f6a4d 0p:s:yacht ',0,NULL,NULL,0,1798754558835,1798754558833,'solo_practice','salted','04e2f0af4993f5f6','{"sheets":[[null,null,null,null,null,12,16,null,null,null,null,null]],"turn":0,"dice":[4,6,2,5,3],"held":[],"rolls_left":2}',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('2660faa22ebbdb89d8a57123','yacht','ed843e98d52f7af9c5c5bedef926b3bd5d131e273ab26972b8ca50001efe7c01','0p:x:resigned ',0,NULL,NULL,0,1798754558861,1798754558859,'cpu','salted','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('8a4d5b5e5f13e3af37074063','yacht','64badbc4846e64729cbc1609034baf5152888847c2e352cf423f0dc510552ea9','1p:x:resigned 0p:r:3c62b416 0p:s:choice 1c:r:3c62b416 1c:r234:3c62b416 1c:s:full_house 2c:r:3c62b416 2c:s:small_straight 3p:r:2b0da437 3p:s:choice 0p:r:aa37d3d4 0p:s:fives 1c:r:aa37d3d4 1c:s:four_of_a_kind 2c:r:aa37d3d4 2c:r0124:aa37d3d4 2c:r0124:aa37d3d4 2c:s:large_straight 3p:r:f2d0de4e 3p:s:sixes 0p:r:493e07c4 0p:s:fours 1c:r:493e07c4 1c:r013:493e07c4 1c:s:twos 2c:r:493e07c4 2c:r13:493e07c4 2c:r13:493e07c4 2c:s:choice 3p:r:7e51bf8b 3p:s:fours 0p:r:dce24e87 0p:s:sixes 1c:r:dce24e87 1c:r023:dce24e87 1c:s:small_straight 2c:r:dce24e87 2c:r123:dce24e87 2c:s:four_of_a_kind 3p:r:fa46e816 3p:s:threes 0p:r:031c0708 0p:s:twos 1c:r:031c0708 1c:r12:031c0708 1c:r012:031c0708 1c:s:yacht 2c:r:031c0708 2c:r04:031c0708 2c:r04:031c0708 2c:s:sixes 3p:r:f122499a 3p:s:fives 0p:r:d51acace 0p:s:ones 1c:r:d51acace 1c:r013:d51acace 1c:r0134:d51acace 1c:s:choice 2c:r:d51acace 2c:r24:d51acace 2c:r1234:d51acace 2c:s:threes 3p:r:7b628de1 3p:s:ones 0p:r:fcb031ba 0p:s:threes 1c:r:fcb031ba 1c:r012:fcb031ba 1c:s:large_straight 2c:r:fcb031ba 2c:r12:fcb031ba 2c:s:fives 3p:r:e9cc79e4 3p:s:twos 0p:r:a3d14dc4 0p:s:four_of_a_kind 1c:r:a3d14dc4 1c:r023:a3d14dc4 1c:s:sixes 2c:r:a3d14dc4 2c:r34:a3d14dc4 2c:r02:a3d14dc4 2c:s:fours 3p:r:a5923831 3p:s:large_straight 0p:r:b7c76849 0p:s:full_house 1c:r:b7c76849 1c:r13:b7c76849 1c:r13:b7c76849 1c:s:fours 2c:r:b7c76849 2c:r01:b7c76849 2c:s:full_house 3p:r:fa912633 3p:s:small_straight 0p:r:67efadf9 0p:s:small_straight 1c:r:67efadf9 1c:r13:67efadf9 1c:r013:67efadf9 1c:s:fives 2c:r:67efadf9 2c:r01:67efadf9 2c:r01:67efadf9 2c:s:ones 3p:r:2d37044e 3p:s:four_of_a_kind 0p:r:0401b758 0p:s:large_straight 1c:r:0401b758 1c:r:0401b758 1c:r3:0401b758 1c:s:ones 2c:r:0401b758 2c:r014:0401b758 2c:r014:0401b758 2c:s:twos 3p:r:e5e581df 3p:s:full_house 0p:r:870d1f4c 0p:s:yacht 1c:r:870d1f4c 1c:r03:870d1f4c 1c:r03:870d1f4c 1c:s:threes 2c:r:870d1f4c 2c:r3:870d1f4c 2c:r3:870d1f4c 2c:s:yacht 3p:r:75aef7e7 3p:s:yacht ',73,'{"turn_ms":600000,"timeouts":[0,0,0,0],"earlier_wins":[0,0,0,0],"earlier_draws":0,"over_days":false,"arrived":[0,2,3],"removed":[],"lapses_at":1798756363322,"host":"04e2f0af4993f5f6","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',NULL,0,1798754563413,1798754564195,'room','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('9ed85f6c965bf7f10d9d9bac','yacht','','0p:r:a3f7d0ce 0p:s:choice 0p:r:40bf0ea0 0p:s:fives 0p:r:3d269244 0p:s:twos 0p:r:9d3b6698 0p:s:threes 0p:r:95d2a6f2 0p:s:fours 0p:r:537fc16e 0p:s:sixes 0p:r:67e6947b 0p:s:ones 0p:r:d2fc2a26 0p:s:four_of_a_kind 0p:r:f78b6ea4 0p:s:full_house 0p:r:4085f53b 0p:s:small_straight 0p:r:743dad67 0p:s:large_straight 0p:r:1104b007 0p:s:yacht ',24,NULL,NULL,0,1798754564337,1798754564539,'attempt','deal',NULL,NULL,'6316914aca437a2b9dbd96c6',NULL,1,NULL);
INSERT INTO "games" VALUES('59716f85505ce833ae5e199b','yacht','','0p:r:b059f945 0p:s:choice 0p:r:3b2ccfd7 0p:s:fives 0p:r:48884983 0p:s:twos 0p:r:513159dc 0p:s:threes 0p:r:e5aa8189 0p:s:fours 0p:r:f8729194 0p:s:sixes 0p:r:c6308b9c 0p:s:ones 0p:r:1029751e 0p:s:four_of_a_kind 0p:r:881d5eaf 0p:s:full_house 0p:r:48734645 0p:s:small_straight 0p:r:f45ca2f1 0p:s:large_straight 0p:r:3db1d3d2 0p:s:yacht ',24,NULL,NULL,0,1798754564558,1798754564798,'attempt','deal',NULL,NULL,'6316914aca437a2b9dbd96c6','9ed85f6c965bf7f10d9d9bac',1,NULL);
INSERT INTO "games" VALUES('99776efd28dbc986759e8221','yacht','','0p:r:3a36e989 0p:s:choice 0p:r:4e06f6f1 0p:s:sixes 0p:r:0b2d6684 0p:s:ones 0p:r:2fd91927 0p:s:twos 0p:r:d8ea19f2 0p:s:fives 0p:r:37bedd96 0p:s:full_house 0p:r:279c5f6c 0p:s:fours 0p:r:fbb740b9 0p:s:threes 0p:r:f23edcaa 0p:s:four_of_a_kind 0p:r:bcef294d 0p:s:small_straight 0p:r:197228fe 0p:s:large_straight 0p:r:83ad243b 0p:s:yacht ',0,NULL,NULL,0,1798754564964,1798754564949,'guest_attempt','deal','04e2f0af4993f5f6',NULL,'4f89cf04ea6dd506075c1a8e','hard',1,NULL);
INSERT INTO "games" VALUES('e44ae32f5cf3ebb4a91c69c4','yacht','','0p:r:8cc8d35f 0p:s:choice 0p:r:c4d91e09 0p:s:twos 0p:r:e0b93001 0p:s:small_straight 0p:r:dacd9988 0p:s:sixes 0p:r:b48d6b49 0p:s:fours 0p:r:43819783 0p:s:threes 0p:r:6845fd5b 0p:s:ones 0p:r:3df5b658 0p:s:fives 0p:r:b80075d5 0p:s:four_of_a_kind 0p:r:f01871f2 0p:s:full_house 0p:r:e70dc4ef 0p:s:large_straight 0p:r:16445266 0p:s:yacht ',24,NULL,NULL,0,1798754565222,1798754565509,'attempt','deal',NULL,NULL,'9401f878ffd30fa76c6c4022',NULL,1,NULL);
INSERT INTO "games" VALUES('83299005b8e6a1dcde71691b','yacht','','0t:r: 0t:r023: 0t:s:four_of_a_kind 0t:r: 0t:r012: 0t:r0123: 0t:s:choice 0t:r: 0t:s:small_straight 0t:r: 0t:r04: 0t:r23: 0t:s:fours 0t:r: 0t:r34: 0t:r34: 0t:s:fives 0t:r: 0t:r24: 0t:s:sixes 0t:r: 0t:r14: 0t:r14: 0t:s:threes 0t:r: 0t:r014: 0t:r014: 0t:s:ones 0t:r: 0t:r34: 0t:r1234: 0t:s:yacht 0t:r: 0t:r14: 0t:r14: 0t:s:twos 0t:r: 0t:r03: 0t:r03: 0t:s:full_house 0t:r: 0t:r02: 0t:r02: 0t:s:large_straight ',12,NULL,NULL,0,1798754565222,1798754565735,'attempt','deal',NULL,NULL,'9401f878ffd30fa76c6c4022',NULL,1,NULL);
INSERT INTO "games" VALUES('b91e246e2f593896b9bea766','yacht','fa647ad9ae9ebddab515bc2d9bfe36fa849804635ebd58d808275468392a0784','0p:r:b2da89c5 0p:s:large_straight 1p:r:eb0f800b 1p:s:choice 0p:r:b519874e 0p:s:choice 1p:r:c98d3b56 1p:s:large_straight 0p:r:0cfaec04 0p:s:small_straight 1p:r:34d7e7aa 1p:s:twos 0p:r:f758d727 0p:s:fours 1p:r:4d6aec94 1p:s:fives 0p:r:988b9e6d 0p:s:fives 1p:r:ccc5f78f 1p:s:fours 0p:r:914bc5ba 0p:s:threes 1p:r:daef4b46 1p:s:sixes 0p:r:f0f69a31 0p:s:twos 1p:r:1da04b88 1p:s:small_straight 0p:r:56a2d61e 0p:s:ones 1p:r:6ce20d12 1p:s:threes 0p:r:bf253018 0p:s:sixes 1p:r:91f95189 1p:s:ones 0p:r:5ac1dc44 0p:s:four_of_a_kind 1p:r:daa92931 1p:s:four_of_a_kind 0p:r:a148abcb 0p:s:full_house 1p:r:f7eb5f4d 1p:s:full_house 0p:r:c455967b 0p:s:yacht 1p:r:ca2caa85 1p:s:yacht ',48,'{"turn_ms":259200000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":true,"arrived":[0,1],"removed":[],"lapses_at":null,"host":"04e2f0af4993f5f6","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',NULL,0,1798754566365,1798754567329,'room','salted',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('487b7bb99267d76548c144b3','yacht','v1.0d287b08.57ycdR2b1NRMardMepG0MWc5wqWOqQpItjb5AJ7rWXuh704lG6Dp3qvm-pxXOgHTLgKdLCf6OZka15Iu','0p:r:33eadd81 0p:s:choice ',2,'{"turn_ms":259200000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":true,"arrived":[0,1],"removed":[],"lapses_at":null,"host":"04e2f0af4993f5f6","watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[],"ratings":[]}',1799013767426,0,1798754567376,NULL,'room','salted',NULL,NULL,NULL,NULL,1,'c605513ed62d2b69');
INSERT INTO "games" VALUES('x2370904e77a1645b0b8f0202','yacht','','0p:r:12346 0p:s:ones 1p:r:12346 1p:s:ones 0p:r:12346 0p:s:twos 1p:r:12346 1p:s:twos 0p:r:12346 0p:s:threes 1p:r:12346 1p:s:threes 0p:r:12346 0p:s:fours 1p:r:12346 1p:s:fours 0p:r:12346 0p:s:fives 1p:r:12346 1p:s:fives 0p:r:12346 0p:s:sixes 1p:r:12346 1p:s:sixes 0p:r:12346 0p:s:choice 1p:r:12346 1p:s:choice 0p:r:12346 0p:s:four_of_a_kind 1p:r:12346 1p:s:four_of_a_kind 0p:r:12346 0p:s:full_house 1p:r:12346 1p:s:full_house 0p:r:12346 0p:s:small_straight 1p:r:12346 1p:s:small_straight 0p:r:12346 0p:s:large_straight 1p:r:12346 1p:s:large_straight 0p:r:12346 0p:s:yacht 1p:r:12346 1p:s:yacht ',0,NULL,NULL,0,1798754567450,1798754507437,'local_by_hand','given','04e2f0af4993f5f6',NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('ab2204f0997aeab26d96a1d4','yacht','v1.0d287b08.qUKKBfEEWGsgdvdqDGaQq-62bmDEH55NK0EFaP6nDJpwaPQCn3V9lQqHlhtkQhSyB-EiFMXMLUBeBqNM','0p:r:c6f683d0 0p:r03:9f2c ',2,'{"turn_ms":600000,"timeouts":[0,0],"earlier_wins":[0,0],"earlier_draws":0,"over_days":false,"arrived":[0,1],"removed":[],"lapses_at":1798754627685,"host":null,"watch_link":false,"left_out":[],"rating_capped":false,"rematch_wanted":[],"rematch_game":null,"ratings_at_start":[1476,1523],"ratings":[]}',1798755167685,0,1798754567685,NULL,'rated_random','salted',NULL,NULL,NULL,NULL,1,NULL);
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
INSERT INTO "mistakes" VALUES('677119bdacb2915c','2ab203a817dbaa8c','yacht','yacht-xxxxxxxxxxxx-11244-2','42114','early_choice',1.94168605841696262359e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('363b7b64728fd4f7','2ab203a817dbaa8c','yacht','yacht-xxxxxx7xxxxx-23556-2','65325','early_stop',1.63768813889473676681e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('690c2e43e2ec2955','2ab203a817dbaa8c','yacht','yacht-xxxx2x7xxx1x-23555-2','55325','early_stop',1.62220986410975456237e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('e4cdec33538792ef','2ab203a817dbaa8c','yacht','yacht-xx1x2x7xxx1x-14566-2','64561','early_stop',9.37834958638995885848e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('9789701a2ceb6949','2ab203a817dbaa8c','yacht','yacht-xx1x227xxx1x-12456-2','64521','early_stop',8.37793199671432375907e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('40f026b46d8b7c95','2ab203a817dbaa8c','yacht','yacht-xx11227xxx1x-22346-2','62324','early_stop',3.71145334327593445777e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('63f1fb08531f5ebc','2ab203a817dbaa8c','yacht','yacht-x211227xx11x-11244-2','44211','early_stop',4.48082954296842217445e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('d44114e7a43f1186','2ab203a817dbaa8c','yacht','yacht-2211227xx11x-44556-2','45456','early_stop',1.29994804101297631858e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('6fe898e32d01c4ce','2ab203a817dbaa8c','yacht','yacht-22112270x11x-11466-2','46161','early_stop',1.18164979939174372701e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('1beee8b2e54a8e3c','2ab203a817dbaa8c','yacht','yacht-22112270011x-12255-2','52521','early_stop',1.45318930041685234755e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('a2905bbac1eefbbe','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxxxx-11335-2','15133','early_choice',1.75616835094988346099e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('1f8f371d5a0d8ef0','04e2f0af4993f5f6','yacht','yacht-xxxxxx8xxxxx-14456-2','41465','early_stop',1.31605652775615453717e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('b4209f866d95db31','04e2f0af4993f5f6','yacht','yacht-xxx2xx8xxxxx-12336-2','36231','early_stop',8.3193471049889922142e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('0d78c0c52c584d6e','04e2f0af4993f5f6','yacht','yacht-xx22xx8xx11x-11224-2','14122','early_stop',4.04286054242402315139e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('a979493e77bb671b','04e2f0af4993f5f6','yacht','yacht-x222xx8xx11x-13466-2','46361','early_stop',9.61221680976450443267e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('7007b0f4c6169037','04e2f0af4993f5f6','yacht','yacht-x222x28xx11x-14456-2','61544','early_stop',9.43414219003170728683e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('13daea8ea737e343','04e2f0af4993f5f6','yacht','yacht-x222128xx11x-12335-2','31532','early_stop',4.42117876838892698287e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('0cc0523355fb6993','04e2f0af4993f5f6','yacht','yacht-1222128xx11x-23456-2','23546','early_stop',8.30626734590623527765e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('4fd49892ada48dd4','04e2f0af4993f5f6','yacht','yacht-12221280x11x-23455-2','45532','early_stop',1.00251272778550628574e+01,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('646b30c0e05b9957','04e2f0af4993f5f6','yacht','yacht-12221280011x-11345-2','11534','early_stop',1.45318930041685234755e+00,1798754563213,NULL);
INSERT INTO "mistakes" VALUES('60cb282c56d268a7','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxxxx-12355-2','31552','early_stop',1.62163156997412443165e+01,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('79896cefa52a5a73','04e2f0af4993f5f6','yacht','yacht-xxxxxxbxxxxx-24566-2','62645','early_stop',1.9181897742673754692e+01,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('da5379ae0718c33d','04e2f0af4993f5f6','yacht','yacht-xxxxx2bxxx1x-12455-2','24515','early_stop',9.36208834126591682434e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('a400be0b2cec11e0','04e2f0af4993f5f6','yacht','yacht-xxxx22bxxx1x-34455-2','34455','early_stop',6.01999678276479244232e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('c34284e671b769b9','04e2f0af4993f5f6','yacht','yacht-xxx222bxx11x-34666-2','63646','early_stop',1.55232114326208829884e+01,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('93b45483b60786d6','04e2f0af4993f5f6','yacht','yacht-xx1222bxx11x-22444-2','42442','early_stop',3.95790169481188058853e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('4e5ac3ffacd8b6b4','04e2f0af4993f5f6','yacht','yacht-xx1222bxb11x-11334-2','43131','early_stop',2.28126403433270752429e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('201646afd254c35a','04e2f0af4993f5f6','yacht','yacht-2x1222bxb11x-22233-2','32322','early_stop',5.35427482286468148231e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('c74e575cd9b1c49d','04e2f0af4993f5f6','yacht','yacht-231222bxb11x-12456-2','21546','wrong_zero',6.24786232065525837242e+00,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('6913d2a0917f3eda','04e2f0af4993f5f6','yacht','yacht-231222b0b11x-12666-2','61626','early_stop',4.66820987657411,1798754563232,NULL);
INSERT INTO "mistakes" VALUES('bca9430e44cca7d5','2ab203a817dbaa8c','yacht','yacht-xxxxxxxxxxxx-13335-2','33531','early_choice',2.18629902563989162453e+01,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('12d9b12c45bd2d0b','2ab203a817dbaa8c','yacht','yacht-xxxxxxaxxxxx-12235-2','15223','neglected_bonus',2.16772723048925399771e+01,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('a7df07fdcd315fc4','2ab203a817dbaa8c','yacht','yacht-xxxx1xaxxxxx-12235-2','12235','early_stop',4.2712407885119318962e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('9a122f6459a22ec1','2ab203a817dbaa8c','yacht','yacht-x2xx1xaxxxxx-11233-2','11323','early_stop',5.05384326633065938949e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('ebb7d238813db408','2ab203a817dbaa8c','yacht','yacht-x22x1xaxxxxx-33446-2','46334','early_stop',6.50696229469031095504e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('bc93619e24569629','2ab203a817dbaa8c','yacht','yacht-x2221xaxxxxx-11366-2','36611','early_stop',9.48102401942014694213e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('726918f3914a8328','2ab203a817dbaa8c','yacht','yacht-x22212axxxxx-12356-2','16523','early_stop',6.64871296752244234085e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('fecddac768ebd22c','2ab203a817dbaa8c','yacht','yacht-122212axxxxx-12444-2','14244','early_stop',1.68270233920775353904e+01,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('218332d289c0b8e0','2ab203a817dbaa8c','yacht','yacht-122212a0xxxx-33466-2','34663','early_stop',1.38614181827288120986e+01,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('a38ef2645e3a05ec','2ab203a817dbaa8c','yacht','yacht-122212a00xxx-12234-2','24213','early_stop',4.61286129150539636611e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('120b285107aa8d8e','2ab203a817dbaa8c','yacht','yacht-122212a001xx-34446-2','34644','wrong_zero',1.04212686528044287117e+01,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('875bf2ce8314b14f','2ab203a817dbaa8c','yacht','yacht-122212a0010x-12344-2','41243','early_stop',1.45318930041685234755e+00,1798754564539,NULL);
INSERT INTO "mistakes" VALUES('c334176edb76425d','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxxxx-13335-2','33531','early_choice',2.18629902563989162453e+01,1798815600000,1);
INSERT INTO "mistakes" VALUES('12508c95dc9df3cd','04e2f0af4993f5f6','yacht','yacht-xxxxxxaxxxxx-12235-2','15223','neglected_bonus',2.16772723048925399771e+01,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('e2af250533437f4f','04e2f0af4993f5f6','yacht','yacht-xxxx1xaxxxxx-12235-2','12235','early_stop',4.2712407885119318962e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('2fa5306c5924c85b','04e2f0af4993f5f6','yacht','yacht-x2xx1xaxxxxx-11233-2','11323','early_stop',5.05384326633065938949e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('a4918fce8534d798','04e2f0af4993f5f6','yacht','yacht-x22x1xaxxxxx-33446-2','46334','early_stop',6.50696229469031095504e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('cff57fa32cdcb9a7','04e2f0af4993f5f6','yacht','yacht-x2221xaxxxxx-11366-2','36611','early_stop',9.48102401942014694213e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('76e73930c4f6cfce','04e2f0af4993f5f6','yacht','yacht-x22212axxxxx-12356-2','16523','early_stop',6.64871296752244234085e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('89389847615fbb2f','04e2f0af4993f5f6','yacht','yacht-122212axxxxx-12444-2','14244','early_stop',1.68270233920775353904e+01,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('53138aaa9b919b6a','04e2f0af4993f5f6','yacht','yacht-122212a0xxxx-33466-2','34663','early_stop',1.38614181827288120986e+01,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('1aba75ddad1a8784','04e2f0af4993f5f6','yacht','yacht-122212a00xxx-12234-2','24213','early_stop',4.61286129150539636611e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('a2ff62a9b7713881','04e2f0af4993f5f6','yacht','yacht-122212a001xx-34446-2','34644','wrong_zero',1.04212686528044287117e+01,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('923fb9df06ddb152','04e2f0af4993f5f6','yacht','yacht-122212a0010x-12344-2','41243','early_stop',1.45318930041685234755e+00,1798754564798,NULL);
INSERT INTO "mistakes" VALUES('5828cff48a268348','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxxxx-11146-2','16114','early_choice',1.85272714532911777496e+01,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('c6b15d2d7e7b960b','04e2f0af4993f5f6','yacht','yacht-xxxxxx8xxxxx-22246-2','22246','early_stop',6.27321122027933597564e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('7a0598791b7a906b','04e2f0af4993f5f6','yacht','yacht-x3xxxx8xxxxx-23445-2','53442','early_stop',7.70388393290340900421e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('e5b51fe2ac69f982','04e2f0af4993f5f6','yacht','yacht-x3xxxx8xx1xx-11246-2','16421','neglected_bonus',2.0604018447920680046e+01,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('314b25861b483c9c','04e2f0af4993f5f6','yacht','yacht-x3xxx18xx1xx-12445-2','25144','early_stop',6.06811424531042575836e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('4732d5f56b5f4a39','04e2f0af4993f5f6','yacht','yacht-x3x2x18xx1xx-13466-2','13646','early_stop',9.12464586738497,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('e95d4f179304a41f','04e2f0af4993f5f6','yacht','yacht-x312x18xx1xx-23466-2','26436','early_stop',9.21945503680035471916e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('1d9285866dac1fad','04e2f0af4993f5f6','yacht','yacht-0312x18xx1xx-44456-2','44564','early_stop',1.52162418081425130367e+01,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('03308dae40779602','04e2f0af4993f5f6','yacht','yacht-0312118xx1xx-13356-2','65133','early_stop',9.3255403290968388319e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('13d91c9fb3547453','04e2f0af4993f5f6','yacht','yacht-03121180x1xx-12566-2','56216','early_stop',9.75817915494553744792e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('82331f2cb0ae51a3','04e2f0af4993f5f6','yacht','yacht-0312118001xx-24456-2','45246','early_stop',1.30079294275783468042e+01,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('369925c730d9498b','04e2f0af4993f5f6','yacht','yacht-03121180010x-11356-2','51631','early_stop',1.45318930041685234755e+00,1798754566234,NULL);
INSERT INTO "mistakes" VALUES('c982b5fb9d223653','2ab203a817dbaa8c','yacht','yacht-xxxxxxxxxxxx-22234-2','22342','early_choice',2.1777776908129453659e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('23e25ffe8c02f5b9','2ab203a817dbaa8c','yacht','yacht-xxxxxx8xxxxx-12556-2','15625','early_stop',1.63768813889473676681e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('700da3b8b550987e','2ab203a817dbaa8c','yacht','yacht-xxxx2x8xxxxx-12444-2','42144','early_stop',9.0044874502345919609e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('ef2e50a31c28587f','2ab203a817dbaa8c','yacht','yacht-xxx32x8xxxxx-22556-2','26525','cheap_score',1.49161899825558066368e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('18e3cd99bbf3c2c9','2ab203a817dbaa8c','yacht','yacht-xxx3218xxxxx-24455-2','55424','early_stop',7.31449852604419,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('c3cb5bfb972c3298','2ab203a817dbaa8c','yacht','yacht-x1x3218xxxxx-14456-2','54641','early_stop',6.34308268409222364425e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('1d86da51f8869fbd','2ab203a817dbaa8c','yacht','yacht-11x3218xxxxx-11256-2','16251','early_stop',9.89820368215441703796e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('be27a42a92820286','2ab203a817dbaa8c','yacht','yacht-1103218xxxxx-12445-2','41452','early_stop',1.14273745599202811715e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('3764f24641a2a624','2ab203a817dbaa8c','yacht','yacht-11032180xxxx-34555-2','55543','early_stop',1.36145373575855046512e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('ff985e7d46da480e','2ab203a817dbaa8c','yacht','yacht-110321800xxx-12346-2','21364','early_stop',4.61286129150539636611e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('460f6eca1f711e3f','2ab203a817dbaa8c','yacht','yacht-1103218001xx-14456-2','46514','wrong_zero',1.01047711656719911847e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('572ca46db8131bd7','2ab203a817dbaa8c','yacht','yacht-11032180010x-12344-2','34412','early_stop',1.45318930041685234755e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('673f6587aced34c1','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxxxx-14456-2','46415','early_stop',1.14168605841696262363e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('3782fa30eaebd275','04e2f0af4993f5f6','yacht','yacht-xxxxxxfxxxxx-23466-2','66423','early_stop',1.9181897742673754692e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('e5ae4ab89ffa6b7d','04e2f0af4993f5f6','yacht','yacht-xxxxx2fxxxxx-22344-2','42423','early_stop',7.70439222455024719238e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('90ebf24495ac049f','04e2f0af4993f5f6','yacht','yacht-xxx2x2fxxxxx-12233-2','22133','early_stop',4.89776362292468547821e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('881207fef0174115','04e2f0af4993f5f6','yacht','yacht-xx22x2fxxxxx-11456-2','11564','cheap_score',1.07926447009667754168e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('b12819fb924d13f2','04e2f0af4993f5f6','yacht','yacht-xx2212fxxxxx-11246-2','64112','early_stop',4.698301730677485466e+00,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('85f4253ae8312e2c','04e2f0af4993f5f6','yacht','yacht-2x2212fxxxxx-34466-2','64364','early_stop',1.17075144499540328979e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('0832d00ac6ade9b0','04e2f0af4993f5f6','yacht','yacht-202212fxx11x-12366-2','63261','early_stop',1.25882496585836634039e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('1f16bb937ca5e62c','04e2f0af4993f5f6','yacht','yacht-202212f0x11x-14445-2','15444','early_stop',1.22311068011040333656e+01,1798754567576,NULL);
INSERT INTO "mistakes" VALUES('8b4d5fe8ae4f4b21','04e2f0af4993f5f6','yacht','yacht-xxxxxxxxxx1x-11156-2','16151','early_choice',1.75411836374551057815e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('78ac3c22c0af4ab1','04e2f0af4993f5f6','yacht','yacht-xxxxxx9xxx1x-22345-2','53242','early_stop',1.23704068362712860107e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('61c790f5a861abaa','04e2f0af4993f5f6','yacht','yacht-xxxxxx9xx11x-14445-2','14544','early_stop',9.22556312009692192077e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('8c69f85d86e250c8','04e2f0af4993f5f6','yacht','yacht-xxx3xx9xx11x-13455-2','45513','early_stop',1.61221426445990800857e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('21df1a74e92282fb','04e2f0af4993f5f6','yacht','yacht-xxx32x9xx11x-12335-2','53123','early_stop',6.6506515108048915863e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('6025046178d86f24','04e2f0af4993f5f6','yacht','yacht-xx232x9xx11x-22334-2','24332','early_stop',3.78273634705692529678e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('cbfbc25f26b539b0','04e2f0af4993f5f6','yacht','yacht-x2232x9xx11x-11124-2','41211','early_stop',4.89434265531599521636e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('8a90002c196de1cd','04e2f0af4993f5f6','yacht','yacht-32232x9xx11x-23344-2','34243','wrong_zero',1.65533447577618062496e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('a2a4717e39c59428','04e2f0af4993f5f6','yacht','yacht-3223209xx11x-12455-2','52415','early_stop',1.14442167369415983559e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('00bf0d4eb2c4fd94','04e2f0af4993f5f6','yacht','yacht-32232090x11x-22345-2','24532','wrong_zero',8.35773575821076519787e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('a53e696f4eb7780f','04e2f0af4993f5f6','yacht','yacht-32232090011x-13345-2','14353','early_stop',1.45318930041685234755e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('702bb77126ac7351','c605513ed62d2b69','yacht','yacht-xxxxxxxxxxxx-15566-2','61565','early_stop',1.05377639271318912506e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('19ff86eb0be72a8b','c605513ed62d2b69','yacht','yacht-xxxxxxixxx1x-11224-2','24211','early_stop',6.87271174788475,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('1334f13fa664fbbf','c605513ed62d2b69','yacht','yacht-x2xxxxixxx1x-13455-2','14553','early_stop',1.44778402643278241161e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('6fc40201c097e726','c605513ed62d2b69','yacht','yacht-x2xx2xixxx1x-13344-2','34341','early_stop',7.5678778029978275299e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('96e8a36417b87b59','c605513ed62d2b69','yacht','yacht-x2x22xixxx1x-34446-2','64443','early_stop',1.64891836801543831825e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('fb17291a0fb34ec8','c605513ed62d2b69','yacht','yacht-x2x221ixx11x-23466-2','43662','early_stop',8.86687541240826249122e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('d66355beca4f4fac','c605513ed62d2b69','yacht','yacht-x21221ixx11x-12236-2','61322','early_stop',4.10800137626938521862e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('2e3de8a73a18fc5e','c605513ed62d2b69','yacht','yacht-121221ixx11x-12224-2','21422','early_stop',1.28721594173694029448e+01,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('a578c00d7ab396ec','c605513ed62d2b69','yacht','yacht-121221i0x11x-11244-2','14214','early_stop',9.4650823823467362672e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('891c334bebd8f431','c605513ed62d2b69','yacht','yacht-121221i0011x-24456-2','62445','early_stop',1.45318930041685234755e+00,1798754567590,NULL);
INSERT INTO "mistakes" VALUES('47fb3cc754dece16','2ab203a817dbaa8c','yawn','yawn-xxxxxxxxxxxxx-11125-2','11521','cheap_score',1.58875561859458684925e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('ca7315c49a933983','2ab203a817dbaa8c','yawn','yawn-xxxxxx6xxxxxx-22333-2','32233','early_stop',3.26450376585125923156e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('55b19c80c1466f1b','2ab203a817dbaa8c','yawn','yawn-xxxxxx6x1xxxx-22355-2','22553','early_stop',1.42885718271136283874e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('8f9c6487e51b4c98','2ab203a817dbaa8c','yawn','yawn-xxxxxx6x1xxxc-22344-2','24432','early_stop',1.26974818557500839237e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('57bd76766e4f3875','2ab203a817dbaa8c','yawn','yawn-xxx2xx6x1xxxc-23566-2','65623','early_stop',1.21404652940109372141e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('da9affba91f885ba','2ab203a817dbaa8c','yawn','yawn-xxx2x26x1xxxc-22255-2','22255','early_stop',8.37633353751152753829e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('aa96594bdb359a57','2ab203a817dbaa8c','yawn','yawn-xxx2226x1xxxc-22356-2','22563','early_stop',5.22563676629215478897e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('62d336985f314660','2ab203a817dbaa8c','yawn','yawn-x2x2226x1xxxc-11246-2','62114','early_stop',4.78493412490934133529e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('e73f90eb8492277e','2ab203a817dbaa8c','yawn','yawn-22x2226x1xxxc-12566-2','26561','early_stop',1.02818918502889573569e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('cd62355edceb72ac','2ab203a817dbaa8c','yawn','yawn-2202226x1xxxc-13456-2','35164','early_stop',5.57118354691192507743e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('86fa3c8f2214719c','2ab203a817dbaa8c','yawn','yawn-2202226x11xxc-14455-2','45541','early_stop',8.43814626266248524188e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('326f244668f932e4','2ab203a817dbaa8c','yawn','yawn-2202226011xxc-11135-2','15311','wrong_zero',1.40699274064099881802e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('d2cafc3966c34bad','2ab203a817dbaa8c','yawn','yawn-22022260110xc-23666-2','62366','early_stop',4.66820987657411,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('73b59ca41c9ad192','04e2f0af4993f5f6','yawn','yawn-xxxxxxxxxxxxx-23345-2','35342','early_stop',8.14666897989809513092e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('b6d4de882863ad34','04e2f0af4993f5f6','yawn','yawn-xxxxxxxxx1xxx-24445-2','52444','early_stop',1.33256257232278585433e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('d876ca5aedc6d036','04e2f0af4993f5f6','yawn','yawn-xxxxxxfxx1xxx-26666-2','26666','early_stop',1.08538567274808883666e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('640aa026360349a1','04e2f0af4993f5f6','yawn','yawn-xxxxxxfmx1xxx-22245-2','42252','early_choice',1.96055392734706401824e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('6ba9214f51d759b9','04e2f0af4993f5f6','yawn','yawn-xxxxxxfmx1xxa-11555-2','51551','early_stop',4.73934743367135524749e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('3058313fdfa0f483','04e2f0af4993f5f6','yawn','yawn-xxxxxxfm11xxa-12456-2','14652','cheap_score',2.24783849520608782759e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('158ddcbe3e93266e','04e2f0af4993f5f6','yawn','yawn-xxxxx1fm11xxa-12334-2','34312','early_stop',5.33453563135117292404e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('5a14c848fd75d380','04e2f0af4993f5f6','yawn','yawn-xx2xx1fm11xxa-13455-2','14355','early_stop',6.25871022418141365051e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('b2aae6c556f93464','04e2f0af4993f5f6','yawn','yawn-xx2x21fm11xxa-12336-2','23361','early_stop',5.42457713605836,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('5641b149b175604d','04e2f0af4993f5f6','yawn','yawn-x12x21fm11xxa-12355-2','15253','early_stop',7.42519281059503555297e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('8195aadf3af9f1f2','04e2f0af4993f5f6','yawn','yawn-112x21fm11xxa-23455-2','35452','early_stop',1.71726417632307857275e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('eeec9dabc2d32b89','04e2f0af4993f5f6','yawn','yawn-112121fm11xxa-14456-2','45416','wrong_zero',1.40699274064099881802e+01,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('e688b52328b520dc','04e2f0af4993f5f6','yawn','yawn-112121fm110xa-34456-2','35464','early_stop',1.45318930041685234755e+00,1798754567903,NULL);
INSERT INTO "mistakes" VALUES('b652083bf168a1e1','04e2f0af4993f5f6','yawn','yawn-xxxxxxxxxxxxx-12346-2','21463','early_stop',4.48066793940961360931e+00,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('2d3bfc715bca14a9','04e2f0af4993f5f6','yawn','yawn-xxxxxxxxx1xxx-12256-2','21625','early_stop',1.36779156606644392013e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('6c6e3fbc5d0cc704','04e2f0af4993f5f6','yawn','yawn-xxxxxxxxx1xxb-11255-2','52151','early_stop',1.40207048412412405014e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('520d37b9d6bf165b','04e2f0af4993f5f6','yawn','yawn-xxxx2xxxx1xxb-22366-2','22663','early_stop',1.05654130410403013229e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('3cdd152f79b1f0ed','04e2f0af4993f5f6','yawn','yawn-xxxx22xxx1xxb-22345-2','24325','early_stop',1.0353163751773536205e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('864e7bcabf76f322','04e2f0af4993f5f6','yawn','yawn-x2xx22xxx1xxb-13445-2','31454','early_stop',6.35320905037224292755e+00,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('3d3d13ed519dc2a4','04e2f0af4993f5f6','yawn','yawn-x2x222xxx1xxb-23334-2','23433','early_stop',1.32736302092671394343e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('37e420a7680f2262','04e2f0af4993f5f6','yawn','yawn-x2x222bxx1xxb-12356-2','26351','early_stop',9.04583991272375,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('50331ad9b29df5f0','04e2f0af4993f5f6','yawn','yawn-x21222bxx1xxb-12246-2','61224','early_stop',6.62667446490377187728e+00,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('dbcc49a0fa002c27','04e2f0af4993f5f6','yawn','yawn-121222bxx1xxb-22334-2','23243','early_stop',1.24212622949853539471e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('58a0d2a775fb19f2','04e2f0af4993f5f6','yawn','yawn-121222b0x1xxb-23346-2','36324','early_stop',1.45745398628059774637e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('91210dfbcec1c698','04e2f0af4993f5f6','yawn','yawn-121222b001xxb-15566-2','61655','wrong_zero',1.29603511697205249215e+01,1798754567914,NULL);
INSERT INTO "mistakes" VALUES('3e9bcaac0228b104','04e2f0af4993f5f6','yawn','yawn-121222b0010xb-22336-2','26323','early_stop',1.45318930041685234755e+00,1798754567914,NULL);
CREATE TABLE muted_pushes (
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_muted_pushes PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_muted_pushes_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE news (
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, challenge_id TEXT, score INTEGER, yours INTEGER, 
	CONSTRAINT pk_news PRIMARY KEY (user_id, event, other_id)
);
INSERT INTO "news" VALUES('2ab203a817dbaa8c','void_called_off','04e2f0af4993f5f6','235a8dc33376d6e8','cd2671c43946ee69bfa3cf67',1798754551671,NULL,NULL,NULL);
INSERT INTO "news" VALUES('04e2f0af4993f5f6','match_finished','c605513ed62d2b69','8e16fb0710753f93','b91e246e2f593896b9bea766',1798754567329,NULL,NULL,NULL);
CREATE TABLE push_subscriptions (
	endpoint TEXT NOT NULL, 
	session_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_push_subscriptions PRIMARY KEY (endpoint), 
	CONSTRAINT fk_push_subscriptions_session_hash FOREIGN KEY(session_hash) REFERENCES sessions (token_hash) ON DELETE CASCADE
);
CREATE TABLE pushes (
	endpoint TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	other_id TEXT, 
	due_at BIGINT NOT NULL, 
	tries INTEGER NOT NULL, 
	CONSTRAINT pk_pushes PRIMARY KEY (endpoint, subject), 
	CONSTRAINT uq_pushes_id UNIQUE (id)
);
CREATE TABLE puzzle_answers (
	user_id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	answered_at BIGINT NOT NULL, 
	CONSTRAINT pk_puzzle_answers PRIMARY KEY (user_id, puzzle), 
	CONSTRAINT fk_puzzle_answers_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_answers" VALUES('04e2f0af4993f5f6','yacht-xxxxxxh0jxxx-11446-2',1,1798754567627);
CREATE TABLE puzzle_ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_puzzle_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_ratings" VALUES('04e2f0af4993f5f6','yacht',1.07502137045327822309e+03,1,1);
CREATE TABLE ratings (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, ruleset), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('2ab203a817dbaa8c','yacht',1.47627437972158804765e+03,1.48142144383037106074e+02,1);
INSERT INTO "ratings" VALUES('04e2f0af4993f5f6','yacht',1.52322797019465406261e+03,1.44616932656024346215e+02,3);
CREATE TABLE relations (
	user_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_relations PRIMARY KEY (user_id, other_id), 
	CONSTRAINT fk_relations_other_id FOREIGN KEY(other_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_relations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('04e2f0af4993f5f6','2ab203a817dbaa8c','friend',1798754551552);
INSERT INTO "relations" VALUES('2ab203a817dbaa8c','04e2f0af4993f5f6','friend',1798754551552);
INSERT INTO "relations" VALUES('04e2f0af4993f5f6','f16bcecbbec20e63','blocked',1798754552957);
INSERT INTO "relations" VALUES('04e2f0af4993f5f6','04018d7c57ee606d','friend',1798754563403);
INSERT INTO "relations" VALUES('04018d7c57ee606d','04e2f0af4993f5f6','friend',1798754563403);
CREATE TABLE reports (
	user_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_reports PRIMARY KEY (user_id, reporter_id, reason, name), 
	CONSTRAINT fk_reports_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE
);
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
	finished_at BIGINT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT fk_results_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,'2ab203a817dbaa8c','cd2671c43946ee69bfa3cf67',0,'yacht','room',0,'void',NULL,1798754551671);
INSERT INTO "results" VALUES(2,'04e2f0af4993f5f6','cd2671c43946ee69bfa3cf67',1,'yacht','room',0,'void',NULL,1798754551671);
INSERT INTO "results" VALUES(3,'2ab203a817dbaa8c','0db4076f1022b21b96f17b1f',0,'yacht','random',1,'completed',-24,1798754552082);
INSERT INTO "results" VALUES(4,'04e2f0af4993f5f6','0db4076f1022b21b96f17b1f',1,'yacht','random',1,'completed',24,1798754552082);
INSERT INTO "results" VALUES(5,'04e2f0af4993f5f6','de1b2eb6072318d32d0f3769',0,'yacht','random',1,'resigned',NULL,1798754552134);
INSERT INTO "results" VALUES(6,'2ab203a817dbaa8c','de1b2eb6072318d32d0f3769',1,'yacht','random',1,'resigned',NULL,1798754552134);
INSERT INTO "results" VALUES(7,'2ab203a817dbaa8c','70989c9ebff9bc8350683161',0,'yawn','room',1,'completed',NULL,1798754552682);
INSERT INTO "results" VALUES(8,'04e2f0af4993f5f6','70989c9ebff9bc8350683161',1,'yawn','room',1,'completed',NULL,1798754552682);
INSERT INTO "results" VALUES(10,'04e2f0af4993f5f6','3abe2bfaeecd09529cb6d550',1,'yacht','random',1,'resigned',-24,1798754552751);
INSERT INTO "results" VALUES(12,'04e2f0af4993f5f6','3b89babd127f8e99baee2251',1,'yacht','random',1,'resigned',23,1798754552809);
INSERT INTO "results" VALUES(13,'04e2f0af4993f5f6','c4fe678ead694b69357cd65b',0,'yacht','solo',1,'completed',NULL,1798754553313);
INSERT INTO "results" VALUES(14,'04e2f0af4993f5f6','36ed9b199dcc5c56bacef8c5',0,'yawn','solo',1,'abandoned',NULL,1798754553431);
INSERT INTO "results" VALUES(15,'04e2f0af4993f5f6','ec22f61c21b067c682d092d2',0,'yawn','cpu',1,'completed',NULL,1798754553818);
INSERT INTO "results" VALUES(16,'04e2f0af4993f5f6','a0fc300b7dee424c4d9055c4',0,'yacht','cpu',0,'completed',NULL,1798754557368);
INSERT INTO "results" VALUES(17,'04e2f0af4993f5f6','589d55894b4f7d444af0e32e',0,'yacht','local',0,'completed',NULL,1798754557754);
INSERT INTO "results" VALUES(18,'04e2f0af4993f5f6','e1af47be17bcce506aaa62d3',0,'yacht','local',0,'completed',NULL,1798754558335);
INSERT INTO "results" VALUES(19,'04e2f0af4993f5f6','21b8e0c4a19abd937eeaacd6',0,'yacht','solo',0,'completed',NULL,1798754558573);
INSERT INTO "results" VALUES(20,'04e2f0af4993f5f6','da86e121bb767e48fa5c33b0',0,'yacht','solo',0,'completed',NULL,1798754558833);
INSERT INTO "results" VALUES(21,'04e2f0af4993f5f6','2660faa22ebbdb89d8a57123',0,'yacht','cpu',1,'resigned',NULL,1798754558859);
INSERT INTO "results" VALUES(22,'2ab203a817dbaa8c','8a4d5b5e5f13e3af37074063',0,'yacht','room',1,'completed',NULL,1798754564195);
INSERT INTO "results" VALUES(23,'04018d7c57ee606d','8a4d5b5e5f13e3af37074063',1,'yacht','room',1,'resigned',NULL,1798754564195);
INSERT INTO "results" VALUES(24,'04e2f0af4993f5f6','8a4d5b5e5f13e3af37074063',3,'yacht','room',1,'completed',NULL,1798754564195);
INSERT INTO "results" VALUES(25,'2ab203a817dbaa8c','9ed85f6c965bf7f10d9d9bac',0,'yacht','solo',1,'completed',NULL,1798754564539);
INSERT INTO "results" VALUES(26,'04e2f0af4993f5f6','59716f85505ce833ae5e199b',0,'yacht','solo',1,'completed',NULL,1798754564798);
INSERT INTO "results" VALUES(27,'04e2f0af4993f5f6','99776efd28dbc986759e8221',0,'yacht','solo',0,'completed',NULL,1798754564949);
INSERT INTO "results" VALUES(28,'04e2f0af4993f5f6','e44ae32f5cf3ebb4a91c69c4',0,'yacht','solo',1,'completed',NULL,1798754565509);
INSERT INTO "results" VALUES(29,'c605513ed62d2b69','83299005b8e6a1dcde71691b',0,'yacht','solo',0,'completed',NULL,1798754565735);
INSERT INTO "results" VALUES(30,'04e2f0af4993f5f6','b91e246e2f593896b9bea766',0,'yacht','room',1,'completed',NULL,1798754567329);
INSERT INTO "results" VALUES(31,'c605513ed62d2b69','b91e246e2f593896b9bea766',1,'yacht','room',1,'completed',NULL,1798754567329);
INSERT INTO "results" VALUES(32,'04e2f0af4993f5f6','x2370904e77a1645b0b8f0202',0,'yacht','local',0,'completed',NULL,1798754507437);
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
INSERT INTO "rivalries" VALUES('2ab203a817dbaa8c','04e2f0af4993f5f6','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('04e2f0af4993f5f6','2ab203a817dbaa8c','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('04e2f0af4993f5f6','2ab203a817dbaa8c','yacht','random','loss',1);
INSERT INTO "rivalries" VALUES('2ab203a817dbaa8c','04e2f0af4993f5f6','yacht','random','win',1);
INSERT INTO "rivalries" VALUES('2ab203a817dbaa8c','04e2f0af4993f5f6','yawn','room','loss',1);
INSERT INTO "rivalries" VALUES('04e2f0af4993f5f6','2ab203a817dbaa8c','yawn','room','win',1);
INSERT INTO "rivalries" VALUES('04e2f0af4993f5f6','c605513ed62d2b69','yacht','room','loss',1);
INSERT INTO "rivalries" VALUES('c605513ed62d2b69','04e2f0af4993f5f6','yacht','room','win',1);
CREATE TABLE room_invitations (
	room_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_room_invitations PRIMARY KEY (room_id, user_id), 
	CONSTRAINT fk_room_invitations_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_room_invitations_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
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
INSERT INTO "room_seats" VALUES('612264','55971c73',NULL,'easy',0,1798754563345);
INSERT INTO "room_seats" VALUES('612264','2ab203a817dbaa8c','2ab203a817dbaa8c',NULL,0,1798754563373);
INSERT INTO "room_seats" VALUES('612264','04018d7c57ee606d','04018d7c57ee606d',NULL,0,1798754563413);
CREATE TABLE "rooms" (
	id TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	invited_id TEXT, 
	ruleset TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	status TEXT NOT NULL, 
	game_id TEXT, 
	expires_at BIGINT NOT NULL, 
	seats INTEGER NOT NULL, key_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('214478','2ab203a817dbaa8c',NULL,'yacht','normal','started','cd2671c43946ee69bfa3cf67',1798756351586,2,0);
INSERT INTO "rooms" VALUES('180418','04e2f0af4993f5f6',NULL,'yawn','slow','started','70989c9ebff9bc8350683161',1798756352227,2,0);
INSERT INTO "rooms" VALUES('612264','04e2f0af4993f5f6',NULL,'yacht','normal','started','8a4d5b5e5f13e3af37074063',1798756363322,4,0);
INSERT INTO "rooms" VALUES('859569','04e2f0af4993f5f6',NULL,'yacht','days','started','b91e246e2f593896b9bea766',1799359366358,2,0);
INSERT INTO "rooms" VALUES('775949','04e2f0af4993f5f6',NULL,'yacht','days','started','487b7bb99267d76548c144b3',1799359367365,2,0);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id TEXT, 
	name TEXT, 
	cpu TEXT, 
	slot TEXT, 
	total INTEGER, 
	place INTEGER, summary TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('cd2671c43946ee69bfa3cf67',0,'2ab203a817dbaa8c',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('cd2671c43946ee69bfa3cf67',1,'04e2f0af4993f5f6',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('0db4076f1022b21b96f17b1f',0,'2ab203a817dbaa8c',NULL,NULL,NULL,92,2,'{"habits":{"early_choice":{"loss":19.416860584169626,"count":1,"costliest":{"move":1,"round":1,"dice":[4,2,1,1,4],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":12,"expected":170.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,4],"salt":""},"expected":190.0684015583247,"mark":"best"},"loss":19.416860584169626}},"early_stop":{"loss":84.8167122038576,"count":9,"costliest":{"move":5,"round":2,"dice":[6,5,3,2,5],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":10,"expected":153.2472406644374,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,4],"salt":""},"expected":169.62412205338478,"mark":"best"},"loss":16.376881388947368}}},"played":1.0,"figures":{"luck":4.45920359833444,"loss":104.23357278802723,"accuracy":0.24278061262162676,"expected":191.77436918834178,"total":92,"turns":["blunder","blunder","best","blunder","blunder","blunder","mistake","best","mistake","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('0db4076f1022b21b96f17b1f',1,'04e2f0af4993f5f6',NULL,NULL,NULL,94,1,'{"habits":{"early_choice":{"loss":17.561683509498835,"count":1,"costliest":{"move":3,"round":1,"dice":[1,5,1,3,3],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":13,"expected":171.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[3,4],"salt":""},"expected":189.2132244836539,"mark":"best"},"loss":17.561683509498835}},"early_stop":{"loss":68.79834493047383,"count":10,"costliest":{"move":7,"round":2,"dice":[4,1,4,6,5],"rolls_left":2,"played":{"action":{"type":"score","category":"fours"},"points":8,"expected":156.79684112407267,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2],"salt":""},"expected":169.95740640163422,"mark":"best"},"loss":13.160565277561545}}},"played":1.0,"figures":{"luck":-11.414340748372823,"loss":86.36002843997267,"accuracy":0.6816897298677345,"expected":191.77436918834178,"total":94,"turns":["blunder","blunder","blunder","best","best","mistake","blunder","blunder","mistake","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('de1b2eb6072318d32d0f3769',0,'04e2f0af4993f5f6',NULL,NULL,NULL,0,2,NULL);
INSERT INTO "seats" VALUES('de1b2eb6072318d32d0f3769',1,'2ab203a817dbaa8c',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "seats" VALUES('70989c9ebff9bc8350683161',0,'2ab203a817dbaa8c',NULL,NULL,NULL,118,2,'{"habits":{"cheap_score":{"loss":15.887556185945868,"count":1,"costliest":{"move":1,"round":1,"dice":[1,1,5,2,1],"rolls_left":2,"played":{"action":{"type":"score","category":"three_of_a_kind"},"points":10,"expected":228.86779383942485,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,4],"salt":""},"expected":244.75535002537072,"mark":"best"},"loss":15.887556185945868}},"early_stop":{"loss":89.73735870787641,"count":11,"costliest":{"move":9,"round":3,"dice":[2,2,5,5,3],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":17,"expected":213.85576274432242,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3],"salt":""},"expected":228.14433457143605,"mark":"best"},"loss":14.288571827113628}},"wrong_zero":{"loss":14.069927406409988,"count":1,"costliest":{"move":45,"round":12,"dice":[1,5,3,1,1],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":120.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2],"salt":""},"expected":134.371359532699,"mark":"best"},"loss":14.069927406409988}}},"played":1.0,"figures":{"luck":-8.175932213580325,"loss":119.69484230023227,"accuracy":0.169171755893591,"expected":245.87077451411125,"total":118,"turns":["blunder","mistake","blunder","blunder","blunder","blunder","mistake","mistake","blunder","mistake","blunder","blunder","mistake"]}}');
INSERT INTO "seats" VALUES('70989c9ebff9bc8350683161',1,'04e2f0af4993f5f6',NULL,NULL,NULL,144,1,'{"habits":{"cheap_score":{"loss":22.47838495206088,"count":1,"costliest":{"move":23,"round":6,"dice":[1,4,6,5,2],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":200.39325521793216,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":222.87164016999304,"mark":"best"},"loss":22.47838495206088}},"early_choice":{"loss":19.60553927347064,"count":1,"costliest":{"move":15,"round":4,"dice":[4,2,2,5,2],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":15,"expected":223.8995980359614,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2,4],"salt":""},"expected":243.50513730943203,"mark":"best"},"loss":19.60553927347064}},"early_stop":{"loss":80.13434573011182,"count":10,"costliest":{"move":43,"round":11,"dice":[3,5,4,5,2],"rolls_left":2,"played":{"action":{"type":"score","category":"fours"},"points":4,"expected":163.04591104737483,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,2,4],"salt":""},"expected":180.21855281060562,"mark":"best"},"loss":17.172641763230786}},"wrong_zero":{"loss":14.069927406409988,"count":1,"costliest":{"move":47,"round":12,"dice":[4,5,4,1,6],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":146.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1],"salt":""},"expected":160.371359532699,"mark":"best"},"loss":14.069927406409988}}},"played":1.0,"figures":{"luck":34.41742284713473,"loss":136.28819736205332,"accuracy":0.06983764401205649,"expected":245.87077451411125,"total":144,"turns":["blunder","blunder","blunder","blunder","mistake","blunder","mistake","mistake","mistake","mistake","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('3abe2bfaeecd09529cb6d550',0,'38c0a8e5d9fc61d8',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "seats" VALUES('3abe2bfaeecd09529cb6d550',1,'04e2f0af4993f5f6',NULL,NULL,NULL,0,2,NULL);
INSERT INTO "seats" VALUES('3b89babd127f8e99baee2251',0,'38c0a8e5d9fc61d8',NULL,NULL,NULL,0,2,NULL);
INSERT INTO "seats" VALUES('3b89babd127f8e99baee2251',1,'04e2f0af4993f5f6',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "seats" VALUES('c4fe678ead694b69357cd65b',0,'04e2f0af4993f5f6',NULL,NULL,NULL,118,1,'{"habits":{"early_stop":{"loss":83.112031530065,"count":10,"costliest":{"move":3,"round":2,"dice":[6,2,6,4,5],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":12,"expected":155.1436599381268,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2],"salt":""},"expected":174.32555768080056,"mark":"best"},"loss":19.181897742673755}},"wrong_zero":{"loss":6.247862320655258,"count":1,"costliest":{"move":21,"round":11,"dice":[2,1,5,4,6],"rolls_left":2,"played":{"action":{"type":"score","category":"four_of_a_kind"},"points":0,"expected":120.301432126289,"mark":"mistake"},"best":{"action":{"type":"roll","held":[4],"salt":""},"expected":126.54929444694426,"mark":"best"},"loss":6.247862320655258}}},"played":1.0,"figures":{"luck":15.585524662158775,"loss":89.35989385072025,"accuracy":0.5732349065751148,"expected":191.77436918834178,"total":118,"turns":["blunder","blunder","best","blunder","mistake","good","blunder","mistake","inaccuracy","mistake","mistake","mistake"]}}');
INSERT INTO "seats" VALUES('36ed9b199dcc5c56bacef8c5',0,'04e2f0af4993f5f6',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('a40e9a15b038f362e2a32b61',0,'04e2f0af4993f5f6',NULL,NULL,'solo:yawn',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ec22f61c21b067c682d092d2',0,'04e2f0af4993f5f6',NULL,NULL,NULL,99,2,'{"habits":{"early_stop":{"loss":116.84621032960422,"count":12,"costliest":{"move":57,"round":11,"dice":[3,6,3,2,4],"rolls_left":2,"played":{"action":{"type":"score","category":"full_house"},"points":0,"expected":118.04591104737483,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3,4],"salt":""},"expected":132.6204509101808,"mark":"best"},"loss":14.574539862805977}},"wrong_zero":{"loss":12.960351169720525,"count":1,"costliest":{"move":63,"round":12,"dice":[6,1,6,5,5],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":101.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[3],"salt":""},"expected":114.26178329600953,"mark":"best"},"loss":12.960351169720525}}},"played":1.0,"figures":{"luck":-17.064213015803745,"loss":129.80656149932474,"accuracy":0.0986686838107642,"expected":245.87077451411125,"total":99,"turns":["mistake","blunder","blunder","blunder","blunder","mistake","blunder","blunder","mistake","blunder","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('ec22f61c21b067c682d092d2',1,NULL,NULL,'easy',NULL,131,1,'{"habits":{},"played":0.0,"figures":{"luck":-64.38581809199505,"loss":50.484956422267715,"accuracy":35.728526976631805,"expected":245.87077451411125,"total":131,"turns":["inaccuracy","blunder","inaccuracy","mistake","good","best","best","blunder","mistake","mistake","inaccuracy","blunder","best"]}}');
INSERT INTO "seats" VALUES('a0fc300b7dee424c4d9055c4',0,'04e2f0af4993f5f6',NULL,NULL,NULL,70,2,NULL);
INSERT INTO "seats" VALUES('a0fc300b7dee424c4d9055c4',1,NULL,NULL,'hard',NULL,191,1,NULL);
INSERT INTO "seats" VALUES('589d55894b4f7d444af0e32e',0,NULL,'"太郎"\',NULL,NULL,50,2,NULL);
INSERT INTO "seats" VALUES('589d55894b4f7d444af0e32e',1,NULL,'CPU（ふつう）',NULL,NULL,74,1,NULL);
INSERT INTO "seats" VALUES('e1af47be17bcce506aaa62d3',0,NULL,'プレイヤー1',NULL,NULL,98,2,NULL);
INSERT INTO "seats" VALUES('e1af47be17bcce506aaa62d3',1,NULL,'プレイヤー2',NULL,NULL,110,1,NULL);
INSERT INTO "seats" VALUES('21b8e0c4a19abd937eeaacd6',0,'04e2f0af4993f5f6',NULL,NULL,NULL,102,1,NULL);
INSERT INTO "seats" VALUES('da86e121bb767e48fa5c33b0',0,'04e2f0af4993f5f6',NULL,NULL,NULL,100,1,NULL);
INSERT INTO "seats" VALUES('2660faa22ebbdb89d8a57123',0,'04e2f0af4993f5f6',NULL,NULL,NULL,0,2,NULL);
INSERT INTO "seats" VALUES('2660faa22ebbdb89d8a57123',1,NULL,NULL,'normal',NULL,0,1,NULL);
INSERT INTO "seats" VALUES('8a4d5b5e5f13e3af37074063',0,'2ab203a817dbaa8c',NULL,NULL,NULL,59,3,'{"habits":{"cheap_score":{"loss":14.916189982555807,"count":1,"costliest":{"move":32,"round":4,"dice":[2,6,5,2,5],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":132.78683263156563,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,4],"salt":""},"expected":147.70302261412144,"mark":"best"},"loss":14.916189982555807}},"early_choice":{"loss":21.777776908129454,"count":1,"costliest":{"move":2,"round":1,"dice":[2,2,3,4,2],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":13,"expected":171.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,4],"salt":""},"expected":193.42931788228452,"mark":"best"},"loss":21.777776908129454}},"early_stop":{"loss":80.04511624090082,"count":9,"costliest":{"move":11,"round":2,"dice":[1,5,6,2,5],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":10,"expected":154.2472406644374,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,4],"salt":""},"expected":170.62412205338478,"mark":"best"},"loss":16.376881388947368}},"wrong_zero":{"loss":10.104771165671991,"count":1,"costliest":{"move":110,"round":11,"dice":[4,6,5,1,4],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":61.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2],"salt":""},"expected":71.40620329196099,"mark":"best"},"loss":10.104771165671991}}},"played":1.0,"figures":{"luck":-5.930514892295008,"loss":126.84385429725808,"accuracy":0.06576824568747627,"expected":191.77436918834178,"total":59,"turns":["blunder","blunder","blunder","blunder","mistake","mistake","blunder","blunder","blunder","mistake","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('8a4d5b5e5f13e3af37074063',1,'04018d7c57ee606d',NULL,NULL,NULL,200,4,'{"habits":{},"played":0.0,"figures":{"luck":56.62012285624465,"loss":48.39449204260018,"accuracy":null,"expected":191.77436918834178,"total":200,"turns":["best","blunder","inaccuracy","inaccuracy","best","blunder","good","mistake","best","best","good","best"]}}');
INSERT INTO "seats" VALUES('8a4d5b5e5f13e3af37074063',2,NULL,NULL,'easy',NULL,164,1,'{"habits":{},"played":0.0,"figures":{"luck":5.473744828512508,"loss":33.248114016110776,"accuracy":46.384977050691276,"expected":191.77436918834178,"total":164,"turns":["mistake","good","best","mistake","blunder","best","blunder","good","good","best","inaccuracy","best"]}}');
INSERT INTO "seats" VALUES('8a4d5b5e5f13e3af37074063',3,'04e2f0af4993f5f6',NULL,NULL,NULL,98,2,'{"habits":{"cheap_score":{"loss":10.792644700966775,"count":1,"costliest":{"move":52,"round":5,"dice":[1,1,5,6,4],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":129.96235532406718,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,4],"salt":""},"expected":140.75500002503395,"mark":"best"},"loss":10.792644700966775}},"early_stop":{"loss":85.05765974559472,"count":9,"costliest":{"move":19,"round":2,"dice":[6,6,4,2,3],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":12,"expected":159.1436599381268,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1],"salt":""},"expected":178.32555768080056,"mark":"best"},"loss":19.181897742673755}}},"played":1.0,"figures":{"luck":2.075935258763124,"loss":95.8503044465615,"accuracy":0.3940172833572092,"expected":191.77436918834178,"total":98,"turns":["blunder","blunder","mistake","mistake","blunder","mistake","blunder","best","best","blunder","blunder","good"]}}');
INSERT INTO "seats" VALUES('9ed85f6c965bf7f10d9d9bac',0,'2ab203a817dbaa8c',NULL,NULL,NULL,66,1,'{"habits":{"early_choice":{"loss":21.862990256398916,"count":1,"costliest":{"move":1,"round":1,"dice":[3,3,5,3,1],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":15,"expected":173.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3],"salt":""},"expected":195.51453123055398,"mark":"best"},"loss":21.862990256398916}},"early_stop":{"loss":68.71627550320409,"count":9,"costliest":{"move":15,"round":8,"dice":[1,4,2,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"four_of_a_kind"},"points":0,"expected":94.42308697896078,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":111.25011037103832,"mark":"best"},"loss":16.827023392077535}},"neglected_bonus":{"loss":21.67727230489254,"count":1,"costliest":{"move":3,"round":2,"dice":[1,5,2,2,3],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":148.5177383031696,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3],"salt":""},"expected":170.19501060806215,"mark":"best"},"loss":21.67727230489254}},"wrong_zero":{"loss":10.421268652804429,"count":1,"costliest":{"move":21,"round":11,"dice":[3,4,6,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":68.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":78.72270077909343,"mark":"best"},"loss":10.421268652804429}}},"played":1.0,"figures":{"luck":-3.0965624697779788,"loss":122.67780671729997,"accuracy":0.08366138140602003,"expected":191.77436918834178,"total":66,"turns":["blunder","blunder","mistake","mistake","mistake","blunder","mistake","blunder","blunder","mistake","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('59716f85505ce833ae5e199b',0,'04e2f0af4993f5f6',NULL,NULL,NULL,66,1,'{"habits":{"early_choice":{"loss":21.862990256398916,"count":1,"costliest":{"move":1,"round":1,"dice":[3,3,5,3,1],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":15,"expected":173.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,3],"salt":""},"expected":195.51453123055398,"mark":"best"},"loss":21.862990256398916}},"early_stop":{"loss":68.71627550320409,"count":9,"costliest":{"move":15,"round":8,"dice":[1,4,2,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"four_of_a_kind"},"points":0,"expected":94.42308697896078,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":111.25011037103832,"mark":"best"},"loss":16.827023392077535}},"neglected_bonus":{"loss":21.67727230489254,"count":1,"costliest":{"move":3,"round":2,"dice":[1,5,2,2,3],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":148.5177383031696,"mark":"blunder"},"best":{"action":{"type":"roll","held":[2,3],"salt":""},"expected":170.19501060806215,"mark":"best"},"loss":21.67727230489254}},"wrong_zero":{"loss":10.421268652804429,"count":1,"costliest":{"move":21,"round":11,"dice":[3,4,6,4,4],"rolls_left":2,"played":{"action":{"type":"score","category":"large_straight"},"points":0,"expected":68.301432126289,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3,4],"salt":""},"expected":78.72270077909343,"mark":"best"},"loss":10.421268652804429}}},"played":1.0,"figures":{"luck":-3.0965624697779788,"loss":122.67780671729997,"accuracy":0.08366138140602003,"expected":191.77436918834178,"total":66,"turns":["blunder","blunder","mistake","mistake","mistake","blunder","mistake","blunder","blunder","mistake","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('99776efd28dbc986759e8221',0,'04e2f0af4993f5f6',NULL,NULL,NULL,56,1,'{"habits":{"early_stop":{"loss":104.4012856118643,"count":11,"costliest":{"move":19,"round":10,"dice":[2,6,3,4,2],"rolls_left":2,"played":{"action":{"type":"score","category":"small_straight"},"points":0,"expected":70.60719151236117,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,3],"salt":""},"expected":88.03201717231423,"mark":"best"},"loss":17.424825659953058}},"neglected_bonus":{"loss":23.352637028321624,"count":1,"costliest":{"move":3,"round":2,"dice":[4,1,6,3,1],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":152.54493724741042,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,3],"salt":""},"expected":175.89757427573204,"mark":"best"},"loss":23.352637028321624}}},"played":1.0,"figures":{"luck":-8.020446548518095,"loss":127.75392264018592,"accuracy":0.062400265156986934,"expected":191.77436918834178,"total":56,"turns":["blunder","blunder","mistake","mistake","blunder","mistake","blunder","blunder","blunder","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('e44ae32f5cf3ebb4a91c69c4',0,'04e2f0af4993f5f6',NULL,NULL,NULL,56,1,'{"habits":{"early_choice":{"loss":18.527271453291178,"count":1,"costliest":{"move":1,"round":1,"dice":[1,6,1,1,4],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":13,"expected":171.65154097415507,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,3],"salt":""},"expected":190.17881242744625,"mark":"best"},"loss":18.527271453291178}},"early_stop":{"loss":87.15039032285858,"count":10,"costliest":{"move":15,"round":8,"dice":[4,4,5,6,4],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":5,"expected":95.38600586727262,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,1,4],"salt":""},"expected":110.60224767541513,"mark":"best"},"loss":15.216241808142513}},"neglected_bonus":{"loss":20.60401844792068,"count":1,"costliest":{"move":7,"round":4,"dice":[1,6,4,2,1],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":135.60694056469947,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1],"salt":""},"expected":156.21095901262015,"mark":"best"},"loss":20.60401844792068}}},"played":1.0,"figures":{"luck":-9.49268896503797,"loss":126.28168022407044,"accuracy":0.0679389549955309,"expected":191.77436918834178,"total":56,"turns":["blunder","mistake","mistake","blunder","mistake","blunder","blunder","blunder","blunder","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('83299005b8e6a1dcde71691b',0,'c605513ed62d2b69',NULL,NULL,NULL,131,1,'{"habits":{},"played":0.0,"figures":{"luck":4.843800132416632,"loss":65.61816932097281,"accuracy":null,"expected":191.77436918834178,"total":131,"turns":["blunder","blunder","mistake","inaccuracy","mistake","mistake","mistake","best","good","mistake","mistake","inaccuracy"]}}');
INSERT INTO "seats" VALUES('b91e246e2f593896b9bea766',0,'04e2f0af4993f5f6',NULL,NULL,NULL,94,2,'{"habits":{"early_choice":{"loss":17.541183637455106,"count":1,"costliest":{"move":5,"round":2,"dice":[1,6,1,5,1],"rolls_left":2,"played":{"action":{"type":"score","category":"choice"},"points":14,"expected":179.2161426730454,"mark":"blunder"},"best":{"action":{"type":"roll","held":[0,2,4],"salt":""},"expected":196.7573263105005,"mark":"best"},"loss":17.541183637455106}},"early_stop":{"loss":54.80988299885939,"count":8,"costliest":{"move":17,"round":5,"dice":[4,5,5,1,3],"rolls_left":2,"played":{"action":{"type":"score","category":"fives"},"points":10,"expected":156.53468885924667,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2],"salt":""},"expected":172.65683150384575,"mark":"best"},"loss":16.12214264459908}},"wrong_zero":{"loss":24.91108051597257,"count":2,"costliest":{"move":33,"round":9,"dice":[3,4,2,4,3],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":0,"expected":118.93395832413808,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,3],"salt":""},"expected":135.48730308189988,"mark":"best"},"loss":16.553344757761806}}},"played":1.0,"figures":{"luck":-0.5122220372942934,"loss":97.26214715228707,"accuracy":0.3631600122199033,"expected":191.77436918834178,"total":94,"turns":["best","blunder","inaccuracy","blunder","blunder","mistake","mistake","mistake","blunder","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('b91e246e2f593896b9bea766',1,'c605513ed62d2b69',NULL,NULL,NULL,100,1,'{"habits":{"early_stop":{"loss":92.71068531130732,"count":10,"costliest":{"move":23,"round":6,"dice":[6,4,4,4,3],"rolls_left":2,"played":{"action":{"type":"score","category":"sixes"},"points":6,"expected":141.43936140369624,"mark":"blunder"},"best":{"action":{"type":"roll","held":[1,2,3],"salt":""},"expected":157.92854508385062,"mark":"best"},"loss":16.489183680154383}}},"played":1.0,"figures":{"luck":0.9363161212938849,"loss":92.71068531130732,"accuracy":0.47236230541894086,"expected":191.77436918834178,"total":100,"turns":["blunder","best","mistake","blunder","mistake","blunder","best","blunder","mistake","blunder","blunder","inaccuracy"]}}');
INSERT INTO "seats" VALUES('487b7bb99267d76548c144b3',0,'04e2f0af4993f5f6',NULL,NULL,'days:487b7bb99267d76548c144b3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('487b7bb99267d76548c144b3',1,'c605513ed62d2b69',NULL,NULL,'days:487b7bb99267d76548c144b3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('x2370904e77a1645b0b8f0202',0,NULL,'母',NULL,NULL,47,1,NULL);
INSERT INTO "seats" VALUES('x2370904e77a1645b0b8f0202',1,NULL,'子',NULL,NULL,47,1,NULL);
INSERT INTO "seats" VALUES('ab2204f0997aeab26d96a1d4',0,'2ab203a817dbaa8c',NULL,NULL,'match',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ab2204f0997aeab26d96a1d4',1,'04e2f0af4993f5f6',NULL,NULL,'match',NULL,NULL,NULL);
CREATE TABLE seen_deals (
	deal_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	CONSTRAINT pk_seen_deals PRIMARY KEY (deal_id, user_id), 
	CONSTRAINT fk_seen_deals_deal_id FOREIGN KEY(deal_id) REFERENCES deals (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seen_deals_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('327ff2d8b58285fb',1798754568076);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('3f3a98b7d5d73e065a176793133f06729f83710894dd7b899b263277cbaf33e6','04e2f0af4993f5f6',1798754551388,1806530551388);
INSERT INTO "sessions" VALUES('cf5496674e712e185747235db70480fafc04ed4e555d37afeabe52b2d2287289','2ab203a817dbaa8c',1798754551437,1806530551437);
INSERT INTO "sessions" VALUES('b91f0b04f4943274b5479fd907cbd0c5078e7f23d513851f460873731dc2062b','f16bcecbbec20e63',1798754552927,1806530552927);
INSERT INTO "sessions" VALUES('782a8146bae9c0a5416e72c72da14db444459fba0cf23d119235703ff9e09a81','04018d7c57ee606d',1798754563308,1806530563308);
INSERT INTO "sessions" VALUES('4b11ef6d0235b094b652b28f85374875279f5686c539e679097a3c67d402fcb6','c605513ed62d2b69',1798754565132,1833314565132);
CREATE TABLE site_texts (
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	CONSTRAINT pk_site_texts PRIMARY KEY (name)
);
CREATE TABLE stat_sums (
	user_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	sums TEXT NOT NULL, 
	CONSTRAINT pk_stat_sums PRIMARY KEY (user_id, ruleset, mode), 
	CONSTRAINT fk_stat_sums_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yacht','random','{"games":2,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":92,"best_game":"0db4076f1022b21b96f17b1f","points":92,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1,"win":1},"level_outcomes":{},"category_points":{"ones":2,"twos":4,"threes":3,"fours":4,"fives":10,"sixes":12,"choice":12,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"90":1},"faces":{"1":9,"2":11,"3":5,"4":12,"5":13,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yacht','all','{"games":4,"completed":3,"abandoned":0,"streak":1,"best_streak":1,"best":92,"best_game":"0db4076f1022b21b96f17b1f","points":217,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1,"win":1},"level_outcomes":{},"category_points":{"ones":4,"twos":10,"threes":9,"fours":24,"fives":25,"sixes":30,"choice":40,"four_of_a_kind":0,"full_house":0,"small_straight":45,"large_straight":30,"yacht":0},"bands":{"90":1,"50":1,"60":1},"faces":{"1":29,"2":33,"3":25,"4":40,"5":30,"6":23},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yacht','random','{"games":4,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":94,"best_game":"0db4076f1022b21b96f17b1f","points":94,"bonuses":0,"five_alikes":0,"outcomes":{"win":2,"loss":2},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":6,"fours":8,"fives":5,"sixes":12,"choice":13,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"90":1},"faces":{"1":12,"2":7,"3":12,"4":12,"5":10,"6":7},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yacht','all','{"games":10,"completed":6,"abandoned":0,"streak":0,"best_streak":1,"best":118,"best_game":"c4fe678ead694b69357cd65b","points":526,"bonuses":0,"five_alikes":0,"outcomes":{"win":2,"loss":4},"level_outcomes":{"normal:loss":1},"category_points":{"ones":9,"twos":24,"threes":30,"fours":52,"fives":40,"sixes":54,"choice":91,"four_of_a_kind":0,"full_house":16,"small_straight":90,"large_straight":120,"yacht":0},"bands":{"90":3,"110":1,"60":1,"50":1},"faces":{"1":62,"2":57,"3":64,"4":78,"5":48,"6":51},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":118,"best_game":"70989c9ebff9bc8350683161","points":118,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":4,"threes":0,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":10,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":0,"yacht":0,"choice":17},"bands":{"110":1},"faces":{"1":11,"2":16,"3":10,"4":6,"5":12,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yawn','all','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":118,"best_game":"70989c9ebff9bc8350683161","points":118,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":2,"twos":4,"threes":0,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":10,"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":0,"yacht":0,"choice":17},"bands":{"110":1},"faces":{"1":11,"2":16,"3":10,"4":6,"5":12,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yawn','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":144,"best_game":"70989c9ebff9bc8350683161","points":144,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":6,"fours":4,"fives":10,"sixes":6,"three_of_a_kind":19,"four_of_a_kind":26,"full_house":25,"small_straight":30,"large_straight":0,"yacht":0,"choice":15},"bands":{"140":1},"faces":{"1":8,"2":11,"3":10,"4":13,"5":15,"6":8},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yawn','all','{"games":3,"completed":2,"abandoned":1,"streak":0,"best_streak":1,"best":144,"best_game":"70989c9ebff9bc8350683161","points":243,"bonuses":0,"five_alikes":0,"outcomes":{"win":1,"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":2,"twos":6,"threes":9,"fours":12,"fives":20,"sixes":18,"three_of_a_kind":34,"four_of_a_kind":26,"full_house":25,"small_straight":60,"large_straight":0,"yacht":0,"choice":31},"bands":{"140":1,"90":1},"faces":{"1":17,"2":29,"3":24,"4":21,"5":25,"6":19},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yacht','solo','{"games":3,"completed":3,"abandoned":0,"streak":0,"best_streak":0,"best":118,"best_game":"c4fe678ead694b69357cd65b","points":240,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":3,"twos":16,"threes":12,"fours":24,"fives":20,"sixes":30,"choice":44,"four_of_a_kind":0,"full_house":16,"small_straight":45,"large_straight":30,"yacht":0},"bands":{"110":1,"60":1,"50":1},"faces":{"1":28,"2":30,"3":31,"4":38,"5":22,"6":31},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yawn','solo','{"games":1,"completed":0,"abandoned":1,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":1,"2":1,"3":0,"4":0,"5":2,"6":1},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yawn','cpu','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":99,"best_game":"ec22f61c21b067c682d092d2","points":99,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"easy:loss":1},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":12,"three_of_a_kind":15,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":0,"yacht":0,"choice":16},"bands":{"90":1},"faces":{"1":8,"2":17,"3":14,"4":8,"5":8,"6":10},"places":{}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yacht','cpu','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{"normal:loss":1},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{}}');
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":59,"best_game":"8a4d5b5e5f13e3af37074063","points":59,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":2,"threes":0,"fours":12,"fives":10,"sixes":6,"choice":13,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"50":1},"faces":{"1":9,"2":12,"3":4,"4":16,"5":13,"6":6},"places":{"4:3":1}}');
INSERT INTO "stat_sums" VALUES('04018d7c57ee606d','yacht','room','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('04018d7c57ee606d','yacht','all','{"games":1,"completed":0,"abandoned":0,"streak":0,"best_streak":0,"best":null,"best_game":null,"points":0,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{},"bands":{},"faces":{"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"places":{"4:4":1}}');
INSERT INTO "stat_sums" VALUES('04e2f0af4993f5f6','yacht','room','{"games":2,"completed":2,"abandoned":0,"streak":0,"best_streak":0,"best":98,"best_game":"8a4d5b5e5f13e3af37074063","points":192,"bonuses":0,"five_alikes":0,"outcomes":{"loss":1},"level_outcomes":{},"category_points":{"ones":5,"twos":4,"threes":12,"fours":20,"fives":15,"sixes":12,"choice":34,"four_of_a_kind":0,"full_house":0,"small_straight":30,"large_straight":60,"yacht":0},"bands":{"90":2},"faces":{"1":22,"2":20,"3":21,"4":28,"5":16,"6":13},"places":{"4:2":1}}');
INSERT INTO "stat_sums" VALUES('2ab203a817dbaa8c','yacht','solo','{"games":1,"completed":1,"abandoned":0,"streak":0,"best_streak":0,"best":66,"best_game":"9ed85f6c965bf7f10d9d9bac","points":66,"bonuses":0,"five_alikes":0,"outcomes":{},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":6,"fours":8,"fives":5,"sixes":12,"choice":15,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":0,"yacht":0},"bands":{"60":1},"faces":{"1":11,"2":10,"3":16,"4":12,"5":4,"6":7},"places":{}}');
INSERT INTO "stat_sums" VALUES('c605513ed62d2b69','yacht','room','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":100,"best_game":"b91e246e2f593896b9bea766","points":100,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":6,"choice":23,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"100":1},"faces":{"1":9,"2":11,"3":8,"4":16,"5":7,"6":9},"places":{}}');
INSERT INTO "stat_sums" VALUES('c605513ed62d2b69','yacht','all','{"games":1,"completed":1,"abandoned":0,"streak":1,"best_streak":1,"best":100,"best_game":"b91e246e2f593896b9bea766","points":100,"bonuses":0,"five_alikes":0,"outcomes":{"win":1},"level_outcomes":{},"category_points":{"ones":1,"twos":4,"threes":3,"fours":8,"fives":10,"sixes":6,"choice":23,"four_of_a_kind":0,"full_house":0,"small_straight":15,"large_straight":30,"yacht":0},"bands":{"100":1},"faces":{"1":9,"2":11,"3":8,"4":16,"5":7,"6":9},"places":{}}');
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
CREATE TABLE tournament_entries (
	tournament_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	entered_at BIGINT NOT NULL, 
	carried INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	previous_score INTEGER NOT NULL, 
	scored INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	away BOOLEAN NOT NULL, 
	kept TEXT, 
	made_yacht BOOLEAN NOT NULL, 
	CONSTRAINT pk_tournament_entries PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_tournament_entries_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tournament_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tournament_entries" VALUES('8087fff0016dfa696f7b','04e2f0af4993f5f6','entered',1798754565189,0,56,0,12,56,0,0,'11356',0);
INSERT INTO "tournament_entries" VALUES('8087fff0016dfa696f7b','c605513ed62d2b69','entered',1798754565201,0,131,0,12,131,12,1,NULL,0);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	deal_id TEXT NOT NULL, 
	host_id TEXT, 
	title TEXT, 
	clock TEXT NOT NULL, 
	round_ms INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	starts_at BIGINT, 
	entry_closed BOOLEAN NOT NULL, 
	number INTEGER NOT NULL, 
	next_id TEXT, 
	stage TEXT NOT NULL, 
	due_at BIGINT, 
	paused_with INTEGER, 
	called_off BOOLEAN NOT NULL, 
	fact TEXT, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_deal_id FOREIGN KEY(deal_id) REFERENCES deals (id)
);
INSERT INTO "tournaments" VALUES('8087fff0016dfa696f7b','9401f878ffd30fa76c6c4022','04e2f0af4993f5f6',NULL,'slow',1800000,1798754565169,1798754565212,0,1,NULL,'finished',NULL,NULL,0,'{"round":12,"dice":[5,1,6,3,1],"players":1,"keeps":[{"faces":[1,1,3,5,6],"count":1}],"yachts":0}',7);
CREATE TABLE users (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	name TEXT NOT NULL, 
	named BOOLEAN NOT NULL, 
	friend_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	no_shows INTEGER NOT NULL, 
	queue_after BIGINT NOT NULL, named_at BIGINT, name_locked_at BIGINT, seen_on TEXT, invited_by TEXT, limitable BOOLEAN DEFAULT 0 NOT NULL, limited BOOLEAN DEFAULT 0 NOT NULL, transfer_hash TEXT, admin_since BIGINT, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_friend_code UNIQUE (friend_code)
);
INSERT INTO "users" VALUES('04e2f0af4993f5f6','demo','𠮷田','𠮷田',1,'TJ65VJ48',1798754551388,0,0,1798754551388,NULL,'2027-01-01',NULL,0,0,NULL,NULL);
INSERT INTO "users" VALUES('2ab203a817dbaa8c','demo','ﾊﾟﾝﾀﾞ','ﾊﾟﾝﾀﾞ',1,'GRYPKN74',1798754551437,0,0,1798754551437,NULL,'2027-01-01',NULL,0,0,NULL,NULL);
INSERT INTO "users" VALUES('f16bcecbbec20e63','demo','blocked','blocked',1,'M9PBBGPJ',1798754552927,0,0,1798754552927,NULL,'2027-01-01',NULL,0,0,NULL,NULL);
INSERT INTO "users" VALUES('04018d7c57ee606d','demo','leaver','leaver',1,'CG6UNMWM',1798754563308,0,0,1798754563308,NULL,'2027-01-01',NULL,0,0,NULL,NULL);
INSERT INTO "users" VALUES('c605513ed62d2b69','nickname','5eeacfe2e71ee4a757853ffeb7356091','おばあちゃん',1,'NTRMGTS8',1798754565132,0,0,1798754565132,NULL,'2027-01-01','04e2f0af4993f5f6',1,1,'c021a7b77521312267201af67faa422f4b59a8b176d4007a54cf4173484c6a69',NULL);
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
CREATE INDEX ix_users_named_at ON users (named_at);
CREATE INDEX ix_challenges_created_at ON challenges (created_at) WHERE title IS NOT NULL;
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_admin_log_created_at ON admin_log (created_at);
CREATE INDEX ix_admin_log_user_id ON admin_log (user_id);
CREATE INDEX ix_results_user_id_id ON results (user_id, id);
CREATE INDEX ix_results_user_id_finished_at ON results (user_id, finished_at) WHERE rating_change IS NOT NULL;
CREATE UNIQUE INDEX ix_results_game_id_seat ON results (game_id, seat);
CREATE INDEX ix_results_user_id_finished_at_id ON results (user_id, finished_at, id);
CREATE INDEX ix_results_user_id_ruleset_finished_at_id ON results (user_id, ruleset, finished_at, id);
CREATE INDEX ix_results_user_id_ruleset_mode_finished_at_id ON results (user_id, ruleset, mode, finished_at, id);
CREATE UNIQUE INDEX ix_users_transfer_hash ON users (transfer_hash);
CREATE INDEX ix_users_limited_id ON users (limited, id);
CREATE INDEX ix_seen_deals_user_id ON seen_deals (user_id);
CREATE INDEX ix_room_invitations_user_id ON room_invitations (user_id);
CREATE INDEX ix_tournaments_stage ON tournaments (stage);
CREATE INDEX ix_tournaments_host_id ON tournaments (host_id);
CREATE INDEX ix_tournaments_created_at ON tournaments (created_at) WHERE title IS NOT NULL;
CREATE INDEX ix_tournament_entries_user_id ON tournament_entries (user_id);
CREATE INDEX ix_games_waits_for ON games (waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX ix_push_subscriptions_session_hash ON push_subscriptions (session_hash);
CREATE INDEX ix_push_subscriptions_user_id ON push_subscriptions (user_id);
CREATE INDEX ix_pushes_due_at ON pushes (due_at);
CREATE INDEX ix_pushes_user_id ON pushes (user_id);
CREATE INDEX ix_connections_user_id ON connections (user_id);
CREATE INDEX ix_connections_server_id ON connections (server_id);
COMMIT;
