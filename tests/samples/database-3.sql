-- A database of schema version 3, dumped. Never edit it: it stands for what users have stored.
PRAGMA application_id = 1464747083;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "channels" VALUES(11,1);
INSERT INTO "channels" VALUES(12,2);
CREATE TABLE characters (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    owner_id INTEGER,
    offstage INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
);
INSERT INTO "characters" VALUES(1,1,'Ada','ada',102,0,'{"id":1,"name":"Ada","owner":102,"sheet":{"rules":"doombc","weapons":[{"line":"100m S/3/- 1d10+6 X Pen 4 Tearing","key":"bolter","round":"kraken"}],"gives":{"Iron Arm":[["damage",2,"melee"]]},"wounds":5,"max_wounds":12,"maxima":{"WS":30,"BS":30,"S":30,"T":30,"A":30,"I":30,"P":30,"W":30,"F":30,"Inf":34},"traits":{"step_aside":1},"other_talents":["Iron Arm"],"skills":[{"name":"dodge","rank":10},{"name":"trade","speciality":"Smith"}],"lists":["skills","talents"],"edition":1,"psy_rating":3,"patron":"tzeentch","untreated":7,"infamy":3}}');
INSERT INTO "characters" VALUES(1,2,'Mob','mob',NULL,0,'{"id":2,"name":"Mob","npc":true,"visibility":"hidden","react":"auto","sheet":{"rules":"doombc","wounds":40,"max_wounds":40,"maxima":{"WS":25,"BS":30,"S":30,"T":30,"A":30,"I":30,"P":30,"W":30,"F":30},"horde":{}}}');
INSERT INTO "characters" VALUES(1,3,'Thug 1','thug 1',NULL,0,'{"id":3,"name":"Thug 1","npc":true,"visibility":"hidden","react":"auto","group":10,"sheet":{"rules":"doombc","weapons":[{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}],"armour":[{"line":"0/5/2/2 S+10, Max.A 40","name":"Rig"}],"wounds":9,"max_wounds":9,"maxima":{"WS":35,"BS":30,"S":30,"T":30,"A":30,"I":30,"P":30,"W":30,"F":30},"traits":{"double_team":1},"lists":["talents"]}}');
INSERT INTO "characters" VALUES(1,4,'Thug 2','thug 2',NULL,0,'{"id":4,"name":"Thug 2","npc":true,"visibility":"hidden","react":"auto","group":10,"sheet":{"rules":"doombc","weapons":[{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}],"armour":[{"line":"0/5/2/2 S+10, Max.A 40","name":"Rig"}],"wounds":9,"max_wounds":9,"maxima":{"WS":35,"BS":30,"S":30,"T":30,"A":30,"I":30,"P":30,"W":30,"F":30},"traits":{"double_team":1},"lists":["talents"]}}');
INSERT INTO "characters" VALUES(2,1,'Bandyta 1','bandyta 1',NULL,0,'{"id":1,"name":"Bandyta 1","npc":true,"visibility":"hidden","react":"auto","group":4,"sheet":{"rules":"klo","weapons":[{"line":"S+(?x2+2) slashing","name":"Tasak","training":"master"}],"armour":[{"line":"1KLO+3 slashing+5 blunt-5 WYT 65","key":"mail"}],"stats":{"Atak":3,"Obrona":0,"IN":0,"WYT":4}}}');
CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE default_characters (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    character_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    interaction_id INTEGER NOT NULL UNIQUE,
    actor_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    secret INTEGER NOT NULL,
    subjects TEXT NOT NULL,  -- character ids, each between commas
    mark TEXT,
    channel_id INTEGER,
    message_id INTEGER,
    head TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (table_id, number)
);
INSERT INTO "journal" VALUES(1,1,1,1000000,101,0,0,',',NULL,NULL,NULL,'{"command":"table setup"}','{"request":{"request":"table setup","rules":"doombc"},"sections":[{"steps":[{"step":"table-set","rules":"doombc","language":"en","new":true}]}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(2,2,1,1000001,101,0,0,',',NULL,NULL,NULL,'{"command":"table setup"}','{"request":{"request":"table setup","rules":"klo"},"sections":[{"steps":[{"step":"table-set","rules":"klo","language":"en","new":true}]}],"rules":"klo"}');
INSERT INTO "journal" VALUES(3,1,2,1000002,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library doombc weapon cleaver"]}','{"request":{"request":"library add","kind":"weapon","name":"Cleaver / Тесак","line":"melee 1d10+2 R Pen 1 Bl 1"},"sections":[{"steps":[{"step":"library-kept","kind":"weapon","name":"Cleaver / Тесак"},{"step":"gear-added","kind":"weapon","gear":{"line":"melee 1d10+2 R Pen 1 Bl 1"}}]}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(4,1,3,1000003,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library doombc armour rig"]}','{"request":{"request":"library add","kind":"armour","name":"Rig","line":"0/5/2/2 S+10 Max.A 40"},"sections":[{"steps":[{"step":"library-kept","kind":"armour","name":"Rig"},{"step":"gear-added","kind":"armour","gear":{"line":"0/5/2/2 S+10, Max.A 40"}}]}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(5,1,4,1000004,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library doombc npc thug"]}','{"request":{"request":"library add","kind":"npc","name":"Thug","line":"WS 35 Wounds 9 Talents: Double Team","weapons":"Cleaver","armour":"Rig"},"sections":[{"steps":[{"step":"library-kept","kind":"npc","name":"Thug"},{"step":"stats-set","line":"WS 35 BS 30 S 30 T 30 A 30 I 30 P 30 W 30 F 30 Wounds 9 Talents: Double Team"},{"step":"gear-added","kind":"weapon","gear":{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}},{"step":"gear-added","kind":"armour","gear":{"line":"0/5/2/2 S+10, Max.A 40","name":"Rig"}},{"step":"assumed","stats":["BS","S","T","A","I","P","W","F"],"value":30},{"step":"skills-unlisted","keys":["dodge","parry","medicae"]}]}],"rules":"doombc","library":["{\"kind\":\"weapon\",\"name\":\"Cleaver\",\"other_name\":\"Тесак\",\"line\":\"melee 1d10+2 R Pen 1 Bl 1\"}","{\"kind\":\"armour\",\"name\":\"Rig\",\"line\":\"0/5/2/2 S+10, Max.A 40\"}"]}');
INSERT INTO "journal" VALUES(6,1,5,1000005,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library doombc encounter ambush"]}','{"request":{"request":"library add","kind":"encounter","name":"Ambush","line":"Thug x2"},"sections":[{"steps":[{"step":"library-kept","kind":"encounter","name":"Ambush"},{"step":"encounter-listed","members":"Thug x2"}]}],"rules":"doombc","library":["{\"kind\":\"npc\",\"name\":\"Thug\",\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"melee 1d10+2 R Pen 1 Bl 1\",\"name\":\"Cleaver\"}],\"armour\":[{\"line\":\"0/5/2/2 S+10, Max.A 40\",\"name\":\"Rig\"}],\"wounds\":9,\"max_wounds\":9,\"maxima\":{\"WS\":35,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"traits\":{\"double_team\":1},\"lists\":[\"talents\"]}}"]}');
INSERT INTO "journal" VALUES(7,1,6,1000006,102,0,0,',1,',NULL,NULL,NULL,'{"command":"sheet new","things":["character 1"]}','{"request":{"request":"sheet new","name":"Ada","stats":"T 30 Inf 34 Wounds 12 PR 3 Patron Tzeentch Talents: Step Aside, Iron Arm [melee damage+2] Skills: Dodge+10, Trade (Smith)"},"sections":[{"steps":[{"step":"created","user":102,"npc":false},{"step":"stats-set","line":"WS 30 BS 30 S 30 T 30 A 30 I 30 P 30 W 30 F 30 Inf 34 Wounds 12 PR 3 Patron Tzeentch Talents: Step Aside, Iron Arm [melee damage+2] Skills: Dodge+10, Trade (Smith)+0"},{"step":"standing","wounds":12,"maximum":12,"ablative":0,"infamy":[3,3]},{"step":"assumed","stats":["WS","BS","S","A","I","P","W","F"],"value":30}],"character":1,"name":"Ada"}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(8,1,7,1000007,102,0,0,',1,',NULL,NULL,NULL,'{"command":"weapon add","things":["character 1"]}','{"request":{"request":"gear add","gear":"weapon","item":"Bolter","character":"Ada"},"sections":[{"steps":[{"step":"gear-added","kind":"weapon","gear":{"line":"100m S/3/- 1d10+6 X Pen 4 Tearing","key":"bolter"}}],"character":1,"name":"Ada"}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(9,1,8,1000008,101,0,0,',1,',NULL,NULL,NULL,'{"command":"weapon edit","things":["character 1"]}','{"request":{"request":"weapon edit","weapon":"Bolter","character":"Ada","round":"kraken"},"sections":[{"steps":[{"step":"gear-removed","kind":"weapon","gear":{"line":"100m S/3/- 1d10+6 X Pen 4 Tearing","key":"bolter"}},{"step":"gear-added","kind":"weapon","gear":{"line":"100m S/3/- 1d10+6 X Pen 4 Tearing","key":"bolter","round":"kraken"}}],"character":1,"name":"Ada"}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(10,1,9,1000009,101,0,0,',2,',NULL,NULL,NULL,'{"command":"sheet new","things":["character 2"]}','{"request":{"request":"sheet new","name":"Mob","stats":"WS 25 Magnitude 40","npc":true},"sections":[{"steps":[{"step":"created","user":null,"npc":true},{"step":"stats-set","line":"WS 25 BS 30 S 30 T 30 A 30 I 30 P 30 W 30 F 30 Magnitude 40"},{"step":"horde-standing","magnitude":40,"maximum":40,"look":"unhurt"},{"step":"assumed","stats":["BS","S","T","A","I","P","W","F"],"value":30}],"character":2,"name":"Mob","hidden":true}],"rules":"doombc"}');
INSERT INTO "journal" VALUES(11,1,10,1000010,101,0,0,',3,4,',NULL,NULL,NULL,'{"command":"spawn","things":["character 3","character 4"]}','{"request":{"request":"spawn","template":"Ambush"},"sections":[{"steps":[{"step":"spawned","names":["Thug 1","Thug 2"]}]},{"steps":[{"step":"stats-set","line":"WS 35 BS 30 S 30 T 30 A 30 I 30 P 30 W 30 F 30 Wounds 9 Talents: Double Team"},{"step":"gear-added","kind":"weapon","gear":{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}}],"character":3,"name":"Thug 1","hidden":true},{"steps":[{"step":"standing","wounds":9,"maximum":9,"ablative":0}],"character":4,"name":"Thug 2","hidden":true}],"rules":"doombc","library":["{\"kind\":\"encounter\",\"name\":\"Ambush\",\"line\":\"Thug x2\"}","{\"kind\":\"npc\",\"name\":\"Thug\",\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"melee 1d10+2 R Pen 1 Bl 1\",\"name\":\"Cleaver\"}],\"armour\":[{\"line\":\"0/5/2/2 S+10, Max.A 40\",\"name\":\"Rig\"}],\"wounds\":9,\"max_wounds\":9,\"maxima\":{\"WS\":35,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"traits\":{\"double_team\":1},\"lists\":[\"talents\"]}}"]}');
INSERT INTO "journal" VALUES(12,1,11,1000011,101,0,0,',1,',NULL,NULL,NULL,'{"command":"damage","things":["character 1"],"rolled":true}','{"request":{"request":"damage","target":"Ada","damage":"Cleaver","situation":{},"rolled":"8"},"sections":[{"steps":[{"step":"incoming","weapon":{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}},{"step":"hurt","location":"torso","wounds":7,"ablative":0},{"step":"damage-rolled","line":"1d10+2 R Pen 1","working":"[8] + 2","total":10,"typed":true},{"step":"soaked","total":3,"pen":1,"bonus":3},{"step":"breach","breached":true,"wounded":true,"threshold":0},{"step":"wounds","before":12,"after":5,"maximum":12}],"character":1,"name":"Ada"}],"rules":"doombc","draws":[["strike 1 hit 1 damage",10,8,true]],"pinned":{"target":[1],"attacker":[],"strikes 1":[0]},"library":["{\"kind\":\"weapon\",\"name\":\"Cleaver\",\"other_name\":\"Тесак\",\"line\":\"melee 1d10+2 R Pen 1 Bl 1\"}"],"landed":{"0":{"target":"Ada","strike":{"line":"1d10+2 R Pen 1","weapon":{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"},"locations":["torso"]},"waivable":[]}}}');
INSERT INTO "journal" VALUES(13,2,2,1000012,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library klo weapon tasak"]}','{"request":{"request":"library add","kind":"weapon","name":"Tasak","line":"S+(?x2+2) sieczne"},"sections":[{"steps":[{"step":"library-kept","kind":"weapon","name":"Tasak"},{"step":"gear-added","kind":"weapon","gear":{"line":"S+(?x2+2) slashing"}}]}],"rules":"klo"}');
INSERT INTO "journal" VALUES(14,2,3,1000013,101,0,1,',',NULL,NULL,NULL,'{"command":"library add","things":["library klo npc bandyta"]}','{"request":{"request":"library add","kind":"npc","name":"Bandyta","line":"Atak 3 WYT 4","weapons":"Tasak (fechmistrz)","armour":"Kolczuga"},"sections":[{"steps":[{"step":"library-kept","kind":"npc","name":"Bandyta"},{"step":"stats-set","line":"Atak 3 Obrona 0 IN 0 WYT 4"},{"step":"gear-added","kind":"weapon","gear":{"line":"S+(?x2+2) slashing","name":"Tasak","training":"master"}},{"step":"gear-added","kind":"armour","gear":{"line":"1KLO+3 slashing+5 blunt-5 WYT 65","key":"mail"}},{"step":"assumed","stats":["Obrona","IN"],"value":0}]}],"rules":"klo","library":["{\"kind\":\"weapon\",\"name\":\"Tasak\",\"line\":\"S+(?x2+2) slashing\"}"]}');
INSERT INTO "journal" VALUES(15,2,4,1000014,101,0,0,',1,',NULL,NULL,NULL,'{"command":"spawn","things":["character 1"]}','{"request":{"request":"spawn","template":"Bandyta"},"sections":[{"steps":[{"step":"spawned","names":["Bandyta 1"]}]},{"steps":[{"step":"stats-set","line":"Atak 3 Obrona 0 IN 0 WYT 4"},{"step":"gear-added","kind":"weapon","gear":{"line":"S+(?x2+2) slashing","name":"Tasak","training":"master"}}],"character":1,"name":"Bandyta 1","hidden":true}],"rules":"klo","library":["{\"kind\":\"npc\",\"name\":\"Bandyta\",\"sheet\":{\"rules\":\"klo\",\"weapons\":[{\"line\":\"S+(?x2+2) slashing\",\"name\":\"Tasak\",\"training\":\"master\"}],\"armour\":[{\"line\":\"1KLO+3 slashing+5 blunt-5 WYT 65\",\"key\":\"mail\"}],\"stats\":{\"Atak\":3,\"Obrona\":0,\"IN\":0,\"WYT\":4}}}"]}');
CREATE TABLE library (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    spelling TEXT NOT NULL,  -- of its name, by which the journal knows it
    size INTEGER NOT NULL,  -- of `data`, in bytes
    data TEXT NOT NULL
);
INSERT INTO "library" VALUES(1,1,'doombc','weapon','cleaver',95,'{"kind":"weapon","name":"Cleaver","other_name":"Тесак","line":"melee 1d10+2 R Pen 1 Bl 1"}');
INSERT INTO "library" VALUES(2,1,'doombc','armour','rig',62,'{"kind":"armour","name":"Rig","line":"0/5/2/2 S+10, Max.A 40"}');
INSERT INTO "library" VALUES(3,1,'doombc','npc','thug',328,'{"kind":"npc","name":"Thug","sheet":{"rules":"doombc","weapons":[{"line":"melee 1d10+2 R Pen 1 Bl 1","name":"Cleaver"}],"armour":[{"line":"0/5/2/2 S+10, Max.A 40","name":"Rig"}],"wounds":9,"max_wounds":9,"maxima":{"WS":35,"BS":30,"S":30,"T":30,"A":30,"I":30,"P":30,"W":30,"F":30},"traits":{"double_team":1},"lists":["talents"]}}');
INSERT INTO "library" VALUES(4,1,'doombc','encounter','ambush',53,'{"kind":"encounter","name":"Ambush","line":"Thug x2"}');
INSERT INTO "library" VALUES(5,2,'klo','weapon','tasak',60,'{"kind":"weapon","name":"Tasak","line":"S+(?x2+2) slashing"}');
INSERT INTO "library" VALUES(6,2,'klo','npc','bandyta',245,'{"kind":"npc","name":"Bandyta","sheet":{"rules":"klo","weapons":[{"line":"S+(?x2+2) slashing","name":"Tasak","training":"master"}],"armour":[{"line":"1KLO+3 slashing+5 blunt-5 WYT 65","key":"mail"}],"stats":{"Atak":3,"Obrona":0,"IN":0,"WYT":4}}}');
CREATE TABLE library_names (
    table_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    inside INTEGER NOT NULL,  -- the word is not the name's first
    spelling TEXT NOT NULL,  -- of the name from that word on
    entry_id INTEGER NOT NULL REFERENCES library ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- among the entry's rows; 0 is its whole first name
    name TEXT NOT NULL,
    PRIMARY KEY (table_id, rules, kind, inside, spelling, entry_id, place)
) WITHOUT ROWID;
INSERT INTO "library_names" VALUES(1,'doombc','armour',0,'rig',2,0,'Rig');
INSERT INTO "library_names" VALUES(1,'doombc','encounter',0,'ambush',4,0,'Ambush');
INSERT INTO "library_names" VALUES(1,'doombc','npc',0,'thug',3,0,'Thug');
INSERT INTO "library_names" VALUES(1,'doombc','weapon',0,'cleaver',1,0,'Cleaver');
INSERT INTO "library_names" VALUES(1,'doombc','weapon',0,'tecak',1,1,'Тесак');
INSERT INTO "library_names" VALUES(2,'klo','npc',0,'bandyta',6,0,'Bandyta');
INSERT INTO "library_names" VALUES(2,'klo','weapon',0,'tasak',5,0,'Tasak');
CREATE TABLE questions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,  -- of the interaction that it answered
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
) WITHOUT ROWID;
CREATE TABLE states (
    entry_id INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE,
    data TEXT NOT NULL
);
INSERT INTO "states" VALUES(1,'{"before":{},"after":{}}');
INSERT INTO "states" VALUES(2,'{"before":{},"after":{}}');
INSERT INTO "states" VALUES(3,'{"before":{"library doombc weapon cleaver":null},"after":{"library doombc weapon cleaver":"{\"kind\":\"weapon\",\"name\":\"Cleaver\",\"other_name\":\"Тесак\",\"line\":\"melee 1d10+2 R Pen 1 Bl 1\"}"}}');
INSERT INTO "states" VALUES(4,'{"before":{"library doombc armour rig":null},"after":{"library doombc armour rig":"{\"kind\":\"armour\",\"name\":\"Rig\",\"line\":\"0/5/2/2 S+10, Max.A 40\"}"}}');
INSERT INTO "states" VALUES(5,'{"before":{"library doombc npc thug":null},"after":{"library doombc npc thug":"{\"kind\":\"npc\",\"name\":\"Thug\",\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"melee 1d10+2 R Pen 1 Bl 1\",\"name\":\"Cleaver\"}],\"armour\":[{\"line\":\"0/5/2/2 S+10, Max.A 40\",\"name\":\"Rig\"}],\"wounds\":9,\"max_wounds\":9,\"maxima\":{\"WS\":35,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"traits\":{\"double_team\":1},\"lists\":[\"talents\"]}}"}}');
INSERT INTO "states" VALUES(6,'{"before":{"library doombc encounter ambush":null},"after":{"library doombc encounter ambush":"{\"kind\":\"encounter\",\"name\":\"Ambush\",\"line\":\"Thug x2\"}"}}');
INSERT INTO "states" VALUES(7,'{"before":{"character 1":null},"after":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"}}');
INSERT INTO "states" VALUES(8,'{"before":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"},"after":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"100m S/3/- 1d10+6 X Pen 4 Tearing\",\"key\":\"bolter\"}],\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"}}');
INSERT INTO "states" VALUES(9,'{"before":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"100m S/3/- 1d10+6 X Pen 4 Tearing\",\"key\":\"bolter\"}],\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"},"after":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"100m S/3/- 1d10+6 X Pen 4 Tearing\",\"key\":\"bolter\",\"round\":\"kraken\"}],\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"}}');
INSERT INTO "states" VALUES(10,'{"before":{"character 2":null},"after":{"character 2":"{\"id\":2,\"name\":\"Mob\",\"npc\":true,\"visibility\":\"hidden\",\"react\":\"auto\",\"sheet\":{\"rules\":\"doombc\",\"wounds\":40,\"max_wounds\":40,\"maxima\":{\"WS\":25,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"horde\":{}}}"}}');
INSERT INTO "states" VALUES(11,'{"before":{"character 3":null,"character 4":null},"after":{"character 3":"{\"id\":3,\"name\":\"Thug 1\",\"npc\":true,\"visibility\":\"hidden\",\"react\":\"auto\",\"group\":10,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"melee 1d10+2 R Pen 1 Bl 1\",\"name\":\"Cleaver\"}],\"armour\":[{\"line\":\"0/5/2/2 S+10, Max.A 40\",\"name\":\"Rig\"}],\"wounds\":9,\"max_wounds\":9,\"maxima\":{\"WS\":35,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"traits\":{\"double_team\":1},\"lists\":[\"talents\"]}}","character 4":"{\"id\":4,\"name\":\"Thug 2\",\"npc\":true,\"visibility\":\"hidden\",\"react\":\"auto\",\"group\":10,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"melee 1d10+2 R Pen 1 Bl 1\",\"name\":\"Cleaver\"}],\"armour\":[{\"line\":\"0/5/2/2 S+10, Max.A 40\",\"name\":\"Rig\"}],\"wounds\":9,\"max_wounds\":9,\"maxima\":{\"WS\":35,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30},\"traits\":{\"double_team\":1},\"lists\":[\"talents\"]}}"}}');
INSERT INTO "states" VALUES(12,'{"before":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"100m S/3/- 1d10+6 X Pen 4 Tearing\",\"key\":\"bolter\",\"round\":\"kraken\"}],\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":12,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"infamy\":3}}"},"after":{"character 1":"{\"id\":1,\"name\":\"Ada\",\"owner\":102,\"sheet\":{\"rules\":\"doombc\",\"weapons\":[{\"line\":\"100m S/3/- 1d10+6 X Pen 4 Tearing\",\"key\":\"bolter\",\"round\":\"kraken\"}],\"gives\":{\"Iron Arm\":[[\"damage\",2,\"melee\"]]},\"wounds\":5,\"max_wounds\":12,\"maxima\":{\"WS\":30,\"BS\":30,\"S\":30,\"T\":30,\"A\":30,\"I\":30,\"P\":30,\"W\":30,\"F\":30,\"Inf\":34},\"traits\":{\"step_aside\":1},\"other_talents\":[\"Iron Arm\"],\"skills\":[{\"name\":\"dodge\",\"rank\":10},{\"name\":\"trade\",\"speciality\":\"Smith\"}],\"lists\":[\"skills\",\"talents\"],\"edition\":1,\"psy_rating\":3,\"patron\":\"tzeentch\",\"untreated\":7,\"infamy\":3}}"}}');
INSERT INTO "states" VALUES(13,'{"before":{"library klo weapon tasak":null},"after":{"library klo weapon tasak":"{\"kind\":\"weapon\",\"name\":\"Tasak\",\"line\":\"S+(?x2+2) slashing\"}"}}');
INSERT INTO "states" VALUES(14,'{"before":{"library klo npc bandyta":null},"after":{"library klo npc bandyta":"{\"kind\":\"npc\",\"name\":\"Bandyta\",\"sheet\":{\"rules\":\"klo\",\"weapons\":[{\"line\":\"S+(?x2+2) slashing\",\"name\":\"Tasak\",\"training\":\"master\"}],\"armour\":[{\"line\":\"1KLO+3 slashing+5 blunt-5 WYT 65\",\"key\":\"mail\"}],\"stats\":{\"Atak\":3,\"Obrona\":0,\"IN\":0,\"WYT\":4}}}"}}');
INSERT INTO "states" VALUES(15,'{"before":{"character 1":null},"after":{"character 1":"{\"id\":1,\"name\":\"Bandyta 1\",\"npc\":true,\"visibility\":\"hidden\",\"react\":\"auto\",\"group\":4,\"sheet\":{\"rules\":\"klo\",\"weapons\":[{\"line\":\"S+(?x2+2) slashing\",\"name\":\"Tasak\",\"training\":\"master\"}],\"armour\":[{\"line\":\"1KLO+3 slashing+5 blunt-5 WYT 65\",\"key\":\"mail\"}],\"stats\":{\"Atak\":3,\"Obrona\":0,\"IN\":0,\"WYT\":4}}}"}}');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because old buttons carry it
    guild_id INTEGER NOT NULL,
    settings TEXT NOT NULL,
    fight TEXT,
    tracker TEXT,
    last_character INTEGER NOT NULL DEFAULT 0
, left_at INTEGER);
INSERT INTO "tables" VALUES(1,1,'{"rules":"doombc","language":"en","gms":[101],"house":{"swap_die":"on"}}',NULL,NULL,4,NULL);
INSERT INTO "tables" VALUES(2,1,'{"rules":"klo","language":"en","gms":[101]}',NULL,NULL,1,NULL);
CREATE INDEX channels_by_table ON channels (table_id);
CREATE INDEX characters_by_name ON characters (table_id, folded, id, name, owner_id, offstage);
CREATE INDEX characters_by_owner ON characters (table_id, owner_id);
CREATE INDEX library_by_spelling ON library (table_id, rules, kind, spelling, size);
CREATE INDEX library_names_by_entry ON library_names (entry_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
