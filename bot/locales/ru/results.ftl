## Titles, by command

title-table-setup = Стол готов
title-table-gm = ГМы
title-table-rule = Домашнее правило
title-table-link = Канал привязан
title-table-unlink = Канал отвязан
title-sheet-new = Новый лист
title-sheet-edit = Правка листа
title-sheet-delete = Лист удалён
title-verdict = Вердикт ГМа
title-weapon-add = Новое оружие
title-weapon-remove = Оружие убрано
title-armour-add = Новая броня
title-armour-remove = Броня убрана
title-spawn = Новые NPC
title-damage = Урон
title-attack = Атака
title-reaction = Реакция
title-roll = Бросок
title-test = Тест
title-heal = Лечение
title-ablative-add = Аблативные Раны добавлены
title-ablative-order = Порядок аблативных Ран
title-ablative-remove = Аблативные Раны убраны
title-characteristic-damage = Урон в Характеристику
title-characteristic-restore = Характеристика восстановлена
title-characteristic-unblock = Восстановление разблокировано
title-effect-add = Новый эффект
title-effect-remove = Эффект снят
title-rest = Отдых
title-fight-start = Бой начинается
title-fight-add = Вступление в бой
title-fight-remove = Выход из боя
title-fight-next = Следующий ход
title-fight-end = Бой окончен
title-clear-away = NPC убраны со стола
title-crit-show = Критический Эффект
title-crit-set = Критический Эффект изменён
title-crit-reset = Критический Эффект сброшен
title-undo = Отмена
title-adjust = Поправка
title-apply = Одобрение
title-reject = Отклонение
title-turn = Следующий ход: { $name }

## A hit's heading. Its outcome follows after a colon.

hit-by = { $source } → { $name }{ $located ->
        [1] , { $where }
       *[0] {""}
    }
hit-plain = Попадание → { $name }{ $located ->
        [1] , { $where }
       *[0] {""}
    }
hit-in-head = голова
hit-in-torso = торс
hit-in-right_arm = правая рука
hit-in-left_arm = левая рука
hit-in-right_leg = правая нога
hit-in-left_leg = левая нога
typed-in = введено вручную

## Steps

step-dice-rolled = 🎲 { $notation }: { $working } = **{ $total }**
step-looks = На вид: **{ $look }**
step-died = ☠️ **Смерть**
step-revived = Снова в живых
step-effect-gained = ▸ { $effect }
step-effect-ended = ▹ Больше не действует: { $effect }
step-still-under = ▸ { $effects }
step-assumed = Не указано, поэтому взято { $value }: { $stats }
step-remarked = ⚠️ Что-то принято по умолчанию или пропущено. Что именно, ГМ увидит по кнопке **Подробнее**.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Записано, но не автоматизировано: { $words }
step-own-words = Записано вашими словами и не автоматизировано. Эффект, который действует сам, называется **{ $suggestion }**.
step-initiative-rolled = **Инициатива** { $working } = { $total }
step-overridden = ГМ разрешает, несмотря на помеху: { $obstacle }
step-unable = Не может атаковать: { $obstacle }
step-rest-skipped = Не отдыхает: { $obstacle }. Сначала разберитесь с этим.
step-table-set = Правила: **{ $rules }** · Язык: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } больше не ГМ.
       *[0] { $user } теперь ГМ.
    }
step-house-rule-set = `{ $rule }` теперь **{ $value }** · { $about }
step-linked = Этот канал теперь привязан к столу из канала { $channel }.
step-unlinked = Этот канал больше не привязан к тому столу.
step-created =
    { $npc ->
        [1] Это NPC. Игроки не видят его цифр.
       *[0] Играет { $user }
    }
step-renamed = Прежнее имя: { $name }
step-owner-set = Теперь играет { $user }
step-option-set = `{ $option }`: { $choice }
step-deleted = Персонаж убран со стола
step-spawned = { $names }
step-attacks = { $name } атакует ({ $weapon }) → { $names }
step-awaits =
    { $name }: { $hits ->
        [one] { $hits } попадание ждёт
        [few] { $hits } попадания ждут
       *[many] { $hits } попаданий ждут
    } реакции
step-skipped-dead = Пропуск: персонаж уже мёртв
step-not-attacked = Эта цель не атакована
step-no-target-left = Целей больше не осталось
step-treats = Оказывает помощь → { $name }
step-time-passed = Прошло времени: { $time }
step-joined = В бою: { $names }
step-left = Вне боя: { $names }
step-turn-began = ▶ Раунд { $round }: **{ $name }**
step-turn-ends = конец хода
step-fight-ended =
    Бой длился { $round } { $round ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }.
step-row-ruled =
    { $reset ->
        [1] Строка снова как в книге:
       *[0] Теперь строка такая:
    }
step-undid = Отменена запись { $entry }: { $command } ({ $user }).
step-rejected = Запись { $entry } отклонена и ничего не меняет.

## When an effect ends

lasts-this-turn = до конца этого хода
lasts-this-round = в этом раунде
lasts-to-next-turn =
    до { $edge ->
        [start] начала
       *[end] конца
    } следующего хода ({ $name }, раунд { $round })
lasts-to-turn =
    до { $edge ->
        [start] начала
       *[end] конца
    } хода ({ $name }, раунд { $round })
lasts-to-empty-turn = до того же момента в раунде { $round }
lasts-rounds =
    на { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
lasts-turns =
    { $count ->
        [1] на свой следующий ход
        [one] на { $count } свой ход
        [few] на { $count } своих хода
       *[many] на { $count } своих ходов
    }
lasts-time = на { $time }
lasts-time-or-aid = на { $time } или до первой помощи
until-treated = до лечения
until-first_aid = до первой помощи
until-permanent = навсегда
until-freed = до освобождения
until-restored = пока Характеристика не вырастет
time-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
time-hours = { $count } ч
time-minutes = { $count } мин

## What has become of an entry

mark-pending = ⏳ **Ждёт ГМа.** Кубики брошены, но пока ничего не изменилось.
mark-undone = ↩️ **Отменено** ({ $user }, запись { $entry }).
mark-adjusted = ⚖️ **Поправлено** ({ $user }): теперь действует запись { $entry }.
mark-applied = ✅ **Одобрено** ({ $user }) как запись { $entry }.
mark-rejected = ✖️ **Отклонено** ({ $user }).
replay-adjust = ⚖️ Запись { $entry } после поправки ({ $user }), с теми же кубиками.
replay-apply = ✅ Запись { $entry } ({ $author }), одобряет { $user }.
ruling = **Решение ГМа** { $ruling }
ruled-target = цель: { $value }
ruled-damage = замена на { $value }
ruled-location = место: { $value }
ruled-cover = укрытие { $value }
ruled-type = вид { $value }
ruled-row = строка { $value }
ruled-waive = снято: { $value }
ruled-nothing = как в исходном броске
details-dice = **Кубики** { $dice }
footer-entry = Запись { $entry }
footer-secret = Запись { $entry } · тайная
page = Страница { $page } из { $pages }
and-more = … и ещё { $count }
user-unknown = кто-то

## Buttons

button-undo = Отменить
button-adjust = Поправить
button-details = Подробнее
button-apply = Одобрить
button-reject = Отклонить
button-next-turn = Следующий ход
button-waiting = Ждут реакции
button-figures = Для ГМа
button-clear-away = Убрать выставленных NPC
button-previous = ◀ Назад
button-more = Дальше ▶
button-all-react = Реагируют все
button-all-take = Никто не реагирует
button-undo-all = Отменить все ({ $count })
button-erase = Удалить этот стол
button-change-hit = Изменить попадание
button-change-amount = Изменить величину
button-change-critical = Критический Эффект
button-one-target = Цель { $place } из { $count } ▶
button-all-targets = Все цели ▶
reaction-dodge = Уклонение
reaction-parry = Парирование
reaction-take = Принять попадание

## Panels and forms

undo-offer-title = Мешают более поздние записи
undo-offer =
    Пока ничего не изменилось. Запись { $entry } можно отменить только вместе с { $count ->
        [1] этой, более поздней
       *[other] этими, более поздними ({ $count })
    }:
adjust-title = Поправка записи { $entry }
adjust-all = Все цели ({ $count })
adjust-help = Результат будет пересчитан с теми же кубиками. Что оставите пустым, не изменится.
form-name = Имя
form-stats = Параметры или вставленный блок
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Раны 12 AP 4/4/3/3
    }
form-target = Цель
form-damage = Урон
form-amount = Величина
form-location = Место попадания
form-cover = Укрытие
form-type = Вид урона
form-waive = Снять эти последствия
form-row = Взять другую строку
reading = Читается как: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets, the table and its log

tracker-title = Раунд { $round } · { $name }
tracker-moved = Этот трекер больше не используется.
waiting-hit =
    ⏳ **{ $name }**: нужна реакция на { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[many] попаданий
    } ({ $attacker }, { $weapon })
sheet-unreadable = лист не читается
sheet-hidden = Цифры видит только ГМ.
sheet-effects = **Эффекты**
sheet-weapons = **Оружие**
sheet-armour = **Броня**
sheet-in-use = Теперь ваш персонаж по умолчанию — **{ $name }**.
roster-title = Персонажей: { $count }
table-title = Этот стол
table-summary = Правила: **{ $rules }** · Язык: **{ $language }**
table-gms = ГМы: { $gms }
table-gm-role = Роль ГМов: { $role }
table-channels = Каналы: { $channels }
table-house-rules = **Домашние правила** (меняются через `/table rule`):
table-next-step = Теперь создайте персонажа: `{ $example }`. Остальное есть в `/help`.
log-title = Журнал
log-empty = Записей нет.
log-footer = Номер записи можно указать в /undo
log-secret = тайная
log-pending = ждёт одобрения
log-undone = отменена
log-adjusted = поправлена
log-applied = одобрена
log-rejected = отклонена

## A result in short

short-volley = Атакуют { $names }: попали { $hit } из { $count }
short-missed = Промах: { $names }
short-standings = Итог: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] погибает
       *[other] погибают
    }
name-and-state = **{ $names }** — { $state }
short-awaits =
    ⏳ { $hits ->
        [1] ждёт
        [one] { $hits } попадание ждёт
        [few] { $hits } попадания ждут
       *[many] { $hits } попаданий ждут
    } реакции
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
short-dice-typed = Кубики введены вручную
short-attack = { purpose-attack } { $roll }, Предел { $target }
short-dealt = урон { $total }
short-rolls = Успешных бросков атаки: { $passed } из { $count }
