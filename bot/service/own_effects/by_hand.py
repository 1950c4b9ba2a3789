"""`/effect add` gives an effect in the table's own words what the library says that it does."""

from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.draft import Draft
from bot.service.model import Character
from rules.effects import Effect
from rules.errors import Refusal
from rules.ruleset import RuleSet
from rules.sheet import BaseSheet


def can_bear(rules: RuleSet[Any], sheet: BaseSheet, effect: Effect) -> bool:
    """A horde takes no own effect that makes things happen to one body."""
    return not (effect.declared and any(effect.declared.consequences()) and parts.is_horde(rules, sheet))


def as_in_library(draft: Draft, effect: Effect, targets: list[Character]) -> Effect:
    """Return the effect with the library's declaration, or as it is if the library has none of that name."""
    found = draft.own_effects.find(effect.kind) if effect.own_words else None
    if found is None or found.declared is None:
        return effect
    if not all(can_bear(draft.rules, each.sheet, found) for each in targets):
        raise Refusal("effect-on-horde", name=found.kind)
    return replace(effect, kind=found.kind, declared=found.declared, leads_to=found.leads_to)
