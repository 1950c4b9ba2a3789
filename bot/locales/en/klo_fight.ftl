klo-stacks = stacks
klo-ignores-armour = ignores armour
klo-armour-ignored = armour (ignored)
klo-beside = shield or helmet
klo-with-modifier = (with a modifier of { $modifier })
klo-rolled-under = { $rolled }, needing { $sign } { $needed }: { klo-contest-result }
step-klo-own-side = Attack roll { $rolled }: { klo-contest-result }
step-klo-not-rolled = Nothing is rolled to hit. If the blow fails, a GM presses **Miss**.
step-klo-ruled-miss = **Miss**, by the GM's ruling
step-klo-armour-worn =
    { $name }: WYT { $before } → { $after }{ $after ->
        [0] , **ruined**
       *[other] {""}
    }
house-healing = boxes that each full day of rest clears, such as 1 or k3, or off
house-wear = WYT that armour loses with each hit, such as 1 or k4, or off
house-types = further types of wounds, such as fire, frost, or off
house-attributes = further figures of a character, such as Strength, Agility, or off
error-klo-type-unknown = **{ $word }** is not understood here. If it is a type of wound, a GM can add it with `/table rule`, under `types`.
error-klo-types-apart = A wound with two types has a slash between them, as in `slashing/piercing`.
error-klo-attribute-unknown = This table has no figure **{ $name }**. A GM can add it with `/table rule`, under `attributes`.
error-klo-name-letters = **{ $name }** cannot be a name here. A name has only letters and spaces, { $limit } at most, and commas stand between names.
error-klo-name-taken = **{ $name }** already means something on a sheet or in a line. List only the table's further names.
error-klo-names-count = List from 1 to { $limit } names between commas, or give `off`.
error-klo-modifier-unused = A modifier is added to Atak, and the table's roll `{ $formula }` has no Atak.
error-own-name-dropped = This would bring back **{ $name }** ({ $holders }), which the table has since dropped. First add it to `{ $rule }` again.
error-own-name-in-use = **{ $name }** is still in use ({ $holders }). Keep it in the list of `{ $rule }`, or first remove it there.{ $rule ->
        [attributes] {" "}A figure of 0 is off the sheet.
       *[types] {""}
    }
button-miss = Miss
button-miss-all = All miss
ruled-missed = a miss
hit-if = { $source } attacks { $name }. If it lands
short-volley-if = { $names } attack
topic-klo_shields = Shields, helmets and wear
    .about = A piece such as `+3 stacks` is worn beside the armour, and adds its points and KLO, also to the -10 of no armour. With the house rule `wear`, every piece loses so much WYT with each hit that it meets, and at 0 it counts as none.
topic-klo_spells = Spells and further types
    .about = A wound that says `ignores armour` meets no KLO and 0 points. Of `slashing/piercing`, the type that the armour stops less counts. The house rule `types` adds types for wounds and armour to name.
topic-klo_attributes = Further attributes
    .about = The house rule `attributes` adds figures for sheets, spreadsheets, formulas, bonuses and `/roll`. One that a sheet does not give is 0, and wounds do not lower them.
