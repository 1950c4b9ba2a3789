# What effects do in every rule set.

effect-own = Собственный эффект стола
step-effect-acts = **{ $effect }**
step-effect-reminds = 📍 **{ $effect }**: { $text }
step-effect-counted = { $effect }: { $count } из { $limit }
step-opposed =
    { $won ->
        [1] Побеждает во встречном тесте на { $margin }.
       *[0] Проигрывает встречный тест на { $margin }.
    }
step-opposed-seen =
    { $won ->
        [1] Побеждает во встречном тесте.
       *[0] Проигрывает встречный тест.
    }
limit-chain = Эффектов, вызывающих друг друга
limit-events = Срабатываний эффектов за один отдых
limit-endings = Эффектов, истекающих за один отдых, в сумме у всех отдыхающих

## When an effect ends

lasts-this-turn = до конца этого хода
lasts-this-round = в этом раунде
lasts-to-next-turn =
    до { $edge ->
        [start] начала
       *[end] конца
    } следующего хода ({ $name }, раунд { $round })
lasts-to-turn =
    до { $edge ->
        [start] начала
       *[end] конца
    } хода ({ $name }, раунд { $round })
lasts-to-empty-turn = до того же момента в раунде { $round }
lasts-rounds =
    на { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
lasts-turns =
    { $count ->
        [1] на свой следующий ход
        [one] на { $count } свой ход
        [few] на { $count } своих хода
       *[many] на { $count } своих ходов
    }
lasts-time = на { $time }
lasts-time-or-aid = на { $time } или до первой помощи
until-treated = до лечения
until-first_aid = до первой помощи
until-permanent = навсегда
until-freed = до освобождения
until-restored = пока Характеристика не вырастет

## Names. Users type these back in, so each is also among the words of its declaration.

effect-stunned = Оглушение
effect-prone = Сбит с ног
effect-bleeding = Кровотечение
effect-blood_loss = Обескровливание
effect-fatigue = Усталость
effect-burning = Горение
effect-blinded = Ослепленный
effect-deaf = Оглохший
effect-poisoned = Отравление
effect-suffocating = Удушье
effect-helpless = Беспомощный
effect-unconscious = Без Сознания
effect-field_down = Силовой щит отключён
effect-frenzy = Ярость
effect-gangrene = Гангрена
effect-crippled = Увечье
effect-corroded = Разъеденная броня
effect-scar = Шрам
effect-speech_impaired = Нарушение речи
effect-half_action = Только полудействие
effect-lost_turn = Потеря хода
effect-penalty = Штраф
effect-fumbling = Неловкость
effect-forbidden = Запрет
effect-slowed = Половина скорости
effect-crawling = Только ползком
effect-limping = Хромота
effect-rough_going = Любая местность трудная
effect-hard_to_treat = Сложный случай
effect-lingering = Незажившая травма
effect-lost_helmet = Потеря шлема
effect-lost_eye = Потеря глаза
effect-lost_ear = Потеря уха
effect-lost_nose = Потеря носа
effect-lost_teeth = Потеря зубов
effect-lost_fingers = Потеря пальцев
effect-broken_fingers = Сломанные пальцы
effect-lost_hand = Потеря кисти
effect-lost_arm = Потеря руки
effect-lost_foot = Потеря стопы
effect-lost_leg = Потеря ноги
effect-useless_arm = Бесполезная рука
effect-useless_foot = Бесполезная стопа
effect-useless_leg = Бесполезная нога
effect-no_melee = Без рукопашных атак
effect-no_shooting = Без стрельбы
effect-paralysed = Паралич
effect-coma = Кома
effect-no_senses = Потеря всех чувств
effect-nightmare_sleep = Кошмарный сон
effect-no_speech = Неспособность общаться
effect-death = Смерть
effect-characteristic_damage = Урон в Характеристики
effect-permanent_damage = Перманентный урон
effect-unsoakable = Непоглощаемый урон
effect-knockback = Отбрасывание
effect-drop = Выпадение предмета
effect-destroy_held = Уничтожение предмета
effect-rad = Радиация
effect-dead = Смерть
effect-mortal = Смертельная рана
