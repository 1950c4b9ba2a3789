"""These follow-ups come of a Parry that meets a bare limb."""

from rules.doombc.attack import spare_degrees
from rules.doombc.attack.bare_limbs import FIELD_HIT, FIELD_WOUND, WOUND
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.orders.parry_wounds import TakePowerFieldHit, WoundParriedLimb
from rules.errors import Term
from rules.follow_ups import FollowUp, Offered


def _wound(offered: Offered) -> WoundParriedLimb:
    return WoundParriedLimb(offered.weapon or 0, offered.situation.location or "right_arm", bought=offered.key == WOUND)


FOLLOW_UPS.add(
    FollowUp(WOUND, Term("follow-up", WOUND), _wound, allowed=lambda sheet: not spare_degrees.parry_is_spent(sheet))
)
FOLLOW_UPS.add(FollowUp(FIELD_WOUND, Term("follow-up", WOUND), _wound))
FOLLOW_UPS.add(FollowUp(FIELD_HIT, Term("follow-up", FIELD_HIT), lambda offered: TakePowerFieldHit("right_arm")))
