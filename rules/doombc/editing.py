"""Making a sheet from stats, changing it by them, and writing them out again."""

from typing import TypeVar

from msgspec.structs import replace

from rules import limits
from rules.doombc import characteristics
from rules.doombc.gear import Namer, english
from rules.doombc.notation import Stats, words
from rules.doombc.sheet import CHARACTERISTICS, MAIN, USUAL_VALUE, Sheet
from rules.doombc.steps import WoundsChanged
from rules.errors import Refusal, Term
from rules.sheet import Gear
from rules.steps import Assumed, GearAdded
from rules.work import Scene, Work

K = TypeVar("K", bound=str)
STAT_LINE_ARMOUR = "worn"
"""The key of the piece that `AP` in a stat line stands for."""
_SKILLS = ("dodge", "parry", "medicae")


def new_sheet(stats: Stats, scene: Scene) -> Work[Sheet]:
    if stats.max_wounds is None:
        raise Refusal("stat-required", stat=Term("stat", "wounds"))
    full = stats.max_wounds
    blank = Sheet(
        wounds=full if stats.wounds is None else stats.wounds, max_wounds=full, maxima=dict.fromkeys(MAIN, USUAL_VALUE)
    )
    work = Work(replace(blank, untreated=full - blank.wounds), scene)
    if missing := tuple(name for name in MAIN if name not in stats.values):
        work.note(Assumed(missing, USUAL_VALUE))
    edit(work, stats, whole=False)
    return work


def _merged(old: dict[K, int], new: dict[K, int], whole: bool) -> dict[K, int]:
    return {key: value for key, value in (new if whole else old | new).items() if value}


def _set_wounds(work: Work[Sheet], maximum: int, current: int | None) -> None:
    """A new maximum keeps the damage taken."""
    sheet = work.sheet
    lost_before = sheet.max_wounds - sheet.wounds
    current = maximum - lost_before if current is None else current
    untreated = max(0, sheet.untreated + maximum - current - lost_before)
    work.change(wounds=current, max_wounds=maximum, untreated=untreated)
    if (current, maximum) != (sheet.wounds, sheet.max_wounds):
        work.note(WoundsChanged(sheet.wounds, current, maximum))


def edit(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    sheet = work.sheet
    field = stats.force_field or (None if whole else sheet.field)
    work.change(
        unnatural=_merged(sheet.unnatural, stats.unnatural, whole),
        traits=_merged(sheet.traits, stats.traits, whole),
        other_traits=tuple(stats.other_traits) or sheet.other_traits,
        field=field if field and field.rating else None,
        immune=tuple(stats.immune or ()) if whole or stats.immune is not None else sheet.immune,
    )
    work.steps += stats.remarks
    for name, maximum in stats.values.items():
        before = work.sheet.value(name)
        characteristics.set_maximum(work, name, maximum)
        characteristics.follow_value(work, name, before)
    if stats.max_wounds is not None:
        _set_wounds(work, stats.max_wounds, stats.wounds)
    if stats.armour is not None or whole:
        armour = [gear for gear in sheet.armour if gear.key != STAT_LINE_ARMOUR]
        if stats.armour and any(stats.armour.points):
            old_names = (gear.name for gear in sheet.armour if gear.key == STAT_LINE_ARMOUR)
            armour.insert(0, Gear(str(stats.armour), STAT_LINE_ARMOUR, stats.armour_name or next(old_names, "")))
        work.change(armour=tuple(armour))
    limits.retypable(stat_line(work.sheet))
    for gear in stats.weapons:
        if gear not in work.sheet.weapons:
            work.change(weapons=(*work.sheet.weapons, gear))
            work.note(GearAdded("weapon", gear))


def trait_words(sheet: Sheet, name: Namer = english) -> list[str]:
    """Everything in a stat line after Wounds and AP, but for immunities."""
    parts = [f"{name('unnatural')} {key}({rating})" for key, rating in sheet.unnatural.items()]
    for trait, rating in sheet.traits.items():
        plain = trait in words.PLAIN_TRAITS.keys
        parts.append(name(trait) + ("" if plain else f"{rating:+}" if trait in _SKILLS else f"({rating})"))
    if sheet.field:
        parts.append(f"{name('field')} {sheet.field.rating}/{sheet.field.overload}")
    return parts


def stat_line(sheet: Sheet) -> str:
    parts = [f"{name} {sheet.maxima[name]}" for name in CHARACTERISTICS if name in sheet.maxima]
    parts.append(f"Wounds {sheet.max_wounds}")
    parts += [f"AP {gear.line}" for gear in sheet.armour if gear.key == STAT_LINE_ARMOUR]
    parts += trait_words(sheet)
    if sheet.immune:
        parts.append("immune: " + ", ".join(kind.replace("_", " ") for kind in sheet.immune))
    return " ".join(parts)


def unhurt(sheet: Sheet, scene: Scene) -> Sheet:
    pools = tuple(replace(pool, amount=pool.size) for pool in sheet.pools)
    whole = replace(sheet, wounds=sheet.max_wounds, dead=False, effects=(), drains=(), pools=pools, untreated=0)
    work = Work(replace(whole, rested={}, reaction_spent=False, acted=False), scene)
    for name in MAIN:
        characteristics.follow_value(work, name, None)
    return work.sheet
