"""The journal tells whether a patient has been active, so that an attack need not change its maker's sheet."""

from bot.service.attacks.requests import Attack
from bot.service.model import Character
from bot.service.table import Table
from rules.time.turns import Moment

_ENTRIES_SEARCHED = 50


def attacked_in_last_turn(table: Table, character: Character) -> bool:
    """Tell whether a fighter has made an attack since the start of its latest turn before this one."""
    fight = table.fight
    key = fight.key_of(character.id) if fight else None
    if fight is None or key is None:
        return False
    since = Moment(fight.round if key.rank < fight.turn.rank else fight.round - 1, key, "start")
    for row in table.records.log(table.id, character.id, True, 0, _ENTRIES_SEARCHED):
        entry = table.entry(row.number)
        body = entry.body
        if entry.mark or body.fight != fight.number or body.now is None:
            continue
        is_attack = isinstance(body.request, Attack) and character.id in body.pinned.get("attacker", ())
        if is_attack and body.now.rank >= since.rank:
            return True
    return False
