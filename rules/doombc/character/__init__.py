"""This package holds a character's sheet, gear and skills, and the ways of changing them."""
