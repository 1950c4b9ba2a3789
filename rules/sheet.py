"""The sheets of all rule sets have this in common."""

from functools import cached_property
from typing import ClassVar, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.bonuses import Bonus
from rules.effects import Declarations, Effect
from rules.effects.index import Index
from rules.figures import Figure

STAT_LINE = 3_000
"""A sheet that is written out has at most this many letters. Translated, it must still fit the form that edits it."""
JAMMED = "jammed"
"""A jammed weapon goes by this word as an obstacle, and in a file."""
Training = Literal["untrained", "proficient", "specialist", "master", "grandmaster"]
GearKind = Literal["weapon", "armour"]
Status = Literal["alive", "unconscious", "dead"]
Look = Literal["unhurt", "light", "medium", "heavy", "critical", "mortal", "dead", "thinned", "weakened", "broken"]


class Gear(Struct, frozen=True, omit_defaults=True):
    """Gear is a weapon or a piece of armour. Its figures are kept as a line in the rule set's own notation."""

    line: str
    key: str = ""
    """Its catalogue entry, which gives it a name in every language."""
    name: str = ""
    training: Training | None = None
    round: str = ""
    """The weapon is loaded with this special ammunition."""
    jammed: bool = False


class GearFinder:
    """Finds gear by its name. This one knows none; a table's looks in its library and in the catalogue."""

    def whole(self, kind: GearKind, name: str) -> Gear | None:
        return None

    def begun(self, kind: GearKind, name: str) -> Gear | None:
        """Returns the only entry whose name starts so. It refuses a near miss, with the suggestion."""
        return None

    def listed(self, kind: GearKind, title: str) -> list[Gear]:
        """Returns all that the catalogue and its NPCs have under exactly this title, in any language."""
        return []

    def title(self, kind: GearKind, gear: Gear) -> str:
        return gear.name or gear.line


no_gear = GearFinder()


class BaseSheet(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="rules", dict=True):
    declarations: ClassVar[Declarations]

    dead: bool = False
    effects: tuple[Effect, ...] = ()
    weapons: tuple[Gear, ...] = ()
    armour: tuple[Gear, ...] = ()
    spare_armour: tuple[Gear, ...] = ()
    """This armour has been taken off, and counts for nothing until it is put on again."""
    last_weapon: int = 0
    gives: dict[str, tuple[Bonus, ...]] = {}
    """These are the table's own bonuses, by the talent or trait that each stands after."""

    @cached_property
    def under(self) -> Index:
        """This is what its effects come to together."""
        return self.declarations.index(self.effects)

    def given(self, to: str, *facts: str) -> list[Figure]:
        """Return what effects, and the table's own bonuses after talents, add to this figure in this case."""
        found = list(self.under.figures(to, facts)) if self.effects else []
        if self.gives:
            found[:0] = (
                Figure(name, bonus.amount, own_words=self.in_own_words(name))
                for name, bonuses in self.gives.items()
                for bonus in bonuses
                if bonus.counts(to, facts)
            )
        return found

    def carried(self, kind: GearKind) -> tuple[Gear, ...]:
        return self.weapons if kind == "weapon" else self.armour

    @property
    def innate(self) -> tuple[Gear, ...]:
        """These are the weapons that the character has without carrying them, such as fists."""
        return ()

    @cached_property
    def at_hand(self) -> tuple[Gear, ...]:
        """These are all the weapons that the character can attack with: the carried ones, and then the innate."""
        return (*self.weapons, *self.innate)

    @property
    def usual_weapon(self) -> int | None:
        """This is the place in `at_hand` of the weapon that attacks when none is named, if there is one."""
        return min(self.last_weapon, len(self.weapons) - 1) if self.weapons else None

    def in_own_words(self, talent: str) -> bool:
        return True

    def has(self, *kinds: str) -> bool:
        return any(effect.kind in kinds and not effect.own_words for effect in self.effects)

    def of_kind(self, *kinds: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.kind in kinds and not effect.own_words]

    def tagged(self, tag: str) -> list[Effect]:
        """Return the effects that have this tag themselves. `under.having` also counts what they include."""
        return [effect for effect in self.effects if tag in self.declarations.of(effect).tags]

    def level(self, kind: str) -> int:
        return sum(effect.level for effect in self.of_kind(kind))


S = TypeVar("S", bound=BaseSheet)


class Template(Struct, frozen=True):
    """A template is an NPC in a catalogue."""

    stats: str
    weapons: tuple[str, ...] = ()
    own_weapons: dict[str, str] = {}
    """These are the lines of the NPC's weapons that are not the catalogue's."""
    earlier: dict[str, tuple[str, ...]] = {}
    """Each key has the lines that earlier releases gave one of its own weapons."""


class Catalogue(Struct, frozen=True, dict=True):
    weapon: dict[str, str]
    armour: dict[str, str]
    npc: dict[str, Template] = {}
    other_names: dict[str, dict[str, tuple[str, ...]]] = {}
    """This holds, by family and key, what else people call an entry."""
    earlier: dict[GearKind, dict[str, tuple[str, ...]]] = {}
    """This holds, by kind and key, the lines that earlier releases gave an entry."""

    def gear(self, kind: GearKind, key: str) -> Gear:
        return Gear((self.weapon if kind == "weapon" else self.armour)[key], key)

    def current(self, kind: GearKind, gear: Gear) -> Gear:
        """Returns the gear with today's figures, if it came from an earlier catalogue and was never edited."""
        if gear.key and gear.line in self.earlier.get(kind, {}).get(gear.key, ()):
            return replace(gear, line=self.gear(kind, gear.key).line)
        if kind == "weapon" and (line := self._own_weapons_today.get((gear.key, gear.line))):
            return replace(gear, line=line)
        return gear

    @cached_property
    def _own_weapons_today(self) -> dict[tuple[str, str], str]:
        """This gives today's line of an NPC's own weapon, by its key and an earlier line."""
        return {
            (key, line): template.own_weapons[key]
            for template in self.npc.values()
            for key, lines in template.earlier.items()
            for line in lines
        }

    def with_current_gear(self, sheet: S) -> S:
        weapons = tuple(self.current("weapon", gear) for gear in sheet.weapons)
        armour = tuple(self.current("armour", gear) for gear in sheet.armour)
        spare = tuple(self.current("armour", gear) for gear in sheet.spare_armour)
        return replace(sheet, weapons=weapons, armour=armour, spare_armour=spare)

    def weapons_of(self, template: Template) -> tuple[Gear, ...]:
        own = template.own_weapons
        return tuple(Gear(own[key], key) if key in own else self.gear("weapon", key) for key in template.weapons)

    @property
    def weapon_keys(self) -> set[str]:
        """Return the keys of the weapons, with those that only an NPC has."""
        return {*self.weapon, *(key for template in self.npc.values() for key in template.own_weapons)}
