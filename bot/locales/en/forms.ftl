## A refused form

button-fix = Fix
fix-keeps-text = { button-fix } opens the form again with what you typed.
fix-without-file = { button-fix } opens the form again with what you typed. Attach the file once more.
faults-further = Further faults: { $count }. They show once these are mended.
error-form-gone = I no longer have that form. I keep its text for an hour, until it is accepted or I restart. Open the form anew.
