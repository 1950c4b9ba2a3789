change-follows = W rezultacie: { $changes }
change-list = pełna lista: { $heading }
step-nothing-changed = Nic się nie zmieniło.
step-loss-kept = { $name }: { $given } z pliku oraz trwałe { $change } z gry.
step-beyond-the-file = Zostaje, choć nie ma tego w pliku:
step-already-up-to-date = Postacie, dla których plik nie ma nic nowego: { $count }
