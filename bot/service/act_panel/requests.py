"""The tracker's Act and Again make these requests. The journal keeps the ordinary one that each comes to."""

from msgspec import Struct

from bot.service.model import Request

Turn = tuple[int, int, int]
"""These are the fight, round and slot that a button was made for."""


class Choice(Struct, frozen=True):
    """A choice is an attack as the panel's menus hold it."""

    targets: tuple[int, ...] = ()
    weapon: str = ""
    """This is the fingerprint of a weapon, or two with `+` between. Without it, each attacker uses their last."""
    mode: str = ""
    """This is a mode, a manoeuvre and its mode as in `thrust/charge`, or the key of a listed action's offer."""
    circumstances: tuple[str, ...] = ()
    """Each is an option and its value, such as `aim=half` or `situation=dim`."""

    @property
    def manoeuvre(self) -> str:
        manoeuvre, _, _ = self.mode.rpartition("/")
        return manoeuvre

    @property
    def plain_mode(self) -> str:
        _, _, mode = self.mode.rpartition("/")
        return mode


class Panel(Struct, frozen=True):
    turn: Turn
    seen: int
    """This was the table's latest entry when the panel was drawn."""


class AttackAsChosen(Request, frozen=True, tag="attack as chosen"):
    common = ()
    panel: Panel
    choice: Choice

    @property
    def command(self) -> str:
        return "attack"


class AttackAgain(Request, frozen=True, tag="attack again"):
    common = ()
    turn: Turn

    @property
    def command(self) -> str:
        return "attack"


class TakeOtherAction(Request, frozen=True, tag="other action"):
    common = ()
    panel: Panel
    key: str

    @property
    def command(self) -> str:
        return "action"
