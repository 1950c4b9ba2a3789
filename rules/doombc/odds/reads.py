"""This module finds which parts of a target's sheet can change what a later hit does.

Odds tell sheets apart by these alone.

What is read is a set of names: characteristics, figures that modifiers change, actions, tags and kinds of effect.
It all follows from the declarations of the features and of the effects.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import get_args

from rules.doombc import hooks
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import CHARACTERISTICS, UNNATURAL, Sheet
from rules.doombc.checks import circumstances, d100
from rules.doombc.cover import shields
from rules.doombc.damage import crit_table
from rules.doombc.effects import DECLARED, cover
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.feature import FEATURES, Feature
from rules.doombc.notation import read_armour
from rules.effects import Consequence, Declaration, Effect
from rules.effects.consequence import OWN_EFFECT, at_once, walk
from rules.effects.declaration import INSTANT, NOTHING, Selector
from rules.effects.forms import DOSE
from rules.effects.index import HAS
from rules.effects.notation.dialect import OWN
from rules.effects.run import names_in
from rules.odds import inflicted
from rules.orders import BodyPart, Characteristic, DamageType

Names = frozenset[str]
_BY_THE_RULES = frozenset(
    {"death", "T", "soak", "corrosion", "bares_head", "characteristic_damage", "AP", "size", "natural_armour"}
)
_MOMENTS_OF_A_HIT = ("gain", "weakened", "end")
_OF_SOME_TEST = frozenset(fact for facts in d100.FACTS.values() for fact in facts)
_NEVER_IN_A_HIT = frozenset(
    {"attack", "medicae", "stealth", "morale", "horde_morale", *circumstances.TASKS, *circumstances.KINDS_OF_WORK}
)
_EVASIONS = frozenset({"dodge", "parry"})
_ENDINGS = ("end", "lower", "lower_to")
_ANSWERS_KEPT = 512


def in_play(target: Sheet, *lines: DamageLine) -> Iterator[Feature]:
    """Yield the features that can act. A hit may leave any effect, so the rules of all effects are among them."""
    tags = {tag for gear in target.armour for tag in read_armour(gear.line).tags}
    held = {"trait": set(target.held), "quality": {key for line in lines for key in line.qualities}, "tag": tags}
    held["gear"] = set(target.equipped)
    for family, features in FEATURES.items():
        yield from (each for each in features.values() if each.apart or each.key in held.get(family, ()))
    yield from FEATURES["effect"].values()
    if any(line.subtype == "Cr" for line in lines):  # on the head
        yield FEATURES["quality"]["concussive"]


def _tested(reads: Names) -> list[Characteristic]:
    return [name for name in CHARACTERISTICS if name in reads]


def _may_select(selector: Selector, name: Characteristic, reads: Names) -> bool:
    """Tell whether a clause may count in a test of this characteristic that a hit calls for."""
    facts = d100.FACTS[name]
    untrue = _OF_SOME_TEST.difference(facts) | _NEVER_IN_A_HIT - reads | _EVASIONS - reads
    if not untrue.isdisjoint(selector.when) or any(fact in selector.but for fact in facts):
        return False
    return not selector.of or not untrue.issuperset(selector.of)


def _test_clauses(declaration: Declaration) -> list[Selector]:
    return [*(each for each in declaration.modifiers if "tests" in each.to), *declaration.rolls]


def _clauses_read(declaration: Declaration, reads: Names) -> list[Selector]:
    on_tests = _test_clauses(declaration)
    return [
        *(each for each in declaration.modifiers if any(to.removeprefix(UNNATURAL) in reads for to in each.to)),
        *(each for each in on_tests if any(_may_select(each, name, reads) for name in _tested(reads))),
    ]


def is_scoped(declaration: Declaration) -> bool:
    """Tell whether each effect of this kind says itself which tests it changes."""
    return any("scope" in each.of for each in _test_clauses(declaration))


@cache
def _is_only_scoped(declaration: Declaration) -> bool:
    clauses = (*declaration.modifiers, *declaration.rolls)
    others = declaration.bars or declaration.immune or declaration.ignores or declaration.includes
    acts_at_once = any(each.on == "gain" for each in declaration.triggers)
    return is_scoped(declaration) and not (others or acts_at_once) and all(each.of == ("scope",) for each in clauses)


def bears(kind: str, scope: tuple[str, ...], reads: Names) -> bool:
    """Tell whether such an effect is read."""
    declaration = DECLARED.by_kind.get(kind, NOTHING)
    if kind in reads and scope and _is_only_scoped(declaration):
        by_arm = "this_arm" in scope and not reads.isdisjoint(d100.BY_ARM)
        return by_arm or any(fact in scope for name in _tested(reads) for fact in d100.FACTS[name])
    return kind in reads


def _changes(each: Consequence) -> set[str]:
    kind = EFFECTS.kinds.get(each.do)
    if kind is None or not kind.changes:
        return {each.do}
    return {name for word in kind.changes for name in (each.of if word == "of" else (word,))}


def matters(each: Consequence, reads: Names) -> bool:
    """Tell whether a consequence without branches changes anything that is read."""
    if each.do in EFFECTS.kinds:
        return not reads.isdisjoint(_changes(each))
    return bears(each.do, each.of, reads)


def _looked_at(each: Consequence) -> set[str]:
    """Return what decides how a consequence turns out."""
    formulas = f"{each.amount} {each.rounds} {each.turns} {each.hours} {each.lasts}"
    found = {name.removesuffix(".b") for name in names_in(formulas)} | set(each.about)
    if kind := EFFECTS.kinds.get(each.do):
        found |= kind.reads
    if each.do in ("test", "if"):
        found.add(each.of[0].removeprefix(HAS))
    return found


@lru_cache(maxsize=_ANSWERS_KEPT)
def in_a_hit(declaration: Declaration) -> tuple[Consequence, ...]:
    """Return all the consequences of an effect that a hit can set off."""
    outer = [each for trigger in declaration.triggers if trigger.on in _MOMENTS_OF_A_HIT for each in trigger.then]
    outer += declaration.afterwards if declaration.lasts == INSTANT else ()
    outer += (each for counter in declaration.counters for each in counter.then if outer)
    return tuple(walk(outer))


def _is_read(kind: str, declaration: Declaration, reads: Names) -> bool:
    named = (kind, *declaration.tags, *declaration.bars, *declaration.immune, *declaration.ignores)
    return bool(
        not reads.isdisjoint((*named, *declaration.includes, *declaration.brings, *dict(declaration.discounts)))
        or _clauses_read(declaration, reads)
        or any(matters(each, reads) for each in in_a_hit(declaration))
        or ("scope" in declaration.bars and not reads.isdisjoint(_EVASIONS))
    )


def _deciding(kind: str, declaration: Declaration, reads: Names, declared: Mapping[str, Declaration]) -> set[str]:
    """Return what decides whether an effect that is read comes, goes or counts."""
    consequences = in_a_hit(declaration)
    selectors = [*_clauses_read(declaration, reads), *(each for each in declaration.triggers if consequences)]
    words = (word for each in selectors for word in (*each.of, *each.when, *each.but))
    found = {word.removeprefix(HAS) for word in words if word.startswith(HAS)}
    found.update(declaration.ended_by, declaration.at_zero)
    names = {kind, *declaration.tags}
    for other, theirs in declared.items():
        ends_it = any(each.do == "end" and not names.isdisjoint(each.of) for each in in_a_hit(theirs))
        rival = declaration.group and theirs.group == declaration.group
        if ends_it or rival or not names.isdisjoint((*theirs.immune, *theirs.ignores)):
            found.add(other)
    if any(matters(each, reads) or each.do == "end" for each in consequences):
        found.update(*map(_looked_at, consequences))
    return found


@cache
def _rows(types: tuple[str, ...]) -> list[Consequence]:
    levels = range(1, crit_table.LAST_ROW + 1)
    rows = (crit_table.row(kind, part, level) for kind in types for part in get_args(BodyPart) for level in levels)
    return list(dict.fromkeys(each for row in rows for each in at_once(row)))


def _possible(first: Iterable[str], declared: Mapping[str, Declaration]) -> set[str]:
    """Return these kinds of effect, those that a characteristic at 0 imposes, and all that they can lead to."""
    waiting = [*first, *(kind for kind, declaration in declared.items() if declaration.at_zero)]
    found = set[str]()
    while waiting:
        kind = waiting.pop()
        if kind in declared and kind not in found:
            found.add(kind)
            waiting += (*declared[kind].includes, *declared[kind].brings)
            waiting += (name for each in in_a_hit(declared[kind]) for name in _changes(each))
    return found


@lru_cache(maxsize=_ANSWERS_KEPT)
def _with_causes(
    reads: Names,
    types: tuple[str, ...],
    at_hand: Names,
    own: tuple[tuple[str, Declaration], ...],
    gained: Names,
    edition: int,
) -> Names:
    """Add whatever bears on what is read. `at_hand` are the effects that the target has or a quality leaves."""
    declared = DECLARED.by_kind | dict(own)
    rows = _rows(types)
    possible = _possible(at_hand.union(each.do for each in rows), declared)
    while True:
        wider = set(reads)
        for each in rows:
            if each.do == "test" and any(matters(inner, reads - gained) for inner in at_once(each.children)):
                wider.add(each.of[0])
        if not reads.isdisjoint(d100.BY_ARM):
            wider.add("disables_arm")
        for kind, declaration in declared.items():
            if DOSE in declaration.tags and kind not in possible:
                continue  # no hit leaves it, and its dice would slow every question
            if _is_read(kind, declaration, reads):
                wider.add(kind)
                if kind in possible:
                    wider |= _deciding(kind, declaration, reads, {each: declared[each] for each in possible})
        for feature in FEATURES["effect"].values():
            if feature.key in possible:
                wider |= {feature.key, *feature.reads}
        if wider <= reads:
            return reads
        reads = frozenset(wider)


def of_inflicted(effects: Sequence[Effect]) -> set[str]:
    """Return what decides how it goes when these own effects are gained."""
    names = {effect.key for effect in effects}
    for each in inflicted.at_once(EFFECTS, effects):
        names |= {*_looked_at(each), *([OWN + each.text] if each.do == OWN_EFFECT else [])}
    return names


def lasting(target: Sheet, *lines: DamageLine) -> Names:
    """Return the effects that a quality reads, which no hit ends and which it changes nothing to gain again."""
    declarations = [*DECLARED.by_kind.values(), *(effect.declared for effect in target.effects if effect.declared)]
    endings = (each for declaration in declarations for each in in_a_hit(declaration) if each.do in _ENDINGS)
    ended = {name for each in endings for name in each.of}
    found = set()
    for kind in {name for each in in_play(target, *lines) if each.family == "quality" for name in each.reads}:
        if declaration := DECLARED.by_kind.get(kind):
            varies = declaration.levels or declaration.separate or declaration.brings or in_a_hit(declaration)
            ends = declaration.ended_by or declaration.group or not ended.isdisjoint((kind, *declaration.tags))
            if not (varies or ends):
                found.add(kind)
    return frozenset(found)


def reads_of(
    target: Sheet, *lines: DamageLine, also: Iterable[str] = (), gained: Names = frozenset()
) -> tuple[Names, Names]:
    """Return what is read, and the qualities whose acts after a hit can bear on it.

    Once the target has the lasting effects in `gained`, a row's test that could only impose them decides nothing.
    """
    features = [each for each in in_play(target, *lines) if each.family != "effect"]
    reads = _BY_THE_RULES.union(also, shields.reads(target), cover.reads(target))
    own = tuple((effect.key, effect.declared) for effect in target.effects if effect.declared)
    at_hand = frozenset(effect.key for effect in target.effects)
    at_hand = at_hand.union(*(each.reads | (each.leaves or set()) for each in features))
    while True:
        bearing = [each for each in features if each.leaves is None or not reads.isdisjoint(each.leaves)]
        acting = frozenset(each.key for each in bearing if any(rule.hook is hooks.AFTER_HIT for rule in each.rules))
        types = get_args(DamageType) if acting else tuple(line.type for line in lines)
        wider = _with_causes(
            reads.union(*(each.reads for each in bearing)), types, at_hand, own, gained, DECLARED.edition
        )
        if wider == reads:
            return reads, acting
        reads = wider
