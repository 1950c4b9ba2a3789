"""Harm to another player's character waits for its owner or a GM, unless both sides are in the running fight."""

from collections.abc import Iterable, Sequence

from bot.service.access import Access
from bot.service.draft import Draft
from bot.service.journal.entry import Entry
from bot.service.model import Character
from bot.service.table import Table
from rules.errors import Refusal

_AT_RISK = "consent"
"""Under this role an entry pins the characters whose owners it waits for."""


def _at_risk(access: Access, targets: Iterable[Character], actors: Sequence[Character]) -> list[Character]:
    fighters = set(access.table.fight.members if access.table.fight else ())
    if actors:
        is_fighting = fighters.issuperset(each.id for each in actors)
    else:
        is_fighting = any(row.id in fighters for row in access.owned)
    others = (each for each in targets if (each.owner or not each.npc) and not access.controls(each))
    return [each for each in others if not (each.sheet.dead or (is_fighting and each.id in fighters))]


def ask_before_harming(draft: Draft, targets: Iterable[Character], actors: Sequence[Character] = ()) -> None:
    """Without `actors` the command names none, and any of the caller's characters counts as its source."""
    if draft.is_gm or draft.pending:  # what awaits a GM's approval is not an owner's to apply
        return
    if at_risk := _at_risk(draft, targets, actors):
        draft.pinned[_AT_RISK] = [each.id for each in at_risk]
        draft.pending = True


def _owners(table: Table, entry: Entry) -> set[int | None]:
    """Return the owners of the characters at risk. None stands for a character whom only a GM can answer for."""
    if any(ruling.target for ruling in entry.body.adjustments.values()):  # it may now fall on someone else
        return {None}
    characters = map(table.find, entry.body.pinned.get(_AT_RISK, ()))
    return {each.owner if each else None for each in characters}


def owner_asked(table: Table, entry: Entry) -> int | None:
    """Return the player who may apply this waiting entry.

    Harm to the characters of several players is a GM's to apply.
    """
    owners = _owners(table, entry) if entry.mark and entry.mark.status == "pending" else set()
    return owners.pop() if len(owners) == 1 else None


def require_say(access: Access, entry: Entry, rejecting: bool) -> None:
    """Refuse a caller who may not answer a waiting entry. Any one of several owners may reject it."""
    owners = _owners(access.table, entry)
    user = access.caller.user_id
    if access.is_gm or owners == {user} or (rejecting and user in owners):
        return
    if len(owners) == 1 and None not in owners:
        raise Refusal("consent-not-yours", entry=entry.number)
    raise Refusal("gm-only")
