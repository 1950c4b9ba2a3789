"""What has happened to a Foundry actor in play: its damage, conditions and injuries."""

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import LOCATIONS, Ablative, Death, Drain, Sheet
from rules.doombc.effects import engine
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import KEYS, SYSTEM_ID, System
from rules.doombc.infamy import pool
from rules.effects import Effect
from rules.files.importing import Json, converted, within
from rules.work import Work

_NAMED_ALIKE = ("bleeding", "stunned", "poisoned", "prone", "unconscious", "blinded", "burning", "helpless")
_CONDITIONS = {name: name for name in (*_NAMED_ALIKE, "suffocating", "gangrene", "coma", "pinned")}
_CONDITIONS |= {"deafened": "deaf", "haemorrhaging": "blood_loss", "paralyzed": "paralysed"}
_LEVEL_FIELDS = {"haemorrhaging": "haemorrhagingLevel"}
_ROUNDS_FIELDS = {"stunned": "stunnedRounds", "blinded": "blindedRounds"}
"""Foundry keeps the level or the rounds of these conditions in a further field."""
_LIMB_CONDITIONS = {"lostHands": "Hand", "lostArms": "Arm", "lostFeet": "Foot", "lostLegs": "Leg", "lostEyes": "Eye"}
_LIMB_OF = {"Hand": "arm", "Arm": "arm", "Foot": "leg", "Leg": "leg"}
_OF_A_GRAPPLE = "grapple"
"""The system keeps a grapple's partner and role in flags that begin so. A file holds only one of the two sides."""
_SIDES = ("right", "left")
_NEWER_FIELDS = ("armorCorrosion", "lostLimbs", "inRage", "incomingDamageReduction", "charLoss", "bookSource")
_NEWER_WEAPON_FIELDS = ("damageSubtype", "rangeMin")


def _has_any(node: object, keys: tuple[str, ...]) -> bool:
    return isinstance(node, dict) and not node.keys().isdisjoint(keys)


def _own_flags(document: Json) -> Json:
    flags = document.get("flags")
    own = flags.get(SYSTEM_ID) if isinstance(flags, dict) else None
    return own if isinstance(own, dict) else {}


def is_newer(document: Json) -> bool:
    """Tell whether a checked actor is from after August 2026, which only its further fields can show."""
    system = document["system"]
    skills = (system.get("skills") or {}).values()
    items = filter(None, document.get("items") or ())
    return (
        _has_any(system, _NEWER_FIELDS)
        or _has_any(system.get("wounds"), ("ablative",))
        or _has_any(_own_flags(document), ("deceased",))
        or any(_has_any(skill, ("mod",)) for skill in skills)
        or any(_has_any(item.get("system"), _NEWER_WEAPON_FIELDS) for item in items)
    )


def raised_by_hand(system: System, newer: bool, notes: Notes) -> dict[str, int]:
    """A positive `charDamage` is damage in an older actor and a bonus in a newer one. Returns the bonuses."""
    positive = {key: points for key, points in system.char_damage.items() if points > 0 and key in KEYS}
    for key, points in positive.items():
        notes.add("modifier-raises" if newer else "modifier-harms", f"{KEYS[key]} {points}")
    return positive if newer else {}


def _counted(system: System, name: str) -> int:
    count = converted(system.conditions.get(name, 0), int, f"system.conditions.{name}")
    within(f"system.conditions.{name}", count, 0)
    return count


def _add_characteristic_damage(work: Work[Sheet], system: System, newer: bool, notes: Notes) -> None:
    for key, name in KEYS.items():
        modifier = system.char_damage.get(key, 0)
        by_hand = max(0, -modifier) if newer else abs(modifier)
        if lost := by_hand + max(0, system.char_loss.get(key, 0)):
            characteristics.damage(work, Drain(name, lost))
    for loss in system.char_loss_portions:
        within("system.charLossPortions.amount", loss.amount, 0)
        within("system.charLossPortions.hours", loss.hours, 0)
        if loss.key in KEYS:
            characteristics.damage(work, Drain(KEYS[loss.key], loss.amount, loss.hours or 1), permanent=not loss.hours)
        else:
            notes.add("state-unread", f"charLossPortions.{loss.key}")


def _add_lost_limbs(work: Work[Sheet], system: System, notes: Notes) -> None:
    """Before the system stored sides it only counted, and itself takes the right side first."""
    lost = {name for name, limb in system.lost_limbs.items() if limb.lost}
    for condition, member in _LIMB_CONDITIONS.items():
        sides = [side for side in _SIDES if f"{side}{member}" in lost]
        lost -= {f"{side}{member}" for side in sides}
        if not sides and system.conditions.get(condition) is True:
            sides = list(_SIDES[: max(1, _counted(system, f"{condition}Count"))])
        for side in sides:
            part = f"{side}_{_LIMB_OF[member]}" if member in _LIMB_OF else ""
            engine.EFFECTS.impose(work, Effect(kind=f"lost_{member.lower()}", part=part, until="permanent"))
    for name in sorted(lost):
        notes.add("state-unread", f"lostLimbs.{name}")


def _add_conditions(work: Work[Sheet], system: System, notes: Notes) -> None:
    if fatigue := system.fatigue.value or _counted(system, "fatiguedLevel"):
        within("system.fatigue.value", fatigue, 0)
        work.gain(Effect(kind="fatigue", level=fatigue))
    if system.helmet_off:
        work.gain(Effect(kind="lost_helmet"))
    if system.in_rage:
        work.gain(Effect(kind="frenzy"))
    for state, held in system.conditions.items():
        if held is not True or state == "fatigued" or state in _LIMB_CONDITIONS:
            continue
        if kind := _CONDITIONS.get(state):
            level = _counted(system, _LEVEL_FIELDS[state]) if state in _LEVEL_FIELDS else 0
            rounds = _counted(system, _ROUNDS_FIELDS[state]) if state in _ROUNDS_FIELDS else 0
            work.gain(Effect(kind=kind, level=level, rounds=rounds or None))
        else:
            notes.add("state-unread", state)


def _add_by_place(work: Work[Sheet], system: System) -> None:
    places = zip(LOCATIONS, system.armor_corrosion.points, system.piercing_wounds.points, strict=True)
    for location, corroded, pierced in places:
        within("system.armorCorrosion", corroded, 0)
        if corroded:
            work.gain(Effect(kind="corroded", part=location, level=corroded))
        if pierced:
            engine.EFFECTS.impose(work, Effect(kind="pierced", part=location, until="freed"))


def add_state(work: Work[Sheet], system: System, document: Json, newer: bool, notes: Notes) -> None:
    _add_characteristic_damage(work, system, newer, notes)
    _add_conditions(work, system, notes)
    _add_lost_limbs(work, system, notes)
    _add_by_place(work, system)
    wounds = system.wounds
    within("system.wounds.ablative", wounds.ablative, 0)
    within("system.wounds.ablativeMax", wounds.ablative_max, 0)
    if wounds.ablative:
        work.change(pools=(Ablative("", wounds.ablative, max(wounds.ablative, wounds.ablative_max)),))
        notes.add("ablative", str(wounds.ablative))
    fate = system.fate
    if fate.max and fate.value is not None and 0 <= fate.value < pool.maximum(work.sheet):
        work.change(infamy=fate.value)  # a full pool comes by itself, and only to a player's character
    flagged = any(value for flag, value in _own_flags(document).items() if flag.startswith(_OF_A_GRAPPLE))
    if flagged and system.conditions.get("grappling") is not True:  # otherwise it is listed as a condition
        notes.add("state-unread", "grappling")
    if _own_flags(document).get("deceased") is True and not work.sheet.dead:
        work.change(dead=True, death=Death())
