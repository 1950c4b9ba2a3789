"""A list of NPCs with their numbers: `Cultist x6, Bloodletter`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules import limits
from rules.errors import Refusal
from rules.text import clean

_TIMES = "[xXхХ*]"
_COUNTED = (
    re.compile(rf"(?P<name>.+?)(?: {_TIMES}| ?\*) ?(?P<count>[0-9]+)"),
    re.compile(rf"(?P<name>.+?) ?\( ?{_TIMES} ?(?P<count>[0-9]+) ?\)"),
    re.compile(rf"(?P<count>[0-9]+)(?: ?{_TIMES})? (?P<name>.+)"),
)


class Member(NamedTuple):
    name: str
    number: int


def counted(text: str) -> Member:
    """`Frag x2`, `Frag (x2)`, `2 x Frag` or `2 Frag`. A bare number at the end belongs to the name."""
    for pattern in _COUNTED:
        if found := pattern.fullmatch(clean(text)):
            return Member(found["name"], limits.number(found["count"]))
    return Member(text, 1)


def read_members(text: str) -> list[Member]:
    limits.at_most("line", len(text), limits.BLOCK)
    members = [counted(part) for each in re.split(r"[,，;\n]| \+ ", text) if (part := clean(each))]
    if not members:
        raise Refusal("name-empty")
    if not all(member.number for member in members):
        raise Refusal("amount-zero")
    limits.at_most("characters", sum(member.number for member in members), limits.CHARACTERS)
    return members


def written(members: Iterable[Member]) -> str:
    """A name that itself reads as a count keeps its `x1`."""
    return ", ".join(name if counted(name) == (name, number) else f"{name} x{number}" for name, number in members)
