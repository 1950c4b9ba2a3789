"""A type or an attribute of the table's own cannot be dropped while a sheet, the library or a formula uses it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec import json, to_builtins

from bot.service.journal.entry import Head
from bot.service.library.entries import decode_entry
from bot.service.model import Settings
from bot.service.table import SETTINGS, Table
from rules import own_names
from rules.changes import gear_items
from rules.errors import Refusal
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import fold
from rules.registry import EDITORS
from rules.sheet import BaseSheet

_HOLDERS_NAMED = 5
_EFFECT_NAME = re.compile(r'"[^"]*"|(?<=[^\W\d]{3})\([^()]*\)')
"""A line names an effect in quotation marks or after `Inflicts`, and an effect may be called like a type."""


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(part)


def _notation_of(rules: str, sheet: BaseSheet) -> Iterator[str]:
    """Yield whatever on a sheet can name a type or an attribute, which the names of its talents and gear cannot."""
    for item in EDITORS[rules].items(sheet):
        if item.kind == "characteristic":
            yield item.name
        yield from _texts_in(to_builtins(item.gives))
    yield from (item.gear.line for item in gear_items(sheet) if item.gear)
    for effect in sheet.effects:
        yield from _texts_in(to_builtins([effect.gives, effect.declared, [later for _, later in effect.leads_to]]))


def _holders(table: Table) -> Iterator[tuple[str, list[str]]]:
    """Yield the name of all that can use a name, with its notation."""
    rules = table.settings.rules
    for rule, value in table.settings.house.items():
        if rule not in own_names.RULES and rule in table.rules.house_rules:
            yield rule, [value]
    for character in table.everyone():
        yield character.name, list(_notation_of(rules, character.sheet))
    for entry in map(decode_entry, table.library.everything()):
        if entry.kind != "encounter":
            yield entry.name, [entry.line, *(_notation_of(rules, entry.sheet) if entry.sheet else ())]


def require_names_kept(table: Table, before: Mapping[str, str]) -> None:
    """Refuse whatever has just changed the house rules from `before`, if it dropped a name that is in use."""
    if table.settings.house == before:
        return
    for rule in own_names.RULES:
        kept = Vocabulary(dict.fromkeys(own_names.listed(rule, table.settings.house), ()))
        dropped = [name for name in own_names.listed(rule, before) if not kept.get(name)]
        if not dropped:
            continue
        known = kept.with_keys(dropped)
        names = re.compile(rf"(?<![^\W\d]){known.pattern.pattern}")
        users: dict[str, list[str]] = {name: [] for name in dropped}
        for holder, texts in _holders(table):
            used = {known.get(word) for word in names.findall(fold(_EFFECT_NAME.sub("", ";".join(texts))))}
            for name in used.intersection(dropped):
                users[str(name)].append(holder)
        for name, holders in users.items():
            if holders:
                more = ["…"] if len(holders) > _HOLDERS_NAMED else []
                raise Refusal("own-name-in-use", name=name, rule=rule, holders=[*holders[:_HOLDERS_NAMED], *more])


def houses_since(table: Table, number: int) -> list[Mapping[str, str]]:
    """Return the house rules that later entries have replaced, if the table's rule set has names to lose."""
    if not any(rule in table.rules.house_rules for rule in own_names.RULES):
        return []
    heads = table.records.heads_after(table.id, number)
    changes = [later for later, _, _, head in heads if SETTINGS in json.decode(head, type=Head).state_keys]
    stored = (table.states(later).before.get(SETTINGS) for later in changes)
    return [json.decode(each, type=Settings).house for each in stored if each]


def require_names_not_revived(table: Table, houses: Iterable[Mapping[str, str]]) -> None:
    """Refuse an Undo that has put back something with a name that only these earlier house rules had."""
    for house in houses:
        try:
            require_names_kept(table, house)
        except Refusal as in_use:
            raise Refusal("own-name-dropped", **in_use.facts) from None
