## Titles, by command

title-undo = Undo

## Steps

step-undid = Entry { $entry } is undone: { $command }, by { $user }.

## Buttons, panels and forms

log-title = Log
log-empty = No entries.
log-footer = /undo takes an entry's number
log-secret = secret

## Refusals

error-entry-closed =
    { $status ->
        [undone] Entry { $entry } is already undone. Undo entry { $later } to bring it back.
        [adjusted] Entry { $entry } was adjusted. Entry { $later } stands in its place.
        [applied] Entry { $entry } is already applied, as entry { $later }.
        [rerolled] Entry { $entry } has been played again. Entry { $later } stands in its place.
       *[rejected] Entry { $entry } was rejected. Undo entry { $later } to reopen it.
    }
error-nothing-to-undo = There is nothing to undo.
error-undo-setup = Setting a table up cannot be undone. `/table delete` erases it.
error-undo-not-yours = Entry { $entry } is not yours. Ask a GM to undo it.
error-undo-rolled = Dice were rolled in entry { $entry }, so only a GM can undo it.
error-undo-needs-gm = Later entries stand on entry { $entry }, and only a GM can undo them: { $entries }.
error-undo-too-much = The entries that stand on entry { $entry } hold over { $megabytes } MB, which is too much to take back at once. Undo entry { $first } first.
