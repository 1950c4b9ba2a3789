"""Which parts of a target's sheet can change what a later hit does. Odds tell sheets apart by these alone."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import cast, get_args

from rules.doombc import checks, conditions, crit_table, hooks
from rules.doombc.characteristics import AT_ZERO
from rules.doombc.crit_table import Consequence
from rules.doombc.feature import FEATURES, Feature
from rules.doombc.gear import DamageLine
from rules.doombc.notation import read_armour
from rules.doombc.sheet import CHARACTERISTICS, Sheet
from rules.orders import BodyPart, Characteristic, DamageType

_BY_THE_RULES = frozenset({"death", "T", "lost_helmet", "corroded"})


def in_play(target: Sheet, *lines: DamageLine) -> Iterator[Feature]:
    tags = {tag for gear in target.armour for tag in read_armour(gear.line).tags}
    held = {"trait": set(target.held), "quality": {key for line in lines for key in line.qualities}, "tag": tags}
    for family, features in FEATURES.items():
        yield from (each for each in features.values() if each.apart or each.key in held.get(family, ()))
    if any(line.subtype == "Cr" for line in lines):  # on the head
        yield FEATURES["quality"]["concussive"]


def bears(kind: str, scope: tuple[str, ...], reads: frozenset[str]) -> bool:
    """Whether such an effect is read."""
    if kind in checks.SCOPED and kind in reads:
        return any(name in reads and checks.may_apply(scope, name) for name in CHARACTERISTICS)
    return kind in reads


def matters(each: Consequence, reads: frozenset[str]) -> bool:
    """For a consequence without branches."""
    if each.do in ("characteristic_damage", "permanent_damage"):
        return not reads.isdisjoint(each.of)
    return bears(each.do, each.of, reads)


def _consequences(types: Iterable[str]) -> Iterator[Consequence]:
    for damage_type in types:
        for part in get_args(BodyPart):
            for level in range(1, crit_table.LAST_ROW + 1):
                yield from crit_table.at_once(crit_table.row(damage_type, part, level))


@cache
def _with_causes(reads: frozenset[str], types: tuple[str, ...], frenzied: bool) -> frozenset[str]:
    """Also whatever decides whether those come about."""
    rows, wider = list(_consequences(types)), set(reads)
    for each in rows:
        if each.do == "test" and any(matters(inner, reads) for inner in crit_table.at_once(each.children)):
            wider.add(each.of[0])
    for name in reads.intersection(CHARACTERISTICS):
        wider.update(checks.bearing_on(cast(Characteristic, name)))
    if not (frenzied or any(each.do == "frenzy" for each in rows)):
        wider.discard("frenzy")
    for kind in list(wider):
        wider.update(conditions.FOLLOWS_FROM.get(kind, ()))
        wider.update(name for name, kinds in AT_ZERO.items() if kind in kinds)
    return reads | wider if wider <= reads else _with_causes(reads | wider, types, frenzied)


def reads_of(target: Sheet, *lines: DamageLine, also: Iterable[str] = ()) -> tuple[frozenset[str], frozenset[str]]:
    """What is read, and the qualities whose acts after a hit can bear on it."""
    features, reads = list(in_play(target, *lines)), _BY_THE_RULES.union(also)
    while True:
        bearing = [each for each in features if each.leaves is None or not reads.isdisjoint(each.leaves)]
        acting = frozenset(each.key for each in bearing if any(rule.hook is hooks.AFTER_HIT for rule in each.rules))
        types = get_args(DamageType) if acting else tuple(line.type for line in lines)
        wider = _with_causes(reads.union(*(each.reads for each in bearing)), types, target.has("frenzy"))
        if wider == reads:
            return reads, acting
        reads = wider
