## The question about later entries

keep-title = Later entries stand on entry { $entry }
keep-not-yet = -# Nothing has changed yet.
keep-corrected = `{ $entry }` becomes: { $title }
keep-heading = **{ button-keep-the-rest }** plays them again on their own dice. What will differ:
keep-nothing-differs = **{ button-keep-the-rest }** leaves them all as they are.
keep-death = ☠️ dies
keep-critical = a critical effect
keep-no-longer = no longer: ~~{ $what }~~
keep-now = instead: { $what }
keep-waits = awaits a reaction
keep-dropped = `{ $entry }` ~~{ $title }~~
    > No longer happens. { $cause }
keep-figures-only = The same outcome with other figures: { $entries }
keep-afterwards = **Where that leaves them**
keep-closed = This question is closed.
keep-not-offered = -# **{ button-keep-the-rest }** is not offered: { $why ->
        [far] it reaches only the latest { $depth } entries.
        [large] the later entries are too large to be played again.
        [turn] later turns stay where they were, so this one cannot go.
       *[entry] entry { $entry } cannot be played again.
    }
undo-instead = **{ button-undo-all }** takes these back too:
undo-alone = **{ button-undo-alone }** leaves the later entries as they fell.
button-keep-the-rest = Keep the rest
button-undo-alone = Undo only this
error-question-closed = That question is closed. Use Undo or Adjust on the entry again.
error-nothing-left = Nothing is left for it to do.
error-offer-gone = Entry { $entry } no longer gives rise to it.
error-undo-hidden = Entry { $entry } concerns a character whose figures are hidden, so only a GM can undo it.
error-entry-dropped = Entry { $entry } fell away when an earlier one was corrected. Undo entry { $later } to bring it back.

## What a correction says, in its own message and in those that it changed

title-keep-the-rest = Correction
step-rest-kept = 🔁 The later entries are kept.
kept-changed = Entries with other figures or another outcome: { $entries }
kept-dropped = Entries that no longer happen: { $entries }
step-revised = { $ruled ->
        [1] ⚖️ **Adjusted** by { $user } (entry { $entry }). This is how it stands now.
       *[0] 🔁 Played again on the same dice, after the correction in entry { $entry }.
    }
mark-dropped = ✖️ **No longer happened**, after the correction by { $user } (entry { $entry }).
log-dropped = no longer happened
step-initiative-kept = **Initiative** { $total }, as it was played
step-settled = ✔️ no longer waiting
step-asked-under = ⏳ awaits a reaction to entry { $entry }
step-withheld = The outcome shows once it is applied.

## Adjusting an attack's roll

title-adjust-attack = Adjust
button-change-attack = Change the attack roll
adjust-total = A number in **{ form-damage }** is the whole damage before soak. Dice keep the attacker's bonuses.
form-attacker = Whose roll
form-roll = Attack roll
form-modifier = Modifier
ruled-roll = attack roll { $value }
ruled-modifier = modifier { $value }
error-adjust-whose-roll = Several attacked here. Pick whose roll it is.
error-adjust-no-roll = No attack was rolled in entry { $entry }.

## Titles, by command

title-adjust = Adjust
title-apply = Apply
title-reject = Reject

## Steps

step-rejected = Entry { $entry } is rejected, and changes nothing.

## Buttons, panels and forms

button-undo-all = Undo all { $count }
button-change-hit = Change the hit
button-change-amount = Change the amount
button-change-critical = Critical effect
button-one-target = Target { $place } of { $count } ▶
button-all-targets = All targets ▶
undo-offer-title = Later entries are in the way
undo-offer =
    Nothing has changed yet. Entry { $entry } can be undone only together with { $count ->
        [one] this later one
       *[other] these { $count } later ones
    }:
adjust-title = Adjust entry { $entry }
adjust-all = All { $count } targets
adjust-help = It is resolved again with the same dice. What you leave empty stays as it is.
form-target = Target
form-amount = Amount
form-location = Location
form-cover-own = the target's own, if any
form-cover = Cover
form-type = Damage type
form-waive = Waive these consequences
form-row = Use another row

## Refusals

error-whole-number = { $name }: **{ $value }** is not a whole number from { $lowest } to { $highest }.
error-adjust-blocked = Later entries stand on entry { $entry }: { $entries }. Undo them first.
error-adjust-unchanged = The form changes nothing, so there is nothing to adjust.
