error-file-encoding = Tekst nie jest w UTF-8, a w stronie kodowej Windows nagłówki nie mają sensu. Zapisz plik jako CSV UTF-8 albo xlsx, z wierszem nagłówków.
error-file-figures-uneven = Komórka **{ $value }** nie podaje po jednej wartości dla: { $names }. Daj każdemu przedmiotowi osobny wiersz.
error-file-bonus = W **{ $value }** liczba w nawiasie nie może być bonusem, który bez cechy nadnaturalnej wynosi { $bonus }. Usuń ją.
