"""Steps of a correction that keeps the later entries."""

from rules.steps import OpenStep, Step


class Revised(OpenStep, frozen=True, tag="revised"):
    """Of an entry that a correction has rewritten."""

    entry: int
    user: int
    ruled: bool
    """It is the one that was adjusted, and not a later one."""


class AttackRuled(OpenStep, frozen=True, tag="attack-ruled"):
    dice: tuple[int, ...] = ()
    modifier: int | None = None


class RestKept(OpenStep, frozen=True, tag="rest-kept"):
    """The later entries that now read otherwise, and those that can no longer be made. None is a secret one."""

    changed: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


class InitiativeKept(Step, frozen=True, tag="initiative-kept"):
    total: int


class Settled(OpenStep, frozen=True, tag="settled"):
    """Shown in place of `Awaits`, once the hit no longer waits."""


class AskedUnder(OpenStep, frozen=True, tag="asked-under"):
    """In a correction, in place of `Awaits`: the buttons are those of the entry that it adjusted."""

    entry: int


class Withheld(OpenStep, frozen=True, tag="withheld"):
    """Shown in place of what a change that awaits a GM would do to a hidden character."""


class Rejected(OpenStep, frozen=True, tag="rejected"):
    entry: int
