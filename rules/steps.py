"""Steps: what the rules did, as typed facts. Tags are stored in the journal, so they never change."""

from __future__ import annotations

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.effects import Effect
from rules.effects.declarations import has_common_tag
from rules.figures import Figure
from rules.infamy import Purchase
from rules.sheet import Gear, GearKind, Look

Cause = Literal["ruling", "row", "toughness", "bleeding", "suffocating", "below_zero", "ran_out", "destroyed"]
"""These are the causes of a death. A `ruling` is a GM's, and what `ran_out` is a fatal effect."""


def _is_foreign(value: object) -> bool:
    return isinstance(value, Figure) and value.foreign


class Step(Struct, frozen=True, omit_defaults=True, tag_field="step"):
    denies_the_hit: ClassVar[bool] = False
    """A GM has called the blow a miss."""
    doubts_the_hit: ClassVar[bool] = False
    """Nothing was rolled to hit, so a result that has this step does not claim a hit."""
    stops_the_attack: ClassVar[bool] = False
    """The attack was never made, so nothing follows for its targets."""
    stays_with_its_hit: ClassVar[bool] = False
    """Players see this step under its own hit, even where several hits on a hidden character are summed up."""
    opens_an_aside: ClassVar[bool] = False
    """From here on an attacker's steps tell what befalls the attacker, so a result keeps them apart from the hit."""

    def veiled(self) -> Step | None:
        """Return what players see of this step on a character whose figures are secret. By default, nothing."""
        return None

    def without_foreign(self) -> Step | None:
        """Return what players see of it when the other side of the attack has secret figures. Those are left out."""
        kept = {}
        for name in self.__struct_fields__:
            held = getattr(self, name)
            if _is_foreign(held):
                return None
            if isinstance(held, tuple) and any(map(_is_foreign, held)):
                kept[name] = tuple(each for each in held if not _is_foreign(each))
        return replace(self, **kept) if kept else self

    def while_waiting(self) -> Step | None:
        """Return what is left of the form that players see, in a change that waits and has a hidden character in it."""
        return None

    def gives_an_opening(self) -> bool:
        """Players see this step happen, and talents offer follow-ups after it."""
        return False

    def for_sale(self) -> tuple[Purchase, ...]:
        """Return what its character could still buy, when it was played."""
        return ()

    def may_be_free(self) -> bool:
        """Say whether a talent may give what the step offers without a point."""
        return False

    def empties_pool(self) -> bool:
        """Its character spent the last Infamy point here."""
        return False

    def unsold(self) -> Step:
        """Return the step without what it offers."""
        return self

    def waivable(self) -> tuple[str, ...]:
        """Return the kinds of consequence that a GM may waive in this step."""
        return ()


class OpenStep(Step, frozen=True):
    """An open step gives no figure away."""

    def veiled(self) -> Step | None:
        return self


class Outcome(Step, frozen=True):
    """Heads the steps of one hit."""


class DiceRolled(Step, frozen=True, tag="dice-rolled"):
    """On a hidden character the dice would give away an amount, such as of healing, or the rule that rolled them."""

    notation: str
    working: str
    total: int


class DiceUnneeded(Step, frozen=True, tag="dice-unneeded"):
    """So many typed dice were left over, because of how a test fell."""

    count: int


class Struck(Outcome, frozen=True, tag="struck"):
    """This is all that can be seen of a hit on a character whose figures are secret."""

    location: str = ""

    def while_waiting(self) -> Step:
        return Struck()  # armour can move a hit


class Looks(OpenStep, frozen=True, tag="looks"):
    look: Look
    unchanged: bool = False
    """The character looked the same before."""


class Died(OpenStep, frozen=True, tag="died"):
    cause: Cause = "ruling"


class Revived(OpenStep, frozen=True, tag="revived"):
    pass


def visible(effect: Effect) -> Effect:
    """Return the effect without the figures that follow from the sheet, such as AP lost or minutes that
    depend on T.b.
    """
    if effect.declared or effect.counts:
        effect = replace(effect, declared=None, leads_to=(), counts=())
    if effect.secret_timer:
        effect = replace(effect, secret_timer=False, rounds=None, ends=None, turns=None, minutes=None)
    if effect.secret_level:
        effect = replace(effect, secret_level=False, level=0)
    if has_common_tag(effect, "secret_level") or effect.cause in ("fatigue", "treatment"):
        return replace(effect, level=0, minutes=None)
    return replace(effect, gives=(), fatal=False) if effect.gives or effect.fatal else effect


class EffectGained(Step, frozen=True, tag="effect-gained"):
    effect: Effect

    def veiled(self) -> Step:
        return EffectGained(visible(self.effect))


class EffectEnded(Step, frozen=True, tag="effect-ended"):
    effect: Effect

    def veiled(self) -> Step:
        return EffectEnded(visible(self.effect))


class Remarked(OpenStep, frozen=True, tag="remarked"):
    pass


class Remark(Step, frozen=True):
    """Something was assumed or left out. On a hidden character the GM must still learn that there is a remark."""

    def veiled(self) -> Step:
        return Remarked()


class KeptNames(Remark, frozen=True):
    """Talents, traits or skills that a sheet keeps by name only."""

    names: tuple[str, ...]


class MisreadingMended(Remark, frozen=True, tag="misreading-mended"):
    """An earlier release stored this wrongly, and its meaning is certain."""

    text: str
    now: str


class MisreadingLeft(Remark, frozen=True, tag="misreading-left"):
    """An earlier release may have stored this wrongly, and only the GM can tell."""

    text: str


class StaysALabel(Remark, frozen=True, tag="stays-a-label"):
    """An earlier release kept these effects as labels, and today their names have rules."""

    names: tuple[str, ...]


Misreading = MisreadingMended | MisreadingLeft | StaysALabel


class Assumed(Remark, frozen=True, tag="assumed"):
    stats: tuple[str, ...]
    value: int


class StatsSet(Step, frozen=True, tag="stats-set"):
    line: str


class GearAdded(Step, frozen=True, tag="gear-added"):
    kind: GearKind
    gear: Gear


class GearRemoved(Step, frozen=True, tag="gear-removed"):
    kind: GearKind
    gear: Gear


class NotAutomated(Remark, frozen=True, tag="not-automated"):
    words: tuple[str, ...]
    plain_to_see: bool = False
    """The words name something that players see anyway, and are no part of a sheet."""

    def veiled(self) -> Step:
        return self if self.plain_to_see else Remarked()


class InitiativeRolled(Step, frozen=True, tag="initiative-rolled"):
    working: str
    total: int
    bonuses: tuple[Figure, ...] = ()
    """These had a part in the dice or the figures of the working."""
    added: tuple[Figure, ...] = ()
    """These come on top of the working, and are part of the total."""


class Overridden(OpenStep, frozen=True, tag="overridden"):
    obstacle: str


class Unable(OpenStep, frozen=True, tag="unable"):
    obstacle: str


class RestSkipped(OpenStep, frozen=True, tag="rest-skipped"):
    obstacle: str
