"""Each disease runs from catching to cure."""

import json
from pathlib import Path

import pytest

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain
from rules.doombc.effects.engine import barred
from rules.doombc.foundry.actors import from_actor
from rules.doombc.notation.terms import with_terms
from rules.effects import Effect
from rules.time import clock
from rules.treatments import Method
from rules.work import Work
from tests.support.fighter import DOOMBC, Fighter
from tests.support.refusals import refused

MEDIC = "I 50 Skills: Medicae+10"
ORDINARY = ("light_disease", "serious_disease", "deadly_disease")
DISEASES = (*ORDINARY, "nurgles_rot", "radiation_sickness")


def ill(kind, *dice, stats="", terms=None):
    effect = with_terms(Effect(kind=kind), terms) if terms else Effect(kind=kind)
    return Fighter(stats).do(DOOMBC.add_effect, effect, dice=dice)


def treat(patient, roll, situation=None, medic=MEDIC):
    method = Method(roll=roll, situation=situation)
    return patient.do(lambda work: DOOMBC.care.treat(Work(Fighter(medic).sheet, work.scene), work, "disease", method))


def target(patient, situation=None):
    return DOOMBC.care.prospect(Fighter(MEDIC).sheet, patient.sheet, "disease", Method(situation=situation)).target


def test_radiation_sickness_takes_three_toughness_a_day():
    patient = ill("radiation_sickness", stats="T 30").rest(24)
    assert patient.sheet.value("T") == 27
    assert [target(patient, word) for word in (None, "in bed", "active")] == [10, 30, -10]
    assert target(patient.rest(1, kind="bed")) == 30


def test_a_day_of_the_rot():
    patient = ill("nurgles_rot", stats="T 38").do(characteristics.damage, Drain("S", 5)).rest(24, 4)
    assert (patient.sheet.value("T"), patient.sheet.value("S")) == (34, 28)


def test_the_rot_gives_no_fatigue_and_keeps_the_last_level():
    patient = ill("nurgles_rot")
    assert patient.sheet.under.level("fatigue") == 0
    assert patient.gain("fatigue", level=3).rest(9).sheet.under.level("fatigue") == 1
    assert patient.lose("nurgles_rot").rest(1).sheet.under.level("fatigue") == 0


@pytest.mark.parametrize(("contact", "highest_pass"), [("rot_by_skin", 50), ("rot_by_fluids", 20)])
def test_the_rot_is_caught_on_a_failed_test(contact, highest_pass):
    assert not ill(contact, highest_pass).kinds
    patient = ill(contact, highest_pass + 1)
    stages = [patient.rest(minutes / 60).kinds for minutes in (179, 1, 239, 1)]
    assert stages == [{"rot_incubating"}, {"rot_contagious"}, {"rot_contagious"}, {"nurgles_rot"}]


def test_cauterising_a_fresh_infection_stops_the_rot():
    patient = ill("rot_by_fluids", 90)
    patient.do(lambda work: DOOMBC.care.treat(None, work, "cauterise", Method(situation="held")), dice=[1, 1])
    assert not patient.rest(8).kinds


def test_an_infection_can_be_cauterised_for_three_rounds_and_cut_off_for_twelve():
    patient = ill("rot_by_fluids", 90)
    stages = [patient.do(lambda work: clock.own_turn_ends(DOOMBC.effects, work)).kinds for _ in range(12)]
    assert stages == [{"rot_to_cauterise"}] * 2 + [{"rot_to_cut_off"}] * 9 + [{"rot_incubating"}]


@pytest.mark.parametrize(("cut", "stopped"), [("left_arm", True), ("right_arm", False)])
def test_only_cutting_off_the_infected_limb_stops_the_rot(cut, stopped):
    patient = Fighter().gain("rot_to_cut_off", part="left_arm")
    patient.do(lambda work: DOOMBC.care.treat(None, work, "amputate", Method(location=cut)))
    assert ("rot_to_cut_off" not in patient.kinds) == stopped


def test_the_rot_is_cured_by_fourteen_degrees_in_bed_in_an_apothecarion():
    patient = ill("nurgles_rot").rest(1)
    with refused("treatment-needs-apothecarion"):
        treat(patient, 1)
    with refused("disease-needs-bed"):
        treat(patient, 1, "apothecarion 1")
    treat(patient.rest(1, kind="bed"), 96, "apothecarion 1")
    assert patient.effect("nurgles_rot").count("cure limit") == 14


def test_degrees_add_up_at_one_test_a_day():
    patient = ill("radiation_sickness", stats="T 60")
    for _ in range(6):
        treat(patient, 10, "in bed")  # against 30, which is 3 DoS
        with refused("disease-treated-today"):
            treat(patient, 10)
        patient.rest(24)
    assert patient.effect("radiation_sickness").count("cure") == 18
    assert not treat(patient, 20, "in bed").kinds
    assert patient.rest(18).sheet.value("T") == 60


@pytest.mark.parametrize(("roll", "situation", "left"), [(95, None, 12), (96, None, 2), (96, "setback 15", 0)])
def test_a_roll_of_96_takes_degrees_off(roll, situation, left):
    patient = treat(ill("radiation_sickness"), 10, "in bed", medic="I 150 Skills: Medicae").rest(24)
    assert treat(patient, roll, situation).effect("radiation_sickness").count("cure") == left


def test_a_light_disease_passes_by_itself_and_locks_one_fatigue():
    patient = ill("light_disease", 1)
    assert patient.rest(14 * 24 - 1).sheet.under.level("fatigue") == 1
    assert patient.rest(1).sheet.under.level("fatigue") == 0


def test_each_degree_spares_a_day_in_bed():
    patient = treat(ill("light_disease", 8), 45, "in bed")  # against 60, which is 2 DoS
    assert patient.rest(5 * 24 - 1, kind="bed").kinds == {"light_disease"}
    assert not patient.rest(1, kind="bed").kinds


def test_a_serious_disease_harms_out_of_bed_and_passes_in_it():
    patient = ill("serious_disease", 2).rest(15 * 24)
    assert patient.sheet.value("T") == 28
    assert barred(patient.sheet, "charge")
    assert patient.rest(21 * 24 - 1, kind="bed").sheet.value("T") == 28
    assert patient.rest(3, kind="bed").sheet.value("T") == 30


@pytest.mark.parametrize(
    ("terms", "penalties"), [(None, [-30, -30]), ("physical", [-30, -10]), ("ментальные", [-10, -30])]
)
def test_a_serious_disease_hinders_the_actions_named(terms, penalties):
    sheet = ill("serious_disease", 1, terms=terms).sheet
    facts = [("WS", "physical"), ("I", "mental")]
    assert [sum(each.value for each in sheet.given("tests", *case)) for case in facts] == penalties


@pytest.mark.parametrize(
    "terms",
    [
        "T-10, every 3 days, 12 DoS, Medicae-20",
        "T -10 co 3 dni 12 sukcesów Medycyna -20",
        "Т–10, раз в 3 дня, 12 Успехов, Медика-20",
    ],
)
def test_a_deadly_disease_goes_by_the_figures_of_the_gm(terms):
    patient = ill("deadly_disease", stats="T 40", terms=terms).rest(71, kind="bed")
    assert patient.rest(24, 55, kind="bed").sheet.value("T") == 37  # 55 against 30 is 3 DoF
    assert target(patient) == 40
    assert patient.effect("deadly_disease").count("cure limit") == 12


def test_resistance_helps_against_disease():
    assert ill("deadly_disease", stats="Resistance (Disease)").rest(24, 40).sheet.value("T") == 30


@pytest.mark.parametrize(
    ("kind", "terms", "code"),
    [
        ("deadly_disease", "T-40", "term-range"),
        ("deadly_disease", "4 DoS", "term-range"),
        ("deadly_disease", "physical", "terms-unusable"),
        ("deadly_disease", "T-10 T+10", "said-twice"),
        ("nurgles_rot", "Medicae-10", "terms-unusable"),
    ],
)
def test_terms_that_do_not_fit_are_refused(kind, terms, code):
    with refused(code):
        ill(kind, terms=terms)


@pytest.mark.parametrize(
    ("stats", "spared"),
    [
        ("Astartes", ORDINARY),
        ("Patron Nurgle", ("nurgles_rot",)),
        *((trait, DISEASES) for trait in ("Daemonic(1)", "Machine(1)", "Undying", "Stuff of Nightmares")),
    ],
)
def test_who_is_immune(stats, spared):
    fighter = Fighter(stats)
    for kind in DISEASES:
        fighter.do(DOOMBC.add_effect, Effect(kind=kind), dice=lambda sides: 1)
    assert fighter.kinds == set(DISEASES) - set(spared)


def test_only_the_active_diseases_of_a_foundry_actor_are_imported():
    names = {"Nurgle's Rot / Гниль Нургла": True, "Тяжёлая болезнь": True, "Лёгкая болезнь": False, "Мемовирус": True}
    items = [{"name": name, "type": "disease", "system": {"active": active}} for name, active in names.items()]
    actor = json.loads(Path("tests/samples/foundry-actor.json").read_text(encoding="utf-8")) | {"items": items}
    sheet = Fighter().do(lambda work: from_actor(actor, work.scene)).result.sheet
    assert {effect.kind for effect in sheet.under.having("disease")} == {"nurgles_rot", "serious_disease"}
