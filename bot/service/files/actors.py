"""This module reads a Foundry actor as a new character, for a table or for its library."""

import re

from bot.service.files.columns import NO_DICE
from bot.service.files.content import Newcomer
from rules import limits
from rules.errors import Refusal
from rules.files.faults import located
from rules.files.formats import FORMATS
from rules.files.importing import Json, converted, noted
from rules.parsing.text import label, tidy
from rules.registry import RulesKey


def fitting_name(given: str) -> str:
    """Bring a name that another program wrote within our limits."""
    return label(tidy(re.sub("[,，]", " ", given))[: limits.NAME])


def read_actor(rules: RulesKey, actor: Json) -> Newcomer:
    if "system" not in actor:
        raise Refusal("file-json-unknown")
    given = tidy(converted(actor.get("name", ""), str, "name"))
    with located(character=given):
        name = fitting_name(given)
        work = FORMATS[rules].from_actor(actor, NO_DICE)
        sheet = FORMATS[rules].sound(work.sheet, NO_DICE)
    steps = (*noted("renamed", [given] if name != given else []), *work.steps)
    may_play = actor["type"] == "character"
    return Newcomer(name=name, sheet=sheet, npc=None if may_play else True, side_unknown=True, steps=steps)
