"""A library holds a table's own weapons, armour, NPCs and encounters."""
