"""This module holds what the line of a table's own effect may name in `klo`."""

from collections.abc import Mapping
from functools import partial

from rules import own_names
from rules.bonuses import spelt
from rules.effects import Consequence
from rules.effects.notation import EffectNotation
from rules.klo import editing, words
from rules.klo.effects import DECLARED
from rules.klo.notation import read_wound
from rules.klo.sheet import STATS
from rules.klo.words import STAT_WORDS
from rules.parsing.scanner import Vocabulary

_TESTED = Vocabulary({stat: [word for word in STAT_WORDS.spellings if STAT_WORDS.get(word) == stat] for stat in STATS})


def effect_notation(house: Mapping[str, str]) -> EffectNotation:
    attributes = own_names.listed(own_names.ATTRIBUTES, house)
    return EffectNotation(
        rules="klo",
        declared=DECLARED,
        bonus_subject=partial(editing.bonus_subject, held=attributes),
        spell_bonuses=lambda given: spelt(given, lambda bonus: bonus.to),
        read_harm=lambda text: Consequence("harm", text=str(own_names.call_under(house, read_wound, text))),
        characteristics=words.extended(_TESTED, attributes),
        damages_characteristics=False,
        figures=(*STATS, *attributes),
        bars=("attack", "act"),
    )
