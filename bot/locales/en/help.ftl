help-welcome =
    I keep the wounds in your campaign: I roll, apply armour, write the sheets and show the working.

    A table belongs to one server channel, and whoever sets it up is its GM. Pick the rules:
    • `/table setup rules:{ rules-doombc }`
    d100 with soak, negative Wounds and critical tables
    • `/table setup rules:{ rules-klo }`
    wound classes and the Life Table

    { $server ->
        [1] Press one below, and I will lead you to your first hit. { no-table-here-hint }
       *[0] Type `/help` in a server's channel to begin.
    } `/roll dice:2d10+3` and `/rules` work anywhere.
    .title = Woundkeeper
help-next-practise = Press **{ button-help-practise }**. It adds whichever side is missing, a ready-made fighter or enemies, and posts the turn order. There press **{ button-act }**, then **{ button-attack }**.
help-next-start = Press **{ button-help-start }**. It posts the turn order. There press **{ button-act }**, then **{ button-attack }**.
help-next-ready_made = Press **{ button-help-ready_made }** to play at once. When a GM has started a fight and it is your turn, press **{ button-act }**, then **{ button-attack }**.
help-next-wait = When a GM has started a fight and it is your character's turn, press **{ button-act }**, then **{ button-attack }**.
help-next-act = A fight is under way. Under its turn order, whoever has the turn presses **{ button-act }**, then **{ button-attack }**, then **{ button-next-turn }**.
button-help-practise = Practice fight
button-help-start = Start a fight
button-help-ready_made = Ready-made character
button-help-act = Show the turn order
button-help-own = New character
help-own = **{ button-help-own }** opens one form for your own stats, weapons and armour, or for a file.
title-practice = Ready to play
sample-hero-names = Kael, Ada, Bor, Dana
sample-enemy-names = Cultist, Raider, Thug
help-start =
    {"**"}Or by typing**
    1. Make a character.
    { $rules ->
        [klo]
            `/sheet new name:{ $hero } stats:Atak 5 Obrona 4 IN 3 WYT 6`
            2. Arm and armour them. The catalogue appears as you type.
            `/weapon add weapon:Long Sword character:{ $hero } training:{ training-specialist }`
            `/armour add armour:Mail character:{ $hero }`
            { $gm ->
                [1]
                    3. Bring in enemies, and attack one.
                    `/spawn template:{ $hero } name:{ $enemy }`
                    `/attack target:{ $enemy } 1 attacker:{ $hero }`
                    4. Land a hit without an attack roll, as a trap does.
               *[0] 3. Land a hit without an attack roll, as a trap does.
            }
            `/damage target:{ $hero } damage:S+21 slashing`
       *[doombc]
            `/sheet new name:{ $hero } stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3`
            2. Arm them. The catalogue appears as you type.
            `/weapon add weapon:Bolter character:{ $hero }`
            { $gm ->
                [1]
                    3. Bring in enemies, and attack one.
                    `/spawn template:Cultist Rabble count:3 name:{ $enemy }`
                    `/attack target:{ $enemy } 1 attacker:{ $hero }`
                    4. Land a hit without an attack roll, as a trap does.
               *[0] 3. Land a hit without an attack roll, as a trap does.
            }
            `/damage target:{ $hero } damage:1d10+5 X Pen 4`
    }

    A GM can take any result back with **{ button-undo }**, so try things freely.
    .title = First hit
help-sheets =
    • `/sheet show` has **{ button-sheet-edit }**, **{ button-sheet-gear }**, **{ button-sheet-effects }** and **{ button-level-up }** under your own sheet. `/sheet list` shows everyone.
    • `/weapon add` and `/armour add` take one name or a list. `/rules` shows any gear, and explains any term.
    • `/sheet edit` changes only what you give. With nothing given it opens a form. If a form is refused, **{ button-fix }** opens it again with your text.
    • `/sheet import` brings a whole party from a CSV, xlsx or JSON file. `/sheet export` gives a file in the same layout.
    • `/sheet use` picks the character that your commands mean by default.
    • `/effect add` puts a condition on someone, or an effect of the table's own.
    • `/privacy` shows what is stored about you.
    { $rules ->
        [klo]
            • A character who is already hurt: add `Life S1` to the stats.
            • Your own gear: `/weapon add weapon:C+(?x4+1) blunt character:{ $hero } name:Maul`
            • `/heal target:{ $hero } amount:3` clears boxes.
       *[doombc]
            • `/sheet new` without `stats` opens a form that takes a pasted NPC block.
            • Stats may also hold `Unnatural T(4)`, `Field 35/10`, `Dodge+10`, `True Grit` and `immune: bleeding`.
            • Your own gear: `/weapon add weapon:melee 1d10+2 R Pen 2 Tearing character:{ $hero } name:Saw`
            • `/heal` restores Wounds. With a `medic` it rolls first aid, or stops Bleeding.
            • `/ablative`, `/characteristic` and `/effect` keep the rest.
    }
    .title = Sheets
help-fight =
    • On your turn, **{ button-act }** opens your targets, weapons and whatever else you can do. **{ button-again }** repeats your last attack, and **{ button-next-turn }** ends the turn.
    • `/attack` does the same by typing, in or out of turn. It needs only a `target`.
    • `/roll` rolls any dice. `/infirmary` shows who is hurt, and treats them.
    { $rules ->
        [klo]
            • The rules have no attack roll, unless the house rule `to_hit` gives one. An attack marks its wound, and the GM presses **{ button-miss }** if the blow fails.
       *[doombc]
            • A hit on a player's character waits for **Dodge**, **Parry** or **Take the hit**. `/sheet edit` with `react` makes that automatic.
            • Stuns end on time, and Bleeding and Burning roll by themselves.
            • `/cover` puts you in cover, `/power` tests a psychic power, and `/infamy spend` spends a point.
            • `/test` rolls a characteristic or a skill with all your penalties.
    }
    • Rolled real dice? Give the damage dice in `rolled`.{ $gm ->
        [1] {""}
            • `/fight start` puts everyone in order, and `/fight end` ends the fight with a report.
            • You act for whoever has the turn. Copies from one `/spawn` attack together, and take their targets in rotation.
       *[0] {""}
    }
    .title = Fights
help-gm =
    • **Undo** restores exactly what was there. `/log` lists older entries for `/undo`.
    • **Adjust** resolves a hit again with the same dice and your ruling.
    • **Details** shows you the whole working, with the figures that players do not see.
    • NPC figures are hidden. `/sheet edit` with `visibility` reveals them, and `secret` hides a whole result.
    • `/odds` gives the exact chances of a hit before you commit to it.
    • `/table rule name:approval value:on` makes players' hits on others wait for you.
    • `/rest hours:8` lets time pass.
    • `/library` keeps your own weapons, armour, NPCs and effects.{ $rules ->
        [klo] {""}
       *[doombc] {""}
            • `/fear` tests against Fear and rolls Shock. `/hazard` deals with falls, vacuum and the like.
            • `/crit show` shows a critical row, and `/crit set` makes it your own.
    }
    • `/table show` sets the house rules from a menu, and `/table export` saves everything to a file.
    .title = For the GM

## Gear in /rules

rules-gear-catalogue =
    { $kind ->
        [armour] Armour from the catalogue
       *[weapon] A weapon from the catalogue
    }
rules-gear-library =
    { $kind ->
        [armour] Armour from this table's library
       *[weapon] A weapon from this table's library
    }
rules-gear-ask-each = `/rules` explains each of these: { $names }.

## Refusals

error-topic-unknown = There is no topic **{ $name }**. Pick from the list that appears as you type.
