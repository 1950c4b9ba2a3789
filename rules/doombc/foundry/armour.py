"""Foundry's worn pieces, their modifications, force fields, and the AP of implants and traits become lines."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from rules.doombc.character.craftsmanship import graded_field
from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import ForceField
from rules.doombc.foundry import prose, unread
from rules.doombc.foundry.changes import changes_of
from rules.doombc.foundry.craftsmanship import grade_of_item
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import ArmourItem, FieldItem, Item, Qualities, Trait, as_quality
from rules.doombc.notation import read_armour, words
from rules.doombc.notation.craftsmanship import regraded
from rules.errors import Refusal
from rules.files.importing import converted, within
from rules.orders import Characteristic
from rules.sheet import Gear

FIELD_IN_TEXT = re.compile(r"(?:щит|дефлектор|купол)[^.;]{0,30}?\b1-([0-9]+)", re.IGNORECASE)
_MORE_IN_TEXT = re.compile(r"[0-9] аблативн|профиль AP|Штраф -[0-9]+ к")
_TAGS_OF_TYPES = {"power": ("hard", "heavy", "sealed"), "flak": ("flak",)}
"""For a piece whose file lists none, as the packs' power armour and a running Foundry's exports do."""
_NO_CAP = 100
_PERCENT = 100


def _reads_back(armour: Armour) -> bool:
    with suppress(Refusal):
        return read_armour(str(armour)) == armour
    return False


def _tagged(armour: Armour, given: Qualities, worn: ArmourItem, name: str, notes: Notes) -> Armour:
    for each in map(as_quality, given):
        if not each.key:  # a running Foundry exports `{}` for each
            notes.add("blank-tags", name)
            continue
        key = words.TAGS.get(each.key) or words.KEPT_TAGS.get(each.key)
        in_text = re.search(rf"{re.escape(each.key)}:? ?\(([0-9]+)\+?\)", worn.special, re.IGNORECASE)
        rating = each.rating or worn.prop_ratings.get(each.key) or (in_text[1] if in_text else "")
        tried = [replace(armour, tags=armour.tags | {key: spelt}) for spelt in (str(rating), "") if key]
        sound = next(filter(_reads_back, tried), None)
        if sound is None:
            notes.add("left-out", f"{each.key} ({name})")
        armour = sound or armour
    return armour


def _against(item: Item, trait: Trait) -> dict[str, int]:
    """A figure that is both in a field and in an effect counts once."""
    grants = trait.effects
    fields = {"E": grants.ap_vs_energy, "I": grants.ap_vs_impact, "R": grants.ap_vs_rending, "X": grants.ap_vs_blast}
    return dict(changes_of(item).against) | {kind: points for kind, points in fields.items() if points}


def _modified(armour: Armour, worn: ArmourItem, mod: Item, notes: Notes) -> Armour:
    trait = converted(mod.system, Trait, mod.name)
    grants = trait.effects
    everywhere = trait.ablative_charge if trait.ablative else grants.ap_all
    in_fields = trait.ablative or everywhere or any(grants.by_place)
    places = zip(armour.points, grants.by_place if in_fields else changes_of(mod).points, strict=True)
    against = {kind: armour.against.get(kind, 0) + points for kind, points in _against(mod, trait).items()}
    changed = replace(
        armour,
        points=tuple(max(0, own + here + (everywhere if own else 0)) for own, here in places),
        against=armour.against | against,
        max_agility=armour.max_agility and max(0, armour.max_agility + grants.max_agility_mod),
    )
    changed = _tagged(changed, grants.add_props, worn, mod.short_name, notes)
    notes.add("items" if changed == armour else "fitted", mod.short_name)
    return changed


def _unmodified(worn: ArmourItem, name: str, notes: Notes) -> Armour:
    raises: dict[Characteristic, int] = {"S": worn.strength_bonus if worn.active else 0, "W": worn.wp_bonus}
    armour = Armour(
        tuple(max(0, points) for points in worn.points),
        raises={characteristic: points for characteristic, points in raises.items() if points},
        max_agility=worn.max_agility if 0 < worn.max_agility < _NO_CAP else None,
    )
    tags = worn.properties
    if not any(as_quality(each).key for each in tags):
        tags += _TAGS_OF_TYPES.get(worn.armor_type, ())
    return _tagged(armour, (*tags, "stacks") if worn.stacks else tags, worn, name, notes)


def piece(item: Item, notes: Notes, mods: Iterable[Item] = ()) -> Gear:
    worn = converted(item.system, ArmourItem)
    armour = _unmodified(worn, item.short_name, notes)
    armour = replace(armour, against=dict(changes_of(item).against))
    for mod in mods:
        armour = _modified(armour, worn, mod, notes)
    armour = replace(armour, tags=regraded(armour.tags, grade_of_item(item, notes)))
    if not (any(armour.points) or armour.raises or armour.against):
        raise Refusal("file-no-figures")
    if any(_MORE_IN_TEXT.search(line) or FIELD_IN_TEXT.search(line) for line in prose.paragraphs(worn.special)):
        notes.add("more-in-text", item.short_name)
    unread.note_item_state(item, notes)
    return Gear(str(read_armour(str(armour))), name=item.label)


def force_field(item: Item, notes: Notes) -> ForceField:
    """A field whose rating is special has 0 in the file."""
    figures = converted(item.system, FieldItem)
    if not figures.rating_max:
        raise Refusal("file-no-figures")
    within("ratingMax", figures.rating_max, 1, _PERCENT)
    within("overloadThreshold", figures.overload_threshold, 0, figures.rating_max)
    unread.note_item_state(item, notes)
    return graded_field(ForceField(figures.rating_max, figures.overload_threshold), [grade_of_item(item, notes)])


def built_in_field(item: Item) -> Item | None:
    """Returns the force field that is part of an implant, as an item of its own."""
    figures = item.system.get("shield")
    return replace(item, system=figures) if isinstance(figures, dict) and figures.get("enabled") else None


def layer(name: str, points: Iterable[int]) -> list[Gear]:
    """Returns the piece that puts this AP on top of the best one, if there is any AP."""
    armour = Armour(tuple(max(0, each) for each in points), {"stacks": ""})
    return [Gear(str(armour), name=name)] if any(armour.points) else []


def implanted(item: Item, trait: Trait, from_effects: Iterable[int]) -> list[Gear]:
    """Returns the AP of an implant or a trait. Its effects count only where its fields give none."""
    points = [each + trait.effects.ap_all for each in trait.effects.by_place]
    return layer(item.label, points if any(points) else from_effects)
