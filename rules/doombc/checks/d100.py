"""A d100 test is rolled here, with every modifier that the sheet carries."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.dice import Draw
from rules.dice.source import PERCENTILE
from rules.doombc import hooks
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet, Skill
from rules.doombc.checks.steps import PassedUnrolled, Rerolled, Tested
from rules.doombc.contexts import Test
from rules.doombc.infamy import pool
from rules.effects.declaration import Roll
from rules.figures import Figure
from rules.infamy import Purchase
from rules.orders import Characteristic
from rules.steps import Assumed
from rules.work import Work

_ALWAYS_PASSES_UP_TO = 5
ALWAYS_FAILS_ABOVE = 95
ANY_ROLL = 50
"""This stands in where the roll does not matter, as when only a test's target is wanted."""
_WEAKENED = -10
_ARMS = ("right_arm", "left_arm")
BY_ARM = ("WS", "BS")
CLASSES = {
    "all": CHARACTERISTICS,
    "all_but_T": tuple(name for name in CHARACTERISTICS if name != "T"),
    "physical": ("WS", "BS", "S", "T", "A"),
    "mental": ("I", "P", "W", "F"),
}
FACTS = {name: (name, *(word for word in CLASSES if name in CLASSES[word])) for name in CHARACTERISTICS}
"""These facts are true of every test of each characteristic, for selectors."""
SIDES = PERCENTILE
FACES = range(1, SIDES + 1)
_PER_DEGREE = 10


def usable_arms(sheet: Sheet) -> list[str]:
    gone = {effect.part for effect in sheet.under.having("disables_arm")}
    return [arm for arm in _ARMS if arm not in gone]


def facts(test: Test) -> tuple[str, ...]:
    """The bot does not know which hand holds what, so `this_arm` counts only when no other arm is left."""
    found = (*FACTS[test.characteristic], test.purpose, *test.about)
    if test.characteristic in BY_ARM and "disables_arm" in test.sheet.under.names:
        arms = usable_arms(test.sheet)
        return (*found, f"this_arm {arms[0]}") if len(arms) == 1 else found
    return found


def modifiers(sheet: Sheet, characteristic: Characteristic, purpose: str = "") -> list[Figure]:
    return _modifiers(Test(sheet, characteristic, purpose))


def _modifiers(test: Test) -> list[Figure]:
    sheet = test.sheet
    found = [Figure("weakened", _WEAKENED)] if sheet.horde and test.characteristic == "W" and sheet.weakened else []
    return found + sheet.given("tests", *facts(test)) if sheet.effects or sheet.gives else found


def penalty_from(kind: str, test: Test) -> int:
    """Return what this kind of effect takes off a test, for a talent that makes up for it."""
    return sum(figure.value for figure in _modifiers(test) if figure.reason == kind and not figure.own_words)


def _by_effect(rule: Roll, test: Test, roll: int | None = None) -> str:
    under = test.sheet.under
    effect = under.roll_rule(rule, facts(test), roll) if rule in under.roll_rules else None
    if effect and effect in under.having("sightless") and test.sheet.flag("needs_no_eyes"):
        sighted = replace(test.sheet, effects=tuple(each for each in test.sheet.effects if each != effect))
        return "" if sighted == test.sheet else _by_effect(rule, test._replace(sheet=sighted), roll)
    return effect.reason if effect else ""


def passes_unrolled(test: Test) -> str:
    """Return the effect or the trait by which this test is passed without a roll, if there is one."""
    return _by_effect("pass", test) or hooks.ROLL["pass"].by(test)


def takes_the_better(test: Test) -> str:
    return _by_effect("better", test) or hooks.ROLL["better"].by(test)


def rerolls(test: Test) -> str:
    """Return the trait or the effect by which this test is rolled again if it fails."""
    return hooks.ROLL["reroll"].by(test) or _by_effect("reroll", test)


def passes(roll: int, target: int) -> bool:
    return roll <= _ALWAYS_PASSES_UP_TO or roll <= min(target, ALWAYS_FAILS_ABOVE)


def degrees_of(roll: int, target: int, passed: bool) -> int:
    """A result against the odds, such as a natural 3 on a target of -20, is a bare one."""
    return 1 + (abs(roll - target) // _PER_DEGREE if passed == (roll <= target) else 0)


def _merit(result: Tested) -> tuple[int, int]:
    return result.degrees if result.passed else -result.degrees, -result.roll


def weights(results: Sequence[Tested], test: Test) -> list[int]:
    """Given the result of each face of the d100, return how often `settle` ends on it."""
    found = [1] * len(results)
    if takes_the_better(test):
        for worse, result in enumerate(sorted(results, key=_merit)):
            found[result.roll - 1] = 2 * worse + 1
    if rerolls(test):
        kept = [weight if result.passed else 0 for result, weight in zip(results, found, strict=True)]
        failures = sum(found) - sum(kept)
        found = [weight * len(results) + failures for weight in kept]
    return found


def chance(test: Test, target: int) -> Fraction:
    """Return how often `settle` passes a test that is rolled. Every further roll that it gets must fail too."""
    passing = [roll for roll in FACES if passes(roll, target)]
    if "fail" in test.sheet.under.roll_rules:
        passing = [roll for roll in passing if not _by_effect("fail", test, roll)]
    rolls = 1 + bool(takes_the_better(test)) + bool(rerolls(test))
    return 1 - Fraction(SIDES - len(passing), SIDES) ** rolls


def judge(
    sheet: Sheet,
    characteristic: Characteristic,
    extra: Iterable[Figure],
    roll: int,
    purpose: str = "",
    *,
    typed: bool = False,
    certain: bool = False,
    about: tuple[str, ...] = (),
) -> Tested:
    """Return the result of a test for a given roll. `certain` is an attack on a helpless target."""
    test = Test(sheet, characteristic, purpose, about)
    figures = (
        *sheet.raises(characteristic),
        *(figure for figure in extra if figure.value or figure.reason == "no_skills_list"),
        *_modifiers(test),
        *hooks.TEST["tests"].figures(test),
    )
    value = sheet.value(characteristic)
    target = value + sum(figure.value for figure in figures)
    granted_by = "helpless" if certain else passes_unrolled(test)
    forced_by = granted_by or _by_effect("fail", test, roll)
    passed = bool(granted_by) or (not forced_by and passes(roll, target))
    degrees = degrees_of(roll, target, passed)
    if passed:
        degrees = hooks.TEST["degrees"].total(test, degrees)
    return Tested(characteristic, purpose, value, figures, roll, passed, degrees, typed, forced_by)


def d100(work: Work[Sheet], purpose: str, typed: int | None = None) -> Draw:
    if typed is not None:
        work.dice.supply(purpose, [Draw(purpose, SIDES, typed, True)])
    return work.dice.draw(SIDES, purpose)


def settle(
    work: Work[Sheet],
    judged: Callable[[int, bool], Tested],
    draw: str,
    typed: int | None = None,
    about: tuple[str, ...] = (),
) -> Tested:
    """Roll a test and note it, with its one reroll if it gets one. `judged` takes a roll and whether it was typed."""

    def attempt(purpose: str, given: int | None) -> Tested:
        rolled = d100(work, purpose, given)
        result = replace(judged(rolled.value, rolled.typed), draw=rolled.purpose)
        work.note(result)
        return result

    start = len(work.steps)
    result = attempt(draw, typed)
    test = Test(work.sheet, result.characteristic, result.purpose, about)
    if twice_by := takes_the_better(test):
        work.note(Rerolled(twice_by))
        second = attempt(f"{draw} second", None)
        if _merit(second) >= _merit(result):
            result = second
        else:  # the roll that counts is told last
            work.steps[start:] = reversed(work.steps[start:])
    place = f"{result.draw} {sum(each.purpose == result.draw for each in work.dice.draws)}"
    by = "" if result.passed else rerolls(test)
    if rerolled := bool(by) or Purchase("reroll", place) in work.scene.bought:
        if by:
            work.note(Rerolled(by))
        else:
            pool.pay_for_reroll(work, result)
        result = attempt(f"{draw} again", None)
    if result.passed and Purchase("success", place) in work.scene.bought:
        return pool.with_success(work, result)
    if work.steps and (offers := pool.offers_on(work.sheet, result, place, rerolled)):
        work.steps[-1] = replace(result, offers=offers)
    return result


def roll_test(
    work: Work[Sheet],
    characteristic: Characteristic,
    modifier: int | Iterable[Figure] = 0,
    *,
    draw: str,
    purpose: str = "",
    typed: int | None = None,
    about: tuple[str, ...] = (),
    skill: Skill | None = None,
    granted: bool = False,
) -> Tested:
    sheet = work.sheet
    if by := passes_unrolled(Test(sheet, characteristic, purpose, about)):
        work.note(PassedUnrolled(by))
        return Tested(characteristic, purpose, sheet.value(characteristic), (), 0, True, 1, forced_by=by)
    if characteristic not in sheet.maxima:
        work.note(Assumed((characteristic,), sheet.maximum(characteristic)))
    extra = [Figure("", modifier)] if isinstance(modifier, int) else list(modifier)

    def judged(roll: int, was_typed: bool) -> Tested:
        result = judge(sheet, characteristic, extra, roll, purpose, typed=was_typed, about=about)
        result = pool.granted(result) if granted else result
        return replace(result, skill=skill) if skill else result

    return settle(work, judged, draw, typed, about)
