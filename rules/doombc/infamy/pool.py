"""This module says who has a pool of Infamy points and what a point may buy, and takes the payment."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.checks.steps import Rerolled, Tested
from rules.doombc.damage.steps import Critical
from rules.doombc.infamy.steps import DegreesBought, InfamySet, InfamySpent
from rules.errors import Refusal, Term
from rules.infamy import Benefit, Purchase
from rules.work import Work

FATES = "touched_by_the_fates"
BEFORE_A_ROLL = ("boost", "khorne")
_CORRUPTION_OF_THE_FATED = 30
_FROM_CORRUPTION = {"success": 20, "recover": 60}
_LOST_TO = {"reroll": "nurgle", "recover": "slaanesh", "boost": "tzeentch"}
_GIFTS = ("khorne", "slaanesh")
"""These uses are named after the one patron who grants each."""
_FREE_REROLL = "free reroll"


def maximum(sheet: Sheet) -> int:
    return sheet.trait(FATES) or (sheet.bonus("Inf") if "Inf" in sheet.maxima else 0)


def corruption(sheet: Sheet) -> int:
    return _CORRUPTION_OF_THE_FATED if sheet.trait(FATES) else sheet.value("Cor")


def pool(sheet: Sheet) -> tuple[int, int] | None:
    return None if sheet.infamy is None else (min(sheet.infamy, maximum(sheet)), maximum(sheet))


def points(sheet: Sheet) -> int:
    return min(sheet.infamy, maximum(sheet)) if sheet.infamy else 0


def with_infamy_pool(sheet: Sheet, npc: bool) -> Sheet:
    """Return the sheet with the pool that such a character has, cut to its maximum."""
    if sheet.infamy is None:
        entitled = FATES in sheet.traits or (not npc and "Inf" in sheet.maxima)
        return replace(sheet, infamy=maximum(sheet)) if entitled and not sheet.horde else sheet
    if "Inf" not in sheet.maxima and FATES not in sheet.traits:
        return replace(sheet, infamy=None)
    return sheet if sheet.infamy == points(sheet) else replace(sheet, infamy=points(sheet))


def set_points(work: Work[Sheet], wanted: int | None) -> None:
    """Set the points in the pool. None fills a pool that the sheet has already."""
    sheet = work.sheet
    most = maximum(work.sheet)
    if wanted is None and sheet.infamy is None:
        return
    if sheet.horde:
        raise Refusal("not-for-horde", name="/infamy")
    if "Inf" not in sheet.maxima and FATES not in sheet.traits:
        raise Refusal("infamy-needs-inf")
    if wanted is not None and wanted > most:
        raise Refusal("infamy-over-maximum", maximum=most)
    work.change(infamy=most if wanted is None else wanted)
    work.note(InfamySet(points(work.sheet), most))


def fault(sheet: Sheet, use: str, cost: int = 1) -> Refusal | None:
    """Return the reason why the sheet may not spend points on this use, if there is one."""
    named = Term("use", use)
    needed = 0 if (use, sheet.patron) == ("success", "tzeentch") else _FROM_CORRUPTION.get(use, 0)
    if sheet.infamy is None:
        return Refusal("infamy-no-pool")
    if sheet.dead:
        return Refusal("infamy-dead")
    if _LOST_TO.get(use) == sheet.patron:
        return Refusal("infamy-patron-forbids", use=named, patron=Term("patron", sheet.patron))
    if use in _GIFTS and sheet.patron != use:
        return Refusal("infamy-needs-patron", patron=Term("patron", use))
    if use == "never_die" and not sheet.flag("cancels_rows"):
        return Refusal("not-listed", name=named)
    if corruption(sheet) < needed:
        return Refusal("infamy-needs-cor", use=named, needed=needed, corruption=corruption(sheet))
    return Refusal("infamy-too-few", cost=cost, points=points(sheet)) if points(sheet) < cost else None


def pay(work: Work[Sheet], use: str, cost: int = 1) -> None:
    if refusal := fault(work.sheet, use, cost):
        raise refusal
    work.change(infamy=points(work.sheet) - cost)
    work.note(InfamySpent(use, points(work.sheet), maximum(work.sheet)))


def require_price(sheet: Sheet, words: Mapping[str, int], tests: int = 1) -> None:
    """Refuse the `situation` words that are bought before a roll, if the sheet cannot pay for them."""
    for use in BEFORE_A_ROLL:
        if use in words and (refusal := fault(sheet, use, words[use] * tests)):
            raise refusal


def pay_before_rolling(work: Work[Sheet], words: Mapping[str, int], tests: int = 1) -> None:
    for use in BEFORE_A_ROLL:
        if use in words:
            pay(work, use, words[use] * tests)


def granted(test: Tested) -> Tested:
    """Return the test as Khorne's gift has it: passed by one degree."""
    return replace(test, passed=True, degrees=1, forced_by="khorne")


# Buying after the roll


def _free_reroll(sheet: Sheet, test: Tested) -> str:
    return sheet.flag("rerolls_a_missed_blow") if test.is_missed_blow and not sheet.counts.get(_FREE_REROLL) else ""


def pay_for_reroll(work: Work[Sheet], test: Tested) -> None:
    if talent := _free_reroll(work.sheet, test):
        set_count(work, _FREE_REROLL, 1 if work.scene.now else 0)
        work.note(Rerolled(talent))
    else:
        pay(work, "reroll")


def renew_free_reroll(work: Work[Sheet]) -> None:
    set_count(work, _FREE_REROLL, 0)


def with_success(work: Work[Sheet], test: Tested) -> Tested:
    pay(work, "success")
    lavish = work.sheet.patron == "tzeentch" and corruption(work.sheet) >= _FROM_CORRUPTION["success"]
    degrees = test.degrees + (work.amount("1d5", f"success {test.draw}") if lavish else 1)
    work.note(DegreesBought(test.degrees, degrees))
    return replace(test, degrees=degrees)


def offers_on(sheet: Sheet, test: Tested, place: str, rerolled: bool) -> tuple[Purchase, ...]:
    benefits: list[Benefit] = []
    sure = test.forced_by in ("khorne", "helpless")
    if not (rerolled or sure) and (_free_reroll(sheet, test) or (sheet.infamy and not fault(sheet, "reroll"))):
        benefits.append("reroll")
    if test.passed and sheet.infamy and not fault(sheet, "success"):
        benefits.append("success")
    return tuple(Purchase(benefit, place) for benefit in benefits)


def meet_row(work: Work[Sheet], row: Critical, path: str) -> Benefit | None:
    """Note a critical row, and pay for what was bought against it."""
    benefits: tuple[Benefit, ...] = ("never_die", "slaanesh")
    if not (work.sheet.infamy or work.scene.bought):
        work.note(row)
        return None
    place = f"{work.dice.scope}{path} {sum(isinstance(step, Critical) for step in work.steps)}"
    bought = next((benefit for benefit in benefits if Purchase(benefit, place) in work.scene.bought), None)
    offers = () if bought else tuple(Purchase(benefit, place) for benefit in benefits if not fault(work.sheet, benefit))
    work.note(replace(row, offers=offers))
    if bought:
        pay(work, bought)
    return bought
