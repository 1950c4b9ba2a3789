## The question about later entries

keep-title = От записи { $entry } зависят более поздние
keep-not-yet = -# Пока ничего не изменилось.
keep-corrected = `{ $entry }` после поправки: { $title }
keep-heading = **{ button-keep-the-rest }** разыграет их заново с теми же кубиками. Что изменится:
keep-nothing-differs = **{ button-keep-the-rest }** оставит их все без изменений.
keep-death = ☠️ смерть
keep-critical = Критический Эффект
keep-no-longer = отменяется: ~~{ $what }~~
keep-now = вместо этого: { $what }
keep-waits = ждёт реакции
keep-dropped = `{ $entry }` ~~{ $title }~~
    > Этого уже не будет. { $cause }
keep-figures-only = Тот же исход с другими числами: { $entries }
keep-afterwards = **Состояние после исправления**
keep-closed = Этот вопрос закрыт.
keep-not-offered = -# **{ button-keep-the-rest }** недоступно: { $why ->
        [far] это действует только на последние записи ({ $depth }).
        [large] поздние записи слишком велики, чтобы разыграть их заново.
        [turn] поздние ходы остаются на месте, поэтому этот убрать нельзя.
       *[entry] запись { $entry } нельзя разыграть заново.
    }
undo-instead = **{ button-undo-all }** отменит и эти записи:
undo-alone = **{ button-undo-alone }** оставит поздние записи такими, как они выпали.
button-keep-the-rest = Оставить остальное
button-undo-alone = Отменить только эту
error-question-closed = Этот вопрос закрыт. Отмените или поправьте запись ещё раз.
error-nothing-left = Ему больше не к чему относиться.
error-offer-gone = Из записи { $entry } это больше не следует.
error-undo-hidden = Запись { $entry } касается персонажа со скрытыми значениями, поэтому отменить её может только ГМ.
error-entry-dropped = Запись { $entry } отпала после поправки более ранней. Чтобы вернуть её, отмените запись { $later }.

## What a correction says, in its own message and in those that it changed

title-keep-the-rest = Исправление
step-rest-kept = 🔁 Поздние записи сохранены.
kept-changed = Записи с другими числами или другим исходом: { $entries }
kept-dropped = Записи, которые отпали: { $entries }
step-revised = { $ruled ->
        [1] ⚖️ **Поправлено** ({ $user }, запись { $entry }). Так это выглядит теперь.
       *[0] 🔁 Разыграно заново с теми же кубиками после исправления в записи { $entry }.
    }
mark-dropped = ✖️ **Этого не произошло** после исправления ({ $user }, запись { $entry }).
log-dropped = не произошло
step-initiative-kept = **Инициатива** { $total }, как было сыграно
step-settled = ✔️ больше не ждёт
step-asked-under = ⏳ ждёт реакции на запись { $entry }
step-withheld = Итог будет виден после применения.

## Adjusting an attack's roll

title-adjust-attack = Поправка
button-change-attack = Изменить бросок атаки
adjust-total = Число в поле **{ form-damage }** — это весь урон до поглощения. К кубикам прибавляются бонусы атакующего.
form-attacker = Чей бросок
form-roll = Бросок атаки
form-modifier = Модификатор
ruled-roll = бросок атаки { $value }
ruled-modifier = модификатор { $value }
error-adjust-whose-roll = Здесь атаковали несколько персонажей. Выберите, чей это бросок.
error-adjust-no-roll = В записи { $entry } не было броска атаки.

## Titles, by command

title-adjust = Поправка
title-apply = Одобрение
title-reject = Отклонение

## Steps

step-rejected = Запись { $entry } отклонена и ничего не меняет.

## Buttons, panels and forms

button-undo-all = Отменить все ({ $count })
button-change-hit = Изменить попадание
button-change-amount = Изменить величину
button-change-critical = Критический Эффект
button-one-target = Цель { $place } из { $count } ▶
button-all-targets = Все цели ▶
undo-offer-title = Мешают более поздние записи
undo-offer =
    Пока ничего не изменилось. Запись { $entry } можно отменить только вместе с { $count ->
        [1] этой, более поздней
       *[other] этими, более поздними ({ $count })
    }:
adjust-title = Поправка записи { $entry }
adjust-all = Все цели ({ $count })
adjust-help = Результат будет пересчитан с теми же кубиками. Что оставите пустым, не изменится.
form-target = Цель
form-amount = Величина
form-location = Место попадания
form-cover-own = своё укрытие цели, если оно есть
form-cover = Укрытие
form-type = Вид урона
form-waive = Снять эти последствия
form-row = Взять другую строку

## Refusals

error-whole-number = { $name }: **{ $value }** — не целое число от { $lowest } до { $highest }.
error-adjust-blocked = От записи { $entry } зависят более поздние: { $entries }. Сначала отмените их.
error-adjust-unchanged = Форма ничего не меняет, поправлять нечего.
