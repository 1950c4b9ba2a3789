"""These structs are what a table stores, and who is asking."""

from typing import ClassVar, Literal

from msgspec import Struct

from bot.locales import Language
from rules.follow_ups import Offered
from rules.orders import RowRuling
from rules.registry import AnySheet, AnyStrike, RulesKey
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
    """Discord took the command at this time, in seconds since 1970."""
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
    """This strike awaits its target's reaction. The entry that sent it and its place there identify it."""

    entry: int
    index: int
    attacker: str
    strike: AnyStrike
    evaded: bool = False
    """Its target has reacted, and what is left waits for an ally who may step in."""


class HeldOffer(Struct, frozen=True):
    """This follow-up was offered under an entry, and stands for the turn in which that was played."""

    entry: int
    number: int
    turn: tuple[int, ...]
    """This is the fight, the round and the slot, and is empty outside a fight."""
    offered: Offered


class Identity(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An identity is a character without the sheet."""

    id: int
    name: str
    owner: int | None = None
    npc: bool = False
    visibility: Visibility = "open"
    react: React = "ask"
    group: int | None = None
    """The copies from one `/spawn` share a group."""
    waiting: tuple[Waiting, ...] = ()
    interrupted: tuple[Waiting, ...] = ()
    """These hits were waiting when the character died, and wait again if that death is cheated."""
    offers: tuple[HeldOffer, ...] = ()


class Character(Identity, frozen=True, kw_only=True):
    sheet: AnySheet


class Place(Struct, frozen=True):
    """A place says where a message is."""

    channel_id: int
    message_id: int


class TrackerPlace(Struct, frozen=True):
    place: Place
    entry: int | None
    """This entry shares the tracker's message."""


class Request(Struct, frozen=True, omit_defaults=True, tag_field="request"):
    """A request asks for one change. A field with a default is an option."""

    common: ClassVar[tuple[str, ...] | None] = None
    """Every rule set takes these options. With None, the command is only for those that list it in `uses`."""
    telling: ClassVar[tuple[str, ...]] = ()
    """These fields tell more of a hidden character than players may observe. `telling.py` says what follows."""
    subject: ClassVar[str | None] = None
    """They describe those who are pinned in this role. With None, they describe all whom the entry tells of."""

    @property
    def command(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def makes_npc(self) -> bool:
        """Say whether it describes a new NPC, who is known to be hidden before the table is read."""
        return False

    def subject_of(self, option: str) -> str | None:
        return self.subject
