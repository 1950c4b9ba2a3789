"""This module finds who acts by a button that was made for one turn, and how they last attacked."""

from msgspec import Struct, json

from bot.service.access import Access
from bot.service.act_panel.requests import Turn
from bot.service.fights.queries import current_fight
from bot.service.fights.turn_names import slot_name
from bot.service.journal.entry import Entry, Follows, read_entry
from bot.service.model import Character
from rules.errors import Refusal

REMEMBERED = 500
"""This is how many entries back a last attack is looked for."""


def actors(access: Access, turn: Turn) -> list[Character]:
    """Return those who have the turn and are the caller's to play."""
    fight = current_fight(access)
    table = access.table
    if turn != (fight.number, fight.round, fight.turn.joined):
        raise Refusal("turn-passed")
    present = [each for member in fight.acting if (each := table.find(member))]
    if not present:
        raise Refusal("nobody-to-fight")
    own = list(filter(access.controls, present))
    if not own:
        raise Refusal("act-not-yours", name=slot_name(table, fight.acting))
    if all(each.sheet.dead for each in own):
        raise Refusal("act-dead", name=slot_name(table, fight.acting))
    return [each for each in own if not each.sheet.dead]


class _Tag(Struct):
    request: str


class _Gist(Struct):
    """Of an entry's body, without the steps, which are most of the cost of reading it."""

    request: _Tag
    pinned: dict[str, list[int]] = {}
    replays: int | None = None
    follows: Follows | None = None


_decode_gist = json.Decoder(_Gist).decode


def last_attack(access: Access, attackers: list[Character]) -> Entry | None:
    """Return their newest public attack as they declared it, unless it was taken back or was a follow-up."""
    table = access.table
    ids = {each.id for each in attackers}
    for row in table.records.public_entries_about(table.id, ids, table.row.last_entry - REMEMBERED):
        gist = _decode_gist(row.body)
        declared = gist.request.request == "attack" and gist.replays is None and gist.follows is None
        if declared and not ids.isdisjoint(gist.pinned.get("attacker", ())):
            entry = read_entry(row, row.mark)
            if entry.mark is None or entry.mark.status not in ("undone", "rejected"):
                return entry
    return None


def has_attacked(access: Access, attackers: list[Character], since: int) -> bool:
    last = last_attack(access, attackers)
    return last is not None and last.number > since
