"""Effects take these steps in every rule set."""

from msgspec.structs import replace

from rules.effects.effect import Effect
from rules.steps import OpenStep, Step, visible


class EffectActs(Step, frozen=True, tag="effect-acts"):
    """An effect acts, and the steps after this one say how."""

    effect: Effect

    def veiled(self) -> Step:
        return replace(self, effect=visible(self.effect))


class EffectReminds(Step, frozen=True, tag="effect-reminds"):
    effect: Effect
    text: str
    """This is the table's own words or, for a built-in effect, the key of a `reminder-` message."""
    tells_of_sheet: bool = False
    """Only some sheets get it, so players do not see it on a hidden character."""

    def veiled(self) -> Step | None:
        return None if self.effect.own_words or self.tells_of_sheet else replace(self, effect=visible(self.effect))


class EffectKeptOff(Step, frozen=True, tag="effect-kept-off"):
    """The character is immune to this own effect."""

    name: str


class EffectCounted(Step, frozen=True, tag="effect-counted"):
    effect: Effect
    count: int
    limit: int
    shown: bool = False
    """The effect's own description gives the count."""
    counter: str = ""


class OpposedSeen(OpenStep, frozen=True, tag="opposed-seen"):
    won: bool


class Opposed(Step, frozen=True, tag="opposed"):
    """This is the result of an opposed test, for the side that began it."""

    won: bool
    margin: int

    def veiled(self) -> Step:
        return OpposedSeen(self.won)

    def without_foreign(self) -> Step:
        return OpposedSeen(self.won)
