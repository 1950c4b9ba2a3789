"""This module mends what an earlier release misread and stored. A function adds its findings to any `found`."""

import re

from msgspec.structs import replace

from rules.doombc.character.gear import english
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.notation import Stats, lists, read_armour
from rules.errors import Refusal
from rules.parsing.text import fold
from rules.sheet import Gear
from rules.steps import Misreading, MisreadingLeft, MisreadingMended

_CAP = "Max.A"
_SAME_EVERYWHERE = re.compile(r"([0-9]+)/\1/\1/\1")


def mend_armour(sheet: Sheet, found: list[Misreading]) -> Sheet:
    """The `Max.A 55` that ended a piece's line became a further piece, with AP 55 everywhere."""
    if all(gear.name != _CAP for gear in sheet.armour):
        return sheet
    pieces: list[Gear] = []
    for gear in sheet.armour:
        cap = _SAME_EVERYWHERE.fullmatch(gear.line) if gear.name == _CAP else None
        if cap is None:
            pieces.append(gear)
            continue
        text = f"{_CAP}: {gear.line}"
        if pieces and not pieces[-1].key and (before := read_armour(pieces[-1].line)).max_agility is None:
            pieces[-1] = replace(pieces[-1], line=str(replace(before, max_agility=int(cap[1]))))
            found.append(MisreadingMended(text, f"{pieces[-1].name} {pieces[-1].line}".strip()))
        else:  # Its piece is gone. Whatever it belonged to, it is no armour.
            found.append(MisreadingMended(text, "—"))
    return replace(sheet, armour=tuple(pieces))


def _meant_by(skill: Skill, sheet: Sheet) -> list[Skill]:
    """Return the known skills that a name such as `Dodge 50` stands for, if it has only one meaning."""
    stats = Stats(lenient=True)
    try:
        lists.read_item(skill.name, stats, "skills")
        meant = stats.ranked_skills(sheet.maxima)
    except Refusal:
        return []
    has_more = skill.rank or skill.speciality or skill.name in sheet.gives
    return [] if has_more or any(each.own_words for each in meant) else meant


def _identity(skill: Skill) -> tuple[str, str]:
    return skill.name, fold(skill.speciality)


def _spelt(skill: Skill) -> str:
    speciality = f" ({skill.speciality})" if skill.speciality else ""
    return f"{english(skill.name)}{speciality}{skill.rank:+}"


def mend_skills(sheet: Sheet, found: list[Misreading]) -> Sheet:
    """`Dodge 50` became a skill of that name, and left Dodge untrained. A rank that was set since then stays."""
    skills = list(sheet.skills)
    for skill in sheet.skills:
        if not (skill.own_words and lists.skill_near(skill.name)):
            continue
        meant = _meant_by(skill, sheet)
        held = {_identity(each) for each in skills}
        if meant and held.isdisjoint(map(_identity, meant)):
            place = skills.index(skill)
            skills[place : place + 1] = meant
            found.append(MisreadingMended(skill.name, ", ".join(map(_spelt, meant))))
        else:
            found.append(MisreadingLeft(skill.name))
    return sheet if tuple(skills) == sheet.skills else replace(sheet, skills=tuple(skills))


def mend_totals(sheet: Sheet, found: list[Misreading]) -> Sheet:
    """`Daemonic (TB 8)` was kept as text. A sheet that has made up for it with a rating is left alone."""
    for name in sheet.other_traits:
        stats = Stats(lenient=True)
        try:
            lists.read_item(name, stats, "traits")
            stats.settle_multiples(sheet.maxima, sheet.unnatural)
        except Refusal:
            is_certain = False
        else:
            is_certain = sheet.traits.keys().isdisjoint(stats.traits) and name not in sheet.gives
            is_certain = is_certain and sheet.unnatural.keys().isdisjoint(stats.unnatural)
        if stats.totals and is_certain:
            others = tuple(each for each in sheet.other_traits if each != name)
            sheet = replace(
                sheet,
                other_traits=others,
                traits=sheet.traits | stats.traits,
                unnatural=sheet.unnatural | stats.unnatural,
            )
            ratings = [f"{english(key)}({rating})" for key, rating in stats.traits.items()]
            ratings += [f"Unnatural {key}({rating})" for key, rating in stats.unnatural.items()]
            found.append(MisreadingMended(name, ", ".join(ratings)))
        elif stats.totals:
            found.append(MisreadingLeft(name))
    return sheet
