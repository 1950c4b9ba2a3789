"""A fight has an order of turns.

A slot's key is fixed on joining, so a point in the order outlives whoever stood there.
"""

from collections.abc import Container, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace


class Key(Struct, frozen=True, array_like=True):
    initiative: int
    tie_break: int
    joined: int

    @property
    def rank(self) -> tuple[int, int, int]:
        return -self.initiative, -self.tie_break, self.joined


class Moment(Struct, frozen=True, array_like=True):
    round: int
    key: Key
    edge: Literal["start", "end"] = "end"

    @property
    def rank(self) -> tuple[int, tuple[int, int, int], bool]:
        return self.round, self.key.rank, self.edge == "end"


class Slot(Struct, frozen=True):
    key: Key
    members: tuple[int, ...]


class Fight(Struct, frozen=True):
    number: int = 0
    """The number tells this fight from earlier ones at the table."""
    slots: tuple[Slot, ...] = ()
    round: int = 1
    turn: Key = Key(0, 0, 0)
    joined: int = 0
    begun: bool = False
    """A fight has begun once any turn has ended. Until then the turn belongs to whoever is first."""
    finishing: tuple[int, ...] = ()
    """These fighters moved up the order in the middle of this turn, which is still theirs."""

    @property
    def now(self) -> Moment:
        return Moment(self.round, self.turn, "start")

    @property
    def members(self) -> list[int]:
        return [member for slot in self.slots for member in slot.members]

    @property
    def acting(self) -> tuple[int, ...]:
        return *self.members_at(self.turn), *self.finishing

    def members_at(self, key: Key) -> tuple[int, ...]:
        return next((slot.members for slot in self.slots if slot.key == key), ())

    def key_of(self, member: int) -> Key | None:
        return next((slot.key for slot in self.slots if member in slot.members), None)

    def coming_turn(self, key: Key, nth: int, edge: Literal["start", "end"]) -> Moment:
        """Return the nth turn from now that begins at this key."""
        first = self.round if key.rank > self.turn.rank else self.round + 1
        return Moment(first + nth - 1, key, edge)


def join(fight: Fight, members: Sequence[int], initiative: int, tie_break: int) -> Fight:
    """Give these characters one new slot, moving any who are in already."""
    slot = Slot(Key(initiative, tie_break, fight.joined + 1), tuple(members))
    moved_up = fight.begun and slot.key.rank < fight.turn.rank
    finishing = tuple(member for member in members if moved_up and member in fight.acting)
    fight = leave(fight, members)
    slots = sorted((*fight.slots, slot), key=lambda each: each.key.rank)
    return replace(fight, slots=tuple(slots), joined=fight.joined + 1, finishing=fight.finishing + finishing)


def share(fight: Fight, key: Key, members: Sequence[int]) -> Fight:
    slots = (Slot(key, (*slot.members, *members)) if slot.key == key else slot for slot in fight.slots)
    return replace(fight, slots=tuple(slots))


def leave(fight: Fight, members: Container[int]) -> Fight:
    slots = (Slot(slot.key, tuple(each for each in slot.members if each not in members)) for slot in fight.slots)
    finishing = tuple(each for each in fight.finishing if each not in members)
    return replace(fight, slots=tuple(slot for slot in slots if slot.members), finishing=finishing)


def _keys(fight: Fight, living: Container[int]) -> list[Key]:
    return [slot.key for slot in fight.slots if any(member in living for member in slot.members)]


def open_with_first(fight: Fight, living: Container[int]) -> Fight:
    return replace(fight, turn=next(iter(_keys(fight, living)), fight.turn))


def advance(fight: Fight, living: Container[int]) -> Fight:
    """Go on to the next slot with someone alive in it. With nobody alive the turn stays."""
    keys = _keys(fight, living)
    if not keys:
        return fight
    later = [key for key in keys if key.rank > fight.turn.rank]
    round_number = fight.round if later else fight.round + 1
    return replace(fight, turn=(later or keys)[0], round=round_number, begun=True, finishing=())
