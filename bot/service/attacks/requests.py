"""These are the requests of `/damage`, `/attack` and `/roll`, and the answer to a waiting hit."""

from bot.service.model import Request
from rules.orders import (
    Reaction,
    Situation,
)


class Damage(Request, frozen=True, tag="damage"):
    common = ("rolled", "attacker")
    telling = ("damage", "rolled", "training")
    subject = "attacker"
    target: str
    damage: str
    situation: Situation = Situation()
    rolled: str | None = None
    attacker: str | None = None
    secret: bool = False


class Attack(Request, frozen=True, tag="attack"):
    common = ("weapon", "attacker", "rolled", "override")
    telling = ("modifier", "roll", "rolled")
    subject = "attacker"
    target: str
    weapon: str | None = None
    attacker: str | None = None
    situation: Situation = Situation()
    rolled: str | None = None
    secret: bool = False
    override: bool = False


class Answer(Request, frozen=True, tag="reaction"):
    """This is a reaction to waiting hits. None stands for all that the caller may answer, or for each one's best."""

    common = ("entry", "index", "dive")
    reaction: Reaction | None
    entry: int | None = None
    index: int | None = None
    dive: str = ""
    """The Dodge is a dive, and this says where to."""


class Roll(Request, frozen=True, tag="roll"):
    common = ()
    dice: str
    secret: bool = False
