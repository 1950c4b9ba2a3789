"""Lines of notation with their words translated. They can be typed back in."""

import re
from functools import lru_cache

from msgspec.structs import replace

from bot.locales import Language
from bot.render.kit.step_writer import Writer
from bot.render.kit.text import Words
from rules.bonuses import Bonus
from rules.dice import Dice
from rules.doombc.character import editing, shield, spelling
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.files import least_stats
from rules.doombc.notation import damage_of, read_armour, read_weapon
from rules.doombc.notation.stats import read_stats
from rules.sheet import GearKind
from rules.work import Scene

_TIMES = re.compile(r"(?<!\\)\*")
"""An escaped asterisk is in the table's own words."""


def _without_printed(damage: DamageLine) -> DamageLine:
    return replace(damage, qualities={key: rating for key, rating in damage.qualities.items() if key != "printed"})


@lru_cache(maxsize=1024)
def _line(language: Language, markdown: bool, kind: GearKind | None, text: str, brief: bool = False) -> str:
    words = Words(language, markdown)
    if kind == "armour":
        return read_armour(text).spelt(lambda key: words.term("tag", key))

    def quality(key: str) -> str:
        return words("word-inflicts") if key == "inflicts" else words.term("quality", key)

    def word(key: str) -> str:
        return words.term("covered" if key in shield.WORDS else "reach", key)

    if kind is None:
        damage = damage_of(text)
        return _TIMES.sub("×", (_without_printed(damage) if brief else damage).spelt(quality, words.quote))
    weapon = read_weapon(text)[1]
    if brief:
        weapon = replace(weapon, damage=_without_printed(weapon.damage), balance=weapon.balance or None)
    return _TIMES.sub("×", weapon.spelt(quality, word, words.quote))


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _line(writer.language, writer.markdown, kind, line)


def brief_line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _line(writer.language, writer.markdown, kind, line, brief=True)


def gear_topics(kind: GearKind, line: str) -> list[str]:
    if kind == "armour":
        return [f"tag-{key}" for key in read_armour(line).tags]
    return [f"quality-{key}" for key in read_weapon(line)[1].damage.qualities]


def _sheet_of(line: str) -> Sheet:
    return editing.new_sheet(read_stats(line, limit=len(line)), Scene(Dice(int))).sheet


def form_text(writer: Writer, sheet: Sheet) -> str:
    return spelling.stat_line(sheet, writer.term, writer.quote)


def stat_line(writer: Writer, line: str) -> str:
    return form_text(writer, _sheet_of(line)) if line else ""


def traits_line(writer: Writer, line: str) -> str:
    return ", ".join(spelling.traits(_sheet_of(f"{least_stats} {line}"), writer.term, writer.quote))


def bonuses(writer: Writer, given: tuple[Bonus, ...]) -> str:
    return spelling.own_bonuses(given, writer.term, writer.quote)


def damage_type(writer: Writer, name: str) -> str:
    """Word a damage type such as `I(Cr)` with its name."""
    return f"{name} · {writer.term('subtype', name[2:4]) if len(name) > 1 else writer.term('type', name)}"


def figure_name(writer: Writer, name: str) -> str:
    return writer.term("characteristic", name) if name in CHARACTERISTICS else name
