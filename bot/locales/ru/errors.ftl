error-title = Ничего не изменилось
error-example = Например: `{ $example }`

## Rights and places

error-needs-server = Для этого нужен канал на сервере: стол принадлежит каналу. Здесь работают `/roll`, `/rules` и `/help`.
error-no-table = В этом канале ещё нет стола. Кто его создаст, станет его ГМом. { no-table-here-hint }
error-gm-only = Это может только ГМ этого стола. Список ГМов покажет `/table show`.
error-option-gm-only = Опция `{ $name }` доступна только ГМу.
error-players-only = У вас нет персонажа за этим столом. Создайте его через `/sheet new`.
error-not-yours = **{ $name }** — не ваш персонаж. Это может только его владелец или ГМ.
error-npc-gm-only = **{ $name }** — NPC, поэтому это может только ГМ.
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
error-gm-not-listed = Этого участника нет в списке ГМов. ГМ по роли перестаёт им быть, когда теряет роль.
error-gm-last = Столу нужен ГМ. Сначала добавьте другого.
error-house-rule-unknown = Домашнего правила **{ $name }** нет. За этим столом есть: { $names }.
error-house-rule-value = У правила { $name } нет значения **{ $value }**. Возможны: { $values }.
error-house-rule-number = У правила { $name } нет значения **{ $value }**. Нужно целое число от 1 до { $highest }.
error-link-has-table = В канале уже есть стол. Сначала выполните там `/table unlink` или `/table delete`.
error-link-no-table = В том канале нет своего стола.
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
error-not-carried = На листе **{ $name }** нет предмета **{ $item }**. Там есть: { $names }.
error-consequence-unknown = У Критических Эффектов нет последствия **{ $name }**. Выберите из списка, который появляется при вводе.
error-topic-unknown = Темы **{ $name }** нет. Выберите из списка, который появляется при вводе.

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
error-damage-missing = Строка урона начинается с кубиков или числа.
error-subtype-mismatch = Подвид ({ $subtype }) бывает только у вида { $type }.
error-rating-unusable = У свойства **{ $word }** не может быть такого рейтинга.
error-weapon-reach-missing = Перед уроном у оружия должны стоять дальность и скорострельность, например `100м S/3/-`, или одно из слов `рукопашное`, `метательное` и `граната`.
error-armour-figures = Броня — это одно число, четыре (голова/торс/руки/ноги) или шесть (голова/торс/правая рука/левая рука/правая нога/левая нога).
error-wounds-impossible = Максимум Ран должен быть не меньше 1 и не меньше текущего значения.
error-stat-required = В параметрах нужно указать `{ $stat }`.
error-block-surplus = В блоке больше значений, чем заголовков.
error-block-ambiguous = **{ $figure }** в { $word } может быть значением или бонусом, слитым со значением. Добавьте трейт Сверхъестественная (Unnatural), который это объясняет, или введите параметры строкой.
error-klo-class-missing = Запись раны начинается с класса: L, S, C, K или Ś (можно ввести Sm).
error-klo-armour-missing = Профиль брони начинается с общей защиты, например `+8` или `1KLO+3`.
error-klo-box-unknown = Жизнь — это клетка от L1 до Ś3 или её номер от 0 до 15.
error-rolled-unreadable = В `rolled` нужны результаты кубиков, например `7 3`. **{ $word }** не подходит.
error-rolled-impossible = На d{ $sides } не может выпасть { $value }.
error-rolled-surplus = В `rolled` слишком много результатов: указано { $given }, а нужно { $needed }.
error-amount-negative = Величина не может быть отрицательной: { $amount }.
error-amount-zero = Величина должна быть не меньше 1.
error-whole-number = { $name }: **{ $value }** — не целое число от { $lowest } до { $highest }.

## Play

error-options-clash = Опции `{ $name }` и `{ $other }` нельзя так сочетать.
error-option-needs = Для опции `{ $name }` нужна ещё и `{ $other }`.
error-option-not-for-weapon = Опцию `{ $name }` нельзя использовать с этим оружием.
error-mode-unavailable = У этого оружия нет режима **{ $mode }**. Доступны: { $modes }.
error-attacker-needed = В строке есть { $name }, поэтому нужно указать `attacker`.
error-one-target-only = Один атакующий поражает несколько целей только со свойством Взрыв или Распыление. Укажите одну цель или нескольких атакующих.
error-roll-for-several = `roll` — это один настоящий бросок d100, поэтому нужен один персонаж.
error-self-attack = По умолчанию атакует **{ $name }**, но это же и цель. Укажите `attacker`.
error-no-weapon = На листе **{ $name }** нет оружия. Добавьте его через `/weapon add`.
error-cannot-attack = **{ $name }** не может провести эту атаку: { $obstacle }. ГМ может разрешить её опцией `override:True`.
error-cannot-treat = **{ $name }** не может оказать помощь: { $obstacle }. ГМ может лечить без опции `medic`.
error-cannot-react = **{ $name }** уже не может так отреагировать: { $reaction }. Реакция потрачена, или её запрещает состояние. Остаётся принять попадание.
error-already-answered = На это уже ответили.
error-effect-absent = На цели нет этого эффекта: { $effect }.
error-effect-needs-location = { $effect }: укажите в `location` подходящую часть тела.
error-effect-row-bound = { $effect }: это даёт только Критический Эффект. Опишите свой эффект своими словами.
error-first-aid-tried = На каждую порцию урона даётся одна попытка Первой Помощи, а нового урона нет.
error-nothing-to-treat = У цели нет травмы, которая ждёт лечения.
error-nothing-blocked = У цели нет урона в Характеристики, который ждёт выполнения условия.
error-pool-unknown = **{ $source }** не указывает на один запас аблативных Ран на этом листе.
error-pool-differs = Запас **{ $source }** отличается от этого опцией `healable`. Укажите для нового другой `source`.
error-row-unchanged = Укажите хотя бы одну из опций `text`, `use_level` и `without`.
error-row-not-ruled = Эту строку не меняли, сбрасывать нечего.

## Fights

error-no-fight = За этим столом сейчас нет боя.
error-fight-under-way = Бой уже идёт. `/fight show` покажет его, а `/fight end` закончит.
error-nobody-to-fight = На сцене нет никого живого, кто мог бы ходить.
error-in-fight-already = **{ $name }** уже в бою. Укажите `initiative`, чтобы изменить место в порядке ходов.
error-not-in-fight = **{ $name }** не участвует в бою.
error-offstage-in-fight = **{ $name }** участвует в бою. Сначала выполните `/fight remove`.
error-not-your-turn = Сейчас ходит **{ $name }**. Закончить ход может только игрок этого персонажа или ГМ.
error-turn-passed = Этот ход уже закончен. Используйте последний трекер или `/fight show`.

## The journal

error-entry-unknown = Записи { $entry } нет. Номера покажет `/log`.
error-entry-closed =
    { $status ->
        [undone] Запись { $entry } уже отменена. Чтобы вернуть её, отмените запись { $later }.
        [adjusted] Запись { $entry } поправлена. Теперь действует запись { $later }.
        [applied] Запись { $entry } уже одобрена как запись { $later }.
        [rerolled] Запись { $entry } уже переиграна. Вместо неё действует запись { $later }.
       *[rejected] Запись { $entry } отклонена. Чтобы вернуться к ней, отмените запись { $later }.
    }
error-nothing-to-undo = Отменять нечего.
error-undo-setup = Создание стола нельзя отменить. Стереть стол можно через `/table delete`.
error-undo-too-old = Запись { $entry } слишком старая: отменять и поправлять можно только последние записи ({ $depth }).
error-undo-not-yours = Запись { $entry } не ваша. Попросите ГМа отменить её.
error-undo-rolled = В записи { $entry } бросали кубики, поэтому отменить её может только ГМ.
error-undo-needs-gm = От записи { $entry } зависят более поздние, и отменить их может только ГМ: { $entries }.
error-adjust-blocked = От записи { $entry } зависят более поздние: { $entries }. Сначала отмените их.
error-adjust-unchanged = Форма пуста, поправлять нечего.

## Our own faults

fault-title = В боте что-то пошло не так
fault-recorded = Изменение внесено: это запись { $entry } в `/log`.
fault-unrecorded = Ничего не изменилось.
fault-reference = Тот, кто запускает бота, найдёт причину в его логе по метке `{ $reference }`.
fault-undelivered = Не удалось доставить ответ на вашу команду.

## Лимиты, чтобы один стол не задерживал остальные

error-rest-too-long = Один отдых может длиться { $limit } дней в сумме по всем раненым. Раненых: { $count }, поэтому за раз не больше { $hours } ч.
error-undo-too-much = Записи, зависящие от записи { $entry }, занимают больше { $megabytes } МБ, а столько за раз не отменить. Сначала отмените запись { $first }.
limit-draws = Кубиков в одной команде

fault-stored = Изменение сохранено.
