command-odds = szanse
    .description = Dokładne szanse trafienia lub całego ataku, z wykresem
option-odds-target = Jedna postać albo kilka, między które dzieli się seria
option-odds-damage = Trafienie: zapis obrażeń lub broń z katalogu. Domyślnie cały atak
option-odds-location = Gdzie trafia zapis z opcji damage. Domyślnie w korpus
example-odds =
    { $rules ->
        [klo] /odds target:Kael damage:S+(?x3) sieczne
       *[doombc] /odds target:Kael damage:1k10+5 X Pen 4 Rozrywająca
    }

error-odds-too-large = To ma zbyt wiele możliwych wyników, by policzyć je dokładnie. Zapytaj o mniej kości lub mniej trafień.
error-odds-one-each = Szanse liczy się dla jednego atakującego i jednego celu. Podaj po jednym imieniu. Kilka celów może mieć tylko seria.
error-odds-hidden = **{ $name }** ma ukryte statystyki, a szanse by je zdradziły. Zapytać może tylko MG.
error-odds-dead = **{ $name }** już nie żyje.
error-odds-attack-option = `{ $name }` dotyczy całego ataku, a `damage` to trafienie, które już doszło. Pomiń jedną z tych opcji.

odds-further-targets = Pozostałe cele serii:
error-odds-many-targets = Największa liczba celów serii, dla której liczy się szanse, to { $most }.
odds-title = Szanse · { $names }
odds-decimal = { $whole },{ $tenths }
odds-obstacle = ⚠️ Ten atak wymaga `override` od MG: { $obstacle }.
odds-of-hit = na trafienie
odds-of-land = na trafienie mimo obrony celu
odds-of-wound = na zranienie
odds-of-breach = na przebicie pancerza
odds-of-critical = na efekt krytyczny
odds-of-kill = na zabicie
odds-of-class_1 = na ranę lekką (L)
odds-of-class_2 = na ranę średnią (S)
odds-of-class_3 = na ranę ciężką (C)
odds-of-class_4 = na ranę krytyczną (K)
odds-of-class_5 = na ranę śmiertelną (Ś)
odds-of-mortal = na stan Ś i wyłączenie z walki
odds-mean =
    { $rules ->
        [klo] Zaznaczone kratki, średnio: **{ $mean }**
        [magnitude] Średnia strata Liczebności: **{ $mean }**
       *[doombc] Utracone Rany, średnio: **{ $mean }**
    }
odds-to-fell =
    { $rules ->
        [klo] Trafienia do stanu Ś, średnio: **{ $hits }**
       *[doombc] Trafienia do zabicia, średnio: **{ $hits }**
    }
odds-chart-title =
    { $rules ->
        [klo] Klasa rany
        [magnitude] Strata Liczebności
       *[doombc] Utracone Rany
    }
odds-chart-standing =
    { $rules ->
        [klo] walczy dalej
        [magnitude] walczy dalej
       *[doombc] przeżywa
    }
odds-chart-felling =
    { $rules ->
        [klo] kończy w Ś
        [magnitude] idzie w rozsypkę
       *[doombc] ginie
    }

odds-exact = Policzone dokładnie, dla kart w obecnym stanie.
odds-note-dodge = Cel próbuje uniku.
odds-note-parry = Cel próbuje parować.
odds-note-spray = Cel testuje Zręczność, by uskoczyć.
odds-note-fell_as_now = W liczbie trafień do zabicia sumują się tylko utracone Rany, nie inne urazy.
odds-note-fell_too_large = Liczba trafień do zabicia to zbyt duży rachunek.
odds-note-never_falls = Żadna liczba takich trafień nie powali celu.
odds-note-later_harm = Pominięto: szkody w późniejszych turach (Krwawienie, Podpalenie, dokuczliwe urazy) i wszystko, co wymaga mapy.
odds-note-scatter = Chybiony wybuch liczy się jako niegroźny, gdziekolwiek spadnie.
odds-note-klo_attack = Pominięto: czy atak trafia. O tym rozstrzyga MG, porównując Atak i Obronę.
odds-note-usual_training = Kość ran to k6, bo nie podano wyszkolenia.
odds-note-already_mortal = Cel już jest w stanie Ś.
odds-of-pin = na przygwożdżenie, jeśli trafienia nie zmienią stanu celu
odds-note-footing = Upadek w szarży liczy się jako chybienie.
