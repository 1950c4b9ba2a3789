# These topics of `/rules` stand for a whole group, and lead to its members.

topic-stances = Postawy
    .about = Postawę wybiera się w panelu akcji. Trwa, dopóki jej nie zmienisz, nie upadniesz lub nie opuścisz walki. `/rules` objaśnia każdą po nazwie: { effect-aggressive_stance }, { effect-defensive_stance }, { effect-covering_stance }, { effect-springing_stance }, { effect-hedge_stance }.
also-topic-stances = { button-do-stance }
topic-conditions = Stany postaci
    .about = Zostawiają je trafienia, a `/effect add` nadaje je ręcznie. `/rules` objaśnia każdy po nazwie, na przykład: { effect-fatigue }, { effect-stunned }, { effect-prone }, { effect-helpless }, { effect-unconscious }, { effect-blinded }, { effect-deaf }, { effect-poisoned }, { effect-bleeding }, { effect-blood_loss }, { effect-burning }, { effect-suffocating }, { effect-frenzy }.
also-topic-conditions = stany, stan
topic-qualities = Cechy broni i pancerza
    .about = Cechę pisze się po liczbach broni lub pancerza, na przykład `1d10+5 X Pen 4 Tearing`. `/rules` objaśnia każdą po nazwie. Tak samo zapisuje się jakość wykonania: `Poor.Q`, `Good.Q` albo `Best.Q`.
also-topic-qualities = cechy broni, właściwości, jakość
topic-injuries = Urazy i zabiegi
    .about = `/infirmary` podaje każdy zabieg wraz z szansą. Nastawienie kończyny to test Medycyny +0. Opatrzenie kikuta i amputacja mają -10, leczenie gangreny -30, a wybudzenie ze śpiączki -40. Przyżeganie tamuje Krwawienie kosztem 1k5 Zmęczenia i 1k10 obrażeń T, jeśli pacjent zda W-20 albo jest przytrzymany.
also-topic-injuries = uraz, kończyny, zabieg, { button-infirmary }, { treat-limb }, { treat-stump }, { treat-amputate }, { treat-cauterise }, { treat-gangrene }, { treat-coma }, { remedy-limb }
topic-diseases = Choroby
    .about = Medyk testuje Medycynę raz na dobę, a sukcesy sumują się aż do wyleczenia. Test ma +0 w łóżku, -20 podczas odpoczynku i -40 przy aktywnym pacjencie. `/rules` objaśnia każdą po nazwie: { effect-light_disease }, { effect-serious_disease }, { effect-deadly_disease }, { effect-radiation_sickness }, { effect-nurgles_rot }.
also-topic-diseases = choroba, { treat-disease }
topic-bionics = Bionika
    .about = Wszczepia ją chirurg przez `/infirmary` albo wpisuje się ją w statystykach po `Ekwipunek:`. `/rules` podaje działanie każdej jakości po nazwie: { equipment-bionic_arm }, { equipment-bionic_leg }, { equipment-bionic_eye }, { equipment-bionic_hearing }, { equipment-bionic_heart }, { equipment-bionic_lungs }.
also-topic-bionics = implanty, wszczepy, protezy
also-topic-surgery = operacja, { treat-reattach }, { treat-bionic }
also-topic-cover = osłony, { button-do-cover }, { button-do-uncover }
also-topic-rest = leczenie, { kind-bed }
also-topic-critical = krytyki
