error-armour-of-a-trait = **{ $name }** looks like the armour that **{ $trait }** already gives, so it would count twice. If it is worn on top, add it under another name.
