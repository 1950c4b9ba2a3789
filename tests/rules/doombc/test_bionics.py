"""Medical gear, surgery and bionics."""

from copy import copy
from fractions import Fraction

import pytest

from rules.dice import Dice
from rules.doombc.character.spelling import stat_line
from rules.doombc.character.steps import LegUnfit
from rules.doombc.checks import steps as checks
from rules.doombc.feature import Example
from rules.doombc.notation import read_sheet_text
from rules.doombc.orders.checks import RollTest
from rules.effects import Effect
from rules.errors import Refusal
from rules.orders import Situation
from rules.sheet import Gear
from rules.treatments import Method
from rules.work import Scene, Work
from tests.support.dice import Script
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter

DAY = 24 * 60
SURGEON = "I 45 Medicae+10 Gear: Medkit"


def treat(patient, what, *dice, medic=SURGEON, **method):
    def visit(work):
        DOOMBC.care.treat(Work(Fighter(medic).sheet, work.scene), work, what, Method(**method))

    return patient.do(visit, dice=dice)


def prospect(patient, what, medic=SURGEON, house=None, **method):
    return DOOMBC.care.prospect(Fighter(medic).sheet, patient.sheet, what, Method(**method), house or {})


def maimed(stats="T 40", kind="lost_arm", part="left_arm"):
    return Fighter(stats).gain(kind, part=part).lose("bleeding")


def gear(fighter):
    return stat_line(fighter.sheet).partition("Gear: ")[2]


def target(stats, *test, **options):
    return Fighter(stats).carry_out_order(RollTest(*test, **options), 50).step(checks.Tested).target


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Gear: medkit, NARTHECIUM, Stimm x3", "Medkit, Narthecium, Stimm x3"),
        ("Gear: Bionic left arm (Good.Q)", "Bionic left arm (Good.Q)"),
        ("Equipment: Best.Q bionic arm (right, Legion)", "Bionic right arm (Best.Q, Legion)"),
        ("Gear: Medkit, Poor.Q", "Medkit (Poor.Q)"),
        ("Gear: Bionic legs", "Bionic right leg, Bionic left leg"),
        (
            "Снаряжение: Аптечка (хорошее качество, синтеплоть), бионические легкие",
            "Medkit (Good.Q, Synthflesh), Bionic lungs",
        ),
        ("Ekwipunek: lewa bioniczna reka, apteczka T 40", "Bionic left arm, Medkit"),
    ],
)
def test_gear_is_read_as_people_type_it(typed, written):
    assert gear(Fighter(typed)) == written


@pytest.mark.parametrize(("typed", "code"), [("Bionic arm", "bionic-side-missing"), ("Narthecum", "name-misspelt")])
def test_a_slip_in_gear_is_refused(typed, code):
    with pytest.raises(Refusal) as refused:
        Fighter(f"Gear: {typed}")
    assert refused.value.code == code


def test_gear_is_added_regraded_and_dropped():
    medic = Fighter("Gear: Medkit, Rope").edit("Gear: Medkit (Best.Q), Narthecium").edit("no Rope")
    assert gear(medic.edit("Gear: no Narthecium")) == "Medkit (Best.Q)"
    assert gear(medic.edit("Wounds 20", whole=True)) == ""


def test_a_block_lists_gear():
    stats = read_sheet_text("WS BS S T A I P W F\n30 30 30 30 30 30 30 30 30\nWounds: 9\nGear: Medkit, rope")
    assert [(piece.name, piece.own_words) for piece in stats.equipment] == [("medkit", False), ("rope", True)]


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("Medicae+0 Gear: Medkit", 50),
        ("Medicae+0 Gear: Medkit (Poor.Q)", 40),
        ("Medicae+0 Gear: Medkit, Narthecium", 50),
        ("Medicae+0 Gear: Medkit, Medicae Mechadendrite", 60),
        ("Skills: Dodge+0 Gear: Medkit", 10),
        ("Skills: Dodge+0 Gear: Medkit (Good.Q)", 50),
        ("Skills: Dodge+0 Gear: Medkit (Good.Q, synthflesh)", 10),
    ],
)
def test_medical_gear_counts_in_any_medicae_test(stats, expected):
    assert target(stats, skill="Medicae") == expected


@pytest.mark.parametrize(
    ("kit", "unrolled"),
    [
        ("Medkit", ()),
        ("Medkit (Good.Q, guided)", ()),
        ("Medkit (Good.Q)", ("bleeding", "limb")),
        ("Medkit (Best.Q)", ("bleeding", "limb")),
        ("Narthecium", ("bleeding",)),
        ("Medicae Mechadendrite", ("bleeding", "limb", "amputate")),
    ],
)
def test_gear_passes_some_treatments_unrolled(kit, unrolled):
    patient = Fighter().gain("bleeding").gain("useless_arm", part="left_arm")
    for what, location in (("bleeding", None), ("limb", None), ("amputate", "left_arm")):
        assert (prospect(patient, what, f"Gear: {kit}", location=location).chance == 1) == (what in unrolled)


@pytest.mark.parametrize(("kit", "lost", "healed"), [("", 8, 6), ("(Poor.Q)", 8, 3), ("", 9, 2)])
def test_a_narthecium_doubles_only_the_bonus_of_intelligence(kit, lost, healed):
    patient = Fighter("T 40").hit(f"{lost} unsoakable")
    assert treat(patient, "wounds", PASS, medic=f"Gear: Narthecium {kit}").lost == lost - healed


def test_the_best_narthecium_takes_the_better_of_two():
    assert prospect(Fighter().hit("4"), "wounds", "Gear: Narthecium (Best.Q)").chance == 1 - Fraction(40, 100) ** 2


def test_the_worked_operation():
    room = "apothecarion 2"
    assert prospect(maimed(), "bionic", situation=room).target == 75
    assert treat(maimed(), "bionic", 80, 6, situation=room).lost == 6
    patient = treat(maimed(), "bionic", 60, 6, situation=f"{room}, Good.Q")
    assert (patient.kinds, patient.effect("useless_arm").minutes) == ({"useless_arm"}, 5 * DAY)
    assert gear(patient) == "Bionic left arm (Good.Q)"
    assert patient.rest(5 * 24).kinds == set()


def test_the_worked_hit_on_a_bionic_arm():
    assert Fighter("AP 4 Gear: Bionic left arm").hit("12", at="left_arm").lost == 3
    assert Fighter("AP 4 Gear: Bionic left arm").hit("12", at="right_arm").lost == 5


@pytest.mark.parametrize(
    ("room", "bonus"),
    [("apothecarion 1", 10), ("apothecarion 5", 90), ("poor apothecarion 3", 40), ("best apothecarion 4", 90)],
)
def test_an_apothecarion_adds_to_the_kit(room, bonus):
    assert prospect(maimed(), "reattach", situation=room).target == 45 + bonus


def test_the_tables_apothecarion_serves_operations_and_not_first_aid():
    house = {"apothecarion": "3", "apothecarion_quality": "good"}
    assert prospect(maimed(), "reattach", house=house).target == 45 + 60
    assert prospect(maimed(), "reattach", house=house, situation="apothecarion 1").target == 45 + 10
    assert prospect(Fighter().hit("4"), "wounds", house=house).target == 85


def test_only_a_field_surgeon_does_without_an_apothecarion():
    assert prospect(maimed(), "reattach", f"Field Surgeon {SURGEON}").target == 25
    with pytest.raises(Refusal, match="needs-apothecarion"):
        prospect(maimed(), "reattach")


def test_a_limb_is_reattached_or_gone_for_good():
    patient = treat(maimed(kind="lost_foot", part="left_leg"), "reattach", PASS, 1, situation="apothecarion")
    assert (patient.kinds, patient.effect("useless_foot").minutes) == ({"useless_foot"}, DAY)
    patient = treat(maimed(), "reattach", FAIL, situation="apothecarion")
    with pytest.raises(Refusal, match="limb-dead"):
        treat(patient, "reattach", situation="apothecarion", location="left_arm")
    assert treat(patient, "bionic", PASS, 1, situation="apothecarion").kinds == {"useless_arm"}


@pytest.mark.parametrize(
    ("injury", "treatment", "roll"),
    [
        ({"kind": "useless_arm", "until": "permanent"}, "amputate", PASS),
        ({"kind": "useless_arm", "until": "permanent"}, "amputate", FAIL),
        ({"kind": "gangrene"}, "amputate", PASS),
        ({"kind": "gangrene"}, "gangrene", PASS),
    ],
)
def test_a_ruined_or_gangrenous_limb_is_not_reattached(injury, treatment, roll):
    patient = Fighter().do(DOOMBC.add_effect, Effect(part="left_arm", **injury))
    treat(patient, treatment, roll, location="left_arm", situation="apothecarion" if treatment == "gangrene" else None)
    with pytest.raises(Refusal, match="limb-dead"):
        treat(patient, "reattach", situation="apothecarion", location="left_arm")
    patient.lose("gangrene").lose("bleeding")
    assert treat(patient, "bionic", PASS, 1, situation="apothecarion").kinds == {"useless_arm"}


def test_a_limb_that_could_still_mend_can_be_reattached():
    patient = treat(Fighter().gain("useless_arm", part="left_arm"), "amputate", PASS, location="left_arm")
    assert treat(patient, "reattach", PASS, 1, situation="apothecarion").kinds == {"useless_arm"}


def test_implants_machines_marines_and_regeneration():
    priest = treat(maimed("T 40 Mechanicum Implants"), "bionic", PASS, 6, situation="apothecarion")
    assert priest.effect("useless_arm").minutes == DAY // 2
    assert prospect(maimed("Machine(2)"), "bionic", "I 45 Tech-Use+10 Gear: Medkit").target == 45 + 10 - 30 + 20
    assert treat(maimed("Machine(2)"), "bionic", PASS).kinds == set()
    assert gear(treat(maimed("Astartes"), "bionic", PASS, 1, situation="apothecarion")) == "Bionic left arm (Legion)"
    with pytest.raises(Refusal, match="bionic-rejected"):
        treat(maimed("Regeneration(1)"), "bionic", situation="apothecarion")


def test_two_eyes_are_replaced_one_at_a_time():
    patient = Fighter().gain("lost_eye", "lost_eye")
    treat(patient, "bionic", PASS, 1, situation="apothecarion")
    assert "blinded" in patient.kinds
    assert patient.rest(24).kinds == {"lost_eye"}
    assert treat(patient, "bionic", PASS, 1, situation="apothecarion").rest(24).kinds == set()
    assert len(patient.sheet.pieces("bionic_eye")) == 2


def test_an_organ_gives_nothing_until_it_has_healed_in():
    patient = treat(Fighter(), "bionic", PASS, 1, situation="apothecarion, heart, Good.Q")
    assert patient.sheet.pieces("bionic_heart") == []
    assert patient.rest(24).hit("10").lost == 10 - 3 - 1


def test_a_bionic_written_on_the_sheet_replaces_the_lost_part():
    assert maimed().edit("Gear: Bionic left arm").kinds == set()
    marine = maimed("Astartes", "lost_leg", "left_leg").edit("Gear: Bionic left leg")
    assert marine.all(LegUnfit)
    assert "lost_leg" in marine.kinds
    assert marine.edit("Gear: Bionic left leg (Legion)").kinds == set()


def test_a_bionic_replaces_the_layer_that_an_earlier_import_gave_it():
    fighter = Fighter().do(DOOMBC.equip, "armour", Gear("0/0/0/0/0/2 stacks", name="Bionic Leg"))
    assert fighter.edit("Gear: Bionic left leg").hit("10", at="left_leg").lost == 5


@pytest.mark.parametrize(
    ("piece", "characteristic", "word", "amounts"),
    [
        ("right arm", "WS", None, (-5, 0, 0, 5)),
        ("left arm", "WS", None, (0, 0, 0, 0)),
        ("left arm", "A", "fine work", (-10, 0, 10, 15)),
        ("left arm", "S", "with arms", (0, 0, 0, 5)),
        ("left leg", "S", "jump", (0, 0, 20, 25)),
        ("eye", "P", "sight", (0, 0, 0, 10)),
        ("hearing", "P", "hearing", (-20, 0, 10, 10)),
        ("heart", "T", "against fatigue", (0, 0, 10, 10)),
        ("lungs", "T", "labour", (-10, 0, 0, 0)),
        ("lungs", "T", "gas", (0, 0, 40)),
    ],
)
def test_each_grade_changes_its_tests(piece, characteristic, word, amounts):
    for grade, amount in zip(("Poor", "Common", "Good", "Best"), amounts, strict=False):
        assert target(f"Gear: Bionic {piece} ({grade}.Q)", characteristic, situation=word) == 30 + amount


def test_an_attack_counts_the_arm_that_makes_it():
    def target_of(stats, **situation):
        fighter = Fighter(stats)
        fighter.attack("melee 1d10", 90, **situation)
        return fighter.step(checks.Tested).target

    poor = "Gear: Bionic left arm (Poor.Q)"
    assert target_of(poor) == target_of("")
    assert target_of(poor, situation="off hand") == target_of("", situation="off hand") - 5


def test_legion_arms():
    human = Fighter("Gear: Bionic right arm (Legion)").sheet
    assert (human.bonus("S"), human.effective("A")) == (7, 15)
    assert Fighter("Astartes Unnatural S(4) Gear: Bionic right arm").sheet.bonus("S") == 3
    marine = Fighter("Astartes Unnatural S(4) Gear: Bionic right arm (Legion)").sheet
    assert (marine.bonus("S"), marine.effective("A")) == (7, 30)


@pytest.mark.parametrize(
    ("piece", "kind"), [("eye (Good.Q)", "blinded"), ("hearing (Best.Q)", "deaf"), ("lungs (Best.Q)", "suffocating")]
)
def test_fine_organs_keep_effects_off(piece, kind):
    work = Work(Fighter(f"Gear: Bionic {piece}").sheet, Scene(Dice(Script())))
    DOOMBC.effects.afflict(work, Effect(kind=kind))
    assert work.sheet.effects == ()


def test_a_poor_leg_is_tested_in_a_charge():
    fighter = Fighter("Gear: Bionic left leg (Poor.Q)")
    assert fighter.attack("melee 1d10", 90, mode="charge") == []
    assert fighter.sheet.has("prone")


def test_a_stopped_heart_kills():
    patient = Fighter("T 45").do(DOOMBC.add_effect, Effect(kind="heart_stopped"), dice=[2])
    assert (patient.sheet.value("T"), patient.effect("heart_stopped").rounds) == (38, 4)
    assert patient.rest(1).sheet.dead


@pytest.mark.parametrize(
    ("stats", "strength", "stops"),
    [
        ("Gear: Bionic heart", 7, True),
        ("Gear: Bionic heart", 6, False),
        ("Gear: Bionic heart (Best.Q)", 10, False),
        ("Astartes Gear: Bionic heart", 7, False),
    ],
)
def test_haywire_stops_a_bionic_heart_until_it_fades(stats, strength, stops):
    patient = Fighter(stats).do(DOOMBC.add_effect, Effect(kind="haywire", level=strength), dice=[1] * stops)
    assert ("heart_stopped" in patient.kinds) == stops
    assert not copy(patient).rest(1).sheet.dead
    assert "heart_stopped" not in patient.end_turn().kinds


def test_odds_follow_a_heart_that_stops_in_a_burst():
    two_hits = Situation(mode="semi", modifier=-20)
    example = Example("50m S/2/- 5 Haywire(0, 1d2+6)", target="T 37 Gear: Bionic heart", situation=two_hits)
    assert_exact(question_of(example))


def test_gear_counts_in_the_daily_care_of_a_rest():
    medic = Fighter("Gear: Narthecium (Best.Q)").sheet
    patient = Fighter().hit("6").do(DOOMBC.care.rest, 8 * 60, "rest", 1, medic, dice=[90, 50])
    assert patient.sheet.care.passed
