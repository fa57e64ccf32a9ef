-- A database of schema version 2. Never change it: every later version must open it.
-- The devices' keys are 32 times a (the host and teacher), b and c.
PRAGMA application_id = 1400127847;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE boxes (
    digest TEXT PRIMARY KEY,
    recipe TEXT NOT NULL
);
INSERT INTO "boxes" VALUES('be30694c0faee040dca78a4ed3a2605e','{"game":"gomda-dalen","seats":2,"options":{"powers":[],"hand_size":5},"cards":[{"name":"Magic Stone","original":"Magiska stenen","picture":"valley magic-stone","role":"stone"},{"name":"Charles","count":4,"picture":"mountain charles","role":"hero"},{"name":"Clara","count":4,"picture":"river clara","role":"hero"},{"name":"Simian","count":4,"picture":"forest simian","role":"hero"},{"name":"Malus","count":4,"picture":"danger malus","power":"look and take"},{"name":"Rex","count":2,"picture":"mountain rex","power":"fetch or rob"},{"name":"Rainbow","count":4,"picture":"valley rainbow","power":"swap"},{"name":"Rodent","original":"Gnagare","count":4,"picture":"cave rodent","power":"scare"},{"name":"Fairy","original":"Älva","count":4,"picture":"dream fairy","power":"ask","switch":"fairy"},{"name":"Sand Troll","original":"Sandtroll","count":4,"picture":"plain sand-troll","power":"draw two","switch":"sand-troll"},{"name":"Halo","count":4,"picture":"night halo","power":"skip","switch":"halo"},{"name":"Zena","count":4,"picture":"marsh zena"},{"name":"Green Zebra","original":"Grön zebra","count":4,"picture":"plain green-zebra"}]}');
CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    box TEXT NOT NULL REFERENCES boxes,
    title TEXT NOT NULL,
    host TEXT NOT NULL,
    touched REAL NOT NULL,
    devices TEXT NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "classes" VALUES('SWCZN','be30694c0faee040dca78a4ed3a2605e','Gömda dalen','3ba3f5f43b92602683c19aee62a20342',1798169234.5870113,'3ba3f5f43b92602683c19aee62a20342 bdb339768bc5e4fecbe55a442056919b cd93782b7fb95559de14f738b65988af','{"code":"SWCZN","teacher":"3ba3f5f43b92602683c19aee62a20342","bots":["",""],"pupils":[{"number":1,"name":"Bo","device":"bdb339768bc5e4fecbe55a442056919b"},{"number":2,"name":"Åsa","device":"cd93782b7fb95559de14f738b65988af"}],"joined":2,"round":2,"door_open":true,"polls":[{"question":"Which seat will win most often?","choices":["seat 1","seat 2","all about the same"],"votes":{"pupil-1":1},"stage":"asking"}]}');
CREATE TABLE results (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (class, round, number, game)
);
INSERT INTO "results" VALUES('SWCZN',1,1,1,'{"round":1,"table":1,"game":1,"cooperative":false,"holders":["pupil-1","pupil-2"],"bots":["basic","basic"],"finished":true,"edited":false,"winners":[1],"moves":31,"measures":{"turns":16,"stone_thefts":0,"reshuffles":0,"dealt_stone_0":0,"dealt_stone_1":0},"tally":{"first-card":{"hero":{"seen":0,"expected":0.2608695652173913},"ordinary":{"seen":1,"expected":0.5217391304347826},"special":{"seen":0,"expected":0.21739130434782608}},"stone-dealt:Magic Stone":{"yes":{"seen":0,"expected":0.2127659574468085},"no":{"seen":2,"expected":1.7872340425531914}},"hero-dealt":{"yes":{"seen":2,"expected":1.5767341465338582},"no":{"seen":0,"expected":0.42326585346614176}}},"game_name":"gomda-dalen"}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    class TEXT REFERENCES classes ON DELETE CASCADE,
    box TEXT NOT NULL REFERENCES boxes,
    title TEXT NOT NULL,
    host TEXT NOT NULL,
    touched REAL NOT NULL,
    now INTEGER NOT NULL,
    devices TEXT NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('XRMVM',NULL,'be30694c0faee040dca78a4ed3a2605e','Gömda dalen','3ba3f5f43b92602683c19aee62a20342',1798169234.2002544,1,'3ba3f5f43b92602683c19aee62a20342 3ba3f5f43b92602683c19aee62a20342 bdb339768bc5e4fecbe55a442056919b','{"code":"XRMVM","kind":"shared","host":"3ba3f5f43b92602683c19aee62a20342","seed":"3","seats":[{"name":"Ada","holder":"3ba3f5f43b92602683c19aee62a20342"},{"name":"Bo","holder":"bdb339768bc5e4fecbe55a442056919b"}],"started":true,"host_knows":true,"game":1,"class_code":null,"number":0}');
INSERT INTO "rooms" VALUES('SWCZN/1','SWCZN','be30694c0faee040dca78a4ed3a2605e','Gömda dalen','3ba3f5f43b92602683c19aee62a20342',1798169234.5870667,0,'3ba3f5f43b92602683c19aee62a20342 pupil-1 pupil-2','{"code":"SWCZN/1","kind":"table","host":"3ba3f5f43b92602683c19aee62a20342","seed":"2826101814938613019","seats":[{"name":"Bo","holder":"pupil-1","totem":0},{"name":"Åsa","holder":"pupil-2","totem":1}],"started":true,"host_knows":false,"game":1,"class_code":"SWCZN","number":1}');
CREATE TABLE sheets (class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, activity TEXT NOT NULL, pupil TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (class, activity, pupil));
CREATE TABLE steps (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    seat INTEGER,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    position BLOB NOT NULL, version INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (room, number)
);
INSERT INTO "steps" VALUES('XRMVM',0,'start',NULL,'','[{"kind":"deal","data":{"cards":5,"card":"Fairy"}}]',X'7801AD524D6FC2300CFD2BC8E74C1A9AB8E43A69DB850BEC445555A67569A490A0241520C47F9F0DFDA068871D768A633FFB3D7F5C60EB4FA05D6BAD82B2415712E80B44A20AF49B82368A31BF2AB07ED7E30E16CF1422E8EC029CC2800C36E410147CA009677E5768DCD61FD97AB71824B266E0EC3B786B21BFAA3F248E25D6666FD0715AAEA00A782C0EC6B2CC0CBED07AA16830588A0F64A367E52B7289439DC025DA56900F72586D0FEA0B769A47097D5A07F80C446EB6A1EDADB5916DEA9F70FC9AF9246A893B53CED6C93B628983AAAE7FF6D089FD53927EBE03BA97FA943511332A1E50F7CDC9844D2C3154C39087406A8303FDAA400CDE3E5B31D101F46D292CCCB8424E8337C36512861DA5FE64C27DC2BA461B49C1D13847A10F4669B8A8086D2A9207FD3297CAE24B0DD5E94E1528366D5DCB9E85794F7B1F8C7CBA23148B79B39CB91BB272946C95B6BD618693FB271897AE4D88A99B520A2D7725B7C913CA166A915F7F001631132F',2);
INSERT INTO "steps" VALUES('XRMVM',1,'human',0,'draw:pile','[{"kind":"draw","seat":0,"data":{"source":"pile"},"secret":{"card":"Fairy"},"seen_by":[0]}]',X'7801AD52C16AC3300CFD95A273062B633BF83AD876D9A5DDA9210435511A836B17D9A12D25FF3EB98D93A5ECB0C34E51A427BDA7675D60EB4EA06C674C06558BB6225017F04435A8A70C3A1F83659F8171BB843B183C137B50F905A44500396CC82264F0869ACFF25DA1B65B7794E8D520C7CA5A808B2F76C68CB0A2CFFE30601AB5D67B8D168ABEC8A0663C96076D446E0E1F685CA46A910DF91FA45366E56AB2414A83D04F345D44CE648DA03470D03E49486D03E09D89EC6243DBEB8A13DB3C3FE3F8B5F34ED427EE74B558076749248EAA86FD254327C9CF4992CF233A49BDEB9A899914276FC559ED2BE47A34F7F6A46279E8D8827ABC05F2FA12F9400750100F4204695B5E23954734F28E423A19BED9AF1A349E32386A6B8953D1C745CB9AD0843238500FCB3839E6424B4DB85131F9B66B9AF8BE91794F7BC73AFE0C471823E1CD0BE16EC9C4A394A832DD15339EDA3FC16474A3D987C1A5C09D6C156F521CCA5FB2E7A2FF06FF501338',2);
INSERT INTO "steps" VALUES('SWCZN/1',0,'start',NULL,'','[{"kind":"deal","data":{"cards":5,"card":"Rainbow"}}]',X'7801AD524D6FC2300CFD2BC8E74CA26320E81569DB85CBD889AAAA42EBD2482141492A4088FF3E1B9A1676D86997D6F1D77BB6DF05B6F604A969B5165036D29408E9053C6205E9EBFC75968C9379F2B698CC67C9649C2C04B49E43C95580B6BB5879D0F28CCE439A5D809A5042065F5299AD3D82800D1A49BFC1B1567B250DB9968D741A3DE45731147E4A6D29F62E953B0FD52BA95BCF5D6C852650452EA072F2581C9426CE192CB5740CF3ABAECB1FFC2BB953E5681DAC416ED7B38C00B1BEA3F1E110CD6883DB5BF3BE5B3F4297D6BF238D3E333AE2AC02D6B4A1D1B7B35A33013CD1F7C9152B22A3A760743EF3FAEB7547E8783EB08847E8CEF31019F8F192952FA5ABFA3DC78D5128B4CE403ABE1B747DB27CC003A4B7CBD058CA142C0D3A0F674BB7C31025E3EE774C6BA93D0A382A63D0C5A0E7EB14154A1D8A60217D49B833FB428375B84339F44D5BD7AC1F46DEE3DE3AC58F4E846C116E961376839A454956A9DB5B4E2FB97F4AA3D6B5723E747B0AAEA5A958A0B4A16C2AA6F9F5077E9C16D5',2);
CREATE INDEX rooms_by_class ON rooms (class);
COMMIT;
