command-odds = odds
    .description = The exact chances of a hit or a whole attack, with a chart
option-odds-target = One character, or several who share a burst
option-odds-damage = A hit that has landed: a damage line or a catalogue weapon. By default, a whole attack
option-odds-location = Where the damage line hits. By default, the torso
example-odds =
    { $rules ->
        [klo] /odds target:Kael damage:S+(?x3) slashing
       *[doombc] /odds target:Kael damage:1d10+5 X Pen 4 Tearing
    }

error-odds-too-large = That has too many outcomes to count exactly. Ask about fewer dice or fewer hits.
error-odds-one-each = Odds are for one attacker and one target. Name one of each. Only a burst can have several targets.
error-odds-hidden = The figures of **{ $name }** are hidden, and odds would give them away. Only a GM can ask.
error-odds-dead = **{ $name }** is dead already.
error-odds-attack-option = `{ $name }` belongs to a whole attack, and `damage` is a hit that has already landed. Leave one of them out.

odds-further-targets = The others who share the burst:
error-odds-many-targets = Odds are counted for at most { $most } targets of one burst.
odds-title = Odds · { $names }
odds-decimal = { $whole }.{ $tenths }
odds-obstacle = ⚠️ This attack needs a GM's `override`: { $obstacle }.
odds-of-hit = to hit
odds-of-land = to hit and not be evaded
odds-of-wound = to wound
odds-of-breach = to breach the armour
odds-of-critical = to cause a critical effect
odds-of-kill = to kill
odds-of-class_1 = for a light wound (L)
odds-of-class_2 = for a medium wound (S)
odds-of-class_3 = for a heavy wound (C)
odds-of-class_4 = for a critical wound (K)
odds-of-class_5 = for a mortal wound (Ś)
odds-of-mortal = to end in Ś, out of the fight
odds-mean =
    { $rules ->
        [klo] Boxes marked, on average: **{ $mean }**
        [magnitude] Magnitude lost, on average: **{ $mean }**
       *[doombc] Wounds lost, on average: **{ $mean }**
    }
odds-to-fell =
    { $rules ->
        [klo] Hits to reach Ś, on average: **{ $hits }**
       *[doombc] Landed hits to kill, on average: **{ $hits }**
    }
odds-chart-title =
    { $rules ->
        [klo] Class of the wound
        [magnitude] Magnitude lost
       *[doombc] Wounds lost
    }
odds-chart-standing =
    { $rules ->
        [klo] still fighting
        [magnitude] fights on
       *[doombc] survives
    }
odds-chart-felling =
    { $rules ->
        [klo] ends in Ś
        [magnitude] breaks
       *[doombc] dies
    }

odds-exact = Counted exactly, for the sheets as they are now.
odds-note-dodge = The target tries to dodge.
odds-note-parry = The target tries to parry.
odds-note-spray = The target tests Agility to get clear.
odds-note-fell_as_now = In the count of hits to kill only lost Wounds carry over, not other injuries.
odds-note-fell_too_large = Hits to kill are too much to count.
odds-note-never_falls = No number of such hits will fell the target.
odds-note-later_harm = Left out: harm on later turns (Bleeding, Burning, lingering injuries) and whatever needs a map.
odds-note-scatter = A blast that misses counts as harmless, wherever it falls.
odds-note-klo_attack = Left out: whether the attack hits, which the GM decides from Atak and Obrona.
odds-note-usual_training = The wound die is k6, as no training is given.
odds-note-already_mortal = The target is in Ś already.
odds-of-pin = to be Pinned, if the hits leave the target as it is
odds-note-footing = A fall in the charge counts as a miss.
