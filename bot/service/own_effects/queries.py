"""These queries give an own effect to the form that writes it, and to `/rules`."""

from contextlib import suppress

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.completion import Offers, matching
from bot.service.library.entries import Label
from bot.service.own_effects.admitting import require_free_name
from rules.effects.declaration import NOTHING, Declaration
from rules.errors import Refusal
from rules.parsing.text import halves, label


class OwnEffectView(Struct, frozen=True):
    about: About
    name: str
    declaration: Declaration
    bars: tuple[str, ...]
    """An effect can bar these actions in the table's rule set."""


def _view(access: Access, name: str, declaration: Declaration) -> OwnEffectView:
    bars = tuple(access.rules.effect_notation(access.table.settings.house).bars)
    return OwnEffectView(about(access), name, declaration, bars)


def draft_of(access: Access, title: str) -> OwnEffectView:
    """Return the effect that a GM is writing. It is empty if the library has none of that name that can be read."""
    access.require_gm()
    name = label(title)
    first, second = halves(name)
    require_free_name(access.rules, Label(kind="effect", name=first, other_name=second))
    declaration = NOTHING
    if entry := access.own_effects.entry(first):
        with suppress(Refusal):
            declaration = access.own_effects.declaration(entry)
    return _view(access, name, declaration)


def offers(access: Access, typed: str) -> Offers:
    return matching(typed, access.table.library.names("effect").values())


def explained(access: Access, name: str) -> OwnEffectView | None:
    entry = access.own_effects.entry(name)
    return _view(access, entry.name, access.own_effects.declaration(entry)) if entry else None
