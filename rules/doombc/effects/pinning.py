"""This module has the test against Pinning, the attacks that call for it, and what a Pinned character does."""

from fractions import Fraction

from rules.doombc.attack import harmless
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import circumstances, d100
from rules.doombc.contexts import Test
from rules.doombc.effects.engine import EFFECTS, is_immune
from rules.doombc.morale.steps import FireHarmless, KeepsDown, NotPinned, StillPinned
from rules.doombc.notation import read_weapon
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.figures import Figure
from rules.orders import Situation
from rules.sheet import Gear
from rules.work import Work

_BY_MODE = {"semi": -10, "full": -20}
_OVERWATCH = 20
_HARMLESS_UP_TO = 3
_IN_MELEE = frozenset({"in_melee", "into_melee"})
_UNDER_FIRE = "under fire"
_PURPOSE = "pinning"
_ABOUT = ("morale",)
_LULL = 30
_CLEAR_HEAD = -10


def _modifiers(sheet: Sheet, modifier: Figure) -> list[Figure]:
    """A horde adds its Magnitude to the test."""
    return [modifier, Figure("magnitude", sheet.wounds if sheet.horde else 0)]


def passes(work: Work[Sheet], modifier: Figure, draw: str) -> bool:
    return d100.roll_test(work, "W", _modifiers(work.sheet, modifier), draw=draw, purpose=_PURPOSE, about=_ABOUT).passed


def _cannot_be_newly_pinned(sheet: Sheet) -> bool:
    return sheet.under.has("pinned", "senseless", "in_grapple")


def _is_harmless(work: Work[Sheet], attack: AttackPlan) -> bool:
    most = harmless.most_unsoaked(work, attack.strike(0, 1))
    return most is not None and most <= _HARMLESS_UP_TO and not work.sheet.horde


def _pins(attacker: Sheet, situation: Situation) -> bool:
    """Melee prevents Pinning. Only a shot at one target can say that this target is in melee."""
    if situation.manoeuvre == "suppress":
        return True
    return attacker.under.has("pins_when_shooting") and _IN_MELEE.isdisjoint(circumstances.read(situation.situation))


def is_affected_by_attack(target: Sheet, attacker: Sheet, situation: Situation) -> bool:
    return "attacked" in target.under.moments or _pins(attacker, situation)


def be_attacked(work: Work[Sheet], attacker: Sheet, gear: Gear, situation: Situation) -> None:
    """Carry out what follows for a target from being attacked, whether or not it was hit."""
    weapon = read_weapon(gear.line)[1]
    kind = "melee" if weapon.reach == "melee" else "power" if weapon.power else "shot"
    words = () if situation.manoeuvre == "suppress" else circumstances.read(situation.situation)
    EFFECTS.fire(work, "attacked", kind, *words)
    fire = _fire_at(work.sheet, attacker, gear, situation)
    if fire is None:
        return
    attack, modifier = fire
    if work.sheet.under.has("pinned") and situation.manoeuvre == "suppress":
        work.note(StillPinned())
    if _cannot_be_newly_pinned(work.sheet):
        return
    if _is_harmless(work, attack):
        work.note(FireHarmless())
        return
    if not passes(work, modifier, "pinning"):
        EFFECTS.afflict(work, Effect(kind="pinned"))
    if not work.sheet.under.has("pinned"):
        work.note(NotPinned())


def _fire_at(target: Sheet, attacker: Sheet, gear: Gear, situation: Situation) -> tuple[AttackPlan, Figure] | None:
    """Return the shot that can pin, with the modifier of its test."""
    weapon = read_weapon(gear.line)[1]
    if weapon.reach == "melee" or weapon.power or not _pins(attacker, situation):
        return None
    plain = Situation(mode=situation.mode, manoeuvre=situation.manoeuvre) if situation.manoeuvre else Situation()
    attack = AttackPlan(attacker, gear, target, plain)
    if situation.manoeuvre == "suppress":
        return attack, Figure("suppress", _BY_MODE[attack.mode])
    return attack, Figure("overwatch", _OVERWATCH)


def chance(work: Work[Sheet], attacker: Sheet, gear: Gear, situation: Situation) -> Fraction | None:
    """Return the chance that this attack pins the target as it stands, or None if the attack cannot pin anyone."""
    sheet = work.sheet
    fire = _fire_at(sheet, attacker, gear, situation)
    if fire is None:
        return None
    attack, modifier = fire
    test = Test(sheet, "W", _PURPOSE, _ABOUT)
    if sheet.under.has("pinned"):
        return Fraction(1)
    if (
        _cannot_be_newly_pinned(sheet)
        or _is_harmless(work, attack)
        or d100.passes_unrolled(test)
        or is_immune(sheet, "pinned")
    ):
        return Fraction(0)
    judged = d100.judge(sheet, "W", _modifiers(sheet, modifier), d100.ANY_ROLL, _PURPOSE, about=_ABOUT)
    return 1 - d100.chance(test, judged.target)


def is_under_fire(sheet: Sheet) -> bool:
    """Say whether a Pinned character has been fired at since its last turn ended."""
    return any(effect.count(_UNDER_FIRE) for effect in sheet.of_kind("pinned"))


def is_in_a_lull(sheet: Sheet) -> bool:
    """Say whether the character is Pinned, and has not been fired at since its last turn ended."""
    return sheet.has("pinned") and not is_under_fire(sheet)


def must_drop_prone(sheet: Sheet) -> bool:
    """Say whether the character is Pinned in the open and still stands."""
    return sheet.has("pinned") and not (sheet.horde or sheet.under.has("on_ground", "may_stand_when_pinned"))


def mark_fire(work: Work[Sheet], under_fire: bool) -> None:
    """Keep the mark on one copy of the effect, and drop any other."""
    pinned = work.sheet.of_kind("pinned")
    others = (effect for effect in work.sheet.effects if effect not in pinned)
    work.change(effects=(*others, *(effect.with_count(_UNDER_FIRE, int(under_fire)) for effect in pinned[-1:])))


@EFFECTS.consequence("come_under_fire")
def _come_under_fire(run: Run[Sheet], each: Consequence, path: str) -> None:
    mark_fire(run.work, True)


@EFFECTS.consequence("keep_down")
def _keep_down(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    may_act = work.sheet.flag("thinks_under_fire")
    if may_act and d100.roll_test(work, "I", _CLEAR_HEAD, draw=path, purpose="clear_head").passed:
        EFFECTS.impose(work, Effect(kind="clear_headed", turns=0))
    else:
        work.note(KeepsDown(in_cover=work.sheet.has("cover")))


@EFFECTS.consequence("recover_from_pinning")
def _recover_from_pinning(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    lull = Figure("lull", 0 if is_under_fire(work.sheet) else _LULL)
    mark_fire(work, False)
    if passes(work, lull, path):
        EFFECTS.end(work, lambda effect: effect.key == "pinned")
