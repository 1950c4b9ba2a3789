"""The target has 30 in everything and 20 Wounds, so 35 fails a plain test by one degree, and 45 by two."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack import reactions
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.checks import d100
from rules.doombc.damage import soak
from rules.doombc.damage.steps import Critical, DamageRolled, Soaked
from rules.effects import Consequence
from rules.effects.run import Run
from rules.errors import Refusal
from rules.nearby import Nearby
from rules.orders import Situation
from rules.sheet import Gear
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter

GUN = "30m S/3/- 5"
STANDARD = 40


def planned(attacker, line, target=None, **situation):
    gear = DOOMBC.read_gear("weapon", line)
    return AttackPlan(attacker.sheet, gear, (target or Fighter()).sheet, Situation(**situation))


def befalls(fighter, consequences, *dice):
    return fighter.do(lambda work: Run(DOOMBC.effects, work).run(consequences, "test"), dice=dice)


def test_grav_tests_strength_less_size_and_armour_and_crushes_a_leg():
    target = Fighter("S 60 Size 1 AP 4").hit("1 Grav", 45, 2, 9)  # 60 - 20 - 12 = 28 is failed by 2
    assert target.kinds == {"prone", "helpless"}
    assert target.lost == 9 + 2 - (4 + 3)
    assert not Fighter("S 60 Size 1 AP 4").hit("1 Grav", 28).kinds


def test_grav_crushes_the_torso_of_the_prone_and_spares_the_huge():
    assert Fighter().gain("prone").hit("1 Grav", 35, 5).lost == 5 + 1 - 3
    assert not Fighter("Size 4").hit("1 Grav").kinds


@pytest.mark.parametrize(("strength", "state"), [(3, "half_action"), (6, "stunned"), (7, "helpless")])
def test_haywire_stops_only_machines(strength, state):
    assert Fighter("Machine(1)").hit("1 Haywire(0)", strength).sheet.under.has(state)
    assert not Fighter().hit("1 Haywire(0)", strength).sheet.under.has(state)


def test_haywire_fades_by_two_a_turn():
    machine = Fighter("Machine(1)").hit("1 Haywire(0)", 9)
    assert [machine.end_turn().sheet.level("haywire") for _ in range(4)] == [7, 5, 3, 0]
    assert not machine.kinds


def test_haywire_hampers_high_tech_weapons():
    weak, strong, dead = (Fighter().gain("haywire", level=level) for level in (4, 5, 7))
    assert [planned(each, GUN).judge(50).target for each in (weak, strong)] == [STANDARD - 10, STANDARD - 20]
    assert planned(strong, f"{GUN} Primitive").judge(50).target == STANDARD
    assert planned(strong, "melee 5 Power Field").line.qualities == {"primitive": ""}
    lines = (GUN, "melee 5 Power Field", "grenade 5")
    assert [DOOMBC.obstacle(dead.sheet, Gear(line), Situation()) for line in lines] == ["haywire", None, None]


def test_a_haywire_storm_jams_guns_and_burns_machines_alike_for_all_in_it():
    struck = Fighter("Machine(1)").arm(GUN).hit("1 Haywire(4, 3d5)", 5, 5, 1, 3)
    near = struck.step(Nearby)
    bystander = befalls(Fighter("Machine(1)").arm(GUN), near.then, 3)
    assert near.metres == 4
    for each in (struck, bystander):
        assert (each.lost, each.sheet.level("haywire"), each.sheet.weapons[0].jammed) == (4, 11, True)


def test_deflagrate_burns_the_unarmoured_and_bursts_on_armour():
    assert [Fighter("AP 1").hit("1d10 Deflagrate(4)", die).lost for die in (6, 7)] == [2, 3 + 4]
    armoured = Fighter("AP 2").hit("1d10 Deflagrate(4)", 7)
    assert (armoured.lost, armoured.step(Nearby).metres) == (2, 4)
    assert Fighter().take(armoured.step(Nearby).sent, 5).lost == 5 + 4 - 3
    assert Fighter("Field 50").take(armoured.step(Nearby).sent, 5, 50).lost == 0


@pytest.mark.parametrize(("die", "state"), [(1, "prone"), (2, "stupor"), (7, "helpless"), (8, "frenzy")])
def test_a_hallucination_lasts_a_round_for_each_degree(die, state):
    target = Fighter().hit("1 Hallucinogenic(1)", 45, die)
    assert target.sheet.under.has(state)
    assert target.sheet.effects[0].rounds == 3


def test_the_worm_makes_one_hit_their_own_leg():
    assert Fighter().arm("melee 1d10+2").hit("1 Hallucinogenic(0)", 35, 10).start_turn(4).lost == 4 + 2 + 3 - 3


def test_monofilament_cuts_frays_and_cuts_again():
    target = Fighter("AP 6").hit("1 Monofilament(2)", 25, 3)  # 10 is failed by 2, and 3 is no joint
    assert target.lost == 12 - (6 - 4 + 3)
    assert target.sheet.under.has("helpless")
    assert soak.armour_points(target.sheet, "head") == 5
    assert target.start_turn(2).lost == 7 + 10 - 3  # at a joint, Pen 2 beats AP 5 // 3
    assert soak.armour_points(target.sheet, "left_leg") == 4


def test_the_highest_rating_of_monofilament_can_be_played():
    strike = Strike(line="1 R Monofilament(9999)", locations=("torso",))
    assert Fighter().do(DOOMBC.land, strike, "take", True, dice=lambda sides: sides).sheet.dead


def test_monofilament_rows_are_two_higher():
    assert (
        Fighter("Wounds 1")
        .do(DOOMBC.land, Strike(line="5 R Monofilament(0)", locations=("torso",)), "take", True, dice=lambda sides: 1)
        .step(Critical)
        .level
        == 3
    )


def test_bane_harms_those_immune_to_poison():
    assert Fighter("not living").hit("4 Bane(1)", 45).lost == 1 + 3


def test_challenge_holds_whoever_is_hit_or_parries():
    assert Fighter().hit("1 Challenge(2)", 11).effect("challenged").turns == 1
    assert not Fighter().hit("1 Challenge(2)", 10).kinds
    strike = Strike(line="5 I Challenge(0)", locations=("torso",), melee=True, evadable=True)
    assert Fighter().arm("melee 5").take(strike, PASS, 31, reaction="parry").kinds == {"challenged"}


def test_dreaming_is_retested_as_each_turn_ends():
    target = Fighter().hit("4 Dreaming(2)", 11)
    assert target.end_turn(11).sheet.under.has("stunned")
    assert not target.end_turn(10).kinds


def test_toxic_flame_and_rad_deal_their_own_dice():
    assert Fighter().hit("4 Toxic(1, 3d10)", FAIL, 1, 2, 3).lost == 1 + 6
    assert Fighter().hit("1 Flame(2d10)", FAIL).effect("burning").dice == "2d10"
    assert Fighter("Machine(1)").hit("5 Rad(2d10)", 3, 4).sheet.effective("T") == 23


@pytest.mark.parametrize("rating", ["4, 3", "4, S.b", "1d5, 1d5"])
def test_what_follows_the_rating_of_toxic_must_be_dice(rating):
    with pytest.raises(Refusal):
        DOOMBC.read_damage(f"1d10 Toxic({rating})")


def test_a_stored_word_that_is_now_a_quality_with_a_wrong_rating_stays_text():
    stored = replace(Fighter().sheet, weapons=(Gear("melee 5 I Bane(see notes)"),))
    assert DOOMBC.upgraded(stored).weapons[0].line == 'melee 5 I "Bane(see notes)"'


@pytest.mark.parametrize(("degrees", "dice"), [(2, (0, 0)), (3, (1, 0)), (4, (2, 0)), (5, (2, 1)), (6, (2, 2))])
def test_eldar_accurate(degrees, dice):
    attack = planned(Fighter(), f"{GUN} Accurate, Eldar Accurate", aim="half")
    strike = attack.strike(50, degrees)
    assert attack.judge(50).target == STANDARD + 40
    assert (strike.extra_dice, strike.extreme_dice) == dice


def test_eldar_precise_shoots_at_a_joint_of_the_small_for_nothing():
    small = Fighter("Size -2")
    assert planned(Fighter(), f"{GUN} Eldar Precise", small, weak_spot="joint").judge(50).target == STANDARD
    assert planned(Fighter(), "melee 5 Eldar Precise", small, weak_spot="joint").judge(50).target == STANDARD - 40


def test_eldar_razor_sharp_is_for_single_attacks():
    line = "30m S/3/- 2d10 Pen 1 Eldar Razor Sharp"
    single, burst = (planned(Fighter(), line, mode=mode, weak_spot="joint").strike(50, 3) for mode in (None, "semi"))
    assert (single.pen_factor, burst.pen_factor, burst.rerolls_damage) == (2, 1, False)
    assert Fighter().take(single, 9, 3, 7, 7).step(DamageRolled).total == 14


@pytest.mark.parametrize("stats", ["Sorcerous Barrier", "Field 35, Sorcerous Barrier"])
def test_a_sorcerous_barrier_stops_all_but_sanctified_hits(stats):
    assert [Fighter(stats).hit("9", roll).lost for roll in (35, 36)] == [0, 6]
    assert Fighter(stats).hit("9 Sanctified").lost == 6


def test_another_field_still_stops_a_sanctified_hit():
    assert Fighter("Field 20/1, Sorcerous Barrier").hit("9 Sanctified", 20).lost == 0


@pytest.mark.parametrize("stats", ["Unnatural Senses (20)", "Sonar Sense", "Unnatural Senses (9), Blind Fighting"])
def test_other_senses_make_up_for_blindness(stats):
    blinded = Fighter(stats).gain("blinded")
    assert planned(blinded, "melee 5").judge(50).target == STANDARD
    assert planned(blinded, GUN).judge(STANDARD).passed
    assert reactions.available(blinded.sheet, Strike(line="1", evadable=True)) == ["dodge"]


def test_warp_sight_sees_only_powers():
    seer = Fighter("Warp Sight")
    plans = [planned(Fighter("PR 1"), line, seer, situation="unseen") for line in ("power W+0 bolt 5", GUN)]
    assert [each.unrolled_strike.unseen for each in plans] == [False, True]


def test_drop_and_roll_puts_out_a_fire_unrolled():
    burning = Fighter("Drop and Roll").gain("burning")
    assert burning.do(lambda work: DOOMBC.care.treat(work, work, "burning")).kinds == {"prone"}


@pytest.mark.parametrize(("name", "about"), [("Cold", "cold"), ("Deafness", "deaf"), ("Disease", "disease")])
def test_resistances(name, about):
    assert d100.judge(Fighter(f"Resistance ({name})").sheet, "T", [], 50, about=(about,)).target == 40


def test_talents_of_the_bestiary():
    assert planned(Fighter("Alluring Presence"), GUN).strike(50, 1).evade_modifier == -10
    assert planned(Fighter("Cruelty"), "melee 1d10 Primitive", Fighter().gain("prone")).line.rating("proven") == 3
    assert Fighter("I 50 Hardened Soul").hit("9 Warp Weapon").step(Soaked).total == 3 + 3
    assert Fighter("I 50 Combat Formation").do(DOOMBC.initiative, None, dice=[4]).result[0] == 4 + 5 + 1
    fallen = befalls(Fighter("Catfall"), [Consequence("fall", amount="5")], 100, 6)
    assert (fallen.lost, fallen.kinds) == (6 + 2 - 3, set())


@pytest.mark.parametrize(("strength", "value"), [(6, 50), (7, 30)])
def test_a_dead_zone_stops_power_armour(strength, value):
    assert Fighter("S 30", "AP 8 S+20").gain("haywire", level=strength).sheet.effective("S") == value
