"""This package holds a table's own effects: how they enter the library, and how they come from there onto a sheet."""
