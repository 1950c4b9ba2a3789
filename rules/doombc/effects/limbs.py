"""This module holds what the declarations of lost and useless limbs cannot say."""

from msgspec.structs import replace

from rules.dice import Dice
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED, engine
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Consequence, Effect
from rules.effects.deadlines import DEADLINE
from rules.effects.run import Run
from rules.steps import EffectGained
from rules.work import Scene, Work

LIMBS = ("right_arm", "left_arm", "right_leg", "left_leg")
_LEGS = frozenset({"right_leg", "left_leg"})
_STUMP_SEEN = "stump seen"
"""A lost limb has this count once it has had its stump, so that it gets no second one."""


def _is(effect: Effect, *tags: str) -> bool:
    return set(tags) <= set(DECLARED.of(effect).tags)


def wholly_lost(sheet: Sheet) -> set[str]:
    return {effect.part for effect in sheet.under.having("lost_limb") if _is(effect, "whole_limb")}


def without_stump(lost: Effect) -> Effect:
    """Return a lost limb that leaves no undressed stump."""
    return lost.with_count(_STUMP_SEEN, 1)


def _lacks_its_stump(effect: Effect) -> bool:
    """A limb that a file gives as lost for good has healed over long ago."""
    is_fresh = not (effect.count(_STUMP_SEEN) or effect.timed or effect.until)
    return is_fresh and _is(effect, "lost_limb")


def _may_fester(sheet: Sheet) -> bool:
    return not engine.is_immune(sheet, "gangrene")


def count_stumps_as_dressed(work: Work[Sheet]) -> None:
    work.change(effects=tuple(without_stump(each) if _lacks_its_stump(each) else each for each in work.sheet.effects))


def ruined_limbs(sheet: Sheet) -> list[Effect]:
    return [limb for limb in sheet.under.having("useless_limb") if limb.until == "permanent"]


def rule_out_reattaching(work: Work[Sheet], part: str) -> None:
    if not any(effect.part == part for effect in work.sheet.tagged("prevents:reattach")):
        EFFECTS.impose(work, Effect(kind="dead_limb", part=part))


@EFFECTS.consequence("sever", changes={"stump", "dead_limb"})
def _sever(run: Run[Sheet], each: Consequence, path: str) -> None:
    """End the injuries of the part that is gone, and leave a stump. A ruined or gangrenous part is gone for good."""
    work = run.work
    lost = run.effect
    if lost is None or lost.timed:
        return

    def is_gone_with_it(effect: Effect) -> bool:
        if effect.part != lost.part or effect.key == lost.key:
            return False
        if _is(lost, "whole_limb"):
            return _is(effect, "goes_with_limb")
        return _is(effect, "useless_limb") and not _is(effect, "whole_limb")

    beyond_saving = (*ruined_limbs(work.sheet), *work.sheet.under.having("treat:gangrene"))
    EFFECTS.end(work, is_gone_with_it)
    if any(effect.part == lost.part for effect in beyond_saving):
        rule_out_reattaching(work, lost.part)
    if not any(effect.part == lost.part for effect in work.sheet.under.having("useless_limb")):
        EFFECTS.end(work, lambda effect: effect.part == lost.part and _is(effect, "treat:amputate"))
    if _lacks_its_stump(lost):
        run.update(without_stump(lost))
        if _may_fester(work.sheet):
            EFFECTS.impose(work, Effect(kind="stump", part=lost.part))


@EFFECTS.consequence("end_if_limb_gone")
def _end_if_limb_gone(run: Run[Sheet], each: Consequence, path: str) -> None:
    if run.location in wholly_lost(run.work.sheet):
        EFFECTS.end(run.work, lambda effect: effect == run.effect)


@EFFECTS.consequence("count_legs", changes={"cannot_walk", "unsteady"})
def _count_legs(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    footless = {effect.part for effect in work.sheet.under.having("lost_limb")} >= _LEGS
    gait = "cannot_walk" if wholly_lost(work.sheet) >= _LEGS else "unsteady" if footless else None
    EFFECTS.end(work, lambda effect: _is(effect, "gait") and effect.key != gait)
    if gait and not work.sheet.has(gait):
        EFFECTS.impose(work, Effect(kind=gait))


@EFFECTS.consequence("ruin")
def _ruin(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Make a useless limb so for good. `cause` says what ruined it, which decides how likely Gangrene is."""
    work = run.work
    assert run.effect is not None, "only a limb is ruined"
    ruined = replace(run.effect, until="permanent", counts=())
    run.update(ruined)
    work.note(EffectGained(ruined))
    EFFECTS.end(work, lambda effect: effect.part == ruined.part and _is(effect, "complication"))
    if _may_fester(work.sheet):
        EFFECTS.impose(work, Effect(kind="festering", part=ruined.part, cause=each.cause))


def with_clocks_started(sheet: Sheet) -> Sheet:
    """Return a sheet on which the injuries that were stored without their clocks have them, running from now."""
    if not sheet.effects or sheet.dead or not sheet.under.has("lost_limb", "useless_limb"):
        return sheet
    work = Work(sheet, Scene(Dice(lambda sides: sides)))
    effects = []
    for effect in sheet.effects:
        if _lacks_its_stump(effect):
            effects.append(without_stump(effect))
            if _may_fester(sheet):
                effects.append(EFFECTS.with_clocks(work, Effect(kind="stump", part=effect.part)))
        elif DECLARED.of(effect).deadline and not effect.count(DEADLINE):
            effects.append(EFFECTS.with_clocks(work, effect))
        else:
            effects.append(effect)
    return sheet if tuple(effects) == sheet.effects else replace(sheet, effects=tuple(effects))


def start_clocks(work: Work[Sheet]) -> None:
    """Start the injuries' clocks for one who has come back to life, since none starts on the dead."""
    work.sheet = with_clocks_started(work.sheet)
