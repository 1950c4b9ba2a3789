"""Every other table waits while a rest is worked out, so all who rest share one budget of work."""

from rules import limits
from rules.errors import Refusal, Term


class OverBudget(Refusal):
    def __init__(self, seconds: int) -> None:
        super().__init__("limit", what=Term("limit", "events"), limit=limits.REST_EVENTS)
        self.seconds = seconds
        """The character who used up the budget had rested this long."""


class Budget:
    def __init__(self) -> None:
        self.events = 0.0

    def spend(self, effects: int, seconds: int) -> None:
        """Count an event at this second of a rest. It counts for more on a sheet that has many effects."""
        self.events += max(1, effects / limits.EFFECTS_AN_EVENT)
        if self.events > limits.REST_EVENTS:
            raise OverBudget(seconds)
