"""A plan is one attacker's weapon against one target, in one situation. It rolls nothing itself.

Play and odds both ask the plan, and the modules beside this one work out its answers.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack import attack_test, holding, jams, links, manoeuvre, modes, options, outcome, to_hit
from rules.doombc.attack.modes import Mode
from rules.doombc.attack.strike import Strike
from rules.doombc.character import melee_types
from rules.doombc.character.gear import DamageLine, Weapon
from rules.doombc.character.gun_classes import takes_two_hands
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import circumstances
from rules.doombc.checks.steps import Tested
from rules.doombc.notation import read_weapon
from rules.doombc.psykers import rating
from rules.figures import Figure
from rules.orders import Characteristic, Situation
from rules.sheet import Gear


class AttackPlan:
    def __init__(
        self,
        attacker: Sheet,
        gear: Gear,
        target: Sheet,
        situation: Situation,
        beside: Gear | None = None,
        first: bool = True,
    ) -> None:
        """`beside` is the weapon in the other hand. `first` is false for the later targets under one blast."""
        self.attacker = attacker
        self.gear = gear
        self.gear_beside = beside
        self.target = target
        self.situation = situation
        self.first = first
        self.weapon: Weapon = read_weapon(gear.line)[1]
        self.manoeuvre: manoeuvre.Manoeuvre | None = manoeuvre.chosen(
            situation.manoeuvre, attacker, self.weapon, bool(situation.overridden)
        )
        if self.manoeuvre:
            self.weapon = self.manoeuvre.weapon(self.weapon)
            situation = self.manoeuvre.situation(attacker, situation)
            self.situation = situation
        self.beside: Weapon | None = read_weapon(beside.line)[1] if beside else None
        self.words: Mapping[str, int] = circumstances.read(situation.situation)
        self.melee: bool = self.weapon.reach == "melee"
        self.shot: bool = not self.melee and self.weapon.power is None
        if self.shot and "in_melee" in self.words and situation.range not in ("long", "extreme"):
            situation = replace(situation, range="point_blank")
            self.situation = situation
        self.kind: str = "melee" if self.melee else "shot" if self.shot else ""
        self.skill: Characteristic = (
            self.weapon.power.characteristic if self.weapon.power else "WS" if self.melee else "BS"
        )
        self.mode: Mode = modes.chosen(self)
        if self.manoeuvre and situation.follow_up not in manoeuvre.IN_ANY_MODE:
            asked_for = situation.mode is not None or "reckless" in self.words
            self.mode = manoeuvre.mode_for(self.manoeuvre, self.mode, asked_for, modes.modes_of(self.weapon))
        self.burst: bool = self.mode in ("semi", "full")
        self.single_blow: bool = self.melee and self.mode not in ("swift", "lightning")
        self.all_out: bool = self.mode == "all_out" or "reckless" in self.words
        self.off_hand: bool = "off_hand" in self.words
        self.close: bool = situation.range in ("point_blank", "short")
        self.at_random: bool = bool(self.manoeuvre and self.manoeuvre.at_random)
        self.certain: bool = target.under.has("defenceless") and (self.melee or situation.range == "point_blank")
        self.certain &= not self.at_random
        self.aim_bonus: int = to_hit.AIM[situation.aim]
        self.line: DamageLine = self.weapon.damage.at_psy_rating(self.psy_rating)
        for changed in hooks.LINE_USED.results(self):
            self.line = changed
        self.unaimed: bool = bool(self.line.flag("unaimed"))
        options.check(self)
        if self.manoeuvre:
            self.manoeuvre.check(self)
        if attacker.effects and not situation.overridden and (self.manoeuvre is None or self.manoeuvre.listed):
            holding.check(self)

    def against(self, later: Sheet) -> AttackPlan:
        """Return the same attack, on a further target under its blast."""
        return AttackPlan(self.attacker, self.gear, later, self.situation, first=False)

    @cached_property
    def facts(self) -> tuple[str, ...]:
        """These facts are true of the attack, for the selectors of effects and features."""
        further = {
            "all_out": self.all_out,
            "burst": self.burst,
            "single_blow": self.single_blow,
            "close": self.close,
            "two_hands": takes_two_hands(self.gear),
            "certain": self.certain,
            "called": bool(self.situation.called or self.situation.weak_spot),
            **dict.fromkeys(melee_types.counts_as(self.line.melee_type), True),
            "weak_spot": self.situation.weak_spot,
        }
        if self.situation.follow_up:
            further |= {"follow_up": True, self.situation.follow_up: True}
        further |= dict.fromkeys(links.facts(self.attacker, self.target), True)
        if self.manoeuvre:
            further[self.manoeuvre.key] = True
        return self.kind, self.mode, *self.words, *(fact for fact, holds in further.items() if holds)

    @property
    def rounds(self) -> dict[str, int]:
        return {self.gear.round: 0}

    @property
    def psy_rating(self) -> int:
        """Return the effective PR."""
        return rating.effective(self.attacker, self.words) if self.weapon.power else self.attacker.present_psy_rating

    @property
    def repeats(self) -> int:
        """This is how many whole attacks are made."""
        return hooks.ATTACK["attacks"].total(self, 1)

    @property
    def rolls(self) -> int:
        """This is how many attack tests are rolled."""
        if self.manoeuvre and not self.manoeuvre.rolled:
            return 0
        return 0 if self.unaimed and not self.weapon.power else hooks.ATTACK["attack_rolls"].total(self, 1)

    @cached_property
    def modifiers(self) -> list[Figure]:
        return to_hit.modifiers(self)

    @cached_property
    def manoeuvre_figures(self) -> list[Figure]:
        return list(self.manoeuvre.figures(self)) if self.manoeuvre else []

    @cached_property
    def reliability(self) -> int:
        return jams.reliability(self)

    @cached_property
    def unrolled_strike(self) -> Strike:
        return outcome.before_rolling(self)

    def judge(self, roll: int, typed: bool = False) -> Tested:
        return attack_test.judge(self, roll, typed)

    def strike(self, roll: int, degrees: int, passes: int = 1) -> Strike:
        return outcome.of_success(self, roll, degrees, passes)
