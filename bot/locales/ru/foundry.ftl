## An actor's side

step-taken-as-npc = В файле Foundry не сказано, на чьей он стороне, поэтому это скрытый NPC.
button-make-player = Сделать персонажем игрока
title-make-player = Теперь персонаж игрока
step-made-players = Его цифры открыты. Чтобы передать его игроку, укажите `owner` в `/sheet edit`.

## Entries that the catalogue has too

step-catalogue-kept = Отложено, так как отличается от одноимённых записей каталога: { $count } ({ $names }). Сравнение — в приложенном файле, а кнопка **Взять из файла** поставит их вместо каталожных.
step-catalogue-alike = Совпадает с каталогом, поэтому не добавлено: { $count }
step-held-back =
    { $kind ->
        [npc] Отложено: в каталоге есть NPC с таким именем.
       *[other] Отложено. В файле: { $theirs }. В каталоге: { $ours }.
    }
button-take-held-back = Взять из файла
title-library-take = Импорт библиотеки

## A weapon's own bonus to hit

quality-attack_bonus = Бонус к попаданию
    .about = Его рейтинг прибавляется к тесту каждой атаки этим оружием. Он может быть отрицательным.
