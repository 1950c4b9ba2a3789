"""A table's own healing, and what its own effects do to a sheet."""

import pytest

from rules.effects.forecast import NoForecast
from rules.effects.notation import read_effect
from rules.klo import care_steps, steps
from tests.support.fighter import KLO, KloFighter

DAY = 24 * 60
UNDER = "k20 <= Atak"


def afflicted(line, stats="", **house):
    fighter = KloFighter(stats, **house)
    return fighter.gain("Jad", own_words=True, declared=read_effect(KLO.effect_notation(house), line))


def forecast(fighter):
    return KLO.forecast(fighter.sheet, fighter.house)


def test_nothing_heals_without_the_house_rule():
    fighter = KloFighter("Life C1").rest(72)
    assert (fighter.sheet.box, fighter.sheet.rested, forecast(fighter)) == (7, 0, [steps.NothingHeals()])


@pytest.mark.parametrize(
    ("pieces", "box"), [([23], 7), ([24], 6), ([8] * 9, 4), ([23, 1], 6), ([30, 18], 5), ([999], 0)]
)
def test_each_full_day_clears_boxes_and_pieces_add_up(pieces, box):
    fighter = KloFighter("Life C1", healing="1")
    for hours in pieces:
        fighter.rest(hours)
    assert fighter.sheet.box == box


def test_each_day_rolls_its_own_dice_until_the_table_is_clear():
    fighter = KloFighter("Life S2", healing="k3").rest(24 * 7, 1, 3, 3)
    assert (fighter.sheet.box, fighter.step(care_steps.DaysHealed).boxes) == (0, (1, 3, 1))


@pytest.mark.parametrize("stats", ["", "Life L1"])
def test_rest_from_before_full_health_does_not_heal_a_new_wound(stats):
    fighter = KloFighter(stats, healing="1").rest(47).hit("L+0")
    assert fighter.rest(23).sheet.box == 1


def test_a_mortal_wound_heals_only_after_the_gms_verdict_and_its_bearer_then_wakes():
    fighter = KloFighter("Life Ś1", healing="1").rest(48)
    assert (fighter.sheet.box, forecast(fighter)) == (13, [care_steps.HealingWaits()])
    fighter.gain("unconscious").rest(24)
    assert (fighter.sheet.box, fighter.sheet.effects) == (12, ())


def test_the_forecast_counts_the_rest_already_taken():
    fighter = KloFighter("Life C1", healing="2").rest(8)
    assert forecast(fighter) == [care_steps.BoxesMend(4 * DAY - 480, 2 * DAY - 480, False)]


def test_the_forecast_of_dice_is_their_mean():
    """Four boxes at k3 take (4/3)³ = 2.37 days, and a roll that clears a box half the time takes 8."""
    assert forecast(KloFighter("Life S1", healing="k3"))[0].whole == 2 * DAY
    assert forecast(KloFighter("Life S1", healing="k2-1"))[0].whole == 8 * DAY


def test_an_effect_wounds_and_heals_by_the_turn():
    assert afflicted("each turn: S+k6").do(KLO.end_turn, dice=[6]).sheet.box == 7  # 6 + 10 - 6 raises S to C
    assert afflicted("each turn: heal k3", "Life S1").do(KLO.end_turn, dice=[3]).sheet.box == 1


def test_a_poison_and_healing_take_turns_in_a_rest():
    """Five light wounds come in the first 40 hours, and the three days clear three boxes."""
    fighter = afflicted("for 40 hours; every 8 hours: L+0 ignores armour", "Life L1", healing="1")
    assert forecast(fighter) == [NoForecast(fighter.sheet.effects)]
    assert fighter.rest(72).sheet.box == 1 + 5 - 3


@pytest.mark.parametrize(
    ("formula", "die", "box"), [(UNDER, 3, 4), (UNDER, 4, 5), ("k10+Atak > 9", 7, 4), ("k10+Atak > 9", 6, 5)]
)
def test_a_test_is_the_tables_roll_with_the_figure_for_atak(formula, die, box):
    """WYT 6, less 1 for the wound and 2 for the effect, is 3."""
    fighter = afflicted("each turn: WYT-2 or L+0", "Life S1", to_hit=formula)
    assert fighter.do(KLO.end_turn, dice=[die]).sheet.box == box


def test_a_passed_test_ends_an_effect():
    fighter = afflicted("until WYT+0", to_hit=UNDER)
    assert fighter.do(KLO.end_turn, dice=[7]).sheet.effects
    assert not fighter.do(KLO.end_turn, dice=[6]).sheet.effects


@pytest.mark.parametrize("formula", ["off", "k10+Atak > k10+Obrona"])
def test_a_table_without_a_test_leaves_it_to_the_gm(formula):
    fighter = afflicted("each turn: WYT-2 or L+0", to_hit=formula).do(KLO.end_turn)
    assert (fighter.sheet.box, fighter.step(care_steps.TestLeftToGm).figure) == (0, 4)
