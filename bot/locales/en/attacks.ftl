## Titles, by command

title-damage = Damage
title-attack = Attack
title-reaction = Reaction
title-roll = Roll

## Steps

step-attacks = { $name } attacks { $names } with { $weapon }
step-awaits =
    { $name }: { $hits ->
        [one] a hit awaits
       *[other] { $hits } hits await
    } a reaction
step-awaits-ally = { $name }: an ally may step in before the damage is rolled
step-skipped-dead = Already dead, so skipped
step-skipped-out-of-reach = Out of reach, so skipped: { $obstacle }
step-not-attacked = Not attacked
step-no-target-left = No target is left standing

## Buttons, panels and forms

button-all-react = All react
button-all-take = Nobody reacts
waiting-hit =
    ⏳ **{ $name }** has yet to react to { $hits ->
        [one] a hit
       *[other] { $hits } hits
    } from { $attacker } ({ $weapon })
menu-one-hit = Or answer one hit at a time
waiting-none = No more hits wait for you.

## Refusals

error-self-attack = The default attacker is **{ $name }**, who is also the target. Name the `attacker`.
error-cannot-attack = **{ $name }** cannot make this attack: { $obstacle }. A GM can allow it with `override:True`.
error-cannot-react = **{ $name }** can no longer use this: { $reaction }. The Reaction is spent, or a condition forbids it. Take the hit instead.
