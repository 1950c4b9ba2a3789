## Titles, by command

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

## Steps

step-still-under = ▸ { $effects }
step-own-words = Zapisano jako własny opis, bez automatyki. Efekt, który działa sam, nazywa się **{ $suggestion }**.
step-treats = Udziela pomocy → { $name }
step-time-passed = Upływ czasu: { $time }

## Refusals

error-npc-gm-only = **{ $name }** to BN, więc może to zrobić tylko MG.
error-cannot-treat = **{ $name }** nie może udzielić pomocy: { $obstacle }. MG może leczyć bez opcji `medic`.
error-rest-too-long = Jeden odpoczynek może trwać łącznie { $limit } dni, licząc każdą ranną postać osobno. Rannych postaci: { $count }, więc naraz najwyżej { $hours } godz.

## Choices of options, which results use too

treat-wounds = Rany
treat-bleeding = Krwawienie
treat-burning = Podpalenie
treat-limb = Kończyna lub długotrwały uraz
kind-active = Aktywnie
kind-rest = Odpoczynek
kind-bed = Leżenie w łóżku
ends-end = Koniec tury
ends-start = Początek tury

## Adding an effect that rolls dice

step-own-version = Z `gives` to własny efekt stołu, który robi tylko to. Bez `gives` działa według zasad.
step-dice-unneeded = Wpisane kości, które nie były potrzebne: { $count }
error-effect-needs = **{ $effect }** wymaga stanu **{ $needed }**, a cel go nie ma.
error-effect-instant = **{ $effect }** działa od razu, więc nie przyjmuje czasu trwania.
error-effect-kept = Nie można zakończyć stanu **{ $effect }**, póki działa **{ $keeper }**. Najpierw usuń ten efekt.
error-effect-form = **{ $word }** nic nie znaczy po **{ $effect }**. Można podać: { $forms }.
error-effect-no-form = **{ $effect }** nie przyjmuje niczego po nazwie, np. **{ $word }**.
error-roll-unneeded = Przy dodaniu tego efektu nie rzuca się k100, więc pomiń `roll`. Inne kości podaj w `rolled`.
error-rolled-for-several = `rolled` to kości jednej postaci, więc wymaga jednego celu.
option-effect-add-roll = Wynik prawdziwej k100 w teście przeciw truciźnie
option-effect-add-rolled = Wyniki prawdziwych kości na czas lub obrażenia, po kolei, np. 4 6
