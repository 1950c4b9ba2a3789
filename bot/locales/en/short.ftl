## A result in short

short-volley = { $names } attack: { $hit } of { $count } hit
short-missed = Missed: { $names }
short-standings = Now: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] is dead
       *[other] are dead
    }
name-and-state = **{ $names }** { $state }
short-awaits =
    ⏳ { $hits ->
        [one] awaits
       *[other] { $hits } hits await
    } a reaction
short-test =
    { $test } { $passed ->
        [1] passed
       *[0] failed
    }
short-roll =
    { $test } { $roll } against { $target }: { $passed ->
        [1] passed
       *[0] failed
    }
short-damage = Damage **{ $total }** { $type }
short-soak = soak { $total }
short-more-damage = { $amount } more damage
short-regained = { $amount } regained
short-critical = critical
short-dice-typed = The dice were typed in
short-attack = { purpose-attack } { $roll } against { $target }
short-dealt = damage { $total }
short-rolls = Attack rolls passed: { $passed } of { $count }
