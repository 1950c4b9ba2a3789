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

## The words of a line, each of which the reader of lines must know

clause-for = for
clause-until = until
clause-at_once = at once
clause-at_turn_start = at turn start
clause-each_turn = each turn
clause-then = then
clause-immune = immune
clause-no = no
clause-or = or
clause-heal = heal
clause-damage_to = damage to
clause-every = every { $time }
clause-bar-attack = attacks
clause-bar-evade = evasion
clause-bar-act = actions
clause-bar-move = movement
clause-bar-dodge = dodging
clause-bar-parry = parrying
clause-bar-melee = melee
clause-bar-shoot = shooting
clause-bar-power = powers
clause-bar-run = running
clause-bar-charge = charging
clause-unit-turn =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
clause-unit-round =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
clause-unit-minute =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
clause-unit-hour =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
clause-unit-day =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
clause-unit-week =
    { $count ->
        [one] { $count } week
       *[other] { $count } weeks
    }
clause-every_one-round = every round
clause-every_one-minute = every minute
clause-every_one-hour = every hour
clause-every_one-day = every day
clause-every_one-week = every week

## A line in plain words

plain-bonus = { $amount } to { $name }.
plain-tests = All tests are at { $amount }.
plain-tests-but = All tests are at { $amount }, except those of { $names }.
plain-tests-of = Tests of { $name } are at { $amount }.
plain-to-be-hit =
    { $kind ->
        [melee] Melee attacks on the character are at { $amount }.
        [shot] Shots at the character are at { $amount }.
       *[any] Attacks on the character are at { $amount }.
    }
plain-bars = The character cannot: { $actions }.
plain-bar-attack = attack
plain-bar-evade = evade
plain-bar-act = act
plain-bar-move = move or evade
plain-bar-dodge = dodge
plain-bar-parry = parry
plain-bar-melee = attack in melee
plain-bar-shoot = shoot
plain-bar-power = use powers
plain-bar-run = run
plain-bar-charge = charge
plain-immune = The character is immune to: { $names }.
plain-when-at_once = At once
plain-when-at_turn_start = As each own turn starts
plain-when-each_turn = As each own turn ends
plain-when-then = When it ends by itself
plain-test = tests { $test }, and on a failure { $what }
plain-harm = takes a hit of { $line }
plain-heal = heals { $amount }
plain-characteristic-damage = takes { $amount } damage to { $names }
plain-gains = gains { $effect }
plain-lasts = It lasts { $time }.
plain-until = As each own turn ends, a passed test of { $test } ends it.
plain-instant = It does not stay on the sheet.
plain-stays = It stays until it is removed, unless it is added with a duration.

## What /rules says

rules-as-line = As a line for an effect of your own: `{ $line }`
rules-copy-lacks = Such a copy leaves out: { $what }.
copy-lacks-bonuses = some of its modifiers
copy-lacks-bars = some of what it forbids
copy-lacks-rolls = its rerolls and automatic results
copy-lacks-ignores = what it suppresses
copy-lacks-events = some of what it sets off
copy-lacks-ending = how it ends
copy-lacks-levels = its levels
copy-lacks-rules = the other rules that refer to it
topic-own_effects = Own effects
    .about =
        A GM adds an effect to the library as one line, with its clauses between semicolons.
        • Bonuses: `S+10`, `tests-10`, `tests but T-10`, `S tests-20`, `melee to be hit+20`. In klo: `Atak-1`, `damage+2`.
        • How long: `for 2d10 rounds` (or minutes, hours, days), `until W+0`.
        • When something happens: `at once:`, `each turn:`, `every 8 hours:`, `then:`.
        • What happens: a damage line, `1d5 T damage`, `2 Fatigue`, `heal 1d5`, `Stunned for 2 rounds`, each perhaps after a test: `T-10 or 1 Fatigue`.
        • Also: `immune: stunned`, `no attacks`, `no evasion`.
