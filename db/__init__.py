"""Storage: all SQL, and nothing about the game."""
