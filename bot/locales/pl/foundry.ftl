## An actor's side

step-taken-as-npc = Plik z Foundry nie mówi, po czyjej stronie jest ta postać, więc została ukrytym BN-em.
button-make-player = Zrób postacią gracza
title-make-player = Teraz postać gracza
step-made-players = Jej liczby są jawne. Aby przekazać ją graczowi, podaj `owner` w `/sheet edit`.

## Entries that the catalogue has too

step-catalogue-kept = Wstrzymane, bo różnią się od wpisów katalogu o tej samej nazwie: { $count } ({ $names }). Załączony plik je porównuje, a **Weź z pliku** użyje ich zamiast katalogowych.
step-catalogue-alike = Takie same jak w katalogu, więc nie dodano: { $count }
step-held-back =
    { $kind ->
        [npc] Wstrzymano, bo katalog ma BN-a o tej nazwie.
       *[other] Wstrzymano. W pliku: { $theirs }. W katalogu: { $ours }.
    }
button-take-held-back = Weź z pliku
title-library-take = Import biblioteki

## A weapon's own bonus to hit

quality-attack_bonus = Premia do ataku
    .about = Jej wartość dodaje się do testu każdego ataku tą bronią. Może być ujemna.
