"""This package reads weapons and armour for every rule set, from a command, a cell or a printed block."""
