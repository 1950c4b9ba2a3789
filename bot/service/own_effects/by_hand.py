"""`/effect add` gives an effect in the table's own words what the library says that it does."""

from msgspec.structs import replace

from bot.service import parts
from bot.service.access import Access
from bot.service.draft import Draft
from bot.service.model import Character
from rules.effects import Effect
from rules.errors import Refusal


def _needs_one_body(effect: Effect) -> bool:
    return effect.declared is not None and any(effect.declared.consequences())


def suits_a_horde(access: Access, name: str) -> bool:
    """Say whether a horde can come under the library's effect of this name."""
    effect = access.own_effects.usable(name)
    return effect is not None and not _needs_one_body(effect)


def as_in_library(draft: Draft, effect: Effect, targets: list[Character]) -> Effect:
    """Return the effect with the library's declaration, or as it is if the library has none of that name."""
    found = draft.own_effects.find(effect.kind) if effect.own_words else None
    if found is None or found.declared is None:
        return effect
    if _needs_one_body(found) and any(parts.is_horde(draft.rules, each.sheet) for each in targets):
        raise Refusal("effect-on-horde", name=found.kind)
    return replace(effect, kind=found.kind, declared=found.declared, leads_to=found.leads_to)
