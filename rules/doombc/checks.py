"""The d100 test, with every modifier that the sheet carries."""

from collections.abc import Iterable

from rules.dice import Draw
from rules.doombc.sheet import USUAL_VALUE, Sheet
from rules.doombc.steps import Figure, Tested
from rules.effects import Effect
from rules.orders import Characteristic
from rules.steps import Assumed
from rules.work import Work

_UNTIRING = ("T", "Inf", "Cor")
_PHYSICAL = ("WS", "BS", "S", "T", "A")
_FRENZY = {"WS": 10, "S": 10, "W": 10, "BS": -20, "I": -20, "F": -20}
_POISON_FAILS_FROM = 86
_ARMS = ("right_arm", "left_arm")


def usable_arms(sheet: Sheet) -> list[str]:
    gone = {effect.part for effect in sheet.of_kind("lost_arm", "lost_hand", "useless_arm")}
    return [arm for arm in _ARMS if arm not in gone]


def applies(effect: Effect, sheet: Sheet, characteristic: Characteristic) -> bool:
    """The bot does not know which hand holds what, so an arm's penalty counts only when no other arm is left."""
    scope = effect.scope
    return (
        characteristic in scope
        or "all" in scope
        or ("all_but_T" in scope and characteristic != "T")
        or ("physical" in scope and characteristic in _PHYSICAL)
        or ("this_arm" in scope and characteristic in ("WS", "BS") and usable_arms(sheet) == [effect.part])
    )


def modifiers(sheet: Sheet, characteristic: Characteristic, purpose: str = "") -> list[Figure]:
    if not sheet.effects:
        return []
    frenzied = sheet.has("frenzy")
    found = {
        "fatigue": -10 * (sheet.fatigue > 0 and characteristic not in _UNTIRING and not frenzied),
        "prone": -20 * (sheet.has("prone") and (characteristic == "WS" or purpose == "dodge")),
        "blinded": -30 * (sheet.has("blinded") and characteristic == "WS"),
        "blood_loss": -5 * sheet.level("blood_loss") * (characteristic == "T"),
        "frenzy": _FRENZY.get(characteristic, 0) * frenzied,
        "lost_eye": -10 * (sheet.has("lost_eye") and characteristic == "BS"),
        "penalty": sum(each.level for each in sheet.of_kind("penalty") if applies(each, sheet, characteristic)),
    }
    return [Figure(reason, value) for reason, value in found.items() if value]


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
) -> Tested:
    """The result of a test for a given roll. `certain` is an attack on a helpless target."""
    figures = (*(figure for figure in extra if figure.value), *modifiers(sheet, characteristic, purpose))
    value = sheet.value(characteristic)
    target = value + sum(figure.value for figure in figures)
    forced_by = "helpless" if certain else _failed_by(sheet, characteristic, roll)
    passed = certain or (not forced_by and (roll <= 5 or roll <= min(target, 95)))
    # A result against the odds, such as a natural 3 on a target of -20, is a bare one.
    degrees = 1 + (abs(roll - target) // 10 if passed == (roll <= target) else 0)
    degrees += sheet.unnatural.get(characteristic, 0) // 2 * passed
    return Tested(characteristic, purpose, value, figures, roll, passed, degrees, typed, forced_by)


def d100(work: Work[Sheet], purpose: str, typed: int | None = None) -> Draw:
    if typed is not None:
        work.dice.supply(purpose, [Draw(purpose, 100, typed, True)])
    return work.dice.draw(100, purpose)


def roll_test(
    work: Work[Sheet],
    characteristic: Characteristic,
    modifier: int | Iterable[Figure] = 0,
    *,
    draw: str,
    purpose: str = "",
    typed: int | None = None,
) -> Tested:
    if characteristic not in work.sheet.maxima:
        work.note(Assumed((characteristic,), USUAL_VALUE))
    extra = [Figure("", modifier)] if isinstance(modifier, int) else modifier
    rolled = d100(work, draw, typed)
    result = judge(work.sheet, characteristic, extra, rolled.value, purpose, typed=rolled.typed)
    work.note(result)
    return result
