"""These are the extras that a manoeuvre may offer under its result."""

from typing import Literal, get_args

from msgspec.structs import replace

from rules.actions import Deed
from rules.doombc.attack import outcome
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import hit
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.manoeuvres import disarming
from rules.doombc.notation import read_damage
from rules.effects import Effect
from rules.errors import Term
from rules.follow_ups import FollowUp, Offered
from rules.orders import PairOrder, Situation
from rules.work import Work

Extra = Literal["slam", "takedown", "disarm_second", "take_weapon"]
_EITHER = ("disarm_second", "take_weapon")
_SLAM = "1d5+S.b I(Cr) Primitive"


class TakeExtra(PairOrder, frozen=True, tag="manoeuvre"):
    extra: Extra

    def carry_out_on(self, work: Work[Sheet], other: Work[Sheet]) -> None:
        match self.extra:
            case "slam":
                strike = outcome.plain_strike(read_damage(_SLAM), work.sheet, Situation())
                hit.land(other, replace(strike, locations=("torso",)))
                EFFECTS.afflict(other, Effect(kind="fatigue", level=1))
            case "takedown":
                EFFECTS.afflict(other, Effect(kind="prone"))
            case "disarm_second":
                disarming.knock_away(other)
            case "take_weapon":
                disarming.take(work, other)


def _declare(extra: Extra) -> None:
    def deed(offered: Offered) -> Deed:
        return TakeExtra(extra)

    FOLLOW_UPS.add(FollowUp(extra, Term("extra", extra), deed, rivals=_EITHER if extra in _EITHER else ()))


for _extra in get_args(Extra):
    _declare(_extra)
