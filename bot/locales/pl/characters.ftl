## Words of the notation, which users type back in

skill-acrobatics = Akrobatyka
skill-athletics = Atletyka
skill-awareness = Spostrzegawczość
skill-charm = Urok
skill-command = Dowodzenie
skill-commerce = Handel
skill-common_lore = Wiedza powszechna
skill-deceive = Oszustwo
skill-dodge = Unik
    .about = Jego poziom dodaje się do testów Uniku tej postaci, na A.
skill-forbidden_lore = Zakazana wiedza
skill-inquiry = Wypytywanie
skill-interrogate = Przesłuchiwanie
skill-intimidate = Zastraszanie
skill-linguistics = Lingwistyka
skill-logic = Logika
skill-medicae = Medycyna
    .about = Jej poziom dodaje się do pierwszej pomocy i innej opieki, na I.
skill-navigation = Nawigacja
skill-operate = Prowadzenie
skill-parry = Parowanie
    .about = Jego poziom dodaje się do testów Parowania tej postaci, na WS, razem z Wyważeniem broni.
skill-psyniscience = Psychozmysł
skill-scholastic_lore = Wiedza akademicka
skill-scrutiny = Przenikliwość
skill-security = Zabezpieczenia
skill-sleight_of_hand = Zręczne palce
skill-stealth = Skradanie się
skill-survival = Sztuka przetrwania
skill-tech_use = Korzystanie z technologii
skill-trade = Rzemiosło
stat-talents = Talenty
stat-traits = Cechy specjalne
stat-skills = Umiejętności
stat-patron = Patron
patron-khorne = Khorne
patron-nurgle = Nurgle
patron-slaanesh = Slaanesh
patron-tzeentch = Tzeentch
patron-undivided = Niepodzielony
bonus-hit = trafienie
bonus-damage = obrażenia
bonus-Pen = Pen
bonus-soak = redukcja
bonus-initiative = inicjatywa
bonus-reactions = reakcje
bonus-tests = testy
bonus-to_be_hit = trafienie postaci
bonus-but = oprócz
bonus-melee = wręcz
bonus-shot = strzał
reach-power = moc
reach-bolt = pocisk
reach-barrage = salwa
reach-storm = burza
effect-pierced = Wbity przedmiot
    .about = W tej części ciała tkwi broń Przeszywająca: -10 przy użyciu tej ręki, dla nogi do A, a dla głowy do wszystkich testów. Wyjęcie zadaje 1 obrażenie R bez redukcji, o czym bot przypomina.
situation-surprise = zaskoczenie
situation-unseen = z ukrycia
situation-two_hands = oburącz
situation-off_hand = słabsza ręka
situation-outnumber = przewaga liczebna
situation-hated = znienawidzony
situation-into_melee = w zwarcie
situation-unbraced = bez podparcia
situation-dim = półmrok
situation-smoke = dym
situation-dark = ciemność
situation-running = cel biegnie
situation-maximal = moc maksymalna
situation-reckless = szaleńczo
situation-safe = bezpiecznie
situation-push = forsowanie
situation-boost = wzmocnienie
situation-poison = przeciw truciźnie
situation-heat = przeciw gorącu
situation-stun = przeciw ogłuszeniu
situation-blindness = przeciw oślepieniu
situation-knockdown = przeciw powaleniu

## The working

reason-untrained = bez wyszkolenia
reason-no_skills_list = bo karta nie ma listy umiejętności
reason-balance = Wyważenie
reason-power = moc
reason-psy_rating = za PR
reason-two_weapons = dwie bronie
reason-attacker = Napastnik
step-figure-changed = **{ $name }** { $what }: { $before } → { $after }
changed-damage = obrażenia
changed-critical = obrażenia poniżej 0
changed-wounds = przywrócone Rany
step-rerolled = ↻ Przerzut: { $name }
step-passed-unrolled = Zdane bez rzutu: { $name }
step-prompted = 📍 **{ $name }**: { $reminder }
step-prompt-hidden = 📍 W **Szczegółach** jest przypomnienie dla MG.
step-deflected =
    {"**"}{ tag-gorget }** rzut { $roll }, potrzeba { $needed }: { $moved ->
        [1] trafienie przechodzi na korpus
       *[0] trafienie zostaje w głowie
    }
step-weapon-clash =
    📍 **{ quality-power_field }** rzut { $roll }: { $parried ->
        [1] broń napastnika
       *[0] parująca broń
    } { $breaks ->
        [1] pęka
       *[0] wytrzymuje
    }
step-talent-lacking =
    { $why ->
        [swift] ⚠️ Na karcie brak talentu { trait-swift_attack }. Atak mimo to dozwolony.
        [lightning] ⚠️ Na karcie brak talentu { trait-lightning_attack }. Atak mimo to dozwolony.
        [reckless] ⚠️ Na karcie brak talentu { trait-reckless_charge }. Atak mimo to dozwolony.
        [flying] ⚠️ Na karcie brak talentu { trait-raptor }, więc `flying` nic nie dodaje.
        [double_tap] ⚠️ Na karcie brak talentu { trait-double_tap }, więc to zwykła seria.
        [hated] ⚠️ Na karcie brak talentu { trait-hatred }, więc `hated` nic nie dodaje.
       *[two_weapons] ⚠️ Na karcie brak talentu { trait-two_weapon_wielder }. Atak mimo to dozwolony.
    }
step-phenomena =
    📍 **Zjawiska psioniczne**: k100 [{ $roll }], MG dodaje modyfikator i sprawdza w tabeli{ $perils ->
        [1] . Od 75 to Groza Osnowy.
       *[0] . Groza Osnowy zaczyna się od 75.
    }
step-round-fired = Amunicja: { $name }
step-attacks-again = **{ $weapon }** wykonuje drugi atak
step-hand-used =
    { $off_hand ->
        [1] Słabsza ręka: **{ $weapon }**
       *[0] Główna ręka: **{ $weapon }**
    }
step-care-given = **Opieka medyczna** dni ze zdanym testem: { $passed }
care-test = { $roll } przeciw { $target }
times-healed = Leczenie, razy: { $days }
step-nothing-healed = Nic nie wyleczono
until-dead = , a potem śmierć

## Sheets

step-skills-unlisted = Bez listy `Umiejętności:` te liczą się jako +0, a nie jako niewyszkolone: { $names }
step-traits-missing = ⚠️ Cecha { $name } tego nie daje, a na karcie tego brak: { $line }
step-names-kept = Zapisane, ale bez automatyki: { $names }
sheet-list = **{ $heading }** { $items }
sheet-not-automated = -# Bez automatyki: { $names }
sheet-raised = { $name } { $value }, { $by }
sheet-stance = Do następnej własnej tury: { $modes }
sheet-reactions-left = Pozostałe Reakcje w tej rundzie: { $count }
sheet-kills = Zabici w tej walce: { $count }

## Refusals

limit-bonuses = premii w jednym nawiasie
limit-talents = talentów na karcie
hint-heading = Talent, cechę lub umiejętność, której bot nie zna, wpisz po `Talenty:`, `Cechy specjalne:` lub `Umiejętności:`.
hint-quotes = Jeśli to coś innego, ujmij to w "cudzysłów", a zostanie zapisane bez zmian.
error-name-misspelt = **{ $word }** różni się jedną literą od **{ $suggestion }**, które bot obsługuje. { hint-quotes }
error-not-listed = **{ $name }** nie ma na tej karcie, więc nie można tego usunąć.
error-change-on-new = Wartość ze znakiem to zmiana, a te wprowadza tylko `/sheet edit`. Wpisz **{ $word }** bez znaku.
error-change-impossible = Wartość **{ $word }** wyniosłaby { $value }. Musi mieścić się od { $lowest } do { $highest }.
error-bonus-amount = **{ $word }** wymaga liczby całkowitej ze znakiem, na przykład `+2`.
error-bonus-subject = Premia może dotyczyć cechy, umiejętności, `testy`, `testy S`, `testy oprócz T`, `redukcja`, `inicjatywa` lub `reakcje`, albo `trafienie`, `trafienie postaci`, `obrażenia` lub `Pen`, samych lub po `wręcz` czy `strzał`.
error-klo-bonus-subject = Premia może dotyczyć `Atak`, `Obrona`, `IN`, `WYT`, `testy`, `obrażenia` lub cechy z `attributes`.
error-klo-to-hit-formula = **{ $value }** nie jest wzorem dla `to_hit`. Wzór to dwie strony rozdzielone `>`, `>=`, `<` lub `<=`, na przykład `k10+Atak > k10+Obrona` lub `k20 <= Atak`, albo `off`.
error-skill-figure = Czy **{ $value }** to stopień umiejętności **{ $skill }**, czy jej suma? Stopień to +0, +10, +20 albo +30, a suma to { $characteristic } z jednym z nich. Wpisz stopień ze znakiem, a w arkuszu sformatuj komórkę jako tekst.
error-skill-which = Podaj w nawiasie, o którą specjalizację umiejętności **{ $skill }** chodzi: { $names }.
error-skill-unknown = Nie ma umiejętności **{ $name }**. Wybierz z listy, która pojawia się podczas pisania.
error-skill-needs-training = Umiejętności **{ $skill }** nie można użyć bez wyszkolenia.
error-skill-needs-characteristic = Bot nie wie, na jaką cechę testuje się **{ $name }**. Podaj też `characteristic`.
error-test-of-what = Podaj `characteristic` albo `skill`.
error-situation-number = **{ $word }** przyjmuje liczbę od { $lowest } do { $highest }.
error-situation-unusable = Sytuacja **{ $word }** nie dotyczy tej broni ani tego testu. Pasujące są na liście, która pojawia się podczas pisania.
error-mode-balance = **{ $mode }** wymaga broni o Bl co najmniej { $least }, a ta ma Bl { $balance }.
error-balance-impossible = `Bl` to jedna liczba całkowita od -2 do 2 i ma ją tylko broń biała.
error-power-needs-pr = Moc wymaga poziomu mocy. Dopisz go do karty, na przykład `PR 3`.
error-power-in-a-pair = Moc nie może być jedną z dwóch broni. Użyj jej w osobnym ataku.
error-pair-targets = Dwie bronie atakują jeden cel albo każda swój.
error-two-weapons-at-most = `weapon` przyjmuje jedną broń albo dwie rozdzielone przecinkiem.
error-one-weapon-only = Zasady `{ $rules }` nie mają ataku dwiema broniami. Zaatakuj każdą po kolei.
error-round-unknown = Nie ma amunicji **{ $name }**. Są: { $names }.
error-round-needs-gun = Specjalną amunicję przyjmuje tylko broń z zasięgiem i szybkostrzelnością.
error-offstage-in-fight = **{ $name }** bierze udział w walce. Najpierw użyj `/fight remove`.

## What /rules says

topic-talents = Talenty i cechy specjalne
    .about = Wypisz je w statystykach po `Talenty:` lub `Cechy specjalne:`. Bot stosuje te, które zna, i podaje je w wyliczeniu. Pozostałe zapisuje, a karta pokazuje je jako pozbawione automatyki. `bez Krok w bok` usuwa jeden.
topic-skills = Umiejętności
    .about = Poziom to +0, +10, +20 lub +30. Karta z listą `Umiejętności:` ma -20 we wszystkim, czego na niej brak. Karta bez listy ma Unik, Parowanie i Medycynę na +0. `/test` przyjmuje `skill`, a podane obok `characteristic` zmienia cechę.
topic-own_bonuses = Własne premie stołu
    .about = Nawias kwadratowy po talencie sprawia, że talent działa: `Żelazne ramię [obrażenia+2]`. Opcja `gives` w `/effect add` przyjmuje to samo na czas trwania efektu. Wyliczenie podaje każdą premię, a szanse je uwzględniają.
topic-situations = Sytuacje
    .about = Słowa do `situation`, po przecinkach. zaskoczenie: +30, bez reakcji. z ukrycia: bez reakcji. oburącz: +3 obrażeń. słabsza ręka: -20. przewaga liczebna 2 lub 3: +10 lub +20. w zwarcie: -20. bez podparcia: -30. Wręcz / przy strzale: półmrok 0 / -10, dym -10 / -20, ciemność -20 / -30, cel biegnie +20 / -20 i bez Reakcji. Także znienawidzony, szaleńczo i moc maksymalna, a dla mocy bezpiecznie lub forsowanie od 1 do 5. Rzadsze słowa pojawiają się w podpowiedziach.
topic-two_weapons = Dwie bronie
    .about = Podaj obie w `weapon`, najpierw główną rękę. Atakują z -20 i -40, a z Oburęcznością po -10. Talent do par broni zmniejsza każdą karę o kolejne 10. Przy dwóch celach każda broń bierze jeden. Celowanie oraz szybki lub błyskawiczny atak dotyczą tylko pierwszej broni, która może z nich skorzystać.
topic-balance = Wyważenie (Bl)
    .about = Parowanie używa najlepszej broni białej z karty: Bl -1 daje -10, 1 daje +10, 2 daje +15, a bronią o -2 nie da się parować. Linia bez Bl liczy się jako 0. Bez broni białej paruje się bronią palną, byle nie ciężką, z -10, a gołą ręką przeciw broni z -30. Szybki atak wymaga Bl co najmniej -1, a błyskawiczny 0.
topic-reliability = Niezawodność i zacięcia
    .about = Jej źródła się sumują, od -2 do +2. Strzał zacina się wtedy przy 81+, 91+, 96+, 100 albo nigdy. Strumień zacina się, gdy pierwsza kość obrażeń pokaże 9, poniżej 0 także 8, a powyżej 0 nigdy. Zacięta broń nie strzela, dopóki w `/weapon clear` nie powiedzie się test Technologia+0 albo Rzemiosło (rusznikarz)+0.
topic-powers = Moce psioniczne (PR)
    .about = Moc to linia broni: `moc W+0 salwa 1d10+PR E Pen 8`. Jej test zyskuje 5 za każdy punkt efektywnego PR: bezpiecznie to połowa z karty, a forsowanie dodaje więcej. Pocisk trafia raz, salwa raz na dwa poziomy sukcesu, burza raz na każdy. Zjawiska pojawiają się przy udanym dublecie lub 99, zawsze przy forsowaniu i nigdy bezpiecznie. Bez natury, takiej jak `Psionik związany`, psionik jest niezwiązany, a demon demoniczny. Każda podtrzymywana moc kosztuje 1 PR. `/power` testuje moc, która nie jest atakiem. Zjawiska i Grozę Osnowy rozlicza bot.

## Commands

command-weapon-edit = edytuj
    .description = Zmień nazwę lub zapis broni albo załaduj amunicję specjalną
option-weapon-edit-weapon = Broń
option-weapon-edit-name = Nowa nazwa
option-weapon-edit-line = Nowy zapis w miejsce starego
option-round = Amunicja specjalna do załadowania. Myślnik rozładowuje
option-situation = Okoliczności po przecinku; podpowiedzi pokazują wszystkie
option-test-situation = Przeciw czemu jest test, albo wzmocnienie
option-hits = Tyle trafień w każdy cel, każde z własnym rzutem
option-skill = Umiejętność
option-test-characteristic = Cecha. Przy umiejętności: cecha użyta zamiast zwykłej
option-rest-medic = Kto się nimi zajmuje (opieka medyczna)
option-gives = Premie na czas trwania, np.: S+10, WS+5 albo: Atak+1
title-weapon-edit = Broń zmieniona
example-weapon-edit =
    { $rules ->
        [klo] /weapon edit weapon:Sztylet character:Kael name:Kieł
       *[doombc] /weapon edit weapon:Bolter character:Kael name:Kieł
    }
step-counted-once =
    { $hits ->
        [1] Imię podano kilka razy, liczy się raz. Kilka trafień daje opcja `hits`.
       *[0] Imię podano kilka razy, liczy się raz
    }
step-not-first-aid = -# To nie była pierwsza pomoc. Z opcją `medic` wymaga rzutu.
step-nothing-to-treat = Pominięto: nie ma tu czego leczyć w ten sposób
step-owner-lost = { $user } nie gra już tą postacią. Przywraca ją opcja `owner`.
error-weapon-edit-what = Podaj, co zmienić: `name`, `line`, `training` albo `round`.
error-weapon-name-taken = Na karcie jest już broń o nazwie **{ $name }**.
error-form-too-old = Od otwarcia tego formularza wydarzyło się zbyt wiele. Otwórz go ponownie.
error-form-too-long = Ta karta jest dłuższa niż { $limit } znaków, które mieści formularz. Zmień ją opcją `stats`.

change-follows = W rezultacie: { $changes }
change-list = pełna lista: { $heading }
step-nothing-changed = Nic się nie zmieniło.
step-loss-kept = { $name }: { $given } z pliku oraz trwałe { $change } z gry.
step-beyond-the-file = Zostaje, choć nie ma tego w pliku:
step-already-up-to-date = Postacie, dla których plik nie ma nic nowego: { $count }
button-remove-these = Usuń je
title-sheet-change = { title-sheet-edit }
title-remove-beyond-file = { title-sheet-edit }

## Titles, by command

title-sheet-new = Nowa karta
title-sheet-edit = Zmiana karty
title-sheet-delete = Karta usunięta
title-verdict = Werdykt MG
title-spawn = Nowi BN-i
title-clear-away = BN-i usunięci ze stołu

## Steps

step-created =
    { $npc ->
        [1] Bohater niezależny (BN). Gracze nie widzą jego liczb.
       *[0] Gracz: { $user }
    }
step-renamed = Poprzednie imię: { $name }
step-owner-set = Nowy gracz: { $user }
step-option-set = `{ $option }`: { $choice }
step-deleted = Postać usunięta ze stołu
step-spawned = { $names }

## Buttons, panels and forms

form-name = Imię
form-stats = Statystyki albo wklejony blok
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Rany 12 AP 4/4/3/3
    }
sheet-effects = **Efekty**
sheet-weapons = **Broń**
sheet-armour = **Pancerz**
sheet-in-use = Twoja domyślna postać to teraz **{ $name }**.

## Choices of options, which results use too

visibility-open = Wszystko jawne
visibility-hidden = Liczby ukryte
visibility-offstage = Za kulisami
react-ask = Pytaj za każdym razem
react-auto = Reaguj automatycznie
react-never = Nigdy nie reaguj
