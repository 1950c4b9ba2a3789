"""These queries find where a newcomer stands, so that each step that `/help` shows works at this table."""

from itertools import chain, count
from typing import Literal

from msgspec import Struct

from bot import locales
from bot.locales import Language
from bot.service.access import About, Access, about
from bot.service.attacks.targets import candidates
from bot.service.characters.requests import NewSheet
from bot.service.gear.requests import AddGear
from bot.service.model import Request
from rules.parsing.text import fold
from rules.practice import ReadyMade
from rules.registry import RULE_SETS, RulesKey

NextStep = Literal["practise", "start", "ready_made", "wait", "act"]


class HelpView(Struct, frozen=True):
    about: About
    is_gm: bool
    may_join: bool
    step: NextStep
    new_hero: str
    new_enemy: str
    """Nobody has either of these two names yet."""
    hero: str
    """This is the caller's newest character, or else the new one."""


def unused_name(access: Access, kind: Literal["hero", "enemy"], language: Language) -> str:
    """Return a sample name that no name known to the caller begins with, as a spawned copy's would."""
    names = locales.text(language, "sample-hero-names" if kind == "hero" else "sample-enemy-names").split(", ")
    taken = [row.folded for row in access.known(access.table.names())]
    numbered = (f"{names[0]}-{number}" for number in count(2))
    return next(name for name in chain(names, numbered) if not any(each.startswith(fold(name)) for each in taken))


def requests_for(fighter: ReadyMade, name: str, owner: int | None = None, npc: bool | None = None) -> list[Request]:
    gear = [AddGear(each.kind, each.key, name, training=each.training) for each in fighter.gear]
    return [NewSheet(name, fighter.stats, owner=owner, npc=npc), *gear]


def ready_made(rules: RulesKey, name: str, owner: int | None = None) -> list[Request]:
    return requests_for(RULE_SETS[rules].practice.hero, name, owner)


def sides_present(access: Access) -> set[bool]:
    """Return the sides that have someone alive and on stage: True for NPCs and False for player characters."""
    return {each.npc for each in candidates(access) if not each.sheet.dead and each.visibility != "offstage"}


def _next_step(access: Access, may_join: bool) -> NextStep:
    if not (access.is_gm or access.owned):
        return "ready_made" if may_join else "wait"
    if access.table.fight:
        return "act"
    if not access.is_gm:
        return "wait"
    return "start" if sides_present(access) == {True, False} else "practise"


def help_view(access: Access) -> HelpView:
    language = access.language
    may_join = access.is_gm or access.table.settings.house.get("joining") != "gm"
    hero = unused_name(access, "hero", language)
    enemy = unused_name(access, "enemy", language)
    own = max((row for row in access.owned if not row.offstage), default=None)
    step = _next_step(access, may_join)
    return HelpView(about(access), access.is_gm, may_join, step, hero, enemy, own.name if own else hero)
