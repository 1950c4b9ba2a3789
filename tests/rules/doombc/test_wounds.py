import pytest

from rules.doombc.damage.steps import Critical, Hurt
from rules.doombc.orders.ablative import AddPool, OrderPools, RemovePool
from tests.support.fighter import DOOMBC, PASS, Fighter
from tests.support.refusals import refused


def pools(fighter):
    return [(pool.source, pool.amount) for pool in fighter.sheet.pools]


def test_exactly_zero_wounds_has_no_effect():
    target = Fighter().hit("20 unsoakable")
    assert (target.sheet.wounds, target.sheet.dead, target.all(Critical)) == (0, False, [])


def test_each_hit_below_zero_applies_the_row_of_the_new_total():
    target = Fighter("Wounds 2/12").hit("3 R unsoakable", at="left_leg")
    row = target.step(Critical)
    assert (row.type, row.location, row.level) == ("R", "left_leg", 1)
    assert target.hit("2 unsoakable").step(Critical).level == 3
    assert not target.hit("3").all(Critical)


def test_row_ten_is_ten_or_more():
    target = Fighter().hit("99 C unsoakable")
    assert (target.sheet.wounds, target.step(Critical).level, target.sheet.dead) == (-79, 10, True)


def test_no_total_kills_but_through_its_row():
    target = Fighter("Wounds 1").hit("10 E unsoakable", PASS, at="left_leg")
    assert (target.sheet.wounds, target.sheet.dead) == (-9, False)


@pytest.mark.parametrize(("wounds", "damage", "after"), [(5, 5, 0), (5, 6, -1), (5, 10, -2), (-1, 2, -2), (-1, 5, -3)])
def test_true_grit_takes_the_toughness_bonus_off_damage_below_zero(wounds, damage, after):
    assert Fighter(f"Wounds {wounds}/12 True Grit").hit(f"{damage} unsoakable").sheet.wounds == after


def test_a_small_hit_on_ablative_wounds_heals_nothing():
    target = Fighter("Wounds 5/12").carry_out_order(AddPool("8")).hit("3 unsoakable")
    assert (target.sheet.wounds, target.sheet.ablative) == (5, 5)


def test_pools_add_up_and_are_spent_oldest_first_after_soak():
    target = Fighter().carry_out_order(AddPool("2", "Mutation")).carry_out_order(AddPool("1d5", "Drug"), 4)
    assert pools(target.hit("6")) == [("Drug", 3)]
    assert target.hit("8").step(Hurt) == Hurt("torso", wounds=2, ablative=3)


def test_the_gm_orders_and_removes_pools():
    target = (
        Fighter()
        .carry_out_order(AddPool("2", "Mutation"))
        .carry_out_order(AddPool("4", "Drug"))
        .carry_out_order(OrderPools("dru"))
    )
    assert pools(target.hit("3 unsoakable")) == [("Drug", 1), ("Mutation", 2)]
    assert pools(target.carry_out_order(RemovePool("MUTATION"))) == [("Drug", 1)]
    with refused("pool-unknown"):
        target.carry_out_order(RemovePool("Mutation"))


def test_only_healable_pools_heal_and_after_wounds():
    target = (
        Fighter()
        .carry_out_order(AddPool("3", "Flesh", healable=True))
        .carry_out_order(AddPool("4", "Shell"))
        .hit("9 unsoakable")
    )
    assert (target.do(DOOMBC.heal, 3, "wounds").lost, pools(target)) == (0, [("Flesh", 1)])
    assert (target.do(DOOMBC.heal, 50, "wounds").lost, pools(target)) == (0, [("Flesh", 3)])


def test_a_kept_die_at_its_maximum_also_applies_row_1d5_which_adds_no_wounds():
    target = Fighter().hit("1d10", 10, 2)
    assert (target.lost, target.kinds) == (7, {"fatigue", "prone"})
    assert target.step(Critical).extreme


def test_extreme_damage_comes_once_a_hit_and_beside_the_ordinary_row():
    target = Fighter("Wounds 16").hit("2d10", 10, 10, 2)
    assert [(row.level, row.extreme) for row in target.all(Critical)] == [(1, False), (2, True)]


def test_a_wholly_soaked_extreme_hit_deals_one():
    assert Fighter("", "20").hit("1d10", 10, 1).lost == 1


@pytest.mark.parametrize(
    ("line", "dice", "strike", "extreme"),
    [
        ("1d10", [9], {}, False),
        ("1d5", [5, 1], {}, True),
        ("2d10kl1", [10, 4], {}, False),
        ("1d10 Extreme(8)", [8, 1], {}, True),
        ("1d10 Extreme(8)", [7], {}, False),
        ("1d5 Proven(5)", [2], {}, False),
        ("1d10", [10], {"minor": True}, False),
        ("1d10 Extreme(9)", [9, 1], {"minor": True}, True),
        ("1d10 Accurate", [2, 10], {"extra_dice": 1}, False),
        ("1d10 Scatter", [2, 10, 1], {"extra_dice": 1}, True),
    ],
)
def test_what_is_extreme(line, dice, strike, extreme):
    assert bool(Fighter().hit(line, *dice, **strike).all(Critical)) is extreme


def test_extreme_damage_can_be_turned_off():
    assert Fighter("", "20", extreme_damage="off").hit("1d10", 10).lost == 0


def test_a_new_maximum_keeps_the_damage_taken():
    assert Fighter("Wounds 5/12").edit("Wounds 14").sheet.wounds == 7
