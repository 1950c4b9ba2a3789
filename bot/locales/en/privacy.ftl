command-privacy = privacy
    .description = See what is stored about you, and erase it
privacy-title = Your data
privacy-here = In this server, your Discord ID is stored with:
privacy-everywhere = In all servers together, your Discord ID is stored with:
privacy-held =
    • tables where you are a GM: **{ $gm_of }**
    • characters that you own: **{ $characters }**
    • journal entries, each with what you typed and when: **{ $entries }**
privacy-policy = Your ID also stands in entries that name you, and in your choice of a default character. I store no user names, avatars or chat. It all stays with whoever hosts this bot, until it is erased or the table is deleted.
privacy-in-server = To erase it, use `/privacy` in that server. If you have left the server, ask the bot's host.
privacy-question-title = Erase your ID from this server's tables?
privacy-question =
    This cannot be undone.
    • Your entries stay, as done by “someone”.
    • Your characters stay, and only a GM controls them.
    • You stop being a GM. A member with Manage Channels can appoint one with `/table gm`.
    • Names and other words that you typed stay, and so do messages on Discord.
privacy-erased = Your ID has been erased from this server's tables, and from the bot's own backups of them. Playing here again stores it anew.
privacy-erased-partly = Your ID has been erased from this server's tables, but a backup could not be rewritten. Tell the bot's host, whose log names it.
button-erase-me = Erase my data here
button-erase-me-sure = Erase it for good
