"""A Foundry actor as a sheet, and a Foundry item as a line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rules import limits
from rules.doombc import characteristics, editing, infamy
from rules.doombc.filing import foundry_armour, foundry_horde, foundry_weapons
from rules.doombc.filing.actor import KEYS, Actor, FieldItem, Item, Notes, System, Trait, without_blanks
from rules.doombc.filing.foundry_traits import Totals
from rules.doombc.gear import Armour
from rules.doombc.notation import Stats
from rules.doombc.sheet import Drain, ForceField, Sheet
from rules.effects import Effect
from rules.errors import Refusal
from rules.importing import Json, converted, within
from rules.sheet import Gear, GearKind
from rules.steps import Step
from rules.work import Scene, Work

_TYPES = ("character", "daemon", "demonPrince", "minion", "horde")
_MOST_ITEMS = 1_000
_MODS = ("armorMod", "weaponMod")
_POWERS = ("psychicPower", "techPower", "navigatorPower")
_LISTED = ("talent", "trait", "mutation", *_POWERS)
"""Items whose names stand on the sheet."""
_CONDITIONS = {"deafened": "deaf", "haemorrhaging": "blood_loss"} | {
    name: name for name in ("bleeding", "stunned", "poisoned", "prone", "unconscious", "blinded", "burning", "helpless")
}


class Reading:
    """Sorts an actor's items into figures, names and gear, each counted once."""

    def __init__(self, system: System, items: Sequence[Item] = (), notes: Notes | None = None) -> None:
        notes = notes or Notes()
        self.items, self.notes, self.totals = items, notes, Totals(system, notes)
        self.weapons: list[tuple[Item, Gear]] = []
        by_hand = Armour(tuple(max(0, each) for each in system.armor.points))
        self.pieces = [Gear(str(by_hand))] if any(by_hand.points) else []
        self.pieces += foundry_armour.layer("", system.armor_bonus.points)
        self.field: ForceField | None = None
        self._in_use: set[str] = set()
        self._marks_implants = any(each.flag("installed") for each in items if each.type == "implant")
        for item in sorted(items, key=lambda item: item.type in (*_MODS, "ammo")):  # these after their bearers
            with self._or_left_out(item):
                self._sort(item)

    @contextmanager
    def _or_left_out(self, item: Item) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.notes.add("no-figures" if refusal.code == "file-no-figures" else "left-out", item.short_name)

    def _mods(self, item: Item, kind: str) -> list[Item]:
        installed = (each for each in self.items if item.id and each.system.get("installedOn") == item.id)
        return [each for each in installed if each.type == kind and not each.switched_off]

    def _weapon(self, item: Item) -> None:
        mods = self._mods(item, "weaponMod")
        self.weapons.append((item, foundry_weapons.read(item, self.notes, mods, self.items)))
        self._in_use |= {*(mod.id for mod in mods), str(item.system.get("loadedAmmoId"))}

    def armour(self, item: Item) -> None:
        mods = self._mods(item, "armorMod")
        if not (item.migrated and (item.system.get("strengthBonus") or item.system.get("wpBonus"))):
            self.totals.add_figures(item, Trait())
        self.pieces.append(foundry_armour.piece(item, self.notes, mods))
        self._in_use |= {mod.id for mod in mods}
        for mod in mods:
            self.totals.add_figures(mod, converted(mod.system, Trait))

    def force_field(self, item: Item) -> None:
        field = converted(item.system, FieldItem)
        if self.field or not 0 <= field.overload_threshold <= field.rating_max <= 100:
            self.notes.add("left-out", item.short_name)
        else:
            self.field = ForceField(field.rating_max, field.overload_threshold)

    def _is_at_work(self, item: Item) -> bool:
        if item.type == "implant":
            return not item.flag("disabled") and bool(item.flag("installed") or not self._marks_implants)
        if item.type in _POWERS:
            return bool(item.system.get("isSustained"))
        return item.type != "drug" and item.system.get("equipped") is not False and not item.switched_off

    def trait(self, item: Item) -> None:
        """A trait, a talent, an implant or the like."""
        trait, at_work = converted(item.system, Trait), self._is_at_work(item)
        is_a_figure = at_work and self.totals.add_figures(item, trait)
        layers = foundry_armour.implanted(item, trait) if at_work else []
        self.pieces += layers
        if item.type == "implant" and not at_work:
            self.notes.add("not-installed", item.short_name)
        elif item.type == "implant":
            if not layers:
                self.totals.add_name(item, trait)
            if not self._marks_implants:
                self.notes.add("implants-assumed", item.short_name)
        elif item.type not in _LISTED:
            self.notes.add("items", item.short_name)
        elif not is_a_figure:
            self.totals.add_name(item, trait)

    def stats(self, system: System) -> Stats:
        stats = self.totals.stats(system)
        stats.force_field = self.field
        return stats

    def _sort(self, item: Item) -> None:
        if item.type == "weapon" or (item.type == "psychicPower" and item.system.get("damage")):
            self._weapon(item)
        elif item.type in ("armor", "forcefield") and not item.system.get("equipped"):
            self.notes.add("not-worn", item.short_name)
        elif item.type == "armor":
            self.armour(item)
        elif item.type == "forcefield":
            self.force_field(item)
        elif item.type not in (*_MODS, "ammo"):
            self.trait(item)
        elif item.id not in self._in_use:
            self.notes.add("not-installed" if item.type in _MODS else "items", item.short_name)


def _counted(system: System, name: str) -> int:
    count = converted(system.conditions.get(name, 0), int, f"system.conditions.{name}")
    within(f"system.conditions.{name}", count, 0)
    return count


def _add_state(work: Work[Sheet], system: System, notes: Notes) -> None:
    for key, name in KEYS.items():
        if lost := abs(system.char_damage.get(key, 0)):
            characteristics.damage(work, Drain(name, lost))
    if fatigue := system.fatigue.value or _counted(system, "fatiguedLevel"):
        within("system.fatigue.value", fatigue, 0)
        work.gain(Effect(kind="fatigue", level=fatigue))
    if system.fate.max and system.fate.value is not None and 0 <= system.fate.value < infamy.maximum(work.sheet):
        work.change(infamy=system.fate.value)  # a full pool comes by itself, and only to a player's character
    if system.helmet_off:
        work.gain(Effect(kind="lost_helmet"))
    for state in (state for state, held in system.conditions.items() if held is True and state != "fatigued"):
        if kind := _CONDITIONS.get(state):
            level = _counted(system, f"{state}Level") if kind == "blood_loss" else 0
            work.gain(Effect(kind=kind, level=level, rounds=_counted(system, f"{state}Rounds") or None))
        else:
            notes.add("left-out", state)


def from_actor(document: Json, scene: Scene) -> Work[Sheet]:
    if document.get("type") not in _TYPES:
        raise Refusal("file-actor-type", type=str(document.get("type")), types=list(_TYPES))
    document = without_blanks(document)
    crowd = foundry_horde.read(document) if document["type"] == "horde" else None
    actor, notes = converted(foundry_horde.as_member(document, crowd) if crowd else document, Actor), Notes()
    limits.at_most("items", len(actor.items), _MOST_ITEMS)
    reading = Reading(actor.system, actor.items, notes)
    work = editing.new_sheet(reading.stats(actor.system), scene)
    work.change(armour=tuple(reading.pieces))
    work.change(weapons=foundry_weapons.carried(reading.weapons, actor.type, work.sheet, notes))
    told = list(work.steps)
    _add_state(work, actor.system, notes)
    work.steps = [*told, *notes.steps]
    if crowd:
        foundry_horde.muster(work, crowd)
    return work


def from_item(document: Json) -> tuple[GearKind, str, list[Step]]:
    item = converted(without_blanks({key: document.get(key) for key in ("name", "type", "system")}), Item)
    notes = Notes()
    if item.type == "armor":
        return "armour", foundry_armour.piece(item, notes).line, [*notes.steps]
    if item.type not in ("weapon", "psychicPower"):
        raise Refusal("library-item-type", type=item.type)
    return "weapon", foundry_weapons.read(item, notes).line, [*notes.steps]
