step-encounters-affected = ⚠️ Te starcia wymieniają to, co usunięto. Nie da się ich wystawić, chyba że katalog ma taką nazwę: { $names }
error-encounter-member-unknown = Starcie bierze pełne nazwy z biblioteki i katalogu, a nie ma tam BN-a **{ $name }**. Dodaj go przez `/library add` albo zapisz kartę przez `/library save`.
