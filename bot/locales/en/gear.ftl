## Refusals

error-not-carried = **{ $item }** is not on the sheet of **{ $name }**, which has: { $names }.
error-gun-without-range = This may be a gun, but it lacks its range and rate of fire. Add them, as in `100m S/3/-`, or add one of the words `melee`, `thrown` and `grenade`.
error-armour-without-places = **{ $name }** does not say what it covers. Give the places with the AP, as in `3 Arms`, `2 Left Arm, Body` or `3 All`.
error-number-is-no-armour = **{ $text }** is not the armour's protection, and none is given. Put the protection straight after the name. If the word is part of the name, write `"Name": figures`.
error-number-may-be-no-armour = **{ $word } { $number }** may be a weight or a price, as so much protection is rare. If it is the protection, write `{ $name }: { $number }`.
error-armour-choice = This is a choice between pieces of armour. Give only the one that is worn.
error-round-needs-attack = That weapon of **{ $name }** is loaded with special ammunition, which only `/attack` applies. Use `/attack`, or type the damage line.

step-weapon-without-range = **{ $text }** was left out, because it lacks its range or its rate of fire. `/weapon add` takes it with both, as in `100m S/3/-`.
step-taken-as-melee = **{ $text }** has no range, so it was taken as a melee weapon.
