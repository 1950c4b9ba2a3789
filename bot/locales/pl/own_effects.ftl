## In play

word-inflicts = Nakłada
step-effect-kept-off = Odporność na efekt **{ $name }**.
odds-note-inflicts = Wliczono to, co własny efekt stołu robi od razu, bez jego późniejszych skutków. W liczbie trafień sumują się tylko zadane przez niego rany.
odds-note-inflicts_unfollowed = Własny efekt stołu może zmienić wynik tego ataku, a obliczenia nie potrafią go uwzględnić. Podano tylko szanse, których nie zmienia.
step-nothing-to-inflict = ⚠️ W bibliotece nie ma zdatnego efektu **{ $name }**, więc trafienie go nie nakłada. MG dodaje go przez `/library add`.
step-horde-unaffected = Trafienie nie nakłada efektu na hordę.
button-do-own_effect = Własny efekt
act-about-own_effect = Wybierz jeden z własnych efektów stołu. Otrzyma go ten, czyja jest tura.

## In the library

step-effect-understood =
    Bot rozumie go tak:
    { $meaning }
step-weapons-affected = ⚠️ Te nadal wymieniają to, co usunięto, a ich trafienia niczego nie nałożą: { $names }
title-library-write = Dodano do biblioteki
example-library-add-effect =
    { $rules ->
        [klo] /library add kind:{ kind-effect } name:Jad line:Atak-2; przez k6 rund; co turę: L+k6
       *[doombc] /library add kind:{ kind-effect } name:Jad line:S-10; do T+0; co turę: 1k5 obrażeń T
    }
own-effect-line = Zapis: { $line }
own-effect-whose = To własny efekt stołu.
own-effect-new = Każdy przycisk otwiera krótki formularz. Wypełnij jeden lub oba, a to, czego efekt nie robi, zostaw puste.
button-effect-state = Póki trwa
button-effect-events = Co się dzieje
effect-field-bonuses = Premie i kary
effect-hint-bonuses =
    { $rules ->
        [klo] Atak-2, WYT+1
       *[doombc] S+10, T-10
    }
effect-field-no = Czego postać nie może
effect-field-immune = Odporność na
effect-hint-immune =
    { $rules ->
        [klo] ogłuszenie
       *[doombc] ogłuszenie
    }
effect-field-for = Jak długo trwa
effect-hint-for =
    { $rules ->
        [klo] k6 rund
       *[doombc] 2k10 rund
    }
effect-field-until = Test, który go kończy, na końcu swojej tury
effect-hint-until =
    { $rules ->
        [klo] WYT+0
       *[doombc] W+0
    }
effect-field-at_once = Od razu
effect-hint-at_once =
    { $rules ->
        [klo] leczenie k3
       *[doombc] T-10 albo 1 Zmęczenie
    }
effect-field-each_turn = Na końcu swojej tury
effect-hint-each_turn =
    { $rules ->
        [klo] L+k6
       *[doombc] 1k5 obrażeń T
    }
effect-field-at_turn_start = Na początku swojej tury
effect-hint-at_turn_start =
    { $rules ->
        [klo] leczenie 1
       *[doombc] leczenie 1k5
    }
effect-field-every = Co pewien czas: odstęp i co się dzieje
effect-hint-every =
    { $rules ->
        [klo] 8 godzin: L+k6
       *[doombc] 8 godzin: 1 Zmęczenie
    }
effect-field-then = Gdy minie
effect-hint-then =
    { $rules ->
        [klo] ogłuszenie na 1 rundę
       *[doombc] 2 Zmęczenie
    }

## Refusals

error-effect-circle = Te efekty prowadziłyby do siebie w kółko: { $chain }.
error-effect-chain-long = Efekt **{ $name }** zaczynałby zbyt długi łańcuch efektów, z których każdy prowadzi do następnego. Limit: { $limit }.
error-effect-sets-off = Efekt **{ $name }** i te, do których prowadzi, miałyby za dużo skutków: { $count }. Limit: { $limit }.
error-effect-too-often = Efekt **{ $name }** działałby więcej niż { $limit } razy na dobę i nie dałoby się rozegrać odpoczynku. Wydłuż odstęp, skróć czas trwania albo użyj `co turę:`.
error-effect-name-built-in = **{ $name }** to nazwa wbudowanego efektu **{ $effect }**. Nadaj swojemu inną.
error-effect-name-unfit = **{ $name }** nie może być nazwą efektu. Usuń średniki, dwukropki, pionowe kreski, cudzysłowy i nawiasy bez pary.
error-effect-not-in-library = W bibliotece nie ma efektu **{ $name }**. MG dodaje go przez `/library add`.
error-effect-unreadable = Zapisu efektu **{ $name }** nie da się odczytać przy obecnych zasadach domowych. MG musi dodać go ponownie.
error-effect-leads-nowhere = Efekt **{ $name }** prowadzi do efektu **{ $other }**, którego nie ma w bibliotece. Najpierw dodaj tamten.
error-effect-inflicts = Obrażenia od efektu niczego nie nakładają. Podaj **{ $name }** po przecinku, jako kolejny skutek.
error-effect-still-named = Efekt **{ $name }** zostaje, bo prowadzą do niego inne: { $names }. Najpierw zmień je lub usuń.
error-effect-form-empty = Efekt nic by nie robił. Wypełnij choć jedno pole albo usuń go przez `/library remove`.
error-effect-on-horde = Horda przyjmuje tylko premie i zakazy efektu, a **{ $name }** ma też skutki dla jednego ciała.
error-library-line-needed = Podaj `line`. Tylko efekt można napisać w formularzu.
limit-own-effects = efekty w bibliotece stołu
