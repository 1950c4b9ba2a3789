"""Exact odds in `klo` come from putting every throw of a wound line through the rules."""

from fractions import Fraction
from functools import cache, partial
from itertools import chain, repeat
from math import prod

from msgspec.structs import replace

from rules import own_names
from rules.dice import Dice, Pool, Thrown, TypedDice, evaluate, roll, throw
from rules.effects import Effect, own
from rules.effects.run import Run
from rules.figures import total as total_of
from rules.klo import armour, formulas, hit
from rules.klo.notation import WoundLine, stored_wound
from rules.klo.ruleset import Klo
from rules.klo.sheet import CLASSES, MORTAL, Sheet, first_box, rung_of
from rules.odds.chances import Budget, Chances, sums, together
from rules.odds.inflicted import at_once, left_by, with_inflicted
from rules.odds.question import Odds, Question, mean_hits, showing, spread
from rules.orders import Strike
from rules.work import Scene, Work

_CLASS_RUN = 6
_EFFECT_RUN = 80
_WEAR_RUN = 20
"""Fractions grow with the hits that an armour lasts, so each such number of its WYT costs one unit more."""


def _strike(question: Question[Sheet]) -> Strike:
    blow = question.blow
    situation = question.situation
    attacker = question.attacker
    dice = showing(())
    if isinstance(blow, str):
        return Klo().aim_damage(blow, 1, attacker, situation, TypedDice(None), dice)[0]
    assert attacker is not None
    unrolled = Work(attacker, Scene(dice))  # without the table's attack roll
    return Klo().attack(unrolled, blow, [question.target], situation, TypedDice(None))[0]


def _chance_to_hit(question: Question[Sheet], budget: Budget) -> Fraction | None:
    contest = formulas.to_hit(question.house)
    if contest is None or isinstance(question.blow, str) or question.attacker is None:
        return None
    modifier = question.situation.modifier or 0
    both = formulas.sides(contest, question.attacker, question.target, modifier, question.house)
    return formulas.chance(contest, both, budget)


def _points(line: WoundLine, wound_die: Pool, budget: Budget) -> Chances[int]:
    pools: list[Pool] = []

    def listed(pool: Pool) -> Thrown:
        pools.append(pool)
        return 1, ""

    def total(faces: tuple[int, ...]) -> int:
        left = iter(faces)

        def thrown(pool: Pool) -> Thrown:
            return throw(pool, [next(left) for _ in range(pool.count)])

        return evaluate(line.points.root, thrown, lambda _: thrown(wound_die))[0]

    evaluate(line.points.root, listed, lambda _: listed(wound_die))
    return together([sums(pool, budget) for pool in pools], budget).map(total)


def _wear(question: Question[Sheet], budget: Budget) -> Chances[int]:
    wear = armour.wear_of(question.house)
    if wear is None:
        return Chances.sure(0)
    thrown = together([sums(pool, budget) for pool in wear.pools], budget)
    return thrown.map(lambda faces: max(0, roll(wear, showing(faces), "").total))


def _boxes_after(question: Question[Sheet], sheet: Sheet, effects: list[Effect], budget: Budget) -> Chances[int]:
    """Return the box that is marked once these effects are gained, by playing them with every throw of their dice."""
    ways = []
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        budget.spend(_EFFECT_RUN)
        known = waiting.pop()
        faces = chain(known, repeat(1))
        work = Work(sheet, question.scene(Dice(partial(lambda left, sides: next(left), faces))))
        for effect in effects:
            own.afflict(Run(Klo.effects, work), effect)
        draws = work.dice.draws
        for place in range(len(known), len(draws)):
            earlier = (*known, *repeat(1, place - len(known)))
            waiting += [(*earlier, face) for face in range(2, draws[place].sides + 1)]
        ways.append((Chances([(work.sheet.box, 1)], prod(draw.sides for draw in draws)), 1))
    return Chances.joined(ways)


def odds(question: Question[Sheet]) -> Odds:
    return with_inflicted(Klo.effects, question, partial(own_names.call_under, question.house, _odds))


def _odds(question: Question[Sheet]) -> Odds:
    strike = _strike(question)
    budget = Budget()
    start = question.target.box
    line = stored_wound(strike.line)
    points = _points(line, Pool(1, hit.WOUND_DIE[strike.training or hit.USUAL_TRAINING]), budget)
    points = points.map(lambda rolled: rolled + total_of(strike.bonuses))
    to_hit = _chance_to_hit(question, budget)

    lasts = armour.lasts(question.target, line, question.house)
    wear = _wear(question, budget) if lasts else Chances.sure(0)
    ruins = {piece.durability or 0 for piece in armour.worn(question.target, question.house)}

    @cache
    def classes(rung: int, lost: int = 0) -> Chances[int]:
        """Return the wound classes against the target with a box of this class marked, whose penalty lowers WYT."""
        budget.spend(_CLASS_RUN * len(points.weighted))
        sheet = replace(armour.worn_down(question.target, lost), box=max(0, first_box(rung)))
        return points.map(lambda each: max(0, hit.final_class(sheet, line, each, question.house)[0]))

    effects = left_by(question, strike.line)
    further_wounds = sum(each.do == "harm" for each in at_once(Klo.effects, effects))

    def last_ruin(lost: int) -> int:
        """Only the ruin of a piece changes what the next wound meets."""
        return max((each for each in ruins if each <= lost), default=0)

    @cache
    def inflicted(box: int, lost: int) -> Chances[int]:
        return _boxes_after(question, replace(armour.worn_down(question.target, lost), box=box), effects, budget)

    def boxes_after(box: int, rung: int, lost: int) -> Chances[int]:
        """Return the box after a wound of this class and all that it inflicts. `lost` includes that wound's wear."""
        after = hit.box_after(box, rung)
        if not (rung and further_wounds):
            return Chances.sure(after)
        return inflicted(after, last_ruin(lost) if further_wounds == 1 else lost)

    def is_mortal(box: int) -> bool:
        return rung_of(box) == MORTAL

    def next_state(state: int) -> Chances[int | None]:
        """A state is a box together with the WYT that the armour has lost, and a hit never lowers either."""
        box, lost = divmod(state, lasts + 1)
        rungs = classes(rung_of(box), last_ruin(lost))
        budget.spend(len(rungs.weighted) * len(wear.weighted) * (1 + lasts // _WEAR_RUN))

        def with_wear(total: int) -> Chances[int | None]:
            boxes = rungs.then(lambda rung: boxes_after(box, rung, total))
            return boxes.map(lambda to: None if is_mortal(to) else to * (lasts + 1) + total)

        return wear.map(lambda more: min(lasts, lost + more)).then(with_wear)

    dealt = classes(rung_of(start))
    standing = range(start * (lasts + 1), first_box(MORTAL) * (lasts + 1))[::-1]
    hits = None
    if to_hit is not None:
        ways = [(dealt, to_hit.numerator), (Chances.sure(0), to_hit.denominator - to_hit.numerator)]
        dealt = Chances.joined([way for way in ways if way[1]], to_hit.denominator)
    if standing:
        hits = mean_hits(standing[-1], next_state, standing)
    ends = dealt.then(lambda rung: wear.then(partial(boxes_after, start, rung)).map(lambda box: (rung, box)))
    by_class = {f"class_{rung}": dealt.map(rung.__eq__).mean(int) for rung in range(1, MORTAL + 1)}
    notes = {
        "never_falls": hits is None and bool(standing),
        "already_mortal": not standing,
        "usual_training": bool(line.points.names) and strike.training is None,
        "klo_attack": strike.evadable and to_hit is None,
    }
    return Odds(
        chances={
            **({} if to_hit is None else {"hit": to_hit}),
            "wound": dealt.mean(bool),
            **by_class,
            "mortal": ends.mean(lambda end: is_mortal(end[1])),
        },
        mean_damage=ends.mean(lambda end: end[1] - start),
        spread=spread(ends, lambda end: (end[0], is_mortal(end[1]))),
        hits_to_fell=hits,
        amount_names=CLASSES,
        notes=tuple(note for note, holds in notes.items() if holds),
    )
