command-privacy = prywatność
    .description = Zobacz, co bot o tobie przechowuje, i usuń to
privacy-title = Twoje dane
privacy-here = Na tym serwerze twoje ID z Discorda jest zapisane przy:
privacy-everywhere = Na wszystkich serwerach łącznie twoje ID z Discorda jest zapisane przy:
privacy-held =
    • stołach, przy których jesteś MG: **{ $gm_of }**
    • twoich postaciach: **{ $characters }**
    • wpisach dziennika, z treścią i czasem polecenia: **{ $entries }**
privacy-policy = Twoje ID jest też we wpisach, które cię wymieniają, i w wyborze domyślnej postaci. Nie przechowuję nazw użytkowników, awatarów ani czatu. Wszystko zostaje u osoby, która hostuje bota, dopóki nie zostanie usunięte samo albo razem ze stołem.
privacy-in-server = Aby to usunąć, użyj `/privacy` na danym serwerze. Jeśli już cię na nim nie ma, napisz do osoby, która hostuje bota.
privacy-question-title = Usunąć twoje ID ze stołów tego serwera?
privacy-question =
    Nie da się tego cofnąć.
    • Twoje wpisy zostaną, z autorem „ktoś”.
    • Twoje postacie zostaną i będzie nimi kierować tylko MG.
    • Przestaniesz być MG. Osoba z uprawnieniem Zarządzanie kanałami wyznaczy MG przez `/table gm`.
    • Wpisane przez ciebie imiona i inne słowa zostaną, tak jak wiadomości na Discordzie.
privacy-erased = Twoje ID usunięto ze stołów tego serwera i z ich kopii zapasowych robionych przez bota. Dalsza gra tutaj zapisze je na nowo.
privacy-erased-partly = Twoje ID usunięto ze stołów tego serwera, ale jednej z kopii zapasowych nie udało się poprawić. Daj znać osobie, która hostuje bota: nazwę kopii ma w logu.
button-erase-me = Usuń moje dane stąd
button-erase-me-sure = Usuń na zawsze
