"""The tracker, and the menu of who fights."""
