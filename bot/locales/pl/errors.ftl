error-title = Nic nie zmieniono
error-example = Na przykład: `{ $example }`

## Rights and places

error-needs-server = Do tego potrzebny jest kanał na serwerze, bo stół należy do kanału. Tutaj działają `/roll`, `/rules` i `/help`.
error-no-table = Na tym kanale nie ma jeszcze stołu. Kto go założy, zostanie jego MG. { no-table-here-hint }
error-gm-only = To może zrobić tylko MG tego stołu. Listę MG pokazuje `/table show`.
error-option-gm-only = Opcji `{ $name }` może użyć tylko MG.
error-players-only = Nie masz postaci przy tym stole. Stwórz ją przez `/sheet new`.
error-not-yours = **{ $name }** to nie twoja postać. Może to zrobić tylko jej właściciel albo MG.
error-joining-closed = Przy tym stole postacie tworzy tylko MG. Poproś o postać z tobą w opcji `owner`.
error-too-fast = Limit poleceń na minutę to { $limit }. Spróbuj ponownie za { $seconds } s.
error-unused = `{ $name }` nie ma zastosowania w zasadach `{ $rules }`.
error-button-other-table = Ten przycisk należy do stołu, którego nie ma już na tym kanale.
error-command-outdated = Twój Discord pokazuje polecenie albo przycisk, których ten bot nie ma. Odśwież Discorda i spróbuj ponownie.
error-restarting = Bot uruchamia się ponownie. Spróbuj za chwilę.
error-store = Bot nie mógł użyć swojej bazy danych: { $trouble }. Spróbuj ponownie, a jeśli to się powtórzy, daj znać osobie, która go hostuje.
trouble-locked = zablokował ją inny program
trouble-full = dysk jest pełny
trouble-unwritable = nie da się do niej zapisywać
trouble-damaged = plik jest uszkodzony albo nie należy do Woundkeepera
trouble-newer = pochodzi z nowszej wersji
trouble-in-use = używa jej inny Woundkeeper
trouble-closed = bot właśnie się wyłącza

## Limits

error-limit = Przekroczono limit. { $what }: najwyżej { $limit }.
limit-characters = Postacie przy stole
limit-targets = Cele w jednym poleceniu
limit-name = Znaki w nazwie
limit-weapons = Sztuki broni na karcie
limit-armour = Części pancerza na karcie
limit-effects = Efekty tego rodzaju na karcie
limit-number = Każda liczba
limit-result = Najwyższy możliwy wynik
limit-line = Znaki w tekście
limit-nesting = Nawiasy jeden w drugim
limit-dice = Kości w jednym zapisie
limit-sides = Ścianki kości
limit-hits = Trafienia w jednym poleceniu

## The table

error-rules-fixed = Nie można zmienić systemu zasad, dopóki przy stole są postacie. Usuń je albo użyj innego kanału.
error-house-rule-unknown = Nie ma zasady domowej **{ $name }**. Przy tym stole są: { $names }.
error-house-rule-value = Zasada { $name } nie przyjmuje wartości **{ $value }**. Do wyboru: { $values }.
error-house-rule-number = Zasada { $name } nie przyjmuje wartości **{ $value }**. Podaj liczbę całkowitą od 1 do { $highest }.
error-link-has-table = Kanał ma już stół. Najpierw użyj na nim `/table unlink` albo `/table delete`.
error-not-linked = Stół musi mieć jeden własny kanał, a ten nie jest kanałem dodatkowym. Stół kasuje się przez `/table delete`.

## Names

error-name-empty = Nazwa musi mieć co najmniej jeden widoczny znak.
error-name-comma = Nazwa nie może zawierać przecinka, bo przecinki oddzielają cele: **{ $name }**.
error-name-taken = Imię **{ $name }** jest już zajęte przy tym stole.
error-name-unknown = Nie ma tu postaci o imieniu **{ $name }**. Wszystkie pokazuje `/sheet list`.
error-name-near = Nie znaleziono: **{ $name }**. Może chodzi o to: **{ $suggestion }**?
error-name-ambiguous = Do **{ $name }** pasuje kilka nazw: { $names }. Wpisz więcej znaków.
error-character-none = Podaj, o którą postać chodzi, albo wybierz domyślną przez `/sheet use`.
error-character-which = Podaj, o którą postać chodzi: { $names }. Domyślną wybierzesz przez `/sheet use`.
error-character-gone = Tej postaci nie ma już przy stole.
error-sheet-unreadable = Nie da się odczytać zapisanej karty: **{ $name }**. Reszta stołu działa. Usuń ją przez `/sheet delete` albo poproś osobę, która hostuje bota, o przywrócenie kopii zapasowej.
error-catalogue-unknown = W katalogu nie ma pozycji **{ $name }**. Wybierz z listy, która pojawia się przy pisaniu, albo wpisz zapis przedmiotu.

## Notation. A pointer at the spot follows these.

error-word-unknown = Nie rozumiem tutaj słowa **{ $word }**.
error-word-misspelt = Nie rozumiem tutaj słowa **{ $word }**. Może chodzi o słowo **{ $suggestion }**?
error-line-incomplete = Zapis urywa się za wcześnie.
error-number-missing = Po **{ $word }** musi stać liczba całkowita.
error-number-negative = Wartość **{ $word }** nie może być ujemna.
error-said-twice = **{ $word }** podano dwa razy, za każdym razem inaczej.
error-dice-unreadable = Nie da się odczytać tego zapisu kości.
error-die-without-sides = Kość musi mieć co najmniej jedną ściankę.
error-divisor = Kości można dzielić tylko przez zwykłą liczbę większą od 0.
error-name-in-dice = **{ $name }** nie ma tutaj wartości. Wpisz w tym miejscu liczbę.
error-weapon-reach-missing = Przed obrażeniami broń musi mieć zasięg i szybkostrzelność, np. `100m S/3/-`, albo jedno ze słów `wręcz`, `miotana` i `granat`.
error-stat-required = Statystyki muszą zawierać `{ $stat }`.
error-rolled-unreadable = `rolled` przyjmuje wyniki kości, np. `7 3`. **{ $word }** nie jest takim wynikiem.
error-rolled-impossible = Na k{ $sides } nie może wypaść { $value }.
error-rolled-surplus = W `rolled` jest za dużo wyników: podano { $given }, a potrzeba { $needed }.
error-amount-negative = Wartość nie może być ujemna: { $amount }.
error-amount-zero = Wartość musi wynosić co najmniej 1.

## Play

error-options-clash = Opcji `{ $name }` i `{ $other }` nie można tak połączyć.
error-option-needs = Opcja `{ $name }` wymaga też opcji `{ $other }`.
error-roll-for-several = `roll` to jeden prawdziwy rzut k100, więc dotyczy jednej postaci.
error-no-weapon = **{ $name }** nie ma broni. Dodaj ją przez `/weapon add`.
error-already-answered = Na to już odpowiedziano.
error-effect-absent = Cel nie ma tego efektu: { $effect }.
error-nothing-to-treat = Cel nie ma urazu, który czeka na leczenie.

## Fights

error-no-fight = Przy tym stole nie toczy się walka.
error-fight-under-way = Walka już trwa. Pokazuje ją `/fight show`, a kończy `/fight end`.
error-nobody-to-fight = Na scenie nie ma nikogo żywego, kto mógłby mieć turę.
error-not-in-fight = **{ $name }** nie bierze udziału w walce.
error-turn-passed = Ta tura już się skończyła. Użyj najnowszego toru inicjatywy albo `/fight show`.

## The journal

error-entry-unknown = Nie ma wpisu { $entry }. Numery pokazuje `/log`.
error-undo-too-old = Wpis { $entry } jest za stary: cofać i poprawiać można tylko ostatnie wpisy ({ $depth }).

## Our own faults

fault-title = W bocie coś poszło nie tak
fault-recorded = Zmiana została zapisana: to wpis { $entry } w `/log`.
fault-unrecorded = Nic nie zmieniono.
fault-reference = Osoba, która hostuje bota, znajdzie przyczynę w jego logu pod `{ $reference }`.
fault-undelivered = Nie udało się dostarczyć odpowiedzi na twoje polecenie.

## Limits that keep one table from holding up the others

limit-draws = Kości w jednym poleceniu

fault-stored = Zmiana została zapisana.
