"""This module reads a Foundry weapon's damage type and subtype."""

import re
from collections.abc import Collection
from typing import NamedTuple, cast

from msgspec import Struct

from rules.doombc.character.gear import PARENT_TYPE
from rules.doombc.foundry.schema import SUBTYPES, TYPES, WeaponItem
from rules.doombc.notation import words
from rules.errors import Refusal
from rules.orders import DamageType
from rules.packaged import load
from rules.parsing.text import clean, halves

WRITTEN_TYPE = r"([IRXEC])(?: ?\((Cr|Fr|El|Fl|Ls|Tx)\))?(?![\w(]|\.b)"
"""This matches a damage type as the book prints it."""


class FullType(NamedTuple):
    type: DamageType
    subtype: str = ""


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    stored: DamageType
    becomes: str
    melee: bool | None = None
    weapon_types: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    labels_but: tuple[str, ...] = ()
    name_parts: tuple[str, ...] = ()
    qualities: frozenset[str] = frozenset()
    without: str = ""

    def fits(self, name: str, item: WeaponItem, qualities: Collection[str]) -> bool:
        return all(
            (
                self.melee in (None, item.weapon_class == "melee"),
                not self.weapon_types or item.weapon_type in self.weapon_types,
                not self.labels or item.profile_label in self.labels,
                not self.labels_but or item.profile_label not in ("", *self.labels_but),
                not self.name_parts or any(part in name for part in self.name_parts),
                not self.qualities or not self.qualities.isdisjoint(qualities),
                not self.without or self.without not in qualities,
            )
        )


class Table(Struct, frozen=True):
    named: dict[str, str]
    rule: tuple[Rule, ...]


_TABLE = load("rules.doombc.foundry", "damage_types.toml", Table)


def leading_type(text: str) -> FullType | None:
    """Returns the type with which a text begins."""
    found = re.match(WRITTEN_TYPE, text.strip())
    if found is None:
        return None
    return FullType(PARENT_TYPE[found[2]], found[2]) if found[2] else FullType(cast(DamageType, found[1]))


def stored_type(item: WeaponItem) -> FullType:
    """Returns what the file's fields say. A subtype tells its own type, which the packs often leave as impact."""
    if item.damage_subtype:
        subtype = SUBTYPES.get(item.damage_subtype) or words.SUBTYPES.get(item.damage_subtype)
        if subtype is None:
            raise Refusal("file-value", field="damageSubtype", value=item.damage_subtype)
        return FullType(PARENT_TYPE[subtype], subtype)
    kind = TYPES.get(item.damage_type or "impact") or words.TYPES.get(item.damage_type)
    if kind is None:
        raise Refusal("file-value", field="damageType", value=item.damage_type)
    return FullType(cast(DamageType, kind))


def type_of(title: str, item: WeaponItem, qualities: Collection[str]) -> FullType:
    """Returns the subtype that the file gives, in its field or at the head of its text, or else the table's."""
    stored = stored_type(item)
    if stored.subtype:
        return stored
    in_text = leading_type(item.special)
    if in_text and in_text.subtype:
        return in_text
    name = clean(title).lower().replace("ё", "е")
    plain_names = [re.sub(r" ?[(\[].*", "", half) for half in halves(name)]
    named = [_TABLE.named[each] for each in plain_names if each in _TABLE.named]
    ruled = [rule.becomes for rule in _TABLE.rule if rule.stored == stored.type and rule.fits(name, item, qualities)]
    return leading_type(next(iter(named + ruled), "")) or stored
