"""This module changes a sheet's skills, its bracketed remarks and bonuses, and the names that are not automated."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from rules import limits
from rules.doombc.character import characteristics, equipment_items, misread, rank_and_file
from rules.doombc.character.doses import doses_named
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.sheet import EDITION, Sheet, Skill
from rules.doombc.character.skills import KEPT_WITHOUT_A_LIST
from rules.doombc.character.steps import NamesKept, SkillsUnknown
from rules.doombc.effects import injuries, limbs
from rules.doombc.feature import FEATURES
from rules.doombc.notation import Stats, lists, read_weapon, words
from rules.doombc.notation.equipment import read_equipment
from rules.doombc.notation.powers import known_power
from rules.errors import Refusal
from rules.parsing.scanner import nearest
from rules.parsing.text import fold
from rules.sheet import Gear
from rules.steps import Misreading
from rules.work import Work

_FIRST_WITH_MINOR = 2
"""From this edition on, the catalogue's rank and file are marked when they are spawned."""
_BEFORE_RATINGS = re.compile(r"[^(,]*")
_POSITIVE_NUMBER = re.compile(r"[1-9][0-9]*")


def _skill_name(skill: Skill) -> str:
    return f"{skill.name} ({skill.speciality})" if skill.speciality else skill.name


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple({fold(name): name for name in names}.values())


def _is_called(piece: Equipment, name: str) -> bool:
    if piece.own_words:
        return fold(name) in (fold(piece.name), fold(piece.name.partition(" (")[0]))
    return any(each.key == piece.key for each in read_equipment(name))


def _edit_equipment(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    """A bare `Medkit` says only that the sheet has one, and so keeps the grade and the variant of the sheet's."""
    before = () if whole else work.sheet.equipment
    pieces = [piece for piece in before if not any(_is_called(piece, name) for name in stats.dropped)]
    updated = work.scene.updated.equipment if isinstance(work.scene.updated, Sheet) else ()
    held = {equipment_items.identity(piece): piece for piece in (*updated, *pieces)}
    for piece in stats.equipment:
        old = held.get(equipment_items.identity(piece), piece)
        grade = piece.grade or ("" if piece.key in stats.common_equipment else old.grade)
        pieces.append(replace(piece, grade=grade, variant=piece.variant or old.variant))
        held[equipment_items.identity(piece)] = pieces[-1]
    work.change(equipment=equipment_items.distinct(pieces))


def _to_drop(sheet: Sheet, stats: Stats) -> set[str]:
    """Return the folded names to drop.

    Under a heading `no Iron Arm` is a name of its own, unless the sheet has an Iron Arm.
    """
    names = (*sheet.other_traits, *sheet.other_talents, *map(_skill_name, sheet.skills))
    held = {fold(name): name for name in names}
    held |= {fold(name.partition(" (")[0]): name for name in names if " (" in name}
    dropped = set[str]()
    for name in stats.dropped:
        is_equipment = any(_is_called(piece, name) for piece in sheet.equipment)
        if fold(name) not in held and name not in KEPT_WITHOUT_A_LIST and not is_equipment:
            near = nearest(name, held | words.PLAIN_TRAITS.spellings | words.RATED_TRAITS.spellings)
            raise Refusal("name-near", name=name, suggestion=near) if near else Refusal("not-listed", name=name)
        dropped.add(fold(name))
    for name in (*stats.other_traits, *stats.other_talents):
        first, _, rest = name.partition(" ")
        if words.NEGATION.get(first) and fold(rest) in held:
            dropped |= {fold(name), fold(rest)}
    return dropped


def edit(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    """Change a sheet's lists, once its automated traits have been changed."""
    sheet = work.sheet
    dropped = _to_drop(sheet, stats)
    old = (
        replace(sheet, other_traits=(), other_talents=(), remarks={}, skills=(), lists=(), gives={}) if whole else sheet
    )

    def stays(name: str) -> bool:
        return dropped.isdisjoint((fold(name), fold(name.partition(" (")[0])))

    talents = _distinct(filter(stays, (*old.other_talents, *stats.other_talents)))
    traits = _distinct(filter(stays, (*old.other_traits, *stats.other_traits)))
    traits = tuple(name for name in traits if fold(name) not in map(fold, talents))
    given = stats.ranked_skills(sheet.maxima)
    skills = {fold(_skill_name(each)): each for each in (*old.skills, *given) if stays(_skill_name(each))}
    bearers = {
        fold(name): name for name in (*talents, *traits, *(each.name for each in skills.values()), *sheet.traits)
    }
    brackets = {key: old.remarks.get(key, "").split(", ") + stats.brackets.get(key, []) for key in sheet.traits}
    brackets |= {
        key: stats.brackets[key] for key in brackets if key in stats.brackets and FEATURES["trait"][key].detailed
    }
    remarks = {key: ", ".join(_distinct(filter(None, each))) for key, each in brackets.items() if any(each)}
    for remark in remarks.values():
        limits.at_most("name", len(remark), limits.NAME)
    work.change(
        other_talents=talents,
        other_traits=traits,
        remarks=remarks,
        skills=tuple(skills.values()),
        lists=tuple(sorted({*old.lists, *stats.lists})),
        gives={bearers[fold(name)]: each for name, each in (old.gives | stats.gives).items() if fold(name) in bearers},
    )
    before = {*sheet.other_talents, *sheet.other_traits}
    new = (name for name in (*talents, *traits) if name not in before)
    idle = tuple(name for name in new if name not in work.sheet.gives and not known_power(name))
    _edit_equipment(work, stats, whole)
    added = (piece.name for piece in work.sheet.equipment if piece.own_words and piece not in sheet.equipment)
    idle += tuple(name for name in added if not doses_named(name))
    if idle:
        work.note(NamesKept(idle))
    known = {fold(each.name) for each in sheet.skills}
    if unknown := _distinct(each.name for each in given if each.own_words and fold(each.name) not in known):
        work.note(SkillsUnknown(unknown))


def _reread(names: tuple[str, ...], stats: Stats, heading: lists.Heading) -> tuple[str, ...]:
    """Return the kept names that still mean nothing. What the others mean goes into `stats`."""
    left: list[str] = []
    for name in names:
        trial = Stats(lenient=True)
        try:
            lists.read_item(name, trial, heading)
            # Only a trait gains: `T 40` or `no True Grit` among the words would change a figure.
            meant = (trial.traits and all(trial.traits.values())) or trial.psy_rating or trial.nature or trial.unnatural
            if meant and not (trial.values or trial.changes or trial.gives or trial.skills):
                lists.read_item(name, stats, heading)
                left += (*trial.other_traits, *trial.other_talents)
                continue
        except Refusal:
            pass
        left.append(name)
    return tuple(left)


def _with_like_figures(line: str) -> str:
    """Return a line with the same words and ratings, but with 2 for its range, rate, dice and Pen."""
    return _BEFORE_RATINGS.sub(lambda head: _POSITIVE_NUMBER.sub("2", head[0]), line, count=1)


def _readable(weapon: Gear) -> Gear:
    """A kept word that now names a quality but lacks its rating, or is a typo away from one, is put in quotes."""
    # A table may have thousands, so weapons that differ only in their figures share one cached parse.
    with suppress(Refusal):
        read_weapon(_with_like_figures(weapon.line))
        return weapon
    try:
        read_weapon(weapon.line)
    except Refusal as refusal:
        word = re.escape(str(refusal.facts.get("word", "")))
        line = re.sub(rf'(?<= ){word}[^,"]*(?=,|$)', r'"\g<0>"', weapon.line, count=1)
        if word and line != weapon.line:
            return _readable(replace(weapon, line=line))
    return weapon


def _mended(sheet: Sheet) -> tuple[Sheet, list[Misreading]]:
    found: list[Misreading] = []
    sheet = misread.mend_armour(sheet, found)
    if sheet.edition < EDITION and (sheet.skills or sheet.other_traits):
        sheet = misread.mend_totals(misread.mend_skills(sheet, found), found)
    return sheet, found


def misreadings(sheet: Sheet) -> list[Misreading]:
    return _mended(sheet)[1]


def upgraded(sheet: Sheet) -> Sheet:
    """Return a sheet of an earlier release as this one would have written it."""
    if sheet.edition < _FIRST_WITH_MINOR and rank_and_file.is_rank_and_file(sheet):
        sheet = rank_and_file.marked(sheet)
    if sheet.effects:
        sheet = characteristics.with_lasting_effects(limbs.with_clocks_started(sheet))
        sheet = injuries.mend_pierced_head(sheet)
    return replace(_with_meanings(sheet), edition=EDITION)


def _with_meanings(sheet: Sheet) -> Sheet:
    """Return the sheet with what it kept as text meaning what it means now."""
    if (weapons := tuple(map(_readable, sheet.weapons))) != sheet.weapons:
        sheet = replace(sheet, weapons=weapons)
    if not sheet.traits.keys().isdisjoint(KEPT_WITHOUT_A_LIST):
        ranks = tuple(Skill(key, rank) for key, rank in sheet.traits.items() if key in KEPT_WITHOUT_A_LIST)
        traits = {key: rating for key, rating in sheet.traits.items() if key not in KEPT_WITHOUT_A_LIST}
        sheet = replace(sheet, traits=traits, skills=(*ranks, *sheet.skills))
    sheet, _ = _mended(sheet)
    if sheet.edition >= EDITION:
        return sheet
    stats = Stats(lenient=True)
    other_traits = _reread(sheet.other_traits, stats, "traits")
    other_talents = _reread(sheet.other_talents, stats, "talents")
    return replace(
        sheet,
        traits=stats.traits | sheet.traits,
        unnatural=stats.unnatural | sheet.unnatural,
        remarks={key: ", ".join(each) for key, each in stats.brackets.items()} | sheet.remarks,
        psy_rating=sheet.psy_rating or stats.psy_rating or 0,
        nature=sheet.nature or stats.nature or None,
        other_traits=other_traits,
        other_talents=other_talents,
    )
