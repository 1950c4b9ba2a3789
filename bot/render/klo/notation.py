"""Lines of notation with their words translated. They can be typed back in."""

import re
from collections.abc import Mapping

from bot.render.kit.step_writer import Writer
from rules import own_names
from rules.bonuses import Bonus
from rules.changes import Item
from rules.effects import inflicting
from rules.klo import editing
from rules.klo.notation import IGNORES_ARMOUR, STACKS
from rules.klo.sheet import STATS, Sheet
from rules.klo.words import TYPES
from rules.sheet import GearKind

_MARKS = {STACKS: "klo-stacks", IGNORES_ARMOUR: "klo-ignores-armour"}
_WORDS = re.compile(rf"\b(?:{IGNORES_ARMOUR}|[^\W\d]+(?: (?!{'|'.join(_MARKS)})[^\W\d]+\b(?!\())*)")
"""This finds a mark, or a whole name. A table's `blunt force` is so not taken for `blunt`."""


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    def translated(found: re.Match[str]) -> str:
        return writer(_MARKS[found[0]]) if found[0] in _MARKS else damage_type(writer, found[0])

    figures = _WORDS.sub(translated, inflicting.STANDARD.sub("", line).rstrip())
    return " ".join([figures, *inflicting.spelt(inflicting.names_in(line), writer("word-inflicts"), writer.quote)])


def stat_line(writer: Writer, line: str) -> str:
    figures, _, listed = line.partition(" Talents: ")
    held = editing.read(line, stored=True).talents if listed else {}
    return f"{figures} {writer('stat-talents')}: {talents(writer, held)}" if held else figures


def attribute_names(writer: Writer, sheet: Sheet) -> list[str]:
    return sheet.attribute_names(own_names.listed(own_names.ATTRIBUTES, writer.house))


def form_text(writer: Writer, sheet: Sheet) -> str:
    figures = " ".join(f"{stat} {sheet.base(stat)}" for stat in (*STATS, *attribute_names(writer, sheet)))
    held = {name: sheet.gives.get(name, ()) for name in sheet.talents}
    return f"{figures} {writer('stat-talents')}: {talents(writer, held)}" if held else figures


def item_words(writer: Writer, item: Item) -> tuple[str, str]:
    if item.kind == "characteristic":
        return item.name, str(item.value)
    return writer.quote(item.name), bonuses(writer, item.gives) if item.gives else ""


def bonuses(writer: Writer, given: tuple[Bonus, ...]) -> str:
    return editing.spelt_bonuses(given, lambda key: writer.term("bonus", key))


def talents(writer: Writer, held: Mapping[str, tuple[Bonus, ...]]) -> str:
    return ", ".join(
        f"{writer.quote(name)} {bonuses(writer, given)}" if given else writer.quote(name)
        for name, given in held.items()
    )


def damage_type(writer: Writer, name: str) -> str:
    """A table's own type is only letters, and stays as the table wrote it."""
    return writer.term("type", name) if name in TYPES.keys else name
