"""This module ends the effects that a user names or picks."""

from collections.abc import Callable
from typing import Any

from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.ruleset import RuleSet
from rules.work import Work


def end_by_hand(rules: RuleSet[Any], work: Work[Any], is_meant: Callable[[Effect], bool]) -> None:
    """An effect that another one prolongs can only be ended together with that one."""
    meant = [effect.kind for effect in work.sheet.effects if is_meant(effect) and not effect.own_words]
    for held in work.sheet.under.acting:
        kept = [kind for kind in meant if kind in held.declaration.prolongs]
        if kept and not is_meant(held.source):
            raise Refusal("effect-kept", effect=Term("effect", kept[0]), keeper=Term("effect", held.source.reason))
    rules.effects.end(work, is_meant)
