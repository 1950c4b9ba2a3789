error-title = Nothing was changed
error-example = For example: `{ $example }`

## Rights and places

error-needs-server = This needs a server channel, because a table belongs to one. `/roll`, `/rules` and `/help` work here.
error-no-table = This channel has no table yet. Whoever sets one up becomes its GM. { no-table-here-hint }
error-gm-only = Only a GM of this table can do that. `/table show` lists them.
error-option-gm-only = Only a GM can use the option `{ $name }`.
error-players-only = You have no character at this table. Make one with `/sheet new`.
error-not-yours = **{ $name }** is not your character. Only the owner or a GM can do that.
error-joining-closed = At this table only a GM makes characters. Ask one to make yours, with you as `owner`.
error-too-fast = The limit is { $limit } commands a minute. Try again in { $seconds } s.
error-unused = `{ $name }` has no use in the `{ $rules }` rules.
error-button-other-table = This button belongs to a table that is no longer in this channel.
error-command-outdated = Your Discord shows a command or a button that this bot does not have. Reload Discord and try again.
error-restarting = The bot is restarting. Try again in a moment.
error-store = The bot could not use its database: { $trouble }. Try again, and if it goes on, tell whoever hosts the bot.
trouble-locked = another program has locked it
trouble-full = the disk is full
trouble-unwritable = it cannot be written
trouble-damaged = the file is damaged, or is not Woundkeeper's
trouble-newer = it comes from a newer release
trouble-in-use = another Woundkeeper is using it
trouble-closed = the bot is shutting down

## Limits

error-limit = That is over a limit: at most { $limit } { $what }.
limit-characters = characters at a table
limit-targets = targets in one command
limit-name = letters in a name
limit-weapons = weapons on a sheet
limit-armour = pieces of armour on a sheet
limit-effects = effects of this sort on a sheet
limit-number = for any number
limit-result = for the highest possible result
limit-line = letters in the text
limit-nesting = brackets inside one another
limit-dice = dice in a line
limit-sides = sides on a die
limit-hits = hits in one command

## The table

error-rules-fixed = A table's rule set cannot change while it has characters. Delete them, or use another channel.
error-house-rule-unknown = There is no house rule **{ $name }**. This table has: { $names }.
error-house-rule-value = **{ $value }** is not a value of { $name }. It takes: { $values }.
error-house-rule-number = **{ $value }** is not a value of { $name }. It takes a whole number from 1 to { $highest }.
error-link-has-table = The channel has a table already. Use `/table unlink` or `/table delete` there first.
error-not-linked = A table needs one channel of its own, and this channel is not an extra one. `/table delete` erases a table.

## Names

error-name-empty = A name needs at least one visible letter.
error-name-comma = A name cannot hold a comma, because commas separate targets: **{ $name }**.
error-name-taken = The name **{ $name }** is taken at this table.
error-name-unknown = Nobody here is called **{ $name }**. `/sheet list` shows who is.
error-name-near = **{ $name }** was not found. Did you mean **{ $suggestion }**?
error-name-ambiguous = **{ $name }** could be any of these: { $names }. Type more of it.
error-character-none = Say which character you mean, or pick a default one with `/sheet use`.
error-character-which = Say which character you mean: { $names }. `/sheet use` picks a default one.
error-character-gone = That character is no longer at the table.
error-sheet-unreadable = The stored sheet of **{ $name }** cannot be read. The rest of the table works. Delete it with `/sheet delete`, or ask whoever hosts the bot to restore a backup.
error-catalogue-unknown = **{ $name }** is not in the catalogue. Pick from the list that appears as you type, or type the item's figures.

## Notation. A pointer at the spot follows these.

error-word-unknown = **{ $word }** is not understood here.
error-word-misspelt = **{ $word }** is not understood here. Did you mean **{ $suggestion }**?
error-line-incomplete = The line stops too early.
error-number-missing = **{ $word }** needs a whole number.
error-number-negative = **{ $word }** cannot be negative.
error-said-twice = **{ $word }** is given twice, in different ways.
error-dice-unreadable = These dice cannot be read.
error-die-without-sides = A die needs at least one side.
error-divisor = Dice can be divided only by a plain number above 0.
error-name-in-dice = **{ $name }** has no value here. Type the number instead.
error-weapon-reach-missing = A weapon needs a range and a rate of fire before its damage, such as `100m S/3/-`, or one of the words `melee`, `thrown` and `grenade`.
error-stat-required = The stats must include `{ $stat }`.
error-rolled-unreadable = `rolled` takes the results of dice, such as `7 3`. **{ $word }** is not one.
error-rolled-impossible = A d{ $sides } cannot show { $value }.
error-rolled-surplus = `rolled` has too many results: { $given } given, and { $needed } needed.
error-amount-negative = The amount cannot be negative: { $amount }.
error-amount-zero = The amount must be at least 1.

## Play

error-options-clash = The options `{ $name }` and `{ $other }` cannot be used together like this.
error-option-needs = The option `{ $name }` needs `{ $other }` too.
error-roll-for-several = `roll` is one real d100, so it needs one character.
error-no-weapon = **{ $name }** has no weapon. Add one with `/weapon add`.
error-already-answered = That has been answered already.
error-effect-absent = The target does not have this effect: { $effect }.
error-nothing-to-treat = The target has no injury that awaits treatment.

## Fights

error-no-fight = There is no fight at this table.
error-fight-under-way = A fight is under way. `/fight show` shows it, and `/fight end` ends it.
error-nobody-to-fight = Nobody is alive and on stage to take a turn.
error-not-in-fight = **{ $name }** is not in the fight.
error-turn-passed = That turn has already ended. Use the newest tracker, or `/fight show`.

## The journal

error-entry-unknown = There is no entry { $entry }. `/log` shows the numbers.
error-undo-too-old = Entry { $entry } is too old: only the latest { $depth } entries can be undone or adjusted.

## Our own faults

fault-title = Something went wrong in the bot
fault-recorded = The change was made: it is entry { $entry } in `/log`.
fault-unrecorded = Nothing was changed.
fault-reference = Whoever hosts the bot can find the cause in its log under `{ $reference }`.
fault-undelivered = The reply to your command could not be delivered.

## Limits that keep one table from holding up the others

limit-draws = dice in one command

fault-stored = The change was made.
