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
limit-events = Zadziałania efektów podczas jednego odpoczynku
limit-endings = Efekty wygasające podczas jednego odpoczynku, łącznie u wszystkich odpoczywających

## When an effect ends

lasts-this-turn = do końca tej tury
lasts-this-round = w tej rundzie
lasts-to-next-turn =
    do { $edge ->
        [start] początku
       *[end] końca
    } następnej tury ({ $name }, runda { $round })
lasts-to-turn =
    do { $edge ->
        [start] początku
       *[end] końca
    } tury ({ $name }, runda { $round })
lasts-to-empty-turn = do tej samej chwili w rundzie { $round }
lasts-rounds =
    na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }
lasts-turns =
    { $count ->
        [one] na następną własną turę
        [few] na { $count } własne tury
       *[many] na { $count } własnych tur
    }
lasts-time = na { $time }
lasts-time-or-aid = na { $time } albo do pierwszej pomocy
until-treated = do wyleczenia
until-first_aid = do pierwszej pomocy
until-permanent = na stałe
until-freed = do uwolnienia
until-restored = dopóki cecha nie wzrośnie

## Names. Users type these back in, so each is also among the words of its declaration.

effect-stunned = Ogłuszenie
effect-prone = Powalenie
effect-bleeding = Krwawienie
effect-blood_loss = Utrata krwi
effect-fatigue = Zmęczenie
effect-burning = Podpalenie
effect-blinded = Oślepienie
effect-deaf = Głuchota
effect-poisoned = Zatrucie
effect-suffocating = Duszenie się
effect-helpless = Bezbronność
effect-unconscious = Utrata przytomności
effect-field_down = Pole siłowe wyłączone
effect-frenzy = Szał
effect-gangrene = Gangrena
effect-crippled = Okaleczenie
effect-corroded = Skorodowany pancerz
effect-scar = Blizna
effect-speech_impaired = Zaburzenia mowy
effect-half_action = Tylko akcja pojedyncza
effect-lost_turn = Utrata tury
effect-penalty = Kara
effect-fumbling = Niezdarność
effect-forbidden = Zakaz
effect-slowed = Połowa szybkości
effect-crawling = Czołganie się
effect-limping = Utykanie
effect-rough_going = Każdy teren jest trudny
effect-hard_to_treat = Utrudnione leczenie
effect-lingering = Dokuczliwy uraz
effect-lost_helmet = Utrata hełmu
effect-lost_eye = Utrata oka
effect-lost_ear = Utrata ucha
effect-lost_nose = Utrata nosa
effect-lost_teeth = Utrata zębów
effect-lost_fingers = Utrata palców
effect-broken_fingers = Złamane palce
effect-lost_hand = Utrata dłoni
effect-lost_arm = Utrata ręki
effect-lost_foot = Utrata stopy
effect-lost_leg = Utrata nogi
effect-useless_arm = Bezwładna ręka
effect-useless_foot = Bezwładna stopa
effect-useless_leg = Bezwładna noga
effect-no_melee = Bez ataków wręcz
effect-no_shooting = Bez strzelania
effect-paralysed = Paraliż
effect-coma = Śpiączka
effect-no_senses = Utrata zmysłów
effect-nightmare_sleep = Koszmarny sen
effect-no_speech = Brak kontaktu
effect-death = Śmierć
effect-characteristic_damage = Obrażenia cech
effect-permanent_damage = Trwałe obrażenia cech
effect-unsoakable = Obrażenia bez redukcji
effect-knockback = Odrzucenie
effect-drop = Upuszczenie przedmiotu
effect-destroy_held = Zniszczenie przedmiotu
effect-rad = Promieniowanie
effect-dead = Śmierć
effect-mortal = Rana śmiertelna
