"""A character's armour, traits and shelter keep vacuum and radiation off."""

import re

from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import read_armour
from rules.figures import Figure
from rules.sheet import Gear

STRONGEST_RADIATION = 10
SHELTERS = {"tin": 1, "rockcrete": 2, "bunker": 3, "rad_bunker": STRONGEST_RADIATION}
_SUITS = {"sealed": 1, "void": 2, "power_armour": 3, "terminator_armour": STRONGEST_RADIATION}
_TRAITS = {"machine": 1, "astartes": 1}
"""Each shelter, kind of suit and trait takes this much off the intensity of radiation."""
_TERMINATOR = re.compile("terminator|терминатор|cataphractii|катафракт|tartaros|тартарос", re.IGNORECASE)
_POWERED = re.compile(r"power[ _]armou?r|wspomagan|силов(?:ая|ой)\b", re.IGNORECASE)


def _kind_of_suit(gear: Gear, piece: Armour) -> str:
    """No tag marks power armour or Terminator armour, so the name tells, or the Strength that a sealed suit gives."""
    name = f"{gear.key} {gear.name}"
    if _TERMINATOR.search(name):
        return "terminator_armour"
    if _POWERED.search(name) or (piece.flag("seals") and piece.raises.get("S", 0) > 0):
        return "power_armour"
    if piece.flag("holds_air"):
        return "void"
    return "sealed" if piece.flag("seals") else ""


def _suits(sheet: Sheet) -> list[tuple[str, Armour]]:
    """Return the pieces that shield the body, the best first. A helmet alone is no suit."""
    pieces = [(gear, read_armour(gear.line)) for gear in sheet.armour]
    suits = [(_kind_of_suit(gear, piece), piece) for gear, piece in pieces if _covers(piece, "torso")]
    return sorted((suit for suit in suits if suit[0]), key=lambda suit: -_SUITS[suit[0]])


def _covers(piece: Armour, location: str) -> bool:
    """A suit that gives no AP anywhere covers the whole body."""
    return bool(piece.at(location)) or not any(piece.points)


def closes_the_face(sheet: Sheet) -> bool:
    if sheet.under.has("bares_head"):
        return False
    pieces = [(gear, read_armour(gear.line)) for gear in sheet.armour]
    return any(
        _kind_of_suit(gear, piece) and _covers(piece, "head") and not piece.flag("never_seals")
        for gear, piece in pieces
    )


def void_suit(sheet: Sheet) -> str:
    """Return the kind of suit that keeps vacuum off, if one is worn with its helmet."""
    airtight = (kind for kind, _ in _suits(sheet) if _SUITS[kind] >= _SUITS["void"])
    return next(airtight, "") if closes_the_face(sheet) else ""


def shielding(sheet: Sheet, scope: tuple[str, ...]) -> tuple[Figure, ...]:
    """Return what lowers the intensity of radiation: the best suit, the traits, and the shelter in `scope`."""
    suit = [Figure(kind, -_SUITS[kind]) for kind, _ in _suits(sheet)[:1]]
    traits = [Figure(key, -amount) for key, amount in _TRAITS.items() if sheet.trait(key)]
    shelter = [Figure(word, -SHELTERS[word]) for word in scope if word in SHELTERS]
    return *suit, *traits, *shelter
