# The buttons under a sheet, and what they open.

context-menu-sheet = Karta
button-sheet-edit = Edytuj
button-sheet-gear = Ekwipunek
button-sheet-effects = Efekty
button-level-up = Awans
button-add-gear = Dodaj ekwipunek
button-type-effect = Wpisz efekt
button-left-effects = Zostaw lub usuń efekty
title-level-up = Awans
title-take-gear = Dodano ekwipunek
title-equip-gear = Zmiana ekwipunku
title-drop-gear = Usunięto ekwipunek
title-take-effect = Nowy efekt
title-end-effects = { title-effect-remove }
form-raise = Wartości do podniesienia
form-raise-hint =
    { $rules ->
        [klo] Atak+1 WYT+1
       *[doombc] WS+5 T+5 Rany+1
    }
sheet-new-in-list =
    { $heading ->
        [talents] Nowe talenty
        [skills] Nowe lub wyższe umiejętności
       *[traits] Nowe cechy specjalne
    }
form-new-in-list-hint =
    { $heading ->
        [talents] { $rules ->
            [klo] Szermierz [Atak+1]
           *[doombc] { trait-true_grit }, { trait-crushing_blow }
        }
        [skills] { skill-dodge }+10, { skill-medicae }
       *[traits] { trait-regeneration } (1)
    }
form-gear-search = Szukaj: kilka liter nazwy
form-gear-search-hint =
    { $rules ->
        [klo] mie
       *[doombc] bolt
    }
gear-list-of =
    { $kind ->
        [weapon] Albo wypisz broń
        [armour] Albo wypisz pancerz
       *[equipment] Albo wypisz inny ekwipunek
    }
form-gear-list-hint =
    { $kind ->
        [weapon] { $rules ->
            [klo] { weapon-long_sword }
           *[doombc] { weapon-bolter }, { weapon-chainsword }
        }
        [armour] { $rules ->
            [klo] { armour-mail }
           *[doombc] { armour-flak_vest }
        }
       *[equipment] { equipment-medkit }, Lina
    }
form-effect-called = Efekt
form-effect-called-hint = Znana nazwa albo własne słowa
form-effect-rounds = Czas w rundach
form-effect-hours = Albo w godzinach
form-effect-level = Poziom
form-effect-bonuses = Premie
form-effect-bonuses-hint =
    { $rules ->
        [klo] Atak+1
       *[doombc] WS+10
    }
menu-gear-found = Znalezione: wybierz, co dodać
menu-gear-equip = Weź, załóż lub zdejmij
menu-gear-drop = Wyrzuć
menu-effects-end = Zakończ efekty
menu-effect-add = Dodaj efekt
menu-effects-drop = Usuń efekty
menu-other-character = Inna postać
gear-kind =
    { $kind ->
        [weapon] broń
        [armour] pancerz
       *[equipment] ekwipunek
    }
gear-equip =
    { $kind ->
        [weapon] Weź do ręki: { $name }
        [armour] Zdejmij: { $name }
       *[spare_armour] Załóż: { $name }
    }
gear-none = Nie ma jeszcze ekwipunku.
gear-found = 🔎 Wyniki dla **{ $text }** są na pierwszej liście.
gear-many-found = 🔎 Wyników dla **{ $text }** jest więcej, niż mieści pierwsza lista. Jeśli brakuje twojego, wpisz więcej liter.
gear-none-found = 🔎 Żadna nazwa w katalogu ani w bibliotece nie zawiera **{ $text }**. Wpisz mniej liter albo podaj przedmiot z jego wartościami.
effects-none = Nie ma żadnych efektów.
sheet-panel-cut = -# Reszta jest na karcie i na listach.
sheet-spare-armour = **Zdjęty pancerz**
left-effects-heading = **Własne efekty** trwają dalej, chyba że je usuniesz
left-effects-help = Wybierz efekty, które skończyły się wraz z walką. Pozostałe zostają.
left-effects-none = Żadna z twoich postaci nie ma już tych efektów.
step-weapon-in-hand = W ręku: **{ $gear }**. Atak używa tej broni, jeśli nie wskaże innej.
step-armour-taken-off = Zdjęto: **{ $gear }**. Zostaje na karcie, ale nie chroni.
step-armour-put-on = Założono ponownie: **{ $gear }**. Plik podaje to jako pancerz.
error-no-longer-on-sheet = Tego nie ma już na karcie w takiej postaci jak na liście. Nic nie zmieniono.
error-form-left-empty = Formularz był pusty. Wypełnij co najmniej jedno pole.
level-up-figure =
    { $kind ->
        [wounds] { stat-wounds }
        [magnitude] { stat-magnitude }
        [psy_rating] PR
        [field] Pole
        [unnatural] { trait-unnatural } { $name }
       *[other] { $name }
    }
error-level-up-lowers =
    To obniżyłoby wartość **{ level-up-figure }** z { $before } do { $after }, a do tego służy **Edytuj**. { $kind ->
        [skill] Wpisz nowy poziom, a nie przyrost.
        [field] Wpisz nową wartość.
       *[other] Aby ją podnieść, wpisz przyrost po plusie, np. `{ level-up-figure } +1`.
    }
error-field-needs-number = Pole „{ $field }” wymaga liczby od 1 do 9999, a zawiera **{ $text }**.
error-member-has-no-sheet = Ta osoba nie ma postaci przy tym stole. Tworzy ją `/sheet new`.
error-name-for-several = `name` dotyczy jednego przedmiotu, a to jest lista. Zapisz każdy jako `Nazwa: wartości`.
