"""The d100 test, with every modifier that the sheet carries."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.dice import Draw
from rules.doombc import hooks, infamy
from rules.doombc.contexts import Test
from rules.doombc.sheet import Sheet, Skill
from rules.doombc.steps import Figure, Rerolled, Tested
from rules.effects import Effect
from rules.fortune import Purchase
from rules.orders import Characteristic
from rules.steps import Assumed
from rules.work import Work

_UNTIRING = ("T", "Inf", "Cor")
_PHYSICAL = ("WS", "BS", "S", "T", "A")
_FRENZY = {"BS": -20, "I": -20, "F": -20}
BLINDED = -30
_POISON_FAILS_FROM = 86
_ARMS = ("right_arm", "left_arm")
_ARM_INJURIES = ("lost_arm", "lost_hand", "useless_arm")
_BEARING_ON = {
    "WS": ("prone", "blinded", *_ARM_INJURIES),
    "BS": ("blinded", "lost_eye", *_ARM_INJURIES),
    "T": ("blood_loss",),
    "P": ("no_senses",),
}
SCOPED = ("penalty", "fumbling", "pierced")
"""These effects say themselves which tests they change."""


def usable_arms(sheet: Sheet) -> list[str]:
    gone = {effect.part for effect in sheet.of_kind(*_ARM_INJURIES)}
    return [arm for arm in _ARMS if arm not in gone]


def may_apply(scope: tuple[str, ...], characteristic: Characteristic) -> bool:
    return (
        characteristic in scope
        or "all" in scope
        or ("all_but_T" in scope and characteristic != "T")
        or ("physical" in scope and characteristic in _PHYSICAL)
        or ("this_arm" in scope and characteristic in ("WS", "BS"))
    )


def applies(effect: Effect, sheet: Sheet, characteristic: Characteristic) -> bool:
    """The bot does not know which hand holds what, so an arm's penalty counts only when no other arm is left."""
    if "this_arm" in effect.scope and usable_arms(sheet) != [effect.part]:
        return False
    return may_apply(effect.scope, characteristic)


def bearing_on(characteristic: Characteristic) -> tuple[str, ...]:
    """The kinds of effect that can change a test of it."""
    tiring = () if characteristic in _UNTIRING else ("fatigue", "gangrene", "frenzy", "poisoned")
    return *SCOPED, *tiring, *_BEARING_ON.get(characteristic, ())


def fatigue_penalty(sheet: Sheet, characteristic: Characteristic) -> int:
    return -10 if sheet.fatigue and characteristic not in _UNTIRING and not sheet.has("frenzy") else 0


def modifiers(sheet: Sheet, characteristic: Characteristic, purpose: str = "") -> list[Figure]:
    if not (sheet.effects or sheet.horde):
        return []
    found = [Figure("fatigue", fatigue_penalty(sheet, characteristic))]
    if characteristic == "W" and sheet.weakened:
        found.append(Figure("weakened", -10))
    if (characteristic == "WS" or purpose == "dodge") and sheet.has("prone"):
        found.append(Figure("prone", -20))
    if characteristic == "WS" and sheet.has("blinded"):
        found.append(Figure("blinded", BLINDED))
    if characteristic == "T":
        found.append(Figure("blood_loss", -5 * sheet.level("blood_loss")))
    if sheet.has("frenzy"):
        found.append(Figure("frenzy", _FRENZY.get(characteristic, 0)))
    if characteristic == "BS" and sheet.has("lost_eye"):
        found.append(Figure("lost_eye", -10))
    if any(applies(each, sheet, characteristic) for each in sheet.of_kind("pierced")):
        found.append(Figure("pierced", -10))
    penalties = (each.level for each in sheet.of_kind("penalty") if applies(each, sheet, characteristic))
    return [figure for figure in (*found, Figure("penalty", sum(penalties))) if figure.value]


def _failed_by(sheet: Sheet, characteristic: Characteristic, roll: int) -> str:
    if characteristic == "BS" and sheet.has("blinded"):
        return "blinded"
    if characteristic == "P" and sheet.has("no_senses"):
        return "no_senses"
    if roll >= _POISON_FAILS_FROM and characteristic not in _UNTIRING and sheet.has("poisoned"):
        return "poisoned"
    fumbles = any(roll >= each.level and applies(each, sheet, characteristic) for each in sheet.of_kind("fumbling"))
    return "fumbling" if fumbles else ""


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
    """The result of a test for a given roll. `certain` is an attack on a helpless target."""
    test = Test(sheet, characteristic, purpose, about)
    figures = (
        *sheet.raises(characteristic),
        *(figure for figure in extra if figure.value or figure.reason == "no_skills_list"),
        *modifiers(sheet, characteristic, purpose),
        *hooks.TEST.figures(test),
    )
    value = sheet.value(characteristic)
    target = value + sum(figure.value for figure in figures)
    forced_by = "helpless" if certain else _failed_by(sheet, characteristic, roll)
    passed = certain or (not forced_by and (roll <= 5 or roll <= min(target, 95)))
    # A result against the odds, such as a natural 3 on a target of -20, is a bare one.
    degrees = 1 + (abs(roll - target) // 10 if passed == (roll <= target) else 0)
    if passed:
        degrees = hooks.DEGREES.total(test, degrees)
    return Tested(characteristic, purpose, value, figures, roll, passed, degrees, typed, forced_by)


def d100(work: Work[Sheet], purpose: str, typed: int | None = None) -> Draw:
    if typed is not None:
        work.dice.supply(purpose, [Draw(purpose, 100, typed, True)])
    return work.dice.draw(100, purpose)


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

    result = attempt(draw, typed)
    place = f"{result.draw} {sum(each.purpose == result.draw for each in work.dice.draws)}"
    test = Test(work.sheet, result.characteristic, result.purpose, about)
    by = "" if result.passed else hooks.REROLLS_FAILURE.by(test)
    if rerolled := bool(by) or Purchase("reroll", place) in work.scene.bought:
        if by:
            work.note(Rerolled(by))
        else:
            infamy.pay_for_reroll(work, result)
        result = attempt(f"{draw} again", None)
    if result.passed and Purchase("success", place) in work.scene.bought:
        return infamy.with_success(work, result)
    if work.steps and (offers := infamy.offers_on(work.sheet, result, place, rerolled)):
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
    if characteristic not in sheet.maxima:
        work.note(Assumed((characteristic,), sheet.maximum(characteristic)))
    extra = [Figure("", modifier)] if isinstance(modifier, int) else list(modifier)

    def judged(roll: int, was_typed: bool) -> Tested:
        result = judge(sheet, characteristic, extra, roll, purpose, typed=was_typed, about=about)
        result = infamy.granted(result) if granted else result
        return replace(result, skill=skill) if skill else result

    return settle(work, judged, draw, typed, about)
