"""This module holds what the line of a table's own effect may name in `doombc`."""

from rules.doombc.character import spelling
from rules.doombc.checks import d100
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words
from rules.doombc.notation.bonuses import bonus_subject
from rules.doombc.notation.lines import read_damage
from rules.effects import Consequence
from rules.effects.notation import EffectNotation
from rules.effects.notation.dialect import BARS
from rules.errors import Refusal

_FIGURES = frozenset(("PR", *words.CHARACTERISTICS.keys, *(f"{name}.b" for name in words.CHARACTERISTICS.keys)))


def _read_harm(text: str) -> Consequence:
    """No psyker wields an effect's damage, so only its dice may name figures, which are the bearer's."""
    line = read_damage(text)
    if line.names != line.dice.names:
        raise Refusal("name-in-dice", name="PR")
    amount, _, rest = str(line).partition(" ")
    return Consequence("harm", amount=amount, text=rest)


NOTATION = EffectNotation(
    rules="doombc",
    declared=DECLARED,
    bonus_subject=bonus_subject,
    spell_bonuses=spelling.own_bonuses,
    read_harm=_read_harm,
    characteristics=words.CHARACTERISTICS,
    damages_characteristics=True,
    figures=_FIGURES,
    bars=BARS.keys,
    with_further_rules=FEATURES["effect"],
    usually_happen=("after_effect",),
    tests={"resist_poison": "T"},
    classes=d100.CLASSES,
    immunities=words.CONSEQUENCES,
)
