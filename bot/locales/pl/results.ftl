## Titles, by command

title-weapon-add = Nowa broń
title-weapon-remove = Broń usunięta
title-armour-add = Nowy pancerz
title-armour-remove = Pancerz usunięty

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
step-assumed = Nie podano, więc przyjęto { $value }: { $stats }
step-remarked = ⚠️ Coś przyjęto domyślnie albo pominięto. MG znajdzie wyjaśnienie pod przyciskiem **Szczegóły**.
step-stats-set = { $line }
step-gear-added = ＋ { $gear }
step-gear-removed = － { $gear }
step-not-automated = Zapisane, ale bez automatyki: { $words }
step-initiative-rolled = **Inicjatywa** { $working } = { $total }
step-overridden = MG pozwala mimo przeszkody: { $obstacle }
step-unable = Nie może atakować: { $obstacle }
step-rest-skipped = Nie odpoczywa: { $obstacle }. Najpierw trzeba się tym zająć.

## Spans of time

time-days =
    { $count } { $count ->
        [one] dzień
        [few] dni
       *[many] dni
    }
time-hours = { $count } godz.
time-seconds = { $count } s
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
ruled-damage = obrażenia { $value }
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
button-clear-away = Usuń wystawionych BN-ów
button-previous = ◀ Wstecz
button-more = Dalej ▶
reaction-dodge = Unik
reaction-parry = Parowanie
reaction-take = Przyjmij trafienie

## Panels and forms

form-damage = Obrażenia
reading = Odczytano: { $line }
reading-fails = ⚠ { $cause }

## The tracker, sheets and the log

tracker-title = Runda { $round } · { $name }
tracker-moved = Ten tor inicjatywy jest już nieaktualny.
sheet-unreadable = nie da się odczytać karty
sheet-hidden = Liczby widzi tylko MG.
roster-title = Postacie: { $count }
table-gm-role = Rola MG: { $role }
table-next-step = Teraz stwórz postać: `{ $example }`. Resztę znajdziesz w `/help`.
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
short-awaits-ally = ⏳ sojusznik może przyjąć cios
short-dealt = obrażenia { $total }
short-rolls = Udane rzuty na atak: { $passed } z { $count }

## Hits on a hidden character

step-damage-unseen = obrażenia ukryte, bo zdradziłyby ukrytą wartość
step-hits-summed = Wszystkie trafienia razem
health-unchanged = nadal { $look }

## Several hits in short

short-until-round = { $effect } do rundy { $round }
short-hit = trafienie
short-reached = trafiono { $reached } z { $count }

## What else is said of a hit

reason-perfect_roll = za rzut ataku 1-5
ruled-amount = wartość { $value }
report-health-kept = { $rules ->
        [klo] Tabela Życia { $change }
        [magnitude] Liczebność { $change } z { $maximum }
       *[doombc] Rany { $change } z { $maximum }
    }
step-moved = ⚖️ przeniesione wpisem { $entry }, nowy cel: **{ $name }**
step-passed-over = -# Pominięte wpisy: { $entries }. `/test` i `/roll` cofa tylko ich własny przycisk lub numer.
