"""A list of NPCs with their numbers: `Cultist x6, Bloodletter`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules import limits
from rules.errors import Refusal
from rules.gear.counts import counted
from rules.parsing.text import clean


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
    """A name that itself reads as a count keeps its `x1`."""
    return ", ".join(name if counted(name) == (name, number) else f"{name} x{number}" for name, number in members)
