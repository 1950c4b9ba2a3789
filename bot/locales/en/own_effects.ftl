## In play

word-inflicts = Inflicts
step-effect-kept-off = Immune to **{ $name }**.
odds-note-inflicts = What the table’s own effect does at once is counted, and what it does later is not. In the count of hits only its wounds carry over.
odds-note-inflicts_unfollowed = The table’s own effect can change what this attack comes to, and odds cannot follow it. Only the chances that it cannot change are given.
step-nothing-to-inflict = ⚠️ The library has no usable effect **{ $name }**, so a hit leaves none. A GM adds it with `/library add`.
step-horde-unaffected = A hit inflicts no effect on a horde.
button-do-own_effect = Own effect
act-about-own_effect = Pick one of the table’s own effects. Whoever has the turn comes under it.

## In the library

step-effect-understood =
    It is understood like this:
    { $meaning }
step-weapons-affected = ⚠️ These still name what was removed, and their hits will leave nothing: { $names }
title-library-write = Added to the library
example-library-add-effect =
    { $rules ->
        [klo] /library add kind:{ kind-effect } name:Venom line:Atak-2; for k6 rounds; each turn: L+k6
       *[doombc] /library add kind:{ kind-effect } name:Venom line:tests-10; until T+0; each turn: 1d5 T damage
    }
own-effect-line = Its line: { $line }
own-effect-whose = This is the table’s own effect.
own-effect-new = Each button opens a short form. Fill in one or both, and leave empty what the effect does not do.
button-effect-state = While it lasts
button-effect-events = What happens
effect-field-bonuses = Bonuses and penalties
effect-hint-bonuses =
    { $rules ->
        [klo] Atak-2, WYT+1
       *[doombc] S+10, tests but T-10, to be hit+20
    }
effect-field-no = What its bearer cannot do
effect-field-immune = Immune to
effect-hint-immune =
    { $rules ->
        [klo] stunned
       *[doombc] stunned
    }
effect-field-for = How long it lasts
effect-hint-for =
    { $rules ->
        [klo] k6 rounds
       *[doombc] 2d10 rounds
    }
effect-field-until = The test that ends it, as own turn ends
effect-hint-until =
    { $rules ->
        [klo] WYT+0
       *[doombc] W+0
    }
effect-field-at_once = At once
effect-hint-at_once =
    { $rules ->
        [klo] heal k3
       *[doombc] T-10 or 1 Fatigue
    }
effect-field-each_turn = As own turn ends
effect-hint-each_turn =
    { $rules ->
        [klo] L+k6
       *[doombc] 1d5 T damage
    }
effect-field-at_turn_start = As own turn starts
effect-hint-at_turn_start =
    { $rules ->
        [klo] heal 1
       *[doombc] heal 1d5
    }
effect-field-every = Every so long: the period, and what happens
effect-hint-every =
    { $rules ->
        [klo] 8 hours: L+k6
       *[doombc] 8 hours: 1 Fatigue
    }
effect-field-then = When it runs out
effect-hint-then =
    { $rules ->
        [klo] stunned for 1 round
       *[doombc] 2 Fatigue
    }

## Refusals

error-effect-circle = These effects would lead to each other in a circle: { $chain }.
error-effect-chain-long = **{ $name }** would begin a chain of more than { $limit } effects, each leading to the next.
error-effect-sets-off = **{ $name }** and the effects that it leads to would set off too much: { $count } consequences, where the limit is { $limit }.
error-effect-too-often = **{ $name }** would act more than { $limit } times a day, and no rest could be played through. Give it a longer period or a shorter duration, or use `each turn:`.
error-effect-name-built-in = **{ $name }** is a name of the built-in effect **{ $effect }**. Give yours another name.
error-effect-name-unfit = **{ $name }** cannot be an effect’s name. Leave out semicolons, colons, upright bars, quotation marks and unpaired brackets.
error-effect-not-in-library = The library has no effect **{ $name }**. A GM adds one with `/library add`.
error-effect-unreadable = The line of **{ $name }** cannot be read with the table’s present house rules. A GM must add it again.
error-effect-leads-nowhere = **{ $name }** leads to **{ $other }**, which is not in the library. Add that effect first.
error-effect-inflicts = An effect’s own damage inflicts nothing. Name **{ $name }** after a comma, as one more thing that happens.
error-effect-still-named = **{ $name }** stays, because other effects lead to it: { $names }. Change or remove those first.
error-effect-form-empty = The effect would do nothing. Fill in at least one field, or remove it with `/library remove`.
error-effect-on-horde = A horde takes only an effect’s bonuses and bars, and **{ $name }** also makes things happen to one body.
error-library-line-needed = Give `line`. Only an effect can be written in a form.
limit-own-effects = effects in a table’s library
