-- A student's computer of this class, in format 3. One of its three questions has not been sent.
PRAGMA application_id = 1280603508;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num));
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE attempts (
	id VARCHAR(36) NOT NULL, 
	showing_id VARCHAR(36) NOT NULL, 
	number INTEGER NOT NULL, 
	choice INTEGER NOT NULL, 
	correct BOOLEAN NOT NULL, 
	mistake TEXT, 
	hints INTEGER NOT NULL, 
	answered_at DATETIME NOT NULL, 
	milliseconds INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT uq_attempts_showing_number UNIQUE (showing_id, number), 
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
INSERT INTO "attempts" VALUES('8d9863bb-7ef1-4008-8572-2ee4baaf3ddc','fe9b9f04-d96e-44ae-af11-e1b98a26ecec',1,0,0,'quantifier-changed-alone',0,'2026-12-30 08:35:33.260702',7);
INSERT INTO "attempts" VALUES('71251095-3674-4179-9e1f-db9a58219c9e','fe9b9f04-d96e-44ae-af11-e1b98a26ecec',2,1,0,'subject-negated',0,'2026-12-30 08:35:33.269512',8);
INSERT INTO "attempts" VALUES('4fd67509-9f48-4304-bf62-137c7fc4ac9e','fe9b9f04-d96e-44ae-af11-e1b98a26ecec',3,2,1,NULL,0,'2026-12-30 08:35:33.273498',3);
INSERT INTO "attempts" VALUES('06d03f36-65de-4d37-a7c8-65535e95b7eb','d8b627d4-203e-4305-8766-6ecfda5e035d',1,0,1,NULL,0,'2026-12-30 08:35:36.196113',10);
INSERT INTO "attempts" VALUES('1db063fa-2520-4478-814c-aac9915984d6','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247',1,0,0,'subject-negated',0,'2026-12-30 08:35:43.448135',11);
INSERT INTO "attempts" VALUES('4ab0f327-4d38-4d58-b8c1-de09eb55e9c1','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247',2,1,0,'subject-negated',0,'2026-12-30 08:35:43.479668',31);
INSERT INTO "attempts" VALUES('d83eeab9-21b5-49b8-85fc-93c151a06ba6','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247',3,2,0,'some-negated-as-some-not',0,'2026-12-30 08:35:43.485741',6);
INSERT INTO "attempts" VALUES('087ddec0-8406-44d2-9ea4-25a305c5469f','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247',4,3,0,'quantifier-changed-alone',0,'2026-12-30 08:35:43.491366',5);
INSERT INTO "attempts" VALUES('8f07ac61-fb2c-4c1f-ba51-158cd8e5c843','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247',5,4,1,NULL,0,'2026-12-30 08:35:43.496979',5);
CREATE TABLE bookmarks (
	student_id VARCHAR(36) NOT NULL, 
	kind TEXT NOT NULL, 
	owner VARCHAR(36) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (student_id, kind), 
	FOREIGN KEY(student_id) REFERENCES students (id)
);
CREATE TABLE changes (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject VARCHAR(36) NOT NULL, 
	item VARCHAR(36) NOT NULL, 
	CONSTRAINT uq_changes_item_source UNIQUE (item, source)
);
INSERT INTO "changes" VALUES(1,'','facts','aade30c7-59ef-43d9-9bda-b57bd8430e1e','861859ef-1aaa-431f-9cb4-fc039296e616');
INSERT INTO "changes" VALUES(4,'','work','f23a3ef1-0a4c-4935-886f-b50386979572','fe9b9f04-d96e-44ae-af11-e1b98a26ecec');
INSERT INTO "changes" VALUES(5,'S:/logica','facts','82df7c37-5f63-4df8-b93a-ed280159ef50','72b1c91f-5f6d-439b-bbf7-b0401fd9a5fc');
INSERT INTO "changes" VALUES(6,'S:/logica','facts','82df7c37-5f63-4df8-b93a-ed280159ef50','aaaa9cb4-7082-495c-85c1-818f95bfb5c0');
INSERT INTO "changes" VALUES(7,'S:/logica','facts','82df7c37-5f63-4df8-b93a-ed280159ef50','c5e73793-cb58-44b8-ad65-2ababebef935');
INSERT INTO "changes" VALUES(8,'S:/logica','facts','82df7c37-5f63-4df8-b93a-ed280159ef50','ed9a3b2d-dc92-47d0-bfbf-fd53dff7376c');
INSERT INTO "changes" VALUES(9,'S:/logica','facts','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','0f1815b5-eb3e-45e8-8809-c0d503adfa22');
INSERT INTO "changes" VALUES(10,'S:/logica','facts','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','299de89f-b693-4c0b-a57a-9d377f4336c5');
INSERT INTO "changes" VALUES(11,'S:/logica','facts','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','86640f40-4826-4acf-91b9-f9c13ea2e226');
INSERT INTO "changes" VALUES(12,'S:/logica','facts','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','9c701890-3428-45a3-a621-976294dcead6');
INSERT INTO "changes" VALUES(13,'S:/logica','facts','class','fdf379d4-f6ad-4ae6-8ee5-7a6aed893d13');
INSERT INTO "changes" VALUES(14,'S:/logica','facts','f23a3ef1-0a4c-4935-886f-b50386979572','1f0cede4-28a7-4cbf-b36c-6d9a2299b954');
INSERT INTO "changes" VALUES(15,'S:/logica','facts','f23a3ef1-0a4c-4935-886f-b50386979572','9bf94684-5d4b-48a0-85a0-f256fedc2fb4');
INSERT INTO "changes" VALUES(16,'S:/logica','facts','f23a3ef1-0a4c-4935-886f-b50386979572','b6e3260f-e8c5-4816-9f6c-244a50716c32');
INSERT INTO "changes" VALUES(17,'S:/logica','facts','f23a3ef1-0a4c-4935-886f-b50386979572','f871f5c5-0796-4b3a-bbc7-d55cdcc51c8f');
INSERT INTO "changes" VALUES(18,'','facts','class','d1a74685-417b-4b8d-9ff9-b570909c6c4a');
INSERT INTO "changes" VALUES(19,'','work','f23a3ef1-0a4c-4935-886f-b50386979572','d8b627d4-203e-4305-8766-6ecfda5e035d');
INSERT INTO "changes" VALUES(24,'','work','f23a3ef1-0a4c-4935-886f-b50386979572','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247');
CREATE TABLE exam_items (
	exam_id VARCHAR(36) NOT NULL, 
	number INTEGER NOT NULL, 
	showing_id VARCHAR(36) NOT NULL, 
	milliseconds INTEGER NOT NULL, 
	guessed BOOLEAN NOT NULL, 
	PRIMARY KEY (exam_id, number), 
	FOREIGN KEY(exam_id) REFERENCES exams (id), 
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
CREATE TABLE exams (
	id VARCHAR(36) NOT NULL, 
	student_id VARCHAR(36) NOT NULL, 
	name TEXT NOT NULL, 
	finished_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(student_id) REFERENCES students (id)
);
CREATE TABLE facts (
	id VARCHAR(36) NOT NULL, 
	subject VARCHAR(36) NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "facts" VALUES('861859ef-1aaa-431f-9cb4-fc039296e616','aade30c7-59ef-43d9-9bda-b57bd8430e1e','name','"anna rossi"','2026-12-30 08:35:33.213536');
INSERT INTO "facts" VALUES('72b1c91f-5f6d-439b-bbf7-b0401fd9a5fc','82df7c37-5f63-4df8-b93a-ed280159ef50','surname','"Neri"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('aaaa9cb4-7082-495c-85c1-818f95bfb5c0','82df7c37-5f63-4df8-b93a-ed280159ef50','class_name','"5A"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('c5e73793-cb58-44b8-ad65-2ababebef935','82df7c37-5f63-4df8-b93a-ed280159ef50','listed','true','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('ed9a3b2d-dc92-47d0-bfbf-fd53dff7376c','82df7c37-5f63-4df8-b93a-ed280159ef50','name','"Luca Neri"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('0f1815b5-eb3e-45e8-8809-c0d503adfa22','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','surname','"Sparito"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('299de89f-b693-4c0b-a57a-9d377f4336c5','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','name','"Ivo Sparito"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('86640f40-4826-4acf-91b9-f9c13ea2e226','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','class_name','"5A"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('9c701890-3428-45a3-a621-976294dcead6','bdaf93b6-7d7e-4018-865e-f4fa9868a53b','listed','true','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('fdf379d4-f6ad-4ae6-8ee5-7a6aed893d13','class','password','["$argon2id$v=19$m=65536,t=3,p=4$PUkXY7nihJ7Ab8MhrKfdLA$NEutjZLBp5UyzSMcm2lsG8ujKacSTRhaw1G2n9X9CSM", "$argon2id$v=19$m=65536,t=3,p=4$5QxygN5rdaDmPx8FnAmEZQ$YXQBzPSAIYW6UMvwKwLs29y63dmr8synKn60cMbQVGI"]','2026-12-30 08:35:35.056069');
INSERT INTO "facts" VALUES('1f0cede4-28a7-4cbf-b36c-6d9a2299b954','f23a3ef1-0a4c-4935-886f-b50386979572','listed','true','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('9bf94684-5d4b-48a0-85a0-f256fedc2fb4','f23a3ef1-0a4c-4935-886f-b50386979572','class_name','"5A"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('b6e3260f-e8c5-4816-9f6c-244a50716c32','f23a3ef1-0a4c-4935-886f-b50386979572','surname','"Rossi"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('f871f5c5-0796-4b3a-bbc7-d55cdcc51c8f','f23a3ef1-0a4c-4935-886f-b50386979572','name','"Anna Rossi"','2026-12-30 08:35:33.989501');
INSERT INTO "facts" VALUES('d1a74685-417b-4b8d-9ff9-b570909c6c4a','class','merge/aade30c7-59ef-43d9-9bda-b57bd8430e1e/f23a3ef1-0a4c-4935-886f-b50386979572','true','2026-12-30 08:35:35.918537');
CREATE TABLE hints (
	showing_id VARCHAR(36) NOT NULL, 
	grade INTEGER NOT NULL, 
	ruled_out INTEGER, 
	given_at DATETIME NOT NULL, 
	PRIMARY KEY (showing_id, grade), 
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
CREATE TABLE marks (
	place TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (place, name)
);
INSERT INTO "marks" VALUES('','token','dda38d4c-2e75-499a-8e3c-5f31119c516b');
INSERT INTO "marks" VALUES('S:/logica','facts/82df7c37-5f63-4df8-b93a-ed280159ef50.f0d8f44f8fb457b9.parcel','372 1798619734008860850');
INSERT INTO "marks" VALUES('S:/logica','facts/bdaf93b6-7d7e-4018-865e-f4fa9868a53b.f0d8f44f8fb457b9.parcel','374 1798619734011367329');
INSERT INTO "marks" VALUES('S:/logica','facts/class.f0d8f44f8fb457b9.parcel','389 1798619735075244093');
INSERT INTO "marks" VALUES('S:/logica','facts/f23a3ef1-0a4c-4935-886f-b50386979572.f0d8f44f8fb457b9.parcel','372 1798619734013475112');
INSERT INTO "marks" VALUES('S:/logica','identity','');
INSERT INTO "marks" VALUES('S:/logica','facts/aade30c7-59ef-43d9-9bda-b57bd8430e1e.3f2ad8c65324531f.parcel','254 1798619735976525629');
INSERT INTO "marks" VALUES('S:/logica','facts/class.3f2ad8c65324531f.parcel','276 1798619735979788025');
INSERT INTO "marks" VALUES('S:/logica','work/f23a3ef1-0a4c-4935-886f-b50386979572.3f2ad8c65324531f.parcel','3990 1798619736261846677');
INSERT INTO "marks" VALUES('S:/logica','sent','19');
CREATE TABLE outcomes (
	student_id VARCHAR(36) NOT NULL, 
	shown_at DATETIME NOT NULL, 
	showing_id VARCHAR(36) NOT NULL, 
	mode TEXT NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	level INTEGER NOT NULL, 
	options INTEGER NOT NULL, 
	traps TEXT NOT NULL, 
	first_choice INTEGER, 
	first_mistake TEXT, 
	first_try BOOLEAN NOT NULL, 
	failed_attempts INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	skipped BOOLEAN NOT NULL, 
	milliseconds INTEGER NOT NULL, 
	PRIMARY KEY (student_id, shown_at, showing_id)
)
 WITHOUT ROWID

;
INSERT INTO "outcomes" VALUES('f23a3ef1-0a4c-4935-886f-b50386979572','2026-12-30 08:35:33.253203','fe9b9f04-d96e-44ae-af11-e1b98a26ecec','practice','family-negation','negation',1,5,'all-negated-as-none quantifier-changed-alone subject-negated',0,'quantifier-changed-alone',0,2,0,0,18);
INSERT INTO "outcomes" VALUES('f23a3ef1-0a4c-4935-886f-b50386979572','2026-12-30 08:35:36.185697','d8b627d4-203e-4305-8766-6ecfda5e035d','practice','family-negation','negation',1,5,'quantifier-changed-alone some-negated-as-some-not subject-negated',0,NULL,1,0,0,0,10);
INSERT INTO "outcomes" VALUES('f23a3ef1-0a4c-4935-886f-b50386979572','2026-12-30 08:35:43.436751','9eb5ac2c-6a27-48e2-89f8-6f9514cf9247','practice','family-negation','negation',1,5,'quantifier-changed-alone some-negated-as-some-not subject-negated',0,'subject-negated',0,4,0,0,58);
CREATE TABLE plays (
	id VARCHAR(36) NOT NULL, 
	student_id VARCHAR(36) NOT NULL, 
	play_id VARCHAR(36) NOT NULL, 
	number INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	level INTEGER NOT NULL, 
	answer BOOLEAN, 
	process INTEGER NOT NULL, 
	solved BOOLEAN NOT NULL, 
	hints INTEGER NOT NULL, 
	milliseconds INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT uq_plays_play_number UNIQUE (play_id, number), 
	FOREIGN KEY(student_id) REFERENCES students (id)
);
CREATE TABLE preferences (
	student_id VARCHAR(36) NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (student_id, name), 
	FOREIGN KEY(student_id) REFERENCES students (id)
);
CREATE TABLE questions (
	digest VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "questions" VALUES('6a7d318bd38157bb55d22392ad040b58ffb65640349ae7c0459ba6e0866e1519',1,'{"id":"0b26261e8fc2d031","template":"family-negation","topic":"negation","level":1,"ask":"negation","lang":"en","passages":[{"lead":"At a cookery school, someone claims:","lines":[{"label":"","text":"“No pastry cook is tidy”"}],"picture":null}],"stem":"What is the negation of this statement?","options":[{"text":"There is at least one pastry cook who is not tidy.","correct":false,"feedback":{"headline":"Statement A is not the negation: look at this case","lead":"Imagine that there is only one person, whom we will call Bruno.","pictures":[{"sets":["pastry cooks","tidy"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Bruno","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Bruno is a pastry cook and is not tidy."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: No pastry cook is tidy.","holds":true,"verdict":"true","note":"Here Bruno is a pastry cook but is not tidy.","focus":true,"who":["Bruno"]},{"label":"A","text":"There is at least one pastry cook who is not tidy.","holds":true,"verdict":"true","note":"Here Bruno is a pastry cook but is not tidy.","focus":true,"who":["Bruno"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “No pastry cook is tidy” it is enough to change how many people it speaks of, without denying what it says of them.","scenario":{"things":["p1"],"facts":["PastryCook(p1)"]}},"formula":"∃x (PastryCook(x) ∧ ¬Tidy(x))","value":null,"mistake":"quantifier-changed-alone","ruled_out":"You can rule out answer A. Imagine that there is only one person, whom we will call Bruno. Bruno is a pastry cook and is not tidy. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Anyone who is not a pastry cook is tidy.","correct":false,"feedback":{"headline":"Statement B is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Bruno and Guido.","pictures":[{"sets":["pastry cooks","tidy"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Bruno","invented":true},[0,1]],[{"name":"Guido","invented":true},[]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Bruno is a pastry cook and is tidy.","Guido is not a pastry cook and is not tidy."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: No pastry cook is tidy.","holds":false,"verdict":"false","note":"Here Bruno is a pastry cook and is tidy.","focus":true,"who":["Bruno"]},{"label":"B","text":"Anyone who is not a pastry cook is tidy.","holds":false,"verdict":"false","note":"Here Guido is not a pastry cook and is not tidy.","focus":true,"who":["Guido"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are false. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “No pastry cook is tidy” one must speak of those outside that group.","scenario":{"things":["p1","p2"],"facts":["PastryCook(p1)","Tidy(p1)"]}},"formula":"∀x (¬PastryCook(x) → Tidy(x))","value":null,"mistake":"subject-negated","ruled_out":"You can rule out answer B. Imagine that there are only two people, whom we will call Bruno and Guido. Bruno is a pastry cook and is tidy. Guido is not a pastry cook and is not tidy. In this case both are false. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"At least one pastry cook is tidy.","correct":true,"feedback":{"headline":"Right! Statement C is the negation","lead":"","pictures":[],"description":[],"checks_title":"","checks":[],"derivation":{"lines":[{"label":"1","text":"The statement “No pastry cook is tidy” is false.","symbols":"¬∀x (PastryCook(x) → ¬Tidy(x))","rule":"premise","reason":"Starting point","uses":[],"depth":0},{"label":"2","text":"At least one pastry cook is tidy.","symbols":"∃x (PastryCook(x) ∧ Tidy(x))","rule":"quantifier-negation","reason":"Quantifier negation, from 1: the “not” moves, and “all” swaps with “at least one”","uses":[0],"depth":0}]},"cases":null,"stages":[],"conclusion":"Each step also works backwards. Statement C is true in every case where the original is false, and false in every case where the original is true.","mistake":"","scenario":null},"formula":"∃x (PastryCook(x) ∧ Tidy(x))","value":null,"mistake":null,"ruled_out":"","picture":null},{"text":"Every pastry cook is tidy.","correct":false,"feedback":{"headline":"Statement D is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Bruno and Guido.","pictures":[{"sets":["pastry cooks","tidy"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Bruno","invented":true},[0,1]],[{"name":"Guido","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Bruno is a pastry cook and is tidy.","Guido is a pastry cook and is not tidy."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: No pastry cook is tidy.","holds":false,"verdict":"false","note":"Here Bruno is a pastry cook and is tidy.","focus":true,"who":["Bruno"]},{"label":"D","text":"Every pastry cook is tidy.","holds":false,"verdict":"false","note":"Here Guido is a pastry cook but is not tidy.","focus":true,"who":["Guido"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are false. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to deny “No pastry cook is tidy” is to say the opposite about everyone.","scenario":{"things":["p1","p2"],"facts":["PastryCook(p1)","PastryCook(p2)","Tidy(p1)"]}},"formula":"∀x (PastryCook(x) → Tidy(x))","value":null,"mistake":"all-negated-as-none","ruled_out":"You can rule out answer D. Imagine that there are only two people, whom we will call Bruno and Guido. Bruno is a pastry cook and is tidy. Guido is a pastry cook and is not tidy. In this case both are false. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"None of the other answers is correct.","correct":false,"feedback":{"headline":"One of the other answers is correct","lead":"","pictures":[],"description":[],"checks_title":"","checks":[],"derivation":null,"cases":null,"stages":[],"conclusion":"Go through them one at a time, looking for a case that refutes each: for one of them there is no such case.","mistake":"","scenario":null},"formula":"none","value":null,"mistake":null,"ruled_out":"You can rule out answer E: one of the others is correct.","picture":null}],"premises":[],"statement":"∀x (PastryCook(x) → ¬Tidy(x))","statements":[],"hints":[{"text":"Look at who the sentence is about: it is a rule for a whole group.","labels":[]},{"text":"One exception is enough to refute a rule: describe it.","labels":[]}],"steps":1,"exercise":"{\"task\":\"negation\",\"people\":{},\"words\":{\"PastryCook\":{\"it\":{\"rest\":[\"pasticciere\",\"pasticciera\",\"pasticcieri\",\"pasticciere\"],\"articles\":[\"un\",\"una\",\"i\"]},\"en\":{\"rest\":[\"pastry cook\",\"pastry cooks\"],\"article\":\"a\"},\"kind\":\"role\"},\"Tidy\":{\"it\":{\"rest\":[\"ordinato\",\"ordinata\",\"ordinati\",\"ordinate\"]},\"en\":{\"rest\":\"tidy\"},\"kind\":\"trait\"}},\"extras\":[{\"name\":\"Bruno\",\"feminine\":false},{\"name\":\"Guido\",\"feminine\":false},{\"name\":\"Enrico\",\"feminine\":false},{\"name\":\"Debora\",\"feminine\":true},{\"name\":\"Zoe\",\"feminine\":true},{\"name\":\"Marco\",\"feminine\":false}],\"premises\":[],\"laws\":[],\"statement\":{\"label\":\"\",\"text\":\"No pastry cook is tidy.\",\"formula\":\"∀x (PastryCook(x) → ¬Tidy(x))\"},\"claims\":[{\"label\":\"A\",\"text\":\"There is at least one pastry cook who is not tidy.\",\"formula\":\"∃x (PastryCook(x) ∧ ¬Tidy(x))\"},{\"label\":\"B\",\"text\":\"Anyone who is not a pastry cook is tidy.\",\"formula\":\"∀x (¬PastryCook(x) → Tidy(x))\"},{\"label\":\"C\",\"text\":\"At least one pastry cook is tidy.\",\"formula\":\"∃x (PastryCook(x) ∧ Tidy(x))\"},{\"label\":\"D\",\"text\":\"Every pastry cook is tidy.\",\"formula\":\"∀x (PastryCook(x) → Tidy(x))\"}]}","plain":false,"asp":null,"notes":null,"verified":true}');
INSERT INTO "questions" VALUES('24e9351c3a415648cdeaf464b4d0422b4f6de18e3d4f1d4f9332c7a844fb4682',1,'{"id":"9f8180a7bf92c99e","template":"family-negation","topic":"negation","level":1,"ask":"negation","lang":"en","passages":[{"lead":"In a theatre company, someone claims:","lines":[{"label":"","text":"“At least one dancer is a set designer”"}],"picture":null}],"stem":"What is the negation of this statement?","options":[{"text":"No dancer is a set designer.","correct":true,"feedback":{"headline":"Right! Statement A is the negation","lead":"","pictures":[],"description":[],"checks_title":"","checks":[],"derivation":{"lines":[{"label":"1","text":"The statement “At least one dancer is a set designer” is false.","symbols":"¬∃x (Dancer(x) ∧ SetDesigner(x))","rule":"premise","reason":"Starting point","uses":[],"depth":0},{"label":"2","text":"No dancer is a set designer.","symbols":"∀x (Dancer(x) → ¬SetDesigner(x))","rule":"quantifier-negation","reason":"Quantifier negation, from 1: the “not” moves, and “all” swaps with “at least one”","uses":[0],"depth":0}]},"cases":null,"stages":[],"conclusion":"Each step also works backwards. Statement A is true in every case where the original is false, and false in every case where the original is true.","mistake":"","scenario":null},"formula":"∀x (Dancer(x) → ¬SetDesigner(x))","value":null,"mistake":null,"ruled_out":"","picture":null},{"text":"At least one set designer is not a dancer.","correct":false,"feedback":{"headline":"Statement B is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Jasmine and Elena.","pictures":[{"sets":["dancers","set designers"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Jasmine","invented":true},[0,1]],[{"name":"Elena","invented":true},[1]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Jasmine is a dancer and a set designer.","Elena is a set designer and is not a dancer."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one dancer is a set designer.","holds":true,"verdict":"true","note":"Here Jasmine is a dancer and a set designer.","focus":true,"who":["Jasmine"]},{"label":"B","text":"At least one set designer is not a dancer.","holds":true,"verdict":"true","note":"Here Elena is a set designer but is not a dancer.","focus":true,"who":["Elena"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one dancer is a set designer” one must speak of those outside that group.","scenario":{"things":["p1","p2"],"facts":["Dancer(p1)","SetDesigner(p1)","SetDesigner(p2)"]}},"formula":"∃x (SetDesigner(x) ∧ ¬Dancer(x))","value":null,"mistake":"subject-negated","ruled_out":"You can rule out answer B. Imagine that there are only two people, whom we will call Jasmine and Elena. Jasmine is a dancer and a set designer. Elena is a set designer and is not a dancer. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"There is at least one dancer who is not a set designer.","correct":false,"feedback":{"headline":"Statement C is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Jasmine and Elena.","pictures":[{"sets":["dancers","set designers"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Jasmine","invented":true},[0,1]],[{"name":"Elena","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Jasmine is a dancer and a set designer.","Elena is a dancer and is not a set designer."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one dancer is a set designer.","holds":true,"verdict":"true","note":"Here Jasmine is a dancer and a set designer.","focus":true,"who":["Jasmine"]},{"label":"C","text":"There is at least one dancer who is not a set designer.","holds":true,"verdict":"true","note":"Here Elena is a dancer but is not a set designer.","focus":true,"who":["Elena"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that one person for whom it fails is enough to refute “At least one dancer is a set designer”.","scenario":{"things":["p1","p2"],"facts":["Dancer(p1)","Dancer(p2)","SetDesigner(p1)"]}},"formula":"∃x (Dancer(x) ∧ ¬SetDesigner(x))","value":null,"mistake":"some-negated-as-some-not","ruled_out":"You can rule out answer C. Imagine that there are only two people, whom we will call Jasmine and Elena. Jasmine is a dancer and a set designer. Elena is a dancer and is not a set designer. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Every dancer is a set designer.","correct":false,"feedback":{"headline":"Statement D is not the negation: look at this case","lead":"Imagine that there is only one person, whom we will call Jasmine.","pictures":[{"sets":["dancers","set designers"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Jasmine","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Jasmine is a dancer and is not a set designer."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one dancer is a set designer.","holds":false,"verdict":"false","note":"Here Jasmine is a dancer but is not a set designer.","focus":true,"who":["Jasmine"]},{"label":"D","text":"Every dancer is a set designer.","holds":false,"verdict":"false","note":"Here Jasmine is a dancer but is not a set designer.","focus":true,"who":["Jasmine"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are false. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one dancer is a set designer” it is enough to change how many people it speaks of, without denying what it says of them.","scenario":{"things":["p1"],"facts":["Dancer(p1)"]}},"formula":"∀x (Dancer(x) → SetDesigner(x))","value":null,"mistake":"quantifier-changed-alone","ruled_out":"You can rule out answer D. Imagine that there is only one person, whom we will call Jasmine. Jasmine is a dancer and is not a set designer. In this case both are false. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Anyone who is not a dancer is not a set designer.","correct":false,"feedback":{"headline":"Statement E is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Jasmine and Elena.","pictures":[{"sets":["dancers","set designers"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Jasmine","invented":true},[0,1]],[{"name":"Elena","invented":true},[]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Jasmine is a dancer and a set designer.","Elena is not a dancer and is not a set designer."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one dancer is a set designer.","holds":true,"verdict":"true","note":"Here Jasmine is a dancer and a set designer.","focus":true,"who":["Jasmine"]},{"label":"E","text":"Anyone who is not a dancer is not a set designer.","holds":true,"verdict":"true","note":"Here Elena is not a dancer and is not a set designer; there is nobody else who is not a dancer.","focus":true,"who":["Elena"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one dancer is a set designer” one must speak of those outside that group.","scenario":{"things":["p1","p2"],"facts":["Dancer(p1)","SetDesigner(p1)"]}},"formula":"∀x (¬Dancer(x) → ¬SetDesigner(x))","value":null,"mistake":"subject-negated","ruled_out":"You can rule out answer E. Imagine that there are only two people, whom we will call Jasmine and Elena. Jasmine is a dancer and a set designer. Elena is not a dancer and is not a set designer. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null}],"premises":[],"statement":"∃x (Dancer(x) ∧ SetDesigner(x))","statements":[],"hints":[{"text":"Look at the words “at least”: the sentence speaks of one person, and says nothing of the others.","labels":[]},{"text":"If it is false that there is at least one, there is none: what, then, holds for all?","labels":[]}],"steps":1,"exercise":"{\"task\":\"negation\",\"people\":{},\"words\":{\"Dancer\":{\"it\":{\"rest\":[\"ballerino\",\"ballerina\",\"ballerini\",\"ballerine\"],\"articles\":[\"un\",\"una\",\"i\"]},\"en\":{\"rest\":[\"dancer\",\"dancers\"],\"article\":\"a\"},\"kind\":\"role\"},\"SetDesigner\":{\"it\":{\"rest\":[\"scenografo\",\"scenografa\",\"scenografi\",\"scenografe\"],\"articles\":[\"uno\",\"una\",\"gli\"]},\"en\":{\"rest\":[\"set designer\",\"set designers\"],\"article\":\"a\"},\"kind\":\"role\"}},\"extras\":[{\"name\":\"Jasmine\",\"feminine\":true},{\"name\":\"Elena\",\"feminine\":true},{\"name\":\"Filippo\",\"feminine\":false},{\"name\":\"Ugo\",\"feminine\":false},{\"name\":\"Vittorio\",\"feminine\":false},{\"name\":\"Hassan\",\"feminine\":false}],\"premises\":[],\"laws\":[],\"statement\":{\"label\":\"\",\"text\":\"At least one dancer is a set designer.\",\"formula\":\"∃x (Dancer(x) ∧ SetDesigner(x))\"},\"claims\":[{\"label\":\"A\",\"text\":\"No dancer is a set designer.\",\"formula\":\"∀x (Dancer(x) → ¬SetDesigner(x))\"},{\"label\":\"B\",\"text\":\"At least one set designer is not a dancer.\",\"formula\":\"∃x (SetDesigner(x) ∧ ¬Dancer(x))\"},{\"label\":\"C\",\"text\":\"There is at least one dancer who is not a set designer.\",\"formula\":\"∃x (Dancer(x) ∧ ¬SetDesigner(x))\"},{\"label\":\"D\",\"text\":\"Every dancer is a set designer.\",\"formula\":\"∀x (Dancer(x) → SetDesigner(x))\"},{\"label\":\"E\",\"text\":\"Anyone who is not a dancer is not a set designer.\",\"formula\":\"∀x (¬Dancer(x) → ¬SetDesigner(x))\"}]}","plain":false,"asp":null,"notes":null,"verified":true}');
INSERT INTO "questions" VALUES('150b9d003b53aded9be6331a57d66298c06fd05894994a1404f2a8ee49ebea06',1,'{"id":"483b543013a906a3","template":"family-negation","topic":"negation","level":1,"ask":"negation","lang":"en","passages":[{"lead":"At an animal shelter, someone claims:","lines":[{"label":"","text":"“At least one driver speaks German”"}],"picture":null}],"stem":"What is the negation of this statement?","options":[{"text":"Anyone who is not a driver speaks German.","correct":false,"feedback":{"headline":"Statement A is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Greta and Fabio.","pictures":[{"sets":["drivers","speak German"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Greta","invented":true},[0]],[{"name":"Fabio","invented":true},[]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Greta is a driver and does not speak German.","Fabio is not a driver and does not speak German."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one driver speaks German.","holds":false,"verdict":"false","note":"Here Greta is a driver but does not speak German; nobody else is a driver.","focus":true,"who":["Greta"]},{"label":"A","text":"Anyone who is not a driver speaks German.","holds":false,"verdict":"false","note":"Here Fabio is not a driver and does not speak German.","focus":true,"who":["Fabio"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are false. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one driver speaks German” one must speak of those outside that group.","scenario":{"things":["p1","p2"],"facts":["Driver(p1)"]}},"formula":"∀x (¬Driver(x) → SpeaksGerman(x))","value":null,"mistake":"subject-negated","ruled_out":"You can rule out answer A. Imagine that there are only two people, whom we will call Greta and Fabio. Greta is a driver and does not speak German. Fabio is not a driver and does not speak German. In this case both are false. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Anyone who speaks German is a driver.","correct":false,"feedback":{"headline":"Statement B is not the negation: look at this case","lead":"Imagine that there is only one person, whom we will call Greta.","pictures":[{"sets":["drivers","speak German"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Greta","invented":true},[0,1]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Greta is a driver and speaks German."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one driver speaks German.","holds":true,"verdict":"true","note":"Here Greta is a driver and speaks German.","focus":true,"who":["Greta"]},{"label":"B","text":"Anyone who speaks German is a driver.","holds":true,"verdict":"true","note":"Here Greta speaks German and is a driver.","focus":true,"who":["Greta"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one driver speaks German” one must speak of those outside that group.","scenario":{"things":["p1"],"facts":["Driver(p1)","SpeaksGerman(p1)"]}},"formula":"∀x (SpeaksGerman(x) → Driver(x))","value":null,"mistake":"subject-negated","ruled_out":"You can rule out answer B. Imagine that there is only one person, whom we will call Greta. Greta is a driver and speaks German. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Not all drivers speak German.","correct":false,"feedback":{"headline":"Statement C is not the negation: look at this case","lead":"Imagine that there are only two people, whom we will call Greta and Fabio.","pictures":[{"sets":["drivers","speak German"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Greta","invented":true},[0,1]],[{"name":"Fabio","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Greta is a driver and speaks German.","Fabio is a driver and does not speak German."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one driver speaks German.","holds":true,"verdict":"true","note":"Here Greta is a driver and speaks German.","focus":true,"who":["Greta"]},{"label":"C","text":"Not all drivers speak German.","holds":true,"verdict":"true","note":"Here Fabio is a driver but does not speak German.","focus":true,"who":["Fabio"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are true. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that one person for whom it fails is enough to refute “At least one driver speaks German”.","scenario":{"things":["p1","p2"],"facts":["Driver(p1)","Driver(p2)","SpeaksGerman(p1)"]}},"formula":"¬∀x (Driver(x) → SpeaksGerman(x))","value":null,"mistake":"some-negated-as-some-not","ruled_out":"You can rule out answer C. Imagine that there are only two people, whom we will call Greta and Fabio. Greta is a driver and speaks German. Fabio is a driver and does not speak German. In this case both are true. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"Every driver speaks German.","correct":false,"feedback":{"headline":"Statement D is not the negation: look at this case","lead":"Imagine that there is only one person, whom we will call Greta.","pictures":[{"sets":["drivers","speak German"],"zones":[[],[0],[1],[0,1]],"members":[[{"name":"Greta","invented":true},[0]]],"nobody":"nobody","invented_note":"person invented for this case","kind":"sets"}],"description":["Greta is a driver and does not speak German."],"checks_title":"In this case","checks":[{"label":"","text":"Original statement: At least one driver speaks German.","holds":false,"verdict":"false","note":"Here Greta is a driver but does not speak German.","focus":true,"who":["Greta"]},{"label":"D","text":"Every driver speaks German.","holds":false,"verdict":"false","note":"Here Greta is a driver but does not speak German.","focus":true,"who":["Greta"]}],"derivation":null,"cases":null,"stages":[],"conclusion":"In this case both are false. But of a statement and its negation, one is always true and the other false.","mistake":"Perhaps you think that to negate “At least one driver speaks German” it is enough to change how many people it speaks of, without denying what it says of them.","scenario":{"things":["p1"],"facts":["Driver(p1)"]}},"formula":"∀x (Driver(x) → SpeaksGerman(x))","value":null,"mistake":"quantifier-changed-alone","ruled_out":"You can rule out answer D. Imagine that there is only one person, whom we will call Greta. Greta is a driver and does not speak German. In this case both are false. But of a statement and its negation, one is always true and the other false.","picture":null},{"text":"No driver speaks German.","correct":true,"feedback":{"headline":"Right! Statement E is the negation","lead":"","pictures":[],"description":[],"checks_title":"","checks":[],"derivation":{"lines":[{"label":"1","text":"The statement “At least one driver speaks German” is false.","symbols":"¬∃x (Driver(x) ∧ SpeaksGerman(x))","rule":"premise","reason":"Starting point","uses":[],"depth":0},{"label":"2","text":"No driver speaks German.","symbols":"∀x (Driver(x) → ¬SpeaksGerman(x))","rule":"quantifier-negation","reason":"Quantifier negation, from 1: the “not” moves, and “all” swaps with “at least one”","uses":[0],"depth":0}]},"cases":null,"stages":[],"conclusion":"Each step also works backwards. Statement E is true in every case where the original is false, and false in every case where the original is true.","mistake":"","scenario":null},"formula":"∀x (Driver(x) → ¬SpeaksGerman(x))","value":null,"mistake":null,"ruled_out":"","picture":null}],"premises":[],"statement":"∃x (Driver(x) ∧ SpeaksGerman(x))","statements":[],"hints":[{"text":"Look at the words “at least”: the sentence speaks of one person, and says nothing of the others.","labels":[]},{"text":"If it is false that there is at least one, there is none: what, then, holds for all?","labels":[]}],"steps":1,"exercise":"{\"task\":\"negation\",\"people\":{},\"words\":{\"Driver\":{\"it\":{\"rest\":[\"autista\",\"autista\",\"autisti\",\"autiste\"],\"articles\":[\"un\",\"un’\",\"gli\"]},\"en\":{\"rest\":[\"driver\",\"drivers\"],\"article\":\"a\"},\"kind\":\"role\"},\"SpeaksGerman\":{\"it\":{\"verb\":\"parlare\",\"rest\":\"tedesco\"},\"en\":{\"verb\":\"speak\",\"rest\":\"German\"},\"kind\":\"activity\"}},\"extras\":[{\"name\":\"Greta\",\"feminine\":true},{\"name\":\"Fabio\",\"feminine\":false},{\"name\":\"Roberto\",\"feminine\":false},{\"name\":\"Antonio\",\"feminine\":false},{\"name\":\"Sergio\",\"feminine\":false},{\"name\":\"Davide\",\"feminine\":false}],\"premises\":[],\"laws\":[],\"statement\":{\"label\":\"\",\"text\":\"At least one driver speaks German.\",\"formula\":\"∃x (Driver(x) ∧ SpeaksGerman(x))\"},\"claims\":[{\"label\":\"A\",\"text\":\"Anyone who is not a driver speaks German.\",\"formula\":\"∀x (¬Driver(x) → SpeaksGerman(x))\"},{\"label\":\"B\",\"text\":\"Anyone who speaks German is a driver.\",\"formula\":\"∀x (SpeaksGerman(x) → Driver(x))\"},{\"label\":\"C\",\"text\":\"Not all drivers speak German.\",\"formula\":\"¬∀x (Driver(x) → SpeaksGerman(x))\"},{\"label\":\"D\",\"text\":\"Every driver speaks German.\",\"formula\":\"∀x (Driver(x) → SpeaksGerman(x))\"},{\"label\":\"E\",\"text\":\"No driver speaks German.\",\"formula\":\"∀x (Driver(x) → ¬SpeaksGerman(x))\"}]}","plain":false,"asp":null,"notes":null,"verified":true}');
CREATE TABLE showings (
	id VARCHAR(36) NOT NULL, 
	student_id VARCHAR(36) NOT NULL, 
	quiz_id VARCHAR(36) NOT NULL, 
	mode TEXT NOT NULL, 
	question_digest VARCHAR(64) NOT NULL, 
	question_id TEXT NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	level INTEGER NOT NULL, 
	traps TEXT NOT NULL, 
	shown_at DATETIME NOT NULL, 
	options INTEGER DEFAULT '5' NOT NULL, 
	plain BOOLEAN DEFAULT 0 NOT NULL, 
	assignment VARCHAR(36), 
	PRIMARY KEY (id), 
	FOREIGN KEY(student_id) REFERENCES students (id), 
	FOREIGN KEY(question_digest) REFERENCES questions (digest)
);
INSERT INTO "showings" VALUES('fe9b9f04-d96e-44ae-af11-e1b98a26ecec','f23a3ef1-0a4c-4935-886f-b50386979572','a4fca57e-d0c3-4301-8bdf-079da5c2d5ff','practice','6a7d318bd38157bb55d22392ad040b58ffb65640349ae7c0459ba6e0866e1519','0b26261e8fc2d031','family-negation','negation',1,'all-negated-as-none quantifier-changed-alone subject-negated','2026-12-30 08:35:33.253203',5,0,NULL);
INSERT INTO "showings" VALUES('d8b627d4-203e-4305-8766-6ecfda5e035d','f23a3ef1-0a4c-4935-886f-b50386979572','8f74b518-f6ca-49eb-91af-35e72d69a8e6','practice','24e9351c3a415648cdeaf464b4d0422b4f6de18e3d4f1d4f9332c7a844fb4682','9f8180a7bf92c99e','family-negation','negation',1,'quantifier-changed-alone some-negated-as-some-not subject-negated','2026-12-30 08:35:36.185697',5,0,NULL);
INSERT INTO "showings" VALUES('9eb5ac2c-6a27-48e2-89f8-6f9514cf9247','f23a3ef1-0a4c-4935-886f-b50386979572','56876382-cb2b-438b-bfd1-149c3a9b44a9','practice','150b9d003b53aded9be6331a57d66298c06fd05894994a1404f2a8ee49ebea06','483b543013a906a3','family-negation','negation',1,'quantifier-changed-alone some-negated-as-some-not subject-negated','2026-12-30 08:35:43.436751',5,0,NULL);
CREATE TABLE skips (
	showing_id VARCHAR(36) NOT NULL, 
	skipped_at DATETIME NOT NULL, 
	PRIMARY KEY (showing_id), 
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
CREATE TABLE students (
	id VARCHAR(36) NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	class_name TEXT, 
	created_at DATETIME NOT NULL, 
	surname TEXT DEFAULT '' NOT NULL, 
	listed BOOLEAN DEFAULT 0 NOT NULL, 
	handed_in BOOLEAN DEFAULT 0 NOT NULL, 
	archived BOOLEAN DEFAULT 0 NOT NULL, 
	erased BOOLEAN DEFAULT 0 NOT NULL, 
	merged_into VARCHAR(36), 
	pin TEXT, 
	experiment VARCHAR(36), 
	PRIMARY KEY (id)
);
INSERT INTO "students" VALUES('aade30c7-59ef-43d9-9bda-b57bd8430e1e','anna rossi','anna rossi',NULL,'2026-12-30 08:35:33.213536','',0,0,0,0,'f23a3ef1-0a4c-4935-886f-b50386979572',NULL,NULL);
INSERT INTO "students" VALUES('82df7c37-5f63-4df8-b93a-ed280159ef50','Luca Neri','luca neri','5A','2026-12-30 08:35:35.918537','Neri',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "students" VALUES('bdaf93b6-7d7e-4018-865e-f4fa9868a53b','Ivo Sparito','ivo sparito','5A','2026-12-30 08:35:35.918537','Sparito',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "students" VALUES('f23a3ef1-0a4c-4935-886f-b50386979572','Anna Rossi','anna rossi','5A','2026-12-30 08:35:35.918537','Rossi',1,0,0,0,NULL,NULL,NULL);
CREATE INDEX ix_students_name_key ON students (name_key);
CREATE INDEX ix_facts_subject ON facts (subject);
CREATE INDEX ix_changes_source_subject ON changes (source, kind, subject);
CREATE INDEX ix_showings_student_time ON showings (student_id, shown_at);
CREATE INDEX ix_showings_question ON showings (question_digest);
CREATE INDEX ix_showings_assignment ON showings (assignment);
CREATE INDEX ix_exams_student_id ON exams (student_id);
CREATE INDEX ix_plays_student_id ON plays (student_id);
CREATE INDEX ix_exam_items_showing_id ON exam_items (showing_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('changes',24);
COMMIT;
