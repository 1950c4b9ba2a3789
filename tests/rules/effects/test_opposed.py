import pytest

from rules.doombc.checks import opposed
from rules.effects.steps import Opposed
from rules.work import Work
from tests.support.fighter import Fighter


def contest(first, second, *dice, **options):
    def act(work):
        sides = opposed.Side(work, "S"), opposed.Side(Work(Fighter(second).sheet, work.scene), "S")
        return opposed.roll(*sides, draw="grab", **options)

    return Fighter(first).do(act, dice=dice).result


@pytest.mark.parametrize(
    ("first", "second", "dice", "expected"),
    [
        ("S 50", "S 50", (30, 60), Opposed(True, 5)),  # 3 DoS against 2 DoF
        ("S 50", "S 50", (70, 60), Opposed(False, 1)),  # both fail
        ("S 55", "S 50", (55, 50), Opposed(True, 1)),  # a tie goes to the higher target
        ("S 50", "S 50", (50, 50), Opposed(False, 1)),  # and then to the defender
        ("S 60 Unnatural S(1)", "S 50", (40, 10), Opposed(True, 1)),  # 3 DoS against a plain 5 is a tie
        ("S 60 Unnatural S(1)", "S 50 Unnatural S(1)", (40, 10), Opposed(False, 2)),
    ],
)
def test_the_winner_and_the_margin(first, second, dice, expected):
    assert contest(first, second, *dice) == expected


def test_successes_only_ignores_the_losers_failure():
    assert contest("S 50", "S 50", 30, 60, successes_only=True) == Opposed(True, 3)
