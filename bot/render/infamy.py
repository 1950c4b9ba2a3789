"""This module renders Reroll, Cheat death and their like, and the questions that they ask."""

import re
from functools import partial

from bot.render.attacks import labelled
from bot.render.kit.component_ids import Action
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Button, Card, Reader, Reply, Row, Tone
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import notice, private_writer
from bot.render.odds import percent
from bot.service.access import About
from bot.service.infamy.queries import Choice, Choices, Rescues
from bot.service.views import EntryView
from rules.infamy import Benefit, Rescue, Way

_RESCUES_SHOWN = 5
"""Each has a row of buttons. The panel moves on to the others as these are answered."""


class BuyBenefit(Action, frozen=True, tag="boon"):
    entry: int
    benefit: Benefit


class BuyOne(Action, frozen=True, tag="buy"):
    entry: int
    benefit: Benefit
    index: int


class PickOffer(Action, frozen=True, tag="offer"):
    """The values of this menu are the ids of `BuyOne`."""

    entry: int
    button: Benefit = "reroll"
    start: int = 0
    """The menu's next page starts here."""


class OpenRescues(Action, frozen=True, tag="cheat"):
    entry: int


class TakeRescue(Action, frozen=True, tag="rescue"):
    entry: int
    character: int
    way: Way


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    found = (
        [Button(writer("button-cheat-death"), OpenRescues(table, entry.number), "primary")] if entry.rescuable else []
    )
    return found + [
        Button(writer.term("use", benefit), BuyBenefit(table, entry.number, benefit)) for benefit in entry.benefits
    ]


def _label(writer: Writer, choice: Choice, place: int, with_use: bool) -> str:
    what = re.sub(r"[*\\]|^\W+", "", describe(choice.step, writer).partition("\n")[0])
    return " · ".join([f"{place}. {choice.name}", *([writer.term("use", choice.benefit)] if with_use else []), what])


def which(reader: Reader, view: Choices, start: int = 0) -> Reply:
    writer = private_writer(reader, view.about)
    table = view.about.table
    benefits = {choice.benefit for choice in view.choices}
    options = {
        BuyOne(table, view.entry, choice.benefit, choice.index).id: _label(
            writer, choice, place, benefits != {"reroll"}
        )
        for place, choice in enumerate(view.choices, 1)
    }
    card = Card(
        " / ".join(writer.term("use", benefit) for benefit in sorted(benefits)),
        writer("infamy-menu-which"),
        Tone.WAITING,
    )
    action = partial(PickOffer, table, view.entry, view.button)
    return Reply([card], [paged_menu(writer, writer("infamy-menu-pick"), action, options, start=start)], private=True)


def _way(writer: Writer, rescue: Rescue) -> str:
    costs = [f"{name if name.istitle() else writer.term('trait', name)} {change}" for name, change in rescue.costs]
    cost = ", ".join(costs) or writer("rescue-free")
    heading = writer("rescue-way", way=writer.term("way", rescue.way), cost=cost, chance=percent(writer, rescue.chance))
    return f"{heading}\n-# {writer.term('way-about', rescue.way)}"


def rescues(reader: Reader, views: list[Rescues]) -> Reply:
    about = views[0].about
    rows = list[Row]()
    lines = []
    writer = private_writer(reader, about)
    for view in views[:_RESCUES_SHOWN]:
        name = view.name if len(views) > 1 else ""
        lines += [f"__{writer.quote(view.name)}__", *(_way(writer, rescue) for rescue in view.ways)]
        row = [
            Button(
                labelled(writer.term("way", each.way), name),
                TakeRescue(about.table, view.entry, view.character, each.way),
                "primary",
            )
            for each in view.ways
        ]
        if view.cancel:
            lines.append(writer("rescue-cancel-row"))
            action = BuyOne(about.table, view.entry, view.cancel.benefit, view.cancel.index)
            row.append(Button(labelled(writer.term("use", view.cancel.benefit), name), action, "primary"))
        rows.append(row)
    return Reply([Card(writer("button-cheat-death"), "\n".join(lines), Tone.WAITING)], rows, private=True)


def closed(reader: Reader, about: About) -> Reply:
    return notice(reader, about, "infamy-menu-closed")
