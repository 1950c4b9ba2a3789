"""What a library stores, and the spellings by which it is found."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import DecodeError, Struct, json

from db.library import NameRow
from rules.errors import Refusal
from rules.parsing.text import spelt_words
from rules.registry import AnySheet
from rules.sheet import Gear

Kind = Literal["weapon", "armour", "npc", "encounter"]
KINDS: tuple[Kind, ...] = get_args(Kind)
GEAR_KINDS = KINDS[:2]
"""All that players may know of."""


class Label(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An entry without its figures."""

    kind: Kind
    name: str
    other_name: str = ""
    """The second half of `English / Русское`."""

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
    """The figures of a weapon or a piece of armour, or who is in an encounter."""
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
