"""A printed NPC block, copied as text: a row of headers, a row of values, then headed lists."""

import re
from contextlib import suppress
from copy import copy
from typing import cast, get_args

from msgspec.structs import replace

from rules import limits
from rules.doombc.notation import lists, words
from rules.doombc.notation.lines import FIGURES, read_weapon, scan_armour
from rules.doombc.notation.stats import Stats, read_stats, scan_stat
from rules.doombc.steps import BonusInferred, NotRead, SoakDiffers
from rules.errors import Refusal
from rules.orders import Characteristic
from rules.scanner import Scanner
from rules.sheet import Gear
from rules.steps import NotAutomated

_NAME = words.CHARACTERISTICS.pattern.pattern
_HEADER = re.compile(rf"(?<!\w)(?:{_NAME}[ |]+){{5,12}}(?=[0-9-])")
_HEADING = re.compile(rf"(?<!\w)({words.BLOCK.pattern.pattern}) ?:")
_ITEM = re.compile(r"(?:[^,;()]|\((?:[^()]|\([^()]*\))*\))+")
_BY_LOCATION = r"(?<![0-9])(?:[0-9]+|-)(?:/(?:[0-9]+|-)){3}"
_PRINTED_SUMS = re.compile(rf"(?<!\w)(?:t ?\. ?b|{words.SOAK.pattern.pattern})")
_PRINTED_SOAK = re.compile(rf"{words.SOAK.pattern.pattern}[.: ]*([0-9]{{1,4}})/([0-9]{{1,4}})")


def read_sheet_text(text: str) -> Stats:
    """A printed block if it has a row of headers, and otherwise a stat line."""
    block = Scanner(text, limits.BLOCK)
    header = _HEADER.search(block.shape)
    return _read_block(block, header) if header else read_stats(text)


def _read_block(block: Scanner, header: re.Match[str]) -> Stats:
    stats = Stats()
    block.at = header.start()
    names: list[Characteristic] = []
    while block.more() and block.at < header.end():
        name = cast(Characteristic, block.word(words.CHARACTERISTICS))
        if name in names:
            raise block.refusal("said-twice", word=name)
        names.append(name)
    printed: dict[Characteristic, tuple[int, str]] = {}
    for name in names:
        block.more()
        found = block.take(r"(?:[0-9]+|-)(?![^ |])")
        if found is None:
            raise block.refusal("number-missing", word=name)
        printed[name] = found.start(), found[0]
    if block.more() and block.shape[block.at].isdecimal():
        raise block.refusal("block-surplus")

    headings = list(_HEADING.finditer(block.shape, block.at))
    ends = [*(heading.start() for heading in headings), len(block.text)]
    _pick_out(block.text[: header.start()], stats)
    _read_items(block.text[block.at : ends[0]], stats, None)
    for heading, end in zip(headings, ends[1:], strict=True):
        _read_list(words.BLOCK.get(heading[1]), block.text[heading.end() : end], stats)
    for name, (at, figure) in printed.items():
        block.at = at
        _read_value(block, stats, name, figure)
    if "mighty_shot" not in stats.traits:  # nothing else is in a shot's printed line
        stats.weapons[:] = map(_bare_if_a_shot, stats.weapons)
    _compare_soak(block, stats)
    return stats


def _pick_out(text: str, stats: Stats) -> None:
    """Find Wounds, Size and a row of AP among words that mean nothing to the rules, such as the creature's name."""
    line = Scanner(text, limits.BLOCK)
    for start in re.finditer(r"(?<!\w)\w", line.shape):
        line.at = start.start()
        word = line.word(words.STATS) or line.word(words.RATED_TRAITS)
        if (word in ("wounds", "size") and line.optional_number() is not None) or (
            word == "AP" and line.take(rf"[:=]? ?{_BY_LOCATION}")
        ):
            line.at = start.start()
            scan_stat(line, stats)


def _read_items(text: str, stats: Stats, unknown: list[str] | None) -> None:
    """Items that the rules do not know go into `unknown`, or are reported as not read."""
    for item in filter(None, (found[0].strip(" .|") for found in _ITEM.finditer(text))):
        line = Scanner(item, limits.BLOCK)
        trial = Stats(**{name: copy(value) for name, value in vars(stats).items()})
        with suppress(Refusal):
            while line.more() and scan_stat(line, trial):
                pass
            if not line.more():
                vars(stats).update(vars(trial))
                continue
        if unknown is None:
            stats.remarks.append(NotRead(item[: limits.NAME]))
        else:
            unknown.append(item[: limits.NAME])


def _read_list(heading: str | None, text: str, stats: Stats) -> None:
    if heading == "armour":
        _read_armour(text, stats)
    elif heading == "weapons":
        items = _ITEM.findall(text)
        limits.at_most("weapons", len(items), limits.GEAR)
        for item in items:
            _read_weapon(item.strip(" ."), stats)
    elif heading in get_args(lists.Heading):
        _read_items(lists.read_list(text, stats, cast(lists.Heading, heading)), stats, None)
    else:
        unknown: list[str] = []
        _read_items(text, stats, unknown)
        if unknown:
            stats.remarks.append(NotAutomated(tuple(unknown)))


def _read_armour(text: str, stats: Stats) -> None:
    line = Scanner(text, limits.BLOCK)
    if sums := _PRINTED_SUMS.search(line.shape):
        _pick_out(line.text[sums.start() :], stats)
        line = Scanner(line.text[: sums.start()], limits.BLOCK)
    found = re.search(rf"^[0-9]|\( ?{FIGURES.pattern} ?\)|{_BY_LOCATION}", line.shape)
    if found:
        line.at = found.start()
        stats.armour = scan_armour(line)
        stats.armour_name = line.text[: found.start()].replace(",", "").strip()[: limits.NAME]
    elif not (line.take("-") or line.word(words.NEGATION)):
        raise line.refusal("armour-figures")
    _read_items(line.text[line.at :], stats, None)


def _read_weapon(item: str, stats: Stats) -> None:
    """`Name (line)` or a row. A printed line has S.b in it already."""
    row = re.sub(r"^([^()]+?) \((.*)\)$", r"\1 \2", item)
    for attempt in (row, f"{row} melee"):
        with suppress(Refusal):
            name, weapon = read_weapon(attempt)
            if attempt != row and weapon.damage.covers_area:
                break
            if weapon.reach != "grenade":
                damage = replace(weapon.damage, qualities=weapon.damage.qualities | {"printed": ""})
                weapon = replace(weapon, damage=damage)
            stats.weapons.append(Gear(limits.retypable(str(weapon)), name=name))
            return
    if item:
        stats.remarks.append(NotRead(item[: limits.NAME]))


def _bare_if_a_shot(gear: Gear) -> Gear:
    weapon = read_weapon(gear.line)[1]
    if weapon.reach in ("melee", "thrown"):
        return gear
    qualities = {key: rating for key, rating in weapon.damage.qualities.items() if key != "printed"}
    return replace(gear, line=str(replace(weapon, damage=replace(weapon.damage, qualities=qualities))))


def _read_value(block: Scanner, stats: Stats, name: Characteristic, figure: str) -> None:
    """A raised bonus is glued in front of the value: `641` is 41 with a bonus of 6."""
    if figure == "-":
        if name in ("WS", "BS"):
            block.once(stats.values, name, 0, name)
        return
    daemonic = stats.traits.get("daemonic", 0) if name == "T" else 0
    raised = stats.unnatural.get(name, 0) + daemonic
    if len(figure) < 3 or figure == "100":
        block.once(stats.values, name, int(figure), name)
        return
    bonus, value = limits.number(figure[:-2]), int(figure[-2:])
    if bonus != value // 10 + raised:
        if bonus <= max(1, value // 10 + daemonic):
            raise block.refusal("block-ambiguous", word=name, figure=figure)
        stats.unnatural[name] = bonus - value // 10 - daemonic
        stats.remarks.append(BonusInferred(name, stats.unnatural[name]))
    block.once(stats.values, name, value, name)


def _compare_soak(block: Scanner, stats: Stats) -> None:
    """The block's own soak figure catches a misread, or natural armour counted twice."""
    if (printed := _PRINTED_SOAK.search(block.shape)) and "T" in stats.values:
        traits = stats.traits.get("daemonic", 0) + max(
            stats.traits.get(each, 0) for each in ("natural_armour", "machine")
        )
        soak = stats.values["T"] // 10 + stats.unnatural.get("T", 0) + traits
        soak += stats.armour.at("torso") if stats.armour else 0
        if soak != int(printed[2]):
            stats.remarks.append(SoakDiffers(int(printed[2]), soak))
