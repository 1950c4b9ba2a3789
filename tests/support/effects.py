"""Declaring effects inside a test."""

from contextlib import contextmanager

import msgspec

from rules.effects import Declaration, checking
from rules.time import clock
from tests.support.fighter import DOOMBC, Fighter


def declarations(text):
    return msgspec.toml.decode(text, type=dict[str, Declaration])


@contextmanager
def declaring():
    declared = DOOMBC.effects.declared
    kinds = []

    def declare_all(text):
        found = declarations(text)
        for kind, declaration in found.items():
            declared.declare(kind, declaration)
            kinds.append(kind)
        for declaration in found.values():
            assert list(checking.faults(DOOMBC.effects, declaration, Fighter().sheet)) == []

    yield declare_all
    for kind in kinds:
        declared.withdraw(kind)


def pass_rounds(fighter, rounds, *dice, source=None):
    """Let the fighter's own turn start and end so many times."""

    def turns(work):
        for _ in range(rounds):
            clock.own_turn_starts(work)
            fighter.rules.start_turn(work)
            fighter.rules.end_turn(work)
            clock.own_turn_ends(fighter.rules.effects, work)

    return fighter.do(turns, dice=source or dice)
