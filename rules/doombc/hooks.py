"""Every place where a feature can act, by moment, in the order of play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from rules.doombc.contexts import (
    Asked,
    Attacking,
    Attempt,
    Barred,
    Blow,
    Dying,
    Evasion,
    Gaining,
    Impact,
    Loss,
    Parrying,
    Placing,
    Score,
    Sprayed,
    Struck,
    Test,
    Threat,
    Wielding,
)
from rules.doombc.feature import Event, Hook, Number, Question, Rule
from rules.figures import total

if TYPE_CHECKING:
    from rules.doombc.attack.plan import Attack, Success
    from rules.doombc.character.gear import Armour, DamageLine
    from rules.doombc.character.sheet import Sheet
    from rules.doombc.damage.hit import Hit
    from rules.doombc.damage.stages import Stage
    from rules.work import Work


class AfterHit(Hook[Impact]):
    """Which qualities act is settled when the hit meets the armour. They act once its Wounds and rows are through."""

    def do(self, act: Callable[[Hit, str], Iterable[Stage]], *, when: Callable[[Impact], object] | None = None) -> Rule:
        return Rule(self, act, when)


_OWN = ""
_SHEETS = "sheet"
_WORKS = "work.sheet"
_ATTACKERS = "attacker"
_TARGETS = "target"
_QUALITIES = attrgetter("qualities")
_LINES = attrgetter("line.qualities")
_ATTACKS = attrgetter("attack.line.qualities")
_ROUNDS = attrgetter("rounds")
_TAGS = attrgetter("tags")

# A sheet's figures and its tests, at any moment
SHEET_WRITTEN: Event[Work[Sheet], None] = Event(bearer=_SHEETS)
VALUE: Number[Score] = Number()
"""A characteristic as it counts, above or below the character's own."""
BONUS: Number[Score] = Number(bearer=_SHEETS)
TEST: Number[Test] = Number(bearer=_SHEETS)
DEGREES: Number[Test] = Number(bearer=_SHEETS)
"""Of a test that is passed."""
REROLLS_FAILURE: Question[Test] = Question(bearer=_SHEETS)
PASSES_UNROLLED: Question[Test] = Question(bearer=_SHEETS)
LIFTS_BAR: Question[Barred] = Question(bearer=_SHEETS)
FIGURE: Number[Asked] = Number(bearer=_SHEETS)
"""Any figure that `figure` asks for by name. A rule selects its own with `when=named(...)`."""

# Initiative
JOINS_FIGHT: Event[Work[Sheet], None] = Event(bearer=_SHEETS)
INITIATIVE_DICE: Number[Sheet] = Number(bearer=_OWN)
"""The best of them counts."""
INITIATIVE: Number[Sheet] = Number(bearer=_OWN)

# The attack test
LINE: Event[Attack, DamageLine] = Event(round=_ROUNDS, quality=_LINES, bearer=_ATTACKERS)
"""The weapon's line as it is in this attack."""
AREA: Question[DamageLine] = Question(quality=_QUALITIES)
"""One attack and one damage roll for all the targets, on the torso."""
UNAIMED: Question[DamageLine] = Question(quality=_QUALITIES)
"""A weapon has no attack test, and each target tests Agility instead."""
NO_WEAK_SPOTS: Question[DamageLine] = Question(quality=_QUALITIES)
TRAINED: Question[Attempt] = Question(bearer=_SHEETS)
"""In a manner of attack that needs a talent."""
ATTACK_ROLLS: Number[Attack] = Number(quality=_LINES)
SMALL_MARK: Number[Attack] = Number(bearer=_ATTACKERS, quality=_LINES)
"""The penalty for a called shot and for a Size below 0."""
LIGHT: Number[Attack] = Number(bearer=_ATTACKERS)
HANDS: Number[Attack] = Number(bearer=_ATTACKERS)
"""The penalty for the off hand and for two weapons."""
PAIRING: Question[Attack] = Question(bearer=_ATTACKERS)
TO_HIT: Number[Attack] = Number(bearer=_ATTACKERS, quality=_LINES)
TO_BE_HIT: Number[Attack] = Number(foreign=True, bearer=_TARGETS)
RELIABILITY: Number[Attack] = Number(bearer=_ATTACKERS, quality=_LINES, round=_ROUNDS)
JAM: Event[Attacking, bool] = Event(quality=_ATTACKS)
"""Whether something has happened in place of the jam."""
ATTACKED: Event[Attacking, None] = Event(bearer=_WORKS, quality=_ATTACKS)

# The count of hits
HITS: Number[Success] = Number(quality=_ATTACKS)
SPRAY_HITS: Number[Sprayed] = Number(quality=_LINES)

# Evasion
TO_LEAVE_SPRAY: Number[DamageLine] = Number(quality=_QUALITIES)
REACTIONS: Number[Sheet] = Number(bearer=_OWN)
EVADES_UNSEEN: Question[Evasion] = Question(bearer=_SHEETS)
UNPARRIED: Question[DamageLine] = Question(quality=_QUALITIES)
TO_EVADE: Number[Attack] = Number(bearer=_ATTACKERS, quality=_LINES)
PARRY: Number[DamageLine] = Number(quality=_QUALITIES)
"""For the weapon that parries."""
PARRIED: Event[Parrying, None] = Event(bearer=_WORKS, quality=attrgetter("both_weapons"))

# Dice
PRINTED: Question[DamageLine] = Question(quality=_QUALITIES)
"""What its wielder always adds is in the line already."""
STRENGTH_TIMES: Number[Wielding] = Number(quality=_LINES)
"""How many times S.b is added."""
WIELDED_DAMAGE: Number[Wielding] = Number(quality=_LINES)
"""What the line takes from whoever wields it, even in a hit that is typed in."""
DAMAGE: Number[Attack] = Number(foreign=True, bearer=_ATTACKERS, quality=_LINES, round=_ROUNDS)
EXTRA_DICE: Number[Success] = Number(quality=_ATTACKS)
DROPPED_DICE: Number[DamageLine] = Number(quality=_QUALITIES)
"""So many more are rolled, and as many of the lowest dropped."""
MORE_DROPPED_DICE: Number[Attack] = Number(foreign=True, bearer=_ATTACKERS)
LOWEST_FACE: Number[DamageLine] = Number(quality=_QUALITIES)
EXTREME_FROM: Number[DamageLine] = Number(quality=_QUALITIES)
"""The lowest face that causes Extreme Damage. At 0 it is the die's highest."""
NO_EXTREME: Question[Sheet] = Question(bearer=_OWN)
"""For an attacker whose line sets no face of its own."""
NO_EXTREME_ON_EXTRA_DICE: Question[DamageLine] = Question(quality=_QUALITIES)

# Pen
WIELDED_PEN: Number[Wielding] = Number(quality=_LINES)
PEN: Number[Attack] = Number(foreign=True, bearer=_ATTACKERS, quality=_LINES, round=_ROUNDS)
PEN_TIMES: Number[Success] = Number(quality=_ATTACKS)

# Armour
LOCATION: Event[Placing, str] = Event(tag=_TAGS)
HARMLESS: Question[Blow] = Question(bearer=_SHEETS)
DAMAGE_TAKEN: Number[Blow] = Number(bearer=_SHEETS)
"""Before soak."""
SKIPS_SOAK: Question[Blow] = Question(quality=_LINES)
SKIPS_ARMOUR: Question[Blow] = Question(quality=_LINES)
SKIPS_NATURAL_ARMOUR: Question[DamageLine] = Question(quality=_QUALITIES)
SOAKED_BY_WILL: Question[Blow] = Question(quality=_LINES)
"""W.b alone soaks it, and it never breaches."""
PIECE: Number[Blow] = Number(tag=_TAGS, quality=_LINES)
"""The AP of one worn piece."""
STACKS: Question[Armour] = Question(tag=_TAGS)
DIRECT_HIT: Question[DamageLine] = Question(quality=_QUALITIES)
MATCHES_PRIMITIVE: Question[Blow] = Question(tag=_TAGS)
JOINTLESS: Question[Blow] = Question(tag=_TAGS)
SEALS: Number[Armour] = Number(tag=_TAGS)
"""Above 0, its helmet is a sealed one."""
NATURAL_ARMOUR: Number[Sheet] = Number(bearer=_OWN)
ARMOUR: Number[Blow] = Number(tag=_TAGS, quality=_LINES, bearer=_SHEETS)
COVER: Number[Blow] = Number(quality=_LINES)
ARMOUR_AND_COVER: Number[Blow] = Number(quality=_LINES)

# Toughness
BYPASSES_DAEMONS: Question[DamageLine] = Question(quality=_QUALITIES)
BYPASSES_WITH_A_PSYKER: Question[DamageLine] = Question(quality=_QUALITIES)
NATURAL_WEAPON: Question[Attack] = Question(bearer=_ATTACKERS)
"""It bypasses daemons by whose it is."""
TOUGHNESS: Number[Blow] = Number(bearer=_SHEETS, quality=_LINES)
SOAK: Number[Blow] = Number(bearer=_SHEETS, quality=_LINES)
"""Beside armour and T.b."""
SHIELD: Event[Work[Sheet], bool] = Event(bearer=_SHEETS)
"""Whether it stops a hit that would do anything."""

# Wound loss
CRITICAL_DAMAGE: Number[Attack] = Number(foreign=True, bearer=_ATTACKERS)
"""Added to a hit that would add negative Wounds without it."""
BELOW_ZERO: Number[Loss] = Number(bearer=_WORKS)
"""The part of a loss that goes below 0. Its rules may roll."""
FALLS_BELOW_ZERO: Question[Sheet] = Question(bearer=_OWN)
"""It dies at once, with no row."""
NO_ROWS: Question[Sheet] = Question(bearer=_OWN)

# After the hit
AFTER_HIT = AfterHit(quality=_LINES)
WOUNDED: Event[Work[Sheet], None] = Event(bearer=_SHEETS)
"""For the target, after all the hits of a strike."""
STRUCK: Event[Struck, None] = Event(bearer=_WORKS)
"""For the attacker."""

# Hordes
MAGNITUDE_EACH_HIT: Event[Blow, str] = Event(quality=_LINES)
"""Lost for each rolled hit, soaked or not. This and the next two give a number or dice."""
HORDE_HITS_EACH: Event[Blow, str] = Event(quality=_LINES)
HORDE_HITS_ONCE: Event[Blow, str] = Event(quality=_LINES)
MAGNITUDE_ONCE: Number[Attack] = Number(foreign=True, bearer=_ATTACKERS)
"""Lost once, if soak was beaten."""
PANICS_HORDES: Question[DamageLine] = Question(quality=_QUALITIES)
OUTPACES_HORDES: Question[Sheet] = Question(bearer=_OWN)

# Infamy points
REROLLS_A_MISSED_BLOW: Question[Sheet] = Question(bearer=_OWN)
"""Once a round, for nothing."""
CANCELS_ROWS: Question[Sheet] = Question(bearer=_OWN)

# Gaining an effect
IMMUNE: Question[Threat] = Question(bearer=_SHEETS)
SHRUGS_OFF: Event[Gaining, bool] = Event(bearer=_WORKS)
ROUNDS: Number[Threat] = Number(bearer=_SHEETS)
"""How long it lasts."""

# Death
ESCAPES_DEATH: Event[Dying, bool] = Event(bearer=_WORKS)
SUSPENDS_ANIMATION: Question[Sheet] = Question(bearer=_OWN)
OUTLIVES_POISON: Question[Sheet] = Question(bearer=_OWN)

# The start and the end of a turn
TURN_START: Event[Work[Sheet], None] = Event(bearer=_SHEETS)
TURN_END: Event[Work[Sheet], None] = Event(bearer=_SHEETS)

# Healing
NEVER_HEALS: Question[Sheet] = Question(bearer=_OWN)
"""By rest or by first aid."""
HEALS_AS_LIGHT: Question[Sheet] = Question(bearer=_OWN)
FIRST_AID: Number[Sheet] = Number(bearer=_OWN)
"""The Wounds that this medic restores."""
TREATS_LIGHT_WOUNDS_UNROLLED: Question[Sheet] = Question(bearer=_OWN)
HEALED: Event[Work[Sheet], None] = Event(bearer=_SHEETS)


def named(name: str) -> Callable[[Asked], bool]:
    return lambda asked: asked.name == name


def about(*topics: str) -> Callable[[Test], bool]:
    return lambda test: any(topic in test.about for topic in topics)


def figure(sheet: Sheet, name: str, usual: int) -> int:
    """Return a named figure as the sheet's traits and the modifiers of its effects leave it."""
    return FIGURE.total(Asked(sheet, name), usual) + total(sheet.given(name))
