## In play

word-inflicts = Накладывает
step-effect-kept-off = Иммунитет к эффекту **{ $name }**.
odds-note-inflicts = Учтено то, что собственный эффект стола делает сразу, но не его дальнейшее действие. В числе попаданий копятся только нанесённые им раны.
odds-note-inflicts_unfollowed = Собственный эффект стола может изменить исход этой атаки, а расчёт не может его учесть. Даны только шансы, на которые он не влияет.
step-nothing-to-inflict = ⚠️ В библиотеке нет пригодного эффекта **{ $name }**, поэтому попадание его не накладывает. ГМ добавляет его через `/library add`.
step-horde-unaffected = Попадание не накладывает эффект на орду.
button-do-own_effect = Свой эффект
act-about-own_effect = Выберите один из собственных эффектов стола. Его получит тот, чей сейчас ход.

## In the library

step-effect-understood =
    Он понят так:
    { $meaning }
step-weapons-affected = ⚠️ Здесь всё ещё указано удалённое, и попадания ничего не наложат: { $names }
title-library-write = Добавлено в библиотеку
example-library-add-effect =
    { $rules ->
        [klo] /library add kind:{ kind-effect } name:Порча line:Atak-2; на k6 раундов; каждый ход: L+k6
       *[doombc] /library add kind:{ kind-effect } name:Порча line:S-10; до T+0; каждый ход: 1d5 урона T
    }
own-effect-line = Строка: { $line }
own-effect-whose = Это собственный эффект стола.
own-effect-new = Каждая кнопка открывает короткую форму. Заполните одну или обе, а то, чего эффект не делает, оставьте пустым.
button-effect-state = Пока действует
button-effect-events = Что происходит
effect-field-bonuses = Бонусы и штрафы
effect-hint-bonuses =
    { $rules ->
        [klo] Atak-2, WYT+1
       *[doombc] S+10, T-10
    }
effect-field-no = Чего персонаж не может
effect-field-immune = Иммунитет к
effect-hint-immune =
    { $rules ->
        [klo] оглушение
       *[doombc] оглушение
    }
effect-field-for = Сколько длится
effect-hint-for =
    { $rules ->
        [klo] k6 раундов
       *[doombc] 2d10 раундов
    }
effect-field-until = Тест, который его снимает в конце хода
effect-hint-until =
    { $rules ->
        [klo] WYT+0
       *[doombc] W+0
    }
effect-field-at_once = Сразу
effect-hint-at_once =
    { $rules ->
        [klo] лечение k3
       *[doombc] T-10 или 1 Усталость
    }
effect-field-each_turn = В конце своего хода
effect-hint-each_turn =
    { $rules ->
        [klo] L+k6
       *[doombc] 1d5 урона T
    }
effect-field-at_turn_start = В начале своего хода
effect-hint-at_turn_start =
    { $rules ->
        [klo] лечение 1
       *[doombc] лечение 1d5
    }
effect-field-every = Периодически: период и что происходит
effect-hint-every =
    { $rules ->
        [klo] 8 часов: L+k6
       *[doombc] 8 часов: 1 Усталость
    }
effect-field-then = Когда истечёт
effect-hint-then =
    { $rules ->
        [klo] оглушение на 1 раунд
       *[doombc] 2 Усталость
    }

## Refusals

error-effect-circle = Эти эффекты вели бы друг к другу по кругу: { $chain }.
error-effect-chain-long = Эффект **{ $name }** начинал бы слишком длинную цепочку эффектов, где каждый ведёт к следующему. Предел: { $limit }.
error-effect-sets-off = Эффект **{ $name }** и те, к которым он ведёт, дали бы слишком много последствий: { $count }. Предел: { $limit }.
error-effect-too-often = Эффект **{ $name }** срабатывал бы больше { $limit } раз в сутки, и отдых нельзя было бы разыграть. Увеличьте период, сократите длительность или используйте `каждый ход:`.
error-effect-name-built-in = **{ $name }** — название встроенного эффекта **{ $effect }**. Дайте своему другое.
error-effect-name-unfit = **{ $name }** не подходит как название эффекта. Уберите точки с запятой, двоеточия, вертикальные черты, кавычки и непарные скобки.
error-effect-not-in-library = В библиотеке нет эффекта **{ $name }**. ГМ добавляет его через `/library add`.
error-effect-unreadable = Запись эффекта **{ $name }** не читается при нынешних домашних правилах. ГМу нужно добавить его заново.
error-effect-leads-nowhere = Эффект **{ $name }** ведёт к эффекту **{ $other }**, которого нет в библиотеке. Сначала добавьте его.
error-effect-inflicts = Урон от эффекта ничего не накладывает. Укажите **{ $name }** через запятую, как ещё одно последствие.
error-effect-still-named = Эффект **{ $name }** остаётся, потому что к нему ведут другие: { $names }. Сначала измените или удалите их.
error-effect-form-empty = Эффект ничего бы не делал. Заполните хотя бы одно поле или удалите его через `/library remove`.
error-effect-on-horde = Орда принимает только бонусы и запреты эффекта, а у **{ $name }** есть и последствия для одного тела.
error-library-line-needed = Укажите `line`. В форме можно написать только эффект.
limit-own-effects = эффектов в библиотеке стола
