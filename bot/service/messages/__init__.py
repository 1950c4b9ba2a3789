"""This package knows the messages that the bot has posted, and which of them are outdated."""
