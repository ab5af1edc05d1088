-- Format 2. A database whose tables differ from these by a letter is damaged, so change none:
-- a new format gets a file of its own. `sum` is the checksum of the rest of its row. Text marked
-- JSON has stable names, and a blob is gzipped text.

-- One row. `writes` counts the transactions. In the copy, `copy_of` is the database's count.
CREATE TABLE stamp (sum INTEGER, id INTEGER PRIMARY KEY, format INTEGER, writes INTEGER, copy_of INTEGER);

-- The runs in progress. `played` is highest for the latest, and `recorded` is the length of the
-- recording. `score`, `notes` and `state` are JSON.
CREATE TABLE saves (sum INTEGER, run INTEGER PRIMARY KEY, format INTEGER, revision INTEGER, played INTEGER, recorded INTEGER, score TEXT, notes BLOB, state BLOB, report BLOB);

-- The finished runs. Rows here, in `reports` and in `reels` are only ever added.
CREATE TABLE runs (sum INTEGER, number INTEGER PRIMARY KEY, run INTEGER UNIQUE, recorded INTEGER, score TEXT);
CREATE TABLE reports (sum INTEGER, number INTEGER PRIMARY KEY, report BLOB);

-- A recording is its reels and then its loose lines. Each piece says which bytes of the text it has.
CREATE TABLE reels (sum INTEGER, number INTEGER PRIMARY KEY, run INTEGER, start INTEGER, length INTEGER, lines BLOB);
CREATE INDEX reels_by_run ON reels (run);
CREATE TABLE loose_lines (sum INTEGER, run INTEGER, start INTEGER, length INTEGER, lines TEXT, PRIMARY KEY (run, start));

-- Groups of settings, and what the finished runs met, as JSON.
CREATE TABLE settings (sum INTEGER, name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE archive (sum INTEGER, id TEXT PRIMARY KEY, entry TEXT);
