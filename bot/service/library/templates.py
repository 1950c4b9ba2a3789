"""To `/spawn` a name means a sheet at the table, or an NPC or an encounter of the library or the catalogue."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.service.draft import Draft
from bot.service.gear.catalogue import Found, find_in_part, find_whole
from bot.service.library.entries import Member, decode_entry, read_members
from rules.errors import Refusal
from rules.parsing.text import spelling

_FAMILIES = ("npc", "encounter")


class Copies(NamedTuple):
    source: str
    """This whole name finds the template again."""
    stem: str
    sheet: Any
    number: int = 1


def stem_of(name: str) -> str:
    return name.rstrip("0123456789 ") or name


def _from_sheet(draft: Draft, text: str) -> Copies:
    model = draft.one(text)
    return Copies(model.name, stem_of(model.name), draft.rules.unhurt(model.sheet, draft.scene()))


def _from_entry(draft: Draft, found: Found) -> Copies:
    if not found.key:
        return Copies(found.name, found.name, decode_entry(found.stored).sheet)
    rules = draft.rules
    entry = rules.catalogue.npc[found.key]
    weapons = rules.catalogue.weapons_of(entry)
    return Copies(found.name, found.name, replace(rules.new_sheet(entry.stats, draft.scene()).sheet, weapons=weapons))


def _member(draft: Draft, member: Member) -> Copies:
    """An encounter holds whole names, so that it never comes to mean another NPC, or a sheet at the table."""
    found = find_whole(draft.rules, ("npc",), member.name, draft.table.settings.language, draft.library_index)
    if found is None:
        raise Refusal("encounter-member-unknown", name=member.name)
    return _from_entry(draft, found)._replace(number=member.number)


def _unfolded(draft: Draft, found: Found) -> list[Copies]:
    if found.family == "npc":
        return [_from_entry(draft, found)]
    return [_member(draft, member) for member in read_members(decode_entry(found.stored).line)]


def encounter_members(draft: Draft, text: str) -> list[Member]:
    """Return the whole names that a typed list comes to, in the library and the catalogue alone."""
    language = draft.table.settings.language
    whole = find_whole(draft.rules, _FAMILIES, text, language, draft.library_index)
    members = []
    for name, number in [Member(text, 1)] if whole else read_members(text):
        asked = draft.rules, _FAMILIES, name, language, draft.library_index
        found = find_whole(*asked) or find_in_part(*asked)
        if found is None:
            raise Refusal("encounter-member-unknown", name=name)
        members += [Member(copies.source, copies.number * number) for copies in _unfolded(draft, found)]
    return members


def encounters_naming(draft: Draft, names: Iterable[str]) -> list[str]:
    """Return the titles of the library's encounters that have any of these NPCs in them."""
    library = draft.table.library
    spellings = set(map(spelling, names))
    stored = [library.get(kind, spelt) for kind, spelt in library.listed() if kind == "encounter"]
    encounters = map(decode_entry, filter(None, stored))
    return [
        each.title for each in encounters if any(spelling(name) in spellings for name, _ in read_members(each.line))
    ]


def _by_whole_name(draft: Draft, text: str) -> list[Copies]:
    if draft.named_exactly(text):
        return [_from_sheet(draft, text)]
    found = find_whole(draft.rules, _FAMILIES, text, draft.table.settings.language, draft.library_index)
    return _unfolded(draft, found) if found else []


def _by_start(draft: Draft, text: str) -> list[Copies]:
    if found := find_in_part(draft.rules, _FAMILIES, text, draft.table.settings.language, draft.library_index):
        return _unfolded(draft, found)
    try:
        return [_from_sheet(draft, text)]
    except Refusal as refusal:
        if refusal.code == "name-unknown":
            raise Refusal("template-unknown", name=text) from None
        raise


def _listed(draft: Draft, members: list[Member]) -> list[Copies]:
    return [
        copies._replace(number=copies.number * number)
        for name, number in members
        for copies in _by_whole_name(draft, name) or _by_start(draft, name)
    ]


def templates(draft: Draft, text: str) -> list[Copies]:
    """Return unhurt sheets. A sheet's whole name comes before the library and the catalogue, and its start after."""
    return _by_whole_name(draft, text) or _listed(draft, read_members(text))
