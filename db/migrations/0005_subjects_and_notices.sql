-- A row for each character that an entry is about, so that one character's log does not read the whole journal.

CREATE TABLE subjects (
    table_id INTEGER NOT NULL,
    character_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (table_id, character_id, number)
) WITHOUT ROWID;

INSERT OR IGNORE INTO subjects
SELECT table_id, value, number FROM journal, json_each('[' || trim(journal.subjects, ',') || ']');

CREATE TRIGGER subjects_added AFTER INSERT ON journal BEGIN
    INSERT OR IGNORE INTO subjects SELECT new.table_id, value, new.number FROM json_each('[' || trim(new.subjects, ',') || ']');
END;

CREATE TRIGGER subjects_changed AFTER UPDATE OF subjects ON journal BEGIN
    DELETE FROM subjects WHERE table_id = old.table_id AND number = old.number
        AND character_id IN (SELECT value FROM json_each('[' || trim(old.subjects, ',') || ']'));
    INSERT OR IGNORE INTO subjects SELECT new.table_id, value, new.number FROM json_each('[' || trim(new.subjects, ',') || ']');
END;

CREATE TRIGGER subjects_removed AFTER DELETE ON journal BEGIN
    DELETE FROM subjects WHERE table_id = old.table_id AND number = old.number
        AND character_id IN (SELECT value FROM json_each('[' || trim(old.subjects, ',') || ']'));
END;

-- The house rules and the catalogue gear that a table had before its upgrade, until a GM is told what changed.

ALTER TABLE tables ADD COLUMN before_upgrade TEXT;

UPDATE tables SET before_upgrade = json_object(
    'house', json(coalesce(json_extract(settings, '$.house'), '{}')),
    'gear', (
        SELECT json_group_array(DISTINCT json_object('key', json_extract(item.value, '$.key'), 'line', json_extract(item.value, '$.line')))
        FROM characters, json_each('["weapons", "armour"]') kind,
            json_each(iif(json_valid(characters.data), characters.data, '{}'), '$.sheet.' || kind.value) item
        WHERE table_id = tables.id AND item.type = 'object' AND json_extract(item.value, '$.key') IS NOT NULL
    )
) WHERE json_valid(settings);
