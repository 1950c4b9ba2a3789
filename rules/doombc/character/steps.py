"""These steps tell of changes to a character's sheet."""

from typing import Literal

from rules.orders import Characteristic
from rules.steps import KeptNames, OpenStep, Remark, Step


class CharacteristicHurt(OpenStep, frozen=True, tag="characteristic-hurt"):
    characteristic: Characteristic


class CharacteristicChanged(Step, frozen=True, tag="characteristic"):
    characteristic: Characteristic
    before: int
    after: int
    maximum: int
    permanent: bool = False
    hours_per_point: int = 1
    blocked_until: str = ""

    def veiled(self) -> Step | None:
        return CharacteristicHurt(self.characteristic) if self.after < self.before else None


class Unblocked(Step, frozen=True, tag="unblocked"):
    conditions: tuple[str, ...]


class SkillsUnlisted(Step, frozen=True, tag="skills-unlisted"):
    keys: tuple[str, ...]


class TraitsMissing(Remark, frozen=True, tag="traits-missing"):
    key: str
    line: str


class QualitiesKept(Remark, frozen=True, tag="qualities-kept"):
    """Known by name, and not automated."""

    family: Literal["quality", "tag"]
    keys: tuple[str, ...]
    others: tuple[str, ...] = ()


class NamesKept(KeptNames, frozen=True, tag="names-kept"):
    """Talents, traits or skills that are not automated."""


class SkillsUnknown(KeptNames, frozen=True, tag="skills-unknown"):
    """The rules have no skills of these names."""


class LegUnfit(Remark, frozen=True, tag="leg-unfit"):
    """A marine has been given a bionic leg that is not the Legion's."""
