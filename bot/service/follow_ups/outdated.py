"""A message is outdated when a follow-up under it is taken, or when its moment passes."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import DecodeError, json

from bot.service.follow_ups.offers import is_public, turn_of
from bot.service.model import HeldOffer, Identity
from bot.service.table import CHARACTER, FIGHT, Table, decode_identity, state_key
from rules.time.turns import Fight

_HAS_OFFERS = '"offers"'
_IS_DEAD = '"dead":true'


def _is_shown(table: Table, bearer: Identity, held: HeldOffer) -> bool:
    """A message that keeps quiet about an offer is not edited for it, since an edit would tell of it."""
    if bearer.visibility == "open" or bearer.owner:
        return True
    follow_up = table.rules.follow_ups.declared.get(held.offered.key)
    return follow_up is not None and is_public(bearer, follow_up, table.entry(held.entry))


def _entries(table: Table, stored: str | None, turns: set[tuple[int, ...]]) -> Iterator[int]:
    if stored and _HAS_OFFERS in stored:
        with suppress(DecodeError):
            bearer = decode_identity(stored)
            yield from (held.entry for held in bearer.offers if held.turn in turns and _is_shown(table, bearer, held))


def offering_entries(table: Table) -> list[int]:
    """Return the entries whose buttons this change may have altered."""
    turns = {turn_of(table.fight)}
    if FIGHT in table.before:
        was = table.before[FIGHT]
        turns.add(turn_of(json.decode(was, type=Fight) if was else None))
    changed = [name for name in table.before if name.startswith(CHARACTER)]
    stored = [each for name in changed for each in (table.before[name], table.get(name))]
    if len(turns) > 1 or any(_IS_DEAD in each for each in stored if each):
        holders = table.records.characters_holding(table.id, None, [_HAS_OFFERS])
        stored += (table.get(state_key(CHARACTER, each)) for each in holders)
    return [entry for each in stored for entry in _entries(table, each, turns)]
