## Limits that keep one table from holding up the others

error-rest-too-long = One rest may come to { $limit } days, summed over the hurt. With { $count } hurt, rest at most { $hours } hours at a time.
error-undo-too-much = The entries that stand on entry { $entry } hold over { $megabytes } MB, which is too much to take back at once. Undo entry { $first } first.
limit-draws = dice in one command
