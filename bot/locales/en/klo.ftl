step-klo-wounded =
    { $rung ->
        [0] no wound
        [1] light wound, now { $box }
        [2] medium wound, now { $box }
        [3] heavy wound, now { $box }
        [4] critical wound, now { $box }
       *[5] mortal wound, now { $box }
    }
klo-stopped-by-armour = stopped by the armour's KLO
step-klo-strength = **Hit** { $line }
step-klo-wound-die =
    {"**"}Wound die** k{ $sides }: { $training }{ $assumed ->
        [1] {" "}(assumed, as no `training` was given)
       *[0] {""}
    }
step-klo-class-lowered = **Armour** { $klo } KLO: { $before } → { $after }
klo-bare-points = bare points
klo-stopped = stopped, whatever its points
step-klo-points = **Points** { $points }{ $working } = { $left }
klo-armour = armour
klo-no-armour = no armour
klo-against-type = against this type
step-klo-class-shifted = **Class** { $classes } · one class for each full { $class_step } points
step-klo-box =
    {"**"}Life Table** { $boxes }{ $penalty ->
        [0] {""}
       *[other] {" "}· Atak, Obrona, IN, WYT -{ $penalty }
    }
step-klo-standing =
    { $name }{ $penalty ->
        [0] {""}
       *[other] {" "}(-{ $penalty })
    }
step-klo-mortal = ☠️ **Out of the fight.** The GM says whether dead or unconscious.
step-klo-stat =
    {"**"}{ $stat }** { $value }{ $penalty ->
        [0] {""}
       *[other] {" "}(after -{ $penalty } for wounds)
    }
step-klo-nothing-heals = These rules give no rate of healing. A GM clears boxes with `/heal`, or sets the table's own rate under `/table show`.

## A table's own formulas and bonuses

house-to_hit = the table's own attack roll, such as k10+Atak > k10+Obrona or k20 <= Atak, or off
house-initiative = the table's own initiative roll, such as k10+IN, or off
klo-contest-result =
    { $hit ->
        [1] **Hit**
       *[0] **Miss**
    }
step-klo-contest = { $attack } = { $attack_total } against { $defence } = { $defence_total }: { klo-contest-result }
step-klo-contest-seen = The table's attack roll: { klo-contest-result }
step-klo-talents-kept = { step-names-kept }
topic-klo_formulas = The table's attack and initiative rolls
    .about = The rule page has neither, so both house rules start `off`. With `to_hit` set to a formula such as `k10+Atak > k10+Obrona`, `/attack` and `/odds` roll it, with the attacker's Atak and the target's Obrona after wound penalties. One such as `k20 <= Atak` rolls under, and `modifier` is added to Atak. Without a formula, a GM presses **Miss** when a blow fails. `initiative` takes one such as `k10+IN`.

## Buttons, panels and forms

short-dice-typed = The dice were typed in

## Refusals

error-klo-class-missing = A wound line starts with its class: L, S, C, K or Ś (also typed Sm).
error-klo-armour-missing = An armour line starts with its general protection, such as `+8` or `1KLO+3`.
error-klo-armours-several = Only one armour is worn at a time, and this gives { $count }. Write `{ klo-stacks }` after each piece that is worn beside it, as in `Shield +3 { klo-stacks }`.
hint-klo-own-wyt = A `WYT` after the armour is the armour's own, so write the character's before it.
error-klo-durability-signed = This armour has **{ $word }** { $durability }, and a figure with a sign may mean a change or a new value. Write the whole value without a sign, as in `{ $word } { $durability }`.
error-klo-whose-figure =
    `{ $figure }` after the armour may be the character's or the armour's. Write the character's first, as in `{ $figure } Armour: Mail`. Write the armour's figures in brackets, as in { $stat ->
        [IN] `Armour: Mail (IN-1)`.
       *[WYT] `Armour: Mail (WYT 30)`.
    }
error-klo-talent-or-gear = `{ $before } { $word }:` may start a list of gear, or be part of a talent's name. For gear, put a comma first: `{ $before }, { $word }: …`. For a talent, use brackets in place of the colon: `{ $before } { $word } (…)`.
error-klo-box-unknown = Life is a box from L1 to Ś3, or its number from 0 to 15.

## Choices of options, which results use too

training-untrained = Untrained
training-proficient = Proficient
training-specialist = Specialist
training-master = Master
training-grandmaster = Grandmaster

## House rules

house-class_step = points that raise a wound by one class
house-negative_points = points below zero do nothing (ignore) or lower the class (lower)
