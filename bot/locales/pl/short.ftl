## A result in short

short-volley = Atakują { $names }: trafia { $hit } z { $count }
short-missed = Pudło: { $names }
short-standings = Teraz: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] nie żyje
       *[other] nie żyją
    }
name-and-state = **{ $names }** — { $state }
short-awaits =
    ⏳ { $hits ->
        [one] czeka
        [few] { $hits } trafienia czekają
       *[many] { $hits } trafień czeka
    } na reakcję
short-test =
    { $test } – { $passed ->
        [1] sukces
       *[0] porażka
    }
short-roll =
    { $test } { $roll } przeciw { $target }: { $passed ->
        [1] sukces
       *[0] porażka
    }
short-damage = Obrażenia **{ $total }** { $type }
short-soak = redukcja { $total }
short-more-damage = dodatkowe obrażenia: { $amount }
short-regained = odzyskano { $amount }
short-critical = efekt krytyczny
short-dice-typed = Wyniki kości wpisano ręcznie
short-attack = { purpose-attack } { $roll } przeciw { $target }
short-dealt = obrażenia { $total }
short-rolls = Udane rzuty na atak: { $passed } z { $count }
