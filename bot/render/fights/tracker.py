"""This module renders the tracker, and a character in a line."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from msgspec import msgpack
from msgspec.structs import replace

from bot.memo import Memo
from bot.render.attacks import reaction_buttons, waiting_line
from bot.render.fights.lineup import OpenLineup
from bot.render.kit import component_ids
from bot.render.kit.reply import TRACKER_PAGE, Button, Card, Reader, Row, Tone, paged, paginate
from bot.render.kit.step_writer import Writer, describe
from bot.service.views import Glance, SlotView, TrackerView

_CURRENT = "▶"
_worded_slots: Memo[list[str]] = Memo(6_000)
"""This has room for a thousand fights of five slots."""


def health(writer: Writer, glance: Glance) -> str:
    if glance.look is None:
        return writer("sheet-unreadable")
    if glance.standing is None or glance.look == "dead":
        return writer.term("look", glance.look)
    return describe(glance.standing, writer)


def _name(writer: Writer, glance: Glance, names: Sequence[str]) -> str:
    name = writer.numbered(names)
    return f"~~{name}~~" if glance.look == "dead" else f"**{name}**"


def glance_line(writer: Writer, glance: Glance, *notes: str) -> str:
    parts = [_name(writer, glance, [glance.name]), *notes, health(writer, glance)]
    return " · ".join([*parts, *map(writer.effect, glance.effects), *map(writer.jam, glance.jammed)])


def _fighter(writer: Writer, fellows: list[Glance]) -> str:
    """States are indented under the name, so that only names stand at the left edge when lines wrap."""
    glance = fellows[0]
    heading = f"{_name(writer, glance, [each.name for each in fellows])} · {health(writer, glance)}"
    own = (effect for effect in glance.effects if effect.kind not in glance.auras)
    effects = sorted(own, key=lambda effect: not writer.style.effect_mark(effect))
    states = " · ".join([*map(writer.state, effects), *map(writer.jam, glance.jammed)])
    return f"{heading}\n> {states}" if states else heading


def _slot_lines(writer: Writer, slot: SlotView) -> list[str]:
    """Copies of which the same is to be said share a line."""
    alike: list[list[Glance]] = []
    for member in slot.members:
        fellows = next((each for each in alike if _state(each[0]) == _state(member)), None)
        if fellows:
            fellows.append(member)
        else:
            alike.append([member])
    alike.sort(key=lambda fellows: fellows[0].look == "dead")
    lines: list[str] = []
    for fellows in alike:
        pointer = f"{_CURRENT} " if slot.current and (not lines or fellows[0].look != "dead") else ""
        lines.append(pointer + _fighter(writer, fellows))
    return lines


def _fighter_lines(writer: Writer, table: int, slots: list[SlotView]) -> list[str]:
    """A hit changes one slot, so the others are not worded again. Only effects are told by the clock."""
    inputs = {}
    for position, slot in enumerate(slots):
        clock = writer.clock if any(member.effects for member in slot.members) else None
        inputs[position] = msgpack.encode((writer.language, id(writer.style), clock, slot))
    worded = _worded_slots.get(table, inputs, lambda position: _slot_lines(writer, slots[position]))
    return [line for lines in worded.values() for line in lines]


def _state(glance: Glance) -> object:
    return "dead" if glance.look == "dead" else replace(glance, name="")


def _auras(writer: Writer, slots: list[SlotView]) -> list[str]:
    exposed: dict[str, list[str]] = {}
    for slot in slots:
        for member in slot.members:
            for effect in member.effects:
                if effect.kind in member.auras:
                    exposed.setdefault(writer.state(effect), []).append(member.name)
    return [f"{state}: {writer.numbered(names)}" for state, names in exposed.items()]


def _initiatives(writer: Writer, slots: list[SlotView]) -> str:
    known = [
        f"{writer.numbered(each.name for each in slot.members)}:\xa0{slot.initiative}"
        for slot in slots
        if slot.initiative is not None
    ]
    return f"-# {writer('tracker-initiative', values=' · '.join(known))}" if known else ""


def _turn_buttons(writer: Writer, table: int, view: TrackerView) -> list[Button]:
    return [
        Button(writer("button-act"), component_ids.Act(table, *view.turn), "success"),
        Button(writer("button-again"), component_ids.Again(table, *view.turn)),
        Button(writer("button-next-turn"), component_ids.NextTurn(table, *view.turn), "primary"),
    ]


def _other_buttons(writer: Writer, table: int, view: TrackerView) -> list[Button]:
    buttons = []
    if view.waiting:
        options = list({reaction for hit in view.waiting for reaction in hit.reactions})
        buttons += reaction_buttons(writer, table, None, None, options)
        buttons.append(Button(writer("button-waiting"), component_ids.ShowWaiting(table, None)))
    if view.secrets:
        buttons.append(Button(writer("button-figures"), component_ids.Figures(table, 0)))
    if view.for_a_gm:
        buttons.append(Button(writer("button-lineup"), OpenLineup(table)))
    return buttons


def tracker_card(
    writer: Writer, reader: Reader, table: int, view: TrackerView, page: int | None
) -> tuple[Card, list[Row]]:
    """By default the page that shows whose turn it is."""
    lines = _fighter_lines(writer, table, view.slots)
    lines += _auras(writer, view.slots)
    lines += [waiting_line(writer, *hits) for _, hits in groupby(view.waiting, lambda hit: (hit.name, hit.weapon))]
    lines.append(_initiatives(writer, view.slots))
    pages = paginate(lines, reader.page_size(TRACKER_PAGE))
    if page is None:
        page = next((number for number, text in enumerate(pages) if f"\n{_CURRENT} " in f"\n{text}"), 0)
    card = Card(writer("tracker-title", round=view.turn[1], name=writer.quote(view.name) or "—"), tone=Tone.WAITING)
    turning = paged(writer, card, pages, page, partial(component_ids.TrackerPage, table))
    return card, [_turn_buttons(writer, table, view) + turning, _other_buttons(writer, table, view)]
