"""An action is what a character can do beside the panel's attack. The panel shows whatever a rule set lists."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from rules.errors import Term
from rules.infamy import Use
from rules.orders import Location, Order, Situation, Treatment
from rules.sheet import BaseSheet, Gear

S = TypeVar("S", bound=BaseSheet)
USUAL_RANK = 50
Place = Literal["button", "apart", "menu"]


class GainEffect(Struct, frozen=True):
    """The offer's target, or else the character, gains this effect as by `/effect add`."""

    kind: str
    form: str = ""


class EndEffect(Struct, frozen=True):
    """The character loses this effect, as by `/effect remove`."""

    kind: str


class Treat(Struct, frozen=True):
    """The character treats the offer's target, as by `/heal`."""

    treatment: Treatment
    location: Location | None = None
    situation: str | None = None


class SpendPoint(Struct, frozen=True):
    """The character spends a point, as by `/infamy spend`."""

    use: Use


class MakeAttack(Struct, frozen=True):
    """The character attacks the offer's target, as by `/attack`."""

    situation: Situation = Situation()
    weapon: int | None = None
    """This is the weapon's place on the sheet. Without it, the last one is used."""


Deed = Order | GainEffect | EndEffect | Treat | SpendPoint | MakeAttack


class Offer(Struct, frozen=True):
    """An offer is one way to take an action now. One with a choice or a target is a line of the action's menu."""

    deed: Deed
    choice: str = ""
    """This short key tells the offer from the action's others at the same target."""
    label: tuple[Term | Gear | str, ...] = ()
    """These terms, weapons and plain words name the choice."""
    target: int | None = None


class Actor(Protocol[S]):
    """This is the character whose actions are being listed, and the fight as its player may see it."""

    id: int
    sheet: S
    alone: bool
    """No other character shares this turn."""

    def allies(self) -> Iterator[tuple[int, S]]:
        """Yield the id and sheet of each living fighter of its side whom its player may tend, itself included."""

    def enemies(self) -> Iterator[tuple[int, S | None]]:
        """Yield the id and sheet of each living fighter of the other side. A secret sheet is None."""


@dataclass(frozen=True)
class Action(Generic[S]):
    key: str
    """Buttons keep it in their ids. It is worded by `button-do-<key>`, and its menu by `act-about-<key>`."""
    offers: Callable[[Actor[S]], Iterable[Offer]]
    rank: int = USUAL_RANK
    """The lowest ranks get the panel's buttons, and the rest go on its second page."""
    needs_to_act: bool = True
    """It is not offered to a character who can take no action."""
    together: bool = True
    """The members of a group who have the same offer, without a target, take it in one tap."""
    place: Place = "button"
    """What only sets the character's own state is `apart`, on the second page. The offers of a `menu` action take the
    place of an attack, so they stand first in the menu of what to do."""


class Actions(Generic[S]):
    """These are the actions of one rule set, in the order in which the panel shows them."""

    def __init__(self, *actions: Action[S]) -> None:
        self.listed: list[Action[S]] = []
        for action in actions:
            self.add(action)

    def add(self, action: Action[S]) -> None:
        if any(each.key == action.key for each in self.listed):
            raise ValueError(f"the action {action.key} is declared twice")
        self.listed.append(action)
        self.listed.sort(key=lambda each: (each.rank, each.key))


def _standing_up(actor: Actor[Any]) -> Iterator[Offer]:
    for effect in actor.sheet.effects:
        if "ends_by_standing" in actor.sheet.declarations.of(effect).tags:
            yield Offer(EndEffect(effect.kind))


STAND_UP: Action[Any] = Action("stand", _standing_up, rank=10)
