"""The families of terms whose members the rules can list."""

from itertools import product
from typing import get_args

import pytest

from bot import locales
from bot.locales import LANGUAGES
from bot.render.help.pages import CHAPTERS
from bot.render.help.topics import topics
from bot.service.journal.entry import MarkStatus
from bot.service.tables.handlers import COMMON_HOUSE_RULES
from db.errors import Trouble
from rules.doombc.actions import ACTIONS
from rules.doombc.attack.aiming import Range
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.attack.manoeuvre import ManoeuvreKey
from rules.doombc.attack.modes import Mode
from rules.doombc.character.equipment import PAIRED, Equipment
from rules.doombc.character.sheet import LOCATIONS, Nature, Severity
from rules.doombc.character.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.character.sources import SOURCES
from rules.doombc.checks.circumstances import SITUATIONS
from rules.doombc.cover.materials import MATERIALS
from rules.doombc.damage import crit_table
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES
from rules.doombc.healing.treatment import procedures
from rules.doombc.notation import words
from rules.doombc.psykers.phenomena import TABLES
from rules.effects import EFFECT_WORDS, Until
from rules.effects.consequence import at_once, walk
from rules.effects.notation.built_in import Loss
from rules.hazards import HazardKind, Shelter
from rules.infamy import Benefit, Use, Way
from rules.klo import notation as klo_notation
from rules.orders import BodyPart, DamageType, Reaction, RestKind, Treatment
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
ROWS = list(product(get_args(DamageType), get_args(BodyPart), range(1, 11)))
OF_ROWS = [each for row in ROWS for top in crit_table.row(*row) if top.do != "nearby" for each in at_once([top])]
DECLARATIONS = DECLARED.by_kind.values()
OF_EFFECTS = [
    consequence
    for each in DECLARATIONS
    for clause in (*each.triggers, *each.counters, *filter(None, [each.deadline]))
    for consequence in walk(clause.then)
]
OF_EFFECTS += [consequence for each in DECLARATIONS for consequence in walk(each.afterwards)]
FAMILIES = {
    "effect": (*EFFECT_WORDS.keys, *words.CONSEQUENCES.keys),
    "forced": [kind for kind, each in DECLARED.by_kind.items() if any(roll.rule == "fail" for roll in each.rolls)],
    "threat": [each.deadline.threat for each in DECLARATIONS if each.deadline],
    "counter": [counter.name for each in DECLARATIONS if each.deadline for counter in each.counters],
    "reminder": [each.text for each in OF_EFFECTS if each.do == "remind" and each.text],
    "form": [form for each in DECLARATIONS for form in each.forms],
    "term": [term.name for each in DECLARATIONS for term in each.terms],
    "withstood": [spared.do for each in OF_ROWS if each.do == "test" for spared in each.then],
    "warp": [row.key for row in (*TABLES.phenomena, *TABLES.perils)],
    "treat": get_args(Treatment),
    "remedy": get_args(Treatment),
    "purpose": (*(each.purpose for each in procedures().values()), *KEPT_WITHOUT_A_LIST),
    "manoeuvre": get_args(ManoeuvreKey),
    "mode": get_args(Mode),
    "range": get_args(Range),
    "situation": SITUATIONS.keys,
    "button-do": [action.key for action in ACTIONS.listed if action.place != "menu"],
    "material": tuple(MATERIALS),
    "shelter": get_args(Shelter),
    "kind": (*get_args(HazardKind), *get_args(RestKind)),
    "nature": get_args(Nature),
    "use": (*get_args(Use), *get_args(Benefit)),
    "way": get_args(Way),
    "way-about": get_args(Way),
    "mark": get_args(MarkStatus),
    "log": get_args(MarkStatus),
    "copy-lacks": get_args(Loss),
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
MEMBERS |= {"-".join(each.label) for each in FOLLOW_UPS.declared.values()}
MEMBERS |= {f"row-line-{kind}-{part}-{level}" for kind, part, level in ROWS}


def name(language, family, key):
    return locales.text(language, f"{family}-{key}")
