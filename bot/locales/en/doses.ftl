# Adding an effect that rolls dice.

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
