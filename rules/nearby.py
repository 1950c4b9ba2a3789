"""The bot has no map, so where a rule reaches those who are near, a button under the result asks the GM who is."""

from rules.effects import Consequence
from rules.orders import OwnStrike
from rules.steps import OpenStep


class Nearby(OpenStep, frozen=True, tag="nearby"):
    """These consequences befall others who are near the step's character, who is never among them."""

    then: tuple[Consequence, ...]
    metres: int = 0
    """This is the radius, if the rule gives one."""

    @property
    def sent(self) -> OwnStrike:
        """This strike falls on each of them in place of the consequences, unless it is None."""
        return None


class Confronts(OpenStep, frozen=True, tag="confronts"):
    """These consequences befall all the foes of the step's character in the fight, so nobody has to be picked."""

    then: tuple[Consequence, ...]
    rank: int = 0
    """Of all that one entry confronts a character with, only the highest rank counts."""
