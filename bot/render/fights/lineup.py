"""The menu of who fights."""

from functools import partial

from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Menu, Reader, Reply, Tone, page_buttons
from bot.render.kit.text import Words
from bot.service.fights.queries import Lineup, Party


class OpenLineup(Action, frozen=True, tag="lineup"):
    page: int | None = None
    """None opens the menu, and a number turns it."""


class PickFighters(Action, frozen=True, tag="fighters"):
    page: int
    seen: int


class StartAsShown(Action, frozen=True, tag="as-shown"):
    """Discord sends nothing when a menu is closed unchanged, so accepting it takes a button."""

    page: int
    seen: int


def _label(words: Words, party: Party) -> str:
    return f"{party.name} · {words('visibility-offstage')}" if party.offstage else party.name


def menu(reader: Reader, view: Lineup) -> Reply:
    words = reader.words(view.about.language, private=True)
    table = view.about.table
    options = {str(party.members[0]): _label(words, party) for party in view.parties}
    picked = tuple(map(str, view.ticked))
    choice = Menu(
        words("button-lineup"), PickFighters(table, view.page, view.checksum), options, picked, 0, len(options)
    )
    card = Card(words("button-lineup"), words("lineup-change" if view.fight else "lineup-start"), Tone.WAITING)
    buttons = page_buttons(words, view.page, view.more, partial(OpenLineup, table))
    if picked and not view.fight:
        buttons.insert(0, Button(words("button-start-fight"), StartAsShown(table, view.page, view.checksum), "success"))
    return Reply([card], [choice, buttons], private=True)
