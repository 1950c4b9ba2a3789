## The question before a rest

rest-question-title = Najpierw leczenie?
rest-more-warnings = …i jeszcze { $count }
rest-question = Teraz leczenie jeszcze pomoże, ale po odpoczynku ({ $time }) będzie za późno. Czas nie upłynął.
button-rest-anyway = Odpocznij mimo to

## A rest that stops

step-rest-stopped = 🛑 **Odpoczynek przerwany**, zostało: { $time }. Podejmij leczenie albo wybierz **Odpocznij mimo to**, by ten czas upłynął.
step-would-die = ☠️ Umrze w ciągu minuty: { $effect }
rest-would-be-mortal = ☠️ W ciągu minuty rana stanie się śmiertelna
rest-would-be-mortal-of = ☠️ W ciągu minuty rana stanie się śmiertelna: { $effect }
step-would-pass-deadline = ⏳ { $effect }: w ciągu minuty { $threat }
rest-would-die = ☠️ Umrze w ciągu minuty

## The report

title-rest-anyway = { title-rest }
title-resume-rest = { title-rest }
step-event-begins = ⏱️ **Upłynęło: { $time }**
rest-outcome = **Na koniec**
rest-figure-wounds = Rany
rest-figure-ablative = Rany ablacyjne

## Refusals

error-table-kept-changing = Karty zmieniały się w trakcie obliczeń, więc nic nie zrobiono. Spróbuj ponownie.
error-rest-outdated = Ten odpoczynek już się odbył, został cofnięty albo nastąpił po nim inny. Jeśli ma upłynąć więcej czasu, użyj ponownie `/rest`.
error-rest-too-eventful =
    Efekty zadziałałyby w tym czasie zbyt wiele razy, by policzyć to naraz, więc czas nie upłynął. { $hours ->
        [0] Odpoczywaj krócej niż godzinę naraz, wybierz mniej postaci albo zakończ efekt, który działa najczęściej.
       *[other] Spróbuj po `hours:{ $hours }` naraz.
    }
