## Refusals

error-not-carried = На листе **{ $name }** нет предмета **{ $item }**. Там есть: { $names }.
