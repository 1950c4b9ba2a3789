"""A `Work` is a sheet in the middle of a change, with the steps taken so far."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from rules import limits
from rules.dice import Dice, parse, roll
from rules.dice.source import PERCENTILE
from rules.effects.effect import Effect, anchored
from rules.errors import Refusal
from rules.infamy import Purchase
from rules.orders import RowRuling
from rules.sheet import BaseSheet, GearFinder, no_gear
from rules.steps import Cause, DiceRolled, Died, EffectEnded, EffectGained, Step
from rules.time.budget import Budget
from rules.time.turns import Moment

S = TypeVar("S", bound=BaseSheet)


@dataclass(frozen=True, slots=True)
class Scene:
    """Everything outside the sheet that the rules may read."""

    dice: Dice
    house: Mapping[str, str] = field(default_factory=dict)
    now: Moment | None = None
    """New effects count from this turn. It is None outside a fight."""
    rulings: Sequence[RowRuling] = ()
    find_gear: GearFinder = no_gear
    bought: Collection[Purchase] = ()
    entry: int = 0
    """This number is the same for all that one command does."""
    work_on: Callable[[int], Work[Any] | None] = lambda character_id: None
    """Opens another character's sheet for change. Whoever gave the scene stores it and reports its steps."""
    updated: BaseSheet | None = None
    """While a file's sheet is read: the sheet that it will update, so that the file need not give every figure."""
    budget: Budget = field(default_factory=Budget)


class Work(Generic[S]):
    """Sheets are frozen: `sheet` is replaced as the rules go, and the one passed in stays as it was."""

    in_play = True
    """This is false while odds try the rules out. They count Wounds themselves, and Fatigue deals no harm there."""
    land_harm: Callable[[Any], None] | None = None
    """Odds set this to take over each strike that an effect deals."""

    def __init__(self, sheet: S, scene: Scene, who: int = 0) -> None:
        self.sheet = sheet
        self.scene = scene
        self.dice = scene.dice
        self.steps: list[Step] = []
        self.who = who
        """This is the character's id."""
        self.depth = 0
        """This is how many effects are acting, one inside another."""
        self.killed_by: Effect | None = None
        self.deadlines_passed: list[tuple[int, Effect]] = []
        """These effects have reached their deadlines in a rest, each after so many seconds."""

    def other(self, character_id: int | None) -> Work[S] | None:
        """Return the work on another character's sheet, if there is one. It is the rules' one way to change two."""
        other = None if character_id is None else self.scene.work_on(character_id)
        if other is not None:
            other.depth = max(other.depth, self.depth)
        return other

    def note(self, step: Step) -> None:
        self.steps.append(step)

    def change(self, **fields: Any) -> None:
        self.sheet = replace(self.sheet, **fields)

    def amount(self, notation: str, purpose: str) -> int:
        """Return a number, or roll dice in the open. The result is never below 0."""
        expression = parse(notation)
        rolled = roll(expression, self.dice, purpose)
        if expression.pools:
            self.note(DiceRolled(str(expression), rolled.working, rolled.total))
        elif rolled.total < 0:
            raise Refusal("amount-negative", amount=notation)
        return max(0, rolled.total)

    def percentile(self, purpose: str, *thresholds: int) -> int:
        """Roll a d100 of which all that counts is which of the thresholds it is over."""
        return self.dice.roll(PERCENTILE, purpose)

    def die(self, cause: Cause = "ruling") -> None:
        if not self.sheet.dead:
            self.change(dead=True)
            self.note(Died(cause))

    def gain(self, effect: Effect) -> Effect:
        """Levels add up and a lasting state is held once. Timed effects overlap, each with its own end."""
        effect = anchored(effect, self.scene.now)
        adds_up = self.sheet.declarations.of(effect).levels
        if adds_up:
            effect = replace(effect, level=max(1, effect.level))
        for held in self.sheet.effects:
            if adds_up and (held.key, held.part) == (effect.key, effect.part) and not (held.timed or effect.timed):
                level = min(limits.NUMBER, held.level + effect.level)
                effect = replace(held, level=level, secret_level=held.secret_level or effect.secret_level)
            elif replace(held, progress=0, counts=effect.counts) == effect and not adds_up:
                effect = held
            else:
                continue
            self.swap(held, effect)
            break
        else:
            self.change(effects=(*self.sheet.effects, effect))
        self.note(EffectGained(effect))
        return effect

    def swap(self, old: Effect, new: Effect) -> None:
        effects = list(self.sheet.effects)
        effects[effects.index(old)] = new
        self.change(effects=tuple(effects))

    def end(self, which: Callable[[Effect], bool]) -> list[Effect]:
        ended = [effect for effect in self.sheet.effects if which(effect)]
        if ended:
            self.change(effects=tuple(effect for effect in self.sheet.effects if not which(effect)))
            self.steps += map(EffectEnded, ended)
        return ended
