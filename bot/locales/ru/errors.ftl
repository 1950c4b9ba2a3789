error-title = Ничего не изменилось
error-example = Например: `{ $example }`

## Rights and places

error-needs-server = Для этого нужен канал на сервере: стол принадлежит каналу. Здесь работают `/roll`, `/rules` и `/help`.
error-no-table = В этом канале ещё нет стола. Кто его создаст, станет его ГМом. { no-table-here-hint }
error-gm-only = Это может только ГМ этого стола. Список ГМов покажет `/table show`.
error-option-gm-only = Опция `{ $name }` доступна только ГМу.
error-players-only = У вас нет персонажа за этим столом. Создайте его через `/sheet new`.
error-not-yours = **{ $name }** — не ваш персонаж. Это может только его владелец или ГМ.
error-joining-closed = За этим столом персонажей создаёт только ГМ. Попросите создать вашего и указать вас в `owner`.
error-too-fast = Лимит команд в минуту: { $limit }. Повторите через { $seconds } с.
error-unused = `{ $name }` не используется в правилах `{ $rules }`.
error-button-other-table = Эта кнопка относится к столу, которого в этом канале больше нет.
error-command-outdated = Ваш Discord показывает команду или кнопку, которой у бота нет. Перезагрузите Discord и повторите.
error-restarting = Бот перезапускается. Повторите чуть позже.
error-store = Бот не смог обратиться к своей базе данных: { $trouble }. Повторите, а если не поможет, сообщите тому, кто запускает бота.
trouble-locked = её заблокировала другая программа
trouble-full = диск заполнен
trouble-unwritable = в неё нельзя записывать
trouble-damaged = файл повреждён или создан не Woundkeeper
trouble-newer = она создана более новой версией
trouble-in-use = её использует другой Woundkeeper
trouble-closed = бот выключается

## Limits

error-limit = Превышен лимит. { $what }: не больше { $limit }.
limit-characters = Персонажей за столом
limit-targets = Целей в одной команде
limit-name = Символов в имени или названии
limit-weapons = Единиц оружия на листе
limit-armour = Предметов брони на листе
limit-effects = Таких эффектов на листе
limit-number = Любое число
limit-result = Наибольший возможный результат
limit-line = Символов в тексте
limit-nesting = Вложенных скобок
limit-dice = Кубиков в строке
limit-sides = Граней у кубика
limit-hits = Попаданий в одной команде

## The table

error-rules-fixed = Систему правил нельзя сменить, пока за столом есть персонажи. Удалите их или возьмите другой канал.
error-house-rule-unknown = Домашнего правила **{ $name }** нет. За этим столом есть: { $names }.
error-house-rule-value = У правила { $name } нет значения **{ $value }**. Возможны: { $values }.
error-house-rule-number = У правила { $name } нет значения **{ $value }**. Нужно целое число от 1 до { $highest }.
error-link-has-table = В канале уже есть стол. Сначала выполните там `/table unlink` или `/table delete`.
error-not-linked = Столу нужен один свой канал, а этот канал не дополнительный. Стереть стол можно через `/table delete`.

## Names

error-name-empty = В имени нужен хотя бы один видимый символ.
error-name-comma = В имени не может быть запятой, потому что запятые разделяют цели: **{ $name }**.
error-name-taken = Имя **{ $name }** за этим столом уже занято.
error-name-unknown = Здесь нет персонажа по имени **{ $name }**. Всех покажет `/sheet list`.
error-name-near = Не найдено: **{ $name }**. Может быть, **{ $suggestion }**?
error-name-ambiguous = Под **{ $name }** подходит несколько вариантов: { $names }. Введите точнее.
error-character-none = Укажите персонажа или выберите персонажа по умолчанию через `/sheet use`.
error-character-which = Укажите, кто имеется в виду: { $names }. Персонажа по умолчанию выбирает `/sheet use`.
error-character-gone = Этого персонажа за столом больше нет.
error-sheet-unreadable = Сохранённый лист **{ $name }** не читается. Остальной стол работает. Удалите лист через `/sheet delete` или попросите того, кто запускает бота, восстановить резервную копию.
error-catalogue-unknown = В каталоге нет позиции **{ $name }**. Выберите из списка, который появляется при вводе, или введите профиль предмета.

## Notation. A pointer at the spot follows these.

error-word-unknown = Слово **{ $word }** здесь непонятно.
error-word-misspelt = Слово **{ $word }** здесь непонятно. Может быть, **{ $suggestion }**?
error-line-incomplete = Строка обрывается слишком рано.
error-number-missing = После **{ $word }** нужно целое число.
error-number-negative = Значение **{ $word }** не может быть отрицательным.
error-said-twice = Значение **{ $word }** указано дважды и по-разному.
error-dice-unreadable = Не удаётся прочитать эту запись кубиков.
error-die-without-sides = У кубика должна быть хотя бы одна грань.
error-divisor = Кубики можно делить только на обычное число больше 0.
error-name-in-dice = У **{ $name }** здесь нет значения. Введите вместо этого число.
error-weapon-reach-missing = Перед уроном у оружия должны стоять дальность и скорострельность, например `100м S/3/-`, или одно из слов `рукопашное`, `метательное` и `граната`.
error-stat-required = В параметрах нужно указать `{ $stat }`.
error-rolled-unreadable = В `rolled` нужны результаты кубиков, например `7 3`. **{ $word }** не подходит.
error-rolled-impossible = На d{ $sides } не может выпасть { $value }.
error-rolled-surplus = В `rolled` слишком много результатов: указано { $given }, а нужно { $needed }.
error-amount-negative = Величина не может быть отрицательной: { $amount }.
error-amount-zero = Величина должна быть не меньше 1.

## Play

error-options-clash = Опции `{ $name }` и `{ $other }` нельзя так сочетать.
error-option-needs = Для опции `{ $name }` нужна ещё и `{ $other }`.
error-roll-for-several = `roll` — это один настоящий бросок d100, поэтому нужен один персонаж.
error-no-weapon = На листе **{ $name }** нет оружия. Добавьте его через `/weapon add`.
error-already-answered = На это уже ответили.
error-effect-absent = На цели нет этого эффекта: { $effect }.
error-nothing-to-treat = У цели нет травмы, которая ждёт лечения.

## Fights

error-no-fight = За этим столом сейчас нет боя.
error-fight-under-way = Бой уже идёт. `/fight show` покажет его, а `/fight end` закончит.
error-nobody-to-fight = На сцене нет никого живого, кто мог бы ходить.
error-not-in-fight = **{ $name }** не участвует в бою.
error-turn-passed = Этот ход уже закончен. Используйте последний трекер или `/fight show`.

## The journal

error-entry-unknown = Записи { $entry } нет. Номера покажет `/log`.
error-undo-too-old = Запись { $entry } слишком старая: отменять и поправлять можно только последние записи ({ $depth }).

## Our own faults

fault-title = В боте что-то пошло не так
fault-recorded = Изменение внесено: это запись { $entry } в `/log`.
fault-unrecorded = Ничего не изменилось.
fault-reference = Тот, кто запускает бота, найдёт причину в его логе по метке `{ $reference }`.
fault-undelivered = Не удалось доставить ответ на вашу команду.

## Лимиты, чтобы один стол не задерживал остальные

limit-draws = Кубиков в одной команде

fault-stored = Изменение сохранено.
