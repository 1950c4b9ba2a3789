## The menu of house rules

house-pick = Change a house rule (GM)
house-pick-value = Pick a value
house-now = Now: **{ $value }**
house-for-example = For example: { $example }
house-empty = Left empty, it is { $value }
button-rule-type = Change
button-rule-off = Turn off
button-rule-usual = Back to the default

## Values

house-value-off = off
house-value-on = on
house-value-open = anyone
house-value-gm = only a GM
house-value-common = common
house-value-poor = poor
house-value-good = good
house-value-best = best
house-value-page = Pen after doubling
house-value-pen_first = Pen before doubling
house-value-each = for each
house-value-total = in all
house-value-ignore = do nothing
house-value-lower = lower the class

## Each rule's name, what it does and, if its value is typed, an example

house-name-approval = Approval
house-help-approval = With this on, a player's change to a character that they do not own waits until a GM presses Apply.
house-name-joining = Making characters
house-help-joining = This says who may use `/sheet new`. On a public server, keep it to GMs.
house-name-apothecarion = Apothecarion
house-help-apothecarion = This is the grade of the party's apothecarion, for operations, disease and coma. Fitting a bionic arm, for example, needs one.
house-name-apothecarion_quality = Apothecarion's quality
house-help-apothecarion_quality = This is the craftsmanship of the party's apothecarion. A good one, for example, makes the tests in it easier.
house-name-breach = Breaching armour
house-help-breach = A hit breaches if its damage is more than twice the AP, less Pen. With Pen 2, AP 6 takes 11 damage if Pen comes off after doubling, and 9 if before.
house-name-extreme_damage = Extreme Damage
house-help-extreme_damage = With this on, a damage die on its maximum, such as 10 on a d10, causes Extreme Damage.
house-name-recovery = Recovery of characteristics
house-help-recovery = A point returns in an hour of rest. Damage of 3 to S and 3 to T takes 3 hours if that is for each, and 6 if it is in all.
house-name-swap_die = DoS for a damage die
house-help-swap_die = With this on, an attack's DoS replace its lowest damage die when that gains. With 4 DoS, a die of 2 counts as 4.
house-name-class_step = Points for a class
house-help-class_step = So many points raise a wound by one class. At 10, a hit with 25 points left rises by two.
house-example-class_step = 5
house-name-negative_points = Points below zero
house-help-negative_points = They may lower a wound's class. With 10 points for a class, a medium wound with −16 left then becomes a light one.
house-name-to_hit = Attack roll
house-help-to_hit = The bot rolls to hit with your formula, such as `k10+Atak > k10+Obrona`. One that names only Atak also serves for the tests of your own effects.
house-example-to_hit = k20 <= Atak
house-name-initiative = Initiative roll
house-help-initiative = The bot rolls the order of turns with your formula. Without one, the highest IN goes first.
house-example-initiative = k10+IN
house-name-healing = Healing
house-help-healing = Each full day of `/rest` clears so many boxes. It is a number or dice, and shorter rests add up.
house-example-healing = k3
house-name-wear = Armour wear
house-help-wear = Armour loses so much WYT with each hit that it meets, and at 0 counts as none. It is a number or dice.
house-example-wear = k4
house-name-types = Further wound types
house-help-types = Wounds and armour may name these types beside slashing, piercing and blunt.
house-example-types = fire, ice
house-name-attributes = Further attributes
house-help-attributes = Sheets, formulas, bonuses and `/roll` may name these figures beside the usual four.
house-example-attributes = Strength, Agility
