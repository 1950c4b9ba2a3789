"""Replies and forms as discord.py sends them."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render.reply import Button, Card, Field, Form, Reader, Reply, Tone
from bot.render.text import shorten

_COLOURS = {
    Tone.NEUTRAL: 0x8A93A0,
    Tone.GOOD: 0x3BA55D,
    Tone.WAITING: 0x5865F2,
    Tone.HURT: 0xF0A020,
    Tone.GRAVE: 0xE03C3C,
    Tone.DEAD: 0x7A1030,
}
_CONTENT = 2000
_PINGS = 20
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_NOBODY = discord.AllowedMentions.none()


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(title=card.title or None, description=card.text or None, colour=_COLOURS[card.tone])
    if card.footer:
        embed.set_footer(text=card.footer)
    if card.image:
        embed.set_image(url=f"attachment://{card.image}")
    return embed


def _as_text(card: Card, text: str) -> str:
    return "\n".join(filter(None, [card.title and f"**{card.title}**", text, card.footer and f"-# {card.footer}"]))


class _Rows(ui.View):
    """Buttons as plain data: cogs/buttons.py routes clicks by id, and `ui.Button`s cost a twelfth of a whole hit."""

    def __init__(self, rows: list[list[Button]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def is_finished(self) -> bool:
        return True  # so discord.py keeps nothing

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": list(map(_button, row))} for row in self._rows if row]


def _button(button: Button) -> dict[str, Any]:
    style = discord.ButtonStyle[button.style].value
    return {"type": _BUTTON, "style": style, "label": shorten(button.label, 80), "custom_id": button.id}


def _content(cards: list[Card], pings: list[int]) -> str:
    """If it is too long, the cards' texts give way, so that every title and entry number still shows."""
    head, texts = " ".join(f"<@{user}>" for user in pings), [card.text for card in cards]

    def joined() -> str:
        return "\n".join(filter(None, [head, *map(_as_text, cards, texts)]))

    for longest in sorted(range(len(texts)), key=lambda place: -len(texts[place])):
        if (over := len(joined()) - _CONTENT) > 0:
            texts[longest] = shorten(texts[longest], max(1, len(texts[longest]) - over))
    return shorten(joined(), _CONTENT)


def message(reply: Reply, reader: Reader, editing: bool = False) -> dict[str, Any]:
    """Keyword arguments for sending or for editing. An edit pings nobody."""
    pings = reply.pings[:_PINGS]
    parts: dict[str, Any] = {
        "content": _content([] if reader.embeds else reply.cards, pings) or None,
        "embeds": [_embed(card) for card in reply.cards if reader.embeds],
        "allowed_mentions": _NOBODY.merge(discord.AllowedMentions(users=list(map(discord.Object, pings))))
        if pings and not editing
        else _NOBODY,
    }
    files = [
        discord.File(BytesIO(file.data), file.name, description=shorten(file.alt, 1024) or None) for file in reply.files
    ]
    if any(reply.rows):
        parts["view"] = _Rows(reply.rows)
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
