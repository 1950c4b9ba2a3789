## In play

word-inflicts = Inflicts
step-effect-kept-off = Immune to **{ $name }**.
odds-note-inflicts = A hit that wounds also inflicts the table’s own effect. What that does later is left out, and so is the number of hits to fell.
odds-note-inflicts_unfollowed = The table’s own effect can change what this attack comes to, and odds cannot follow it. Only the chances that it cannot change are given.

## Refusals

error-effect-circle = These effects would lead to each other in a circle: { $chain }.
error-effect-chain-long = **{ $name }** would begin a chain of more than { $limit } effects, each leading to the next.
error-effect-sets-off = **{ $name }** and the effects that it leads to would set off too much: { $count } consequences, where the limit is { $limit }.
error-effect-too-often = **{ $name }** would act more than { $limit } times a day, and no rest could be played through. Give it a longer period or a shorter duration, or use `each turn:`.
