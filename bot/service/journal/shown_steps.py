"""An entry's message must sometimes say less than its steps, or something else by now."""

from msgspec.structs import replace

from bot.service.attacks.steps import Awaits, Incoming
from bot.service.corrections.steps import Settled
from bot.service.fights.requests import StartFight
from bot.service.journal.entry import Entry, Section
from bot.service.table import Table


def happened(entry: Entry) -> bool:
    """Say whether an entry took effect. In the first release only its mark tells that it awaited a GM."""
    return not (entry.body.proposed or (entry.mark and entry.mark.status in ("pending", "rejected")))


def settled(table: Table, entry: Entry, sections: list[Section]) -> list[Section]:
    """A hit that has been answered, dropped or undone no longer says that it waits."""
    if entry.mark and entry.mark.status == "pending":
        return sections
    places: dict[str, list[int]] = {}
    for place, landed in entry.body.landed.items():
        places.setdefault(landed.target, []).append(place)
    retold = []
    for section in sections:
        theirs = places.get(section.name, [])
        if section.character and theirs and any(isinstance(step, Incoming) for step in section.steps):
            place = theirs.pop(0)
            character = table.find(section.character)
            waiting = character.waiting if character else ()
            if not any(hit.entry == entry.number and hit.index == place for hit in waiting):
                steps = [Settled() if isinstance(step, Awaits) else step for step in section.steps]
                section = replace(section, steps=steps)
        retold.append(section)
    return retold


def offers_lineup(table: Table, entry: Entry) -> bool:
    """A fight that took everyone on stage may have taken NPCs who were prepared for a later one."""
    request = entry.body.request
    fight = table.fight
    if entry.mark or not (fight and fight.number == entry.number and not fight.begun):
        return False
    took_all = isinstance(request, StartFight) and request.characters is None and "joining" not in entry.body.pinned
    return took_all and any(each.npc for each in table.everyone())
