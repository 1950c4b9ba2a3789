"""A character can make a grapple's moves, let go, and pick a dropped weapon up."""

from collections.abc import Iterator

from rules.actions import Action, Actor, EndEffect, GainEffect, MakeAttack, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.attack import bars
from rules.doombc.attack.tactics import weapon_for
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import dropped
from rules.doombc.manoeuvres.grapple import HELD, HOLDER
from rules.doombc.notation import read_weapon
from rules.errors import Term
from rules.orders import Situation

_MOVES = {
    HOLDER: (
        ("wrench", ""),
        ("wrench", "damage_only"),
        ("wrench", "fatigue_only"),
        ("squeeze", ""),
        ("force", ""),
        ("force", "drag"),
        ("throw", ""),
        ("bite", ""),
    ),
    HELD: (("break_free", ""), ("slip", ""), ("take_over", "")),
}
"""Each move has the word of `situation` that goes with it."""


def _moves_at(sheet: Sheet, side: str, target: int) -> Iterator[Offer]:
    for key, word in _MOVES[side]:
        place = weapon_for(sheet, key)
        situation = Situation(manoeuvre=key, situation=word.replace("_", " ") or None)
        if place is not None and not bars.obstacle(sheet, sheet.at_hand[place], situation):
            label = (Term("grapple", word) if word else Term("manoeuvre", key),)
            yield Offer(MakeAttack(situation, place), word or key, label, target)
    for place, gear in enumerate(sheet.at_hand) if side == HOLDER else ():
        if read_weapon(gear.line)[1].damage.is_a("claws"):
            deed = MakeAttack(Situation(manoeuvre="wrench"), place)
            yield Offer(deed, "claws", (Term("manoeuvre", "wrench"), gear), target)
            break


def _grappling(actor: Actor[Sheet]) -> Iterator[Offer]:
    sheet = actor.sheet
    for effect in sheet.of_kind(HOLDER, HELD):
        # An effect that was added by hand names no partner, so any foe may be the one.
        for target in [effect.partner] if effect.partner else [enemy for enemy, _ in actor.enemies()]:
            yield from _moves_at(sheet, effect.kind, target)
    if sheet.has(HOLDER):
        if sheet.has("firm_hold"):
            yield Offer(EndEffect("firm_hold"), "one_hand", (Term("grapple", "one_hand"),))
        else:
            yield Offer(GainEffect("firm_hold"), "both_hands", (Term("grapple", "both_hands"),))
        yield Offer(EndEffect(HOLDER), "let_go", (Term("grapple", "let_go"),))


def _picking_up(actor: Actor[Sheet]) -> Iterator[Offer]:
    if actor.sheet.has(dropped.KIND) and not actor.sheet.has(HELD):
        yield Offer(EndEffect(dropped.KIND))


ACTIONS.add(Action("grapple", _grappling, rank=5, together=False, place="menu"))
ACTIONS.add(Action("pick_up", _picking_up, rank=12))
