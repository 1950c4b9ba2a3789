"""These steps tell of treatment and recovery."""

from msgspec.structs import replace

from rules.doombc.character.equipment import Equipment
from rules.doombc.character.sheet import Severity
from rules.orders import Treatment
from rules.steps import OpenStep, Step


class TreatmentBegun(OpenStep, frozen=True, tag="treatment-begun"):
    treat: Treatment
    part: str = ""


class FirstAid(Step, frozen=True, tag="first-aid"):
    severity: Severity


class Meditates(Step, frozen=True, tag="meditates"):
    pass


class CannotMeditate(Step, frozen=True, tag="cannot-meditate"):
    """The character lacks the talent or is senseless."""


class DaysRested(Step, frozen=True, tag="days-rested"):
    days: int
    rolls: tuple[int, ...] = ()
    """These are the T+0 tests that some days needed."""
    cared_for: bool = False
    """`days` then counts the times of healing, which may be eight hours apart."""


class CareGiven(Step, frozen=True, tag="care-given"):
    """These are the medic's daily tests, as roll and target."""

    tests: tuple[tuple[int, int], ...]
    passed: int

    def without_foreign(self) -> Step:
        return replace(self, tests=())


class DiseaseTested(Step, frozen=True, tag="disease-tested"):
    """The medic of a rest has made the day's test against a disease."""

    roll: int
    target: int

    def without_foreign(self) -> None:
        return None


class NothingHealed(Step, frozen=True, tag="nothing-healed"):
    pass


class PulledAway(OpenStep, frozen=True, tag="pulled-away"):
    pass


class BionicFitted(Step, frozen=True, tag="bionic-fitted"):
    piece: Equipment


class RecoveryRolled(Step, frozen=True, tag="recovery-rolled"):
    rolled: int
    bonus: int
    days: int
