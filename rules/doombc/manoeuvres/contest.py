"""A contest is a manoeuvre that an opposed test decides.

The attacker's half is rolled with the attack and travels in the strike. The target's half is rolled as that lands.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as replace_fields
from typing import NamedTuple

from msgspec.structs import replace

from rules.dice import TypedDice, parse
from rules.doombc.attack import follow_ups, strikes, to_hit
from rules.doombc.attack.manoeuvre import Manoeuvre, declare
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import OpposedRoll, Strike
from rules.doombc.character import skills
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import d100, opposed
from rules.doombc.checks.steps import Rerolled
from rules.doombc.damage.damage_roll import dice_of
from rules.doombc.infamy import pool
from rules.doombc.manoeuvres import needs
from rules.doombc.manoeuvres.steps import Contested
from rules.doombc.notation import read_damage
from rules.effects.steps import Opposed
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.follow_ups import Offered
from rules.orders import Characteristic
from rules.work import Work

EXTRAS_FROM = 5
"""A win by this many degrees offers a contest's extras."""
_HALVES = 2
_PER_SIZE = -10
_NO_DAMAGE = "0"


class Win(NamedTuple):
    """This is a contest that the attacker has won. `attacker` is None if that character is gone."""

    attacker: Work[Sheet] | None
    target: Work[Sheet]
    strike: Strike
    margin: int
    words: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Contest:
    tested: str
    """The attacker tests this skill, or `WS`."""
    resisted_by: tuple[str, ...]
    """The target tests the best of these."""
    won: Callable[[Win], None]
    figures: Callable[[AttackPlan], Iterable[Figure]] = lambda attack: ()
    by_size: bool = False
    about: tuple[str, ...] = ()
    """Both tests have these facts, beside the manoeuvre's key."""
    threat: tuple[str, ...] = ()
    """Only the target's test has these facts."""
    extras: Callable[[Win], Mapping[str, bool]] | None = None
    """It returns the follow-ups that a great win offers, and whether the target's sheet allows each."""


CONTESTS: dict[str, Contest] = {}


class Attempt(NamedTuple):
    """This is one side's test, before it is rolled."""

    characteristic: Characteristic
    figures: list[Figure]
    skill: Skill | None
    purpose: str
    about: tuple[str, ...]

    def roll(self, work: Work[Sheet], draw: str, typed: int | None = None) -> opposed.Result:
        start = len(work.steps)
        test = d100.roll_test(
            work,
            self.characteristic,
            self.figures,
            draw=draw,
            purpose=self.purpose,
            typed=typed,
            about=self.about,
            skill=self.skill,
        )
        for step in work.steps[start:]:
            if isinstance(step, Rerolled) and step.by in follow_ups.COUNTED_REROLLS:
                follow_ups.count_use(work, step.by)
        return opposed.result_of(work.sheet, test)


def _attempt(sheet: Sheet, tested: str, figures: list[Figure], purpose: str, about: tuple[str, ...]) -> Attempt:
    if tested == "WS":
        return Attempt("WS", figures, None, purpose, about)
    skill = skills.held(sheet, Skill(tested)) or Skill(tested)
    return Attempt(skills.CHARACTERISTIC_OF[tested], [*skills.figures(sheet, skill), *figures], skill, purpose, about)


def _smaller_by(contest: Contest, own: int, other: int) -> list[Figure]:
    return [Figure("size", _PER_SIZE * (other - own), foreign=True)] if contest.by_size and own < other else []


def attackers_attempt(attack: AttackPlan) -> Attempt:
    key = attack.situation.manoeuvre or ""
    contest = CONTESTS[key]
    figures = [
        *contest.figures(attack),
        *_smaller_by(contest, attack.attacker.trait("size"), attack.target.trait("size")),
    ]
    if not attack.rolls:  # otherwise these went to the attack test
        figures.append(Figure("boost", to_hit.BOOST * attack.words.get("boost", 0)))
        figures.append(Figure("", attack.situation.modifier or 0))
    return _attempt(attack.attacker, contest.tested, figures, "", (key, *contest.about, "opposed"))


def targets_attempt(sheet: Sheet, strike: Strike) -> Attempt:
    contest = CONTESTS[strike.manoeuvre]
    figures = _smaller_by(contest, sheet.trait("size"), strike.size)
    about = (strike.manoeuvre, *contest.about, *contest.threat, "opposed", "resisting")
    attempts = [_attempt(sheet, tested, figures, "resist", about) for tested in contest.resisted_by]

    def target_number(attempt: Attempt) -> int:
        return d100.judge(sheet, attempt.characteristic, attempt.figures, d100.ANY_ROLL, "resist", about=about).target

    return max(attempts, key=target_number)


def unresisted(attacker: opposed.Result) -> Opposed:
    """Return the verdict against one who is helpless, and so rolls nothing."""
    return Opposed(True, max(1, attacker.score))


def wounds(strike: Strike) -> bool:
    return str(read_damage(strike.line).dice) != _NO_DAMAGE


def without_damage(weapon: Weapon) -> Weapon:
    """The weapon keeps its qualities, since they bear on parrying it."""
    return replace(weapon, damage=replace(weapon.damage, dice=parse(_NO_DAMAGE)))


def _real_rolls(attack: AttackPlan, typed: TypedDice) -> tuple[int | None, int | None]:
    """Return the typed d100 of the attacker's half and of the target's, which stand before any damage dice.

    They follow a typed `roll`. Nobody rolls for a target whose figures they may not see.
    """
    rolls = [] if attack.rolls else [attack.situation.roll]
    if attack.situation.roll is not None and not typed.takes_any_surplus:
        before_damage = typed.left - len(dice_of(attack.strike(d100.ANY_ROLL, 1)))
        rolls += (draw.value for draw in typed.deal([d100.SIDES] * min(before_damage, _HALVES - len(rolls))))
    own, theirs, *_ = *rolls, None, None
    return own, theirs


def _send(work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], typed: TypedDice) -> list[Strike]:
    own, theirs = _real_rolls(attack, typed)
    sent = strikes.carry_out(work, attack, targets, typed)
    if not sent:
        return []
    if not attack.rolls:
        pool.pay_before_rolling(work, attack.words)
    result = attackers_attempt(attack).roll(work, "contest", own)
    effort = OpposedRoll(result.score, result.target, result.unnatural, tuple(attack.words), theirs)
    return [replace(sent[0], effort=effort)]


def _land(work: Work[Sheet], strike: Strike) -> None:
    effort = strike.effort
    if effort is None or not strike.locations:
        return
    contest = CONTESTS[strike.manoeuvre]
    result = opposed.Result(effort.score, effort.target, effort.unnatural)
    if work.sheet.under.has("defenceless"):
        verdict = unresisted(result)
    else:
        resistance = targets_attempt(work.sheet, strike).roll(work, "contest resisted", effort.resisted)
        verdict = opposed.verdict(result, resistance)
    work.note(Contested(verdict.won, verdict.margin, verdict.won and wounds(strike)))
    if not verdict.won:
        return
    attacker = work.other(strike.by) if strike.by != work.who else None
    win = Win(attacker, work, strike, verdict.margin, effort.words)
    contest.won(win)
    if attacker and contest.extras:
        for key, possible in contest.extras(win).items():
            attacker.note(Offered(key, opponent=work.who, earned=possible and verdict.margin >= EXTRAS_FROM))


def declare_contest(manoeuvre: Manoeuvre, contest: Contest) -> None:
    """Declare a manoeuvre whose `carry_out` and `land` are the opposed test."""

    def check(attack: AttackPlan) -> None:
        needs.require_person(attack)
        needs.require_one_weapon(attack)
        if not manoeuvre.rolled:
            needs.refuse_options(attack, "aim", "called", "weak_spot", "cover")
            if "khorne" in attack.words:
                raise Refusal("situation-unusable", word=Term("situation", "khorne"))
            pool.require_price(attack.attacker, attack.words)
        manoeuvre.check(attack)

    CONTESTS[manoeuvre.key] = contest
    declare(replace_fields(manoeuvre, check=check, carry_out=_send, land=_land))
