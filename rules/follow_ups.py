"""A follow-up is something that a character may do at one moment, such as a free attack after a Parry.

A rule offers it by noting an `Offered` step. The service then puts a button under the result, until it is taken or its
moment has passed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rules.actions import Deed, MakeAttack
from rules.errors import Term
from rules.orders import OwnStrike, Situation, Strike
from rules.sheet import BaseSheet, Gear
from rules.steps import Step
from rules.work import Work

S = TypeVar("S", bound=BaseSheet)
Aim = Literal["opponent", "neighbour", "foe", "any_foe", "nobody"]
"""A `neighbour` is another of the opponent's side, whom the user picks. A `foe` is the opponent or else a neighbour.

With `any_foe`, the user picks among the opponent and its neighbours.
"""

Role = Literal["evades", "takes"]
"""One who `evades` does so before the target reacts, and one who `takes` steps in after that."""


class Offered(Step, frozen=True, tag="offered"):
    """The character may take this follow-up now. Players are not told which one a hidden character has."""

    key: str
    weapon: int | None = None
    """This is the weapon's place on the sheet. Without it, the last one is used."""
    situation: Situation = Situation()
    opponent: int | None = None
    """Without this id, the opponent is the other side of the attack in which it was offered."""
    strike: int | None = None
    """For standing in, this is the strike's place in its entry, and the `opponent` is its target."""
    earned: bool | None = None
    """A rule that looks at the opponent's figures makes its offer either way, and says here whether they allow it.

    Against a hidden opponent the button then tells nothing, and a GM taps it. Against an open one it shows if earned.
    """


class Witnessed(NamedTuple):
    """This is an attack as one fighter sees it, at themselves or at an ally."""

    sheet: Any
    weapon: Gear
    situation: Situation
    strike: OwnStrike
    """This is None for a miss."""
    target: Any
    at_self: bool


class Watch(NamedTuple):
    """A watch offers a follow-up when someone else attacks."""

    mark: str
    """Only sheets that hold this key of a trait or an effect are read, since every attack asks."""
    offer: Callable[[Witnessed], Offered | None]


class StandIn(NamedTuple):
    """The character meets a strike that was meant for an ally. The follow-up's key is that of the trait it needs."""

    role: Role
    able: Callable[[Any, OwnStrike], bool]
    act: Callable[[Work[Any], OwnStrike], Strike]
    """This pays for it, and returns what is left to land: on the ally, or on the one who `takes` it."""


def the_attack(offered: Offered) -> Deed:
    return MakeAttack(offered.situation, offered.weapon)


@dataclass(frozen=True)
class FollowUp(Generic[S]):
    key: str
    """It is stored, and it is a fact of the attack that it makes."""
    label: Term
    deed: Callable[[Offered], Deed] = the_attack
    aim: Aim = "opponent"
    allowed: Callable[[S], object] = lambda sheet: True
    """This is asked whenever its button is drawn or tapped, so a limit that has been used up removes it."""
    pay: Callable[[Work[S]], None] = lambda work: None
    watch: Watch | None = None
    rivals: tuple[str, ...] = ()
    """Taking it uses up these offers too."""
    stand_in: StandIn | None = None
    told_as: Term | None = None
    """Follow-ups that are ways of doing one thing share this name in the working, and so one line."""
    in_plain_sight: bool = False
    """It follows from what players see, such as a stance, so a button for it tells nothing of a hidden character."""


OPENING = "opening"
"""A hidden NPC holds this offer of nothing after a step that gives it an opening, whatever its talents."""


class FollowUps(Generic[S]):
    """These are the follow-ups of one rule set."""

    def __init__(self) -> None:
        self.declared: dict[str, FollowUp[S]] = {}
        self.add(FollowUp(OPENING, Term("button", "follow-up"), aim="nobody", in_plain_sight=True))

    def add(self, follow_up: FollowUp[S]) -> None:
        if follow_up.key in self.declared:
            raise ValueError(f"the follow-up {follow_up.key} is declared twice")
        self.declared[follow_up.key] = follow_up
