## A player's own attack roll at a hidden target

step-attack-rolled = {"**"}{ $test }** rzut { $roll } przeciw { $target }
attack-judged =
    { $passed ->
        [1] sukces
       *[0] porażka
    }
attack-secret-modifier = próg zmieniło coś, co u celu jest ukryte

## Changes that wait, and hits that do not

mark-pending-owner = ⏳ **Czeka na decyzję: { $user } albo MG.** Kości są już rzucone, ale nic się jeszcze nie zmieniło.
error-consent-not-yours = Wpis { $entry } zaszkodziłby postaci innego gracza, więc zatwierdzić lub odrzucić go może tylko ten gracz albo MG.
step-harmless = Nie może wyrządzić szkody, więc nie zużyto na nie Reakcji.
