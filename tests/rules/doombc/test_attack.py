import pytest

from rules.dice import Dice, TypedDice
from rules.doombc.attack.steps import Jammed
from rules.doombc.attack.strike import Strike
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage.steps import DamageRolled, Hurt, Soaked
from rules.doombc.orders.checks import RollTest
from rules.orders import Adjustment, Situation
from tests.support.dice import Script
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

GUN = "100m S/3/6 1d10 I"
SWORD = "melee 1d10 R"
GRENADE = "grenade 2d10 X Blast(3)"


@pytest.mark.parametrize(
    ("stats", "modifier", "roll", "passed", "degrees"),
    [
        ("T 62", 0, 35, True, 3),
        ("T 62", 0, 73, False, 2),
        ("T 62", 0, 62, True, 1),
        ("T 62", 0, 63, False, 1),
        ("T 62", -10, 42, True, 2),
        ("T 30", -60, 5, True, 1),
        ("T 30", -60, 6, False, 4),
        ("T 90", 30, 95, True, 3),
        ("T 90", 30, 96, False, 1),
        ("T 62 Unnatural T(5)", 0, 35, True, 5),
        ("T 62 Unnatural T(5)", 0, 73, False, 2),
    ],
)
def test_tests_and_degrees(stats, modifier, roll, passed, degrees):
    result = Fighter(stats).carry_out_order(RollTest("T", modifier), roll).step(check_steps.Tested)
    assert (result.passed, result.degrees) == (passed, degrees)


@pytest.mark.parametrize(
    ("weapon", "situation", "modifier"),
    [
        (GUN, {}, 10),
        (GUN, {"mode": "semi"}, 0),
        (GUN, {"mode": "full"}, -10),
        (SWORD, {}, 10),
        (SWORD, {"mode": "charge"}, 20),
        (SWORD, {"mode": "all_out"}, 30),
        (SWORD, {"mode": "guarded"}, -10),
        (SWORD, {"mode": "swift"}, 0),
        (SWORD, {"mode": "lightning", "modifier": 10}, 0),
        (GUN, {"aim": "half"}, 10 + 10),
        (GUN, {"aim": "full"}, 10 + 20),
        (f"{GUN} Accurate", {"aim": "full"}, 10 + 40),
        (f"{GUN} Accurate", {"aim": "full", "mode": "semi"}, 20),
        (GUN, {"range": "point_blank"}, 10 + 30),
        (GUN, {"range": "short"}, 10 + 10),
        (GUN, {"range": "long"}, 10 - 10),
        (GUN, {"range": "extreme"}, 10 - 30),
        (f"{GUN} Scatter", {"range": "short"}, 10 + 10 + 10),
        (f"{GUN} Scatter", {"range": "normal"}, 10),
        (GUN, {"called": "torso"}, 10 - 10),
        (GUN, {"called": "left_leg"}, 10 - 15),
        (GUN, {"called": "right_arm"}, 10 - 20),
        (f"{GUN} Precise", {"called": "head"}, 10 - 20),
        (GUN, {"called": "left_leg", "weak_spot": "joint"}, 10 - 40),
        (GUN, {"weak_spot": "eye"}, 10 - 50),
        (f"{GUN} Precise", {"weak_spot": "eye"}, 10 - 30),
    ],
)
def test_modifiers(weapon, situation, modifier):
    attacker = Fighter("WS 44 BS 33")
    attacker.attack(weapon, 95, **situation)
    assert attacker.step(check_steps.Tested).target == (44 if weapon == SWORD else 33) + modifier


@pytest.mark.parametrize(
    ("stats", "kinds", "weapon", "modifier"),
    [
        ("Size 2", [], GUN, 20),
        ("Size -1", [], SWORD, -10),
        ("", ["stunned"], GUN, 20),
        ("", ["prone"], GUN, -20),
        ("", ["prone"], SWORD, 20),
        ("", ["unconscious"], GUN, 30),
    ],
)
def test_the_state_of_the_target(stats, kinds, weapon, modifier):
    attacker = Fighter()
    attacker.attack(weapon, 95, targets=[Fighter(stats).gain(*kinds)])
    assert attacker.step(check_steps.Tested).target == 40 + modifier


@pytest.mark.parametrize(("weapon", "situation"), [(SWORD, {}), (GUN, {"range": "point_blank"})])
def test_the_helpless_are_hit_automatically_for_double_damage_before_soak(weapon, situation):
    target = Fighter().gain("helpless")
    (strike,) = Fighter("S 5").attack(weapon, 95, targets=[target], **situation)
    assert target.take(strike, 4).lost == 8 - 3


@pytest.mark.parametrize(
    ("weapon", "mode", "degrees", "hits"),
    [
        (GUN, "standard", 5, 1),
        (GUN, "semi", 2, 1),
        (GUN, "semi", 3, 2),
        (GUN, "semi", 7, 3),
        (GUN, "full", 4, 4),
        (GUN, "full", 7, 6),
        (f"{GUN} Storm(2)", "semi", 3, 4),
        (f"{GUN} Storm(2)", "standard", 3, 1),
        (SWORD, "swift", 3, 2),
        (SWORD, "lightning", 3, 3),
        (SWORD, "lightning", 7, 4),
    ],
)
def test_hits(weapon, mode, degrees, hits):
    to_seventy = 30 - {"standard": 10, "full": -10, "lightning": -10}.get(mode, 0)
    (strike,) = Fighter("WS 40 BS 40").attack(weapon, 80 - 10 * degrees, mode=mode, modifier=to_seventy)
    assert (strike.degrees, len(strike.locations)) == (degrees, hits)


@pytest.mark.parametrize(
    ("roll", "location"),
    [
        *[(10, "head"), (1, "head"), (11, "right_arm"), (2, "right_arm"), (12, "left_arm"), (3, "left_arm")],
        *[(13, "torso"), (7, "torso"), (17, "right_leg"), (37, "right_leg"), (58, "right_leg"), (68, "left_leg")],
        (100, "left_leg"),
    ],
)
def test_the_location_is_the_roll_with_its_digits_swapped(roll, location):
    (strike,) = Fighter().attack(SWORD, roll, targets=[Fighter().gain("helpless")])
    assert strike.locations == (location,)


def test_a_random_location_is_the_d100_as_rolled():
    assert Fighter().hit("1", 11, at="random").step(Hurt).location == "right_arm"


@pytest.mark.parametrize(("weak_spot", "points"), [("eye", 0), ("joint", 3)])
def test_only_the_first_two_hits_land_on_the_spot(weak_spot, points):
    (strike,) = Fighter("BS 90").attack(GUN, 10, mode="full", called="head", weak_spot=weak_spot)
    assert strike.locations[:3] == ("head", "head", "torso")
    target = Fighter("", "9").take(strike, *[1] * len(strike.locations))
    assert [soak.armour for soak in target.all(Soaked)][:3] == [points, points, 9]


@pytest.mark.parametrize(("quality", "lowest"), [("", 96), ("Unreliable", 91), ("Reliable", 100)])
def test_jams(quality, lowest):
    attacker = Fighter("BS 99")
    attacker.attack(f"{GUN} {quality}", lowest - 1)
    assert not attacker.all(Jammed)
    assert attacker.attack(f"{GUN} {quality}", lowest) == []
    assert attacker.all(Jammed)


@pytest.mark.parametrize(("weapon", "damage_dice"), [(SWORD, ()), (GRENADE, (4, 5))])
def test_only_guns_jam(weapon, damage_dice):
    attacker = Fighter()
    sent = [strike for strike in attacker.attack(weapon, FAIL, *damage_dice) if not strike.backfires]
    assert (sent, attacker.all(Jammed)) == ([], [])


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        ("melee 1d10 R", 2 + 6),
        ("thrown 1d10 R", 2 + 6),
        ("melee 1d10 R Mighty", 2 + 12),
        ("melee 1d10 R Contained", 2),
        ("melee 1d10+S.b R", 2 + 6),
        ("melee 1d10+6 R printed", 2 + 6),
        ("grenade 1d10 X", 2),
        (GUN, 2),
    ],
)
def test_the_strength_bonus_is_added_once(weapon, damage):
    (strike,) = Fighter("S 41 Unnatural S(2)").attack(weapon, 20)
    assert Fighter().take(strike, 2).step(DamageRolled).total == damage


@pytest.mark.parametrize(
    ("quality", "degrees", "situation", "extra_dice", "pen_factor"),
    [
        ("Accurate", 2, {"aim": "half", "modifier": -20}, 0, 1),
        ("Accurate", 3, {"aim": "half", "modifier": -20}, 1, 1),
        ("Accurate", 5, {"aim": "half", "modifier": -20}, 2, 1),
        ("Accurate", 5, {}, 0, 1),
        ("Razor Sharp", 2, {}, 0, 1),
        ("Razor Sharp", 3, {}, 0, 2),
        ("Melta", 1, {"range": "short", "modifier": -10}, 0, 2),
        ("Melta", 1, {}, 0, 1),
        ("Scatter", 1, {"range": "point_blank", "modifier": -40}, 1, 1),
        ("Scatter", 1, {"range": "short", "modifier": -20}, 0, 1),
    ],
)
def test_qualities_of_the_attack(quality, degrees, situation, extra_dice, pen_factor):
    (strike,) = Fighter("BS 50").attack(f"{GUN} {quality}", 70 - 10 * degrees, **situation)
    assert (strike.degrees, strike.extra_dice, strike.pen_factor) == (degrees, extra_dice, pen_factor)


def test_a_blast_hits_every_torso_with_one_damage_roll():
    targets = [Fighter(), Fighter("T 50")]
    strikes = Fighter().attack(GRENADE, 10, 4, 5, targets=targets)
    assert [strike.locations for strike in strikes] == [("torso",)] * 2
    assert [target.take(strike).lost for target, strike in zip(targets, strikes, strict=True)] == [6, 4]


@pytest.mark.parametrize(("roll", "lost"), [((30,), 0), ((31, 8), 5)])
def test_a_spray_has_no_attack_roll_and_agility_avoids_it(roll, lost):
    (strike,) = Fighter().attack("20m S/-/- 1d10 E Spray")
    target = Fighter("Dodge+20")
    assert (target.take(strike, *roll).lost, target.sheet.reaction_spent) == (lost, False)


@pytest.mark.parametrize(
    ("weapon", "situation", "code"),
    [
        ("30m S/-/6 1d10", {"mode": "semi"}, "mode-unavailable"),
        (GUN, {"mode": "charge"}, "mode-unavailable"),
        (SWORD, {"range": "long"}, "option-not-for-weapon"),
        (f"{GUN} Imprecise", {"weak_spot": "joint"}, "option-not-for-weapon"),
        (GRENADE, {"called": "head"}, "option-not-for-weapon"),
        (GUN, {"called": "torso", "weak_spot": "eye"}, "options-clash"),
        (GUN, {"clear_cover": True}, "option-needs"),
        (GUN, {"targets": [Fighter(), Fighter()]}, "one-target-only"),
        ("30m -/-/501 1d10", {}, "limit"),
        (GUN, {"roll": 20, "rolled": "3 4"}, "rolled-surplus"),
        (GUN, {"roll": 20, "rolled": "11"}, "rolled-impossible"),
    ],
)
def test_attacks_that_are_refused(weapon, situation, code):
    with refused(code):
        Fighter().attack(weapon, **situation)


def test_real_dice_go_to_the_hits_in_order_and_last_through_a_reaction():
    (strike,) = Fighter("BS 50").attack(GUN, mode="full", roll=10, rolled="7 5")
    target = Fighter().take(strike, 30, 4, reaction="dodge")
    assert [(each.total, each.typed) for each in target.all(DamageRolled)] == [(7, True), (5, True), (4, False)]


def test_a_damage_line_that_names_a_bonus_needs_an_attacker():
    with refused("attacker-needed", name="S.b"):
        DOOMBC.aim_damage("1d5+S.b R", 1, None, Situation(), TypedDice(None), Dice(Script()))


@pytest.mark.parametrize(
    ("adjustment", "line"),
    [({"damage": "12"}, "12 X Pen 4"), ({"damage": "12 R"}, "12 R"), ({"type": "E(Ls)"}, "1d10 E(Ls) Pen 4")],
)
def test_adjusting_changes_only_what_is_given(adjustment, line):
    assert DOOMBC.adjust(Strike(line="1d10 X Pen 4"), Adjustment(**adjustment)).line == line


class TestReactions:
    SHOT = Strike(line="5 I", locations=("head", "head", "torso"), evadable=True)
    BLOW = Strike(line="5 I", evadable=True, melee=True)

    @pytest.mark.parametrize(("roll", "hits"), [(41, 3), (40, 2), (30, 1), (PASS, 0)])
    def test_each_degree_cancels_a_hit(self, roll, hits):
        assert Fighter("Dodge+10").take(self.SHOT, roll, reaction="dodge").lost == 2 * hits

    def test_parry_is_for_melee_and_the_better_one_comes_first(self):
        target = Fighter("WS 35 Parry+10").arm("melee 1")
        assert DOOMBC.reactions.available(target.sheet, self.SHOT) == ["dodge"]
        assert DOOMBC.reactions.available(target.sheet, self.BLOW) == ["parry", "dodge"]
        assert target.take(self.BLOW, 45, reaction="parry").lost == 0

    def test_there_is_one_reaction_until_the_start_of_the_next_turn(self):
        target = Fighter().take(self.BLOW, FAIL, reaction="dodge")
        assert DOOMBC.reactions.available(target.end_turn().sheet, self.BLOW) == []
        assert DOOMBC.reactions.available(target.start_turn().sheet, self.BLOW)

    def test_outside_a_fight_it_is_not_counted(self):
        assert DOOMBC.reactions.available(
            Fighter().take(self.BLOW, FAIL, reaction="dodge", in_fight=False).sheet, self.BLOW
        )

    @pytest.mark.parametrize("kind", ["stunned", "helpless", "unconscious", "blinded", "frenzy"])
    def test_conditions_that_forbid_it(self, kind):
        assert DOOMBC.reactions.available(Fighter().gain(kind).sheet, self.BLOW) == []

    @pytest.mark.parametrize("kind", ["lost_leg", "useless_leg"])
    def test_no_dodge_on_one_leg(self, kind):
        assert DOOMBC.reactions.available(Fighter().gain(kind, part="left_leg").sheet, self.BLOW) == ["parry"]

    @pytest.mark.parametrize(
        ("weapon", "roll", "situation", "kinds", "target"),
        [
            (GUN, 6, {}, [], 30),
            (GUN, 5, {}, [], 0),
            (f"{GUN} Scatter", 6, {"range": "short"}, [], 10),
            (GUN, 6, {}, ["prone"], 10),
        ],
    )
    def test_modifiers(self, weapon, roll, situation, kinds, target):
        (strike,) = Fighter().attack(weapon, roll, **situation)
        assert Fighter().gain(*kinds).take(strike, PASS, reaction="dodge").step(check_steps.Tested).target == target
