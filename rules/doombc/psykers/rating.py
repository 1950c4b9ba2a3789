"""A psyker's nature and sustained powers decide the PR of a power, and what is added to its Phenomena."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules.doombc.character.sheet import Nature, Sheet, half_up
from rules.effects import Effect
from rules.effects.consequence import Consequence
from rules.effects.declaration import Declaration, Modifier, Trigger
from rules.errors import Refusal, Term
from rules.figures import Figure

PER_PR = 5
"""A power's test gains this for each point of effective PR."""
_FOR_SUSTAINING = 10
_MOST_OFFERED = 10
"""A menu offers no more ratings than this, whatever a sheet says."""
_SUSTAINED = Declaration(
    tags=("sustained",),
    ended_by=("senseless",),
    triggers=(Trigger(on="sleep", announced=False, then=(Consequence("end"),)),),
)


class Terms(NamedTuple):
    """These are the terms on which a nature draws on the Warp."""

    pushes: range
    """A push may add any of these to PR."""
    normal: int = 0
    """This is added to Phenomena when the power is not pushed."""
    pushed: int = 0
    per_point: int = 0
    """A push adds `pushed` to Phenomena, and this for each of its points."""
    spared: bool = False
    """The psyker's own Phenomena do him no harm, though Perils do."""


TERMS: dict[Nature, Terms] = {
    "bound": Terms(range(3, 4), pushed=10),
    "unbound": Terms(range(1, 6), normal=10, per_point=5),
    "daemonic": Terms(range(1, 5), normal=10, per_point=10, spared=True),
}


def nature_of(sheet: Sheet) -> Nature:
    return sheet.nature or ("daemonic" if sheet.trait("daemonic") else "unbound")


def terms_of(sheet: Sheet) -> Terms:
    return TERMS[nature_of(sheet)]


def sustaining(name: str, gives: tuple[Modifier, ...] = ()) -> Effect:
    """Return the effect that stands for a sustained power. What it `gives` ends with it."""
    return Effect(kind=name, own_words=True, declared=replace(_SUSTAINED, modifiers=gives))


def sustained(sheet: Sheet) -> list[Effect]:
    return sheet.under.having("sustained")


def current(sheet: Sheet) -> int:
    return max(0, sheet.present_psy_rating - len(sustained(sheet)))


def _push(sheet: Sheet, words: Mapping[str, int]) -> int:
    """A bound psyker has only one push, so that any smaller number means it too."""
    return max(words["push"], terms_of(sheet).pushes[0]) if "push" in words else 0


def _highest(sheet: Sheet, words: Mapping[str, int]) -> int:
    return half_up(current(sheet)) if "safe" in words else current(sheet) + _push(sheet, words)


def lower(sheet: Sheet, words: Mapping[str, int]) -> range:
    """Return the ratings to which a power that is used in this way can be lowered."""
    return range(1, min(_highest(sheet, words), _MOST_OFFERED + 1))


def effective(sheet: Sheet, words: Mapping[str, int]) -> int:
    return words.get("lowered") or _highest(sheet, words)


def require_able(sheet: Sheet, words: Mapping[str, int]) -> None:
    """Refuse a power that the psyker cannot manifest in this way."""
    if not sheet.present_psy_rating:
        raise Refusal("power-needs-pr")
    if not current(sheet):
        raise Refusal("power-no-pr-left")
    most = terms_of(sheet).pushes[-1]
    if words.get("push", 0) > most:
        raise Refusal("push-too-far", nature=Term("nature", nature_of(sheet)), most=most)
    if effective(sheet, words) > _highest(sheet, words):
        raise Refusal("lowered-too-high", most=_highest(sheet, words))


def phenomena_modifiers(sheet: Sheet, words: Mapping[str, int]) -> tuple[Figure, ...]:
    terms = terms_of(sheet)
    if "push" in words:
        figures = [Figure("pushing", terms.pushed + terms.per_point * _push(sheet, words))]
    else:
        figures = [Figure("nature", terms.normal)]
    if sustained(sheet):
        figures.append(Figure("sustaining", _FOR_SUSTAINING))
    figures += sheet.given("phenomena")
    return tuple(figure for figure in figures if figure.value)
