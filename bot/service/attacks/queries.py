"""These queries find the hits that wait for a caller's answer, and read typed damage lines and dice."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct

from bot.service import views
from bot.service.access import About, Access, about
from bot.service.gear.carried import damage_dealt_by
from bot.service.model import Character, Waiting
from bot.service.views import WaitingView
from rules.dice import Dice, parse, roll
from rules.errors import Refusal
from rules.steps import DiceRolled


class Reactions(Struct, frozen=True):
    about: About
    entry: int | None
    waiting: list[WaitingView]


def reactions(access: Access, entry: int | None) -> Reactions:
    answerable = {character.id: character for character, _ in waiting_for(access, entry)}
    return Reactions(about(access), entry, views.waiting_views(access.table, answerable.values(), entry))


def damage_reading(access: Access, text: str, attacker_name: str | None = None) -> tuple[About, str]:
    """Return how a half-typed damage line is understood."""
    attacker = None
    if attacker_name:
        with suppress(Refusal):  # The command will say what is wrong with its attacker.
            attacker = access.require_control(access.one(attacker_name))
    language = access.table.settings.language
    line, _ = damage_dealt_by(access.rules, attacker, text, language, access.library_index)
    return about(access), line


def waiting_for(access: Access, entry: int | None, index: int | None = None) -> list[tuple[Character, Waiting]]:
    """Return the waiting hits that the caller may answer: all of them, those of one entry, or one."""
    found = [
        (character, waiting)
        for character in access.table.everyone()
        for waiting in character.waiting
        if entry in (None, waiting.entry) and index in (None, waiting.index)
    ]
    if not found:
        raise Refusal("already-answered")
    mine = [(character, waiting) for character, waiting in found if access.controls(character)]
    if not mine:
        raise Refusal("not-yours", name=access.require_known(found[0][0]).name)
    return mine


def roll_dice(text: str, dice: Dice, figures: Mapping[str, int] | None = None) -> DiceRolled:
    expression = parse(text)
    rolled = roll(expression, dice, "roll", figures)
    return DiceRolled(str(expression), rolled.working, rolled.total)
