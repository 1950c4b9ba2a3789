"""This module reads the figures that the packs keep only in a weapon's `special` text."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.doombc.foundry import prose
from rules.doombc.foundry.qualities import known_key
from rules.doombc.foundry.schema import Quality, WeaponItem, as_quality
from rules.parsing.splitting import split
from rules.parsing.text import spelling

_MODS = "Моды:"
_CLOSES_A_BRACKET = re.compile(r"[^()]*\)")
_SECOND_RATING = re.compile(r"([A-Za-z ]+?) ?\(2\): ?(.+)")
_STRENGTH_OF_A_BOW = re.compile(r"Урон [0-9]+d[0-9]+(?:-[0-9]+)?\+(S\.b) [IR]")
_BONUS_TO_DAMAGE = re.compile(r"\+(\w{1,3}\.b) к Dmg")
_OF_DAMAGE = re.compile(rf"{prose.DICE}|\bDmg\b|\bPen\b|[Уу]рон\w* ?\*|кубам урона|[Пп]оглощени")
_QUALITY_IN_WORDS = {
    "grapple only": re.compile("только в борьбе", re.IGNORECASE),
    "charge only": re.compile("только с натиска", re.IGNORECASE),
    "ignores armour": re.compile("игнорирует броню", re.IGNORECASE),
}
"""Foundry has no field for these, so a clause of the text says them."""
_RESTATES_THE_LINE = re.compile(r"Версия Легиона|Легион-вариант|Урон [0-9]+d[0-9]+\+S\.b")


class WeaponText(NamedTuple):
    qualities: tuple[Quality, ...]
    """These come from the weapon's fields, completed from its text."""
    added: str
    """This characteristic's bonus is added to the weapon's damage."""
    has_more: bool
    """The text speaks of damage or Pen in other ways too."""


def _mend_split_rating(sentences: list[str]) -> list[str]:
    """The packs took all after a plus sign for modifications, so `Rad (1d10+5), Tearing` is stored in two parts."""
    mods = next((each for each in sentences if each.startswith(_MODS)), "")
    rest = mods.removeprefix(_MODS).strip()
    unclosed = next((each for each in sentences if each.count("(") > each.count(")")), None)
    if unclosed is None or not _CLOSES_A_BRACKET.match(rest):
        return sentences
    return [f"{_MODS} {unclosed}+{rest}" if each == mods else each for each in sentences if each != unclosed]


def _identity(quality: Quality) -> str:
    return known_key(quality.key) or spelling(quality.key)


def _complete(held: dict[str, Quality], sentence: str) -> bool:
    """Gives a held quality the rating that the sentence has for it, and returns whether it was such a sentence."""
    second = _SECOND_RATING.fullmatch(sentence)
    written = Quality(second[1], rating2=second[2]) if second else prose.written_quality(sentence)
    own = held.get(_identity(written)) if written else None
    if written is None or own is None:
        return False
    is_figure = re.match(r"[-+]?[0-9]|.?PR|\w+\.b", str(written.rating or written.rating2))
    if is_figure or not known_key(own.key):
        rating = own.rating or written.rating or own.rating
        held[_identity(own)] = replace(own, rating=rating, rating2=own.rating2 or written.rating2)
    return True


def _is_about(profile: object, sentence: str) -> bool:
    label = profile.get("label") if isinstance(profile, dict) else None
    return bool(label) and re.match(rf"{re.escape(str(label))}(?: \([^()]*\))?:", sentence) is not None


def read(item: WeaponItem) -> WeaponText:
    """What the text says of the weapon's other profiles is passed over, as those are read or listed by themselves."""
    held = {_identity(quality): quality for quality in map(as_quality, item.weapon_props)}
    added = ""
    has_more = False
    for sentence in _mend_split_rating(prose.sentences(item.special)):
        if any(_is_about(profile, sentence) for profile in item.profiles[: limits.GEAR]):
            continue
        for key, wording in _QUALITY_IN_WORDS.items():
            if any(map(wording.fullmatch, sentence.split(", "))):
                held.setdefault(key, Quality(key))
        bonus = _BONUS_TO_DAMAGE.fullmatch(sentence)
        if item.weapon_class not in ("melee", "thrown"):
            bonus = bonus or _STRENGTH_OF_A_BOW.match(sentence)
        if sentence.startswith(_MODS):
            for written in filter(None, map(prose.written_quality, split(sentence.removeprefix(_MODS), ","))):
                is_rated = re.match("[0-9]", str(written.rating))
                if is_rated or known_key(written.key):
                    held.setdefault(_identity(written), written if is_rated else Quality(written.key))
        elif bonus and bonus[1] not in str(item.damage):
            added = bonus[1]
        elif not (bonus or _complete(held, sentence) or _RESTATES_THE_LINE.match(sentence)):
            has_more = has_more or bool(_OF_DAMAGE.search(sentence))
    return WeaponText(tuple(held.values()), added, has_more)
