"""This module recognises the line that an earlier release made of a pack's copy of catalogue gear."""

from msgspec.structs import replace

from rules.doombc.character.gear import Weapon
from rules.doombc.notation import read_armour, read_weapon
from rules.sheet import GearKind


def _among(own: dict[str, str], listed: dict[str, str]) -> bool:
    return all(key in listed and rating in ("", listed[key]) for key, rating in own.items())


def _figures(weapon: Weapon) -> Weapon:
    return replace(weapon, others=(), damage=replace(weapon.damage, type="I", subtype="", qualities={}))


def is_poorer_copy(kind: GearKind, line: str, listed_line: str) -> bool:
    """Tell whether a line has the catalogue's figures, and has only lost its type, a subtype, qualities or ratings."""
    if kind == "armour":
        piece = read_armour(line)
        listed_piece = read_armour(listed_line)
        same_figures = (piece.points, piece.raises) == (listed_piece.points, listed_piece.raises)
        adds_nothing = piece.max_agility in (None, listed_piece.max_agility) and not (piece.against or piece.field)
        return same_figures and adds_nothing and _among(piece.tags, listed_piece.tags)
    weapon = read_weapon(line)[1]
    listed = read_weapon(listed_line)[1]
    lost_type = weapon.damage.full_type in ("I", listed.damage.type, listed.damage.full_type)
    names_no_other = all(other.strip('"') in listed_line for other in weapon.others)
    adds_nothing = names_no_other and _among(weapon.damage.qualities, listed.damage.qualities)
    return _figures(weapon) == _figures(listed) and lost_type and adds_nothing
