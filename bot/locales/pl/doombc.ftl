## A hit's outcome

step-hurt =
    stracono { $wounds } { $wounds ->
        [one] Ranę
        [few] Rany
       *[many] Ran
    }
lost-both =
    stracono { $wounds } { $wounds ->
        [one] Ranę
        [few] Rany
       *[many] Ran
    } i { $ablative } { $ablative ->
        [one] ablacyjną
        [few] ablacyjne
       *[many] ablacyjnych
    }
lost-ablative =
    stracono { $ablative } { $ablative ->
        [one] Ranę ablacyjną
        [few] Rany ablacyjne
       *[many] Ran ablacyjnych
    }
lost-nothing = bez utraty Ran

## The working

step-damage-rolled = **Obrażenia** { $line }
die-swapped = kość zamieniona na poziomy sukcesu
damage-doubled = podwojone, bo cel jest bezbronny
step-soaked =
    { $way ->
        [unsoakable] **Redukcja** nie działa na te obrażenia
        [ignores_armour] **Redukcja** T.b { $bonus }, z pominięciem pancerza
        [warp_weapon] **Redukcja** tylko W.b { $bonus }, przeciw Broni Osnowy
       *[usual] **Redukcja** { $armour } + T.b { $bonus } = { $total }
    }
soak-cover = osłona { $cover }
soak-by-soft = Miękki pancerz daje 0
soak-by-conductive = Przewodzący pancerz daje 0
soak-by-flak = Flak podwaja AP do { $value }
soak-by-against_type = AP { $value } przeciw temu typowi
soak-by-eye = noszony pancerz nie chroni oka
soak-by-natural = AP { $value } z naturalnym pancerzem
soak-by-crushing_head = miażdżące obniżają AP głowy o połowę, do { $value }
soak-by-joint = AP { $value } na złączu
soak-by-primitive = AP { $value } przeciw broni Prymitywnej
soak-by-lance = Lanca ogranicza AP do { $value }
soak-by-spray = Strumień omija osłonę
soak-by-clear_cover = laser przechodzi przez przezroczystą osłonę
soak-by-blast = osłona { $value } przeciw Wybuchowi
soak-by-pen_doubled = Pen podwojone do { $value }
soak-by-felling = Druzgocząca zostawia T.b { $value }
soak-by-daemonic = T.b { $value } bez cechy Demoniczny
step-breach =
    { $breached ->
        [1] pancerz przebity
       *[0] { $wounded ->
            [1] rana bez przebicia pancerza (trzeba ponad { $threshold })
           *[0] pancerz nieprzebity
        }
    }
step-not-living = Obrażenia toksyczne nie działają na to, co nieożywione.
step-field-held = **Pole siłowe** zatrzymuje trafienie
step-field-rolled =
    {"**"}Pole siłowe** rzut { $roll } przeciw { $rating }: { $held ->
        [1] zatrzymuje trafienie
       *[0] zawodzi
    }
step-true-grit = **Hart ducha** obrażenia poniżej 0: { $before } → { $after }
step-wounds = **Rany** { $figures } z { $maximum } { $bar }
pool-change = ablacyjne ({ $pool })
pool-unnamed = ablacyjne
step-pools = **Rany ablacyjne**, w kolejności zużywania: { $pools }
step-standing =
    { $bar } { $wounds }/{ $maximum }{ $ablative ->
        [0] {""}
        [one] {" "}+ { $ablative } ablacyjna
        [few] {" "}+ { $ablative } ablacyjne
       *[many] {" "}+ { $ablative } ablacyjnych
    }
step-extreme-scratch = **Ekstremalne Obrażenia** wszystko zredukowane, więc trafienie zadaje 1
step-critical =
    { $extreme ->
        [1] **Ekstremalne Obrażenia** { $row }
       *[0] **Efekt krytyczny** { $row }
    }
row-used = ze skutkami wiersza { $level }
row-without = Pominięte: { $kinds }
row-personal = **Tylko { $name }:**
step-spared =
    ▹ { $effect }: { $why ->
        [immune] niewrażliwość
        [waived] pominięto decyzją MG
        [slaanesh] oszczędzone darem Slaanesha
       *[ruling] pominięto według ustaleń stołu
    }
step-reminder = 📍 { $reminder }
step-mind = 📍 Jeśli to dotyczy tego ataku: { $effect }
step-chance = Szansa { $percent }%: wypadło { $roll }
step-bleeding = **Krwawienie** d{ $sides } [{ $roll }] − Utrata krwi { $blood_loss } = { $result }
step-characteristic-hurt = ▸ Obniżona cecha: { $name }
step-characteristic =
    {"**"}{ $name }** { $before } → { $after } z { $maximum }{ $permanent ->
        [1] , na stałe
       *[0] {""}
    }
returns-slowly = wraca 1 punkt na { $hours } godz.
returns-after = wróci dopiero po spełnieniu warunku: { $condition }
step-unblocked = Powrotu cech już nie wstrzymuje: { $conditions }
step-first-aid = **Pierwsza pomoc** { $severity }
severity-light = lekkie rany
severity-heavy = ciężkie rany
severity-critical = krytyczne rany
step-days-rested = Dni leczenia: { $days }
healing-rolls = rzuty T+0: { $rolls }
step-not-read = Niezrozumiałe, więc pominięte: { $text }
step-bonus-inferred = Premię z bloku odczytano jako: Nadnaturalna { $characteristic }({ $unnatural }).
step-soak-differs = ⚠️ Blok podaje redukcję { $printed } na korpusie, ale z jego liczb wychodzi { $computed }. Sprawdź kartę.

## Tests and attacks

step-tested =
    {"**"}{ $test }** rzut { $roll } przeciw { $target }: { $passed ->
        [1] sukces
       *[0] porażka
    }, { $degrees } { $degrees ->
        [one] poziom
        [few] poziomy
       *[many] poziomów
    }
step-test-seen =
    {"**"}{ $test }**: { $passed ->
        [1] sukces
       *[0] porażka
    }
purpose-attack = Atak
purpose-dodge = Unik
purpose-parry = Parowanie
purpose-spray = Ucieczka przed strumieniem
purpose-medicae = Medycyna
purpose-smother = Gaszenie ognia
forced-helpless = bezbronny cel jest trafiony bez względu na rzut
forced-blinded = porażka z powodu Oślepienia
forced-deaf = porażka z powodu Głuchoty
forced-no_senses = porażka z powodu utraty zmysłów
forced-poisoned = przy Zatruciu 86+ to porażka
forced-fumbling = krytyczna porażka z powodu urazu
forced-jam = porażka, bo broń się zacina
decided-by = bez względu na rzut: { $name }
reason-modifier = modyfikator
reason-skill = umiejętność
reason-attack = przeciw temu atakowi
reason-standard = zwykły atak
reason-semi = krótka seria
reason-full = długa seria
reason-charge = szarża
reason-all_out = szaleńczy atak
reason-guarded = ostrożny atak
reason-swift = szybki atak
reason-lightning = błyskawiczny atak
reason-aim = celowanie
reason-range = zasięg
reason-called = atak mierzony
reason-target_helpless = cel bezbronny
reason-target_stunned = cel ogłuszony
reason-target_prone = cel powalony
step-hits =
    { $hits ->
        [0] **pudło**
        [one] **{ $hits } trafienie**
        [few] **{ $hits } trafienia**
       *[many] **{ $hits } trafień**
    }
step-jammed = 📍 Broń się zacina.
step-evaded =
    { $left ->
        [0] **atak nie sięga celu**
       *[other] Zniwelowane trafienia: { $cancelled }, pozostałe: { $left }
    }

## Critical rows and reminders

do-death = śmierć
do-characteristic_damage = obrażenia cechy { $of }: { $amount }
do-permanent_damage = trwałe obrażenia cechy { $of }: { $amount }
do-damage = obrażenia { $amount } { $of }
do-unsoakable = obrażenia { $amount } { $of } bez redukcji
do-knockback = odrzucenie o { $amount } m
do-terrain = teren w promieniu { $amount } m staje się trudny
do-drop = upuszcza to, co trzyma w tej ręce
do-destroy_held = przedmiot trzymany w tej ręce zostaje zniszczony
do-forced_shot = pierwszą akcją pojedynczą musi strzelić z tej broni, z modyfikatorem { $modifier }
do-flee = przez turę ucieka od atakującego
do-nearby = wszyscy w promieniu { $amount } m: { $then }
do-close-by = wszyscy w pobliżu: { $then }
do-in_path = każdy na drodze ciała: { $then }
do-in_path_smaller = każdy na drodze ciała, kto nie jest od niego większy: { $then }
do-overpenetrate = trafienie może sięgnąć jeszcze jednego celu na tej samej linii
do-stray_shot = broń trafia losową osobę w promieniu { $amount } m
do-burning_run = zwłoki biegną { $amount } m w losowym kierunku i podpalają wszystko, co łatwopalne
do-detonate_ammo = niesiona amunicja wybucha: { $amount } X, Wybuch(5)
do-detonate_grenades = niesione granaty wybuchają
do-detonate_held = ładunek wybuchowy trzymany w tej ręce eksploduje
do-ignites = łatwopalne rzeczy stają w ogniu
do-bursts_at_feet = granat upada i wybucha pod nogami rzucającego
do-scatters =
    { $modifier ->
        [0] wybuch następuje obok
       *[other] wybuch następuje { $amount } m obok, w kierunku { $modifier } z 8
    }
do-exertion = Okaleczenie: obrażenia { $amount } bez redukcji, jeśli to była pełna tura wysiłku
amount-metres = (1 za każdy metr)
if-failed = porażka: { $then }
if-passed = sukces: { $then }
if-failed-badly = 3+ poziomy porażki: także { $then }
if-yes = tak: { $then }
if-no = nie: { $then }
if-helmet = w hełmie?
if-sealed_helmet = w szczelnym hełmie?
if-armoured = jest tam pancerz?
if-holding_gun = trzyma broń palną?
if-holding_powered = trzyma broń z zasilaniem?
chance-open = { $percent }% szans: { $then }
chance-rolled = { $percent }% szans: { $then } — wypadło { $roll }, { $came_up ->
        [1] tak się dzieje
       *[0] nic się nie dzieje
    }
event-turn_end_if_acted = po każdej turze z akcją
event-turn_if_no_hand_on_wound = w każdej turze bez uciskania rany dłonią
event-next_turn = w następnej turze
event-each_turn = co turę
event-turn_start = na początku każdej tury
event-own_turn_end = na końcu własnej tury
event-use_this_arm = przy użyciu tej ręki
event-run_or_charge = przy biegu lub szarży
event-move_this_leg = przy ruchu
scope-all = wszystkie testy
scope-all_but_T = wszystkie testy oprócz T
scope-physical = testy fizyczne
scope-this_arm = ta ręka
scope-difficult_terrain = trudny teren
scope-run = bieg
scope-charge = szarża
scope-speech = mowa
scope-aim = celowanie
scope-concentration = koncentracja
scope-release_held = wypuszczenie przedmiotu
lasts-rounds-same = na ten sam czas
lasts-rounds-DoF = na rundę za każdy poziom porażki
lasts-dice-rounds = na { $dice } rund
lasts-dice-turns = na { $dice } własnych tur
lasts-dice-hours = na { $dice } godz.

## The sheet

sheet-soak = **Redukcja** T.b { $bonus } · AP: { $points }
sheet-pool =
    {"**"}Rany ablacyjne** { $source }: { $amount }{ $healable ->
        [1] {" "}z { $size }, można leczyć
       *[0] {""}
    }
sheet-drain = **{ $name }** obrażenia { $amount }
sheet-immune = **Niewrażliwość** { $kinds }
sheet-rulings = **Własne efekty krytyczne** { $rows }
sheet-reaction-spent = Reakcja zużyta do następnej własnej tury.

## Buttons, panels and forms

short-test =
    { $test } – { $passed ->
        [1] sukces
       *[0] porażka
    }
short-roll =
    { $test } { $roll } przeciw { $target }: { $passed ->
        [1] sukces
       *[0] porażka
    }
short-damage = Obrażenia **{ $total }** { $type }
short-soak = redukcja { $total }
short-more-damage = dodatkowe obrażenia: { $amount }
short-regained = odzyskano { $amount }
short-critical = efekt krytyczny
short-attack = { purpose-attack } { $roll } przeciw { $target }

## Refusals

error-damage-missing = Zapis obrażeń zaczyna się od kości albo liczby.
error-subtype-mismatch = ({ $subtype }) to podtyp wyłącznie typu { $type }.
error-rating-unusable = Właściwość **{ $word }** nie może mieć takiej wartości.
error-armour-figures = Pancerz to jedna liczba, cztery (głowa/korpus/ręce/nogi) albo sześć (głowa/korpus/prawa ręka/lewa ręka/prawa noga/lewa noga).
error-wounds-impossible = Maksimum Ran musi wynosić co najmniej 1 i nie mniej niż ich bieżąca liczba.
error-block-surplus = Blok ma więcej wartości niż nagłówków.
error-block-ambiguous = **{ $figure }** przy { $word } może być wartością albo premią sklejoną z wartością. Dodaj cechę specjalną Nadnaturalna, która to wyjaśnia, albo wpisz statystyki w jednym wierszu.
error-option-not-for-weapon = Opcji `{ $name }` nie można użyć z tą bronią.
error-mode-unavailable = Ta broń nie ma trybu **{ $mode }**. Do wyboru: { $modes }.
error-attacker-needed = W zapisie jest { $name }, więc trzeba podać `attacker`.
error-one-target-only = Jeden atakujący trafia kilka celów tylko serią lub bronią z właściwością Wybuch albo Strumień. Podaj jeden cel albo kilku atakujących.
error-effect-needs-location = { $effect }: podaj w `location` pasującą część ciała.
error-effect-row-bound = { $effect }: to daje tylko efekt krytyczny albo inna zasada. Swój efekt opisz własnymi słowami.
error-first-aid-tried = Pierwszej pomocy próbuje się raz na każdą serię obrażeń, a nowych obrażeń nie ma.
error-nothing-blocked = Cel nie ma obrażeń cech, które czekają na spełnienie warunku.
error-pool-unknown = **{ $source }** nie wskazuje jednej puli Ran ablacyjnych na tej karcie.
error-pool-differs = Pula **{ $source }** różni się od tej opcją `healable`. Podaj dla nowej inne `source`.

## House rules

house-breach = Pen odejmuje się po podwojeniu AP (page) albo przed nim (pen_first)
house-extreme_damage = najwyższy wynik na kości obrażeń daje Ekstremalne Obrażenia
house-recovery = wraca 1 punkt na godzinę w każdej cesze (each) albo łącznie (total)
house-swap_die = poziomy sukcesu ataku zastępują najniższą kość obrażeń, gdy to się opłaca
