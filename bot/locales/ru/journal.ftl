## Titles, by command

title-undo = Отмена

## Steps

step-undid = Отменена запись { $entry }: { $command } ({ $user }).

## Buttons, panels and forms

log-title = Журнал
log-empty = Записей нет.
log-footer = Номер записи можно указать в /undo
log-secret = тайная

## Refusals

error-entry-closed =
    { $status ->
        [undone] Запись { $entry } уже отменена. Чтобы вернуть её, отмените запись { $later }.
        [adjusted] Запись { $entry } поправлена. Теперь действует запись { $later }.
        [applied] Запись { $entry } уже одобрена как запись { $later }.
        [rerolled] Запись { $entry } уже переиграна. Вместо неё действует запись { $later }.
       *[rejected] Запись { $entry } отклонена. Чтобы вернуться к ней, отмените запись { $later }.
    }
error-nothing-to-undo = Отменять нечего.
error-undo-setup = Создание стола нельзя отменить. Стереть стол можно через `/table delete`.
error-undo-not-yours = Запись { $entry } не ваша. Попросите ГМа отменить её.
error-undo-rolled = В записи { $entry } бросали кубики, поэтому отменить её может только ГМ.
error-undo-needs-gm = От записи { $entry } зависят более поздние, и отменить их может только ГМ: { $entries }.
error-undo-too-much = Записи, зависящие от записи { $entry }, занимают больше { $megabytes } МБ, а столько за раз не отменить. Сначала отмените запись { $first }.
