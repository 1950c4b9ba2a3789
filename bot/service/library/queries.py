"""These queries give a reader a page of the library, and the names that their files may use."""

import math

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.library.entries import KINDS, OPEN_KINDS, Kind, LibraryEntry, decode_entry, decode_label
from bot.service.library.index import MemoryIndex
from rules.effects import Declaration
from rules.errors import Refusal
from rules.parsing.text import spelling

PAGE = 12


class Listing(Struct, frozen=True):
    about: About
    kind: Kind | None
    search: str
    """The search is spelt as `spelling` makes it."""
    counts: dict[Kind, int]
    entries: list[LibraryEntry]
    page: int
    pages: int
    for_gm: bool
    effects: dict[str, Declaration]
    """This is what the page's effects do, by name."""


def _readable(stored: str) -> LibraryEntry:
    try:
        return decode_entry(stored)
    except Refusal:
        label = decode_label(stored)
        return LibraryEntry(kind=label.kind, name=label.name, other_name=label.other_name)


def listing(access: Access, kind: Kind | None, search: str, page: int) -> Listing:
    if kind not in (None, *OPEN_KINDS):
        access.require_gm()
    known_kinds = KINDS if access.is_gm else OPEN_KINDS
    kinds = (kind,) if kind else known_kinds
    records = access.table.library
    found = {each: ids for each in kinds if (ids := records.matching(each, spelling(search)))}
    everything = [entry_id for ids in found.values() for entry_id in ids]
    pages = max(1, math.ceil(len(everything) / PAGE))
    page = max(0, min(page, pages - 1))
    entries = [_readable(records.by_id(each)) for each in everything[page * PAGE : (page + 1) * PAGE]]
    counts = {each: len(ids) for each, ids in found.items()}
    effects = access.own_effects.declarations(each for each in entries if each.kind == "effect")
    return Listing(about(access), kind, spelling(search), counts, entries, page, pages, access.is_gm, effects)


def index_for_a_file(access: Access) -> MemoryIndex:
    """Return the entries that the names in this caller's file may mean."""
    return MemoryIndex.copy_of(access.table.library, (*OPEN_KINDS, "npc") if access.is_gm else OPEN_KINDS)
