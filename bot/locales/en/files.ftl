## Commands

command-table-export = export
    .description = Save the whole table as a file
command-table-import = import
    .description = Replace the table with one from an exported file
command-sheet-export = export
    .description = Save the sheets that you may see as a file
command-sheet-import = import
    .description = Add characters from a spreadsheet, an export or a Foundry actor
option-table-import-file = A file from /table export, up to 2 MB
option-sheet-import-file = A CSV, xlsx or JSON file, up to 2 MB
option-sheet-export-format = The kind of file; CSV by default
format-csv = CSV, for a spreadsheet
format-json = JSON
example-table-export = /table export
example-table-import = /table import file:woundkeeper-table.json
example-sheet-export = /sheet export format:{ format-csv }
example-sheet-import = /sheet import file:party.csv

## Export

export-title = Export
export-table = The whole table, with { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }. `/table import` restores it. The file holds the GM's secrets too.
export-sheets = The file has { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }. Add your own in the same layout, and `/sheet import` will read them.
export-zipped = It is over 2 MB, so it is zipped. Import the zip as it is.
export-too-big = Even zipped, it is over the limit for an import. To bring it back, split its characters between several files for `/sheet import`.
export-unreadable = These sheets cannot be read, and an import will not bring them back: { $names }.

## Headers of an exported spreadsheet. Each must be among the words of a columns.toml or words.toml.

column-name = Name
column-wounds = Wounds
column-current_wounds = Current wounds
column-traits = Traits
column-immune = Immune
column-Life = Life
column-weapons = Weapons
column-armour = Armour
column-npc = NPC
column-visibility = Visibility
column-react = React
column-owner = Owner
column-dead = Dead
column-saved_state = Saved state

## Import

title-table-import = Table import
title-sheet-import = Sheet import
step-import-asked = This replaces the table's settings, its fight and all its characters ({ $replaced }). The file has the rules **{ $rules }** and { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }. Nothing has changed yet, and `/undo` can take it back afterwards.
button-replace-table = Replace the table
button-keep-table = Cancel
step-table-imported =
    Rules: **{ $rules }** · Language: **{ $language }**
    Characters: { $names }
step-sheets-imported = Characters read: { $count }
step-nobody-to-update = The table had nobody of this name to update, so this is a new character.
step-skills-unknown = Not skills of these rules, so kept only by name: { $names }
step-misreading-mended = An earlier release misread **{ $text }**. It is now **{ $now }**.
step-misreading-left = An earlier release may have misread **{ $text }**, and the right figures cannot be told. Check it on the sheet.
step-file-note =
    { $why ->
        [encoding] The text is not UTF-8, so it was read as { $names }. Check the accented letters.
        [columns] Columns not recognised, so skipped: { $names }
        [rows] Rows skipped as notes or sums: { $names }
        [tabs] Only one tab was read. Skipped: { $names }
        [fields] Fields not recognised, so skipped: { $names }
        [unreadable] Sheets skipped because they were unreadable when exported: { $names }
        [owner] Not a Discord mention or user ID, so not taken as the owner: { $names }
        [made-yours] Made an open character of your own. Only a GM imports NPCs, other owners and critical rulings.
        [not-in-catalogue] Skipped, having no figures and no catalogue entry: { $names }
        [unarmoured] Locations without a figure have AP 0.
        [renamed] A name has no commas and at most 60 letters. In the file it is: { $names }
        [strength-added] Taken to be without S.b, which is added on a hit: { $names }
        [strength-included] Taken to include S.b already, as in a printed block: { $names }
        [rating-from-name] These traits have no bonus stored, so their rating was used: { $names }
        [not-worn] Not equipped, so skipped: { $names }
        [counted-once] The bot does not count items, so each is carried once: { $names }
        [damage-kept] An update keeps the damage taken, so the file's { $names } was not used. `/sheet edit` and `/heal` change it.
        [not-updated] The file has other values for these, which an update leaves as they are and `/sheet edit` changes: { $names }
        [taken-as-melee] No range is given, so taken as melee: { $names }
        [name-begun] Taken by the start of the name: { $names }
        [perhaps-meant] Skipped, as it is not clear which is meant: { $names }
        [training-unused] There is no weapon for this training: { $names }
        [library] The file's library was not read. `/library import` reads it.
        [characters] The file's characters were not read. `/sheet import` reads them.
        [namesake] Another entry has its name, so it is called: { $names }
        [repeated] It is in the file more than once, and counts once.
        [items] Not kept on a sheet: { $names }
        [bonuses-taken] The figures include the bonuses of: { $names }
        [fitted] Included in the line of what they are fitted to or loaded in: { $names }
        [not-installed] Not installed on anything in use, so not counted: { $names }
        [implants-assumed] No implant is marked as installed, so all were counted: { $names }
        [blank-tags] Foundry left the tags blank, such as Flak or Sealed. Add them to: { $names }
        [other-profiles] Only the main profile was read: { $names }
        [shield-from-book] A shield's AP and places are the book's, as the item has them only in its text: { $names }
        [shield-from-text] A shield's AP and places were read from its text, which is often wrong: { $names }
        [shield-stowed] A shield that is not equipped gives no AP: { $names }
        [shield-raised] A raised shield covers its bracketed places only in the defensive stance: { $names }
        [shield] A shield's AP is not counted: { $names }
        [craft] The craftsmanship of these is not counted: { $names }
        [no-side] Skipped, as the file does not say whether the limb is left or right: { $names }
        [no-damage] No damage is given, so it is 0: { $names }
        [no-figures] Skipped, having no figures: { $names }
        [no-room] There was no room on the sheet for: { $names }
        [power-area] The file gives no area, so it is Blast(PR) or Spray: { $names }
        [ablative] Ablative Wounds: { $names }
        [more-in-text] The text of these has further figures, which are left to the GM: { $names }
        [no-weapon] The actor has no weapon. Give it one with `/weapon add`.
        [natural-weapons] The actor has no weapon of its own, so it attacks with the natural weapons of its traits.
        [text-attacks] Its notes print attacks that its items lack, so the sheet does not have: { $names }
        [text-armour] The sheet has the AP of its items, but its notes print: { $names }
        [text-field] Its notes print a force field that its items lack, of rating: { $names }
        [weaker-field] Only the strongest force field counts. Skipped: { $names }
        [modifier-raises] In a newer Foundry file this modifier is a bonus, so it was added: { $names }
        [modifier-harms] In an older Foundry file this modifier is damage, so it was taken off: { $names }
        [state-unread] State in the file that is not on the sheet: { $names }
        [horde-soak] The horde's soak of { $names } is kept as one figure, in place of its armour.
       *[left-out] Not understood, so left out: { $names }
    }

## Refusals. The place in the file heads them.

file-place-row = Row { $value }
file-place-character = **{ $value }**
file-place-column = column **{ $value }**
limit-file = MB in an imported file
limit-unpacked = MB in a file once it is unpacked
limit-rows = rows in a file, empty ones included
limit-columns = columns in a file
limit-items = items on a Foundry actor
error-file-download = The file could not be fetched from Discord. Send it again.
error-file-empty = The file is empty.
error-file-kind = This kind of file cannot be read. Save it as CSV or xlsx, without a password. JSON is read too.
error-file-too-many-cells = The workbook has too many cells. Save the tab with the characters as a file of its own.
error-file-damaged = The file is damaged. Save it again.
error-file-json = The JSON is broken or cut short at line { $line }, column { $column }.
error-file-json-unknown = This JSON is neither a Woundkeeper export nor an actor from Foundry's warhammer-dbc system.
error-file-not-table = This is not a file from `/table export`. For a spreadsheet or a Foundry actor, use `/sheet import`.
error-file-newer = The file has `format` { $format }, from a newer Woundkeeper. This one reads format { $known }.
error-file-rules-unknown = The file has the rules **{ $name }**. This bot has: { $names }.
error-file-other-rules = The file is for the `{ $theirs }` rules, and this table uses `{ $ours }`.
error-file-actor-type = A Foundry actor of the type **{ $type }** cannot be imported. These can: { $types }.
error-file-nobody = The file has no characters.
error-file-no-header = No row of headers was found. It needs a column of names and one for each figure: { $names }. `/sheet export` gives a file to start from.
error-file-columns-alike = Two columns mean the same: { $names }. Rename or remove one.
error-file-quote = A quotation mark is opened and never closed.
error-file-surplus = **{ $value }** is beyond the last header. Give its column a header, or put a cell that holds the separator in quotation marks.
error-file-number = **{ $value }** is not a whole number. If the spreadsheet has made a date of it, format the cell as text and type it again.
error-file-choice = **{ $value }** is not one of: { $values }.
error-file-signed = **{ $value }** has a sign, so it could be a change. Write the figure itself, or make the change with `/sheet edit`.
error-file-name-near = There is no **{ $name }** to update. Did you mean **{ $suggestion }**? If this is a new character, import it without `update`.
error-file-name-twice = The name **{ $name }** is in the file twice.
error-file-field = The field **{ $field }** has a value that does not belong there.
error-file-field-missing = The field **{ $field }** is missing.
error-file-value = The field **{ $field }** cannot hold **{ $value }**.
error-file-range = The field **{ $field }** has **{ $value }**. It takes a figure from { $lowest } to { $highest }.
error-file-derived = **{ $field }** follows from the maximum and the marked box, which give { $value }. Put that there, or remove the field.
error-file-repeated = The field **{ $field }** has { $value } twice.
error-file-fighter-unknown = The fight has a member with the `id` { $id }, and no character has it. Take it out of `fight.slots`.
error-file-no-figures = It has no figures.
error-file-rate = **{ $value }** is not a rate of fire, such as `S/3/-`.
file-place-part = { $value }
file-more-faults = Further faults: { $count }. The attached file lists them all.
limit-members = files in a zip
error-file-several = This zip holds several files. Send one of them, or bring them all into the library with `/library import`.
error-file-is-library = This is a library. Use `/library import`.
error-file-trainings = Give one training, or one for each weapon. Trainings: { $given }; weapons read: { $weapons }.
column-talents = Talents
column-skills = Skills
column-patron = Patron

## Updating, and a character whose side the file does not tell

option-sheet-import-update = Give characters that are here already the file's figures and gear, and keep their wounds
hint-update = To give that character the file's figures and gear, add `update:True`.
step-updated = Updated from the file. Damage taken, effects and the owner stay.
step-side-unknown = Only you see this. If it is an enemy, **Make NPC** hides its figures; until then it is an open character of yours.
title-make-npc = Now an NPC

## Pasted blocks

step-block-note =
    { $why ->
        [perhaps] **{ $text }** is not known, so it was left out. Did you mean **{ $instead }**?
        [bonus-unplaced] The bonus { $text }, printed apart from the values, fits no Unnatural trait here and was left out.
        [armour-once] AP { $text } is what the trait gives, so it counts once.
        [taken-as] **{ $text }** was taken as **{ $instead }**.
       *[other-scale] Size { $text } of the editions where a human is 4 is Size { $instead } here.
    }
error-block-bonus-row = The row of values may begin with a bonus that was printed above it, which would shift them all. Take that figure out, or write a small value with two digits, as in `05`.
column-magnitude = Magnitude

error-file-garbled = The text is not UTF-8, and **{ $word }** seems to have been read in the wrong code page. Save the file as CSV UTF-8 or as xlsx.
error-file-encoding = The text is not UTF-8, and no headers make sense in a Windows code page. Save the file as CSV UTF-8 or as xlsx, with a row of headers.
error-file-figures-uneven = The cell **{ $value }** does not give one figure for each of: { $names }. Give each item a row of its own.
error-total-too-low = A total bonus of { $total } leaves nothing for the trait, since the bonus is { $bonus } without it. Write the trait's own rating, as in `Daemonic(3)`.
error-file-bonus = In **{ $value }**, the figure in brackets cannot be the bonus, which is { $bonus } before any Unnatural rating. Leave it out.
