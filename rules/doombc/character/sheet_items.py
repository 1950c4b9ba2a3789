"""A `doombc` sheet is turned into a list of items here, and its lists are made from such items again."""

from collections.abc import Sequence
from typing import Any

from rules.changes import Item, gear_items
from rules.doombc.character import equipment_items, skills
from rules.doombc.character.sheet import CHARACTERISTICS, ForceField, Sheet, Skill

_FIXED_KINDS = ("characteristic", "wounds", "magnitude", "list")


def items(sheet: Sheet) -> list[Item]:
    found = [Item("characteristic", name, value) for name, value in sheet.maxima.items()]
    found.append(Item("magnitude" if sheet.horde else "wounds", value=sheet.max_wounds))
    if sheet.psy_rating:
        found.append(Item("psy_rating", value=sheet.psy_rating))
    if sheet.nature:
        found.append(Item("nature", remark=sheet.nature))
    if sheet.patron:
        found.append(Item("patron", remark=sheet.patron))
    if sheet.field:
        found.append(Item("field", value=sheet.field.rating, remark=str(sheet.field.overload)))
    found += [Item("unnatural", name, rating) for name, rating in sheet.unnatural.items()]
    for key, rating in sheet.traits.items():
        found.append(Item("trait", key, rating, remark=sheet.remarks.get(key, ""), gives=sheet.gives.get(key, ())))
    for heading, names in (("traits", sheet.other_traits), ("talents", sheet.other_talents)):
        found += [
            Item("trait", name, gives=sheet.gives.get(name, ()), own_words=True, heading=heading) for name in names
        ]
    for skill in sheet.skills:
        gives = sheet.gives.get(skill.name, ())
        found.append(Item("skill", skill.name, skill.rank, skill.speciality, gives=gives, own_words=skill.own_words))
    found += map(equipment_items.as_item, sheet.equipment)
    found += [Item("immune", kind) for kind in sheet.immune]
    found += [Item("list", heading) for heading in sheet.lists]
    return found + gear_items(sheet)


def unlisted_skills(sheet: Sheet) -> list[Item]:
    """Return the skills of a fight that the sheet does not name, at the ranks that they count as."""
    named = {skill.name for skill in sheet.skills}
    return [Item("skill", key, skills.rank(sheet, key)) for key in skills.KEPT_WITHOUT_A_LIST if key not in named]


def derived(sheet: Sheet) -> list[Item]:
    bonuses = [Item("bonus", name, sheet.bonus(name)) for name in CHARACTERISTICS]
    return bonuses + unlisted_skills(sheet)


def is_removable(item: Item) -> bool:
    return item.kind not in _FIXED_KINDS


def skill_of(item: Item) -> Skill:
    return Skill(item.name, item.value, item.speciality, item.own_words)


def list_fields(held: Sequence[Item]) -> dict[str, Any]:
    """Return the fields of a sheet that these items fill, but for its characteristics, Wounds and gear."""

    def of_kind(kind: str) -> list[Item]:
        return [item for item in held if item.kind == kind]

    automated = [item for item in of_kind("trait") if not item.own_words]
    kept = [item for item in of_kind("trait") if item.own_words]
    return {
        "psy_rating": next((item.value for item in of_kind("psy_rating")), 0),
        "nature": next((item.remark for item in of_kind("nature")), None),
        "patron": next((item.remark for item in of_kind("patron")), ""),
        "field": next((ForceField(item.value, int(item.remark)) for item in of_kind("field")), None),
        "unnatural": {item.name: item.value for item in of_kind("unnatural")},
        "traits": {item.name: item.value for item in automated},
        "remarks": {item.name: item.remark for item in automated if item.remark},
        "other_traits": tuple(item.name for item in kept if item.heading == "traits"),
        "other_talents": tuple(item.name for item in kept if item.heading == "talents"),
        "skills": tuple(map(skill_of, of_kind("skill"))),
        "equipment": tuple(map(equipment_items.from_item, of_kind(equipment_items.KIND))),
        "immune": tuple(item.name for item in of_kind("immune")),
        "lists": tuple(sorted(item.name for item in of_kind("list"))),
        "gives": {item.name: item.gives for item in held if item.gives},
    }
