## The tracker

button-act = Act
button-again = Again
tracker-initiative = Initiative · { $values }
menu-one-hit = Or answer one hit at a time
button-attack = Attack
waiting-none = No more hits wait for you.
