"""The buttons under a sheet make these requests. A `key` is one of those that `holdings` gives."""

from bot.service.model import Request


class LevelUp(Request, frozen=True, tag="level up"):
    common = ()
    character: int
    figures: str
    lists: dict[str, str]
    """This is what joins each of the sheet's lists, by the list's heading."""


class TakeGear(Request, frozen=True, tag="take gear"):
    common = ()
    character: int
    texts: dict[str, tuple[str, ...]]
    """These are names, lines or lists of them, by the kind of gear."""


class EquipGear(Request, frozen=True, tag="equip gear"):
    """This request takes a weapon in hand, takes worn armour off, or puts spare armour on."""

    common = ()
    character: int
    key: str


class DropGear(Request, frozen=True, tag="drop gear"):
    common = ()
    character: int
    keys: tuple[str, ...]


class TakeEffect(Request, frozen=True, tag="take effect"):
    """The fields are as they were typed in the form."""

    common = ("rounds", "hours", "level", "gives")
    character: int
    effect: str
    rounds: str = ""
    hours: str = ""
    level: str = ""
    gives: str = ""


class EndEffects(Request, frozen=True, tag="end effects"):
    common = ()
    keys: dict[int, tuple[str, ...]]
    """The keys are listed by the character's id."""
