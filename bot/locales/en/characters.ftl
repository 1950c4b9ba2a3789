## Words of the notation, which users type back in

skill-acrobatics = Acrobatics
skill-athletics = Athletics
skill-awareness = Awareness
skill-charm = Charm
skill-command = Command
skill-commerce = Commerce
skill-common_lore = Common Lore
skill-deceive = Deceive
skill-dodge = Dodge
    .about = Its rank is added to the character's Dodge tests, on A.
skill-forbidden_lore = Forbidden Lore
skill-inquiry = Inquiry
skill-interrogate = Interrogate
skill-intimidate = Intimidate
skill-linguistics = Linguistics
skill-logic = Logic
skill-medicae = Medicae
    .about = Its rank is added to first aid and other care, on I.
skill-navigation = Navigation
skill-operate = Operate
skill-parry = Parry
    .about = Its rank is added to the character's Parry tests, on WS, with the weapon's Balance.
skill-psyniscience = Psyniscience
skill-scholastic_lore = Scholastic Lore
skill-scrutiny = Scrutiny
skill-security = Security
skill-sleight_of_hand = Sleight of Hand
skill-stealth = Stealth
skill-survival = Survival
skill-tech_use = Tech-Use
skill-trade = Trade
stat-talents = Talents
stat-traits = Traits
stat-skills = Skills
stat-patron = Patron
patron-khorne = Khorne
patron-nurgle = Nurgle
patron-slaanesh = Slaanesh
patron-tzeentch = Tzeentch
patron-undivided = Undivided
bonus-hit = hit
bonus-damage = damage
bonus-Pen = Pen
bonus-soak = soak
bonus-initiative = initiative
bonus-reactions = reactions
bonus-tests = tests
bonus-to_be_hit = to be hit
bonus-but = but
bonus-melee = melee
bonus-shot = shot
reach-power = power
reach-bolt = bolt
reach-barrage = barrage
reach-storm = storm
effect-pierced = Pierced
    .about = A Piercing weapon is stuck in that part: -10 with that arm, on A for a leg, or on all tests for the head. Pulling it out deals 1 unsoakable R, of which the bot reminds.
situation-surprise = surprise
situation-unseen = unseen
situation-two_hands = two hands
situation-off_hand = off hand
situation-outnumber = outnumber
situation-hated = hated
situation-into_melee = into melee
situation-unbraced = unbraced
situation-dim = dim
situation-smoke = smoke
situation-dark = dark
situation-running = running
situation-maximal = maximal
situation-reckless = reckless
situation-safe = safe
situation-push = push
situation-boost = boost
situation-poison = against poison
situation-heat = against heat
situation-stun = against stun
situation-blindness = against blindness
situation-knockdown = against knockdown

## The working

reason-untrained = untrained
reason-no_skills_list = as the sheet lists no skills
reason-balance = Balance
reason-power = power
reason-psy_rating = for PR
reason-two_weapons = two weapons
reason-attacker = The attacker
step-figure-changed = **{ $name }** { $what }: { $before } → { $after }
changed-damage = damage
changed-critical = damage below 0
changed-wounds = Wounds restored
step-rerolled = ↻ Rerolled: { $name }
step-passed-unrolled = Passed without a roll: { $name }
step-prompted = 📍 **{ $name }**: { $reminder }
step-prompt-hidden = 📍 **Details** has a reminder for the GM.
step-deflected =
    {"**"}{ tag-gorget }** rolled { $roll }, needing { $needed }: { $moved ->
        [1] the hit moves to the torso
       *[0] it stays on the head
    }
step-weapon-clash =
    📍 **{ quality-power_field }** rolled { $roll }: { $parried ->
        [1] the attacker's weapon
       *[0] the parrying weapon
    } { $breaks ->
        [1] breaks
       *[0] holds
    }
step-talent-lacking =
    { $why ->
        [swift] ⚠️ The sheet lacks { trait-swift_attack }. Allowed all the same.
        [lightning] ⚠️ The sheet lacks { trait-lightning_attack }. Allowed all the same.
        [reckless] ⚠️ The sheet lacks { trait-reckless_charge }. Allowed all the same.
        [flying] ⚠️ The sheet lacks { trait-raptor }, so `flying` adds nothing.
        [double_tap] ⚠️ The sheet lacks { trait-double_tap }, so this is an ordinary burst.
        [hated] ⚠️ The sheet lacks { trait-hatred }, so `hated` adds nothing.
       *[two_weapons] ⚠️ The sheet lacks { trait-two_weapon_wielder }. Allowed all the same.
    }
step-phenomena =
    📍 **Psychic Phenomena**: d100 [{ $roll }], for the GM to modify and look up{ $perils ->
        [1] . At 75 or more it is Perils.
       *[0] . Perils begin at 75.
    }
step-round-fired = Loaded with { $name }
step-attacks-again = **{ $weapon }** makes a second attack
step-hand-used =
    { $off_hand ->
        [1] Off hand: **{ $weapon }**
       *[0] Main hand: **{ $weapon }**
    }
step-care-given = **Medical care** days with a passed test: { $passed }
care-test = { $roll } against { $target }
times-healed = Times healed: { $days }
step-nothing-healed = Nothing healed
until-dead = , and then dead

## Sheets

step-skills-unlisted = With no `Skills:` list, these count as +0 and not as untrained: { $names }
step-traits-missing = ⚠️ { $name } does not bring these, and the sheet lacks them: { $line }
step-names-kept = Kept, not automated: { $names }
sheet-list = **{ $heading }** { $items }
sheet-not-automated = -# Not automated: { $names }
sheet-raised = { $name } { $value }, { $by }
sheet-stance = Until their next turn: { $modes }
sheet-reactions-left = Reactions left this round: { $count }
sheet-kills = Kills in this fight: { $count }

## Refusals

limit-bonuses = bonuses in one pair of brackets
limit-talents = talents on a sheet
hint-heading = A talent, trait or skill that the bot does not know goes after `Talents:`, `Traits:` or `Skills:`.
hint-quotes = If it is something else, put it in "quotation marks" to keep it as it is.
error-name-misspelt = **{ $word }** is one slip from **{ $suggestion }**, which the bot carries out. { hint-quotes }
error-not-listed = **{ $name }** is not on this sheet, so it cannot be dropped.
error-change-on-new = A figure with a sign is a change, which only `/sheet edit` makes. Write **{ $word }** without the sign.
error-change-impossible = That would make **{ $word }** { $value }. It must stay from { $lowest } to { $highest }.
error-bonus-amount = **{ $word }** needs a whole number with a sign, such as `+2`.
error-bonus-subject = A bonus can be to a characteristic, a skill, `tests`, `S tests`, `tests but T`, `soak`, `initiative` or `reactions`, or to `hit`, `to be hit`, `damage` or `Pen`, each alone or after `melee` or `shot`.
error-klo-bonus-subject = A bonus can be to `Atak`, `Obrona`, `IN`, `WYT`, `tests`, `damage` or one of the table's `attributes`.
error-klo-to-hit-formula = **{ $value }** is not a formula for `to_hit`. It is two sides with `>`, `>=`, `<` or `<=` between, such as `k10+Atak > k10+Obrona` or `k20 <= Atak`, or else `off`.
error-skill-figure = Is **{ $value }** the rank of **{ $skill }** or its total? A rank is +0, +10, +20 or +30, and a total is { $characteristic } with one of those added. Write the rank with its sign, and in a spreadsheet format the cell as text.
error-skill-which = Say which speciality of **{ $skill }** you mean, in brackets: { $names }.
error-skill-unknown = There is no skill **{ $name }**. Pick from the list that appears as you type.
error-skill-needs-training = **{ $skill }** cannot be used untrained.
error-skill-needs-characteristic = The bot does not know what **{ $name }** is tested on. Give `characteristic` too.
error-test-of-what = Give a `characteristic` or a `skill`.
error-situation-number = **{ $word }** takes a number from { $lowest } to { $highest }.
error-situation-unusable = The situation **{ $word }** does not apply to this weapon or test. The list that appears as you type has those that do.
error-mode-balance = **{ $mode }** needs a weapon of Bl { $least } or better, and this one has Bl { $balance }.
error-balance-impossible = `Bl` is one whole number from -2 to 2, and only a melee weapon has it.
error-power-needs-pr = A power needs a Psy Rating. Add one to the sheet, such as `PR 3`.
error-power-in-a-pair = A power cannot be one of two weapons. Use it in an attack of its own.
error-pair-targets = Two weapons attack one target, or one each.
error-two-weapons-at-most = `weapon` takes one weapon, or two with a comma between.
error-one-weapon-only = The `{ $rules }` rules have no attack with two weapons. Attack with each in turn.
error-round-unknown = There is no round **{ $name }**. There are: { $names }.
error-round-needs-gun = Only a weapon with a range and a rate of fire takes special rounds.
error-offstage-in-fight = **{ $name }** is in the fight. Use `/fight remove` first.

## What /rules says

topic-talents = Talents and traits
    .about = List them in the stats, after `Talents:` or `Traits:`. The bot carries out those that it knows and names them in the working. It keeps the others, and the sheet shows them as not automated. `no Step Aside` drops one.
topic-skills = Skills
    .about = A rank is +0, +10, +20 or +30. A sheet with a `Skills:` list is untrained, at -20, in whatever that leaves out. One without keeps Dodge, Parry and Medicae at +0. `/test` takes a `skill`, and a `characteristic` beside it swaps the usual one.
topic-own_bonuses = The table's own bonuses
    .about = Square brackets after a talent make it act: `Iron Arm [damage+2]`. The option `gives` of `/effect add` takes the same for as long as the effect lasts. The working names each, and odds count them.
topic-situations = Situations
    .about = Words for `situation`, between commas. surprise: +30, no evasion. unseen: no evasion. two hands: +3 damage. off hand: -20. outnumber 2 or 3: +10 or +20. into melee: -20. unbraced: -30. In melee / for a shot: dim 0 / -10, smoke -10 / -20, dark -20 / -30, running +20 / -20 with no Reaction. Also hated, reckless and maximal, and for a power safe or push 1 to 5. The rarer words appear as you type.
topic-two_weapons = Two weapons
    .about = Name both in `weapon`, the main hand first. They attack at -20 and -40, or at -10 each with Ambidextrous. A pairing talent takes 10 more off each. With two targets, each weapon takes one. An aim, and a swift or lightning attack, are only for the first that can use them.
topic-balance = Balance (Bl)
    .about = A Parry uses the best melee weapon on the sheet: Bl -1 is -10, 1 is +10, 2 is +15, and -2 cannot parry. A line without Bl counts as 0. Without one, a gun that is not heavy parries at -10, and a bare hand stops a weapon at -30. A swift attack needs Bl -1 or better, and a lightning attack 0.
topic-reliability = Reliability and jams
    .about = Its sources add up, from -2 to +2. A shot then jams on 81+, 91+, 96+, 100 or never. A spray jams on a first damage die of 9, of 8 or 9 below 0, and never above 0. A jammed weapon cannot fire until `/weapon clear` passes Tech-Use+0 or Trade (Weaponsmith)+0.
topic-powers = Psychic powers (PR)
    .about = A power is a weapon line: `power W+0 barrage 1d10+PR E Pen 8`. Its test gains 5 for each point of effective PR: half the sheet's when safe, and more when pushed. A bolt hits once, a barrage once for each two DoS, a storm once for each. Phenomena come on a passed double or 99, always when pushed, and never when safe. Without a nature such as `Psyker bound`, a psyker is unbound, or daemonic if Daemonic. Each sustained power costs 1 PR. `/power` tests a power that is no attack. The bot carries out Phenomena and Perils.

## Commands

command-weapon-edit = edit
    .description = Rename a weapon, change its line, or load special ammunition
option-weapon-edit-weapon = The weapon
option-weapon-edit-name = A new name
option-weapon-edit-line = Its new line, in place of the old one
option-round = Special ammunition to load. A dash unloads it
option-situation = Circumstances between commas, such as: high ground, outnumber 2
option-test-situation = What the test is against, or a boost
option-hits = So many hits on each target, each with its own dice
option-skill = The skill
option-test-characteristic = The characteristic. With a skill, the one to use in place of its own
option-rest-medic = Who tends them, for medical care
option-gives = Bonuses while it lasts, such as: S+10, soak+2, or: Atak+1
title-weapon-edit = Weapon changed
example-weapon-edit =
    { $rules ->
        [klo] /weapon edit weapon:Dagger character:Kael name:Fang
       *[doombc] /weapon edit weapon:Bolter character:Kael name:Fang
    }
step-counted-once =
    { $hits ->
        [1] Named more than once, and counted once. For several hits use `hits`.
       *[0] Named more than once, and counted once
    }
step-not-first-aid = -# This was not first aid. With `medic` it is rolled.
step-nothing-to-treat = Skipped: there is nothing for this care to treat
step-owner-lost = No longer played by { $user }. `owner` gives it back.
error-weapon-edit-what = Say what to change: `name`, `line`, `training` or `round`.
error-weapon-name-taken = The sheet already has a weapon called **{ $name }**.
error-form-too-old = Too much has happened since this form was opened. Open it again.
error-form-too-long = This sheet is longer than the { $limit } characters that a form holds. Change it with the `stats` option.

change-follows = As a result: { $changes }
change-list = a full list of { $heading }
step-nothing-changed = Nothing has changed.
step-loss-kept = { $name }: the file's { $given }, with the permanent { $change } from play.
step-beyond-the-file = Kept, though the file does not have it:
step-already-up-to-date = Characters for whom the file has nothing new: { $count }
button-remove-these = Remove these
title-sheet-change = { title-sheet-edit }
title-remove-beyond-file = { title-sheet-edit }

## Titles, by command

title-sheet-new = New sheet
title-sheet-edit = Sheet edit
title-sheet-delete = Sheet deleted
title-verdict = The GM's verdict
title-spawn = New NPCs
title-clear-away = NPCs cleared away

## Steps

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

## Buttons, panels and forms

form-name = Name
form-stats = Stats, or a pasted block
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3
    }
sheet-effects = **Effects**
sheet-weapons = **Weapons**
sheet-armour = **Armour**
sheet-in-use = Your default character is now **{ $name }**.

## Choices of options, which results use too

visibility-open = Open
visibility-hidden = Figures hidden
visibility-offstage = Off stage
react-ask = Ask each time
react-auto = React automatically
react-never = Never react
