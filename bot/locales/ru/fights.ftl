## Titles, by command

title-fight-start = Бой начинается
title-fight-add = Вступление в бой
title-fight-remove = Выход из боя
title-fight-next = Следующий ход
title-fight-end = Бой окончен
title-turn = Следующий ход: { $name }

## Steps

step-joined = В бою: { $names }
step-left = Вне боя: { $names }
step-turn-began = ▶ Раунд { $round }: **{ $name }**
step-turn-ends = конец хода
step-fight-ended =
    Бой длился { $round } { $round ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }.

## Buttons, panels and forms

button-figures = Для ГМа

## Refusals

error-in-fight-already = **{ $name }** уже в бою. Укажите `initiative`, чтобы изменить место в порядке ходов.
error-not-your-turn = Сейчас ходит **{ $name }**. Закончить ход может только игрок этого персонажа или ГМ.

## Who fights

option-fight-start-pick = Сначала выбрать участников из личного списка
button-lineup = Кто в бою
title-fight-pick = Кто в бою
button-start-fight = Начать
lineup-start = Отметьте всех участников, и бой начнётся, когда вы закроете список. Кнопка **{ button-start-fight }** начнёт его с теми, кто уже отмечен. Никто другой назван не будет.
lineup-change = Отмеченные участвуют в бою. Снимите отметку, чтобы вывести из боя, или поставьте, чтобы ввести.
error-lineup-stale = С тех пор как открыт этот список, бой или персонажи изменились. Выберите снова.
error-lineup-unchanged = Этот выбор не меняет состав боя.

## The tracker

button-act = Действие
button-again = Повтор
tracker-ends = ⏳ { $name }, раунд { $round }
tracker-initiative = Инициатива · { $values }
