## An actor's side

step-taken-as-npc = Foundry's file does not say whose side it is on, so it is a hidden NPC.
button-make-player = Make it a player's
title-make-player = Now a player's character
step-made-players = Its figures are open. To hand it to its player, give `owner` in `/sheet edit`.

## Entries that the catalogue has too

step-catalogue-kept = Held back, as they differ from the catalogue's of the same name: { $count } ({ $names }). The attached file compares them, and **Take the file's** uses them instead.
step-catalogue-alike = The same as in the catalogue, so not added: { $count }
step-held-back =
    { $kind ->
        [npc] Held back, as the catalogue has an NPC of this name.
       *[other] Held back. The file has: { $theirs }. The catalogue has: { $ours }.
    }
button-take-held-back = Take the file's
title-library-take = Library import

## A weapon's own bonus to hit

quality-attack_bonus = Attack Bonus
    .about = Its rating is added to the test of every attack with this weapon. It may be negative.
