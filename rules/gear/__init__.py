"""Weapons and armour as text, for every rule set and from every source: a command, a cell or a printed block."""
