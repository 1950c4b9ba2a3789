"""The Foundry reader's part in the rule set's `Format`."""

from rules.doombc.foundry import from_actor

__all__ = ["from_actor"]
