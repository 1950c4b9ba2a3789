"""Gaining and losing conditions: immunities, and what one condition brings with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.doombc import checks, hooks
from rules.doombc.contexts import Gaining, Threat
from rules.doombc.crit_table import Consequence
from rules.doombc.sheet import BODY_PART, Sheet
from rules.doombc.steps import Reminder, Spared, Triggered
from rules.effects import Effect
from rules.work import Work

HELPLESS = ("helpless", "unconscious", "paralysed", "coma", "nightmare_sleep")
_BLOOD_LOSS_BORNE = 5
LOST_LIMBS = ("lost_hand", "lost_arm", "lost_foot", "lost_leg")
USELESS_LIMBS = ("useless_arm", "useless_foot", "useless_leg")
_SENSELESS = ("unconscious", "coma", "nightmare_sleep")
FOLLOWS_FROM = {
    "unconscious": ("fatigue", "gangrene", "W"),
    "blinded": ("lost_eye",),
    "bleeding": LOST_LIMBS,
    "frenzy": _SENSELESS,
    "stunned": ("frenzy",),
}
"""What else can bring an effect on, or end it."""


def is_immune(sheet: Sheet, kind: str, bypass: bool = False, from_row: bool = False) -> bool:
    """`bypass` is a weapon against which daemonic traits fail."""
    if kind in sheet.immune or (sheet.horde and kind != "frenzy") or (kind == "stunned" and sheet.has("frenzy")):
        return True
    return bool(hooks.IMMUNE.by(Threat(sheet, kind, bypass, from_row)))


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
    elif effect.kind == "blood_loss":
        _faint_if_drained(work)
    elif effect.kind in _SENSELESS:
        work.end(lambda held: held.kind == "frenzy" and not held.own_words)


def suffer(work: Work[Sheet], effect: Effect, draw: str = "") -> None:
    """For one who is not immune to it, and may still shrug it off."""
    if not any(hooks.SHRUGS_OFF.results(Gaining(work, effect.kind, draw or effect.kind))):
        impose(work, effect)


def afflict(work: Work[Sheet], effect: Effect, bypass: bool = False) -> None:
    if not work.sheet.dead and not spares(work, effect.kind, bypass):
        if effect.rounds:
            effect = replace(
                effect, rounds=hooks.ROUNDS.total(Threat(work.sheet, effect.kind, bypass, False), effect.rounds)
            )
        suffer(work, effect)


def _drained(sheet: Sheet) -> bool:
    return sheet.level("blood_loss") > hooks.BLOOD_LOSS_BORNE.total(sheet, _BLOOD_LOSS_BORNE)


def _faint_if_drained(work: Work[Sheet]) -> None:
    if _drained(work.sheet) and not work.sheet.has(*_SENSELESS) and not is_immune(work.sheet, "unconscious"):
        work.note(Triggered(effect="blood_loss"))
        if not checks.roll_test(work, "W", draw="blood loss").passed:
            impose(work, Effect(kind="unconscious", cause="blood_loss"))


def _wake_if_not_drained(work: Work[Sheet]) -> None:
    if not _drained(work.sheet):
        work.end(lambda effect: effect.cause == "blood_loss")


def pierced(location: str) -> Effect:
    """What is stuck in an arm hampers that arm, and in a leg, Agility."""
    scope = {"arm": ("this_arm",), "leg": ("A",)}.get(BODY_PART[location], ())
    return Effect(kind="pierced", part=location, scope=scope, until="freed")


def tire(work: Work[Sheet]) -> None:
    afflict(work, Effect(kind="fatigue", level=1))


def _fatigue_limit(sheet: Sheet) -> int:
    return max(1, sheet.bonus("T") + sheet.bonus("W"))


def collapse_if_spent(work: Work[Sheet]) -> None:
    sheet = work.sheet
    collapsed = any(effect.cause == "fatigue" for effect in sheet.effects)
    if sheet.fatigue and not collapsed and sheet.fatigue >= _fatigue_limit(sheet):
        afflict(work, Effect(kind="unconscious", minutes=max(1, 10 - sheet.bonus("T")), cause="fatigue"))


def lower_to(work: Work[Sheet], kind: str, level: int) -> None:
    if level <= 0:
        work.end(lambda effect: effect.kind == kind and not effect.own_words)
    elif level < work.sheet.level(kind):
        first, *others = work.sheet.of_kind(kind)
        work.change(effects=tuple(effect for effect in work.sheet.effects if effect != first and effect not in others))
        work.gain(replace(first, level=level))
    if kind == "blood_loss":
        _wake_if_not_drained(work)


def end_caused_by(work: Work[Sheet], cause: str) -> None:
    after_ending(work, work.end(lambda effect: effect.cause == cause))


def after_ending(work: Work[Sheet], ended: Sequence[Effect]) -> None:
    if any(effect.cause == "fatigue" for effect in ended):
        lower_to(work, "fatigue", _fatigue_limit(work.sheet) - 1 - work.sheet.fixed_fatigue)
    if any(effect.kind == "suffocating" for effect in ended) and not work.sheet.has("suffocating"):
        end_caused_by(work, "suffocation")
    for effect in ended:
        if effect.kind == "blood_loss":
            _wake_if_not_drained(work)
        elif effect.kind == "pierced" and not effect.own_words:
            work.note(Reminder(Consequence("unsoakable", of=("R",), amount="1")))
