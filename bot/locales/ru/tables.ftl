## Возврат стола

command-table-recover = вернуть
    .description = Привязать к этому каналу стол этого сервера, например если его канал удалён
option-table-recover-table = Стол; не нужно, если без каналов остался только один из ваших
title-table-recover = Стол возвращён
step-table-recovered = Теперь тот стол в этом канале: { $rules }, персонажей: { $count }.
error-recover-nothing = На этом сервере нет стола, который вы могли бы вернуть. Это может ГМ стола или участник с правом «Управлять сервером».
error-recover-which = Выберите стол в параметре `table`: { $count ->
        [0] ни один из ваших не остался без каналов.
       *[other] без каналов остались несколько ваших.
    }
error-recover-unknown = **{ $name }** — не тот стол, который вы могли бы вернуть. Выберите стол из списка в параметре `table`.
error-unlink-last = Остальные каналы стола удалены, так что этот последний. Чтобы перенести стол, сначала выполните `/table recover` в другом канале.

## Удаление стола

table-delete-title = Удалить этот стол?
table-delete-question =
    Будет стёрта вся кампания, и отменить это нельзя:
    • персонажи: **{ $characters }**
    • записи журнала: **{ $entries }**
    • записи библиотеки: **{ $library }**
table-delete-shared = **Это также стол в: { $channels }. Оттуда он тоже исчезнет.**
table-delete-unlink = Чтобы отвязать от него только этот канал, выполните `/table unlink`.
table-delete-export = Сначала сохраните приложенный файл: `/table import` на этом сервере восстановит из него всё, кроме журнала и связей с другими каналами.
table-delete-no-export = Стол слишком велик, чтобы приложить его копию.
table-delete-changed = С прошлого вопроса стол изменился, поэтому вот новая копия.
table-deleted = Стол этого канала стёрт.

step-gms-asked = Также вернётся:
step-gm-role-back = { table-gm-role }

upgrade-title = Теперь этот стол играет по нынешним правилам
upgrade-gear = Снаряжение из каталога, которое не правили, получило нынешние значения. Если лист восполнял старые, например Силу от силовой брони, уберите это через `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
upgrade-sheet = • **{ $name }**:
step-stays-a-label = Это по-прежнему лишь метки, и они не меняют значений: { $names }. Чтобы действовали их правила, снимите их и добавьте заново.
upgrade-library = Записей библиотеки из прежних импортов: { $count }. Если запись — это оружие или броня из каталога без типа или свойств, теперь у неё параметры из каталога. Если они взяты из паков Foundry, отправьте паки в `/library import` ещё раз: теперь их типы и рейтинги читаются верно. Затем добавьте это снаряжение на листы заново.

## Titles, by command

title-table-setup = Стол готов
title-table-gm = ГМы
title-table-rule = Домашнее правило
title-table-link = Канал привязан
title-table-unlink = Канал отвязан

## Steps

step-table-set = Правила: **{ $rules }** · Язык: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } больше не ГМ.
       *[0] { $user } теперь ГМ.
    }
step-house-rule-set = { $name }: **{ $value }** · `{ $rule }`
step-linked = Этот канал теперь привязан к столу из канала { $channel }.
step-unlinked = Этот канал больше не привязан к тому столу.

## Buttons, panels and forms

button-erase = Удалить этот стол
table-title = Этот стол
table-summary = Правила: **{ $rules }** · Язык: **{ $language }**
table-gms = ГМы: { $gms }
table-channels = Каналы: { $channels }
table-house-rules = **Домашние правила** (меняются в меню или через `/table rule`):

## Refusals

error-gm-not-listed = Этого участника нет в списке ГМов. ГМ по роли перестаёт им быть, когда теряет роль.
error-gm-last = Столу нужен ГМ. Сначала добавьте другого.
error-link-no-table = В том канале нет своего стола.

## House rules

house-approval = правка игрока в чужом персонаже ждёт одобрения ГМа
house-joining = кто создаёт персонажей: кто угодно (open) или только ГМ (gm)
