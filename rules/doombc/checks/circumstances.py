"""This module reads the words of the `situation` option."""

from collections.abc import Container, Mapping
from functools import lru_cache

from rules.doombc.notation.words import SITUATIONS
from rules.errors import Refusal, Term
from rules.parsing.scanner import Scanner

LIGHT = {"dim": (0, -10), "smoke": (-10, -20), "dark": (-20, -30)}
"""Each kind of light has its penalty in melee and its penalty for a shot."""
_OF_ANY_ATTACK = ("surprise", "unseen", "running", "flank", "enclosed", "stone_target", "boost")
_OF_A_WEAPON = (*_OF_ANY_ATTACK, "khorne", *LIGHT, "off_hand", "maximal")
GROUND = ("high_ground", "difficult_ground", "very_difficult_ground")
BY_MELEE_TYPE = {
    "against_a_wall": ("axe", "hammer"),
    "mounted": ("spear",),
    "set_against_charge": ("spear", "glaive"),
    "entangle": ("whip",),
}
"""Each of these words bears only on weapons of these types."""
IN_MELEE = (
    *_OF_A_WEAPON,
    "two_hands",
    "outnumber",
    "hated",
    "reckless",
    *GROUND,
    "covered_by_ally",
    *BY_MELEE_TYPE,
    "one_on_one",
    "flying",
)
OF_A_SHOT = (*_OF_A_WEAPON, "in_melee", "into_melee", "unbraced", "double_tap")
IN_A_GRAPPLE = ("damage_only", "fatigue_only", "drag")
OF_A_POWER = (*_OF_ANY_ATTACK, "safe", "push", "lowered")
OF_MANIFESTING = ("safe", "push", "lowered", "boost")
"""These bear on a power that is no attack."""
THREATS = {
    "psychic": "psychic",
    "poison": "poisoned",
    "heat": "heat",
    "stun": "stunned",
    "blindness": "blinded",
    "knockdown": "prone",
    "gas": "gas",
    "fatigue": "fatigue",
    "cold": "cold",
    "deafness": "deaf",
    "disease": "disease",
    "morale": "morale",
}
"""A `/test` can be against these threats. Each has the name that the rules give it."""
TASKS = ("two_hands", "movement", "range_finding")
"""A `/test` can be of these kinds, which a lost part makes harder."""
KINDS_OF_WORK = ("fine_work", "with_arms", "with_legs", "jump", "sight", "hearing", "labour")
"""Each of these words is a fact of the `/test` that has it."""
OF_A_TEST = ("boost", "khorne", *KINDS_OF_WORK, *TASKS, *THREATS)
_APOTHECARIA = ("apothecarion", "poor_apothecarion", "good_apothecarion", "best_apothecarion")
_OF_A_BIONIC = (
    "poor_quality",
    "common_quality",
    "good_quality",
    "best_quality",
    "legion",
    "eye",
    "hearing",
    "heart",
    "lungs",
)
OF_A_TREATMENT = (
    "tourniquet",
    "patient_acted",
    "held",
    "plain_blade",
    "energy_blade",
    "in_bed",
    "at_rest",
    "active",
    "setback",
    *_APOTHECARIA,
    *_OF_A_BIONIC,
)
NUMBERS = {
    "outnumber": (2, 2, 99),
    "push": (1, 1, 5),
    "lowered": (1, 1, 99),
    "boost": (1, 1, 20),
    "setback": (10, 5, 15),
    "footing": (0, -60, 60),
    **dict.fromkeys(_APOTHECARIA, (1, 1, 5)),
}
"""Each of these words has its usual number, its lowest and its highest."""
_CLASHES = (
    ("damage_only", "fatigue_only"),
    ("dim", "dark"),
    ("in_bed", "at_rest"),
    ("in_bed", "active"),
    ("at_rest", "active"),
    ("plain_blade", "energy_blade"),
    ("difficult_ground", "very_difficult_ground"),
    ("safe", "push"),
    ("safe", "normal_power"),
    ("push", "normal_power"),
    ("one_on_one", "outnumber"),
    ("in_melee", "into_melee"),
    ("two_hands", "off_hand"),
    ("boost", "khorne"),
)


@lru_cache(maxsize=512)
def read(text: str | None) -> Mapping[str, int]:
    """Return each word with its number, which is 1 for a word that takes none."""
    line = Scanner(text or "")
    found = dict[str, int]()
    while line.more():
        word = line.word(SITUATIONS)
        start = line.at
        if word is None:
            raise line.unknown(SITUATIONS)
        usual, lowest, highest = NUMBERS.get(word, (1, 1, 1))
        line.take("[x*](?= ?[0-9])")
        given = line.optional_number() if word in NUMBERS else None
        number = usual if given is None else given
        if word == "outnumber":
            line.take(r"(?::|to|do|ha|k) ?1(?![0-9])")  # 2:1, 2 to 1
        if word == "boost":  # boosts add up
            number += found.pop(word, 0)
        if not lowest <= number <= highest:
            raise line.refusal_at(start, "situation-number", word=line.said, lowest=lowest, highest=highest)
        line.once(found, word, number, line.said)
    for one, other in _CLASHES:
        if one in found and other in found:
            raise Refusal("words-clash", word=Term("situation", one), other=Term("situation", other))
    found.pop("normal_power", None)  # it only says that a power is neither safe nor pushed
    return found


def require_among(words: Mapping[str, int], usable: Container[str]) -> None:
    for word in words:
        if word not in usable:
            raise Refusal("situation-unusable", word=Term("situation", word))


def spelt(words: Mapping[str, int]) -> str | None:
    parts = [f"{word.replace('_', ' ')} {words[word]}" if word in NUMBERS else word.replace("_", " ") for word in words]
    return ", ".join(parts) or None
