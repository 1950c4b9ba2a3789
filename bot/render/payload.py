"""Replies and forms as discord.py sends them."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render.reply import Button, Card, Field, Form, Reader, Reply, Tone
from bot.render.words import shorten

_COLOURS = {
    Tone.NEUTRAL: 0x8A93A0,
    Tone.GOOD: 0x3BA55D,
    Tone.WAITING: 0x5865F2,
    Tone.HURT: 0xF0A020,
    Tone.GRAVE: 0xE03C3C,
    Tone.DEAD: 0x7A1030,
}
_CONTENT = 2000
_NOBODY = discord.AllowedMentions.none()


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(title=card.title or None, description=card.text or None, colour=_COLOURS[card.tone])
    if card.footer:
        embed.set_footer(text=card.footer)
    if card.image:
        embed.set_image(url=f"attachment://{card.image}")
    return embed


def _as_text(card: Card) -> str:
    return "\n".join(filter(None, [card.title and f"**{card.title}**", card.text, card.footer and f"-# {card.footer}"]))


def _view(rows: list[list[Button]]) -> ui.View:
    view = ui.View(timeout=None)
    for place, row in enumerate(filter(None, rows)):
        for button in row:
            style = discord.ButtonStyle[button.style]
            view.add_item(ui.Button(label=shorten(button.label, 80), custom_id=button.id, style=style, row=place))
    view.stop()  # cogs/buttons.py routes clicks by id, so discord.py need keep nothing
    return view


def message(reply: Reply, reader: Reader, editing: bool = False) -> dict[str, Any]:
    """Keyword arguments for sending or for editing. An edit pings nobody."""
    pings = [] if editing else reply.pings[:20]
    lines = [" ".join(f"<@{user}>" for user in reply.pings[:20])]
    if not reader.embeds:
        lines += map(_as_text, reply.cards)
    parts: dict[str, Any] = {
        "content": shorten("\n".join(filter(None, lines)), _CONTENT) or None,
        "embeds": [_embed(card) for card in reply.cards if reader.embeds],
        "allowed_mentions": _NOBODY.merge(discord.AllowedMentions(users=list(map(discord.Object, pings))))
        if pings
        else _NOBODY,
    }
    files = [
        discord.File(BytesIO(file.data), file.name, description=shorten(file.alt, 1024) or None) for file in reply.files
    ]
    if any(reply.rows):
        parts["view"] = _view(reply.rows)
    if editing:
        return {"view": None, "attachments": files} | parts
    return parts | {"files": files} if files else parts


def _input(field: Field) -> ui.Item[Any]:
    if field.options is None:
        return ui.TextInput(
            custom_id=field.key,
            default=field.value[:4000] or None,
            placeholder=shorten(field.hint, 100) or None,
            required=field.required,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        )
    options = [
        discord.SelectOption(label=shorten(label, 100), value=value, default=value in field.picked)
        for value, label in list(field.options.items())[:25]
    ]
    most = len(options) if field.several else 1
    return ui.Select(custom_id=field.key, options=options, min_values=0, max_values=most, required=False)


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=shorten(form.title, 45), custom_id=form.id, timeout=None)
    for field in form.fields:
        dialog.add_item(ui.Label(text=shorten(field.label, 45), component=_input(field)))
    dialog.stop()
    return dialog
