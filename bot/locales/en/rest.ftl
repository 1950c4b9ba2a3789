## The question before a rest

rest-question-title = Treat them first?
rest-more-warnings = …and { $count } more
rest-question = Treatment can still help now, but not after a rest of { $time }. No time has passed.
button-rest-anyway = Rest anyway

## A rest that stops

step-rest-stopped = 🛑 **The rest stops here**, with { $time } to go. Give treatment, or **Rest anyway** to let that time pass.
step-would-die = ☠️ Would die within a minute: { $effect }
rest-would-be-mortal = ☠️ Would be mortally wounded within a minute
rest-would-be-mortal-of = ☠️ Would be mortally wounded within a minute: { $effect }
step-would-pass-deadline = ⏳ { $effect } { $threat } within a minute
rest-would-die = ☠️ Would die within a minute

## The report

title-rest-anyway = { title-rest }
title-resume-rest = { title-rest }
step-event-begins = ⏱️ **After { $time }**
rest-outcome = **By the end**
rest-figure-wounds = Wounds
rest-figure-ablative = Ablative Wounds

## Refusals

error-table-kept-changing = The sheets kept changing while this was being worked out, so nothing was done. Try again.
error-rest-outdated = That rest has been taken, undone or overtaken by another since. Use `/rest` again if more time is to pass.
error-rest-too-eventful =
    Effects would act too often in that time to work it out at once, so no time has passed. { $hours ->
        [0] Rest for less than an hour at a time, rest fewer characters, or end the effect that acts most often.
       *[other] Try `hours:{ $hours }` at a time.
    }
