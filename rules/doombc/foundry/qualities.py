"""This module gives a weapon Foundry's qualities, and takes them away."""

import re
from contextlib import suppress

from msgspec.structs import replace

from rules import limits
from rules.dice import parse
from rules.doombc.character.gear import Weapon
from rules.doombc.foundry.formulas import formula
from rules.doombc.foundry.schema import Qualities, Quality, as_quality
from rules.doombc.notation import read_weapon, words
from rules.errors import Refusal
from rules.parsing.text import clean

_OTHER_KEYS = {"warp": "warpWeapon"}


def known_key(name: str) -> str | None:
    name = _OTHER_KEYS.get(name, name)
    return words.QUALITIES.get(name) or words.KEPT_QUALITIES.get(name)


def title_of(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).replace('"', "").title()


def reads_back(weapon: Weapon) -> bool:
    """A sheet stores a weapon as its line, so only a value that its line gives back can be kept."""
    with suppress(Refusal):
        return read_weapon(str(weapon))[1] == weapon
    return False


def with_qualities(weapon: Weapon, qualities: dict[str, str]) -> Weapon:
    return replace(weapon, damage=replace(weapon.damage, qualities=qualities))


def with_reminder(weapon: Weapon, text: str) -> Weapon:
    """Adds a quality that is not automated, in quotation marks if it would read as something else."""
    text = clean(text.replace('"', ""))[: limits.NAME - 2].strip()
    if not text or text in weapon.others or f'"{text}"' in weapon.others:
        return weapon
    plain = replace(weapon, others=(*weapon.others, text))
    return plain if reads_back(plain) else replace(weapon, others=(*weapon.others, f'"{text}"'))


def _rating(value: object) -> str:
    """Foundry stores 0 for none."""
    text = formula(value or "").removesuffix(".0")
    with suppress(Refusal):
        return str(parse(text))
    return text


def _automated(weapon: Weapon, key: str, rating: str) -> Weapon | None:
    gained = with_qualities(weapon, weapon.damage.qualities | {key: rating})
    return gained if reads_back(gained) else None


def gaining(weapon: Weapon, quality: Quality) -> Weapon:
    """Whatever part of the quality cannot be carried out stays on the line as a reminder."""
    key = known_key(quality.key)
    rating = _rating(quality.rating)
    figures = "/".join(filter(None, [rating, _rating(quality.rating2)]))
    reminder = f"{title_of(quality.key)}({figures})" if figures else title_of(quality.key)
    if key is None:
        return with_reminder(weapon, reminder)
    if quality.rating2 and (gained := _automated(weapon, key, f"{rating or 0}, {_rating(quality.rating2)}")):
        return gained
    if gained := _automated(weapon, key, rating):
        return with_reminder(gained, reminder) if quality.rating2 else gained
    if quality.rating == 0 and (gained := _automated(weapon, key, "0")):
        return gained
    return with_reminder(_automated(weapon, key, "") or weapon, reminder)


def requalified(weapon: Weapon, gains: Qualities, loses: Qualities = ()) -> Weapon:
    lost = [as_quality(each).key for each in loses]
    gone = set(map(known_key, lost))
    weapon = with_qualities(weapon, {key: each for key, each in weapon.damage.qualities.items() if key not in gone})
    weapon = replace(weapon, others=tuple(each for each in weapon.others if each not in map(title_of, lost)))
    for quality in map(as_quality, gains):
        weapon = gaining(weapon, quality) if quality.key else weapon
    return weapon


def with_attack_bonus(weapon: Weapon, bonus: int) -> Weapon:
    total = weapon.damage.rating("attack_bonus") + bonus
    others = {key: rating for key, rating in weapon.damage.qualities.items() if key != "attack_bonus"}
    return with_qualities(weapon, others | {"attack_bonus": str(total)} if total else others)
