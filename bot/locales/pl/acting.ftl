## The tracker

button-act = Działaj
button-again = Powtórz
tracker-initiative = Inicjatywa · { $values }
menu-one-hit = Albo odpowiadaj na trafienia po kolei
button-attack = Atakuj
waiting-none = Nie czeka już na ciebie żadne trafienie.
