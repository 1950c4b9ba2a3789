-- Settings, fights, sheets and journal bodies are JSON. A column exists only where a query needs it.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because old buttons carry it
    guild_id INTEGER NOT NULL,
    settings TEXT NOT NULL,
    fight TEXT,
    tracker TEXT,
    last_character INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
CREATE INDEX channels_by_table ON channels (table_id);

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
CREATE INDEX characters_by_name ON characters (table_id, folded, id, name, owner_id, offstage);
CREATE INDEX characters_by_owner ON characters (table_id, owner_id);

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

-- Before and after, kept for a table's latest entries only.
CREATE TABLE states (
    entry_id INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE,
    data TEXT NOT NULL
);

-- Work on the file that is still to be done, such as `rebuild`.
CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
