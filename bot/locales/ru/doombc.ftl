## A hit's outcome

step-hurt =
    { $wounds ->
        [one] потеряна { $wounds } Рана
        [few] потеряно { $wounds } Раны
       *[many] потеряно { $wounds } Ран
    }
lost-both =
    { $wounds ->
        [one] потеряна { $wounds } Рана
        [few] потеряно { $wounds } Раны
       *[many] потеряно { $wounds } Ран
    } и { $ablative } { $ablative ->
        [one] аблативная
        [few] аблативные
       *[many] аблативных
    }
lost-ablative =
    { $ablative ->
        [one] потеряна { $ablative } аблативная Рана
        [few] потеряно { $ablative } аблативные Раны
       *[many] потеряно { $ablative } аблативных Ран
    }
lost-nothing = без потери Ран

## The working

step-damage-rolled = **Урон** { $line }
die-swapped = кубик заменён числом Успехов
damage-doubled = удвоен по беспомощной цели
step-soaked =
    { $way ->
        [unsoakable] **Поглощение** не действует: урон непоглощаемый
        [ignores_armour] **Поглощение** T.b { $bonus }, броня игнорируется
        [warp_weapon] **Поглощение** только W.b { $bonus }, против Варп-Оружия
       *[usual] **Поглощение** { $armour } + T.b { $bonus } = { $total }
    }
soak-cover = укрытие { $cover }
soak-by-soft = Мягкая броня даёт 0
soak-by-conductive = Проводящая броня даёт 0
soak-by-flak = Флак удваивает AP до { $value }
soak-by-against_type = AP { $value } против этого вида
soak-by-eye = надетая броня не защищает глаз
soak-by-natural = AP { $value } с естественной бронёй
soak-by-crushing_head = Дробящий урон снижает AP головы вдвое, до { $value }
soak-by-joint = AP { $value } в сочленении
soak-by-primitive = AP { $value } против Примитивного оружия
soak-by-lance = Копьё ограничивает AP до { $value }
soak-by-spray = Распыление игнорирует укрытие
soak-by-clear_cover = лазер проходит сквозь прозрачное укрытие
soak-by-blast = укрытие { $value } против Взрыва
soak-by-pen_doubled = Pen удваивается до { $value }
soak-by-felling = Разящее оставляет T.b { $value }
soak-by-daemonic = T.b { $value } без трейта Демонический
step-breach =
    { $breached ->
        [1] броня пробита
       *[0] { $wounded ->
            [1] ранение без пробития брони (нужно больше { $threshold })
           *[0] броня не пробита
        }
    }
step-not-living = Токсический урон не действует на неживое.
step-field-held = **Силовой щит** останавливает попадание
step-field-rolled =
    {"**"}Силовой щит** бросок { $roll } против { $rating }: { $held ->
        [1] останавливает попадание
       *[0] не срабатывает
    }
step-true-grit = **Истинная Стойкость** урон ниже 0: { $before } → { $after }
step-wounds = **Раны** { $figures } из { $maximum } { $bar }
pool-change = аблативные ({ $pool })
pool-unnamed = аблативные
step-pools = **Аблативные Раны**, в порядке траты: { $pools }
step-standing =
    { $bar } { $wounds }/{ $maximum }{ $ablative ->
        [0] {""}
        [one] {" "}+ { $ablative } аблативная
        [few] {" "}+ { $ablative } аблативные
       *[many] {" "}+ { $ablative } аблативных
    }
step-extreme-scratch = **Экстремальный Урон** всё поглощено, поэтому попадание наносит 1
step-critical =
    { $extreme ->
        [1] **Экстремальный Урон** { $row }
       *[0] **Критический Эффект** { $row }
    }
row-used = с последствиями строки { $level }
row-without = Исключено: { $kinds }
row-personal = **Только { $name }:**
step-spared =
    ▹ { $effect }: { $why ->
        [immune] иммунитет
        [waived] снято решением ГМа
        [slaanesh] снято даром Слаанеш
       *[ruling] снято по правилу стола
    }
step-reminder = 📍 { $reminder }
step-mind = 📍 Если это касается этой атаки: { $effect }
step-chance = Шанс { $percent }%: выпало { $roll }
step-bleeding = **Кровотечение** d{ $sides } [{ $roll }] − Обескровливание { $blood_loss } = { $result }
step-characteristic-hurt = ▸ Урон в Характеристику: { $name }
step-characteristic =
    {"**"}{ $name }** { $before } → { $after } из { $maximum }{ $permanent ->
        [1] , навсегда
       *[0] {""}
    }
returns-slowly = восстанавливается по 1 за { $hours } ч
returns-after = не восстанавливается до выполнения условия: { $condition }
step-unblocked = Восстановлению больше не мешает: { $conditions }
step-first-aid = **Первая Помощь** { $severity }
severity-light = лёгкое ранение
severity-heavy = тяжёлое ранение
severity-critical = критическое ранение
step-days-rested = Дней лечения: { $days }
healing-rolls = броски T+0: { $rolls }
step-not-read = Не распознано и пропущено: { $text }
step-bonus-inferred = Бонус из блока прочитан так: Сверхъестественная { $characteristic }({ $unnatural }).
step-soak-differs = ⚠️ В блоке Поглощение торса равно { $printed }, а по его цифрам выходит { $computed }. Проверьте лист.

## Tests and attacks

step-tested =
    {"**"}{ $test }** бросок { $roll }, Предел { $target }: { $degrees } { $passed ->
        [1] { $degrees ->
            [one] Успех
            [few] Успеха
           *[many] Успехов
        }
       *[0] { $degrees ->
            [one] Провал
            [few] Провала
           *[many] Провалов
        }
    }
step-test-seen =
    {"**"}{ $test }**: { $passed ->
        [1] успех
       *[0] провал
    }
purpose-attack = Атака
purpose-dodge = Уклонение
purpose-parry = Парирование
purpose-spray = Уход от Распыления
purpose-medicae = Медика
purpose-smother = Тушение огня
forced-helpless = по беспомощной цели попадают при любом броске
forced-blinded = провал из-за Ослепления
forced-deaf = провал из-за глухоты
forced-no_senses = провал из-за потери всех чувств
forced-poisoned = при Отравлении 86+ означает провал
forced-fumbling = критический провал из-за травмы
forced-jam = провал: оружие заклинило
decided-by = при любом броске: { $name }
reason-modifier = модификатор
reason-skill = навык
reason-attack = против этой атаки
reason-standard = стандартная атака
reason-semi = короткая очередь
reason-full = длинная очередь
reason-charge = натиск
reason-all_out = полная атака
reason-guarded = осторожная атака
reason-swift = быстрая атака
reason-lightning = молниеносная атака
reason-aim = прицеливание
reason-range = дистанция
reason-called = избирательная атака
reason-target_helpless = цель беспомощна
reason-target_stunned = цель оглушена
reason-target_prone = цель сбита с ног
step-hits =
    { $hits ->
        [0] **промах**
        [one] **{ $hits } попадание**
        [few] **{ $hits } попадания**
       *[many] **{ $hits } попаданий**
    }
step-jammed = 📍 Оружие заклинило.
step-evaded =
    { $left ->
        [0] **цель избегает атаки**
       *[other] Отменено попаданий: { $cancelled }, осталось: { $left }
    }

## Critical rows and reminders

do-death = смерть
do-characteristic_damage = урон { $amount } в { $of }
do-permanent_damage = перманентный урон { $amount } в { $of }
do-damage = урон { $amount } { $of }
do-unsoakable = непоглощаемый урон { $amount } { $of }
do-knockback = отбрасывание на { $amount } м
do-terrain = местность в радиусе { $amount } м становится трудной
do-drop = роняет то, что держит в этой руке
do-destroy_held = предмет в этой руке уничтожен
do-forced_shot = первым полудействием стреляет из этого оружия с модификатором { $modifier }
do-flee = тратит ход на бегство от атакующего
do-nearby = все в радиусе { $amount } м: { $then }
do-close-by = все поблизости: { $then }
do-in_path = все на пути тела: { $then }
do-in_path_smaller = все на пути тела, кто не крупнее его: { $then }
do-overpenetrate = попадание может задеть ещё одну цель на той же линии
do-stray_shot = оружие попадает в случайную цель в радиусе { $amount } м
do-burning_run = труп пробегает { $amount } м в случайном направлении, поджигая всё горючее
do-detonate_ammo = боеприпасы при себе взрываются: { $amount } X, Взрыв(5)
do-detonate_grenades = гранаты при себе взрываются
do-detonate_held = взрывчатка в этой руке детонирует
do-ignites = горючие материалы загораются
do-bursts_at_feet = граната падает и взрывается под ногами метателя
do-scatters =
    { $modifier ->
        [0] взрыв приходится в сторону
       *[other] взрыв смещается на { $amount } м в направлении { $modifier } из 8
    }
do-exertion = Увечье: непоглощаемый урон { $amount }, если весь ход ушёл на активные действия
amount-metres = (1 за каждый метр)
if-failed = провал: { $then }
if-passed = успех: { $then }
if-failed-badly = 3+ Провала: ещё и { $then }
if-yes = да: { $then }
if-no = нет: { $then }
if-helmet = в шлеме?
if-sealed_helmet = в герметичном шлеме?
if-armoured = там есть броня?
if-holding_gun = держит стрелковое оружие?
if-holding_powered = держит оружие с питанием?
chance-open = шанс { $percent }%: { $then }
chance-rolled = шанс { $percent }%: { $then } — выпало { $roll }, { $came_up ->
        [1] это происходит
       *[0] этого не происходит
    }
event-turn_end_if_acted = после каждого хода с действием
event-turn_if_no_hand_on_wound = каждый ход, если не зажимать рану рукой
event-next_turn = в следующий ход
event-each_turn = каждый ход
event-turn_start = в начале каждого хода
event-own_turn_end = в конце своего хода
event-use_this_arm = при использовании этой руки
event-run_or_charge = при беге или натиске
event-move_this_leg = при движении
scope-all = все тесты
scope-all_but_T = все тесты, кроме T
scope-physical = физические тесты
scope-this_arm = эта рука
scope-difficult_terrain = трудная местность
scope-run = бег
scope-charge = натиск
scope-speech = речь
scope-aim = прицеливание
scope-concentration = концентрация
scope-release_held = разжать пальцы
lasts-rounds-same = на тот же срок
lasts-rounds-DoF = на раунд за каждый Провал
lasts-dice-rounds = на { $dice } раундов
lasts-dice-turns = на { $dice } своих ходов
lasts-dice-hours = на { $dice } ч

## The sheet

sheet-soak = **Поглощение** T.b { $bonus } · AP: { $points }
sheet-pool =
    {"**"}Аблативные Раны** { $source }: { $amount }{ $healable ->
        [1] {" "}из { $size }, лечатся
       *[0] {""}
    }
sheet-drain = **{ $name }** урон { $amount }
sheet-immune = **Иммунитет** { $kinds }
sheet-rulings = **Свои Критические Эффекты** { $rows }
sheet-reaction-spent = Реакция потрачена до своего следующего хода.

## Buttons, panels and forms

short-test =
    { $test } – { $passed ->
        [1] успех
       *[0] провал
    }
short-roll =
    { $test } { $roll }, Предел { $target }: { $passed ->
        [1] успех
       *[0] провал
    }
short-damage = Урон **{ $total }** { $type }
short-soak = Поглощение { $total }
short-more-damage = ещё урон: { $amount }
short-regained = восстановлено { $amount }
short-critical = Критический Эффект
short-attack = { purpose-attack } { $roll }, Предел { $target }

## Refusals

error-damage-missing = Строка урона начинается с кубиков или числа.
error-subtype-mismatch = Подвид ({ $subtype }) бывает только у вида { $type }.
error-rating-unusable = У свойства **{ $word }** не может быть такого рейтинга.
error-armour-figures = Броня — это одно число, четыре (голова/торс/руки/ноги) или шесть (голова/торс/правая рука/левая рука/правая нога/левая нога).
error-wounds-impossible = Максимум Ран должен быть не меньше 1 и не меньше текущего значения.
error-block-surplus = В блоке больше значений, чем заголовков.
error-block-ambiguous = **{ $figure }** в { $word } может быть значением или бонусом, слитым со значением. Добавьте трейт Сверхъестественная (Unnatural), который это объясняет, или введите параметры строкой.
error-option-not-for-weapon = Опцию `{ $name }` нельзя использовать с этим оружием.
error-mode-unavailable = У этого оружия нет режима **{ $mode }**. Доступны: { $modes }.
error-attacker-needed = В строке есть { $name }, поэтому нужно указать `attacker`.
error-one-target-only = Один атакующий поражает несколько целей только очередью либо со свойством Взрыв или Распыление. Укажите одну цель или нескольких атакующих.
error-effect-needs-location = { $effect }: укажите в `location` подходящую часть тела.
error-effect-row-bound = { $effect }: это даёт только Критический Эффект или другое правило. Опишите свой эффект своими словами.
error-first-aid-tried = На каждую порцию урона даётся одна попытка Первой Помощи, а нового урона нет.
error-nothing-blocked = У цели нет урона в Характеристики, который ждёт выполнения условия.
error-pool-unknown = **{ $source }** не указывает на один запас аблативных Ран на этом листе.
error-pool-differs = Запас **{ $source }** отличается от этого опцией `healable`. Укажите для нового другой `source`.

## House rules

house-breach = Pen вычитается после удвоения AP (page) или до него (pen_first)
house-extreme_damage = максимум на кубике урона даёт Экстремальный Урон
house-recovery = за час возвращается по 1 в каждой Характеристике (each) или 1 на все (total)
house-swap_die = Успехи атаки заменяют меньший кубик урона, если это выгодно
