## Commands

command-table-export = eksport
    .description = Zapisz cały stół do pliku
command-table-import = import
    .description = Zastąp stół tym z wyeksportowanego pliku
command-sheet-export = eksport
    .description = Zapisz do pliku karty, które możesz zobaczyć
command-sheet-import = import
    .description = Dodaj postacie z arkusza, eksportu lub aktora Foundry
option-table-import-file = Plik z /table export, do 2 MB
option-sheet-import-file = Plik CSV, xlsx lub JSON, do 2 MB
option-sheet-export-format = Rodzaj pliku; domyślnie CSV
format-csv = CSV, do arkusza
format-json = JSON
example-table-export = /table export
example-table-import = /table import file:woundkeeper-table.json
example-sheet-export = /sheet export format:{ format-csv }
example-sheet-import = /sheet import file:party.csv

## Export

export-title = Eksport
export-table = Cały stół: { $count ->
        [one] { $count } postać
        [few] { $count } postacie
       *[many] { $count } postaci
    }. Przywraca go `/table import`. Plik zawiera też sekrety MG.
export-sheets = W pliku: { $count ->
        [one] { $count } postać
        [few] { $count } postacie
       *[many] { $count } postaci
    }. Dopisz własne w tym samym układzie, a `/sheet import` je odczyta.
export-zipped = Plik ma ponad 2 MB, więc jest spakowany. Importuj archiwum zip bez rozpakowywania.
export-too-big = Nawet spakowany plik przekracza limit importu. Aby go wczytać, rozdziel postacie na kilka plików dla `/sheet import`.
export-unreadable = Tych kart nie da się odczytać i import ich nie przywróci: { $names }.

## Headers of an exported spreadsheet. Each must be among the words of a columns.toml or words.toml.

column-name = Imię
column-wounds = Rany
column-current_wounds = Aktualne rany
column-traits = Cechy specjalne
column-immune = Odporność
column-Life = Życie
column-weapons = Broń
column-armour = Pancerz
column-npc = BN
column-visibility = Widoczność
column-react = Reakcja
column-owner = Właściciel
column-dead = Nie żyje
column-saved_state = Zapisany stan

## Import

title-table-import = Import stołu
title-sheet-import = Import kart
step-import-asked = Import zastąpi ustawienia stołu, walkę i wszystkie postacie ({ $replaced }). W pliku: zasady **{ $rules }** i { $count ->
        [one] { $count } postać
        [few] { $count } postacie
       *[many] { $count } postaci
    }. Nic się jeszcze nie zmieniło, a potem można to cofnąć przez `/undo`.
button-replace-table = Zastąp stół
button-keep-table = Anuluj
step-table-imported =
    Zasady: **{ $rules }** · Język: **{ $language }**
    Postacie: { $names }
step-sheets-imported = Odczytane postacie: { $count }
step-nobody-to-update = Przy stole nie było nikogo o tej nazwie do zaktualizowania, więc to nowa postać.
step-skills-unknown = Tych umiejętności nie ma w zasadach, więc zapisano tylko ich nazwy: { $names }
step-misreading-mended = Wcześniejsza wersja źle odczytała **{ $text }**. Teraz jest to **{ $now }**.
step-misreading-left = Wcześniejsza wersja mogła źle odczytać **{ $text }**, a właściwych wartości nie da się ustalić. Sprawdź to na karcie.
step-file-note =
    { $why ->
        [encoding] Tekst nie jest w UTF-8, więc odczytano go jako { $names }. Sprawdź polskie litery.
        [columns] Pominięto nierozpoznane kolumny: { $names }
        [rows] Pominięto wiersze z uwagami lub sumami: { $names }
        [tabs] Odczytano tylko jeden arkusz. Pominięto: { $names }
        [fields] Pominięto nierozpoznane pola: { $names }
        [unreadable] Karty pominięte, bo były nieczytelne już przy eksporcie: { $names }
        [owner] To nie wzmianka ani ID użytkownika Discorda, więc właściciela nie ustawiono według: { $names }
        [made-yours] To teraz twoja jawna postać. BN-ów, innych właścicieli i zmiany w krytykach importuje tylko MG.
        [not-in-catalogue] Pominięto, bo brak liczb i wpisu w katalogu: { $names }
        [unarmoured] Lokacje bez liczby mają AP 0.
        [renamed] Nazwa nie może mieć przecinków ani ponad 60 znaków. W pliku jest: { $names }
        [strength-added] Przyjęto, że obrażenia nie zawierają S.b, które dojdzie przy trafieniu: { $names }
        [strength-included] Przyjęto, że obrażenia zawierają już S.b, jak w drukowanym bloku: { $names }
        [rating-from-name] Te cechy nie mają zapisanej premii, więc użyto ich poziomu: { $names }
        [not-worn] Pominięto niezałożone: { $names }
        [counted-once] Bot nie liczy sztuk, więc każdą rzecz wpisano raz: { $names }
        [damage-kept] Aktualizacja zachowuje odniesione obrażenia, więc pominięto { $names } z pliku. Zmienisz je przez `/sheet edit` lub `/heal`.
        [not-updated] Plik ma tu inne wartości, ale aktualizacja ich nie zmienia. Służy do tego `/sheet edit`: { $names }
        [taken-as-melee] Nie podano zasięgu, więc uznano za broń do walki wręcz: { $names }
        [name-begun] Rozpoznano po początku nazwy: { $names }
        [perhaps-meant] Pominięto, bo nie wiadomo, o co chodzi: { $names }
        [training-unused] Brak broni dla tego wyszkolenia: { $names }
        [library] Nie odczytano biblioteki z pliku. Odczyta ją `/library import`.
        [characters] Nie odczytano postaci z pliku. Odczyta je `/sheet import`.
        [namesake] Tę nazwę ma już inna pozycja, więc nadano nazwę: { $names }
        [repeated] Występuje w pliku więcej niż raz i liczy się raz.
        [items] Karta nie przechowuje: { $names }
        [bonuses-taken] Liczby zawierają premie z: { $names }
        [fitted] Wliczono w zapis tego, w czym są zamontowane lub załadowane: { $names }
        [not-installed] Niezamontowane na niczym w użyciu, więc niepoliczone: { $names }
        [implants-assumed] Żadnego wszczepu nie oznaczono jako zamontowanego, więc policzono wszystkie: { $names }
        [blank-tags] Foundry zostawiło puste cechy pancerza. Dopisz je do: { $names }
        [other-profiles] Odczytano tylko główny profil: { $names }
        [shield-from-book] AP i osłaniane miejsca tarczy wzięto z podręcznika, bo przedmiot ma je tylko w opisie: { $names }
        [shield-from-text] AP i osłaniane miejsca tarczy odczytano z opisu, który często jest błędny: { $names }
        [shield-stowed] Niezałożona tarcza nie daje AP: { $names }
        [shield-raised] Uniesiona tarcza osłania miejsca w nawiasach tylko w postawie obronnej: { $names }
        [shield] PP tarczy nie są liczone: { $names }
        [craft] Jakość wykonania tych rzeczy nie jest liczona: { $names }
        [no-side] Pominięto, bo plik nie podaje, czy kończyna jest lewa, czy prawa: { $names }
        [no-damage] Nie podano obrażeń, więc wynoszą 0: { $names }
        [no-figures] Pominięto z braku liczb: { $names }
        [no-room] Na karcie zabrakło miejsca na: { $names }
        [power-area] Plik nie podaje obszaru, więc przyjęto wybuch o promieniu PR albo stożek: { $names }
        [ablative] Rany ablacyjne: { $names }
        [more-in-text] Ich opis ma dalsze liczby, które zostają dla MG: { $names }
        [no-weapon] Ta postać nie ma broni. Daj jej broń przez `/weapon add`.
        [natural-weapons] Ta postać nie ma własnej broni, więc atakuje bronią naturalną, którą dają jej cechy specjalne.
        [text-attacks] Notatki podają ataki, których nie ma wśród przedmiotów, więc na karcie brak: { $names }
        [text-armour] Karta ma AP z przedmiotów, ale notatki podają: { $names }
        [text-field] Notatki podają pole siłowe, którego nie ma wśród przedmiotów, o wartości: { $names }
        [weaker-field] Liczy się tylko najsilniejsze pole siłowe. Pominięto: { $names }
        [modifier-raises] W nowszym pliku Foundry ten modyfikator jest premią, więc go dodano: { $names }
        [modifier-harms] W starszym pliku Foundry ten modyfikator to obrażenia, więc go odjęto: { $names }
        [state-unread] Stan z pliku, którego nie ma na karcie: { $names }
        [horde-soak] Redukcję hordy, { $names }, zachowano jako jedną liczbę zamiast jej pancerza.
       *[left-out] Pominięto niezrozumiałe: { $names }
    }

## Refusals. The place in the file heads them.

file-place-row = Wiersz { $value }
file-place-character = **{ $value }**
file-place-column = kolumna **{ $value }**
limit-file = Megabajty w importowanym pliku
limit-unpacked = Megabajty w pliku po rozpakowaniu
limit-rows = Wiersze w pliku, razem z pustymi
limit-columns = Kolumny w pliku
limit-items = Przedmioty aktora Foundry
error-file-download = Nie udało się pobrać pliku z Discorda. Wyślij go ponownie.
error-file-empty = Plik jest pusty.
error-file-kind = Tego rodzaju pliku nie da się odczytać. Zapisz go jako CSV lub xlsx, bez hasła. Można też użyć JSON.
error-file-too-many-cells = Skoroszyt ma za dużo komórek. Zapisz arkusz z postaciami jako osobny plik.
error-file-damaged = Plik jest uszkodzony. Zapisz go ponownie.
error-file-json = JSON jest błędny lub urwany w wierszu { $line }, kolumnie { $column }.
error-file-json-unknown = Ten JSON nie jest ani eksportem Woundkeepera, ani aktorem z systemu warhammer-dbc w Foundry.
error-file-not-table = To nie jest plik z `/table export`. Arkusz lub aktora Foundry wczytuje `/sheet import`.
error-file-newer = Plik ma `format` { $format }, z nowszego Woundkeepera. Ten czyta format { $known }.
error-file-rules-unknown = Plik ma zasady **{ $name }**. Ten bot ma: { $names }.
error-file-other-rules = Plik jest dla zasad `{ $theirs }`, a ten stół używa `{ $ours }`.
error-file-actor-type = Aktora Foundry typu **{ $type }** nie da się zaimportować. Obsługiwane typy: { $types }.
error-file-nobody = W pliku nie ma postaci.
error-file-no-header = Nie znaleziono wiersza nagłówków. Potrzebna jest kolumna z imionami i po jednej na każdą liczbę: { $names }. Wzór pliku daje `/sheet export`.
error-file-columns-alike = Dwie kolumny znaczą to samo: { $names }. Zmień nazwę jednej albo ją usuń.
error-file-quote = Cudzysłów jest otwarty i nie został zamknięty.
error-file-surplus = **{ $value }** stoi za ostatnim nagłówkiem. Dodaj nagłówek tej kolumnie albo ujmij w cudzysłów komórkę, która zawiera separator.
error-file-number = **{ $value }** nie jest liczbą całkowitą. Jeśli arkusz zrobił z tego datę, sformatuj komórkę jako tekst i wpisz wartość ponownie.
error-file-choice = **{ $value }** nie jest żadną z wartości: { $values }.
error-file-signed = **{ $value }** ma znak, więc może oznaczać zmianę. Wpisz samą wartość albo wprowadź zmianę przez `/sheet edit`.
error-file-name-near = Nie ma postaci **{ $name }** do zaktualizowania. Może chodzi o: **{ $suggestion }**? Jeśli to nowa postać, zaimportuj ją bez `update`.
error-file-name-twice = Nazwa **{ $name }** występuje w pliku dwa razy.
error-file-field = Pole **{ $field }** ma wartość, która tam nie pasuje.
error-file-field-missing = Brakuje pola **{ $field }**.
error-file-value = Pole **{ $field }** nie może mieć wartości **{ $value }**.
error-file-range = Pole **{ $field }** ma wartość **{ $value }**. Przyjmuje liczby od { $lowest } do { $highest }.
error-file-derived = **{ $field }** wynika z maksimum i zaznaczonej kratki, co daje { $value }. Wpisz tę liczbę albo usuń pole.
error-file-repeated = W polu **{ $field }** wartość { $value } występuje dwa razy.
error-file-fighter-unknown = W walce jest uczestnik o `id` { $id }, którego nie ma żadna postać. Usuń go z `fight.slots`.
error-file-no-figures = Brak jakichkolwiek liczb.
error-file-rate = **{ $value }** nie jest szybkostrzelnością, taką jak `S/3/-`.
file-place-part = { $value }
file-more-faults = Dalsze błędy: { $count }. Wszystkie wymienia załączony plik.
limit-members = plików w archiwum zip
error-file-several = To archiwum zawiera kilka plików. Wyślij jeden z nich albo wczytaj wszystkie do biblioteki przez `/library import`.
error-file-is-library = To jest biblioteka. Użyj `/library import`.
error-file-trainings = Podaj jedno wyszkolenie albo po jednym dla każdej broni. Wyszkolenia: { $given }; odczytana broń: { $weapons }.
column-talents = Talenty
column-skills = Umiejętności
column-patron = Patron

## Updating, and a character whose side the file does not tell

option-sheet-import-update = Daj obecnym już postaciom liczby i ekwipunek z pliku, zachowując ich rany
hint-update = Aby ta postać dostała liczby i ekwipunek z pliku, dodaj `update:True`.
step-updated = Zaktualizowano z pliku. Otrzymane obrażenia, efekty i właściciel pozostają.
step-side-unknown = Widzisz to tylko ty. Jeśli to przeciwnik, **Zrób BN-a** ukryje jego liczby; do tego czasu jest twoją jawną postacią.
title-make-npc = Teraz BN

## Pasted blocks

step-block-note =
    { $why ->
        [perhaps] Nie znaleziono **{ $text }**, więc pominięto. Czy chodzi o **{ $instead }**?
        [bonus-unplaced] Premia { $text }, wydrukowana osobno, nie pasuje do żadnej cechy nadnaturalnej i została pominięta.
        [armour-once] PP { $text } pochodzą z cechy, więc liczą się raz.
        [taken-as] **{ $text }** odczytano jako **{ $instead }**.
       *[other-scale] Rozmiar { $text } z edycji, w których człowiek ma 4, to tutaj Rozmiar { $instead }.
    }
error-block-bonus-row = Wiersz wartości może zaczynać się od premii wydrukowanej nad nim, co przesunęłoby je wszystkie. Usuń tę liczbę albo zapisz małą wartość dwiema cyframi, np. `05`.
column-magnitude = Liczebność

error-file-garbled = Tekst nie jest w UTF-8, a **{ $word }** wygląda na odczytane w złej stronie kodowej. Zapisz plik jako CSV UTF-8 albo xlsx.
error-file-encoding = Tekst nie jest w UTF-8, a w stronie kodowej Windows nagłówki nie mają sensu. Zapisz plik jako CSV UTF-8 albo xlsx, z wierszem nagłówków.
error-file-figures-uneven = Komórka **{ $value }** nie podaje po jednej wartości dla: { $names }. Daj każdemu przedmiotowi osobny wiersz.
error-total-too-low = Łączna premia { $total } nie zostawia nic dla tej cechy, bo bez niej premia wynosi { $bonus }. Wpisz wartość samej cechy, na przykład `Daemonic(3)`.
error-file-bonus = W **{ $value }** liczba w nawiasie nie może być bonusem, który bez cechy nadnaturalnej wynosi { $bonus }. Usuń ją.
