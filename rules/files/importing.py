"""The rule sets share strict values, and the parts that every sheet has, in taking a sheet from a file."""

import re
from collections.abc import Container, Iterator
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.dice import parse
from rules.effects import Effect, chains, checking, own
from rules.errors import Refusal
from rules.gear.notation import NOTHING
from rules.orders import Location, RowRuling
from rules.packaged import load
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import clean, label, tidy
from rules.ruleset import RuleSet
from rules.sheet import JAMMED, BaseSheet, Gear, GearKind
from rules.steps import Step
from rules.time.turns import Key, Moment

T = TypeVar("T")
S = TypeVar("S", bound=BaseSheet)
Json = dict[str, Any]
Cell = str | int
RUNNING_TOTAL = 10**9
"""This bounds the figures that play itself can take past `limits.NUMBER`, such as minutes and Wounds lost."""
LAST_ROW = 10
HEALTH = "health"
"""In an update, this is among the assumed figures if the file does not say how hurt the character is."""
_WHOLE = re.compile(r"[+-]?[0-9]{1,12}(?:[.,]0{1,2}|(?:[.,][0-9]{1,9})?[eE]\+[0-9]{1,2})?")
"""Three zeros could be thousands."""
_GAP_IN_A_NUMBER = re.compile(r"(?<=^[+-]) |(?<=[0-9]) (?=[0-9]{3}(?![0-9]))")


class FileNote(Step, frozen=True, tag="file-note"):
    """Something that an import assumed or skipped."""

    why: str
    names: tuple[str, ...] = ()


class Figure(Struct, frozen=True):
    max: int
    current: int | None = None


def noted(why: str, names: list[str]) -> list[FileNote]:
    """Return a note about these names, if there are any."""
    unique = [tidy(name)[: limits.NAME] for name in dict.fromkeys(names)]
    if len(unique) > limits.TARGETS:
        unique[limits.TARGETS :] = ["…"]
    return [FileNote(why, tuple(unique))] if unique else []


@cache
def headers(package: str, name: str = "columns.toml") -> dict[str, Vocabulary]:
    sections = load(package, name, dict[str, dict[str, list[str]]])
    return {name: Vocabulary(words) for name, words in sections.items()}


def require(sound: object, field: str, value: object) -> None:
    if not sound:
        raise Refusal("file-value", field=field, value=str(value) or '""')


def within(field: str, value: float | None, lowest: int, highest: int = limits.NUMBER) -> None:
    if value is not None and not lowest <= value <= highest:
        raise Refusal("file-range", field=field, value=str(value), lowest=lowest, highest=highest)


def is_nothing(cell: str) -> bool:
    """Says whether a cell is a word such as `none`, `brak` or `нет`."""
    return bool(cell.strip() and NOTHING.get(cell.strip(" .")))


def whole(cell: str) -> int:
    """Read a whole number as spreadsheets write it: `35`, `+35`, `35.0`, `35,00`, `1 200` or `3.5E+01`."""
    found = _WHOLE.fullmatch(_GAP_IN_A_NUMBER.sub("", clean(cell)))
    number = Decimal(found[0].replace(",", ".")) if found else None
    if number is None or number != int(number):
        raise Refusal("file-number", value=cell)
    return limits.number(str(int(number)))


def require_unsigned(cell: str, may_be_negative: bool = False) -> None:
    """In a stat line `+5` is a change. A file may be sent twice, so its cells hold only the figures themselves."""
    signs = "+" if may_be_negative else "+-"
    if re.search(rf"(?:^|/) ?[{signs}] ?[0-9]", clean(cell)):
        raise Refusal("file-signed", value=cell)


def converted(raw: object, shape: type[T], field: str = "") -> T:
    """msgspec's messages are English, so only the path is taken from them."""
    try:
        return msgspec.convert(raw, shape, strict=False)
    except msgspec.ValidationError as error:
        path = field + "".join(re.findall(r" - at (?:`key` in )?`\$(.*)`$", str(error)))
        if missing := re.match("Object missing required field `(.*?)`", str(error)):
            raise Refusal("file-field-missing", field=f"{path}.{missing[1]}".strip(".")) from None
        raise Refusal("file-field", field=path.strip(".") or "JSON") from None


def unread(raw: object, read: object) -> Iterator[str]:
    """Yield the keys of `raw` that found no place in what it was converted to."""
    if isinstance(raw, dict) and isinstance(read, Struct | dict):
        fields = read if isinstance(read, dict) else msgspec.structs.asdict(read)
        for key, value in raw.items():
            yield from unread(value, fields[key]) if key in fields else [key]
    elif isinstance(raw, list) and isinstance(read, list | tuple):
        for pair in zip(raw, read, strict=False):
            yield from unread(*pair)


def check_key(field: str, key: Key) -> None:
    within(field, key.initiative, -RUNNING_TOTAL, RUNNING_TOTAL)
    within(field, key.tie_break, 0)
    within(field, key.joined, 0, RUNNING_TOTAL)


def check_moment(field: str, moment: Moment | None) -> None:
    if moment is not None:
        within(field, moment.round, 0, RUNNING_TOTAL)
        check_key(field, moment.key)


def _check_own(rules: RuleSet[Any], sheet: BaseSheet, effect: Effect) -> None:
    """An own effect must carry all that it leads to, within the bounds that the library sets."""
    carried = own.declarations_of(effect)
    limits.at_most("effects", len(carried), limits.EFFECTS)
    for declaration in (*dict(effect.leads_to).values(), carried[effect.kind]):
        for fault in checking.faults(rules.effects, declaration, sheet):
            require(False, "effects.declared", fault)
        for name in own.named_in(declaration):
            require(name in carried, "effects.leads_to", name)
    if any(any(own.named_in(declaration)) for declaration in carried.values()):
        chains.require_bounded(carried, [effect.kind])


def sound_effect(rules: RuleSet[Any], sheet: BaseSheet, effect: Effect) -> Effect:
    """As in `/effect add`, a kind may be in any language, and one that is not known is the table's own words."""
    kind = None if effect.own_words else sheet.declarations.words.get(effect.kind)
    for field in ("rounds", "turns", "minutes", "progress"):
        within(f"effects.{field}", getattr(effect, field), 0, RUNNING_TOTAL)
    lowest = -RUNNING_TOTAL if kind and sheet.declarations.by_kind[kind].level_is_penalty else 0
    within("effects.level", effect.level, lowest, RUNNING_TOTAL)
    require(effect.part in ("", *get_args(Location)), "effects.part", effect.part)
    require(len(effect.cause) <= limits.NAME, "effects.cause", effect.cause)
    require(len(set(effect.scope)) == len(effect.scope), "effects.scope", ", ".join(effect.scope))
    check_moment("effects.ends", effect.ends)
    require(not (effect.dice and parse(effect.dice).names), "effects.dice", effect.dice)
    held = sheet.declarations.by_kind[kind].holds if kind else ""
    for name, count in effect.counts:  # a modifier can be below 0, and so can a period that starts late
        within("effects.counts", count, 0 if name == held else -RUNNING_TOTAL, RUNNING_TOTAL)
    ranges = {term.name: term.between for term in sheet.declarations.of(effect).terms if term.between}
    for name, figure in effect.terms:
        require(name in ranges, "effects.terms", name)
        within("effects.terms", figure, *ranges[name])
    if effect.declared or effect.leads_to:
        require(kind is None and effect.declared, "effects.declared", effect.kind)
        _check_own(rules, sheet, effect)
    if effect.ends and effect.rounds is None:
        raise Refusal("file-field-missing", field="effects.rounds")
    return replace(effect, kind=kind or label(effect.kind), own_words=kind is None)


def sound_gear(rules: RuleSet[Any], kind: GearKind, gear: Gear, other_keys: Container[str] = ()) -> Gear:
    keys = rules.catalogue.weapon_keys if kind == "weapon" else rules.catalogue.armour
    require(not gear.key or gear.key in keys or gear.key in other_keys, "key", gear.key)
    rounds = rules.ammunition.rounds if rules.ammunition and kind == "weapon" else ()
    require(gear.round in ("", *rounds), "round", gear.round)
    require(not gear.jammed or (kind == "weapon" and "weapon clear" in rules.uses), JAMMED, gear.line)
    read = rules.read_gear(kind, gear.line)
    if read.line != gear.line:  # standard spelling can be longer, and it too must be within the limit
        rules.read_gear(kind, read.line)
    return replace(gear, line=read.line, name=label(gear.name) if gear.name else read.name)


def sound_sheet(rules: RuleSet[Any], sheet: S, armour_keys: Container[str] = ()) -> S:
    limits.at_most("weapons", len(sheet.weapons), limits.GEAR)
    limits.at_most("armour", len(sheet.armour), limits.GEAR)
    limits.at_most("armour", len(sheet.spare_armour), limits.GEAR)
    # The limit stops `/effect add`, but never a critical row, so a real sheet can be somewhat over it.
    limits.at_most("effects", len(sheet.effects), 2 * limits.EFFECTS)
    effects = tuple(sound_effect(rules, sheet, effect) for effect in sheet.effects)
    limits.at_most("effects", sum(effect.own_words for effect in effects), limits.EFFECTS)
    return replace(
        sheet,
        effects=effects,
        weapons=tuple(sound_gear(rules, "weapon", gear) for gear in sheet.weapons),
        armour=tuple(sound_gear(rules, "armour", gear, armour_keys) for gear in sheet.armour),
        spare_armour=tuple(sound_gear(rules, "armour", gear, armour_keys) for gear in sheet.spare_armour),
        last_weapon=sheet.last_weapon if 0 <= sheet.last_weapon < max(1, len(sheet.weapons)) else 0,
    )


def check_consequences(rules: RuleSet[Any], field: str, kinds: tuple[str, ...]) -> None:
    known = set(rules.criticals.consequences.values() if rules.criticals else ())
    for index, kind in enumerate(kinds):
        require(kind in known and kind not in kinds[:index], field, kind)


def sound_rulings(rules: RuleSet[Any], rulings: tuple[RowRuling, ...]) -> tuple[RowRuling, ...]:
    if rulings and rules.criticals is None:
        raise Refusal("unused", name="rulings", rules=rules.key)
    for index, ruling in enumerate(rulings):
        within("rulings.level", ruling.level, 1, LAST_ROW)
        within("rulings.use_level", ruling.use_level, 1, LAST_ROW)
        limits.at_most("line", len(ruling.text), limits.LINE)
        check_consequences(rules, "rulings.without", ruling.without)
        if any(earlier.row == ruling.row for earlier in rulings[:index]):
            raise Refusal("said-twice", word=" ".join(map(str, ruling.row)))
    return tuple(replace(ruling, text=tidy(ruling.text)) for ruling in rulings)
