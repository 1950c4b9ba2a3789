"""Characteristic damage remembers its source, which says how fast it returns and what stops it."""

from msgspec import Struct

from rules import packaged
from rules.doombc.character.sheet import Drain, Sheet
from rules.effects import Effect
from rules.orders import Characteristic


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    hours: int = 1
    """One point takes this long to return."""
    meditation: bool = True
    """Meditation speeds it up."""
    active: bool = True
    """It returns even while the character is active."""
    held_by: tuple[str, ...] = ()
    """No rest or meditation returns it while the character has one of these effects or tags."""
    locked_by: tuple[str, ...] = ()
    """No remedy returns it either, while the character has one of these."""


SOURCES = packaged.load("rules.doombc.character", "sources.toml", dict[str, Source])
_USUAL = Source()


def terms(drain: Drain) -> Source:
    return SOURCES.get(drain.source, _USUAL)


def dealt_by(source: str, characteristic: Characteristic, amount: int) -> Drain:
    """Return damage at its source's own rate. An empty source is the usual one."""
    return Drain(characteristic, amount, SOURCES.get(source, _USUAL).hours, source=source)


def damage_from(sheet: Sheet, source: str) -> int:
    """Return the points that this source has dealt and that have not returned."""
    return sum(drain.amount for drain in sheet.drains if drain.source == source)


def is_locked(sheet: Sheet, drain: Drain) -> bool:
    """Tell whether this damage is beyond even a remedy for now."""
    by_rule = any(rule.locked for rule in sheet.under.recovery(drain.characteristic, ()))
    return bool(drain.blocked_until) or by_rule or sheet.under.has(*terms(drain).locked_by)


def holder(sheet: Sheet, drain: Drain, facts: tuple[str, ...]) -> Effect | None:
    """Return the effect that keeps this damage from returning in such a rest."""
    source = terms(drain)
    holding = sheet.under.having(*source.held_by, *source.locked_by)
    return holding[0] if holding else sheet.under.recovery_blocker(drain.characteristic, facts)
