"""This module defines what a library stores, the spellings by which it is found, and an encounter's members."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from msgspec import DecodeError, Struct, json

from db.library import NameRow
from rules import limits
from rules.changes import GEAR_KINDS
from rules.errors import Refusal
from rules.gear.counts import counted
from rules.parsing.text import clean, spelt_words
from rules.registry import AnySheet
from rules.sheet import Gear

Kind = Literal["weapon", "armour", "npc", "encounter", "effect"]
KINDS: tuple[Kind, ...] = get_args(Kind)
OPEN_KINDS: tuple[Kind, ...] = (*GEAR_KINDS, "effect")
"""Players may know of these kinds alone."""


class Label(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A label is an entry without its figures."""

    kind: Kind
    name: str
    other_name: str = ""
    """This is the second half of `English / Русское`."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.other_name) if self.other_name else (self.name,)

    @property
    def title(self) -> str:
        return " / ".join(self.names)

    def name_rows(self) -> Iterator[NameRow]:
        for name in self.names:
            words = spelt_words(name)
            for first in range(len(words)):
                yield NameRow(first > 0, "".join(words[first:]), name)


class LibraryEntry(Label, frozen=True, kw_only=True):
    line: str = ""
    """The line holds the figures of a weapon or a piece of armour, who is in an encounter, or what an effect does."""
    sheet: AnySheet | None = None

    def gear(self, name: str) -> Gear:
        return Gear(self.line, name=name)


decode_label = json.Decoder(Label).decode
_decode_entry = json.Decoder(LibraryEntry).decode


def decode_entry(stored: str) -> LibraryEntry:
    try:
        return _decode_entry(stored)
    except DecodeError:
        raise Refusal("library-unreadable", name=decode_label(stored).name) from None


class Member(NamedTuple):
    name: str
    number: int


def read_members(text: str) -> list[Member]:
    limits.at_most("line", len(text), limits.BLOCK)
    members = [Member(*counted(part)) for each in re.split(r"[,，;\n]| \+ ", text) if (part := clean(each))]
    if not members:
        raise Refusal("name-empty")
    if not all(member.number for member in members):
        raise Refusal("amount-zero")
    limits.at_most("characters", sum(member.number for member in members), limits.CHARACTERS)
    return members


def written(members: Iterable[Member]) -> str:
    """Write a list of members. A name that itself reads as a count keeps its `x1`."""
    return ", ".join(name if counted(name) == (name, number) else f"{name} x{number}" for name, number in members)
