-- A correction that waits for Keep the rest: its request, and the dice that its preview rolled. It names no user.

CREATE TABLE questions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,  -- of the interaction that it answered
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
) WITHOUT ROWID;
