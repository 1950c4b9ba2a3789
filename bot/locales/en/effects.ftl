# What effects do in every rule set.

effect-own = The table’s own effect
step-effect-acts = **{ $effect }**
step-effect-reminds = 📍 **{ $effect }**: { $text }
step-effect-counted = { $effect }: { $count } of { $limit }
step-opposed =
    { $won ->
        [1] Wins the opposed test by { $margin }.
       *[0] Loses the opposed test by { $margin }.
    }
step-opposed-seen =
    { $won ->
        [1] Wins the opposed test.
       *[0] Loses the opposed test.
    }
limit-chain = effects that set one another off
limit-events = times that one character’s effects act in one rest
