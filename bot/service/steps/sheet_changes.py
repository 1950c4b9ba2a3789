"""What an edit or an update says beside the changes themselves."""

from rules.changes import Item
from rules.steps import Step


class NothingChanged(Step, frozen=True, tag="nothing-changed"):
    pass


class BeyondTheFile(Step, frozen=True, tag="beyond-the-file"):
    """What a sheet has and the file that updated it does not."""

    items: tuple[Item, ...]


class AlreadyUpToDate(Step, frozen=True, tag="already-up-to-date"):
    count: int
