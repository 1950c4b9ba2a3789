## A fight's report

report-health = { $rules ->
        [klo] Tabela Życia { $change } · zaznaczone kratki: { $lost }
        [magnitude] Liczebność { $change } z { $maximum } · straty: { $lost }
       *[doombc] Rany { $change } z { $maximum } · stracone: { $lost }
    }
report-chart = { $rules ->
        [klo] Tabela Życia po każdej rundzie
       *[doombc] Rany po każdej rundzie
    }
step-fared = { $look }
step-fared-seen = { $look }
step-report-begins = Dziennik sięga tylko rundy { $round }, więc od niej zaczyna się raport.
step-wounds-mend = 🛏️ W łóżku: { $bed } · odpoczynek: { $about ->
        [1] ok. { $rest }
       *[0] { $rest }
    }
step-characteristics-mend = ⏱️ Odzyskiwanie cech: { $time }
mend-held = wstrzymane, póki trwa: { $effect }
mend-after = wstrzymane do spełnienia warunku: { $condition }
mend-too-long = ponad { $days } dni

## What is left to be seen to

step-see-to = { need-heading }
need-heading = ⚠️ **Wciąż wymaga uwagi**
need-hits = czekające trafienia: { $count }
need-wounds = bez pierwszej pomocy
need-limb = nieopatrzony uraz
need-verdict = śmierć czy utrata przytomności?
button-settle-hits = Rozstrzygnij trafienia
button-drop-hits = Porzuć trafienia
need-end = Zakończ: { $effect }
button-tend = Pierwsza pomoc
title-settle-hits = Czekające trafienia
title-drop-hits = Porzucone trafienia
title-end-danger = { title-effect-remove }
title-give-aid = { title-heal }
step-hits-dropped = Porzucone bez skutków: { $count }
tend-help = Pomocy udziela **{ $name }**. Wybór pacjenta od razu rzuca kośćmi.
tend-who = Kto jej udziela
tend-medic = Medyk: { $name }
tend-whom = Kogo opatrzyć
tend-done = Nie ma już kogo opatrywać.
error-no-medic = Żadna z twoich postaci nie może teraz udzielić pierwszej pomocy.
error-aid-stale = Od otwarcia tej listy coś się zmieniło u postaci **{ $name }**. Wybierz jeszcze raz.
