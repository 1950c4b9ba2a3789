"""This module holds what the declarations of `qualities.toml` cannot say."""

from msgspec.structs import replace

from rules import limits
from rules.doombc.attack import damage_bonuses, outcome
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Wielding
from rules.doombc.damage import death, hit
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_weapon
from rules.effects import Consequence
from rules.effects.run import Run
from rules.orders import Situation
from rules.work import Work

NETTED = "netted"
_NET_DAMAGE_PER_RATING = 5


def cut_of_a_net(rating: int, degrees: int) -> str:
    """Return the cut's damage line, whose figures stop at the largest that a line can hold."""
    damage = min(_NET_DAMAGE_PER_RATING * rating + degrees, limits.NUMBER)
    pen = min(rating + degrees, limits.NUMBER)
    return f"{damage} R Pen {pen}"


def finds_a_joint(work: Work[Sheet], rating: int, draw: str) -> bool:
    return work.amount("1d5", draw) <= rating


def _land(run: Run[Sheet], strike: Strike, path: str) -> None:
    """Land a hit from inside any force field, and blame the effect if it kills."""
    assert run.effect, "only an effect's own trigger lands such a hit"
    work = run.work
    before = work.sheet
    with work.dice.within(f"{path} "):
        hit.land(work, replace(strike, minor=True, source=run.effect.key), shielded=False)
    death.blame(work, before, before.under.having(run.effect.key))


@EFFECTS.consequence("cut_by_net", changes={"wounds"})
def _cut_by_net(run: Run[Sheet], each: Consequence, path: str) -> None:
    if rating := run.amount("level", path):
        at_a_joint = finds_a_joint(run.work, rating, path)
        line = f"{cut_of_a_net(rating, 0)} Monofilament({rating})"
        _land(run, Strike(line=line, locations=("torso",), weak_spot="joint" if at_a_joint else None), path)


@EFFECTS.consequence("wound_own_leg", changes={"wounds"})
def _wound_own_leg(run: Run[Sheet], each: Consequence, path: str) -> None:
    """The character uses the first weapon at hand that is neither a grenade, a power nor jammed."""
    sheet = run.work.sheet
    weapons = (read_weapon(gear.line)[1] for gear in sheet.at_hand if not gear.jammed)
    if weapon := next((each for each in weapons if each.reach not in ("grenade", "power")), None):
        added = damage_bonuses.strength_added(Wielding(sheet, weapon.damage), weapon.reach)
        strike = outcome.plain_strike(weapon.damage, sheet, Situation())
        _land(run, replace(strike, locations=("right_leg",), added=added), path)


@EFFECTS.consequence("wake_from_dream")
def _wake_from_dream(run: Run[Sheet], each: Consequence, path: str) -> None:
    penalty = hit.PER_RATING * run.amount("level", path)
    if d100.roll_test(run.work, "W", penalty, draw=path, about=("dreaming",)).passed:
        run.run([Consequence("end")], path)
