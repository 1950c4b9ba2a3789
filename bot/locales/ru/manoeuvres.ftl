## Names

option-manoeuvre = Приём, особая стрельба или действие в Борьбе
manoeuvre-feint = Финт
manoeuvre-swing = Широкий Взмах
manoeuvre-thrust = Выпад
manoeuvre-saw = Пила
manoeuvre-stun = Оглушить
manoeuvre-knock_down = Повалить
manoeuvre-disarm = Обезоружить
manoeuvre-grab = Захват
manoeuvre-wide_burst = Широкая Очередь
manoeuvre-suppress = Стрельба на Подавление
manoeuvre-squeeze = Сжать
manoeuvre-wrench = Заломить
manoeuvre-force = Пересилить
manoeuvre-break_free = Вырваться
manoeuvre-slip = Выкрутиться
manoeuvre-take_over = Перехватить Контроль
manoeuvre-throw = Метнуть
manoeuvre-bite = Свободный укус
option-test-against = Встречный тест против этого персонажа. Другой тест с его стороны: Бор: Акробатика
situation-damage_only = только урон
situation-fatigue_only = только Усталость
situation-drag = тащить
purpose-resist = Сопротивление
reason-swing = Широкий Взмах
reason-thrust = Выпад
reason-saw = Пила
reason-grab = Захват
reason-take_over = перехват контроля
reason-target_in_grapple = цель в Борьбе
weapon-unnamed = оружие

## Effects and talents

effect-grappled = В Захвате
    .about = Персонажа держат. Он не атакует оружием, не уклоняется и не парирует, а другие попадают по нему с +20. Может Вырваться, Выкрутиться или Перехватить Контроль.
effect-grappling = Держит в Захвате
    .about = Персонаж держит кого-то в Борьбе. Он не совершает Натиск, а другие попадают по нему с +20. Отпускает при Оглушении, Ступоре или Беспомощности.
effect-firm_hold = Захват двумя руками
    .about = В Борьбе берётся лучший из двух бросков, но для оружия нет свободной руки.
effect-weighed_down = Скован Захватом
    .about = Персонаж не уклоняется, пока держит того, кто больше или слишком тяжёл.
effect-squeezed = Сжат
    .about = −10 за уровень к физическим действиям в ближайший свой Ход, пока длится Захват.
effect-feinting = Удачный Финт
    .about = Обманутый противник не может Избегать атак этого персонажа в этот Ход.
effect-feinted = Обманут Финтом
    .about = До конца этого Хода персонаж не может Избегать атак того, кто провёл Финт.
effect-disarmed = Обезоружен
    .about = Оружие лежит на земле: им нельзя атаковать и парировать, пока его не поднимут.
trait-disarm = Обезоружить
    .about = Даёт приём Обезоружить: WS против WS, чтобы выбить оружие.
trait-takedown = Вырубание
    .about = Позволяет Оглушить любым рукопашным оружием, не целясь в голову, и сбить оглушённую цель с ног.
trait-flip = Кувырок
    .about = Успешный тест Акробатики+0 отменяет сбивание с ног.

## Titles and steps

title-manoeuvre = Приём
title-winner = Встречный тест: побеждает { $name }
manoeuvre-heading = { $name } → { $names } · { $manoeuvre } ({ $weapon })
step-mode-used = { $mode }
heading-squeeze = { $name } сжимает → { $names }
heading-wrench = { $name } заламывает → { $names }
heading-force = { $name } пересиливает → { $names }
heading-throw = { $name } пытается метнуть → { $names }
heading-break_free = { $name } вырывается (держит { $names })
heading-slip = { $name } выкручивается (держит { $names })
heading-take_over = { $name } перехватывает контроль → { $names }
step-contested =
    { $won ->
        [1] победа на { $margin }
       *[0] поражение на { $margin }
    }
step-contest-seen =
    { $won ->
        [1] победа
       *[0] поражение
    }
contest-verdict = {"**"}Встречный тест** Для атакующего { $verdict }.
step-weapon-dropped = На землю падает: { $weapon }.
step-nothing-to-drop = Нет оружия, которое можно выбить.
step-no-hold = Захват уже невозможен.
step-dragged = 📍 Оба перемещаются на расстояние до { $metres } м, куда хочет держащий.
step-dragged-seen = 📍 Оба перемещаются, куда хочет держащий. Расстояние ГМ видит в подробностях.
step-thrown =
    📍 До ¼ Веса Ношения метающего: { $light_metres } м, { $light_damage } I(Cr).
    { $metres ->
        [0] До ½: бросок не удаётся.
       *[other] До ½: { $metres } м, { $damage } I(Cr).
    }
    До полного Веса тест идёт с −30. То, во что попали, получает тот же урон, а брошенный получает его мимо брони. После броска отпустите Захват.

## Buttons and menus

button-do-grapple = Борьба
act-about-grapple = Выберите действие Борьбы.
button-do-pick_up = Поднять оружие
grapple-one_hand = Держать одной рукой
grapple-both_hands = Держать двумя руками
grapple-damage_only = Заломить: только урон
grapple-fatigue_only = Заломить: только Усталость
grapple-drag = Пересилить: тащить
grapple-let_go = Отпустить
extra-slam = Добавить урон и Усталость
extra-takedown = Сбить с ног
extra-disarm_second = Выбить второе оружие
extra-take_weapon = Отобрать оружие

## Topics of /rules

topic-opposed_tests = Встречные тесты
    .about = Бросают обе стороны, и больший результат побеждает на разницу. Провалы считаются отрицательными. При ничьей побеждает больший Предел, а затем защищающийся.
topic-manoeuvres = Приёмы
    .about = Финт: WS против WS, и враг не Избегает ваших атак в этот Ход. Широкий Взмах: Уклонение −10, Парирование +10. Выпад: наоборот. Пила: −10 и половина S.b, мимо силовых полей. Оглушить: удар в голову, Раунд Оглушения за каждые 2 непоглощённого урона. Повалить: Атлетика против Атлетики или Акробатики. Обезоружить: WS против WS. Захват: атака, которую парируют с −30, затем Атлетика против Атлетики.
topic-grapple = Борьба
    .about = Другие попадают по обоим с +20, а меньший получает −10 за Размер. Держащий может Сжать, Заломить, Пересилить, Метнуть, укусить или отпустить. Тот, кого держат, может Вырваться, Выкрутиться или Перехватить Контроль, но не пользуется оружием и не Избегает.
also-topic-manoeuvres = финт, широкий взмах, выпад, пила, повалить, захват, { manoeuvre-stun }, манёвры
also-topic-grapple = сжать, заломить, пересилить, вырваться, выкрутиться, перехватить контроль, { manoeuvre-throw }

## Odds

odds-of-succeed = на успех приёма
odds-of-succeed_greatly = на победу с перевесом 5 и более
odds-of-throw_half = метнуть до ½ Веса Ношения (до ¼ тест не нужен)
odds-of-throw_whole = метнуть до полного Веса Ношения
odds-of-stun = на Оглушение цели

## Refusals

error-manoeuvre-mode = { $manoeuvre } сочетается только с этими режимами: { $modes }.
error-manoeuvre-horde = { $manoeuvre }: Орда не проводит этот приём и не может быть его целью.
error-manoeuvre-weapon-type = { $manoeuvre }: нужно рукопашное оружие одного из этих типов: { $types }. Тип пишется в строке оружия после слова `melee`.
error-manoeuvre-melee-only = { $manoeuvre }: нужно рукопашное оружие или голая рука.
error-manoeuvre-saw-quality = { $manoeuvre }: нужно оружие со свойством Tearing или Power Field.
error-manoeuvre-talent = { $manoeuvre }: на листе нужен одноимённый талант.
error-manoeuvre-option = { $manoeuvre } не сочетается с параметром `{ $name }`.
error-manoeuvre-one-weapon = { $manoeuvre }: этот приём проводят одним оружием, а не двумя.
error-manoeuvre-too-large = { $manoeuvre }: нельзя против цели, которая больше на два Размера и более.
error-grapple-already = { $manoeuvre }: один из двоих уже в Борьбе.
error-grapple-not-grappling = { $manoeuvre }: это действие того, кто держит Захват, а этот персонаж никого не держит.
error-grapple-not-grappled = { $manoeuvre }: это действие того, кто в Захвате, а этого персонажа никто не держит.
error-grapple-other-side = { $manoeuvre }: целью должен быть другой участник Борьбы.
error-grapple-too-close = Того, кто в Захвате, держащий атакует только из пистолета или Стандартной Атакой коротким оружием. Сначала отпустите его или выберите действие Борьбы.
