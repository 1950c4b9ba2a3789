upgrade-title = This table now plays by today's rules
upgrade-gear = Gear that came from the catalogue and was never edited has its present figures. If a sheet made up for the old ones, for example with the Strength of power armour, take that off with `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
