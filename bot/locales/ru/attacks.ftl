## Titles, by command

title-damage = Урон
title-attack = Атака
title-reaction = Реакция
title-roll = Бросок

## Steps

step-attacks = { $name } атакует ({ $weapon }) → { $names }
step-awaits =
    { $name }: { $hits ->
        [one] { $hits } попадание ждёт
        [few] { $hits } попадания ждут
       *[many] { $hits } попаданий ждут
    } реакции
step-awaits-ally = { $name }: союзник может принять удар до броска урона
step-skipped-dead = Пропуск: персонаж уже мёртв
step-skipped-out-of-reach = Пропуск, цель недосягаема: { $obstacle }
step-not-attacked = Эта цель не атакована
step-no-target-left = Целей больше не осталось

## Buttons, panels and forms

button-all-react = Реагируют все
button-all-take = Никто не реагирует
waiting-hit =
    ⏳ **{ $name }**: нужна реакция на { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[many] попаданий
    } ({ $attacker }, { $weapon })
menu-one-hit = Или на каждое отдельно
waiting-none = Больше ни одно попадание не ждёт вашего ответа.

## Refusals

error-self-attack = По умолчанию атакует **{ $name }**, но это же и цель. Укажите `attacker`.
error-cannot-attack = **{ $name }** не может провести эту атаку: { $obstacle }. ГМ может разрешить её опцией `override:True`.
error-cannot-react = **{ $name }** уже не может так отреагировать: { $reaction }. Реакция потрачена, или её запрещает состояние. Остаётся принять попадание.
