# What effects do in every rule set.

effect-own = Собственный эффект стола
step-effect-acts = **{ $effect }**
step-effect-reminds = 📍 **{ $effect }**: { $text }
step-effect-counted = { $effect }: { $count } из { $limit }
step-opposed =
    { $won ->
        [1] Побеждает во встречном тесте на { $margin }.
       *[0] Проигрывает встречный тест на { $margin }.
    }
step-opposed-seen =
    { $won ->
        [1] Побеждает во встречном тесте.
       *[0] Проигрывает встречный тест.
    }
limit-chain = Эффектов, вызывающих друг друга
limit-events = Срабатываний эффектов одного персонажа за один отдых
