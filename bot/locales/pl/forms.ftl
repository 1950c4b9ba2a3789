## Odrzucony formularz

button-fix = Popraw formularz
fix-keeps-text = „{ button-fix }” otwiera formularz ponownie, z wpisanym tekstem.
fix-without-file = „{ button-fix }” otwiera formularz ponownie, z wpisanym tekstem. Plik trzeba załączyć jeszcze raz.
faults-further = Dalsze błędy: { $count }. Pokażę je po poprawieniu tych.
error-form-gear-unknown = **{ $name }** nie ma w katalogu ani w bibliotece. Sprawdź nazwę albo wpisz po dwukropku statystyki.
error-form-gone = Nie mam już tego formularza. Jego tekst trzymam przez godzinę, do przyjęcia albo do mojego restartu. Otwórz formularz od nowa.

## Formularz nowej karty

form-new-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Rany 12, Unik+10, Hart ducha
    }
form-stats-short = Statystyki
form-new-weapons = Broń
form-new-weapons-hint =
    { $rules ->
        [klo] { weapon-long_sword } [{ training-specialist }], { weapon-longbow } [{ training-proficient }], { weapon-dagger }
       *[doombc] { weapon-bolter }, { weapon-chainsword }, Piła: wręcz 1k10+2 R Pen 2 Rozrywająca
    }
form-new-armour = Pancerz
form-new-armour-hint =
    { $rules ->
        [klo] { armour-mail }
       *[doombc] { armour-mesh_armour }
    }
form-new-file = Albo plik: Foundry, xlsx lub CSV
error-form-file-or-text = Podaj albo plik, albo statystyki i sprzęt. Wyczyść te pola, aby użyć pliku; resztę dodasz potem przyciskiem **{ button-sheet-gear }** pod kartą.
error-form-file-whom = W pliku jest kilka postaci i żadna nie nazywa się **{ $name }**: { $names }. Wpisz jedno z tych imion albo zostaw imię puste, aby wczytać wszystkie.
