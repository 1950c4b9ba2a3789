## Titles, by command

title-test = Тест
title-heal = Лечение
title-ablative-add = Аблативные Раны добавлены
title-ablative-order = Порядок аблативных Ран
title-ablative-remove = Аблативные Раны убраны
title-characteristic-damage = Урон в Характеристику
title-characteristic-restore = Характеристика восстановлена
title-characteristic-unblock = Восстановление разблокировано
title-effect-add = Новый эффект
title-effect-remove = Эффект снят
title-rest = Отдых

## Steps

step-still-under = ▸ { $effects }
step-own-words = Записано вашими словами и не автоматизировано. Эффект, который действует сам, называется **{ $suggestion }**.
step-treats = Оказывает помощь → { $name }
step-time-passed = Прошло времени: { $time }

## Refusals

error-npc-gm-only = **{ $name }** — NPC, поэтому это может только ГМ.
error-cannot-treat = **{ $name }** не может оказать помощь: { $obstacle }. ГМ может лечить без опции `medic`.
error-rest-too-long = Один отдых может длиться { $limit } дней в сумме по всем раненым. Раненых: { $count }, поэтому за раз не больше { $hours } ч.

## Choices of options, which results use too

treat-wounds = Раны
treat-bleeding = Кровотечение
treat-burning = Горение
treat-limb = Конечность или долгая травма
kind-active = Активность
kind-rest = Отдых
kind-bed = Постельный режим
ends-end = Конец хода
ends-start = Начало хода

## Adding an effect that rolls dice

step-own-version = С `gives` это собственный эффект стола, и он делает только это. Без `gives` он действует по правилам.
step-dice-unneeded = Введённых кубиков не понадобилось: { $count }
error-effect-needs = Для **{ $effect }** нужно состояние **{ $needed }**, а у цели его нет.
error-effect-instant = **{ $effect }** действует сразу, длительность не нужна.
error-effect-kept = **{ $effect }** нельзя снять, пока действует **{ $keeper }**. Сначала снимите его.
error-effect-form = **{ $word }** после **{ $effect }** ничего не значит. Можно указать: { $forms }.
error-effect-no-form = После **{ $effect }** ничего не пишется, в том числе **{ $word }**.
error-roll-unneeded = При добавлении этого эффекта d100 не бросается, уберите `roll`. Другие кубики пишутся в `rolled`.
error-rolled-for-several = `rolled` — кубики одного персонажа, поэтому нужна одна цель.
option-effect-add-roll = Результат настоящего d100 для теста против яда
option-effect-add-rolled = Результаты настоящих кубиков длительности или урона по порядку, например: 4 6
