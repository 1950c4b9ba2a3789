## Starting and stopping

cli-starting = Database: { $path }
cli-connected =
    Connected as { $name }. Ctrl-C stops the bot.
    Invite it to a server with this link, then type /help in a channel:
    { $link }
cli-stopped = Stopped.
cli-certificate = The certificate of { $address } could not be verified: { $reason }. Python may have no root certificates. On macOS, run “Install Certificates.command” in Python's folder under Applications. Elsewhere install the system's ca-certificates, or set SSL_CERT_FILE. Check the clock too.
cli-discord-error = { $address } answered with error { $status }: { $reason }. If it is 500 or more, the trouble is on that side, so start again later.
cli-gateway-closed = Discord closed the connection with code { $code }. Start again.
cli-commands-refused =
    Discord refused the bot's list of commands. Please report this, with Discord's reason:
    { $reason }
cli-unreachable = Could not connect to Discord at { $address }. Check the network, and WOUNDKEEPER_API_BASE if you set it, then start again.

## Settings

cli-token-how =
    Woundkeeper needs the token of a Discord bot. To get one:
    1. Open https://discord.com/developers/applications and choose New Application.
    2. On its Bot page choose Reset Token, and copy the token.
    To look around without one, run: woundkeeper try
cli-token-missing =
    { $how }
    Set DISCORD_TOKEN to the token, in the environment or in a .env file in this folder. Or run woundkeeper on a terminal, where it asks for it.
cli-token-prompt = Paste the token (it stays invisible)
cli-token-saved = Saved in { $path }, for your user alone.
cli-token-unsaved = The token could not be saved in { $path }. Make that folder writable, or set DISCORD_TOKEN.
cli-token-malformed = That is not a bot token: it is empty, or has spaces or unusual letters in it. Copy it again from the Bot page at https://discord.com/developers/applications.
cli-token-rejected = Discord rejected the token in DISCORD_TOKEN. Choose Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one.
cli-token-saved-rejected = Discord rejected the token saved in { $path }. Run woundkeeper on a terminal to enter a new one, or set DISCORD_TOKEN.
cli-token-again = Discord rejected that token.
cli-unreadable = { $path } cannot be read. Check its permissions.
cli-api-base-bad = WOUNDKEEPER_API_BASE must be an address such as http://127.0.0.1:8080/api/v10. Leave it unset to use Discord's own.
cli-rate-limit-bad = WOUNDKEEPER_RATE_LIMIT is “{ $value }”. It must be a whole number of commands a minute, such as 120, or 0 for no limit.
cli-database-folder = WOUNDKEEPER_DB is the folder { $path }. It must name a file, such as { $example }.
cli-database =
    { $trouble ->
        [in_use] Another Woundkeeper is using the database { $path }. Stop that one first.
        [locked] Another program has locked the database { $path }. Close it and try again.
        [full] The disk that holds the database { $path } is full. Free some space and try again.
        [newer] The database { $path } comes from a newer Woundkeeper, and was left untouched. Upgrade Woundkeeper, or restore an older backup.
        [damaged] { $path } is damaged or is not a Woundkeeper database, and was left untouched. Check WOUNDKEEPER_DB, or run: woundkeeper restore FILE
       *[unwritable] The database { $path } cannot be written. Make it and its folder writable, or set WOUNDKEEPER_DB to another file.
    }

## Backups and erasure

cli-file =
    { $problem ->
        [missing] There is no database file at { $path }. Check the path, and WOUNDKEEPER_DB if you set it.
        [occupied] { $path } is already there and is not an earlier backup. Name another file.
        [unreadable] { $path } cannot be read. Check its permissions.
        [damaged] { $path } is damaged or is not a Woundkeeper backup. Nothing was changed.
        [newer] { $path } comes from a newer Woundkeeper. Upgrade first. Nothing was changed.
       *[unwritable] { $path } cannot be written. Check that its folder exists, is writable and has room.
    }
cli-backed-up = Backed up { $database } to { $path }.
cli-restored = Restored { $database } from { $path }.
cli-replaced-kept = The database that was there is kept as { $path }.
cli-tables-heading = Table | Server | Rules | Characters | Entries | kB | Last used | Bot
cli-tables-present = in the server
cli-tables-left = left { $date }
cli-tables-none = There are no tables in { $database }.
cli-forget-whom = Give one --user or one --guild.
cli-id-bad = “{ $typed }” is not a Discord ID, which has 17 to 19 digits. Turn on Developer Mode in Discord's settings, right-click the user or the server, and copy the ID.
cli-not-a-user = { $id } is a server, a channel or a role, so nothing was erased. For a server, use --guild.
cli-forgotten = Erased { $id }. Tables affected: { $tables }. Backups rewritten: { $copies }. Copies that you made yourself are unchanged.
cli-nothing-stored = Nothing about { $id } is stored in { $database }.
cli-copies-not-erased =
    These copies could not be rewritten and may still hold the data. Delete them:
    { $paths }

## woundkeeper try

cli-try-ready =
    The sample table is at:
    { $address }
    Type / in the message box for commands. “Viewing as” switches between the GM and a player.
    { $steps }
    Nothing is kept. Ctrl-C ends it.
cli-try-missing =
    woundkeeper try needs the “try” extra. In a checkout, run:
    uv run --extra try woundkeeper try
    Or install it from there:
    uv tool install --force ".[try]"
sample-channel = campaign
sample-topic = Press Act under the turn order, then Attack. Type / for commands, such as /help.
sample-steps =
    Some things to try, as the GM:
    • { button-act } under the turn order, and then { button-attack }
    • { button-sheet-gear }, { button-sheet-effects } and { button-sheet-edit } under { sample-fighter }'s sheet, higher up
    • /help, and then { button-help-own }; a typo there brings { button-fix }
    { $rules ->
        [klo]
            • /table show, for a menu of house rules
            • /rules topic:{ weapon-long_sword }
       *[doombc]
            • /cover target:{ sample-companion } amount:8 ({ sample-cultist } 3 is in cover already)
            • /fear target:{ sample-fighter }, { sample-companion } rating:2
            • /rules topic:{ weapon-bolter }
    }
    • /fight end, and then /infirmary
sample-gm = GM
sample-player = Player
sample-fighter = Kael
sample-companion = Mira
sample-pool = Mutation
sample-cultist = Cultist
sample-zealot = Zealot
sample-bandit = Bandit
sample-chief = Chief

## Help

cli-help = Woundkeeper keeps the wounds in a tabletop campaign on Discord. With no command it runs the bot.
cli-help-environment = Settings come from the environment or a .env file in this folder: DISCORD_TOKEN, WOUNDKEEPER_DB (the SQLite file), WOUNDKEEPER_RATE_LIMIT (commands a minute per user) and WOUNDKEEPER_API_BASE (a proxy for Discord).
cli-help-help = Show this help.
cli-help-version = Show the version.
cli-help-try = Play a sample table in a local page, as the GM or a player. It needs no token and keeps nothing.
    .short = Play a sample table, without a token.
    .rules = The rule set; doombc by default.
    .language = The table's language; the system's by default.
    .no-browser = Only print the page's address.
cli-help-backup = Copy the database to FILE. The bot may be running. An earlier backup of that name is replaced.
    .short = Copy the database to a file.
cli-help-restore = Replace the database with the backup in FILE. Stop the bot first. The replaced database is kept.
    .short = Replace the database with a backup.
cli-help-tables = List each table with its server, size and last use, and whether the bot was still in that server when it last ran. The bot may be running.
    .short = List the tables.
cli-help-forget = Erase a user or a server from the database and the bot's own backups, for good. The bot may be running.
    .short = Erase a user or a server.
    .user = Erase this user's ID. Their characters stay, without an owner.
    .guild = Erase all of this server's tables.
cli-usage = Usage:
cli-options = Options
cli-commands = Commands
cli-options-placeholder = [OPTIONS]
cli-command-placeholder = [COMMAND]
cli-no-such-option = There is no option { $name }.
cli-value-missing = { $name } is missing.
cli-not-a-choice = { $name } must be one of: { $choices }.
cli-not-understood = “{ $typed }” has an unknown command, a word too many, or an option without its value.

cli-not-utf8 = { $path } is not UTF-8 text. Save it as UTF-8.
