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
