## Commands

command-infamy = niesława
    .description = Punkty Niesławy
command-infamy-spend = wydaj
    .description = Wydaj Punkt Niesławy na Przypływ Sił, Uzdrowienie albo Otrząśnięcie
command-infamy-refresh = odnów
    .description = Napełnij wszystkie pule Niesławy na koniec spotkania (MG)
command-infamy-set = ustaw
    .description = Ustaw Punkty Niesławy postaci albo daj pulę BN-owi (MG)
option-use = Na co wydajesz punkt
option-points = Ile punktów jest teraz w puli
option-infamy-set-character = Jedno imię albo kilka po przecinku
example-infamy-spend = /infamy spend use:{ use-heal } character:Kael
example-infamy-refresh = /infamy refresh
example-infamy-set = /infamy set character:Kael points:2
title-infamy-spend = Punkt Niesławy
title-infamy-refresh = Pule Niesławy odnowione
title-infamy-set = Punkty Niesławy
title-reroll = Przerzut
title-cheat-death = Oszukanie śmierci

## Uses of a point

use-surge = Przypływ Sił
use-heal = Uzdrowienie
use-recover = Otrząśnięcie
use-boost = Wzmocnienie
use-reroll = Przerzut
use-success = Sukces
use-never_die = Nie Umieraj
use-slaanesh = Dar Slaanesha
use-khorne = Dar Khorne'a
situation-khorne = dar Khorne'a
forced-khorne = zdany dzięki darowi Khorne'a
standing-infamy = PN { $points }/{ $maximum }
step-infamy-used = ✦ **{ $use }** za Niesławę
step-infamy-spent = ✦ **{ $use }**: Punkty Niesławy { $left }/{ $maximum }
step-infamy-set = ✦ Punkty Niesławy: { $points }/{ $maximum }
step-degrees-bought = Stopnie sukcesu: { $before } → { $after }
step-purchase-asked = **{ $use }** we wpisie { $entry }. Rzut i zapłata nastąpią, gdy MG to zatwierdzi.
mark-rerolled = ↻ **Rozegrano ponownie** ({ $user }): zastępuje go wpis { $entry }.
replay-reroll = ↻ Wpis { $entry } rozegrany ponownie ({ $user }). Pozostałe kości bez zmian.
log-rerolled = rozegrany ponownie
infamy-menu-which = Które? Zapłata i rzut następują od razu po wyborze.
infamy-menu-pick = Wybierz
infamy-menu-closed = Nie ma tu już nic do wyboru.

## Cheating death

button-cheat-death = Oszukaj śmierć
way-escape = Cudowne Ocalenie
way-protection = Boska Ochrona
way-suspended_animation = Letarg
way-about-escape = Zabójcze trafienie zostaje cofnięte i walczysz dalej. Nie działa, jeśli Inf spadnie do 0.
way-about-protection = Ujemne Rany wracają do 0, a postać jest nieprzytomna do końca walki. Nie działa, jeśli Inf spadnie do 0.
way-about-suspended_animation = Jeden test W+30. Nieprzytomność, dopóki MG postaci nie wybudzi.
rescue-way = **{ $way }** · { $cost } · szansa **{ $chance }**
rescue-free = bez kosztu
rescue-cancel-row = **{ use-never_die }** · 1 Punkt Niesławy · szansa **100%**
    {"-#"} Efekt krytyczny zostaje anulowany. Rany pozostają stracone.
step-rescue-tried =
    { $worked ->
        [1] ✦ **{ $way }**: udało się
       *[0] ☠️ **{ $way }**: nie udało się
    }
step-fate-burned = Jeden punkt cechy { trait-touched_by_the_fates } przepada na zawsze. Zostało: { $left }
step-corruption-gained = **Cor** { $before } → { $after }
step-wholly-corrupt = 📍 Cor osiąga 100. O losie postaci decyduje MG.
step-protected = 📍 Do końca tego spotkania postaci nie można zabić.
step-poison-outlived = ▸ Astartes przeżywa truciznę
until-fight_ends = do końca walki

## Errors

error-infamy-no-pool = Ta postać nie ma Punktów Niesławy. Postać gracza potrzebuje `Inf` na karcie, a BN-owi pulę daje MG przez `/infamy set`.
error-infamy-nobody = Nie ma tu puli do napełnienia. Postać gracza ma ją, gdy na karcie jest `Inf`.
error-infamy-dead = Martwi nie wydają Punktów Niesławy.
error-infamy-needs-inf = Wielkość puli to Inf.b, a na tej karcie nie ma `Inf`. Dodaj ją przez `/sheet edit`.
error-infamy-over-maximum = Ta pula mieści najwyżej { $maximum }.
error-infamy-patron-forbids = **{ $use }**: tego zabrania patron postaci, { $patron }.
error-infamy-needs-patron = Ten dar jest tylko dla postaci, której patronem jest { $patron }.
error-infamy-needs-cor = **{ $use }** wymaga Cor { $needed }, a postać ma { $corruption }.
error-infamy-too-few = Potrzebne Punkty Niesławy: { $cost }. W puli: { $points }.
error-infamy-khorne-bleeding = Khorne nie daje Uzdrowienia postaci, która krwawi.
error-infamy-needless = **{ $use }** niczego teraz nie zmieni, więc punkt nie został wydany.
error-nothing-to-buy = W tym wyniku nie ma już takiego testu ani efektu do zmiany.
error-reroll-too-late = Za późno: gra poszła dalej od tego wyniku. Punkt nie został wydany. MG może jeszcze poprawić wynik albo cofnąć późniejsze wpisy.
error-rescue-unavailable = Ta droga jest już zamknięta: postać żyje albo ratunek nie może się udać.

## Talents and topics

trait-blademaster = Mistrz Ostrza
    .about = Raz na rundę **Przerzut** chybionego ataku wręcz nic nie kosztuje.
trait-never_die = Nie Umieraj
    .about = Przycisk przy efekcie krytycznym anuluje go w całości, także śmierć, za 1 Punkt Niesławy. Rany pozostają stracone.
trait-touched_by_the_fates = Dotknięty przez Los
    .about = Tyle punktów, używanych jak Punkty Niesławy przy Cor 30. Oszukanie śmierci kosztuje jeden z nich na stałe, bez zmian Inf i Cor.
topic-infamy = Punkty Niesławy
    .about = Pula mieści Inf.b punktów, a napełnia ją `/infamy refresh`. Przed rzutem „wzmocnienie” w `situation` daje +10 za punkt. Po rzucie **Przerzut** raz go powtarza, a od Cor 20 **Sukces** dodaje stopień. `/infamy spend` usuwa Zmęczenie, leczy, a od Cor 60 kończy Ogłuszenie. Każdy patron coś daje i coś odbiera.
topic-cheating_death = Oszukanie śmierci
    .about = Cudowne Ocalenie kosztuje 1k10+10 Inf, dodaje 1k10 Cor i cofa zabójcze trafienie. Boska Ochrona kosztuje 1k5+5 Inf, dodaje 1k5 Cor i zostawia postać nieprzytomną z co najmniej 0 Ran. Oba zawodzą, jeśli Inf spadnie do 0.
odds-note-nothing_bought = Bez Punktów Niesławy i darmowych przerzutów; śmierć liczy się przed ratunkiem.
also-topic-infamy = PN, Przerzut, Wzmocnienie, Przypływ Sił, Otrząśnięcie, { stat-patron }, { patron-khorne }, { patron-nurgle }, { patron-slaanesh }, { patron-tzeentch }, { patron-undivided }
also-topic-cheating_death = Oszukaj śmierć, Cudowne Ocalenie, Boska Ochrona
