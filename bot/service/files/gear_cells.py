"""Weapons or armour in one cell: `Lasgun; Old Faithful: melee 1d10+2 R [master]`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from bot import locales
from bot.locales import Language
from bot.service.catalogue import gear_name, read_gear
from rules import limits
from rules.errors import Refusal
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind, Training
from rules.text import fold, label

_QUOTED = '"(?:[^"]|"")*"'
_ITEM = re.compile(rf"\s*((?:{_QUOTED}(?=:))?[^;|\n]*)")
_QUOTED_NAME = re.compile(rf"({_QUOTED}):(.*)")
_PLAIN_NAME = re.compile(r'[^\W\d][^\d;:|"()\[\]]*')
_TRAINING = re.compile(r"(.*)\[([^\[\]]*)\]")
_TRAININGS: tuple[Training, ...] = get_args(Training)


def _written(rules: RuleSet[Any], kind: GearKind, gear: Gear, language: Language) -> str:
    listed = getattr(rules.catalogue, kind).get(gear.key) == gear.line
    text = gear_name(kind, replace(gear, name=""), language) if listed else gear.line
    if name := gear.name if listed or not gear.key else gear_name(kind, gear, language):
        quoted = '"' + name.replace('"', '""') + '"'
        text = f"{name if _PLAIN_NAME.fullmatch(name) else quoted}: {text}"
    return f"{text} [{gear.training}]" if gear.training else text


def write(rules: RuleSet[Any], kind: GearKind, carried: Iterable[Gear], language: Language) -> str:
    return "; ".join(_written(rules, kind, gear, language) for gear in carried)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Where the name might end and the figures begin, the likeliest first."""
    if quoted := _QUOTED_NAME.fullmatch(text):
        yield quoted[1][1:-1].replace('""', '"'), quoted[2]
        return
    name, colon, rest = text.partition(":")
    plain = colon and _PLAIN_NAME.fullmatch(name)
    yield (name, rest) if plain else ("", text)
    if colon:
        yield ("", text) if plain else (name, rest)
    if bracketed := re.fullmatch(r"([^()]+)\((.*)\)", text):
        yield bracketed[1], bracketed[2]


def _item(rules: RuleSet[Any], kind: GearKind, text: str, language: Language) -> Gear:
    limits.at_most("line", len(text), 2 * limits.LINE)
    marked = _TRAINING.fullmatch(text)
    word = locales.spellings("training", _TRAININGS).get(fold(marked[2])) if marked else None
    training = next((each for each in _TRAININGS if each == word), None)
    refusals = []
    for name, line in _readings(marked[1].strip() if marked and training else text):
        try:
            gear = read_gear(rules, kind, line.strip(), language)
            return replace(gear, name=label(name) if name else gear.name, training=training)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def read(rules: RuleSet[Any], kind: GearKind, cell: str, language: Language, left_out: list[str]) -> tuple[Gear, ...]:
    """A bare name that the catalogue does not have goes into `left_out`. Figures that cannot be read are refused."""
    items = [item for found in _ITEM.findall(cell) if (item := found.strip())]
    carried: list[Gear] = []
    for item in items:
        try:
            carried.append(_item(rules, kind, item, language))
        except Refusal as refusal:
            # Commas part the qualities in a line, and so can part items only in a list of bare names.
            if "," in item and not re.search("[0-9+:]", item):
                carried += read(rules, kind, item.replace(",", ";"), language, left_out)
            elif refusal.code == "catalogue-unknown":
                left_out.append(item)
            else:
                raise
        limits.at_most("weapons" if kind == "weapon" else kind, len(carried) + len(left_out), limits.GEAR)
    return tuple(carried)
