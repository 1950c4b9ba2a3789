## The menu of house rules

house-pick = Zmień zasadę domową (MG)
house-pick-value = Wybierz wartość
house-now = Teraz: **{ $value }**
house-for-example = Na przykład: { $example }
house-empty = Puste pole oznacza { $value }
button-rule-type = Zmień
button-rule-off = Wyłącz
button-rule-usual = Przywróć domyślną

## Values

house-value-off = wył.
house-value-on = wł.
house-value-open = każdy
house-value-gm = tylko MG
house-value-common = zwykła
house-value-poor = kiepska
house-value-good = dobra
house-value-best = najlepsza
house-value-page = Pen po podwojeniu
house-value-pen_first = Pen przed podwojeniem
house-value-each = każda osobno
house-value-total = łącznie
house-value-ignore = nic nie robią
house-value-lower = obniżają klasę

## Each rule's name, what it does and, if its value is typed, an example

house-name-approval = Zatwierdzanie
house-help-approval = Gdy jest włączone, zmiana, którą gracz wprowadza u cudzej postaci, czeka, aż MG ją zatwierdzi.
house-name-joining = Tworzenie postaci
house-help-joining = Określa, kto może użyć `/sheet new`. Na publicznym serwerze warto zostawić to MG.
house-name-apothecarion = Apotekarion
house-help-apothecarion = Stopień apotekarionu drużyny, do operacji, chorób i śpiączki. Wymaga go na przykład wszczepienie bionicznej ręki.
house-name-apothecarion_quality = Jakość apotekarionu
house-help-apothecarion_quality = Jakość wykonania apotekarionu drużyny. Dobry na przykład ułatwia wykonywane w nim testy.
house-name-breach = Przebicie pancerza
house-help-breach = Cios przebija, gdy obrażenia przekraczają podwojone AP minus Pen. Przy Pen 2 na AP 6 trzeba 11 obrażeń, gdy Pen odejmuje się po podwojeniu, a 9, gdy przed nim.
house-name-extreme_damage = Ekstremalne Obrażenia
house-help-extreme_damage = Gdy są włączone, powoduje je najwyższy wynik na kości obrażeń, na przykład 10 na k10.
house-name-recovery = Powrót cech
house-help-recovery = W godzinę odpoczynku wraca punkt. Po 3 punkty w S i w T wrócą w 3 godziny, gdy liczy się każdą cechę osobno, a w 6, gdy łącznie.
house-name-swap_die = Sukcesy zamiast kości
house-help-swap_die = Gdy jest włączone, poziomy sukcesu ataku zastępują najniższą kość obrażeń, o ile to się opłaca. Przy 4 poziomach wynik 2 liczy się jako 4.
house-name-class_step = Punkty na klasę
house-help-class_step = Tyle punktów podnosi ranę o jedną klasę. Przy 10 cios, któremu zostało 25 punktów, rośnie o dwie.
house-example-class_step = 5
house-name-negative_points = Punkty poniżej zera
house-help-negative_points = Mogą obniżać klasę rany. Przy 10 punktach na klasę rana średnia z resztą −16 staje się wtedy lekką.
house-name-to_hit = Rzut na atak
house-help-to_hit = Bot rzuca na trafienie według twojego wzoru, takiego jak `k10+Atak > k10+Obrona`. Wzór z samym Atakiem służy też do testów we własnych efektach.
house-example-to_hit = k20 <= Atak
house-name-initiative = Rzut na inicjatywę
house-help-initiative = Bot losuje kolejność tur według twojego wzoru. Bez niego zaczyna najwyższa IN.
house-example-initiative = k10+IN
house-name-healing = Leczenie
house-help-healing = Tyle kratek czyści każda pełna doba `/rest`. Wpisz liczbę albo kości. Krótsze odpoczynki się sumują.
house-example-healing = k3
house-name-wear = Zużycie pancerza
house-help-wear = Tyle WYT traci pancerz przy każdym przyjętym ciosie, a przy 0 już nie chroni. Wpisz liczbę albo kości.
house-example-wear = k4
house-name-types = Dodatkowe typy ran
house-help-types = Tych typów można używać w zapisach ran i pancerzy obok siecznych, kłutych i obuchowych.
house-example-types = ogień, lód
house-name-attributes = Dodatkowe cechy
house-help-attributes = Tych cech można używać na kartach, we wzorach, w premiach i w `/roll` obok czterech zwykłych.
house-example-attributes = Siła, Zręczność
