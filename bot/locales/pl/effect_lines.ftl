## A line that is not understood

error-clause-unknown = To nie jest człon efektu. Człony oddziela się średnikami, np. { $rules ->
        [klo] `Atak-1; przez k6 rund; co turę: L+3; bez ataków`
       *[doombc] `testy-10; przez 2k10 rund; aż do W+0; co turę: 1k5 E; bez ataków`
    }. Wymienia je `/rules własne efekty`.
error-clause-when = Podaj, kiedy następuje **{ $clause }**: wpisz wcześniej `od razu:`, `co turę:`, `co 8 godzin:` albo `potem:`.
error-clause-happening = Nastąpić może { $rules ->
        [klo] rana, np. `L+3`, `leczenie k3` albo efekt podany z nazwy, także po teście, np. `WYT-2 albo`
       *[doombc] zapis obrażeń, `1k5 obrażeń cechy T`, `2 Zmęczenie`, `leczenie 1k5` albo efekt podany z nazwy, także po teście, np. `T-10 albo`
    }. Własny efekt stołu musi już być w bibliotece.
error-clause-until = Po `aż do` podaje się jeden test, np. { $rules ->
        [klo] `aż do WYT+0`
       *[doombc] `aż do W+0`
    }.
error-clause-unit = Czas wymaga jednostki: tur, rund, minut, godzin, dni albo tygodni.
error-clause-period-dice = Odstępu nie można losować. Podaj liczbę, np. `co 8 godzin`.
error-clause-nothing = **{ $amount }** nigdy nie daje 1 ani więcej, więc nic by się nie stało.
error-clause-effect-unknown = Nie ma efektu o nazwie **{ $name }**. Własny efekt stołu musi już być w bibliotece.
error-clause-effect-bound = **{ $effect }** wymaga części ciała, drugiej postaci albo własnej zasady, więc inny efekt nie może go nałożyć.
error-clause-no-levels = **{ $effect }** nie ma poziomów. Aby podać czas, wpisz po nazwie `przez 2 rundy`.
error-clause-not-here = W zasadach tego stołu nie ma czegoś takiego jak **{ $word }**.
error-clause-type-or-characteristic = **{ $word }** może być typem obrażeń albo cechą. Wpisz `{ $amount } { $word }` dla trafienia albo `{ $amount } obrażeń cechy { $word }` dla cechy.
limit-happenings = zdarzeń w jednym członie

## The words of a line, each of which the reader of lines must know

clause-for = przez
clause-until = aż do
clause-at_once = od razu
clause-at_turn_start = na początku tury
clause-each_turn = co turę
clause-then = potem
clause-immune = niewrażliwość
clause-no = bez
clause-or = albo
clause-heal = leczenie
clause-damage_to = obrażeń cechy
clause-every = co { $time }
clause-bar-attack = ataków
clause-bar-evade = unikania
clause-bar-act = akcji
clause-bar-move = ruchu
clause-bar-dodge = uników
clause-bar-parry = parowania
clause-bar-melee = ataków wręcz
clause-bar-shoot = strzelania
clause-bar-power = mocy
clause-bar-run = biegu
clause-bar-charge = szarży
clause-unit-turn =
    { $count ->
        [one] { $count } turę
        [few] { $count } tury
       *[many] { $count } tur
    }
clause-unit-round =
    { $count ->
        [one] { $count } rundę
        [few] { $count } rundy
       *[many] { $count } rund
    }
clause-unit-minute =
    { $count ->
        [one] { $count } minutę
        [few] { $count } minuty
       *[many] { $count } minut
    }
clause-unit-hour =
    { $count ->
        [one] { $count } godzinę
        [few] { $count } godziny
       *[many] { $count } godzin
    }
clause-unit-day =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
clause-unit-week =
    { $count ->
        [one] { $count } tydzień
        [few] { $count } tygodnie
       *[many] { $count } tygodni
    }
clause-every_one-round = co rundę
clause-every_one-minute = co minutę
clause-every_one-hour = co godzinę
clause-every_one-day = co dzień
clause-every_one-week = co tydzień

## A line in plain words

plain-bonus = { $name }: { $amount }.
plain-tests = Wszystkie testy mają { $amount }.
plain-tests-but = Wszystkie testy mają { $amount }, oprócz testów cech: { $names }.
plain-tests-of = Testy cechy { $name } mają { $amount }.
plain-to-be-hit =
    { $kind ->
        [melee] Ataki wręcz na postać mają { $amount }.
        [shot] Strzały do postaci mają { $amount }.
       *[any] Ataki na postać mają { $amount }.
    }
plain-bars = Postać nie może: { $actions }.
plain-bar-attack = atakować
plain-bar-evade = unikać ataków
plain-bar-act = działać
plain-bar-move = poruszać się ani unikać ataków
plain-bar-dodge = robić uników
plain-bar-parry = parować
plain-bar-melee = atakować wręcz
plain-bar-shoot = strzelać
plain-bar-power = używać mocy
plain-bar-run = biegać
plain-bar-charge = szarżować
plain-immune = Na postać nie działa: { $names }.
plain-when-at_once = Od razu
plain-when-at_turn_start = Na początku każdej własnej tury
plain-when-each_turn = Na końcu każdej własnej tury
plain-when-then = Gdy sam się skończy
plain-test = test { $test }, a przy porażce { $what }
plain-harm = otrzymuje trafienie { $line }
plain-heal = leczy { $amount }
plain-characteristic-damage = otrzymuje { $amount } obrażeń cechy { $names }
plain-gains = otrzymuje efekt { $effect }
plain-lasts = Trwa { $time }.
plain-until = Na końcu każdej własnej tury kończy go zdany test { $test }.
plain-instant = Nie zostaje na karcie.
plain-stays = Trwa do usunięcia, chyba że zostanie dodany z czasem trwania.

## What /rules says

rules-as-line = Jako zapis własnego efektu: `{ $line }`
rules-copy-lacks = Taka kopia pomija: { $what }.
copy-lacks-bonuses = część modyfikatorów
copy-lacks-bars = część zakazów
copy-lacks-rolls = przerzuty i automatyczne wyniki
copy-lacks-ignores = tłumienie innych efektów
copy-lacks-events = część następstw
copy-lacks-ending = sposób zakończenia
copy-lacks-levels = poziomy
copy-lacks-rules = inne zasady, które odwołują się do tego efektu
topic-own_effects = Własne efekty
    .about =
        MG dodaje efekt do biblioteki jednym zapisem, którego człony oddzielają średniki.
        • Premie: `S+10`, `testy-10`, `testy oprócz T-10`, `testy S-20`, `wręcz trafienie postaci+20`. W klo: `Atak-1`, `obrażenia+2`.
        • Jak długo: `przez 2k10 rund` (albo minut, godzin, dni), `aż do W+0`.
        • Kiedy coś się dzieje: `od razu:`, `co turę:`, `co 8 godzin:`, `potem:`.
        • Co się dzieje: zapis obrażeń, `1k5 obrażeń cechy T`, `2 Zmęczenie`, `leczenie 1k5`, `Ogłuszenie przez 2 rundy`, także po teście: `T-10 albo 1 Zmęczenie`.
        • Ponadto: `niewrażliwość: ogłuszenie`, `bez ataków`, `bez unikania`.
