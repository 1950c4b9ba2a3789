"""These steps tell of a correction, and of what became of the later entries."""

from rules.steps import OpenStep, Step


class Revised(OpenStep, frozen=True, tag="revised"):
    """A correction has rewritten the entry that has this step."""

    entry: int
    user: int
    ruled: bool
    """The rewritten entry is the one that was adjusted, and not a later one."""


class AttackRuled(OpenStep, frozen=True, tag="attack-ruled"):
    dice: tuple[int, ...] = ()
    modifier: int | None = None


class RestKept(OpenStep, frozen=True, tag="rest-kept"):
    """These later entries now read otherwise, or can no longer be made. Secret entries are not listed."""

    changed: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


class InitiativeKept(Step, frozen=True, tag="initiative-kept"):
    total: int


class Settled(OpenStep, frozen=True, tag="settled"):
    """This step is shown in place of `Awaits`, once the hit no longer waits."""


class Moved(OpenStep, frozen=True, tag="moved"):
    """This is shown in place of `Awaits` once a GM has moved the answered hit to another target."""

    name: str
    entry: int


class AskedUnder(OpenStep, frozen=True, tag="asked-under"):
    """A correction shows this step in place of `Awaits`, since the buttons are on the entry that it adjusted."""

    entry: int


class Withheld(OpenStep, frozen=True, tag="withheld"):
    """This step is shown in place of what a change that awaits a GM would do to a hidden character."""


class Rejected(OpenStep, frozen=True, tag="rejected"):
    entry: int
