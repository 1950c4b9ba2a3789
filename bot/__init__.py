"""The bot: command line, client, service and rendering."""
