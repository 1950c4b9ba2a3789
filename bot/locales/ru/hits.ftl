## Hits on a hidden character

step-damage-unseen = урон не показан: он выдал бы число успехов
step-hits-summed = Все попадания вместе
health-unchanged = по-прежнему { $look }

## Several hits in short

short-until-round = { $effect } до раунда { $round }
short-hit = попадание
short-reached = задето { $reached } из { $count }

## What else is said of a hit

reason-perfect_roll = за бросок атаки 1-5
ruled-amount = величина { $value }
report-health-kept = { $rules ->
        [klo] Таблица Жизни { $change }
        [magnitude] Магнитуда { $change } из { $maximum }
       *[doombc] Раны { $change } из { $maximum }
    }
step-moved = ⚖️ перенесено записью { $entry }, новая цель: **{ $name }**
step-passed-over = -# Пропущены записи: { $entries }. `/test` и `/roll` отменяются только своей кнопкой или по номеру.
