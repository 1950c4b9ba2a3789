"""This module holds the follow-ups of `doombc`, and the limits and costs that they share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack import reactions
from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.checks import circumstances
from rules.doombc.infamy import pool
from rules.follow_ups import FollowUps
from rules.orders import Situation
from rules.sheet import Gear
from rules.work import Work

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

FOLLOW_UPS = FollowUps[Sheet]()
BASIC_ATTACKS: set[str] = set()
"""The attacks of these follow-ups lack the bonus of the standard mode."""
COUNTED_REROLLS: set[str] = set()
"""A contest counts a use of these talents whenever they reroll its test."""
_THIS_ROUND = "this round: "
_REACTIONS = "reactions"


def uses(sheet: Sheet, name: str) -> int:
    """Return how often the character has used this since their own turn last started."""
    return sheet.counts.get(_THIS_ROUND + name, 0)


def count_use(work: Work[Sheet], name: str) -> None:
    """Outside a fight no turn renews a use, so it is not counted."""
    if work.scene.now:
        set_count(work, _THIS_ROUND + name, uses(work.sheet, name) + 1)


def renew_use(work: Work[Sheet], name: str) -> None:
    set_count(work, _THIS_ROUND + name, 0)


def renew_uses(work: Work[Sheet]) -> None:
    for name in [name for name in work.sheet.counts if name.startswith(_THIS_ROUND)]:
        set_count(work, name, 0)


def has_a_reaction(sheet: Sheet) -> bool:
    """Say whether a Reaction is left for something other than evading. Evasions use their own Reactions first."""
    free = hooks.figure(sheet, "reactions", 1) - hooks.figure(sheet, "reactions_only_to_evade", 0)
    return reactions.left(sheet) > 0 and uses(sheet, _REACTIONS) < free


def spend_a_reaction(work: Work[Sheet]) -> None:
    if work.scene.now:
        reactions.spend_one(work)
        count_use(work, _REACTIONS)


def place_of(sheet: Sheet, weapon: Gear | None) -> int | None:
    """Return a weapon's place among those at hand, as an offer names it."""
    return sheet.at_hand.index(weapon) if weapon in sheet.at_hand else None


def is_an_attack(attack: AttackPlan) -> bool:
    """Some manoeuvres, such as a feint, are actions of another kind."""
    actions = attack.manoeuvre.actions if attack.manoeuvre else None
    return actions is None or "attack" in actions


def made_again(attack: AttackPlan) -> Situation:
    """Return the situation of another attack like this one. Its aim, its roll and what a point bought are used up."""
    words = {word: number for word, number in attack.words.items() if word not in pool.BEFORE_A_ROLL}
    spelt = circumstances.spelt(words)
    return replace(attack.situation, mode=attack.mode, situation=spelt, aim=None, roll=None, follow_up=None)
