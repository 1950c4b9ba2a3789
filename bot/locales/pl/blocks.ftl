step-size-converted = Rozmiar { $printed } z edycji, w których człowiek ma 4, to tutaj Rozmiar { $size }.
step-rating-missing = **{ $text }** nie ma wartości, którą da się odczytać, więc nie działa. Nadaje ją `/sheet edit`, na przykład `{ $name } (3)`.
step-name-nearly-known = **{ $text }** zachowano tylko jako tekst. Czy chodziło o **{ $suggestion }**?
