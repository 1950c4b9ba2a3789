step-size-converted = Size { $printed } of the editions where a human is 4 is Size { $size } here.
step-rating-missing = **{ $text }** has no rating that can be read, so it does nothing. `/sheet edit` gives it one, as in `{ $name } (3)`.
step-name-nearly-known = **{ $text }** is only kept as text. Did you mean **{ $suggestion }**?
