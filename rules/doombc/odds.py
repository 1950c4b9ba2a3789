"""Exact odds in `doombc`, for a landed hit or a whole attack."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from rules.chances import RULE_RUN, Budget, Chances
from rules.dice import TypedDice
from rules.doombc import reactions
from rules.doombc.attack import Attack, aim_damage
from rules.doombc.crit_table import LAST_ROW
from rules.doombc.notation import read_damage
from rules.doombc.odds_body import DEAD
from rules.doombc.odds_hit import Landing, State
from rules.doombc.sheet import Sheet
from rules.doombc.stages import Stage
from rules.errors import Refusal
from rules.odds import Odds, Question, mean_hits, showing, spread
from rules.orders import Reaction, Strike
from rules.work import Work

MOST_TO_FELL = 150
"""Wounds and ablative Wounds up to which hits to fell are counted: the fractions grow with every Wound."""
_D100 = range(1, 101)
Volley = tuple[State, tuple[Stage, ...]]
"""The target before a strike, and the hits that reach it."""


def _strikes(question: Question[Sheet]) -> tuple[Strike, list[Strike | None]]:
    """A strike that gives the line, and what each equally likely roll sends."""
    blow, attacker, situation = question.blow, question.attacker, question.situation
    if isinstance(blow, str):
        (strike,) = aim_damage(blow, 1, attacker, situation, TypedDice(None), showing(()))
        return strike, [strike]
    assert attacker is not None
    attack = Attack(attacker, blow, question.target, situation)
    strike = attack.strike(0, 0)
    if strike.sprayed:
        return strike, [strike]
    tests = map(attack.judge, _D100)
    return strike, [attack.strike(test.roll, test.degrees) if test.passed else None for test in tests]


def _after_reaction(
    question: Question[Sheet], landing: Landing, strike: Strike, sent: list[Strike | None], reaction: Reaction
) -> Chances[Volley]:
    most = max(len(each.locations) for each in (strike, *sent) if each)

    @cache
    def cancelled(evade_modifier: int) -> Chances[int]:
        if reaction == "take" and not strike.sprayed:
            return Chances.sure(0)
        longest = replace(strike, evade_modifier=evade_modifier, locations=("",) * most)
        landing.budget.spend(len(_D100) * (RULE_RUN + len(question.target.effects)))
        works = (Work(question.target, question.scene(showing([roll]))) for roll in _D100)
        return Chances.even(most - len(reactions.evade(work, longest, reaction, False).locations) for work in works)

    def reaching(each: Strike | None) -> Chances[Volley]:
        if each is None:
            return Chances.sure((replace(landing.start(strike), swap_for=0), ()))
        start, hits = landing.start(each), landing.hits(each)
        return cancelled(each.evade_modifier).map(lambda count: (start, hits[: max(0, len(hits) - count)]))

    return Chances.joined([(reaching(each), 1) for each in sent], len(sent))


def _land_all(landing: Landing, volleys: Chances[Volley]) -> Chances[State]:
    """Longest first, so that strikes with the same hits still to come are carried through them together."""
    waiting: dict[tuple[Stage, ...], list[tuple[Chances[State], int]]] = defaultdict(list)
    for (start, hits), weight in volleys.weighted:
        waiting[hits].append((Chances([(start, weight)], volleys.total), 1))
    while hits := max(waiting, key=len):
        waiting[hits[1:]].append((landing.land(Chances.joined(waiting.pop(hits)), hits[0]), 1))
    return Chances.joined(waiting[()])


def _hits_to_fell(landing: Landing, strikes: list[Strike]) -> Fraction | None:
    """Each is the first hit of a strike. Only lost Wounds carry over, so the state is one number."""
    target = landing.question.target
    firsts = Chances.even((landing.start(strike), landing.hits(strike)[0]) for strike in strikes)
    # Ablative Wounds go first, so the two never have to be told apart; past the last row, neither do Wounds.
    lowest = max(target.wounds, -LAST_ROW)

    def left_of(state: State) -> int | None:
        return None if state.body == DEAD else max(state.wounds, -LAST_ROW) + state.ablative

    def after_one(left: int) -> Chances[int | None]:
        wounds, ablative = min(left, lowest), max(0, left - lowest)
        states = firsts.map(lambda first: (landing.with_wounds(first[0], wounds, ablative), first[1]))
        left_after = landing.settle(states.then(lambda first: landing.advance(*first))).map(left_of)
        landing.budget.spend(len(left_after.weighted) * (4 + (left + LAST_ROW) ** 2 // 200))
        return left_after

    return mean_hits(lowest + target.ablative, after_one, range(-LAST_ROW, lowest + target.ablative + 1))


def _felling(landing: Landing, strikes: list[Strike]) -> tuple[Fraction | None, list[str]]:
    """Hits to fell and the note that goes with them. The rest of the answer stands if they cost too much."""
    target = landing.question.target
    if not strikes:
        return None, ["never_falls"]
    if target.wounds + target.ablative > MOST_TO_FELL:
        return None, ["fell_too_large"]
    try:
        hits = _hits_to_fell(landing, strikes)
    except Refusal as refusal:
        if refusal.code != "odds-too-large":
            raise
        return None, ["fell_too_large"]
    return hits, ["never_falls" if hits is None else "fell_as_now"]


def odds(question: Question[Sheet]) -> Odds:
    target, (strike, sent) = question.target, _strikes(question)
    landing = Landing(question, read_damage(strike.line), Budget())
    reaction: Reaction = next(iter(reactions.available(target, strike) if question.reacts else ()), "take")
    volleys = _after_reaction(question, landing, strike, sent, reaction)
    ends, strikes = _land_all(landing, volleys), [each for each in sent if each]
    hits, notes = _felling(landing, strikes)

    def lost(state: State) -> int:
        return target.wounds + target.ablative - state.wounds - state.ablative

    chances = {}
    if strike.evadable:
        chances["hit"] = Fraction(len(strikes), len(sent))
    if strike.sprayed and reactions.can_move(target):
        notes.append("spray")
    elif reaction != "take":
        notes.append(reaction)
    if reaction != "take" or strike.sprayed:
        chances["land"] = volleys.mean(lambda volley: bool(volley[1]))
    chances |= {
        "wound": ends.mean(lambda state: lost(state) > 0),
        "breach": ends.mean(lambda state: state.breached),
        "critical": ends.mean(lambda state: state.critical),
        "kill": ends.mean(lambda state: state.body == DEAD),
    }
    notes.append("later_harm")
    if strike.evadable and landing.line.covers_area:
        notes.append("scatter")
    return Odds(
        chances=chances,
        mean_damage=ends.mean(lost),
        spread=spread(ends, lambda state: (lost(state), state.body == DEAD)),
        hits_to_fell=hits,
        notes=tuple(notes),
    )
