"""A character takes a medicine or a drug, or gives one to an ally."""

from collections.abc import Iterator

from rules.actions import Action, Actor, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.doses import DOSES, doses_named
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.effects.engine import is_immune
from rules.errors import Term

_CHEMICALS = "chemicals"


def _kinds(sheet: Sheet) -> tuple[list[str], list[str]]:
    """Return the medicines and drugs that are in a character's gear, and then the others."""
    kinds = [kind for kind, each in DECLARED.by_kind.items() if not DOSES.isdisjoint(each.tags)]

    carried = {kind for piece in sheet.equipment for kind in doses_named(piece.name)}
    return [kind for kind in kinds if kind in carried], [kind for kind in kinds if kind not in carried]


def _doses(kinds: list[str], patient: Sheet, target: int | None) -> Iterator[Offer]:
    if patient.horde or is_immune(patient, _CHEMICALS):
        return
    for kind in kinds:
        declaration = DECLARED.by_kind[kind]
        if declaration.needs and not patient.under.has(declaration.needs):
            continue
        yield Offer(GainEffect(kind), kind, (Term("effect", kind),), target)
        for form in declaration.forms:
            yield Offer(GainEffect(kind, form), f"{kind}_{form}", (Term("effect", kind), Term("form", form)), target)


def _taking(actor: Actor[Sheet]) -> Iterator[Offer]:
    for kinds in _kinds(actor.sheet):
        yield from _doses(kinds, actor.sheet, None)


def _giving(actor: Actor[Sheet]) -> Iterator[Offer]:
    if not actor.alone or actor.sheet.horde:
        return
    for kinds in _kinds(actor.sheet):
        for ally, sheet in actor.allies():
            if ally != actor.id:
                yield from _doses(kinds, sheet, ally)


def _from_gear(actor: Actor[Sheet]) -> Iterator[Offer]:
    """What a character carries has a button of its own, for anyone on their side."""
    carried = _kinds(actor.sheet)[0] if actor.sheet.equipment else []
    if not carried:
        return
    yield from _doses(carried, actor.sheet, None)
    for ally, sheet in actor.allies() if actor.alone else ():
        if ally != actor.id:
            yield from _doses(carried, sheet, ally)


ACTIONS.add(Action("carried_drug", _from_gear, rank=40))
ACTIONS.add(Action("take_drug", _taking, rank=90, place="apart"))
ACTIONS.add(Action("give_drug", _giving, rank=91, place="apart"))
