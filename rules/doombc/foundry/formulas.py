"""This module reads the formulas that Foundry keeps as text: damage, Pen and the ratings of qualities."""

import re

from msgspec.structs import replace

from rules import limits
from rules.dice import parse
from rules.doombc.character.gear import DamageLine
from rules.doombc.foundry.damage_types import WRITTEN_TYPE, FullType, leading_type
from rules.doombc.foundry.schema import KEYS
from rules.errors import Refusal
from rules.files.importing import whole
from rules.parsing.text import clean

_LONG_BONUS = re.compile(r"\b(ag|int|per|wp|fel)(?=\.b)", re.IGNORECASE)
_PSY_RATING = re.compile(r"(?<![^\W\d])[бэт]?(?:PR|ПР)(?![^\W\dd])")
"""The packs tell the base, the effective and the current rating apart, and a sheet has only one."""
_HALVES = {
    **dict.fromkeys(("½PR окр.▲", "½PR(окр.▲)", "ceil(PR/2)"), "(PR+1)/2"),
    **dict.fromkeys(("½PR окр.▼", "½PR(окр.▼)", "floor(PR/2)"), "PR/2"),
}
_DICE_BY_PR = re.compile(r"^(?:PR|\(PR\)) ?(?=d[0-9])")


def formula(value: object) -> str:
    """Returns it with this bot's names for figures."""
    text = _LONG_BONUS.sub(lambda found: KEYS[found[1].lower()], clean(str(value)))
    text = _PSY_RATING.sub("PR", text)
    return _HALVES.get(text, text)


def has_figures(damage: object) -> bool:
    return bool(re.search(r"[0-9]|\.b|PR", formula(damage)))


def with_pen(line: DamageLine, pen: object) -> DamageLine:
    """Pen is a number or, for a power, a formula of PR."""
    text = formula(pen)
    if "PR" in text:
        return replace(line, pen=0, pen_by_pr=str(parse(text)))
    if text == "-":
        return line
    try:
        return replace(line, pen=whole(text), pen_by_pr="")
    except Refusal:
        raise Refusal("file-value", field="penetration", value=text) from None


def damage_line(damage: object, kind: FullType, pen: object) -> DamageLine:
    """A type that follows the dice wins over `kind`."""
    if not has_figures(damage):
        raise Refusal("file-no-figures")
    text = formula(damage)
    if typed := re.search(rf" {WRITTEN_TYPE}$", text):
        written = leading_type(typed[0]) or kind
        kind = kind if written == FullType(kind.type) else written
        text = text[: typed.start()]
    text, by_pr = _DICE_BY_PR.subn("1", text)
    try:
        dice = parse(text, limits.SPELT_OUT)
    except Refusal:
        raise Refusal("file-value", field="damage", value=clean(str(damage))) from None
    return with_pen(DamageLine(dice, kind.type, kind.subtype, dice_by_pr=bool(by_pr)), pen)


def plus(line: DamageLine, bonus: str) -> DamageLine:
    """Adds a characteristic's bonus to the dice."""
    return replace(line, dice=parse(f"{line.dice}+{formula(bonus)}"))
