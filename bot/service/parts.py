"""Several features ask these things of a part that the table's rule set may not have."""

from typing import Any, TypeVar

from rules.errors import Refusal
from rules.orders import Reaction, Strike
from rules.parts import Offers, Part, Tactics
from rules.ruleset import RuleSet
from rules.sheet import BaseSheet, Gear

P = TypeVar("P", bound=Part)


def required(rules: RuleSet[Any], part: P | None, name: str) -> P:
    """Return the part, or refuse the command or option of this name, which needs it."""
    if part is None:
        raise Refusal("unused", name=name, rules=rules.key)
    return part


def tactics_for_two_weapons(rules: RuleSet[Any]) -> Tactics[Any]:
    if rules.tactics is None:
        raise Refusal("one-weapon-only", rules=rules.key)
    return rules.tactics


def offers(rules: RuleSet[Any], sheet: BaseSheet, weapon: Gear) -> Offers:
    return rules.tactics.offers(sheet, weapon) if rules.tactics else rules.plain_offers


def may_miss(rules: RuleSet[Any], strike: Strike) -> bool:
    """Say whether a GM may still call this strike a miss, since nothing was rolled to hit."""
    return "missed" in rules.uses.get("adjust", ()) and strike.evadable and bool(strike.locations)


def reactions(rules: RuleSet[Any], sheet: BaseSheet, strike: Strike) -> list[Reaction]:
    return rules.reactions.available(sheet, strike) if rules.reactions else []


def dives(rules: RuleSet[Any], sheet: BaseSheet, strike: Strike) -> tuple[str, ...]:
    return tuple(rules.reactions.dives(sheet, strike)) if rules.reactions else ()


def surprise(rules: RuleSet[Any]) -> str:
    """Return the kind of effect that being surprised is, or nothing in a rule set without it."""
    return rules.tactics.surprise if rules.tactics else ""


def awaits_verdict(rules: RuleSet[Any], sheet: BaseSheet) -> bool:
    return rules.verdicts is not None and rules.verdicts.awaited(sheet)


def is_horde(rules: RuleSet[Any], sheet: BaseSheet) -> bool:
    return rules.hordes is not None and rules.hordes.is_horde(sheet)


def has_fled(rules: RuleSet[Any], sheet: BaseSheet) -> bool:
    return rules.hordes is not None and rules.hordes.has_fled(sheet)


def covers_an_arc(rules: RuleSet[Any], manoeuvre: str | None) -> bool:
    return rules.tactics is not None and rules.tactics.covers_an_arc(manoeuvre)
