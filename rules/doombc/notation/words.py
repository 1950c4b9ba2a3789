"""These are the vocabularies of words.toml, and those that the features make up."""

from typing import cast

from rules.dice.notation import FIGURES
from rules.doombc import feature
from rules.doombc.character import melee_types
from rules.orders import Characteristic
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
MELEE_TYPES = melee_types.MELEE_TYPES
TAGS = feature.TAGS
KEPT_TAGS = _WORDS["kept_tags"]
CONSEQUENCES = _WORDS["consequences"]
BLOCK = _WORDS["block"]
SOAK = _WORDS["soak"]
ROUNDS = feature.ROUNDS
LISTS = _WORDS["lists"]
SKILLS = _WORDS["skills"]
RESISTANCE = _WORDS["resistance"]
PSYKER = _WORDS["psyker"]
NATURES = _WORDS["natures"]
PATRONS = _WORDS["patrons"]
BONUSES = _WORDS["bonuses"]
BONUS_CASES = _WORDS["bonus_cases"]
POWER = _WORDS["power"]
POWER_FORMS = _WORDS["power_forms"]
PLACES = _WORDS["places"]
CLASSES = _WORDS["classes"]
UPKEEP = _WORDS["upkeep"]
UNUSED = _WORDS["unused"]
SIZES = _WORDS["sizes"]
OTHER_WOUNDS = _WORDS["other_wounds"]
SITUATIONS = _WORDS["situations"]

for _name in (*CHARACTERISTICS.keys, "PR"):
    FIGURES.add(_name, ())


def raised_by(name: str) -> Characteristic | None:
    """Return the `T` of `Unnatural Toughness`."""
    first, _, rest = name.partition(" ")
    raised = CHARACTERISTICS.get(rest) if STATS.get(first) == "unnatural" else None
    return cast(Characteristic | None, raised)
