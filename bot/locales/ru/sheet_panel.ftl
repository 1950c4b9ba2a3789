# The buttons under a sheet, and what they open.

context-menu-sheet = Лист
button-sheet-edit = Изменить
button-sheet-gear = Снаряжение
button-sheet-effects = Эффекты
button-level-up = Развитие
button-add-gear = Добавить снаряжение
button-type-effect = Вписать эффект
button-left-effects = Оставить или снять эффекты
title-level-up = Развитие
title-take-gear = Новое снаряжение
title-equip-gear = Смена снаряжения
title-drop-gear = Снаряжение убрано
title-take-effect = Новый эффект
title-end-effects = { title-effect-remove }
form-raise = Что повысить
form-raise-hint =
    { $rules ->
        [klo] Atak+1 WYT+1
       *[doombc] WS+5 T+5 Раны+1
    }
sheet-new-in-list =
    { $heading ->
        [talents] Новые таланты
        [skills] Новые или повышенные навыки
       *[traits] Новые трейты
    }
form-new-in-list-hint =
    { $heading ->
        [talents] { $rules ->
            [klo] Фехтовальщик [Atak+1]
           *[doombc] { trait-true_grit }, { trait-crushing_blow }
        }
        [skills] { skill-dodge }+10, { skill-medicae }
       *[traits] { trait-regeneration } (1)
    }
form-gear-search = Поиск: несколько букв названия
form-gear-search-hint =
    { $rules ->
        [klo] меч
       *[doombc] болт
    }
gear-list-of =
    { $kind ->
        [weapon] Или перечислите оружие
        [armour] Или перечислите броню
       *[equipment] Или перечислите прочее снаряжение
    }
form-gear-list-hint =
    { $kind ->
        [weapon] { $rules ->
            [klo] { weapon-long_sword }
           *[doombc] { weapon-bolter }, { weapon-chainsword }
        }
        [armour] { $rules ->
            [klo] { armour-mail }
           *[doombc] { armour-flak_vest }
        }
       *[equipment] { equipment-medkit }, Верёвка
    }
form-effect-called = Эффект
form-effect-called-hint = Известное название или свои слова
form-effect-rounds = Длительность в раундах
form-effect-hours = Или в часах
form-effect-level = Уровень
form-effect-bonuses = Бонусы
form-effect-bonuses-hint =
    { $rules ->
        [klo] Atak+1
       *[doombc] WS+10
    }
menu-gear-found = Найдено: выберите, что добавить
menu-gear-equip = Взять, надеть или снять
menu-gear-drop = Выбросить
menu-effects-end = Снять эффекты
menu-effect-add = Добавить эффект
menu-effects-drop = Снять эффекты
menu-other-character = Другой персонаж
gear-kind =
    { $kind ->
        [weapon] оружие
        [armour] броня
       *[equipment] снаряжение
    }
gear-equip =
    { $kind ->
        [weapon] Взять в руки: { $name }
        [armour] Снять: { $name }
       *[spare_armour] Надеть: { $name }
    }
gear-none = Снаряжения пока нет.
gear-found = 🔎 Найденное по запросу **{ $text }** — в первом списке.
gear-many-found = 🔎 По запросу **{ $text }** найдено больше, чем вмещает первый список. Если нужного нет, введите больше букв.
gear-none-found = 🔎 Ни в каталоге, ни в библиотеке нет названия с **{ $text }**. Введите меньше букв или впишите предмет с его параметрами.
effects-none = Эффектов нет.
sheet-panel-cut = -# Остальное — на листе и в списках.
sheet-spare-armour = **Снятая броня**
left-effects-heading = **Свои эффекты** продолжают действовать, если их не снять
left-effects-help = Выберите эффекты, которые закончились вместе с боем. Остальные сохранятся.
left-effects-none = На ваших персонажах этих эффектов не осталось.
step-weapon-in-hand = В руках: **{ $gear }**. Атака идёт этим оружием, если не указано другое.
step-armour-taken-off = Снято: **{ $gear }**. Остаётся на листе, но не защищает.
step-armour-put-on = Снова надето: **{ $gear }**. В файле это указано как броня.
error-no-longer-on-sheet = На листе этого уже нет в том виде, как в списке. Ничего не изменено.
error-form-left-empty = Форма пуста. Заполните хотя бы одно поле.
level-up-figure =
    { $kind ->
        [wounds] { stat-wounds }
        [magnitude] { stat-magnitude }
        [psy_rating] PR
        [field] Поле
        [unnatural] { trait-unnatural } { $name }
       *[other] { $name }
    }
error-level-up-lowers =
    Так значение **{ level-up-figure }** снизится с { $before } до { $after }, а для этого есть кнопка **Изменить**. { $kind ->
        [skill] Укажите новый ранг, а не прибавку.
        [field] Укажите новое значение.
       *[other] Чтобы повысить его, укажите прибавку после плюса: `{ level-up-figure } +1`.
    }
error-field-needs-number = В поле «{ $field }» нужно число от 1 до 9999, а там **{ $text }**.
error-member-has-no-sheet = У этого участника нет персонажа за этим столом. Его создаёт `/sheet new`.
error-name-for-several = `name` задаёт имя одному предмету, а это список. Запишите каждый как `Название: параметры`.
