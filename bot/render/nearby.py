"""This module has the buttons that reach those who are near or all foes, and the GM's menu of who is near."""

from functools import partial

from bot.render.kit.component_ids import Action
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Button, Card, Reader, Reply, Tone
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import private_writer
from bot.service.nearby.queries import NearbyMenu, offers
from bot.service.views import EntryView
from rules.nearby import Nearby

_OFFERS_SHOWN = 4
"""With the button that confronts all foes, these fill a row."""


class OpenNearby(Action, frozen=True, tag="near"):
    entry: int
    place: int


class PickNear(Action, frozen=True, tag="are-near"):
    entry: int
    place: int
    start: int = 0
    """The menu's next page starts here."""


class Confront(Action, frozen=True, tag="confront"):
    entry: int


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    if not entry.nearby:
        return []
    found = []
    if None in entry.nearby:
        found.append(Button(writer("button-confront"), Confront(table, entry.number), "primary"))
    radii = [offer.metres for _, offer in offers(entry.sections, Nearby)]
    for place, metres in enumerate(radii[:_OFFERS_SHOWN]):
        if place not in entry.nearby:
            continue
        label = writer("button-nearby")
        if radii.count(metres) > 1:
            label += f" ({place + 1})"
        elif metres and len(radii) > 1:
            label = writer("button-nearby-within", count=metres)
        found.append(Button(label, OpenNearby(table, entry.number, place), "primary"))
    return found


def menu(reader: Reader, view: NearbyMenu, start: int = 0) -> Reply:
    writer = private_writer(reader, view.about)
    options = {str(character): name for character, name in view.candidates}
    action = partial(PickNear, view.about.table, view.entry, view.place)
    choice = paged_menu(writer, writer("button-nearby"), action, options, start=start, most=len(options))
    text = f"**{writer.quote(view.source)}**\n{describe(view.offer, writer)}\n{writer('nearby-pick')}"
    return Reply([Card(writer("button-nearby"), text, Tone.WAITING)], [choice], private=True)
