## Hits on a hidden character

step-damage-unseen = damage not shown, since it would tell the degrees
step-hits-summed = All the hits together
health-unchanged = still { $look }

## Several hits in short

short-until-round = { $effect } until round { $round }
short-hit = a hit
short-reached = { $reached } of { $count } are hit

## What else is said of a hit

reason-perfect_roll = for an attack roll of 1-5
ruled-amount = amount { $value }
report-health-kept = { $rules ->
        [klo] Life Table { $change }
        [magnitude] Magnitude { $change } of { $maximum }
       *[doombc] Wounds { $change } of { $maximum }
    }
step-moved = ⚖️ moved to **{ $name }** by entry { $entry }
step-passed-over = -# Passed over: { $entries }. A `/test` or a `/roll` is undone only by its own button or number.
