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

reason-patient_acted = pacjent działał

## Refusals

error-treatment-needless = { $treat }: pacjentowi nie dolega nic, na co to pomaga.
error-treatment-not-there = { $treat } nie dotyczy tej części ciała ({ $location }). Podaj inne `location` albo je pomiń.
error-treatment-needs-location = { $treat }: wskaż część ciała w `location`.
error-treatment-needs-apothecarion = { $treat } wymaga sali operacyjnej. Podaj jej stopień od 1 do 5 w `situation`, np. `apotekarion 1`.
error-treatment-untested = Przy takim zabiegu nie ma testu, więc `{ $name }` nie ma zastosowania. Pomiń tę opcję albo podaj `medic`, jeśli go brak.
