# These topics of `/rules` stand for a whole group, and lead to its members.

topic-stances = Стойки
    .about = Стойку выбирают на панели действий. Она держится, пока вы её не смените, не упадёте или не выйдете из боя. `/rules` объясняет каждую по названию: { effect-aggressive_stance }, { effect-defensive_stance }, { effect-covering_stance }, { effect-springing_stance }, { effect-hedge_stance }.
also-topic-stances = { button-do-stance }
topic-conditions = Состояния персонажа
    .about = Их оставляют попадания, а `/effect add` накладывает их вручную. `/rules` объясняет каждое по названию, например: { effect-fatigue }, { effect-stunned }, { effect-prone }, { effect-helpless }, { effect-unconscious }, { effect-blinded }, { effect-deaf }, { effect-poisoned }, { effect-bleeding }, { effect-blood_loss }, { effect-burning }, { effect-suffocating }, { effect-frenzy }.
also-topic-conditions = состояния, состояние
topic-qualities = Свойства
    .about = Свойство пишут после чисел оружия или брони, например `1d10+5 X Pen 4 Tearing`. `/rules` объясняет каждое по названию. Так же пишут качество изготовления: `Poor.Q`, `Good.Q` или `Best.Q`.
also-topic-qualities = свойство, свойства оружия, качество
topic-injuries = Травмы и их лечение
    .about = `/infirmary` предлагает каждую процедуру вместе с её шансом. Вправить конечность — тест Медики +0. Обработка культи и ампутация идут с -10, лечение гангрены с -30, вывод из комы с -40. Прижигание останавливает Кровотечение ценой 1d5 Усталости и 1d10 урона T, если пациент пройдёт W-20 или его держат.
also-topic-injuries = травма, конечности, { button-infirmary }, { treat-limb }, { treat-stump }, { treat-amputate }, { treat-cauterise }, { treat-gangrene }, { treat-coma }, { remedy-limb }
topic-diseases = Болезни
    .about = Медик проходит тест Медики раз в сутки, и Успехи копятся до излечения. Тест идёт с +0 в постели, -20 на отдыхе и -40, если пациент активен. `/rules` объясняет каждую по названию: { effect-light_disease }, { effect-serious_disease }, { effect-deadly_disease }, { effect-radiation_sickness }, { effect-nurgles_rot }.
also-topic-diseases = болезнь, { treat-disease }
topic-bionics = Бионика
    .about = Её устанавливает хирург через `/infirmary`, либо её вписывают в строку характеристик после `Снаряжение:`. `/rules` объясняет каждое качество по названию: { equipment-bionic_arm }, { equipment-bionic_leg }, { equipment-bionic_eye }, { equipment-bionic_hearing }, { equipment-bionic_heart }, { equipment-bionic_lungs }.
also-topic-bionics = импланты, имплантаты, протезы
also-topic-surgery = операция, { treat-reattach }, { treat-bionic }
also-topic-cover = укрытия, { button-do-cover }, { button-do-uncover }
also-topic-rest = лечение, { kind-bed }
also-topic-critical = криты
