"""A file for the library is taken apart in the worker process, a little at a time."""

import time
import zlib
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from bot.service.files import documents, library_entries, opening, reading
from bot.service.files.layout import TABS
from bot.service.files.library_entries import Read, Row
from bot.service.files.pack_model import Arrival, Piece, Portion, Remark, Setting
from rules import limits
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.files.importing import FileNote
from rules.registry import RULE_SETS

_SECONDS = 0.15
"""After this many seconds of work, the other tables' odds and pictures get their turn."""
_FOLDER = "_Folder.json"
_STAGES: dict[str | None, int] = {"npc": 1, "encounter": 2}
"""An NPC's row may name the file's own gear, and an encounter its NPCs."""


class Member(NamedTuple):
    compressed: bytes


class Exported(NamedTuple):
    text: bytes


class Listed(NamedTuple):
    """This is one item of a JSON list."""

    text: bytes


def _folder_name(path: str, members: dict[str, bytes]) -> str:
    """Foundry's own name for it, since a zip made on Windows garbles any that is not English."""
    if (described := members.get(f"{path}/{_FOLDER}")) and len(described) < limits.BLOCK:
        with Faults().gathering():
            document = opening.open_member(_FOLDER, zlib.decompress(described), ()).document
            if isinstance(document, dict) and isinstance(document.get("name"), str):
                return str(document["name"])
    return path.rpartition("/")[2]


def _members(members: dict[str, bytes]) -> Iterator[Piece]:
    folders: dict[str, str] = {}
    for path, compressed in members.items():
        folder, _, name = path.rpartition("/")
        if folder not in folders:
            folders[folder] = _folder_name(folder, members)
        if name != _FOLDER:
            yield Piece(Member(compressed), path, folders[folder] or name.rpartition(".")[0])


class _Reading:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.rules = RULE_SETS[setting.rules]
        self.portion = Portion([], [], [], [])

    def _keep(self, piece: Piece, read: Read, from_foundry: bool = False) -> None:
        self.portion.entries.append(Arrival(read[0], tuple(read[1]), piece.group, from_foundry))

    def _keep_foundry(self, piece: Piece, document: Any) -> None:
        self._keep(piece, library_entries.from_foundry(self.rules, document), from_foundry=True)

    def _note(self, piece: Piece, *notes: FileNote) -> None:
        if notes:
            self.portion.remarks.append(Remark(piece.place, notes))

    def _spreadsheet(self, piece: Piece, grids: tuple[opening.Grid, ...]) -> Iterator[Piece]:
        if grids and not grids[0].name:  # text, as each separator would split it
            grids = (max(grids, key=lambda grid: library_entries.known_headers(self.rules, grid)),)
        limits.at_most("tabs", len(grids), TABS)
        for grid in filter(lambda grid: any(grid.rows), grids):
            tab = Piece(None, " · ".join(filter(None, [piece.place, grid.name])), grid.name or piece.group)
            faults = Faults()
            with faults.gathering(part=tab.place):
                if (found := library_entries.rows_of(self.rules, grid)) is None:
                    raise Refusal("library-no-header")
                self._note(tab, *found[1])
                yield from (tab._replace(content=row, stage=_STAGES.get(row.kind, 0)) for row in found[0])
            self.portion.skipped.extend(faults.found)

    def _export(self, piece: Piece, raw: Any, library: list[bytes] | None) -> Iterator[Piece]:
        document = reading.read_ours({"characters": []} | raw, self.setting.rules)
        if library:
            self._note(piece, *([FileNote("characters")] if document.characters else []))
            yield from (piece._replace(content=Exported(text)) for text in library)
            return
        faults = Faults()
        with faults.gathering(part=piece.place):
            own = Faults()
            for each in documents.read_sheets(document, self.rules, own):
                self._keep(piece, library_entries.npc_entry(self.rules, each.name, each.sheet, each.steps))
            own.refuse()
        self.portion.skipped.extend(faults.found)

    def _file(self, piece: Piece, data: bytes) -> Iterator[Piece]:
        opened = opening.open_member(piece.place, data, self.setting.languages)
        self._note(piece, *opened.notes)
        if opened.grids:
            yield from self._spreadsheet(piece, opened.grids)
        elif reading.is_ours(opened.document):
            yield from self._export(piece, opened.document, opened.library)
        elif isinstance(opened.document, list):
            yield from (piece._replace(content=Listed(msgspec.json.encode(each))) for each in opened.document)
        else:
            self._keep_foundry(piece, opened.document)

    def read(self, piece: Piece) -> list[Piece]:
        """Returns the smaller pieces that this one is made of."""
        content = piece.content
        setting = self.setting
        if isinstance(content, bytes):
            members = opening.open_pack(content)
            return list(self._file(piece, content) if members is None else _members(members))
        if isinstance(content, Member):
            return list(self._file(piece, zlib.decompress(content.compressed)))
        if isinstance(content, Row):
            self._keep(
                piece, library_entries.from_row(self.rules, content, setting.languages[0], setting.library_index)
            )
        elif isinstance(content, Exported):
            self._keep(piece, library_entries.from_export(self.rules, content.text))
        else:
            self._keep_foundry(piece, opening.read_json(content.text.decode()))
        return []


def read_some(pieces: list[Piece], setting: Setting) -> Portion:
    """Read as many pieces as there is time for. The rest, and all of a later stage, are handed back."""
    reading = _Reading(setting)
    queue = deque(pieces)
    end = time.process_time() + _SECONDS
    stage = pieces[0].stage
    portion = reading.portion
    while queue and time.process_time() < end:
        piece = queue.popleft()
        faults = Faults()
        if piece.stage > stage:
            portion.unread.append(piece)
            continue
        with faults.gathering(part=piece.place):
            queue.extendleft(reversed(reading.read(piece)))
        portion.skipped.extend(faults.found[:1] if isinstance(piece.content, Row) else faults.found)
    portion.unread.extend(queue)
    return portion
