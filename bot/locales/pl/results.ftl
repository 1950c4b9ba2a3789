## Titles, by command

title-table-setup = Stół gotowy
title-table-gm = Mistrzowie Gry
title-table-rule = Zasada domowa
title-table-link = Kanał podłączony
title-table-unlink = Kanał odłączony
title-sheet-new = Nowa karta
title-sheet-edit = Zmiana karty
title-sheet-delete = Karta usunięta
title-verdict = Werdykt MG
title-weapon-add = Nowa broń
title-weapon-remove = Broń usunięta
title-armour-add = Nowy pancerz
title-armour-remove = Pancerz usunięty
title-spawn = Nowi BN-i
title-damage = Obrażenia
title-attack = Atak
title-reaction = Reakcja
title-roll = Rzut
title-test = Test
title-heal = Leczenie
title-ablative-add = Nowe Rany ablacyjne
title-ablative-order = Kolejność Ran ablacyjnych
title-ablative-remove = Rany ablacyjne usunięte
title-characteristic-damage = Obrażenia cechy
title-characteristic-restore = Cecha przywrócona
title-characteristic-unblock = Powrót cech odblokowany
title-effect-add = Nowy efekt
title-effect-remove = Efekt usunięty
title-rest = Odpoczynek
title-fight-start = Początek walki
title-fight-add = Dołączenie do walki
title-fight-remove = Wyjście z walki
title-fight-next = Następna tura
title-fight-end = Koniec walki
title-clear-away = BN-i usunięci ze stołu
title-crit-show = Efekt krytyczny
title-crit-set = Efekt krytyczny zmieniony
title-crit-reset = Efekt krytyczny przywrócony
title-undo = Cofnięcie
title-adjust = Poprawka
title-apply = Zatwierdzenie
title-reject = Odrzucenie
title-turn = Następna tura: { $name }

## A hit's heading. Its outcome follows after a colon.

hit-by = { $source } → { $name }{ $located ->
        [1] , { $where }
       *[0] {""}
    }
hit-plain = Trafienie → { $name }{ $located ->
        [1] , { $where }
       *[0] {""}
    }
hit-in-head = głowa
hit-in-torso = korpus
hit-in-right_arm = prawa ręka
hit-in-left_arm = lewa ręka
hit-in-right_leg = prawa noga
hit-in-left_leg = lewa noga
typed-in = wynik wpisany ręcznie

## Steps

step-dice-rolled = 🎲 { $notation }: { $working } = **{ $total }**
step-looks = Na oko: **{ $look }**
step-died = ☠️ **Nie żyje**
step-revived = Znów żyje
step-effect-gained = ▸ { $effect }
step-effect-ended = ▹ Koniec efektu: { $effect }
step-still-under = ▸ { $effects }
step-assumed = Nie podano, więc przyjęto { $value }: { $stats }
step-remarked = ⚠️ Coś przyjęto domyślnie albo pominięto. MG zobaczy co pod przyciskiem **Szczegóły**.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Zapisane, ale bez automatyki: { $words }
step-own-words = Zapisano jako własny opis, bez automatyki. Efekt, który działa sam, nazywa się **{ $suggestion }**.
step-initiative-rolled = **Inicjatywa** { $working } = { $total }
step-overridden = MG pozwala mimo przeszkody: { $obstacle }
step-unable = Nie może atakować: { $obstacle }
step-rest-skipped = Nie odpoczywa: { $obstacle }. Najpierw trzeba się tym zająć.
step-table-set = Zasady: **{ $rules }** · Język: **{ $language }**
step-gm-set =
    { $removed ->
        [1] { $user } nie jest już MG.
       *[0] { $user } jest teraz MG.
    }
step-house-rule-set = `{ $rule }` ma teraz wartość **{ $value }** · { $about }
step-linked = Ten kanał korzysta teraz ze stołu z kanału { $channel }.
step-unlinked = Ten kanał nie korzysta już z tamtego stołu.
step-created =
    { $npc ->
        [1] Bohater niezależny (BN). Gracze nie widzą jego liczb.
       *[0] Gracz: { $user }
    }
step-renamed = Poprzednie imię: { $name }
step-owner-set = Nowy gracz: { $user }
step-option-set = `{ $option }`: { $choice }
step-deleted = Postać usunięta ze stołu
step-spawned = { $names }
step-attacks = { $name } atakuje ({ $weapon }) → { $names }
step-awaits =
    { $name }: { $hits ->
        [one] trafienie czeka
        [few] { $hits } trafienia czekają
       *[many] { $hits } trafień czeka
    } na reakcję
step-skipped-dead = Już nie żyje, więc pominięto
step-not-attacked = Ten cel nie został zaatakowany
step-no-target-left = Nie został już żaden cel
step-treats = Udziela pomocy → { $name }
step-time-passed = Upływ czasu: { $time }
step-joined = W walce: { $names }
step-left = Poza walką: { $names }
step-turn-began = ▶ Runda { $round }: **{ $name }**
step-turn-ends = koniec tury
step-fight-ended =
    Walka trwała { $round } { $round ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.
step-row-ruled =
    { $reset ->
        [1] Wiersz znów jest taki jak w podręczniku:
       *[0] Wiersz brzmi teraz tak:
    }
step-undid = Cofnięto wpis { $entry }: { $command } ({ $user }).
step-rejected = Wpis { $entry } został odrzucony i niczego nie zmienia.

## When an effect ends

lasts-this-turn = do końca tej tury
lasts-this-round = w tej rundzie
lasts-to-next-turn =
    do { $edge ->
        [start] początku
       *[end] końca
    } następnej tury ({ $name }, runda { $round })
lasts-to-turn =
    do { $edge ->
        [start] początku
       *[end] końca
    } tury ({ $name }, runda { $round })
lasts-to-empty-turn = do tej samej chwili w rundzie { $round }
lasts-rounds =
    na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }
lasts-turns =
    { $count ->
        [one] na następną własną turę
        [few] na { $count } własne tury
       *[many] na { $count } własnych tur
    }
lasts-time = na { $time }
lasts-time-or-aid = na { $time } albo do pierwszej pomocy
until-treated = do wyleczenia
until-first_aid = do pierwszej pomocy
until-permanent = na stałe
until-freed = do uwolnienia
until-restored = dopóki cecha nie wzrośnie
time-days =
    { $count } { $count ->
        [one] dzień
        [few] dni
       *[many] dni
    }
time-hours = { $count } godz.
time-minutes = { $count } min

## What has become of an entry

mark-pending = ⏳ **Czeka na MG.** Kości są już rzucone, ale nic się jeszcze nie zmieniło.
mark-undone = ↩️ **Cofnięto** ({ $user }, wpis { $entry }).
mark-adjusted = ⚖️ **Poprawiono** ({ $user }): teraz obowiązuje wpis { $entry }.
mark-applied = ✅ **Zatwierdzono** ({ $user }) jako wpis { $entry }.
mark-rejected = ✖️ **Odrzucono** ({ $user }).
replay-adjust = ⚖️ Wpis { $entry } po poprawce ({ $user }), z tymi samymi kośćmi.
replay-apply = ✅ Wpis { $entry } ({ $author }), zatwierdza { $user }.
ruling = **Decyzja MG** { $ruling }
ruled-target = cel: { $value }
ruled-damage = zmiana na { $value }
ruled-location = miejsce: { $value }
ruled-cover = osłona { $value }
ruled-type = typ { $value }
ruled-row = wiersz { $value }
ruled-waive = pominięto: { $value }
ruled-nothing = jak w pierwszym rzucie
details-dice = **Kości** { $dice }
footer-entry = Wpis { $entry }
footer-secret = Wpis { $entry } · tajny
page = Strona { $page } z { $pages }
and-more = … i jeszcze { $count }
user-unknown = ktoś

## Buttons

button-undo = Cofnij
button-adjust = Popraw
button-details = Szczegóły
button-apply = Zatwierdź
button-reject = Odrzuć
button-next-turn = Następna tura
button-waiting = Czekające trafienia
button-figures = Widok MG
button-clear-away = Usuń wystawionych BN-ów
button-previous = ◀ Wstecz
button-more = Dalej ▶
button-all-react = Wszyscy reagują
button-all-take = Nikt nie reaguje
button-undo-all = Cofnij wszystkie ({ $count })
button-erase = Usuń ten stół
button-change-hit = Zmień trafienie
button-change-amount = Zmień wartość
button-change-critical = Efekt krytyczny
button-one-target = Cel { $place } z { $count } ▶
button-all-targets = Wszystkie cele ▶
reaction-dodge = Unik
reaction-parry = Parowanie
reaction-take = Przyjmij trafienie

## Panels and forms

undo-offer-title = Na przeszkodzie stoją późniejsze wpisy
undo-offer =
    Nic się jeszcze nie zmieniło. Wpis { $entry } można cofnąć tylko razem z { $count ->
        [1] tym późniejszym
       *[other] tymi późniejszymi ({ $count })
    }:
adjust-title = Poprawka wpisu { $entry }
adjust-all = Wszystkie cele ({ $count })
adjust-help = Wynik zostanie przeliczony z tymi samymi kośćmi. To, co zostawisz puste, się nie zmieni.
form-name = Imię
form-stats = Statystyki albo wklejony blok
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Rany 12 AP 4/4/3/3
    }
form-target = Cel
form-damage = Obrażenia
form-amount = Wartość
form-location = Miejsce trafienia
form-cover = Osłona
form-type = Typ obrażeń
form-waive = Pomiń te skutki
form-row = Użyj innego wiersza
reading = Odczytano: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets, the table and its log

tracker-title = Runda { $round } · { $name }
tracker-moved = Ten tor inicjatywy jest już nieaktualny.
waiting-hit =
    ⏳ **{ $name }** musi jeszcze zareagować na { $hits ->
        [one] trafienie
        [few] { $hits } trafienia
       *[many] { $hits } trafień
    } ({ $attacker }, { $weapon })
sheet-unreadable = nie da się odczytać karty
sheet-hidden = Liczby widzi tylko MG.
sheet-effects = **Efekty**
sheet-weapons = **Broń**
sheet-armour = **Pancerz**
sheet-in-use = Twoja domyślna postać to teraz **{ $name }**.
roster-title = Postacie: { $count }
table-title = Ten stół
table-summary = Zasady: **{ $rules }** · Język: **{ $language }**
table-gms = MG: { $gms }
table-gm-role = Rola MG: { $role }
table-channels = Kanały: { $channels }
table-house-rules = **Zasady domowe** (zmienia je `/table rule`):
table-next-step = Teraz stwórz postać: `{ $example }`. Resztę znajdziesz w `/help`.
log-title = Dziennik
log-empty = Brak wpisów.
log-footer = Numer wpisu można podać w /undo
log-secret = tajny
log-pending = czeka na zatwierdzenie
log-undone = cofnięty
log-adjusted = poprawiony
log-applied = zatwierdzony
log-rejected = odrzucony

## A result in short

short-volley = Atakują { $names }: trafia { $hit } z { $count }
short-missed = Pudło: { $names }
short-standings = Teraz: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] nie żyje
       *[other] nie żyją
    }
name-and-state = **{ $names }** — { $state }
short-awaits =
    ⏳ { $hits ->
        [one] czeka
        [few] { $hits } trafienia czekają
       *[many] { $hits } trafień czeka
    } na reakcję
short-test =
    { $test } – { $passed ->
        [1] sukces
       *[0] porażka
    }
short-roll =
    { $test } { $roll } przeciw { $target }: { $passed ->
        [1] sukces
       *[0] porażka
    }
short-damage = Obrażenia **{ $total }** { $type }
short-soak = redukcja { $total }
short-more-damage = dodatkowe obrażenia: { $amount }
short-regained = odzyskano { $amount }
short-critical = efekt krytyczny
short-dice-typed = Wyniki kości wpisano ręcznie
short-attack = { purpose-attack } { $roll } przeciw { $target }
short-dealt = obrażenia { $total }
short-rolls = Udane rzuty na atak: { $passed } z { $count }
