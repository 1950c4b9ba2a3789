"""A character: the sheet, its gear and skills, and changing it."""
