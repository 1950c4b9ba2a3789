"""This package handles weapons and armour: `/weapon` and `/armour`."""
