## Commands and buttons

command-power = moc
    .description = Użyj mocy psionicznej, która nie jest atakiem
option-power-test = Jej test, na przykład W-10. Moc z karty ma własny
option-power-name = Nazwa mocy
option-power-against = Kto się opiera, testem W+0 lub innym, na przykład Bor: T-10
option-power-situation = bezpiecznie, forsowanie 2, obniżone 1 i podobne
option-power-sustain = Podtrzymuj ją, jeśli zadziała, kosztem -1 PR
option-power-override = Użyj mocy, choć stan tego zabrania (MG)
example-power = /power test:W-10 name:Żelazne ramię character:Kael sustain:True
title-power = Moc psioniczna
button-do-power = Moc
button-do-push_power = Forsuj moc
button-do-lower_power = Moc z niższym PR
button-do-drop_power = Przerwij moc
act-about-power = Która moc? Bezpieczna ma połowę PR i nie wywołuje Zjawisk. Test jest rzucany zaraz po wyborze.
act-about-push_power = Która moc i jak mocno? Forsowanie zawsze wywołuje Zjawiska. Test jest rzucany zaraz po wyborze.
act-about-lower_power = Która moc i z jakim PR? Test jest rzucany zaraz po wyborze.
act-about-drop_power = Którą moc przestajesz podtrzymywać?

## Terms

nature-bound = Psionik związany
nature-unbound = Psionik niezwiązany
nature-daemonic = Psionik demoniczny
stat-nature = Natura
stat-powers = Moce
situation-lowered = PR obniżone do
situation-psychic = moc psioniczna
reason-nature = za naturę psionika
reason-pushing = za forsowanie
reason-sustaining = za podtrzymywanie
trait-resistance_psychic_powers = Odporność (Moce psioniczne)
    .about = +10 do testów oporu przed mocą psioniczną.

## Refusals

error-power-no-pr-left = Podtrzymywane moce zajmują całe PR tego psionika. Najpierw przerwij jedną, z panelu tury albo przez `/effect remove`.
error-push-too-far = **{ $nature }** może forsować najwyżej o { $most }.
error-lowered-too-high = PR można tylko obniżyć, a tutaj wynosi { $most }.
error-power-test-unread = **{ $text }** nie jest testem. Podaj cechę lub umiejętność z modyfikatorem, na przykład `W-10`.
error-power-needs-test = Podaj `test` mocy, na przykład `W-10`, albo `name` mocy z karty. Mocy zadającej obrażenia używa się przez `/attack`.
error-power-needs-against = Mocy **{ $name }** można się oprzeć. Podaj jej cel w `against`.

## Steps

power-unnamed = Moc
step-power-tried = **{ $name }** przy PR { $psy_rating }
step-power-seen = **{ $name }**
step-power-faced = Cel mocy.
step-power-ended =
    { $kind ->
        [works] **Moc działa.**
        [sustained] **Moc działa** i jest podtrzymywana.
        [resisted] **Cel opiera się mocy.**
        [rebounds] 📍 **Moc działa na psionika**, a nie na cel.
       *[fails] **Moc zawodzi.**
    }
step-phenomena-rolled = Zjawiska: **{ $total }**
step-perils-rolled = Groza Osnowy: k100 [{ $roll }]
step-warp-stirs =
    { $perils ->
        [1] 🌀 **Groza Osnowy.** { $row }
       *[0] 🌀 **Zjawisko.** { $row }
    }
step-daemon-spared = Demonicznego psionika to omija.
step-not-of-chaos = Bez Patrona i Niesławy psionik nie należy do Chaosu, więc ulega spaczeniu.
step-warp-shock = Wstrząs sięga na { $metres } m.
do-warp_shock = W+0 albo 1 Cor, chyba że należy do Chaosu
do-corruption = { $amount } Cor
do-fall = upadek z { $amount } m
reminder-possession = Pomniejszy demon próbuje opętania. Jeśli wygra, włada ciałem najwyżej 2k10 rund.

## What the Warp leaves

effect-doubt = Zwątpienie
    .about = -5 do testów W do początku następnej tury postaci.
effect-winded = Zadyszka
    .about = Postać nie może biec ani szarżować.
effect-soul_drained = Wyjałowiona dusza
    .about = Żadnych mocy przez godzinę.
effect-caged = Uwięziony umysł
    .about = Postać jest bezbronna. Na początku każdej tury rzuca W-10, co zajmuje tę turę. Sukces kończy stan.
effect-absent = Poza czasem
    .about = Postaci nie ma: nie działa, a ataki ją pomijają. Po powrocie otrzymuje 1k10+1 obrażeń w T oraz I.
effect-body_traded = W cudzym ciele
    .about = Każde z dwojga zachowuje WS, BS, I, P, W i F, a resztę bierze z karty drugiego, czego pilnuje MG. Na koniec każde otrzymuje 1k5 obrażeń w I.
effect-warp_storm = Burza Osnowy
    .about = Każda moc, nawet bezpieczna, sprowadza Grozę Osnowy. Usuń ten stan każdemu, kto wyjdzie z burzy.
effect-besieged = Oblężenie demonów
    .about = Na początku każdej tury MG dostaje przypomnienie o próbie opętania.

## Phenomena

warp-omen = Wszystkich ogarnia złe przeczucie.
warp-echo = Każdy dźwięk wraca echem.
warp-stench = Coś okropnie cuchnie.
warp-doubt = Psionik traci pewność siebie.
warp-frost = W promieniu { $metres } m osiada szron.
warp-unease = Zwierzęta w promieniu { $metres } m się płoszą.
warp-lapse = Świadkom umyka z pamięci jakiś drobiazg.
warp-rot = Jedzenie w promieniu { $metres } m się psuje.
warp-breeze = W promieniu { $metres } m fruwają drobne rzeczy.
warp-dark = W promieniu { $metres } m zapada ciemność.
warp-mirrors = Lustra w promieniu { $metres } m pękają.
warp-winded = Zaczyna brakować powietrza.
warp-visage = Psionik ma przez chwilę twarz demona.
warp-blight = Rośliny w promieniu { $metres } m więdną.
warp-gust = Wichura omiata { $metres } m wokół.
warp-blood = Ściany w promieniu { $metres } m krwawią.
warp-tremor = Ziemia drży w promieniu { $metres } m.
warp-static = W promieniu { $metres } m trzaskają iskry.
warp-wraiths = W promieniu { $metres } m zawodzą zjawy.
warp-lift = Wszystko w promieniu { $metres } m wznosi się na { $amount } m i spada.
warp-shriek = Wrzask niesie się na kilometr.
warp-mauled = Coś niewidzialnego szarpie psionika.
warp-glimpse = Wszyscy w promieniu { $metres } m widzą Osnowę.
warp-outage = Maszyny w promieniu { $metres } m gasną jak od impulsu o sile 7-8.
warp-rage = Innych w promieniu { $metres } m ogarnia szał.

## Perils

warp-reeling = Ból zalewa umysł psionika.
warp-seared = Osnowa przypala umysł psionika.
warp-blackout = Psionik pada, a fala rozchodzi się na { $metres } m.
warp-hurled = Psionik wylatuje na { $amount } m w górę.
warp-drained = Dar psionika na jakiś czas się wypala.
warp-caged = Umysł psionika zostaje uwięziony.
warp-absent = Psionik wypada poza czas.
warp-rebound = Moc, jeśli działa, obraca się przeciw psionikowi.
warp-voices = W promieniu { $metres } m szepczą demony.
warp-traded = Psionik zamienia się ciałem z jedną losową istotą w promieniu { $metres } m: wybierz tylko ją. Jeśli nikogo nie ma, traci na ten czas przytomność.
warp-hunter = 📍 Pomniejszy demon zjawia się { $metres } m dalej i poluje na psionika, działając tuż po nim. Liczba rund: { $amount }.
warp-horrors = W promieniu { $metres } m ukazują się demony.
warp-storm = Burza ogarnia { $metres } m wokół. Każda moc sprowadza w niej Grozę Osnowy.
warp-arcs = Pioruny rażą wszystkich w promieniu { $metres } m. 📍 Ekwipunek psionika zostaje zniszczony.
warp-siege = Demony szturmują każdy umysł w promieniu { $metres } m.
warp-rupture = Wszystko w promieniu { $metres } m się rozdziera. 📍 To teraz trudny teren, -20.
warp-arrival = 📍 Przybywa większy demon albo książę, na tyle dni, ile wynosi jego T.b. Może spróbować opętać psionika.
warp-erased = Osnowa zabiera psionika na zawsze.
situation-normal_power = normalnie
