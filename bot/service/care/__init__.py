"""This package handles healing, rest, effects, and the other changes to one sheet."""
