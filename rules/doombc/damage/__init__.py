"""This package carries out a hit that has landed, from its dice to death."""
