## Titles, by command

title-weapon-add = Новое оружие
title-weapon-remove = Оружие убрано
title-armour-add = Новая броня
title-armour-remove = Броня убрана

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
step-assumed = Не указано, поэтому взято { $value }: { $stats }
step-remarked = ⚠️ Что-то принято по умолчанию или пропущено. Что именно, ГМ увидит по кнопке **Подробнее**.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Записано, но не автоматизировано: { $words }
step-initiative-rolled = **Инициатива** { $working } = { $total }
step-overridden = ГМ разрешает, несмотря на помеху: { $obstacle }
step-unable = Не может атаковать: { $obstacle }
step-rest-skipped = Не отдыхает: { $obstacle }. Сначала разберитесь с этим.

## Spans of time

time-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
time-hours = { $count } ч
time-seconds = { $count } с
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
ruled-damage = урон { $value }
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
button-clear-away = Убрать выставленных NPC
button-previous = ◀ Назад
button-more = Дальше ▶
reaction-dodge = Уклонение
reaction-parry = Парирование
reaction-take = Принять попадание

## Panels and forms

form-damage = Урон
reading = Читается как: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets and the log

tracker-title = Раунд { $round } · { $name }
tracker-moved = Этот трекер больше не используется.
sheet-unreadable = лист не читается
sheet-hidden = Цифры видит только ГМ.
roster-title = Персонажей: { $count }
table-gm-role = Роль ГМов: { $role }
table-next-step = Теперь создайте персонажа: `{ $example }`. Остальное есть в `/help`.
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
short-awaits-ally = ⏳ союзник может принять удар
short-dealt = урон { $total }
short-rolls = Успешных бросков атаки: { $passed } из { $count }

## Hits on a hidden character

step-damage-unseen = урон не показан: он выдал бы скрытое значение
step-hits-summed = Все попадания вместе
health-unchanged = по-прежнему { $look }

## Several hits in short

short-until-round = { $effect } до раунда { $round }
short-hit = попадание
short-reached = задето { $reached } из { $count }

## What else is said of a hit

reason-perfect_roll = за бросок атаки 1-5
ruled-amount = величина { $value }
report-health-kept = { $rules ->
        [klo] Таблица Жизни { $change }
        [magnitude] Магнитуда { $change } из { $maximum }
       *[doombc] Раны { $change } из { $maximum }
    }
step-moved = ⚖️ перенесено записью { $entry }, новая цель: **{ $name }**
step-passed-over = -# Пропущены записи: { $entries }. `/test` и `/roll` отменяются только своей кнопкой или по номеру.
