"""A new bionic takes the place of a part, and so ends what was wrong with that part."""

from msgspec.structs import replace

from rules.doombc.character.equipment import LIMBS, Equipment
from rules.doombc.character.sheet import Sheet
from rules.doombc.character.steps import LegUnfit
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_armour
from rules.doombc.notation.equipment import WORDS
from rules.effects import Effect
from rules.sheet import Gear
from rules.work import Work

_SENSES = ("bionic_eye", "bionic_hearing")


def lost_senses(sheet: Sheet, name: str) -> list[Effect]:
    """Return the lasting blindness or deafness that this kind of bionic cures."""
    return [effect for effect in sheet.tagged(f"cured_by:{name}") if effect.until == "permanent"]


def lost_organs(sheet: Sheet, name: str) -> list[Effect]:
    """Return the lost organs that this kind of bionic replaces."""
    return sheet.tagged(f"replaced_by:{name}")


def _restore_an_eye(work: Work[Sheet]) -> None:
    eyes = lost_organs(work.sheet, "bionic_eye")
    for lost in eyes[:1]:
        if lost.level > 1:
            work.swap(lost, replace(lost, level=lost.level - 1))
        else:
            EFFECTS.end_these(work, eyes)


def _stands_in_for(gear: Gear, piece: Equipment) -> bool:
    """Earlier imports from Foundry gave a bionic limb's soak as a layer of armour with its name."""
    layer = read_armour(gear.line)
    is_only_there = layer.at(piece.location) == sum(layer.points)
    return "stacks" in layer.tags and is_only_there and any(map(WORDS["bionic"].get, gear.name.split()))


def replace_part(work: Work[Sheet], piece: Equipment) -> None:
    if piece.own_words:
        return
    if not work.sheet.fits(piece):
        work.note(LegUnfit())
    elif piece.name in LIMBS:
        injuries = [effect for effect in work.sheet.under.having("on_limb") if effect.part == piece.location]
        EFFECTS.end_these(work, injuries)
        work.change(armour=tuple(gear for gear in work.sheet.armour if not _stands_in_for(gear, piece)))
    elif piece.name in _SENSES:
        EFFECTS.end_these(work, lost_senses(work.sheet, piece.name))
        if piece.name == "bionic_eye":
            _restore_an_eye(work)
        else:
            EFFECTS.end_these(work, lost_organs(work.sheet, piece.name))


def follow_edit(work: Work[Sheet], before: Sheet) -> None:
    """Let each bionic that has been written on a sheet replace its part."""
    held = {piece.key for piece in before.equipment if not piece.own_words and before.fits(piece)}
    for piece in work.sheet.equipment:
        if piece.key not in held and (work.sheet.fits(piece) or piece not in before.equipment):
            replace_part(work, piece)
