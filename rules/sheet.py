"""What the sheets of all rule sets have in common."""

from typing import Literal

from msgspec import Struct

from rules.effects import Effect

Training = Literal["untrained", "proficient", "specialist", "master", "grandmaster"]
GearKind = Literal["weapon", "armour"]
Status = Literal["alive", "unconscious", "dead"]
Look = Literal["unhurt", "light", "medium", "heavy", "critical", "mortal", "dead"]


class Gear(Struct, frozen=True, omit_defaults=True):
    """A weapon or a piece of armour. Its figures are kept as a line in the rule set's own notation."""

    line: str
    key: str = ""
    """Its catalogue entry, which gives it a name in every language."""
    name: str = ""
    training: Training | None = None


class BaseSheet(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="rules"):
    dead: bool = False
    effects: tuple[Effect, ...] = ()
    weapons: tuple[Gear, ...] = ()
    armour: tuple[Gear, ...] = ()
    last_weapon: int = 0

    def has(self, *kinds: str) -> bool:
        return any(effect.kind in kinds and not effect.own_words for effect in self.effects)

    def of_kind(self, *kinds: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.kind in kinds and not effect.own_words]

    def level(self, kind: str) -> int:
        return sum(effect.level for effect in self.of_kind(kind))


class Template(Struct, frozen=True):
    """An NPC in a catalogue."""

    stats: str
    weapons: tuple[str, ...] = ()


class Catalogue(Struct, frozen=True):
    weapon: dict[str, str]
    armour: dict[str, str]
    npc: dict[str, Template] = {}

    def gear(self, kind: GearKind, key: str) -> Gear:
        return Gear((self.weapon if kind == "weapon" else self.armour)[key], key)
