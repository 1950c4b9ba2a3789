"""This module finds gear and NPCs by name in any language: in the library, in the catalogue or on a sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from bot import locales
from bot.locales import Language
from bot.service.library.entries import decode_entry, decode_label
from bot.service.library.index import NO_LIBRARY, LibraryIndex
from bot.service.names import LISTED, gear_name
from rules.errors import Refusal, Term
from rules.files.formats import GEAR_FORMATS
from rules.files.importing import headers
from rules.parsing.scanner import nearest
from rules.parsing.text import fold, halves, spelling, spelt_words
from rules.registry import RULE_SETS
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearFinder, GearKind

_FILLERS = headers("rules.files")["fillers"]


class Found(NamedTuple):
    """This is an entry of the catalogue, which has a key, or of the library, which is stored."""

    family: str
    name: str
    key: str = ""
    stored: str = ""

    def gear(self, rules: RuleSet[Any], kind: GearKind) -> Gear:
        return rules.catalogue.gear(kind, self.key) if self.key else decode_entry(self.stored).gear(self.name)


def catalogue_names(rules: RuleSet[Any], family: str) -> dict[str, str]:
    others = rules.catalogue.other_names.get(family, {})
    also = {fold(name): key for key, names in others.items() for name in names}
    return also | locales.spellings(family, tuple(getattr(rules.catalogue, family)))


@cache
def _spelt_names(rules: str, family: str) -> dict[str, str]:
    return {spelling(name): key for name, key in catalogue_names(RULE_SETS[rules], family).items()}


def catalogue_spellings(rules: RuleSet[Any] | None, family: str) -> dict[str, str]:
    return {} if rules is None or family in ("encounter", "effect") else _spelt_names(rules.key, family)


def _listed(family: str, key: str, language: Language) -> Found:
    return Found(family, locales.text(language, f"{family}-{key}"), key)


def _in_library_index(family: str, spelt: str, text: str, library_index: LibraryIndex) -> Found | None:
    held = library_index.called(family, spelt)
    held = [each for each in held if each.is_first_name] or held
    if len(held) > 1:
        names = [decode_label(each.stored).name if each.stored else each.name for each in held[:LISTED]]
        raise Refusal("name-ambiguous", name=text, names=names)
    return Found(family, held[0].name, stored=held[0].stored) if held else None


def _other_forms(text: str) -> Iterator[str]:
    """Yield the name as typed, then either half, the singular, the name without a word such as "armour",
    and reversed.
    """
    yield text
    if " / " in text:
        yield from halves(text)
    if text.isascii() and (singular := re.sub("s$", "", re.sub("ives$", "ife", text.lower()))) != text.lower():
        yield singular
    words = text.split()
    if 0 < len(kept := [word for word in words if not _FILLERS.get(word)]) < len(words):
        yield " ".join(kept)
    if len(kept) == 2:
        yield " ".join(reversed(kept))


def find_whole(
    rules: RuleSet[Any] | None, families: Sequence[str], text: str, language: Language, library_index: LibraryIndex
) -> Found | None:
    """Find an entry by its whole name. The library wins over the catalogue, which is left out with no `rules`."""
    for spelt in map(spelling, _other_forms(text)):
        for family in families:
            if found := _in_library_index(family, spelt, text, library_index):
                return found
        for family in families:
            if key := catalogue_spellings(rules, family).get(spelt):
                return _listed(family, key, language)
    return None


def _require_no_typo(
    rules: RuleSet[Any] | None, found: Found, text: str, language: Language, library_index: LibraryIndex
) -> None:
    """Refuse a start that fits only without its spaces, if it is also a slip for another name.

    `Boltr` begins Bolt Revolver in that way, and is one letter from Bolter.
    """
    family = found.family
    listed = catalogue_names(rules, family) if rules and found.key else {}
    names = [found.name, *(name for name, key in listed.items() if key == found.key)]
    if any(" ".join(spelt_words(name)).startswith(" ".join(spelt_words(text))) for name in names):
        return
    typed = spelling(text)
    key = nearest(typed, catalogue_spellings(rules, family), typos=1)
    near = _listed(family, key, language).name if key else nearest(typed, library_index.names(family), typos=1)
    if near and near != found.name:
        raise Refusal("name-near", name=text, suggestion=near)


def find_in_part(
    rules: RuleSet[Any] | None, families: Sequence[str], text: str, language: Language, library_index: LibraryIndex
) -> Found | None:
    """Find an entry by the start of only one name. A near miss is refused with the suggestion."""
    typed = spelling(text)
    begun = dict[str, Found]()
    for family in families if typed else ():
        keys = (key for spelt, key in catalogue_spellings(rules, family).items() if spelt.startswith(typed))
        listed = [_listed(family, key, language) for key in keys]
        own = [Found(family, name) for name in library_index.starting(family, typed, LISTED)]
        begun |= {spelling(each.name): each for each in (*listed, *own)}
    if len(begun) > 1:
        several = list(begun.values())[:LISTED]
        terms = [Term(each.family, each.key) for each in several if each.key]
        names = terms if len(terms) == len(several) else [each.name for each in several]
        raise Refusal("name-ambiguous", name=text, names=names)
    for found in begun.values():
        _require_no_typo(rules, found, text, language, library_index)
        return found if found.key else find_whole(rules, (found.family,), found.name, language, library_index)
    for family in families:
        if near := nearest(typed, library_index.names(family)):
            raise Refusal("name-near", name=text, suggestion=near)
        if near := nearest(typed, catalogue_spellings(rules, family)):
            raise Refusal("name-near", name=text, suggestion=_listed(family, near, language).name)
    return None


@cache
def _titled(rules: str, kind: GearKind) -> dict[str, list[Gear]]:
    catalogue = RULE_SETS[rules].catalogue
    entries = [catalogue.gear(kind, key) for key in getattr(catalogue, kind)]
    if kind == "weapon":
        entries += [gear for npc in catalogue.npc.values() for gear in catalogue.weapons_of(npc)]
    titled: dict[str, list[Gear]] = {}
    for gear in dict.fromkeys(entries):
        for language in locales.LANGUAGES:
            titled.setdefault(gear_name(kind, gear, language), []).append(gear)
    return titled


@dataclass(frozen=True)
class TableGear(GearFinder):
    """This is the gear that a table knows by name: its library's first, and then the catalogue's."""

    rules: RuleSet[Any]
    language: Language
    library_index: LibraryIndex

    def whole(self, kind: GearKind, name: str) -> Gear | None:
        found = find_whole(self.rules, (kind,), name, self.language, self.library_index)
        return found.gear(self.rules, kind) if found else None

    def begun(self, kind: GearKind, name: str) -> Gear | None:
        found = find_in_part(self.rules, (kind,), name, self.language, self.library_index)
        return found.gear(self.rules, kind) if found else None

    def listed(self, kind: GearKind, title: str) -> list[Gear]:
        return _titled(self.rules.key, kind).get(title, [])

    def title(self, kind: GearKind, gear: Gear) -> str:
        return gear_name(kind, gear, self.language)


def read_damage(
    rules: RuleSet[Any], text: str, library_index: LibraryIndex = NO_LIBRARY, wielded: bool = False
) -> tuple[str, Gear | None]:
    """Reads a damage line, or the whole name of a weapon. A weapon is `wielded` if the command names its attacker."""
    try:
        return rules.read_damage(text), None
    except Refusal:
        if found := find_whole(rules, ("weapon",), text, "en", library_index):
            weapon = found.gear(rules, "weapon")
            return weapon.line if wielded else GEAR_FORMATS[rules.key].notation.unwielded(weapon.line), weapon
        raise
