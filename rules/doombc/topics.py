"""This module says what `/rules` explains."""

from collections.abc import Sequence

from rules.doombc.character.gear import PARENT_TYPE
from rules.doombc.character.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.effects import DECLARED
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words

_TOPICS = (
    *("wounds", "soak", "pen", "cover", "shields"),
    *("breach", "types", "ablative", "critical", "extreme_damage", "immune"),
    *("characteristic_damage", "tests", "attack", "called_shot", "reactions", "initiative", "first_aid", "rest"),
    *("talents", "skills", "own_bonuses", "situations", "two_weapons", "balance", "reliability", "powers"),
    *("gear", "surgery", "apothecarion"),
    *("infamy", "cheating_death", "hordes"),
    *("hazards", "falling", "thirst", "hunger", "sleeplessness"),
    *("opposed_tests", "manoeuvres", "grapple"),
    *("bursts", "morale", "ground", "dive"),
    *("chemistry", "addiction"),
    *("stances", "conditions", "qualities", "injuries", "diseases", "bionics"),
    *("characteristics", "bonus", "armour_points", "weapon_line", "gun_classes"),
)


def topics() -> Sequence[str]:
    return [
        *(f"topic-{name}" for name in _TOPICS),
        *(f"subtype-{key}" for key in PARENT_TYPE),
        *(f"quality-{key}" for key in (*words.QUALITIES.keys, *words.KEPT_QUALITIES.keys)),
        *(f"quality-{key}" for key in words.MELEE_TYPES.keys),
        *(f"tag-{key}" for key in (*FEATURES["tag"], *words.KEPT_TAGS.keys)),
        *(f"trait-{key}" for key in FEATURES["trait"]),
        *(f"equipment-{key}" for key in FEATURES["gear"]),
        *(f"round-{key}" for key in FEATURES["round"]),
        *(f"skill-{key}" for key in KEPT_WITHOUT_A_LIST),
        *(f"effect-{kind}" for kind in DECLARED.words.keys),
    ]
