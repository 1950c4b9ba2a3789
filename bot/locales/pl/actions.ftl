## Actions and orders that a rule set lists

button-do-all = Inne akcje
act-about-all = Wybierz, co zrobić.
error-cannot-act = **{ $name }** nie może działać: { $obstacle }. MG może na to pozwolić opcją `override:True`.
error-order-on-self = **{ $name }** nie może być po obu stronach. Wskaż jako cel inną postać.
