## Commands

command-library = biblioteka
    .description = Własna broń, pancerze, BN-i, starcia i efekty tego stołu
command-library-add = dodaj
    .description = Dodaj albo zastąp broń, pancerz, BN-a, starcie lub efekt (MG)
command-library-save = zapisz
    .description = Zachowaj kartę jako BN-a do późniejszego wystawienia (MG)
command-library-list = lista
    .description = Pokaż zawartość biblioteki
command-library-remove = usuń
    .description = Usuń jedną pozycję (MG)
command-library-clear = wyczyść
    .description = Usuń wszystkie pozycje jednego rodzaju (MG)
option-library-add-kind = Co to jest
option-library-add-name = Nazwa
option-library-add-line = Zapis, cechy BN-a albo skład starcia. Pomiń, by napisać efekt w formularzu
option-library-add-weapons = Dla BN-a: jego broń, po przecinku
option-library-add-armour = Dla BN-a: jego pancerz
option-library-save-character = Czyją kartę zachować
option-library-save-name = Nazwa w bibliotece
option-library-list-kind = Tylko pozycje tego rodzaju
option-library-list-search = Część nazwy
option-library-remove-name = Pełna nazwa pozycji
option-library-remove-kind = Rodzaj, jeśli dwie pozycje mają tę nazwę
option-library-clear-kind = Które pozycje usunąć
kind-weapon = Broń
kind-armour = Pancerz
kind-npc = BN
kind-encounter = Starcie
kind-effect = Efekt
example-library-add =
    { $rules ->
        [klo] /library add kind:{ kind-weapon } name:Tasak line:S+(?x2+2) sieczne
       *[doombc] /library add kind:{ kind-weapon } name:Tasak line:wręcz 1k10+2 R Pen 1
    }
example-library-save = /library save character:Kael name:Weteran
example-library-list = /library list

## Results

title-library-add = Dodano do biblioteki
title-library-save = Dodano do biblioteki
title-library-remove = Usunięto z biblioteki
title-library-clear = Usunięto z biblioteki
step-library-kept =
    { $kind ->
        [weapon] Broń **{ $name }**, do `/weapon add` i `/damage`
        [armour] Pancerz **{ $name }**, do `/armour add`
        [npc] BN **{ $name }**, do `/spawn`
        [effect] Efekt **{ $name }**, do `/effect add` i Nakłada({ $name })
       *[encounter] Starcie **{ $name }**, do `/spawn`
    }
step-library-replaced = Zastępuje: { $names }. Utworzone wcześniej karty pozostają bez zmian.
step-encounter-listed = { $members }
step-library-removed = **{ $name }**. Utworzone wcześniej karty pozostają bez zmian.
step-library-cleared = { library-count }
library-count =
    { $kind ->
        [weapon] Broń: { $count }
        [armour] Pancerze: { $count }
        [npc] BN-i: { $count }
        [effect] Efekty: { $count }
       *[encounter] Starcia: { $count }
    }
library-title = Biblioteka
library-empty = Na razie nie ma czego pokazać.
library-no-match = Żadna pozycja nie pasuje.
library-first-step = Wczytaj plik przez `/library import` albo dodaj jedną pozycję: `{ $example }`
library-entry-unreadable = nie da się odczytać

## Refusals

limit-library = pozycji w bibliotece stołu
limit-library-size = MB w bibliotece stołu
error-library-unknown = W bibliotece nie ma pozycji **{ $name }**. Zawartość pokazuje `/library list`.
error-library-unreadable = Pozycji **{ $name }** w bibliotece nie da się odczytać. Dodaj ją ponownie albo usuń.
error-library-which-kind = Kilka pozycji nazywa się **{ $name }**. Podaj `kind`: { $kinds }.
error-library-npc-option = Opcja `{ $name }` dotyczy tylko BN-a.
error-template-unknown = Nie ma **{ $name }** w bibliotece, w katalogu ani przy stole. Wybierz z listy, która pojawia się podczas pisania.
error-spawn-one-name = `name` nazywa kopie jednego BN-a, a tu jest kilku różnych.
## Files

command-library-import = import
    .description = Dodaj pozycje z arkusza, plików Foundry, ich archiwum zip lub eksportu (MG)
command-library-export = eksport
    .description = Zapisz bibliotekę do pliku (MG)
option-library-import-file = Plik CSV, xlsx, JSON lub zip, do 8 MB
title-library-import = Import do biblioteki
export-library = Biblioteka. Pozycje: { $count }. `/library import` doda je do każdego stołu o tych zasadach.
step-library-imported = { library-count }
step-library-skipped = Pominięte: { $count }. Powody podaje załączony plik.
step-library-remarked = Z założeniami lub pominięciami: { $count }. Wymienia je załączony plik.
step-library-asked = Zastąpi też bibliotekę. Pozycje teraz: { $replaced }; w pliku: { $count }.
library-report-skipped = POMINIĘTE: { $count }
library-report-remarks = ODCZYTANE, Z ZAŁOŻENIAMI LUB POMINIĘCIAMI: { $count }
error-library-nothing = W pliku nie ma broni, pancerza, BN-a, starcia ani efektu.
error-library-no-header = Nie znaleziono wiersza nagłówków. Potrzebna jest kolumna nazw i kolumny liczb, takie jak Obrażenia, PP lub Rany, albo kolumny Rodzaj i Zapis.
error-library-json-unknown = Ten JSON nie jest ani eksportem Woundkeepera, ani przedmiotem lub aktorem z systemu warhammer-dbc dla Foundry.
error-library-item-type = W bibliotece nie ma miejsca na przedmiot Foundry typu **{ $type }**.
limit-tabs = arkuszy w skoroszycie
error-library-member-unknown = **{ $name }** nie jest BN-em z pliku, biblioteki ani katalogu.
error-library-line-unknown = Tego nie da się odczytać jako broni, pancerza ani BN-a. Dodaj kolumnę Rodzaj, a odpowiedź wskaże błąd.
limit-values = wartości w pliku JSON

step-encounters-affected = ⚠️ Te starcia wymieniają to, co usunięto. Nie da się ich wystawić, chyba że katalog ma taką nazwę: { $names }
error-encounter-member-unknown = Starcie bierze pełne nazwy z biblioteki i katalogu, a nie ma tam BN-a **{ $name }**. Dodaj go przez `/library add` albo zapisz kartę przez `/library save`.
