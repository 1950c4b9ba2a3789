"""This module says what a user asks of the rules. Fields are named after the options of the commands."""

from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct, structs

from rules.dice import Draw
from rules.effects.effect import Effect
from rules.figures import Figure
from rules.packaged import tagged_subclasses
from rules.sheet import Gear, Training
from rules.time.turns import Moment

if TYPE_CHECKING:
    from rules.work import Work

Location = Literal["head", "torso", "right_arm", "left_arm", "right_leg", "left_leg"]
HitLocation = Literal["head", "torso", "right_arm", "left_arm", "right_leg", "left_leg", "random"]
Characteristic = Literal["WS", "BS", "S", "T", "A", "I", "P", "W", "F", "Inf", "Cor"]
Treatment = Literal[
    "wounds",
    "bleeding",
    "burning",
    "limb",
    "stump",
    "amputate",
    "cauterise",
    "gangrene",
    "coma",
    "disease",
    "reattach",
    "bionic",
]
RestKind = Literal["active", "rest", "bed", "meditation"]
Reaction = Literal["dodge", "parry", "take"]
DamageType = Literal["I", "R", "X", "E", "C"]
BodyPart = Literal["head", "torso", "arm", "leg"]
USUAL_TREATMENT: Treatment = "wounds"


class Situation(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """These are the circumstances of a hit or an attack. None means that the option was not given.

    Modes, manoeuvres, aims, ranges and weak spots are words of the rule set.
    """

    location: HitLocation | None = None
    cover: int | None = None
    clear_cover: bool | None = None
    training: Training | None = None
    mode: str | None = None
    modifier: int | None = None
    aim: str | None = None
    range: str | None = None
    called: Location | None = None
    weak_spot: str | None = None
    roll: int | None = None
    situation: str | None = None
    """Words for every other circumstance, between commas."""
    hits: int | None = None
    flank: bool | None = None
    """A typed hit comes from outside the arc of a hand shield."""
    manoeuvre: str | None = None
    follow_up: str | None = None
    """This is the key of the follow-up that the attack is. No command has it as an option."""
    overridden: bool | None = None
    """A GM has given `override`, which waives what a manoeuvre or a state needs of the weapon and its wielder."""


class Strike(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A strike is the hits on their way to one target. It is stored while it waits for a reaction.

    A rule set may extend it with fields of its own, which the service stores and hands back unread.
    """

    line: str
    weapon: Gear | None = None
    locations: tuple[str, ...] = ("",)
    """There is one location for each hit."""
    cover: int = 0
    training: Training | None = None
    dice: tuple[Draw, ...] = ()
    """These damage dice are already known: typed in, or shared by all under one blast."""
    evadable: bool = False
    declared: Moment | None = None
    sender: str = ""
    """The strikes that one attacker sends in one turn have the same sender."""
    waived: tuple[str, ...] = ()
    bonuses: tuple[Figure, ...] = ()
    """The attacker adds each of these to the part of a hit that its `of` names."""
    again_at: int | None = None
    """It comes after the attack's own strikes, and falls again on the target at this place."""
    backfires: bool = False
    """It falls on the attacker."""
    inflicts: tuple[tuple[str, Effect], ...] = ()
    """These are copies of the own effects that its line names, each after the spelling of that name."""

    @property
    def is_a_hit(self) -> bool:
        """It has damage and a location to rule on, which a manoeuvre may lack."""
        return True

    @property
    def own_cover(self) -> bool:
        """It meets the cover that its target is in, and not `cover`."""
        return False


OwnStrike = Any
"""A rule set is handed back only the strikes that it sent, so it may take them as its own kind of `Strike`."""


class Adjustment(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An adjustment is a GM's ruling on a strike. None leaves that part as it was."""

    target: str | None = None
    damage: str | None = None
    location: Location | None = None
    cover: int | None = None
    type: str | None = None
    waive: tuple[str, ...] | None = None
    row: int | None = None
    missed: bool | None = None
    """The blow did not land. This can be said of one for which nothing was rolled to hit."""


class RowRuling(Struct, frozen=True, omit_defaults=True):
    """This is a table's own version of one critical row."""

    type: DamageType
    location: BodyPart
    level: int
    text: str = ""
    use_level: int | None = None
    without: tuple[str, ...] = ()

    @property
    def row(self) -> tuple[str, str, int]:
        return self.type, self.location, self.level


class Order(Struct, frozen=True, omit_defaults=True, tag_field="order"):
    """An order is a change to a sheet that only some rule sets have. The service checks rights, and hands it on unread.

    A subclass has the name of its command as its tag, and is stored under that. A field with a default is an option.
    """

    own: ClassVar[bool] = False
    """The character does this itself, so only its player or a GM may give the order."""
    needs_to_act: ClassVar[bool] = False
    """It is refused to a character who can take no action, unless a GM overrides that."""
    harms: ClassVar[bool] = True
    """Giving it to another player's character needs consent."""
    tells_of_sheet: ClassVar[bool] = True
    """It can be refused for what is on the sheet, so only those who may see the sheet can give it."""
    telling: ClassVar[tuple[str, ...]] = ()
    """These options tell more of a hidden character than players may observe."""

    @classmethod
    def command(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def is_for_one(self) -> bool:
        """This says whether it holds a typed roll, which cannot stand for several characters."""
        return False

    def carry_out(self, work: "Work[Any]") -> None:
        raise NotImplementedError(self)

    def carry_out_on(self, work: "Work[Any]", other: "Work[Any]") -> None:
        """Carry the order out with a second character, which a `PairOrder` always has."""
        raise NotImplementedError(self)


class PairOrder(Order, frozen=True):
    """One character carries out this order on another. `harms` is then about that other."""

    own = True


class WeaponOrder(Order, frozen=True):
    """A character carries out this order with one of its weapons. The service finds the weapon by its name."""

    own = True
    weapon: str | None = None
    place: int | None = None
    """An offer names the weapon by its place on the sheet instead."""

    def carry_out(self, work: "Work[Any]") -> None:
        self.carry_out_with(work, self.place)

    def carry_out_with(self, work: "Work[Any]", place: int | None) -> None:
        raise NotImplementedError(self)


def uses_of_orders(package: str) -> dict[str, list[str]]:
    """Return the commands of the orders that a package declares, each with its options, for `RuleSet.uses`."""
    uses = {}
    for order in tagged_subclasses(Order):
        if order.__module__.startswith(f"{package}."):
            options = [field.name for field in structs.fields(order) if not field.required]
            if issubclass(order, PairOrder):
                options.append("other")
            if order.needs_to_act:
                options.append("override")
            uses[order.command()] = options
    return uses
