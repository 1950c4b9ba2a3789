## Names

option-manoeuvre = Приём, особая стрельба или действие в Борьбе
manoeuvre-feint = Финт
manoeuvre-swing = Широкий Взмах
manoeuvre-thrust = Выпад
manoeuvre-saw = Пила
manoeuvre-stun = Оглушить
manoeuvre-knock_down = Повалить
manoeuvre-disarm = Обезоружить
manoeuvre-grab = Захват
manoeuvre-wide_burst = Широкая Очередь
manoeuvre-suppress = Стрельба на Подавление
manoeuvre-squeeze = Сжать
manoeuvre-wrench = Заломить
manoeuvre-force = Пересилить
manoeuvre-break_free = Вырваться
manoeuvre-slip = Выкрутиться
manoeuvre-take_over = Перехватить Контроль

## Refusals

error-manoeuvre-mode = { $manoeuvre } сочетается только с этими режимами: { $modes }.
