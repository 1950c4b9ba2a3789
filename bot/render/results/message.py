"""This module renders the message for a result, with its buttons and, at a change of turn, the tracker."""

from dataclasses import replace
from functools import partial
from itertools import chain

from msgspec import msgpack

from bot.memo import Memo
from bot.render import follow_ups, infamy, nearby, own_effects, report
from bot.render.attacks import answers, labelled, single_answers
from bot.render.corrections import miss
from bot.render.fights import lineup
from bot.render.fights.tracker import tracker_card
from bot.render.kit import component_ids
from bot.render.kit.reply import BUTTONS_IN_A_ROW, Button, Card, Reader, Reply, paged, pages_of
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import writer_for
from bot.render.rest import question as rest_question
from bot.render.results import entries
from bot.service.views import EntryView, Shown
from rules.status import VERDICTS
from rules.steps import Remarked

_VERDICTS_SHOWN = 2
_above_trackers: Memo[Reply] = Memo(1_200)
"""This has room for a thousand fights."""


def _question(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """The row for whatever the entry still asks of someone."""
    if entry.waiting:
        return answers(writer, table, entry)
    if entry.offers_lineup:
        return [Button(writer("button-lineup"), lineup.OpenLineup(table))]
    buttons = [
        Button(
            labelled(writer.term("status", status), name if len(entry.verdicts) > 1 else ""),
            component_ids.Verdict(table, entry.number, character, status),
            "danger" if status == "dead" else "primary",
        )
        for character, name in entry.verdicts[:_VERDICTS_SHOWN]
        for status in VERDICTS
    ]
    if entry.clearable:
        buttons.append(Button(writer("button-clear-away"), component_ids.ClearAway(table, entry.number), "danger"))
    return buttons


def _has_remark(entry: EntryView) -> bool:
    return any(isinstance(step, Remarked) for section in entry.sections for step in section.steps)


def _actions(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    number = entry.number
    if number <= 1:  # the first entry sets the table up, and cannot be undone
        return []
    adjust = [Button(writer("button-adjust"), component_ids.Adjust(table, number))] if entry.adjustable else []
    details = Button(writer("button-details"), component_ids.Details(table, number))
    if entry.offers_lineup and not _has_remark(entry):  # the tracker below has GM view, and buttons enough
        return [Button(writer("button-undo"), component_ids.Undo(table, number))]
    if entry.mark is None:
        return [Button(writer("button-undo"), component_ids.Undo(table, number)), *adjust, details]
    if entry.mark.status != "pending":
        return [details]
    apply = Button(writer("button-apply"), component_ids.Apply(table, number), "success")
    return [apply, *adjust, Button(writer("button-reject"), component_ids.Reject(table, number), "danger"), details]


def _result(reader: Reader, shown: Shown, entry: EntryView, page: int | None, copy: bool, full: bool) -> Reply:
    words = reader.words(shown.language, shown.private)
    reply = Reply([], private=shown.private)
    writer = writer_for(words, entry.rules, entry.clock)
    written = entries.write(writer, entry, full)
    footer = writer("footer-secret" if entry.secret else "footer-entry", entry=entry.number) if entry.number else ""
    card = Card(written.title, tone=written.tone, footer=footer)
    pages = pages_of(chain(written.blocks, report.blocks(writer, entry)), reader.page_size(), written.gap)
    turn_to = component_ids.DetailsPage if full else component_ids.ResultPage
    turning = paged(writer, card, pages, page or 0, partial(turn_to, shown.table, entry.number))
    reply.cards.append(card)
    if not copy:
        reply.figure = report.chart(writer, entry)
        reply.rows += rest_question.buttons(writer, shown.table, entry)
        reply.rows += report.buttons(writer, shown.table, entry)
        reply.rows.append(own_effects.buttons(writer, shown.table, entry))
        asked = _question(writer, shown.table, entry)
        offered = infamy.buttons(writer, shown.table, entry)
        offered[:0] = follow_ups.buttons(writer, shown.table, entry, room=BUTTONS_IN_A_ROW - len(offered))
        offered[:0] = nearby.buttons(writer, shown.table, entry)
        reply.rows += [asked, offered[:BUTTONS_IN_A_ROW], offered[BUTTONS_IN_A_ROW:]]
        reply.rows.append(miss.buttons(writer, shown.table, entry))
        reply.rows += single_answers(writer, shown.table, entry)
        buttons = report.to_infirmary(writer, shown.table, entry) + _actions(writer, shown.table, entry)
        reply.rows.append(buttons[::-1] if shown.tracker else buttons)  # a narrow screen puts Next turn at the left
        if entry.waiting:
            owners = [*(hit.owner for hit in entry.waiting), *(offer.asked for offer in entry.follow_ups)]
            reply.ping(filter(None, owners), words("ping-reaction"))
        if entry.owner_asked:
            reply.ping([entry.owner_asked], words("ping-approval"))
    elif entry.hidden_follow_ups:
        reply.rows.append([follow_ups.unnamed_button(writer, shown.table, entry.number)])
    reply.rows.append(turning if entry.number else [])
    return reply


def _result_above_tracker(reader: Reader, shown: Shown, entry: EntryView) -> Reply:
    """Each hit of a turn redraws this message, but seldom changes its result, which is therefore worded once."""
    inputs = {entry.number: msgpack.encode((reader, shown.language, shown.private, entry))}
    word = partial(_result, reader, shown, entry, page=None, copy=False, full=False)
    kept = _above_trackers.get(shown.table, inputs, lambda _: word())[entry.number]
    cards = [replace(card) for card in kept.cards]
    rows = [row for row in kept.rows if row]
    return Reply(cards, rows, kept.private, dict(kept.pings), figure=kept.figure)


def message(
    reader: Reader, shown: Shown, page: int | None = None, copy: bool = False, full: bool | None = None
) -> Reply:
    """`copy` is someone's own view of it, which has no buttons but those that turn pages and show hidden offers.

    `full` gives the whole working, as a copy does unless told otherwise.
    """
    full = copy if full is None else full
    words = reader.words(shown.language, shown.private)
    entry = shown.entry
    if entry is None:
        reply = Reply([], private=shown.private)
    elif shown.tracker and not (page or copy or full):
        reply = _result_above_tracker(reader, shown, entry)
    else:
        reply = _result(reader, shown, entry, page, copy, full)
    if tracker := shown.tracker:
        writer = writer_for(words, shown.rules, tracker.clock)
        card, rows = tracker_card(writer, reader, shown.table, tracker, page)
        reply.cards.append(card)
        reply.rows[:0] = rows
        if entry:
            reply.ping(tracker.pings, words("ping-turn"))
    reply.cards = reply.cards or [Card("", words("tracker-moved"))]
    return reply
