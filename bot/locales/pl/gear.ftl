## Refusals

error-not-carried = **{ $name }** nie ma na karcie pozycji **{ $item }**. Na karcie: { $names }.
error-gun-without-range = To może być broń dystansowa, ale brakuje zasięgu i szybkostrzelności. Dopisz je, np. `100m S/3/-`, albo dodaj jedno ze słów `wręcz`, `rzucana` i `granat`.
error-armour-without-places = Nie wiadomo, co osłania **{ $name }**. Podaj lokacje razem z PP, np. `3 ręce`, `2 lewa ręka, korpus` albo `3 wszędzie`.
error-number-is-no-armour = **{ $text }** to nie ochrona pancerza, a tej nie podano. Wpisz ochronę zaraz po nazwie. Jeśli to słowo należy do nazwy, napisz `"Nazwa": liczby`.
error-number-may-be-no-armour = **{ $word } { $number }** może być wagą albo ceną, bo tak wysoka ochrona jest rzadka. Jeśli to ochrona, napisz `{ $name }: { $number }`.
error-armour-choice = To wybór między pancerzami. Podaj tylko ten, który jest noszony.
error-round-needs-attack = Ta broń postaci **{ $name }** jest załadowana amunicją specjalną, którą uwzględnia tylko `/attack`. Użyj `/attack` albo wpisz zapis obrażeń.

step-weapon-without-range = Pominięto **{ $text }**, bo brakuje zasięgu albo szybkostrzelności. `/weapon add` przyjmie tę broń z obiema wartościami, np. `100m S/3/-`.
step-taken-as-melee = **{ $text }** nie ma zasięgu, więc uznano to za broń do walki wręcz.
