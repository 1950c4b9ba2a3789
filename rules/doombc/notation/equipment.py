"""This module reads one name in a list under `Gear:`, such as `Medkit` or `Bionic left arm (Good.Q)`."""

import re
from typing import cast

from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.equipment import LIMBS, PAIRED, VARIANTS, Equipment, Grade, Side, Variant
from rules.doombc.notation.craftsmanship import without_grade
from rules.errors import Refusal
from rules.files.importing import headers
from rules.parsing.scanner import nearest
from rules.parsing.text import halves

WORDS = headers("rules.doombc.notation", "equipment.toml")
_WORD = re.compile(r"[^ ,;()]+")


def _bionics(words: list[str], grade: Grade, variant: Variant, text: str) -> list[Equipment]:
    sides = [cast(Side, side) for word in words if (side := WORDS["sides"].get(word))]
    rest = [word for word in words if not (WORDS["bionic"].get(word) or WORDS["sides"].get(word))]
    if len(rest) != 1 or len(sides) > 1 or not any(map(WORDS["bionic"].get, words)):
        return []
    name = WORDS["parts"].get(rest[0])
    if name is None and not sides:
        name = WORDS["pairs"].get(rest[0])
        sides = ["right", "left"]
    if name is None:
        return []
    if name in LIMBS and not sides:
        raise Refusal("bionic-side-missing", name=text)
    if name not in PAIRED or not sides:
        sides = [""]
    return [Equipment(name, grade, side, variant) for side in sides]


def _named(text: str, grade: Grade) -> list[Equipment]:
    typed = _WORD.findall(text)
    variants = [cast(Variant, variant) for word in typed if (variant := WORDS["variants"].get(word))]
    words = [word for word in typed if not WORDS["variants"].get(word)]
    if len(variants) > 1:
        return []
    variant = variants[0] if variants else ""
    carried = WORDS["carried"].get(" ".join(words))
    found = [Equipment(carried, grade, variant=variant)] if carried else _bionics(words, grade, variant, text)
    return [each for each in found if variant in ("", *VARIANTS.get(each.name, ()))]


def read_equipment(text: str) -> list[Equipment]:
    """Return the pieces that a name stands for, which may be `English / Русское`. An unknown name has none."""
    name, grade = without_grade(text)
    for half in (name, *halves(name)):
        if found := _named(half, cast(Grade, grade if grade in GRADES else "")):
            return found
    return []


def near_name(text: str) -> str | None:
    """Return the known name that this one is a slip away from."""
    name = text.partition("(")[0].strip()
    if WORDS["carried"].get(name):
        return None
    return nearest(name, WORDS["carried"].spellings, typos=1)
