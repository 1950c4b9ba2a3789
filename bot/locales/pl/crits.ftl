## Titles, by command

title-crit-show = Efekt krytyczny
title-crit-set = Efekt krytyczny zmieniony
title-crit-reset = Efekt krytyczny przywrócony

## Steps

step-row-ruled =
    { $reset ->
        [1] Wiersz znów jest taki jak w podręczniku:
       *[0] Wiersz brzmi teraz tak:
    }

## Refusals

error-consequence-unknown = Efekty krytyczne nie mają skutku **{ $name }**. Wybierz z listy, która pojawia się przy pisaniu.
error-row-unchanged = Podaj co najmniej jedną z opcji `text`, `use_level` i `without`.
error-row-not-ruled = Ten wiersz nie był zmieniany, więc nie ma czego przywracać.
