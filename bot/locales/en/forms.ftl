## A refused form

button-fix = Fix
fix-keeps-text = { button-fix } opens the form again with what you typed.
fix-without-file = { button-fix } opens the form again with what you typed. Attach the file once more.
faults-further = Further faults: { $count }. They show once these are mended.
error-form-gear-unknown = **{ $name }** is not in the catalogue or the library. Check its name, or type its figures after a colon.
error-form-gone = I no longer have that form. I keep its text for an hour, until it is accepted or I restart. Open the form anew.

## A new sheet's form

form-new-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12, Dodge+10, True Grit
    }
form-stats-short = Stats
form-new-weapons = Weapons
form-new-weapons-hint =
    { $rules ->
        [klo] Long Sword [specialist], Longbow [proficient], Dagger
       *[doombc] Bolter, Chainsword, Saw: melee 1d10+2 R Pen 2 Tearing
    }
form-new-armour = Armour
form-new-armour-hint =
    { $rules ->
        [klo] Mail
       *[doombc] Mesh Armour
    }
form-new-file = Or a file: Foundry, xlsx or CSV
error-form-file-or-text = Give either a file, or stats and gear. Clear those fields to use the file; **{ button-sheet-gear }** under the sheet adds more afterwards.
error-form-file-whom = The file holds several characters, and none is called **{ $name }**: { $names }. Type one of these names, or leave the name empty to take them all.
