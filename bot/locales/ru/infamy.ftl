## Commands

command-infamy = бесчестие
    .description = Очки Бесчестия
command-infamy-spend = потратить
    .description = Потратить Очко Бесчестия на Прилив Сил, Исцеление или Приход в себя
command-infamy-refresh = обновить
    .description = Восполнить все Очки Бесчестия в конце игровой встречи (ГМ)
command-infamy-set = задать
    .description = Задать Очки Бесчестия персонажа или дать запас NPC (ГМ)
option-use = На что тратится очко
option-points = Сколько очков сейчас в запасе
option-infamy-set-character = Одно имя или несколько через запятую
example-infamy-spend = /infamy spend use:{ use-heal } character:Каэль
example-infamy-refresh = /infamy refresh
example-infamy-set = /infamy set character:Каэль points:2
title-infamy-spend = Очко Бесчестия
title-infamy-refresh = Очки Бесчестия восполнены
title-infamy-set = Очки Бесчестия
title-reroll = Переброс
title-cheat-death = Обман смерти

## Uses of a point

use-surge = Прилив Сил
use-heal = Исцеление
use-recover = Приход в себя
use-boost = Усиление
use-reroll = Переброс
use-success = Успех
use-never_die = Не Умирать
use-slaanesh = Дар Слаанеш
use-khorne = Дар Кхорна
situation-khorne = дар Кхорна
forced-khorne = успех по дару Кхорна
standing-infamy = Бесч. { $points }/{ $maximum }
step-infamy-used = ✦ **{ $use }** за Бесчестие
step-infamy-spent = ✦ **{ $use }**: Очков Бесчестия осталось { $left }/{ $maximum }
step-infamy-set = ✦ Очки Бесчестия: { $points }/{ $maximum }
step-degrees-bought = Степени успеха: { $before } → { $after }
step-purchase-asked = **{ $use }** в записи { $entry }. Бросок и оплата произойдут, когда ГМ это применит.
mark-rerolled = ↻ **Переиграно** ({ $user }): вместо неё действует запись { $entry }.
replay-reroll = ↻ Запись { $entry } переиграна ({ $user }). Остальные кубики те же.
log-rerolled = переиграна
infamy-menu-which = Что именно? Оплата и бросок происходят сразу после выбора.
infamy-menu-pick = Выберите
infamy-menu-closed = Здесь больше нечего выбирать.

## Cheating death

button-cheat-death = Обмануть смерть
way-escape = Чудесное Спасение
way-protection = Божественная Защита
way-suspended_animation = Анабиоз
way-about-escape = Смертельное попадание отменяется, бой продолжается. Не сработает, если Inf упадёт до 0.
way-about-protection = Отрицательные Раны становятся 0, персонаж без сознания до конца боя. Не сработает, если Inf упадёт до 0.
way-about-suspended_animation = Один тест W+30. Без сознания, пока ГМ не пробудит.
rescue-way = **{ $way }** · { $cost } · шанс **{ $chance }**
rescue-free = бесплатно
rescue-cancel-row = **{ use-never_die }** · 1 Очко Бесчестия · шанс **100%**
    {"-#"} Критический эффект отменяется. Раны остаются потерянными.
step-rescue-tried =
    { $worked ->
        [1] ✦ **{ $way }**: удалось
       *[0] ☠️ **{ $way }**: не удалось
    }
step-fate-burned = Одно очко трейта «{ trait-touched_by_the_fates }» сгорает навсегда. Осталось: { $left }
step-corruption-gained = **Cor** { $before } → { $after }
step-wholly-corrupt = 📍 Cor достигла 100. Судьбу персонажа решает ГМ.
step-protected = 📍 До конца этой игровой встречи персонажа нельзя убить.
step-poison-outlived = ▸ Астартес переживает яд
until-fight_ends = до конца боя

## Errors

error-infamy-no-pool = У этого персонажа нет Очков Бесчестия. Персонажу игрока нужна `Inf` на листе, а NPC запас даёт ГМ через `/infamy set`.
error-infamy-nobody = Здесь нечего восполнять. У персонажа игрока запас есть, если на листе указана `Inf`.
error-infamy-dead = Мёртвые не тратят Очки Бесчестия.
error-infamy-needs-inf = Размер запаса равен Inf.b, а на этом листе нет `Inf`. Добавьте её через `/sheet edit`.
error-infamy-over-maximum = В этом запасе не больше { $maximum }.
error-infamy-patron-forbids = **{ $use }**: это запрещает покровитель персонажа, { $patron }.
error-infamy-needs-patron = Этот дар только для персонажа, чей покровитель — { $patron }.
error-infamy-needs-cor = **{ $use }** требует Cor { $needed }, а у персонажа { $corruption }.
error-infamy-too-few = Нужно Очков Бесчестия: { $cost }. В запасе: { $points }.
error-infamy-khorne-bleeding = Кхорн не даёт Исцеления при Кровотечении.
error-infamy-needless = **{ $use }** сейчас ничего не изменит, поэтому очко не потрачено.
error-nothing-to-buy = В этом результате больше нет такого теста или эффекта.
error-reroll-too-late = Поздно: игра ушла дальше этого результата. Очко не потрачено. ГМ ещё может поправить результат или отменить поздние записи.
error-rescue-unavailable = Этот путь уже закрыт: персонаж жив или спасение больше не может удаться.

## Talents and topics

trait-blademaster = Мастер Клинка
    .about = Раз в раунд **Переброс** промаха в рукопашной ничего не стоит.
trait-never_die = Не Умирать
    .about = Кнопка при критическом эффекте отменяет его целиком, включая смерть, за 1 Очко Бесчестия. Раны остаются потерянными.
trait-touched_by_the_fates = Избранный Судьбой
    .about = Столько очков, которые работают как Очки Бесчестия при Cor 30. Обман смерти навсегда сжигает одно из них и не меняет Inf и Cor.
topic-infamy = Очки Бесчестия
    .about = В запасе Inf.b очков, восполняет их `/infamy refresh`. До броска «усиление» в `situation` даёт +10 за очко. После броска **Переброс** один раз повторяет его, а с Cor 20 **Успех** добавляет степень. `/infamy spend` снимает Усталость, лечит, а с Cor 60 снимает Оглушение. Каждый покровитель что-то даёт и что-то отнимает.
topic-cheating_death = Обман смерти
    .about = Чудесное Спасение стоит 1d10+10 Inf, даёт 1d10 Cor и отменяет смертельное попадание. Божественная Защита стоит 1d5+5 Inf, даёт 1d5 Cor и оставляет персонажа без сознания не ниже 0 Ран. Оба не срабатывают, если Inf упадёт до 0.
odds-note-nothing_bought = Без Очков Бесчестия и бесплатных перебросов; смерть считается до спасения.
also-topic-infamy = Бесч., Переброс, Усиление, Прилив Сил, Приход в себя, { stat-patron }, { patron-khorne }, { patron-nurgle }, { patron-slaanesh }, { patron-tzeentch }, { patron-undivided }
also-topic-cheating_death = Обмануть смерть, Чудесное Спасение, Божественная Защита
