## A hit's outcome

step-hurt =
    { $wounds ->
        [one] 1 Wound
       *[other] { $wounds } Wounds
    } lost
lost-both =
    { $wounds ->
        [one] 1 Wound
       *[other] { $wounds } Wounds
    } and { $ablative } ablative lost
lost-ablative = { $ablative } ablative lost
lost-nothing = no Wounds lost

## The working

step-damage-rolled = **Damage** { $line }
die-swapped = a die swapped for the degrees of success
damage-doubled = doubled on a helpless target
step-soaked =
    { $way ->
        [unsoakable] **Soak** none: unsoakable
        [ignores_armour] **Soak** T.b { $bonus }, armour ignored
        [warp_weapon] **Soak** W.b { $bonus } alone, against a Warp Weapon
       *[usual] **Soak** { $armour } + T.b { $bonus } = { $total }
    }
soak-cover = cover { $cover }
soak-by-soft = Soft armour gives 0
soak-by-conductive = Conductive armour gives 0
soak-by-flak = Flak doubles to AP { $value }
soak-by-against_type = AP { $value } against this type
soak-by-eye = no worn AP at an eye
soak-by-natural = AP { $value } with natural armour
soak-by-crushing_head = crushing halves head AP to { $value }
soak-by-joint = AP { $value } at a joint
soak-by-primitive = AP { $value } against a Primitive weapon
soak-by-lance = Lance caps AP at { $value }
soak-by-spray = Spray ignores cover
soak-by-clear_cover = a laser passes clear cover
soak-by-blast = cover { $value } against Blast
soak-by-pen_doubled = Pen doubled to { $value }
soak-by-felling = Felling leaves T.b { $value }
soak-by-daemonic = T.b { $value } without Daemonic
step-breach =
    { $breached ->
        [1] armour breached
       *[0] { $wounded ->
            [1] wounded without a breach (that needs over { $threshold })
           *[0] no breach
        }
    }
step-not-living = Toxic damage does nothing to what is not living.
step-field-held = **Force field** stops the hit
step-field-rolled =
    {"**"}Force field** rolled { $roll } against { $rating }: { $held ->
        [1] it stops the hit
       *[0] it fails
    }
step-true-grit = **True Grit** damage below 0: { $before } → { $after }
step-wounds = **Wounds** { $figures } of { $maximum } { $bar }
pool-change = ablative ({ $pool })
pool-unnamed = ablative
step-pools = **Ablative**, in the order spent: { $pools }
step-standing =
    { $bar } { $wounds }/{ $maximum }{ $ablative ->
        [0] {""}
       *[other] {" "}+ { $ablative } ablative
    }
step-extreme-scratch = **Extreme Damage** all soaked, so it deals 1
step-critical =
    { $extreme ->
        [1] **Extreme Damage** { $row }
       *[0] **Critical** { $row }
    }
row-used = with the consequences of row { $level }
row-without = Without: { $kinds }
row-personal = **For { $name }:**
step-spared =
    ▹ { $effect }: { $why ->
        [immune] immune
        [waived] waived by the GM
        [slaanesh] spared by Slaanesh's gift
       *[ruling] dropped by the table's ruling
    }
step-reminder = 📍 { $reminder }
step-mind = 📍 If it bears on this attack: { $effect }
step-chance = { $percent }% chance: rolled { $roll }
step-bleeding = **Bleeding** d{ $sides } [{ $roll }] − Blood Loss { $blood_loss } = { $result }
step-characteristic-hurt = ▸ Damaged: { $name }
step-characteristic =
    {"**"}{ $name }** { $before } → { $after } of { $maximum }{ $permanent ->
        [1] , for good
       *[0] {""}
    }
returns-slowly = returns at 1 in { $hours } h
returns-after = does not return until: { $condition }
step-unblocked = Recovery is no longer held back by: { $conditions }
step-first-aid = **First aid** { $severity }
severity-light = light wounds
severity-heavy = heavy wounds
severity-critical = critical wounds
step-days-rested = Days of healing: { $days }
healing-rolls = T+0 rolled: { $rolls }
step-not-read = Not understood, so left out: { $text }
step-bonus-inferred = The printed bonus is taken as Unnatural { $characteristic }({ $unnatural }).
step-soak-differs = ⚠️ The block prints a soak of { $printed } on the torso, but its figures give { $computed }. Check the sheet.

## Tests and attacks

step-tested =
    {"**"}{ $test }** rolled { $roll } against { $target }: { $passed ->
        [1] passed, { $degrees } DoS
       *[0] failed, { $degrees } DoF
    }
step-test-seen =
    {"**"}{ $test }**: { $passed ->
        [1] passed
       *[0] failed
    }
purpose-attack = Attack
purpose-dodge = Dodge
purpose-parry = Parry
purpose-spray = Avoiding the spray
purpose-medicae = Medicae
purpose-smother = Putting out the fire
forced-helpless = a helpless target is hit whatever the roll
forced-blinded = fails, being blinded
forced-deaf = fails, being deaf
forced-no_senses = fails, having no senses
forced-poisoned = 86+ fails while poisoned
forced-fumbling = a critical failure, from the injury
forced-jam = fails, because it jams
decided-by = whatever the roll: { $name }
reason-modifier = modifier
reason-skill = skill
reason-attack = against this attack
reason-standard = standard
reason-semi = semi-auto
reason-full = full auto
reason-charge = charge
reason-all_out = all out
reason-guarded = guarded
reason-swift = swift
reason-lightning = lightning
reason-aim = aim
reason-range = range
reason-called = called shot
reason-target_helpless = helpless target
reason-target_stunned = stunned target
reason-target_prone = prone target
step-hits =
    { $hits ->
        [0] **Miss**
        [one] **1 hit**
       *[other] **{ $hits } hits**
    }
step-jammed = 📍 The weapon jams.
step-evaded =
    { $left ->
        [0] **Evaded**
       *[other] Hits evaded: { $cancelled }, with { $left } left
    }

## Critical rows and reminders

do-death = death
do-characteristic_damage = { $amount } damage to { $of }
do-permanent_damage = { $amount } permanent damage to { $of }
do-damage = { $amount } { $of } damage
do-unsoakable = { $amount } unsoakable { $of } damage
do-knockback = knocked back { $amount } m
do-terrain = the ground within { $amount } m turns difficult
do-drop = drops what that hand holds
do-destroy_held = what that hand holds is destroyed
do-forced_shot = the first half action must fire the gun, at { $modifier }
do-flee = spends a turn running from the attacker
do-nearby = everyone within { $amount } m: { $then }
do-close-by = everyone close by: { $then }
do-in_path = anyone in the body's path: { $then }
do-in_path_smaller = anyone in the body's path who is no larger: { $then }
do-overpenetrate = the hit may go on into one more target in line
do-stray_shot = the gun hits someone at random within { $amount } m
do-burning_run = the corpse runs { $amount } m in a random direction, lighting what can burn
do-detonate_ammo = any ammunition carried explodes: { $amount } X, Blast(5)
do-detonate_grenades = any grenades carried explode
do-detonate_held = any explosive in that hand goes off
do-ignites = flammable things catch fire
do-bursts_at_feet = the grenade drops and bursts at the thrower's feet
do-scatters =
    { $modifier ->
        [0] the blast lands wide
       *[other] the blast lands { $amount } m wide, in direction { $modifier } of 8
    }
do-exertion = Crippled: { $amount } unsoakable damage, if this was a full turn of exertion
amount-metres = (1 for each metre)
if-failed = failed: { $then }
if-passed = passed: { $then }
if-failed-badly = failed by 3+: also { $then }
if-yes = yes: { $then }
if-no = no: { $then }
if-helmet = in a helmet?
if-sealed_helmet = in a sealed helmet?
if-armoured = armoured there?
if-holding_gun = holding a gun?
if-holding_powered = holding a powered weapon?
chance-open = { $percent }% chance: { $then }
chance-rolled = { $percent }% chance: { $then } — rolled { $roll }, { $came_up ->
        [1] so it happens
       *[0] so it does not happen
    }
event-turn_end_if_acted = after each turn with an action
event-turn_if_no_hand_on_wound = each turn without a hand on the wound
event-next_turn = on the next turn
event-each_turn = each turn
event-turn_start = at the start of each turn
event-own_turn_end = at the end of their turn
event-use_this_arm = on using this arm
event-run_or_charge = on running or charging
event-move_this_leg = on moving
scope-all = all tests
scope-all_but_T = all tests but T
scope-physical = physical tests
scope-this_arm = this arm
scope-difficult_terrain = difficult ground
scope-run = running
scope-charge = charging
scope-speech = speech
scope-aim = aiming
scope-concentration = concentration
scope-release_held = letting go
lasts-rounds-same = for as long
lasts-rounds-DoF = for a round per DoF
lasts-dice-rounds = for { $dice } rounds
lasts-dice-turns = for { $dice } of their turns
lasts-dice-hours = for { $dice } hours

## The sheet

sheet-soak = **Soak** T.b { $bonus } · AP: { $points }
sheet-pool =
    {"**"}Ablative** { $source }: { $amount }{ $healable ->
        [1] {" "}of { $size }, healable
       *[0] {""}
    }
sheet-drain = **{ $name }** damaged by { $amount }
sheet-immune = **Immune** { $kinds }
sheet-rulings = **Own critical rows** { $rows }
sheet-reaction-spent = The Reaction is spent until their next turn.

## Buttons, panels and forms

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
short-attack = { purpose-attack } { $roll } against { $target }

## Refusals

error-damage-missing = A damage line starts with dice or a number.
error-subtype-mismatch = ({ $subtype }) is a subtype of { $type } only.
error-rating-unusable = **{ $word }** cannot have that rating.
error-armour-figures = Armour is one figure, four (head/torso/arms/legs) or six (head/torso/right arm/left arm/right leg/left leg).
error-wounds-impossible = The maximum of Wounds must be at least 1, and no less than the current figure.
error-block-surplus = The block has more values than headers.
error-block-ambiguous = **{ $figure }** for { $word } could be a value, or a bonus joined to one. Add the Unnatural trait that explains it, or type the stats as a line.
error-option-not-for-weapon = The option `{ $name }` cannot be used with this weapon.
error-mode-unavailable = This weapon has no mode **{ $mode }**. It has: { $modes }.
error-attacker-needed = The line uses { $name }, so it needs an `attacker`.
error-one-target-only = One attacker hits several targets only with a burst, Blast or Spray. Name one target, or several attackers.
error-effect-needs-location = { $effect }: give a `location` that fits.
error-effect-row-bound = { $effect }: only a critical row or another rule gives this. Describe yours in your own words.
error-first-aid-tried = First aid has one try for each bout of damage, and there is no new damage to treat.
error-nothing-blocked = The target has no characteristic damage that waits for a condition.
error-pool-unknown = **{ $source }** is not the name of one ablative pool on this sheet.
error-pool-differs = The pool **{ $source }** differs from this one in `healable`. Give the new one another `source`.

## House rules

house-breach = Pen comes off after AP is doubled (page) or before (pen_first)
house-extreme_damage = a damage die on its maximum causes Extreme Damage
house-recovery = 1 point an hour for each characteristic (each) or in all (total)
house-swap_die = an attack's DoS replace its lowest damage die when that gains
