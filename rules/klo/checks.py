"""The rules have no tests. A table's attack roll serves as one if it is Atak alone against dice or a number."""

from collections.abc import Mapping

from rules.dice import roll
from rules.figures import Figure, total
from rules.klo import formulas
from rules.klo.care_steps import Tested
from rules.klo.sheet import Sheet
from rules.work import Work

_REPLACED = "Atak"
"""The tested figure takes the place of this one in the formula."""


def formula(house: Mapping[str, str]) -> formulas.Contest | None:
    """Return the table's roll for a test. A roll that needs an opponent is none."""
    contest = formulas.to_hit(house)
    return contest if contest and set(contest.names) == {_REPLACED} else None


def _to_tests(sheet: Sheet, stat: str) -> list[Figure]:
    return list(sheet.given("tests", *sheet.spellings(stat)))


def figure(sheet: Sheet, stat: str, modifier: int) -> int:
    """Return what is tested. That may be an attribute which the table no longer lists."""
    value = formulas.figures(sheet).get(stat, sheet.effective(stat))
    return value + modifier + total(_to_tests(sheet, stat))


def passes(work: Work[Sheet], contest: formulas.Contest, stat: str, modifier: int, purpose: str) -> bool:
    sheet = work.sheet
    named = {_REPLACED: figure(sheet, stat, modifier)}
    left = roll(contest.left, work.dice, f"{purpose} left", named)
    right = roll(contest.right, work.dice, f"{purpose} right", named)
    passed = contest.won(left.total, right.total)
    work.note(
        Tested(
            stat=stat,
            modifier=modifier,
            left=left.working.replace(_REPLACED, stat),
            left_total=left.total,
            right=right.working.replace(_REPLACED, stat),
            right_total=right.total,
            passed=passed,
            bonuses=(*sheet.bonuses(stat), *_to_tests(sheet, stat)),
        )
    )
    return passed
