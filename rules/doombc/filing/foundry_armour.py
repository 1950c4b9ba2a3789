"""Foundry's armour as lines: worn pieces with their modifications, and the AP of implants."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from rules.doombc.filing.actor import TYPES, ArmourItem, Item, Notes, Qualities, Trait, as_quality
from rules.doombc.gear import Armour
from rules.doombc.notation import read_armour, words
from rules.doombc.sheet import LOCATIONS
from rules.errors import Refusal
from rules.importing import converted, whole
from rules.orders import Characteristic
from rules.sheet import Gear

_NO_CAP = 100
_BIONIC_AP = 2
_LIMBS = {"arm": re.compile(r"\barms?\b|\bрук", re.IGNORECASE), "leg": re.compile(r"\blegs?\b|\bног", re.IGNORECASE)}


def _tags(given: Qualities, worn: ArmourItem, name: str, notes: Notes) -> dict[str, str]:
    tags: dict[str, str] = {}
    for each in map(as_quality, given):
        key = words.TAGS.get(each.key) or words.KEPT_TAGS.get(each.key)
        if not each.key:  # a running Foundry exports `{}` for each
            notes.add("blank-tags", name)
            continue
        in_text = re.search(rf"{re.escape(each.key)}:? ?\(([0-9]+)\+?\)", worn.special, re.IGNORECASE)
        rating = each.rating or worn.prop_ratings.get(each.key) or (in_text and in_text[1])
        for spelt in [*([f"{key}({rating})"] if rating else []), key] if key else ():
            with suppress(Refusal):
                tags |= read_armour(f"{Armour((0,) * 6, tags)} {spelt}").tags
                break
        else:
            notes.add("left-out", f"{each.key} ({name})")
    return tags


def _against(mod: Item, trait: Trait) -> dict[str, int]:
    """A figure that is both in a field and in an effect counts once."""
    grants = trait.effects
    found = {"E": grants.ap_vs_energy, "I": grants.ap_vs_impact, "R": grants.ap_vs_rending, "X": grants.ap_vs_blast}
    for change in mod.changes:
        kind = TYPES.get(change.key.removeprefix("system.absorption.vsType."))
        if kind and not found.get(kind):
            found[kind] = whole(str(change.value))
    return {kind: points for kind, points in found.items() if points}


def _modified(armour: Armour, worn: ArmourItem, mod: Item, notes: Notes) -> Armour:
    trait = converted(mod.system, Trait, mod.name)
    grants = trait.effects
    everywhere = trait.ablative_charge if trait.ablative else grants.ap_all
    places = zip(armour.points, grants.by_place, strict=True)
    extra = _against(mod, trait)
    changed = replace(
        armour,
        points=tuple(max(0, own + here + (everywhere if own else 0)) for own, here in places),
        tags=armour.tags | _tags(grants.add_props, worn, mod.short_name, notes),
        against=armour.against | {kind: armour.against.get(kind, 0) + points for kind, points in extra.items()},
        max_agility=armour.max_agility and max(0, armour.max_agility + grants.max_agility_mod),
    )
    notes.add("items" if changed == armour else "fitted", mod.short_name)
    return changed


def unmodified(worn: ArmourItem, name: str, notes: Notes) -> Armour:
    best = worn.quality.lower() == "best"
    raises: dict[Characteristic, int] = {"S": worn.strength_bonus if worn.active else 0, "W": worn.wp_bonus}
    return Armour(
        tuple(points + 1 if best and points > 0 else max(0, points) for points in worn.points),
        _tags(worn.properties, worn, name, notes) | ({"stacks": ""} if worn.stacks else {}),
        raises={characteristic: points for characteristic, points in raises.items() if points},
        max_agility=worn.max_agility if 0 < worn.max_agility < _NO_CAP else None,
    )


def piece(item: Item, notes: Notes, mods: Iterable[Item] = ()) -> Gear:
    worn = converted(item.system, ArmourItem)
    armour = unmodified(worn, item.short_name, notes)
    for mod in mods:
        armour = _modified(armour, worn, mod, notes)
    if not (any(armour.points) or armour.raises or armour.against):
        raise Refusal("file-no-figures")
    return Gear(str(read_armour(str(armour))), name=item.label)


def layer(name: str, points: Iterable[int]) -> list[Gear]:
    """AP on top of the best piece, if there is any."""
    armour = Armour(tuple(max(0, each) for each in points), {"stacks": ""})
    return [Gear(str(armour), name=name)] if any(armour.points) else []


def implanted(item: Item, trait: Trait) -> list[Gear]:
    points = [each + trait.effects.ap_all for each in trait.effects.by_place]
    if str(trait.category).startswith("bionic"):
        about = f"{trait.category} {item.name} {trait.installed}"
        limb = next((limb for limb, named in _LIMBS.items() if named.search(about)), "")
        for place, location in enumerate(LOCATIONS):
            points[place] += _BIONIC_AP if location == f"{item.flag('bodySide')}_{limb}" else 0
    return layer(item.label, points)
