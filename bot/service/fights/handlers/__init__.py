"""The handlers of `/fight` and of the menu of who fights."""
