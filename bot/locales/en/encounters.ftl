step-encounters-affected = ⚠️ These encounters name what was removed. They cannot be spawned unless the catalogue has that name: { $names }
error-encounter-member-unknown = An encounter takes whole names from the library and the catalogue, and neither has an NPC called **{ $name }**. Add one with `/library add`, or save a sheet with `/library save`.
