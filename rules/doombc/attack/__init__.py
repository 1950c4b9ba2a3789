"""An attack, from the choice of how to make it to the target's reaction."""
