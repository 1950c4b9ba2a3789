"""A library entry has a twin if something in the catalogue has the same name."""

import re
from typing import Any, NamedTuple

from bot.service.gear.catalogue import find_whole
from bot.service.library.entries import Label
from bot.service.library.index import NO_LIBRARY
from rules.ruleset import RuleSet


class Twin(NamedTuple):
    line: str
    """These are the catalogue's figures. An NPC has no line."""
    free_name: str
    """This is the half of an `English / Русское` name that the catalogue does not have, if there is one."""


def twin_of(rules: RuleSet[Any], entry: Label) -> Twin | None:
    """Return what one of the entry's names would find at a table with no library."""
    found = {name: find_whole(rules, (entry.kind,), name, "en", NO_LIBRARY) for name in entry.names}
    listed = next(filter(None, found.values()), None)
    if listed is None:
        return None
    free_name = next((name for name, each in found.items() if each is None), "")
    if entry.kind == "weapon" or entry.kind == "armour":
        return Twin(listed.gear(rules, entry.kind).line, free_name)
    return Twin("", free_name)


def same_figures(line: str, other: str) -> bool:
    """Say whether two lines in standard spelling differ in nothing but the order of their qualities."""
    return bool(line) and sorted(re.split(",? ", line)) == sorted(re.split(",? ", other))
