"""Gear and damage lines are read into their standard spelling, and gear is put on a sheet."""

from rules import limits
from rules.doombc.character.sheet import Sheet
from rules.doombc.character.steps import QualitiesKept
from rules.doombc.notation import (
    block_gear,
    range_of,
    read_armour,
    read_damage,
    read_weapon,
    standard_spelling,
    words,
)
from rules.parsing.text import typed_line
from rules.sheet import Gear, GearKind
from rules.steps import GearAdded
from rules.work import Work


def read_gear(kind: GearKind, text: str) -> Gear:
    if kind == "armour":
        return Gear(limits.retypable(str(read_armour(text))))
    name, weapon = read_weapon(text)
    return Gear(limits.retypable(str(weapon)), name=name)


def equip(work: Work[Sheet], kind: GearKind, gear: Gear) -> None:
    if kind == "armour":
        block_gear.require_worn(gear, work.sheet.traits)
        work.change(armour=(*work.sheet.armour, gear))
        tags = read_armour(gear.line).tags
        idle = (tag for tag in tags if tag in words.KEPT_TAGS.keys or (tag == "gorget" and not tags[tag].isdecimal()))
        kept = QualitiesKept("tag", tuple(idle))
    else:
        work.change(weapons=(*work.sheet.weapons, gear))
        weapon = read_weapon(gear.line)[1]
        idle = (key for key in weapon.damage.qualities if key in words.KEPT_QUALITIES.keys)
        kept = QualitiesKept("quality", tuple(idle), weapon.others)
    work.note(GearAdded(kind, gear))
    if kept.keys or kept.others:
        work.note(kept)


def standard_damage(text: str) -> str:
    line = standard_spelling(typed_line(text))
    keeps_range = read_damage(line).has("spray") and range_of(text)  # which counts against a horde
    return str(read_weapon(text)[1]) if keeps_range else line
