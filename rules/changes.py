"""A change to a sheet is a value. A typed line, the edit form and an update from a file all come to a list of them.

A sheet is seen as a list of items, which leaves out all that has happened to it in play.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from rules.bonuses import Bonus
from rules.parsing.text import fold
from rules.sheet import BaseSheet, Gear, GearKind
from rules.steps import Step
from rules.work import Scene, Work

S = TypeVar("S", bound=BaseSheet)
GEAR_KINDS: tuple[GearKind, ...] = ("weapon", "armour")


class Item(Struct, frozen=True, omit_defaults=True):
    """An item is one thing that a sheet says, such as a talent or a weapon. Each rule set has its own kinds."""

    kind: str
    name: str = ""
    value: int = 0
    speciality: str = ""
    remark: str = ""
    """This is what stands beside the name and the value, such as the `Psykers` of `Hatred (Psykers)`."""
    gives: tuple[Bonus, ...] = ()
    own_words: bool = False
    heading: str = ""
    """A name in the table's own words stands in this list."""
    gear: Gear | None = None

    @property
    def identity(self) -> tuple[str, str, str, bool]:
        """This is what stays the same when the item's figures change."""
        name = (self.gear.key or self.gear.name or self.gear.line) if self.gear else self.name
        return self.kind, fold(name), fold(self.speciality), self.own_words


class Change(Struct, frozen=True, omit_defaults=True):
    """Without `before` an item is added, and without `after` it is removed."""

    before: Item | None = None
    after: Item | None = None


class SheetChanged(Step, frozen=True, tag="sheet-changed"):
    changes: tuple[Change, ...]
    follows: tuple[Change, ...] = ()
    """This is what the changes did to figures that are worked out from the items."""


class Editor(Protocol[S]):
    """This is how a rule set's sheets are changed."""

    @property
    def loss_marks(self) -> Sequence[str]:
        """Texts of which every stored step that tells of a permanent loss holds one."""

    def with_losses(self, sheet: S, steps: Sequence[Step]) -> S:
        """Return the sheet with a record of the permanent losses that its figures still show, from all its
        steps so far.
        """

    def items(self, sheet: S) -> list[Item]: ...

    def derived(self, sheet: S) -> list[Item]:
        """Return the figures that follow from the items, and that a player would not want to find changed unawares."""

    def read_changes(self, work: Work[S], text: str, whole: bool) -> list[Change]:
        """Return what a stat line would change. With `whole`, it drops the traits that the line leaves out.

        The sheet stays as it is, and remarks on the line go into the steps.
        """

    def apply(self, work: Work[S], changes: Sequence[Change]) -> None:
        """Make the changes, and keep the damage that the sheet has taken."""

    def to_take(self, work: Work[S], filed: S, assumed: Collection[str]) -> list[Item]:
        """Return the items, but for gear, that the sheet takes from a file's.

        The file did not give the `assumed` figures.
        """

    def implied(self, sheet: S, filed: S) -> list[Item]:
        """Return what the sheet has without saying so, and would lose by the file's items unless it said so."""

    def is_removable(self, item: Item) -> bool: ...

    def stat_line(self, sheet: S) -> str: ...


def gear_items(sheet: BaseSheet) -> list[Item]:
    return [Item(kind, gear=gear) for kind in GEAR_KINDS for gear in sheet.carried(kind)]


def _place_of(item: Item, items: Sequence[Item]) -> int | None:
    """Return the place of this very item, or else of the same item with other figures."""
    if item in items:
        return items.index(item)
    identity = item.identity
    return next((place for place, each in enumerate(items) if each.identity == identity), None)


def differences(before: Iterable[Item], after: Iterable[Item]) -> list[Change]:
    """Return the changes that turn one list into the other. The order of a list is no part of it."""
    gone = list(before)
    new = []
    for item in after:
        if item in gone:
            gone.remove(item)
        else:
            new.append(item)
    changes = []
    for item in new:
        place = _place_of(item, gone)
        changes.append(Change(None if place is None else gone.pop(place), item))
    return [*changes, *map(Change, gone)]


def changed(items: Iterable[Item], changes: Iterable[Change]) -> list[Item]:
    """Return the list after the changes, which may have been made for an earlier state of it.

    Gear can be held twice.
    """
    result = list(items)
    for change in changes:
        sought = change.before or change.after
        adds_gear = change.before is None and sought is not None and sought.gear is not None
        place = None if sought is None or adds_gear else _place_of(sought, result)
        put = [change.after] if change.after else []
        if place is None:
            result += put
        else:
            result[place : place + 1] = put
    return result


def set_gear(work: Work[S], items: Iterable[Item]) -> None:
    """Carry the gear among these items. The weapon that was used last is remembered, if it is still there."""
    held = [item for item in items if item.gear]
    weapons = [item for item in held if item.kind == "weapon"]
    last = work.sheet.last_weapon
    carried = [Item("weapon", gear=gear) for gear in work.sheet.weapons]
    if last < len(carried) and weapons[: last + 1] != carried[: last + 1]:
        last = _place_of(carried[last], weapons) or 0
    work.change(
        weapons=tuple(item.gear for item in weapons),
        armour=tuple(item.gear for item in held if item.kind == "armour"),
        last_weapon=last,
    )


def make(editor: Editor[S], work: Work[S], changes: Sequence[Change]) -> None:
    """Apply the changes, and put before their other steps one that says what they came to."""
    before = work.sheet
    first_step = len(work.steps)
    editor.apply(work, changes)
    made = differences(editor.items(before), editor.items(work.sheet))
    worked_out = differences(editor.derived(before), editor.derived(work.sheet))
    follows = [change for change in worked_out if change.before and change.after]
    if made:
        work.steps.insert(first_step, SheetChanged(tuple(made), tuple(follows)))


def typed_in_form(editor: Editor[S], shown: S, text: str, scene: Scene) -> tuple[list[Change], list[Step]]:
    """Return what a user changed in a form that showed this sheet, and the remarks on it.

    A name from a file can hold letters that a stat line spells otherwise, and that alone is no change.
    """
    work = Work(shown, scene)
    changes = editor.read_changes(work, text, whole=True)
    respelt = editor.read_changes(Work(shown, scene), editor.stat_line(shown), whole=True) if changes else []
    if respelt and all(change in changes for change in respelt):
        return [change for change in changes if change not in respelt], []
    return changes, work.steps
