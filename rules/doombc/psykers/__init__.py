"""Psykers: their natures and ratings, the powers that are no attack, and Phenomena and Perils."""
