"""One attacker's weapon against one target, in one situation. It rolls nothing itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.doombc import hooks
from rules.doombc.attack import to_hit
from rules.doombc.character.gear import DamageLine, Reach, Weapon
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.checks import circumstances, d100
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Wielding
from rules.doombc.damage.hit import HITS_ON_THE_SPOT, location_at
from rules.doombc.hordes import magnitude
from rules.doombc.infamy import pool
from rules.doombc.notation import read_weapon
from rules.errors import Refusal, Term
from rules.figures import Figure, total
from rules.orders import Characteristic, Mode, Situation, Strike
from rules.sheet import Gear

AIMING = {"aim": "aim", "called": "called", "weak_spot": "called"}
"""The options that a horde cannot use, each with the action by which an effect bars it."""
_MELEE_MODES: tuple[Mode, ...] = ("standard", "charge", "all_out", "guarded", "swift", "lightning")
_LEAST_BALANCE = {"swift": -1, "lightning": 0}
_JAMS_FROM = {-2: 81, -1: 91, 0: 96, 1: 100, 2: 101}
"""By Reliability."""
_SPRAY_JAMS_ON = (9,)
_UNRELIABLE_SPRAY_JAMS_ON = (8, 9)
_TWO_HANDS = 3
_PERFECT_ROLLS = range(1, 6)
_PERFECT_ROLL = Figure("perfect_roll", -30, "evade")


def modes_of(weapon: Weapon) -> tuple[Mode, ...]:
    """The usual one first."""
    if weapon.reach == "melee":
        return tuple(mode for mode in _MELEE_MODES if (weapon.balance or 0) >= _LEAST_BALANCE.get(mode, -2))
    rates: dict[Mode, int] = {"standard": weapon.single, "semi": weapon.semi, "full": weapon.full}
    return tuple(mode for mode, rate in rates.items() if rate)


def words_of(weapon: Weapon) -> tuple[str, ...]:
    """The situations that can bear on it."""
    if weapon.power:
        return circumstances.OF_A_POWER
    words = circumstances.IN_MELEE if weapon.reach == "melee" else circumstances.OF_A_SHOT
    if weapon.damage.flag("unaimed"):
        words = ("surprise", "unseen", "running", "maximal")
    return tuple(word for word in words if word != "maximal" or weapon.damage.has("maximal"))


def barred_options(weapon: Weapon, line: DamageLine) -> list[str]:
    barred = ["range"] if weapon.reach == "melee" else []
    if weapon.power:
        barred += ["mode", "aim", "range", "called", "weak_spot"]
    elif line.flag("unaimed"):
        barred += ["roll", "aim", "modifier"]
    if line.covers_area:
        barred.append("called")
    if line.covers_area or line.flag("no_weak_spots"):
        barred.append("weak_spot")
    return barred


def _check_cover(situation: Situation) -> None:
    if situation.clear_cover and not situation.cover:
        raise Refusal("option-needs", name="clear_cover", other="cover")


def plain_strike(
    line: DamageLine, attacker: Sheet | None, situation: Situation, psy_rating: int | None = None
) -> Strike:
    """What a line sends in these hands, however it came to hit."""
    _check_cover(situation)
    cover = situation.cover or 0
    clear_cover = bool(situation.clear_cover)
    if attacker is None:
        if line.names:
            raise Refusal("attacker-needed", name=line.names[0])
        return Strike(line=str(line), cover=cover, clear_cover=clear_cover)
    psy_rating = attacker.psy_rating if psy_rating is None else psy_rating
    wielding = Wielding(attacker, line)
    line = line.at_psy_rating(psy_rating)
    figures = attacker.figures | {"PR": psy_rating} if line.dice.names else {}
    return Strike(
        line=str(line),
        cover=cover,
        clear_cover=clear_cover,
        figures={name: figures[name] for name in line.dice.names},
        minor=bool(attacker.horde or attacker.flag("no_extreme")),
        bonuses=(
            *hooks.WIELDING["damage"].figures(wielding, of="damage"),
            *hooks.WIELDING["Pen"].figures(wielding, of="Pen"),
        ),
        no_psyker=not attacker.psy_rating and bool(line.flag("bypasses_with_a_psyker")),
    )


def strength_times(wielding: Wielding, reach: Reach) -> int:
    by_hand = reach in ("melee", "thrown") and "S.b" not in wielding.line.dice.names
    return hooks.WIELDING["strength_times"].total(wielding, 1) if by_hand else 0


def strength_added(wielding: Wielding, reach: Reach) -> int:
    """Returns what S.b adds to the damage. A printed line has it in it already."""
    return 0 if wielding.line.flag("printed") else wielding.sheet.bonus("S") * strength_times(wielding, reach)


class Success(NamedTuple):
    attack: Attack
    degrees: int
    passes: int = 1
    """How many of the attack's rolls passed."""


class Attack:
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
        self.target = target
        self.situation = situation
        self.first = first
        self.weapon: Weapon = read_weapon(gear.line)[1]
        self.beside: Weapon | None = read_weapon(beside.line)[1] if beside else None
        self.words: Mapping[str, int] = circumstances.read(situation.situation)
        self.melee: bool = self.weapon.reach == "melee"
        self.shot: bool = not self.melee and self.weapon.power is None
        self.kind: str = "melee" if self.melee else "shot" if self.shot else ""
        self.skill: Characteristic = (
            self.weapon.power.characteristic if self.weapon.power else "WS" if self.melee else "BS"
        )
        self.mode: Mode = self._mode()
        self.burst: bool = self.mode in ("semi", "full")
        self.single_blow: bool = self.melee and self.mode not in ("swift", "lightning")
        self.all_out: bool = self.mode == "all_out" or "reckless" in self.words
        self.off_hand: bool = "off_hand" in self.words
        self.close: bool = situation.range in ("point_blank", "short")
        self.certain: bool = target.under.has("defenceless") and (self.melee or situation.range == "point_blank")
        self.aim_bonus: int = to_hit.AIM[situation.aim]
        self.line: DamageLine = self.weapon.damage.at_psy_rating(self.psy_rating)
        for changed in hooks.LINE_USED.results(self):
            self.line = changed
        self.unaimed: bool = bool(self.line.flag("unaimed"))
        self._check()

    def against(self, later: Sheet) -> Attack:
        """The same attack, on a further target under its blast."""
        return Attack(self.attacker, self.gear, later, self.situation, first=False)

    @cached_property
    def facts(self) -> tuple[str, ...]:
        """These facts are true of the attack, for the selectors of effects and features."""
        further = {
            "all_out": self.all_out,
            "burst": self.burst,
            "single_blow": self.single_blow,
            "close": self.close,
            "certain": self.certain,
            "weak_spot": self.situation.weak_spot,
        }
        return self.kind, self.mode, *self.words, *(fact for fact, holds in further.items() if holds)

    @property
    def rounds(self) -> dict[str, int]:
        return {self.gear.round: 0}

    @property
    def psy_rating(self) -> int:
        """The effective PR."""
        own = self.attacker.psy_rating
        return half_up(own) if "safe" in self.words else own + self.words.get("push", 0)

    @property
    def rolls(self) -> int:
        """How many attack tests are rolled."""
        return 0 if self.unaimed and not self.weapon.power else hooks.ATTACK["attack_rolls"].total(self, 1)

    def _mode(self) -> Mode:
        modes = modes_of(self.weapon)
        mode = self.situation.mode
        if "reckless" in self.words and self.melee:
            if mode not in (None, "charge", "all_out"):
                raise Refusal("words-clash", word=Term("situation", "reckless"), other=Term("mode", str(mode)))
            return "charge"
        if mode is None or self.weapon.power:
            return modes[0]
        if self.melee and mode in _LEAST_BALANCE and mode not in modes:
            raise Refusal(
                "mode-balance", mode=Term("mode", mode), least=_LEAST_BALANCE[mode], balance=self.weapon.balance or 0
            )
        if mode not in modes:
            raise Refusal("mode-unavailable", mode=Term("mode", mode), modes=[Term("mode", each) for each in modes])
        return mode

    def _check(self) -> None:
        situation = self.situation
        _check_cover(situation)
        for name in barred_options(self.weapon, self.line):
            if getattr(situation, name) is not None:
                raise Refusal("option-not-for-weapon", name=name)
        if situation.weak_spot == "eye" and situation.called not in (None, "head"):
            raise Refusal("options-clash", name="called", other="weak_spot")
        circumstances.require_among(self.words, (*words_of(self.weapon), *(["off_hand"] if self.beside else ())))
        magnitude.check_aim(self.target, situation)
        if self.attacker.horde:
            magnitude.refuse(self.attacker, **{option: getattr(situation, option) for option in AIMING})
            magnitude.refuse(
                self.attacker, **{each: each in (self.mode, *self.words) for each in magnitude.BARRED_MANNERS}
            )
            if self.beside:
                raise Refusal("horde-one-weapon")
        pool.require_price(self.attacker, self.words, self.rolls)
        if self.weapon.power and not self.attacker.psy_rating:
            raise Refusal("power-needs-pr")
        if not self.weapon.power:
            limits.at_most("hits", self.hits(limits.NUMBER), limits.HITS)

    @cached_property
    def modifiers(self) -> list[Figure]:
        return to_hit.modifiers(self)

    @cached_property
    def reliability(self) -> int:
        return max(min(_JAMS_FROM), min(max(_JAMS_FROM), hooks.ATTACK["reliability"].total(self)))

    def judge(self, roll: int, typed: bool = False) -> Tested:
        called = self.situation.called or self.situation.weak_spot
        about = ("power",) if self.weapon.power else ("called",) if called else ()
        certain = self.certain and not self.jams(roll)
        result = d100.judge(
            self.attacker, self.skill, self.modifiers, roll, "attack", typed=typed, certain=certain, about=about
        )
        if "khorne" in self.words:
            return pool.granted(result)
        if result.passed and self.jams(roll):
            return replace(result, passed=False, degrees=1, forced_by="jam")
        return result

    def jams(self, roll: int) -> bool:
        may_jam = self.weapon.reach == "ranged" and not (self.attacker.horde or "khorne" in self.words)
        return may_jam and roll >= _JAMS_FROM[self.reliability]

    @property
    def jamming_faces(self) -> tuple[int, ...]:
        """For a spray, which has no attack roll: those of its first damage die."""
        if self.rolls or self.weapon.reach != "ranged" or self.reliability > 0 or self.attacker.horde:
            return ()
        return _UNRELIABLE_SPRAY_JAMS_ON if self.reliability < 0 else _SPRAY_JAMS_ON

    def hits(self, degrees: int, passes: int = 1) -> int:
        if power := self.weapon.power:
            return min(limits.HITS, {"bolt": 1, "barrage": half_up(degrees), "storm": degrees}[power.form])
        if self.burst:
            most = self.weapon.semi if self.mode == "semi" else self.weapon.full
        else:
            most = max(1, self.attacker.bonus("WS")) if self.mode in ("swift", "lightning") else 1
        hits = min(most, half_up(degrees) if self.mode in ("semi", "swift") else degrees)
        return hooks.SUCCESS["hits"].total(Success(self, degrees, passes), hits)

    def _locations(self, roll: int, hits: int) -> tuple[str, ...]:
        if self.line.covers_area:
            return ("torso",) * hits
        swapped = 100 if roll == 100 else roll % 10 * 10 + roll // 10
        first = "head" if self.situation.weak_spot == "eye" else self.situation.called or location_at(swapped)
        return tuple(first if index < HITS_ON_THE_SPOT else "torso" for index in range(hits))

    @property
    def strength_times(self) -> int:
        """How many times S.b is in its damage, be it added or printed there already."""
        return strength_times(Wielding(self.attacker, self.line), self.weapon.reach)

    def _beyond_print(self) -> list[Figure]:
        """A printed line has the usual S.b in it, and not what Frenzy or an own bonus adds to that."""
        attacker = self.attacker
        if not (self.line.flag("printed") and (raises := attacker.raises("S"))):
            return []
        more = (attacker.bonus("S") - replace(attacker, effects=(), gives={}).bonus("S")) * self.strength_times
        cause = raises[0]
        foreign = cause.own_words or not attacker.under.has(cause.reason)
        return [replace(cause, value=more, of="damage", foreign=foreign)] if more else []

    def _bonuses(self) -> list[Figure]:
        own = {to: self.attacker.given(to, *self.facts) for to in ("damage", "Pen")}
        return [
            *([Figure("two_hands", _TWO_HANDS, "damage")] if "two_hands" in self.words else ()),
            *self._beyond_print(),
            *hooks.ATTACK["damage"].figures(self, of="damage"),
            *hooks.ATTACK["Pen"].figures(self, of="Pen"),
            *(replace(each, of=to, foreign=True) for to, figures in own.items() for each in figures),
            *hooks.ATTACK["more_dropped_dice"].figures(self, of="dropped"),
            *hooks.ATTACK["critical_damage"].figures(self, of="critical"),
            *(hooks.ATTACK["magnitude"].figures(self, of="magnitude") if self.target.horde else ()),
        ]

    @cached_property
    def _any_strike(self) -> Strike:
        """All that does not depend on the roll."""
        situation = self.situation
        words = self.words
        plain = plain_strike(self.line, self.attacker, situation, self.psy_rating)
        natural = self.melee and self.line.flag("printed") and self.attacker.flag("natural_weapons")
        return replace(
            plain,
            weapon=self.gear,
            weak_spot=situation.weak_spot,
            called=bool(situation.called or situation.weak_spot),
            added=strength_added(Wielding(self.attacker, self.line), self.weapon.reach),
            bonuses=(*plain.bonuses, *self._bonuses()),
            bypass=bool(self.weapon.power or natural),
            doubled=self.certain,
            evadable="surprise" not in words and "running" not in words,
            unseen="unseen" in words,
            sprayed=self.unaimed,
            melee=self.melee,
            single_blow=self.single_blow,
            size=self.attacker.trait("size") if self.melee else 0,
            metres=self.weapon.metres if self.unaimed else 0,
        )

    def strike(self, roll: int, degrees: int, passes: int = 1) -> Strike:
        """What a successful roll sends. A spray has no roll: pass 0 for both."""
        success = Success(self, degrees, passes)
        perfect = (_PERFECT_ROLL,) if roll in _PERFECT_ROLLS else ()
        return replace(
            self._any_strike,
            bonuses=(*self._any_strike.bonuses, *perfect),
            locations=self._locations(roll, self.hits(max(1, degrees), passes)),
            extra_dice=hooks.SUCCESS["extra_dice"].total(success),
            pen_factor=hooks.SUCCESS["pen_times"].total(success, 1),
            degrees=degrees,
            evade_modifier=hooks.ATTACK["to_evade"].total(self, total(perfect, "evade"))
            + total(self.attacker.given("to_evade", *self.facts)),
        )

    def outcome(self, tests: Sequence[Tested]) -> Strike | None:
        """What these rolls send. Of several, the best counts."""
        if not tests:
            return self.strike(0, 0)
        best = best_of(tests)
        if best.passed:
            strike = self.strike(best.roll, best.degrees, sum(test.passed for test in tests))
            return self._overwhelming(strike) if self.attacker.horde else strike
        if not self.attacker.horde:
            return None
        stray = self.strike(best.roll, 0)  # with so many of them, one hits all the same
        return replace(stray, locations=stray.locations[:1], extra_dice=0, pen_factor=1)

    def _overwhelming(self, strike: Strike) -> Strike:
        if self.target.flag("outpaces_hordes"):
            return strike
        return replace(strike, extra_dice=strike.extra_dice + magnitude.extra_dice(self.attacker), evadable=False)


def best_of(tests: Sequence[Tested]) -> Tested:
    return min(tests, key=lambda test: (not test.passed, -test.degrees if test.passed else 0, test.roll))


def hands(main: Gear, off: Gear, situation: Situation) -> tuple[Situation, Situation]:
    """The situation of each of two weapons. An option or a word goes to those that it can bear on."""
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
            own = {word: number for word, number in own.items() if word not in pool.BEFORE_A_ROLL} | {"off_hand": 1}
        shares.append(replace(situation, situation=circumstances.spelt(own), **dict.fromkeys(theirs)))
    return shares[0], shares[1]
