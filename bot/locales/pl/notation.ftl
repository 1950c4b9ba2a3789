## Zapis, który można odczytać na dwa sposoby. Po tych komunikatach następuje wskazanie miejsca.

error-times-or-type = To może być znak mnożenia albo typ obrażeń X. Aby pomnożyć, wpisz `*`; aby podać typ, wpisz `X Pen` i liczbę.
error-dice-count-apart = To może być liczba kości albo osobno liczba i kość. Połącz je, jak w `2k6`, albo wstaw między nie znak.
error-words-clash = **{ $word }** i **{ $other }** wykluczają się.
error-thrown-or-grenade = To może być broń rzucana, która dodaje S.b, albo granat, który go nie dodaje. Dopisz słowo `miotana` lub `granat`.
error-field-impossible = Pole siłowe to jego wartość, najwyżej 100, a po niej próg przeciążenia, nie większy od wartości: `Pole siłowe 35/10`.
error-klo-class-ambiguous = **{ $word }** może oznaczać więcej niż jedną klasę. Wpisz literę łacińską: S (średnia), C (ciężka) lub Ś (śmiertelna, także Sm).
error-line-grows = Pełny zapis byłby za długi. Liczba znaków: { $length }, limit: { $limit }. Pomiń coś.

step-size-converted = Rozmiar { $printed } z edycji, w których człowiek ma 4, to tutaj Rozmiar { $size }.
step-rating-missing = **{ $text }** nie ma wartości, którą da się odczytać, więc nie działa. Nadaje ją `/sheet edit`, na przykład `{ $name } (3)`.
step-name-nearly-known = **{ $text }** zachowano tylko jako tekst. Czy chodziło o **{ $suggestion }**?

error-armour-of-a-trait = **{ $name }** wygląda na pancerz, który daje już cecha **{ $trait }**, więc liczyłby się dwa razy. Jeśli jest noszony na wierzchu, dodaj go pod inną nazwą.
