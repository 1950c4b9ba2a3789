upgrade-title = Ten stół gra teraz według obecnych zasad
upgrade-gear = Sprzęt wzięty z katalogu i nigdy nieedytowany ma jego obecne wartości. Jeśli karta wyrównywała stare, na przykład Siłą pancerza wspomaganego, odejmij to przez `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
