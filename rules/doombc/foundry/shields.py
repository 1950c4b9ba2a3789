"""A Foundry weapon may be a hand shield, by its fields or, in older items, by its text."""

import re
from contextlib import suppress

from msgspec.structs import replace

from rules.doombc.character.gear import Weapon
from rules.doombc.character.shield import Shield
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import with_attack_bonus
from rules.doombc.foundry.schema import Item, WeaponItem
from rules.doombc.notation.shields import scan_shield
from rules.errors import Refusal
from rules.packaged import load
from rules.parsing.scanner import Scanner
from rules.parsing.text import fold

_BY_NAME = {fold(name): line for name, line in load("rules.doombc.foundry", "shields.toml", dict[str, str]).items()}
_IN_TEXT = re.compile(r"AP ([0-9]{1,3})\. Защита: ([^.]*)")
_BY_FORM = {"баклер": 10, "buckler": 10, "башенный": -10, "tower": -10}
"""A buckler lacks the penalty of Defensive to its attacks, and a tower shield has it twice."""


def _read(text: str) -> Shield | None:
    line = Scanner(text)
    with suppress(Refusal):
        shield = scan_shield(line)
        return None if line.more() else shield
    return None


def _as_held(item: Item, shield: Shield) -> Shield:
    if item.flag("shieldVariant") in (1, "1"):
        shield = replace(shield, raised=shield.raised[::-1])
    return shield.in_the_other_hand() if item.flag("shieldHand") == "right" else shield


def fitted(weapon: Weapon, item: Item, figures: WeaponItem, notes: Notes, stowed: bool) -> Weapon:
    """Return the weapon with its shield's figures, if it is a shield. One that is `stowed` covers nothing."""
    in_text = _IN_TEXT.search(figures.special)
    if weapon.reach != "melee":
        return weapon
    if figures.shield_ap is None and not in_text:
        if weapon.damage.melee_type == "shield":
            notes.add("shield", item.short_name)
        return weapon
    form = figures.shield_form or figures.special.partition(";")[0]
    if not weapon.damage.has("attack_bonus"):
        weapon = with_attack_bonus(weapon, _BY_FORM.get(form.strip().lower(), 0))
    names = (fold(name) for name in (item.name, *item.name.split("/")))
    printed = _read(next((_BY_NAME[name] for name in names if name in _BY_NAME), ""))
    if figures.shield_ap is None and in_text:
        points = int(in_text[1])
        shield = printed or _read(f"AP {points} {in_text[2]}")
        if shield:
            notes.add("shield-from-book" if printed else "shield-from-text", item.short_name)
    else:
        points = figures.shield_ap or 0
        shield = _read(f"AP {points} {figures.shield_zones}") if points else None
        if shield and printed:
            shield = replace(shield, window=printed.window)
    if shield is None or stowed:
        if points:
            notes.add("shield-stowed" if shield else "shield", item.short_name)
        return weapon
    if item.flag("shieldRaised"):
        notes.add("shield-raised", item.short_name)
    return replace(weapon, shield=_as_held(item, shield))
