## Bursts and shots in melee

situation-in_melee = w zwarciu
situation-double_tap = podwójny strzał
situation-flying = w locie
reason-wide_burst = Szeroka seria
step-hits-shared = Podział między cele: { $shares }
step-hits-fly-over = Dalsze trafienia, które przelatują nad celem: { $hits }
error-burst-targets = { $mode }: największa liczba trafień tej serii to { $most }, więc celów nie może być więcej.
error-double-tap-needs = Podwójny strzał wymaga serii w jeden cel, który nie jest hordą, i wyklucza atak mierzony.
error-wide-burst-rate = Szeroka seria wymaga serii o szybkostrzelności co najmniej { $least }.
error-not-fired-in-melee = W zwarciu można strzelać tylko z pistoletu albo karabinu.

## Talents and qualities

trait-target_selection = Wybór celu
    .about = Brak kary za strzał w zwarcie (`into melee`).
trait-double_tap = Podwójny strzał
    .about = W sytuacji `double tap`, w serii niemierzonej: z trafień pozostałych po uniku pierwsze pada w tułów, drugie w głowę, a reszta chybia.
trait-combat_master = Mistrz walki
    .about = Wrogowie nie dostają przeciw tej postaci premii za przewagę liczebną, także tej z Walki w grupie.
trait-raptor = Raptor
    .about = Szarża w sytuacji `flying` zadaje +1d10 przy 2 stopniach sukcesu i +2d10 przy 4.
quality-two_handed = Dwuręczna
    .about = Ta broń biała zajmuje obie ręce. Bez dłoni lub ręki ataki i parowanie nią mają -20.
quality-carbine = Karabinek
    .about = Strzału w zwarciu (`in melee`) unika się z premią +10, a nie +30 jak przy innym karabinie.
quality-gyro_stabilized = Żyrostabilizowana
    .about = Zasięg ekstremalny daje -10, tak samo jak strzał bez podparcia (`unbraced`).
quality-anti_air = Przeciwlotnicza
    .about = Jej strzały pomijają kary za biegnący cel (`running`) oraz za Trudny cel i cechę Zwinny.
quality-multi_strike = Wielokrotne uderzenie
    .about = Pojedynczy atak trafia raz za każdy nieparzysty stopień sukcesu, najwyżej tyle razy, ile wynosi wartość. Każde kolejne trafienie zadaje o 3 mniej.
quality-recharge = Przeładowanie mocy
    .about = Po ataku nie może atakować ponownie do końca następnej tury właściciela.
    .reminder = Może atakować tylko raz na dwie rundy.
effect-recharging = Broń się ładuje
    .about = Broń, która zaatakowała z Przeładowaniem mocy albo w sytuacji `maximal`, nie może w tym czasie atakować.

## Jams

command-weapon-clear = odblokuj
    .description = Spróbuj usunąć zacięcie broni
option-weapon-clear-weapon = Broń. Domyślnie ta, która się zacięła
example-weapon-clear = /weapon clear character:Kael
title-weapon-clear = Usuwanie zacięcia
button-do-clear = Usuń zacięcie
act-about-clear = Którą broń odblokowujesz? Rzut następuje od razu po wyborze.
effect-jammed = Zacięcie broni
gear-jammed = **zacięcie**
jam-of = Zacięcie: { $weapon }
step-rounds-spoilt = Nie strzela do usunięcia zacięcia, co zajmuje pełną akcję. Zmarnowane naboje: { $rounds }.
step-jam-tried =
    { $jammed ->
        [true] { $weapon }: **zacięcie trwa**
       *[false] { $weapon }: **zacięcie usunięte**
    }
error-weapon-jammed = **{ $name }** nie może strzelać, bo broń się zacięła: { $weapon }. Użyj `/weapon clear` albo podaj inną broń w `weapon`. MG może na to pozwolić opcją `override:True`.
error-nothing-jammed = Ta postać nie ma zaciętej broni.
error-not-jammed = Ta broń nie jest zacięta. Pomiń `weapon`, aby odblokować tę, która się zacięła.
