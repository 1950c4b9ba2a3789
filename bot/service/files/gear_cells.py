"""Weapons or armour in one cell: `Lasgun, 2 frag grenades; Old Faithful: melee 1d10+2 R [master]`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, get_args

from msgspec.structs import replace

from bot import locales
from bot.locales import LANGUAGES, Language
from bot.service.catalogue import find_whole, gear_name, read_gear
from bot.service.library.encounters import counted
from bot.service.library.shelf import Shelf
from rules import limits
from rules.errors import Refusal, Term
from rules.faults import Faults
from rules.formats import GEAR_FORMATS
from rules.importing import FileNote, headers, noted
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind, Training
from rules.text import clean, fold, label

_WORDS = headers("rules")
_QUOTED = '"(?:[^"]|"")*"'
_BRACKETS = r"\((?:[^()\n]|\([^()\n]*\))*\)"
_BAR_IN_A_ROW = r"\|(?= ?(?:[+−–-]|[0-9]+ ?(?:\||$|KLO)|[LSCKŚ] ?\+))"
"""Before a figure, a bar is between the cells of a pasted row and not between items."""
_ITEM = re.compile(rf"\s*((?:{_QUOTED}(?=:))?(?:{_BRACKETS}|{_BAR_IN_A_ROW}|[^;|\n])*)")
_JOINT = re.compile(rf"{_QUOTED}:|{_BRACKETS}|(, ?| ?\+ ?(?=[^\W\d]{{3}})| [+&/] | (?:and|or|i|oraz|lub|и|или) )")
_QUOTED_NAME = re.compile(rf"({_QUOTED}):(.*)")
_PLAIN_NAME = re.compile(r'[^\W\d][^\d;:|"()\[\]]*')
_ASIDE = re.compile(r" ?[\[(]([^\[\]()]*)[\])]|, ?([^,]*)$")
_MARK = re.compile(r"(?<=.) ?\[[^\[\]]+\]$")
_AMOUNT = re.compile(r"(.+?) ?(?:\([0-9]{1,3}\)|(?:\(|with |w/ ?|z |с )?[0-9]{1,3} ?([^\W\d][^\d()]*)\)?)")
_WEAPONS_FIGURES = re.compile(r"[+?:/]|(?<![^\W\d])[dkкд][0-9]|[0-9] [IRXEC]\b")
_FIGURES = re.compile(r"[0-9+?:]")
_FIRST_FIGURE = re.compile(r"[+-]?[0-9]|\+|\w{1,2}\+|[dkк][0-9]")
_TRAININGS: tuple[Training, ...] = get_args(Training)
_NAME_WORDS = 8
_NOT_FOUND = ("catalogue-unknown", "name-near", "name-ambiguous")


def _written(rules: RuleSet[Any], kind: GearKind, gear: Gear, language: Language) -> str:
    listed = getattr(rules.catalogue, kind).get(gear.key) == gear.line
    text = gear_name(kind, replace(gear, name=""), language) if listed else gear.line
    if name := gear.name if listed or not gear.key else gear_name(kind, gear, language):
        quoted = '"' + name.replace('"', '""') + '"'
        text = f"{name if _PLAIN_NAME.fullmatch(name) else quoted}: {text}"
    mark = gear.training or gear.round.replace("_", " ")
    return f"{text} [{mark}]" if mark else text


def write(rules: RuleSet[Any], kind: GearKind, carried: Iterable[Gear], language: Language) -> str:
    return "; ".join(_written(rules, kind, gear, language) for gear in carried)


def training_named(text: str) -> Training | None:
    word = locales.spellings("training", _TRAININGS).get(fold(text)) or _WORDS["training"].get(text)
    return next((each for each in _TRAININGS if each == word), None)


def _without_training(text: str) -> tuple[str, Training | None]:
    asides = [] if text.startswith('"') and not text.endswith("]") else list(_ASIDE.finditer(text))
    for aside in reversed(asides):
        if training := training_named(aside[1] or aside[2] or ""):
            return text[: aside.start()] + text[aside.end() :], training
    return text, None


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Where the name might end and the figures begin, the likeliest first."""
    if quoted := _QUOTED_NAME.fullmatch(text):
        yield quoted[1][1:-1].replace('""', '"'), quoted[2]
        return
    name, colon, rest = text.partition(":")
    plain = colon and _PLAIN_NAME.fullmatch(name)
    bracketed = re.fullmatch(r"([^()]*[^\W\d]{2}[^()]*?) ?\((.*[0-9+?].*)\)", text)
    if plain:
        yield name, rest
    elif bracketed and _PLAIN_NAME.fullmatch(bracketed[1]):
        yield bracketed[1], bracketed[2]
    yield "", text
    if colon and not plain:
        yield name, rest
    if bracketed:
        yield bracketed[1], bracketed[2]


class Reader:
    """Reads the cells of one kind of gear, and gathers what it skipped or assumed."""

    def __init__(self, rules: RuleSet[Any], kind: GearKind, language: Language, shelf: Shelf) -> None:
        self.rules, self.kind, self.language, self.shelf = rules, kind, language, shelf
        self.layout = GEAR_FORMATS[rules.key]
        self.unknown: list[Refusal] = []
        """For each bare name that was skipped, the reason."""
        self.faults = Faults()
        self._assumed: dict[str, list[str]] = {"counted-once": [], "taken-as-melee": []}

    @property
    def notes(self) -> list[FileNote]:
        notes = [note for why, names in self._assumed.items() for note in noted(why, names)]
        notes += noted("not-in-catalogue", [str(e.facts["name"]) for e in self.unknown if e.code == _NOT_FOUND[0]])
        for refusal in self.unknown:
            if meant := refusal.facts.get("names") or refusal.facts.get("suggestion"):
                options = " / ".join(map(self._worded, meant if isinstance(meant, list) else [meant]))
                notes.append(FileNote("perhaps-meant", (f"{refusal.facts['name']} → {options}",)))
        return notes

    def _worded(self, name: object) -> str:
        return locales.text(self.language, "-".join(name)) if isinstance(name, Term) else str(name)

    def _known(self, name: str) -> Gear | None:
        with suppress(Refusal):
            if found := find_whole(self.rules, (self.kind,), name, self.language, self.shelf):
                return found.gear(self.rules, self.kind)
        return None

    def _without_count(self, text: str) -> str:
        """Only before or after a bare name: `4 Flak` is armour's figures."""
        if self.kind == "armour" or self._known(text):
            return text
        amount = _AMOUNT.fullmatch(text)
        name = (
            amount[1]
            if amount and (not amount[2] or _WORDS["units"].get(amount[2].strip(". ")))
            else counted(text).name
        )
        if self._known(name) or not (_FIGURES.search(name) or self._is_line_word(name) or len(name) < 3):
            return name
        return text

    def _is_line_word(self, text: str) -> bool:
        """Whether it starts with a word that a line of figures may hold."""
        lead = re.split("[(:0-9+]", text)[0].strip()
        return any(self.layout.is_line_word(self.kind, words) for words in (lead, lead.partition(" ")[0]))

    def _has_figures(self, text: str) -> bool:
        """A number alone does not make a weapon's: `M36 Lasgun` is a name."""
        if self.kind == "armour" or self._is_line_word(text) or text[:1].isdecimal():
            return bool(_FIGURES.search(text))
        return bool(_WEAPONS_FIGURES.search(text) or re.search(r"[0-9] ?[mм]\b", text))

    def _unknown(self, name: str) -> Refusal:
        """With the longest run of its words that is a name, as in `Lasgun (Good quality)`."""
        words = re.findall(r"[^\s()]+", name)[:_NAME_WORDS]
        runs = (words[start : start + size] for size in range(len(words) - 1, 0, -1) for start in range(len(words)))
        if known := next(filter(None, (self._known(" ".join(run)) for run in runs)), None):
            return Refusal("name-near", name=name, suggestion=gear_name(self.kind, known, self.language))
        return Refusal("catalogue-unknown", name=name)

    def _starts_item(self, before: str, part: str) -> bool:
        bare, previous = (self._without_count(_without_training(_MARK.sub("", each))[0]) for each in (part, before))
        closed = re.fullmatch(rf"{_PLAIN_NAME.pattern} {_BRACKETS}", previous) and not self._is_line_word(previous)
        open_line = self._has_figures(previous) and not closed and not self._known(previous)
        lone_word = self.layout.is_line_word(self.kind, re.split("[(0-9+-]", part)[0]) and not self._known(bare)
        if training_named(part) and not _WORDS["nothing"].get(part):
            return False
        if not open_line:
            return bool(self._known(bare)) or (bare[0].isalpha() and not lone_word)
        if self._known(bare):
            return not self.layout.is_line_word(self.kind, part)
        if self._is_line_word(part):
            return ":" in part
        own_figures = r"[^\W\d]{3}.*?(?::|\b[0-9]*[dkкд][0-9]|\b[LSCKŚ] ?\+)"
        if self.kind == "armour":
            own_figures = r"[^\W\d]{3}.*?(?::|[ (][0-9+])"
        return bare != _MARK.sub("", part) or bool(re.match(own_figures, part))

    def _items(self, cell: str) -> Iterator[str]:
        """Commas part the qualities in a line as well as items, so a part is an item only if it looks like one."""
        for text in filter(None, map(clean, _ITEM.findall(cell))):
            limits.at_most("line", len(text), limits.BLOCK)
            joints = [] if self._known(text) else [found for found in _JOINT.finditer(text) if found[1]]
            start = 0
            for joint, following in zip(joints, [*joints[1:], None], strict=False):
                before = text[start : joint.start()].strip()
                part = text[joint.end() : following.start() if following else None].strip()
                if not before or (part and self._starts_item(before, part)):
                    yield before
                    start = joint.end()
            yield text[start:].strip(" ,")

    def _name_then_figures(self, text: str) -> list[tuple[str, str]]:
        """As in `Flak 4` and `Miecz długi S+(?x3)`."""
        words = text.split(" ")
        first = next((place for place, word in enumerate(words) if _FIRST_FIGURE.match(word)), 0)
        if first > 1 and (words[first - 1] in ("L", "S", "C", "K", "Ś", "AP") or self._is_line_word(words[first - 1])):
            places = [first - 1, first]
        else:
            places = [first] if first else []
        return [(" ".join(words[:place]).strip(" |,-"), " ".join(words[place:])) for place in places]

    def _of_an_npc(self, name: str, line: str) -> Gear | None:
        """A catalogue NPC's own weapon, as an export writes it."""
        catalogue = self.rules.catalogue
        weapons = (gear for npc in catalogue.npc.values() for gear in catalogue.weapons_of(npc))
        alike = (gear for gear in weapons if gear.line == line.strip() and self.kind == "weapon")
        return next((gear for gear in alike if name in (gear_name("weapon", gear, each) for each in LANGUAGES)), None)

    def _figured(self, name: str, line: str, melee: bool) -> Gear:
        """Figures beside a name. What they leave out comes from the entry of that name, if there is one."""
        if not (name and _FIGURES.search(line)) or self._known(line):
            gear = read_gear(self.rules, self.kind, line, self.language, self.shelf)
            return replace(gear, name=label(name)) if name else gear
        if own := self._of_an_npc(name, line):
            return own
        known = self._known(name)
        whole, guessed = self.layout.completed(self.kind, name, line, known.line if known else "")
        if guessed and not melee:
            self._assumed["taken-as-melee"].append(name)
        if known and known.line == whole != line:
            return known
        return Gear(whole, name=label(name))

    def item(self, text: str, melee: bool = False) -> Gear:
        limits.at_most("line", len(text), 2 * limits.LINE)
        if (marked := re.fullmatch(r"(.+?) ?\[([^\[\]]+)\]", text)) and self.kind == "weapon" and self.rules.rounds:
            with suppress(Refusal):
                return self.rules.loaded(self.item(marked[1], melee), marked[2])
        text, training = _without_training(clean(text).strip("| "))
        if (bare := self._without_count(text)) != text:
            self._assumed["counted-once"] += [text] if self._known(bare) else []
            text = bare
        if known := self._known(text):
            return replace(known, training=training)
        apart = [] if ":" in text else self._name_then_figures(text)
        readings = [*(each for each in apart if self._known(each[0])), *_readings(text), *apart]
        refusals = []
        for name, line in readings:
            try:
                return replace(self._figured(name.strip(), line.strip(), melee), training=training)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals[0].code == "catalogue-unknown" or (_FIGURES.search(text) and not self._has_figures(text)):
            raise self._unknown(str(refusals[0].facts.get("name", text)))
        # A reading that never got to the figures does not know what is wrong with them.
        raise next((each for each in refusals if not each.code.endswith(("-missing", "-figures"))), refusals[0])

    def read(self, cell: str, melee: bool = False) -> list[Gear]:
        """A bare name that is not known goes into `unknown`. Figures that cannot be read are refused, each in turn."""
        carried: list[Gear] = []
        for text in filter(None, self._items(cell)):
            if _WORDS["nothing"].get(text):
                continue
            try:
                carried.append(self.item(text, melee))
            except Refusal as refusal:
                (self.unknown if refusal.code in _NOT_FOUND else self.faults.found).append(refusal)
            given = len(carried) + len(self.unknown) + len(self.faults.found)
            limits.at_most("weapons" if self.kind == "weapon" else self.kind, given, limits.GEAR)
        return carried


def read_one(rules: RuleSet[Any], kind: GearKind, text: str, language: Language, shelf: Shelf) -> Gear:
    """For a command: a name, a line, or an item as a cell may have it, as long as nothing has to be assumed."""
    try:
        return read_gear(rules, kind, text, language, shelf)
    except Refusal as refusal:
        reader = Reader(rules, kind, language, shelf)
        try:
            gear = reader.item(text)
        except Refusal as better:
            raise (better if text.endswith(")") and better.code == "word-misspelt" else refusal) from None
        if reader.notes:
            raise
        return gear
