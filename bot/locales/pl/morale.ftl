button-confront = Test Strachu
title-confront = Test Strachu
title-fear = Test Strachu
do-fear = test przeciw Strachowi { $amount }
purpose-fear = Strach
purpose-shock = Wyjście z Szoku
reason-important = ważna postać
reason-degrees_failed = dalsze stopnie porażki
reason-own_infamy = Inf
step-fear-faced = Bez testu: Strach { $rating } był już testowany w tej walce.
step-fear-outmatched = Zdane bez rzutu: { $by_infamy ->
        [1] Inf
       *[0] własny Strach
    } { $value }
step-shock-rolled = **Szok** { $total }
shock-none = bez skutku
effect-stupor = Osłupienie
    .about = Bez akcji i Reakcji, a ataki na postać mają +20. Liczy się jako Ogłuszenie.
effect-fearsome = Przerażający
    .about = Postać ma na pewien czas Strach o tym poziomie, a jej przeciwnicy dostają test.
effect-shock = Szok
    .about = Skutek niezdanego testu Strachu: d100, +10 za każdy stopień porażki po pierwszym, minus Inf ważnej postaci. Gdy wiersz na to pozwala, bot testuje W+0 na początku tury postaci.
effect-shock_startled = jedna akcja pojedyncza
effect-shock_trembling = drży, -10
effect-shock_recoiling = nie może podejść, -10
effect-shock_frozen = zamiera, bez akcji
effect-shock_shaken = wstrząs, -10
effect-shock_fleeing = ucieka
effect-shock_cornered = bez drogi ucieczki, -20
effect-shock_fled = z dala od grozy
effect-shock_raving = atakuje najbliższego
effect-shock_whimpering = bezbronnie szlocha
effect-shock_shattered = załamanie, -20
effect-shock_catatonic = katatonia
command-fear = strach
    .description = Test Strachu i rzut na Szok dla tych, którzy go nie zdadzą
