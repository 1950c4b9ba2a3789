"""This module reads a gun's class from its name, and likewise whether a melee weapon takes two hands."""

from functools import lru_cache

from msgspec.structs import replace

from rules.doombc.character.gear import Weapon
from rules.errors import Refusal
from rules.files.importing import headers
from rules.parsing.text import fold, spelt_words

_WORDS = headers("rules.doombc.notation", "gun_names.toml")
GUN_CLASSES = _WORDS["classes"]
_USUAL = "rifle"
_TWO_HANDED_TYPES = ("glaive", "staff", "bayonet")
_ENDINGS = [
    (key, tuple(folded for folded in words.spellings if words.get(folded) == key))
    for words in (_WORDS["first"], _WORDS["then"])
    for key in words.keys
]


def class_named(name: str) -> str:
    """The first class with a word in the name counts, so a Heavy Pistol is a pistol."""
    named = spelt_words(name)
    for key, endings in _ENDINGS:
        if any(word.endswith(endings) for word in named):
            return key
    return _USUAL


@lru_cache(maxsize=2048)
def _is_named_two_handed(name: str) -> bool:
    return any(part in fold(name) for part in _WORDS["melee"].spellings)


def is_plainly_two_handed(weapon: Weapon, name: str) -> bool:
    """Say whether a melee weapon's type or name shows that it takes two hands, so that its line need not."""
    return weapon.damage.is_a(*_TWO_HANDED_TYPES) or _is_named_two_handed(name)


def classed(weapon: Weapon, name: str, given: str) -> Weapon:
    """Return the gun with this class in its line, unless its name says as much."""
    if weapon.reach != "ranged" or not given or given == class_named(name):
        return weapon
    return replace(weapon, gun_class=given)


def with_listed_class(gun: Weapon) -> Weapon:
    """Take the class from among the words of a gun's line that are no qualities."""
    listed = {key: word for word in gun.others if (key := GUN_CLASSES.get(word))}
    if len(listed) > 1:
        word, other, *_ = listed.values()
        raise Refusal("words-clash", word=word, other=other)
    others = tuple(word for word in gun.others if not GUN_CLASSES.get(word))
    return replace(gun, others=others, gun_class=next(iter(listed), ""))
