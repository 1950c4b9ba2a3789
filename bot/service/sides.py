"""Whom an attacker most likely means: living enemies first."""

from collections.abc import Container
from contextlib import suppress

from msgspec import DecodeError, Struct, json

from bot.service.access import Access
from bot.service.model import Visibility
from rules.errors import Refusal
from rules.text import fold


class _Life(Struct):
    dead: bool = False


class Candidate(Struct):
    """The little of a stored character that ranks it, which is far quicker to read than the whole."""

    id: int
    name: str
    sheet: _Life
    npc: bool = False
    visibility: Visibility = "open"


_decode = json.Decoder(Candidate).decode


def candidates(access: Access) -> list[Candidate]:
    """All whom the caller knows of, oldest first."""
    found = []
    for _, stored in sorted(access.table.records.characters(access.table.id).items()):
        with suppress(DecodeError):
            found.append(_decode(stored))
    return [each for each in found if access.is_gm or each.visibility != "offstage"]


def targets_offered(access: Access, part: str, attacker: str | None) -> list[str]:
    """Names that begin with the folded text or, if none does, names that hold it."""
    try:
        attackers = access.attackers(attacker)
    except Refusal:
        attackers = []
    everyone = candidates(access)
    found = [each for each in everyone if fold(each.name).startswith(part)]
    found = found or [each for each in everyone if part in fold(each.name)]
    npc = attackers[0].npc if attackers else access.is_gm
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
