"""Lines of notation with their words translated. They can be typed back in."""

import re
from functools import lru_cache

from bot.locales import Language
from bot.render.step_writer import Writer
from bot.render.text import Words
from rules.doombc.gear import english
from rules.doombc.notation import read_armour, read_damage, read_weapon
from rules.doombc.notation.words import KEPT_TAGS, PLAIN_TRAITS, RATED_TRAITS, TAGS
from rules.errors import Term
from rules.sheet import GearKind

_STAT_WORDS = {
    "Wounds": Term("stat", "wounds"),
    **{english(key): Term("trait", key) for key in ("unnatural", "field", *RATED_TRAITS.keys, *PLAIN_TRAITS.keys)},
    **{english(key): Term("tag", key) for key in (*TAGS.keys, *KEPT_TAGS.keys)},
}
_STAT_WORD = re.compile("|".join(_STAT_WORDS))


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


def stat_line(writer: Writer, line: str) -> str:
    stats, _, immune = line.partition(" immune: ")
    stats = _STAT_WORD.sub(lambda found: writer.term(*_STAT_WORDS[found[0]]), stats)
    kinds = [writer.term("effect", kind.replace(" ", "_")) for kind in immune.split(", ") if kind]
    return f"{stats} {writer('stat-immune')}: {', '.join(kinds)}" if kinds else stats


def damage_type(writer: Writer, name: str) -> str:
    """`I(Cr)` with its name."""
    return f"{name} · {writer.term('subtype', name[2:4]) if len(name) > 1 else writer.term('type', name)}"
