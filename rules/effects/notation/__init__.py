"""A table writes its own effect as one line, which is read into the same declaration as a built-in effect has."""

from rules.effects.consequence import OWN_EFFECT
from rules.effects.notation.dialect import EffectNotation
from rules.effects.notation.printing import standard_line
from rules.effects.notation.reading import read_effect

__all__ = ["OWN_EFFECT", "EffectNotation", "read_effect", "standard_line"]
