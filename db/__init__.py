"""The store holds all the SQL, and knows nothing about the game."""
