## Starting and stopping

cli-starting = Database: { $path }
cli-connected =
    Connected as { $name }. Ctrl-C stops the bot.
    Invite it to a server with this link, then type /help in a channel:
    { $link }
cli-stopped = Stopped.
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
