"""This module has the test against Fear, and the roll on the Shock table that follows a failure."""

from collections.abc import Sequence

from msgspec import Struct

from rules.dice import Draw
from rules.doombc import hooks
from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Test
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.hordes import magnitude
from rules.doombc.morale.steps import FearFaced, FearOutmatched, ShockRolled, Unaware
from rules.effects import Consequence
from rules.effects.run import Run
from rules.errors import Refusal
from rules.figures import Figure
from rules.nearby import Confronts
from rules.orders import Characteristic
from rules.packaged import load
from rules.work import Work

WORST_FEAR = 4
ROW_DICE = {"shock survived": d100.SIDES, "shock lasts": 5}
"""These are the sides of each die that a row of Shock may roll, in their order."""
_PER_RATING = -10
_IMPORTANT = 10
_INFAMY_PER_RATING = 20
_SHOCK_PER_DEGREE = 10
_MAGNITUDE_PER_DEGREE = 2
_FACED = "fear faced"
_DAEMONS = ("daemon", "demon", "демон")
_UNEARTHLY = ("daemonic", "from_beyond", "stuff_of_nightmares")


class _Row(Struct, frozen=True):
    lowest: int
    then: tuple[Consequence, ...]


class _ShockTable(Struct, frozen=True):
    rows: tuple[_Row, ...]


SHOCK_ROWS = load("rules.doombc.morale", "shock_table.toml", _ShockTable).rows


def rating_of(sheet: Sheet) -> int:
    """Return the Fear that a character causes, by its trait or by an effect."""
    passing = (max(1, effect.level) for effect in sheet.tagged("gives_fear"))
    return min(WORST_FEAR, max((sheet.trait("fear"), *passing)))


def frighten(work: Work[Sheet], unearthly: bool = False) -> None:
    """Offer the test against this character's Fear to all its foes."""
    sheet = work.sheet
    rating = rating_of(sheet)
    about = ["daemon"] if sheet.trait("daemonic") else []
    if not (unearthly or any(map(sheet.trait, _UNEARTHLY))):
        about.append("mundane")
    test = Consequence("fear", amount=str(rating), about=tuple(about))
    work.note(Confronts((test,), rank=2 * rating + ("mundane" not in about)))  # of equals, Jaded must not pass


def _hates_daemons(sheet: Sheet) -> bool:
    hated = sheet.remarks.get("hatred", "").casefold()
    return any(word in hated for word in _DAEMONS)


def _is_important(sheet: Sheet) -> bool:
    return not (sheet.horde or sheet.trait("minor"))


def _infamy(sheet: Sheet) -> int:
    """A sheet that gives no Inf has none, since a usual value would pass Fear 1 unrolled."""
    return sheet.effective("Inf") if "Inf" in sheet.maxima and _is_important(sheet) else 0


def characteristic_of(sheet: Sheet) -> Characteristic:
    """Return what the character tests against Fear and Shock."""
    return "I" if sheet.flag("fears_by_intellect") else "W"


def _outmatches(sheet: Sheet, rating: int) -> FearOutmatched | None:
    if _infamy(sheet) >= _INFAMY_PER_RATING * rating:
        return FearOutmatched(by_infamy=True, value=_infamy(sheet))
    if _is_important(sheet) and rating_of(sheet) >= rating:
        return FearOutmatched(by_infamy=False, value=rating_of(sheet))
    return None


def _modifiers(sheet: Sheet, rating: int) -> list[Figure]:
    return [
        Figure("fear", _PER_RATING * (rating - 1)),
        Figure("important", _IMPORTANT if _is_important(sheet) else 0),
        Figure("magnitude", sheet.wounds if sheet.horde else 0),
    ]


def _supply(work: Work[Sheet], row: _Row, results: Sequence[int], test: Tested) -> None:
    """Give typed results to the dice of a row in their order.

    One that its die cannot show is refused only after a typed test, since that refusal would otherwise be a reroll.
    """
    draws = [each.draw for outer in row.then for each in (outer, *outer.otherwise) if each.draw]
    for draw, value in zip(draws, results, strict=False):
        sides = ROW_DICE[draw]
        if value <= sides:
            work.dice.supply(draw, [Draw(draw, sides, value, typed=True)])
        elif test.typed:
            raise Refusal("rolled-impossible", value=value, sides=sides)


def _roll_shock(work: Work[Sheet], test: Tested, results: Sequence[int]) -> None:
    sheet = work.sheet
    degrees = test.degrees
    die = d100.d100(work, "shock", next(iter(results), None))
    modifiers = (
        Figure("degrees_failed", _SHOCK_PER_DEGREE * (degrees - 1)),
        Figure("own_infamy", -_infamy(sheet)),
        *hooks.SHEET["shock_roll"].figures(sheet),
    )
    rolled = ShockRolled(die.value, tuple(each for each in modifiers if each.value), die.typed)
    work.note(rolled)
    if reached := [row for row in SHOCK_ROWS if row.lowest <= rolled.total]:
        _supply(work, reached[-1], results[1:], test)
        Run(EFFECTS, work).run(reached[-1].then, "shock row")


def face(
    work: Work[Sheet], rating: int, about: tuple[str, ...] = (), typed: int | None = None, results: Sequence[int] = ()
) -> None:
    """Test against Fear of this rating. `about` says what kind of horror it is, such as `mundane`.

    `results` are those of real dice: the Shock die, and then the dice of its row.
    """
    if senseless := work.sheet.under.having("senseless"):
        work.note(Unaware(senseless[0].reason))
        return
    rating = min(WORST_FEAR, rating)
    faced = work.sheet.counts.get(_FACED, 0)
    if rating <= faced:
        work.note(FearFaced(faced))
        return
    if work.scene.now:
        set_count(work, _FACED, rating)
    sheet = work.sheet
    characteristic = characteristic_of(sheet)
    about = ("morale", *about, *(["hated"] if "daemon" in about and _hates_daemons(sheet) else ()))
    unrolled = d100.passes_unrolled(Test(sheet, characteristic, "fear", about))
    if not unrolled and (outmatched := _outmatches(sheet, rating)):
        work.note(outmatched)
        return
    modifiers = _modifiers(sheet, rating)
    result = d100.roll_test(work, characteristic, modifiers, draw="fear", purpose="fear", typed=typed, about=about)
    if result.passed:
        return
    if sheet.horde:
        magnitude.lose(work, _MAGNITUDE_PER_DEGREE * result.degrees, psychological=True)
        magnitude.report_morale(work, sheet)
    else:
        _roll_shock(work, result, results)
