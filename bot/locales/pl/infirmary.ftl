## The screen

command-infirmary = lazaret
    .description = Zobacz, kto jest ranny i ile ma czasu, i zajmij się leczeniem
example-infirmary = /infirmary
button-infirmary = Lazaret
button-refresh = Odśwież
infirmary-title = Lazaret · ranni: { $count }
infirmary-empty = Nikt nie jest ranny.
infirmary-hidden = ukryty
infirmary-percent = { $whole },{ $digits }%
infirmary-no-medic = nikt nie może działać
infirmary-needs-room = wymaga sali operacyjnej
infirmary-risky = ⚠️ { $treatment }: porażka może okaleczyć lub zabić, więc najpierw wylecz Rany
infirmary-also = Można też: { $treatments }
infirmary-not-your-medic = To najlepsi medycy drużyny. Wybór z listy rzuca za twoją postać.
infirmary-by-choice = Na zdrowej części ciała: { $treatments }
infirmary-cut = Część wierszy skrócono. Wybierz pacjenta, aby zobaczyć całość.
infirmary-cut-alone = Część wierszy skrócono. Wszystkie efekty pokaże `/sheet show`.

## Its menus

infirmary-treat = Leczenie: wybór działa od razu
infirmary-medic = Medyk
infirmary-best-medic = Medyk: twój najlepszy
infirmary-patient = Pacjent
infirmary-all-patients = Wszyscy pacjenci
infirmary-room = Sala operacyjna
infirmary-no-room = Bez sali operacyjnej
infirmary-room-grade = Apotekarion { $grade }
infirmary-heal-one = Wylecz 1
infirmary-heal-all = Wylecz całkowicie
title-treat = { title-heal }
title-mend = { title-heal }
infirmary-gm-picks-room = Salę operacyjną drużyny wybiera MG z listy w `/infirmary`.

## Treatments, as things to do

remedy-wounds = Pierwsza pomoc
remedy-bleeding = Tamowanie krwi
remedy-burning = Gaszenie ognia
remedy-limb = Opatrzenie urazu
remedy-stump = { treat-stump }
remedy-amputate = { treat-amputate }
remedy-cauterise = { treat-cauterise }
remedy-gangrene = { treat-gangrene }
remedy-coma = { treat-coma }
remedy-disease = { treat-disease }
remedy-reattach = { treat-reattach }
remedy-bionic = { treat-bionic }

## Deadlines

deadline = ⏳ { $effect }: za **{ $time }** { $threat }
deadline-counted = { $line } · { $counter }: **{ $count } z { $limit }**
reason-difficulty = trudność
