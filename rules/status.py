"""A GM rules that a character is alive, unconscious or dead."""

from typing import Any

from rules.effects import Effect
from rules.ruleset import RuleSet
from rules.sheet import Status
from rules.steps import Revived
from rules.work import Work

VERDICTS: tuple[Status, ...] = ("dead", "unconscious")
"""This is what a GM may say of a character who awaits a verdict."""


def set_status(rules: RuleSet[Any], work: Work[Any], status: Status) -> None:
    if status == "dead":
        work.die("ruling")
        return
    if work.sheet.dead:
        work.note(Revived())
        rules.revive(work)
    if status == "unconscious":
        rules.add_effect(work, Effect(kind="unconscious"))
    else:
        rules.effects.end(work, lambda effect: "knocked_out" in rules.effects.declared.of(effect).tags)
