"""Gear as an export writes it, one item a line. Such a line is taken whole, and no library changes what it means.

Lasgun: 100m S/3/- 1d10+3 E(Ls) Reliable        an entry of the catalogue
"Old Tooth": melee 1d10+3 R [master]            a name of the table's own, with a training, a round or a jam
"Betsy": 100m S/3/- 1d10+4 E(Ls) [=lasgun]      an entry of the catalogue that was renamed or has other figures
"""

import re
from contextlib import suppress

from msgspec.structs import replace

from rules.errors import Refusal
from rules.gear.notation import GearNotation, training_named
from rules.parsing.splitting import QUOTED, quoted, unquoted
from rules.parsing.text import label
from rules.sheet import JAMMED, Gear, GearFinder, GearKind

_ITEM = re.compile(rf'(?P<title>{QUOTED}|[^:"]+): (?P<line>.+?)(?P<marks>(?: \[[^\[\]]+\])*)')
_KEY_MARK = "="


def _listed(kind: GearKind, title: str, line: str, find: GearFinder) -> Gear | None:
    return next((gear for gear in find.listed(kind, title) if gear.line == line), None)


def write(kind: GearKind, gear: Gear, notation: GearNotation, find: GearFinder) -> str:
    line = gear.line
    with suppress(Refusal):  # An earlier release may have spelt it otherwise.
        line = notation.completed(kind, "", line, "").line
    title = find.title(kind, gear) if gear.key and not gear.name else quoted(gear.name)
    marks = [gear.training or "", gear.round.replace("_", " "), JAMMED if gear.jammed else ""]
    if gear.key and _listed(kind, title, line, find) != Gear(line, gear.key):
        marks.append(_KEY_MARK + gear.key)
    return f"{title}: {line}" + "".join(f" [{mark}]" for mark in marks if mark)


def _with_mark(gear: Gear, mark: str, notation: GearNotation) -> Gear | None:
    if mark.startswith(_KEY_MARK):
        return replace(gear, key=mark.removeprefix(_KEY_MARK))
    if mark == JAMMED:
        return replace(gear, jammed=True)
    if training := training_named(mark):
        return replace(gear, training=training)
    loaded = notation.round_named(mark)
    return replace(gear, round=loaded) if loaded else None


def _is_standard(kind: GearKind, line: str, notation: GearNotation) -> bool:
    with suppress(Refusal):
        return notation.completed(kind, "", line, "").line == line
    return False


def read(kind: GearKind, text: str, notation: GearNotation, find: GearFinder) -> Gear | None:
    """Returns None for any text that `write` would not have made."""
    item = _ITEM.fullmatch(text)
    if item is None:
        return None
    gear: Gear | None = Gear(item["line"])
    for mark in re.findall(r"\[(.+?)\]", item["marks"]):
        gear = gear and _with_mark(gear, mark, notation)
    if gear is None:
        return None
    title = item["title"]
    name = unquoted(title)
    if name is None and not gear.key:
        entry = _listed(kind, title, gear.line, find)
        return entry and replace(gear, key=entry.key)
    if not _is_standard(kind, gear.line, notation):
        return None
    if name is None:
        name = "" if any(entry.key == gear.key for entry in find.listed(kind, title)) else title
    return replace(gear, name=name and label(name))
