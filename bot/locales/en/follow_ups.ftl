button-follow-up = Follow up
follow-up-whose = { $names } may do this now.
follow-up-whom = Pick someone who is within reach. If nobody is, dismiss this.
follow-up-target = Target
follow-up-closed = Whatever is still on offer is under the result.
step-stepped-in = steps in
step-offered = Offered: { $name }
step-followed-up = **{ $name }**
error-follow-up-needs-gm = This table has `approval` on, so a GM taps this button for you.
error-follow-up-in-doubt = Whether this was earned depends on the target's hidden figures, so ask a GM to tap the button.
error-follow-up-unearned = This was not earned. Against a hidden target the button shows either way, so that it tells players nothing.
error-follow-up-none = Nothing is on offer. This button follows every Parry of a hidden NPC, so that it tells players nothing.
error-follow-up-gone = That has been used, or its moment has passed.
error-follow-up-not-yours = Only the character's player or a GM can do that.
error-follow-up-target-gone = That target is no longer in the fight. Tap the button again and pick another.
title-follow-up = Follow-up
replay-follow-up = ↻ Entry { $entry }, played again with the same dice.
step-spare-degrees-spent =
    { $degrees ->
        [0] Spare DoS of the last evasion
       *[other] Spare DoS of the last evasion: { $degrees } spent
    }
situation-one_on_one = one on one
trait-riposte = Riposte
    .about = After a passed Parry, a button offers a free attack with the other weapon at +0, evaded at -20. It needs Balance 0 or more, or a pistol with Two Weapon Wielder (Ranged). It shares Counter Attack's one use a round.
trait-furious_assault = Furious Assault
    .about = After a passed all out attack, a button buys another like it for a Reaction, but not for that of Step Aside.
trait-cleave = Cleave
    .about = When a single blow deals 16 or more after soak and puts a foe out, a button offers a free attack at WS-10 on a neighbour. That attack cannot cleave again.
trait-bodyguard = Bodyguard
    .about = A button under a melee hit on an ally lets the character Parry it, if the attacker is within reach.
trait-fanatic = Fanatic
    .about = A button under a hit on an ally spends a Reaction to take it in the ally's place, if the character is a half move away or nearer.
quality-dueling = Dueling
    .about = +10 on Parry, Counter Attack, Riposte and the attack after a counter that passed. +5 to hit with the situation `one on one`.
