"""This module holds what `/effect add` does for an effect that rolls dice, such as a drug or a poison."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bot.service.care.requests import AddEffect
from bot.service.draft import Draft
from rules.dice.source import PERCENTILE
from rules.effects import Effect
from rules.effects.declaration import INSTANT
from rules.effects.forms import DOSE, form_named, split_form
from rules.errors import Refusal, Term
from rules.steps import DiceUnneeded
from rules.work import Work

_POISON = "poison"
_AS_DECLARED = "as declared"
"""An entry pins this role if it added a dose. One of an earlier release added a label, and still does when replayed."""


def named(request: AddEffect, draft: Draft) -> tuple[str | None, str]:
    """Return the kind of effect that a request means, and its form. None stands for the table's own words."""
    declared = draft.rules.effects.declared
    kind, words = split_form(declared, request.effect)
    if kind is None:
        return None, ""
    if DOSE in declared.tags(kind):
        if request.gives is not None or (draft.replayed and _AS_DECLARED not in draft.pinned):
            return None, ""
        draft.pinned[_AS_DECLARED] = []
    return kind, form_named(declared, kind, words)


def require_fitting(request: AddEffect, draft: Draft, effect: Effect, targets: int) -> None:
    """Refuse the options that cannot apply, before any die is rolled."""
    if effect.timed and draft.rules.effects.declared.of(effect).lasts == INSTANT:
        raise Refusal("effect-instant", effect=effect.kind if effect.own_words else Term("effect", effect.kind))
    if targets > 1 and request.roll is not None:
        raise Refusal("roll-for-several")
    if targets > 1 and request.rolled is not None:
        raise Refusal("rolled-for-several")


def affect_giver(draft: Draft, effect: Effect) -> None:
    """Only the panel knows who gives a dose. A table's own effect does nothing to its giver."""
    if effect.own_words or not (kind := draft.rules.effects.declared.of(effect).on_giver):
        return
    for giver in draft.pinned.get("giver", ()):
        with draft.changing(giver) as work:
            draft.rules.add_effect(work, Effect(kind=kind))


def resist_now(request: AddEffect, draft: Draft, work: Work[Any], effect: Effect) -> None:
    """A typed d100 is for a test that is made now, so a poison that is tested at intervals has its first at once."""
    engine = draft.rules.effects
    declaration = engine.declared.of(effect)
    held = [each for each in work.sheet.effects if each.key == effect.key]
    if request.roll is not None and held and _POISON in declaration.tags and declaration.periodic:
        trigger = declaration.periodic[0]
        engine.pull(work, held[-1], declaration.triggers.index(trigger), trigger)


@contextmanager
def real_dice(request: AddEffect, draft: Draft, work: Work[Any]) -> Iterator[None]:
    """Let the effect use the typed dice. Those that a test made needless are not refused, which would reroll it."""
    start = len(work.dice.draws)
    with work.dice.real(request.roll, request.rolled) as left:
        given = len(left.others)
        yield
    if not (left.percentile or left.others):
        return
    draws = work.dice.draws[start:]
    if draft.replayed or any(draw.sides == PERCENTILE for draw in draws):
        work.note(DiceUnneeded(len(left.percentile) + len(left.others)))
    elif left.percentile:
        raise Refusal("roll-unneeded")
    else:
        raise Refusal("rolled-surplus", given=given, needed=given - len(left.others))
