"""This module words what an edit or an update changed on a sheet."""

from collections.abc import Iterable

from bot.render.kit.step_writer import Writer, describe
from bot.service.characters.steps import BeyondTheFile
from rules.changes import Change, Item, SheetChanged


def _whole(writer: Writer, item: Item) -> str:
    if item.gear:
        return writer.gear("weapon" if item.kind == "weapon" else "armour", item.gear)
    return " ".join(filter(None, writer.style.item(writer, item)))


def _altered(writer: Writer, before: Item, after: Item) -> str:
    """`WS 35 → 40`, or both in full where they differ in more than a figure."""
    if not after.gear:
        old_name, old_figure = writer.style.item(writer, before)
        name, figure = writer.style.item(writer, after)
        if name == old_name and figure and old_figure:
            return f"{name} {old_figure} → **{figure}**"
    return f"{_whole(writer, before)} → {_whole(writer, after)}"


def _alterations(writer: Writer, changes: Iterable[Change]) -> list[str]:
    return [_altered(writer, change.before, change.after) for change in changes if change.before and change.after]


def _listed(writer: Writer, mark: str, items: list[Item]) -> list[str]:
    """Names share a line, and each piece of gear has its own."""
    names = ", ".join(_whole(writer, item) for item in items if not item.gear)
    gear = [_whole(writer, item) for item in items if item.gear]
    return [f"{mark} {line}" for line in (names, *gear) if line]


@describe.register
def _(step: SheetChanged, writer: Writer) -> str:
    of_gear = [change for change in step.changes if change.after and change.after.gear]
    added = [change.after for change in step.changes if change.after and not change.before]
    removed = [change.before for change in step.changes if change.before and not change.after]
    lines = [
        " · ".join(_alterations(writer, (change for change in step.changes if change not in of_gear))),
        *_alterations(writer, of_gear),
        *_listed(writer, "＋", added),
        *_listed(writer, "－", removed),
    ]
    if step.follows:
        lines.append(writer("change-follows", changes=" · ".join(_alterations(writer, step.follows))))
    return "\n".join(filter(None, lines))


@describe.register
def _(step: BeyondTheFile, writer: Writer) -> str:
    return "\n".join([writer.step(step), *_listed(writer, "•", list(step.items))])
