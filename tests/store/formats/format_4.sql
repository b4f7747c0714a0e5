-- A database as format 4 wrote it. Never edit this file: a new format gets a dump of its own.
PRAGMA application_id = 1280603508;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num));
INSERT INTO "alembic_version" VALUES('4');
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
INSERT INTO "attempts" VALUES('7f8de81d-4333-4384-a6e9-b0460b53a097','893f0725-6b18-4055-8dc7-7132022f0ebd',1,2,1,NULL,0,'2026-03-02 12:00:00.000000',900);
INSERT INTO "attempts" VALUES('ac5ad668-d10f-45f9-8423-2975121a86d9','5ca3165f-a669-469d-a6eb-c797d8262982',1,0,0,'converse',0,'2026-03-02 12:01:00.000000',900);
INSERT INTO "attempts" VALUES('6f6145d0-6e6e-4b3c-87d3-7013ef9498c6','5ca3165f-a669-469d-a6eb-c797d8262982',2,1,0,'converse',0,'2026-03-02 12:01:00.000000',900);
INSERT INTO "attempts" VALUES('7f1335f3-1053-43ff-9299-a1cfa9f1d2eb','5ca3165f-a669-469d-a6eb-c797d8262982',3,2,1,NULL,1,'2026-03-02 12:01:00.000000',900);
CREATE TABLE bookmarks (
	number INTEGER NOT NULL, 
	student_id VARCHAR(36) NOT NULL, 
	kind TEXT NOT NULL, 
	owner VARCHAR(36) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(student_id) REFERENCES students (id), 
	UNIQUE (owner)
);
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
	finished_at DATETIME NOT NULL, author VARCHAR(36), right_points FLOAT DEFAULT '1' NOT NULL, penalty FLOAT DEFAULT '0.25' NOT NULL,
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
INSERT INTO "facts" VALUES('1f4783b8-518a-45a4-b4c1-6329d5c2fb9e','503cfea1-5adc-42ab-a88d-3ed735d26f1e','name','"Niccol\u00f2 D\u2019Angelo"','2026-03-02 12:00:00.000000');
INSERT INTO "facts" VALUES('6abd33df-f4e8-4c60-b4d4-9442176a92cd','503cfea1-5adc-42ab-a88d-3ed735d26f1e','class_name','null','2026-03-02 12:00:00.000000');
CREATE TABLE hints (
	showing_id VARCHAR(36) NOT NULL,
	grade INTEGER NOT NULL,
	ruled_out INTEGER,
	given_at DATETIME NOT NULL,
	PRIMARY KEY (showing_id, grade),
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
INSERT INTO "hints" VALUES('5ca3165f-a669-469d-a6eb-c797d8262982',1,NULL,'2026-03-02 12:01:00.000000');
CREATE TABLE marks (
	place TEXT NOT NULL,
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (place, name)
);
CREATE TABLE "outcomes" (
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
	question_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	redone BOOLEAN NOT NULL, 
	PRIMARY KEY (student_id, shown_at, showing_id)
)
 WITHOUT ROWID

;
INSERT INTO "outcomes" VALUES('503cfea1-5adc-42ab-a88d-3ed735d26f1e','2026-03-02 12:00:00.000000','893f0725-6b18-4055-8dc7-7132022f0ebd','practice','violinists','syllogisms',1,5,'converse',2,NULL,1,0,0,0,900,'q1','2026-03-02 12:00:00.000000',0);
INSERT INTO "outcomes" VALUES('503cfea1-5adc-42ab-a88d-3ed735d26f1e','2026-03-02 12:01:00.000000','5ca3165f-a669-469d-a6eb-c797d8262982','practice','violinists','syllogisms',1,5,'converse',0,'converse',0,2,1,0,2700,'q1','2026-03-02 12:01:00.000000',1);
INSERT INTO "outcomes" VALUES('503cfea1-5adc-42ab-a88d-3ed735d26f1e','2026-03-02 12:02:00.000000','b2afc376-c882-4d57-a9c8-9698ccbf6e77','practice','violinists','syllogisms',1,5,'converse',NULL,NULL,0,0,0,1,0,'q1','2026-03-02 12:03:00.000000',1);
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
	played_at DATETIME NOT NULL, author VARCHAR(36),
	PRIMARY KEY (id),
	CONSTRAINT uq_plays_play_number UNIQUE (play_id, number),
	FOREIGN KEY(student_id) REFERENCES students (id)
);
INSERT INTO "plays" VALUES('bf0b941a-8926-4d39-a415-89acf536f0a6','503cfea1-5adc-42ab-a88d-3ed735d26f1e','c4985b42-a693-4bf5-b5e9-ce4cadad1dda',1,'reversi',1,NULL,0,0,1,0,'2026-03-02 12:30:00.000000',NULL);
CREATE TABLE preferences (
	student_id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (student_id, name),
	FOREIGN KEY(student_id) REFERENCES students (id)
);
INSERT INTO "preferences" VALUES('503cfea1-5adc-42ab-a88d-3ed735d26f1e','language','it');
CREATE TABLE questions (
	digest VARCHAR(64) NOT NULL,
	version INTEGER NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (digest)
);
INSERT INTO "questions" VALUES('281bf131209f8d7670e09a259c98b33cdd80f56368576ea2a2d061ea3c21368e',1,'{"id":"q1","template":"violinists","topic":"syllogisms","level":1,"ask":"follows","lang":"it","passages":[{"lead":"Si sa che:","lines":[{"label":"1","text":"Tutti i violinisti sono puntuali."}]}],"stem":"Che cosa segue?","options":[{"text":"Risposta 0.","correct":false,"feedback":{"headline":"Guarda questo caso","lead":"","pictures":[{"sets":["violinisti","puntuali"],"zones":[[],[1],[0,1]],"members":[[{"name":"Ada","invented":false},[1]],[{"name":"Niccolò","invented":true},[]]],"nobody":"nessuno","invented_note":"*","kind":"sets"}],"description":["Ada è puntuale."],"checks_title":"","checks":[{"label":"1","text":"Tutti i violinisti sono puntuali.","holds":true,"verdict":"vera","note":"","focus":false}],"conclusion":"","scenario":{"things":["ada"],"facts":["Punctual(ada)"]}},"formula":"Violinist(ada)","value":null,"mistake":"converse"},{"text":"Risposta 1.","correct":false,"feedback":{"headline":"Guarda questo caso","lead":"","pictures":[{"speakers":[{"name":"Ada","truthful":true,"nature":"sincera","says":"Sono puntuale.","verdict":"frase vera"}],"kind":"speakers"}],"description":["Ada è puntuale."],"checks_title":"","checks":[{"label":"1","text":"Tutti i violinisti sono puntuali.","holds":true,"verdict":"vera","note":"","focus":false}],"conclusion":"","scenario":{"things":["ada"],"facts":["Punctual(ada)"]}},"formula":"Violinist(ada)","value":null,"mistake":"converse"},{"text":"Risposta 2.","correct":true,"feedback":{"headline":"Guarda questo caso","lead":"","pictures":[{"facts":[{"text":"Ada è puntuale.","holds":true,"verdict":"vero"}],"kind":"facts"}],"description":["Ada è puntuale."],"checks_title":"","checks":[{"label":"1","text":"Tutti i violinisti sono puntuali.","holds":true,"verdict":"vera","note":"","focus":false}],"conclusion":"","scenario":{"things":["ada"],"facts":["Punctual(ada)"]}},"formula":"Violinist(ada)","value":null,"mistake":null},{"text":"Risposta 3.","correct":false,"feedback":{"headline":"Guarda questo caso","lead":"","pictures":[{"columns":["violinista","puntuale"],"rows":[[{"name":"Ada","invented":false},[false,true]]],"yes":"sì","no":"no","invented_note":"*","kind":"table"}],"description":["Ada è puntuale."],"checks_title":"","checks":[{"label":"1","text":"Tutti i violinisti sono puntuali.","holds":true,"verdict":"vera","note":"","focus":false}],"conclusion":"","scenario":{"things":["ada"],"facts":["Punctual(ada)"]}},"formula":"Violinist(ada)","value":null,"mistake":"converse"},{"text":"Risposta 4.","correct":false,"feedback":{"headline":"Guarda questo caso","lead":"","pictures":[{"nodes":[[{"name":"Ada","invented":false},["puntuale"]],[{"name":"Niccolò","invented":true},[]]],"edges":[[0,1]],"symmetric":false,"legend":"conosce","invented_note":"*","kind":"graph"}],"description":["Ada è puntuale."],"checks_title":"","checks":[{"label":"1","text":"Tutti i violinisti sono puntuali.","holds":true,"verdict":"vera","note":"","focus":false}],"conclusion":"","scenario":{"things":["ada"],"facts":["Punctual(ada)"]}},"formula":"Violinist(ada)","value":null,"mistake":"converse"}],"premises":["∀x (Violinist(x) → Punctual(x))"],"statement":null,"statements":[]}');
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
	shown_at DATETIME NOT NULL, options INTEGER DEFAULT '5' NOT NULL, plain BOOLEAN DEFAULT 0 NOT NULL, assignment VARCHAR(36), author VARCHAR(36), unverified BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(student_id) REFERENCES students (id),
	FOREIGN KEY(question_digest) REFERENCES questions (digest)
);
INSERT INTO "showings" VALUES('893f0725-6b18-4055-8dc7-7132022f0ebd','503cfea1-5adc-42ab-a88d-3ed735d26f1e','9a87d2d4-0d78-4603-9c1c-bd198ec33181','practice','281bf131209f8d7670e09a259c98b33cdd80f56368576ea2a2d061ea3c21368e','q1','violinists','syllogisms',1,'converse','2026-03-02 12:00:00.000000',5,0,NULL,NULL,0);
INSERT INTO "showings" VALUES('5ca3165f-a669-469d-a6eb-c797d8262982','503cfea1-5adc-42ab-a88d-3ed735d26f1e','bfd411fe-ef1c-4b65-a25b-9938196219ee','practice','281bf131209f8d7670e09a259c98b33cdd80f56368576ea2a2d061ea3c21368e','q1','violinists','syllogisms',1,'converse','2026-03-02 12:01:00.000000',5,0,NULL,NULL,0);
INSERT INTO "showings" VALUES('b2afc376-c882-4d57-a9c8-9698ccbf6e77','503cfea1-5adc-42ab-a88d-3ed735d26f1e','6ef01d9b-aa8a-4dab-9e0e-081e65c0172a','practice','281bf131209f8d7670e09a259c98b33cdd80f56368576ea2a2d061ea3c21368e','q1','violinists','syllogisms',1,'converse','2026-03-02 12:02:00.000000',5,0,NULL,NULL,0);
CREATE TABLE skips (
	showing_id VARCHAR(36) NOT NULL,
	skipped_at DATETIME NOT NULL,
	PRIMARY KEY (showing_id),
	FOREIGN KEY(showing_id) REFERENCES showings (id)
);
INSERT INTO "skips" VALUES('b2afc376-c882-4d57-a9c8-9698ccbf6e77','2026-03-02 12:03:00.000000');
CREATE TABLE students (
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	class_name TEXT,
	created_at DATETIME NOT NULL, surname TEXT DEFAULT '' NOT NULL, listed BOOLEAN DEFAULT 0 NOT NULL, handed_in BOOLEAN DEFAULT 0 NOT NULL, archived BOOLEAN DEFAULT 0 NOT NULL, erased BOOLEAN DEFAULT 0 NOT NULL, merged_into VARCHAR(36), pin TEXT, experiment VARCHAR(36), private BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "students" VALUES('503cfea1-5adc-42ab-a88d-3ed735d26f1e','Niccolò D’Angelo','niccolò d''angelo',NULL,'2026-03-02 12:00:00.000000','',0,0,0,0,NULL,NULL,NULL,0);
CREATE INDEX ix_students_name_key ON students (name_key);
CREATE INDEX ix_showings_student_time ON showings (student_id, shown_at);
CREATE INDEX ix_exams_student_id ON exams (student_id);
CREATE INDEX ix_exam_items_showing_id ON exam_items (showing_id);
CREATE INDEX ix_showings_assignment ON showings (assignment);
CREATE INDEX ix_showings_question ON showings (question_digest);
CREATE INDEX ix_facts_subject ON facts (subject);
CREATE INDEX ix_plays_student_id ON plays (student_id);
CREATE INDEX ix_outcomes_meetings ON outcomes (student_id, question_id, met_at);
CREATE INDEX ix_bookmarks_student_id ON bookmarks (student_id);
COMMIT;
