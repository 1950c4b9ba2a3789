"""This module has what follows from a horde's Magnitude, how it is lost, and the horde's morale."""

from msgspec.structs import replace

from rules.doombc.character.sheet import Horde, Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Test
from rules.doombc.damage import death
from rules.doombc.hordes.steps import Broke, MagnitudeChanged, Weakened
from rules.errors import Refusal
from rules.figures import Figure
from rules.orders import Order, Situation
from rules.sheet import Look
from rules.work import Work

_MAGNITUDE_PER_DIE = 10
_MAGNITUDE_PER_BLOW = 5
_MAGNITUDE_PER_SHOT = 10
_QUARTERS = 4
BARRED_MANNERS = ("outnumber", "swift", "lightning")
_TO_HIT = ((120, 60), (90, 50), (60, 40), (30, 30), (10, 20), (0, 10))
"""Each modifier holds from its Magnitude up."""
_PER_DEGREE = 3


def to_hit(sheet: Sheet) -> int:
    return next(modifier for least, modifier in _TO_HIT if sheet.wounds >= least)


def extra_dice(sheet: Sheet) -> int:
    return min(2, sheet.wounds // _MAGNITUDE_PER_DIE)


def attacks(sheet: Sheet, melee: bool) -> int:
    return max(1, sheet.wounds // (_MAGNITUDE_PER_BLOW if melee else _MAGNITUDE_PER_SHOT))


def unshakeable(sheet: Sheet) -> bool:
    return bool(d100.passes_unrolled(Test(sheet, "W", "", ("horde_morale",))))


def broken(sheet: Sheet) -> bool:
    return (
        sheet.horde is not None
        and _QUARTERS * sheet.wounds <= sheet.max_wounds
        and not (sheet.dead or unshakeable(sheet))
    )


def look(sheet: Sheet) -> Look:
    if sheet.dead or broken(sheet):
        return "dead" if sheet.dead else "broken"
    return "weakened" if sheet.weakened else "thinned" if sheet.wounds < sheet.max_wounds else "unhurt"


def refuse_order(sheet: Sheet, order: Order) -> None:
    """Refuse an order that means nothing to a horde, if this is one."""
    refuse(sheet, **{f"/{order.command()}": True})


def refuse(sheet: Sheet, **options: object) -> None:
    """Any of these that is given."""
    for name, value in options.items() if sheet.horde else ():
        if value:
            raise Refusal("not-for-horde", name=name)


def check_aim(target: Sheet, situation: Situation) -> None:
    refuse(target, location=situation.location, called=situation.called, weak_spot=situation.weak_spot)


def formed(sheet: Sheet, magnitude: int) -> Sheet:
    """Return a horde of unhurt members like this sheet."""
    return replace(
        sheet,
        horde=Horde(),
        wounds=magnitude,
        max_wounds=magnitude,
        pools=(),
        effects=(),
        drains=(),
        untreated=0,
        infamy=None,
    )


def change(before: Sheet, after: Sheet, psychological: bool = False) -> MagnitudeChanged:
    return MagnitudeChanged(before.wounds, after.wounds, after.max_wounds, psychological)


def _tally(work: Work[Sheet]) -> Horde:
    """Return the tally of this round or, outside a fight, of this command."""
    horde = work.sheet.horde
    period = work.scene.now.round if work.scene.now else -work.scene.entry
    assert horde is not None
    return horde if horde.period == period else Horde(horde.psychological, period)


def lose(work: Work[Sheet], amount: int, psychological: bool = False) -> None:
    before = work.sheet
    tally = _tally(work)
    amount = min(amount, before.wounds)
    if amount:
        shaken = tally.psychological + (amount if psychological else 0)
        work.change(wounds=before.wounds - amount, horde=replace(tally, lost=tally.lost + amount, psychological=shaken))
    work.note(change(before, work.sheet, psychological))
    if not work.sheet.wounds:
        death.die(work, "destroyed")


def _can_be_shaken(sheet: Sheet) -> bool:
    return not (sheet.dead or broken(sheet) or unshakeable(sheet))


def face_flame(work: Work[Sheet], burned: int) -> None:
    if (
        burned
        and _can_be_shaken(work.sheet)
        and not d100.roll_test(work, "A", draw="horde flame", purpose="flame").passed
    ):
        lose(work, burned, psychological=True)


def face_losses(work: Work[Sheet]) -> None:
    sheet = work.sheet
    tally = _tally(work)
    if tally.tested or _QUARTERS * tally.lost < sheet.max_wounds or not _can_be_shaken(sheet):
        return
    work.change(horde=replace(tally, tested=True))
    test = d100.roll_test(work, "W", [Figure("magnitude", sheet.wounds)], draw="heavy losses", purpose="losses")
    if not test.passed:
        lose(work, _PER_DEGREE * test.degrees, psychological=True)


def report_morale(work: Work[Sheet], before: Sheet) -> None:
    if look(work.sheet) != look(before) and (step := {"broken": Broke(), "weakened": Weakened()}.get(look(work.sheet))):
        work.note(step)


def heal(work: Work[Sheet], amount: int | None) -> None:
    """Those who fled come back first."""
    before = work.sheet
    horde = work.sheet.horde
    assert horde is not None
    missing = before.max_wounds - before.wounds
    gained = missing if amount is None else min(amount, missing)
    work.change(wounds=before.wounds + gained, horde=replace(horde, psychological=max(0, horde.psychological - gained)))
    work.note(change(before, work.sheet))
