help-welcome =
    Prowadzę rany w twojej kampanii: rzucam kośćmi, uwzględniam pancerz, zapisuję karty i pokazuję obliczenia.

    Stół należy do jednego kanału na serwerze, a kto go założy, zostaje jego MG. Wybierz zasady:
    • `/table setup rules:doombc` to k100 z redukcją obrażeń, ujemnymi Ranami i tabelami efektów krytycznych
    • `/table setup rules:klo` to klasy ran i Tabela Życia

    Potem wpisz `/help` jeszcze raz, a poprowadzę cię do pierwszego trafienia. `/roll dice:2k10+3` i `/rules` działają wszędzie.
    W polskim Discordzie polecenia mają też polskie nazwy: `/help` to `/pomoc`, a `/table setup` to `/stół załóż`.
    .title = Woundkeeper
help-start =
    { $rules ->
        [klo]
            1. Stwórz postać. Każdy gracz może stworzyć własną.
            `/sheet new name:Kael stats:Atak 5 Obrona 4 IN 3 WYT 6`
            2. Daj jej broń i pancerz. Katalog pojawia się przy pisaniu.
            `/weapon add weapon:Miecz długi character:Kael training:specialist`
            `/armour add armour:Kolczuga character:Kael`
            3. Zadaj cios.
            `/damage target:Kael damage:S+21 sieczne`
            4. Zrób z tej karty przeciwnika i zaatakuj go.
            `/spawn template:Kael name:Bandyta`
            `/attack target:Bandyta 1 attacker:Kael`
       *[doombc]
            1. Stwórz postać. Każdy gracz może stworzyć własną.
            `/sheet new name:Kael stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Rany 12 AP 4/4/3/3`
            2. Daj jej broń. Katalog pojawia się przy pisaniu.
            `/weapon add weapon:Bolter character:Kael`
            3. Zadaj obrażenia.
            `/damage target:Kael damage:1k10+5 X Pen 4`
            4. Wystaw przeciwników i strzel do jednego z nich.
            `/spawn template:Kultysta z motłochu count:3 name:Kultysta`
            `/attack target:Kultysta 1 attacker:Kael`
    }

    Pod każdym wynikiem jest przycisk **Cofnij**, więc próbuj śmiało.
    .title = Pierwsze trafienie
help-sheets =
    • `/sheet show` i `/sheet list` pokazują, w jakim kto jest stanie.
    • `/sheet edit` zmienia tylko to, co podasz. Gdy nic nie podasz, otwiera formularz.
    • `/sheet import` wczytuje całą drużynę z pliku CSV, xlsx albo JSON. `/sheet export` daje plik w tym samym układzie.
    • `/sheet use` wybiera postać, której domyślnie dotyczą twoje polecenia.
    { $rules ->
        [klo]
            • Postać jest już ranna? Dopisz do statystyk `Życie S1`.
            • Własny sprzęt: `/weapon add weapon:C+(?x4+1) obuchowe character:Kael name:Kafar`
            • `/heal target:Kael amount:3` czyści kratki.
       *[doombc]
            • `/sheet new` bez `stats` otwiera formularz, w który można wkleić blok BN-a.
            • W statystykach mogą też być `Nadnaturalna T(4)`, `Pole siłowe 35/10`, `Unik+10`, `Hart ducha` i `niewrażliwość: krwawienie`.
            • Własny sprzęt: `/weapon add weapon:wręcz 1k10+2 R Pen 2 Rozrywająca character:Kael name:Piła`
            • `/heal` przywraca Rany. Z opcją `medic` rzuca na pierwszą pomoc albo tamuje Krwawienie.
            • Resztę prowadzą `/ablative`, `/characteristic` i `/effect`. `/rest hours:8` przesuwa czas.
    }
    .title = Karty
help-fight =
    • `/fight start` ustala kolejność i wysyła tor inicjatywy. **Następna tura** kończy turę: gracze klikają ją w swojej.
    • `/attack` wymaga tylko opcji `target`. Gracz atakuje swoją postacią, a MG tą, której tura trwa.
    • Kopie z jednego `/spawn` mają wspólną turę i atakują razem. Podaj kilka celów po przecinku, a rozdzielą je między siebie po kolei.
    { $rules ->
        [klo]
            • W tych zasadach nie ma rzutu na atak: MG mówi, czy cios trafia, a `/attack` pokazuje Atak i Obronę i rzuca na ranę.
       *[doombc]
            • Trafienie w postać gracza czeka na **Unik**, **Parowanie** albo **Przyjmij trafienie**. `/sheet edit` z opcją `react` to automatyzuje.
            • Ogłuszenie kończy się o czasie, a na Krwawienie i Podpalenie bot rzuca sam.
    }
    • Rzucasz prawdziwymi kośćmi? Wyniki kości obrażeń podaj w `rolled`.
    • `/fight end` kończy walkę i proponuje usunięcie wystawionych BN-ów.
    .title = Walka
help-gm =
    • **Cofnij** przywraca dokładnie poprzedni stan. `/log` wypisuje starsze wpisy dla `/undo`.
    • **Popraw** przelicza trafienie z tymi samymi kośćmi, ale według twojej decyzji.
    • **Szczegóły** pokazują ci pełne obliczenia, także liczby, których gracze nie widzą.
    • Liczby BN-ów są ukryte. Odsłania je `/sheet edit` z opcją `visibility`, a opcja `secret` ukrywa cały wynik.
    • `/odds` podaje dokładne szanse trafienia, zanim się na nie zdecydujesz.
    • Po `/table rule name:approval value:on` trafienia graczy w cudze postacie czekają na ciebie.
    • `/table show` wypisuje zasady domowe, a `/table export` zapisuje wszystko do pliku.
    • `/rules` objaśnia każde pojęcie.
    .title = Dla MG
