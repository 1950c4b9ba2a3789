"""This module reads a list of weapons or armour: `Lasgun, 2 frag grenades; Old Faithful: melee 1d10+2 R [master]`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from rules import limits
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.gear.counts import counted
from rules.gear.item import NOT_FOUND, Item, ItemReader, are_translations, require_usual_protection
from rules.gear.notation import JOINTS, NOTHING, training_named
from rules.parsing.splitting import masked, parts, split, with_quotations_of
from rules.parsing.text import clean

_WORD_BETWEEN = "|".join(JOINTS.spellings.values())
_BAR = r"\|(?! ?(?:[+-]|[0-9]+ ?(?:\||$|KLO)|[LSCKŚ] ?\+))"
"""Before a figure, a bar is between the cells of a pasted row and not between items."""
_JOINT = re.compile(
    rf" ?(?:[\n;•]|{_BAR}|,) ?(?:(?:{_WORD_BETWEEN}) )?| ?\+ ?(?=[^\W\d]{{3}})| (?:[+&/]|{_WORD_BETWEEN}) "
)
_ENDS_AN_ITEM = re.compile(r"[\n;•|]")
_OWN_FIGURES = {
    "weapon": re.compile(r'"[^"]*":|[^\W\d]{3}.*?(?::|\b[0-9]*[dkкд][0-9]|\b[LSCKŚ] ?\+)'),
    "armour": re.compile(r'"[^"]*":|[^\W\d]{3}.*?(?::|[ (][0-9+])'),
}
_DICE_FIRST = re.compile("[0-9]*[dkкд][0-9]")
_BULLET = re.compile(r"^(?:[0-9]{1,2}[.)]|\*) (?=[^\W\d])")
_MOST_PARTS_IN_A_NAME = 3


@dataclass
class GearList:
    items: list[Item] = field(default_factory=list)
    unknown: list[Refusal] = field(default_factory=list)
    """Each name without figures that was skipped has its reason here."""
    faulty: list[tuple[str, Refusal]] = field(default_factory=list)
    """The figures of these items could not be read. Each has the reason."""
    left_out: list[str] = field(default_factory=list)
    """Remarks that were not understood, and armour that is only an alternative."""
    has_choice: bool = False

    def refuse_choice(self) -> None:
        if self.has_choice:
            raise Refusal("armour-choice")

    def refuse_faulty(self) -> None:
        """Raises the first fault in figures, if there is one, with the others after it."""
        faults = Faults()
        faults.found += [refusal for _, refusal in self.faulty]
        faults.refuse()


def _starts_item(reader: ItemReader, before: str, joint: str, part: str) -> bool:
    """Commas part the qualities in a line as well as items, so a part is an item only if it looks like one."""
    bare = reader.bare(part)
    previous = reader.bare(before)
    is_entry = bool(reader.known(bare))
    follows_entry = bool(reader.known(previous))
    follows_figures = reader.has_figures(previous) and not follows_entry
    closed = before.endswith(")") and bool(reader.in_brackets(previous)) and not reader.starts_with_line_word(previous)
    is_open = follows_figures and not closed
    if NOTHING.get(part) and not (is_open and part == "-"):
        return True
    if training_named(part) or reader.notation.grade_named(part):
        return False
    if joint == " / " and are_translations(re.split("[(:0-9]", part)[0], before) and not follows_figures:
        keys = {entry.key for name in (previous, bare) if (entry := reader.known(name)) and entry.key}
        return len(keys) > 1
    if not follows_figures and _DICE_FIRST.match(part):
        return False
    if reader.notation.continues(reader.kind, part):
        if is_entry:
            return not is_open or bool(_ENDS_AN_ITEM.search(joint))
        if reader.kind == "armour" and not follows_figures:
            return follows_entry and not reader.has_figures(part)
        return not (is_open or reader.kind == "armour") and (closed or follows_entry)
    if is_entry:
        return not (is_open and reader.notation.is_line_word(reader.kind, bare))
    if _ENDS_AN_ITEM.search(joint):
        return True
    if not is_open:
        is_line_word = reader.notation.is_line_word(reader.kind, re.split("[(0-9+-]", part)[0])
        return closed or ((bare[0] in '"“„«' or bare[0].isalpha()) and (follows_entry or not is_line_word))
    if reader.starts_with_line_word(part):
        is_named = re.match(r"[^\W\d]+ [^\W\d]{3}", part) and _OWN_FIGURES[reader.kind].match(masked(part))
        return ":" in masked(part) or bool(is_named or (reader.in_brackets(part) and len(part.split()) > 1))
    is_counted = part not in (bare, counted(part)[0])
    return is_counted or bool(_OWN_FIGURES[reader.kind].match(part))


def _with_whole_names(reader: ItemReader, pieces: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Joins the parts of a known name that has a joint in it, such as `Sword and Board`."""
    start = 0
    while start < len(pieces):
        joint, text = pieces[start]
        longer = text
        end = start + 1
        for after, (between, more) in enumerate(pieces[start + 1 : start + _MOST_PARTS_IN_A_NAME], start + 2):
            longer += between + more
            if between == " / " or _ENDS_AN_ITEM.search(between) or reader.has_figures(longer):
                break
            if reader.known(longer):
                text = longer
                end = after
        yield joint, text
        start = end


def _loose_items(reader: ItemReader, text: str) -> Iterator[tuple[str, str]]:
    """Yields the text of each item, after the joint before it."""
    limits.at_most("line", max(map(len, split(text, ";\n")), default=0), limits.BLOCK)
    lead = ""
    item = ""
    for joint, part in _with_whole_names(reader, list(parts(text, _JOINT))):
        part = _BULLET.sub("", clean(part)).rstrip(".")
        if not part:
            continue
        if item and not _starts_item(reader, item, joint, part):
            limits.at_most("line", len(item), 2 * limits.LINE)
            item += joint.replace("\n", "; ") + part
            continue
        if item:
            yield lead, item
        lead = joint
        item = part
    if item:
        yield lead, item


def _texts(reader: ItemReader, text: str) -> Iterator[tuple[str, str]]:
    """A line that an export wrote is one item, whatever it holds."""
    for is_exact, lines in groupby(text.splitlines(), key=lambda line: bool(reader.exactly(line))):
        if is_exact:
            yield from (("\n", line) for line in lines)
        else:
            yield from _loose_items(reader, "\n".join(map(clean, lines)))


def _goes_on(reader: ItemReader, line: str, following: str) -> bool:
    """Returns whether a page broke an item between these lines. It did not if either is whole without the other."""
    last = "".join(split(line)[-1:])
    first = "".join(split(following)[:1])
    if not last or line.endswith((",", ";")):
        return False
    if following.startswith("(") or reader.known(f"{last} {first.partition('(')[0]}"):
        return True
    has_figures = reader.has_figures(line if reader.starts_with_line_word(last) else last)
    return not (has_figures or NOTHING.get(last) or any(reader.known(reader.bare(each)) for each in (last, first)))


def unwrapped(reader: ItemReader, text: str) -> str:
    """Joins the lines that a printed page broke in the middle of an item."""
    lines: list[str] = []
    for line in map(clean, split(text, "\n")):
        if lines and _goes_on(reader, lines[-1], line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def read_list(reader: ItemReader, text: str) -> GearList:
    """Reads on past whatever is unknown or faulty, and leaves it to the caller to refuse or report that."""
    found = GearList()
    for joint, each in _texts(reader, text):
        if NOTHING.get(each):
            continue
        if reader.kind == "armour" and found.items and JOINTS.get(joint.strip(" ,;\n")) == "or":
            found.left_out.append(each)  # Of a choice, the first is worn.
            found.has_choice = True
            continue
        try:
            item = reader.read(with_quotations_of(text, each))
            name = item.gear.name
            if reader.kind == "armour" and found.items and name and not reader.known(name):
                require_usual_protection(name, each.removeprefix(f"{name} "))  # It may be a figure of the piece before.
            found.items.append(item)
            found.left_out += item.left_out
        except Refusal as refusal:
            if refusal.code in NOT_FOUND:
                found.unknown.append(refusal)
            else:
                found.faulty.append((each, refusal))
        given = len(found.items) + len(found.unknown) + len(found.faulty)
        limits.at_most("weapons" if reader.kind == "weapon" else "armour", given, limits.GEAR)
    return found
