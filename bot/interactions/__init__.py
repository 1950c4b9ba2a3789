"""This package takes a command or a click from Discord to the service, and gets the answer back."""
