"""Healing, rest, effects, and the other changes to one sheet."""
