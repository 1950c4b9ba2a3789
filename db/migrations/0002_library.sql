-- A table's own weapons, armour, NPCs and encounters. Those of another rule set than the table's lie unused.

CREATE TABLE library (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    spelling TEXT NOT NULL,  -- of its name, by which the journal knows it
    size INTEGER NOT NULL,  -- of `data`, in bytes
    data TEXT NOT NULL
);
CREATE INDEX library_by_spelling ON library (table_id, rules, kind, spelling, size);

-- A row for each word of each of an entry's names, so that no search reads the whole library.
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
CREATE INDEX library_names_by_entry ON library_names (entry_id);

ALTER TABLE tables ADD COLUMN left_at INTEGER;  -- when the bot was found to have left the server
