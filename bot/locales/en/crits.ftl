## Titles, by command

title-crit-show = Critical effect
title-crit-set = Critical row changed
title-crit-reset = Critical row reset

## Steps

step-row-ruled =
    { $reset ->
        [1] The row is the book's again:
       *[0] The row now reads:
    }

## Refusals

error-consequence-unknown = **{ $name }** is not something that a critical row does. Pick from the list that appears as you type.
error-row-unchanged = Give at least one of `text`, `use_level` and `without`.
error-row-not-ruled = That row has no ruling to reset.
