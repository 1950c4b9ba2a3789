"""A charger may fall on difficult ground."""

from fractions import Fraction

import pytest

from bot.service.care.requests import AddEffect
from rules.doombc.odds.attack import odds
from rules.odds.question import Question
from rules.orders import Situation
from rules.sheet import Gear
from tests.support import duel
from tests.support.fighter import Fighter
from tests.support.refusals import refused
from tests.support.table import told

POOR_LEG = "Gear: Bionic left leg (Poor.Q)"


@pytest.mark.parametrize(
    ("situation", "highest"),
    [("difficult ground", 40), ("very difficult ground", 20), ("difficult ground, footing -10", 30)],
)
def test_a_charger_who_fails_the_ground_falls_and_strikes_no_blow(situation, highest):
    fallen = Fighter("A 40")
    assert fallen.attack("melee 1d10", highest + 1, mode="charge", situation=situation, rolled="7") == []
    assert fallen.kinds == {"prone"}
    assert Fighter("A 40").attack("melee 5", highest, 10, mode="charge", situation=situation)


def test_only_a_charge_takes_footing():
    with refused("situation-unusable"):
        Fighter().attack("melee 5", situation="footing -10")


@pytest.mark.parametrize("options", [{}, {"weapon": "Sword, Fist"}, {"weapon": "Fist", "manoeuvre": "knock_down"}])
async def test_a_fall_leaves_the_target_unattacked(doombc, options):
    await duel.start(doombc, f"Sword: {duel.SWORD}")
    await doombc.do(AddEffect("Bor", "pinned"))
    before = await doombc.sheet("Bor")
    fell = await doombc.attack("Bor", attacker="Ada", mode="charge", situation="difficult ground", dice=[90], **options)
    assert "Falls in the charge" in told(fell)
    assert (await doombc.kinds("Ada"), await doombc.sheet("Bor")) == (["prone"], before)


def test_odds_count_every_fall_as_a_miss():
    charger = Fighter(f"WS 50 A 40 {POOR_LEG}").sheet
    situation = Situation(mode="charge", situation="difficult ground")
    found = odds(
        Question(target=Fighter().sheet, blow=Gear("melee 5"), attacker=charger, situation=situation, reacts=False)
    )
    hits = Fraction(40, 100) ** 2 * Fraction(50 + 20 - 10, 100)
    assert (found.chances["hit"], found.mean_damage, found.spread[0].chance) == (hits, 5 * hits, 1 - hits)
