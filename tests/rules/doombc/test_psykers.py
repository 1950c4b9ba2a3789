"""Natures, effective PR, sustaining, Phenomena and Perils."""

from fractions import Fraction

import pytest

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character import spelling
from rules.doombc.checks import circumstances
from rules.doombc.checks import steps as check_steps
from rules.doombc.notation.powers import KnownPower, PowerTest, known_power
from rules.doombc.odds.attack import _blow_of
from rules.doombc.orders.powers import Manifest
from rules.doombc.psykers import phenomena
from rules.doombc.psykers.steps import DaemonSpared, PhenomenaRolled, PowerEnded, PowerTried, WarpShock, WarpStirs
from rules.figures import total
from rules.nearby import Nearby
from rules.orders import Situation
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

BOUND = "W 45 PR 4 Psyker bound Patron Tzeentch"
DOUBLE = 11
"""This roll passes, and brings Phenomena."""
PERILS = (DOUBLE, 75)


def manifest(psyker, *dice, test="W+0", **options):
    return psyker.carry_out_order(Manifest(test=test, **options), *dice)


def sustaining(stats, *names):
    psyker = Fighter(stats)
    for name in names:
        manifest(psyker, PASS, name=name, sustain=True)
    return psyker


def test_an_unbound_psyker_who_sustains_one_and_pushes_by_two():
    psyker = manifest(sustaining("W 45 PR 4 Patron Nurgle", "Ward"), 50, 55, 7, 2, situation="push 2")
    assert psyker.step(check_steps.Tested).target == 70
    assert total(psyker.step(PhenomenaRolled).modifiers) == 20
    assert psyker.step(WarpStirs) == WarpStirs("seared", perils=True)
    assert psyker.effect("stunned").rounds == 2


@pytest.mark.parametrize(
    ("stats", "situation", "psy_rating", "added"),
    [
        ("Psyker bound", None, 4, 0),
        ("Psyker bound", "push", 7, 10),
        ("Psyker bound", "push 3, PR 5", 5, 10),
        ("Psyker unbound", None, 4, 10),
        ("", "push 5", 9, 25),
        ("", "lowered 1", 1, 10),
        ("Psyker daemonic", None, 4, 10),
        ("Daemonic(2)", "push 4", 8, 40),
        ("Daemonic(2) Psyker bound", "push 3", 7, 10),
    ],
)
def test_a_nature_sets_the_push_and_its_price(stats, situation, psy_rating, added):
    psyker = Fighter(f"W 45 PR 4 {stats}")
    psyker.do(Manifest(test="W+0", situation=situation, roll=DOUBLE).carry_out, dice=seeded(1))
    assert psyker.step(PowerTried).psy_rating == psy_rating
    assert psyker.all(check_steps.Tested)[0].target == 45 + 5 * psy_rating
    assert total(psyker.step(PhenomenaRolled).modifiers) == added


@pytest.mark.parametrize(
    ("stats", "options", "code"),
    [
        ("PR 4 Psyker bound", {"situation": "push 4"}, "push-too-far"),
        ("PR 4 Psyker daemonic", {"situation": "push 5"}, "push-too-far"),
        ("PR 4", {"situation": "safe, lowered 3"}, "lowered-too-high"),
        ("PR 4", {"situation": "unseen"}, "situation-unusable"),
        ("PR 4", {"sustain": True}, "option-needs"),
        ("PR 4", {"test": "W-10 quickly"}, "power-test-unread"),
        ("PR 4", {"test": None}, "power-needs-test"),
        ("PR 4 Traits: Dominate (power W-10 vs W)", {"test": "dominate"}, "power-needs-against"),
        ("", {}, "power-needs-pr"),
    ],
)
def test_refusals(stats, options, code):
    with refused(code):
        manifest(Fighter(stats), **options)


def test_sustaining_comes_off_before_halving_and_stops_at_zero():
    psyker = manifest(sustaining("PR 3", "Ward"), DOUBLE, situation="safe")
    assert psyker.step(PowerTried).psy_rating == 1
    spent = sustaining("PR 2", "Ward", "Wings")
    with refused("power-no-pr-left"):
        manifest(spent, situation="push 2")
    with refused("power-no-pr-left"):
        spent.attack("power W+0 bolt 5 E")


def test_only_a_power_that_works_is_sustained_and_only_while_awake():
    assert not manifest(Fighter(BOUND), FAIL, name="Ward", sustain=True).kinds
    assert sustaining(BOUND, "Ward").gain("stunned").kinds == {"Ward", "stunned"}
    assert sustaining(BOUND, "Ward", "Wings").gain("unconscious").kinds == {"unconscious"}
    assert not sustaining(BOUND, "Ward").rest(8).kinds
    blackout = manifest(Fighter(BOUND), *PERILS, 10, 1, 1, 1, 2, name="Ward", sustain=True)
    assert blackout.kinds == {"unconscious"}


@pytest.mark.parametrize(
    ("dice", "row", "kinds", "lost", "corruption", "metres"),
    [
        ((DOUBLE, 9), "doubt", {"doubt"}, 0, 0, None),
        ((DOUBLE, 29, 1, 2, 3), "dark", {"blinded"}, 0, 0, 6),
        ((DOUBLE, 33), "winded", {"winded"}, 0, 0, 0),
        ((DOUBLE, 38), "visage", {"fearsome"}, 0, 1, None),
        ((DOUBLE, 42, 1, 1, 1, 1, 61), "gust", {"prone"}, 0, 0, 4),
        ((DOUBLE, 50, 1, 1, 1, 1, 1, 50), "tremor", set(), 0, 0, 5),
        ((DOUBLE, 57, 2, 2, 6, 100, 4), "lift", {"prone"}, 4 + 6 - 3, 0, 4),
        ((DOUBLE, 62, 31, 3), "shriek", {"deaf"}, 0, 0, 1000),
        ((DOUBLE, 66, 40, 46, 4), "glimpse", set(), 0, 4, 40),
        ((DOUBLE, 74, 3, 4), "rage", set(), 0, 0, 7),
        ((*PERILS, 5, 46, 2), "reeling", {"stunned"}, 0, 0, None),
        ((*PERILS, 14, 5, 100, 2), "hurled", {"prone"}, 2 + 5 - 3, 0, None),
        ((*PERILS, 24, 2, 3), "drained", {"soul_drained"}, 0, 5, None),
        ((*PERILS, 25), "caged", {"caged"}, 0, 0, None),
        ((*PERILS, 31, 4), "absent", {"absent"}, 0, 0, None),
        ((*PERILS, 47, 1, 1, 1, 1, 26, 2, 1), "voices", set(), 0, 2, 4),
        ((*PERILS, 56, 3), "traded", {"body_traded"}, 0, 0, 50),
        ((*PERILS, 78, 1, 1, 1, 1, 1), "storm", {"warp_storm"}, 0, 0, 5),
        ((*PERILS, 79, 1, 1, 9), "arcs", {"prone"}, 9 + 5 - 8 - 3, 0, 2),
        ((*PERILS, 86, 70, 3), "siege", {"besieged"}, 0, 0, 70),
        ((*PERILS, 90, 1, 1, 1, 4, 5), "rupture", set(), 9 - 3, 0, 3),
    ],
)
def test_rows(dice, row, kinds, lost, corruption, metres):
    psyker = manifest(Fighter(f"{BOUND} AP 8"), *dice)
    assert (psyker.step(WarpStirs).row, psyker.kinds, psyker.lost) == (row, kinds, lost)
    assert psyker.sheet.value("Cor") == psyker.sheet.permanent.get("Cor", 0) == corruption
    of_the_row = [each.metres for each in psyker.all(Nearby) if each.then[0].do != "warp_shock"]
    assert of_the_row == ([] if metres is None else [metres])


def test_the_tables_run_in_order_up_to_their_ends():
    for rows, end in ((phenomena.TABLES.phenomena, 74), (phenomena.TABLES.perils, 100)):
        limits = [row.up_to for row in rows]
        assert (limits, limits[-1]) == (sorted(set(limits)), end)


def test_a_daemon_is_spared_its_phenomena_but_not_its_perils():
    daemon = manifest(Fighter("PR 2 Daemonic(1)"), DOUBLE, 17, 1, 1, 1)
    assert (daemon.kinds, len(daemon.all(DaemonSpared)), daemon.step(Nearby).metres) == (set(), 1, 3)
    assert manifest(daemon, DOUBLE, 65, 6, 1).kinds == {"stunned"}


def test_one_who_is_not_of_chaos_is_corrupted():
    psyker = manifest(Fighter("W 45 PR 4 Psyker bound"), DOUBLE, 1)
    assert psyker.sheet.value("Cor") == 1
    assert manifest(psyker, *PERILS, 91, 4).sheet.value("Cor") == 5
    assert psyker.step(WarpShock).metres == 20


@pytest.mark.parametrize(("roll", "rows"), [(35, ["erased", "arrival"]), (36, ["erased"])])
def test_the_erased_may_let_a_daemon_in(roll, rows):
    psyker = manifest(Fighter(BOUND), *PERILS, 100, roll)
    assert (psyker.sheet.dead, [each.row for each in psyker.all(WarpStirs)]) == (True, rows)


def test_a_cage_takes_one_try_a_turn():
    psyker = Fighter(BOUND).gain("caged")
    assert psyker.start_turn(36).sheet.under.has("helpless")
    assert psyker.start_turn(35).kinds == {"lost_turn"}


def test_time_gives_back_a_damaged_psyker():
    psyker = Fighter(BOUND).gain("absent", rounds=2).rest(0.1, 4)
    assert (psyker.kinds, psyker.sheet.value("T"), psyker.sheet.value("I")) == (set(), 25, 25)


def test_in_a_storm_even_a_safe_power_brings_perils():
    psyker = manifest(Fighter(BOUND).gain("warp_storm"), 50, 91, situation="safe")
    assert psyker.step(WarpStirs).row == "arrival"


def test_a_rebound():
    attacker = Fighter(BOUND)
    assert attacker.attack("power W+0 bolt 1d10+PR E", *PERILS, 39, 5) == []
    assert attacker.lost == 5 + 4 - 3
    healer = manifest(Fighter(f"{BOUND} AP 8"), *PERILS, 46, 5, name="Ward", sustain=True)
    assert (healer.kinds, healer.lost, healer.all(PowerEnded)) == (set(), 5 + 5 - 4, [])  # W.b soaks it


def test_odds_count_the_rebound():
    """W 45 and PR 6 pass on 75 rolls. At +10, 36 rolls of Phenomena are Perils, and 8 of those rebound."""
    gear = DOOMBC.read_gear("weapon", "power W+0 bolt 5 E")
    blow = _blow_of(AttackPlan(Fighter("W 45 PR 4").sheet, gear, Fighter().sheet, Situation(situation="push 2")))
    assert 1 - Fraction(blow.misses, blow.total) == Fraction(75, 100) * (1 - Fraction(36 * 8, 100 * 100))


@pytest.mark.parametrize(
    ("line", "nature"),
    [
        ("Psyker bound PR 2", "bound"),
        ("Traits: Psyker (Unbound), Fear(1)", "unbound"),
        ("daemonic psyker", "daemonic"),
        ("Псайкер связанный", "bound"),
        ("Psionik niezwiązany", "unbound"),
        ("Traits: Psyker", None),
    ],
)
def test_a_nature_is_read_and_written(line, nature):
    sheet = Fighter(line).sheet
    assert sheet.nature == Fighter(spelling.stat_line(sheet)).sheet.nature == nature


def test_a_new_nature_replaces_the_old():
    psyker = Fighter(BOUND)
    assert psyker.edit("W 50").sheet.nature == "bound"
    assert psyker.edit("Psyker daemonic").sheet.nature == "daemonic"
    assert psyker.edit("no Psyker daemonic").sheet.nature is None


def test_a_sheets_power_brings_its_own_test():
    power = KnownPower("Dominate", PowerTest("W", -10), PowerTest("T", 0), sustained=True)
    assert known_power(str(power)) == known_power("Dominate (психосила W-10 против T, поддерживаемая)") == power
    assert known_power("Peer (Charm+10)") is None
    psyker = manifest(Fighter(f"{BOUND} Traits: Iron Arm (power W-10, sustained)"), 54, test=None, name="iron arm")
    assert (psyker.step(check_steps.Tested).target, psyker.kinds) == (55, {"Iron Arm"})


@pytest.mark.parametrize("name", ["Regeneration", "Fearless", "Щит"])
def test_a_power_may_share_its_name_with_a_trait(name):
    sheet = Fighter(f"PR 1 Traits: {name} (power W+30, sustained)").sheet
    for each in (sheet, Fighter(spelling.stat_line(sheet)).sheet):
        assert (each.traits, each.other_traits) == ({}, (f"{name} (power W+30, sustained)",))


def test_a_power_may_be_called_normal():
    assert circumstances.read("обычный") == {}
    with refused("words-clash"):
        circumstances.read("обычный, усиленный")
