"""This module shares the options of one attack between two weapons."""

from msgspec.structs import replace

from rules.doombc.attack.modes import modes_of
from rules.doombc.attack.options import barred_options, words_of
from rules.doombc.checks import circumstances
from rules.doombc.infamy import pool
from rules.doombc.notation import read_weapon
from rules.errors import Refusal, Term
from rules.orders import Situation
from rules.sheet import Gear

_FOR_ONE_WEAPON = ("swift", "lightning")


def hands(main: Gear, off: Gear, situation: Situation) -> tuple[Situation, Situation]:
    """Return the situation of each of two weapons. An option or a word goes to those that it can bear on.

    An aim, and a mode of several blows, go only to the first of those.
    """
    weapons = [read_weapon(gear.line)[1] for gear in (main, off)]
    words = circumstances.read(situation.situation)
    if any(weapon.power for weapon in weapons):
        raise Refusal("power-in-a-pair")
    for word in {"two_hands", "off_hand"}.intersection(words):
        raise Refusal("situation-unusable", word=Term("situation", word))
    shares: list[Situation] = []
    for weapon, other in (weapons, weapons[::-1]):
        # What neither can use stays, to be refused.
        theirs = set(barred_options(weapon, weapon.damage)) - set(barred_options(other, other.damage))
        if situation.mode not in modes_of(weapon) and situation.mode in modes_of(other):
            theirs.add("mode")
        own = {
            word: number for word, number in words.items() if word in words_of(weapon) or word not in words_of(other)
        }
        if shares:
            theirs.add("roll")
            if shares[0].aim:
                theirs.add("aim")
            if shares[0].mode in _FOR_ONE_WEAPON:
                theirs.add("mode")
            own = {word: number for word, number in own.items() if word not in pool.BEFORE_A_ROLL} | {"off_hand": 1}
        shares.append(replace(situation, situation=circumstances.spelt(own), **dict.fromkeys(theirs)))
    return shares[0], shares[1]
