## Limity, dzięki którym jeden stół nie wstrzymuje innych

error-rest-too-long = Jeden odpoczynek może trwać łącznie { $limit } dni, licząc każdą ranną postać osobno. Rannych postaci: { $count }, więc naraz najwyżej { $hours } godz.
error-undo-too-much = Wpisy zależne od wpisu { $entry } zajmują ponad { $megabytes } MB, a tyle nie da się cofnąć naraz. Najpierw cofnij wpis { $first }.
limit-draws = Kości w jednym poleceniu
