## The screen

command-infirmary = infirmary
    .description = See who is hurt and how long it can wait, and treat them
example-infirmary = /infirmary
button-infirmary = Infirmary
button-refresh = Refresh
infirmary-title = Infirmary · hurt: { $count }
infirmary-empty = Nobody is hurt.
infirmary-hidden = hidden
infirmary-percent = { $whole }.{ $digits }%
infirmary-no-medic = nobody can act
infirmary-needs-room = needs an operating room
infirmary-risky = ⚠️ { $treatment }: a failure may maim or kill, so heal Wounds first
infirmary-also = Also possible: { $treatments }
infirmary-not-your-medic = These are the party's best medics. The menu rolls for your own character.
infirmary-by-choice = On a sound part of the body: { $treatments }
infirmary-cut = Some lines are cut short. Pick a patient to read them whole.
infirmary-cut-alone = Some lines are cut short. `/sheet show` has every effect.

## Its menus

infirmary-treat = Treat: a pick acts at once
infirmary-medic = Medic
infirmary-best-medic = Medic: your best for each
infirmary-patient = Patient
infirmary-all-patients = All patients
infirmary-room = Operating room
infirmary-no-room = No operating room
infirmary-room-grade = Apothecarion { $grade }
infirmary-heal-one = Heal 1
infirmary-heal-all = Heal fully
title-treat = { title-heal }
title-mend = { title-heal }
infirmary-gm-picks-room = A GM picks the party's operating room from a menu of `/infirmary`.

## Treatments, as things to do

remedy-wounds = First aid
remedy-bleeding = Stop Bleeding
remedy-burning = Put out the fire
remedy-limb = Treat the injury
remedy-stump = { treat-stump }
remedy-amputate = { treat-amputate }
remedy-cauterise = { treat-cauterise }
remedy-gangrene = { treat-gangrene }
remedy-coma = { treat-coma }
remedy-disease = { treat-disease }
remedy-reattach = { treat-reattach }
remedy-bionic = { treat-bionic }

## Deadlines

deadline = ⏳ { $effect } { $threat } in **{ $time }**
deadline-counted = { $line } · { $counter }: **{ $count } of { $limit }**
reason-difficulty = difficulty
