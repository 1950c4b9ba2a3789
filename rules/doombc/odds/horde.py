"""This module gives exact odds against a horde, its tests of morale included."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.dice import Dice
from rules.dice.source import PERCENTILE
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Horde, Sheet
from rules.doombc.damage import hit
from rules.doombc.hordes import hit as hordes_hit
from rules.doombc.hordes import magnitude as hordes_magnitude
from rules.doombc.notation import read_damage
from rules.doombc.odds.body import Bodies
from rules.doombc.odds.hit import Merit, damage_rolls
from rules.odds.chances import RULE_RUN, Budget, Chances
from rules.odds.question import Odds, Question, showing, spread
from rules.work import Scene, Work

_COST_OF_A_HIT = 10
"""This much of the budget is spent on each state that a hit meets."""


class Crowd(NamedTuple):
    magnitude: int
    horde: Horde | None


class Cutting(NamedTuple):
    """Part of the way through a strike."""

    lost: int
    swap_for: int
    beaten: bool


class _Calculation:
    def __init__(self, question: Question[Sheet]) -> None:
        self.question = question
        self.budget = Budget()
        self.amounts = Bodies(question, False, self.budget).amounts
        self.shaken = cache(self._shaken)

    def work(self, crowd: Crowd, dice: Dice) -> Work[Sheet]:
        sheet = replace(self.question.target, wounds=crowd.magnitude, horde=crowd.horde, dead=not crowd.magnitude)
        return Work(sheet, Scene(dice, self.question.house, self.question.now))

    def after(self, crowd: Crowd, act: Callable[[Work[Sheet]], None]) -> Chances[Crowd]:
        """The act may roll one d100 at most."""
        ends = []
        for roll in range(1, PERCENTILE + 1):
            work = self.work(crowd, showing([roll]))
            act(work)
            ends.append(Crowd(work.sheet.wounds, work.sheet.horde))
            if not work.dice.draws:
                break
        self.budget.spend(RULE_RUN * len(ends))
        return Chances.even(ends).map(lambda end: end)

    def _shaken(self, crowd: Crowd, lost: int, burns: bool) -> Chances[Crowd]:
        burned = min(lost, crowd.magnitude) if burns else 0
        ends = self.after(crowd, lambda work: hordes_magnitude.lose(work, lost))
        ends = ends.then(lambda each: self.after(each, lambda work: hordes_magnitude.face_flame(work, burned)))
        return ends.then(lambda each: self.after(each, hordes_magnitude.face_losses))

    def losses(self, strike: Strike) -> Chances[int]:
        line = read_damage(strike.line)
        target = self.question.target
        landed = hit.Hit(Work(target, self.question.scene(showing(()))), strike, line, "torso")
        protection = landed.protection()
        if protection is None:
            return Chances.sure(0)
        beats = cache(partial(hordes_hit.beats_soak, landed, protection))
        further_loss = hordes_hit.further_loss(target, line, strike)

        @cache
        def rolls(index: int, swap_for: int) -> Chances[tuple[bool, bool]]:
            def outcome(rolled: Merit) -> tuple[bool, bool]:
                total, _, _, unswapped = rolled
                return beats(total), not unswapped

            return damage_rolls(line, hit.aimed(strike, index), swap_for, self.budget).map(outcome)

        def cut(index: int, so_far: Cutting, beaten: bool, swapped: bool) -> Chances[Cutting]:
            lost = Chances.sure(so_far.lost + beaten)
            for _, text in further_loss.of_hit(index, beaten, so_far.beaten):
                lost = lost.then(lambda total, text=text: self.amounts(text).map(total.__add__))  # type: ignore[misc]
            swap_for = 0 if swapped else so_far.swap_for
            return lost.map(lambda total: Cutting(min(total, target.wounds), swap_for, beaten or so_far.beaten))

        def one_hit(index: int, cuttings: Chances[Cutting]) -> Chances[Cutting]:
            self.budget.spend(_COST_OF_A_HIT * len(cuttings.weighted))
            alike = index if hit.aimed(strike, index) != strike else 0  # so that equal hits are counted once
            return cuttings.then(
                lambda each: rolls(alike, each.swap_for).then(lambda rolled: cut(index, each, *rolled))
            )

        cuttings = Chances.sure(Cutting(0, hit.swap_for(strike, landed.work), False))
        for index in range(len(strike.locations)):
            cuttings = one_hit(index, cuttings)
        return cuttings.map(lambda each: each.lost)

    def met_by(self, crowds: Chances[Crowd], sent: Sequence[tuple[Strike, int]], total: int) -> Chances[Crowd]:
        alike: list[tuple[Strike, int]] = []
        for strike, weight in sent:
            bare = replace(strike, locations=("torso",) * len(strike.locations), evade_modifier=0)
            before = next((each for each in alike if each[0] == bare), (bare, 0))
            alike = [each for each in alike if each is not before] + [(bare, before[1] + weight)]
        misses = total - sum(weight for _, weight in alike)
        parts = [(self.losses(strike), weight) for strike, weight in alike]
        losses = Chances.joined([*parts, *([(Chances.sure(0), misses)] if misses else [])], total)
        burns = any(hordes_hit.burns(read_damage(strike.line)) for strike, _ in alike)
        return crowds.then(
            lambda crowd: losses.then(lambda lost: self.shaken(crowd, lost, burns) if lost else Chances.sure(crowd))
        )


def odds(
    question: Question[Sheet], blows: Sequence[tuple[Sequence[tuple[Strike, int]], int]], chances: dict[str, Fraction]
) -> Odds:
    """Each blow is the strikes that it may send with their weights, and the weight of all its outcomes."""
    calculation = _Calculation(question)
    target = question.target
    ends = Chances.sure(Crowd(target.wounds, target.horde))
    for sent, total in blows:
        ends = calculation.met_by(ends, sent, total)

    def falls(crowd: Crowd) -> bool:
        return not crowd.magnitude or hordes_magnitude.broken(calculation.work(crowd, showing(())).sheet)

    return Odds(
        chances=chances | {"thin": ends.mean(lambda crowd: crowd.magnitude < target.wounds), "break": ends.mean(falls)},
        mean_damage=ends.mean(lambda crowd: target.wounds - crowd.magnitude),
        spread=spread(ends, lambda crowd: (target.wounds - crowd.magnitude, falls(crowd))),
        hits_to_fell=None,
        notes=("morale",),
        measure="magnitude",
    )
