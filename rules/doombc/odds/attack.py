"""This module counts the exact odds of a landed hit or a whole attack."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import prod

from msgspec.structs import replace

from rules.dice import TypedDice
from rules.doombc.attack import bursts, footing, outcome, reactions, spare_degrees
from rules.doombc.attack.attack_test import best_of
from rules.doombc.attack.landing import within_limit
from rules.doombc.attack.manoeuvre import MANOEUVRES
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.attack.strikes import aim_damage, plan_pair
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Test
from rules.doombc.damage.crit_table import LAST_ROW
from rules.doombc.damage.stages import Stage
from rules.doombc.effects import pinning
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.hordes import magnitude
from rules.doombc.manoeuvres.contest import CONTESTS
from rules.doombc.notation import read_damage
from rules.doombc.odds import horde as odds_horde
from rules.doombc.odds.body import DEAD, Bodies, Run
from rules.doombc.odds.contest import OF_ONE_SIDE, after_contest
from rules.doombc.odds.hit import Landing, State
from rules.doombc.odds.inflicted import Inflicting, lines_of
from rules.doombc.psykers import phenomena
from rules.errors import Refusal
from rules.odds.chances import Budget, Chances
from rules.odds.inflicted import left_by, with_inflicted
from rules.odds.question import Odds, Question, Share, Sharing, mean_hits, showing, spread
from rules.orders import Reaction
from rules.work import Work

MOST_TO_FELL = 150
"""Hits to fell are counted up to this many Wounds and ablative Wounds, since the fractions grow with every Wound."""
_OF_HARM = ("wound", "critical", "kill")
_STATE_COST = 4
_SQUARED_WOUNDS_PER_UNIT_OF_COST = 200
Volley = tuple[State, tuple[Stage, ...]]
"""A volley is the target before a strike, and the hits that reach it."""


class Blow:
    """A blow is one weapon's attack, or one hit that has landed: the strikes that it may send, with their weights."""

    def __init__(self, sample: Strike, sent: list[tuple[Strike, int]], total: int = 1) -> None:
        self.sample = sample
        self.sent = sent
        self.total = total
        self.line = read_damage(sample.line)

    @property
    def misses(self) -> int:
        return self.total - sum(weight for _, weight in self.sent)


def _blow_of(attack: AttackPlan) -> Blow:
    if not attack.rolls:
        return Blow(attack.strike(0, 0), [(attack.strike(0, 0), 1)])
    tests = list(map(attack.judge, d100.FACES))
    weights = d100.weights(tests, Test(attack.attacker, attack.skill, "attack"))
    # Rolls with the same best and as many passes send the same, so one of them stands for all.
    alike = Counter[tuple[int, int]]()
    first = {}
    for rolled in product(tests, repeat=attack.rolls):
        key = best_of(rolled).roll, sum(test.passed for test in rolled)
        alike[key] += prod(weights[test.roll - 1] for test in rolled)
        first[key] = rolled
    total = sum(weights) ** attack.rolls
    if attack.weapon.power:  # A power that turns on the psyker misses its target.
        total *= phenomena.WAYS
        for key, rolled in first.items():
            alike[key] *= phenomena.WAYS - phenomena.rebounding_ways(attack.attacker, attack.words, best_of(rolled))
    sent = [(strike, alike[key]) for key, rolled in first.items() if (strike := outcome.of_tests(attack, rolled))]
    return Blow(attack.strike(0, 0), sent, total)


def _share_of(question: Question[Sheet], attack: AttackPlan, sharing: Sharing[Sheet]) -> Blow:
    """Return the part of a burst that comes to the question's target."""
    if not bursts.can_share(attack) or attack.attacker.horde:
        raise Refusal("odds-one-each")
    bursts.check_targets(attack, sharing.count)
    whole = _blow_of(attack)
    if not sharing.place:
        sent = [(bursts.main_share(strike, sharing.count), weight) for strike, weight in whole.sent]
        return Blow(whole.sample, sent, whole.total)
    further = bursts.further_plan(attack, question.target)
    sent = [(bursts.further_share(each, further, sharing.place, sharing.count), weight) for each, weight in whole.sent]
    return Blow(further.strike(0, 0), [(strike, weight) for strike, weight in sent if strike.locations], whole.total)


def _blows(question: Question[Sheet]) -> list[Blow]:
    blow = question.blow
    attacker = question.attacker
    situation = question.situation
    if isinstance(blow, str):
        magnitude.check_aim(question.target, situation)
        (strike,) = aim_damage(blow, 1, attacker, situation, TypedDice(None), showing(()))
        return [Blow(strike, [(strike, 1)])]
    assert attacker is not None
    if sharing := question.sharing:
        return [_share_of(question, AttackPlan(attacker, blow, sharing.main, situation), sharing)]
    if question.beside:
        plans = plan_pair(attacker, (blow, question.beside), [question.target], situation)
    else:
        plans = [AttackPlan(attacker, blow, question.target, situation)]
    return [*map(_blow_of, plans), *(_blow_of(plan) for plan in plans for _ in range(1, plan.repeats))]


def _reaction(question: Question[Sheet], sheet: Sheet, strike: Strike) -> Reaction:
    return next(iter(reactions.available(sheet, strike) if question.reacts else ()), "take")


def _evades_when_hurt(question: Question[Sheet], blows: list[Blow]) -> bool:
    """Tell whether the second of two weapons may be evaded by a target whom the first has hit."""
    if len(blows) < 2:
        return False
    first, second = (_reaction(question, question.target, blow.sample) != "take" for blow in blows)
    extra = max(reactions.extra(question.target, blow.sample) for blow in blows)
    return blows[1].sample.sprayed or (second and (not first or reactions.left(question.target) + extra > 1))


def _volleys(landing: Landing, blow: Blow, states: Chances[State], as_hurt: bool) -> Chances[Volley]:
    """`as_hurt` is true if the bodies hold all that evading reads. Otherwise the target evades as it first stood."""
    question = landing.question
    bodies = landing.bodies

    def with_reactions(sheet: Sheet, of: Sheet) -> Sheet:
        counts = {name: count for name, count in sheet.counts.items() if not spare_degrees.is_count(name)}
        counts |= {
            name: count
            for name, count in of.counts.items()
            if name == reactions.EXTRA_USED or spare_degrees.is_count(name)
        }
        return replace(sheet, reaction_spent=of.reaction_spent, reactions_used=of.reactions_used, counts=counts)

    @cache
    def evaded(body: int, evadable: bool, modifier: int, hits: int) -> Chances[tuple[int, int]]:
        strike = replace(blow.sample, evadable=evadable, evade_modifier=modifier, locations=("torso",) * hits)
        held = bodies.sheets[body]

        def act(run: Run) -> int:
            run.sheet = held if as_hurt else with_reactions(question.target, held)
            reaction = _reaction(question, run.sheet, strike)
            left = reactions.evade(run, strike, reaction, in_fight=question.beside is not None)
            run.sheet = with_reactions(held, run.sheet)
            return len(within_limit(run, left).locations)

        return bodies.outcomes(body, act, by_degree=True)

    @cache
    def meeting(body: int) -> Chances[tuple[int, int, tuple[Stage, ...]]]:
        """Return the body, what a die may be swapped for, and the hits that reach it."""
        parts = [(Chances.sure((body, 0, tuple[Stage, ...]())), blow.misses)] if blow.misses else []
        for strike, weight in blow.sent:
            swap_for = landing.start(strike).swap_for
            outcomes = evaded(body, strike.evadable, strike.evade_modifier, len(strike.locations))
            hits = landing.hits(replace(strike, locations=(*strike.locations, "torso")))  # a spray can gain one
            reaching = [
                ((after, swap_for if count else 0, hits[:count]), share) for (after, count), share in outcomes.weighted
            ]
            parts.append((Chances(reaching, outcomes.total), weight))
        return Chances.joined(parts, blow.total)

    def reached(state: State) -> Chances[Volley]:
        if state.body == DEAD:
            return Chances.sure((state, ()))
        landing.budget.spend(len(meeting(state.body).weighted))
        return meeting(state.body).map(lambda each: (replace(state, body=each[0], swap_for=each[1]), each[2]))

    return states.then(reached)


def _land_all(landing: Landing, volleys: Chances[Volley]) -> Chances[State]:
    """Land the longest strikes first, so that those with the same hits still to come go through them together."""
    waiting: dict[tuple[Stage, ...], list[tuple[Chances[State], int]]] = defaultdict(list)
    for (start, hits), weight in volleys.weighted:
        waiting[hits].append((Chances([(start, weight)], volleys.total), 1))
    while hits := max(waiting, key=len):
        waiting[hits[1:]].append((landing.land(Chances.joined(waiting.pop(hits)), hits[0]), 1))
    return Chances.joined(waiting[()])


def _land_and_inflict(landing: Landing, volleys: Chances[Volley], inflicting: Inflicting | None) -> Chances[State]:
    if inflicting is None:
        return _land_all(landing, volleys)
    missed = [(start, weight) for (start, hits), weight in volleys.weighted if not hits]
    by_wounds: dict[int, list[tuple[Volley, int]]] = defaultdict(list)
    for (start, hits), weight in volleys.weighted:
        if hits:
            by_wounds[start.wounds + start.ablative].append(((start, hits), weight))
    landed = {before: _land_all(landing, Chances(alike, volleys.total)) for before, alike in by_wounds.items()}
    parts = [Chances(missed, volleys.total), *(inflicting.after(states, before) for before, states in landed.items())]
    return Chances.joined([(part, 1) for part in parts])


def _hits_to_fell(landing: Landing, inflicting: Inflicting | None, sent: list[tuple[Strike, int]]) -> Fraction | None:
    """Count the hits that fell the target, each as the first hit of a strike.

    Only lost Wounds carry over, so the state is one number.
    """
    target = landing.question.target
    weighted = [((landing.start(strike), landing.hits(strike)[0]), weight) for strike, weight in sent]
    firsts = Chances(weighted, sum(weight for _, weight in sent)).map(lambda first: first)
    # Ablative Wounds go first, so the two never have to be told apart; past the last row, neither do Wounds.
    lowest = max(target.wounds, -LAST_ROW)

    def left_of(state: State) -> int | None:
        return None if state.body == DEAD else max(state.wounds, -LAST_ROW) + state.ablative

    def after_one(left: int) -> Chances[int | None]:
        wounds = min(left, lowest)
        ablative = max(0, left - lowest)
        states = firsts.map(lambda first: (landing.with_wounds(first[0], wounds, ablative), first[1]))
        ends = landing.settle(states.then(lambda first: landing.advance(*first)))
        if inflicting and inflicting.acts_at_once:
            ends = inflicting.after(ends, left)
        left_after = ends.map(left_of)
        landing.budget.spend(
            len(left_after.weighted) * (_STATE_COST + (left + LAST_ROW) ** 2 // _SQUARED_WOUNDS_PER_UNIT_OF_COST)
        )
        return left_after

    return mean_hits(lowest + target.ablative, after_one, range(-LAST_ROW, lowest + target.ablative + 1))


def _felling(
    landing: Landing, inflicting: Inflicting | None, strikes: list[tuple[Strike, int]]
) -> tuple[Fraction | None, list[str]]:
    """Return the hits to fell and the note that goes with them. The rest of the answer stands if they cost too much."""
    target = landing.question.target
    if not strikes:
        return None, ["never_falls"]
    if target.wounds + target.ablative > MOST_TO_FELL:
        return None, ["fell_too_large"]
    try:
        hits = _hits_to_fell(landing, inflicting, strikes)
    except Refusal as refusal:
        if refusal.code != "odds-too-large":
            raise
        return None, ["fell_too_large"]
    return hits, ["never_falls" if hits is None else "fell_as_now"]


def _evasion_notes(question: Question[Sheet], blows: list[Blow]) -> list[str]:
    target = question.target
    notes = ["spray" for blow in blows if blow.sample.sprayed and reactions.can_move(target)]
    notes += [reaction for blow in blows if (reaction := _reaction(question, target, blow.sample)) != "take"]
    return list(dict.fromkeys(notes))


def _notes_on_sheets(question: Question[Sheet]) -> list[str]:
    target = question.target
    attacker = None if isinstance(question.blow, str) else question.attacker
    lucky = any(sheet.infamy or sheet.flag("rerolls_a_missed_blow") for sheet in (target, attacker) if sheet)
    notes = {
        "one_of_a_horde": attacker and attacker.horde,
        "nothing_bought": lucky,
        "overtired": "overtired" in target.under.moments,
    }
    return [note for note, holds in notes.items() if holds]


def _only_if(chance: Fraction, found: Odds) -> Odds:
    """Return the odds of an attack that is made with this chance, and otherwise does nothing."""
    shares = {amount: Share(each.chance * chance, each.felling * chance) for amount, each in found.spread.items()}
    if shares:
        unharmed = shares.get(0, Share(Fraction(0), Fraction(0)))
        shares[0] = Share(unharmed.chance + 1 - chance, unharmed.felling)
    return replace(
        found,
        chances={event: each * chance for event, each in ({"hit": Fraction(1)} | found.chances).items()},
        mean_damage=found.mean_damage * chance,
        spread=dict(sorted(shares.items())),
    )


def odds(question: Question[Sheet]) -> Odds:
    found = _once_made(question)
    if isinstance(question.blow, str) or question.attacker is None:
        return found
    if question.beside:
        attack = plan_pair(question.attacker, (question.blow, question.beside), [question.target], question.situation)[
            0
        ]
    else:
        attack = AttackPlan(question.attacker, question.blow, question.target, question.situation)
    if (arrives := footing.chance_to_arrive(attack)) < 1:
        found = replace(_only_if(arrives, found), notes=(*found.notes, "footing"))
    target = Work(question.target, question.scene(showing(())))
    if (pins := pinning.chance(target, question.attacker, question.blow, question.situation)) is not None:
        found = replace(found, chances=found.chances | {"pin": pins})
    return found


def _once_made(question: Question[Sheet]) -> Odds:
    key = question.situation.manoeuvre
    if key is None or isinstance(question.blow, str) or question.attacker is None:
        return _of_blows(question)
    attack = AttackPlan(question.attacker, question.blow, question.target, question.situation)
    if key in OF_ONE_SIDE:
        return OF_ONE_SIDE[key](attack)
    found = _of_blows(question)
    if key in found.chances and not any(found.chances.get(event) for event in _OF_HARM):
        chances = {event: chance for event, chance in found.chances.items() if event not in _OF_HARM}
        notes = tuple(note for note in found.notes if note not in ("never_falls", "later_harm"))
        return replace(found, chances=chances, spread={}, notes=notes)
    if key not in CONTESTS:
        return found
    return after_contest(attack, found)


def _lives_with(kind: str, bodies: Bodies, state: State) -> bool:
    return state.body != DEAD and bodies.sheets[state.body].has(kind)


def _of_blows(question: Question[Sheet]) -> Odds:
    blows = _blows(question)
    if question.target.horde:  # it gains nothing from a hit
        return _counted(blows, question)
    on_any_hit = any(blow.line.inflicts and blow.line.deals_nothing for blow in blows)
    return with_inflicted(EFFECTS, question, partial(_counted, blows), on_any_hit)


def _counted(blows: list[Blow], question: Question[Sheet]) -> Odds:
    target = question.target
    manoeuvres = (MANOEUVRES[blow.sample.manoeuvre] for blow in blows if blow.sample.manoeuvre)
    aims: dict[str, str] = {each.key: each.leaves for each in manoeuvres if each.leaves}
    budget = Budget()
    chances = {}
    if any(blow.total > 1 for blow in blows):
        chances["hit"] = 1 - prod((Fraction(blow.misses, blow.total) for blow in blows), start=Fraction(1))
    if target.horde:
        return odds_horde.odds(question, [(blow.sent, blow.total) for blow in blows], chances)
    as_hurt = _evades_when_hurt(question, blows)
    also = [*(reactions.READS if as_hurt else ()), *aims.values()]
    left = [left_by(question, blow.sample.line) for blow in blows]
    coming = [effect for effects in left for effect in effects]
    bodies = Bodies(
        question, False, budget, *(blow.line for blow in blows), *lines_of(coming), also=also, coming=coming
    )
    inflicted = [
        Inflicting(bodies, effects, blow.line.deals_nothing) if effects else None
        for blow, effects in zip(blows, left, strict=True)
    ]
    landings = [Landing(question, blow.line, budget, bodies) for blow in blows]
    ends = untouched = Chances.sure(State(target.wounds, target.ablative, bodies.first))
    for blow, landing, inflicting in zip(blows, landings, inflicted, strict=True):
        volleys = _volleys(landing, blow, untouched, as_hurt)
        reaching = volleys if ends is untouched else _volleys(landing, blow, ends, as_hurt)
        ends = _land_and_inflict(landing, reaching, inflicting)
        untouched = Chances([(state, weight) for (state, hits), weight in volleys.weighted if not hits], volleys.total)
    hits, notes = _felling(landings[0], inflicted[0], blows[0].sent)

    def lost(state: State) -> int:
        return target.wounds + target.ablative - state.wounds - state.ablative

    evasions = _evasion_notes(question, blows)
    if evasions or any(blow.sample.sprayed for blow in blows):
        chances["land"] = 1 - untouched.mean(lambda _: 1)
    for key, kind in aims.items():
        chances[key] = ends.mean(partial(_lives_with, kind, bodies))
    chances |= {
        "wound": ends.mean(lambda state: lost(state) > 0),
        "breach": ends.mean(lambda state: state.breached),
        "critical": ends.mean(lambda state: state.critical),
        "kill": ends.mean(lambda state: state.body == DEAD),
    }
    notes += [*evasions, "later_harm", *_notes_on_sheets(question)]
    if any(blow.total > 1 and blow.line.covers_area and not blow.sample.sprayed for blow in blows):
        notes.append("scatter")
    return Odds(
        chances=chances,
        mean_damage=ends.mean(lost),
        spread=spread(ends, lambda state: (lost(state), state.body == DEAD)),
        hits_to_fell=hits,
        notes=tuple(notes),
    )
