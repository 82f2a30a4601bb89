BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE holders (
	table_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (table_id, holder), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('1f7207b330d8ea33','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
INSERT INTO "holders" VALUES('d18d0f7aa49cd850','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
INSERT INTO "holders" VALUES('0075f5daecf9a230','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
INSERT INTO "holders" VALUES('0075f5daecf9a230','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	reshuffle TEXT, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('0075f5daecf9a230',1,'deal','5H 6C JK 7H QH TC JC KS 7H 9H 8C JK AS TS 4C 6D 3C QC JC 4H 8S AH KD 7H 4S JS 5S JK 7C 6S 6C 3C KS TS AD 3S QH 2S QS 6C KD 6S TD 8H 5H 9D 3C 3S QS 4D 8S TH 4C QS AH 8H 3S AC JK 3D JD 7S QH JC QD 4D KC JH 9H 6H 7H 8D 5D JD TD 3H 5C 7C 7D 3D 2C 4S TC 8D AC 9C JD JK QS 5D 2D 5S 8H 7H 8S TH 5H TS JK JS 4D JC TC KC 5C QH TD JC 9S JS 7C 2H 4H JH 3H KH KH 9S 4C 2C 2S 9C 9C KS 5S 6H 5D AD 8D 5H QS AD 3C 8D TC JH KH 4C 8H 6S KC 5C JS TD 6D 4S TS 7D 9H 3D 7D 9S AC KH 4S 3D 2D 9D KC 2S QC KC 5C 2H 2S 9H 8D 9S TS KD 2S KS 9C 3D JS 4H 9D 8S QD TH 8H JD 5D 7S 3C 6S 5S QD 6H 7S 5D 2C TD 4D JK JK KD 2D JK 9D QC 9H QC TH AS 7C 3H 2H JK 6D AH 6S KD 2C 3S 6H 3S JH 6D AH KS JD QD 8C 2D AS AS AH 4H 6D AD AD 2D 7S 5H 9D 8C 3H JH 2H 5C 6C 7D AS TH AC 9S 6H 6C QH QC 4D 8S 2H 7S 4S 8C KH 7C 7D AC 2C QD 4C 9C 8C 4H TC 5S 3H',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',2,'bot','draw',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',3,'bot','meld W: JK 2C 2D',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',4,'bot','discard 5D',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',5,'person','draw',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',6,'person','discard 5H',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',7,'bot','draw',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',8,'bot','meld W: JK 2H 2S',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',9,'bot','discard 3C',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',10,'person','draw',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',11,'person','discard 3S',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',12,'bot','draw',NULL);
INSERT INTO "log" VALUES('0075f5daecf9a230',13,'bot','discard 4S',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',1,'deal','6D 6C 5D JC 5H 5S 6H KH KS 8H QH TS 4S KS AC 8D QC TH 6D AH 2S 4S QD KD AS TS 8D 3S 3H KD TD 3C 6S 6C 7S 4C 2C AC KC AH QS JS 9S 9D 3D AC 6C 8S 9S JC JK 8S JD JD TH JH TH QS TD 9H 2C JK 2S 9H JK KD JS JD 5C 9D 2D 8D 3S 4H 6H KC AH JK 5H 2H TD 4H QD QC JH 8S 5C AS 8C QC 4S QD 7D 7H JK 4D 8C 3C JS 5H 8H 7C JK 5S 7H JH 2S KH 6S 3H 3C 3D 4C 6S 3D KS 7S 9C 2H AS 3H 9H 4H 5D TC 9C 2D 2H KH 4D AD 9C 5C 2D 5S 4C 7C TC AD TS 8C QH 2C 6H KC JC 9S 7S 7D 7H AD 7C 3S 7D 6D QS QH 4D TC 9D 5D 8H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',2,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',3,'bot','meld A: AC AS JK',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',4,'bot','discard 3C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',5,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',6,'take_back','',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',7,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',8,'person','discard 5D',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',9,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',10,'bot','meld T: TD TD TH TS',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',11,'bot','discard 3S',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',12,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',13,'person','discard 5H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',14,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',15,'bot','meld 9: 9D 9H 9S, J: JC JD JS',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',16,'bot','discard 5C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',17,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',18,'person','discard 3S',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',19,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',20,'bot','meld T: TD, A: AH',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',21,'bot','meld W: JK 2C 2D 2H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',22,'bot','discard 5H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',23,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',24,'person','discard 4H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',25,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',26,'bot','meld 8: 8C 8D 8S, Q: QC QD QS, A: AS',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',27,'bot','discard 5C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',28,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',29,'person','discard 4D',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',30,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',31,'bot','meld 8: 8C 8H, J: JS',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',32,'bot','discard 3C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',33,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',34,'person','discard 4H',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',35,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',36,'bot','meld 6: 6C 6S 6S, K: KD KD KH',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',37,'bot','meld W: 2S',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',38,'bot','discard 3C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',39,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',40,'person','discard 5S',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',41,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',42,'bot','meld 4: 4C 4H 4S, 9: 9H, T: TC, A: AS',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',43,'bot','discard 5D',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',44,'person','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',45,'person','discard 4D',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',46,'bot','draw',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',47,'bot','meld 5: 5C 5H 5S, 9: 9C, A: AD, W: 2D',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',48,'bot','meld 4: 4C, 6: 6C, 9: 9D 9S, J: JS, Q: QS, K: KC, A: AC AH 2C',NULL);
INSERT INTO "log" VALUES('1f7207b330d8ea33',49,'bot','discard 7S',NULL);
CREATE TABLE pads (
	id TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	pad JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('c8c5427113c44f809aab','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',2,1.79818869776558804517e+09,1.79818869779484200475e+09,'{"format": "handfoot-pad/1", "names": ["Ann", "Bob"], "sides": 2, "starter": 0, "rules": {"preset": "california"}, "rules_name": null, "log": [{"id": "a", "round": 1, "side": 0, "entry": {"clean": 1, "dirty": 1, "wild": 0, "red_threes": 2, "out": true, "melded": 300, "left": 0}}]}');
CREATE TABLE seat_codes (
	table_id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, holder), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
INSERT INTO "seat_codes" VALUES('0075f5daecf9a230','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','7704043d002a7eb230bcd7f658336f6b673324cb3e2ac839703f39b56f0cfb46',1.79818929762459421162e+09);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	revision INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	to_move INTEGER, 
	turn_began DOUBLE NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	details JSON NOT NULL, 
	results JSON NOT NULL, 
	chat JSON NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('1f7207b330d8ea33',NULL,49,49,'finished',NULL,1.79818869746380281446e+09,1.7981886968833124638e+09,1.79818869746513652799e+09,'{"sides": 2, "rules": {"preset": "california", "minimums": [50], "draw": 5, "empty_stock": "reshuffle"}, "starter": 1, "seats": [{"kind": "person", "name": "Ann", "level": "steady", "holders": ["3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547"], "host": true, "stand_in": false}, {"kind": "bot", "name": "Robin", "level": "steady", "holders": [], "host": false, "stand_in": false}], "claims": [], "cut": [[0, "2H"], [1, "3H"]], "rules_name": null, "pace": "instant", "hints": true, "turn_seconds": null, "friends": false, "rematch": null}','{"round": 1, "scores": [[-600, 2145]], "winners": [1], "piles": [{"clean": 0, "dirty": 0, "wild": 0}, {"clean": 1, "dirty": 1, "wild": 0}], "took_back": true}','[]');
INSERT INTO "tables" VALUES('d18d0f7aa49cd850','227359242',1,0,'lobby',NULL,0.0,1.79818869748594260217e+09,1.79818869748594260217e+09,'{"sides": 2, "rules": {"preset": "california"}, "starter": 0, "seats": [{"kind": "person", "name": "Ann", "level": "steady", "holders": ["3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547"], "host": true, "stand_in": false}, {"kind": "empty", "name": "", "level": "steady", "holders": [], "host": false, "stand_in": false}, {"kind": "empty", "name": "", "level": "steady", "holders": [], "host": false, "stand_in": false}, {"kind": "empty", "name": "", "level": "steady", "holders": [], "host": false, "stand_in": false}], "claims": [], "cut": [], "rules_name": null, "pace": "instant", "hints": true, "turn_seconds": null, "friends": true, "rematch": null}','{"round": 0, "scores": [], "winners": [], "piles": [{"clean": 0, "dirty": 0, "wild": 0}, {"clean": 0, "dirty": 0, "wild": 0}], "took_back": false}','[]');
INSERT INTO "tables" VALUES('0075f5daecf9a230','440760019',17,13,'playing',0,1798188697.73652,1.79818869750529384612e+09,1.79818869773759627342e+09,'{"sides": 2, "rules": {"preset": "classic"}, "starter": 3, "seats": [{"kind": "person", "name": "Ann", "level": "steady", "holders": ["3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547"], "host": true, "stand_in": false}, {"kind": "bot", "name": "Robin", "level": "steady", "holders": [], "host": false, "stand_in": false}, {"kind": "person", "name": "Bob", "level": "steady", "holders": ["bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83"], "host": false, "stand_in": false}, {"kind": "bot", "name": "Wren", "level": "steady", "holders": [], "host": false, "stand_in": false}], "claims": [{"id": "5cb83ffdeb84ebff", "holder": "cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c", "name": "Cy", "seat": 1}], "cut": [[0, "4C"], [1, "6S"], [2, "6S"], [3, "QD"]], "rules_name": "Sunday", "pace": "instant", "hints": true, "turn_seconds": 604800, "friends": true, "rematch": null}','{"round": 1, "scores": [], "winners": [], "piles": [{"clean": 0, "dirty": 0, "wild": 0}, {"clean": 0, "dirty": 0, "wild": 0}], "took_back": false}','[{"number": 1, "name": "Ann", "text": "Hello"}]');
CREATE INDEX ix_tables_status ON tables (status);
CREATE INDEX ix_holders_holder ON holders (holder);
CREATE INDEX ix_pads_keeper ON pads (keeper);
COMMIT;
