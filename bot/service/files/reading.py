"""The worker process does these jobs on an uploaded file. Only a Refusal comes out of a bad one."""

from collections.abc import Sequence
from typing import Any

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


def read_sheets(
    data: bytes,
    rules: RulesKey,
    language: Language,
    callers_language: Language | None = None,
    library_index: LibraryIndex = NO_LIBRARY,
    known: KnownSheets = NO_SHEETS,
) -> tuple[tuple[Newcomer, ...], tuple[FileNote, ...]]:
    from bot.service.files import opening, rows  # their libraries stay out of the bot's own process

    opened = opening.open_file(data, [language, callers_language or language])
    faults = Faults()
    if opened.document is None:
        newcomers, notes = rows.read_rows(RULE_SETS[rules], opened.grids, language, library_index, faults, known)
    elif opened.library is not None and "characters" not in opened.document:
        raise Refusal("file-is-library")
    else:
        newcomers, notes = _from_json(opened.document, rules, faults, known)
    documents.require_distinct(newcomers, faults)
    faults.refuse()
    if not newcomers:
        raise Refusal("file-nobody")
    newcomers = [replace(each, updates=known.updated_by(each.name) is not None) for each in newcomers]
    return tuple(newcomers), (*opened.notes, *notes, *([FileNote("library")] if opened.library else []))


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
