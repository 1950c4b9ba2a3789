"""This module reads an effect's name with its form, as in `Tranq (Good.Q)`."""

import re

from rules import limits
from rules.effects.declarations import Declarations
from rules.errors import Refusal, Term
from rules.parsing.text import clean

DOSE = "dose"
"""An effect with this tag runs a course of its own, as a drug does."""
USUAL = "usual"
_BRACKETED = re.compile(r"(?P<name>[^(]+)\((?P<form>[^()]+)\)")


def split_form(declared: Declarations, text: str) -> tuple[str | None, str]:
    """Return the kind that a text names, if any, and the words beside a dose's name."""
    if kind := declared.words.get(text):
        return kind, ""
    text = clean(text)[: limits.LINE]
    kinds = {declared.words.get(name.strip()) for name in text.split("/")}
    if len(kinds) == 1 and (kind := kinds.pop()) and DOSE in declared.tags(kind):  # as in `Stimm / Стимм`
        return kind, ""
    if found := _BRACKETED.fullmatch(text):
        ways = [(found["name"], found["form"])]
    else:
        halves = [(text[: gap.start()], text[gap.end() :]) for gap in re.finditer(",? ", text)]
        ways = [(name, form) for pair in halves for name, form in (pair, pair[::-1]) if declared.forms.get(form)]
    for name, form in ways:
        kind = declared.words.get(name)
        if kind and DOSE in declared.tags(kind):
            return kind, form.strip()
    return None, ""


def form_named(declared: Declarations, kind: str, words: str) -> str:
    """Return the key of the form that these words mean, and refuse one that the effect does not have."""
    form = declared.forms.get(words) if words else USUAL
    forms = declared.by_kind[kind].forms
    if form == USUAL:
        return ""
    if form is not None and form in forms:
        return form
    if not forms:
        raise Refusal("effect-no-form", effect=Term("effect", kind), word=words)
    raise Refusal("effect-form", effect=Term("effect", kind), word=words, forms=[Term("form", each) for each in forms])
