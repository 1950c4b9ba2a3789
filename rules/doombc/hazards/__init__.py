"""This package says what protects from the dangers of the surroundings."""
