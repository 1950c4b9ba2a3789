"""Stat lines: `WS 35 T 42 Wounds 12 AP 4/4/3/3 Unnatural T(4) immune: bleeding`."""

from dataclasses import dataclass, field
from typing import cast

from rules import limits
from rules.doombc.gear import Armour
from rules.doombc.notation import words
from rules.doombc.notation.lines import scan_armour
from rules.doombc.sheet import ForceField
from rules.effects import EFFECT_WORDS
from rules.orders import Characteristic
from rules.scanner import Scanner
from rules.sheet import Gear
from rules.steps import Step

_SIGNED_TRAITS = frozenset({"size", "dodge", "parry", "medicae"})


@dataclass
class Stats:
    """What a line or a block says. Whatever it leaves out is absent or None."""

    values: dict[Characteristic, int] = field(default_factory=dict)
    unnatural: dict[Characteristic, int] = field(default_factory=dict)
    traits: dict[str, int] = field(default_factory=dict)
    wounds: int | None = None
    max_wounds: int | None = None
    armour: Armour | None = None
    armour_name: str = ""
    force_field: ForceField | None = None
    immune: list[str] | None = None
    other_traits: list[str] = field(default_factory=list)
    weapons: list[Gear] = field(default_factory=list)
    remarks: list[Step] = field(default_factory=list)


def scan_wounds(line: Scanner, stats: Stats) -> None:
    start, first = line.at, line.number(line.said)
    current, maximum = (first, line.count(line.said)) if line.take("/") else (None, first)
    if stats.max_wounds is not None and (stats.wounds, stats.max_wounds) != (current, maximum):
        raise line.refusal("said-twice", word=line.said)
    if maximum < 1 or first > maximum:
        raise line.refusal_at(start, "wounds-impossible")
    stats.wounds, stats.max_wounds = current, maximum


def _immunities(line: Scanner) -> list[str]:
    line.take("[:=]")
    kinds: list[str] = []
    while line.more() and (kind := line.word(EFFECT_WORDS) or line.word(words.CONSEQUENCES)):
        kinds.append(kind)
    if not kinds and not line.word(words.NEGATION):
        raise line.unknown(EFFECT_WORDS, words.CONSEQUENCES)
    return kinds


def _force_field(line: Scanner, stats: Stats) -> None:
    start = line.at
    given = ForceField(line.count(line.said), line.count(line.said) if line.take("/") else 0)
    if not given.overload <= given.rating <= 100:
        raise line.refusal_at(start, "field-impossible")
    if stats.force_field not in (None, given):
        raise line.refusal("said-twice", word=line.said)
    stats.force_field = given


def _keyword(line: Scanner, stats: Stats, word: str) -> None:
    if word == "wounds":
        scan_wounds(line, stats)
    elif word == "AP":
        if stats.armour is not None:
            raise line.refusal("said-twice", word="AP")
        stats.armour = scan_armour(line)
    elif word == "unnatural":
        key = cast(Characteristic | None, line.word(words.CHARACTERISTICS))
        if key is None:
            raise line.unknown(words.CHARACTERISTICS)
        line.once(stats.unnatural, key, line.count(f"Unnatural {key}"), f"Unnatural {key}")
    elif word == "field":
        _force_field(line, stats)
    elif word == "immune":
        stats.immune = list(dict.fromkeys([*(stats.immune or ()), *_immunities(line)]))
    else:
        line.once(stats.traits, "not_living", 0, line.said)


def scan_stat(line: Scanner, stats: Stats) -> bool:
    """Read one item, if one comes next."""
    if trait := line.word(words.PLAIN_TRAITS):
        line.once(stats.traits, trait, 1, line.said)
    elif trait := line.word(words.RATED_TRAITS):
        name = line.said
        line.once(stats.traits, trait, line.number(name) if trait in _SIGNED_TRAITS else line.count(name), name)
    elif word := line.word(words.STATS):
        _keyword(line, stats, word)
    elif line.word(words.NEGATION):
        trait = line.word(words.PLAIN_TRAITS) or line.word(words.RATED_TRAITS)
        if trait is None:
            raise line.unknown(words.PLAIN_TRAITS, words.RATED_TRAITS)
        line.once(stats.traits, trait, 0, line.said)
    elif key := cast(Characteristic | None, line.word(words.CHARACTERISTICS)):
        line.once(stats.values, key, line.count(key), key)
    else:
        return False
    return True


def read_stats(text: str) -> Stats:
    line, stats = Scanner(text, limits.LINE), Stats()
    while line.more():
        if not scan_stat(line, stats):
            raise line.unknown(words.STATS, words.RATED_TRAITS, words.PLAIN_TRAITS, words.CHARACTERISTICS)
    return stats
