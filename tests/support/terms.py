"""The families of terms whose members the rules can list."""

from itertools import product
from typing import get_args

import pytest

from bot import locales
from bot.locales import LANGUAGES
from bot.render.help.pages import CHAPTERS
from bot.render.help.topics import topics
from bot.service.tables.handlers import COMMON_HOUSE_RULES
from db.errors import Trouble
from rules.doombc.character.equipment import PAIRED, Equipment
from rules.doombc.character.sheet import LOCATIONS, Severity
from rules.doombc.character.sources import SOURCES
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words
from rules.effects import EFFECT_WORDS, Until
from rules.klo import notation as klo_notation
from rules.orders import BodyPart, DamageType, Reaction
from rules.registry import RULE_SETS
from rules.sheet import Look, Training

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_translation = pytest.mark.parametrize("language", LANGUAGES[1:])
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)

CATALOGUES = ("weapon", "armour", "npc")
QUALITIES = (*words.QUALITIES.keys, *words.KEPT_QUALITIES.keys, *words.MELEE_TYPES.keys)
TAGS = (*words.TAGS.keys, *words.KEPT_TAGS.keys)
TRAITS = (*words.RATED_TRAITS.keys, *words.PLAIN_TRAITS.keys)
HOUSE_RULES = COMMON_HOUSE_RULES | {
    name: rule for rules in RULE_SETS.values() for name, rule in rules.house_rules.items()
}
FAMILIES = {
    "effect": (*EFFECT_WORDS.keys, *words.CONSEQUENCES.keys),
    "forced": [kind for kind, each in DECLARED.by_kind.items() if any(roll.rule == "fail" for roll in each.rolls)],
    "quality": QUALITIES,
    "tag": TAGS,
    "trait": ("unnatural", "field", *TRAITS),
    "source": tuple(SOURCES),
    "skill": words.SKILLS.keys,
    "equipment": (
        *FEATURES["gear"],
        *(Equipment(name, side=side).key for name in PAIRED for side in ("left", "right")),
    ),
    "round": words.ROUNDS.keys,
    "patron": words.PATRONS.keys,
    "bonus": (*words.BONUSES.keys, *words.BONUS_CASES.keys, "tests", "but"),
    "reach": words.REACH.keys,
    "type": (*words.TYPES.keys, *klo_notation.TYPES.keys),
    "subtype": words.SUBTYPES.keys,
    "characteristic": words.CHARACTERISTICS.keys,
    "location": LOCATIONS,
    "hit-in": LOCATIONS,
    "look": get_args(Look),
    "severity": get_args(Severity),
    "training": get_args(Training),
    "reaction": get_args(Reaction),
    "until": get_args(Until),
    "trouble": get_args(Trouble),
    "help": CHAPTERS,
    "house": tuple(HOUSE_RULES),
    "house-name": tuple(HOUSE_RULES),
    "house-help": tuple(HOUSE_RULES),
    "house-example": [name for name, rule in HOUSE_RULES.items() if rule.formula or rule.highest],
    "house-value": sorted({value for rule in HOUSE_RULES.values() for value in rule.values if not value.isdigit()}),
} | {family: [key for rules in RULE_SETS.values() for key in getattr(rules.catalogue, family)] for family in CATALOGUES}
FAMILIES["weapon"] = sorted(key for rules in RULE_SETS.values() for key in rules.catalogue.weapon_keys)
FAMILIES["weapon"] += ["scythes", "tentacles", "hooves", "second_bite"]  # only traits give these
MEMBERS = {f"{family}-{key}" for family, keys in FAMILIES.items() for key in keys} | set(topics(None))
MEMBERS |= {"npc-true", "npc-false"}
ROWS = list(product(get_args(DamageType), get_args(BodyPart), range(1, 11)))
MEMBERS |= {f"row-line-{kind}-{part}-{level}" for kind, part, level in ROWS}


def name(language, family, key):
    return locales.text(language, f"{family}-{key}")
