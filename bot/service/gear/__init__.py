"""Weapons and armour: `/weapon` and `/armour`."""
