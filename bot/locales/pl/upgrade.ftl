upgrade-title = Ten stół gra teraz według obecnych zasad
upgrade-gear = Sprzęt wzięty z katalogu i nigdy nieedytowany ma jego obecne wartości. Jeśli karta wyrównywała stare, na przykład Siłą pancerza wspomaganego, odejmij to przez `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
upgrade-library = Wpisy biblioteki z wcześniejszych importów: { $count }. Gdy wpis to katalogowa broń lub pancerz bez typu albo cech, znów działa wersja z katalogu. Jeśli pochodzą z paczek Foundry, wyślij je jeszcze raz do `/library import`, które teraz poprawnie czyta ich typy i wartości, i dodaj ten sprzęt do kart ponownie.
