"""This module has the order of `/fear`, and those that the panel gives about Morale."""

from typing import Literal

from msgspec.structs import replace

from rules.dice import TypedDice
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects import pinning
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.morale import fear
from rules.doombc.morale.steps import FireNear
from rules.effects import Effect
from rules.orders import Order
from rules.steps import EffectGained
from rules.work import Work


class FaceFear(Order, frozen=True, tag="fear"):
    telling = ("roll", "rolled", "hated")
    rating: int
    roll: int | None = None
    rolled: str | None = None
    mundane: bool = False
    hated: bool = False

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None or self.rolled is not None

    def carry_out(self, work: Work[Sheet]) -> None:
        typed = TypedDice(self.rolled)
        results = [draw.value for draw in typed.deal([d100.SIDES, *fear.ROW_DICE.values()])]
        typed.finish()
        facts = {"mundane": self.mundane, "hated": self.hated}
        fear.face(work, self.rating, tuple(fact for fact, holds in facts.items() if holds), self.roll, results)


class WarCry(Order, frozen=True, tag="war cry"):
    own = True
    needs_to_act = True

    def carry_out(self, work: Work[Sheet]) -> None:
        rating = min(fear.WORST_FEAR, work.sheet.trait("fear") + 1)
        EFFECTS.impose(work, Effect(kind="fearsome", level=rating, rounds=1, cause="war_cry"))
        EFFECTS.afflict(work, Effect(kind="fatigue", level=1))


class ReportFlight(Order, frozen=True, tag="flight"):
    """Only the table knows how far one who flees in Shock has got."""

    own = True
    state: Literal["shock_fleeing", "shock_cornered", "shock_fled"]

    def carry_out(self, work: Work[Sheet]) -> None:
        for shock in work.sheet.under.having("in_flight"):
            work.swap(shock, replace(shock, scope=(self.state,)))
            work.note(EffectGained(replace(shock, scope=(self.state,))))


class ReportFire(Order, frozen=True, tag="under fire"):
    """Fire has come near a Pinned character without being aimed at it, so there is no lull."""

    own = True

    def carry_out(self, work: Work[Sheet]) -> None:
        pinning.mark_fire(work, True)
        work.note(FireNear())
