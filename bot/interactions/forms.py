"""A form is held in memory from its opening, so that Fix can open it again with what was typed."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from discord import Attachment, ComponentType, Interaction, InteractionType

from bot.interactions.discord_internals import attachment_of
from bot.interactions.payload import REPEAT
from bot.render import forms
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Field, Form, Reply
from bot.render.kit.text import Words
from rules.errors import Refusal

HELD_SECONDS = 3600
_MOST_HELD = 2000
ACTION = "action"
"""Under this key the router leaves an interaction's action in its extras."""


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def _inputs(parts: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for part in parts:
        if "custom_id" in part:
            yield part
        yield from _inputs(part.get("components") or ([part["component"]] if "component" in part else []))


def form_values(interaction: Interaction) -> dict[str, Any]:
    """Return the text of each box and the values picked from each list, by the field's key."""
    parts = _inputs(_data(interaction)["components"])
    return {part["custom_id"]: part["values"] if "values" in part else part.get("value") or "" for part in parts}


def form_file(interaction: Interaction) -> Attachment | None:
    """Return the file that was attached to a form."""
    attached = _data(interaction).get("resolved", {}).get("attachments", {})
    return next((attachment_of(interaction, each) for each in attached.values()), None)


def _opening(interaction: Interaction) -> int | None:
    """Return the id of the interaction that opened a submitted form."""
    if interaction.type != InteractionType.modal_submit:
        return None
    _, found, number = _data(interaction)["custom_id"].rpartition(REPEAT)
    return int(number) if found and number.isdecimal() else interaction.id


def _rebuilt(words: Words, interaction: Interaction, action: Action) -> Form:
    """Make a form from its submission, which has no labels. This serves one that was open during a restart."""
    fields = []
    for part in _inputs(_data(interaction)["components"]):
        key = part["custom_id"]
        label = forms.usual_label(words, key)
        if part["type"] == ComponentType.text_input.value:
            fields.append(Field(key, label, long=True))
        elif part["type"] == ComponentType.file_upload.value:
            fields.append(Field(key, label, upload=True))
        elif picked := part.get("values"):
            fields.append(Field(key, label, options={each: each for each in picked}, several=len(picked) > 1))
    return Form(words("button-fix"), action, fields)


@dataclass
class _Held:
    """This is one form of one user, through all the times that it is opened."""

    user: int
    form: Form
    origin: int | None = None
    """This is the id of the message whose button first opened it."""
    openings: list[int] = field(default_factory=list)


class HeldForms:
    def __init__(self) -> None:
        self._held: dict[int, tuple[_Held, asyncio.TimerHandle]] = {}

    def _find(self, opening: int | None, user: int) -> _Held | None:
        found = None if opening is None else self._held.get(opening)
        return found[0] if found and found[0].user == user else None

    def _hold(self, opening: int, held: _Held) -> None:
        self._drop(opening)
        held.openings.append(opening)
        self._held[opening] = held, asyncio.get_running_loop().call_later(HELD_SECONDS, self._drop, opening)
        if len(self._held) > _MOST_HELD:
            self._drop(next(iter(self._held)))

    def _drop(self, opening: int) -> None:
        if found := self._held.pop(opening, None):
            held, expiry = found
            held.openings.remove(opening)
            expiry.cancel()

    def opened(self, interaction: Interaction, form: Form) -> None:
        action = interaction.extras.get(ACTION)
        earlier = self._find(action.opening, interaction.user.id) if isinstance(action, forms.Fix) else None
        origin = interaction.message.id if interaction.message else None
        self._hold(interaction.id, earlier or _Held(interaction.user.id, form, origin))

    def origin(self, interaction: Interaction) -> int | None:
        """Return the message that a submitted form began at. After Fix, Discord names the refusal instead."""
        held = self._find(_opening(interaction), interaction.user.id)
        return held.origin if held else None

    def accepted(self, interaction: Interaction) -> None:
        """Forget the form that this interaction submitted, if it submitted one."""
        if held := self._find(_opening(interaction), interaction.user.id):
            for opening in list(held.openings):
                self._drop(opening)

    def offer_fix(self, interaction: Interaction, words: Words, refusal: Reply) -> None:
        """If the interaction submitted a form, keep what was typed and put Fix under the refusal."""
        opening = _opening(interaction)
        action = interaction.extras.get(ACTION)
        if opening is None or action is None:
            return
        user = interaction.user.id
        held = self._find(opening, user) or _Held(user, _rebuilt(words, interaction, action))
        values = form_values(interaction)
        held.form = forms.filled(held.form, values)
        self._hold(opening, held)
        forms.add_fix(words, refusal, held.form, values, opening)

    def again(self, action: forms.Fix, user: int) -> Form:
        held = self._find(action.opening, user)
        if held is None:
            raise Refusal("form-gone")
        return held.form
