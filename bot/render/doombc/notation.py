"""Lines of notation with their words translated. They can be typed back in."""

from functools import lru_cache

from bot.locales import Language
from bot.render.words import Words
from bot.render.writer import Writer
from rules.doombc.notation import read_armour, read_damage, read_weapon
from rules.sheet import GearKind


@lru_cache(maxsize=1024)
def _line(language: Language, kind: GearKind | None, text: str) -> str:
    words = Words(language)
    if kind == "armour":
        return read_armour(text).spelt(lambda key: words.term("tag", key))
    damage = read_damage(text).spelt(lambda key: words.term("quality", key)).replace("*", "×")
    if kind is None:
        return damage
    weapon = read_weapon(text)[1]
    return f"{weapon.profile if weapon.reach == 'ranged' else words.term('reach', weapon.reach)} {damage}"


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _line(writer.language, kind, line)


def damage_type(writer: Writer, name: str) -> str:
    """`I(Cr)` with its name."""
    return f"{name} · {writer.term('subtype', name[2:4]) if len(name) > 1 else writer.term('type', name)}"
