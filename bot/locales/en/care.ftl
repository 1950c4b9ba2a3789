## Titles, by command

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

## Steps

step-still-under = ▸ { $effects }
step-own-words = Kept in your own words, not automated. The effect that acts by itself is spelt **{ $suggestion }**.
step-treats = Gives care to { $name }
step-time-passed = Time passes: { $time }

## Refusals

error-npc-gm-only = **{ $name }** is an NPC, so only a GM can do that.
error-cannot-treat = **{ $name }** cannot give care: { $obstacle }. A GM can heal without a `medic`.
error-rest-too-long = One rest may come to { $limit } days, summed over the hurt. With { $count } hurt, rest at most { $hours } hours at a time.

## Choices of options, which results use too

treat-wounds = Wounds
treat-bleeding = Bleeding
treat-burning = Burning
treat-limb = Limb or lasting injury
kind-active = Active
kind-rest = Rest
kind-bed = Bed rest
ends-end = End of the turn
ends-start = Start of the turn

## Adding an effect that rolls dice

step-own-version = With `gives` it is the table's own effect, and does only that. Without `gives` it follows the rules.
step-dice-unneeded = The typed dice that were not needed: { $count }
error-effect-needs = **{ $effect }** is for one who has **{ $needed }**, and the target does not.
error-effect-instant = **{ $effect }** acts at once, so it takes no duration.
error-effect-kept = **{ $effect }** cannot be ended while **{ $keeper }** lasts. Remove that first.
error-effect-form = **{ $word }** means nothing after **{ $effect }**. It takes: { $forms }.
error-effect-no-form = **{ $effect }** takes nothing after its name, such as **{ $word }**.
error-roll-unneeded = No d100 is rolled as this effect is added, so leave `roll` out. Other dice go in `rolled`.
error-rolled-for-several = `rolled` holds one character's dice, so it needs one target.
option-effect-add-roll = The result of a real d100, for the test against a poison
option-effect-add-rolled = The results of real dice for its duration or damage, in order, such as: 4 6
