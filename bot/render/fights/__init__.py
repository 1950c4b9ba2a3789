"""This package renders the tracker, and the menu of who fights."""
