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
