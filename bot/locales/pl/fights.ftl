## Titles, by command

title-fight-start = Początek walki
title-fight-add = Dołączenie do walki
title-fight-remove = Wyjście z walki
title-fight-next = Następna tura
title-fight-end = Koniec walki
title-turn = Następna tura: { $name }

## Steps

step-joined = W walce: { $names }
step-left = Poza walką: { $names }
step-turn-began = ▶ Runda { $round }: **{ $name }**
step-turn-ends = koniec tury
step-fight-ended =
    Walka trwała { $round } { $round ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.

## Buttons, panels and forms

button-figures = Widok MG

## Refusals

error-in-fight-already = **{ $name }** już bierze udział w walce. Podaj `initiative`, aby zmienić miejsce w kolejności.
error-not-your-turn = Turę ma teraz **{ $name }**. Zakończyć ją może tylko gracz tej postaci albo MG.

## Who fights

option-fight-start-pick = Najpierw wybierz walczących z prywatnej listy
button-lineup = Kto walczy
title-fight-pick = Kto walczy
button-start-fight = Zacznij
lineup-start = Zaznacz wszystkich walczących, a walka zacznie się po zamknięciu listy. **{ button-start-fight }** rozpoczyna ją z już zaznaczonymi. Nikt inny nie zostanie wymieniony.
lineup-change = Zaznaczeni biorą udział w walce. Odznacz, by kogoś wycofać, albo zaznacz, by go dołączyć.
error-lineup-stale = Od otwarcia tej listy zmieniła się walka albo jej postacie. Wybierz jeszcze raz.
error-lineup-unchanged = Ten wybór niczego nie zmienia w składzie walki.

## The tracker

button-act = Działaj
button-again = Powtórz
tracker-ends = ⏳ { $name }, runda { $round }
tracker-initiative = Inicjatywa · { $values }
