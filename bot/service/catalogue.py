"""Finding weapons, armour and NPCs by name in any language, in a catalogue or on a sheet."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from bot import locales
from bot.locales import LANGUAGES, Language
from bot.service.names import LISTED
from rules.errors import Refusal, Term
from rules.ruleset import RuleSet
from rules.scanner import nearest
from rules.sheet import Gear, GearKind
from rules.text import fold


def catalogue_names(rules: RuleSet[Any], family: str) -> dict[str, str]:
    return locales.spellings(family, tuple(getattr(rules.catalogue, family)))


def find_key(rules: RuleSet[Any], family: str, text: str, language: Language) -> str | None:
    """A whole name, or the start of only one. A near miss is refused with the suggestion."""
    names, typed = catalogue_names(rules, family), fold(text).replace("_", " ")
    if typed in names:
        return names[typed]
    found = list(dict.fromkeys(key for name, key in names.items() if typed and name.startswith(typed)))
    if len(found) > 1:
        raise Refusal("name-ambiguous", name=text, names=[Term(family, key) for key in found[:LISTED]])
    if not found and (near := nearest(typed, names)):
        raise Refusal("name-near", name=text, suggestion=locales.text(language, f"{family}-{near}"))
    return found[0] if found else None


def read_gear(rules: RuleSet[Any], kind: GearKind, text: str, language: Language) -> Gear:
    """A catalogue name or a line."""
    try:
        return rules.read_gear(kind, text)
    except Refusal:
        if key := find_key(rules, kind, text, language):
            return rules.catalogue.gear(kind, key)
        if not any(letter.isdigit() or letter in "+?" for letter in text):
            raise Refusal("catalogue-unknown", name=text) from None
        raise


def read_damage(rules: RuleSet[Any], text: str) -> tuple[str, Gear | None]:
    """A damage line, or the whole name of a catalogue weapon."""
    try:
        return rules.read_damage(text), None
    except Refusal:
        if key := catalogue_names(rules, "weapon").get(fold(text)):
            weapon = rules.catalogue.gear("weapon", key)
            return weapon.line, weapon
        raise


def gear_name(kind: GearKind, gear: Gear, language: Language) -> str:
    return gear.name or (locales.text(language, f"{kind}-{gear.key}") if gear.key else gear.line)


def _spellings(kind: GearKind, gear: Gear) -> Iterable[str]:
    yield from (fold(gear_name(kind, gear, language)) for language in LANGUAGES)
    yield fold(gear.line)


def find_carried(
    rules: RuleSet[Any], kind: GearKind, carried: Sequence[Gear], text: str, owner: str, language: Language
) -> int:
    """The place on the sheet of the item with this name, line, or start of a name."""
    typed = {fold(text)}
    with suppress(Refusal):
        typed.add(fold(rules.read_gear(kind, text).line))
    spelt = [set(_spellings(kind, gear)) for gear in carried]
    found = [index for index, names in enumerate(spelt) if typed & names]
    found = found or [index for index, names in enumerate(spelt) if any(name.startswith(fold(text)) for name in names)]
    if found and all(carried[index] == carried[found[0]] for index in found):
        return found[0]
    names = [gear_name(kind, carried[index], language) for index in found or range(len(carried))][:LISTED]
    if found:
        raise Refusal("name-ambiguous", name=text, names=names)
    raise Refusal("not-carried", name=owner, item=text, names=names or ["—"])
