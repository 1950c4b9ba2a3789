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
