## A fight's report

report-health = { $rules ->
        [klo] Life Table { $change } · boxes marked: { $lost }
        [magnitude] Magnitude { $change } of { $maximum } · lost: { $lost }
       *[doombc] Wounds { $change } of { $maximum } · lost: { $lost }
    }
report-chart = { $rules ->
        [klo] Life Table after each round
       *[doombc] Wounds after each round
    }
step-fared = { $look }
step-fared-seen = { $look }
step-report-begins = The journal reaches back only to round { $round }, so the report begins there.
step-wounds-mend = 🛏️ Bed rest: { $bed } · rest: { $about ->
        [1] about { $rest }
       *[0] { $rest }
    }
step-characteristics-mend = ⏱️ Recovery of characteristics: { $time }
mend-held = held back by { $effect }
mend-after = held back until: { $condition }
mend-too-long = over { $days } days

## What is left to be seen to

step-see-to = { need-heading }
need-heading = ⚠️ **Still needs attention**
need-hits = waiting hits: { $count }
need-wounds = no first aid yet
need-limb = an untreated injury
need-verdict = dead or unconscious?
button-settle-hits = Settle waiting hits
button-drop-hits = Drop waiting hits
need-end = End: { $effect }
button-tend = First aid
title-settle-hits = Waiting hits
title-drop-hits = Waiting hits dropped
title-end-danger = { title-effect-remove }
title-give-aid = { title-heal }
step-hits-dropped = Dropped without harm: { $count }
tend-help = **{ $name }** gives it. Picking a patient rolls at once.
tend-who = Who gives it
tend-medic = Medic: { $name }
tend-whom = Whom to treat
tend-done = Nobody is left to treat.
error-no-medic = None of your characters can give first aid now.
error-aid-stale = Something has happened to **{ $name }** since this menu was drawn. Pick again.
