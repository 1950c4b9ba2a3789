"""Dangers of the surroundings: what protects from them, and how often they act."""
