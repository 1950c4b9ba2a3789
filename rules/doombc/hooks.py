"""The hooks are the places where a feature can act.

Most hooks stand for one kind of case, such as an attack or a hit on a location, and a name selects what is asked
about it. A figure or a flag that no rule has needed yet is one more name here, and one question where it counts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, get_args

from rules.doombc.contexts import (
    Attacking,
    Barred,
    Blow,
    Dying,
    Gaining,
    Impact,
    Loss,
    Parrying,
    Placing,
    Score,
    Shielding,
    Sprayed,
    Struck,
    Test,
    Threat,
    Wielding,
)
from rules.doombc.feature import Event, Hook, Number, Question, Rule
from rules.figures import total

if TYPE_CHECKING:
    from rules.doombc.attack.hits import Success
    from rules.doombc.attack.plan import AttackPlan
    from rules.doombc.character.gear import Armour, DamageLine
    from rules.doombc.character.sheet import Sheet
    from rules.doombc.damage.hit import Hit
    from rules.doombc.damage.stages import Stage
    from rules.sheet import Gear
    from rules.work import Work

SheetFigure = Literal[
    "initiative",
    "initiative_dice",  # the best of them counts
    "reactions",
    "reactions_only_to_evade",  # so many of them buy nothing else
    "natural_armour",
    "first_aid",  # the Wounds that this medic restores
    "fatigue_limit",
    "bleeding_die",
    "blood_loss_borne",
    "rest_grade",
    "hours_of_sleep",
    "shock_roll",
    "poison_die",  # it takes the place of each d10 of a poison's damage
    "barrier",  # the rating of a sorcerous force field
    "phenomena_rolls",  # the lowest of them counts
]
ScoreFigure = Literal["value", "bonus"]
TestFigure = Literal["tests", "degrees"]
OwnAttackFigure = Literal[
    "attacks",  # each is rolled and lands by itself
    "attack_rolls",  # the best of them counts
    "hit",
    "small_mark",  # the penalty for a called shot and for a Size below 0
    "light",
    "range",
    "bracing",  # the penalty for firing unbraced
    "outnumbering",
    "hands",  # the penalty for the off hand and for two weapons
    "reliability",
    "to_evade",
]
SentAttackFigure = Literal[
    "damage",
    "Pen",
    "more_dropped_dice",
    "later_hits",  # the second hit that lands adds it to its damage once, the third twice, and so on
    "critical_damage",  # added to a hit that would add negative Wounds without it
    "magnitude",  # a horde loses it once, if its soak was beaten
]
"""These figures travel with the strike, and so appear in the target's working."""
AttackFigure = OwnAttackFigure | SentAttackFigure | Literal["to_be_hit"]
SuccessFigure = Literal[
    "degree_damage", "hits", "extra_dice", "first_hit_dice", "extreme_dice", "damage_rolls", "pen_times"
]
LineFigure = Literal[
    "parry",  # for the weapon that parries
    "to_leave_spray",
    "dropped_dice",  # so many more are rolled, and as many of the lowest are dropped
    "lowest_face",
    "extreme_from",  # the lowest face that causes Extreme Damage; at 0 it is the die's highest
    "high_from",  # a kept die from this face up makes `Impact.high_die` true
    "rows_higher",  # added to the level of every critical row
]
WieldingFigure = Literal["strength_times", "damage_by_hand", "damage", "Pen"]
BlowFigure = Literal[
    "damage_taken",  # before soak
    "piece",  # the AP of one worn piece
    "armour",
    "cover",
    "armour_and_cover",
    "pen",
    "toughness",
    "soak",  # beside armour and T.b
    "soak_by_will",  # beside W.b, where that alone soaks
]
SheetFlag = Literal[
    "breathes_water",
    "swift_attacks",
    "lightning_attacks",
    "reckless_charges",
    "flying_charges",
    "double_taps",
    "two_weapons",
    "disarms",
    "takes_down",  # it may stun with any weapon, and without aiming at the head
    "repeats_a_blow",  # its strikes carry how they were made
    "evades_unseen_blows",
    "needs_no_eyes",  # a sightless effect fails none of its tests, and hides no attack from it
    "sees_powers",  # none of them is unseen
    "lands_on_feet",
    "smothers_unrolled",
    "natural_weapons",  # its printed melee lines get past daemonic traits
    "fights_unarmed",  # its unarmed blows are harder, and count as weapons in a Parry
    "no_extreme",  # it causes no Extreme Damage, unless its line sets a face
    "no_rows",
    "falls_below_zero",  # it dies at once, with no row
    "outpaces_hordes",
    "escapes_surprise",  # by a test of Agility
    "thinks_under_fire",  # a test of I lets it act though Pinned
    "gives_war_cries",
    "enters_frenzy",
    "fears_by_intellect",  # it tests I against Fear and Shock
    "rerolls_a_missed_blow",  # once a round, for nothing
    "cancels_rows",
    "suspends_animation",
    "outlives_poison",
    "halves_poison",  # the damage that follows a failed test against poison
    "never_heals",  # by rest or by first aid
    "heals_as_light",
    "doubles_first_aid",  # the I.b that this medic restores
    "meditates",
    "treats_light_wounds_unrolled",
]
LineFlag = Literal[
    "area",  # all the targets share one attack and one damage roll, on the torso
    "unaimed",  # there is no attack test, and each target tests Agility instead
    "no_weak_spots",
    "unparried",
    "natural",  # it is a part of the body, but counts as a weapon
    "summoned",  # against daemons it counts as natural
    "needs_a_charge",
    "short_rifle",
    "two_handed",  # it is not so easily evaded in melee
    "ignores_speed",  # of its target
    "printed",  # what its wielder always adds is in the line already
    "no_extreme_on_extra_dice",
    "direct_hit",
    "skips_soak",
    "skips_armour",
    "flows_round",  # it neither wears cover down nor meets a hand shield
    "skips_natural_armour",
    "soaked_by_will",  # W.b alone soaks it, and it never breaches
    "bypasses_daemons",
    "bypasses_with_a_psyker",
    "panics_hordes",
    "ignores_barriers",
]
ArmourFlag = Literal["stacks", "matches_primitive", "jointless", "seals", "never_seals", "holds_air"]
RollRule = Literal["reroll", "better", "pass"]
Moment = Literal["sheet_written", "fight_start", "turn_start", "turn_end", "hurt", "healed"]
HordeToll = Literal[
    "soaked_or_not",  # lost for each rolled hit
    "each_hit",  # lost for each hit that beats soak
    "first_hit",  # lost if the first hit beats soak
]


class AfterHit(Hook[Impact]):
    """Which qualities act is settled when the hit meets the armour. They act once its Wounds and rows are through."""

    def do(self, act: Callable[[Hit, str], Iterable[Stage]], *, when: Callable[[Impact], object] | None = None) -> Rule:
        return Rule(self, act, when)


_ITSELF = ""
_QUALITIES = attrgetter("qualities")
_LINES = attrgetter("line.qualities")
_ATTACKS = attrgetter("attack.line.qualities")
_ROUNDS = attrgetter("rounds")
_TAGS = attrgetter("tags")


def _of_the_attacker(name: str) -> Number[AttackPlan]:
    return Number(foreign=name in get_args(SentAttackFigure), bearer="attacker", quality=_LINES, round=_ROUNDS)


# Figures

SHEET: dict[SheetFigure, Number[Sheet]] = {name: Number(bearer=_ITSELF) for name in get_args(SheetFigure)}
SCORE: dict[ScoreFigure, Number[Score]] = {name: Number(bearer="sheet") for name in get_args(ScoreFigure)}
TEST: dict[TestFigure, Number[Test]] = {name: Number(bearer="sheet") for name in get_args(TestFigure)}
ATTACK: dict[AttackFigure, Number[AttackPlan]] = {
    **{name: _of_the_attacker(name) for name in (*get_args(OwnAttackFigure), *get_args(SentAttackFigure))},
    "to_be_hit": Number(foreign=True, bearer="target"),
}
SUCCESS: dict[SuccessFigure, Number[Success]] = {
    name: Number(bearer="attack.attacker", quality=_ATTACKS) for name in get_args(SuccessFigure)
}
LINE: dict[LineFigure, Number[DamageLine]] = {name: Number(quality=_QUALITIES) for name in get_args(LineFigure)}
WIELDING: dict[WieldingFigure, Number[Wielding]] = {name: Number(quality=_LINES) for name in get_args(WieldingFigure)}
"""A line takes these figures from whoever wields it, even in a hit that is typed in."""
BLOW: dict[BlowFigure, Number[Blow]] = {
    name: Number(bearer="sheet", quality=_LINES, tag=_TAGS) for name in get_args(BlowFigure)
}
SPRAY_HITS: Number[Sprayed] = Number(quality=_LINES)
BELOW_ZERO: Number[Loss] = Number(bearer="work.sheet")
"""This is the part of a loss that goes below 0. Its rules may roll."""
DURATION: Number[Threat] = Number(bearer="sheet")
"""This is the number of rounds for which an effect is gained."""

# Questions

SHEET_FLAG: dict[SheetFlag, Question[Sheet]] = {name: Question(bearer=_ITSELF) for name in get_args(SheetFlag)}
LINE_FLAG: dict[LineFlag, Question[DamageLine]] = {name: Question(quality=_QUALITIES) for name in get_args(LineFlag)}
ARMOUR_FLAG: dict[ArmourFlag, Question[Armour]] = {name: Question(tag=_TAGS) for name in get_args(ArmourFlag)}
ROLL: dict[RollRule, Question[Test]] = {name: Question(bearer="sheet") for name in get_args(RollRule)}
IMMUNE: Question[Threat] = Question(bearer="sheet")
HALVES_DURATION: Question[Threat] = Question(bearer="sheet")
HARMLESS: Question[Blow] = Question(bearer="sheet")
LIFTS_BAR: Question[Barred] = Question(bearer="sheet")
PAIRING: Question[AttackPlan] = Question(bearer="attacker")
"""The first talent that fits two weapons eases their penalty."""

# Events, in the order of play

MOMENT: dict[Moment, Event[Work[Sheet], None]] = {name: Event(bearer="sheet") for name in get_args(Moment)}
NATURAL_WEAPONS: Event[Sheet, Iterable[Gear]] = Event(bearer=_ITSELF)
"""A rule returns the weapons that its bearer has without carrying them."""
WIELDED: Event[Wielding, DamageLine] = Event(quality=_LINES)
"""A rule returns the line as it is in these hands, whether it strikes or parries."""
UNUSABLE: Event[Wielding, str] = Event(bearer="sheet", quality=_LINES)
"""A rule returns why this weapon cannot attack now, as the key of an effect's name."""
LINE_USED: Event[AttackPlan, DamageLine] = Event(round=_ROUNDS, quality=_LINES, bearer="attacker")
"""A rule returns the weapon's line as it is in this attack."""
PLACES: Event[AttackPlan, tuple[str, ...]] = Event(bearer="attacker")
"""A rule returns where the hits land that are left after evasion. Any beyond those miss."""
JAM: Event[Attacking, bool] = Event(quality=_ATTACKS)
"""A rule tells whether something has happened in place of the jam."""
FUMBLED: Event[Attacking, None] = Event(quality=_ATTACKS)
"""It happens when an attack roll is so high that it fails whatever its target number."""
ATTACKED: Event[Attacking, None] = Event(bearer="work.sheet", quality=_ATTACKS)
PARRIED: Event[Parrying, None] = Event(bearer="work.sheet", quality=attrgetter("both_weapons"))
LOCATION: Event[Placing, str] = Event(tag=_TAGS)
SHIELD: Event[Shielding, bool] = Event(bearer="work.sheet")
"""A rule tells whether it stops a hit that would do anything."""
AFTER_HIT = AfterHit(quality=_LINES)
HORDE_TOLL: dict[HordeToll, Event[Blow, str]] = {name: Event(quality=_LINES) for name in get_args(HordeToll)}
"""A rule returns the Magnitude that a horde loses beside the hit itself, as a number or dice."""
SHRUGS_OFF: Event[Gaining, bool] = Event(bearer="work.sheet")
ESCAPES_DEATH: Event[Dying, bool] = Event(bearer="work.sheet")
STRUCK: Event[Struck, None] = Event(bearer="work.sheet", quality=attrgetter("qualities"))
"""It happens to the attacker, once the strike has landed or begun to wait."""


def figure(sheet: Sheet, name: SheetFigure, usual: int) -> int:
    """Return a figure as the sheet's traits and the modifiers of its effects leave it."""
    return SHEET[name].total(sheet, usual) + total(sheet.given(name))
