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
step-klo-nothing-heals = Te zasady nie podają tempa leczenia. MG czyści kratki poleceniem `/heal` albo ustala własne tempo w `/table show`.

## A table's own formulas and bonuses

house-to_hit = własny rzut na atak, np. k10+Atak > k10+Obrona lub k20 <= Atak, albo off
house-initiative = własny rzut na inicjatywę, na przykład k10+IN, albo off
klo-contest-result =
    { $hit ->
        [1] **Trafienie**
       *[0] **Pudło**
    }
step-klo-contest = { $attack } = { $attack_total } przeciw { $defence } = { $defence_total }: { klo-contest-result }
step-klo-contest-seen = Rzut na atak według zasad stołu: { klo-contest-result }
step-klo-talents-kept = { step-names-kept }
topic-klo_formulas = Własne rzuty na atak i inicjatywę
    .about = Strona zasad nie ma żadnego z nich, więc obie zasady domowe są na początku `off`. Gdy `to_hit` ma wzór, na przykład `k10+Atak > k10+Obrona`, rzucają go `/attack` i `/odds`, z Atakiem napastnika i Obroną celu po karach za rany. Wzór taki jak `k20 <= Atak` to rzut pod cechę, a `modifier` dodaje się do Ataku. Bez wzoru MG naciska **Pudło**, gdy cios chybia. `initiative` przyjmuje wzór taki jak `k10+IN`.

## Buttons, panels and forms

short-dice-typed = Wyniki kości wpisano ręcznie

## Refusals

error-klo-class-missing = Zapis ran zaczyna się od klasy: L, S, C, K albo Ś (można też wpisać Sm).
error-klo-armour-missing = Zapis pancerza zaczyna się od ochrony ogólnej, np. `+8` albo `1KLO+3`.
error-klo-armours-several = Nosi się jeden pancerz naraz, a tu podano ich { $count }. Dopisz `{ klo-stacks }` przy każdej części noszonej razem z nim, np. `Tarcza +3 { klo-stacks }`.
hint-klo-own-wyt = `WYT` po pancerzu dotyczy pancerza, więc WYT postaci wpisz przed nim.
error-klo-durability-signed = Ten pancerz ma **{ $word }** { $durability }, a liczba ze znakiem może oznaczać zmianę albo nową wartość. Wpisz całą wartość bez znaku, np. `{ $word } { $durability }`.
error-klo-whose-figure =
    `{ $figure }` po pancerzu może dotyczyć postaci albo pancerza. Wartość postaci wpisz wcześniej, np. `{ $figure } Pancerz: Kolczuga`. Wartości pancerza wpisz w nawiasie, np. { $stat ->
        [IN] `Pancerz: Kolczuga (IN-1)`.
       *[WYT] `Pancerz: Kolczuga (WYT 30)`.
    }
error-klo-talent-or-gear = `{ $before } { $word }:` może zaczynać listę wyposażenia albo być częścią nazwy talentu. Przed wyposażeniem postaw przecinek: `{ $before }, { $word }: …`. W talencie użyj nawiasu zamiast dwukropka: `{ $before } { $word } (…)`.
error-klo-box-unknown = Życie to kratka od L1 do Ś3 albo jej numer od 0 do 15.

## Choices of options, which results use too

training-untrained = Brak biegłości
training-proficient = Biegły
training-specialist = Specjalista
training-master = Fechmistrz
training-grandmaster = Wielki Mistrz

## House rules

house-class_step = ile punktów podnosi ranę o jedną klasę
house-negative_points = punkty poniżej zera nic nie robią (ignore) albo obniżają klasę (lower)
