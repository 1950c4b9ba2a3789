"""This module reads a Foundry psychic power as a weapon. The packs leave much of a power's profile in its text."""

import re
from typing import Literal

from msgspec.structs import replace

from rules import limits
from rules.doombc.character import skills
from rules.doombc.character.gear import Power, Weapon
from rules.doombc.foundry import formulas, prose
from rules.doombc.foundry.damage_types import leading_type, stored_type
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import gaining, known_key, requalified
from rules.doombc.foundry.schema import KEYS, Item, Quality, WeaponItem
from rules.doombc.notation import read_weapon, words
from rules.doombc.notation.powers import KnownPower, PowerTest
from rules.doombc.ruleset import DoomBC
from rules.errors import Refusal
from rules.files.importing import converted, within
from rules.parsing.splitting import split

_CATALOGUE = DoomBC().catalogue
_FORMS: dict[Literal["barrage", "storm"], str] = {"barrage": "Психический Обстрел", "storm": "Психический Шторм"}
_AREAS = {"blast": Quality("blast", "PR"), "breath": Quality("spray")}
_PEN = re.compile(r"(?:Pen ?=? ?)?([0-9PR*+ ]+)")


def _test_of(tested: str, modifier: int) -> PowerTest:
    within("testMod", modifier, -limits.NUMBER)
    if tested == "cor":
        return PowerTest("Cor", modifier)
    if tested in KEYS:
        return PowerTest(KEYS[tested], modifier)
    if skill := words.SKILLS.get(tested):
        return PowerTest(skills.CHARACTERISTIC_OF[skill], modifier, skill)
    raise Refusal("file-value", field="testChar", value=tested)


def _own_test(figures: WeaponItem) -> PowerTest:
    divines = figures.discipline == "divination" and figures.test_char == "per"  # the system reads it so itself
    return _test_of("psyniscience" if divines else figures.test_char, figures.test_mod)


def _test(figures: WeaponItem) -> Power:
    form: Literal["bolt", "barrage", "storm"] = "bolt"
    for key, phrase in _FORMS.items():
        if figures.shoot_subtype == key or (not figures.shoot_subtype and phrase in figures.effect):
            form = key
    test = _own_test(figures)
    return Power(test.characteristic, test.modifier, form, test.skill)


def without_damage(item: Item) -> KnownPower:
    """Read a power that is no attack."""
    figures = converted(item.system, WeaponItem)
    resisted_by = _test_of(figures.resist_char, figures.resist_mod) if figures.resist_char else None
    return KnownPower(item.short_name, _own_test(figures), resisted_by, figures.sustainable)


def _printed_profile(figures: WeaponItem) -> list[str]:
    """Returns the cells that follow the power's own dice in its text, the first of which is its type."""
    dice = formulas.formula(figures.damage).replace(" ", "")
    for sentence in map(formulas.formula, prose.sentences(figures.effect)):
        if found := re.search(rf"(?<![\w+*]){re.escape(dice)}(?![\w+*-])", sentence):
            return split(f"({found[0]}){sentence[found.end() :]}", ",|")
    return []


def _with_printed_profile(weapon: Weapon, figures: WeaponItem, name: str, notes: Notes) -> Weapon:
    """The file's fields win, and its text fills those that are empty."""
    cells = _printed_profile(figures)
    damage = weapon.damage
    written = leading_type(cells[0].partition(") ")[2]) if cells else None
    if written and not damage.subtype:
        damage = replace(damage, type=written.type, subtype=written.subtype)
    pen = _PEN.fullmatch(cells[1]) if cells[1:] else None
    if pen and not (damage.pen or damage.pen_by_pr):
        damage = formulas.with_pen(damage, pen[1])
    weapon = replace(weapon, damage=damage)
    for cell in cells[2 if pen else 1 :]:
        quality = prose.written_quality(cell)
        if cell.startswith("Pen"):
            notes.add("left-out", f"{cell} ({name})")
        elif quality and not figures.weapon_props and known_key(quality.key) not in weapon.damage.qualities:
            weapon = gaining(weapon, quality)
    return weapon


def read(item: Item, figures: WeaponItem, notes: Notes) -> Weapon:
    damage = formulas.damage_line(figures.damage, stored_type(figures), figures.penetration)
    known = _CATALOGUE.weapon.get(item.short_name.lower().replace(" ", "_"), "")
    if known.startswith("power") and not damage.dice_by_pr and read_weapon(known)[1].damage.dice == damage.dice:
        return read_weapon(known)[1]
    weapon = requalified(Weapon(damage, "power", power=_test(figures)), figures.weapon_props)
    weapon = _with_printed_profile(weapon, figures, item.short_name, notes)
    if figures.shoot_subtype in _AREAS and not weapon.damage.covers_area:
        weapon = gaining(weapon, _AREAS[figures.shoot_subtype])
        notes.add("power-area", item.short_name)
    if figures.char_damage_formula:
        notes.add("left-out", f"charDamageFormula ({item.short_name})")
    return weapon
