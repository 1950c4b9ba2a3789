## Titles, by command

title-damage = Obrażenia
title-attack = Atak
title-reaction = Reakcja
title-roll = Rzut

## Steps

step-attacks = { $name } atakuje ({ $weapon }) → { $names }
step-awaits =
    { $name }: { $hits ->
        [one] trafienie czeka
        [few] { $hits } trafienia czekają
       *[many] { $hits } trafień czeka
    } na reakcję
step-awaits-ally = { $name }: sojusznik może przyjąć cios przed rzutem na obrażenia
step-skipped-dead = Już nie żyje, więc pominięto
step-skipped-out-of-reach = Poza zasięgiem, więc pominięto: { $obstacle }
step-not-attacked = Ten cel nie został zaatakowany
step-no-target-left = Nie został już żaden cel

## Buttons, panels and forms

button-all-react = Wszyscy reagują
button-all-take = Nikt nie reaguje
waiting-hit =
    ⏳ **{ $name }** musi jeszcze zareagować na { $hits ->
        [one] trafienie
        [few] { $hits } trafienia
       *[many] { $hits } trafień
    } ({ $attacker }, { $weapon })
menu-one-hit = Albo każde trafienie osobno
waiting-none = Nie czeka już na ciebie żadne trafienie.

## Refusals

error-self-attack = Domyślnie atakuje **{ $name }**, czyli sam cel. Podaj opcję `attacker`.
error-cannot-attack = **{ $name }** nie może wykonać tego ataku: { $obstacle }. MG może na to pozwolić opcją `override:True`.
error-cannot-react = **{ $name }** nie może już tak zareagować: { $reaction }. Reakcja jest zużyta albo nie pozwala na nią stan postaci. Pozostaje przyjąć trafienie.
