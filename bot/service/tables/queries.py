"""These queries find what `/table show` lists, and what `/table delete` would erase."""

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.files.export import Export, table_export
from bot.service.model import COMMON_HOUSE_RULES, Settings
from bot.service.table import Table
from rules.errors import Refusal
from rules.ruleset import HouseRule


def house_rules(table: Table) -> dict[str, HouseRule]:
    return COMMON_HOUSE_RULES | dict(table.rules.house_rules)


def house_as_set(access: Access) -> dict[str, str]:
    """Return the house rules by which the worker process is to read a file."""
    return access.table.settings.house


class TableView(Struct, frozen=True):
    about: About
    settings: Settings
    house: dict[str, str]
    channels: list[int]
    characters: int
    free: list[str]
    """The values of these house rules are typed, not picked."""


def table_view(access: Access) -> TableView:
    table = access.table
    house = {name: table.settings.house.get(name, rule.values[0]) for name, rule in house_rules(table).items()}
    on_stage = sum(not row.offstage for row in table.names())
    free = [name for name, rule in house_rules(table).items() if rule.formula or rule.highest]
    return TableView(about(access), table.settings, house, table.records.channels(table.id), on_stage, free)


class RuleView(Struct, frozen=True):
    table: TableView
    name: str
    values: tuple[str, ...]
    """The first is the default."""


def rule_view(access: Access, name: str) -> RuleView:
    access.require_gm()
    known = house_rules(access.table)
    if name not in known:  # the table has changed its rule set since the menu was drawn
        raise Refusal("house-rule-unknown", name=name, names=list(known))
    return RuleView(table_view(access), name, known[name].values)


class Deletion(Struct, frozen=True):
    export: Export
    characters: int
    entries: int
    library: int
    other_channels: list[int]
    """These channels lose the table too."""
    linked: bool
    """The caller's channel could leave the table instead."""


def deletion(access: Access) -> Deletion:
    export = table_export(access)
    table = access.table
    channels = table.records.channels(table.id)
    others = [channel for channel in channels if channel != access.caller.channel_id]
    library = sum(table.records.library(table.id, table.settings.rules).counts().values())
    linked = 0 < len(others) < len(channels)
    return Deletion(export, len(table.names()), table.row.last_entry, library, others, linked)
