"""A sheet records what play has changed for good, which keeps a file's figures from undoing it."""

from collections.abc import Mapping

from rules.changes import Item
from rules.doombc.character.sheet import Sheet
from rules.steps import Step
from rules.work import Work


class LossKept(Step, frozen=True, tag="loss-kept"):
    """This step tells of a figure as a file gave it, and the permanent change that was added to it."""

    item: Item
    change: int


def record(work: Work[Sheet], name: str, change: int) -> None:
    """Note that a characteristic or a trait's rating has changed for good. The caller changes the figure itself."""
    changes = work.sheet.permanent | {name: work.sheet.permanent.get(name, 0) + change}
    work.change(permanent={key: amount for key, amount in changes.items() if amount})


def without(recorded: Mapping[str, int], losses: Mapping[str, int]) -> dict[str, int]:
    """Return the record after these losses are taken back. A loss that an earlier release dealt was never in it."""
    left = {name: min(0, change + losses.get(name, 0)) if change < 0 else change for name, change in recorded.items()}
    return {name: change for name, change in left.items() if change}
