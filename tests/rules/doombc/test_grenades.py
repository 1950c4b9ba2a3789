"""A grenade's blast has one roll, and may burst at the thrower's feet."""

from rules.doombc.damage.steps import DamageRolled
from rules.doombc.effects.steps import Reminder
from tests.support.fighter import Fighter

FRAG = "grenade 2d10 X Blast(3)"


def test_a_blast_swaps_a_die_only_for_its_first_target():
    sent = Fighter("BS 60").attack(FRAG, 22, 1, 6, targets=[Fighter(), Fighter()])
    assert [Fighter(swap_die="on").take(strike).step(DamageRolled).total for strike in sent] == [11, 7]


def test_a_grenade_bursts_at_the_throwers_feet_on_96():
    thrower = Fighter()
    assert thrower.attack(FRAG, 95, 3, 8, 5, 5) == []
    (strike,) = thrower.attack(FRAG, 96, 5, 5, cover=8)
    assert (strike.backfires, strike.cover, strike.locations) == (True, 0, ("torso",))
    assert thrower.step(Reminder).consequence.do == "bursts_at_feet"
