## Words of the notation, which users type back in

skill-acrobatics = Акробатика
skill-athletics = Атлетика
skill-awareness = Внимательность
skill-charm = Очарование
skill-command = Командование
skill-commerce = Торговля
skill-common_lore = Общие Знания
skill-deceive = Обман
skill-dodge = Уклонение
    .about = Ранг прибавляется к тестам Уклонения персонажа, на A.
skill-forbidden_lore = Запретные Знания
skill-inquiry = Расспрос
skill-interrogate = Допрос
skill-intimidate = Запугивание
skill-linguistics = Язык
skill-logic = Логика
skill-medicae = Медика
    .about = Ранг прибавляется к Первой Помощи и прочему лечению, на I.
skill-navigation = Навигация
skill-operate = Вождение
skill-parry = Парирование
    .about = Ранг прибавляется к тестам Парирования персонажа, на WS, вместе с Балансом оружия.
skill-psyniscience = Психочутьё
skill-scholastic_lore = Учёные Знания
skill-scrutiny = Пристальность
skill-security = Безопасность
skill-sleight_of_hand = Ловкость Рук
skill-stealth = Скрытность
skill-survival = Выживание
skill-tech_use = Технология
skill-trade = Ремесло
stat-talents = Таланты
stat-traits = Трейты
stat-skills = Навыки
stat-patron = Покровитель
patron-khorne = Кхорн
patron-nurgle = Нургл
patron-slaanesh = Слаанеш
patron-tzeentch = Тзинч
patron-undivided = Неделимый
bonus-hit = попадание
bonus-damage = урон
bonus-Pen = Pen
bonus-soak = поглощение
bonus-initiative = инициатива
bonus-reactions = реакции
bonus-tests = тесты
bonus-to_be_hit = попадание по персонажу
bonus-but = кроме
bonus-melee = в рукопашной
bonus-shot = при стрельбе
reach-power = психосила
reach-bolt = снаряд
reach-barrage = обстрел
reach-storm = шторм
effect-pierced = Застрявшее оружие
    .about = В этой части тела застряло Проникающее оружие: -10 к действиям этой рукой, для ноги к A, а для головы ко всем тестам. Извлечение наносит 1 непоглощаемый урон R, о чём бот напоминает.
situation-surprise = врасплох
situation-unseen = незримая атака
situation-two_hands = двумя руками
situation-off_hand = неосновная рука
situation-outnumber = численный перевес
situation-hated = ненавистный
situation-into_melee = в рукопашную
situation-unbraced = без упора
situation-dim = полумрак
situation-smoke = дым
situation-dark = темнота
situation-running = цель бежит
situation-maximal = максимальный режим
situation-reckless = безрассудно
situation-safe = безопасный
situation-push = усиленный
situation-boost = усиление
situation-poison = против яда
situation-heat = против жары
situation-stun = против оглушения
situation-blindness = против ослепления
situation-knockdown = против сбивания с ног

## The working

reason-untrained = нетренированный
reason-no_skills_list = в листе нет списка навыков
reason-balance = Баланс
reason-power = психосила
reason-psy_rating = за PR
reason-two_weapons = два оружия
reason-attacker = Атакующий
step-figure-changed = **{ $name }** { $what }: { $before } → { $after }
changed-damage = урон
changed-critical = урон ниже 0
changed-wounds = восстановлено Ран
step-rerolled = ↻ Переброс: { $name }
step-passed-unrolled = Успех без броска: { $name }
step-prompted = 📍 **{ $name }**: { $reminder }
step-prompt-hidden = 📍 В **Подробностях** есть напоминание для ГМа.
step-deflected =
    {"**"}{ tag-gorget }** бросок { $roll }, нужно { $needed }: { $moved ->
        [1] попадание уходит в торс
       *[0] попадание остаётся в голове
    }
step-weapon-clash =
    📍 **{ quality-power_field }** бросок { $roll }: { $parried ->
        [1] оружие атакующего
       *[0] парирующее оружие
    } { $breaks ->
        [1] ломается
       *[0] выдерживает
    }
step-talent-lacking =
    { $why ->
        [swift] ⚠️ В листе нет таланта { trait-swift_attack }. Атака всё же разрешена.
        [lightning] ⚠️ В листе нет таланта { trait-lightning_attack }. Атака всё же разрешена.
        [reckless] ⚠️ В листе нет таланта { trait-reckless_charge }. Атака всё же разрешена.
        [flying] ⚠️ В листе нет таланта { trait-raptor }, поэтому `flying` ничего не даёт.
        [double_tap] ⚠️ В листе нет таланта { trait-double_tap }, поэтому это обычная очередь.
        [hated] ⚠️ В листе нет таланта { trait-hatred }, поэтому `hated` ничего не даёт.
       *[two_weapons] ⚠️ В листе нет таланта { trait-two_weapon_wielder }. Атака всё же разрешена.
    }
step-phenomena =
    📍 **Психический Феномен**: d100 [{ $roll }], ГМ добавляет модификатор и смотрит таблицу{ $perils ->
        [1] . От 75 это Прорыв Варпа.
       *[0] . Прорыв Варпа начинается с 75.
    }
step-round-fired = Боеприпас: { $name }
step-attacks-again = **{ $weapon }**: вторая атака
step-hand-used =
    { $off_hand ->
        [1] Неосновная рука: **{ $weapon }**
       *[0] Основная рука: **{ $weapon }**
    }
step-care-given = **Медицинский уход** дней с успешным тестом: { $passed }
care-test = { $roll } против { $target }
times-healed = Лечение, раз: { $days }
step-nothing-healed = Ничего не вылечено
until-dead = , а затем смерть

## Sheets

step-skills-unlisted = Без списка `Навыки:` эти считаются как +0, а не как нетренированные: { $names }
step-traits-missing = ⚠️ Трейт { $name } этого не даёт, а в листе этого нет: { $line }
step-names-kept = Записано, но не автоматизировано: { $names }
sheet-list = **{ $heading }** { $items }
sheet-not-automated = -# Не автоматизировано: { $names }
sheet-raised = { $name } { $value }, { $by }
sheet-stance = До своего следующего хода: { $modes }
sheet-reactions-left = Осталось Реакций в этом раунде: { $count }
sheet-kills = Убийств в этом бою: { $count }

## Refusals

limit-bonuses = бонусов в одних скобках
limit-talents = талантов в листе
hint-heading = Талант, трейт или навык, которого бот не знает, пишите после `Таланты:`, `Трейты:` или `Навыки:`.
hint-quotes = Если это нечто иное, возьмите его в "кавычки", и оно сохранится как есть.
error-name-misspelt = **{ $word }** на одну опечатку отличается от **{ $suggestion }**, которое бот умеет применять. { hint-quotes }
error-not-listed = **{ $name }** нет в этом листе, убрать нельзя.
error-change-on-new = Значение со знаком — это изменение, а их вносит только `/sheet edit`. Впишите **{ $word }** без знака.
error-change-impossible = Значение **{ $word }** стало бы { $value }. Оно должно быть от { $lowest } до { $highest }.
error-bonus-amount = Для **{ $word }** нужно целое число со знаком, например `+2`.
error-bonus-subject = Бонус может быть к Характеристике, навыку, `тесты`, `тесты S`, `тесты кроме T`, `поглощение`, `инициатива` или `реакции`, либо к `попадание`, `попадание по персонажу`, `урон` или `Pen`, отдельно или после `рукопашная` либо `выстрел`.
error-klo-bonus-subject = Бонус может быть к `Atak`, `Obrona`, `IN`, `WYT`, `тесты`, `урон` или характеристике из `attributes`.
error-klo-to-hit-formula = **{ $value }** не формула для `to_hit`. Нужны две части с `>`, `>=`, `<` или `<=` между ними, например `k10+Atak > k10+Obrona` или `k20 <= Atak`, либо `off`.
error-skill-figure = **{ $value }** — это ранг навыка **{ $skill }** или его сумма? Ранг бывает +0, +10, +20 или +30, а сумма — это { $characteristic } с одним из них. Запишите ранг со знаком, а в таблице задайте ячейке текстовый формат.
error-skill-which = Укажите в скобках, какая специализация навыка **{ $skill }** нужна: { $names }.
error-skill-unknown = Навыка **{ $name }** нет. Выберите из списка, который появляется при вводе.
error-skill-needs-training = Навык **{ $skill }** нельзя использовать нетренированным.
error-skill-needs-characteristic = Бот не знает, на какой Характеристике проверяется **{ $name }**. Укажите и `characteristic`.
error-test-of-what = Укажите `characteristic` или `skill`.
error-situation-number = Для **{ $word }** нужно число от { $lowest } до { $highest }.
error-situation-unusable = Ситуация **{ $word }** не относится к этому оружию или тесту. Подходящие есть в списке, который появляется при вводе.
error-mode-balance = **{ $mode }** требует оружия с Bl не ниже { $least }, а у этого Bl { $balance }.
error-balance-impossible = `Bl` — одно целое число от -2 до 2, и оно есть только у рукопашного оружия.
error-power-needs-pr = Для психосилы нужен пси-рейтинг. Впишите его в лист, например `PR 3`.
error-power-in-a-pair = Психосила не может быть одним из двух оружий. Примените её отдельной атакой.
error-pair-targets = Два оружия атакуют одну цель или каждое свою.
error-two-weapons-at-most = `weapon` принимает одно оружие или два через запятую.
error-one-weapon-only = В правилах `{ $rules }` нет атаки двумя оружиями. Атакуйте каждым по очереди.
error-round-unknown = Боеприпаса **{ $name }** нет. Есть: { $names }.
error-round-needs-gun = Особые боеприпасы принимает только оружие с дальностью и скорострельностью.
error-offstage-in-fight = **{ $name }** участвует в бою. Сначала выполните `/fight remove`.

## What /rules says

topic-talents = Таланты и трейты
    .about = Перечислите их в параметрах после `Таланты:` или `Трейты:`. Известные бот применяет и называет в расчёте. Остальные сохраняет, и лист показывает их как не автоматизированные. `без Шаг в Сторону` убирает один.
topic-skills = Навыки
    .about = Ранг — это +0, +10, +20 или +30. Лист со списком `Навыки:` нетренирован, с -20, во всём, чего там нет. Лист без списка сохраняет Уклонение, Парирование и Медику на +0. `/test` принимает `skill`, а `characteristic` рядом с ним меняет Характеристику.
topic-own_bonuses = Собственные бонусы стола
    .about = Квадратные скобки после таланта заставляют его действовать: `Железная рука [урон+2]`. Опция `gives` в `/effect add` принимает то же на время эффекта. Расчёт называет каждый бонус, а шансы их учитывают.
topic-situations = Ситуации
    .about = Слова для `situation`, через запятую. врасплох: +30, без Избегания. незримая атака: без Избегания. двумя руками: +3 урона. неосновная рука: -20. численный перевес 2 или 3: +10 или +20. в рукопашную: -20. без упора: -30. В рукопашной / при выстреле: полумрак 0 / -10, дым -10 / -20, темнота -20 / -30, цель бежит +20 / -20 и без Реакции. Также ненавистный, безрассудно и максимальный режим, а для психосилы безопасный или усиленный от 1 до 5. Более редкие слова есть в подсказках.
topic-two_weapons = Атака двумя оружиями
    .about = Укажите оба в `weapon`, сначала основную руку. Они атакуют с -20 и -40, а с Амбидекстром по -10. Парный талант снимает с каждого ещё 10. При двух целях каждое оружие берёт одну. Прицеливание, Быстрая и Молниеносная Атака достаются только первому оружию, которому они доступны.
topic-balance = Баланс (Bl)
    .about = Парирование идёт лучшим рукопашным оружием в листе: Bl -1 даёт -10, 1 даёт +10, 2 даёт +15, а с -2 Парировать нельзя. Строка без Bl считается как 0. Без рукопашного оружия Парируют стрелковым, кроме тяжёлого, с -10, а голой рукой против оружия — с -30. Быстрой атаке нужен Bl не ниже -1, молниеносной — 0.
topic-reliability = Надёжность и заклинивание
    .about = Источники складываются, от -2 до +2. Выстрел клинит на 81+, 91+, 96+, 100 или никогда. Распыление клинит, если первый кубик урона 9, ниже 0 также 8, а выше 0 никогда. Заклинившее оружие не стреляет, пока в `/weapon clear` не пройден тест Технология+0 или Ремесло (Оружейник)+0.
topic-powers = Психосилы (PR)
    .about = Психосила — это строка оружия: `психосила W+0 обстрел 1d10+PR E Pen 8`. Её тест получает по 5 за каждое очко эффективного PR: безопасный режим — половина от листа, усиленный — больше. Снаряд попадает раз, обстрел — раз за два Успеха, шторм — за каждый. Феномен бывает при успешном дубле или 99, всегда в усиленном режиме и никогда в безопасном режиме. Без Природы Дара, такой как `Псайкер связанный`, псайкер несвязанный, а демон — демонический. Каждая поддерживаемая сила стоит 1 PR. `/power` бросает силу, которая не атака. Феномены и Прорывы применяет бот.

## Commands

command-weapon-edit = изменить
    .description = Переименовать оружие, изменить его строку или зарядить особые боеприпасы
option-weapon-edit-weapon = Оружие
option-weapon-edit-name = Новое название
option-weapon-edit-line = Новая строка вместо прежней
option-round = Особые боеприпасы. Дефис разряжает их
option-situation = Обстоятельства через запятую; все они есть в подсказках
option-test-situation = Против чего тест, или усиление
option-hits = Столько попаданий по каждой цели, каждое со своим броском
option-skill = Навык
option-test-characteristic = Характеристика. С навыком — та, что заменит обычную
option-rest-medic = Кто за ними ухаживает (медицинский уход)
option-gives = Бонусы на время действия, например: S+10, WS+5 или: Atak+1
title-weapon-edit = Оружие изменено
example-weapon-edit =
    { $rules ->
        [klo] /weapon edit weapon:Кинжал character:Каэль name:Клык
       *[doombc] /weapon edit weapon:Болтер character:Каэль name:Клык
    }
step-counted-once =
    { $hits ->
        [1] Имя указано несколько раз, а учтено один. Несколько попаданий даёт параметр `hits`.
       *[0] Имя указано несколько раз, а учтено один
    }
step-not-first-aid = -# Это не Первая Помощь. С параметром `medic` делается бросок.
step-nothing-to-treat = Пропуск: здесь нечего лечить этим способом
step-owner-lost = { $user } больше не играет этим персонажем. Вернуть его можно параметром `owner`.
error-weapon-edit-what = Укажите, что изменить: `name`, `line`, `training` или `round`.
error-weapon-name-taken = На листе уже есть оружие с названием **{ $name }**.
error-form-too-old = С открытия этой формы произошло слишком много. Откройте её заново.
error-form-too-long = Этот лист длиннее { $limit } знаков, которые вмещает форма. Измените его параметром `stats`.

change-follows = В итоге: { $changes }
change-list = полный список: { $heading }
step-nothing-changed = Ничего не изменилось.
step-loss-kept = { $name }: { $given } из файла и перманентное изменение { $change } из игры.
step-beyond-the-file = Осталось, хотя в файле этого нет:
step-already-up-to-date = Персонажей, для которых в файле нет нового: { $count }
button-remove-these = Убрать это
title-sheet-change = { title-sheet-edit }
title-remove-beyond-file = { title-sheet-edit }

## Titles, by command

title-sheet-new = Новый лист
title-sheet-edit = Правка листа
title-sheet-delete = Лист удалён
title-verdict = Вердикт ГМа
title-spawn = Новые NPC
title-clear-away = NPC убраны со стола

## Steps

step-created =
    { $npc ->
        [1] Это NPC. Игроки не видят его цифр.
       *[0] Играет { $user }
    }
step-renamed = Прежнее имя: { $name }
step-owner-set = Теперь играет { $user }
step-option-set = `{ $option }`: { $choice }
step-deleted = Персонаж убран со стола
step-spawned = { $names }

## Buttons, panels and forms

form-name = Имя
form-stats = Параметры или вставленный блок
form-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Раны 12 AP 4/4/3/3
    }
sheet-effects = **Эффекты**
sheet-weapons = **Оружие**
sheet-armour = **Броня**
sheet-in-use = Теперь ваш персонаж по умолчанию — **{ $name }**.

## Choices of options, which results use too

visibility-open = Всё открыто
visibility-hidden = Цифры скрыты
visibility-offstage = За кулисами
react-ask = Спрашивать каждый раз
react-auto = Реагировать автоматически
react-never = Никогда не реагировать
