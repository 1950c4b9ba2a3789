"""The degrees that a passed evasion had no need of cancel hits of the same foe's other attacks in that turn."""

from typing import NamedTuple

from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet, set_count
from rules.figures import total
from rules.work import Work

_PER_HIT = 2
_HARDER_BY = 10
"""A hit costs one more degree for each full step of this size by which it is harder to evade."""
_PREFIX = "spare degrees|"
_PARRY_SPENT = f"{_PREFIX}parry spent"
"""While a sheet has this count, hits have taken so many degrees of its last Parry that they buy nothing else."""


class Spare(NamedTuple):
    """A sheet keeps this as one of its counts."""

    sender: str
    reaction: str
    modifier: int
    """This is what the evaded attack added to the evasion."""
    degrees: int


def is_count(name: str) -> bool:
    return name.startswith(_PREFIX)


def _modifier(strike: Strike, reaction: str) -> int:
    return strike.evade_modifier + total(strike.bonuses, reaction)


def against(sheet: Sheet, strike: Strike) -> Spare | None:
    """Return what the sheet has left from evading the sender of this strike."""
    if not strike.sender:
        return None
    start = f"{_PREFIX}{strike.sender}|"
    for name, degrees in sheet.counts.items():
        reaction, _, modifier = name.removeprefix(start).partition("|")
        if name.startswith(start) and modifier.removeprefix("-").isdecimal():
            return Spare(strike.sender, reaction, int(modifier), degrees)
    return None


def cost_of_a_hit(spare: Spare, strike: Strike) -> int:
    return _PER_HIT + max(0, spare.modifier - _modifier(strike, spare.reaction)) // _HARDER_BY


def store(work: Work[Sheet], spare: Spare) -> None:
    """This takes the place of what was left against the same sender. Too few degrees for any hit are not kept."""
    start = f"{_PREFIX}{spare.sender}|"
    counts = {name: count for name, count in work.sheet.counts.items() if not name.startswith(start)}
    if spare.degrees >= _PER_HIT:
        counts[f"{start}{spare.reaction}|{spare.modifier}"] = spare.degrees
    if counts != work.sheet.counts:
        work.change(counts=counts)


def spend(work: Work[Sheet], spare: Spare, degrees: int) -> None:
    store(work, spare._replace(degrees=spare.degrees - degrees))
    if spare.reaction == "parry":
        mark_parry(work, spent=spare.degrees - degrees < _PER_HIT)


def mark_parry(work: Work[Sheet], spent: bool) -> None:
    set_count(work, _PARRY_SPENT, int(spent))


def parry_is_spent(sheet: Sheet) -> bool:
    return _PARRY_SPENT in sheet.counts


def take_from_parry(work: Work[Sheet], foe: int, degrees: int) -> None:
    """Take degrees from a Parry of this character's attack, whose id begins the name of its sender."""
    for name, held in work.sheet.counts.items():
        if name.startswith(f"{_PREFIX}{foe} "):
            sender, reaction, modifier = name.removeprefix(_PREFIX).split("|")
            if reaction == "parry":
                store(work, Spare(sender, reaction, int(modifier), held - degrees))


def keep(work: Work[Sheet], strike: Strike, reaction: str, degrees: int) -> None:
    if strike.sender and degrees >= _PER_HIT:
        store(work, Spare(strike.sender, reaction, _modifier(strike, reaction), degrees))


def forget(work: Work[Sheet]) -> None:
    if any(map(is_count, work.sheet.counts)):
        work.change(counts={name: count for name, count in work.sheet.counts.items() if not is_count(name)})
