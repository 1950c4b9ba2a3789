"""This module words text in one language, and makes users' text safe beside it."""

import re
from collections.abc import Iterable
from math import ceil

from bot import locales
from bot.locales import Language
from rules.errors import Fact, Term
from rules.parsing.text import tidy
from rules.time import HOURS_IN_A_DAY, MINUTE, MINUTES_IN_A_DAY, MINUTES_IN_AN_HOUR

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]@]|:(?=//|\w+:)")
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,3})")
_CHOICE_FAMILIES = {"called": "location"}
QUOTED = 120
"""This is how much of a user's text an error repeats."""


def escape(text: str) -> str:
    """Users' text stays text: no formatting, link, mention, timestamp or emoji."""
    return _MARKUP.sub(lambda found: "\\" + found[0], text)  # a template would be looked up on every call


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip("\\") + "…"


def choice_family(option: str) -> str:
    """Return the family of messages that names an option's choices."""
    return _CHOICE_FAMILIES.get(option, option)


def signed(number: int) -> str:
    """Write a number with a true minus sign."""
    return str(number).replace("-", "−")


def bar(filled: int, whole: int, cells: int = 10) -> str:
    """Any damage empties a cell, and any Wound left fills one."""
    full = min(cells - 1 if filled < whole else cells, ceil(max(0, filled) * cells / max(1, whole)))
    return "▰" * full + "▱" * (cells - full)


class Words:
    def __init__(self, language: Language, markdown: bool = True) -> None:
        self.language = language
        self.markdown = markdown

    def __call__(self, message: str, /, **facts: str | int) -> str:
        return locales.text(self.language, message, **facts)

    def term(self, family: str, key: str) -> str:
        return locales.text(self.language, f"{family}-{key}")

    def quote(self, text: str) -> str:
        return escape(text) if self.markdown else text

    def names(self, names: Iterable[str]) -> str:
        return ", ".join(map(self.quote, names))

    def numbered(self, names: Iterable[str]) -> str:
        """`Cultist 1-3, 5, Ada`: as a target is typed."""
        names = list(names)
        if len(names) == 1:
            return self.quote(names[0])
        runs: list[list[tuple[str, int | None]]] = []
        for name in names:
            stem, number = (found[1], int(found[2])) if (found := _NUMBERED.fullmatch(name)) else (name, None)
            if runs and number and runs[-1][-1] == (stem, number - 1):
                runs[-1].append((stem, number))
            else:
                runs.append([(stem, number)])
        parts = []
        last_stem = None
        for run in runs:
            (stem, first) = run[0]
            (_, last) = run[-1]
            span = str(first) if first == last else f"{first}-{last}"
            parts.append(stem if first is None else span if stem == last_stem else f"{stem} {span}")
            last_stem = None if first is None else stem
        return self.names(parts)

    def user(self, user_id: int | None) -> str:
        return f"<@{user_id}>" if user_id else self("user-unknown")

    def fact(self, value: Fact) -> str | int:
        if isinstance(value, Term):
            return self.term(*value)
        if isinstance(value, list):
            return ", ".join(str(self.fact(each)) for each in value)
        return value if isinstance(value, int) else self.quote(shorten(tidy(value), QUOTED))

    def duration(self, minutes: int) -> str:
        parts = {
            "days": minutes // MINUTES_IN_A_DAY,
            "hours": minutes // MINUTES_IN_AN_HOUR % HOURS_IN_A_DAY,
            "minutes": minutes % MINUTES_IN_AN_HOUR,
        }
        return " ".join(self(f"time-{unit}", count=count) for unit, count in parts.items() if count)

    def seconds(self, seconds: int) -> str:
        """A minute or more is rounded down to whole minutes."""
        return self.duration(seconds // MINUTE) or self("time-seconds", count=seconds)


def joined(*parts: str | bool | int | None) -> str:
    """Join the parts that are text with a dot between them, and leave out the others."""
    return " · ".join([part for part in parts if part and isinstance(part, str)])


def before_and_after(before: object, after: object) -> str:
    """Return `12 → 7`, or only the one value if it has not changed."""
    return str(after) if after == before else f"{before} → {after}"
