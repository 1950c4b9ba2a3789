"""This module reads a Foundry actor as a sheet."""

from rules import limits
from rules.doombc.character import editing
from rules.doombc.character.innate import natural_weapons
from rules.doombc.character.sheet import Sheet
from rules.doombc.foundry import actor_text, armour, diseases, horde, state, strength, unread
from rules.doombc.foundry.inventory import Inventory
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Actor, Item, Trait, without_blanks
from rules.doombc.notation import Stats
from rules.doombc.psykers import rating
from rules.effects import Effect
from rules.errors import Refusal
from rules.files.importing import FileNote, Json, converted
from rules.work import Scene, Work

_TYPES = ("character", "daemon", "demonPrince", "minion", "horde")
_MOST_ITEMS = 1_000


def _stats(actor: Actor, inventory: Inventory, newer: bool, notes: Notes) -> Stats:
    figures = inventory.figures
    figures.values.update(state.raised_by_hand(actor.system, newer, notes))
    for effect in actor.effects:
        source = Item(name=effect.name, effects=(effect,))
        inventory.pieces += armour.layer(source.label, figures.add(source, Trait()).points)
    inventory.names.add_damage_reduction(figures.damage_reduction)
    stats = inventory.names.stats
    figures.write_into(stats)
    stats.force_field = inventory.fields[0][1] if inventory.fields else None
    if actor.system.initiative_mod:
        notes.add("state-unread", f"initiativeMod {actor.system.initiative_mod:+}")
    return stats


def from_actor(raw: Json, scene: Scene) -> Work[Sheet]:
    if raw.get("type") not in _TYPES:
        raise Refusal("file-actor-type", type=str(raw.get("type")), types=list(_TYPES))
    document = without_blanks(raw)
    crowd = horde.read(document) if document["type"] == "horde" else None
    actor = converted(horde.as_member(document, crowd) if crowd else document, Actor)
    limits.at_most("items", len(actor.items), _MOST_ITEMS)
    newer = state.is_newer(raw)
    notes = Notes()
    illnesses, items = diseases.split(actor.items)
    inventory = Inventory(actor.system, items, notes)
    work = editing.new_sheet(_stats(actor, inventory, newer, notes), scene)
    work.change(armour=tuple(inventory.pieces))
    work.change(weapons=strength.carried(inventory.weapons, strength.Bearer(work.sheet, actor.type, newer), notes))
    told = list(work.steps)
    if not work.sheet.weapons:
        told.append(FileNote("natural-weapons" if natural_weapons(work.sheet) else "no-weapon"))
    actor_text.compare(actor.system.notes, work.sheet, notes)
    state.add_state(work, actor.system, document, newer, notes)
    for illness in illnesses:
        work.gain(illness)
    if inventory.fields and inventory.fields[0][0].system.get("status") in ("overloaded", "damaged"):
        work.gain(Effect(kind="field_down"))
    for name, gives in inventory.sustained[: work.sheet.psy_rating]:
        work.gain(rating.sustaining(name[: limits.NAME], gives))
    for name, _ in inventory.sustained[work.sheet.psy_rating :]:
        notes.add("state-unread", f"isSustained ({name})")
    unread.note_actor_state(document["system"], notes)
    work.steps = [*told, *notes.steps]
    if crowd:
        horde.muster(work, crowd)
    return work
