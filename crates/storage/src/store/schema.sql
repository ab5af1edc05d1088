-- Format 1. Text marked JSON has stable names; a blob is gzipped text.

-- The run in progress: at most one row.
CREATE TABLE saves (
    run INTEGER PRIMARY KEY,
    format INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    score TEXT NOT NULL, -- JSON
    notes BLOB NOT NULL, -- JSON: start, tally and last messages
    state BLOB NOT NULL, -- JSON: the snapshot
    report BLOB NOT NULL
);

-- Finished runs. Rows here and in the next two tables are only ever added.
CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    run INTEGER NOT NULL UNIQUE,
    score TEXT NOT NULL -- JSON
);

CREATE TABLE reports (number INTEGER PRIMARY KEY, report BLOB NOT NULL);

-- A run's recording is its reels in order, and then the loose lines if it is in progress.
CREATE TABLE reels (number INTEGER PRIMARY KEY, run INTEGER NOT NULL, lines BLOB NOT NULL);
CREATE INDEX reels_by_run ON reels (run);
CREATE TABLE loose_lines (number INTEGER PRIMARY KEY, lines TEXT NOT NULL);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL); -- JSON

-- What the finished runs met.
CREATE TABLE archive (id TEXT PRIMARY KEY, entry TEXT NOT NULL); -- JSON
