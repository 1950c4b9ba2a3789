## Titles, by command

title-fight-start = The fight begins
title-fight-add = Joining the fight
title-fight-remove = Leaving the fight
title-fight-next = Next turn
title-fight-end = The fight is over
title-turn = Next turn: { $name }

## Steps

step-joined = In the fight: { $names }
step-left = Out of the fight: { $names }
step-turn-began = ▶ Round { $round }: **{ $name }**
step-turn-ends = end of turn
step-fight-ended =
    It lasted { $round ->
        [one] 1 round
       *[other] { $round } rounds
    }.

## Buttons, panels and forms

button-figures = GM view

## Refusals

error-in-fight-already = **{ $name }** is in the fight already. Give `initiative` to move them.
error-not-your-turn = The turn belongs to **{ $name }**. Only their player or a GM can end it.

## Who fights

option-fight-start-pick = Pick who fights from a private menu first
button-lineup = Who fights
title-fight-pick = Who fights
button-start-fight = Start
lineup-start = Tick all who fight, and the fight starts when you close the list. **{ button-start-fight }** begins it with those ticked now. Nobody else is named.
lineup-change = Those ticked are in the fight. Untick to take someone out, or tick to bring them in.
error-lineup-stale = The fight or its characters have changed since this menu was drawn. Pick again.
error-lineup-unchanged = That choice changes nobody's part in the fight.

## The tracker

button-act = Act
button-again = Again
tracker-ends = ⏳ { $name }, round { $round }
tracker-initiative = Initiative · { $values }
