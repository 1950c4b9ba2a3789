"""This module renders the menu of who fights."""

from functools import partial

from bot.render.cover import OpenCover
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Menu, Reader, Reply, Row, Tone, page_buttons
from bot.render.kit.text import Words
from bot.service.fights.queries import Lineup, Party
from rules.errors import Refusal


class OpenLineup(Action, frozen=True, tag="lineup"):
    page: int | None = None
    """None opens the menu, and a number turns it."""


class PickFighters(Action, frozen=True, tag="fighters"):
    page: int
    seen: int
    caught: int = 0
    """Each party that is to be surprised has the bit of its place."""


class StartAsShown(Action, frozen=True, tag="as-shown"):
    """Discord sends nothing when a menu is closed unchanged, so accepting it takes a button."""

    page: int
    seen: int
    caught: int = 0


class PickSurprised(Action, frozen=True, tag="caught"):
    page: int
    seen: int
    fighting: bool


def _label(words: Words, party: Party) -> str:
    return f"{party.name} · {words('visibility-offstage')}" if party.offstage else party.name


def _surprise(words: Words, view: Lineup, caught: int) -> list[Row]:
    offered = {place: party for place, party in enumerate(view.parties) if party.fighting or not view.fight}
    if not (view.offers_surprise and offered):
        return []
    options = {str(place): _label(words, party) for place, party in offered.items()}
    picked = tuple(str(place) for place in offered if caught >> place & 1)
    action = PickSurprised(view.about.table, view.page, view.checksum, bool(view.fight))
    return [Menu(words("lineup-surprised"), action, options, picked, 1 if view.fight else 0, len(options))]


def menu(reader: Reader, view: Lineup, caught: int = 0, seen: int | None = None) -> Reply:
    """`caught` are the parties picked as surprised, in the menu whose checksum was `seen`."""
    words = reader.words(view.about.language, private=True)
    table = view.about.table
    if seen not in (None, view.checksum):
        raise Refusal("lineup-stale")
    options = {str(party.members[0]): _label(words, party) for party in view.parties}
    picked = tuple(map(str, view.ticked_with(caught)))
    action = PickFighters(table, view.page, view.checksum, caught)
    choice = Menu(words("button-lineup"), action, options, picked, 0, len(options))
    lines = [words("lineup-change" if view.fight else "lineup-start")]
    if view.offers_surprise and not view.fight:
        lines.append(words("lineup-surprised-first"))
    buttons = page_buttons(words, view.page, view.more, partial(OpenLineup, table))
    if picked and not view.fight:
        start = StartAsShown(table, view.page, view.checksum, caught)
        buttons.insert(0, Button(words("button-start-fight"), start, "success"))
    if view.offers_cover:
        buttons.append(Button(words("title-cover"), OpenCover(table)))
    card = Card(words("button-lineup"), "\n".join(lines), Tone.WAITING)
    return Reply([card], [choice, *_surprise(words, view, caught), buttons], private=True)
