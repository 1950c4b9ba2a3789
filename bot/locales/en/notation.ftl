## Notation that could be read in two ways. A pointer at the spot follows these.

error-times-or-type = This could be a times sign or the damage type X. Type `*` to multiply, or `X Pen` and its figure.
error-dice-count-apart = This could be a number of dice, or a number and then a die. Join them, as in `2d6`, or put a sign between.
error-words-clash = **{ $word }** and **{ $other }** cannot go together.
error-thrown-or-grenade = This could be a thrown weapon, which adds S.b, or a grenade, which does not. Add the word `thrown` or `grenade`.
error-field-impossible = A force field is its rating, up to 100, and then its overload, up to the rating: `Field 35/10`.
error-klo-class-ambiguous = **{ $word }** could stand for more than one class. Type a Latin letter: S (medium), C (heavy) or Ś (mortal, also typed Sm).
error-line-grows = Written out in full this would have { $length } characters, and the limit is { $limit }. Leave something out.

step-size-converted = Size { $printed } of the editions where a human is 4 is Size { $size } here.
step-rating-missing = **{ $text }** has no rating that can be read, so it does nothing. `/sheet edit` gives it one, as in `{ $name } (3)`.
step-name-nearly-known = **{ $text }** is only kept as text. Did you mean **{ $suggestion }**?

error-armour-of-a-trait = **{ $name }** looks like the armour that **{ $trait }** already gives, so it would count twice. If it is worn on top, add it under another name.
