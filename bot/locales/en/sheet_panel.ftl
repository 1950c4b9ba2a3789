# The buttons under a sheet, and what they open.

context-menu-sheet = Sheet
button-sheet-edit = Edit
button-sheet-gear = Gear
button-sheet-effects = Effects
button-level-up = Level up
button-add-gear = Add gear
button-type-effect = Type an effect
button-left-effects = Keep or drop effects
title-level-up = Level up
title-take-gear = Gear added
title-equip-gear = Gear changed
title-drop-gear = Gear dropped
title-take-effect = New effect
title-end-effects = { title-effect-remove }
form-raise = Figures to raise
form-raise-hint =
    { $rules ->
        [klo] Atak+1 WYT+1
       *[doombc] WS+5 T+5 Wounds+1
    }
sheet-new-in-list =
    { $heading ->
        [talents] New talents
        [skills] New or raised skills
       *[traits] New traits
    }
form-new-in-list-hint =
    { $heading ->
        [talents] { $rules ->
            [klo] Fencer [Atak+1]
           *[doombc] { trait-true_grit }, { trait-crushing_blow }
        }
        [skills] { skill-dodge }+10, { skill-medicae }
       *[traits] { trait-regeneration } (1)
    }
form-gear-search = Search: a few letters of a name
form-gear-search-hint =
    { $rules ->
        [klo] swo
       *[doombc] bolt
    }
gear-list-of =
    { $kind ->
        [weapon] Or list weapons
        [armour] Or list armour
       *[equipment] Or list other gear
    }
form-gear-list-hint =
    { $kind ->
        [weapon] { $rules ->
            [klo] { weapon-long_sword }
           *[doombc] { weapon-bolter }, { weapon-chainsword }
        }
        [armour] { $rules ->
            [klo] { armour-mail }
           *[doombc] { armour-flak_vest }
        }
       *[equipment] { equipment-medkit }, Rope
    }
form-effect-called = Effect
form-effect-called-hint = A known name, or your own words
form-effect-rounds = Lasts, in rounds
form-effect-hours = Or in hours
form-effect-level = Level
form-effect-bonuses = Bonuses
form-effect-bonuses-hint =
    { $rules ->
        [klo] Atak+1
       *[doombc] WS+10
    }
menu-gear-found = Found: pick what to add
menu-gear-equip = Equip or take off
menu-gear-drop = Drop
menu-effects-end = End effects
menu-effect-add = Add an effect
menu-effects-drop = Drop effects
menu-other-character = Another character
gear-kind =
    { $kind ->
        [weapon] weapon
        [armour] armour
       *[equipment] gear
    }
gear-equip =
    { $kind ->
        [weapon] Take in hand: { $name }
        [armour] Take off: { $name }
       *[spare_armour] Put on: { $name }
    }
gear-none = There is no gear yet.
gear-found = 🔎 The first menu has what was found for **{ $text }**.
gear-many-found = 🔎 More was found for **{ $text }** than the first menu holds. Type more letters if yours is missing.
gear-none-found = 🔎 No name in the catalogue or the library has **{ $text }**. Try fewer letters, or list the item with its figures.
effects-none = There are no effects.
sheet-panel-cut = -# The rest is on the sheet and in the menus.
sheet-spare-armour = **Armour that is not worn**
left-effects-heading = **Effects in your own words** go on unless you drop them
left-effects-help = Pick the effects that ended with the fight. The others are kept.
left-effects-none = None of these effects is left on a character of yours.
step-weapon-in-hand = In hand: **{ $gear }**. An attack uses it unless it names another weapon.
step-armour-taken-off = Taken off: **{ $gear }**. It stays on the sheet and does not protect.
step-armour-put-on = **{ $gear }** was not worn. The file lists it as armour, so it is worn again.
error-no-longer-on-sheet = That is no longer on the sheet as the menu showed it. Nothing was changed.
error-form-left-empty = The form was empty. Fill in at least one field.
level-up-figure =
    { $kind ->
        [wounds] { stat-wounds }
        [magnitude] { stat-magnitude }
        [psy_rating] PR
        [field] Field
        [unnatural] { trait-unnatural } { $name }
       *[other] { $name }
    }
error-level-up-lowers =
    That would lower **{ level-up-figure }** from { $before } to { $after }, which only **Edit** does. { $kind ->
        [skill] Write the new rank, not the gain.
        [field] Write the new rating.
       *[other] To raise it, write the gain after a plus, as in `{ level-up-figure } +1`.
    }
error-field-needs-number = “{ $field }” needs a number from 1 to 9999, and has **{ $text }**.
error-member-has-no-sheet = That member has no character at this table. `/sheet new` makes one.
error-name-for-several = `name` is for one item, and this is a list. Write each as `Name: figures`.
