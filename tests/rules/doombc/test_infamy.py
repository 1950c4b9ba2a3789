"""Infamy points and cheating death, under the rules alone."""

from fractions import Fraction

import pytest

from rules.doombc.attack.steps import Jammed
from rules.doombc.attack.strike import Strike
from rules.doombc.checks import steps as check_steps
from rules.doombc.infamy import pool as infamy_pool
from rules.doombc.infamy import uses as infamy_uses
from rules.doombc.infamy.steps import Protected, WhollyCorrupt
from rules.doombc.orders.ablative import AddPool
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.doombc.orders.checks import RollTest
from rules.time.turns import Key, Moment
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

GUN = "50m S/-/- 1d10 I"


def spend(fighter, use, *dice):
    return fighter.do(DOOMBC.infamy.spend_point, use, dice=dice)


def rescue(fighter, way, *dice):
    return fighter.do(DOOMBC.infamy.rescue, way, dice=dice)


def figures(fighter):
    sheet = DOOMBC.infamy.with_pool(fighter.sheet, False)
    return sheet.dead, sheet.value("Inf"), sheet.value("Cor"), sheet.infamy, sheet.wounds


def killed(stats="Inf 24 Cor 5"):
    fighter = Fighter(f"Wounds 3/12 {stats}")
    fighter.do(DOOMBC.land, STRIKE, "take", True, dice=lambda sides: sides)
    assert (fighter.sheet.dead, fighter.sheet.wounds) == (True, -10)
    return fighter


STRIKE = Strike(line="16 I", locations=("torso",))


@pytest.mark.parametrize(
    ("stats", "npc", "pool"),
    [("Inf 24", False, (2, 2)), ("Inf 24", True, None), ("", False, None), ("Touched by the Fates(3)", True, (3, 3))],
)
def test_who_has_a_pool(stats, npc, pool):
    assert infamy_pool.pool(DOOMBC.infamy.with_pool(DOOMBC.infamy.without_pool(Fighter(stats).sheet), npc)) == pool


def test_a_pool_is_cut_when_inf_falls_and_not_refilled_by_rest():
    fighter = spend(Fighter("Inf 44").gain("fatigue"), "surge").rest(48)
    assert (fighter.sheet.infamy, fighter.kinds) == (3, set())
    assert DOOMBC.infamy.with_pool(fighter.edit("Inf 19").sheet, False).infamy == 1


@pytest.mark.parametrize(
    ("stats", "dice", "wounds"),
    [
        ("Cor 19", [4], -2),
        ("Cor 20", [4], 5),
        ("Cor 60", [9], 9),
        ("Touched by the Fates(1)", [4], 5),
        ("Patron Khorne", [4], -4),
        ("Patron Khorne", [1], -5),
        ("Patron Nurgle", [], -1),
        ("Patron Nurgle Cor 20", [], 6),
        ("Patron Nurgle Cor 60", [], 10),
    ],
)
def test_heal(stats, dice, wounds):
    assert spend(Fighter(f"Inf 20 Wounds -6/12 {stats}"), "heal", *dice).sheet.wounds == wounds


def test_a_point_is_spent_while_stunned_and_heal_leaves_bleeding():
    fighter = spend(Fighter("Inf 20 Cor 60 Wounds 1/12").gain("stunned", "bleeding"), "heal", 1)
    assert spend(fighter, "recover").kinds == {"bleeding"}
    assert fighter.sheet.infamy == 0


@pytest.mark.parametrize(
    ("stats", "use", "code"),
    [
        ("", "surge", "infamy-no-pool"),
        ("Inf 9", "heal", "infamy-too-few"),
        ("Inf 20 Cor 59", "recover", "infamy-needs-cor"),
        ("Inf 20 Cor 60 Patron Slaanesh", "recover", "infamy-patron-forbids"),
        ("Inf 20 Patron Khorne", "heal", "infamy-khorne-bleeding"),
        ("Inf 20", "surge", "infamy-needless"),
    ],
)
def test_a_forbidden_use_is_not_offered_and_is_refused_with_the_reason(stats, use, code):
    fighter = Fighter(f"Wounds 1/12 {stats}").gain("stunned", "bleeding")
    assert use not in infamy_uses.available(fighter.sheet)
    with refused(code):
        spend(fighter, use)


def test_boosts_add_up_and_each_costs_a_point():
    fighter = Fighter("Inf 30")
    fighter.attack(GUN, 90, situation="boost, boost")
    assert (fighter.step(check_steps.Tested).target, fighter.sheet.infamy) == (30 + 10 + 20, 1)
    with refused("infamy-too-few", cost=2, points=1):
        fighter.carry_out_order(RollTest("T", situation="boost 2"))
    with refused("infamy-patron-forbids"):
        Fighter("Inf 30 Patron Tzeentch").attack(GUN, situation="boost")


def test_khorne_passes_a_weapon_test_with_one_degree():
    fighter = Fighter("Inf 10 Patron Khorne")
    (strike,) = fighter.attack(GUN, 99, situation="khorne")
    assert (strike.degrees, fighter.sheet.infamy, fighter.all(Jammed)) == (1, 0, [])
    with refused("infamy-needs-patron"):
        Fighter("Inf 10").attack(GUN, situation="khorne")
    with refused("situation-unusable"):
        Fighter("Inf 10 Patron Khorne").carry_out_order(RollTest("T", situation="khorne"))


@pytest.mark.parametrize(
    ("stats", "roll", "benefits"),
    [
        ("", FAIL, []),
        ("Inf 10", FAIL, ["reroll"]),
        ("Inf 10 Cor 19", PASS, ["reroll"]),
        ("Inf 10 Cor 20", PASS, ["reroll", "success"]),
        ("Inf 10 Cor 20", FAIL, ["reroll"]),
        ("Inf 10 Patron Tzeentch", PASS, ["reroll", "success"]),
        ("Inf 10 Patron Nurgle", FAIL, []),
    ],
)
def test_what_a_test_offers(stats, roll, benefits):
    test = Fighter(stats).carry_out_order(RollTest("T"), roll).step(check_steps.Tested)
    assert [each.benefit for each in test.for_sale()] == benefits


def test_a_test_that_a_talent_has_rerolled_offers_no_reroll():
    marine = Fighter("Inf 10 Astartes").carry_out_order(RollTest("T", situation="poison"), FAIL, FAIL)
    assert [test.for_sale() for test in marine.all(check_steps.Tested)] == [(), ()]


def test_miraculous_escape():
    fighter = rescue(killed(), "escape", 6, 4)
    assert (figures(fighter), fighter.kinds) == ((False, 8, 9, 0, 3), set())


def test_divine_protection():
    fighter = killed()
    fighter.now = Moment(1, Key(0, 0, 0))
    rescue(fighter, "protection", 3, 2)
    assert (figures(fighter), fighter.kinds) == ((False, 16, 7, 1, 0), {"unconscious"})
    assert fighter.all(Protected)
    assert fighter.do(DOOMBC.leave_fight).kinds == set()


def test_divine_protection_outside_a_fight_leaves_its_bearer_awake():
    fighter = rescue(killed(), "protection", 3, 2)
    assert (figures(fighter), fighter.kinds) == ((False, 16, 7, 1, 0), set())


@pytest.mark.parametrize(
    ("inf", "chances"),
    [
        (21, {"escape": 1, "protection": 1}),
        (15, {"escape": Fraction(4, 10), "protection": 1}),
        (8, {"protection": Fraction(2, 5)}),
        (6, {}),
    ],
)
def test_the_chance_is_that_of_inf_staying_above_zero(inf, chances):
    assert {each.way: each.chance for each in DOOMBC.infamy.rescues(killed(f"Inf {inf}").sheet)} == chances


def test_a_rescue_that_takes_all_inf_fails_for_good():
    fighter = rescue(killed("Inf 15"), "escape", 5)
    assert (figures(fighter), DOOMBC.infamy.rescues(fighter.sheet)) == ((True, 0, 0, 0, -10), [])


def test_the_fated_pay_with_a_point_of_their_rating():
    fighter = rescue(killed("Touched by the Fates(2)"), "escape")
    assert (fighter.sheet.trait("touched_by_the_fates"), fighter.sheet.wounds, fighter.sheet.value("Cor")) == (1, 3, 0)


def test_escape_keeps_the_earlier_hits_of_a_burst_and_loses_the_later():
    fighter = Fighter("Inf 40 Wounds 12").do(AddPool("2").carry_out)
    burst = Strike(line="1d100 I", locations=("torso",) * 3)
    faces = iter([8, 50])
    fighter.do(DOOMBC.land, burst, "take", True, dice=lambda sides: next(faces, 1))
    assert rescue(fighter, "escape", 1, 1).sheet.wounds == 12 + 2 - 5


def test_escape_ends_what_killed():
    bled = Fighter("Inf 40").gain("bleeding", "prone").gain("blood_loss", level=2).end_turn(1)
    assert (bled.sheet.dead, rescue(bled, "escape", 1, 1).kinds) == (True, {"prone"})
    burned = Fighter("Inf 40 Wounds -9/12").gain("burning").do(DOOMBC.end_turn, dice=lambda sides: sides)
    assert (burned.sheet.dead, rescue(burned, "escape", 1, 1).kinds, burned.sheet.wounds) == (True, set(), -9)


@pytest.mark.parametrize(("way", "toughness"), [("escape", 30), ("protection", 1)])
def test_a_death_of_toughness(way, toughness):
    fighter = Fighter("Inf 40").carry_out_order(DamageCharacteristic("T", "30"))
    assert rescue(fighter, way, 1, 1).sheet.value("T") == toughness


def test_cor_100_is_a_reminder():
    assert rescue(killed("Inf 40 Cor 95"), "protection", 1, 5).all(WhollyCorrupt)


def test_an_astartes_has_one_test_for_suspended_animation():
    assert [(each.way, each.chance) for each in DOOMBC.infamy.rescues(killed("Astartes").sheet)] == [
        ("suspended_animation", Fraction(60, 100))
    ]
    asleep = rescue(killed("Astartes"), "suspended_animation", 60)
    assert (asleep.sheet.dead, asleep.sheet.wounds, asleep.do(DOOMBC.leave_fight).kinds) == (
        False,
        -10,
        {"unconscious"},
    )
    assert DOOMBC.infamy.rescues(rescue(killed("Astartes"), "suspended_animation", 61).sheet) == []
    torn = Fighter("Astartes Wounds 3/12").do(
        DOOMBC.land, Strike(line="22 I", locations=("torso",)), "take", True, dice=lambda sides: 1
    )
    assert (torn.sheet.wounds, DOOMBC.infamy.rescues(torn.sheet)) == (-16, [])


def test_poison_leaves_an_astartes_unconscious_for_an_hour():
    strike = Strike(line="40 C(Tx)", locations=("torso",))
    marine = Fighter("Astartes").do(DOOMBC.land, strike, "take", True, dice=lambda sides: sides)
    assert (marine.sheet.dead, marine.effect("unconscious").minutes) == (False, 60)


def test_one_whom_the_gm_revives_does_not_die_of_a_scratch():
    fighter = killed("").gain("bleeding").do(DOOMBC.revive)
    assert (fighter.sheet.wounds, fighter.kinds) == (0, set())
    assert not fighter.do(
        DOOMBC.land, Strike(line="4 I", locations=("torso",)), "take", True, dice=lambda sides: 1
    ).sheet.dead
