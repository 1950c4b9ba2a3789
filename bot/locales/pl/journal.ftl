## Titles, by command

title-undo = Cofnięcie

## Steps

step-undid = Cofnięto wpis { $entry }: { $command } ({ $user }).

## Buttons, panels and forms

log-title = Dziennik
log-empty = Brak wpisów.
log-footer = Numer wpisu można podać w /undo
log-secret = tajny

## Refusals

error-entry-closed =
    { $status ->
        [undone] Wpis { $entry } jest już cofnięty. Aby go przywrócić, cofnij wpis { $later }.
        [adjusted] Wpis { $entry } został poprawiony. Teraz obowiązuje wpis { $later }.
        [applied] Wpis { $entry } jest już zatwierdzony jako wpis { $later }.
        [rerolled] Wpis { $entry } rozegrano ponownie. Zastępuje go wpis { $later }.
       *[rejected] Wpis { $entry } został odrzucony. Aby do niego wrócić, cofnij wpis { $later }.
    }
error-nothing-to-undo = Nie ma czego cofać.
error-undo-setup = Założenia stołu nie da się cofnąć. Stół kasuje się przez `/table delete`.
error-undo-not-yours = Wpis { $entry } nie jest twój. Poproś MG o jego cofnięcie.
error-undo-rolled = We wpisie { $entry } rzucano kośćmi, więc cofnąć go może tylko MG.
error-undo-needs-gm = Od wpisu { $entry } zależą późniejsze, które może cofnąć tylko MG: { $entries }.
error-undo-too-much = Wpisy zależne od wpisu { $entry } zajmują ponad { $megabytes } MB, a tyle nie da się cofnąć naraz. Najpierw cofnij wpis { $first }.
