"""This module turns replies and forms into what Discord and discord.py take."""

from io import BytesIO
from itertools import chain, islice
from typing import Any, get_args

import discord
from discord import ui
from discord.http import MultipartParameters, handle_message_parameters

from bot.interactions.discord_internals import PlainView
from bot.render.kit.reply import (
    FORM_LABEL,
    MENU_OPTIONS,
    Button,
    ButtonStyle,
    Card,
    Field,
    Form,
    Menu,
    Reader,
    Reply,
    Row,
    Tone,
    fitted,
)
from bot.render.kit.text import shorten

Json = dict[str, Any]
_COLOURS = {
    Tone.NEUTRAL: 0x8A93A0,
    Tone.GOOD: 0x3BA55D,
    Tone.WAITING: 0x5865F2,
    Tone.HURT: 0xF0A020,
    Tone.GRAVE: 0xE03C3C,
    Tone.DEAD: 0x7A1030,
}
REPEAT = ":~"
"""This follows an action's id to tell two like buttons on a message apart, or two openings of a form."""
# Discord's limits, in characters
_CONTENT = 2000
_BUTTON_LABEL = 80
_OPTION_LABEL = 100
_MENU_HINT = 150
_FILE_DESCRIPTION = 1024
_FIELD_HINT = 100
_FIELD_VALUE = 4000

_PINGS = 20
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_MENU = discord.ComponentType.string_select.value
_STYLES = {style: discord.ButtonStyle[style].value for style in get_args(ButtonStyle)}
_NOBODY = discord.AllowedMentions.none()


def _embed(card: Card) -> Json:
    parts = {
        "title": card.title,
        "description": card.text,
        "color": _COLOURS[card.tone],
        "footer": card.footer and {"text": card.footer},
        "image": card.image and {"url": f"attachment://{card.image}"},
    }
    return {key: part for key, part in parts.items() if part}


def _as_text(card: Card, text: str) -> str:
    return "\n".join(filter(None, [card.title and f"**{card.title}**", text, card.footer and f"-# {card.footer}"]))


def _button(button: Button) -> Json:
    part = {
        "type": _BUTTON,
        "style": _STYLES[button.style],
        "label": shorten(button.label, _BUTTON_LABEL),
        "custom_id": button.action.id,
    }
    return part | {"disabled": True} if button.disabled else part


def _options(labels: dict[str, str], picked: tuple[str, ...]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=shorten(label, _OPTION_LABEL), value=value, default=value in picked)
        for value, label in labels.items()
    ]


def _menu(menu: Menu) -> Json:
    return {
        "type": _MENU,
        "custom_id": menu.action.id,
        "placeholder": shorten(menu.hint, _MENU_HINT),
        "options": [
            {"label": shorten(label, _OPTION_LABEL), "value": value, "default": value in menu.picked}
            for value, label in menu.options.items()
        ],
        "min_values": min(menu.least, len(menu.options)),
        "max_values": min(menu.most, len(menu.options)),
    }


def _rows(rows: list[Row]) -> list[Json]:
    kept = [[_menu(row)] if isinstance(row, Menu) else list(map(_button, row)) for row in fitted(rows)]
    taken = set()
    for part in chain.from_iterable(kept):
        while part["custom_id"] in taken:  # Discord refuses an id used twice, but two buttons may do the same
            part["custom_id"] += REPEAT
        taken.add(part["custom_id"])
    return [{"type": _ROW, "components": parts} for parts in kept]


def _ping_lines(pings: dict[int, str]) -> str:
    """Users who are told the same share a line."""
    mentions: dict[str, list[str]] = {}
    for user, sentence in pings.items():
        mentions.setdefault(sentence, []).append(f"<@{user}>")
    return "\n".join(" ".join([*users, sentence]) for sentence, users in mentions.items())


def _content(cards: list[Card], pings: dict[int, str]) -> str:
    """Write the cards as plain text. If that is too long, their texts are cut, so titles and footers still show."""
    head = _ping_lines(pings)
    texts = [card.text for card in cards]

    def joined() -> str:
        return "\n".join(filter(None, [head, *map(_as_text, cards, texts)]))

    for longest in sorted(range(len(texts)), key=lambda place: -len(texts[place])):
        if (over := len(joined()) - _CONTENT) > 0:
            texts[longest] = shorten(texts[longest], max(1, len(texts[longest]) - over))
    return shorten(joined(), _CONTENT)


def body(reply: Reply, reader: Reader) -> Json:
    """Return the message as Discord's API takes it, without its files."""
    pings = dict(islice(reply.pings.items(), _PINGS))
    as_text = [] if reader.embeds else reply.cards
    content = _content(as_text, pings) if as_text or pings else ""
    return {
        "content": content or None,
        "embeds": [_embed(card) for card in reply.cards if reader.embeds],
        "components": _rows(reply.rows),
        "allowed_mentions": {"parse": [], "users": list(pings)} if pings else {"parse": []},
    }


def button_ids(posted: discord.Message) -> list[str]:
    """Return the ids of a message's buttons and menus."""
    parts = (part for row in posted.components for part in getattr(row, "children", []))
    return [getattr(part, "custom_id", "") for part in parts]


def is_shown_by(posted: discord.Message, reply: Reply) -> bool:
    """Say whether a message already has the words and the buttons of this reply."""
    words = [(embed.title or "", embed.description or "") for embed in posted.embeds]
    ids = [part["custom_id"] for row in _rows(reply.rows) for part in row["components"]]
    return words == [(card.title, card.text) for card in reply.cards] and button_ids(posted) == ids


def message(reply: Reply, reader: Reader, editing: bool = False) -> dict[str, Any]:
    """Return the message as keyword arguments for discord.py to send or edit. An edit pings nobody."""
    plain = body(reply, reader)
    pinged = [] if editing else plain["allowed_mentions"].get("users", [])
    parts: dict[str, Any] = {
        "content": plain["content"],
        "embeds": list(map(discord.Embed.from_dict, plain["embeds"])),
        "allowed_mentions": _NOBODY.merge(discord.AllowedMentions(users=list(map(discord.Object, pinged)) or False)),
    }
    files = [
        discord.File(BytesIO(file.data), file.name, description=shorten(file.alt, _FILE_DESCRIPTION) or None)
        for file in reply.files
    ]
    if plain["components"]:
        parts["view"] = PlainView(plain["components"])
    if editing:
        return {"view": None, "attachments": files} | parts
    return parts | {"files": files} if files else parts


def edit(reply: Reply, reader: Reader) -> MultipartParameters:
    """Return the request that rewrites a message as this reply. It pings nobody."""
    if reply.files:
        return handle_message_parameters(**message(reply, reader, editing=True))
    return MultipartParameters(body(reply, reader) | {"attachments": [], "allowed_mentions": {"parse": []}}, None, None)


def _input(field: Field) -> ui.Item[Any]:
    if field.upload:
        return ui.FileUpload(custom_id=field.key, required=False, min_values=0, max_values=1)
    if field.options is None:
        return ui.TextInput(
            custom_id=field.key,
            default=field.value[:_FIELD_VALUE] or None,
            placeholder=shorten(field.hint, _FIELD_HINT) or None,
            required=field.required,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        )
    options = _options(field.options, field.picked)[:MENU_OPTIONS]
    most = len(options) if field.several else 1
    return ui.Select(custom_id=field.key, options=options, min_values=0, max_values=most, required=False)


def modal(form: Form, interaction_id: int) -> ui.Modal:
    """A phone shows the form that it has cached under the same id, so each opening gets an id of its own."""
    dialog = ui.Modal(
        title=shorten(form.title, FORM_LABEL), custom_id=f"{form.action.id}{REPEAT}{interaction_id}", timeout=None
    )
    for field in form.fields:
        dialog.add_item(ui.Label(text=shorten(field.label, FORM_LABEL), component=_input(field)))
    dialog.stop()
    return dialog
