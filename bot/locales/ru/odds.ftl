command-odds = шансы
    .description = Точные шансы попадания или целой атаки, с графиком
option-odds-target = Один персонаж или несколько целей одной очереди
option-odds-damage = Попадание: строка урона или оружие из каталога. По умолчанию вся атака
option-odds-location = Куда приходится урон из damage. По умолчанию в торс
example-odds =
    { $rules ->
        [klo] /odds target:Каэль damage:S+(?x3) рубящие
       *[doombc] /odds target:Каэль damage:1d10+5 X Pen 4 Терзающее
    }

error-odds-too-large = Исходов слишком много для точного подсчёта. Уменьшите число кубиков или попаданий.
error-odds-one-each = Шансы считаются для одного атакующего и одной цели. Укажите по одному имени. Несколько целей бывает только у очереди.
error-odds-hidden = **{ $name }**: показатели скрыты, а шансы бы их выдали. Спросить может только ГМ.
error-odds-dead = Персонаж **{ $name }** уже мёртв.
error-odds-attack-option = `{ $name }` относится к целой атаке, а `damage` — это уже состоявшееся попадание. Уберите одну из этих опций.

odds-further-targets = Остальные цели очереди:
error-odds-many-targets = Наибольшее число целей очереди для подсчёта шансов — { $most }.
odds-title = Шансы · { $names }
odds-decimal = { $whole },{ $tenths }
odds-obstacle = ⚠️ Для этой атаки нужен `override` от ГМа: { $obstacle }.
odds-of-hit = попасть
odds-of-land = попасть, несмотря на защиту цели
odds-of-wound = ранить
odds-of-breach = пробить броню
odds-of-critical = вызвать критический эффект
odds-of-kill = убить
odds-of-class_1 = лёгкая рана (L)
odds-of-class_2 = средняя рана (S)
odds-of-class_3 = тяжёлая рана (C)
odds-of-class_4 = критическая рана (K)
odds-of-class_5 = смертельная рана (Ś)
odds-of-mortal = довести до Ś и вывести из боя
odds-mean =
    { $rules ->
        [klo] Отмечено клеток, в среднем: **{ $mean }**
        [magnitude] Потеря Магнитуды в среднем: **{ $mean }**
       *[doombc] Потеря Ран, в среднем: **{ $mean }**
    }
odds-to-fell =
    { $rules ->
        [klo] Попаданий до Ś, в среднем: **{ $hits }**
       *[doombc] Попаданий до смерти, в среднем: **{ $hits }**
    }
odds-chart-title =
    { $rules ->
        [klo] Класс раны
        [magnitude] Потеря Магнитуды
       *[doombc] Потеря Ран
    }
odds-chart-standing =
    { $rules ->
        [klo] остаётся в бою
        [magnitude] держится
       *[doombc] выживает
    }
odds-chart-felling =
    { $rules ->
        [klo] доходит до Ś
        [magnitude] сломлена
       *[doombc] погибает
    }

odds-exact = Точный подсчёт для листов в их нынешнем виде.
odds-note-dodge = Цель пытается уклониться.
odds-note-parry = Цель пытается парировать.
odds-note-spray = Цель проходит тест Ловкости, чтобы отскочить.
odds-note-fell_as_now = В числе попаданий до смерти копится только потеря Ран, без других травм.
odds-note-fell_too_large = Число попаданий до смерти слишком сложно подсчитать.
odds-note-never_falls = Сколько бы ни было таких попаданий, цель они не свалят.
odds-note-later_harm = Не учтено: вред в следующие ходы (Кровотечение, Горение, незажившие травмы) и всё, для чего нужна карта.
odds-note-scatter = Взрыв при промахе считается безвредным, куда бы он ни пришёлся.
odds-note-klo_attack = Не учтено, попадёт ли атака: это решает ГМ, сравнивая Atak и Obrona.
odds-note-usual_training = Кубик раны — k6, так как выучка не указана.
odds-note-already_mortal = Цель уже в состоянии Ś.
odds-of-pin = на Подавление, если попадания не изменят состояние цели
odds-note-footing = Падение в Натиске считается промахом.
