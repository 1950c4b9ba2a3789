"""These are the steps of `klo`."""

from msgspec.structs import replace

from rules.figures import Figure
from rules.klo.sheet import CLASSES
from rules.sheet import Gear, Training
from rules.steps import KeptNames, OpenStep, Outcome, Remarked, Step, Struck


class Wounded(Outcome, frozen=True, tag="klo-wounded"):
    """This is the outcome of a hit. Rung 0 is no wound, and below 0 the hit was stopped."""

    rung: int
    box: int

    def veiled(self) -> Step:
        return Struck()


class StrengthRolled(OpenStep, frozen=True, tag="klo-strength"):
    line: str
    working: str
    rung: int
    points: int
    typed: bool
    bonuses: tuple[Figure, ...] = ()

    def without_foreign(self) -> Step:
        """The total takes the place of the line's dice, since the two together would tell the attacker's bonuses."""
        _dice, _, damage_type = self.line.partition(" ")
        line = f"{CLASSES[min(self.rung, len(CLASSES) - 1)]}{self.points:+} {damage_type}".strip()
        return replace(self, line=line, working="", bonuses=())

    def while_waiting(self) -> Step:
        return self


class WoundDie(Step, frozen=True, tag="klo-wound-die"):
    stays_with_its_hit = True

    training: Training
    sides: int
    assumed: bool
    own: bool = False
    """It is about the character's own new weapon, and not about a hit on them."""

    def veiled(self) -> Step:
        return Remarked() if self.own else self

    def without_foreign(self) -> None:
        """The training is the attacker's."""


class ClassLowered(Step, frozen=True, tag="klo-class-lowered"):
    klo: int
    before: int
    after: int


class PointsReduced(Step, frozen=True, tag="klo-points"):
    points: int
    armour: int | None
    type_modifier: int
    toughness: int
    left: int
    bonuses: tuple[Figure, ...] = ()
    """These are the ones that are in `toughness`."""
    beside: int = 0
    """The pieces that stack have these points."""
    ignores_armour: bool = False
    type: str = ""
    """Of several types, this one counted."""


class ArmourWorn(Step, frozen=True, tag="klo-armour-worn"):
    gear: Gear
    before: int
    after: int


class NotRolled(OpenStep, frozen=True, tag="klo-not-rolled"):
    """Nothing was rolled to hit, so the wound stands unless a GM calls a miss."""

    stays_with_its_hit = True
    doubts_the_hit = True


class RuledMiss(OpenStep, frozen=True, tag="klo-ruled-miss"):
    """A GM has called a miss."""

    denies_the_hit = True


class ClassShifted(Step, frozen=True, tag="klo-class-shifted"):
    left: int
    class_step: int
    before: int
    after: int


class BoxMarked(Step, frozen=True, tag="klo-box"):
    before: int
    after: int
    penalty: int


class Standing(Step, frozen=True, tag="klo-standing"):
    box: int
    penalty: int


class MortallyWounded(OpenStep, frozen=True, tag="klo-mortal"):
    pass


class StatShown(Step, frozen=True, tag="klo-stat"):
    stat: str
    value: int
    penalty: int
    bonuses: tuple[Figure, ...] = ()
    modifier: int = 0
    """The attack's modifier is in `value`."""


class NothingHeals(OpenStep, frozen=True, tag="klo-nothing-heals"):
    pass


class ContestSeen(OpenStep, frozen=True, tag="klo-contest-seen"):
    hit: bool


class OwnSideRolled(Step, frozen=True, tag="klo-own-side"):
    """This is an open character's side of the table's attack roll against a hidden one."""

    working: str
    total: int
    hit: bool


class Contested(Step, frozen=True, tag="klo-contest"):
    """This is the table's own attack roll. It has figures of both sides."""

    attack: str
    attack_total: int
    defence: str
    defence_total: int
    hit: bool
    bonuses: tuple[Figure, ...] = ()
    under: str = ""
    """A formula that rolls under has this sign. `attack` is then its left side, and `defence` its right."""
    attack_is_own: bool = False
    """`attack` names no figure of the target."""

    def veiled(self) -> Step:
        return ContestSeen(self.hit)

    def without_foreign(self) -> Step:
        return OwnSideRolled(self.attack, self.attack_total, self.hit) if self.attack_is_own else self.veiled()


class TalentsKept(KeptNames, frozen=True, tag="klo-talents-kept"):
    """Talents that are not automated."""
