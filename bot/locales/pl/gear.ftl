## Refusals

error-not-carried = **{ $name }** nie ma na karcie pozycji **{ $item }**. Na karcie: { $names }.
