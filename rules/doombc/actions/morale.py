"""These actions are Overwatch, a War Cry, and what only the table knows about a character's Morale."""

from collections.abc import Iterator

from rules.actions import Action, Actor, EndEffect, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import engine, overwatch, pinning
from rules.doombc.orders.morale import ReportFire, ReportFlight, WarCry


def _overwatch(actor: Actor[Sheet]) -> Iterator[Offer]:
    sheet = actor.sheet
    if overwatch.gun_of(sheet) is not None and not (sheet.has("overwatch") or engine.barred(sheet, "attack", "shoot")):
        yield Offer(GainEffect("overwatch"))


def _war_cry(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.flag("gives_war_cries") and not actor.sheet.tagged("gives_fear"):
        yield Offer(WarCry())


def _idol_here(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.trait("idolater") and not actor.sheet.has("idol_present"):
        yield Offer(GainEffect("idol_present"))


def _idol_gone(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.has("idol_present"):
        yield Offer(EndEffect("idol_present"))


def _got_away(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.under.has("in_flight"):
        yield Offer(ReportFlight("shock_fled"))


def _cornered(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.under.has("can_be_cornered"):
        yield Offer(ReportFlight("shock_cornered"))


def _fire_near(actor: Actor[Sheet]) -> Iterator[Offer]:
    if pinning.is_in_a_lull(actor.sheet):
        yield Offer(ReportFire())


def _in_melee(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.has("pinned"):
        yield Offer(EndEffect("pinned"), "" if actor.alone else "end")


def _drop_prone(actor: Actor[Sheet]) -> Iterator[Offer]:
    if pinning.must_drop_prone(actor.sheet):
        yield Offer(GainEffect("prone"))


ACTIONS.add(Action("got_away", _got_away, rank=5))
ACTIONS.add(Action("cornered", _cornered, rank=6))
ACTIONS.add(Action("in_melee", _in_melee, rank=16, needs_to_act=False, together=False, place="apart"))
ACTIONS.add(Action("drop_prone", _drop_prone, rank=15, place="apart"))
ACTIONS.add(Action("war_cry", _war_cry, rank=35))
ACTIONS.add(Action("fire_near", _fire_near, rank=60, needs_to_act=False, place="apart"))
ACTIONS.add(Action("overwatch", _overwatch, rank=70, place="apart"))
ACTIONS.add(Action("idol_here", _idol_here, rank=80, needs_to_act=False, place="apart"))
ACTIONS.add(Action("idol_gone", _idol_gone, rank=80, needs_to_act=False, place="apart"))
