"""Private panels and forms: reactions, Adjust, and the offer to undo more."""

from typing import get_args

from bot.render.reply import Button, Card, Field, Form, Reader, Reply, Tone, component_id, paginate
from bot.render.results import reaction_buttons
from bot.render.step_writer import Writer
from bot.render.styles import writer_for
from bot.render.tables import log_line
from bot.render.tracker import waiting_line
from bot.service.queries import About, AdjustPanel, Reactions
from bot.service.service import UndoOffer
from rules.orders import Location

_HITS_SHOWN = 4
_ENTRIES_LISTED = 8


def _writer(reader: Reader, about: About) -> Writer:
    return writer_for(reader.words(about.language, private=True), about.rules)


def reactions(reader: Reader, view: Reactions) -> Reply:
    writer, table, first = _writer(reader, view.about), view.about.table, view.waiting[:_HITS_SHOWN]
    lines = [f"{place}. {waiting_line(writer, hit)}" for place, hit in enumerate(first, 1)]
    lines += [writer("and-more", count=len(view.waiting) - len(first))] * (len(view.waiting) > len(first))
    rows = [
        reaction_buttons(writer, table, hit.entry, hit.index, hit.reactions, f"{hit.name} ({place})")
        for place, hit in enumerate(first, 1)
    ]
    if len(view.waiting) > 1:
        everyone = {"button-all-react": None, "button-all-take": "take"}
        rows.append(
            [Button(writer(label), component_id("all", table, view.entry, how)) for label, how in everyone.items()]
        )
    return Reply([Card(writer("button-waiting"), paginate(lines, reader.page_size())[0], Tone.WAITING)], rows, True)


def undo_offer(reader: Reader, offer: UndoOffer) -> Reply:
    writer, later = _writer(reader, offer.about), offer.later
    lines = [writer("undo-offer", entry=offer.entry.number, count=len(later))]
    lines += [log_line(writer, entry, 170) for entry in later[:_ENTRIES_LISTED]]
    lines += [writer("and-more", count=len(later) - _ENTRIES_LISTED)] * (len(later) > _ENTRIES_LISTED)
    wanted = component_id("undo", offer.about.table, offer.entry.number, later[-1].number)
    button = Button(writer("button-undo-all", count=len(later) + 1), wanted, "danger")
    return Reply([Card(writer("undo-offer-title"), "\n".join(lines), Tone.WAITING)], [[button]], True)


def adjust(reader: Reader, view: AdjustPanel) -> Reply:
    writer, where = _writer(reader, view.about), (view.about.table, view.entry)
    buttons = [
        Button(
            writer("button-change-hit" if view.landed else "button-change-amount"),
            component_id("hit", *where, view.index),
            "primary",
        )
    ]
    buttons += [
        Button(writer("button-change-critical"), component_id("critical", *where, view.index), "primary")
    ] * bool(view.waivable)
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
        buttons.append(Button(label, component_id("adjust", *where, following)))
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
            *[Field("target", writer("form-target"), hint=view.landed.target)] * (view.index is not None),
            Field("damage", writer("form-damage"), hint=writer.style.line(writer, None, strike.line)),
            Field("location", writer("form-location"), options=locations),
            Field("cover", writer("form-cover"), hint=str(strike.cover)),
            Field(
                "type",
                writer("form-type"),
                options={each: writer.style.damage_type(writer, each) for each in view.types},
            ),
        ]
    wanted = component_id("ruling", view.about.table, view.entry, view.index)
    return Form(writer("adjust-title", entry=view.entry), wanted, [each for each in fields if each.key in view.fields])


def critical_form(reader: Reader, view: AdjustPanel) -> Form:
    writer = _writer(reader, view.about)
    kinds = {kind: writer.term("effect", kind) for kind in view.waivable}
    fields = [
        *[Field("waive", writer("form-waive"), options=kinds, picked=view.ruled.waive or (), several=True)]
        * bool(kinds),
        Field("row", writer("form-row"), hint=str(view.ruled.row or "1–10")),
    ]
    return Form(
        writer("adjust-title", entry=view.entry),
        component_id("ruling", view.about.table, view.entry, view.index),
        fields,
    )
