"""A medicine or a drug is carried as gear under its own name."""

from rules.doombc.effects import DECLARED
from rules.parsing.text import fold

DOSES = frozenset({"medicine", "drug"})
"""An effect with one of these tags can be carried as gear."""


def doses_named(text: str) -> list[str]:
    """Return the doses that a piece of gear names, whatever stands beside the name, as in `Stimm x3`."""
    named = (DECLARED.words.get(each[0]) for each in DECLARED.words.pattern.finditer(fold(text)))
    return [kind for kind in named if kind and not DOSES.isdisjoint(DECLARED.tags(kind))]
