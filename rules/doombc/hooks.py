"""Every place where a feature can act, by moment, in the order of play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from rules.doombc.contexts import Blow, Impact, Loss, Score, Test, Threat
from rules.doombc.feature import Event, Hook, Number, Question, Rule

if TYPE_CHECKING:
    from rules.doombc.attack import Attack, Success
    from rules.doombc.gear import Armour, DamageLine
    from rules.doombc.hit import Hit
    from rules.doombc.sheet import Sheet
    from rules.doombc.stages import Stage
    from rules.work import Work


class AfterHit(Hook[Impact]):
    """Which qualities act is settled when the hit meets the armour. They act once its Wounds and rows are through."""

    def do(self, act: Callable[[Hit, str], Iterable[Stage]], *, when: Callable[[Impact], object] | None = None) -> Rule:
        return Rule(self, act, when)


_OWN = attrgetter("traits")
_SHEETS = attrgetter("sheet.traits")
_WORKS = attrgetter("work.sheet.traits")
_ATTACKERS = attrgetter("attacker.traits")
_TARGETS = attrgetter("target.traits")
_QUALITIES = attrgetter("qualities")
_LINES = attrgetter("line.qualities")
_TAGS = attrgetter("tags")

# Characteristics and tests, at any moment
BONUS: Number[Score] = Number(trait=_SHEETS)
DEGREES: Number[Test] = Number(trait=_SHEETS)
"""Of a test that is passed."""

# The attack test
AREA: Question[DamageLine] = Question(quality=_QUALITIES)
"""One attack and one damage roll for all the targets, on the torso."""
UNAIMED: Question[DamageLine] = Question(quality=_QUALITIES)
"""There is no attack test, and each target tests Agility instead."""
NO_WEAK_SPOTS: Question[DamageLine] = Question(quality=_QUALITIES)
TO_HIT: Number[Attack] = Number(trait=_ATTACKERS, quality=_LINES)
TO_BE_HIT: Number[Attack] = Number(trait=_TARGETS)
RELIABILITY: Number[Attack] = Number(trait=_ATTACKERS, quality=_LINES)

# The count of hits
HITS: Number[Success] = Number(quality=attrgetter("attack.line.qualities"))

# Evasion
TO_EVADE: Number[Attack] = Number(trait=_ATTACKERS, quality=_LINES)

# Dice
STRENGTH_TIMES: Number[Attack] = Number(quality=_LINES)
"""How many times S.b is added."""
EXTRA_DICE: Number[Success] = Number(quality=attrgetter("attack.line.qualities"))
DROPPED_DICE: Number[DamageLine] = Number(quality=_QUALITIES)
"""So many more are rolled, and as many of the lowest dropped."""
LOWEST_FACE: Number[DamageLine] = Number(quality=_QUALITIES)
EXTREME_FROM: Number[DamageLine] = Number(quality=_QUALITIES)
"""The lowest face that causes Extreme Damage. At 0 it is the die's highest."""
NO_EXTREME: Question[Sheet] = Question(trait=_OWN)
"""For an attacker whose line sets no face of its own."""
NO_EXTREME_ON_EXTRA_DICE: Question[DamageLine] = Question(quality=_QUALITIES)

# Pen
PEN_TIMES: Number[Success] = Number(quality=attrgetter("attack.line.qualities"))

# Armour
HARMLESS: Question[Blow] = Question(trait=_SHEETS)
SKIPS_SOAK: Question[Blow] = Question(quality=_LINES)
SKIPS_ARMOUR: Question[Blow] = Question(quality=_LINES)
SOAKED_BY_WILL: Question[Blow] = Question(quality=_LINES)
"""W.b alone soaks it, and it never breaches."""
PIECE: Number[Blow] = Number(tag=_TAGS, quality=_LINES)
"""The AP of one worn piece."""
DIRECT_HIT: Question[DamageLine] = Question(quality=_QUALITIES)
MATCHES_PRIMITIVE: Question[Blow] = Question(tag=_TAGS)
JOINTLESS: Question[Blow] = Question(tag=_TAGS)
SEALS: Number[Armour] = Number(tag=_TAGS)
"""Above 0, its helmet is a sealed one."""
NATURAL_ARMOUR: Number[Sheet] = Number(trait=_OWN)
ARMOUR: Number[Blow] = Number(tag=_TAGS, quality=_LINES, trait=_SHEETS)
COVER: Number[Blow] = Number(quality=_LINES)

# Toughness
BYPASSES_DAEMONS: Question[DamageLine] = Question(quality=_QUALITIES)
TOUGHNESS: Number[Blow] = Number(trait=_SHEETS, quality=_LINES)
SOAK: Number[Blow] = Number(trait=_SHEETS, quality=_LINES)
"""Beside armour and T.b."""
SHIELD: Event[Work[Sheet], bool] = Event(trait=_SHEETS)
"""Whether it stops a hit that would do anything."""

# Wound loss
BELOW_ZERO: Number[Loss] = Number(trait=_WORKS)
"""The part of a loss that goes below 0. Its rules may roll."""

# After the hit
AFTER_HIT = AfterHit(quality=_LINES)

# Gaining an effect
IMMUNE: Question[Threat] = Question(trait=_SHEETS)

# Healing
REST_GRADE: Number[Sheet] = Number(trait=_OWN)
"""How many grades better a day of rest counts."""
