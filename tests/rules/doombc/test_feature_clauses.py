"""A talent written in the clauses of an effect needs nothing but its declaration."""

import pytest

from rules.doombc.checks import d100
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage.steps import Soaked
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.feature import Example, talent, withdraw
from rules.doombc.features.clauses import immune, modifier, roll_rule
from rules.effects import Effect
from tests.support.fighter import Fighter


@pytest.fixture
def trial():
    declared = []

    def declare(*clauses):
        declared.append(talent("trial_talent", *clauses, example=Example()))
        return declared[-1]

    yield declare
    for feature in declared:
        withdraw(feature)


def passes(topic, *dice):
    fighter = Fighter("W 30 Trial Talent")
    fighter.do(lambda work: d100.roll_test(work, "W", draw="test", about=(topic,)), dice=list(dice))
    return fighter.all(check_steps.Tested)[-1].passed


def test_a_talent_rerolls_only_the_tests_that_it_selects(trial):
    trial(roll_rule("reroll", of="pinning"))
    assert passes("pinning", 90, 10)
    assert not passes("fear", 90)


def test_a_talent_takes_the_better_of_two_rolls(trial):
    trial(roll_rule("better", of="mental"))
    assert passes("fear", 10, 90)


def test_a_modifier_selects_by_the_bearers_effects_and_tells_odds_so(trial):
    feature = trial(modifier("soak", 2, when="has:frenzy", but="head"))
    assert Fighter("Trial Talent").gain("frenzy").hit("7").step(Soaked).total == 3 + 2
    assert Fighter("Trial Talent").gain("frenzy").hit("7", at="head").step(Soaked).total == 3
    assert Fighter("Trial Talent").hit("7").step(Soaked).total == 3
    assert feature.reads == {"frenzy"}


def test_an_immunity_may_name_a_tag(trial):
    trial(immune("senseless"))
    fighter = Fighter("Trial Talent")
    for kind in ("unconscious", "coma", "prone"):
        fighter.do(EFFECTS.afflict, Effect(kind=kind))
    assert fighter.kinds == {"prone"}
