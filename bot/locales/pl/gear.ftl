error-armour-of-a-trait = **{ $name }** wygląda na pancerz, który daje już cecha **{ $trait }**, więc liczyłby się dwa razy. Jeśli jest noszony na wierzchu, dodaj go pod inną nazwą.
