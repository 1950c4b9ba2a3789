"""What the worker process is asked to do with an uploaded file. Only a Refusal comes out of a bad one."""

import re
from collections.abc import Sequence
from typing import Any

from bot.locales import Language
from bot.service.files import documents
from bot.service.files.columns import NO_DICE
from bot.service.files.content import MEGABYTE, Newcomer, TableContent
from rules import limits
from rules.errors import Refusal
from rules.formats import FORMATS
from rules.importing import FileNote, Json, converted, located, noted
from rules.registry import RULE_SETS, RulesKey
from rules.text import label, tidy


def require_small(size: int) -> None:
    limits.at_most("file", size / MEGABYTE, limits.IMPORT_BYTES // MEGABYTE)


def _is_ours(document: Any) -> bool:
    return isinstance(document, dict) and not document.keys().isdisjoint(("format", "characters"))


def _actor(rules: RulesKey, actor: Json) -> Newcomer:
    if "system" not in actor:
        raise Refusal("file-json-unknown")
    given = tidy(converted(actor.get("name", ""), str, "name"))
    with located(character=given):
        name = label(tidy(re.sub("[,，]", " ", given))[: limits.NAME])
        work = FORMATS[rules].from_actor(actor, NO_DICE)
        sheet = FORMATS[rules].sound(work.sheet, NO_DICE)
    steps = (*noted("renamed", [given] if name != given else []), *work.steps)
    return Newcomer(name=name, sheet=sheet, npc=actor["type"] != "character" or None, steps=steps)


def _from_json(raw: Any, rules: RulesKey) -> tuple[list[Newcomer], list[FileNote]]:
    if _is_ours(raw):
        document, theirs = documents.read_document(raw)
        if theirs.key != rules:
            raise Refusal("file-other-rules", theirs=theirs.key, ours=rules)
        return documents.read_sheets(document, theirs), documents.document_notes(raw, document)
    actors = raw if isinstance(raw, list) else [raw]
    limits.at_most("characters", len(actors), limits.CHARACTERS)
    return [_actor(rules, actor if isinstance(actor, dict) else {}) for actor in actors], []


def read_sheets(
    data: bytes, rules: RulesKey, language: Language, callers_language: Language | None = None
) -> tuple[tuple[Newcomer, ...], tuple[FileNote, ...]]:
    from bot.service.files import opening, rows  # their libraries stay out of the bot's own process

    opened = opening.open_file(data, [language, callers_language or language])
    if opened.document is None:
        newcomers, notes = rows.read_rows(RULE_SETS[rules], opened.grids, language)
    else:
        newcomers, notes = _from_json(opened.document, rules)
    if not newcomers:
        raise Refusal("file-nobody")
    documents.require_distinct(newcomers)
    return tuple(newcomers), (*opened.notes, *notes)


def read_table(data: bytes, languages: Sequence[Language] = ()) -> TableContent:
    from bot.service.files import opening

    document = opening.open_file(data, languages).document
    if not _is_ours(document):
        raise Refusal("file-not-table")
    return documents.read_table(document)
