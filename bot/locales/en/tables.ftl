## Recovering a table

command-table-recover = recover
    .description = Attach one of this server's tables to this channel, as when its own was deleted
option-table-recover-table = The table; needless if only one of yours has lost its channels
title-table-recover = Table recovered
step-table-recovered = This channel now has that table: { $rules }, characters: { $count }.
error-recover-nothing = This server has no table that you could recover. That takes the table's GM, or a member with Manage Server.
error-recover-which = Pick the table in the option `table`, since { $count ->
        [0] none of yours has lost its channels.
       *[other] several of yours have lost their channels.
    }
error-recover-unknown = **{ $name }** is not a table that you could recover. Pick one from the list that the option `table` shows.
error-unlink-last = The table's other channels have been deleted, so this is its last. To move it, use `/table recover` in another channel first.

## Deleting a table

table-delete-title = Delete this table?
table-delete-question =
    This erases the whole campaign, and cannot be undone:
    • characters: **{ $characters }**
    • journal entries: **{ $entries }**
    • library entries: **{ $library }**
table-delete-shared = **It is also the table of { $channels }, and goes from there too.**
table-delete-unlink = To take only this channel off it, use `/table unlink`.
table-delete-export = Save the attached file first: `/table import` in this server brings back all but the journal and the links to other channels.
table-delete-no-export = It is too large to attach a copy.
table-delete-changed = The table has changed since you were asked, so here is a new copy.
table-deleted = This channel's table has been erased.

step-gms-asked = It also brings these back:
step-gm-role-back = { table-gm-role }

upgrade-title = This table now plays by today's rules
upgrade-gear = Gear that came from the catalogue and was never edited has its present figures. If a sheet made up for the old ones, for example with the Strength of power armour, take that off with `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
upgrade-sheet = • **{ $name }**:
step-stays-a-label = These stay labels and change no figure: { $names }. To have their rules carried out, remove them and add them again.
upgrade-library = Library entries from earlier imports: { $count }. Where one is the catalogue's weapon or armour with a type or qualities missing, it now has the catalogue's figures. If they came from Foundry's packs, send those to `/library import` once more, which now reads their types and ratings rightly, and add such gear to sheets again.

## Titles, by command

title-table-setup = Table set up
title-table-gm = GMs
title-table-rule = House rule
title-table-link = Channel linked
title-table-unlink = Channel unlinked

## Steps

step-table-set = Rules: **{ $rules }** · Language: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } is no longer a GM.
       *[0] { $user } is a GM.
    }
step-house-rule-set = { $name }: **{ $value }** · `{ $rule }`
step-linked = This channel now shares the table of { $channel }.
step-unlinked = This channel no longer shares that table.

## Buttons, panels and forms

button-erase = Delete this table
table-title = This table
table-summary = Rules: **{ $rules }** · Language: **{ $language }**
table-gms = GMs: { $gms }
table-channels = Channels: { $channels }
table-house-rules = **House rules**, changed from the menu or with `/table rule`:

## Refusals

error-gm-not-listed = That member is not on the list of GMs. A GM by role stops being one on losing the role.
error-gm-last = A table needs a GM. Add another one first.
error-link-no-table = That channel has no table of its own.

## House rules

house-approval = a player's change to another's character waits for a GM
house-joining = who may make a character: anyone (open) or a GM (gm)
