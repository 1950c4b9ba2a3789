## Names

option-manoeuvre = Atak specjalny albo działanie w zapasach
manoeuvre-feint = Finta
manoeuvre-swing = Szeroki zamach
manoeuvre-thrust = Pchnięcie
manoeuvre-saw = Piłowanie
manoeuvre-stun = Ogłuszenie
manoeuvre-knock_down = Obalenie
manoeuvre-disarm = Rozbrojenie
manoeuvre-grab = Chwyt
manoeuvre-wide_burst = Szeroka seria
manoeuvre-suppress = Ogień zaporowy
manoeuvre-squeeze = Ściśnięcie
manoeuvre-wrench = Dźwignia
manoeuvre-force = Przemożenie
manoeuvre-break_free = Wyrwanie się
manoeuvre-slip = Wyślizgnięcie się
manoeuvre-take_over = Przejęcie kontroli
manoeuvre-throw = Rzut
manoeuvre-bite = Darmowe ugryzienie
option-test-against = Test przeciwstawny z tą postacią. Inny test po jej stronie: Bor: Akrobatyka
situation-damage_only = tylko obrażenia
situation-fatigue_only = tylko Zmęczenie
situation-drag = wleczenie
purpose-resist = Opór
reason-swing = szeroki zamach
reason-thrust = pchnięcie
reason-saw = piłowanie
reason-grab = chwyt
reason-take_over = przejęcie kontroli
reason-target_in_grapple = cel w zapasach
weapon-unnamed = broń

## Effects and talents

effect-grappled = W chwycie
    .about = Postać jest trzymana. Nie atakuje bronią, nie unika i nie paruje, a inni trafiają ją z +20. Może się wyrwać, wyślizgnąć albo przejąć kontrolę.
effect-grappling = Trzyma w chwycie
    .about = Postać trzyma kogoś w zapasach. Nie szarżuje, a inni trafiają ją z +20. Puszcza, gdy jest ogłuszona, w stuporze albo bezradna.
effect-firm_hold = Chwyt oburącz
    .about = W zapasach liczy się lepszy z dwóch rzutów, ale brakuje ręki na broń.
effect-weighed_down = Obciążenie chwytem
    .about = Postać nie unika, dopóki trzyma kogoś większego albo zbyt ciężkiego.
effect-squeezed = Ściśnięcie
    .about = −10 za poziom do działań fizycznych w najbliższej własnej turze, dopóki trwa chwyt.
effect-feinting = Udana finta
    .about = Zwiedziony przeciwnik nie może w tej turze unikać ataków tej postaci ani ich parować.
effect-feinted = Zwiedzenie fintą
    .about = Do końca tej tury postać nie unika ani nie paruje ataków tego, kto wykonał fintę.
effect-disarmed = Rozbrojenie
    .about = Broń leży na ziemi i nie można nią atakować ani parować, dopóki się jej nie podniesie.
trait-disarm = Rozbrojenie
    .about = Pozwala na manewr Rozbrojenie: WS przeciw WS, by wytrącić broń.
trait-takedown = Obezwładnienie
    .about = Pozwala ogłuszać każdą bronią białą bez mierzenia w głowę i powalić ogłuszony cel.
trait-flip = Przewrót
    .about = Udany test Akrobatyki+0 niweluje powalenie.

## Titles and steps

title-manoeuvre = Manewr
title-winner = Test przeciwstawny: wygrywa { $name }
manoeuvre-heading = { $name } → { $names } · { $manoeuvre } ({ $weapon })
step-mode-used = { $mode }
heading-squeeze = { $name } ściska → { $names }
heading-wrench = { $name } zakłada dźwignię → { $names }
heading-force = { $name } siłuje się → { $names }
heading-throw = { $name } próbuje rzucić → { $names }
heading-break_free = { $name } wyrywa się (trzyma { $names })
heading-slip = { $name } wyślizguje się (trzyma { $names })
heading-take_over = { $name } przejmuje kontrolę → { $names }
step-contested =
    { $won ->
        [1] wygrana o { $margin }
       *[0] przegrana o { $margin }
    }
step-contest-seen =
    { $won ->
        [1] wygrana
       *[0] przegrana
    }
contest-verdict = {"**"}Test przeciwstawny** Dla atakującego { $verdict }.
step-weapon-dropped = Na ziemię spada: { $weapon }.
step-nothing-to-drop = Nie ma broni, którą dałoby się wytrącić.
step-no-hold = Chwyt nie jest już możliwy.
step-dragged = 📍 Obie postacie przesuwają się do { $metres } m, dokąd chce trzymający.
step-dragged-seen = 📍 Obie postacie przesuwają się, dokąd chce trzymający. MG ma odległość w szczegółach.
step-thrown =
    📍 Do ¼ udźwigu rzucającego: { $light_metres } m, { $light_damage } I(Cr).
    { $metres ->
        [0] Do ½: rzut się nie udaje.
       *[other] Do ½: { $metres } m, { $damage } I(Cr).
    }
    Do pełnego udźwigu test ma −30. To, co zostanie trafione, dostaje te same obrażenia, a rzucony z pominięciem pancerza. Po rzucie puść chwyt.

## Buttons and menus

button-do-grapple = Zapasy
act-about-grapple = Wybierz działanie w zapasach.
button-do-pick_up = Podnieś broń
grapple-one_hand = Trzymaj jedną ręką
grapple-both_hands = Trzymaj oburącz
grapple-damage_only = Dźwignia: tylko obrażenia
grapple-fatigue_only = Dźwignia: tylko Zmęczenie
grapple-drag = Przemożenie: wleczenie
grapple-let_go = Puść
extra-slam = Dodaj obrażenia i Zmęczenie
extra-takedown = Powal
extra-disarm_second = Wytrąć drugą broń
extra-take_weapon = Zabierz broń

## Topics of /rules

topic-opposed_tests = Testy przeciwstawne
    .about = Rzucają obie strony, a wyższy wynik wygrywa o różnicę. Stopnie porażki liczą się ujemnie. Remis wygrywa wyższy próg, a potem obrońca.
topic-manoeuvres = Manewry
    .about = Finta: WS przeciw WS, a wróg nie broni się przed tobą w tej turze. Szeroki zamach: Unik −10, Parowanie +10. Pchnięcie: odwrotnie. Piłowanie: −10 i połowa S.b, z pominięciem pól siłowych. Ogłuszenie: cios w głowę, który ogłusza na rundę za każde 2 niewchłonięte obrażenia. Obalenie: Atletyka przeciw Atletyce albo Akrobatyce. Rozbrojenie: WS przeciw WS. Chwyt: atak parowany z −30, potem Atletyka przeciw Atletyce.
topic-grapple = Zapasy
    .about = Inni trafiają obie strony z +20, a mniejsza ma −10 za Rozmiar. Trzymający może ścisnąć, założyć dźwignię, przemóc, rzucić, ugryźć albo puścić. Trzymany może się wyrwać, wyślizgnąć albo przejąć kontrolę, ale nie używa broni, nie unika i nie paruje.
also-topic-manoeuvres = finta, szeroki zamach, pchnięcie, piłowanie, obalenie, chwyt, { manoeuvre-stun }, manewr
also-topic-grapple = dźwignia, wyrwanie się, wyślizgnięcie się, przejęcie kontroli, { manoeuvre-throw }

## Odds

odds-of-succeed = na udany manewr
odds-of-succeed_greatly = na wygraną o 5 lub więcej
odds-of-throw_half = na rzut ciężarem do ½ udźwigu (do ¼ bez testu)
odds-of-throw_whole = na rzut ciężarem do pełnego udźwigu
odds-of-stun = na ogłuszenie celu

## Refusals

error-manoeuvre-mode = { $manoeuvre } łączy się tylko z tymi trybami: { $modes }.
error-manoeuvre-horde = { $manoeuvre }: horda nie wykonuje tego manewru i nie może być jego celem.
error-manoeuvre-weapon-type = { $manoeuvre } wymaga broni białej jednego z tych typów: { $types }. Typ podaje się w opisie broni po słowie `melee`.
error-manoeuvre-melee-only = { $manoeuvre } wymaga broni białej albo gołej ręki.
error-manoeuvre-saw-quality = { $manoeuvre } wymaga broni z cechą Tearing albo Power Field.
error-manoeuvre-talent = { $manoeuvre } wymaga talentu o tej nazwie na karcie.
error-manoeuvre-option = { $manoeuvre } nie łączy się z opcją `{ $name }`.
error-manoeuvre-one-weapon = { $manoeuvre }: ten manewr wykonuje się jedną bronią, nie dwiema.
error-manoeuvre-too-large = { $manoeuvre } nie działa na cel większy o dwa Rozmiary lub więcej.
error-grapple-already = { $manoeuvre }: jedna z tych postaci jest już w zapasach.
error-grapple-not-grappling = { $manoeuvre } to działanie trzymającego w zapasach, a ta postać nikogo nie trzyma.
error-grapple-not-grappled = { $manoeuvre } to działanie trzymanego, a tej postaci nikt nie trzyma.
error-grapple-other-side = { $manoeuvre }: celem musi być druga strona zapasów.
error-grapple-too-close = Trzymanego można atakować tylko pistoletem albo zwykłym atakiem krótką bronią. Najpierw puść chwyt albo wybierz działanie w zapasach.
