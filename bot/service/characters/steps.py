"""These steps tell of a sheet being made, changed or deleted."""

from rules.changes import Item
from rules.steps import OpenStep, Step


class Created(OpenStep, frozen=True, tag="created"):
    user: int | None
    npc: bool


class Renamed(OpenStep, frozen=True, tag="renamed"):
    name: str


class OwnerSet(OpenStep, frozen=True, tag="owner-set"):
    user: int


class OptionSet(OpenStep, frozen=True, tag="option-set"):
    option: str
    choice: str


class Deleted(OpenStep, frozen=True, tag="deleted"):
    pass


class Spawned(OpenStep, frozen=True, tag="spawned"):
    names: tuple[str, ...]


class OwnerLost(OpenStep, frozen=True, tag="owner-lost"):
    user: int


class NothingChanged(Step, frozen=True, tag="nothing-changed"):
    pass


class BeyondTheFile(Step, frozen=True, tag="beyond-the-file"):
    """A sheet has these items, and the file that updated it does not."""

    items: tuple[Item, ...]


class AlreadyUpToDate(Step, frozen=True, tag="already-up-to-date"):
    count: int
