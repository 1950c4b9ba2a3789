"""These steps tell of d100 tests."""

import re

from msgspec.structs import replace

from rules.doombc.character.sheet import Skill
from rules.figures import Figure
from rules.infamy import Purchase
from rules.orders import Characteristic
from rules.steps import OpenStep, Step

_DEEDS = ("attack", "dodge", "parry", "spray", "medicae", "smother")
"""A character is seen to make the tests with these purposes. That any other was made can tell of a talent."""
_ASKED_FOR = re.compile(r"\btest( again)?$")
"""This is how the purpose of the die ends in a test that someone asked for by command."""


class TestSeen(OpenStep, frozen=True, tag="test-seen"):
    """This is a hidden character's test.

    Its roll is left out, since with the outcome it would tell the target number.
    """

    characteristic: Characteristic
    purpose: str
    passed: bool
    skill: Skill | None = None


class AttackRolled(Step, frozen=True, tag="attack-rolled"):
    """This is an open character's test against a hidden one, without the degrees and whatever that one adds to it."""

    characteristic: Characteristic
    purpose: str
    value: int
    modifiers: tuple[Figure, ...]
    roll: int
    passed: bool | None
    """It is None while the change waits."""
    typed: bool
    forced_by: str
    skill: Skill | None

    @property
    def target(self) -> int:
        return self.value + sum(modifier.value for modifier in self.modifiers)

    def while_waiting(self) -> Step:
        return replace(self, passed=None)


class Tested(Step, frozen=True, tag="tested"):
    characteristic: Characteristic
    purpose: str
    value: int
    modifiers: tuple[Figure, ...]
    roll: int
    passed: bool
    degrees: int
    typed: bool = False
    forced_by: str = ""
    """This is what decided the test whatever the target was."""
    skill: Skill | None = None
    draw: str = ""
    """This is the purpose of the test's die."""
    offers: tuple[Purchase, ...] = ()

    def gives_an_opening(self) -> bool:
        return self.purpose == "parry" and self.passed

    def for_sale(self) -> tuple[Purchase, ...]:
        return self.offers

    @property
    def is_missed_blow(self) -> bool:
        return self.purpose == "attack" and self.characteristic == "WS" and not self.passed

    def may_be_free(self) -> bool:
        return self.is_missed_blow

    def unsold(self) -> Step:
        return replace(self, offers=())

    @property
    def target(self) -> int:
        return self.value + sum(modifier.value for modifier in self.modifiers)

    def veiled(self) -> Step | None:
        if self.purpose not in _DEEDS and not _ASKED_FOR.search(self.draw):
            return None
        return TestSeen(self.characteristic, self.purpose, self.passed, self.skill and replace(self.skill, rank=0))

    def without_foreign(self) -> Step:
        """Every attack takes this form, or the form itself would tell that the target has something to hide."""
        own = tuple(figure for figure in self.modifiers if not figure.foreign)
        if own == self.modifiers and self.purpose != "attack":
            return self
        forced_by = "" if self.forced_by == "jam" else self.forced_by  # named only where the test would have passed
        return AttackRolled(
            self.characteristic,
            self.purpose,
            self.value,
            own,
            self.roll,
            self.passed,
            self.typed,
            forced_by,
            self.skill,
        )


class Rerolled(Step, frozen=True, tag="rerolled"):
    by: str


class PassedUnrolled(Step, frozen=True, tag="passed-unrolled"):
    by: str
