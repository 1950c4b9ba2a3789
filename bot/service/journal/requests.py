"""This module holds the request to undo an entry, and the step that tells of it."""

from bot.service.model import Request
from rules.steps import OpenStep


class Undo(Request, frozen=True, tag="undo"):
    common = ("entry", "through")
    entry: int | None = None
    through: int | None = None
    """Also undo the later entries in the way, as long as this is the newest of them."""


class Undid(OpenStep, frozen=True, tag="undid"):
    entry: int
    command: str
    user: int


class PassedOver(OpenStep, frozen=True, tag="passed-over"):
    """An `/undo` without a number went past these tests and rolls, which change nothing."""

    entries: tuple[int, ...]
