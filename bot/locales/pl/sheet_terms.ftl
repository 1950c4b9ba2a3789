## Whose rules /rules is giving

rules-of-another = ⚠️ To zasady systemu { $rules }, w który ten stół nie gra.
rules-of-one = System: { $rules }

## The terms on a sheet

topic-characteristics = Cechy
about-topic-characteristics = WS walka wręcz, BS strzelanie, S siła, T wytrzymałość, A zręczność, I inteligencja, P spostrzegawczość, W siła woli, F ogłada, Inf niesława i Cor spaczenie. W teście k100 trzeba wyrzucić tyle albo mniej. Karta pokazuje `30/35`, gdy cecha jest uszkodzona, a w nawiasie jej premię, jeśli to nie same dziesiątki.
topic-bonus = Premia z cechy (T.b, S.b)
about-topic-bonus = Dziesiątki bieżącej wartości cechy plus jej nadnaturalna wartość. T.b redukuje obrażenia, S.b dodaje się do obrażeń wręcz, a A.b do inicjatywy.
topic-armour_points = Punkty pancerza (AP)
about-topic-armour_points = Tyle pancerz odejmuje od każdego trafienia w dane miejsce, po odjęciu Pen. `AP 4/4/3/3` to głowa, korpus, ręce i nogi, a jedna liczba dotyczy całego ciała.
topic-weapon_line = Zapis broni
about-topic-weapon_line = `100m S/3/- 1k10+5 X Pen 4 Rozrywająca` to zasięg, szybkostrzelność, obrażenia, ich typ, Pen i właściwości. W szybkostrzelności S pozwala na pojedynczy strzał, a dwie liczby to najwięcej trafień krótkiej i długiej serii. Broń `wręcz` i rzucana dodaje S.b.
topic-klo_stats = Atak, Obrona, IN i WYT
about-topic-klo_stats = IN to inicjatywa, a WYT to Wytrzymałość. Rany obniżają wszystkie cztery. WYT odejmuje się od punktów każdego ciosu, a IN ustala kolejność tur. Atak i Obronę bot tylko pokazuje MG, chyba że stół ma własne `to_hit`. WYT zbroi to jej trwałość i jest tylko zapisana.
topic-klo_effects = Stany
about-topic-klo_effects = Te zasady ich nie opisują. Bot zapisuje dodane stany i odmierza ich czas, ale na nic nie rzuca, także na Krwawienie. Postać ogłuszona, nieprzytomna albo bezbronna atakuje tylko za zgodą MG.

## Other words that find a topic, between commas

also-topic-characteristics = { characteristic-WS }, { characteristic-BS }, { characteristic-S }, { characteristic-T }, { characteristic-A }, { characteristic-I }, { characteristic-P }, { characteristic-W }, { characteristic-F }, { characteristic-Inf }, { characteristic-Cor }
also-topic-bonus = premia, bonus
also-topic-armour_points = pancerz, zbroja, { location-head }, { location-torso }, { location-right_arm }, { location-left_arm }, { location-right_leg }, { location-left_leg }
also-topic-weapon_line = broń, szybkostrzelność, zasięg, { reach-melee }, { reach-thrown }, { reach-grenade }
also-topic-klo_stats = statystyki, cechy
also-topic-klo_effects = efekty, { effect-stunned }, { effect-prone }, { effect-bleeding }, { effect-burning }, { effect-blinded }, { effect-poisoned }, { effect-unconscious }, { effect-helpless }
also-topic-klo_turns = inicjatywa
also-topic-training = kość ran, kostka ran, { training-untrained }, { training-proficient }, { training-specialist }, { training-master }, { training-grandmaster }
also-topic-wound_classes = rany
also-topic-life_table = kratki, życie, leczenie, odpoczynek
also-topic-wound_line = broń, obrażenia, { type-slashing }, { type-piercing }, { type-blunt }
also-topic-klo_hit = pancerz, zbroja
also-topic-secrets = BN, ukryty, { look-unhurt }, { look-light }, { look-medium }, { look-heavy }, { look-critical }, { look-mortal }, { look-dead }
also-topic-tests = stopnie sukcesu, próg testu
also-topic-types = { type-I }, { type-R }, { type-X }, { type-E }, { type-C }
also-topic-durations = efekty
also-topic-pen = penetracja
also-topic-powers = PR, { reach-power }, { reach-bolt }, { reach-barrage }, { reach-storm }
also-topic-balance = Bl
also-topic-talents = { stat-talents }, { stat-traits }
also-topic-skills = { stat-skills }, { skill-acrobatics }, { skill-athletics }, { skill-awareness }, { skill-charm }, { skill-command }, { skill-commerce }, { skill-common_lore }, { skill-deceive }, { skill-forbidden_lore }, { skill-inquiry }, { skill-interrogate }, { skill-intimidate }, { skill-linguistics }, { skill-logic }, { skill-navigation }, { skill-operate }, { skill-psyniscience }, { skill-scholastic_lore }, { skill-scrutiny }, { skill-security }, { skill-sleight_of_hand }, { skill-stealth }, { skill-survival }, { skill-tech_use }, { skill-trade }
