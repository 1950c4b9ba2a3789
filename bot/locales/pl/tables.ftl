## Odzyskiwanie stołu

command-table-recover = odzyskaj
    .description = Podłącz do tego kanału stół z tego serwera, np. gdy jego kanał usunięto
option-table-recover-table = Stół; zbędne, jeśli tylko jeden z twoich stracił kanały
title-table-recover = Stół odzyskany
step-table-recovered = Ten kanał ma teraz tamten stół: { $rules }, postacie: { $count }.
error-recover-nothing = Na tym serwerze nie ma stołu, który możesz odzyskać. Może to zrobić MG stołu albo osoba z uprawnieniem Zarządzanie serwerem.
error-recover-which = Wybierz stół w opcji `table`, bo { $count ->
        [0] żaden z twoich nie stracił kanałów.
       *[other] kilka twoich straciło kanały.
    }
error-recover-unknown = **{ $name }** nie jest stołem, który możesz odzyskać. Wybierz stół z listy w opcji `table`.
error-unlink-last = Pozostałe kanały tego stołu usunięto, więc ten jest ostatni. Aby przenieść stół, użyj najpierw `/table recover` na innym kanale.

## Usuwanie stołu

table-delete-title = Usunąć ten stół?
table-delete-question =
    To skasuje całą kampanię i nie da się tego cofnąć:
    • postacie: **{ $characters }**
    • wpisy dziennika: **{ $entries }**
    • pozycje biblioteki: **{ $library }**
table-delete-shared = **To także stół na: { $channels }. Stamtąd też zniknie.**
table-delete-unlink = Aby odłączyć od niego tylko ten kanał, użyj `/table unlink`.
table-delete-export = Najpierw zapisz załączony plik: `/table import` na tym serwerze przywróci z niego wszystko poza dziennikiem i powiązaniami z innymi kanałami.
table-delete-no-export = Stół jest za duży, by załączyć jego kopię.
table-delete-changed = Od poprzedniego pytania stół się zmienił, więc oto nowa kopia.
table-deleted = Stół z tego kanału został skasowany.

step-gms-asked = Przywróci też:
step-gm-role-back = { table-gm-role }

upgrade-title = Ten stół gra teraz według obecnych zasad
upgrade-gear = Sprzęt wzięty z katalogu i nigdy nieedytowany ma jego obecne wartości. Jeśli karta wyrównywała stare, na przykład Siłą pancerza wspomaganego, odejmij to przez `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
upgrade-sheet = • **{ $name }**:
step-stays-a-label = To nadal tylko etykiety, które nie zmieniają żadnej wartości: { $names }. Aby działały ich zasady, usuń je i dodaj ponownie.
upgrade-library = Wpisy biblioteki z wcześniejszych importów: { $count }. Gdy wpis to katalogowa broń lub pancerz bez typu albo cech, ma teraz wartości z katalogu. Jeśli pochodzą z paczek Foundry, wyślij je jeszcze raz do `/library import`, które teraz poprawnie czyta ich typy i wartości, i dodaj ten sprzęt do kart ponownie.

## Titles, by command

title-table-setup = Stół gotowy
title-table-gm = Mistrzowie Gry
title-table-rule = Zasada domowa
title-table-link = Kanał podłączony
title-table-unlink = Kanał odłączony

## Steps

step-table-set = Zasady: **{ $rules }** · Język: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } nie jest już MG.
       *[0] { $user } jest teraz MG.
    }
step-house-rule-set = { $name }: **{ $value }** · `{ $rule }`
step-linked = Ten kanał korzysta teraz ze stołu z kanału { $channel }.
step-unlinked = Ten kanał nie korzysta już z tamtego stołu.

## Buttons, panels and forms

button-erase = Usuń ten stół
table-title = Ten stół
table-summary = Zasady: **{ $rules }** · Język: **{ $language }**
table-gms = MG: { $gms }
table-channels = Kanały: { $channels }
table-house-rules = **Zasady domowe** (zmienia je menu albo `/table rule`):

## Refusals

error-gm-not-listed = Tej osoby nie ma na liście MG. Kto jest MG dzięki roli, przestaje nim być po jej utracie.
error-gm-last = Stół musi mieć MG. Najpierw dodaj kogoś innego.
error-link-no-table = Tamten kanał nie ma własnego stołu.

## House rules

house-approval = zmiana, którą gracz robi w cudzej postaci, czeka na MG
house-joining = kto może tworzyć postacie: każdy (open) czy tylko MG (gm)
