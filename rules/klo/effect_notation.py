"""This module holds what the line of a table's own effect may name in `klo`."""

from collections.abc import Mapping
from functools import partial

from rules import own_names
from rules.effects import Consequence
from rules.effects.notation import EffectNotation
from rules.errors import Refusal
from rules.klo import editing, words
from rules.klo.effects import DECLARED
from rules.klo.notation import read_wound
from rules.klo.sheet import STATS
from rules.klo.words import STAT_WORDS
from rules.parsing.scanner import Vocabulary

_TESTED = Vocabulary({stat: [word for word in STAT_WORDS.spellings if STAT_WORDS.get(word) == stat] for stat in STATS})


def _read_harm(house: Mapping[str, str], text: str) -> Consequence:
    """Nobody wields an effect's wound, so it has no wound die."""
    wound = own_names.call_under(house, read_wound, text)
    if wound.points.names:
        raise Refusal("name-in-dice", name=wound.points.names[0])
    return Consequence("harm", text=str(wound))


def effect_notation(house: Mapping[str, str]) -> EffectNotation:
    attributes = own_names.listed(own_names.ATTRIBUTES, house)
    return EffectNotation(
        rules="klo",
        declared=DECLARED,
        bonus_subject=partial(editing.bonus_subject, held=attributes),
        spell_bonuses=editing.spelt_bonuses,
        read_harm=partial(_read_harm, house),
        characteristics=words.extended(_TESTED, attributes),
        damages_characteristics=False,
        figures=STATS,
        bars=("attack", "act"),
    )
