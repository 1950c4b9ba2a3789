"""A character can take cover, hunker down behind it and leave it, and raise or lower a shield."""

from collections.abc import Iterator

from rules.actions import Action, Actor, EndEffect, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.cover import shields
from rules.doombc.cover.materials import MATERIALS
from rules.doombc.effects import cover, engine
from rules.doombc.orders.cover import TakeCover
from rules.errors import Term


def _taking(actor: Actor[Sheet]) -> Iterator[Offer]:
    if not (cover.held(actor.sheet) or engine.barred(actor.sheet, "move")):
        for key, material in MATERIALS.items():
            yield Offer(TakeCover(key), key, (Term("material", key), f"AP {material.points}"))


def _leaving(actor: Actor[Sheet]) -> Iterator[Offer]:
    if cover.held(actor.sheet):
        yield Offer(EndEffect(cover.COVER))


def _hunkering(actor: Actor[Sheet]) -> Iterator[Offer]:
    sheet = actor.sheet
    if cover.held(sheet) and sheet.trait("hunker_down") and not sheet.has("hunkered"):
        yield Offer(GainEffect("hunkered"))


def _shifting_a_shield(actor: Actor[Sheet]) -> Iterator[Offer]:
    sheet = actor.sheet
    if sheet.tagged(shields.RAISED) and any(len(held.shield.raised) > 1 for held in shields.carried(sheet)):
        yield Offer(EndEffect("shield_low") if sheet.has("shield_low") else GainEffect("shield_low"))


ACTIONS.add(Action("shield", _shifting_a_shield, place="apart"))
ACTIONS.add(Action("cover", _taking, rank=25, place="apart"))
ACTIONS.add(Action("hunker", _hunkering, rank=24, place="apart"))
ACTIONS.add(Action("uncover", _leaving, rank=25, place="apart"))
