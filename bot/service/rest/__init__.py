"""Game time passes for a party, and stops short of what a GM would want to prevent."""
