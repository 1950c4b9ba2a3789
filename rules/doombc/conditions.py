"""Gaining and losing conditions: immunities, and what one condition brings with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.contexts import Threat
from rules.doombc.sheet import Sheet
from rules.doombc.steps import Spared
from rules.effects import Effect
from rules.work import Work

HELPLESS = ("helpless", "unconscious", "paralysed", "coma", "nightmare_sleep")
LOST_LIMBS = ("lost_hand", "lost_arm", "lost_foot", "lost_leg")
USELESS_LIMBS = ("useless_arm", "useless_foot", "useless_leg")
FOLLOWS_FROM = {"unconscious": ("fatigue", "gangrene", "W"), "blinded": ("lost_eye",), "bleeding": LOST_LIMBS}
"""What else can bring an effect on, or end it."""


def is_immune(sheet: Sheet, kind: str, bypass: bool = False, from_row: bool = False) -> bool:
    """`bypass` is a weapon against which daemonic traits fail."""
    return kind in sheet.immune or bool(hooks.IMMUNE.by(Threat(sheet, kind, bypass, from_row)))


def spares(work: Work[Sheet], kind: str, bypass: bool = False) -> bool:
    if immune := is_immune(work.sheet, kind, bypass):
        work.note(Spared(kind, "immune"))
    return immune


def impose(work: Work[Sheet], effect: Effect) -> None:
    """Add an effect whatever the sheet is immune to, as a GM may."""
    work.gain(effect)
    if effect.kind in ("fatigue", "gangrene"):
        collapse_if_spent(work)
    elif effect.kind == "lost_eye" and work.sheet.level("lost_eye") >= 2:
        work.gain(Effect(kind="blinded", until="permanent"))
    elif effect.kind == "lost_helmet":
        end_caused_by(work, "helmet")


def afflict(work: Work[Sheet], effect: Effect, bypass: bool = False) -> None:
    if not work.sheet.dead and not spares(work, effect.kind, bypass):
        impose(work, effect)


def tire(work: Work[Sheet]) -> None:
    afflict(work, Effect(kind="fatigue", level=1))


def _fatigue_limit(sheet: Sheet) -> int:
    return max(1, sheet.bonus("T") + sheet.bonus("W"))


def collapse_if_spent(work: Work[Sheet]) -> None:
    sheet = work.sheet
    collapsed = any(effect.cause == "fatigue" for effect in sheet.effects)
    if sheet.fatigue >= _fatigue_limit(sheet) and not collapsed:
        afflict(work, Effect(kind="unconscious", minutes=max(1, 10 - sheet.bonus("T")), cause="fatigue"))


def lower_to(work: Work[Sheet], kind: str, level: int) -> None:
    if level <= 0:
        work.end(lambda effect: effect.kind == kind and not effect.own_words)
    elif level < work.sheet.level(kind):
        first, *others = work.sheet.of_kind(kind)
        work.change(effects=tuple(effect for effect in work.sheet.effects if effect != first and effect not in others))
        work.gain(replace(first, level=level))


def end_caused_by(work: Work[Sheet], cause: str) -> None:
    after_ending(work, work.end(lambda effect: effect.cause == cause))


def after_ending(work: Work[Sheet], ended: Sequence[Effect]) -> None:
    if any(effect.cause == "fatigue" for effect in ended):
        lower_to(work, "fatigue", _fatigue_limit(work.sheet) - 1 - work.sheet.fixed_fatigue)
    if any(effect.kind == "suffocating" for effect in ended) and not work.sheet.has("suffocating"):
        end_caused_by(work, "suffocation")
