## Whose rules /rules is giving

rules-of-another = ⚠️ Это правила системы { $rules }, по которой этот стол не играет.
rules-of-one = Система: { $rules }

## The terms on a sheet

topic-characteristics = Характеристики
about-topic-characteristics = WS — рукопашная, BS — стрельба, S — сила, T — стойкость, A — ловкость, I — интеллект, P — восприятие, W — воля, F — общительность, Inf — бесчестие, Cor — порча. В тесте d100 нужно выбросить столько или меньше. Повреждённая Характеристика записана как `30/35`, а в скобках стоит её бонус, если он не равен числу десятков.
topic-bonus = Бонус Характеристики (T.b, S.b)
about-topic-bonus = Десятки текущего значения Характеристики плюс её сверхъестественный рейтинг. T.b поглощает урон, S.b добавляется к урону в рукопашной, а A.b к инициативе.
topic-armour_points = Очки брони (AP)
about-topic-armour_points = Столько броня вычитает из каждого попадания в эту часть тела, после вычета Pen. `AP 4/4/3/3` — это голова, торс, руки и ноги, а одно число относится ко всему телу.
topic-weapon_line = Запись оружия
about-topic-weapon_line = `100m S/3/- 1d10+5 X Pen 4 Терзающее` — это дальность, скорострельность, урон, его вид, Pen и свойства. В скорострельности S разрешает одиночный выстрел, а два числа — предел попаданий короткой и длинной очереди. Рукопашное и метательное оружие добавляет S.b.
topic-klo_stats = Atak, Obrona, IN и WYT
about-topic-klo_stats = Атака, защита, инициатива и выносливость. Раны снижают все четыре. WYT вычитается из очков каждого удара, а IN задаёт порядок ходов. Atak и Obrona бот только показывает ГМу, если у стола нет своего `to_hit`. WYT брони — её прочность, она лишь записана.
topic-klo_effects = Состояния
about-topic-klo_effects = В этих правилах их нет. Бот хранит добавленные состояния и отсчитывает их время, но ничего не бросает, даже за Кровотечение. Оглушённый, беспомощный или потерявший сознание персонаж атакует только с разрешения ГМа.

## Other words that find a topic, between commas

also-topic-characteristics = { characteristic-WS }, { characteristic-BS }, { characteristic-S }, { characteristic-T }, { characteristic-A }, { characteristic-I }, { characteristic-P }, { characteristic-W }, { characteristic-F }, { characteristic-Inf }, { characteristic-Cor }
also-topic-bonus = бонус
also-topic-armour_points = броня, { location-head }, { location-torso }, { location-right_arm }, { location-left_arm }, { location-right_leg }, { location-left_leg }
also-topic-weapon_line = оружие, скорострельность, дальность, { reach-melee }, { reach-thrown }, { reach-grenade }
also-topic-klo_stats = атака, защита, выносливость, параметры
also-topic-klo_effects = эффекты, { effect-stunned }, { effect-prone }, { effect-bleeding }, { effect-burning }, { effect-blinded }, { effect-poisoned }, { effect-unconscious }, { effect-helpless }
also-topic-klo_turns = инициатива
also-topic-training = кубик раны, кость ран, { training-untrained }, { training-proficient }, { training-specialist }, { training-master }, { training-grandmaster }
also-topic-wound_classes = раны
also-topic-life_table = клетки, жизнь, лечение, отдых
also-topic-wound_line = оружие, урон, { type-slashing }, { type-piercing }, { type-blunt }
also-topic-klo_hit = броня
also-topic-secrets = скрытый, { look-unhurt }, { look-light }, { look-medium }, { look-heavy }, { look-critical }, { look-mortal }, { look-dead }
also-topic-tests = степени успеха, Предел
also-topic-types = { type-I }, { type-R }, { type-X }, { type-E }, { type-C }
also-topic-durations = эффекты
also-topic-pen = пробитие
also-topic-powers = PR, { reach-power }, { reach-bolt }, { reach-barrage }, { reach-storm }
also-topic-balance = Bl
also-topic-talents = { stat-talents }, { stat-traits }
also-topic-skills = { stat-skills }, { skill-acrobatics }, { skill-athletics }, { skill-awareness }, { skill-charm }, { skill-command }, { skill-commerce }, { skill-common_lore }, { skill-deceive }, { skill-forbidden_lore }, { skill-inquiry }, { skill-interrogate }, { skill-intimidate }, { skill-linguistics }, { skill-logic }, { skill-navigation }, { skill-operate }, { skill-psyniscience }, { skill-scholastic_lore }, { skill-scrutiny }, { skill-security }, { skill-sleight_of_hand }, { skill-stealth }, { skill-survival }, { skill-tech_use }, { skill-trade }
