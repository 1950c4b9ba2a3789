-- Marks the entries that an earlier release imported from a file, when a Foundry pack still displaced the catalogue.
-- An entry that is written again loses the mark.

ALTER TABLE library ADD COLUMN early_import INTEGER NOT NULL DEFAULT 0;

UPDATE library SET early_import = 1
WHERE rules = 'doombc' AND (table_id, 'library doombc ' || kind || ' ' || spelling) IN (
    SELECT table_id, thing FROM (
        SELECT table_id, written.value AS thing, json_extract(head, '$.command') AS command, max(number)
        FROM journal, json_each(iif(json_valid(head), head, '{}'), '$.things') written
        WHERE mark IS NULL AND head LIKE '{"command":"library %'
        GROUP BY table_id, written.value
    ) WHERE command = 'library import'
);
