klo-stacks = sumuje się
klo-ignores-armour = ignoruje pancerz
klo-armour-ignored = pancerz (pominięty)
klo-beside = tarcza lub hełm
klo-with-modifier = (w tym modyfikator { $modifier })
klo-rolled-under = { $rolled }, potrzeba { $sign } { $needed }: { klo-contest-result }
step-klo-own-side = Rzut na atak { $rolled }: { klo-contest-result }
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
error-own-name-dropped = To przywróciłoby nazwę **{ $name }** ({ $holders }), którą stół już usunął. Najpierw dodaj ją znowu do `{ $rule }`.
error-own-name-in-use = Nazwa **{ $name }** jest wciąż w użyciu ({ $holders }). Zostaw ją na liście `{ $rule }` albo najpierw ją stamtąd usuń.{ $rule ->
        [attributes] {" "}Cecha równa 0 znika z karty.
       *[types] {""}
    }
button-miss = Pudło
button-miss-all = Same pudła
ruled-missed = pudło
hit-if = { $source } → { $name }, jeśli trafi
short-volley-if = Atakują { $names }
topic-klo_shields = Tarcze, hełmy i zużycie
    .about = Część taką jak `+3 sumuje się` nosi się obok zbroi. Dodaje swoje punkty i KLO, także do -10 za brak zbroi. Z zasadą domową `wear` każda część traci tyle WYT przy każdym trafieniu, a przy 0 już nie chroni.
topic-klo_spells = Czary i dodatkowe typy ran
    .about = Rana z dopiskiem `ignoruje pancerz` nie napotyka KLO, a pancerz liczy się jako 0. Z `sieczne/kłute` liczy się typ, przed którym pancerz chroni słabiej. Zasada domowa `types` dodaje typy dla ran i pancerzy.
topic-klo_attributes = Dodatkowe cechy
    .about = Zasada domowa `attributes` dodaje cechy do kart, arkuszy, wzorów, premii i `/roll`. Cecha, której karta nie podaje, wynosi 0, a rany tych cech nie obniżają.
