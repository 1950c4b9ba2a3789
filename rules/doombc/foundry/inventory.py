"""Sorting a Foundry actor's items into figures, names and gear."""

import re
from collections.abc import Sequence

from rules.doombc.character.equipment import Equipment
from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import LOCATIONS, ForceField
from rules.doombc.foundry import armour, equipment, powers, prose, unread, weapons
from rules.doombc.foundry.changes import changes_of
from rules.doombc.foundry.craftsmanship import grade_of_item
from rules.doombc.foundry.figures import Figures, stem_of
from rules.doombc.foundry.names import Names
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item, System, Trait
from rules.doombc.notation import read_armour
from rules.effects.declaration import Modifier
from rules.errors import Refusal
from rules.files.importing import converted, within
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import clean, halves
from rules.sheet import Gear

_MODS = ("armorMod", "weaponMod")
_POWERS = ("psychicPower", "techPower", "navigatorPower")
_LISTED = ("talent", "trait", "mutation", *_POWERS)
"""Items whose names stand on the sheet."""
_BARRIER_NAMES = Vocabulary({"sorcerous_barrier": ["чародейский барьер"]})
_BARRIER = ForceField(rating=35, overload=0)
_REASONS = {"file-no-figures": "no-figures", "bionic-side-missing": "no-side"}
"""These are the notes for an item that was refused, by the refusal's code."""


def _prints_an_attack(trait: Trait) -> bool:
    return re.search(rf"{prose.DICE}\S{{0,12}} [IRXEC]\b\S{{0,4}}, Pen", clean(str(trait.benefit))) is not None


class Inventory:
    """Each item counts once, and whichever does not count is noted."""

    def __init__(self, system: System, items: Sequence[Item], notes: Notes) -> None:
        self.items = items
        self.notes = notes
        self.figures = Figures(system, notes)
        self.names = Names(system, notes)
        self.weapons: list[tuple[Item, Gear]] = []
        by_hand = Armour(tuple(max(0, each) for each in system.armor.points))
        self.pieces = [Gear(str(by_hand))] if any(by_hand.points) else []
        self.pieces += armour.layer("", system.armor_bonus.points)
        self.fields: list[tuple[Item, ForceField]] = []
        self.sustained: list[tuple[str, tuple[Modifier, ...]]] = []
        self._in_use: set[str] = set()
        self._marks_implants = any(each.flag("installed") for each in items if each.type == "implant")
        for item in sorted(items, key=lambda item: item.type in (*_MODS, "ammo")):  # these after their bearers
            try:
                self._sort(item)
            except Refusal as refusal:
                notes.add(_REASONS.get(refusal.code, "left-out"), item.short_name)
        self.fields.sort(key=lambda each: each[1].rating, reverse=True)
        for item, _ in self.fields[1:]:
            notes.add("weaker-field", item.short_name)

    def _mods(self, item: Item, kind: str) -> list[Item]:
        installed = (each for each in self.items if item.id and each.system.get("installedOn") == item.id)
        return [each for each in installed if each.type == kind and not each.switched_off]

    def _weapon(self, item: Item) -> None:
        mods = self._mods(item, "weaponMod")
        heads = weapons.other_heads(item)
        for each in (item, *heads):
            self.weapons.append((each, weapons.read(each, self.notes, mods, self.items, with_heads=bool(heads))))
        self._in_use |= {*(mod.id for mod in mods), str(item.system.get("loadedAmmoId"))}

    def _armour(self, item: Item) -> None:
        mods = self._mods(item, "armorMod")
        if not (item.migrated and (item.system.get("strengthBonus") or item.system.get("wpBonus"))):
            self.pieces += armour.layer(item.label, self.figures.add(item, Trait()).points)
        self.pieces.append(armour.piece(item, self.notes, mods))
        self._in_use |= {mod.id for mod in mods}
        for mod in mods:
            self.figures.add(mod, converted(mod.system, Trait))

    def _is_at_work(self, item: Item) -> bool:
        if item.type == "implant":
            return not item.flag("disabled") and bool(item.flag("installed") or not self._marks_implants)
        if item.type in _POWERS:
            return bool(item.system.get("isSustained"))
        return item.type != "drug" and item.system.get("equipped") is not False and not item.switched_off

    def _put_to_work(self, item: Item, trait: Trait) -> bool:
        """Returns whether the sheet's figures now say all that the item's name would."""
        given = self.figures.add(item, trait)
        layers = armour.implanted(item, trait, given.points)
        self.pieces += layers
        for kind, points in changes_of(item).against.items():
            self.notes.add("left-out", f"AP {kind}{points:+} ({item.short_name})")
        if any(_BARRIER_NAMES.get(stem_of(name)) for name in halves(item.name)):
            self.fields.append((item, _BARRIER))
        elif built_in := armour.built_in_field(item):
            self.fields.append((built_in, armour.force_field(built_in, self.notes)))
        elif armour.FIELD_IN_TEXT.search(clean(f"{trait.benefit}; {trait.effect}")) or _prints_an_attack(trait):
            self.notes.add("more-in-text", item.short_name)
        return given.is_a_figure or (item.type == "implant" and bool(layers))

    def _trait(self, item: Item) -> None:
        """Reads a trait, a talent, an implant or the like."""
        trait = converted(item.system, Trait)
        at_work = self._is_at_work(item)
        if at_work or item.type in equipment.CARRIED:
            unread.note_item_state(item, self.notes)
        if at_work and item.type == "implant":
            self._note_implant(item, trait)
        if (at_work or item.type != "implant") and (pieces := equipment.known(item, self.notes)):
            self.names.stats.equipment += pieces  # Their own rules replace the item's figures, which would count twice.
            return
        if item.type == "psychicPower":
            self._power(item, trait, at_work)
            return
        is_a_figure = at_work and self._put_to_work(item, trait)
        if item.type == "implant" and not at_work:
            self.notes.add("not-installed", item.short_name)
            return
        if item.type == "implant" and grade_of_item(item, self.notes):
            self.notes.add("craft", item.short_name)
        if item.type in equipment.CARRIED and item.label:
            self.names.stats.equipment.append(Equipment(item.label, own_words=True))
        elif item.type not in (*_LISTED, "implant"):
            self.notes.add("items", item.short_name)
        elif not is_a_figure:
            self.names.add(item, trait)

    def _note_implant(self, item: Item, trait: Trait) -> None:
        if not self._marks_implants:
            self.notes.add("implants-assumed", item.short_name)
        has_its_weapon = any(each.name == item.system.get("linkedWeapon") for each in self.items)
        if re.search(prose.DICE, str(trait.effect)) and not has_its_weapon:
            self.notes.add("more-in-text", item.short_name)

    def _power(self, item: Item, trait: Trait, sustained: bool) -> None:
        """What a sustained power gives goes to its effect, and so ends with it."""
        power = powers.without_damage(item)
        self.names.add_power(power)
        if not sustained:
            return
        before = self.figures.changeable()
        worn = len(self.pieces)
        self._put_to_work(item, trait)
        gives = self.figures.take_back(before)
        for layer in self.pieces[worn:]:
            places = zip(LOCATIONS, read_armour(layer.line).points, strict=True)
            gives += tuple(Modifier(to=("AP",), amount=points, of=(place,)) for place, points in places if points)
        del self.pieces[worn:]
        single = changes_of(item).single
        if initiative := trait.effects.init_mod or single["initiative"]:
            gives += (Modifier(to=("initiative",), amount=initiative),)
        if fear := trait.effects.fear_rating or single["fear"]:
            within("fearRating", fear, 0)
            gives += (Modifier(to=("fear",), amount=fear),)
        self.sustained.append((power.name, gives))

    def _sort(self, item: Item) -> None:
        if item.type == "weapon" or (item.type == "psychicPower" and item.system.get("damage")):
            self._weapon(item)
        elif item.type in ("armor", "forcefield") and not item.system.get("equipped"):
            self.notes.add("not-worn", item.short_name)
        elif item.type == "armor":
            self._armour(item)
        elif item.type == "forcefield":
            self.fields.append((item, armour.force_field(item, self.notes)))
        elif item.type not in (*_MODS, "ammo"):
            self._trait(item)
        elif item.id not in self._in_use:
            self.notes.add("not-installed" if item.type in _MODS else "items", item.short_name)
