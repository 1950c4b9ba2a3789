-- Messages that a change has made untrue, until Discord has taken their edit. It names no user.

CREATE TABLE outdated_messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- new with each change, so that an earlier edit cannot clear a later mark
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    entry INTEGER NOT NULL,  -- 0 for a tracker that has a message to itself
    channel_id INTEGER NOT NULL,  -- this and the next are 0 for an entry, since the journal says where its message is
    message_id INTEGER NOT NULL,
    UNIQUE (table_id, entry, channel_id, message_id)
);
