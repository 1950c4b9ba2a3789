"""These steps tell of manoeuvres."""

from msgspec.structs import replace

from rules.sheet import Gear
from rules.steps import OpenStep, Remark, Step


class ContestSeen(OpenStep, frozen=True, tag="contest-seen"):
    won: bool
    wounds: bool = False


class Contested(Step, frozen=True, tag="contested"):
    """This is how a manoeuvre's opposed test came out for the attacker. It is told among the target's steps."""

    won: bool
    margin: int
    wounds: bool = False
    """A hit follows."""

    def veiled(self) -> Step:
        return ContestSeen(self.won, self.wounds)

    def without_foreign(self) -> Step:
        return self.veiled()


class WeaponDropped(Step, frozen=True, tag="weapon-dropped"):
    weapon: Gear

    def veiled(self) -> Step:
        return WeaponDropped(replace(self.weapon, line=""))


class NothingToDrop(OpenStep, frozen=True, tag="nothing-to-drop"):
    pass


class NoHold(OpenStep, frozen=True, tag="no-hold"):
    """The grapple was over, or another had begun, by the time that the move landed."""


class DraggedSeen(OpenStep, frozen=True, tag="dragged-seen"):
    pass


class Dragged(Step, frozen=True, tag="dragged"):
    metres: int

    def veiled(self) -> Step:
        return DraggedSeen()

    def without_foreign(self) -> Step:
        return DraggedSeen()


class Thrown(Remark, frozen=True, tag="thrown"):
    """These are the figures of a throw, for a light body and for a heavy one. Without metres, the heavy one fails."""

    light_metres: int
    light_damage: int
    metres: int
    damage: int
