## Refusals

error-not-carried = **{ $item }** is not on the sheet of **{ $name }**, which has: { $names }.
