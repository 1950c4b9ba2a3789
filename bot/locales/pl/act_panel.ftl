## The Act panel

button-attack = Atakuj
act-attack-at = Atakuj: { $names }
button-attack-many = Atakuj cele: { $count }
act-manoeuvre-many = { $manoeuvre }, cele: { $count }

menu-targets = Cel
menu-weapon = Broń
menu-mode = Co zrobić
menu-situation = Sytuacja: celowanie, zasięg…
menu-more = Więcej ({ $count }) ▶
menu-first = ◀ Od początku
button-back = Wróć
button-do-apart = Osłona, postawa…
button-do-stand = Wstań
button-do-aid = Pierwsza pomoc
button-do-frenzy = Szał
button-do-infamy = Niesława
act-about-aid = Kogo opatrujesz i co leczysz? Rzut następuje od razu po wyborze.
act-about-infamy = Każde użycie kosztuje jeden punkt, wydawany od razu po wyborze.
act-each-own = Każdy swoją ostatnią bronią
act-fold-place = Atak mierzony gdzie indziej…
act-fold-rare = Rzadsze lub modyfikator…
act-fold-back = ◀ Zwykłe
act-aim = Celowanie
act-range = Zasięg
act-called = Atak mierzony
act-weak_spot = Słaby punkt
act-cover = Cel za osłoną, AP
act-clear_cover = Osłona jest przezroczysta
act-modifier = Modyfikator
act-number = 🎯 Próg testu **{ $number }**
act-numbers = 🎯 to próg testu.
act-done = Atak wykonany.
act-turn-over = Ta tura się skończyła.
button-act-more = Coś jeszcze
act-nothing-to-repeat = Nie ma ostatniego ataku albo jego cel już nie walczy lub brak tej broni. Wybierz:
act-jammed = Ostatnia broń się zacięła. Usuń zacięcie albo użyj innej:
act-cannot-repeat = Ostatniego ataku nie można teraz powtórzyć.
act-situation-cleared = Sytuację wyczyszczono, bo dotyczyła innego celu lub innej broni.
error-act-not-yours = Teraz tura: **{ $name }**. Działać może tylko gracz tej postaci albo MG. Poza turą użyj `/attack`.
error-act-dead = **{ $name }** nie żyje. Naciśnij **{ button-next-turn }**.
error-act-no-target = Nie został żaden wróg. Aby zaatakować kogoś innego, wybierz cel.
error-panel-used = To już zostało zrobione. Aby zrobić coś jeszcze, naciśnij ponownie **{ button-act }**.
error-panel-outdated = Od otwarcia tego panelu coś się zmieniło. Naciśnij ponownie **{ button-act }**.
error-panel-behind = Twój ostatni wybór nie dotarł jeszcze do panelu. Sprawdź panel i naciśnij ponownie.

## Adjusting a volley of more attackers than a form can list

attackers-listed = Czyj rzut ({ $first }–{ $last } z { $count })
attackers-further = Rzuty ataku { $first }–{ $last } z { $count }

## Actions and orders that a rule set lists

button-do-all = Inne akcje
act-about-all = Wybierz, co zrobić.
error-cannot-act = **{ $name }** nie może działać: { $obstacle }. MG może na to pozwolić opcją `override:True`.
error-order-on-self = **{ $name }** nie może być po obu stronach. Wskaż jako cel inną postać.
