"""The vocabularies of words.toml."""

from rules.packaged import vocabularies

_WORDS = vocabularies("rules.doombc")
CHARACTERISTICS = _WORDS["characteristics"]
STATS = _WORDS["stats"]
RATED_TRAITS = _WORDS["rated_traits"]
PLAIN_TRAITS = _WORDS["plain_traits"]
NEGATION = _WORDS["negation"]
TYPES = _WORDS["types"]
SUBTYPES = _WORDS["subtypes"]
LINE = _WORDS["line"]
REACH = _WORDS["reach"]
QUALITIES = _WORDS["qualities"]
KEPT_QUALITIES = _WORDS["kept_qualities"]
TAGS = _WORDS["tags"]
KEPT_TAGS = _WORDS["kept_tags"]
CONSEQUENCES = _WORDS["consequences"]
BLOCK = _WORDS["block"]
SOAK = _WORDS["soak"]
