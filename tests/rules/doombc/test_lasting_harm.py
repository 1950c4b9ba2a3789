"""Lost limbs, bionics, diseases and hazards meet the other rules."""

import pytest

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.cover import shields
from rules.doombc.damage import criticals
from rules.doombc.healing.steps import CareGiven
from rules.effects import Effect
from rules.figures import total
from rules.orders import Situation
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter


@pytest.mark.parametrize("lost", ["lost_hand", "lost_arm"])
@pytest.mark.parametrize(("gun", "penalty"), [("pistol", 0), ("rifle", -20), ("heavy", -20)])
def test_a_rifle_or_a_heavy_gun_takes_two_hands(lost, gun, penalty):
    def modifiers(shooter):
        gear = DOOMBC.read_gear("weapon", f"30m S/2/- 1d10 I {gun}")
        return total(AttackPlan(shooter.sheet, gear, Fighter().sheet, Situation()).modifiers)

    assert modifiers(Fighter().gain(lost, part="left_arm")) - modifiers(Fighter()) == penalty


@pytest.mark.parametrize(
    ("lost", "part", "covers"),
    [("lost_hand", "left_arm", True), ("lost_arm", "left_arm", False), ("lost_arm", "right_arm", True)],
)
def test_a_shield_needs_a_wrist(lost, part, covers):
    bearer = Fighter()
    key = next(key for key in DOOMBC.catalogue.weapon if "shield" in key)
    bearer.do(DOOMBC.equip, "weapon", DOOMBC.catalogue.gear("weapon", key)).gain(lost, part=part)
    (held,) = shields.carried(bearer.sheet)
    assert bool(shields.covered(bearer.sheet, held)) == covers


@pytest.mark.parametrize(
    ("gear", "level", "kind", "suffers"),
    [
        ("eye", 2, "blinded", True),
        ("eye (Good.Q)", 2, "blinded", False),
        ("hearing (Good.Q)", 2, "deaf", True),
        ("hearing (Best.Q)", 2, "deaf", False),
        ("hearing (Best.Q)", 5, "deaf", True),
    ],
)
def test_a_row_gets_past_a_fine_organ_only_by_destroying_it(gear, level, kind, suffers):
    victim = Fighter(f"Gear: Bionic {gear}").do(criticals.apply, "X", "head", level, dice=lambda sides: 1)
    assert (kind in victim.kinds) == suffers


@pytest.mark.parametrize(("kind", "target"), [("bed", 40 + 30), ("rest", 40 + 30), ("active", 40)])
def test_daily_care_gains_by_the_apothecarion(kind, target):
    patient = Fighter("Wounds 10/20", apothecarion="2")
    patient.do(DOOMBC.care.rest, 60, kind, 1, Fighter("I 40 Medicae+0").sheet, dice=[50])
    assert patient.step(CareGiven) == CareGiven(((50, target),), int(target >= 50))


@pytest.mark.parametrize("stage", ["rot_to_cauterise", "rot_to_cut_off"])
@pytest.mark.parametrize(("severed", "stopped"), [("left_arm", True), ("right_arm", False)])
def test_the_rot_goes_with_a_severed_limb(stage, severed, stopped):
    victim = Fighter().gain(stage, part="left_arm").gain("lost_arm", part=severed)
    assert (stage not in victim.kinds) == stopped


@pytest.mark.parametrize("kind", ["rest", "meditation"])
def test_the_ague_of_weakness_from_the_blade_to_its_end(kind):
    victim = Fighter("A 40 Talents: Meditation")
    victim.do(DOOMBC.add_effect, Effect(kind="weakness_by_blood"), dice=[11, 6, 7])
    assert victim.sheet.value("A") == 40 - 13
    assert victim.rest(10).kinds == {"weakness_ague"}
    assert victim.rest(6, kind=kind).sheet.value("A") == 40 - 13 + 10 + 2
    assert victim.rest(3, kind=kind).kinds == set()


def test_the_ague_of_weakness_is_resisted_or_passes_unnoticed():
    assert Fighter().do(DOOMBC.add_effect, Effect(kind="weakness_by_blood"), dice=[10]).kinds == set()
    assert Fighter().do(DOOMBC.add_effect, Effect(kind="weakness_by_blood"), dice=[FAIL, 2, 3]).rest(10).kinds == set()


@pytest.mark.parametrize(("stats", "dice"), [("T 50", (1, PASS)), ("T 50 Machine(2)", (1,))])
def test_a_machine_makes_no_test_against_the_heat_of_burning(stats, dice):
    assert Fighter(stats).gain("burning").end_turn(*dice).sheet.under.level("fatigue") == 0
