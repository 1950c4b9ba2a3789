"""Autocomplete offers pairs of a label and the value that it fills in."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product

from bot import locales
from bot.locales import Language
from bot.service.access import Access
from bot.service.attacks.targets import targets_offered
from bot.service.gear.carried import carried_names
from bot.service.gear.catalogue import catalogue_spellings
from bot.service.library.entries import KINDS
from bot.service.model import Character
from bot.service.tables.queries import house_rules
from rules.errors import Refusal, Term
from rules.parsing.text import fold, spelling, tidy
from rules.sheet import GearKind

CHOICES = 25
Offers = list[tuple[str, str]]


def matching(typed: str, names: Iterable[str]) -> Offers:
    """Offer the names that begin with the text, and then those that hold it."""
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


def characters(access: Access, typed: str, own: bool = False) -> Offers:
    """A choice replaces the whole field, so it carries the names before the last comma."""
    head, last = _after_last_comma(typed)
    if own and not access.is_gm:
        return _continuing(head, matching(last, (row.name for row in access.owned if not row.offstage)))
    names = access.table.records.suggest_names(access.table.id, fold(last), access.is_gm, CHOICES)
    return _continuing(head, list(zip(names, names, strict=True)))


def targets(access: Access, typed: str, attacker: str | None) -> Offers:
    head, last = _after_last_comma(typed)
    return _continuing(head, [(name, name) for name in targets_offered(access, fold(last), attacker, CHOICES)])


def _in_library(access: Access, spelt: str, family: str, inside: bool, room: int) -> list[str]:
    return access.table.library.starting(family, spelt, inside, room) if room > 0 else []


def _each_once(access: Access, family: str, names: Iterable[str]) -> list[str]:
    """Keep the first of the names that find the same thing, such as two spellings or an entry's two languages."""
    library_index = access.library_index
    kept: dict[str, str] = {}
    for name in names:
        held = library_index.called(family, spelling(name))
        kept.setdefault(held[0].stored if len(held) == 1 else spelling(name), name)
    return list(kept.values())


def catalogue(access: Access, typed: str, family: str) -> Offers:
    """Offer names that begin with the text, the library's first, and then those that hold it."""
    spelt = spelling(typed)
    language = access.language
    keys = dict.fromkeys(key for name, key in catalogue_spellings(access.rules, family).items() if spelt in name)
    listed = [locales.text(language, f"{family}-{key}") for key in keys]
    names = _in_library(access, spelt, family, False, CHOICES)
    names += [name for name in listed if spelling(name).startswith(spelt)]
    if spelt:
        names += _in_library(access, spelt, family, True, CHOICES - len(names))
    offered = list(dict.fromkeys([*names, *listed]))
    if set(offered).difference(listed):
        offered = _each_once(access, family, offered)
    return [(name, name) for name in offered]


def gear_list(access: Access, typed: str, kind: GearKind) -> Offers:
    head, last = _after_last_comma(typed)
    return _continuing(head, catalogue(access, last, kind))


def templates(access: Access, typed: str) -> Offers:
    if not access.is_gm:
        return []
    head, last = _after_last_comma(typed)
    return _continuing(
        head, catalogue(access, last, "encounter") + catalogue(access, last, "npc") + characters(access, last)
    )


def library_line(access: Access, typed: str, kind: str | None) -> Offers:
    """Offer the members of an encounter. What is typed comes first, so that it can be sent as it is."""
    offers = templates(access, typed) if kind == "encounter" else []
    return list(dict.fromkeys([(typed, typed), *offers]))


def library_names(access: Access, typed: str, kind: str | None) -> Offers:
    if not access.is_gm:
        return []
    families = [kind] if kind else list(reversed(KINDS))
    names: list[str] = []
    for inside, family in product((False, True), families):
        names += _in_library(access, spelling(typed), family, inside, CHOICES - len(names))
    return [(name, name) for name in dict.fromkeys(names)]


def _readable(access: Access, who: str | None) -> list[Character]:
    with suppress(Refusal):
        return [character for character in access.several(who) if access.sees_figures(character)]
    return []


def carried(access: Access, typed: str, kind: GearKind, who: str | None, attacking: bool = False) -> Offers:
    bearers = _readable(access, who)
    if attacking and who is None:
        with suppress(Refusal):
            bearers = access.attackers(None)
    held = [each.sheet.at_hand if attacking else each.sheet.carried(kind) for each in bearers]
    names = [name for gear in held for name in carried_names(kind, gear, access.language)]
    head, last = _after_last_comma(typed) if attacking else ("", typed)
    return matching(typed, names) or [(head + name, head + name) for name, _ in matching(last, names)]


def _situation_name(word: str, language: Language) -> str:
    key, *number = word.split()
    return " ".join([locales.text(language, f"situation-{key}"), *number])


def situations(access: Access, typed: str, command: str) -> Offers:
    head, last = _after_last_comma(typed)
    tactics = access.rules.tactics
    words = tactics.situation_words.get(command, ()) if tactics else ()
    language = access.language
    names = {_situation_name(word, language): word for word in words}
    found = [name for name, _ in matching(last, names)] or [name for name in names if fold(last) in names[name]]
    return _continuing(head, [(name, name) for name in found])


def skills(access: Access, typed: str, who: str | None) -> Offers:
    language = access.language

    def spelt(skill: Term | str | tuple[Term, str]) -> str:
        if isinstance(skill, Term):
            return locales.text(language, f"skill-{skill.key}")
        return skill if isinstance(skill, str) else f"{spelt(skill[0])} ({skill[1]})"

    sheet = next((each.sheet for each in _readable(access, who)), None)
    checks = access.rules.checks
    return matching(typed, map(spelt, checks.skill_names(sheet) if checks else []))


def powers(access: Access, typed: str, who: str | None) -> Offers:
    checks = access.rules.checks
    sheet = next((each.sheet for each in _readable(access, who)), None)
    return matching(typed, checks.power_names(sheet) if checks and sheet else [])


def rounds(access: Access, typed: str) -> Offers:
    ammunition = access.rules.ammunition
    keys = ammunition.rounds if ammunition else ()
    names = [locales.text(access.language, f"round-{key}") for key in keys]
    return matching(typed, [*names, "-"] if names else [])


def effects(access: Access, typed: str) -> Offers:
    names = (locales.text(access.language, f"effect-{kind}") for kind in access.rules.effect_kinds)
    return matching(typed, [*access.table.library.names("effect").values(), *names])


def held_effects(access: Access, typed: str, who: str | None) -> Offers:
    head, last = _after_last_comma(typed)
    held = [effect for each in _readable(access, who) for effect in each.sheet.effects]
    names = (each.kind if each.own_words else locales.text(access.language, f"effect-{each.kind}") for each in held)
    return _continuing(head, matching(last, names))


def consequences(access: Access, typed: str) -> Offers:
    head, last = _after_last_comma(typed)
    criticals = access.rules.criticals
    kinds = dict.fromkeys(criticals.consequences.values() if criticals else ())
    return _continuing(head, matching(last, (locales.text(access.language, f"effect-{kind}") for kind in kinds)))


def pools(access: Access, typed: str, who: str | None) -> Offers:
    head, last = _after_last_comma(typed)
    ablative = access.rules.ablative
    held = [source for each in _readable(access, who) for source in ablative.sources(each.sheet)] if ablative else []
    return _continuing(head, matching(last, (source or "-" for source in held)))


def house_rule_names(access: Access, typed: str) -> Offers:
    names = matching(typed, house_rules(access.table))
    return [(f"{name}: {locales.text(access.language, f'house-{name}')}", name) for name, _ in names]


def house_rule_values(access: Access, typed: str, name: str | None) -> Offers:
    rule = house_rules(access.table).get(fold(name or ""))
    return matching(typed, rule.values) if rule else []
