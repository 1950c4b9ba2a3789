## A player's own attack roll at a hidden target

step-attack-rolled = {"**"}{ $test }** бросок { $roll } против { $target }
attack-judged =
    { $passed ->
        [1] успех
       *[0] провал
    }
attack-secret-modifier = предел изменило скрытое свойство цели

## Changes that wait, and hits that do not

mark-pending-owner = ⏳ **Ждёт решения: { $user } или ГМ.** Кубики брошены, но пока ничего не изменилось.
error-consent-not-yours = Запись { $entry } навредила бы персонажу другого игрока, поэтому применить или отклонить её может только этот игрок или ГМ.
step-harmless = Вреда оно причинить не может, поэтому Реакция не потрачена.
