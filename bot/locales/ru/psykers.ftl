## Commands and buttons

command-power = психосила
    .description = Манифестировать психосилу, которая не является атакой
option-power-test = Её психотест, например W-10. У силы с листа он свой
option-power-name = Название психосилы
option-power-against = Кто сопротивляется: тестом W+0 или другим, например Бор: T-10
option-power-situation = безопасно, форсирование 2, понижено 1 и подобное
option-power-sustain = Поддерживать её при успехе, ценой -1 PR
option-power-override = Манифестировать, хотя состояние это запрещает (ГМ)
example-power = /power test:W-10 name:Железная Рука character:Каэль sustain:True
title-power = Психосила
button-do-power = Психосила
button-do-push_power = Усиленный режим
button-do-lower_power = Сила с пониженным PR
button-do-drop_power = Развеять силу
act-about-power = Какая психосила? В Безопасном режиме половина PR и нет Феноменов. Тест бросается сразу после выбора.
act-about-push_power = Какая психосила и насколько? Усиленный режим всегда вызывает Феномен. Тест бросается сразу после выбора.
act-about-lower_power = Какая психосила и с каким PR? Тест бросается сразу после выбора.
act-about-drop_power = Какую психосилу перестать поддерживать?

## Terms

nature-bound = Псайкер связанный
nature-unbound = Псайкер несвязанный
nature-daemonic = Псайкер демонический
stat-nature = Природа Дара
stat-powers = Психосилы
situation-lowered = PR понижен до
situation-psychic = психосила
reason-nature = за Природу Дара
reason-pushing = за Усиленный режим
reason-sustaining = за поддержание
trait-resistance_psychic_powers = Сопротивление (Психосилы)
    .about = +10 к тестам сопротивления психосиле.

## Refusals

error-power-no-pr-left = Поддерживаемые психосилы заняли весь PR этого псайкера. Сначала развейте одну: с панели хода или через `/effect remove`.
error-push-too-far = **{ $nature }** может усилить PR не больше чем на { $most }.
error-lowered-too-high = PR можно только понизить, а здесь он равен { $most }.
error-power-test-unread = **{ $text }** — не тест. Укажите характеристику или навык с модификатором, например `W-10`.
error-power-needs-test = Укажите `test` психосилы, например `W-10`, или `name` силы с листа. Сила с уроном применяется через `/attack`.
error-power-needs-against = Силе **{ $name }** сопротивляются. Укажите её цель в `against`.

## Steps

power-unnamed = Психосила
step-power-tried = **{ $name }** с PR { $psy_rating }
step-power-seen = **{ $name }**
step-power-faced = Цель психосилы.
step-power-ended =
    { $kind ->
        [works] **Психосила действует.**
        [sustained] **Психосила действует** и поддерживается.
        [resisted] **Цель устояла.**
        [rebounds] 📍 **Психосила действует на псайкера**, а не на цель.
       *[fails] **Психосила не удалась.**
    }
step-phenomena-rolled = Феномен: **{ $total }**
step-perils-rolled = Прорыв: d100 [{ $roll }]
step-warp-stirs =
    { $perils ->
        [1] 🌀 **Прорыв.** { $row }
       *[0] 🌀 **Феномен.** { $row }
    }
step-daemon-spared = Демонического псайкера это не задевает.
step-not-of-chaos = Без Покровителя и Бесчестия псайкер не Хаосит и получает Порчу.
step-warp-shock = Варп-Шок расходится на { $metres } м.
do-warp_shock = W+0 или 1 Cor, если не Хаосит
do-corruption = { $amount } Cor
do-fall = падение с { $amount } м
reminder-possession = Низший демон проводит атаку Одержимостью. Победив, он владеет телом не дольше 2d10 Раундов.

## What the Warp leaves

effect-doubt = Сомнения
    .about = -5 к тестам W до начала следующего Хода персонажа.
effect-winded = Одышка
    .about = Персонаж не может Бежать и проводить Натиск.
effect-soul_drained = Духовное Иссушение
    .about = Никаких психосил в течение часа.
effect-caged = Заключение
    .about = Персонаж Беспомощен. В начале каждого Хода бросается W-10, и на это уходит Ход. Успех снимает состояние.
effect-absent = Вне времени
    .about = Персонажа нет: он не действует, а атаки его пропускают. Вернувшись, он получает 1d10+1 урона в T и I.
effect-body_traded = В чужом теле
    .about = Каждый из двоих сохраняет WS, BS, I, P, W и F, а остальное берёт с листа другого, за чем следит ГМ. В конце каждый получает 1d5 урона в I.
effect-warp_storm = Варп-шторм
    .about = Любая психосила, даже безопасная, вызывает Прорыв. Снимите эффект с того, кто вышел из шторма.
effect-besieged = Осада демонов
    .about = В начале каждого Хода ГМ получает напоминание об атаке Одержимостью.

## Phenomena

warp-omen = У всех дурное предчувствие.
warp-echo = Каждый звук повторяется.
warp-stench = Откуда-то тянет смрадом.
warp-doubt = Псайкер теряет уверенность.
warp-frost = В радиусе { $metres } м оседает иней.
warp-unease = Звери в радиусе { $metres } м пугаются.
warp-lapse = Очевидцы забывают какую-то мелочь.
warp-rot = Еда в радиусе { $metres } м пропадает.
warp-breeze = В радиусе { $metres } м летает всякая мелочь.
warp-dark = В радиусе { $metres } м гаснет свет.
warp-mirrors = Зеркала в радиусе { $metres } м трескаются.
warp-winded = Воздуха не хватает.
warp-visage = У псайкера проступает лицо демона.
warp-blight = Растения в радиусе { $metres } м вянут.
warp-gust = Шквал проносится на { $metres } м вокруг.
warp-blood = Стены в радиусе { $metres } м кровоточат.
warp-tremor = В радиусе { $metres } м трясётся земля.
warp-static = В радиусе { $metres } м трещат искры.
warp-wraiths = В радиусе { $metres } м стенают призраки.
warp-lift = Всё в радиусе { $metres } м взлетает на { $amount } м и падает.
warp-shriek = Вопль слышен за километр.
warp-mauled = Кто-то невидимый набрасывается на псайкера.
warp-glimpse = Все в радиусе { $metres } м видят Варп.
warp-outage = Техника в радиусе { $metres } м глохнет, как от ЭМИ силой 7-8.
warp-rage = Остальные в радиусе { $metres } м звереют.

## Perils

warp-reeling = Боль захлёстывает псайкера.
warp-seared = Варп обжигает псайкеру разум.
warp-blackout = Псайкер падает, а волна идёт на { $metres } м.
warp-hurled = Псайкер взлетает на { $amount } м.
warp-drained = Дар псайкера на время выгорает.
warp-caged = Разум псайкера взаперти.
warp-absent = Псайкер выпадает из времени.
warp-rebound = Психосила, если удалась, бьёт по псайкеру.
warp-voices = В радиусе { $metres } м шепчут демоны.
warp-traded = Псайкер меняется телом с одним случайным существом в радиусе { $metres } м: выберите только его. Если никого нет, он на это время Без Сознания.
warp-hunter = 📍 В { $metres } м возникает низший демон и охотится на псайкера, действуя сразу за ним. Число Раундов: { $amount }.
warp-horrors = В радиусе { $metres } м проступают демоны.
warp-storm = Шторм накрывает { $metres } м вокруг. В нём любая психосила даёт Прорыв.
warp-arcs = Молнии бьют всех в радиусе { $metres } м. 📍 Снаряжение псайкера уничтожено.
warp-siege = Демоны ломятся в каждый разум в радиусе { $metres } м.
warp-rupture = Всё в радиусе { $metres } м рвётся. 📍 Теперь там Трудный ландшафт, -20.
warp-arrival = 📍 Является высший демон или принц, на столько дней, каков его T.b. Он может попытаться вселиться в псайкера.
warp-erased = Варп забирает псайкера навсегда.
situation-normal_power = обычный
