"""This package renders the panels, forms and questions of a GM's corrections."""
