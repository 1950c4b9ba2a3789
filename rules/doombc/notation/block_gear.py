"""The lists of weapons and armour in a printed block: figures, names from the catalogue, or both."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from rules import limits
from rules.dice.notation import POOL
from rules.doombc.gear import Armour
from rules.doombc.notation import printed, words
from rules.doombc.notation.armour import read_armour, scan_armour
from rules.doombc.notation.items import Stats
from rules.doombc.notation.lines import read_weapon
from rules.doombc.steps import BlockNote, NotRead
from rules.errors import Refusal
from rules.scanner import Scanner
from rules.sheet import Gear, GearFinder, GearKind
from rules.text import clean, skeleton

ITEM = re.compile(r"(?:[^,;()]|\((?:[^()]|\([^()]*\))*\))+")
_AFTER_BRACKET = re.compile(r"(?<=\)) ?(?:or|and|lub|i|или|и) |(?<=[^\W\d]) (?:or|lub|или) ")
_OR = "(?:or|lub|albo|или) "
_AND = re.compile(r"(?<=[^\W\d]|\)) (?:and|oraz|i|и|\+) (?=[^\W\d])")
_PLACE = words.PLACES.pattern.pattern
_FIGURES_START = re.compile(rf"\( ?(?:{_PLACE}|[0-9]|-/)|(?<![\w.])(?:[0-9]|-/|{_PLACE}[ ,:].*[0-9])")
OF_THE_BODY = ("natural_armour", "machine")


def _known(find: GearFinder, kind: GearKind, name: str) -> Gear | None:
    with suppress(Refusal):
        return find(kind, name)
    return None


def _by_name(find: GearFinder, kind: GearKind, name: str, stats: Stats) -> Gear | None:
    """One that is not known is reported, with the name that may be meant."""
    try:
        gear = find(kind, name)
    except Refusal as refusal:
        stats.remarks.append(BlockNote("perhaps", name[: limits.NAME], str(refusal.facts.get("suggestion", "…"))))
        return None
    if gear is None:
        stats.remarks.append(NotRead(name[: limits.NAME]))
    return gear


def _items(text: str, stands_alone: Callable[[str], object]) -> list[str]:
    """A new line parts two items only where each is whole without the other, for a page breaks lines anywhere."""
    found: list[str] = []
    for between_commas in ITEM.findall(text):
        pieces = between_commas.strip().split("\n")
        joined = pieces[:1]
        for piece in pieces[1:]:
            closed = joined[-1].count("(") == joined[-1].count(")")
            if closed and not piece.startswith("(") and stands_alone(clean(joined[-1])) and not _is_quality(piece):
                joined.append(piece)
            else:
                joined[-1] += f" {piece}"
        found += filter(None, (clean(each).strip(" .") for each in joined))
    return found


def _is_quality(text: str) -> bool:
    stem = re.split("[(0-9]", text)[0]
    return any(each.get(stem) for each in (words.QUALITIES, words.KEPT_QUALITIES, words.LINE, words.TYPES))


def _has_dice(text: str) -> bool:
    return bool(re.search(rf"(?<![^\W\d]){POOL}", skeleton(text)))


def _weapon(item: str, stats: Stats, find: GearFinder, as_printed: bool) -> Gear:
    name, line = printed.in_brackets(item) or ("", item)
    if not name:
        with suppress(Refusal):
            name = read_weapon(f"{item}, melee")[0]
            line = item.removeprefix(name).strip(" :|-")
    with suppress(Refusal):
        name = name or read_weapon(item)[0]
    known = _known(find, "weapon", name) if name else None
    shoots = known and read_weapon(known.line)[1].reach not in ("melee", "thrown")
    weapon, _ = printed.completed_weapon(line, known.line if known and shoots else "")
    # A printed line has S.b in it already, and a shot's has Mighty Shot.
    includes = weapon.reach in ("melee", "thrown") or (weapon.reach == "ranged" and "mighty_shot" in stats.traits)
    if as_printed and includes:
        weapon = replace(weapon, damage=replace(weapon.damage, qualities=weapon.damage.qualities | {"printed": ""}))
    return Gear(limits.retypable(str(weapon)), name=name.replace(",", "")[: limits.NAME])


def read_weapons(text: str, stats: Stats, find: GearFinder, as_printed: bool) -> None:
    """After the talents, which decide what a printed shot includes."""
    items: list[str] = []
    for item in _items(text, lambda each: _has_dice(each) or _known(find, "weapon", each)):
        if items and _is_quality(item) and _has_dice(items[-1]) and not printed.in_brackets(items[-1]):
            items[-1] += f", {item}"
        else:
            items += [item] if _known(find, "weapon", item) else _AFTER_BRACKET.split(item)
    limits.at_most("weapons", len(items), limits.GEAR)
    for item in (each for each in items if each != "-" and not words.NEGATION.get(each)):
        uncounted = re.sub(r"^[0-9]+ ?[x*]? (?=[^\W\d]{3})| [x*] ?[0-9]+$", "", item)
        gear, item = _known(find, "weapon", item) or _known(find, "weapon", uncounted), uncounted
        if gear is None and re.search(r"[0-9] ?[^\W\d]|[dkд][0-9]", skeleton(item)):
            with suppress(Refusal):
                gear = _weapon(item, stats, find, as_printed)
        if gear := gear or _by_name(find, "weapon", item, stats):
            stats.weapons.append(gear)


def _wear(stats: Stats, name: str, armour: Armour) -> None:
    """A hide that is also among the traits is there once."""
    trait = words.RATED_TRAITS.get(name) or words.RATED_TRAITS.get(f"{name} armour")
    if trait in OF_THE_BODY and trait and len(set(armour.points)) == 1:
        if stats.traits.setdefault(trait, armour.points[0]) != armour.points[0]:
            raise Refusal("said-twice", word=name)
    elif stats.armour is None:
        stats.armour, stats.armour_name = armour, name.replace(",", "")[: limits.NAME]
        if any(set(armour.points) == {stats.traits.get(each)} for each in OF_THE_BODY):
            stats.remarks.append(BlockNote("armour-twice", str(armour.points[0])))
    else:
        stats.worn.append(Gear(str(armour), name=name.replace(",", "")[: limits.NAME]))


def _with_figures(text: str, stats: Stats, find: GearFinder) -> str:
    """Reads the first piece, and returns what follows it."""
    line = Scanner(re.sub(r"\b([0-9]+) ?\(([^0-9()]+)\)", r"\1 \2", text), limits.BLOCK)
    found = _FIGURES_START.search(line.shape)
    assert found is not None
    line.at, name = found.start(), line.text[: found.start()].strip(" ,:-")
    if inside := line.take(r"\((?:[^()]|\([^()]*\))*\)"):
        figures = line.text[inside.start() + 1 : inside.end() - 1].strip()
        line = Scanner(f"{read_armour(figures)} {line.text[line.at :]}", limits.BLOCK)
    else:
        figures = ""
    start = line.at
    armour = scan_armour(line)
    figures = figures or line.text[start : line.at].strip(" ,;.")
    if figures.isdecimal() and (known := _known(find, "armour", name)):
        entry = printed.completed_armour(name, figures, known.line)
        armour = replace(entry, tags=entry.tags | armour.tags)
    # A place that is named after the figures, as in `4 except head`, is not a piece of its own.
    if line.more() and re.match(rf"[0-9(/+]|[^,;(0-9]*(?<!\w){_PLACE}(?![^,;]*\()", line.shape[line.at :]):
        raise line.refusal("armour-figures")
    _wear(stats, name, armour)
    return line.text[line.at :]


def read_pieces(text: str, stats: Stats, find: GearFinder, is_other: Callable[[str], bool]) -> str:
    """After the traits. Returns the text from the first item that `is_other` on."""
    text = _AND.sub(", ", clean(re.sub(r"(?<=\))\s*\n", ", ", text)))
    while text := text.lstrip(" ,;."):
        limits.at_most("armour", len(stats.worn), limits.GEAR)
        found = ITEM.match(text)
        item = found[0].strip(" .") if found else text
        rest = text[found.end() :] if found else ""
        if item == "-" or words.NEGATION.get(item):
            text = rest
        elif re.match(_OR, item):  # of a choice, the first is worn
            stats.remarks.append(NotRead(item[: limits.NAME]))
            text = rest
        elif (known := _known(find, "armour", item)) is None and is_other(item):
            return text
        elif known is None and (_FIGURES_START.search(skeleton(item)) or words.PLACES.get(item)):
            if not _FIGURES_START.search(skeleton(text)):
                raise Refusal("armour-figures")
            text = _with_figures(text, stats, find)
        else:
            stats.worn += filter(None, [known or _by_name(find, "armour", item, stats)])
            text = rest
    return ""
