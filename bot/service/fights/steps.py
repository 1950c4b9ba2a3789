"""These steps tell of the order and the turn."""

from rules.steps import OpenStep


class Joined(OpenStep, frozen=True, tag="joined"):
    names: tuple[str, ...]


class Left(OpenStep, frozen=True, tag="left"):
    names: tuple[str, ...]


class TurnBegan(OpenStep, frozen=True, tag="turn-began"):
    name: str
    round: int


class TurnEnds(OpenStep, frozen=True, tag="turn-ends"):
    pass


class FightEnded(OpenStep, frozen=True, tag="fight-ended"):
    round: int
    spawned: tuple[int, ...]
