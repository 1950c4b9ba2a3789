"""This module gives an earlier release's table today's house rules, and tells its GM what the upgrade changed."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from msgspec import Struct, json
from msgspec.structs import replace

from bot.locales import Language
from bot.service.model import Settings
from db.records import Records, TableRow
from rules.registry import RULE_SETS, RulesKey
from rules.sheet import Gear, GearKind
from rules.steps import Misreading


class BeforeUpgrade(Struct, frozen=True):
    """A migration noted this of a table, since play may overwrite it before a GM is there to be told."""

    house: dict[str, str]
    gear: tuple[Gear, ...]
    misread: dict[str, list[Misreading]] | None = None
    """These are the findings by character. It is None until the table's sheets have been brought up to date."""
    early_imports: int = 0
    """This many entries of an export's library look as if they came from a pack."""


class ChangedGear(NamedTuple):
    kind: GearKind
    before: Gear
    now: Gear


class UpgradeNews(Struct, frozen=True):
    table: int
    rules: RulesKey
    language: Language
    house: dict[str, str]
    gear: list[ChangedGear]
    early_imports: int
    """An earlier release read this many of the library's entries from files."""
    misread: dict[str, list[Misreading]]


def house_rules_never_set(rules: str, house: Mapping[str, str]) -> dict[str, str]:
    """Return the house rules that every table starts with, and that this one has no value for."""
    known = RULE_SETS[rules].house_rules
    return {name: rule.for_new_tables for name, rule in known.items() if rule.for_new_tables and name not in house}


def current_settings(settings: Settings) -> Settings:
    return replace(settings, house=settings.house | house_rules_never_set(settings.rules, settings.house))


def untold_news(records: Records, row: TableRow, settings: Settings) -> UpgradeNews | None:
    """Return what the upgrade changed at this table. Where it changed nothing, there is no more to wait for."""
    if row.before_upgrade is None:
        return None
    before = json.decode(row.before_upgrade, type=BeforeUpgrade)
    if before.misread is None:  # its migration has failed, and the note must stay for the next start to try again
        return None
    catalogue = RULE_SETS[settings.rules].catalogue
    gear = [
        ChangedGear(kind, item, catalogue.current(kind, item))
        for kind in get_args(GearKind)
        for item in before.gear
        if catalogue.current(kind, item) != item
    ]
    never_set = house_rules_never_set(settings.rules, before.house)
    house = {name: value for name, value in never_set.items() if settings.house.get(name) == value}
    records.forget_upgrade(row.id)
    early_imports = before.early_imports + len(records.library(row.id, settings.rules).early_imports())
    if not (house or gear or early_imports or before.misread):
        return None
    return UpgradeNews(row.id, settings.rules, settings.language, house, gear, early_imports, before.misread or {})
