## Actions and orders that a rule set lists

button-do-all = Other actions
act-about-all = Pick what to do.
error-cannot-act = **{ $name }** cannot act: { $obstacle }. A GM can allow it with `override:True`.
error-order-on-self = **{ $name }** cannot be both sides of this. Name another character as the target.
