## Limity, dzięki którym jeden stół nie wstrzymuje innych

error-rest-too-long = Jeden odpoczynek może trwać łącznie { $limit } dni, licząc każdą ranną postać osobno. Rannych postaci: { $count }, więc naraz najwyżej { $hours } godz.
