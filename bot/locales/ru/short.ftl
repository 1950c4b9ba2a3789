## A result in short

short-volley = Атакуют { $names }: попали { $hit } из { $count }
short-missed = Промах: { $names }
short-standings = Итог: { $everyone }
short-dead = **{ $names }** { $count ->
        [1] погибает
       *[other] погибают
    }
name-and-state = **{ $names }** — { $state }
short-awaits =
    ⏳ { $hits ->
        [1] ждёт
        [one] { $hits } попадание ждёт
        [few] { $hits } попадания ждут
       *[many] { $hits } попаданий ждут
    } реакции
short-test =
    { $test } – { $passed ->
        [1] успех
       *[0] провал
    }
short-roll =
    { $test } { $roll }, Предел { $target }: { $passed ->
        [1] успех
       *[0] провал
    }
short-damage = Урон **{ $total }** { $type }
short-soak = Поглощение { $total }
short-more-damage = ещё урон: { $amount }
short-regained = восстановлено { $amount }
short-critical = Критический Эффект
short-dice-typed = Кубики введены вручную
short-attack = { purpose-attack } { $roll }, Предел { $target }
short-dealt = урон { $total }
short-rolls = Успешных бросков атаки: { $passed } из { $count }
