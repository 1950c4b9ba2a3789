"""These steps tell when something happened in a rest. On a hidden character the times would give figures away."""

from rules.steps import Step


class EventBegins(Step, frozen=True, tag="event-begins"):
    """The steps up to the next `EventEnds` took place so many seconds into the rest."""

    seconds: int


class EventEnds(Step, frozen=True, tag="event-ends"):
    """Steps outside an event tell of recovery, which has no one moment."""
