## Titles, by command

title-table-setup = Table set up
title-table-gm = GMs
title-table-rule = House rule
title-table-link = Channel linked
title-table-unlink = Channel unlinked
title-sheet-new = New sheet
title-sheet-edit = Sheet edit
title-sheet-delete = Sheet deleted
title-verdict = The GM's verdict
title-weapon-add = Weapon added
title-weapon-remove = Weapon removed
title-armour-add = Armour added
title-armour-remove = Armour removed
title-spawn = New NPCs
title-damage = Damage
title-attack = Attack
title-reaction = Reaction
title-roll = Roll
title-test = Test
title-heal = Healing
title-ablative-add = Ablative Wounds added
title-ablative-order = Ablative Wounds ordered
title-ablative-remove = Ablative Wounds removed
title-characteristic-damage = Characteristic damage
title-characteristic-restore = Characteristic restored
title-characteristic-unblock = Recovery unblocked
title-effect-add = Effect added
title-effect-remove = Effect removed
title-rest = Rest
title-fight-start = The fight begins
title-fight-add = Joining the fight
title-fight-remove = Leaving the fight
title-fight-next = Next turn
title-fight-end = The fight is over
title-clear-away = NPCs cleared away
title-crit-show = Critical effect
title-crit-set = Critical row changed
title-crit-reset = Critical row reset
title-undo = Undo
title-adjust = Adjust
title-apply = Apply
title-reject = Reject
title-turn = Next turn: { $name }

## A hit's heading. Its outcome follows after a colon.

hit-by = { $source } hits { $name }{ $located ->
        [1] {" "}{ $where }
       *[0] {""}
    }
hit-plain = { $name } is hit{ $located ->
        [1] {" "}{ $where }
       *[0] {""}
    }
hit-in-head = in the head
hit-in-torso = in the torso
hit-in-right_arm = in the right arm
hit-in-left_arm = in the left arm
hit-in-right_leg = in the right leg
hit-in-left_leg = in the left leg
typed-in = typed in

## Steps

step-dice-rolled = 🎲 { $notation }: { $working } = **{ $total }**
step-looks = Looks: **{ $look }**
step-died = ☠️ **Dead**
step-revived = Alive again
step-effect-gained = ▸ { $effect }
step-effect-ended = ▹ Ended: { $effect }
step-still-under = ▸ { $effects }
step-assumed = Not given, so taken as { $value }: { $stats }
step-remarked = ⚠️ Something was assumed or left out. **Details** tells a GM what.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Kept, not automated: { $words }
step-own-words = Kept in your own words, not automated. The effect that acts by itself is spelt **{ $suggestion }**.
step-initiative-rolled = **Initiative** { $working } = { $total }
step-overridden = Allowed by the GM despite: { $obstacle }
step-unable = Cannot attack: { $obstacle }
step-rest-skipped = Left out of the rest: { $obstacle }. Deal with that first.
step-table-set = Rules: **{ $rules }** · Language: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } is no longer a GM.
       *[0] { $user } is a GM.
    }
step-house-rule-set = `{ $rule }` is now **{ $value }** · { $about }
step-linked = This channel now shares the table of { $channel }.
step-unlinked = This channel no longer shares that table.
step-created =
    { $npc ->
        [1] An NPC. Players do not see its figures.
       *[0] Played by { $user }
    }
step-renamed = Renamed from { $name }
step-owner-set = Now played by { $user }
step-option-set = `{ $option }`: { $choice }
step-deleted = Removed from the table
step-spawned = { $names }
step-attacks = { $name } attacks { $names } with { $weapon }
step-awaits =
    { $name }: { $hits ->
        [one] a hit awaits
       *[other] { $hits } hits await
    } a reaction
step-skipped-dead = Already dead, so skipped
step-not-attacked = Not attacked
step-no-target-left = No target is left standing
step-treats = Gives care to { $name }
step-time-passed = Time passes: { $time }
step-joined = In the fight: { $names }
step-left = Out of the fight: { $names }
step-turn-began = ▶ Round { $round }: **{ $name }**
step-turn-ends = end of turn
step-fight-ended =
    It lasted { $round ->
        [one] 1 round
       *[other] { $round } rounds
    }.
step-row-ruled =
    { $reset ->
        [1] The row is the book's again:
       *[0] The row now reads:
    }
step-undid = Entry { $entry } is undone: { $command }, by { $user }.
step-rejected = Entry { $entry } is rejected, and changes nothing.

## When an effect ends

lasts-this-turn = until the end of this turn
lasts-this-round = for this round
lasts-to-next-turn = until the { $edge ->
        [start] start
       *[end] end
    } of { $name }'s next turn (round { $round })
lasts-to-turn = until the { $edge ->
        [start] start
       *[end] end
    } of { $name }'s turn in round { $round }
lasts-to-empty-turn = until the same point of round { $round }
lasts-rounds =
    { $count ->
        [one] for 1 round
       *[other] for { $count } rounds
    }
lasts-turns =
    { $count ->
        [one] for their next turn
       *[other] for their next { $count } turns
    }
lasts-time = for { $time }
lasts-time-or-aid = for { $time }, or until first aid
until-treated = until treated
until-first_aid = until first aid
until-permanent = for good
until-freed = until freed
until-restored = until it rises
time-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
time-hours = { $count } h
time-minutes = { $count } min

## What has become of an entry

mark-pending = ⏳ **Awaits a GM.** The dice are rolled; nothing has changed yet.
mark-undone = ↩️ **Undone** by { $user } (entry { $entry }).
mark-adjusted = ⚖️ **Adjusted** by { $user }: entry { $entry } stands in its place.
mark-applied = ✅ **Applied** by { $user } as entry { $entry }.
mark-rejected = ✖️ **Rejected** by { $user }.
replay-adjust = ⚖️ Entry { $entry }, adjusted by { $user }, with the same dice.
replay-apply = ✅ Entry { $entry } by { $author }, applied by { $user }.
ruling = **Ruling** { $ruling }
ruled-target = target { $value }
ruled-damage = changed to { $value }
ruled-location = location { $value }
ruled-cover = cover { $value }
ruled-type = type { $value }
ruled-row = row { $value }
ruled-waive = waived: { $value }
ruled-nothing = as first rolled
details-dice = **Dice** { $dice }
footer-entry = Entry { $entry }
footer-secret = Entry { $entry } · secret
page = Page { $page } of { $pages }
and-more = … and { $count } more
user-unknown = someone

## Buttons

button-undo = Undo
button-adjust = Adjust
button-details = Details
button-apply = Apply
button-reject = Reject
button-next-turn = Next turn
button-waiting = Waiting hits
button-figures = GM view
button-clear-away = Clear away spawned NPCs
button-previous = ◀ Previous page
button-more = More ▶
button-all-react = All react
button-all-take = Nobody reacts
button-undo-all = Undo all { $count }
button-erase = Delete this table
button-change-hit = Change the hit
button-change-amount = Change the amount
button-change-critical = Critical effect
button-one-target = Target { $place } of { $count } ▶
button-all-targets = All targets ▶
reaction-dodge = Dodge
reaction-parry = Parry
reaction-take = Take the hit

## Panels and forms

undo-offer-title = Later entries are in the way
undo-offer =
    Nothing has changed yet. Entry { $entry } can be undone only together with { $count ->
        [one] this later one
       *[other] these { $count } later ones
    }:
adjust-title = Adjust entry { $entry }
adjust-all = All { $count } targets
adjust-help = It is resolved again with the same dice. What you leave empty stays as it is.
form-name = Name
form-stats = Stats, or a pasted block
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3
    }
form-target = Target
form-damage = Damage
form-amount = Amount
form-location = Location
form-cover = Cover
form-type = Damage type
form-waive = Waive these consequences
form-row = Use another row
reading = Reads as: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets, the table and its log

tracker-title = Round { $round } · { $name }
tracker-moved = This tracker is no longer in use.
waiting-hit =
    ⏳ **{ $name }** has yet to react to { $hits ->
        [one] a hit
       *[other] { $hits } hits
    } from { $attacker } ({ $weapon })
sheet-unreadable = the sheet cannot be read
sheet-hidden = Only a GM sees the figures.
sheet-effects = **Effects**
sheet-weapons = **Weapons**
sheet-armour = **Armour**
sheet-in-use = Your default character is now **{ $name }**.
roster-title = Characters: { $count }
table-title = This table
table-summary = Rules: **{ $rules }** · Language: **{ $language }**
table-gms = GMs: { $gms }
table-gm-role = GM role: { $role }
table-channels = Channels: { $channels }
table-house-rules = **House rules**, changed with `/table rule`:
table-next-step = Make a character next: `{ $example }`. `/help` has the rest.
log-title = Log
log-empty = No entries.
log-footer = /undo takes an entry's number
log-secret = secret
log-pending = awaits approval
log-undone = undone
log-adjusted = adjusted
log-applied = applied
log-rejected = rejected

## A result in short

short-volley = { $names } attack: { $hit } of { $count } hit
short-missed = Missed: { $names }
short-standings = Now: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] is dead
       *[other] are dead
    }
name-and-state = **{ $names }** { $state }
short-awaits =
    ⏳ { $hits ->
        [one] awaits
       *[other] { $hits } hits await
    } a reaction
short-test =
    { $test } { $passed ->
        [1] passed
       *[0] failed
    }
short-roll =
    { $test } { $roll } against { $target }: { $passed ->
        [1] passed
       *[0] failed
    }
short-damage = Damage **{ $total }** { $type }
short-soak = soak { $total }
short-more-damage = { $amount } more damage
short-regained = { $amount } regained
short-critical = critical
short-dice-typed = The dice were typed in
short-attack = { purpose-attack } { $roll } against { $target }
short-dealt = damage { $total }
short-rolls = Attack rolls passed: { $passed } of { $count }
