# What effects do in every rule set.

effect-own = Własny efekt stołu
step-effect-acts = **{ $effect }**
step-effect-reminds = 📍 **{ $effect }**: { $text }
step-effect-counted = { $effect }: { $count } z { $limit }
step-opposed =
    { $won ->
        [1] Wygrywa test przeciwstawny o { $margin }.
       *[0] Przegrywa test przeciwstawny o { $margin }.
    }
step-opposed-seen =
    { $won ->
        [1] Wygrywa test przeciwstawny.
       *[0] Przegrywa test przeciwstawny.
    }
limit-chain = Efekty, które wywołują się nawzajem
limit-events = Zadziałania efektów jednej postaci podczas jednego odpoczynku
