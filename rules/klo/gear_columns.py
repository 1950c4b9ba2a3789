"""A `klo` weapon or armour is a row of a spreadsheet, in the columns of the rules' own tables."""

import re
from collections.abc import Container

from msgspec.structs import replace

from rules import limits
from rules.effects import inflicting
from rules.errors import Refusal
from rules.files.faults import located
from rules.files.importing import Json, headers, is_nothing, whole
from rules.gear.notation import Completed, GearNotation
from rules.klo import armour, words
from rules.klo.notation import STACKS, amended, completed_armour, read_armour, read_wound, stored_armour, stored_wound
from rules.klo.words import MARKS, STAT_WORDS
from rules.parsing.text import clean, fold
from rules.sheet import Gear, GearKind
from rules.steps import Step

_COLUMNS = headers("rules.klo")["gear"]
require_wearable = armour.require_wearable


class Figures:
    """This is the rule set's `GearNotation`."""

    def is_line_word(self, kind: GearKind, text: str) -> bool:
        return bool(
            words.types().get(text.partition("/")[0]) or MARKS.get(text) or (kind == "armour" and STAT_WORDS.get(text))
        )

    def is_label(self, text: str) -> bool:
        return self.is_line_word("armour", text) and not MARKS.get(text)

    def seems_a_gun(self, name: str, line: str) -> bool:
        """These rules give no weapon a range."""
        return False

    def continues(self, kind: GearKind, text: str) -> bool:
        """No number follows a weapon's type, so `Ogień: S+k6 ogień` has a name."""
        if kind == "weapon" and inflicting.TYPED.match(fold(text)):
            return True
        if kind == "weapon" and re.search("[0-9:]", text):
            return False
        return self.is_line_word(kind, re.split("[0-9:+-]", text)[0])

    def completed(self, kind: GearKind, name: str, line: str, known: str) -> Completed:
        if kind == "armour" and known and self.continues(kind, line):
            return Completed(str(amended(stored_armour(known), line)))
        if kind == "armour":
            return Completed(str(completed_armour(stored_armour(known), line) if known else read_armour(line)))
        wound = read_wound(line)
        entry = stored_wound(known) if known else wound
        whole_wound = replace(
            wound,
            types=wound.types or entry.types,
            ignores_armour=wound.ignores_armour or entry.ignores_armour,
            inflicts=wound.inflicts or entry.inflicts,
        )
        return Completed(str(whole_wound))

    def with_inflicted(self, line: str, names: tuple[str, ...]) -> str:
        wound = stored_wound(line)
        return str(replace(wound, inflicts=inflicting.joined(*wound.inflicts, *names)))

    def unwielded(self, line: str) -> str:
        return line

    def grade_named(self, text: str) -> None:
        return None

    def without_grade(self, text: str) -> tuple[str, str]:
        return text, ""

    def graded(self, kind: GearKind, line: str, grade: str) -> str:
        return line

    def round_named(self, text: str) -> None:
        return None

    def loaded(self, gear: Gear, round_name: str) -> Gear:
        raise Refusal("unused", name="round", rules="klo")


notation: GearNotation = Figures()


def gear_column(header: str) -> str | None:
    stat = STAT_WORDS.get(header)
    return (
        _COLUMNS.get(header)
        or words.types().get(header)
        or MARKS.get(header)
        or (stat if stat in ("WYT", "IN") else None)
    )


def gear_kind(keys: Container[str | None]) -> GearKind | None:
    if "damage" in keys:
        return "weapon"
    return "armour" if "general" in keys or "KLO" in keys else None


def _number(cells: dict[str, str], key: str) -> int:
    with located(column=key):
        return whole(cells[key])


def _mark(cells: dict[str, str], key: str) -> str:
    """Return a mark of the line, if its column says yes."""
    if key not in cells or is_nothing(cells[key]):
        return ""
    answer = headers("rules.files")["answers"].get(cells[key])
    if answer is None:
        with located(column=key):
            raise Refusal("file-choice", value=cells[key], values=["1", "0"])
    return key.replace("_", " ") if answer == "yes" else ""


def _wound_line(cells: dict[str, str]) -> str:
    return str(read_wound(f"{cells['damage']} {cells.get('type', '')} {_mark(cells, 'ignores_armour')}"))


def _armour_figures(cells: dict[str, str]) -> str:
    general = clean(cells.get("general", "0"))
    if not any(map(str.isalpha, general.replace("E+", ""))):
        general = f"{_number(cells | {'general': general}, 'general'):+}"
    parts = [f"{_number(cells, 'KLO')}KLO"] if "KLO" in cells else []
    parts.append(general)
    parts += [f"{key} {_number(cells, key)}" for key in (*words.types().keys, "WYT", "IN") if key in cells]
    parts.append(_mark(cells, STACKS))
    return " ".join(filter(None, parts))


def gear_line(kind: GearKind, cells: dict[str, str]) -> Completed:
    if gear_kind(cells) != kind:
        raise Refusal("file-no-figures")
    line = _wound_line(cells) if kind == "weapon" else str(read_armour(_armour_figures(cells)))
    return Completed(limits.retypable(line))


def row_figures(kind: GearKind, cells: dict[str, str]) -> str:
    """A cell's 0 stays among an armour's figures, or the entry of its name would fill the gap."""
    line = gear_line(kind, cells).line
    return line if kind == "weapon" else _armour_figures(cells)


def from_item(document: Json) -> tuple[GearKind, str, list[Step]]:
    raise Refusal("file-other-rules", theirs="doombc", ours="klo")


def is_poorer_copy(kind: GearKind, line: str, listed_line: str) -> bool:
    """These rules have no Foundry packs."""
    return False
