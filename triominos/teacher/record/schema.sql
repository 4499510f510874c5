-- Version 2 of the class record. docs/formats.md says what each table is for.
CREATE TABLE classes (name TEXT PRIMARY KEY, taught TEXT);
CREATE TABLE children (class TEXT, badge TEXT, name TEXT, PRIMARY KEY (class, badge));
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, class TEXT, owner TEXT, sitting INTEGER, at TEXT,
    lesson TEXT, part TEXT, closed INTEGER DEFAULT 0, removed INTEGER DEFAULT 0,
    fixed INTEGER DEFAULT 0, earlier TEXT DEFAULT '[]');
CREATE INDEX runs_by_day ON runs (class, at);
CREATE INDEX runs_by_owner ON runs (class, owner, lesson, at);
CREATE TABLE answers (
    run INTEGER, turn INTEGER, at TEXT, number INTEGER, question TEXT, said TEXT,
    correct INTEGER, causes TEXT, took INTEGER, PRIMARY KEY (run, turn)) WITHOUT ROWID;
CREATE TABLE tickets (
    run INTEGER PRIMARY KEY, at TEXT, numbers TEXT, asked INTEGER, correct INTEGER,
    cause TEXT, start INTEGER);
CREATE TABLE work (
    run INTEGER PRIMARY KEY, place TEXT, touched INTEGER, from_tablet INTEGER, state BLOB);
CREATE INDEX work_by_place ON work (place);
CREATE TABLE levels (
    id INTEGER PRIMARY KEY, class TEXT, owner TEXT, sitting INTEGER, at TEXT, numbers TEXT,
    touched INTEGER, fixed INTEGER DEFAULT 0);
CREATE TABLE given (
    class TEXT, badge TEXT, day TEXT, made TEXT, address TEXT, part TEXT, again TEXT,
    touched INTEGER, PRIMARY KEY (class, badge, day));
CREATE TABLE visits (run INTEGER PRIMARY KEY);
CREATE TABLE seats (
    tablet TEXT PRIMARY KEY, class TEXT, owner TEXT, sitting INTEGER, at TEXT,
    turn TEXT, displaced INTEGER);
CREATE TABLE changes (
    id INTEGER PRIMARY KEY, class TEXT, at TEXT, words TEXT, badges TEXT, way_back TEXT,
    undone INTEGER DEFAULT 0);
CREATE TABLE first_keys (badge TEXT, key INTEGER, run INTEGER, number INTEGER, question TEXT);
CREATE INDEX first_keys_by_badge ON first_keys (badge);
