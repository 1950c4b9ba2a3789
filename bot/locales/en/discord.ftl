## Where Discord gets in the way

error-warning-sent = Discord sent autocomplete's warning in place of your damage line. Type the line again.
closed-title = Messages in { $count ->
        [1] a channel
       *[other] some channels
    } cannot be updated
closed-advice =
    I may not edit my messages in { $channels }. Commands work and every change is kept, but the tracker and undone results there go out of date until someone clicks them.
    To mend it, give the bot **View Channel** there, and **Connect** in a voice channel. Mention the bot in a private thread to add it, and unlock a locked one.
archived-advice = Discord lets nobody edit messages in an archived thread: { $channels }. Every change is kept. Use a command there that goes into the journal, such as `/roll`: the thread opens again, and the tracker and the results catch up.
error-too-heavy = That would take more than the { $megabytes } MB of memory that one command may use. If it is a file, split it into smaller ones.
error-button-restored = This message is from before the bot's data was restored from a backup, and its entry is no longer there. `/log` shows what stands.
page-of-many = Page { $page } of many
channel-hidden = a channel that the bot may not view
no-table-here-hint = To play here at the table of another channel or forum post, use `/table link`. `/table recover` brings back a table whose channel was deleted.
ping-turn = It is your turn.
ping-reaction = A hit waits for your reaction.
ping-approval = A change to your character waits for your approval.
ping-answer = Here is the answer to your command.
