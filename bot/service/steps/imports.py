"""What an import did to one character."""

from rules.steps import OpenStep


class Updated(OpenStep, frozen=True, tag="updated"):
    pass


class SideUnknown(OpenStep, frozen=True, tag="side-unknown"):
    """Stored entries hold this step for a Foundry actor that was left open, and their button hides it."""


class TakenAsNpc(OpenStep, frozen=True, tag="taken-as-npc"):
    """The file gave no side, so the character is hidden."""


class MadePlayers(OpenStep, frozen=True, tag="made-players"):
    """The character is open, and the GM's own until a player is given it."""


class GmsAsked(OpenStep, frozen=True, tag="gms-asked"):
    """Heads the GMs that a table's import would bring back."""


class GmRoleBack(OpenStep, frozen=True, tag="gm-role-back"):
    role: int
