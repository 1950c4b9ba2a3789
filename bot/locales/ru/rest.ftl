## The question before a rest

rest-question-title = Сначала лечение?
rest-more-warnings = …и ещё { $count }
rest-question = Сейчас лечение ещё поможет, а после отдыха ({ $time }) будет поздно. Время не прошло.
button-rest-anyway = Всё равно отдыхать

## A rest that stops

step-rest-stopped = 🛑 **Отдых прерван**, осталось: { $time }. Займитесь лечением или нажмите **Всё равно отдыхать**, чтобы это время прошло.
step-would-die = ☠️ Умрёт в течение минуты: { $effect }
rest-would-be-mortal = ☠️ В течение минуты рана станет смертельной
rest-would-be-mortal-of = ☠️ В течение минуты рана станет смертельной: { $effect }
step-would-pass-deadline = ⏳ { $effect }: в течение минуты { $threat }
rest-would-die = ☠️ Умрёт в течение минуты

## The report

title-rest-anyway = { title-rest }
title-resume-rest = { title-rest }
step-event-begins = ⏱️ **Прошло: { $time }**
rest-outcome = **В итоге**
rest-figure-wounds = Раны
rest-figure-ablative = Аблативные Раны

## Refusals

error-table-kept-changing = Пока шёл расчёт, листы персонажей менялись, поэтому ничего не сделано. Попробуйте ещё раз.
error-rest-outdated = Этот отдых уже состоялся, отменён или после него был другой. Если должно пройти ещё время, снова введите `/rest`.
error-rest-too-eventful =
    За это время эффекты сработали бы слишком много раз, чтобы рассчитать всё сразу, поэтому время не прошло. { $hours ->
        [0] Отдыхайте меньше часа за раз, выберите меньше персонажей или снимите эффект, который срабатывает чаще всех.
       *[other] Попробуйте по `hours:{ $hours }` за раз.
    }
