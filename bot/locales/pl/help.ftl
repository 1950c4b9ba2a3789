help-welcome =
    Prowadzę rany w twojej kampanii: rzucam kośćmi, uwzględniam pancerz, zapisuję karty i pokazuję obliczenia.

    Stół należy do jednego kanału na serwerze, a kto go założy, zostaje jego MG. Wybierz zasady:
    • `/table setup rules:{ rules-doombc }`
    k100 z redukcją obrażeń, ujemnymi Ranami i tabelami efektów krytycznych
    • `/table setup rules:{ rules-klo }`
    klasy ran i Tabela Życia

    { $server ->
        [1] Naciśnij jeden z przycisków poniżej, a poprowadzę cię do pierwszego trafienia. { no-table-here-hint }
       *[0] Aby zacząć, wpisz `/help` na kanale serwera.
    } `/roll dice:2k10+3` i `/rules` działają wszędzie.
    W polskim Discordzie polecenia mają też polskie nazwy: `/help` to `/pomoc`, a `/table setup` to `/stół załóż`.
    .title = Woundkeeper
help-next-practise = Naciśnij **{ button-help-practise }**. Dodam brakującą stronę, gotową postać albo przeciwników, i wyślę tor inicjatywy. Tam naciśnij **{ button-act }**, a potem **{ button-attack }**.
help-next-start = Naciśnij **{ button-help-start }**, a wyślę tor inicjatywy. Tam naciśnij **{ button-act }**, a potem **{ button-attack }**.
help-next-ready_made = Naciśnij **{ button-help-ready_made }**, aby grać od razu. Gdy MG zacznie walkę i przyjdzie twoja tura, naciśnij **{ button-act }**, a potem **{ button-attack }**.
help-next-wait = Gdy MG zacznie walkę i przyjdzie tura twojej postaci, naciśnij **{ button-act }**, a potem **{ button-attack }**.
help-next-act = Trwa walka. Pod torem inicjatywy ten, czyja jest tura, naciska **{ button-act }**, potem **{ button-attack }**, a na koniec **{ button-next-turn }**.
button-help-practise = Walka na próbę
button-help-start = Zacznij walkę
button-help-ready_made = Gotowa postać
button-help-act = Pokaż tor inicjatywy
button-help-own = Nowa postać
help-own = **{ button-help-own }** otwiera jeden formularz na własne statystyki, broń i pancerz albo na plik.
title-practice = Można grać
sample-hero-names = Kael, Ada, Bor, Dana
sample-enemy-names = Kultysta, Zbir, Oprych
help-start =
    {"**"}Albo poleceniami**
    1. Stwórz postać.
    { $rules ->
        [klo]
            `/sheet new name:{ $hero } stats:Atak 5 Obrona 4 IN 3 WYT 6`
            2. Daj jej broń i pancerz. Katalog pojawia się przy pisaniu.
            `/weapon add weapon:Miecz długi character:{ $hero } training:{ training-specialist }`
            `/armour add armour:Kolczuga character:{ $hero }`
            { $gm ->
                [1]
                    3. Wystaw przeciwników i zaatakuj jednego.
                    `/spawn template:{ $hero } name:{ $enemy }`
                    `/attack target:{ $enemy } 1 attacker:{ $hero }`
                    4. Zadaj obrażenia bez rzutu na atak, jak pułapka.
               *[0] 3. Zadaj obrażenia bez rzutu na atak, jak pułapka.
            }
            `/damage target:{ $hero } damage:S+21 sieczne`
       *[doombc]
            `/sheet new name:{ $hero } stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Rany 12 AP 4/4/3/3`
            2. Daj jej broń. Katalog pojawia się przy pisaniu.
            `/weapon add weapon:Bolter character:{ $hero }`
            { $gm ->
                [1]
                    3. Wystaw przeciwników i zaatakuj jednego.
                    `/spawn template:Kultysta z motłochu count:3 name:{ $enemy }`
                    `/attack target:{ $enemy } 1 attacker:{ $hero }`
                    4. Zadaj obrażenia bez rzutu na atak, jak pułapka.
               *[0] 3. Zadaj obrażenia bez rzutu na atak, jak pułapka.
            }
            `/damage target:{ $hero } damage:1k10+5 X Pen 4`
    }

    MG może wycofać każdy wynik przyciskiem **{ button-undo }**, więc próbuj śmiało.
    .title = Pierwsze trafienie
help-sheets =
    • `/sheet show` daje pod twoją kartą przyciski **{ button-sheet-edit }**, **{ button-sheet-gear }**, **{ button-sheet-effects }** i **{ button-level-up }**. `/sheet list` pokazuje wszystkich.
    • `/weapon add` i `/armour add` przyjmują nazwę albo listę. `/rules` pokazuje każdy sprzęt i objaśnia każde pojęcie.
    • `/sheet edit` zmienia tylko to, co podasz. Gdy nic nie podasz, otwiera formularz. Odrzucony formularz wraca z twoim tekstem po naciśnięciu **{ button-fix }**.
    • `/sheet import` wczytuje całą drużynę z pliku CSV, xlsx albo JSON. `/sheet export` daje plik w tym samym układzie.
    • `/sheet use` wybiera postać, której domyślnie dotyczą twoje polecenia.
    • `/effect add` nakłada stan albo własny efekt stołu.
    • `/privacy` pokazuje, co jest o tobie zapisane.
    { $rules ->
        [klo]
            • Postać jest już ranna? Dopisz do statystyk `Życie S1`.
            • Własny sprzęt: `/weapon add weapon:C+(?x4+1) obuchowe character:{ $hero } name:Kafar`
            • `/heal target:{ $hero } amount:3` czyści kratki.
       *[doombc]
            • `/sheet new` bez `stats` otwiera formularz, w który można wkleić blok BN-a.
            • W statystykach mogą też być `Nadnaturalna T(4)`, `Pole siłowe 35/10`, `Unik+10`, `Hart ducha` i `niewrażliwość: krwawienie`.
            • Własny sprzęt: `/weapon add weapon:wręcz 1k10+2 R Pen 2 Rozrywająca character:{ $hero } name:Piła`
            • `/heal` przywraca Rany. Z opcją `medic` rzuca na pierwszą pomoc albo tamuje Krwawienie.
            • Resztę prowadzą `/ablative`, `/characteristic` i `/effect`.
    }
    .title = Karty
help-fight =
    • W twojej turze **{ button-act }** otwiera cele, broń i wszystko, co jeszcze możesz zrobić. **{ button-again }** powtarza ostatni atak, a **{ button-next-turn }** kończy turę.
    • `/attack` robi to samo poleceniem, także poza turą. Wymaga tylko opcji `target`.
    • `/roll` rzuca dowolnymi kośćmi. `/infirmary` pokazuje rannych i pozwala ich leczyć.
    { $rules ->
        [klo]
            • W tych zasadach nie ma rzutu na atak, chyba że daje go zasada domowa `to_hit`. Atak zaznacza ranę, a jeśli cios nie trafił, MG naciska **{ button-miss }**.
       *[doombc]
            • Trafienie w postać gracza czeka na **Unik**, **Parowanie** albo **Przyjmij trafienie**. `/sheet edit` z opcją `react` to automatyzuje.
            • Ogłuszenie kończy się o czasie, a na Krwawienie i Podpalenie bot rzuca sam.
            • `/cover` chowa za osłoną, `/power` testuje moc psioniczną, a `/infamy spend` wydaje punkt.
            • `/test` rzuca na cechę albo umiejętność ze wszystkimi karami.
    }
    • Rzucasz prawdziwymi kośćmi? Wyniki kości obrażeń podaj w `rolled`.{ $gm ->
        [1] {""}
            • `/fight start` ustala kolejność, a `/fight end` kończy walkę raportem.
            • Działasz za tego, czyja jest tura. Kopie z jednego `/spawn` atakują razem i rozdzielają cele po kolei.
       *[0] {""}
    }
    .title = Walka
help-gm =
    • **Cofnij** przywraca dokładnie poprzedni stan. `/log` wypisuje starsze wpisy dla `/undo`.
    • **Popraw** przelicza trafienie z tymi samymi kośćmi, ale według twojej decyzji.
    • **Szczegóły** pokazują ci pełne obliczenia, także liczby, których gracze nie widzą.
    • Liczby BN-ów są ukryte. Odsłania je `/sheet edit` z opcją `visibility`, a opcja `secret` ukrywa cały wynik.
    • `/odds` podaje dokładne szanse trafienia, zanim się na nie zdecydujesz.
    • Po `/table rule name:approval value:on` trafienia graczy w cudze postacie czekają na ciebie.
    • `/rest hours:8` przesuwa czas.
    • `/library` przechowuje własną broń, pancerze, BN-ów i efekty.{ $rules ->
        [klo] {""}
       *[doombc] {""}
            • `/fear` testuje Strach i rzuca na Szok. `/hazard` obsługuje upadki, próżnię i podobne zagrożenia.
            • `/crit show` pokazuje wiersz tabeli krytyków, a `/crit set` go zmienia.
    }
    • `/table show` ustawia zasady domowe z menu, a `/table export` zapisuje wszystko do pliku.
    .title = Dla MG

## Gear in /rules

rules-gear-catalogue =
    { $kind ->
        [armour] Pancerz z katalogu
       *[weapon] Broń z katalogu
    }
rules-gear-library =
    { $kind ->
        [armour] Pancerz z biblioteki tego stołu
       *[weapon] Broń z biblioteki tego stołu
    }
rules-gear-ask-each = `/rules` objaśnia każdą z tych cech: { $names }.

## Refusals

error-topic-unknown = Nie ma hasła **{ $name }**. Wybierz z listy, która pojawia się przy pisaniu.
