## Commands

command-library = библиотека
    .description = Своё оружие, броня, NPC, столкновения и эффекты этого стола
command-library-add = добавить
    .description = Добавить или заменить оружие, броню, NPC, столкновение или эффект (ГМ)
command-library-save = сохранить
    .description = Сохранить лист как NPC, чтобы выставить позже (ГМ)
command-library-list = список
    .description = Показать, что есть в библиотеке
command-library-remove = убрать
    .description = Убрать одну позицию (ГМ)
command-library-clear = очистить
    .description = Убрать все позиции одного вида (ГМ)
option-library-add-kind = Что это
option-library-add-name = Название
option-library-add-line = Профиль, запись эффекта или состав столкновения. Без него эффект пишется в форме
option-library-add-weapons = Для NPC: его оружие, через запятую
option-library-add-armour = Для NPC: его броня
option-library-save-character = Чей лист сохранить
option-library-save-name = Название в библиотеке
option-library-list-kind = Только позиции этого вида
option-library-list-search = Часть названия
option-library-remove-name = Полное название позиции
option-library-remove-kind = Вид, если так называются две позиции
option-library-clear-kind = Какие позиции убрать
kind-weapon = Оружие
kind-armour = Броня
kind-npc = NPC
kind-encounter = Столкновение
kind-effect = Эффект
example-library-add =
    { $rules ->
        [klo] /library add kind:{ kind-weapon } name:Тесак line:S+(?x2+2) рубящие
       *[doombc] /library add kind:{ kind-weapon } name:Тесак line:рукопашное 1d10+2 R Pen 1
    }
example-library-save = /library save character:Каэль name:Ветеран
example-library-list = /library list

## Results

title-library-add = Добавлено в библиотеку
title-library-save = Добавлено в библиотеку
title-library-remove = Убрано из библиотеки
title-library-clear = Убрано из библиотеки
step-library-kept =
    { $kind ->
        [weapon] Оружие **{ $name }**, для `/weapon add` и `/damage`
        [armour] Броня **{ $name }**, для `/armour add`
        [npc] NPC **{ $name }**, для `/spawn`
        [effect] Эффект **{ $name }**, для `/effect add` и Накладывает({ $name })
       *[encounter] Столкновение **{ $name }**, для `/spawn`
    }
step-library-replaced = Заменяет: { $names }. Уже созданные листы не меняются.
step-encounter-listed = { $members }
step-library-removed = **{ $name }**. Уже созданные листы не меняются.
step-library-cleared = { library-count }
library-count =
    { $kind ->
        [weapon] Оружие: { $count }
        [armour] Броня: { $count }
        [npc] NPC: { $count }
        [effect] Эффекты: { $count }
       *[encounter] Столкновения: { $count }
    }
library-title = Библиотека
library-empty = Пока показывать нечего.
library-no-match = Ничего не подходит.
library-first-step = Загрузите файл через `/library import` или добавьте одну позицию: `{ $example }`
library-entry-unreadable = не читается

## Refusals

limit-library = позиций в библиотеке стола
limit-library-size = МБ в библиотеке стола
error-library-unknown = В библиотеке нет позиции **{ $name }**. Её содержимое покажет `/library list`.
error-library-unreadable = Позиция библиотеки **{ $name }** не читается. Добавьте её заново или уберите.
error-library-which-kind = Несколько позиций называются **{ $name }**. Укажите `kind`: { $kinds }.
error-library-npc-option = Параметр `{ $name }` есть только у NPC.
error-template-unknown = **{ $name }** нет ни в библиотеке, ни в каталоге, ни за столом. Выберите из списка, который появляется при вводе.
error-spawn-one-name = `name` даёт имя копиям одного NPC, а здесь несколько разных.
## Files

command-library-import = импорт
    .description = Добавить позиции из таблицы, файлов Foundry, их архива zip или экспорта (ГМ)
command-library-export = экспорт
    .description = Сохранить библиотеку в файл (ГМ)
option-library-import-file = Файл CSV, xlsx, JSON или zip, до 8 МБ
title-library-import = Импорт в библиотеку
export-library = Библиотека. Позиций: { $count }. `/library import` добавит их на любой стол с этими правилами.
step-library-imported = { library-count }
step-library-skipped = Пропущено: { $count }. Причины — в приложенном файле.
step-library-remarked = С допущениями или пропусками: { $count }. Они перечислены в приложенном файле.
step-library-asked = Библиотека тоже будет заменена. Позиций сейчас: { $replaced }; в файле: { $count }.
library-report-skipped = ПРОПУЩЕНО: { $count }
library-report-remarks = ПРОЧИТАНО, С ДОПУЩЕНИЯМИ ИЛИ ПРОПУСКАМИ: { $count }
error-library-nothing = В файле нет ни оружия, ни брони, ни NPC, ни столкновений, ни эффектов.
error-library-no-header = Не найдена строка заголовков. Нужен столбец названий и столбцы с цифрами, например Урон, ОБ или Раны, либо столбцы Вид и Профиль.
error-library-json-unknown = Этот JSON — не экспорт Woundkeeper и не предмет или актёр из системы warhammer-dbc для Foundry.
error-library-item-type = В библиотеке нет места для предмета Foundry типа **{ $type }**.
limit-tabs = листов в книге
error-library-member-unknown = **{ $name }** — не NPC из файла, библиотеки или каталога.
error-library-line-unknown = Это не читается ни как оружие, ни как броня, ни как NPC. Добавьте столбец Вид, и ответ укажет на ошибку.
limit-values = значений в файле JSON

step-encounters-affected = ⚠️ В этих столкновениях названо удалённое. Их нельзя создать, если такого имени нет в каталоге: { $names }
error-encounter-member-unknown = Столкновение берёт полные имена из библиотеки и каталога, а NPC **{ $name }** там нет. Добавьте его через `/library add` или сохраните лист через `/library save`.
