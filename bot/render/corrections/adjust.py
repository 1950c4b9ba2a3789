"""This module renders the Adjust panel and its forms."""

from typing import get_args

from bot.render.corrections.miss import Miss
from bot.render.kit import component_ids
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import MENU_OPTIONS, Button, Card, Field, Form, Reader, Reply, Row, in_rows
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import private_writer
from bot.service.corrections.queries import AdjustPanel
from rules.files.importing import LAST_ROW
from rules.orders import Location


class OpenAttackForm(Action, frozen=True, tag="rolled"):
    entry: int
    start: int = 0
    """This is the place of the first attacker whom the form lists."""


class AttackRuling(Action, frozen=True, tag="roll-ruling"):
    entry: int


def _subject(writer: Writer, view: AdjustPanel) -> str:
    if view.landed is None:
        return writer.quote(view.amount or "")
    if view.index is None:
        return writer("adjust-all", count=len(view.places))
    if not view.landed.strike.is_a_hit:
        return f"**{writer.quote(view.landed.target)}**"
    return f"**{writer.quote(view.landed.target)}** · {writer.style.line(writer, None, view.landed.strike.line)}"


def _next_target(writer: Writer, view: AdjustPanel) -> Button:
    following = 0 if view.index is None else view.places.index(view.index) + 1
    if following == len(view.places):
        return Button(writer("button-all-targets"), component_ids.Adjust(view.about.table, view.entry, None))
    label = writer("button-one-target", place=following + 1, count=len(view.places))
    return Button(label, component_ids.Adjust(view.about.table, view.entry, view.places[following]))


def _span(view: AdjustPanel, start: int) -> dict[str, int]:
    count = len(view.rolls)
    return {"first": start + 1, "last": min(count, start + MENU_OPTIONS), "count": count}


def _further_attackers(writer: Writer, view: AdjustPanel) -> list[Row]:
    """A form lists only so many attackers, so the others have forms of their own."""
    buttons = [
        Button(writer("attackers-further", **_span(view, start)), OpenAttackForm(view.about.table, view.entry, start))
        for start in range(MENU_OPTIONS, len(view.rolls), MENU_OPTIONS)
    ]
    return [*in_rows(buttons)]


def adjust(reader: Reader, view: AdjustPanel) -> Reply:
    writer = private_writer(reader, view.about)
    where = (view.about.table, view.entry)
    buttons = []
    lines = [_subject(writer, view), writer("adjust-help")]
    is_a_hit = view.landed is not None and (view.index is None or view.landed.strike.is_a_hit)
    if is_a_hit or view.amount:
        label = writer("button-change-hit" if view.landed else "button-change-amount")
        buttons.append(Button(label, component_ids.OpenHitForm(*where, view.index), "primary"))
    if view.waivable:
        buttons.append(
            Button(writer("button-change-critical"), component_ids.OpenCriticalForm(*where, view.index), "primary")
        )
    if view.missable:
        buttons.append(Button(writer("button-miss"), Miss(*where, view.index), "primary"))
    if view.rolls:
        buttons.append(Button(writer("button-change-attack"), OpenAttackForm(*where), "primary"))
    if len(view.places) > 1:
        buttons.append(_next_target(writer, view))
    if is_a_hit and "cover" in view.fields:
        lines.append(writer("adjust-total"))
    card = Card(writer("adjust-title", entry=view.entry), "\n".join(filter(None, lines)))
    return Reply([card], [buttons, *_further_attackers(writer, view)], private=True)


def attack_form(reader: Reader, view: AdjustPanel, start: int = 0) -> Form:
    writer = private_writer(reader, view.about)
    listed = list(view.rolls.items())[start : start + MENU_OPTIONS]
    rolled = {who: (name, " ".join(map(str, dice))) for who, (name, dice) in listed}
    fields = [Field("roll", writer("form-roll"), hint=" · ".join(dice for _, dice in rolled.values()))]
    if len(view.rolls) > 1:
        attackers = {str(who): f"{name}: {dice}" for who, (name, dice) in rolled.items()}
        whole = len(rolled) == len(view.rolls)
        label = writer("form-attacker") if whole else writer("attackers-listed", **_span(view, start))
        fields.insert(0, Field("attacker", label, options=attackers))
    if view.modifier is not None:
        fields.append(Field("modifier", writer("form-modifier"), hint=f"{view.modifier:+}"))
    return Form(writer("adjust-title", entry=view.entry), AttackRuling(view.about.table, view.entry), fields)


def hit_form(reader: Reader, view: AdjustPanel) -> Form:
    """An empty field leaves that part as it is, and its hint says what that is."""
    writer = private_writer(reader, view.about)
    writer.markdown = False
    if view.landed is None:
        fields = [Field("damage", writer("form-amount"), hint=view.amount or "")]
    else:
        strike = view.landed.strike
        locations = {each: writer.term("location", each) for each in get_args(Location)}
        fields = [
            Field("damage", writer("form-damage"), hint=writer.style.line(writer, None, strike.line)),
            Field("location", writer("form-location"), options=locations),
            Field(
                "cover", writer("form-cover"), hint=writer("form-cover-own") if strike.own_cover else str(strike.cover)
            ),
            Field(
                "type",
                writer("form-type"),
                options={each: writer.style.damage_type(writer, each) for each in view.types},
            ),
        ]
        if view.index is not None:
            fields.insert(0, Field("target", writer("form-target"), hint=view.landed.target))
    wanted = component_ids.Ruling(view.about.table, view.entry, view.index)
    return Form(writer("adjust-title", entry=view.entry), wanted, [each for each in fields if each.key in view.fields])


def critical_form(reader: Reader, view: AdjustPanel) -> Form:
    writer = private_writer(reader, view.about)
    kinds = {kind: writer.term("effect", kind) for kind in view.waivable}
    fields = [Field("row", writer("form-row"), hint=str(view.ruled.row or f"1–{LAST_ROW}"))]
    if kinds:
        fields.insert(
            0, Field("waive", writer("form-waive"), options=kinds, picked=view.ruled.waive or (), several=True)
        )
    return Form(
        writer("adjust-title", entry=view.entry),
        component_ids.Ruling(view.about.table, view.entry, view.index),
        fields,
    )
