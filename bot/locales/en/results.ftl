## Titles, by command

title-weapon-add = Weapon added
title-weapon-remove = Weapon removed
title-armour-add = Armour added
title-armour-remove = Armour removed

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
step-assumed = Not given, so taken as { $value }: { $stats }
step-remarked = ⚠️ Something was assumed or left out. **Details** tells a GM what.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Kept, not automated: { $words }
step-initiative-rolled = **Initiative** { $working } = { $total }
step-overridden = Allowed by the GM despite: { $obstacle }
step-unable = Cannot attack: { $obstacle }
step-rest-skipped = Left out of the rest: { $obstacle }. Deal with that first.

## Spans of time

time-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
time-hours = { $count } h
time-seconds = { $count } s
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
ruled-damage = damage { $value }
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
button-clear-away = Clear away spawned NPCs
button-previous = ◀ Previous page
button-more = More ▶
reaction-dodge = Dodge
reaction-parry = Parry
reaction-take = Take the hit

## Panels and forms

form-damage = Damage
reading = Reads as: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets and the log

tracker-title = Round { $round } · { $name }
tracker-moved = This tracker is no longer in use.
sheet-unreadable = the sheet cannot be read
sheet-hidden = Only a GM sees the figures.
roster-title = Characters: { $count }
table-gm-role = GM role: { $role }
table-next-step = Make a character next: `{ $example }`. `/help` has the rest.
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
short-awaits-ally = ⏳ an ally may step in
short-dealt = damage { $total }
short-rolls = Attack rolls passed: { $passed } of { $count }

## Hits on a hidden character

step-damage-unseen = damage not shown, since it would tell a hidden figure
step-hits-summed = All the hits together
health-unchanged = still { $look }

## Several hits in short

short-until-round = { $effect } until round { $round }
short-hit = a hit
short-reached = { $reached } of { $count } are hit

## What else is said of a hit

reason-perfect_roll = for an attack roll of 1-5
ruled-amount = amount { $value }
report-health-kept = { $rules ->
        [klo] Life Table { $change }
        [magnitude] Magnitude { $change } of { $maximum }
       *[doombc] Wounds { $change } of { $maximum }
    }
step-moved = ⚖️ moved to **{ $name }** by entry { $entry }
step-passed-over = -# Passed over: { $entries }. A `/test` or a `/roll` is undone only by its own button or number.
