"""A handler for each request. Importing a module registers its handlers with `carry_out`."""

from bot.service.handlers import care, crits, fights, gear, hits, imports, rulings, sheets, spawning, tables, undo

__all__ = ["care", "crits", "fights", "gear", "hits", "imports", "rulings", "sheets", "spawning", "tables", "undo"]
