## Words

stat-magnitude = Liczebność
option-magnitude = Zrób z każdego hordę o tej Liczebności
look-thinned = przerzedzona
look-weakened = Osłabiona
look-broken = Rozbita
effect-broken = Rozbita
reason-magnitude = Liczebność
reason-weakened = Osłabiona
purpose-flame = Płomień
purpose-losses = Ciężkie straty

## Steps

step-horde-hit =
    { $lost ->
        [0] bez strat
       *[other] Liczebność −{ $lost }
    }
step-horde-hits-added = Dodatkowa strata Liczebności: { $sources }
step-magnitude = **Liczebność** { $figures } z { $maximum } { $bar }{ $psychological ->
        [1] {" "}· obrażenia psychologiczne
       *[0] {""}
    }
step-horde-standing = { $bar } Licz. { $magnitude }/{ $maximum }
step-horde-broke = ▸ **Rozbita**: idzie w rozsypkę i opuszcza walkę
step-horde-weakened = ▸ Osłabiona: −10 do testów W
step-horde-contact = 📍 Każdych dwóch wrogów w zwarciu odbiera jej jeden z tych ataków
step-horde-range-unknown = ⚠️ Zapis nie podaje zasięgu, więc Strumień nie dodał trafień. Podaj nazwę broni albo zacznij zapis od zasięgu i szybkostrzelności: `20m S/-/-`.
step-horde-field-idle = Pole siłowe nic hordzie nie daje.
short-fled = jeszcze { $amount } jako obrażenia psychologiczne

## Sheet

sheet-horde-soak = **Redukcja** T.b { $bonus } + AP { $points }
sheet-horde = **Horda** +{ $to_hit } do trafienia jej · cele wręcz: { $melee } · strzały: { $shots } · dodatkowe k10: { $dice }
sheet-horde-fled = Obrażenia psychologiczne: { $amount }
picture-magnitude = Liczebność { $magnitude } z { $maximum }
picture-horde-standing = w szyku: { $count }
picture-horde-fled = uciekło: { $count }
picture-horde-fallen = poległo: { $count }

## Odds

odds-of-thin = traci Liczebność
odds-of-break = zostaje rozbita lub zniszczona
odds-note-morale = Wliczono jej testy przeciw Płomieniowi i ciężkim stratom.
odds-note-one_of_a_horde = To jeden z ataków hordy.

## Errors

error-not-for-horde = `{ $name }` nie ma znaczenia dla hordy.
error-horde-has-no-conditions = **{ $effect }** nie ma znaczenia dla hordy. Może być w Szale, za osłoną, zaskoczona, Przygwożdżona lub na czatach.
error-horde-has-no-wounds = Horda ma `Liczebność` zamiast `Ran`, nigdy jedno i drugie.
error-not-a-horde = Ta karta ma Rany, a nie Liczebność. Hordę zrobi z niej `/spawn` z opcją `magnitude`.
error-horde-one-weapon = Horda atakuje jedną bronią naraz.
error-horde-targets = Przy tej Liczebności horda atakuje wręcz najwyżej tyle celów: { $most }.

## Talents and topics

quality-devastating = Niszczycielska
    .about = Każde wyrzucone trafienie odbiera hordzie o tyle więcej Liczebności, nawet zredukowane do zera.
trait-whirlwind_of_death = Wir Śmierci
    .about = Atak wręcz, który przebije Redukcję hordy, raz odbiera jej dodatkowo połowę WS.b Liczebności. Nie przy szybkim ani błyskawicznym.
trait-storm_of_lead = Burza Ołowiu
    .about = Seria, Wybuch albo Strumień, który przebije Redukcję hordy, raz odbiera jej dodatkowo połowę BS.b Liczebności.
topic-hordes = Hordy
    .about = Horda ma Liczebność zamiast Ran, a każde trafienie ponad Redukcję odbiera jej 1. Wybuch, Strumień i Płomień dodają trafienia. Jej udany atak dodaje kości i nie da się go uniknąć, a nieudany i tak trafia raz. Po stracie ćwierci w rundzie testuje W, a przy ćwierci stanu początkowego idzie w rozsypkę.
also-topic-hordes = horda, Liczebność, przerzedzona, Osłabiona, Rozbita
