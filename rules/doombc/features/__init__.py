"""Every quality, armour tag, round, trait and talent that the bot carries out. Importing a module declares its own."""

from rules.doombc.features import (
    after_hit,
    aim,
    armour,
    blows,
    body,
    daemons,
    damage_dice,
    defence,
    endurance,
    fortune,
    handling,
    healing,
    hordes,
    initiative,
    penetration,
    rounds,
)

__all__ = [
    "after_hit",
    "aim",
    "armour",
    "blows",
    "body",
    "daemons",
    "damage_dice",
    "defence",
    "endurance",
    "fortune",
    "handling",
    "healing",
    "hordes",
    "initiative",
    "penetration",
    "rounds",
]
