"""Changes to sheets that come from a button, and not from typed text."""

from bot.service.requests import Request
from rules.changes import Change


class ChangeSheets(Request, frozen=True, tag="sheet change"):
    common = ()
    changes: dict[int, tuple[Change, ...]]
    """By character."""


class RemoveBeyondFile(Request, frozen=True, tag="remove beyond file"):
    """Removes what an entry's update listed as not in its file."""

    common = ()
    entry: int
