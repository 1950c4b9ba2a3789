## Starting and stopping

cli-starting = База данных: { $path }
cli-connected =
    Бот подключён как { $name }. Ctrl-C останавливает его.
    Пригласите его на сервер по этой ссылке, затем введите /help в канале:
    { $link }
cli-stopped = Остановлено.
cli-certificate = Не удалось проверить сертификат { $address }: { $reason }. Возможно, у Python нет корневых сертификатов. В macOS запустите «Install Certificates.command» из папки Python в «Программах». В других системах установите ca-certificates или задайте SSL_CERT_FILE. Проверьте и часы.
cli-discord-error = { $address } ответил ошибкой { $status }: { $reason }. Код от 500 и выше означает сбой на той стороне, так что запустите бота позже.
cli-gateway-closed = Discord закрыл соединение с кодом { $code }. Запустите бота снова.
cli-commands-refused =
    Discord отклонил список команд бота. Сообщите об этом, указав его причину:
    { $reason }
cli-unreachable = Не удалось подключиться к Discord по адресу { $address }. Проверьте сеть и переменную WOUNDKEEPER_API_BASE, если она задана, и запустите снова.

## Settings

cli-token-how =
    Woundkeeper нужен токен бота Discord. Чтобы получить его:
    1. Откройте https://discord.com/developers/applications и выберите New Application.
    2. На странице Bot нажмите Reset Token и скопируйте токен.
    Чтобы осмотреться без токена, запустите: woundkeeper try
cli-token-missing =
    { $how }
    Запишите токен в DISCORD_TOKEN: в переменную окружения или в файл .env в этой папке. Или запустите woundkeeper в терминале, и он спросит токен сам.
cli-token-prompt = Вставьте токен (он не будет виден)
cli-token-saved = Сохранено в { $path }, только для вашей учётной записи.
cli-token-unsaved = Не удалось сохранить токен в { $path }. Разрешите запись в эту папку или задайте DISCORD_TOKEN.
cli-token-malformed = Это не токен бота: он пуст либо содержит пробелы или необычные символы. Скопируйте его заново со страницы Bot на https://discord.com/developers/applications.
cli-token-rejected = Discord отклонил токен из DISCORD_TOKEN. Нажмите Reset Token на странице Bot на https://discord.com/developers/applications и укажите новый.
cli-token-saved-rejected = Discord отклонил токен, сохранённый в { $path }. Запустите woundkeeper в терминале, чтобы ввести новый, или задайте DISCORD_TOKEN.
cli-token-again = Discord отклонил этот токен.
cli-unreadable = Не удаётся прочитать { $path }. Проверьте права доступа.
cli-api-base-bad = В WOUNDKEEPER_API_BASE должен быть адрес, например http://127.0.0.1:8080/api/v10. Без этой переменной бот использует адрес Discord.
cli-rate-limit-bad = В WOUNDKEEPER_RATE_LIMIT записано «{ $value }». Нужно целое число команд в минуту, например 120, или 0, чтобы снять предел.
cli-database-folder = WOUNDKEEPER_DB указывает на папку { $path }. Нужен файл, например { $example }.
cli-database =
    { $trouble ->
        [in_use] Базу данных { $path } использует другой Woundkeeper. Сначала остановите его.
        [locked] База данных { $path } заблокирована другой программой. Закройте её и повторите.
        [full] Диск с базой данных { $path } заполнен. Освободите место и повторите.
        [newer] База данных { $path } создана более новой версией Woundkeeper и оставлена как есть. Обновите Woundkeeper или восстановите более раннюю копию.
        [damaged] Файл { $path } повреждён или не является базой Woundkeeper и оставлен как есть. Проверьте WOUNDKEEPER_DB или запустите: woundkeeper restore FILE
       *[unwritable] Запись в базу данных { $path } невозможна. Разрешите запись в файл и его папку или укажите другой файл в WOUNDKEEPER_DB.
    }

## Backups and erasure

cli-file =
    { $problem ->
        [missing] Файла базы данных { $path } нет. Проверьте путь и переменную WOUNDKEEPER_DB, если она задана.
        [occupied] { $path } уже существует, и это не прежняя резервная копия. Укажите другой файл.
        [unreadable] Не удаётся прочитать { $path }. Проверьте права доступа.
        [damaged] Файл { $path } повреждён или не является копией Woundkeeper. Ничего не изменено.
        [newer] Файл { $path } создан более новой версией Woundkeeper. Сначала обновитесь. Ничего не изменено.
       *[unwritable] Не удаётся записать { $path }. Проверьте, что папка существует, доступна для записи и на диске есть место.
    }
cli-backed-up = Копия базы { $database } записана в { $path }.
cli-restored = База { $database } восстановлена из { $path }.
cli-replaced-kept = Прежняя база данных сохранена как { $path }.
cli-tables-heading = Стол | Сервер | Правила | Персонажи | Записи | кБ | Последняя игра | Бот
cli-tables-present = на сервере
cli-tables-left = удалён { $date }
cli-tables-none = В { $database } нет столов.
cli-forget-whom = Укажите один --user или один --guild.
cli-id-bad = «{ $typed }» — не ID Discord: в нём от 17 до 19 цифр. Включите режим разработчика в настройках Discord, щёлкните пользователя или сервер правой кнопкой и скопируйте ID.
cli-not-a-user = { $id } — это сервер, канал или роль, поэтому ничего не стёрто. Для сервера используйте --guild.
cli-forgotten = Данные { $id } стёрты. Затронуто столов: { $tables }. Переписано резервных копий: { $copies }. Копии, сделанные вручную, не изменены.
cli-nothing-stored = В { $database } нет данных о { $id }.
cli-copies-not-erased =
    Эти копии не удалось переписать, и данные могут в них остаться. Удалите их:
    { $paths }

## woundkeeper try

cli-try-ready =
    Пробный стол открыт по адресу:
    { $address }
    Введите / в поле сообщения, чтобы увидеть команды. «Viewing as» переключает между ГМом и игроком.
    { $steps }
    Ничего не сохраняется. Ctrl-C завершает работу.
cli-try-missing =
    Для woundkeeper try нужно дополнение «try». В папке с исходным кодом запустите:
    uv run --extra try woundkeeper try
    Или установите его оттуда:
    uv tool install --force ".[try]"
sample-channel = кампания
sample-topic = Нажмите «Действие» под трекером, затем «Атаковать». Введите /, чтобы увидеть команды, например /help.
sample-steps =
    Что попробовать за ГМа:
    • «{ button-act }» под порядком ходов, затем «{ button-attack }»
    • «{ button-sheet-gear }», «{ button-sheet-effects }» и «{ button-sheet-edit }» под листом персонажа, чуть выше
    • /help, затем «{ button-help-own }»; после опечатки появится «{ button-fix }»
    { $rules ->
        [klo]
            • /table show, с меню домашних правил
            • /rules topic:{ weapon-long_sword }
       *[doombc]
            • /cover target:{ sample-companion } amount:8 ({ sample-cultist } 3 уже в укрытии)
            • /fear target:{ sample-fighter }, { sample-companion } rating:2
            • /rules topic:{ weapon-bolter }
    }
    • /fight end, затем /infirmary
sample-gm = ГМ
sample-player = Игрок
sample-fighter = Каэль
sample-companion = Мира
sample-pool = Мутация
sample-cultist = Культист
sample-zealot = Фанатик
sample-bandit = Бандит
sample-chief = Главарь

## Help

cli-help = Woundkeeper ведёт учёт ран в настольной кампании в Discord. Без команды запускает бота.
cli-help-environment = Настройки берутся из переменных окружения или из файла .env в этой папке: DISCORD_TOKEN, WOUNDKEEPER_DB (файл SQLite), WOUNDKEEPER_RATE_LIMIT (команд в минуту на пользователя) и WOUNDKEEPER_API_BASE (прокси для Discord).
cli-help-help = Показать эту справку.
cli-help-version = Показать версию.
cli-help-try = Сыграть за пробным столом на локальной странице, за ГМа или за игрока. Токен не нужен, ничего не сохраняется.
    .short = Сыграть за пробным столом, без токена.
    .rules = Правила; по умолчанию doombc.
    .language = Язык стола; по умолчанию язык системы.
    .no-browser = Только вывести адрес страницы.
cli-help-backup = Скопировать базу данных в файл FILE. Бот может при этом работать. Прежняя копия с тем же именем заменяется.
    .short = Скопировать базу данных в файл.
cli-help-restore = Заменить базу данных копией из файла FILE. Сначала остановите бота. Заменённая база сохраняется.
    .short = Заменить базу данных резервной копией.
cli-help-tables = Показать столы с сервером, размером и датой последней игры, а также был ли бот ещё на том сервере, когда работал в последний раз. Бот может быть запущен.
    .short = Показать столы.
cli-help-forget = Навсегда стереть пользователя или сервер из базы данных и из копий, сделанных ботом. Бот может при этом работать.
    .short = Стереть данные пользователя или сервера.
    .user = Стереть ID этого пользователя. Его персонажи остаются без владельца.
    .guild = Стереть все столы этого сервера.
cli-usage = Использование:
cli-options = Параметры
cli-commands = Команды
cli-options-placeholder = [ПАРАМЕТРЫ]
cli-command-placeholder = [КОМАНДА]
cli-no-such-option = Параметра { $name } нет.
cli-value-missing = Не указан аргумент { $name }.
cli-not-a-choice = { $name } принимает одно из значений: { $choices }.
cli-not-understood = В «{ $typed }» есть неизвестная команда, лишнее слово или параметр без значения.

cli-not-utf8 = { $path } — не текст в UTF-8. Сохраните его в UTF-8.
