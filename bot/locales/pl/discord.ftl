## Gdy przeszkadza Discord

error-warning-sent = Discord wysłał ostrzeżenie z podpowiedzi zamiast twojego zapisu obrażeń. Wpisz go ponownie.
closed-title = Nie mogę aktualizować wiadomości na { $count ->
        [1] kanale
       *[other] kanałach
    }
closed-advice =
    Nie wolno mi edytować moich wiadomości na: { $channels }. Polecenia działają i każda zmiana się zapisuje, ale kolejność tur i cofnięte wyniki będą tam nieaktualne, dopóki ktoś ich nie kliknie.
    Aby to naprawić, nadaj tam botowi uprawnienie **Wyświetlanie kanału**, a na kanale głosowym także **Łączenie**. Do prywatnego wątku dodasz bota wzmianką, a zablokowany wątek trzeba odblokować.
archived-advice = Discord nie pozwala edytować wiadomości w zarchiwizowanym wątku: { $channels }. Każda zmiana się zapisuje. Użyj tam polecenia, które trafia do dziennika, na przykład `/roll`: wątek znów się otworzy, a kolejność tur i wyniki się zaktualizują.
error-too-heavy = To wymagałoby więcej niż { $megabytes } MB pamięci, które przypadają na jedno polecenie. Jeśli to plik, podziel go na mniejsze.
error-button-restored = Ta wiadomość jest sprzed przywrócenia danych bota z kopii zapasowej i jej wpisu już nie ma. Obecny stan pokazuje `/log`.
page-of-many = Strona { $page } z wielu
channel-hidden = kanał niewidoczny dla bota
no-table-here-hint = Aby grać tu przy stole z innego kanału lub wpisu na forum, użyj `/table link`. Stół z usuniętego kanału przywraca `/table recover`.
ping-turn = Twoja tura.
ping-reaction = Trafienie czeka na twoją reakcję.
ping-approval = Zmiana twojej postaci czeka na twoją zgodę.
ping-answer = Oto odpowiedź na twoje polecenie.
