-- Version 1. Every later change is a step in migrations.py.
CREATE TABLE boxes (
    digest TEXT PRIMARY KEY,
    recipe TEXT NOT NULL
);
CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    box TEXT NOT NULL REFERENCES boxes,
    title TEXT NOT NULL,
    host TEXT NOT NULL,
    touched REAL NOT NULL,
    devices TEXT NOT NULL,
    record TEXT NOT NULL
);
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
CREATE INDEX rooms_by_class ON rooms (class);
CREATE TABLE steps (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    seat INTEGER,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    position BLOB NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE results (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (class, round, number, game)
);
