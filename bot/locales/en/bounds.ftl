## Limits that keep one table from holding up the others

error-rest-too-long = One rest may come to { $limit } days, summed over the hurt. With { $count } hurt, rest at most { $hours } hours at a time.
