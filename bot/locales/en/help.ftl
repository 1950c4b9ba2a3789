help-welcome =
    I keep the wounds in your campaign: I roll, apply armour, write the sheets and show the working.

    A table belongs to one server channel, and whoever sets it up is its GM. Pick the rules:
    • `/table setup rules:doombc` for d100 with soak, negative Wounds and critical tables
    • `/table setup rules:klo` for wound classes and the Life Table

    Then type `/help` again for your first hit. `/roll dice:2d10+3` and `/rules` work anywhere.
    .title = Woundkeeper
help-start =
    { $rules ->
        [klo]
            1. Make a character. Each player can make their own.
            `/sheet new name:Kael stats:Atak 5 Obrona 4 IN 3 WYT 6`
            2. Arm and armour them. The catalogue appears as you type.
            `/weapon add weapon:Long Sword character:Kael training:specialist`
            `/armour add armour:Mail character:Kael`
            3. Land a hit.
            `/damage target:Kael damage:S+21 slashing`
            4. Make an enemy from that sheet, and strike it.
            `/spawn template:Kael name:Bandit`
            `/attack target:Bandit 1 attacker:Kael`
       *[doombc]
            1. Make a character. Each player can make their own.
            `/sheet new name:Kael stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3`
            2. Arm them. The catalogue appears as you type.
            `/weapon add weapon:Bolter character:Kael`
            3. Land a hit.
            `/damage target:Kael damage:1d10+5 X Pen 4`
            4. Bring in enemies, and shoot one.
            `/spawn template:Cultist Rabble count:3 name:Cultist`
            `/attack target:Cultist 1 attacker:Kael`
    }

    Every result has an **Undo** button, so try things freely.
    .title = First hit
help-sheets =
    • `/sheet show` and `/sheet list` show how everyone stands.
    • `/sheet edit` changes only what you give. With nothing given it opens a form.
    • `/sheet import` brings a whole party from a CSV, xlsx or JSON file. `/sheet export` gives a file in the same layout.
    • `/sheet use` picks the character that your commands mean by default.
    { $rules ->
        [klo]
            • A character who is already hurt: add `Life S1` to the stats.
            • Your own gear: `/weapon add weapon:C+(?x4+1) blunt character:Kael name:Maul`
            • `/heal target:Kael amount:3` clears boxes.
       *[doombc]
            • `/sheet new` without `stats` opens a form that takes a pasted NPC block.
            • Stats may also hold `Unnatural T(4)`, `Field 35/10`, `Dodge+10`, `True Grit` and `immune: bleeding`.
            • Your own gear: `/weapon add weapon:melee 1d10+2 R Pen 2 Tearing character:Kael name:Saw`
            • `/heal` restores Wounds. With a `medic` it rolls first aid, or stops Bleeding.
            • `/ablative`, `/characteristic` and `/effect` keep the rest. `/rest hours:8` lets time pass.
    }
    .title = Sheets
help-fight =
    • `/fight start` puts everyone in order and posts the tracker. **Next turn** ends a turn: players click it on their own.
    • `/attack` needs only a `target`. A player attacks as their character, and a GM as whoever has the turn.
    • Copies from one `/spawn` share a turn and attack together. Give several targets, between commas, and they take them in rotation.
    { $rules ->
        [klo]
            • The rules have no attack roll: the GM says whether a blow lands, and `/attack` shows Atak and Obrona and rolls the wound.
       *[doombc]
            • A hit on a player's character waits for **Dodge**, **Parry** or **Take the hit**. `/sheet edit` with `react` makes that automatic.
            • Stuns end on time, and Bleeding and Burning roll by themselves.
    }
    • Rolled real dice? Give the damage dice in `rolled`.
    • `/fight end` ends it, and offers to clear the spawned NPCs away.
    .title = Fights
help-gm =
    • **Undo** restores exactly what was there. `/log` lists older entries for `/undo`.
    • **Adjust** resolves a hit again with the same dice and your ruling.
    • **Details** shows you the whole working, with the figures that players do not see.
    • NPC figures are hidden. `/sheet edit` with `visibility` reveals them, and `secret` hides a whole result.
    • `/odds` gives the exact chances of a hit before you commit to it.
    • `/table rule name:approval value:on` makes players' hits on others wait for you.
    • `/table show` lists the house rules, and `/table export` saves everything to a file.
    • `/rules` explains any term.
    .title = For the GM
