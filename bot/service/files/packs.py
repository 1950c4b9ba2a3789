"""A file for the library goes to the worker in turns, and its entries' names are kept apart."""

import re
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from itertools import count
from typing import Any

from msgspec.structs import replace

from bot.locales import Language
from bot.service.files.content import MEGABYTE
from bot.service.files.pack_model import Arrival, Piece, Portion, Remark, Setting
from bot.service.journal.entry import encode
from bot.service.library import catalogue_twins
from bot.service.library.entries import LibraryEntry
from bot.service.library.index import NO_LIBRARY, MemoryIndex
from bot.service.library.requests import ImportLibrary
from bot.service.library.steps import HeldBack
from bot.service.own_effects import admitting
from rules import limits
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.files.importing import FileNote
from rules.parsing.text import spelling, tidy
from rules.registry import RULE_SETS, RulesKey
from rules.steps import Step

_AT_A_TIME = 250


def _read_some(pieces: list[Piece], setting: Setting) -> Portion:
    from bot.service.files import pack_pieces  # its libraries stay out of the bot's own process

    return pack_pieces.read_some(pieces, setting)


class PackContents:
    """This is what has been read so far."""

    def __init__(self, rules: RulesKey, library_index: MemoryIndex) -> None:
        self.rules = rules
        self.library_index = library_index
        self.entries: list[str] = []
        self.effects: list[LibraryEntry] = []
        """Their lines are read last, since they may name one another."""
        self.held_back: list[str] = []
        self.alike = 0
        self.skipped: list[Refusal] = []
        self.remarks: list[Remark] = []
        self.met = 0
        """Entries, their repeats and what was skipped."""
        self._names: set[tuple[str, str]] = set()
        self._as_read: set[str] = set()
        self._numbers: dict[str, Iterator[int]] = {}
        self._bytes = 0

    def _free_name(self, kind: str, name: str, group: str) -> str:
        group = tidy(re.sub("[,，/]", " ", group))[: limits.NAME // 2].strip()
        free = name
        while (kind, spelling(free)) in self._names:
            ending = f" ({group or next(self._numbers.setdefault(f'{kind} {name}', count(2)))})"
            free = name[: limits.NAME - len(ending)].rstrip() + ending
            group = ""
        self._names.add((kind, spelling(free)))
        return free

    def _add(self, arrival: Arrival) -> None:
        """An exact repeat counts once. A namesake gets its folder's name or a number after its own."""
        read, steps, group, from_foundry = arrival
        if (as_read := encode(read)) in self._as_read:
            self.remarks.append(Remark(read.title, (FileNote("repeated"),)))
            return
        self._as_read.add(as_read)
        name = self._free_name(read.kind, read.name, group)
        other_name = read.other_name and self._free_name(read.kind, read.other_name, group)
        entry = replace(read, name=name, other_name=other_name)
        if entry.names != read.names:
            steps = (FileNote("namesake", (entry.title,)), *steps)
        self._bytes += len(as_read)
        twin = catalogue_twins.twin_of(RULE_SETS[self.rules], entry) if from_foundry else None
        if twin is None:
            self._keep(entry)
        else:
            steps = (*self._give_way(entry, twin), *steps)
        if steps:
            self.remarks.append(Remark(read.title, steps))

    def _keep(self, entry: LibraryEntry) -> None:
        if entry.kind == "effect":
            self.effects.append(entry)
            return
        self.entries.append(encode(entry))
        self.library_index.put(encode(replace(entry, sheet=None)))

    def _give_way(self, entry: LibraryEntry, twin: catalogue_twins.Twin) -> list[Step]:
        """Leaves the catalogue its name. A second name that the catalogue lacks still finds the file's entry."""
        if twin.free_name:
            self._keep(replace(entry, name=twin.free_name, other_name=""))
        if catalogue_twins.same_figures(entry.line, twin.line):
            self.alike += 0 if twin.free_name else 1
            return []
        self.held_back.append(encode(entry))
        return [HeldBack(entry.kind, entry.line, twin.line)]

    def request(self) -> ImportLibrary:
        entries = tuple(self.entries)
        held_back = tuple(self.held_back)
        return ImportLibrary(self.rules, entries, len(self.skipped), len(self.remarks), held_back, self.alike)

    def take(self, portion: Portion) -> None:
        for each in portion.entries:
            self._add(each)
        self.met += len(portion.entries) + len(portion.skipped)
        self.skipped += portion.skipped
        self.remarks += portion.remarks
        limits.at_most("library-size", self._bytes / MEGABYTE, limits.LIBRARY_BYTES // MEGABYTE)


async def read(
    run: Callable[..., Awaitable[Any]],
    data: bytes,
    rules: RulesKey,
    languages: tuple[Language, ...],
    library_index: MemoryIndex,
) -> PackContents:
    """`run` calls a function in the worker. A file of which nothing can be used is refused."""
    contents = PackContents(rules, library_index)
    stages = [deque([Piece(data)]), deque[Piece](), deque[Piece]()]
    for stage, queue in enumerate(stages):
        while queue:
            pieces = [queue.popleft() for _ in range(min(_AT_A_TIME, len(queue)))]
            portion = await run(_read_some, pieces, Setting(rules, languages, library_index if stage else NO_LIBRARY))
            contents.take(portion)
            queue.extendleft(piece for piece in reversed(portion.unread) if piece.stage == stage)
            for piece in portion.unread:
                if piece.stage > stage:
                    stages[piece.stage].append(piece)
            limits.at_most("library", contents.met + sum(map(len, stages)), limits.LIBRARY)
    if contents.effects:
        admitted, refused = await run(admitting.admit_all, rules, library_index, contents.effects)
        contents.entries += map(encode, admitted)
        contents.skipped += refused
    if not (contents.entries or contents.held_back or contents.alike):
        faults = Faults()
        faults.found = contents.skipped or [Refusal("library-nothing")]
        faults.refuse()
    return contents
