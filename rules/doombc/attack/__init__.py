"""This package takes an attack from the player's choices to the strikes that it sends, and evades them."""
