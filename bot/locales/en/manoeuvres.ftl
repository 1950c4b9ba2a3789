## Names

option-manoeuvre = A special attack, or a move in a grapple
manoeuvre-feint = Feint
manoeuvre-swing = Wide swing
manoeuvre-thrust = Thrust
manoeuvre-saw = Saw
manoeuvre-stun = Stun
manoeuvre-knock_down = Knock down
manoeuvre-disarm = Disarm
manoeuvre-grab = Grab
manoeuvre-wide_burst = Wide burst
manoeuvre-suppress = Suppressing fire
manoeuvre-squeeze = Squeeze
manoeuvre-wrench = Wrench
manoeuvre-force = Force
manoeuvre-break_free = Break free
manoeuvre-slip = Slip out
manoeuvre-take_over = Take over

## Refusals

error-manoeuvre-mode = { $manoeuvre } goes only with these modes: { $modes }.
