"""Gear as books print it, and a name with only some of its figures."""

import re
from contextlib import suppress

from msgspec.structs import replace

from rules.dice.notation import POOL
from rules.doombc.gear import Armour, Weapon
from rules.doombc.notation import words
from rules.doombc.notation.armour import read_armour
from rules.doombc.notation.lines import damage_of, read_weapon
from rules.errors import Refusal
from rules.text import clean, skeleton

_NAMED = re.compile(r"((?:[^()]|\([^()]*\))+?) ?\(((?:[^()]|\([^()]*\))+)\)\.?")
_CELL = re.compile(r"(?:[^;,()]|\([^()]*\))+")


def _cell(text: str) -> str:
    """A class says nothing that the range does not. A clip and a reload stay, as words that are not automated."""
    if words.CLASSES.get(text):
        return ""
    if words.UPKEEP.pattern.match(skeleton(text)) and not re.fullmatch(r"[^\W\d]+ (?:[0-9]+|[^\W\d]+)", text):
        return '"' + text.replace('"', "") + '"'
    return re.sub(r"^SB(?= ?[x*])", "S.b", text)


def bare_row(text: str) -> str:
    """The cells of `Basic; 90m; S/2/-; 1d10+5 X; Clip 24` as a weapon line."""
    return ", ".join(filter(None, (_cell(cell.strip()) for cell in _CELL.findall(text))))


def in_brackets(text: str) -> tuple[str, str] | None:
    """The name and the figures of `Scrap Bolter (Basic; 90m; …)`."""
    found = _NAMED.fullmatch(clean(text))
    if found and not re.search(rf"(?<!\w){POOL}|^{words.REACH.pattern.pattern} [0-9]", skeleton(found[1])):
        return (found[1].strip(), bare_row(found[2])) if re.search(POOL, skeleton(found[2])) else None
    return None


def completed_armour(name: str, line: str, known: str) -> Armour:
    """One figure beside a known name is for the places that it covers."""
    armour = read_armour(re.sub(r"^([0-9]+) ?\(([^0-9()]+)\)", r"\1 \2", line))
    if known and re.fullmatch(r"\(?[0-9]+\)?", line):
        entry = read_armour(known)
        return replace(entry, points=tuple(armour.points[0] if points else 0 for points in entry.points))
    if line.isdecimal() and words.TAGS.get(name):  # Flak 4
        with suppress(Refusal):
            return read_armour(f"{line} {name}")
    return armour


def completed_weapon(line: str, known: str) -> tuple[Weapon, bool]:
    """Damage without a range takes the rest from the `known` line. With none it is taken as melee, which is told."""
    line = bare_row(line) if re.search("[;,]", line) else line
    try:
        return read_weapon(line)[1], False
    except Refusal as refusal:
        if refusal.code != "weapon-reach-missing" or re.search(r"[0-9] ?[mм]\b|/", line):
            raise
        if not re.search(rf"(?<![^\W\d]){POOL}|^[0-9]+ [irxec]\b", skeleton(line)):  # such as `4 clips`
            raise
        name, weapon = read_weapon(f"{line}, melee")
        if name or (not known and weapon.damage.covers_area):
            raise
    if not known:
        return weapon, True
    entry, given = read_weapon(known)[1], damage_of(line)
    old = entry.damage
    typed = given.full_type != "I" or re.search(r"[0-9] ?[iI]\b", line)
    same_kind = not typed or (given.type == old.type and not given.subtype)
    pen = given.pen if given.pen or re.search(r"\b0\b", line) else old.pen
    damage = replace(old if same_kind else given, dice=given.dice, pen=pen, qualities=old.qualities | given.qualities)
    return replace(entry, damage=damage, others=(*entry.others, *weapon.others)), False
