"""The messages that the bot has posted, and keeping them true."""
