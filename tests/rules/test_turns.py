from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.time import clock, turns
from rules.time.turns import Fight, Moment
from tests.support.fighter import DOOMBC, Fighter

ADA, BOR, CYR, DAN = EVERYONE = (1, 2, 3, 4)

expire = partial(clock.expire, DOOMBC.effects)
own_turn_ends = partial(clock.own_turn_ends, DOOMBC.effects)


def fight_of(*initiatives):
    fight = Fight()
    for member, initiative in enumerate(initiatives, 1):
        fight = turns.join(fight, [member], *initiative)
    return turns.open_with_first(fight, EVERYONE)


def tied():
    return fight_of((9, 0), (9, 0), (5, 0))


def after(fight, count, living=EVERYONE):
    for _ in range(count):
        fight = turns.advance(fight, living)
    return fight


def turn_that_ends(victim, kind, fight):
    """Plays on, and gives the round and the actor of the last turn under the effect."""
    for _ in range(50):
        if kind not in victim.do(expire, Moment(fight.round, fight.turn, "end")).kinds:
            return fight.round, *fight.acting
        fight = after(fight, 1)
    raise AssertionError("it never ended")


def test_order_is_by_initiative_then_tie_break_then_joining():
    assert fight_of((5, 30), (9, 30), (5, 40), (5, 30)).members == [BOR, CYR, ADA, DAN]


def test_the_dead_are_skipped_and_the_round_turns_over():
    fight = after(tied(), 2, living=[ADA, CYR])
    assert (fight.round, fight.acting) == (2, (ADA,))
    assert turns.advance(fight, []) == fight


def test_joining_and_leaving_cost_nobody_a_turn():
    fight = turns.join(turns.leave(after(tied(), 1), [BOR]), [DAN], 20, 0)
    assert [(each.round, *each.acting) for each in (after(fight, 1), after(fight, 2))] == [(1, CYR), (2, DAN)]


def test_copies_share_a_slot_while_one_lives():
    fight = tied()
    fight = turns.share(fight, fight.key_of(BOR), [DAN])
    assert after(fight, 1, living=[ADA, DAN]).acting == (BOR, DAN)


@pytest.mark.parametrize(
    ("began", "rounds", "ends"),
    [(2, 1, (2, CYR)), (1, 1, (2, BOR)), (0, 1, (2, ADA)), (1, 3, (4, BOR))],
    ids=["a tripwire on the own turn", "a hammer on the enemy's turn, tied", "the first of a tie", "three rounds"],
)
def test_an_effect_ends_at_the_end_of_the_turn_in_which_it_began(began, rounds, ends):
    fight = after(tied(), began)
    assert turn_that_ends(Fighter(now=fight.now).gain("stunned", rounds=rounds), "stunned", fight) == ends


def test_it_ends_on_time_when_the_enemy_has_left():
    fight = after(tied(), 1)
    victim = Fighter(now=fight.now).gain("stunned", rounds=1)
    fight = after(turns.leave(fight, [BOR]), 2)
    assert victim.do(expire, Moment(fight.round, fight.turn, "end")).kinds == {"stunned"}
    assert not victim.do(expire, after(fight, 1).now).kinds


def test_effects_overlap_and_keep_their_own_ends():
    fight = tied()
    victim = Fighter(now=fight.now).gain("stunned", rounds=1).gain("stunned", "blinded", rounds=3)
    assert [step.effect.rounds for step in victim.do(expire, after(fight, 4).now).steps] == [1]
    assert turn_that_ends(victim, "stunned", after(fight, 4)) == (4, ADA)


def test_one_from_before_the_fight_counts_from_its_first_turn():
    victim = Fighter().gain("stunned", rounds=2).do(clock.anchor, tied().now)
    assert turn_that_ends(victim, "stunned", tied()) == (3, ADA)


def test_a_duration_in_own_turns_gained_on_the_own_turn_covers_the_next():
    victim = Fighter().gain("half_action", turns=1)
    assert victim.do(own_turn_ends).do(clock.own_turn_starts).kinds == {"half_action"}
    assert not victim.do(own_turn_ends).kinds


@pytest.mark.parametrize(("member", "round_"), [(ADA, 2), (BOR, 2), (CYR, 1)])
def test_the_next_turn_of_someone(member, round_):
    fight = after(tied(), 1)
    assert fight.coming_turn(fight.key_of(member), 1, "start") == Moment(round_, fight.key_of(member), "start")


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 2)), min_size=1, max_size=4), st.integers(0, 9))
def test_a_round_gives_everyone_one_turn(initiatives, start):
    fight = after(fight_of(*initiatives), start)
    assert sorted(after(fight, count).acting[0] for count in range(len(initiatives))) == sorted(fight.members)
    assert after(fight, len(initiatives)).now == Moment(fight.round + 1, fight.turn, "start")
