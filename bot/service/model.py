"""What a table stores, and who is asking."""

from typing import ClassVar, Literal

from msgspec import Struct

from bot.locales import Language
from rules.orders import RowRuling, Strike
from rules.registry import AnySheet, RulesKey
from rules.ruleset import HouseRule

Visibility = Literal["open", "hidden", "offstage"]
React = Literal["ask", "auto", "never"]
COMMON_HOUSE_RULES = {"approval": HouseRule(("off", "on")), "joining": HouseRule(("open", "gm"))}


class Caller(Struct, frozen=True, kw_only=True):
    user_id: int
    channel_id: int
    guild_id: int | None
    interaction_id: int = 0
    at: int = 0
    """When Discord took the command, in seconds since 1970."""
    parent_id: int | None = None
    roles: tuple[int, ...] = ()
    manages_channel: bool = False
    manages_server: bool = False
    language: Language | None = None


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rules: RulesKey
    language: Language
    gms: tuple[int, ...]
    gm_role: int | None = None
    house: dict[str, str] = {}
    rulings: tuple[RowRuling, ...] = ()


class Waiting(Struct, frozen=True):
    """A strike that awaits its target's reaction. The entry that sent it and its place there identify it."""

    entry: int
    index: int
    attacker: str
    strike: Strike


class Identity(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A character without the sheet."""

    id: int
    name: str
    owner: int | None = None
    npc: bool = False
    visibility: Visibility = "open"
    react: React = "ask"
    group: int | None = None
    """Shared by the copies from one `/spawn`."""
    waiting: tuple[Waiting, ...] = ()


class Character(Identity, frozen=True, kw_only=True):
    sheet: AnySheet


class Place(Struct, frozen=True):
    """Where a message is."""

    channel_id: int
    message_id: int


class TrackerPlace(Struct, frozen=True):
    place: Place
    entry: int | None
    """The entry that shares the message."""


class Request(Struct, frozen=True, omit_defaults=True, tag_field="request"):
    """A field with a default is an option."""

    common: ClassVar[tuple[str, ...] | None] = None
    """The options that every rule set takes. With None, the command is only for those that list it in `uses`."""

    @property
    def command(self) -> str:
        return str(self.__struct_config__.tag)
