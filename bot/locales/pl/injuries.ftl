## Choices of `treat`, and words of `situation`

treat-stump = Opatrzenie kikuta
treat-amputate = Amputacja
treat-cauterise = Przyżeganie
treat-gangrene = Leczenie gangreny
treat-coma = Wybudzenie ze śpiączki
treat-disease = Leczenie choroby
treat-reattach = Przyszycie kończyny
treat-bionic = Wszczepienie bioniki
situation-tourniquet = opaska uciskowa
situation-held = przytrzymany
situation-plain_blade = zwykłe ostrze
situation-energy_blade = ostrze energetyczne
situation-apothecarion = apotekarion

## Options

option-heal-location = Leczona kończyna. Domyślnie każda, która tego wymaga
option-heal-situation = Np.: opaska uciskowa, przytrzymany, zwykłe ostrze, apotekarion 3
option-heal-rolled = Wyniki pozostałych prawdziwych kości zabiegu, np.: 4 5

## What a result says

situation-patient_acted = pacjent działał

## Refusals

error-treatment-needless = { $treat }: pacjentowi nie dolega nic, na co to pomaga.
error-treatment-not-there = { $treat } nie dotyczy tej części ciała ({ $location }). Podaj inne `location` albo je pomiń.
error-treatment-needs-location = { $treat }: wskaż część ciała w `location`.
error-treatment-needs-apothecarion = { $treat } wymaga sali operacyjnej. Podaj jej stopień od 1 do 5 w `situation`, np. `apotekarion 1`.
error-treatment-untested = Przy takim zabiegu nie ma testu, więc `{ $name }` nie ma zastosowania. Pomiń tę opcję albo podaj `medic`, jeśli go brak.

## Injuries that run their course

effect-stump = Nieopatrzony kikut
effect-festering = Ryzyko zakażenia
effect-unsteady = Chodzi na kikutach
effect-cannot_walk = Nie może chodzić
effect-waking_tried = Przerwa w próbach wybudzenia
effect-drained = Bliski omdlenia
about-effect-stump = Zostaje po utraconej kończynie. Opatruje go test Medycyny -10 albo przyżeganie. Po T.b dniach bez opatrunku wynik 1–8 na k10 oznacza Gangrenę.
about-effect-festering = Trwale bezwładną kończynę trzeba amputować w ciągu T.b dni. Inaczej k10 daje Gangrenę: na 1–6 po nieudanych próbach, na 1–7 po upływie terminu.
about-effect-unsteady = Bez obu stóp chodzenie wymaga testu Akrobatyki -10.
about-effect-cannot_walk = Bez obu nóg postać nie może chodzić, biegać ani szarżować.
about-effect-waking_tried = Próba wybudzenia ze śpiączki się nie udała. Następna jest możliwa po 10 − T.b dniach, najmniej po 1.
about-effect-drained = Utrata krwi przekracza 5, a u Astartes 10. Postać testuje W+0 od razu i co 12 rund, inaczej traci przytomność.
situation-movement = ruch
situation-range_finding = ocena odległości
purpose-hold_still = Wytrzymanie bólu
step-pulled-away = ▸ Wyrywa się i do przyżegania nie dochodzi
need-stump = nieopatrzony kikut
need-amputate = kończyna do amputacji
need-gangrene = Gangrena
need-coma = śpiączka
error-coma-without-intelligence = Pacjenta nie da się wybudzić, póki I wynosi 0. Niech odpoczywa, aż cecha wzrośnie.
error-coma-tried = Tego pacjenta próbowano wybudzić zbyt niedawno. Godziny `/rest` do następnej próby: { $hours }.
threat-ruin = zostanie bezwładna na stałe
threat-gangrene = może przejść w Gangrenę
counter-tries = nieudane próby
reminder-gangrene_limb = Leczenie kosztuje kończynę, ale żadnej nie wskazano. Amputuj ją bez opcji `medic`.
