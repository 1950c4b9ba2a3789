## A line that is not understood

error-clause-unknown = This is no clause of an effect. Clauses stand between semicolons, as in { $rules ->
        [klo] `Atak-1; for k6 rounds; each turn: L+3; no attacks`
       *[doombc] `tests-10; for 2d10 rounds; until W+0; each turn: 1d5 E; no attacks`
    }. `/rules own effects` lists them.
error-clause-when = Say when **{ $clause }** happens: put `at once:`, `each turn:`, `every 8 hours:` or `then:` before it.
error-clause-happening = What can happen is { $rules ->
        [klo] a wound such as `L+3`, `heal k3` or an effect's name, each perhaps after a test such as `WYT-2 or`
       *[doombc] a damage line, `1d5 T damage`, `2 Fatigue`, `heal 1d5` or an effect's name, each perhaps after a test such as `T-10 or`
    }. An effect of the table's own must be in the library first.
error-clause-until = `until` takes one test, as in { $rules ->
        [klo] `until WYT+0`
       *[doombc] `until W+0`
    }.
error-clause-unit = A time needs its unit: turns, rounds, minutes, hours, days or weeks.
error-clause-period-dice = A period cannot be rolled. Give a number, as in `every 8 hours`.
error-clause-nothing = **{ $amount }** never comes to 1 or more, so it would do nothing.
error-clause-effect-unknown = No effect is called **{ $name }**. An effect of the table's own must be in the library first.
error-clause-effect-bound = **{ $effect }** needs a body part, a partner or a rule of its own, so another effect cannot leave it.
error-clause-no-levels = **{ $effect }** has no levels. For a duration, write `for 2 rounds` after its name.
error-clause-not-here = This table's rules have no such thing as **{ $word }**.
error-clause-type-or-characteristic = **{ $word }** may be a damage type or a characteristic. Write `{ $amount } { $word }` for a hit, or `{ $amount } damage to { $word }` for the characteristic.
limit-happenings = things that happen in one clause
