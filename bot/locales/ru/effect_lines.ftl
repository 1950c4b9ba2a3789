## A line that is not understood

error-clause-unknown = Это не часть описания эффекта. Части разделяются точкой с запятой, например { $rules ->
        [klo] `Atak-1; на к6 раундов; каждый ход: L+3; без атак`
       *[doombc] `тесты-10; на 2к10 раундов; до W+0; каждый ход: 1к5 E; без атак`
    }. Их перечисляет `/rules собственные эффекты`.
error-clause-when = Укажите, когда происходит **{ $clause }**: поставьте впереди `сразу:`, `каждый ход:`, `каждые 8 часов:` или `затем:`.
error-clause-happening = Произойти может { $rules ->
        [klo] рана вроде `L+3`, `лечение к3` или эффект по названию, в том числе после теста вроде `WYT-2 или`
       *[doombc] строка урона, `1к5 урона в T`, `2 Усталость`, `лечение 1к5` или эффект по названию, в том числе после теста вроде `T-10 или`
    }. Собственный эффект стола уже должен быть в библиотеке.
error-clause-until = После `до` указывается один тест, например { $rules ->
        [klo] `до WYT+0`
       *[doombc] `до W+0`
    }.
error-clause-unit = Для времени нужна единица: ходы, раунды, минуты, часы, дни или недели.
error-clause-period-dice = Период нельзя бросать. Укажите число, например `каждые 8 часов`.
error-clause-nothing = **{ $amount }** никогда не даёт 1 или больше, поэтому ничего бы не произошло.
error-clause-effect-unknown = Эффекта с названием **{ $name }** нет. Собственный эффект стола уже должен быть в библиотеке.
error-clause-effect-bound = Для эффекта **{ $effect }** нужна часть тела, второй персонаж или особое правило, поэтому другой эффект не может его наложить.
error-clause-no-levels = У эффекта **{ $effect }** нет уровней. Чтобы задать срок, напишите после названия `на 2 раунда`.
error-clause-not-here = В правилах этого стола нет такого понятия: **{ $word }**.
error-clause-type-or-characteristic = **{ $word }** может быть типом урона или Характеристикой. Напишите `{ $amount } { $word }` для попадания или `{ $amount } урона в { $word }` для Характеристики.
limit-happenings = событий в одной части

## The words of a line, each of which the reader of lines must know

clause-for = на
clause-until = до
clause-at_once = сразу
clause-at_turn_start = в начале хода
clause-each_turn = каждый ход
clause-then = затем
clause-immune = иммунитет
clause-no = без
clause-or = или
clause-heal = лечение
clause-damage_to = урона в
clause-every = раз в { $time }
clause-bar-attack = атак
clause-bar-evade = избегания
clause-bar-act = действий
clause-bar-move = движения
clause-bar-dodge = уклонения
clause-bar-parry = парирования
clause-bar-melee = рукопашных атак
clause-bar-shoot = стрельбы
clause-bar-power = психосил
clause-bar-run = бега
clause-bar-charge = натиска
clause-unit-turn =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
clause-unit-round =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
    }
clause-unit-minute =
    { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[many] { $count } минут
    }
clause-unit-hour =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
clause-unit-day =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
clause-unit-week =
    { $count ->
        [one] { $count } неделю
        [few] { $count } недели
       *[many] { $count } недель
    }
clause-every_one-round = каждый раунд
clause-every_one-minute = каждую минуту
clause-every_one-hour = каждый час
clause-every_one-day = каждый день
clause-every_one-week = каждую неделю

## A line in plain words

plain-bonus = { $name }: { $amount }.
plain-tests = Все тесты проходят с { $amount }.
plain-tests-but = Все тесты проходят с { $amount }, кроме тестов Характеристик: { $names }.
plain-tests-of = Тесты Характеристики { $name } проходят с { $amount }.
plain-to-be-hit =
    { $kind ->
        [melee] Рукопашные атаки по персонажу получают { $amount }.
        [shot] Выстрелы по персонажу получают { $amount }.
       *[any] Атаки по персонажу получают { $amount }.
    }
plain-bars = Персонаж не может: { $actions }.
plain-bar-attack = атаковать
plain-bar-evade = избегать атак
plain-bar-act = действовать
plain-bar-move = двигаться и избегать атак
plain-bar-dodge = уклоняться
plain-bar-parry = парировать
plain-bar-melee = атаковать в рукопашной
plain-bar-shoot = стрелять
plain-bar-power = применять психосилы
plain-bar-run = бегать
plain-bar-charge = совершать натиск
plain-immune = На персонажа не действует: { $names }.
plain-when-at_once = Сразу
plain-when-at_turn_start = В начале каждого своего хода
plain-when-each_turn = В конце каждого своего хода
plain-when-then = Когда он закончится сам
plain-test = тест { $test }, а при провале { $what }
plain-harm = получает попадание { $line }
plain-heal = лечится на { $amount }
plain-characteristic-damage = получает { $amount } урона в Характеристику { $names }
plain-gains = получает эффект { $effect }
plain-lasts = Длится { $time }.
plain-until = В конце каждого своего хода его снимает успешный тест { $test }.
plain-instant = На листе он не остаётся.
plain-stays = Он действует, пока его не снимут, если при добавлении не указан срок.

## What /rules says

rules-as-line = Как строка для собственного эффекта: `{ $line }`
rules-copy-lacks = В такую копию не входят: { $what }.
copy-lacks-bonuses = часть модификаторов
copy-lacks-bars = часть запретов
copy-lacks-rolls = перебросы и автоматические исходы
copy-lacks-ignores = подавление других эффектов
copy-lacks-events = часть последствий
copy-lacks-ending = условие окончания
copy-lacks-levels = уровни
copy-lacks-rules = другие правила, которые ссылаются на этот эффект
topic-own_effects = Собственные эффекты
    .about =
        Мастер добавляет эффект в библиотеку одной строкой, части которой разделены точкой с запятой.
        • Бонусы: `S+10`, `тесты-10`, `тесты кроме T-10`, `тесты S-20`, `в рукопашной попадание по персонажу+20`. В klo: `Atak-1`, `урон+2`.
        • Срок: `на 2к10 раундов` (или минут, часов, дней), `до W+0`.
        • Когда что-то происходит: `сразу:`, `каждый ход:`, `каждые 8 часов:`, `затем:`.
        • Что происходит: строка урона, `1к5 урона в T`, `2 Усталость`, `лечение 1к5`, `Оглушение на 2 раунда`, в том числе после теста: `T-10 или 1 Усталость`.
        • Ещё: `иммунитет: оглушение`, `без атак`, `без избегания`.
