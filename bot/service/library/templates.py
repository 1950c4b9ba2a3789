"""What a name or a list means to `/spawn`: a sheet at the table, the library's NPC or encounter, or the catalogue's."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.service.catalogue import Found, find_in_part, find_whole
from bot.service.draft import Draft
from bot.service.library.encounters import Member, read_members
from bot.service.library.entries import decode_entry
from rules.errors import Refusal


class Copies(NamedTuple):
    source: str
    """The whole name that finds it again."""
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
        return Copies(found.name, found.name, draft.rules.upgraded(decode_entry(found.stored).sheet))
    rules = draft.rules
    entry = rules.catalogue.npc[found.key]
    weapons = rules.catalogue.weapons_of(entry)
    return Copies(found.name, found.name, replace(rules.new_sheet(entry.stats, draft.scene()).sheet, weapons=weapons))


def _unfolded(draft: Draft, found: Found) -> list[Copies]:
    if found.family == "npc":
        return [_from_entry(draft, found)]
    return _listed(draft, read_members(decode_entry(found.stored).line), ("npc",))


def _by_whole_name(draft: Draft, text: str, families: tuple[str, ...]) -> list[Copies]:
    if draft.named_exactly(text):
        return [_from_sheet(draft, text)]
    found = find_whole(draft.rules, families, text, draft.table.settings.language, draft.shelf)
    return _unfolded(draft, found) if found else []


def _by_start(draft: Draft, text: str, families: tuple[str, ...]) -> list[Copies]:
    if found := find_in_part(draft.rules, families, text, draft.table.settings.language, draft.shelf):
        return _unfolded(draft, found)
    try:
        return [_from_sheet(draft, text)]
    except Refusal as refusal:
        if refusal.code == "name-unknown":
            raise Refusal("template-unknown", name=text) from None
        raise


def _listed(draft: Draft, members: list[Member], families: tuple[str, ...]) -> list[Copies]:
    return [
        copies._replace(number=copies.number * number)
        for name, number in members
        for copies in _by_whole_name(draft, name, families) or _by_start(draft, name, families)
    ]


def templates(draft: Draft, text: str) -> list[Copies]:
    """Unhurt sheets. A sheet's whole name comes before the library and the catalogue, and its start after."""
    families = ("npc", "encounter")
    return _by_whole_name(draft, text, families) or _listed(draft, read_members(text), families)
