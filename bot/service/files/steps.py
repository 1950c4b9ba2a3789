"""These steps tell what an import did."""

from bot.locales import Language
from rules.steps import OpenStep


class Updated(OpenStep, frozen=True, tag="updated"):
    pass


class NobodyToUpdate(OpenStep, frozen=True, tag="nobody-to-update"):
    """An update found no character of this name, and made one."""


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


class ImportAsked(OpenStep, frozen=True, tag="import-asked"):
    rules: str
    count: int
    replaced: int


class TableImported(OpenStep, frozen=True, tag="table-imported"):
    rules: str
    language: Language
    names: tuple[str, ...]


class SheetsImported(OpenStep, frozen=True, tag="sheets-imported"):
    count: int
