"""A sheet is compared with its actor's notes, which may print armour, fields and attacks that its items lack."""

import re

from rules.doombc.character.innate import natural_weapons
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import soak
from rules.doombc.foundry import prose
from rules.doombc.foundry.armour import FIELD_IN_TEXT
from rules.doombc.foundry.damage_types import WRITTEN_TYPE
from rules.doombc.foundry.notes import Notes
from rules.doombc.notation import read_weapon
from rules.parsing.text import fold, halves

_PLACES = ("head", "torso", "right_arm", "right_leg")
_ARMOUR = re.compile(r"(?:\bБрон[яи]|\bArmou?r|\bAP)\b[^/]{0,80}?((?:[0-9]{1,2}|-)(?:/(?:[0-9]{1,2}|-)){3})(?![/0-9])")
_DAMAGE = rf"{prose.DICE}(?:[+-][0-9]+)? {WRITTEN_TYPE}"
_ATTACK = re.compile(rf"(?:^|(?<=[.:;,] ))(\w[\w' -]{{1,40}}?)(?: ?\([^()]{{0,60}}?|:? | - )({_DAMAGE})")
_ATTACKS_HEADING = re.compile(r"(?:Атак[аи]|Оружие|Attacks?|Weapons?) ?[.:]")


def _note_armour(line: str, sheet: Sheet, notes: Notes) -> None:
    own = [soak.armour_points(sheet, place) for place in _PLACES]
    for found in _ARMOUR.finditer(line):
        if [int(each.replace("-", "0")) for each in found[1].split("/")] != own:
            notes.add("text-armour", found[1])


def _natural_damage(sheet: Sheet) -> set[str]:
    """Returns the damage of the weapons that traits give, as a block prints them, with S.b counted in."""
    printed = set()
    for gear in natural_weapons(sheet):
        damage = read_weapon(gear.line)[1].damage
        dice, _, flat = str(damage.dice).partition("+")
        printed.add(f"{dice}+{int(flat or 0) + sheet.bonus('S')} {damage.type}")
    return printed


def _note_attacks(line: str, sheet: Sheet, notes: Notes) -> None:
    """Outside a list of attacks, dice without a bracket before them belong to some special rule."""
    carried = [fold(name) for gear in sheet.weapons for name in halves(gear.name) if name]
    listed = _ATTACKS_HEADING.search(line)
    for found in _ATTACK.finditer(line):
        is_a_profile = listed or (found[1][0].isupper() and "(" in found[0].removesuffix(found[2]))
        is_carried = any(fold(found[1]) in name for name in carried)
        if is_a_profile and not is_carried and found[2].partition("(")[0].strip() not in _natural_damage(sheet):
            notes.add("text-attacks", f"{found[1]} {found[2]}")


def compare(text: object, sheet: Sheet, notes: Notes) -> None:
    for line in prose.paragraphs(text):
        _note_armour(line, sheet, notes)
        _note_attacks(line, sheet, notes)
        for found in FIELD_IN_TEXT.finditer(line) if sheet.field is None else ():
            notes.add("text-field", found[1])
