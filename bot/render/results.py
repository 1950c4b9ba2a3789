"""The message for a result, with its buttons and, at a change of turn, the tracker."""

from functools import partial

from bot.render import actions, entries
from bot.render.reply import Button, Card, Reader, Reply, paged, paginate
from bot.render.step_writer import Writer
from bot.render.styles import writer_for
from bot.render.text import shorten
from bot.render.tracker import tracker_card
from bot.service.views import EntryView, Shown
from rules.orders import Reaction
from rules.sheet import Status

_VERDICTS: tuple[Status, ...] = ("dead", "unconscious")
_VERDICTS_SHOWN = 2


def _label(what: str, name: str) -> str:
    return f"{what}: {shorten(name, 30)}" if name else what


def reaction_buttons(
    writer: Writer, table: int, entry: int, index: int | None, options: list[Reaction], name: str = ""
) -> list[Button]:
    offered: list[Reaction] = [*sorted(options), "take"]
    return [
        Button(
            _label(writer.term("reaction", reaction), name),
            actions.React(table, entry, index, reaction),
            "danger" if reaction == "take" else "primary",
        )
        for reaction in offered
    ]


def _question(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """The row for whatever the entry still asks of someone."""
    if entry.waiting:
        index = entry.waiting[0].index if len(entry.waiting) == 1 else None
        options = list({reaction for hit in entry.waiting for reaction in hit.reactions})
        return reaction_buttons(writer, table, entry.number, index, options)
    if entry.clearable:
        return [Button(writer("button-clear-away"), actions.ClearAway(table, entry.number), "danger")]
    return [
        Button(
            _label(writer.term("status", status), name if len(entry.verdicts) > 1 else ""),
            actions.Verdict(table, entry.number, character, status),
            "danger" if status == "dead" else "primary",
        )
        for character, name in entry.verdicts[:_VERDICTS_SHOWN]
        for status in _VERDICTS
    ]


def _actions(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    number = entry.number
    if number <= 1:  # the first entry sets the table up, and cannot be undone
        return []
    adjust = [Button(writer("button-adjust"), actions.Adjust(table, number))] if entry.adjustable else []
    details = Button(writer("button-details"), actions.Details(table, number))
    if entry.mark is None:
        return [Button(writer("button-undo"), actions.Undo(table, number)), *adjust, details]
    if entry.mark.status != "pending":
        return [details]
    apply = Button(writer("button-apply"), actions.Apply(table, number), "success")
    return [apply, *adjust, Button(writer("button-reject"), actions.Reject(table, number), "danger"), details]


def message(reader: Reader, shown: Shown, page: int | None = None, copy: bool = False) -> Reply:
    """`copy` is someone's own view of it, which has no buttons but those that turn pages."""
    words, reply = reader.words(shown.language, shown.private), Reply([], private=shown.private)
    if entry := shown.entry:
        writer = writer_for(words, entry.rules, entry.clock)
        written = entries.write(writer, entry)
        footer = writer("footer-secret" if entry.secret else "footer-entry", entry=entry.number) if entry.number else ""
        card = Card(written.title, tone=written.tone, footer=footer)
        pages = paginate(written.blocks, reader.page_size(), "\n\n")
        turning = paged(writer, card, pages, page or 0, partial(actions.DetailsPage, shown.table, entry.number))
        reply.cards.append(card)
        if not copy:
            reply.rows += [_question(writer, shown.table, entry), _actions(writer, shown.table, entry)]
            reply.pings += [hit.owner for hit in entry.waiting if hit.owner]
        reply.rows.append(turning if entry.number else [])
    if tracker := shown.tracker:
        writer = writer_for(words, shown.rules, tracker.clock)
        card, buttons = tracker_card(writer, reader, shown.table, tracker, page)
        reply.cards.append(card)
        reply.rows.insert(0, buttons)
        reply.pings += tracker.pings if entry else []
    reply.cards = reply.cards or [Card("", words("tracker-moved"))]
    reply.pings = list(dict.fromkeys(reply.pings))
    return reply
