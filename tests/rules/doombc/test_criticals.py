from itertools import product

import msgspec
import pytest

from rules.doombc import Sheet
from rules.doombc.attack.steps import Mind
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage import crit_table, criticals
from rules.doombc.damage.steps import Critical, Soaked
from rules.doombc.effects.steps import Reminder, Spared
from rules.doombc.orders.checks import RollTest
from rules.effects import EFFECT_WORDS, consequence
from rules.nearby import Nearby
from rules.orders import RowRuling, Situation
from rules.time import clock
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter

LOCATION = {"head": "head", "torso": "torso", "arm": "left_arm", "leg": "left_leg"}
TABLES = list(product("IRXEC", LOCATION))


def suffer(row, *dice, victim=None, **ruling):
    kind, part, level = row.split()
    source = dice[0] if dice and callable(dice[0]) else dice
    return (victim or Fighter()).do(
        lambda work: criticals.apply(work, kind, LOCATION[part], int(level), **ruling), dice=source
    )


def passing(sides):
    return 1


def failing(sides):
    return sides


def reminders(victim):
    return [(step.consequence.do, step.consequence.amount) for step in victim.all(Reminder)]


@pytest.mark.parametrize(("kind", "part"), TABLES)
def test_every_row_runs_and_so_does_what_it_leaves(kind, part):
    for level, (dice, armour) in product(range(1, 11), [(passing, []), (failing, ["1 Sealed"]), (seeded(1), ["1"])]):
        victim = suffer(f"{kind} {part} {level}", dice, victim=Fighter("", *armour))
        assert victim.sheet.dead or level < 10
        assert victim.kinds <= set(EFFECT_WORDS.keys)
        assert msgspec.json.decode(msgspec.json.encode(victim.sheet), type=Sheet) == victim.sheet
        victim.do(DOOMBC.start_turn, dice=dice).do(DOOMBC.end_turn, dice=dice)
        victim.do(DOOMBC.rest, 600, "rest", 1, dice=dice)
        assert not any(effect.timed_in_turns for effect in victim.sheet.effects)


@pytest.mark.parametrize(("kind", "part"), TABLES)
def test_whatever_a_row_states_outright_or_on_a_failed_test_lands_on_the_sheet(kind, part):
    for level in range(1, 11):
        row = crit_table.row(kind, part, level)
        stated = [child for each in row for child in (each.then if each.do == "test" else [each])]
        victim = suffer(f"{kind} {part} {level}", failing, waived=["death"])
        for each in stated:
            if each.do in EFFECT_WORDS.keys and "death" not in consequence.leaves([each]) and each.of != ("next_turn",):
                assert each.do in victim.kinds, (level, each)
            if each.do in ("characteristic_damage", "permanent_damage"):
                assert all(victim.sheet.value(name) < 30 for name in each.of), (level, each)
        assert suffer(f"{kind} {part} {level}", failing).sheet.dead is any(each.do == "death" for each in stated)


@pytest.mark.parametrize(("kind", "part"), TABLES)
def test_stuff_of_nightmares_suffers_nothing_but_death(kind, part):
    for level in range(1, 11):
        victim = suffer(f"{kind} {part} {level}", failing, victim=Fighter("Stuff of Nightmares"))
        assert victim.kinds <= {"lingering"}
        assert not victim.sheet.drains
        assert victim.sheet.dead or level < 10


@pytest.mark.parametrize(
    ("row", "dice", "effects"),
    [
        ("I head 1", [30], {}),
        ("I head 1", [31], {"fatigue": {"level": 1}}),
        ("I head 2", [4], {"penalty": {"level": -10, "scope": ("P", "I"), "rounds": 4}}),
        ("I head 7", [6, 3], {"stunned": {"rounds": 6}, "slowed": {"minutes": 180}}),
        ("I torso 1", [], {"half_action": {"turns": 1}}),
        ("I leg 2", [40], {"slowed": {"rounds": 1}}),
        ("I leg 5", [], {"stunned": {}, "crawling": {"until": "treated"}, "prone": {}}),
        ("I arm 5", [], {"useless_arm": {"part": "left_arm", "until": "treated"}, "fatigue": {"level": 2}}),
        (
            "I arm 6",
            [3, 31],
            {"broken_fingers": {"level": 3}, "fatigue": {}, "lost_hand": {}, "stump": {}, "bleeding": {}},
        ),
        (
            "I arm 8",
            [PASS, 2, 1],
            {"stunned": {"rounds": 2}, "fatigue": {}, "bleeding": {}, "lost_arm": {}, "stump": {}},
        ),
        ("R head 6", [3, 1], {"lost_eye": {"level": 1}, "fatigue": {}, "bleeding": {}}),
        ("R head 6", [4, 1], {"lost_nose": {}, "fatigue": {}, "bleeding": {}}),
        ("X head 5", [2], {"stunned": {"rounds": 2}, "deaf": {"until": "permanent"}, "scar": {}}),
        ("X torso 2", [4], {"fatigue": {"level": 4}, "prone": {}}),
        ("E leg 1", [], {"forbidden": {"scope": ("run", "charge"), "rounds": 2}}),
        ("E leg 9", [PASS], {"lost_leg": {"part": "left_leg"}, "stump": {}, "bleeding": {}}),
        ("C head 2", [65], {"blinded": {"rounds": 3}}),
        ("C head 7", [4], {"prone": {}, "unconscious": {"rounds": 4}, "lingering": {"rounds": 4}}),
        ("C arm 4", [], {"fatigue": {}, "penalty": {"part": "left_arm", "minutes": 60, "until": "first_aid"}}),
        ("C arm 6", [5], {"fumbling": {"level": 61, "rounds": 5}}),
        ("C arm 9", [PASS], {"useless_arm": {}, "gangrene": {}}),
        ("C leg 2", [49], {"forbidden": {"turns": 1}}),
        ("C leg 2", [50], {"forbidden": {"turns": 1}, "fatigue": {"level": 1}}),
    ],
)
def test_a_row_of_each_form(row, dice, effects):
    victim = suffer(row, *dice)
    assert victim.kinds == effects.keys()
    for kind, fields in effects.items():
        assert {name: getattr(victim.effect(kind), name) for name in fields} == fields


def test_damage_to_several_characteristics_is_rolled_once():
    sheet = suffer("C torso 7", 3, 4).sheet
    assert (sheet.value("S"), sheet.value("A"), sheet.maximum("A")) == (23, 23, 30)


def test_permanent_damage():
    assert suffer("X leg 5", PASS).sheet.maximum("A") == 29


def test_what_follows_death_is_moot_but_for_the_lost_limb():
    victim = suffer("I arm 8", FAIL)
    assert (victim.sheet.dead, victim.kinds) == (True, {"lost_arm"})


def test_what_needs_a_map_is_a_reminder_with_its_dice_rolled():
    assert reminders(suffer("R torso 10", 3)) == [("terrain", "5")]
    assert reminders(suffer("X torso 1", 4)) == [("knockback", "4")]
    (nearby,) = suffer("X leg 9", 7).all(Nearby)
    assert (nearby.metres, nearby.then[0].amount) == (2, "9")


def test_a_helmet_saves_an_ear_once():
    victim = suffer("R head 3", victim=Fighter("", "4"))
    assert victim.kinds == {"lost_helmet"}
    assert victim.hit("1", at="head").step(Soaked).armour == 0
    assert suffer("R head 3", 2, victim=victim).kinds == {"lost_helmet", "lost_ear", "stunned", "bleeding"}


def test_armour_on_the_location_counts():
    assert not suffer("R torso 1", victim=Fighter("", "0/1/0/0")).kinds
    assert suffer("R torso 1", victim=Fighter("", "1/0/1/1")).kinds == {"fatigue"}


def test_a_sealed_helmet_suffocates_until_it_is_torn_off():
    assert suffer("C torso 8", 5, victim=Fighter("", "4 Sealed, Open")).kinds == {"stunned"}
    victim = suffer("C torso 8", 5, victim=Fighter("", "4 Sealed"))
    assert "suffocating" in victim.start_turn(FAIL).kinds
    assert victim.start_turn(PASS).kinds == {"stunned", "lost_helmet"}


@pytest.mark.parametrize(
    ("row", "changed"),
    [("E head 1", {"WS", "P"}), ("C head 1", {"WS", "T", "P"}), ("C torso 2", {"WS", "T"}), ("E arm 1", set())],
)
def test_the_scope_of_a_penalty(row, changed):
    victim = suffer(row)
    tests = [victim.carry_out_order(RollTest(name), 50).step(check_steps.Tested) for name in ("WS", "T", "P")]
    assert {test.characteristic for test in tests if test.target < 30} == changed


def test_the_penalty_of_an_arm_is_a_reminder_until_no_other_arm_is_left():
    victim = suffer("E arm 1")
    victim.attack("melee 1d5", FAIL)
    assert (victim.step(check_steps.Tested).target, victim.step(Mind).effect.kind) == (40, "penalty")
    victim.gain("useless_arm", part="right_arm").attack("melee 1d5", FAIL)
    assert victim.step(check_steps.Tested).target == 10


def test_a_forbidden_charge():
    sword = DOOMBC.read_gear("weapon", "melee 1d5")
    sheet = suffer("E leg 1").sheet
    assert [DOOMBC.obstacle(sheet, sword, Situation(mode=mode)) for mode in ("charge", "swift")] == ["forbidden", None]


class TestLingering:
    @pytest.mark.parametrize(("roll", "dead"), [(20, True), (21, False)])
    def test_acting_may_kill(self, roll, dead):
        victim = suffer("I torso 7")
        assert not victim.end_turn(1).sheet.dead
        victim.attack("melee 1d5", FAIL)
        assert victim.end_turn(roll).sheet.dead is dead

    def test_death_at_the_end_of_the_own_turn(self):
        victim = suffer("C head 9").start_turn()
        assert (victim.sheet.dead, victim.end_turn().sheet.dead) == (False, True)

    def test_fatigue_each_turn(self):
        assert suffer("C head 7", 3).start_turn().start_turn().sheet.under.level("fatigue") == 2

    def test_a_lost_turn_is_only_that_turn(self):
        victim = suffer("C torso 4", 3).start_turn(51)
        assert "lost_turn" in victim.kinds
        assert "lost_turn" not in victim.do(lambda work: clock.own_turn_ends(victim.rules.effects, work)).kinds

    def test_using_the_arm_counts_only_when_it_is_the_one_in_use(self):
        for useless, dice, fatigue in (("right_arm", [FAIL, FAIL], 1), ("left_arm", [FAIL], 0)):
            victim = suffer("C arm 5", 3).gain("useless_arm", part=useless)
            victim.attack("melee 1d5", *dice)
            assert victim.sheet.under.level("fatigue") == fatigue


class TestRulings:
    def test_a_waived_consequence_is_dropped_and_the_rest_stay(self):
        victim = Fighter("Wounds 1").hit("4 unsoakable", waived=("stunned",))
        assert (victim.kinds, victim.step(Spared)) == ({"fatigue", "prone"}, Spared("stunned", "waived"))

    def test_a_test_that_could_do_nothing_is_not_rolled(self):
        assert not suffer("I head 1", victim=Fighter("immune: fatigue")).all(check_steps.Tested)

    def test_the_immune_lose_a_limb_without_bleeding(self):
        assert suffer("E leg 9", PASS, victim=Fighter("immune: bleeding")).kinds == {"lost_leg", "stump"}

    def test_a_figure_that_the_row_uses_again_is_rolled_even_if_its_own_consequence_is_dropped(self):
        assert suffer("X torso 2", 4, waived=["knockback"]).sheet.under.level("fatigue") == 4
        assert suffer("C torso 5", 3, victim=Fighter("immune: stunned")).effect("lingering").rounds == 3

    def test_waiving_death_leaves_the_grenades_a_reminder(self):
        victim = suffer("E torso 10", 99, waived=["death"])
        assert (victim.sheet.dead, victim.kinds, reminders(victim)) == (False, set(), [("lingering", "")])

    def test_the_gm_chooses_another_row(self):
        victim = Fighter("Wounds 1").hit("10 unsoakable", row=2)
        assert (victim.sheet.wounds, victim.sheet.dead, victim.kinds) == (-9, False, {"fatigue", "prone"})

    def test_the_six_legged_mutant_suffers_less_from_a_broken_leg(self):
        table = [RowRuling("I", "leg", 7, without=("stunned",))]
        assert suffer("I leg 7", victim=Fighter(rulings=table)).kinds == {"prone", "useless_leg"}
        mutant = Fighter(rulings=table)
        mutant.sheet = DOOMBC.criticals.with_row_rulings(
            mutant.sheet, (RowRuling("I", "leg", 7, "Five left", use_level=1),)
        )
        assert suffer("I leg 7", victim=mutant).kinds == {"fatigue"}
        assert mutant.step(Critical).text == "Five left"

    def test_a_holy_weapon_bypasses_the_trait_but_not_the_immune_list(self):
        victim = Fighter("Wounds 1 Stuff of Nightmares immune: prone").hit("4 unsoakable Sanctified")
        assert victim.kinds == {"fatigue", "stunned"}
