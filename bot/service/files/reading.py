"""The worker process does these jobs on an uploaded file. Only a Refusal comes out of a bad one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.locales import Language
from bot.service.files import documents
from bot.service.files.actors import read_actor
from bot.service.files.content import MEGABYTE, Newcomer, TableContent
from bot.service.files.known_sheets import NO_SHEETS, KnownSheets
from bot.service.library.index import NO_LIBRARY, LibraryIndex
from rules import limits, own_names
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.files.importing import FileNote, Json
from rules.registry import RULE_SETS, RulesKey

_LETTERS_A_TURN = 20_000
"""A turn ends with the row that brings its cells to this length. It takes about a quarter of a second."""
_Row = tuple[Any, ...]
"""These are the fields of a `layout.Record`, whose module only the worker loads."""


def require_small(size: int, most: int = limits.IMPORT_BYTES) -> None:
    limits.at_most("file", size / MEGABYTE, most // MEGABYTE)


def is_ours(document: Any) -> bool:
    return isinstance(document, dict) and not document.keys().isdisjoint(("format", "characters"))


def read_ours(raw: Json, rules: RulesKey) -> documents.Document:
    document, theirs = documents.read_document(raw)
    if theirs.key != rules:
        raise Refusal("file-other-rules", theirs=theirs.key, ours=rules)
    return document


def _from_json(
    raw: Any, rules: RulesKey, faults: Faults, known: KnownSheets = NO_SHEETS
) -> tuple[list[Newcomer], list[FileNote]]:
    if is_ours(raw):
        document = read_ours(raw, rules)
        sheets = documents.read_sheets(document, RULE_SETS[rules], faults, known)
        return sheets, documents.document_notes(raw, document)
    actors = raw if isinstance(raw, list) else [raw]
    newcomers = []
    limits.at_most("characters", len(actors), limits.CHARACTERS)
    for actor in actors:
        with faults.gathering():
            newcomers.append(read_actor(rules, actor if isinstance(actor, dict) else {}))
    return newcomers, []


class Setting(NamedTuple):
    """A file of sheets is read beside these."""

    rules: RulesKey
    language: Language
    callers_language: Language | None = None
    library_index: LibraryIndex = NO_LIBRARY
    known: KnownSheets = NO_SHEETS


@dataclass
class _Sheets:
    """This has been read of a file so far."""

    newcomers: list[Newcomer]
    notes: list[FileNote]
    faults: Faults
    unread: list[list[_Row]] = field(default_factory=list)
    """These are the rows for each turn to come."""
    absent: list[str] = field(default_factory=list)
    """The file does not name these of the known sheets."""
    is_garbled: bool = False


def _open_sheets(data: bytes, setting: Setting) -> _Sheets:
    from bot.service.files import opening, rows  # their libraries stay out of the bot's own process

    opened = opening.open_file(data, [setting.language, setting.callers_language or setting.language])
    sheets = _Sheets([], [], Faults())
    if opened.document is None:
        records, notes, sheets.is_garbled = rows.find_rows(RULE_SETS[setting.rules], opened.grids, setting.language)
        sheets.absent = setting.known.index.absent(record.cells.get("name", "") for record in records)
        letters = _LETTERS_A_TURN
        for record in records:
            if letters >= _LETTERS_A_TURN:
                sheets.unread.append([])
                letters = 0
            sheets.unread[-1].append(tuple(record))
            letters += sum(map(len, record.cells.values()))
    elif opened.library is not None and "characters" not in opened.document:
        raise Refusal("file-is-library")
    else:
        sheets.newcomers, notes = _from_json(opened.document, setting.rules, sheets.faults, setting.known)
    sheets.notes = [*opened.notes, *notes, *([FileNote("library")] if opened.library else [])]
    return sheets


def _read_rows(unread: list[_Row], absent: list[str], setting: Setting) -> tuple[list[Newcomer], list[Refusal]]:
    from bot.service.files import layout, rows

    rules = RULE_SETS[setting.rules]
    newcomers = []
    faults = Faults()
    for record in map(layout.Record._make, unread):
        with faults.gathering(), record.placed():
            setting.known.index.refuse_if_mistyped(record.cells.get("name", ""), absent)
            newcomers.append(rows.read_record(rules, record, setting.language, setting.library_index, setting.known))
    return newcomers, faults.found


async def read_sheets(
    run: Callable[..., Awaitable[Any]], data: bytes, setting: Setting
) -> tuple[tuple[Newcomer, ...], tuple[FileNote, ...]]:
    """`run` calls a function in the worker. A spreadsheet goes there in turns, between other users' jobs."""
    sheets: _Sheets = await run(_open_sheets, data, setting)
    for turn in sheets.unread:
        newcomers, faults = await run(_read_rows, turn, sheets.absent, setting)
        sheets.newcomers += newcomers
        sheets.faults.found += faults
    if sheets.faults.found and sheets.is_garbled:
        raise Refusal("file-encoding")
    documents.require_distinct(sheets.newcomers, sheets.faults)
    sheets.faults.refuse()
    if not sheets.newcomers:
        raise Refusal("file-nobody")
    newcomers = [replace(each, updates=setting.known.updated_by(each.name) is not None) for each in sheets.newcomers]
    return tuple(newcomers), tuple(sheets.notes)


def read_table(data: bytes, languages: Sequence[Language] = ()) -> TableContent:
    from bot.service.files import library_entries, opening

    opened = opening.open_file(data, languages)
    if not is_ours(opened.document):
        raise Refusal("file-not-table")
    if opened.library is not None and "characters" not in opened.document:
        raise Refusal("file-is-library")
    content = documents.read_table(opened.document)
    if opened.library is None:
        return content
    with own_names.under(content.house or {}):
        return replace(
            content, library=library_entries.read_all(RULE_SETS[content.rules], opened.library, content.house or {})
        )
