"""The panels, forms and questions of a GM's corrections."""
