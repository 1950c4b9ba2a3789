## A player's own attack roll at a hidden target

step-attack-rolled = {"**"}{ $test }** rolled { $roll } against { $target }
attack-judged =
    { $passed ->
        [1] passed
       *[0] failed
    }
attack-secret-modifier = something secret about the target changed the number

## Changes that wait, and hits that do not

mark-pending-owner = ⏳ **Awaits { $user } or a GM.** The dice are rolled; nothing has changed yet.
error-consent-not-yours = Entry { $entry } would harm another player's character, so only that player or a GM can apply or reject it.
step-harmless = It cannot do any harm, so no Reaction was spent on it.
