"""`/table` makes these requests."""

from bot.locales import Language
from bot.service.model import Request
from rules.registry import RulesKey


class Setup(Request, frozen=True, tag="table setup"):
    common = ("language", "gm_role", "remove_gm_role")
    rules: RulesKey
    language: Language | None = None
    gm_role: int | None = None
    remove_gm_role: bool = False


class SetGm(Request, frozen=True, tag="table gm"):
    common = ("remove",)
    user: int
    remove: bool = False


class SetHouseRule(Request, frozen=True, tag="table rule"):
    common = ()
    name: str
    value: str


class Link(Request, frozen=True, tag="table link"):
    common = ()
    channel: int


class Unlink(Request, frozen=True, tag="table unlink"):
    common = ("deleted_channels",)
    deleted_channels: tuple[int, ...] = ()


class Recover(Request, frozen=True, tag="table recover"):
    common = ()
    table: int
    deleted_channels: tuple[int, ...]
