"""A Foundry weapon or psychic power as a line, with its modifications and its round."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules import limits
from rules.dice import Dice, parse, roll
from rules.doombc.filing.actor import KEYS, TYPES, Ammo, Item, Notes, Qualities, Quality, Trait, WeaponItem, as_quality
from rules.doombc.gear import PARENT_TYPE, DamageLine, Weapon, english
from rules.doombc.notation import read_damage, read_weapon, words
from rules.doombc.ruleset import DoomBC
from rules.doombc.sheet import Sheet
from rules.errors import Refusal
from rules.importing import converted
from rules.sheet import Gear
from rules.text import clean, halves

_RULES = DoomBC()
_RELIABILITY = {"very_unreliable": -2, "unreliable": -1, "reliable": 1, "very_reliable": 2}
_COUNTS_AS = {"eldarAccurate": "accurate", "eldarPrecise": "precise", "eldarRazorSharp": "razorSharp"}
_WITHOUT_DAMAGE = {"blast", "spray", "snare", "blinding", "smoke", "haywire", "hallucinogenic", "concussive", "toxic"}
"""A weapon with one of these is of use although it has no damage."""
_SUBTYPES = {"flame": "Fl", "electrical": "El"}
_LONG_NAMES = re.compile(r"\b(ag|int|per|wp|fel)(?=\.b)", re.IGNORECASE)


def _title(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).replace('"', "").title()


def _ratings(quality: Quality, special: str) -> list[str]:
    """The spellings to try. Foundry stores 0 for none, and some figures only in the item's text."""
    rating = clean(str(quality.rating or "")).removesuffix(".0")
    in_text = re.search(rf"{re.escape(_title(quality.key))}:? ?\(([^()]{{1,12}})\)", special, re.IGNORECASE)
    if rating:
        return [f"({rating})"]
    return ["", *([f"({in_text[1]})"] if in_text else []), *(["(0)"] if quality.rating == 0 else [])]


def _keeping(weapon: Weapon, text: str) -> Weapon:
    """As a quality that is not automated, in quotation marks if it would read as something else."""
    text = clean(text.replace('"', ""))[: limits.NAME - 2].strip()
    with suppress(Refusal):
        if read_weapon(f"melee 0 I Pen 0, {text}")[1].others == (text,):
            return replace(weapon, others=(*weapon.others, text))
    return replace(weapon, others=(*weapon.others, f'"{text}"')) if text else weapon


def _with_damage(weapon: Weapon, **fields: object) -> Weapon:
    return replace(weapon, damage=replace(weapon.damage, **fields))


def _gaining(weapon: Weapon, quality: Quality, special: str = "") -> Weapon:
    key = words.QUALITIES.get(quality.key) or words.KEPT_QUALITIES.get(quality.key)
    ratings = _ratings(quality, special)
    for rating in ratings if key else ():
        with suppress(Refusal):
            held = " ".join(
                english(each) for each, rated in weapon.damage.qualities.items() if not rated and each != key
            )
            gained = read_damage(f"0 I 0 {held} {key}{rating}").qualities  # which refuses opposites
            weapon = _with_damage(weapon, qualities=weapon.damage.qualities | gained)
            return (
                _keeping(weapon, f"{_title(quality.key)} {quality.rating}/{quality.rating2}")
                if quality.rating2
                else weapon
            )
    if key and quality.rating and (bare := _gaining(weapon, Quality(quality.key))).others == weapon.others:
        weapon = bare  # it takes no figure here
    if base := _COUNTS_AS.get(quality.key):
        weapon = _gaining(weapon, Quality(base))
    rating = f"({quality.rating}/{quality.rating2})" if quality.rating2 else ratings[0]
    return _keeping(weapon, _title(quality.key) + rating)


def _requalified(weapon: Weapon, gains: Qualities, loses: Qualities = (), special: str = "") -> Weapon:
    lost = [as_quality(each).key for each in loses]
    gone = {words.QUALITIES.get(key) or words.KEPT_QUALITIES.get(key) for key in lost}
    weapon = _with_damage(weapon, qualities={k: v for k, v in weapon.damage.qualities.items() if k not in gone})
    weapon = replace(weapon, others=tuple(each for each in weapon.others if each not in map(_title, lost)))
    for quality in map(as_quality, gains):
        weapon = _gaining(weapon, quality, special) if quality.key else weapon
    return replace(weapon, others=tuple(dict.fromkeys(weapon.others)))


def _damage(item: WeaponItem, keys: set[str]) -> DamageLine:
    dice = _LONG_NAMES.sub(lambda found: KEYS[found[1].lower()], clean(str(item.damage)))
    if not dice.strip("- ") and item.weaponClass != "melee" and keys & _WITHOUT_DAMAGE:
        dice = "0"
    if not re.search(r"[0-9]|\.b|PR", dice):
        raise Refusal("file-no-figures")
    with suppress(Refusal):
        if re.search(r" [IRXEC]\b(?!\.)", dice):  # it names its own type
            return read_damage(f"{dice}, Pen {item.penetration}")
    kind = TYPES.get(item.damageType, item.damageType or "I")
    subtype = _SUBTYPES.get(item.damage_subtype) or words.SUBTYPES.get(item.damage_subtype)
    full_type = f"{kind}({subtype})" if subtype and PARENT_TYPE[subtype] == kind else kind
    return read_damage(f"{dice} {full_type} Pen {item.penetration}")


def _bare(item: WeaponItem) -> Weapon:
    keys = {as_quality(each).key for each in item.weaponProps}
    damage = _damage(item, keys)
    if item.weaponClass == "melee":
        return Weapon(damage, "melee", balance=None if item.balance is None else max(-2, min(2, item.balance)))
    if item.weaponClass == "thrown":
        bursts = "blast" in keys or "smoke" in keys or item.weapon_type == "grenade" or damage.type not in ("I", "R")
        return Weapon(damage, "grenade" if bursts else "thrown")
    metres = re.match("[0-9]{1,9}", str(item.range))
    single = bool(item.rof_single or not (item.rof_semi or item.rof_full))
    return Weapon(
        damage, "ranged", min(limits.NUMBER, int(metres[0])) if metres else 0, single, item.rof_semi, item.rof_full
    )


def _stronger(weapon: Weapon, damage: int, pen: int, dice: int = 0) -> Weapon:
    stem, flat = re.findall(r"^(.*?)((?<=[^*/(])[+-][0-9]+)?$", str(weapon.damage.dice))[0]
    if dice and (pool := re.match(r"([0-9]+)(d[0-9]+.*)", stem)):
        stem = f"{max(1, int(pool[1]) + dice)}{pool[2]}"
    total = int(flat or 0) + damage
    return _with_damage(weapon, dice=parse(f"{stem}{total:+}" if total else stem), pen=max(0, weapon.damage.pen + pen))


def _to_hit(weapon: Weapon, name: str, bonus: int, notes: Notes) -> Weapon:
    """A line has no place for it, so it stands among the qualities as a reminder."""
    if not bonus:
        return weapon
    notes.add("to-hit", f"{name} {bonus:+}")
    return _keeping(weapon, f"{name[:40]} {bonus:+} {'WS' if weapon.reach == 'melee' else 'BS'}")


def _modified(weapon: Weapon, mod: Item, notes: Notes) -> Weapon:
    grants = converted(mod.system, Trait, mod.name).effects
    changed = _requalified(_stronger(weapon, grants.damage_mod, grants.pen_mod), grants.add_props, grants.remove_props)
    if grants.reliability_mod:
        held = changed.damage.qualities
        level = max(-2, min(2, grants.reliability_mod + sum(_RELIABILITY.get(key, 0) for key in held)))
        others = {key: rating for key, rating in held.items() if key not in _RELIABILITY}
        changed = _with_damage(
            changed, qualities=others | {key: "" for key, each in _RELIABILITY.items() if each == level}
        )
    if weapon.reach == "melee" and grants.balance_mod:
        changed = replace(changed, balance=max(-2, min(2, (weapon.balance or 0) + grants.balance_mod)))
    if weapon.reach == "ranged":
        metres = max(0, round(weapon.metres * min(grants.range_mult, 100)) + grants.range_mod)
        semi = weapon.semi and weapon.semi + grants.rof_semi_mod
        full = weapon.full and weapon.full + grants.rof_full_mod
        changed = replace(changed, metres=metres, semi=semi, full=full)
    changed = _to_hit(changed, mod.short_name, grants.attack_mod, notes)
    notes.add("items" if changed == weapon else "fitted", mod.short_name)
    return changed


def _loaded(weapon: Weapon, item: Item, notes: Notes) -> tuple[Weapon, str]:
    """A round that the rules know goes by its name, as the file often holds only a part of what it does."""
    for name in halves(item.name):
        if weapon.reach == "ranged" and (key := words.ROUNDS.get(name)):
            return weapon, key
    ammo = converted(item.system, Ammo, item.name)
    changed = _stronger(weapon, ammo.damage_mod, ammo.penetration_mod, ammo.damage_dice_mod)
    changed = _requalified(changed, ammo.properties, ammo.remove_props)
    if (kind := TYPES.get(ammo.damage_type_override, changed.damage.type)) != changed.damage.type:
        changed = _with_damage(changed, type=kind, subtype="")
    changed = _to_hit(changed, item.short_name, ammo.attack_mod, notes)
    notes.add("items" if changed == weapon else "fitted", item.short_name)
    if ammo.special:
        notes.add("left-out", f"{item.short_name}: {ammo.special}")
    return changed, ""


def _power(item: Item, figures: WeaponItem, notes: Notes) -> Weapon:
    damage = _damage(replace(figures, weaponClass="melee"), set())
    known = _RULES.catalogue.weapon.get(item.short_name.lower().replace(" ", "_"), "")
    if known.startswith("power") and read_weapon(known)[1].damage.dice == damage.dice:
        return read_weapon(known)[1]
    if figures.test_char not in KEYS:
        raise Refusal("file-value", field="testChar", value=figures.test_char)
    form = figures.shoot_subtype if figures.shoot_subtype in ("barrage", "storm") else "bolt"
    weapon = read_weapon(f"power {KEYS[figures.test_char]}{figures.test_mod:+} {form} {damage}")[1]
    weapon = _requalified(weapon, figures.weaponProps)
    if figures.shoot_subtype in ("blast", "breath") and not weapon.damage.covers_area:
        weapon = _gaining(weapon, Quality("blast", "PR") if figures.shoot_subtype == "blast" else Quality("spray"))
        notes.add("power-area", item.short_name)
    if not (damage.pen or damage.pen_by_pr):
        notes.add("power-pen", item.short_name)
    return weapon


def read(item: Item, notes: Notes, mods: Iterable[Item] = (), others: Iterable[Item] = ()) -> Gear:
    """`others` are the actor's items, among which its round is."""
    figures, special_round = converted(item.system, WeaponItem), ""
    if item.type == "psychicPower":
        weapon = _power(item, figures, notes)
    else:
        weapon = _requalified(_bare(figures), figures.weaponProps, special=figures.special)
        weapon = _to_hit(weapon, item.short_name, figures.attack_bonus, notes)
    for mod in mods:
        weapon = _modified(weapon, mod, notes)
    for ammo in (each for each in others if each.id and each.id == figures.loaded_ammo_id):
        weapon, special_round = _loaded(weapon, ammo, notes)
    line = limits.retypable(str(read_weapon(limits.retypable(str(weapon)))[1]))
    lacking = {"other-profiles": figures.profiles, "shield": figures.shield_ap, "craft": figures.quality != "common"}
    for why in filter(lacking.get, lacking):
        notes.add(why, item.short_name)
    if not str(figures.damage).strip("-–— "):
        notes.add("no-damage", item.short_name)
    return Gear(line, name=item.label, round=special_round)


def _flat_bonus(weapon: Weapon) -> int:
    found = re.search(r"\+ ?([0-9]+)$", str(weapon.damage.dice))
    return int(found[1]) if found else 0


def _strength(weapon: Weapon, sheet: Sheet) -> tuple[bool, int]:
    """Mean damage and Pen. What is thrown or takes a psychic test is nobody's usual attack."""
    damage = weapon.damage.at_psy_rating(sheet.psy_rating)
    with suppress(Refusal):
        mean = roll(damage.dice, Dice(lambda sides: (sides + 1) // 2), "", sheet.figures).total
        by_hand = sheet.bonus("S") if weapon.reach == "melee" and not damage.has("printed") else 0
        return weapon.reach in ("melee", "ranged"), mean + by_hand + damage.pen
    return False, 0


def carried(read_items: Sequence[tuple[Item, Gear]], actor_type: str, sheet: Sheet, notes: Notes) -> tuple[Gear, ...]:
    """The best first, since that one attacks by default. A character prefers what it has in its hands."""
    weapons = [(item, gear, read_weapon(gear.line)[1]) for item, gear in read_items]
    by_hand = [weapon for _, _, weapon in weapons if weapon.reach in ("melee", "thrown")]
    # No field says whether damage has S.b in it. Of the other types, the figures themselves have to tell.
    looks_printed = bool(by_hand) and all(_flat_bonus(weapon) >= sheet.bonus("S") for weapon in by_hand)
    printed = actor_type == "daemon" or (actor_type != "character" and looks_printed)
    ranked: list[tuple[tuple[object, ...], Gear]] = []
    for item, gear, weapon in weapons:
        if weapon.reach in ("melee", "thrown"):
            notes.add("strength-included" if printed else "strength-added", item.short_name)
        elif weapon.reach != "power" and not weapon.damage.subtype:
            notes.add("no-subtype", item.short_name)
        if printed and (weapon in by_hand or (weapon.reach == "ranged" and sheet.trait("mighty_shot"))):
            weapon = _with_damage(weapon, qualities=weapon.damage.qualities | {"printed": ""})
        usual, strength = _strength(weapon, sheet)
        in_hand = actor_type != "daemon" and bool(item.system.get("equipped"))
        ranked.append(((usual, in_hand, strength), replace(gear, line=str(weapon))))
    return tuple(dict.fromkeys(gear for _, gear in sorted(ranked, key=lambda each: each[0], reverse=True)))
