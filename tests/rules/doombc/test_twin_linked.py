"""Twin-Linked adds hits, and at point blank a whole attack."""

import pytest

from rules.doombc.damage.steps import DamageRolled
from rules.doombc.feature import Example
from rules.orders import Situation
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.fighter import FAIL, Fighter

TWIN = "30m S/3/- 1d10 Twin-Linked"


def test_twin_linked_makes_two_whole_attacks_on_a_stunned_target_at_point_blank():
    stunned = [Fighter().gain("stunned", rounds=1)]
    sent = Fighter().attack(TWIN, 11, 61, targets=stunned, range="point_blank", mode="semi")
    assert [(len(each.locations), each.again_at) for each in sent] == [(3, None), (1, 0)]
    (second,) = Fighter().attack(TWIN, FAIL - 5, 61, targets=stunned, range="point_blank", mode="semi")
    assert second.again_at == 0
    assert len(Fighter().attack(TWIN, 11, 21, targets=stunned, range="short")) == 1


def test_accurate_dice_are_only_on_the_first_of_twin_linked_hits():
    (strike,) = Fighter().attack(f"{TWIN}, Accurate", 59, 14, aim="half", rolled="1 2 3 4")
    assert [step.total for step in Fighter().take(strike).all(DamageRolled)] == [6, 4]


@pytest.mark.parametrize(
    "example",
    [
        Example(
            "30m S/-/- 5 Twin-Linked",
            target_effects=("stunned",),
            situation=Situation(range="point_blank", called="torso", modifier=-60),
        ),
        Example("30m S/-/- 2 Twin-Linked, Accurate", situation=Situation(aim="half", called="torso", modifier=-25)),
    ],
)
def test_the_odds_of_twin_linked_equal_play(example):
    assert_exact(question_of(example))
