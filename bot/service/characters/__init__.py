"""`/sheet` and `/spawn` make and change characters and their sheets."""
