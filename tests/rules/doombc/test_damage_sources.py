"""Characteristic damage returns by its source's rate and locks."""

import pytest

from rules.doombc.character import characteristics, sources
from rules.doombc.healing.outlook import outlooks
from rules.doombc.healing.steps import CannotMeditate
from tests.support.fighter import Fighter


def hurt(fighter, name, amount, source=""):
    return fighter.do(characteristics.damage, sources.dealt_by(source, name, amount))


def lost(fighter, name):
    return fighter.sheet.maximum(name) - fighter.sheet.value(name)


@pytest.mark.parametrize(("name", "source", "left"), [("S", "", 1), ("T", "radiation", 5), ("W", "possession", 1)])
def test_two_hours_of_meditation(name, source, left):
    assert lost(hurt(Fighter("Meditation"), name, 7, source).rest(2, kind="meditation"), name) == left


def test_one_who_lacks_the_talent_only_rests():
    fighter = hurt(Fighter(), "S", 7).rest(2, kind="meditation")
    assert lost(fighter, "S") == 5
    assert fighter.all(CannotMeditate)


def test_ten_minutes_of_meditation_remove_one_fatigue_even_after_most_of_an_hour_at_rest():
    fighter = Fighter("Медитация").gain("fatigue", level=4).rest(50 / 60)
    assert fighter.rest(10 / 60, kind="meditation").sheet.under.level("fatigue") == 3


def test_rad_deals_the_damage_of_radiation():
    assert sources.damage_from(Fighter().hit("5 Rad(3)").sheet, "radiation") == 3


@pytest.mark.parametrize(
    ("source", "kind", "left"),
    [("cleansing_salts", "rest", 17), ("possession", "bed", 19), ("bad_air", "active", 20), ("bad_air", "rest", 8)],
)
def test_twelve_hours_by_source(source, kind, left):
    assert lost(hurt(Fighter(), "S", 20, source).rest(12, kind=kind), "S") == left


def test_the_rate_multiplies_what_is_free_and_frees_nothing():
    fighter = hurt(hurt(Fighter().gain("radiation_sickness"), "S", 9), "T", 9).rest(2, rate=2)
    assert (lost(fighter, "S"), lost(fighter, "T")) == (5, 9)


@pytest.mark.parametrize(("disease", "left"), [("radiation_sickness", 0), ("nurgles_rot", 6)])
def test_a_remedy_restores_what_rest_cannot_unless_it_is_locked(disease, left):
    assert lost(hurt(Fighter().gain(disease), "T", 6).do(characteristics.remedy, "T", None), "T") == left


def test_a_remedy_for_one_source_leaves_the_others():
    fighter = hurt(hurt(Fighter(), "T", 6), "T", 4, "radiation")
    assert lost(fighter.do(characteristics.remedy, "T", None, "radiation"), "T") == 6


def test_a_slow_return_loses_nothing_to_a_rest_in_pieces():
    whole = hurt(Fighter().gain("nurgles_rot"), "S", 5).rest(22)
    pieces = hurt(Fighter().gain("nurgles_rot"), "S", 5)
    for _ in range(22):
        pieces.rest(1)
    assert lost(whole, "S") == 2
    assert pieces.sheet == whole.sheet


@pytest.mark.parametrize(("house", "hours"), [({}, [3, 11, 2]), ({"recovery": "total"}, [3, 12, 13])])
def test_the_sheet_tells_the_hour_at_which_each_damage_is_back(house, hours):
    fighter = hurt(hurt(hurt(Fighter(**house), "S", 3), "S", 2, "cleansing_salts"), "A", 2)
    assert [each.minutes for each in outlooks(fighter.sheet, house)] == [60 * each for each in hours]
    assert fighter.rest(max(hours) - 1).sheet.drains
    assert not fighter.rest(1).sheet.drains


def test_the_sheet_names_what_holds_damage_back():
    (outlook,) = outlooks(hurt(Fighter().gain("nurgles_rot"), "T", 3).sheet, {})
    assert (outlook.minutes, outlook.held_by.kind) == (None, "nurgles_rot")
