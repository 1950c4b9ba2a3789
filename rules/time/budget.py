"""All who rest share one budget of work, so that no rest can keep the bot busy for long."""

from collections.abc import Callable

from rules import limits
from rules.errors import Refusal, Term


class OverBudget(Refusal):
    def __init__(self, limit: int, seconds: int) -> None:
        super().__init__("limit", what=Term("limit", "events"), limit=limit)
        self.seconds = seconds
        """The character who used up the budget had rested this long."""


def weight(effects: int) -> float:
    """Return what one event costs on a sheet with so many effects."""
    return max(1, effects / limits.EFFECTS_AN_EVENT)


class Budget:
    def __init__(self, limit: int = limits.REST_EVENTS, give_way: Callable[[], None] = lambda: None) -> None:
        self.limit = limit
        self.give_way = give_way
        """This is called between events, where other work may go first."""
        self.events = 0.0

    def spend(self, effects: int, seconds: int) -> None:
        """Count an event at this second of a rest. It counts for more on a sheet that has many effects."""
        self.events += weight(effects)
        if self.events > self.limit:
            raise OverBudget(self.limit, seconds)
        self.give_way()
