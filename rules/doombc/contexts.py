"""The rules of a feature are shown these contexts."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from rules.doombc.attack.strike import Strike
from rules.orders import Characteristic
from rules.steps import Cause

if TYPE_CHECKING:  # sheets and lines ask the hooks themselves
    from rules.dice import TypedDice
    from rules.doombc.attack.plan import AttackPlan
    from rules.doombc.character.gear import Armour, DamageLine, Weapon
    from rules.doombc.character.sheet import Sheet
    from rules.doombc.hooks import ArmourFlag
    from rules.work import Work


class Score(NamedTuple):
    sheet: Sheet
    characteristic: Characteristic


class Test(NamedTuple):
    sheet: Sheet
    characteristic: Characteristic
    purpose: str
    about: tuple[str, ...] = ()
    """This is what it is against, such as `stunned` or `death`, or that it is for a `called` shot or a `power`."""


class Barred(NamedTuple):
    """This is an action, and the kind of effect that bars it."""

    sheet: Sheet
    action: str
    kind: str


class Wielding(NamedTuple):
    sheet: Sheet
    line: DamageLine
    reach: str = ""
    """This is given only where the question is whether the weapon can be used."""


class Attacking(NamedTuple):
    work: Work[Sheet]
    attack: AttackPlan
    missed: bool = False
    typed: TypedDice | None = None


class Sprayed(NamedTuple):
    line: DamageLine
    degrees: int
    """These are the degrees of the failure to get clear."""


class Parrying(NamedTuple):
    work: Work[Sheet]
    weapon: Weapon | None
    parried: DamageLine

    @property
    def both_weapons(self) -> dict[str, str]:
        return self.parried.qualities | (self.weapon.damage.qualities if self.weapon else {})


class Placing(NamedTuple):
    work: Work[Sheet]
    strike: Strike
    location: str
    tags: dict[str, str]


class Blow(NamedTuple):
    """A blow is one hit on one location of a target."""

    sheet: Sheet
    line: DamageLine
    strike: Strike
    location: str
    piece: Armour | None = None
    """The worn piece in question, once there is one."""

    @property
    def tags(self) -> dict[str, str]:
        return self.piece.tags if self.piece else {}

    def piece_flag(self, name: ArmourFlag) -> str:
        return self.piece.flag(name) if self.piece else ""


class Impact(NamedTuple):
    """This is what is known of a hit once it has met the armour."""

    line: DamageLine
    breached: bool
    wounded: bool
    high_die: bool = False


class Shielding(NamedTuple):
    """This hit would do something, unless a force field stops it."""

    work: Work[Sheet]
    line: DamageLine


class Loss(NamedTuple):
    """Wounds about to be lost."""

    work: Work[Sheet]
    line: DamageLine | None
    strike: Strike | None
    already_below: bool


class Struck(NamedTuple):
    """This is what an attacker's strike came to. One that still waits counts as having hurt."""

    work: Work[Sheet]
    strike: Strike
    hurt: bool
    killed: bool
    late: bool
    """It had waited for a reaction."""
    unsoaked: int = 0
    put_out: bool = False
    """It killed a person, or knocked them out."""
    afflicted: bool = False
    """It left the target with an effect."""
    qualities: Mapping[str, str] = {}
    """These are the qualities of the strike's line."""
    landed: bool = False
    """A hit of it was not evaded, and left the target on their feet."""
    reached: bool = False
    """A hit of it has arrived, so that the target's figures decided whether it `hurt`."""
    weapon_broke: bool = False
    """The Power Field that parried it broke the attacker's weapon."""


class Threat(NamedTuple):
    """A threat is an effect or another consequence that is about to befall a character."""

    sheet: Sheet
    kind: str
    bypass: bool
    """It comes from something against which daemonic traits fail."""
    from_row: bool
    for_good: bool = False
    """A row destroys the organ."""


class Gaining(NamedTuple):
    work: Work[Sheet]
    kind: str
    draw: str
    """This names the purposes of any dice."""


class Dying(NamedTuple):
    work: Work[Sheet]
    cause: Cause
