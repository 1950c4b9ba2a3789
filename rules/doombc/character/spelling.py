"""A sheet is written out here as the stat line that gives it, in any language."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from rules import bonuses
from rules.bonuses import Bonus
from rules.bonuses_to_tests import TESTS, spelt_tests
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.gear import english
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet, Skill
from rules.doombc.feature import FEATURES
from rules.doombc.notation import lists, read_armour, words
from rules.parsing.scanner import SIGNED
from rules.parsing.splitting import quoted
from rules.parsing.text import clean

Speller = Callable[[str, str], str]
"""A speller gives the word for a family and a key."""
Quoter = Callable[[str], str]
"""A quoter makes a user's own text safe to show."""
STAT_LINE_ARMOUR = "worn"
"""This is the key of the piece that `AP` in a stat line stands for."""
_PLAIN_SPECIALITY = re.compile(r'(?:[^,"“”„«»()\[\]]|\([^"“”„«»()\[\]]*\))+')
_PLAIN_REMARK = re.compile(rf"{_PLAIN_SPECIALITY.pattern}(?:, {_PLAIN_SPECIALITY.pattern})*")


def in_english(family: str, key: str) -> str:
    if family == "equipment":
        return key.replace("_", " ").capitalize()
    if family == "nature":
        return f"Psyker {key}"
    return key.replace("_", " ") if family in ("effect", "bonus") or key == "immune" else english(key)


def own_bonuses(given: Iterable[Bonus], spell: Speller = in_english, quote: Quoter = str) -> str:
    def subject(bonus: Bonus) -> str:
        if bonus.to == TESTS:
            return spelt_tests(bonus, lambda key: spell("bonus", key))
        if bonus.to in words.SKILLS.keys:
            return spell("skill", bonus.to) + (f" ({quote(bonus.only)})" if bonus.only else "")
        name = bonus.to if bonus.to in CHARACTERISTICS else spell("bonus", bonus.to)
        return f"{spell('bonus', bonus.only)} {name}" if bonus.only else name

    return bonuses.spelt(given, subject)


def _giving(sheet: Sheet, key: str, written: str, spell: Speller, quote: Quoter) -> str:
    return f"{written} {own_bonuses(sheet.gives[key], spell, quote)}" if key in sheet.gives else written


def traits(sheet: Sheet, spell: Speller = in_english, quote: Quoter = str, talents: bool = False) -> list[str]:
    """Spell the traits that the bot carries out: either the talents, or all the others."""
    parts = [] if talents else [f"{spell('trait', 'unnatural')} {key}({n})" for key, n in sheet.unnatural.items()]
    for key, rating in sheet.traits.items():
        feature = FEATURES["trait"][key]
        if feature.talent == talents:
            brackets = f"({rating})" if feature.rating else ""
            if key in sheet.remarks and not feature.rating:
                remark = sheet.remarks[key]
                is_a_figure = feature.detailed and remark.isdecimal()
                brackets = f" ({quote(remark if is_a_figure else _in_brackets(remark, _PLAIN_REMARK))})"
            parts.append(_giving(sheet, key, spell("trait", key) + brackets, spell, quote))
    if sheet.nature and not talents:
        parts.append(spell("nature", sheet.nature))
    if sheet.field and not talents:
        parts.append(f"{spell('trait', 'field')} {sheet.field.rating}/{sheet.field.overload}")
    return parts


@lru_cache(maxsize=4096)
def _retypable(name: str, ranked: bool = False) -> str:
    if lists.reads_as_itself(name, ranked):
        return name
    return quoted(name)


def _in_brackets(text: str, plain: re.Pattern[str]) -> str:
    """A remark or a speciality is quoted if it would otherwise be split, or read as a figure or a characteristic."""
    is_plain = plain.fullmatch(text) and clean(text) == text and not words.CHARACTERISTICS.get(text)
    return text if is_plain and not re.fullmatch(rf"{SIGNED} ?%?", text) else quoted(text)


def others(sheet: Sheet, names: Iterable[str], spell: Speller = in_english, quote: Quoter = str) -> list[str]:
    return [_giving(sheet, name, quote(_retypable(name)), spell, quote) for name in names]


def skill_name(each: Skill, spell: Speller = in_english, quote: Quoter = str) -> str:
    if not each.own_words:
        name = spell("skill", each.name)
    else:
        name = quote(quoted(each.name) if each.speciality else _retypable(each.name, ranked=True))
    return f"{name} ({quote(_in_brackets(each.speciality, _PLAIN_SPECIALITY))})" if each.speciality else name


def skill(each: Skill, spell: Speller = in_english, quote: Quoter = str) -> str:
    return f"{skill_name(each, spell, quote)}{each.rank:+}"


def skills(sheet: Sheet, spell: Speller = in_english, quote: Quoter = str) -> list[str]:
    return [_giving(sheet, each.name, skill(each, spell, quote), spell, quote) for each in sheet.skills]


def piece_details(piece: Equipment, spell: Speller = in_english) -> str:
    details = [piece.grade and spell("quality", piece.grade), piece.variant and spell("equipment", piece.variant)]
    return f"({', '.join(filter(None, details))})" if any(details) else ""


def piece_name(piece: Equipment, spell: Speller = in_english, quote: Quoter = str) -> str:
    if piece.own_words:
        return quote(piece.name if lists.is_plain_equipment(piece.name) else quoted(piece.name))
    return f"{spell('equipment', piece.key)} {piece_details(piece, spell)}".strip()


def equipment(sheet: Sheet, spell: Speller = in_english, quote: Quoter = str) -> str:
    return ", ".join(piece_name(piece, spell, quote) for piece in sheet.equipment)


def by_heading(sheet: Sheet, spell: Speller = in_english, quote: Quoter = str) -> dict[str, list[str]]:
    return {
        "traits": traits(sheet, spell, quote) + others(sheet, sheet.other_traits, spell, quote),
        "talents": traits(sheet, spell, quote, talents=True) + others(sheet, sheet.other_talents, spell, quote),
        "skills": skills(sheet, spell, quote),
    }


def stat_line(sheet: Sheet, spell: Speller = in_english, quote: Quoter = str) -> str:
    parts = [f"{name} {sheet.maxima[name]}" for name in CHARACTERISTICS if name in sheet.maxima]
    parts.append(f"{spell('stat', 'magnitude' if sheet.horde else 'wounds')} {sheet.max_wounds}")
    for gear in sheet.armour:
        if gear.key == STAT_LINE_ARMOUR:
            parts.append(f"AP {read_armour(gear.line).spelt(lambda key: spell('tag', key))}")
    if sheet.psy_rating:
        parts.append(f"PR {sheet.psy_rating}")
    if sheet.patron:
        parts.append(f"{spell('stat', 'patron')} {spell('patron', sheet.patron)}")
    listed = by_heading(sheet, spell, quote)
    headed = [each for each in listed if each in sheet.lists or (each == "traits" and sheet.other_traits)]
    parts += [item for heading, items in listed.items() if heading not in headed for item in items]
    if sheet.immune:
        parts.append(f"{spell('stat', 'immune')}: {', '.join(spell('effect', kind) for kind in sheet.immune)}")
    parts += [f"{spell('stat', heading)}: {', '.join(listed[heading]) or '-'}" for heading in headed]
    if sheet.equipment:
        parts.append(f"{spell('stat', 'gear')}: {equipment(sheet, spell, quote)}")
    return " ".join(parts)
