## Commands

command-table-export = экспорт
    .description = Сохранить весь стол в файл
command-table-import = импорт
    .description = Заменить стол сохранённым в файле
command-sheet-export = экспорт
    .description = Сохранить в файл листы, которые вам видны
command-sheet-import = импорт
    .description = Добавить персонажей из таблицы, экспорта или актёра Foundry
option-table-import-file = Файл из /table export, до 2 МБ
option-sheet-import-file = Файл CSV, xlsx или JSON, до 2 МБ
option-sheet-export-format = Формат файла; по умолчанию CSV
format-csv = CSV, для таблиц
format-json = JSON
example-table-export = /table export
example-table-import = /table import file:woundkeeper-table.json
example-sheet-export = /sheet export format:{ format-csv }
example-sheet-import = /sheet import file:party.csv

## Export

export-title = Экспорт
export-table = Весь стол: { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }. Его восстановит `/table import`. В файле есть и секреты ГМа.
export-sheets = В файле { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }. Допишите своих по тому же образцу, и `/sheet import` их прочитает.
export-zipped = Файл больше 2 МБ, поэтому он сжат. Импортируйте zip как есть.
export-too-big = Даже сжатый файл превышает лимит импорта. Чтобы его загрузить, разделите персонажей на несколько файлов для `/sheet import`.
export-unreadable = Эти листы не читаются, и импорт их не вернёт: { $names }.

## Headers of an exported spreadsheet. Each must be among the words of a columns.toml or words.toml.

column-name = Имя
column-wounds = Раны
column-current_wounds = Текущие раны
column-traits = Трейты
column-immune = Иммунитет
column-Life = Жизнь
column-weapons = Оружие
column-armour = Броня
column-npc = NPC
column-visibility = Видимость
column-react = Реакция
column-owner = Владелец
column-dead = Мёртв
column-saved_state = Сохранённое состояние

## Import

title-table-import = Импорт стола
title-sheet-import = Импорт листов
step-import-asked = Импорт заменит настройки стола, бой и всех персонажей ({ $replaced }). В файле правила **{ $rules }** и { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }. Пока ничего не изменилось, а потом импорт можно отменить через `/undo`.
button-replace-table = Заменить стол
button-keep-table = Не заменять
step-table-imported =
    Правила: **{ $rules }** · Язык: **{ $language }**
    Персонажи: { $names }
step-sheets-imported = Прочитано персонажей: { $count }
step-nobody-to-update = За столом не было никого с таким именем, поэтому это новый персонаж.
step-skills-unknown = Таких навыков нет в правилах, поэтому записаны только названия: { $names }
step-misreading-mended = Прежняя версия неверно прочитала **{ $text }**. Теперь это **{ $now }**.
step-misreading-left = Прежняя версия могла неверно прочитать **{ $text }**, а верные значения установить нельзя. Проверьте это на листе.
step-file-note =
    { $why ->
        [encoding] Текст не в UTF-8, поэтому прочитан как { $names }. Проверьте буквы в именах.
        [columns] Пропущены нераспознанные столбцы: { $names }
        [rows] Пропущены строки с примечаниями или итогами: { $names }
        [tabs] Прочитана только одна вкладка. Пропущены: { $names }
        [fields] Пропущены нераспознанные поля: { $names }
        [unreadable] Пропущено листов, которые не читались уже при экспорте: { $names }
        [owner] Это не упоминание и не ID пользователя Discord, поэтому владельцем не записано: { $names }
        [made-yours] Теперь это ваш открытый персонаж. NPC, других владельцев и правки критов импортирует только ГМ.
        [not-in-catalogue] Пропущено, потому что нет ни цифр, ни записи в каталоге: { $names }
        [unarmoured] У зон без цифры AP 0.
        [renamed] В имени нет запятых и не больше 60 символов. В файле: { $names }
        [strength-added] Считается, что урон без S.b, и он добавится при попадании: { $names }
        [strength-included] Считается, что S.b уже входит в урон, как в печатном блоке: { $names }
        [rating-from-name] У этих трейтов не записан бонус, поэтому взят их рейтинг: { $names }
        [not-worn] Не надето, поэтому пропущено: { $names }
        [counted-once] Бот не считает количество, поэтому каждый предмет записан один раз: { $names }
        [damage-kept] Обновление сохраняет полученный урон, поэтому значение { $names } из файла не взято. Его меняют `/sheet edit` и `/heal`.
        [not-updated] В файле здесь другие значения, но обновление их не меняет. Для этого есть `/sheet edit`: { $names }
        [taken-as-melee] Дальность не указана, поэтому считается рукопашным: { $names }
        [name-begun] Распознано по началу названия: { $names }
        [perhaps-meant] Пропущено, так как неясно, что имеется в виду: { $names }
        [training-unused] Для этой подготовки нет оружия: { $names }
        [library] Библиотека из файла не прочитана. Её прочитает `/library import`.
        [characters] Персонажи из файла не прочитаны. Их прочитает `/sheet import`.
        [namesake] Это название уже занято другой позицией, поэтому дано название: { $names }
        [repeated] Встречается в файле больше одного раза и учтено один раз.
        [items] На листе не хранится: { $names }
        [bonuses-taken] В цифрах учтены бонусы от: { $names }
        [fitted] Учтено в профиле того, на что установлено или во что заряжено: { $names }
        [not-installed] Не установлено ни на что из используемого, поэтому не учтено: { $names }
        [implants-assumed] Ни один имплант не отмечен как установленный, поэтому учтены все: { $names }
        [blank-tags] Foundry оставил свойства брони пустыми. Допишите их для: { $names }
        [other-profiles] Прочитан только основной профиль: { $names }
        [shield-from-book] AP и защита щита взяты из книги, так как у предмета они есть только в тексте: { $names }
        [shield-from-text] AP и защита щита прочитаны из текста, который часто ошибочен: { $names }
        [shield-stowed] Неэкипированный щит не даёт AP: { $names }
        [shield-raised] Поднятый щит прикрывает части тела в скобках только в Защитной Стойке: { $names }
        [shield] AP щита не учитывается: { $names }
        [craft] Качество этих предметов не учитывается: { $names }
        [no-side] Пропущено, так как в файле не указано, левая это конечность или правая: { $names }
        [no-damage] Урон не указан, поэтому он равен 0: { $names }
        [no-figures] Пропущено, так как нет цифр: { $names }
        [no-room] На листе не хватило места для: { $names }
        [power-area] В файле нет области, поэтому взят взрыв радиусом PR или распыление: { $names }
        [ablative] Аблативные Раны: { $names }
        [more-in-text] В их тексте есть другие цифры, они оставлены ГМу: { $names }
        [no-weapon] У персонажа нет оружия. Добавьте его через `/weapon add`.
        [natural-weapons] Своего оружия у персонажа нет, поэтому он атакует естественным оружием своих черт.
        [text-attacks] В заметках есть атаки, которых нет среди предметов, поэтому на листе нет: { $names }
        [text-armour] На листе AP предметов, но в заметках указано: { $names }
        [text-field] В заметках есть силовой щит, которого нет среди предметов, с рейтингом: { $names }
        [weaker-field] Действует только самый сильный силовой щит. Пропущено: { $names }
        [modifier-raises] В новых файлах Foundry этот модификатор — бонус, поэтому он прибавлен: { $names }
        [modifier-harms] В старых файлах Foundry этот модификатор — урон, поэтому он вычтен: { $names }
        [state-unread] Состояние из файла, которого нет на листе: { $names }
        [horde-soak] Поглощение орды, { $names }, сохранено одним числом вместо её брони.
       *[left-out] Не распознано, поэтому пропущено: { $names }
    }

## Refusals. The place in the file heads them.

file-place-row = Строка { $value }
file-place-character = **{ $value }**
file-place-column = столбец **{ $value }**
limit-file = Мегабайт в импортируемом файле
limit-unpacked = Мегабайт в файле после распаковки
limit-rows = Строк в файле, считая пустые
limit-columns = Столбцов в файле
limit-items = Предметов у актёра Foundry
error-file-download = Не удалось получить файл из Discord. Отправьте его ещё раз.
error-file-empty = Файл пуст.
error-file-kind = Такой файл не читается. Сохраните его как CSV или xlsx без пароля. Подойдёт и JSON.
error-file-too-many-cells = В книге слишком много ячеек. Сохраните вкладку с персонажами отдельным файлом.
error-file-damaged = Файл повреждён. Сохраните его заново.
error-file-json = JSON повреждён или оборван: строка { $line }, позиция { $column }.
error-file-json-unknown = Этот JSON — не экспорт Woundkeeper и не актёр системы warhammer-dbc из Foundry.
error-file-not-table = Это не файл из `/table export`. Таблицу или актёра Foundry загружает `/sheet import`.
error-file-newer = У файла `format` { $format }, он из более нового Woundkeeper. Этот читает формат { $known }.
error-file-rules-unknown = В файле правила **{ $name }**. У этого бота есть: { $names }.
error-file-other-rules = Файл — для правил `{ $theirs }`, а за этим столом `{ $ours }`.
error-file-actor-type = Актёра Foundry типа **{ $type }** импортировать нельзя. Подходят: { $types }.
error-file-nobody = В файле нет персонажей.
error-file-no-header = Не найдена строка заголовков. Нужен столбец с именами и по столбцу на каждую цифру: { $names }. Образец файла даёт `/sheet export`.
error-file-columns-alike = Два столбца значат одно и то же: { $names }. Переименуйте или удалите один.
error-file-quote = Кавычка открыта и не закрыта.
error-file-surplus = **{ $value }** стоит правее последнего заголовка. Дайте столбцу заголовок или возьмите в кавычки ячейку с разделителем.
error-file-number = **{ $value }** — не целое число. Если таблица превратила его в дату, задайте ячейке текстовый формат и введите заново.
error-file-choice = **{ $value }** — не одно из значений: { $values }.
error-file-signed = В **{ $value }** есть знак, поэтому это может быть изменение. Впишите само значение или внесите изменение через `/sheet edit`.
error-file-name-near = Персонажа **{ $name }** нет, обновлять некого. Может быть, **{ $suggestion }**? Если это новый персонаж, импортируйте его без `update`.
error-file-name-twice = Имя **{ $name }** встречается в файле дважды.
error-file-field = В поле **{ $field }** неподходящее значение.
error-file-field-missing = Не хватает поля **{ $field }**.
error-file-value = В поле **{ $field }** не может быть **{ $value }**.
error-file-range = В поле **{ $field }** стоит **{ $value }**. Нужно число от { $lowest } до { $highest }.
error-file-derived = **{ $field }** следует из максимума и отмеченной клетки, и получается { $value }. Впишите это число или удалите поле.
error-file-repeated = В поле **{ $field }** значение { $value } встречается дважды.
error-file-fighter-unknown = В бою есть участник с `id` { $id }, а персонажа с таким нет. Уберите его из `fight.slots`.
error-file-no-figures = Нет никаких цифр.
error-file-rate = **{ $value }** — не скорострельность вида `S/3/-`.
file-place-part = { $value }
file-more-faults = Ещё ошибок: { $count }. Все они перечислены в приложенном файле.
limit-members = файлов в архиве zip
error-file-several = В этом архиве несколько файлов. Отправьте один из них или загрузите все в библиотеку через `/library import`.
error-file-is-library = Это библиотека. Используйте `/library import`.
error-file-trainings = Укажите одну подготовку или по одной на каждое оружие. Подготовок: { $given }; прочитано оружия: { $weapons }.
column-talents = Таланты
column-skills = Навыки
column-patron = Покровитель

## Updating, and a character whose side the file does not tell

option-sheet-import-update = Дать уже имеющимся персонажам цифры и снаряжение из файла, сохранив их раны
hint-update = Чтобы этот персонаж получил цифры и снаряжение из файла, добавьте `update:True`.
step-updated = Обновлено из файла. Полученный урон, эффекты и владелец сохранены.
step-side-unknown = Это видите только вы. Если это противник, **Сделать NPC** скроет его цифры; до тех пор это ваш открытый персонаж.
title-make-npc = Теперь NPC

## Pasted blocks

step-block-note =
    { $why ->
        [perhaps] **{ $text }** не найдено и пропущено. Может быть, **{ $instead }**?
        [bonus-unplaced] Бонус { $text }, напечатанный отдельно от значений, не подходит ни к одному сверхъестественному трейту и пропущен.
        [armour-once] AP { $text } даёт трейт, поэтому они считаются один раз.
        [taken-as] **{ $text }** прочитано как **{ $instead }**.
       *[other-scale] Размер { $text } из редакций, где у человека 4, здесь равен { $instead }.
    }
error-block-bonus-row = Строка значений может начинаться с бонуса, напечатанного над ней, и тогда все значения сдвинутся. Уберите это число или запишите малое значение двумя цифрами, например `05`.
column-magnitude = Магнитуда

error-file-garbled = Текст не в UTF-8, и **{ $word }**, похоже, прочитано не в той кодировке. Сохраните файл как CSV UTF-8 или xlsx.
error-file-encoding = Текст не в UTF-8, а в кодировке Windows заголовки не читаются. Сохраните файл как CSV UTF-8 или xlsx, со строкой заголовков.
error-file-figures-uneven = В ячейке **{ $value }** нет по одному значению для каждого из: { $names }. Дайте каждому предмету свою строку.
error-total-too-low = Общий бонус { $total } ничего не оставляет черте: без неё бонус равен { $bonus }. Впишите рейтинг самой черты, например `Daemonic(3)`.
error-file-bonus = В **{ $value }** число в скобках не может быть бонусом: без сверхъестественной характеристики он равен { $bonus }. Уберите его.
