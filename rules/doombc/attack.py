"""From an attack or a typed damage line to the strikes that it sends."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.dice import Dice, Draw, TypedDice
from rules.doombc import checks, conditions, criticals, hooks, steps
from rules.doombc.crit_table import Consequence
from rules.doombc.damage_roll import dice_needed
from rules.doombc.gear import Weapon
from rules.doombc.hit import HITS_ON_THE_SPOT, location_at
from rules.doombc.notation import read_damage, read_weapon, standard_spelling
from rules.doombc.sheet import BODY_PART, Sheet, half_up
from rules.doombc.steps import Figure, Tested
from rules.errors import Refusal, Term
from rules.orders import Characteristic, Mode, Situation, Strike
from rules.sheet import Gear
from rules.work import Work

_MODES = {
    "standard": 10,
    "semi": 0,
    "full": -10,
    "charge": 20,
    "all_out": 30,
    "guarded": -10,
    "swift": 0,
    "lightning": -10,
}
_MELEE_MODES: tuple[Mode, ...] = ("standard", "charge", "all_out", "guarded", "swift", "lightning")
_AIM = {None: 0, "half": 10, "full": 20}
_RANGE = {None: 0, "point_blank": 30, "short": 10, "normal": 0, "long": -10, "extreme": -30}
_CALLED = {"torso": -10, "leg": -15, "arm": -20, "head": -20, "joint": -40, "eye": -50}
_JAMS_FROM = {-2: 81, -1: 91, 0: 96, 1: 100, 2: 101}
"""By Reliability."""


def obstacle(sheet: Sheet, gear: Gear | None, situation: Situation) -> str | None:
    for effect in sheet.of_kind(*conditions.HELPLESS, "stunned", "lost_turn"):
        return effect.kind
    if gear is None:
        return None
    if sheet.has(barred := "no_melee" if read_weapon(gear.line)[1].reach == "melee" else "no_shooting"):
        return barred
    if not checks.usable_arms(sheet):
        return sheet.of_kind("lost_arm", "lost_hand", "useless_arm")[-1].kind
    forbidden = {action for effect in sheet.of_kind("forbidden") for action in effect.scope}
    if (situation.mode == "charge" and "charge" in forbidden) or (situation.aim and "aim" in forbidden):
        return "forbidden"
    return None


def _base_strike(text: str, attacker: Sheet | None, situation: Situation) -> Strike:
    line = read_damage(text)
    if line.dice.names and attacker is None:
        raise Refusal("attacker-needed", name=line.dice.names[0])
    if situation.clear_cover and not situation.cover:
        raise Refusal("option-needs", name="clear_cover", other="cover")
    return Strike(
        line=standard_spelling(text),
        cover=situation.cover or 0,
        clear_cover=bool(situation.clear_cover),
        figures={name: attacker.bonuses[name] for name in line.dice.names} if attacker else {},
        minor=bool(attacker and hooks.NO_EXTREME.by(attacker)),
    )


def _shared_dice(sides: list[int], typed: TypedDice, dice: Dice) -> tuple[Draw, ...]:
    """One damage roll for all under a blast, made now because some of them may react much later."""
    known = typed.deal(sides)
    return (*known, *(dice.draw(size, "shared damage") for size in sides[len(known) :]))


def aim_damage(
    text: str, targets: int, attacker: Sheet | None, situation: Situation, typed: TypedDice, dice: Dice
) -> list[Strike]:
    line = read_damage(text)
    strike = replace(_base_strike(text, attacker, situation), locations=(situation.location or "torso",))
    if line.covers_area and targets > 1:
        return [replace(strike, dice=_shared_dice(dice_needed(line), typed, dice))] * targets
    return [replace(strike, dice=typed.deal(dice_needed(line))) for _ in range(targets)]


class Success(NamedTuple):
    attack: "Attack"
    degrees: int


class Attack:
    """One attacker's weapon against one target, in one situation. It rolls nothing itself."""

    def __init__(self, attacker: Sheet, gear: Gear, target: Sheet, situation: Situation) -> None:
        self.attacker = attacker
        self.gear = gear
        self.target = target
        self.situation = situation
        self.weapon: Weapon = read_weapon(gear.line)[1]
        self.line = self.weapon.damage
        self.melee = self.weapon.reach == "melee"
        self.skill: Characteristic = "WS" if self.melee else "BS"
        self.mode = self._mode()
        self.close: bool = situation.range in ("point_blank", "short")
        self.certain = target.has(*conditions.HELPLESS) and (self.melee or situation.range == "point_blank")
        self.burst = self.mode in ("semi", "full")
        self.aim_bonus = _AIM[situation.aim]
        self.unaimed = bool(hooks.UNAIMED.by(self.line))
        self._check()

    def _mode(self) -> Mode:
        weapon = self.weapon
        rates: dict[Mode, int] = {"standard": weapon.single, "semi": weapon.semi, "full": weapon.full}
        modes = _MELEE_MODES if self.melee else tuple(mode for mode, rate in rates.items() if rate)
        mode = self.situation.mode or modes[0]
        if mode not in modes:
            raise Refusal("mode-unavailable", mode=Term("mode", mode), modes=[Term("mode", each) for each in modes])
        return mode

    def _check(self) -> None:
        situation, line = self.situation, self.line
        unusable = {
            "range": self.melee,
            "called": line.covers_area,
            "weak_spot": line.covers_area or bool(hooks.NO_WEAK_SPOTS.by(line)),
            **dict.fromkeys(("roll", "aim", "modifier"), self.unaimed),
        }
        for name, barred in unusable.items():
            if barred and getattr(situation, name) is not None:
                raise Refusal("option-not-for-weapon", name=name)
        if situation.weak_spot == "eye" and situation.called not in (None, "head"):
            raise Refusal("options-clash", name="called", other="weak_spot")
        limits.at_most("hits", self.hits(limits.NUMBER), limits.HITS)

    @cached_property
    def modifiers(self) -> list[Figure]:
        situation, target = self.situation, self.target
        spot = situation.weak_spot or BODY_PART.get(situation.called or "")
        found = [
            Figure(self.mode, _MODES[self.mode]),
            Figure("aim", self.aim_bonus),
            Figure("range", _RANGE[situation.range]),
            Figure("called", _CALLED[spot] if spot else 0),
            *hooks.TO_HIT.figures(self),
            *hooks.TO_BE_HIT.figures(self),
        ]
        if target.has(*conditions.HELPLESS) and not self.certain:
            found.append(Figure("target_helpless", 30))
        if target.has("stunned"):
            found.append(Figure("target_stunned", 20))
        if target.has("prone"):
            found.append(Figure("target_prone", 20 if self.melee else -20))
        return [*found, Figure("", situation.modifier or 0)]

    def judge(self, roll: int, typed: bool = False) -> Tested:
        certain = self.certain and not self.jams(roll)
        result = checks.judge(self.attacker, self.skill, self.modifiers, roll, "attack", typed=typed, certain=certain)
        return (
            replace(result, passed=False, degrees=1, forced_by="jam") if result.passed and self.jams(roll) else result
        )

    def jams(self, roll: int) -> bool:
        return self.weapon.reach == "ranged" and roll >= _JAMS_FROM[max(-2, min(2, hooks.RELIABILITY.total(self)))]

    def hits(self, degrees: int) -> int:
        if self.burst:
            most = self.weapon.semi if self.mode == "semi" else self.weapon.full
        else:
            most = max(1, self.attacker.bonus("WS")) if self.mode in ("swift", "lightning") else 1
        hits = min(most, half_up(degrees) if self.mode in ("semi", "swift") else degrees)
        return hooks.HITS.total(Success(self, degrees), hits)

    def _locations(self, roll: int, hits: int) -> tuple[str, ...]:
        if self.line.covers_area:
            return ("torso",) * hits
        swapped = 100 if roll == 100 else roll % 10 * 10 + roll // 10
        first = "head" if self.situation.weak_spot == "eye" else self.situation.called or location_at(swapped)
        return tuple(first if index < HITS_ON_THE_SPOT else "torso" for index in range(hits))

    def _strength(self) -> int:
        if self.weapon.reach not in ("melee", "thrown") or "S.b" in self.line.dice.names:
            return 0
        return self.attacker.bonus("S") * hooks.STRENGTH_TIMES.total(self, 1)

    def strike(self, roll: int, degrees: int) -> Strike:
        """What a successful roll sends. A spray has no roll: pass 0 for both."""
        situation, success = self.situation, Success(self, degrees)
        return replace(
            _base_strike(self.gear.line, self.attacker, situation),
            weapon=self.gear,
            locations=self._locations(roll, self.hits(max(1, degrees))),
            weak_spot=situation.weak_spot,
            added=self._strength(),
            extra_dice=hooks.EXTRA_DICE.total(success),
            pen_factor=hooks.PEN_TIMES.total(success, 1),
            doubled=self.certain,
            degrees=degrees,
            evadable=not self.unaimed,
            sprayed=self.unaimed,
            melee=self.melee,
            evade_modifier=hooks.TO_EVADE.total(self, -30 if 1 <= roll <= 5 else 0),
        )


def _sides(strike: Strike) -> list[int]:
    return dice_needed(read_damage(strike.line), strike.extra_dice) * len(strike.locations)


def _remind_of_hands(work: Work[Sheet], attack: Attack) -> None:
    """What the attacker carries that depends on the hand used or on actions, which the bot cannot see."""
    sheet = work.sheet
    for effect in sheet.of_kind("penalty", "fumbling", "half_action", "useless_arm", "lost_arm", "lost_hand"):
        by_arm = "this_arm" in effect.scope and not checks.applies(effect, sheet, attack.skill)
        if by_arm or not effect.scope:
            work.note(steps.Mind(effect))
    criticals.fire(work, "use_this_arm", only_remind=len(checks.usable_arms(sheet)) > 1)
    if attack.mode == "charge":
        criticals.fire(work, "run_or_charge", "move_this_leg")


def attack(
    work: Work[Sheet], gear: Gear, targets: Sequence[Sheet], situation: Situation, typed: TypedDice
) -> list[Strike]:
    """Against several targets under one blast, the first gives the modifiers."""
    aimed = Attack(work.sheet, gear, targets[0], situation)
    if len(targets) > 1 and not aimed.line.covers_area:
        raise Refusal("one-target-only")
    strike: Strike | None = aimed.strike(0, 0)
    if not aimed.unaimed:
        rolled = checks.d100(work, "attack", situation.roll)
        result = aimed.judge(rolled.value, rolled.typed)
        strike = aimed.strike(result.roll, result.degrees) if result.passed else None
        work.steps += [result, steps.HitsScored(len(strike.locations) if strike else 0)]
        if aimed.jams(result.roll):
            work.note(steps.Jammed())
        elif strike is None and aimed.line.has("blast"):
            work.note(steps.Reminder(Consequence("scatters")))
        if strike is None or not rolled.typed:
            best = _sides(aimed.strike(1, limits.NUMBER))
            typed.allow(best[len(_sides(strike)) if strike else 0 :])
    _remind_of_hands(work, aimed)
    if any("turn_end_if_acted" in effect.scope for effect in work.sheet.effects):
        work.change(acted=True)
    if strike is None:
        return []
    if len(targets) == 1:
        return [replace(strike, dice=typed.deal(_sides(strike)))]
    shared = replace(strike, dice=_shared_dice(_sides(strike), typed, work.dice))
    return [replace(shared, doubled=Attack(work.sheet, gear, target, situation).certain) for target in targets]
