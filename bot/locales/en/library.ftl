## Commands

command-library = library
    .description = The table's own weapons, armour, NPCs, encounters and effects
command-library-add = add
    .description = Add a weapon, armour, an NPC, an encounter or an effect, or replace one (GM)
command-library-save = save
    .description = Keep a sheet as an NPC to spawn later (GM)
command-library-list = list
    .description = Show what the library has
command-library-remove = remove
    .description = Remove one entry (GM)
command-library-clear = clear
    .description = Remove all entries of one kind (GM)
option-library-add-kind = What it is
option-library-add-name = Its name
option-library-add-line = Its figures or clauses, or who is in the encounter. Leave it out to write an effect in a form
option-library-add-weapons = For an NPC: its weapons, between commas
option-library-add-armour = For an NPC: its armour
option-library-save-character = Whose sheet to keep
option-library-save-name = Its name in the library
option-library-list-kind = Only entries of this kind
option-library-list-search = Part of a name
option-library-remove-name = The entry's whole name
option-library-remove-kind = Its kind, if two entries have that name
option-library-clear-kind = Which entries to remove
kind-weapon = Weapon
kind-armour = Armour
kind-npc = NPC
kind-encounter = Encounter
kind-effect = Effect
example-library-add =
    { $rules ->
        [klo] /library add kind:{ kind-weapon } name:Cleaver line:S+(?x2+2) slashing
       *[doombc] /library add kind:{ kind-weapon } name:Cleaver line:melee 1d10+2 R Pen 1
    }
example-library-save = /library save character:Kael name:Veteran
example-library-list = /library list

## Results

title-library-add = Added to the library
title-library-save = Added to the library
title-library-remove = Removed from the library
title-library-clear = Removed from the library
step-library-kept =
    { $kind ->
        [weapon] Weapon **{ $name }**, for `/weapon add` and `/damage`
        [armour] Armour **{ $name }**, for `/armour add`
        [npc] NPC **{ $name }**, for `/spawn`
        [effect] Effect **{ $name }**, for `/effect add` and Inflicts({ $name })
       *[encounter] Encounter **{ $name }**, for `/spawn`
    }
step-library-replaced = It replaces: { $names }. Sheets made from that stay as they are.
step-encounter-listed = { $members }
step-library-removed = **{ $name }**. Sheets made from it stay as they are.
step-library-cleared = { library-count }
library-count =
    { $kind ->
        [weapon] Weapons: { $count }
        [armour] Armour: { $count }
        [npc] NPCs: { $count }
        [effect] Effects: { $count }
       *[encounter] Encounters: { $count }
    }
library-title = Library
library-empty = There is nothing to show yet.
library-no-match = No entry matches.
library-first-step = Bring in a file with `/library import`, or add one entry: `{ $example }`
library-entry-unreadable = cannot be read

## Refusals

limit-library = entries in a table's library
limit-library-size = MB in a table's library
error-library-unknown = The library has no **{ $name }**. `/library list` shows what it has.
error-library-unreadable = The library's entry **{ $name }** cannot be read. Add it again, or remove it.
error-library-which-kind = Several entries are called **{ $name }**. Give its `kind`: { $kinds }.
error-library-npc-option = The option `{ $name }` is only for an NPC.
error-template-unknown = **{ $name }** is not in the library, in the catalogue or at the table. Pick from the list that appears as you type.
error-spawn-one-name = `name` names the copies of one NPC, and here are several different ones.
## Files

command-library-import = import
    .description = Add entries from a spreadsheet, Foundry files, a zip of those or an export (GM)
command-library-export = export
    .description = Save the library as a file (GM)
option-library-import-file = A CSV, xlsx, JSON or zip file, up to 8 MB
title-library-import = Library import
export-library = The library. Entries: { $count }. `/library import` adds them to any table with these rules.
step-library-imported = { library-count }
step-library-skipped = Skipped: { $count }. The attached file gives the reasons.
step-library-remarked = With something assumed or left out: { $count }. The attached file lists them.
step-library-asked = It also replaces the library. Entries now: { $replaced }; in the file: { $count }.
library-report-skipped = SKIPPED: { $count }
library-report-remarks = READ, WITH SOMETHING ASSUMED OR LEFT OUT: { $count }
error-library-nothing = The file has no weapon, armour, NPC, encounter or effect.
error-library-no-header = No row of headers was found. It needs a column of names, and columns of figures such as Damage, AP or Wounds, or the columns Kind and Line.
error-library-json-unknown = This JSON is neither a Woundkeeper export nor an item or actor from Foundry's warhammer-dbc system.
error-library-item-type = The library has no place for a Foundry item of the type **{ $type }**.
limit-tabs = tabs in a workbook
error-library-member-unknown = **{ $name }** is not an NPC of the file, the library or the catalogue.
error-library-line-unknown = This reads as no weapon, armour or NPC. Add a column Kind, and the reply will say what is wrong with it.
limit-values = values in a JSON file

step-encounters-affected = ⚠️ These encounters name what was removed. They cannot be spawned unless the catalogue has that name: { $names }
error-encounter-member-unknown = An encounter takes whole names from the library and the catalogue, and neither has an NPC called **{ $name }**. Add one with `/library add`, or save a sheet with `/library save`.
