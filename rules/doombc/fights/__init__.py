"""These are the rules of a fight as a whole, such as initiative and turns."""
