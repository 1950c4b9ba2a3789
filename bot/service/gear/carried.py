"""This module finds the weapons and armour on a sheet by name."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.locales import LANGUAGES, Language
from bot.service.gear.catalogue import catalogue_spellings, read_damage
from bot.service.library.index import LibraryIndex
from bot.service.model import Character
from bot.service.names import LISTED, gear_name
from rules.errors import Refusal
from rules.orders import Situation
from rules.parsing.text import fold, halves, spelling, split_list
from rules.registry import RULE_SETS
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind

_HANDS = 2


def carried_names(kind: GearKind, carried: Sequence[Gear], language: Language) -> list[str]:
    """Different items of one name are told apart by a number: `Saw (2)`."""
    names = [gear_name(kind, gear, language) for gear in carried]
    seen = Counter[str]()
    told = []
    for name, gear in zip(names, carried, strict=True):
        seen[name] += 1
        twin = any(name == theirs and gear != other for theirs, other in zip(names, carried, strict=True))
        told.append(f"{name} ({seen[name]})" if twin else name)
    return told


def namesake(kind: GearKind, carried: Sequence[Gear], gear: Gear) -> int | None:
    """Return the place of the item that goes by this one's name, in any language."""

    def names(item: Gear) -> set[str]:
        return {fold(gear_name(kind, item, language)) for language in LANGUAGES} if item.name or item.key else set()

    wanted = names(gear)
    return next((index for index, other in enumerate(carried) if wanted & names(other)), None)


def _matching(
    rules: RuleSet[Any], kind: GearKind, carried: Sequence[Gear], text: str, by_start: bool = True
) -> list[int]:
    spelt = [{fold(gear.line), *(fold(gear_name(kind, gear, each)) for each in LANGUAGES)} for gear in carried]
    typed = {fold(text)}
    if found := [index for index, names in enumerate(spelt) if typed & names]:
        return found
    for names, gear in zip(spelt, carried, strict=True):
        names |= {fold(half) for half in halves(gear.name) if half}
    for language in LANGUAGES:
        if found := [index for index, name in enumerate(carried_names(kind, carried, language)) if fold(name) in typed]:
            return found
    with suppress(Refusal):
        typed.add(fold(rules.read_gear(kind, text).line))
    key = catalogue_spellings(rules, kind).get(spelling(text))
    alike = [spelling(text) in map(spelling, names) or bool(typed & names) for names in spelt]
    found = [index for index, gear in enumerate(carried) if alike[index] or gear.key == key]
    if found or not by_start:
        return found
    return [index for index, names in enumerate(spelt) if any(name.startswith(fold(text)) for name in names)]


def is_among(rules: RuleSet[Any], kind: GearKind, carried: Sequence[Gear], text: str) -> bool:
    return bool(_matching(rules, kind, carried, text))


def find_carried(
    rules: RuleSet[Any], kind: GearKind, carried: Sequence[Gear], text: str, owner: str, language: Language
) -> int:
    """Return the place on the sheet of the item with this name, line, or start of a name."""
    found = _matching(rules, kind, carried, text)
    if found and all(carried[index] == carried[found[0]] for index in found):
        return found[0]
    told = carried_names(kind, carried, language)
    names = [told[index] for index in found or range(len(carried))][:LISTED]
    if found:
        raise Refusal("name-ambiguous", name=text, names=names)
    raise Refusal("not-carried", name=owner, item=text, names=names or ["—"])


def usual_weapon(attacker: Character) -> int:
    """Return the place of the last weapon used.

    An NPC's shield, or one that cannot be used, gives way to any other weapon.
    """
    sheet = attacker.sheet
    last = sheet.usual_weapon or 0
    rules = RULE_SETS[str(sheet.__struct_config__.tag)]
    tactics = rules.tactics
    if tactics is None or last >= len(sheet.weapons) or not tactics.is_shield(sheet.weapons[last]):
        return last
    if not (attacker.npc or rules.obstacle(sheet, sheet.weapons[last], Situation())):
        return last
    return next((place for place, gear in enumerate(sheet.weapons) if not tactics.is_shield(gear)), last)


def weapons_named(
    rules: RuleSet[Any], attacker: Character, text: str | None, language: Language, manoeuvre: str | None = None
) -> list[int]:
    """Return the places in `at_hand` of one weapon or of two, by default of the last carried one that was used."""
    sheet = attacker.sheet
    if text is None and manoeuvre and rules.tactics:
        fitting = rules.tactics.weapon_for(sheet, manoeuvre)
        if fitting is not None or not sheet.weapons:
            return [fitting or 0]
    if text is None and sheet.usual_weapon is not None:
        return [usual_weapon(attacker)]
    if text is None or not sheet.at_hand:
        raise Refusal("no-weapon", name=attacker.name)
    names = [text] if _matching(rules, "weapon", sheet.at_hand, text) else split_list(text) or [text]
    if len(names) > _HANDS:
        raise Refusal("two-weapons-at-most")

    def place(name: str) -> int:
        among = sheet.weapons if _matching(rules, "weapon", sheet.weapons, name) else sheet.at_hand
        return find_carried(rules, "weapon", among, name, attacker.name, language)

    return [place(name) for name in names]


def damage_dealt_by(
    rules: RuleSet[Any], attacker: Character | None, text: str, language: Language, library_index: LibraryIndex
) -> tuple[str, Gear | None]:
    """Reads a damage line or a weapon's whole name. A named attacker's own weapon wins over the table's."""
    with suppress(Refusal):
        return rules.read_damage(text), None
    if attacker is None or not _matching(rules, "weapon", attacker.sheet.weapons, text, by_start=False):
        return read_damage(rules, text, library_index, wielded=attacker is not None)
    weapons = attacker.sheet.weapons
    weapon = weapons[find_carried(rules, "weapon", weapons, text, attacker.name, language)]
    if weapon.round:
        raise Refusal("round-needs-attack", name=attacker.name)
    return weapon.line, weapon
