## Hits on a hidden character

step-damage-unseen = obrażenia ukryte, bo zdradziłyby stopnie sukcesu
step-hits-summed = Wszystkie trafienia razem
health-unchanged = nadal { $look }

## Several hits in short

short-until-round = { $effect } do rundy { $round }
short-hit = trafienie
short-reached = trafiono { $reached } z { $count }

## What else is said of a hit

reason-perfect_roll = za rzut ataku 1-5
ruled-amount = wartość { $value }
report-health-kept = { $rules ->
        [klo] Tabela Życia { $change }
        [magnitude] Liczebność { $change } z { $maximum }
       *[doombc] Rany { $change } z { $maximum }
    }
step-moved = ⚖️ przeniesione wpisem { $entry }, nowy cel: **{ $name }**
step-passed-over = -# Pominięte wpisy: { $entries }. `/test` i `/roll` cofa tylko ich własny przycisk lub numer.
