klo-stacks = sumuje się
klo-ignores-armour = ignoruje pancerz
klo-armour-ignored = pancerz (pominięty)
klo-beside = tarcza lub hełm
klo-with-modifier = (w tym modyfikator { $modifier })
klo-rolled-under = { $rolled }, potrzeba { $sign } { $needed }: { klo-contest-result }
step-klo-not-rolled = Bez rzutu na trafienie. Jeśli cios chybia, MG naciska **Pudło**.
step-klo-ruled-miss = **Pudło**, decyzją MG
step-klo-armour-worn =
    { $name }: WYT { $before } → { $after }{ $after ->
        [0] , **już nie chroni**
       *[other] {""}
    }
house-healing = ile kratek czyści każdy pełny dzień odpoczynku, np. 1 lub k3, albo off
house-wear = ile WYT traci pancerz przy każdym trafieniu, np. 1 lub k4, albo off
house-types = dodatkowe typy ran, np. ogień, lód, albo off
house-attributes = dodatkowe cechy postaci, np. Siła, Zręczność, albo off
error-klo-type-unknown = Nie rozumiem tutaj słowa **{ $word }**. Jeśli to typ ran, MG może go dodać poleceniem `/table rule`, w `types`.
error-klo-types-apart = Dwa typy jednej rany rozdziela ukośnik, np. `sieczne/kłute`.
error-klo-attribute-unknown = Ten stół nie ma cechy **{ $name }**. MG może ją dodać poleceniem `/table rule`, w `attributes`.
error-klo-name-letters = **{ $name }** nie może tu być nazwą. Nazwa to same litery i spacje, najwyżej { $limit }, a nazwy rozdziela przecinek.
error-klo-name-taken = **{ $name }** ma już swoje znaczenie na karcie albo w zapisie. Wymień tylko dodatkowe nazwy stołu.
error-klo-names-count = Wymień po przecinku od 1 do { $limit } nazw albo wpisz `off`.
error-klo-modifier-unused = Modyfikator dodaje się do Ataku, a w rzucie stołu `{ $formula }` nie ma Ataku.
error-own-name-in-use = Nazwa **{ $name }** jest wciąż w użyciu ({ $holders }). Zostaw ją na liście `{ $rule }` albo najpierw ją stamtąd usuń.{ $rule ->
        [attributes] {" "}Cecha równa 0 znika z karty.
       *[types] {""}
    }
button-miss = Pudło
button-miss-all = Same pudła
ruled-missed = pudło
hit-if = { $source } → { $name }, jeśli trafi
short-volley-if = Atakują { $names }
