### The rarer qualities, what they leave, and the talents and traits of the bestiary.

## Qualities

quality-grav = Grawitacyjna
    .about = Przy trafieniu: test S z −20 za każdy punkt Rozmiaru i −3 za każdy AP korpusu, inaczej cel pada, jest bezradny przez rundę i dostaje w nogę 1d10 + stopnie porażki I(Cr). Rozmiar 4 i większy jest odporny.
quality-haywire = Zakłócająca
    .about = Trafienie zostawia pole o sile 1d10 na celu i na tych, których MG wskaże w promieniu tylu metrów, ile wynosi wartość. Kości po wartości, jak w `Zakłócająca(4, 3d5)`, zastępują 1d10.
quality-deflagrate = Wypalająca
    .about = Gdy kość obrażeń pokaże 7 lub więcej: przy AP 0 lub 1 nieredukowalne obrażenia E równe wartości, a przy wyższym 1d10 + wartość X(Fr) dla innych w promieniu tylu metrów.
quality-hallucinogenic = Halucynogenna
    .about = Przy trafieniu: test T z −10 za każdy punkt wartości, inaczej jedna z dziesięciu halucynacji na rundę za każdy stopień porażki.
quality-monofilament = Monowłókno
    .about = Pęta. Cel, który nie zda testu, dostaje też 5 × wartość + stopnie porażki obrażeń R z Pen równym wartości + stopnie porażki, być może w złącze, i traci wszędzie 1 AP. Efekty krytyczne są o 2 wyższe.
quality-bane = Zguba
    .about = Przy przebiciu: test T z −10 za każdy punkt wartości, inaczej nieredukowalne obrażenia C równe stopniom porażki, nawet przy odporności na trucizny.
quality-challenge = Wyzwanie
    .about = Kto zostanie nią trafiony lub ją sparuje, testuje W z −10 za każdy punkt wartości, inaczej nie może wyjść ze zwarcia do końca swojej następnej tury.
quality-dreaming = Senna
    .about = Przy przebiciu: test W z −10 za każdy punkt wartości, inaczej osłupienie do zdania tego samego testu na koniec tury.
quality-eldar_accurate = Eldarska celna
    .about = Jest Celna, a połowiczne celowanie liczy się jak pełne. Trafienie zyskuje 1d10 przy 3 stopniach sukcesu i 2d10 przy 4. Jedna z tych kości może być ekstremalna przy 5, a obie przy 6.
quality-eldar_precise = Eldarska precyzyjna
    .about = Jest Precyzyjna. Strzał ma dodatkowe +20 w złącze i nie ma kary za Rozmiar poniżej 0.
quality-eldar_razor_sharp = Eldarska ostra jak brzytwa
    .about = W pojedynczym ataku Pen podwaja się przy 3 stopniach sukcesu, a w złącze liczy się lepszy z dwóch rzutów na obrażenia.

## What they leave

effect-haywire = Pole EMP
    .about = Od siły 3 zaawansowana broń atakuje z −10, a Maszyna ma pół akcji. Od 5 kara to −20, zasilana broń biała jest Prymitywna, a Maszyna ogłuszona. Od 7 broń palna nie strzela, pancerz wspomagany nie podnosi cech, bionika nie działa, a Maszyna jest bezradna. Słabnie o 2 na koniec każdej własnej tury.
effect-netted = W monosieci
    .about = Bezradny do uwolnienia. Na początku każdej własnej tury sieć zadaje 5 × poziom obrażeń R i odbiera wszędzie 1 AP.
effect-frayed = Pocięty pancerz
    .about = AP jest niższe o poziom na każdej lokacji, dopóki MG tego nie usunie.
effect-challenged = Wyzwany
    .about = Nie może z własnej woli wyjść ze zwarcia.
effect-dreaming = We śnie na jawie
    .about = W osłupieniu. Na koniec każdej własnej tury kończy je zdany test W z −10 za każdy poziom.
effect-hallucinating = Halucynacje
effect-bane = Zguba
effect-hallucination_insects = Halucynacja: robactwo
    .about = Leży w osłupieniu.
effect-hallucination_hands = Halucynacja: wszystko upuszcza
    .about = Jest w osłupieniu i upuszcza wszystko, co trzymał.
effect-hallucination_phantoms = Halucynacja: walczy ze zjawami
    .about = Nie atakuje nikogo prawdziwego.
effect-hallucination_ghost = Halucynacja: jest duchem
    .about = Nie działa i nie unika ataków.
effect-hallucination_flight = Halucynacja: lata
    .about = Nie działa, ale nadal unika ataków.
effect-hallucination_enemies = Halucynacja: kryje się i bije podchodzących
    .about = Szuka osłony i atakuje każdego, kto się zbliży.
effect-hallucination_dying = Halucynacja: umiera
    .about = Jest bezradny.
effect-hallucination_rage = Halucynacja: atakuje najbliższego
    .about = Jest w szale i atakuje najbliższą postać.
effect-hallucination_tiny = Halucynacja: jest malutki
    .about = Nie może atakować, a na początku następnej tury staje wobec Strachu 3.
effect-hallucination_worm = Halucynacja: rani własną nogę
    .about = Na początku każdej własnej tury trafia się w nogę pierwszą bronią i nie atakuje nikogo innego.

## Talents and traits

trait-unnatural_senses = Nadnaturalne zmysły
    .about = Bez kar za oślepienie. Przyjmuje się, że wszyscy są w zasięgu.
trait-sonar_sense = Echolokacja
    .about = Bez kar za oślepienie. Przyjmuje się, że wszyscy są w promieniu 30 m.
trait-warp_sight = Wzrok Osnowy
    .about = Niewidocznego ataku psionicznego można unikać jak każdego innego.
trait-sorcerous_barrier = Czarnoksięska bariera
    .about = Pole siłowe 35, które się nie przeciąża. Broń Uświęcona je pomija.
trait-alluring_presence = Urzekająca obecność
    .about = Jego ataków unika się z −10.
trait-mindless_machine = Bezmyślna maszyna
    .about = Zdaje każdy test morale, także na Strach.
trait-crawler = Pełzacz
    .about = Bez kary za trudny teren. MG pilnuje, by biegł lub szarżował tylko co drugą rundę.
trait-cruelty = Okrucieństwo
    .about = Ataki prymitywne, bez broni i naturalne mają cechę Sprawdzona(3) przeciw leżącym, bezradnym i uciekającym w szoku.
trait-combat_formation = Szyk bojowy
    .about = +1 do własnej inicjatywy, z I.b zamiast A.b, jeśli jest wyższy. Sojusznikom znającym plan to samo daje MG.
trait-hardened_soul = Zahartowana dusza
    .about = Połowa I.b, w górę, także redukuje obrażenia od Broni Osnowy.
trait-favoured_by_the_warp = Ulubieniec Osnowy
    .about = Na fenomeny rzuca się dwa razy i liczy się niższy wynik.
trait-bastion_of_iron_will = Bastion żelaznej woli
    .about = +5 za każdy punkt PR w testach przeciw mocom psionicznym.
trait-blade_reader = Czytanie ostrza
    .about = Nieudany test przeciw fincie jest przerzucany.
trait-catfall = Koci upadek
    .about = Upadek jest krótszy o A.b metrów, ma +20 do testów, rani nogę i nie powala.
trait-drop_and_roll = Padnij i turlaj się
    .about = Gasi ogień na sobie lub na kimś bez rzutu. Ten, kto płonął, leży.
trait-stonewall = Kamienny mur
    .about = Zdany test S chroni przed powaleniem.
trait-resistance_cold = Odporność (Zimno)
    .about = +10 do testów przeciw zimnu.
trait-resistance_deafness = Odporność (Głuchota)
    .about = +10 do testów przeciw głuchocie.
trait-resistance_disease = Odporność (Choroby)
    .about = +10 do testów przeciw chorobom.

## What a test can be against

situation-cold = przeciw zimnu
situation-deafness = przeciw głuchocie
situation-disease = przeciw chorobie

## Steps

step-second-hit = { $location }{ $joint ->
        [yes] , w złącze
       *[no] {""}
    }: { $damage } { $type } przeciw redukcji { $soak }
do-haywire_field = pole EMP o sile { $amount }
trait-toxic_body = Jadowity
    .about = Jego naturalna broń zyskuje właściwość Toksyczna o tej wartości.
trait-warp_body = Broń Osnowy
    .about = Jego naturalna broń zyskuje właściwość Broń Osnowy.
trait-blazing_body = Płonące ciało
    .about = E(Fl) go nie rani i nie może się zapalić. MG zadaje co turę 1d5+5 E(Fl) Pen 4 Flame temu, kto się z nim mocuje.
trait-wrestler = Zapaśnik
    .about = Przerzuca nieudany test przeciwstawny chwytu lub zapasów, raz we własnej turze i raz między swoimi turami. O przerzutach Uniku decyduje MG.
trait-defiance = Nieugiętość
    .about = Zdaje testy przeciw Strachowi.
trait-resistance_radiation = Odporność (Promieniowanie)
    .about = +10 do testów przeciw chorobie popromiennej.
