"""What autocomplete offers: pairs of a label and the value that it fills in."""

from collections.abc import Iterable
from contextlib import suppress

from bot import locales
from bot.locales import Language
from bot.service.catalogue import catalogue_names, gear_name
from bot.service.handlers.tables import house_rules
from bot.service.model import Character
from bot.service.seat import Seat
from rules.errors import Refusal
from rules.sheet import GearKind
from rules.text import fold, tidy

CHOICES = 25
Offers = list[tuple[str, str]]


def _language(seat: Seat) -> Language:
    return seat.caller.language or seat.table.settings.language


def matching(typed: str, names: Iterable[str]) -> Offers:
    """Those that begin with the text, then those that hold it."""
    part = fold(typed)
    found = sorted(
        (name for name in dict.fromkeys(names) if part in fold(name)), key=lambda name: not fold(name).startswith(part)
    )
    return [(name, name) for name in found]


def _after_last_comma(typed: str) -> tuple[str, str]:
    head, comma, last = typed.rpartition(",")
    return (f"{tidy(head)}, " if comma else ""), last


def _continuing(head: str, offers: Offers) -> Offers:
    if not head:
        return offers
    chosen = set(map(fold, head.split(",")))
    return [(head + name, head + value) for name, value in offers if fold(value) not in chosen]


def characters(seat: Seat, typed: str, own: bool = False) -> Offers:
    """A choice replaces the whole field, so it carries the names before the last comma."""
    head, last = _after_last_comma(typed)
    if own and not seat.is_gm:
        return _continuing(head, matching(last, (row.name for row in seat.owned if not row.offstage)))
    names = seat.table.records.suggest_names(seat.table.id, fold(last), seat.is_gm, CHOICES)
    return _continuing(head, list(zip(names, names, strict=True)))


def catalogue(seat: Seat, typed: str, family: str) -> Offers:
    part, language = fold(typed), _language(seat)
    keys = dict.fromkeys(key for name, key in catalogue_names(seat.rules, family).items() if part in name)
    names = [locales.text(language, f"{family}-{key}") for key in keys]
    return [(name, name) for name in sorted(names, key=lambda name: not fold(name).startswith(part))]


def templates(seat: Seat, typed: str) -> Offers:
    return catalogue(seat, typed, "npc") + characters(seat, typed) if seat.is_gm else []


def _readable(seat: Seat, who: str | None) -> list[Character]:
    with suppress(Refusal):
        return [character for character in seat.several(who) if seat.sees_figures(character)]
    return []


def carried(seat: Seat, typed: str, kind: GearKind, who: str | None, attacking: bool = False) -> Offers:
    bearers = _readable(seat, who)
    if attacking and who is None:
        with suppress(Refusal):
            bearers = seat.attackers(None)
    items = [gear for each in bearers for gear in (each.sheet.weapons if kind == "weapon" else each.sheet.armour)]
    return matching(typed, (gear_name(kind, gear, _language(seat)) for gear in items))


def effects(seat: Seat, typed: str) -> Offers:
    names = (locales.text(_language(seat), f"effect-{kind}") for kind in seat.rules.effect_kinds)
    return matching(typed, names)


def held_effects(seat: Seat, typed: str, who: str | None) -> Offers:
    held = [effect for each in _readable(seat, who) for effect in each.sheet.effects]
    return matching(typed, (e.kind if e.own_words else locales.text(_language(seat), f"effect-{e.kind}") for e in held))


def consequences(seat: Seat, typed: str) -> Offers:
    head, last = _after_last_comma(typed)
    kinds = dict.fromkeys(seat.rules.consequences.values())
    return _continuing(head, matching(last, (locales.text(_language(seat), f"effect-{kind}") for kind in kinds)))


def pools(seat: Seat, typed: str, who: str | None) -> Offers:
    head, last = _after_last_comma(typed)
    held = [pool for each in _readable(seat, who) for pool in seat.rules.summary(each.sheet).get("ablative", [])]
    return _continuing(head, matching(last, (pool["source"] or "-" for pool in held)))


def house_rule_names(seat: Seat, typed: str) -> Offers:
    names = matching(typed, house_rules(seat.table))
    return [(f"{name}: {locales.text(_language(seat), f'house-{name}')}", name) for name, _ in names]


def house_rule_values(seat: Seat, typed: str, name: str | None) -> Offers:
    rule = house_rules(seat.table).get(fold(name or ""))
    return matching(typed, rule.values) if rule else []
