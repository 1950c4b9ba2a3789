"""A table's own weapons, armour, NPCs and encounters."""
