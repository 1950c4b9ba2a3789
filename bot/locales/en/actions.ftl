## Actions and orders that a rule set lists

button-do-all = Other actions
act-about-all = Pick what to do.
error-cannot-act = **{ $name }** cannot act: { $obstacle }.
error-order-on-self = **{ $name }** cannot be both sides of this. Name another character as the target.
