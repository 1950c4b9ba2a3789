"""This package reads the actors and items of Foundry's warhammer-dbc system."""

from rules.doombc.foundry.actors import from_actor
from rules.doombc.foundry.early_copies import is_poorer_copy
from rules.doombc.foundry.items import from_item

__all__ = ["from_actor", "from_item", "is_poorer_copy"]
