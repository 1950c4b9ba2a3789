"""These steps tell why a rest stopped early."""

from rules.effects import Effect
from rules.steps import OpenStep, Step


class RestStopped(OpenStep, frozen=True, tag="rest-stopped"):
    minutes: int
    """So much of the rest is left."""


class WouldDie(Step, frozen=True, tag="would-die"):
    """The character would die within a minute of the stop."""

    effect: Effect | None = None
    for_verdict: bool = False
    """The wound would be mortal, and the GM would say whether it kills."""

    @property
    def cause(self) -> str:
        return self.effect.key if self.effect else ""


class WouldPassDeadline(Step, frozen=True, tag="would-pass-deadline"):
    """A deadline that has only begun in the rest would pass within a minute of the stop."""

    effect: Effect
    threat: str

    @property
    def cause(self) -> str:
        return deadline_of(self.effect)


Stop = WouldDie | WouldPassDeadline


def deadline_of(effect: Effect) -> str:
    """Return the name under which the GM accepts that an effect's deadline passes."""
    return f"deadline {effect.key} {effect.part}"
