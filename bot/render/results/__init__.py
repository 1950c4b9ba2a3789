"""This package renders the message that a command posts: its outcome in short, its working, and its buttons."""
