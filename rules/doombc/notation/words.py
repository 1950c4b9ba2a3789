"""The vocabularies of words.toml, and those that the features make up."""

from rules.doombc import feature
from rules.packaged import vocabularies

_WORDS = vocabularies("rules.doombc")
CHARACTERISTICS = _WORDS["characteristics"]
STATS = _WORDS["stats"]
RATED_TRAITS = feature.RATED_TRAITS
PLAIN_TRAITS = feature.PLAIN_TRAITS
NEGATION = _WORDS["negation"]
TYPES = _WORDS["types"]
SUBTYPES = _WORDS["subtypes"]
LINE = _WORDS["line"]
REACH = _WORDS["reach"]
QUALITIES = feature.QUALITIES
KEPT_QUALITIES = _WORDS["kept_qualities"]
TAGS = feature.TAGS
KEPT_TAGS = _WORDS["kept_tags"]
CONSEQUENCES = _WORDS["consequences"]
BLOCK = _WORDS["block"]
SOAK = _WORDS["soak"]
