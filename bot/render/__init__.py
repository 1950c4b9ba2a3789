"""Results become messages here, in the reader's language. Nothing here decides anything about the game."""
