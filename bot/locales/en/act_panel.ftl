## The Act panel

button-attack = Attack
act-attack-at = Attack { $names }
button-attack-many = Attack { $count } targets
act-manoeuvre-many = { $manoeuvre }: { $count } targets

menu-targets = Target
menu-weapon = Weapon
menu-mode = What to do
menu-situation = Situation: aim, range…
menu-more = More ({ $count }) ▶
menu-first = ◀ Back to the first
button-back = Back
button-do-apart = Cover, stance…
button-do-stand = Stand up
button-do-aid = First aid
button-do-frenzy = Frenzy
button-do-infamy = Infamy
act-about-aid = Whom do you treat, and for what? The test is rolled as soon as you pick.
act-about-infamy = Each costs one point, which is spent as soon as you pick.
act-each-own = Each with their last weapon
act-fold-place = Called shot elsewhere…
act-fold-rare = Rarer, or a modifier…
act-fold-back = ◀ The usual ones
act-aim = Aim
act-range = Range
act-called = Called shot
act-weak_spot = Weak spot
act-cover = Target in cover, AP
act-clear_cover = The cover is transparent
act-modifier = Modifier
act-number = 🎯 Target number **{ $number }**
act-numbers = 🎯 is the target number.
act-done = The attack is made.
act-turn-over = This turn is over.
button-act-more = Do more
act-nothing-to-repeat = There is no last attack, or its target is down or its weapon gone. Pick one:
act-jammed = The last weapon is jammed. Clear it, or use another:
act-cannot-repeat = The last attack cannot be made now.
act-situation-cleared = The situation is cleared, as it was for another target or weapon.
error-act-not-yours = The turn belongs to **{ $name }**. Only their player or a GM can act for them. Out of turn, use `/attack`.
error-act-dead = **{ $name }** is dead. Press **{ button-next-turn }**.
error-act-no-target = No enemy is left. Pick a target to attack anyone else.
error-panel-used = That has been done already. To do more, press **{ button-act }** again.
error-panel-outdated = Things have changed since this panel was opened. Press **{ button-act }** again.
error-panel-behind = Your last pick had not reached the panel yet. Check the panel, and press again.

## Adjusting a volley of more attackers than a form can list

attackers-listed = Whose roll ({ $first }–{ $last } of { $count })
attackers-further = Attack rolls { $first }–{ $last } of { $count }

## Actions and orders that a rule set lists

button-do-all = Other actions
act-about-all = Pick what to do.
error-cannot-act = **{ $name }** cannot act: { $obstacle }. A GM can allow it with `override:True`.
error-order-on-self = **{ $name }** cannot be both sides of this. Name another character as the target.
