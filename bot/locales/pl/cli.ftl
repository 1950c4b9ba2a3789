## Starting and stopping

cli-starting = Baza danych: { $path }
cli-connected =
    Połączono jako { $name }. Ctrl-C zatrzymuje bota.
    Zaproś go na serwer tym linkiem, a potem wpisz /help na kanale:
    { $link }
cli-stopped = Zatrzymano.
cli-certificate = Nie udało się sprawdzić certyfikatu { $address }: { $reason }. Pythonowi może brakować certyfikatów głównych. Na macOS uruchom „Install Certificates.command” z folderu Pythona w Aplikacjach. Gdzie indziej zainstaluj systemowe ca-certificates albo ustaw SSL_CERT_FILE. Sprawdź też zegar.
cli-discord-error = { $address } odpowiedział błędem { $status }: { $reason }. Błąd od 500 wzwyż oznacza kłopot po tamtej stronie, więc uruchom bota później.
cli-gateway-closed = Discord zamknął połączenie z kodem { $code }. Uruchom bota ponownie.
cli-commands-refused =
    Discord odrzucił listę poleceń bota. Zgłoś to razem z podanym przez niego powodem:
    { $reason }
cli-unreachable = Nie udało się połączyć z Discordem pod adresem { $address }. Sprawdź sieć oraz WOUNDKEEPER_API_BASE, jeśli jest ustawione, i uruchom ponownie.

## Settings

cli-token-how =
    Woundkeeper potrzebuje tokenu bota Discorda. Aby go uzyskać:
    1. Otwórz https://discord.com/developers/applications i wybierz New Application.
    2. Na stronie Bot wybierz Reset Token i skopiuj token.
    Aby rozejrzeć się bez tokenu, uruchom: woundkeeper try
cli-token-missing =
    { $how }
    Wpisz token do DISCORD_TOKEN, w zmiennych środowiskowych albo w pliku .env w tym folderze. Możesz też uruchomić woundkeeper w terminalu, a sam o niego poprosi.
cli-token-prompt = Wklej token (nie będzie widoczny)
cli-token-saved = Zapisano w { $path }, tylko dla twojego konta.
cli-token-unsaved = Nie udało się zapisać tokenu w { $path }. Zezwól na zapis w tym folderze albo ustaw DISCORD_TOKEN.
cli-token-malformed = To nie jest token bota: jest pusty albo zawiera spacje lub nietypowe znaki. Skopiuj go ponownie ze strony Bot na https://discord.com/developers/applications.
cli-token-rejected = Discord odrzucił token z DISCORD_TOKEN. Wybierz Reset Token na stronie Bot na https://discord.com/developers/applications i użyj nowego.
cli-token-saved-rejected = Discord odrzucił token zapisany w { $path }. Uruchom woundkeeper w terminalu, aby podać nowy, albo ustaw DISCORD_TOKEN.
cli-token-again = Discord odrzucił ten token.
cli-unreadable = Nie można odczytać { $path }. Sprawdź uprawnienia.
cli-api-base-bad = WOUNDKEEPER_API_BASE musi być adresem, np. http://127.0.0.1:8080/api/v10. Bez tej zmiennej bot używa adresu Discorda.
cli-rate-limit-bad = WOUNDKEEPER_RATE_LIMIT ma wartość „{ $value }”. Podaj całkowitą liczbę poleceń na minutę, np. 120, albo 0, aby wyłączyć limit.
cli-database-folder = WOUNDKEEPER_DB wskazuje folder { $path }. Musi wskazywać plik, np. { $example }.
cli-database =
    { $trouble ->
        [in_use] Z bazy danych { $path } korzysta inny Woundkeeper. Najpierw go zatrzymaj.
        [locked] Inny program zablokował bazę danych { $path }. Zamknij go i spróbuj ponownie.
        [full] Dysk z bazą danych { $path } jest pełny. Zwolnij miejsce i spróbuj ponownie.
        [newer] Baza danych { $path } pochodzi z nowszej wersji Woundkeepera i pozostała nietknięta. Zaktualizuj Woundkeepera albo przywróć starszą kopię.
        [damaged] Plik { $path } jest uszkodzony albo nie jest bazą Woundkeepera i pozostał nietknięty. Sprawdź WOUNDKEEPER_DB albo uruchom: woundkeeper restore FILE
       *[unwritable] Nie można zapisywać w bazie danych { $path }. Zezwól na zapis w pliku i jego folderze albo wskaż inny plik w WOUNDKEEPER_DB.
    }

## Backups and erasure

cli-file =
    { $problem ->
        [missing] Nie ma pliku bazy danych { $path }. Sprawdź ścieżkę oraz WOUNDKEEPER_DB, jeśli jest ustawione.
        [occupied] { $path } już istnieje i nie jest wcześniejszą kopią. Podaj inny plik.
        [unreadable] Nie można odczytać { $path }. Sprawdź uprawnienia.
        [damaged] Plik { $path } jest uszkodzony albo nie jest kopią Woundkeepera. Niczego nie zmieniono.
        [newer] Plik { $path } pochodzi z nowszej wersji Woundkeepera. Najpierw go zaktualizuj. Niczego nie zmieniono.
       *[unwritable] Nie można zapisać { $path }. Sprawdź, czy folder istnieje, pozwala na zapis i ma wolne miejsce.
    }
cli-backed-up = Kopię bazy { $database } zapisano w { $path }.
cli-restored = Przywrócono { $database } z { $path }.
cli-replaced-kept = Poprzednią bazę danych zachowano jako { $path }.
cli-tables-heading = Stół | Serwer | Zasady | Postacie | Wpisy | kB | Ostatnio | Bot
cli-tables-present = na serwerze
cli-tables-left = usunięty { $date }
cli-tables-none = W { $database } nie ma stołów.
cli-forget-whom = Podaj jedno --user albo jedno --guild.
cli-id-bad = „{ $typed }” nie jest identyfikatorem Discorda, który ma od 17 do 19 cyfr. Włącz tryb dewelopera w ustawieniach Discorda, kliknij użytkownika lub serwer prawym przyciskiem i skopiuj ID.
cli-not-a-user = { $id } to serwer, kanał albo rola, więc niczego nie usunięto. Dla serwera użyj --guild.
cli-forgotten = Usunięto { $id }. Zmienione stoły: { $tables }. Zmienione kopie: { $copies }. Kopie zrobione ręcznie pozostały bez zmian.
cli-nothing-stored = W { $database } nie ma żadnych danych o { $id }.
cli-copies-not-erased =
    Tych kopii nie udało się zmienić i mogą nadal zawierać te dane. Usuń je:
    { $paths }

## woundkeeper try

cli-try-ready =
    Przykładowy stół jest pod adresem:
    { $address }
    Wpisz / w polu wiadomości, aby zobaczyć polecenia. „Viewing as” przełącza między MG a graczem.
    { $steps }
    Nic nie zostaje zapisane. Ctrl-C kończy.
cli-try-missing =
    woundkeeper try wymaga dodatku „try”. W folderze z kodem uruchom:
    uv run --extra try woundkeeper try
    Albo zainstaluj go stamtąd:
    uv tool install --force ".[try]"
sample-channel = kampania
sample-topic = Naciśnij Działaj pod torem inicjatywy, a potem Atakuj. Wpisz /, aby zobaczyć polecenia, np. /help.
sample-steps =
    Czego spróbować jako MG:
    • „{ button-act }” pod kolejnością tur, a potem „{ button-attack }”
    • „{ button-sheet-gear }”, „{ button-sheet-effects }” i „{ button-sheet-edit }” pod kartą postaci, nieco wyżej
    • /help, a potem „{ button-help-own }”; po literówce pojawi się „{ button-fix }”
    { $rules ->
        [klo]
            • /table show, z menu zasad domowych
            • /rules topic:{ weapon-long_sword }
       *[doombc]
            • /cover target:{ sample-companion } amount:8 ({ sample-cultist } 3 już jest za osłoną)
            • /fear target:{ sample-fighter }, { sample-companion } rating:2
            • /rules topic:{ weapon-bolter }
    }
    • /fight end, a potem /infirmary
sample-gm = MG
sample-player = Gracz
sample-fighter = Kael
sample-companion = Mira
sample-pool = Mutacja
sample-cultist = Kultysta
sample-zealot = Fanatyk
sample-bandit = Bandyta
sample-chief = Herszt

## Help

cli-help = Woundkeeper prowadzi rachunek ran w kampanii RPG na Discordzie. Bez polecenia uruchamia bota.
cli-help-environment = Ustawienia pochodzą ze zmiennych środowiskowych albo z pliku .env w tym folderze: DISCORD_TOKEN, WOUNDKEEPER_DB (plik SQLite), WOUNDKEEPER_RATE_LIMIT (polecenia na minutę na użytkownika) i WOUNDKEEPER_API_BASE (proxy Discorda).
cli-help-help = Pokaż tę pomoc.
cli-help-version = Pokaż wersję.
cli-help-try = Zagraj przy przykładowym stole na lokalnej stronie, jako MG albo gracz. Nie wymaga tokenu i niczego nie zapisuje.
    .short = Zagraj przy przykładowym stole, bez tokenu.
    .rules = Zasady; domyślnie doombc.
    .language = Język stołu; domyślnie język systemu.
    .no-browser = Tylko wypisz adres strony.
cli-help-backup = Skopiuj bazę danych do pliku FILE. Bot może w tym czasie działać. Wcześniejsza kopia o tej nazwie zostanie zastąpiona.
    .short = Skopiuj bazę danych do pliku.
cli-help-restore = Zastąp bazę danych kopią z pliku FILE. Najpierw zatrzymaj bota. Zastąpiona baza zostanie zachowana.
    .short = Zastąp bazę danych kopią.
cli-help-tables = Wypisz stoły z serwerem, rozmiarem i ostatnim użyciem oraz tym, czy bot był jeszcze na danym serwerze, gdy ostatnio działał. Bot może działać.
    .short = Wypisz stoły.
cli-help-forget = Usuń na zawsze użytkownika albo serwer z bazy danych i z kopii robionych przez bota. Bot może w tym czasie działać.
    .short = Usuń dane użytkownika albo serwera.
    .user = Usuń ID tego użytkownika. Jego postacie zostają, bez właściciela.
    .guild = Usuń wszystkie stoły tego serwera.
cli-usage = Użycie:
cli-options = Opcje
cli-commands = Polecenia
cli-options-placeholder = [OPCJE]
cli-command-placeholder = [POLECENIE]
cli-no-such-option = Nie ma opcji { $name }.
cli-value-missing = Brakuje argumentu { $name }.
cli-not-a-choice = { $name } przyjmuje jedną z wartości: { $choices }.
cli-not-understood = W „{ $typed }” jest nieznane polecenie, zbędne słowo albo opcja bez wartości.

cli-not-utf8 = { $path } nie jest tekstem w UTF-8. Zapisz go w UTF-8.
