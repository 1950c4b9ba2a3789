"""Lines of notation with their words translated. They can be typed back in."""

import re
from collections.abc import Mapping

from bot.render.kit.step_writer import Writer
from rules.bonuses import Bonus, spelt
from rules.changes import Item
from rules.klo import editing
from rules.klo.notation import TYPES
from rules.klo.sheet import STATS, Sheet
from rules.sheet import GearKind

_TYPE = re.compile("|".join(TYPES.keys))


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _TYPE.sub(lambda found: writer.term("type", found[0]), line)


def stat_line(writer: Writer, line: str) -> str:
    figures, _, listed = line.partition(" Talents: ")
    return f"{figures} {writer('stat-talents')}: {talents(writer, editing.read(line).talents)}" if listed else figures


def form_text(writer: Writer, sheet: Sheet) -> str:
    figures = " ".join(f"{stat} {sheet.stats[stat]}" for stat in STATS)
    held = {name: sheet.gives.get(name, ()) for name in sheet.talents}
    return f"{figures} {writer('stat-talents')}: {talents(writer, held)}" if held else figures


def item_words(writer: Writer, item: Item) -> tuple[str, str]:
    if item.kind == "characteristic":
        return item.name, str(item.value)
    return writer.quote(item.name), bonuses(writer, item.gives) if item.gives else ""


def bonuses(writer: Writer, given: tuple[Bonus, ...]) -> str:
    return spelt(given, lambda bonus: writer("bonus-damage") if bonus.to == "damage" else bonus.to)


def talents(writer: Writer, held: Mapping[str, tuple[Bonus, ...]]) -> str:
    return ", ".join(
        f"{writer.quote(name)} {bonuses(writer, given)}" if given else writer.quote(name)
        for name, given in held.items()
    )


def damage_type(writer: Writer, name: str) -> str:
    return writer.term("type", name)
