"""The lists of weapons and armour in a stat line or a printed block are put on a sheet here."""

import re
from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from rules import limits
from rules.doombc.character.gear import Armour
from rules.doombc.notation import words
from rules.doombc.notation.armour import GEAR_WORDS, read_armour
from rules.doombc.notation.gear_figures import Figures
from rules.doombc.notation.items import Stats
from rules.doombc.notation.steps import BlockNote, NotRead, TakenAsMelee, WeaponWithoutRange
from rules.errors import Refusal, Term
from rules.gear.item import Item, ItemReader
from rules.gear.lists import GearList, read_list, unwrapped
from rules.gear.notation import NOTHING
from rules.parsing.splitting import masked
from rules.parsing.text import spelt_words
from rules.sheet import Gear, GearFinder

OF_THE_BODY = ("natural_armour", "machine")
_LACKS_RANGE = ("gun-without-range", "weapon-reach-missing")
_PART = re.compile(r"[^,;\n]+")
_MOST_FIGURES_IN_A_PART = 10
_HEADED_FIGURE = re.compile(r"([^\W\d][^\d:]*): ?[0-9]+")


def _report(found: GearList, reader: ItemReader, stats: Stats) -> None:
    for refusal in found.unknown:
        name = str(refusal.facts["name"])[: limits.NAME]
        meant = refusal.facts.get("suggestion")
        stats.remarks.append(BlockNote("perhaps", name, meant) if isinstance(meant, str) else NotRead(name))
    stats.remarks += [NotRead(text[: limits.NAME]) for text in found.left_out]
    for item in found.items:
        if item.by_start:
            stats.remarks.append(BlockNote("taken-as", item.text, reader.find.title(reader.kind, item.gear)))


def read_weapons(text: str, stats: Stats, find: GearFinder, as_printed: bool) -> None:
    """Reads the list once the talents are known, since they decide what a printed shot includes."""
    reader = ItemReader("weapon", Figures(as_printed, "mighty_shot" in stats.traits), find)
    found = read_list(reader, unwrapped(reader, text))
    stats.weapons += [item.gear for item in found.items]
    for faulty, refusal in found.faulty:
        remark = WeaponWithoutRange if refusal.code in _LACKS_RANGE else NotRead
        stats.remarks.append(remark(faulty[: limits.NAME]))
    assumed = (item.gear.name or item.text for item in found.items if item.melee_assumed)
    stats.remarks += [TakenAsMelee(name[: limits.NAME]) for name in assumed]
    _report(found, reader, stats)


def _trait_named(name: str) -> str | None:
    """Returns the trait that `Machine Trait` or `Natural Armour` stands for."""
    bare = " ".join(word for word in name.split() if not GEAR_WORDS["trait"].get(word.strip("()")))
    trait = words.RATED_TRAITS.get(bare) or words.RATED_TRAITS.get(f"{bare} armour")
    return trait if trait in OF_THE_BODY else None


def _beyond_the_body(stats: Stats, name: str, armour: Armour) -> Armour:
    """Books repeat under Armour the points that a trait gives. Returns what is left when those count once."""
    least = min(armour.points)
    is_even = len(set(armour.points)) == 1
    if trait := _trait_named(name):
        rating = stats.traits.setdefault(trait, least) if least else 0
        if rating > least or (is_even and rating != least):
            raise Refusal("said-twice", word=name)
    else:
        rating = max(stats.traits.get(each, 0) for each in OF_THE_BODY)
        is_bare = NOTHING.get(name) or any(GEAR_WORDS["body"].get(word) for word in spelt_words(name))
        if not (0 < rating <= least and (is_bare or (not name and is_even and rating == least))):
            return armour
        stats.remarks.append(BlockNote("armour-once", str(rating)))
    return replace(armour, points=tuple(points - rating for points in armour.points))


def repeats_a_trait(item: Item, stats: Stats, printed: bool = False) -> bool:
    """Returns whether this piece is its bearer's own body. Figures without a name can be only in a printed block."""
    armour = read_armour(item.gear.line)
    is_literal = item.by_name or item.text.startswith('"') or not (item.gear.name or printed)
    return not is_literal and _beyond_the_body(Stats(traits=dict(stats.traits)), item.gear.name, armour) != armour


def require_worn(gear: Gear, traits: dict[str, int]) -> None:
    """Refuses a piece that would count the armour of a trait a second time."""
    trait = max(OF_THE_BODY, key=lambda each: traits.get(each, 0))
    if trait in traits and repeats_a_trait(Item(gear, gear.name, by_name=bool(gear.key)), Stats(traits=traits)):
        raise Refusal("armour-of-a-trait", name=gear.name, trait=Term("trait", trait))


def wear(items: list[Item], stats: Stats, printed: bool = False) -> None:
    """The first piece that has figures of its own becomes the stat line's `AP`."""
    for item in items:
        name = item.gear.name
        armour = read_armour(item.gear.line)
        if repeats_a_trait(item, stats, printed):
            armour = _beyond_the_body(stats, name, armour)
            if not any(armour.points):
                continue
        if not item.text.startswith('"') and (NOTHING.get(name) or words.STATS.get(name) == "AP"):
            name = ""
        if item.by_name:
            stats.worn.append(item.gear)
        elif stats.armour is None:
            stats.armour = armour
            stats.armour_name = name
        else:
            stats.worn.append(replace(item.gear, line=str(armour), name=name))


def _end_of_armour(reader: ItemReader, text: str, is_other: Callable[[str], bool]) -> int:
    """A list of armour ends where something else begins: in a new part, or after a piece's figures."""
    for span in _PART.finditer(masked(text)):
        part = text[span.start() : span.end()]
        limits.at_most("line", len(part), 2 * limits.LINE)
        if reader.known(part) or reader.notation.continues("armour", part.strip()):
            continue
        headed = _HEADED_FIGURE.fullmatch(part.strip())
        if headed and text[: span.start()].endswith("\n") and not reader.known(headed[1]):
            return span.start()
        for gap in islice(re.finditer(r"^|(?<=[0-9#]) ", span[0]), _MOST_FIGURES_IN_A_PART):
            rest = part[gap.end() :].strip(" .")
            if rest and not reader.notation.continues("armour", rest) and is_other(rest):
                return span.start() + gap.end()
    return len(text)


def read_pieces(text: str, stats: Stats, find: GearFinder, is_other: Callable[[str], bool]) -> str:
    """Reads the list once the traits are known, and returns the text from the first item that `is_other` on."""
    reader = ItemReader("armour", Figures(), find)
    end = _end_of_armour(reader, text, is_other)
    found = read_list(reader, unwrapped(reader, text[:end]))
    found.refuse_faulty()
    wear(found.items, stats, printed=True)
    _report(found, reader, stats)
    return text[end:]
