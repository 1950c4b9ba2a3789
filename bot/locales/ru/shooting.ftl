## Bursts and shots in melee

situation-in_melee = в рукопашной
situation-double_tap = двойной выстрел
situation-flying = в полёте
reason-wide_burst = Широкая Очередь
step-hits-shared = По целям: { $shares }
step-hits-fly-over = Ещё попаданий пролетает над целью: { $hits }
error-burst-targets = { $mode }: наибольшее число попаданий этой очереди — { $most }, и целей не может быть больше.
error-double-tap-needs = Для Двойного Выстрела нужна не Избирательная очередь по одной цели, и это не должна быть орда.
error-wide-burst-rate = Для Широкой Очереди нужна очередь с RoF не меньше { $least }.
error-not-fired-in-melee = В рукопашной можно стрелять только из пистолета или винтовки.

## Talents and qualities

trait-target_selection = Выбор Целей
    .about = Нет штрафа за стрельбу в рукопашную (`into melee`).
trait-double_tap = Двойной Выстрел
    .about = В ситуации `double tap`, в не Избирательной очереди: из попаданий, оставшихся после Избегания, первое приходится в торс, второе в голову, а остальные проходят мимо.
trait-combat_master = Мастер Боя
    .about = Враги не получают против этого персонажа бонуса за численный перевес, в том числе от таланта Гурьбой.
trait-raptor = Раптор
    .about = Натиск в ситуации `flying` наносит +1d10 при 2 Успехах и +2d10 при 4.
quality-two_handed = Двуручное
    .about = Это рукопашное оружие занимает обе руки. Без кисти или руки атаки и Парирование им идут с -20.
quality-carbine = Карабин
    .about = Выстрела в рукопашной (`in melee`) избегают с бонусом +10, а не +30, как у другой винтовки.
quality-gyro_stabilized = Гиро-Стабилизированное
    .about = Экстремальная дистанция даёт -10, как и стрельба без Закрепления (`unbraced`).
quality-anti_air = Зенитное
    .about = Его выстрелы игнорируют штрафы за бегущую цель (`running`), Трудную Цель и трейт Проворный.
quality-multi_strike = Мульти-удар
    .about = Одиночная атака попадает по разу за каждый нечётный Успех, но не больше рейтинга. Каждое следующее попадание наносит на 3 урона меньше.
quality-recharge = Перезарядка
    .about = После атаки им нельзя атаковать до конца следующего Хода владельца.
    .reminder = Им можно атаковать только раз в два Раунда.
effect-recharging = Оружие перезаряжается
    .about = Оружие, которое атаковало со свойством Перезарядка или в ситуации `maximal`, пока не может атаковать.

## Jams

command-weapon-clear = расклин
    .description = Попытаться снять Клин с оружия
option-weapon-clear-weapon = Оружие. По умолчанию то, которое заклинило
example-weapon-clear = /weapon clear character:Каэль
title-weapon-clear = Расклин
button-do-clear = Расклин
act-about-clear = С какого оружия снять Клин? Бросок делается сразу после выбора.
effect-jammed = Клин
gear-jammed = **Клин**
jam-of = Клин: { $weapon }
step-rounds-spoilt = Стрелять нельзя до Расклина, это полное действие. Испорчено боеприпасов: { $rounds }.
step-jam-tried =
    { $jammed ->
        [true] { $weapon }: **Клин остаётся**
       *[false] { $weapon }: **Клин снят**
    }
error-weapon-jammed = **{ $name }** не может стрелять: оружие заклинило ({ $weapon }). Используйте `/weapon clear` или укажите другое в `weapon`. ГМ может разрешить выстрел опцией `override:True`.
error-nothing-jammed = У этого персонажа нет заклинившего оружия.
error-not-jammed = Это оружие не заклинило. Не указывайте `weapon`, чтобы расклинить нужное.
