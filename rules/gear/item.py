"""This module reads one weapon or piece of armour as people write it: a name, figures, or a name and some figures."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.effects import inflicting
from rules.errors import Refusal
from rules.gear import counts, exact
from rules.gear.notation import ARMOUR, DESIGNATIONS, OTHER_FIGURES, GearNotation, training_named
from rules.parsing.splitting import QUOTED, enclosures, masked, unquoted
from rules.parsing.text import clean, halves, label
from rules.sheet import Gear, GearFinder, GearKind, Training

NOT_FOUND = ("catalogue-unknown", "name-near", "name-ambiguous")
"""The refusals with these codes are about a name, and not about figures."""
_QUOTED_NAME = re.compile(rf"({QUOTED}) ?:(.*)")
_MARK = re.compile(r"(.+?) ?\[([^\[\]]+)\]")
_ASIDE = re.compile(r" ?[\[(]([^\[\]()]*)[\])]|, ?([^,]*)$")
_FIGURES = re.compile(r"[0-9+?]")
_WEAPONS_FIGURES = re.compile(r"[+?:/]|(?<![^\W\d])[dkкд][0-9]|[0-9] [IRXEC]\b|[0-9] ?[mм]\b")
_NEVER_IN_A_NAME = re.compile(r"(?<![^\W\d])[dkкд][0-9]|[0-9-]/[0-9-]|\w ?\+ ?$|\?|:")
_FIRST_FIGURE = re.compile(r"[+-]?[0-9]|-/|\+|\w{1,2}\+|[dkк][0-9]")
_ONE_NUMBER = re.compile(r"[+-]? ?[1-9][0-9]*(?![0-9]| ?/| ?(?:klo|кло))", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"(\S+) [0-9]+$")
_BEFORE_A_FIGURE = ("L", "S", "C", "K", "Ś", "AP")
_SHORTEST_NAME = 3
_NAME_WORDS = 8
_LABEL_WORDS = 2
_USUAL_PROTECTION = 12
"""No catalogue has better armour than this, whereas weights and prices are often higher."""


class Item(NamedTuple):
    """This is a piece of gear, and how it was come by."""

    gear: Gear
    text: str
    by_name: bool = False
    """Its figures are those of the library or the catalogue."""
    by_start: bool = False
    """Only the start of its name was given."""
    counted: bool = False
    melee_assumed: bool = False
    left_out: tuple[str, ...] = ()
    exact: bool = False
    """It is a line as an export writes it."""


def require_usual_protection(name: str, figures: str) -> None:
    """Refuses a high number after a word that may as well be its label, as in `Plate Heft 15`."""
    word = name.rpartition(" ")[2]
    if figures.isdecimal() and limits.number(figures) > _USUAL_PROTECTION and not ARMOUR.get(word):
        raise Refusal("number-may-be-no-armour", word=word[: limits.NAME], name=name[: limits.NAME], number=figures)


def _without_training(text: str) -> tuple[str, Training | None]:
    for aside in reversed(list(_ASIDE.finditer(text))):
        in_the_name = text.startswith('"') and '":' in text[aside.end() :]
        if not in_the_name and (training := training_named(aside[1] or aside[2] or "")):
            return text[: aside.start()] + text[aside.end() :], training
    return text, None


def are_translations(first: str, second: str) -> bool:
    """Returns whether these are in different alphabets, as the halves of `English / Русское` are."""
    return bool(re.search("[а-яё]", first, re.IGNORECASE)) != bool(re.search("[а-яё]", second, re.IGNORECASE))


@dataclass(frozen=True)
class ItemReader:
    kind: GearKind
    notation: GearNotation
    find: GearFinder
    melee: bool = False
    """The list's heading says that its weapons are for melee."""
    _looked_up: dict[str, Gear | None] = field(default_factory=dict)

    def _whole_name(self, name: str) -> Gear | None:
        if name not in self._looked_up:
            self._looked_up[name] = None
            with suppress(Refusal):
                self._looked_up[name] = self.find.whole(self.kind, name)
        return self._looked_up[name]

    def known(self, name: str) -> Gear | None:
        """Returns the entry with this whole name. `Lasgun / Knife` is two names, and so not one entry's."""
        first, second = halves(name)
        if second and any(self.has_figures(half) and not self._whole_name(half) for half in (first, second)):
            return None
        if second and not are_translations(first, second):
            entries = (self._whole_name(first), self._whole_name(second))
            if len({entry and entry.line for entry in entries}) > 1:
                return None
        return self._whole_name(name)

    def starts_with_line_word(self, text: str) -> bool:
        lead = re.split("[(:0-9+]", text)[0].strip()
        return any(self.notation.is_line_word(self.kind, words) for words in (lead, lead.partition(" ")[0]))

    def has_figures(self, text: str) -> bool:
        """A number alone does not make a weapon's figures: `M36 Lasgun` is a name."""
        if self.kind == "armour" or self.starts_with_line_word(text) or text[:1].isdecimal():
            return bool(_FIGURES.search(text))
        return bool(_WEAPONS_FIGURES.search(text))

    def without_count(self, text: str) -> str:
        """Only weapons are counted, for `4 Flak` is armour's figures."""
        name = counts.uncounted(text) if self.kind == "weapon" else text
        if name == text or self.known(text):
            return text
        if self.known(name):
            return name
        if _FIGURES.search(name):  # `2 Claws (1d10 R)`, but not `2 I Pen 1` or `1d10 x2`
            is_named = name[:_SHORTEST_NAME].isalpha() and not self.starts_with_line_word(name)
            return name if is_named and (text.endswith(name) or name.endswith(")")) else text
        if singular := next(filter(self.known, counts.singulars(name)), None):
            return singular
        return text if self.starts_with_line_word(name) or len(name) < _SHORTEST_NAME else name

    def bare(self, text: str) -> str:
        """Returns the text without its marks, craftsmanship, training and count."""
        with suppress(Refusal):  # Two grades are refused when the item is read.
            text = self.notation.without_grade(text)[0] or text
        marked = _MARK.fullmatch(text)
        return self.without_count(_without_training(marked[1] if marked else text)[0])

    def _ends_in_points(self, name: str) -> bool:
        """In `Plate 8 (Body 10)` the 8 is a figure, whereas in `Plate Mk 8 (10)` it is part of the name."""
        last = _LAST_NUMBER.search(name)
        return bool(
            self.kind == "armour" and last and not DESIGNATIONS.get(last[1].strip(".")) and not self.known(name)
        )

    def in_brackets(self, text: str) -> tuple[str, str] | None:
        """Returns the name and the figures of `Scrap Bolter (Basic; 90m; …)`, with whatever follows the brackets."""
        for start, end in enclosures(text):
            name = text[:start].strip()
            inside = text[start + 1 : end - 1]
            if not name[:1].isalpha() or _NEVER_IN_A_NAME.search(name):
                return None
            is_rating = _FIGURES.search(name) and self.notation.is_line_word(self.kind, name.split()[-1])
            if text[start] != "(" or is_rating or self._ends_in_points(name) or self.known(text[:end]):
                continue
            if _FIGURES.search(inside) or (self.known(name) and self.notation.continues(self.kind, inside)):
                after = text[end:].strip(" ,;.")
                return name, f"{inside}, {after}" if after else inside
        return None

    def _name_then_figures(self, text: str) -> Iterator[tuple[str, str]]:
        """Yields the readings of `Flak 4`, `Mk 4 Plate 8` and `Miecz długi S+(?x3)`."""
        words = text.split(" ")
        for place in range(1, min(len(words), _NAME_WORDS + 1)):
            name = " ".join(words[:place]).strip(" |,;-")
            line = " ".join(words[place:])
            if not name[:1].isalpha() or _NEVER_IN_A_NAME.search(name):
                return
            leads_to_figures = words[place] in _BEFORE_A_FIGURE or self.starts_with_line_word(line)
            if self.kind == "armour" and self.known(name):
                leads_to_figures = leads_to_figures or self.notation.continues(self.kind, line)
            starts_figures = _FIRST_FIGURE.match(line) or (leads_to_figures and _FIGURES.search(line))
            could_be_a_name = len(name) >= _SHORTEST_NAME and not _FIGURES.search(name)
            if starts_figures and (could_be_a_name or self.known(name)):
                yield name, line

    def _readings(self, text: str) -> list[tuple[str, str]]:
        """Returns where the name might end and the figures begin, the likeliest first."""
        if quoted := _QUOTED_NAME.fullmatch(text):
            return [(unquoted(quoted[1]) or "", quoted[2].strip())]
        colons = [found.start() for found in re.finditer(":", masked(text))]
        named = [(text[:at].strip(), text[at + 1 :].strip()) for at in dict.fromkeys(colons[:1] + colons[-1:])]
        named = [each for each in named if not self.notation.continues(self.kind, f"{each[0]} 1")]
        plain = [each for each in named[:1] if not _FIGURES.search(each[0]) or self.known(each[0])]
        bracketed = self.in_brackets(text)
        apart = list(self._name_then_figures(text))
        entries = [each for each in reversed(apart) if self.known(each[0])]
        if self.kind == "armour" and entries and self.notation.is_label(entries[0][1].partition(":")[0]):
            plain = [each for each in plain if self.known(each[0])]  # The colon of `Mail WYT: 30` ends no name.
        # A quality is likelier the end of a name than the start of a line: `Power Field 1d10` has no name.
        unknown = sorted(apart, key=lambda each: self._starts_with_quality(each[1]))
        readings = [*plain, *([bracketed] if bracketed else []), *entries, ("", text), *named, *unknown]
        if self.kind == "armour" and self.notation.continues(self.kind, text) and not entries:
            readings.insert(0, ("", text))
        return list(dict.fromkeys(readings))

    def _starts_with_quality(self, line: str) -> bool:
        return self.kind == "weapon" and not _FIRST_FIGURE.match(line) and line.split()[0] not in _BEFORE_A_FIGURE

    def _require_no_label(self, name: str, line: str, text: str) -> None:
        """Refuses a reading that would take the 40 of `Plate Max.A 40` for the protection of a `Plate Max.A`."""
        number = _ONE_NUMBER.match(line)
        if number is None or not (number[0] == line or f"{name} {line}" in text):
            return
        for size in range(_LABEL_WORDS, 0, -1):
            last = " ".join(name.split()[-size:]).strip("(.")
            if self.notation.is_label(last) or OTHER_FIGURES.get(last) or DESIGNATIONS.get(last):
                raise Refusal("number-is-no-armour", text=f"{last} {number[0]}"[: limits.NAME])
        if " " in name and text == f"{name} {line}":
            require_usual_protection(name, line)

    def _figured(self, name: str, line: str, text: str) -> Item:
        """Reads figures beside a name. What they leave out comes from the entry of that name, if there is one."""
        if name and (renamed := self.known(line)):
            return Item(replace(renamed, name=label(name)), text, by_name=True)
        known = self.known(name) if name else None
        read = self.notation.completed(self.kind, name, line, known.line if known else "")
        name = name or read.name
        if name and not known and not _QUOTED_NAME.fullmatch(text):
            if name.count("(") > name.count(")") and text.count("(") == text.count(")"):
                raise Refusal("damage-missing" if self.kind == "weapon" else "armour-figures")
            if self.kind == "armour":
                self._require_no_label(name, line, text)
        is_the_entry = known is not None and known.line == read.line != line
        gear = known if known and is_the_entry else Gear(limits.retypable(read.line), name=name and label(name))
        return Item(gear, text, by_name=is_the_entry, melee_assumed=read.melee_assumed, left_out=read.left_out)

    def _unknown(self, name: str) -> Refusal:
        """Suggests the longest run of its words that is a name, as in `Lasgun (with a scope)`."""
        words = re.findall(r"[^\s()]+", name)[:_NAME_WORDS]
        runs = (words[start : start + size] for size in range(len(words) - 1, 0, -1) for start in range(len(words)))
        if known := next(filter(None, (self.known(" ".join(run)) for run in runs)), None):
            return Refusal("name-near", name=name, suggestion=self.find.title(self.kind, known))
        return Refusal("catalogue-unknown", name=name)

    def _name_or_figures(self, text: str) -> Item:
        if known := self.known(text):
            return Item(known, text, by_name=True)
        readings = self._readings(text)
        refusals = []
        for name, line in readings:
            try:
                return self._figured(name, line, text)
            except Refusal as refusal:
                refusals.append(refusal)
        name, line = readings[0]
        if not (name and ":" in text and not _FIGURES.search(line)):
            name = ""
            line = text
        if begun := self.find.whole(self.kind, line) or self.find.begun(self.kind, line):
            return Item(replace(begun, name=label(name)) if name else begun, text, by_name=True, by_start=True)
        if not self.has_figures(line):
            raise self._unknown(line)
        # A reading that never got to the figures does not know what is wrong with them.
        telling = (each for each in refusals if not each.code.endswith(("-missing", "-figures")))
        lacks_reach = refusals[0].code == "weapon-reach-missing" and self.in_brackets(text)
        raise refusals[0] if lacks_reach else next(telling, refusals[0])

    def exactly(self, text: str) -> Item | None:
        """Reads a line of an export, and nothing else."""
        gear = exact.read(self.kind, text.strip(), self.notation, self.find)
        return Item(gear, text, by_name=bool(gear.key)) if gear else None

    def _graded(self, item: Item, grade: str) -> Item:
        line = limits.retypable(self.notation.graded(self.kind, item.gear.line, grade))
        return item._replace(gear=replace(item.gear, line=line))

    def _read(self, text: str) -> Item:
        if item := self.exactly(text):
            return item._replace(exact=True)
        text = clean(text).strip("| ")
        limits.at_most("line", len(text), 2 * limits.LINE)
        marked = _MARK.fullmatch(text)
        if marked and self.kind == "weapon" and self.notation.round_named(marked[2]):
            item = self._read(marked[1])
            return item._replace(gear=self.notation.loaded(item.gear, marked[2]))
        rest, inflicted = inflicting.taken_out(text) if self.kind == "weapon" else (text, ())
        if inflicted and rest and not self.known(text):
            item = self._read(rest)
            line = limits.retypable(self.notation.with_inflicted(item.gear.line, inflicted))
            return item._replace(gear=replace(item.gear, line=line), text=text)
        ungraded, grade = self.notation.without_grade(text)
        if grade and ungraded and not self.known(text):
            return self._graded(self._read(ungraded), grade)._replace(text=text)
        text, training = (text, None) if self.known(text) else _without_training(text)
        bare = self.without_count(text)
        item = self._name_or_figures(bare)
        return item._replace(gear=replace(item.gear, training=training), text=text, counted=bare != text)

    def read(self, text: str, name: str = "") -> Item:
        """Reads one item, and refuses to take it for a melee weapon if it may shoot. `name` is one given apart."""
        item = self._read(text)
        if item.melee_assumed and self.melee:
            return item._replace(melee_assumed=False)
        if item.melee_assumed and self.notation.seems_a_gun(f"{name} {item.gear.name}", item.gear.line):
            raise Refusal("gun-without-range")
        return item

    def read_called(self, text: str, name: str) -> Item:
        """Reads an item whose name is given apart, and refuses figures that are too few for a thing of that name."""
        item = self.read(text, name)
        if name and self.kind == "armour" and not (item.by_name or item.gear.name or self.exactly(text)):
            figures, own_grade = self.notation.without_grade(item.text)
            line = self.notation.completed(self.kind, name, figures or item.text, "").line
            item = item._replace(gear=replace(item.gear, line=limits.retypable(line)))
            item = self._graded(item, own_grade) if own_grade else item
        grade = self.notation.without_grade(name)[1]
        return self._graded(item, grade) if grade else item

    def read_as_typed(self, text: str, name: str = "") -> Item:
        """Reads a command's option, where the user can at once say what would otherwise be assumed."""
        item = self.read_called(text, name)
        self.require_certain(item)
        return item

    def require_certain(self, item: Item) -> None:
        """Refuses an item of which anything was assumed or left out."""
        if item.melee_assumed:
            raise Refusal("weapon-reach-missing")
        if item.left_out:
            raise Refusal("word-unknown", word=item.left_out[0][: limits.NAME])
