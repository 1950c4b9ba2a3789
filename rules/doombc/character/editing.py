"""A sheet is made from stats, changed by them, and written out as stats again."""

import dataclasses
from collections.abc import Sequence
from typing import TypeVar, cast

from msgspec.structs import replace

from rules import limits
from rules.changes import GEAR_KINDS, Change, Item, changed, differences, set_gear
from rules.doombc import hooks
from rules.doombc.character import characteristics, implants, listing
from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import EDITION, MAIN, USUAL_VALUE, Horde, Sheet, Skill
from rules.doombc.character.sheet_items import items, list_fields
from rules.doombc.character.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.character.spelling import STAT_LINE_ARMOUR, stat_line
from rules.doombc.character.steps import SkillsUnlisted
from rules.doombc.damage import death
from rules.doombc.damage.steps import WoundsChanged
from rules.doombc.fights import turn
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import FieldIdle
from rules.doombc.notation import Stats, read_armour, read_sheet_text
from rules.errors import Refusal, Term
from rules.files.importing import HEALTH
from rules.gear import spare
from rules.orders import Characteristic
from rules.parsing.text import fold
from rules.sheet import STAT_LINE, BaseSheet, Gear
from rules.steps import Assumed, GearAdded
from rules.work import Scene, Work

K = TypeVar("K", bound=str)
_WOUNDS_LEFT = "wounds left"
"""This is the kind of item that `Wounds 5/12` sets. It is a matter of play, so no sheet lists one."""


def require_values(stats: Stats) -> None:
    for name in stats.changes:
        raise Refusal("change-on-new", word=Term("stat", name) if name == "wounds" else name)


def worn_armour(sheet: BaseSheet | None) -> Armour | None:
    """Return the piece that `AP` in the sheet's stat line stands for."""
    lines = [gear.line for gear in sheet.armour if gear.key == STAT_LINE_ARMOUR] if sheet else []
    return read_armour(lines[0]) if lines else None


def new_sheet(stats: Stats, scene: Scene) -> Work[Sheet]:
    require_values(stats)
    updated = scene.updated if isinstance(scene.updated, Sheet) else None
    full = stats.max_wounds or (updated.max_wounds if updated else None)
    if full is None:
        raise Refusal("stat-required", stat=Term("stat", "wounds"))
    worn = worn_armour(updated)
    if worn and stats.armour and stats.armour == Armour(stats.armour.points):  # Bare figures take no tag away.
        stats = dataclasses.replace(stats, armour=replace(worn, points=stats.armour.points))
    usual = {name: updated.maximum(name) if updated else USUAL_VALUE for name in MAIN}
    wounds = full if stats.wounds is None else stats.wounds
    blank = Sheet(wounds=wounds, max_wounds=full, maxima=usual, edition=EDITION)
    work = Work(replace(blank, horde=Horde()) if stats.horde else replace(blank, untreated=full - blank.wounds), scene)
    if stats.max_wounds is None:
        work.note(Assumed(("wounds",), full))
    if updated and stats.wounds is None:
        work.note(Assumed((HEALTH,), full))
    if missing := tuple(name for name in MAIN if name not in stats.values):
        work.note(Assumed(missing, USUAL_VALUE))
    edit(work, stats, whole=False)
    for kind in GEAR_KINDS:
        work.steps += [GearAdded(kind, gear) for gear in work.sheet.carried(kind) if gear.key != STAT_LINE_ARMOUR]
    named = {skill.name for skill in work.sheet.skills}
    if "skills" not in stats.lists and not stats.horde and not named.issuperset(KEPT_WITHOUT_A_LIST):
        work.note(SkillsUnlisted(tuple(key for key in KEPT_WITHOUT_A_LIST if key not in named)))
    return work


def _merged(old: dict[K, int], new: dict[K, int], whole: bool) -> dict[K, int]:
    return {key: value for key, value in (new if whole else old | new).items() if value}


def _within(word: str | Term, value: int, lowest: int) -> int:
    if not lowest <= value <= limits.NUMBER:
        raise Refusal("change-impossible", word=word, value=value, lowest=lowest, highest=limits.NUMBER)
    return value


def _with_held_ratings(sheet: Sheet, stats: Stats) -> Stats:
    """A bare `Dodge` or `Nimble` says only that the sheet has it, and so keeps the sheet's rank or rating."""
    ranks = {(fold(each.name), fold(each.speciality)): each.rank for each in sheet.skills}

    def with_rank(skill: Skill) -> Skill:
        rank = ranks.get((fold(skill.name), fold(skill.speciality)), 0)
        return replace(skill, rank=max(0, rank)) if skill in stats.bare_skills else skill

    ratings = {key: sheet.traits[key] for key in stats.unrated if key in sheet.traits}
    return dataclasses.replace(stats, skills=list(map(with_rank, stats.skills)), traits=stats.traits | ratings)


def _with_changes(sheet: Sheet, stats: Stats) -> Stats:
    """Return the stats with signed figures turned into what they come to."""
    stats = dataclasses.replace(
        stats, values=dict(stats.values), unnatural=dict(stats.unnatural), traits=dict(stats.traits)
    )
    for raised, change in stats.unnatural.items():
        if raised in stats.signed:
            stats.unnatural[raised] = _within(f"Unnatural {raised}", sheet.unnatural.get(raised, 0) + change, 0)
    for key, change in stats.traits.items():
        if key in stats.signed:
            lowest = -limits.NUMBER if key == "size" else 0
            stats.traits[key] = _within(Term("trait", key), sheet.traits.get(key, 0) + change, lowest)
    for name, change in stats.changes.items():
        if name == "wounds":
            given = stats.max_wounds
            old = sheet.max_wounds
            lowest = 1
            stats.max_wounds = old + change
        elif name == "PR":
            given = stats.psy_rating
            old = sheet.psy_rating
            lowest = 0
            stats.psy_rating = old + change
        else:
            characteristic = cast(Characteristic, name)
            given = stats.values.get(characteristic)
            old = sheet.maximum(characteristic)
            if old and characteristic not in sheet.maxima:
                stats.remarks = [*stats.remarks, Assumed((characteristic,), old)]
            lowest = 0
            stats.values[characteristic] = old + change
        word = Term("stat", name) if name == "wounds" else name
        if given is not None:
            raise Refusal("said-twice", word=word)
        _within(word, old + change, lowest)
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
        work.note(magnitude.change(before, work.sheet))
    if not current:
        death.die(work, "destroyed")


def _set_wounds(work: Work[Sheet], maximum: int, current: int | None) -> None:
    """A new maximum keeps the damage taken."""
    sheet = work.sheet
    lost_before = sheet.max_wounds - sheet.wounds
    current = maximum - lost_before if current is None else current
    untreated = max(0, sheet.untreated + maximum - current - lost_before)
    criticals = sheet.criticals if current < maximum else ()
    work.change(wounds=current, max_wounds=maximum, untreated=untreated, criticals=criticals)
    if (current, maximum) != (sheet.wounds, sheet.max_wounds):
        work.note(WoundsChanged(sheet.wounds, current, maximum))


def _write_gear(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    armour = list(work.sheet.armour)
    if stats.armour is not None or whole:
        old_name = next((gear.name for gear in armour if gear.key == STAT_LINE_ARMOUR), "")
        armour = [gear for gear in armour if gear.key != STAT_LINE_ARMOUR]
        if stats.armour and any(stats.armour.points):
            armour.insert(0, Gear(str(stats.armour), STAT_LINE_ARMOUR, stats.armour_name or old_name))
    for gear in stats.worn:
        if gear not in armour:
            armour.append(gear)
    weapons = list(work.sheet.weapons)
    for gear in stats.weapons:
        if gear not in weapons:
            namesakes = (at for at, old in enumerate(weapons) if gear.name and fold(old.name) == fold(gear.name))
            at = next(namesakes, len(weapons))
            weapons[at : at + 1] = [gear]
    work.change(weapons=tuple(weapons), armour=tuple(armour))


def _written(work: Work[Sheet], stats: Stats, whole: bool) -> Sheet:
    """Return a copy of the sheet with the stats written on it, which is only good for comparing with it."""
    sheet = work.sheet
    stats = _with_changes(sheet, stats)
    held = work.scene.updated if isinstance(work.scene.updated, Sheet) else sheet
    if not whole:
        stats = _with_held_ratings(held, stats)
    stats.settle_multiples(sheet.maxima | stats.values, {} if whole else held.unnatural)
    if stats.max_wounds is not None:
        _require_same_kind(sheet, stats.horde)
    field = stats.force_field or (None if whole else sheet.field)
    copy = Work(sheet, work.scene)
    copy.change(
        maxima=sheet.maxima | stats.values,
        max_wounds=sheet.max_wounds if stats.max_wounds is None else stats.max_wounds,
        unnatural=_merged(sheet.unnatural, stats.unnatural, whole),
        traits=_merged(sheet.traits, stats.traits, whole),
        field=field if field and field.rating else None,
        immune=tuple(stats.immune or ()) if whole or stats.immune is not None else sheet.immune,
        psy_rating=stats.psy_rating or 0 if whole or stats.psy_rating is not None else sheet.psy_rating,
        nature=stats.nature or None if whole or stats.nature is not None else sheet.nature,
        patron=stats.patron or "" if whole or stats.patron is not None else sheet.patron,
    )
    listing.edit(copy, stats, whole)
    _write_gear(copy, stats, whole)
    work.steps += [*stats.remarks, *copy.steps]
    return copy.sheet


def _changes_to(sheet: Sheet, written: Sheet, stats: Stats) -> list[Change]:
    changes = differences(items(sheet), items(written))
    if stats.wounds is not None:
        changes.append(Change(after=Item(_WOUNDS_LEFT, value=stats.wounds)))
    return changes


def ratings_of(sheet: Sheet | None) -> dict[str, int]:
    return dict((*sheet.traits.items(), *sheet.unnatural.items())) if sheet else {}


def read_changes(work: Work[Sheet], text: str, whole: bool) -> list[Change]:
    stats = read_sheet_text(text, work.scene.find_gear, {} if whole else ratings_of(work.sheet))
    written = _written(work, stats, whole)
    require_retypable(written, work.sheet)
    return _changes_to(work.sheet, written, stats)


def _require_same_kind(sheet: Sheet, is_horde: bool) -> None:
    if is_horde != bool(sheet.horde):
        raise Refusal("horde-has-no-wounds" if sheet.horde else "not-a-horde")


def _with_one_worn(held: list[Item]) -> list[Item]:
    """The piece that `AP` stands for comes first, and the newest takes the place of any other."""
    worn = [item for item in held if item.gear and item.gear.key == STAT_LINE_ARMOUR]
    return [*worn[-1:], *(item for item in held if item not in worn)]


def apply(work: Work[Sheet], changes: Sequence[Change]) -> None:
    sheet = work.sheet
    given = [change.after for change in changes if change.after]
    held = changed(items(sheet), changes)
    work.change(**list_fields(held))
    spare.take_out_added(work, changes)
    set_gear(work, _with_one_worn(held))
    implants.follow_edit(work, sheet)
    maximum = sheet.max_wounds
    left = None
    for item in given:
        if item.kind == "characteristic":
            name = cast(Characteristic, item.name)
            before = work.sheet.value(name)
            characteristics.set_maximum(work, name, item.value)
            characteristics.follow_value(work, name, before)
        elif item.kind in ("wounds", "magnitude"):
            _require_same_kind(sheet, item.kind == "magnitude")
            maximum = item.value
        elif item.kind == _WOUNDS_LEFT:
            left = item.value
        elif item.kind == "field" and sheet.horde:
            work.note(FieldIdle())
    if left is not None or maximum != sheet.max_wounds:
        set_health = _set_magnitude if sheet.horde else _set_wounds
        set_health(work, maximum, None if left is None else min(left, maximum))
    if (work.sheet.traits, work.sheet.unnatural) != (sheet.traits, sheet.unnatural):
        hooks.MOMENT["sheet_written"].happen(work)


def edit(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    """Write stats on a sheet that is being made, which may be longer than the edit form can hold."""
    apply(work, _changes_to(work.sheet, _written(work, stats, whole), stats))


def require_retypable(sheet: Sheet, before: Sheet | None = None) -> None:
    """Refuse a sheet that has grown too long to type again. One that came in longer from a file may stay so."""
    length = len(stat_line(sheet))
    if length > STAT_LINE and (before is None or length > len(stat_line(before))):
        raise Refusal("line-grows", length=length, limit=STAT_LINE)


def unhurt(sheet: Sheet, scene: Scene) -> Sheet:
    pools = tuple(replace(pool, amount=pool.size) for pool in sheet.pools)
    whole = replace(sheet, wounds=sheet.max_wounds, dead=False, effects=(), drains=(), pools=pools, untreated=0)
    whole = replace(whole, criticals=())
    work = Work(replace(whole, rested={}, care=None, infamy=None, death=None, horde=sheet.horde and Horde()), scene)
    turn.leave_fight(work)
    for name in MAIN:
        characteristics.follow_value(work, name, None)
    return work.sheet
