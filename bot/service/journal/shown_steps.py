"""An entry's message must sometimes say less than its steps, or something else by now."""

from msgspec import json
from msgspec.structs import replace

from bot.service.attacks import strikes
from bot.service.attacks.steps import Awaits, Incoming
from bot.service.corrections.steps import AskedUnder, Moved, Settled
from bot.service.fights.requests import StartFight
from bot.service.journal.entry import Entry, Head, Section
from bot.service.table import Table
from db.records import UNDO_DEPTH


def happened(entry: Entry) -> bool:
    """Say whether an entry took effect. In the first release only its mark tells that it awaited a GM."""
    return not (entry.body.proposed or (entry.mark and entry.mark.status in ("pending", "rejected")))


def _moved(table: Table, attack: Entry, place: int, name: str) -> Moved | None:
    """Find the public ruling in force that moved this hit to another target after it had been answered."""
    if table.row.last_entry - attack.number > UNDO_DEPTH:
        return None
    for number, _, mark, head in table.records.heads_after(table.id, attack.number):
        if mark or json.decode(head, type=Head).command != "adjust":
            continue
        ruling = table.entry(number)
        answer = table.entry(ruling.body.amends) if ruling.body.amends else ruling
        landed = strikes.landed_in(answer, attack.number, place)
        if landed and not (answer.mark or ruling.secret):
            return None if landed.target == name else Moved(landed.target, number)
    return None


def _still_asked(table: Table, section: Section, step: AskedUnder) -> bool:
    character = table.find(section.character) if section.character else None
    return bool(character and any(hit.entry == step.entry for hit in character.waiting))


def _without_answered(table: Table, section: Section) -> Section:
    answered = [
        step for step in section.steps if isinstance(step, AskedUnder) and not _still_asked(table, section, step)
    ]
    return replace(section, steps=[Settled() if step in answered else step for step in section.steps])


def settled(table: Table, entry: Entry, sections: list[Section]) -> list[Section]:
    """A hit that has been answered, dropped or undone no longer says that it waits."""
    if entry.mark and entry.mark.status == "pending":
        return sections
    if entry.body.corrects:
        return [_without_answered(table, section) for section in sections]
    places: dict[str, list[int]] = {}
    for place, landed in entry.body.landed.items():
        places.setdefault(landed.target, []).append(place)
    shown = []
    for section in sections:
        theirs = places.get(section.name, [])
        if section.character and theirs and any(isinstance(step, Incoming) for step in section.steps):
            place = theirs.pop(0)
            character = table.find(section.character)
            waiting = character.waiting if character else ()
            if not any(hit.entry == entry.number and hit.index == place for hit in waiting):
                outcome = _moved(table, entry, place, section.name) or Settled()
                steps = [outcome if isinstance(step, Awaits) else step for step in section.steps]
                section = replace(section, steps=steps)
        shown.append(section)
    return shown


def offers_lineup(table: Table, entry: Entry) -> bool:
    """A fight that took everyone on stage may have taken NPCs who were prepared for a later one."""
    request = entry.body.request
    fight = table.fight
    if entry.mark or not (fight and fight.number == entry.number and not fight.begun):
        return False
    took_all = isinstance(request, StartFight) and request.characters is None and "joining" not in entry.body.pinned
    return took_all and any(each.npc for each in table.everyone())
