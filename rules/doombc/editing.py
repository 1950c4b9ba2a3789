"""Making a sheet from stats, changing it by them, and writing them out again."""

import dataclasses
from typing import TypeVar, cast

from msgspec.structs import replace

from rules import limits
from rules.doombc import characteristics, death, hooks, horde, listing, spelling, turn
from rules.doombc.gear import Namer, english
from rules.doombc.horde_steps import FieldIdle
from rules.doombc.notation import Stats
from rules.doombc.sheet import MAIN, USUAL_VALUE, Horde, Sheet
from rules.doombc.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.spelling import STAT_LINE_ARMOUR as STAT_LINE_ARMOUR
from rules.doombc.spelling import stat_line as stat_line
from rules.doombc.steps import SkillsUnlisted, WoundsChanged
from rules.errors import Refusal, Term
from rules.orders import Characteristic
from rules.sheet import STAT_LINE, Gear
from rules.steps import Assumed, GearAdded, GearRemoved
from rules.text import fold
from rules.work import Scene, Work

K = TypeVar("K", bound=str)


def require_values(stats: Stats) -> None:
    for name in stats.changes:
        raise Refusal("change-on-new", word=Term("stat", name) if name == "wounds" else name)


def new_sheet(stats: Stats, scene: Scene) -> Work[Sheet]:
    require_values(stats)
    if stats.max_wounds is None:
        raise Refusal("stat-required", stat=Term("stat", "wounds"))
    full = stats.max_wounds
    blank = Sheet(
        wounds=full if stats.wounds is None else stats.wounds, max_wounds=full, maxima=dict.fromkeys(MAIN, USUAL_VALUE)
    )
    work = Work(replace(blank, horde=Horde()) if stats.horde else replace(blank, untreated=full - blank.wounds), scene)
    if missing := tuple(name for name in MAIN if name not in stats.values):
        work.note(Assumed(missing, USUAL_VALUE))
    edit(work, stats, whole=False)
    named = {skill.name for skill in work.sheet.skills}
    if "skills" not in stats.lists and not stats.horde and not named.issuperset(KEPT_WITHOUT_A_LIST):
        work.note(SkillsUnlisted(tuple(key for key in KEPT_WITHOUT_A_LIST if key not in named)))
    return work


def _merged(old: dict[K, int], new: dict[K, int], whole: bool) -> dict[K, int]:
    return {key: value for key, value in (new if whole else old | new).items() if value}


def _with_changes(sheet: Sheet, stats: Stats) -> Stats:
    """With signed figures turned into what they come to."""
    stats = dataclasses.replace(stats, values=dict(stats.values))
    for name, change in stats.changes.items():
        if name == "wounds":
            given, old, lowest = stats.max_wounds, sheet.max_wounds, 1
            stats.max_wounds = old + change
        elif name == "PR":
            given, old, lowest = stats.psy_rating, sheet.psy_rating, 0
            stats.psy_rating = old + change
        else:
            characteristic = cast(Characteristic, name)
            given, old, lowest = stats.values.get(characteristic), sheet.maxima.get(characteristic, 0), 0
            stats.values[characteristic] = old + change
        word = Term("stat", name) if name == "wounds" else name
        if given is not None:
            raise Refusal("said-twice", word=word)
        if not lowest <= old + change <= limits.NUMBER:
            raise Refusal("change-impossible", word=word, value=old + change, lowest=lowest, highest=limits.NUMBER)
    return stats


def _set_magnitude(work: Work[Sheet], maximum: int, current: int | None) -> None:
    """A new starting figure keeps the losses."""
    before = work.sheet
    current = before.wounds + maximum - before.max_wounds if current is None else current
    if current < 0:
        raise Refusal("change-impossible", word=Term("stat", "magnitude"), value=current, lowest=0, highest=maximum)
    assert before.horde is not None
    shaken = min(before.horde.psychological, maximum - current)
    work.change(wounds=current, max_wounds=maximum, horde=replace(before.horde, psychological=shaken))
    if (current, maximum) != (before.wounds, before.max_wounds):
        work.note(horde.change(before, work.sheet))
    if not current:
        death.die(work, "destroyed")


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
    stats, field = _with_changes(sheet, stats), stats.force_field or (None if whole else sheet.field)
    stats.settle_multiples(sheet.maxima | stats.values)
    work.change(
        unnatural=_merged(sheet.unnatural, stats.unnatural, whole),
        traits=_merged(sheet.traits, stats.traits, whole),
        field=field if field and field.rating else None,
        immune=tuple(stats.immune or ()) if whole or stats.immune is not None else sheet.immune,
        psy_rating=stats.psy_rating or 0 if whole or stats.psy_rating is not None else sheet.psy_rating,
        patron=stats.patron or "" if whole or stats.patron is not None else sheet.patron,
    )
    work.steps += stats.remarks
    listing.edit(work, stats, whole)
    for name, maximum in stats.values.items():
        before = work.sheet.value(name)
        characteristics.set_maximum(work, name, maximum)
        characteristics.follow_value(work, name, before)
    if stats.max_wounds is not None:
        if stats.horde != bool(sheet.horde):
            raise Refusal("horde-has-no-wounds" if sheet.horde else "not-a-horde")
        (_set_magnitude if stats.horde else _set_wounds)(work, stats.max_wounds, stats.wounds)
    if sheet.horde and stats.force_field:
        work.note(FieldIdle())
    if stats.armour is not None or whole:
        armour = [gear for gear in sheet.armour if gear.key != STAT_LINE_ARMOUR]
        if stats.armour and any(stats.armour.points):
            old_names = (gear.name for gear in sheet.armour if gear.key == STAT_LINE_ARMOUR)
            armour.insert(0, Gear(str(stats.armour), STAT_LINE_ARMOUR, stats.armour_name or next(old_names, "")))
        work.change(armour=tuple(armour))
    for gear in stats.weapons:
        if gear not in work.sheet.weapons:
            carried = work.sheet.weapons
            same = (at for at, old in enumerate(carried) if gear.name and fold(old.name) == fold(gear.name))
            at = next(same, len(carried))
            work.steps += [GearRemoved("weapon", old) for old in carried[at : at + 1]]
            work.change(weapons=(*carried[:at], gear, *carried[at + 1 :]))
            work.note(GearAdded("weapon", gear))
    for gear in stats.worn:
        if gear not in work.sheet.armour:
            work.change(armour=(*work.sheet.armour, gear))
            work.note(GearAdded("armour", gear))
    if (work.sheet.traits, work.sheet.unnatural) != (sheet.traits, sheet.unnatural):
        hooks.SHEET_WRITTEN.happen(work)


def require_retypable(sheet: Sheet, before: Sheet | None = None) -> None:
    """One that came in longer from a file may stay so."""
    length = len(stat_line(sheet))
    if length > STAT_LINE and (before is None or length > len(stat_line(before))):
        raise Refusal("line-grows", length=length, limit=STAT_LINE)


def trait_words(sheet: Sheet, name: Namer = english) -> list[str]:
    """The traits, talents and skills that the bot carries out."""

    def spell(family: str, key: str) -> str:
        return name(key)

    known = [*spelling.traits(sheet, spell), *spelling.traits(sheet, spell, talents=True)]
    return known + [spelling.skill(each, spell) for each in sheet.skills if not each.own_words]


def unhurt(sheet: Sheet, scene: Scene) -> Sheet:
    pools = tuple(replace(pool, amount=pool.size) for pool in sheet.pools)
    whole = replace(sheet, wounds=sheet.max_wounds, dead=False, effects=(), drains=(), pools=pools, untreated=0)
    work = Work(replace(whole, rested={}, care=None, infamy=None, death=None, horde=sheet.horde and Horde()), scene)
    turn.leave_fight(work)
    for name in MAIN:
        characteristics.follow_value(work, name, None)
    return work.sheet
