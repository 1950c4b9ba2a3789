"""This module opens a file as JSON or as rows of text, going by what it holds and not by its name."""

import csv
import io
import json
import re
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from bot.decoding import decode
from bot.locales import Language
from bot.service.files.content import MEGABYTE
from rules import limits
from rules.errors import Refusal
from rules.files.importing import FileNote, noted

ROWS = 20_000
COLUMNS = 200
DEPTH = 40
_TAGS = 300_000
"""All of a workbook's XML may hold so many. Each can cost openpyxl 350 bytes, so 20 MB of them would be gigabytes."""
_VALUES = 400_000
"""A JSON document may hold so many, beside its library. Each can cost 200 bytes."""
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_CODE_BLOCK = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\3\4", b"PK\5\6")
_OFFICE = "[Content_Types].xml"
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_END = "\ue000"


class Grid(NamedTuple):
    name: str
    rows: list[list[str]]
    in_code_page: bool = False
    """Its text was not Unicode, so headers that make no sense may be in a code page that is not read."""


class Opened(NamedTuple):
    document: Any = None
    grids: tuple[Grid, ...] = ()
    """These are a workbook's tabs, or text as each separator would split it. The headers will tell which is meant."""
    notes: tuple[FileNote, ...] = ()
    library: list[bytes] | None = None
    """These are the entries of our own export, each still as JSON: all at once they would take too much memory."""


def _decoded(data: bytes, languages: Sequence[Language]) -> tuple[str, list[FileNote]]:
    try:
        text, encoding = decode(data, languages)
    except UnicodeError:
        raise Refusal("file-encoding") from None
    except ValueError:
        raise Refusal("file-kind") from None
    return text, [] if encoding.lower().startswith("utf") or text.isascii() else noted("encoding", [encoding])


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise Refusal("said-twice", word=key)
        found[key] = value
    return found


def _depth(node: object) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else None
    return 0 if children is None else 1 + max(map(_depth, children), default=0)


def read_json(text: str) -> Any:
    limits.at_most("values", sum(map(text.count, "{[,")), _VALUES)
    try:
        document = json.loads(text, object_pairs_hook=_once_each)
        depth = _depth(document)
        msgspec.json.encode(document)  # half of a surrogate pair is JSON, but cannot be stored
    except RecursionError:
        depth = DEPTH + 1
    except json.JSONDecodeError as error:
        raise Refusal("file-json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise Refusal("file-damaged") from None
    limits.at_most("nesting", depth, DEPTH)
    return document


def _without_library(text: str) -> tuple[str, list[bytes] | None]:
    if '"library"' not in text:
        return text, None
    try:
        parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        entries = msgspec.json.decode(parts.pop("library"), type=list[msgspec.Raw])
    except (ValueError, KeyError, RecursionError, msgspec.DecodeError):
        return text, None
    limits.at_most("library", len(entries), limits.LIBRARY)
    return msgspec.json.encode(parts).decode(), list(map(bytes, entries))


def _open_json(text: str) -> Opened:
    text, library = _without_library(text)
    return Opened(read_json(text), library=library)


def _bounded(rows: Iterable[Iterable[str]], room: int) -> list[list[str]]:
    kept = []
    for row in islice(rows, room + 1):
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        limits.at_most("columns", len(cells), COLUMNS)
        kept.append(cells)
    limits.at_most("rows", len(kept) + ROWS - room, ROWS)
    return kept


def _split(text: str, separator: str) -> list[list[str]]:
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    try:
        rows = _bounded(csv.reader(lines, delimiter=separator, skipinitialspace=True), ROWS)
    except (csv.Error, ValueError):
        raise Refusal("file-damaged") from None
    if rows.pop() != [_END]:  # an open quotation mark has swallowed the rest
        raise Refusal("file-quote", file_row=len(rows) + 1)
    return rows


def _open_text(data: bytes, languages: Sequence[Language]) -> Opened:
    text, notes = _decoded(data, languages)
    if fenced := _CODE_BLOCK.fullmatch(text.strip()):  # copied out of a chat
        text = fenced[1]
    if not text.strip():
        raise Refusal("file-empty")
    if re.match(r"\s*(?:\{|/[/*]|\[\s*[\[{\]])", text):
        return _open_json(text)._replace(notes=tuple(notes))
    stated = _SEPARATOR_LINE.match(text)
    grids: list[Grid] = []
    for separator in stated[1] if stated else sorted(",;\t|", key=text.count, reverse=True):
        try:
            grids.append(Grid("", _split(text[stated.end() :] if stated else text, separator), bool(notes)))
        except Refusal:
            if not grids:  # the commonest separator is the likeliest, so its fault is the file's
                raise
    return Opened(grids=tuple(grids), notes=tuple(notes))


def _members(data: bytes, most_bytes: int) -> Iterator[tuple[str, bytes]]:
    """Yield the files in a zip, in the order of their paths, without those that macOS adds."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [each for each in archive.infolist() if not (each.is_dir() or _LITTER.search(each.filename))]
        limits.at_most("members", len(members), limits.LIBRARY)
        limits.at_most("unpacked", sum(each.file_size for each in members) / MEGABYTE, most_bytes // MEGABYTE)
        # Other methods of packing unpack without a bound, whatever size the archive states.
        if {each.compress_type for each in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise Refusal("file-kind")
        for each in sorted(members, key=lambda each: each.filename):
            yield each.filename.replace("\\", "/"), archive.open(each).read(each.file_size + 1)


def _unpacked(data: bytes) -> dict[str, bytes]:
    return dict(_members(data, limits.UNPACKED_BYTES))


def _repacked(data: bytes) -> dict[str, bytes]:
    return {path: zlib.compress(content, 1) for path, content in _members(data, limits.LIBRARY_UNPACKED_BYTES)}


def open_pack(data: bytes) -> dict[str, bytes] | None:
    """Return the files of a zip that is no workbook, by path. Each is compressed with zlib, to be read in its turn."""
    members: dict[str, bytes] | None = _undamaged(_repacked, data) if data.startswith(_ZIP) else None
    return None if members is None or _OFFICE in members else members


def _cell(value: object) -> str:
    if isinstance(value, float) and round(value, 9).is_integer():
        value = round(value)
    return "" if value is None else str(value).removesuffix(" 00:00:00")


def _workbook(data: bytes) -> tuple[Grid, ...]:
    import openpyxl  # here, so that a large JSON file has its 13 MB to use

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    grids: list[Grid] = []
    for tab in book.worksheets:
        if tab.sheet_state == "visible":
            tab.reset_dimensions()  # some programs state them wrongly
            rows = (map(_cell, row) for row in tab.iter_rows(max_col=COLUMNS + 1, values_only=True))
            grids.append(Grid(tab.title, _bounded(rows, ROWS - sum(len(grid.rows) for grid in grids))))
    return tuple(grids)


def _undamaged(read: Callable[[bytes], Any], data: bytes) -> Any:
    """zipfile and openpyxl meet a damaged file with errors of every sort."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return read(data)
    except (Refusal, MemoryError):
        raise
    except Exception:
        raise Refusal("file-damaged") from None


def open_member(path: str, data: bytes, languages: Sequence[Language]) -> Opened:
    """A program wrote the JSON in a pack, in UTF-8. Detecting that would take longer than all the rest."""
    if path.lower().endswith(".json"):
        return _open_json(_undamaged(partial(str, encoding="utf-8-sig"), data))
    return open_file(data, languages)


def open_file(data: bytes, languages: Sequence[Language] = ()) -> Opened:
    if data.startswith(_OLD_OFFICE):
        raise Refusal("file-kind")
    if not data.startswith(_ZIP):
        return _open_text(data, languages)
    members: dict[str, bytes] = _undamaged(_unpacked, data)
    if _OFFICE in members:
        if not any(name.startswith("xl/") for name in members) or any(b"<!ENTITY" in each for each in members.values()):
            raise Refusal("file-kind")
        if sum(content.count(b"<") for content in members.values()) > _TAGS:
            raise Refusal("file-too-many-cells")
        return Opened(grids=_undamaged(_workbook, data))
    if len(members) != 1:
        raise Refusal("file-several" if members else "file-empty")
    path, content = members.popitem()
    if len(content) > limits.IMPORT_BYTES and path.lower().endswith(".json"):  # an export, too large to send as it is
        return open_member(path, content, languages)
    return _open_text(content, languages)
