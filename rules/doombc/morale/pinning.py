"""The test against Pinning, and the attacks that call for it."""

from rules.doombc.attack import harmless
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.morale.steps import FireHarmless
from rules.doombc.notation import read_weapon
from rules.effects import Effect
from rules.figures import Figure
from rules.orders import Situation
from rules.sheet import Gear
from rules.work import Work

_BY_MODE = {"semi": -10, "full": -20}
_OVERWATCH = 20
_HARMLESS_UP_TO = 3
_IN_MELEE = ("grappled", "grappling")
_UNDER_FIRE = "under fire"


def passes(work: Work[Sheet], modifier: Figure, draw: str) -> bool:
    """Roll the test, to which a horde adds its Magnitude."""
    sheet = work.sheet
    modifiers = [modifier, Figure("magnitude", sheet.wounds if sheet.horde else 0)]
    return d100.roll_test(work, "W", modifiers, draw=draw, purpose="pinning", about=("morale",)).passed


def _come_under_fire(work: Work[Sheet], attack: AttackPlan, modifier: Figure) -> None:
    if work.sheet.under.has("pinned", "senseless", *_IN_MELEE):
        return
    most = harmless.most_unsoaked(work, attack.strike(0, 1))
    if most is not None and most <= _HARMLESS_UP_TO and not work.sheet.horde:
        work.note(FireHarmless())
    elif not passes(work, modifier, "pinning"):
        EFFECTS.afflict(work, Effect(kind="pinned"))


def _pins(attacker: Sheet, situation: Situation) -> bool:
    return situation.manoeuvre == "suppress" or attacker.under.has("overwatch")


def minds_attack(target: Sheet, attacker: Sheet, situation: Situation) -> bool:
    return "attacked" in target.under.moments or _pins(attacker, situation)


def be_attacked(work: Work[Sheet], attacker: Sheet, gear: Gear, situation: Situation) -> None:
    """Carry out what follows for a target from being attacked, whether or not it was hit."""
    weapon = read_weapon(gear.line)[1]
    kind = "melee" if weapon.reach == "melee" else "power" if weapon.power else "shot"
    EFFECTS.fire(work, "attacked", kind)
    if kind != "shot" or not _pins(attacker, situation):
        return
    plain = Situation(mode=situation.mode, manoeuvre=situation.manoeuvre) if situation.manoeuvre else Situation()
    attack = AttackPlan(attacker, gear, work.sheet, plain)
    if situation.manoeuvre == "suppress":
        _come_under_fire(work, attack, Figure("suppress", _BY_MODE[attack.mode]))
    else:
        _come_under_fire(work, attack, Figure("overwatch", _OVERWATCH))


def is_under_fire(sheet: Sheet) -> bool:
    """Say whether a Pinned character has been fired at since its last turn ended."""
    return any(effect.count(_UNDER_FIRE) for effect in sheet.of_kind("pinned"))


def mark_fire(work: Work[Sheet], under_fire: bool) -> None:
    """Keep the mark on one copy of the effect, and drop any other."""
    pinned = work.sheet.of_kind("pinned")
    others = (effect for effect in work.sheet.effects if effect not in pinned)
    work.change(effects=(*others, *(effect.with_count(_UNDER_FIRE, int(under_fire)) for effect in pinned[-1:])))
