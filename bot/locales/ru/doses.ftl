# Adding an effect that rolls dice.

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
