"""A refused form offers Fix, which opens it again with what was typed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot import locales
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Field, Form, Reply
from bot.render.kit.text import Words


class Fix(Action, frozen=True, tag="fix"):
    opening: int
    """This is the id of the interaction that opened the form."""


def usual_label(words: Words, key: str) -> str:
    known = (label for label in (f"form-{key}", f"form-new-{key}") if locales.has(words.language, label))
    return next(map(words, known), key)


def _filled(field: Field, values: Mapping[str, Any]) -> Field:
    if field.upload:
        return field
    if field.options is None:
        return replace(field, value=values.get(field.key, ""))
    return replace(field, picked=tuple(values.get(field.key) or ()))


def filled(form: Form, values: Mapping[str, Any]) -> Form:
    return replace(form, fields=[_filled(field, values) for field in form.fields])


def add_fix(words: Words, refusal: Reply, form: Form, values: Mapping[str, Any], opening: int) -> None:
    had_file = any(field.upload and values.get(field.key) for field in form.fields)
    refusal.cards[0].footer = words("fix-without-file" if had_file else "fix-keeps-text")
    refusal.rows.insert(0, [Button(words("button-fix"), Fix(form.action.table, opening), "primary")])
