"""What a button, a menu or a form does, as one typed value that its id spells out."""

from collections.abc import Sequence
from functools import cache
from typing import Self

import msgspec
from msgspec import Struct, structs

PREFIX = "wk"
_LONGEST_ID = 100
_fields = cache(structs.fields)


class Action(Struct, frozen=True, tag_field="action"):
    """All that a click needs to know, so that it works after a restart.

    A subclass has a tag, and fields that are whole numbers, truth values, None or words without a colon. A released id
    never changes its meaning, so a new field comes last and has a default.
    """

    table: int

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def id(self) -> str:
        """`wk:tag:table:…`, without the last fields while they are at their defaults."""
        values, fields = list(structs.astuple(self)), _fields(type(self))
        while values[-1] == fields[len(values) - 1].default:
            values.pop()
        spelt = ":".join([PREFIX, self.tag(), *map(_spelt, values)])
        if len(spelt) > _LONGEST_ID or spelt.count(":") != len(values) + 1:
            raise ValueError(f"{self!r} does not fit an id")
        return spelt

    @classmethod
    def from_id(cls, spelt: str) -> Self:
        """For a menu whose values are ids of this kind."""
        return cls.read(spelt.split(":")[2:])

    @classmethod
    def read(cls, parts: Sequence[str]) -> Self:
        """From the parts of an id after its tag. Raises ValueError if they do not fit."""
        if len(parts) > len(cls.__struct_fields__):
            raise ValueError(f"Too many parts for {cls.__name__}")
        given = {name: part or None for name, part in zip(cls.__struct_fields__, parts, strict=False)}
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from error


def _spelt(value: object) -> str:
    if value is None:
        return ""
    return str(int(value) if isinstance(value, bool) else value)
