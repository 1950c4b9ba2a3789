"""This module holds what the line of a table's own effect may name in `klo`."""

from collections.abc import Mapping

from rules.bonuses import spelt
from rules.effects import Consequence
from rules.effects.notation import EffectNotation
from rules.klo import editing
from rules.klo.effects import DECLARED
from rules.klo.notation import STAT_WORDS, read_wound
from rules.klo.sheet import STATS
from rules.parsing.scanner import Vocabulary

_TESTED = Vocabulary({stat: [word for word in STAT_WORDS.spellings if STAT_WORDS.get(word) == stat] for stat in STATS})


def effect_notation(house: Mapping[str, str]) -> EffectNotation:
    return EffectNotation(
        rules="klo",
        declared=DECLARED,
        bonus_subject=editing.bonus_subject,
        spell_bonuses=lambda given: spelt(given, lambda bonus: bonus.to),
        read_harm=lambda text: Consequence("harm", text=str(read_wound(text))),
        characteristics=_TESTED,
        damages_characteristics=False,
        figures=STATS,
        bars=("attack", "act"),
    )
