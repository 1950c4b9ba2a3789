"""The cogs take slash commands, buttons and forms. A cog reads options, calls the service once and names a renderer.

The client loads every module here as a discord.py extension.
"""
