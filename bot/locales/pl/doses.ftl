# Adding an effect that rolls dice.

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
