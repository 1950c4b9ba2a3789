"""These queries find the gear that `/rules` shows. Of a library they read only the kinds that players may know of."""

from typing import NamedTuple, cast

from bot.locales import Language
from bot.service import completion
from bot.service.access import Access
from bot.service.gear.catalogue import find_in_part, find_whole
from bot.service.library.index import NO_LIBRARY, LibraryIndex
from rules.changes import GEAR_KINDS
from rules.registry import RULE_SETS, RulesKey
from rules.sheet import Gear, GearKind


class NamedGear(NamedTuple):
    rules: RulesKey
    kind: GearKind
    gear: Gear


def _named(rules: RulesKey, typed: str, language: Language, library: LibraryIndex, whole: bool) -> list[NamedGear]:
    rule_set = RULE_SETS[rules]
    if whole:
        entries = [find_whole(rule_set, (kind,), typed, language, library) for kind in GEAR_KINDS]
    else:
        entries = [find_in_part(rule_set, GEAR_KINDS, typed, language, library)]
    kinds = [(cast(GearKind, entry.family), entry) for entry in entries if entry]
    return [NamedGear(rules, kind, entry.gear(rule_set, kind)) for kind, entry in kinds]


def at_table(access: Access, typed: str, whole: bool) -> list[NamedGear]:
    return _named(access.table.settings.rules, typed, access.language, access.library_index, whole)


def in_catalogues(typed: str, language: Language, whole: bool) -> list[NamedGear]:
    keys = cast(list[RulesKey], list(RULE_SETS))
    return [each for rules in keys for each in _named(rules, typed, language, NO_LIBRARY, whole)]


def offers(access: Access, typed: str) -> completion.Offers:
    return [offer for kind in GEAR_KINDS for offer in completion.catalogue(access, typed, kind)]
