"""The tracker, and a character in a line."""

from functools import partial

from bot.render import actions
from bot.render.reply import TRACKER_PAGE, Button, Card, Reader, Tone, paged, paginate
from bot.render.step_writer import Writer, describe
from bot.service.views import Glance, SlotView, TrackerView, WaitingView

_CURRENT = "▶"


def health(writer: Writer, glance: Glance) -> str:
    if glance.look is None:
        return writer("sheet-unreadable")
    if glance.standing is None or glance.look == "dead":
        return writer.term("look", glance.look)
    return describe(glance.standing, writer)


def glance_line(writer: Writer, glance: Glance, *notes: str) -> str:
    name = writer.quote(glance.name)
    parts = [f"~~{name}~~" if glance.look == "dead" else f"**{name}**", *notes, health(writer, glance)]
    return " · ".join([*parts, *map(writer.effect, glance.effects)])


def waiting_line(writer: Writer, hit: WaitingView) -> str:
    weapon = writer.gear_name("weapon", hit.weapon) if hit.weapon else "—"
    name, attacker = writer.quote(hit.name), writer.quote(hit.attacker)
    return writer("waiting-hit", name=name, attacker=attacker, weapon=weapon, hits=hit.hits)


def _slot_lines(writer: Writer, slot: SlotView) -> list[str]:
    initiative = "?" if slot.initiative is None else slot.initiative
    pointer = f"{_CURRENT} " if slot.current else ""
    return [
        f"{pointer}`{initiative if not place else '+':>2}` {glance_line(writer, member)}"
        for place, member in enumerate(slot.members)
    ]


def tracker_card(
    writer: Writer, reader: Reader, table: int, view: TrackerView, page: int | None
) -> tuple[Card, list[Button]]:
    """By default the page that shows whose turn it is."""
    lines = [line for slot in view.slots for line in _slot_lines(writer, slot)]
    lines += [waiting_line(writer, hit) for hit in view.waiting]
    pages = paginate(lines, reader.page_size(TRACKER_PAGE))
    if page is None:
        page = next((number for number, text in enumerate(pages) if f"\n{_CURRENT} `" in f"\n{text}"), 0)
    card = Card(writer("tracker-title", round=view.turn[1], name=writer.quote(view.name) or "—"), tone=Tone.WAITING)
    buttons = [Button(writer("button-next-turn"), actions.NextTurn(table, *view.turn), "primary")]
    if view.waiting:
        buttons.append(Button(writer("button-waiting"), actions.ShowWaiting(table, None)))
    if view.secrets:
        buttons.append(Button(writer("button-figures"), actions.Figures(table, 0)))
    return card, buttons + paged(writer, card, pages, page, partial(actions.Figures, table))
