"""A fight keeps who is in it, and whose turn it is."""
