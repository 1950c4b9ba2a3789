button-confront = Тест на Страх
title-confront = Тест на Страх
title-fear = Тест на Страх
do-fear = тест на Страх { $amount }
purpose-fear = Страх
purpose-shock = Выход из Шока
reason-important = важный персонаж
reason-degrees_failed = лишние Провалы
reason-own_infamy = Inf
step-fear-faced = Без теста: Страх { $rating } в этом бою уже встречался.
step-fear-outmatched = Успех без броска: { $by_infamy ->
        [1] Inf
       *[0] свой Страх
    } { $value }
step-shock-rolled = **Шок** { $total }
shock-none = без последствий
effect-stupor = Ступор
    .about = Нет действий и Реакций, атаки по персонажу получают +20. Считается Оглушением.
effect-fearsome = Устрашающий
    .about = Персонаж на время получает Страх этого уровня, а его противникам предлагается тест.
effect-shock = Шок
    .about = Следствие проваленного теста на Страх: d100, +10 за каждый Провал после первого, минус Inf важного персонажа. Если строка позволяет, бот бросает W+0 на выход из Шока в начале его хода.
effect-shock_startled = одно полудействие
effect-shock_trembling = дрожит, -10
effect-shock_recoiling = не может приблизиться, -10
effect-shock_frozen = замер, без действий
effect-shock_shaken = потрясён, -10
effect-shock_fleeing = убегает
effect-shock_cornered = загнан в угол, -20
effect-shock_fled = вдали от угрозы
effect-shock_raving = атакует ближайшего
effect-shock_whimpering = беспомощно рыдает
effect-shock_shattered = сломлен, -20
effect-shock_catatonic = кататония
command-fear = страх
    .description = Тест на Страх и бросок Шока для проваливших
