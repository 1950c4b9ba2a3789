"""The brute force that the odds are held to plays alike faces of a d100 once, and must lose nothing by that."""

from fractions import Fraction

import pytest

from tests.support.brute_force import every_way


def degrees(dice):
    roll = dice.roll(100, "test")
    return 1 + abs(roll - 35) // 10 if roll <= 35 else 0


def swapped_digits(dice):
    roll = dice.roll(100, "attack")
    return (roll % 10 * 10 + roll // 10 > 30, roll >= 96)


def opposed(dice):
    own = (40 - dice.roll(100, "own")) // 10
    other = (55 - dice.roll(100, "other")) // 10
    return max(own - other, 0)


def rerolled(dice):
    return dice.roll(100, "test") <= 20 or dice.roll(100, "again") in (1, 100)


def as_a_plain_number(dice):
    roll = dice.roll(100, "row")
    return "abcd"[roll // 30], ("hit",) * (roll % 2), f"{roll // 50:+}", Fraction(1, 3) * (roll // 40)


def with_more_dice(dice):
    roll = dice.roll(100, "hits")
    return isinstance(roll, int), sum(dice.roll(3, "damage") for _ in range(roll // 40)), -roll // 25


@pytest.mark.parametrize("play", [degrees, swapped_digits, opposed, rerolled, as_a_plain_number, with_more_dice])
def test_the_chances_are_those_of_playing_each_face(play):
    assert every_way(play) == every_way(play, face_by_face=True)


def test_a_test_that_only_passes_or_fails_is_played_twice():
    playings = []

    def play(dice):
        playings.append(dice)
        return dice.roll(100, "test") <= 35

    assert every_way(play) == {True: Fraction(35, 100), False: Fraction(65, 100)}
    assert len(playings) == 2
