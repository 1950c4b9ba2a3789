## The question about later entries

keep-title = Od wpisu { $entry } zależą późniejsze
keep-not-yet = -# Nic się jeszcze nie zmieniło.
keep-corrected = `{ $entry }` po poprawce: { $title }
keep-heading = **{ button-keep-the-rest }** rozegra je ponownie z tymi samymi kośćmi. Co się zmieni:
keep-nothing-differs = **{ button-keep-the-rest }** zostawi je wszystkie bez zmian.
keep-death = ☠️ śmierć
keep-critical = efekt krytyczny
keep-no-longer = odpada: ~~{ $what }~~
keep-now = zamiast tego: { $what }
keep-waits = czeka na reakcję
keep-dropped = `{ $entry }` ~~{ $title }~~
    > Już do tego nie dojdzie. { $cause }
keep-figures-only = Ten sam wynik, inne liczby: { $entries }
keep-afterwards = **Stan po korekcie**
keep-closed = To pytanie jest już zamknięte.
keep-not-offered = -# Opcji **{ button-keep-the-rest }** nie ma: { $why ->
        [far] sięga tylko ostatnich wpisów ({ $depth }).
        [large] późniejsze wpisy są za duże, by rozegrać je ponownie.
        [turn] późniejsze tury zostają na miejscu, więc tej nie da się usunąć.
       *[entry] wpisu { $entry } nie da się rozegrać ponownie.
    }
undo-instead = **{ button-undo-all }** cofnie także te wpisy:
undo-alone = **{ button-undo-alone }** zostawi późniejsze wpisy tak, jak wypadły.
button-keep-the-rest = Zachowaj resztę
button-undo-alone = Cofnij tylko ten
error-question-closed = To pytanie jest już zamknięte. Cofnij albo popraw wpis jeszcze raz.
error-nothing-left = Nie ma już czego dotyczyć.
error-offer-gone = Nie wynika już z wpisu { $entry }.
error-undo-hidden = Wpis { $entry } dotyczy postaci o ukrytych liczbach, więc cofnąć go może tylko MG.
error-entry-dropped = Wpis { $entry } odpadł po poprawce wcześniejszego. Aby go przywrócić, cofnij wpis { $later }.

## What a correction says, in its own message and in those that it changed

title-keep-the-rest = Korekta
step-rest-kept = 🔁 Późniejsze wpisy zostają.
kept-changed = Wpisy z innymi liczbami lub innym wynikiem: { $entries }
kept-dropped = Wpisy, które odpadły: { $entries }
step-revised = { $ruled ->
        [1] ⚖️ **Poprawiono** ({ $user }, wpis { $entry }). Tak to wygląda teraz.
       *[0] 🔁 Rozegrane ponownie z tymi samymi kośćmi po korekcie we wpisie { $entry }.
    }
mark-dropped = ✖️ **Nie doszło do tego** po korekcie ({ $user }, wpis { $entry }).
log-dropped = nie doszło do tego
step-initiative-kept = **Inicjatywa** { $total }, tak jak rozegrano
step-settled = ✔️ już nie czeka
step-asked-under = ⏳ czeka na reakcję na wpis { $entry }
step-withheld = Wynik będzie widać po zatwierdzeniu.

## Adjusting an attack's roll

title-adjust-attack = Poprawka
button-change-attack = Zmień rzut ataku
adjust-total = Liczba w polu **{ form-damage }** to całe obrażenia przed redukcją. Do kości dolicza się premie atakującego.
form-attacker = Czyj rzut
form-roll = Rzut ataku
form-modifier = Modyfikator
ruled-roll = rzut ataku { $value }
ruled-modifier = modyfikator { $value }
error-adjust-whose-roll = Atakowało tu kilka postaci. Wybierz, czyj to rzut.
error-adjust-no-roll = We wpisie { $entry } nie rzucano na atak.

## Titles, by command

title-adjust = Poprawka
title-apply = Zatwierdzenie
title-reject = Odrzucenie

## Steps

step-rejected = Wpis { $entry } został odrzucony i niczego nie zmienia.

## Buttons, panels and forms

button-undo-all = Cofnij wszystkie ({ $count })
button-change-hit = Zmień trafienie
button-change-amount = Zmień wartość
button-change-critical = Efekt krytyczny
button-one-target = Cel { $place } z { $count } ▶
button-all-targets = Wszystkie cele ▶
undo-offer-title = Na przeszkodzie stoją późniejsze wpisy
undo-offer =
    Nic się jeszcze nie zmieniło. Wpis { $entry } można cofnąć tylko razem z { $count ->
        [1] tym późniejszym
       *[other] tymi późniejszymi ({ $count })
    }:
adjust-title = Poprawka wpisu { $entry }
adjust-all = Wszystkie cele ({ $count })
adjust-help = Wynik zostanie przeliczony z tymi samymi kośćmi. To, co zostawisz puste, się nie zmieni.
form-target = Cel
form-amount = Wartość
form-location = Miejsce trafienia
form-cover-own = własna osłona celu, jeśli ją ma
form-cover = Osłona
form-type = Typ obrażeń
form-waive = Pomiń te skutki
form-row = Użyj innego wiersza

## Refusals

error-whole-number = { $name }: **{ $value }** nie jest liczbą całkowitą od { $lowest } do { $highest }.
error-adjust-blocked = Od wpisu { $entry } zależą późniejsze: { $entries }. Najpierw je cofnij.
error-adjust-unchanged = Formularz niczego nie zmienia, więc nie ma czego poprawiać.
