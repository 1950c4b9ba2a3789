upgrade-title = This table now plays by today's rules
upgrade-gear = Gear that came from the catalogue and was never edited has its present figures. If a sheet made up for the old ones, for example with the Strength of power armour, take that off with `/sheet edit`.
upgrade-gear-line = • **{ $name }**: { $before } → { $now }
upgrade-library = Library entries from earlier imports: { $count }. Where one is the catalogue's weapon or armour with a type or qualities missing, the catalogue's is used again. If they came from Foundry's packs, send those to `/library import` once more, which now reads their types and ratings rightly, and add such gear to sheets again.
