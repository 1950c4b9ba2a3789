"""This module finds whom an attacker most likely means: living enemies first."""

from collections.abc import Container
from contextlib import suppress

from msgspec import DecodeError, Struct, json

from bot.service.access import Access
from bot.service.model import Visibility
from rules.errors import Refusal


class _Life(Struct):
    dead: bool = False


class Candidate(Struct):
    """This is the little of a stored character that ranks it, which is far quicker to read than the whole."""

    id: int
    name: str
    sheet: _Life
    npc: bool = False
    visibility: Visibility = "open"


_decode = json.Decoder(Candidate).decode


def candidates(access: Access) -> list[Candidate]:
    """Return all whom the caller knows of, oldest first."""
    found = []
    for _, stored in sorted(access.table.records.characters(access.table.id).items()):
        with suppress(DecodeError):
            found.append(_decode(stored))
    return [each for each in found if access.is_gm or each.visibility != "offstage"]


def targets_offered(access: Access, part: str, attacker: str | None, most: int) -> list[str]:
    """Names that begin with the folded text or, if none does, names that hold it."""
    try:
        attackers = access.attackers(attacker) if attacker or access.table.fight or not access.is_gm else []
    except Refusal:
        attackers = []
    table = access.table
    npc = attackers[0].npc if attackers else access.is_gm
    rows = access.known(table.records.names_from(table.id, part))
    rows = rows or access.known(row for row in table.names() if part in row.folded)
    fighting = set(table.fight.members if table.fight else ())
    found = list[Candidate]()
    enemies = 0
    for row in sorted(rows, key=lambda row: (row.offstage, row.id not in fighting, row.id)):
        try:
            found.append(_decode(table.records.character(table.id, row.id) or ""))
        except DecodeError:
            found.append(Candidate(row.id, row.name, _Life(dead=True)))
        enemies += 1 if found[-1].npc != npc and not found[-1].sheet.dead else 0
        if enemies == most:  # nobody later can rank above these, so a large table costs little more
            break
    return [each.name for each in likeliest_first(access, found, npc, {each.id for each in attackers})]


def likeliest_first(access: Access, found: list[Candidate], npc: bool, attackers: Container[int]) -> list[Candidate]:
    """`npc` is the attackers' side. Those in the fight come before those outside it, and the dead come last."""
    fighting = set(access.table.fight.members) if access.table.fight else set()
    return sorted(
        found,
        key=lambda each: (
            each.sheet.dead,
            each.id in attackers,
            each.visibility == "offstage",
            each.id not in fighting,
            each.npc == npc,
        ),
    )
