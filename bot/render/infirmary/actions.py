"""These are the infirmary's buttons and menus. Each id holds all that the screen is turned to."""

from typing import Literal

from bot.render.kit.component_ids import Action
from bot.service.infirmary.queries import Focus
from rules.orders import Location, Treatment

MenuName = Literal["treatment", "medic", "patient"]
USUAL = "0"
"""This value of a menu stands for the best medic, or for all patients."""


class OpenInfirmary(Action, frozen=True, tag="infirmary"):
    pass


class OnScreen(Action, frozen=True):
    page: int
    medic: int | None
    patient: int | None

    @property
    def focus(self) -> Focus:
        return Focus(self.page, self.medic, self.patient)


class Redraw(OnScreen, frozen=True, tag="ward"):
    pass


class PickFocus(OnScreen, frozen=True, tag="ward-focus"):
    menu: MenuName
    following: int
    """The menu's next page starts here."""


class PickRoom(OnScreen, frozen=True, tag="ward-room"):
    rule: str


class PickTreatment(OnScreen, frozen=True, tag="ward-treat"):
    """The values of this menu are the ids of `Treatable` or, with `by_hand`, of `Mendable`."""

    seen: int
    by_hand: bool
    following: int


class Treatable(Action, frozen=True, tag="case"):
    patient: int
    medic: int
    treat: Treatment
    location: Location | None = None
    situation: str | None = None


class Mendable(Action, frozen=True, tag="mend"):
    patient: int
    danger: str | None = None
    amount: int | None = None
    place: int | None = None
