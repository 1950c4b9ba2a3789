"""Effects are data, which one engine carries out in every rule set."""

from rules.effects.consequence import Consequence, Until
from rules.effects.declaration import Declaration
from rules.effects.declarations import EFFECT_WORDS, Declarations
from rules.effects.effect import Effect, anchored

__all__ = ["EFFECT_WORDS", "Consequence", "Declaration", "Declarations", "Effect", "Until", "anchored"]
