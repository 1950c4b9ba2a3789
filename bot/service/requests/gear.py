"""Changing a weapon that is on a sheet."""

from bot.service.requests import Request
from rules.sheet import Training


class EditWeapon(Request, frozen=True, tag="weapon edit"):
    common = ("character", "name", "line")
    weapon: str
    character: str | None = None
    name: str | None = None
    line: str | None = None
    training: Training | None = None
    round: str | None = None
