"""These requests make, change and delete sheets."""

from bot.service.model import React, Request, Visibility
from rules.changes import Change
from rules.sheet import Status


class NewSheet(Request, frozen=True, tag="sheet new"):
    common = ("npc", "owner", "weapons", "armour")
    telling = ("stats",)
    name: str
    stats: str
    npc: bool | None = None
    owner: int | None = None
    weapons: str | None = None
    armour: str | None = None
    """These two lists come from the form."""

    @property
    def makes_npc(self) -> bool:
        return bool(self.npc)


class EditSheet(Request, frozen=True, tag="sheet edit"):
    common = ("character", "stats", "name", "owner", "npc", "visibility", "status", "whole", "form_opened", "changes")
    telling = ("stats",)
    character: str | int | None = None
    stats: str | None = None
    name: str | None = None
    owner: int | None = None
    npc: bool | None = None
    visibility: Visibility | None = None
    react: React | None = None
    status: Status | None = None
    whole: bool = False
    """The stats come from the form, which shows all of them."""
    form_opened: int | None = None
    """This was the journal's last entry when the form was opened."""
    changes: tuple[Change, ...] | None = None
    """These typed changes stand in place of `stats`. The journal keeps a form as these."""


class DeleteSheet(Request, frozen=True, tag="sheet delete"):
    common = ()
    character: str


class Verdict(Request, frozen=True, tag="verdict"):
    common = ()
    entry: int
    character: int
    status: Status


class Spawn(Request, frozen=True, tag="spawn"):
    common = ("count", "name", "offstage")
    telling = ("name", "magnitude")
    template: str
    count: int = 1
    name: str | None = None
    offstage: bool = False
    magnitude: int | None = None

    @property
    def makes_npc(self) -> bool:
        return True


class ClearAway(Request, frozen=True, tag="clear away"):
    common = ()
    entry: int


class ChangeSheets(Request, frozen=True, tag="sheet change"):
    common = ()
    changes: dict[int, tuple[Change, ...]]
    """The changes are listed by the character's id."""


class RemoveBeyondFile(Request, frozen=True, tag="remove beyond file"):
    """This request removes what an entry's update listed as not in its file."""

    common = ()
    entry: int
