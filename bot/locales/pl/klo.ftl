step-klo-wounded =
    { $rung ->
        [0] bez rany
        [1] rana lekka, teraz { $box }
        [2] rana średnia, teraz { $box }
        [3] rana ciężka, teraz { $box }
        [4] rana krytyczna, teraz { $box }
       *[5] rana śmiertelna, teraz { $box }
    }
klo-stopped-by-armour = KLO pancerza zatrzymuje cios
step-klo-strength = **Siła trafienia** { $line }
step-klo-wound-die =
    {"**"}Kość ran** k{ $sides }: { $training }{ $assumed ->
        [1] {" "}(domyślnie, bo nie podano `training`)
       *[0] {""}
    }
step-klo-class-lowered = **Pancerz** { $klo } KLO: { $before } → { $after }
klo-bare-points = gołe punkty
klo-stopped = cios zatrzymany, bez względu na punkty
step-klo-points = **Punkty** { $points }{ $working } = { $left }
klo-armour = pancerz
klo-no-armour = brak zbroi
klo-against-type = przeciw temu typowi
step-klo-class-shifted = **Klasa** { $classes } · jedna klasa za każde pełne { $class_step } pkt
step-klo-box =
    {"**"}Tabela Życia** { $boxes }{ $penalty ->
        [0] {""}
       *[other] {" "}· Atak, Obrona, IN, WYT -{ $penalty }
    }
step-klo-standing =
    { $name }{ $penalty ->
        [0] {""}
       *[other] {" "}(-{ $penalty })
    }
step-klo-mortal = ☠️ **Wypada z walki.** MG rozstrzyga, czy to śmierć, czy utrata przytomności.
step-klo-stat =
    {"**"}{ $stat }** { $value }{ $penalty ->
        [0] {""}
       *[other] {" "}(w tym -{ $penalty } za rany)
    }
step-klo-nothing-heals = Te zasady nie podają tempa leczenia. MG czyści kratki poleceniem `/heal`.
