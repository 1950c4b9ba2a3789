"""Private panels and forms: reactions, Adjust, and the offer to undo more."""

from typing import get_args

from bot.render import actions
from bot.render.reply import Button, Card, Field, Form, Reader, Reply, Row, Tone, paginate
from bot.render.results import reaction_buttons
from bot.render.step_writer import Writer
from bot.render.styles import writer_for
from bot.render.tables import log_line
from bot.render.tracker import waiting_line
from bot.service.queries import About, AdjustPanel, Reactions
from bot.service.service import UndoOffer
from rules.importing import LAST_ROW
from rules.orders import Location, Reaction

_HITS_SHOWN = 4
_ENTRIES_LISTED = 8


def _writer(reader: Reader, about: About) -> Writer:
    return writer_for(reader.words(about.language, private=True), about.rules)


def reactions(reader: Reader, view: Reactions) -> Reply:
    writer, table, first = _writer(reader, view.about), view.about.table, view.waiting[:_HITS_SHOWN]
    lines = [f"{place}. {waiting_line(writer, hit)}" for place, hit in enumerate(first, 1)]
    if len(view.waiting) > len(first):
        lines.append(writer("and-more", count=len(view.waiting) - len(first)))
    rows: list[Row] = [
        reaction_buttons(writer, table, hit.entry, hit.index, hit.reactions, f"{hit.name} ({place})")
        for place, hit in enumerate(first, 1)
    ]
    if len(view.waiting) > 1:
        everyone: dict[str, Reaction | None] = {"button-all-react": None, "button-all-take": "take"}
        rows.append(
            [Button(writer(label), actions.ReactToAll(table, view.entry, how)) for label, how in everyone.items()]
        )
    return Reply([Card(writer("button-waiting"), paginate(lines, reader.page_size())[0], Tone.WAITING)], rows, True)


def undo_offer(reader: Reader, offer: UndoOffer) -> Reply:
    writer, later = _writer(reader, offer.about), offer.later
    lines = [writer("undo-offer", entry=offer.entry.number, count=len(later))]
    lines += [log_line(writer, entry, 170) for entry in later[:_ENTRIES_LISTED]]
    if len(later) > _ENTRIES_LISTED:
        lines.append(writer("and-more", count=len(later) - _ENTRIES_LISTED))
    wanted = actions.Undo(offer.about.table, offer.entry.number, later[-1].number)
    button = Button(writer("button-undo-all", count=len(later) + 1), wanted, "danger")
    return Reply([Card(writer("undo-offer-title"), "\n".join(lines), Tone.WAITING)], [[button]], True)


def adjust(reader: Reader, view: AdjustPanel) -> Reply:
    writer, where = _writer(reader, view.about), (view.about.table, view.entry)
    buttons = [
        Button(
            writer("button-change-hit" if view.landed else "button-change-amount"),
            actions.OpenHitForm(*where, view.index),
            "primary",
        )
    ]
    if view.waivable:
        buttons.append(
            Button(writer("button-change-critical"), actions.OpenCriticalForm(*where, view.index), "primary")
        )
    if view.landed is None:
        subject = writer.quote(view.amount or "")
    elif view.index is None:
        subject = writer("adjust-all", count=view.count)
    else:
        subject = f"**{writer.quote(view.landed.target)}** · {writer.style.line(writer, None, view.landed.strike.line)}"
    if view.count > 1:
        following = 0 if view.index is None else view.index + 1 if view.index + 1 < view.count else None
        label = (
            writer("button-all-targets")
            if following is None
            else writer("button-one-target", place=following + 1, count=view.count)
        )
        buttons.append(Button(label, actions.Adjust(*where, following)))
    return Reply(
        [Card(writer("adjust-title", entry=view.entry), f"{subject}\n{writer('adjust-help')}")], [buttons], True
    )


def hit_form(reader: Reader, view: AdjustPanel) -> Form:
    """An empty field leaves that part as it is, and its hint says what that is."""
    writer = _writer(reader, view.about)
    writer.markdown = False
    if view.landed is None:
        fields = [Field("damage", writer("form-amount"), hint=view.amount or "")]
    else:
        strike, locations = view.landed.strike, {each: writer.term("location", each) for each in get_args(Location)}
        fields = [
            Field("damage", writer("form-damage"), hint=writer.style.line(writer, None, strike.line)),
            Field("location", writer("form-location"), options=locations),
            Field("cover", writer("form-cover"), hint=str(strike.cover)),
            Field(
                "type",
                writer("form-type"),
                options={each: writer.style.damage_type(writer, each) for each in view.types},
            ),
        ]
        if view.index is not None:
            fields.insert(0, Field("target", writer("form-target"), hint=view.landed.target))
    wanted = actions.Ruling(view.about.table, view.entry, view.index)
    return Form(writer("adjust-title", entry=view.entry), wanted, [each for each in fields if each.key in view.fields])


def critical_form(reader: Reader, view: AdjustPanel) -> Form:
    writer = _writer(reader, view.about)
    kinds = {kind: writer.term("effect", kind) for kind in view.waivable}
    fields = [Field("row", writer("form-row"), hint=str(view.ruled.row or f"1–{LAST_ROW}"))]
    if kinds:
        fields.insert(
            0, Field("waive", writer("form-waive"), options=kinds, picked=view.ruled.waive or (), several=True)
        )
    return Form(
        writer("adjust-title", entry=view.entry),
        actions.Ruling(view.about.table, view.entry, view.index),
        fields,
    )
