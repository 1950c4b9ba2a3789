"""A psyker can manifest a power that is no attack, and drop a sustained one."""

from collections.abc import Iterator

from rules.actions import Action, Actor, EndEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import engine
from rules.doombc.notation.powers import known_powers
from rules.doombc.orders.powers import Manifest
from rules.doombc.psykers import rating
from rules.errors import Term

Ways = dict[str | None, tuple[Term | str, ...]]
"""Each `situation` in which a power is offered has the words that follow the power's name."""


def _offers(actor: Actor[Sheet], ways: Ways) -> Iterator[Offer]:
    if not rating.current(actor.sheet) or engine.barred(actor.sheet, "power"):
        return
    for place, power in enumerate(known_powers(actor.sheet)):
        for way, (situation, words) in enumerate(ways.items()):
            choice = f"{place}-{way}"
            label = (power.name, *words)
            if power.resisted_by is None:
                yield Offer(Manifest(name=power.name, situation=situation), choice, label)
                continue
            for enemy, _ in actor.enemies():
                yield Offer(Manifest(name=power.name, situation=situation), choice, label, enemy)


def _unpushed(actor: Actor[Sheet]) -> Iterator[Offer]:
    return _offers(actor, {None: (), "safe": ("·", Term("situation", "safe"))})


def _pushed(actor: Actor[Sheet]) -> Iterator[Offer]:
    pushes = rating.terms_of(actor.sheet).pushes
    return _offers(actor, {f"push {more}": ("·", f"PR +{more}") for more in pushes})


def _lowered(actor: Actor[Sheet]) -> Iterator[Offer]:
    """A rating that the safe way reaches is offered only in that way, which has the same test and no Phenomena."""
    safely = rating.effective(actor.sheet, {"safe": 1})
    ways: Ways = {}
    for lower in rating.lower(actor.sheet, {}):
        if lower < safely:
            ways[f"safe, lowered {lower}"] = ("·", f"PR {lower}", "·", Term("situation", "safe"))
        elif lower > safely:
            ways[f"lowered {lower}"] = ("·", f"PR {lower}")
    return _offers(actor, ways)


def _dropping(actor: Actor[Sheet]) -> Iterator[Offer]:
    """A single sustained power needs no menu."""
    held = rating.sustained(actor.sheet)
    for place, effect in enumerate(held):
        if len(held) == 1 and actor.alone:
            yield Offer(EndEffect(effect.kind))
        else:
            yield Offer(EndEffect(effect.kind), str(place), (effect.kind,))


ACTIONS.add(Action("power", _unpushed, rank=25, together=False))
ACTIONS.add(Action("drop_power", _dropping, rank=26, needs_to_act=False, together=False))
ACTIONS.add(Action("push_power", _pushed, rank=35, together=False))
ACTIONS.add(Action("lower_power", _lowered, rank=65, together=False, place="apart"))
