"""Every quality, armour tag, trait and talent that the bot carries out. Importing a module declares its own."""

from rules.doombc.features import after_hit, armour, body, daemons, damage_dice, handling, penetration

__all__ = ["after_hit", "armour", "body", "daemons", "damage_dice", "handling", "penetration"]
