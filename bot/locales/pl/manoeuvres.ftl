## Names

option-manoeuvre = Atak specjalny albo działanie w zapasach
manoeuvre-feint = Finta
manoeuvre-swing = Szeroki zamach
manoeuvre-thrust = Pchnięcie
manoeuvre-saw = Piłowanie
manoeuvre-stun = Ogłuszenie
manoeuvre-knock_down = Obalenie
manoeuvre-disarm = Rozbrojenie
manoeuvre-grab = Chwyt
manoeuvre-wide_burst = Szeroka seria
manoeuvre-suppress = Ogień zaporowy
manoeuvre-squeeze = Ściśnięcie
manoeuvre-wrench = Dźwignia
manoeuvre-force = Przemożenie
manoeuvre-break_free = Wyrwanie się
manoeuvre-slip = Wyślizgnięcie się
manoeuvre-take_over = Przejęcie kontroli

## Refusals

error-manoeuvre-mode = { $manoeuvre } łączy się tylko z tymi trybami: { $modes }.
