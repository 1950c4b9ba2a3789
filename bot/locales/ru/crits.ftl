## Titles, by command

title-crit-show = Критический Эффект
title-crit-set = Критический Эффект изменён
title-crit-reset = Критический Эффект сброшен

## Steps

step-row-ruled =
    { $reset ->
        [1] Строка снова как в книге:
       *[0] Теперь строка такая:
    }

## Refusals

error-consequence-unknown = У Критических Эффектов нет последствия **{ $name }**. Выберите из списка, который появляется при вводе.
error-row-unchanged = Укажите хотя бы одну из опций `text`, `use_level` и `without`.
error-row-not-ruled = Эту строку не меняли, сбрасывать нечего.
