"""Each lasting hazard does this when its time comes."""

from rules.doombc.character import sources
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.damage import death
from rules.doombc.effects import engine, exposure, radiation_sickness
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import Triggered
from rules.doombc.hazards import protection
from rules.doombc.hazards.steps import FatigueHeld
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.errors import Refusal

_FATIGUE = "fatigue"
_HARMED_BY_BAD_AIR = ("WS", "BS", "S", "T", "A", "I", "P", "W", "F")

EFFECTS.periods["exposure"] = exposure.period


@engine.checks_by_hand("hazard")
def require_level(sheet: Sheet, effect: Effect) -> None:
    if effect.kind == "heat" and effect.level < min(exposure.HEAT):
        raise Refusal("heat-needs-degrees", lowest=min(exposure.HEAT))
    if effect.kind == "rad" and not 1 <= effect.level <= protection.STRONGEST_RADIATION:
        raise Refusal("radiation-needs-intensity", highest=protection.STRONGEST_RADIATION)


def _hazard(run: Run[Sheet]) -> Effect:
    assert run.effect is not None, "only a hazard has such a consequence"
    return run.effect


def _degrees_of_failure(run: Run[Sheet], path: str, *risks: str) -> int:
    """Test T against the hazard and these further risks. A pass has no degrees of failure."""
    hazard = _hazard(run)
    about = (exposure.threat(hazard.kind), *risks)
    result = d100.roll_test(run.work, "T", exposure.figures(hazard), draw=path, about=about)
    return 0 if result.passed else result.degrees


def _weaken(run: Run[Sheet], names: tuple[str, ...], amount: str, source: str, path: str) -> None:
    run.carry_out(Consequence("characteristic_damage", of=names, amount=amount, cause=source), f"{path} damage")


def _has_fainted(run: Run[Sheet]) -> bool:
    """Tell whether the character lies unconscious from Fatigue that heat or cold keeps up."""
    return any(effect.cause == "held_fatigue" for effect in run.work.sheet.effects)


def _hold_fatigue(run: Run[Sheet], path: str) -> None:
    if not engine.spares(run.work, _FATIGUE):
        hazard = _hazard(run)
        run.update(hazard.with_count(_FATIGUE, hazard.count(_FATIGUE) + 1))
        run.work.note(FatigueHeld(engine.fatigue_level(run.work.sheet)))
        run.carry_out(Consequence("collapse_if_spent"), path)


@EFFECTS.consequence("release_fatigue", changes={"fatigue", "unconscious"})
def _release_fatigue(run: Run[Sheet], each: Consequence, path: str) -> None:
    """The Fatigue becomes the ordinary kind, and so does the faint that it has caused."""
    work = run.work
    if (level := _hazard(run).count(_FATIGUE)) and not work.sheet.dead:
        EFFECTS.end_caused_by(work, "held_fatigue")
        EFFECTS.impose(work, Effect(kind=_FATIGUE, level=level))
        run.carry_out(Consequence("collapse_if_spent"), path)


@EFFECTS.consequence("bear_vacuum", changes={"wounds", "blinded"})
def _bear_vacuum(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    hazard = _hazard(run)
    if exposure.period(work.sheet, hazard) is None:
        return
    work.note(Triggered(effect=hazard.kind))
    if degrees := _degrees_of_failure(run, path):
        amount = f"1d5+{degrees}" if "held_breath" in hazard.scope else str(degrees)
        harm = Consequence("harm", of=("torso",), amount=amount, text="X unsoakable", about=("own_figures",))
        run.carry_out(harm, f"{path} harm")
    sheet = work.sheet
    if sheet.dead or "goggles" in hazard.scope or protection.closes_the_face(sheet) or engine.spares(work, "blinded"):
        return
    work.note(Triggered(quality="blinding", rating="0"))
    sight = d100.roll_test(work, "P", draw=f"{path} eyes", about=("blinded",))
    if not sight.passed:
        engine.afflict(work, Effect(kind="blinded", rounds=half_up(sight.degrees)))


@EFFECTS.consequence("bear_radiation", changes={"T"})
def _bear_radiation(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    before = sources.damage_from(work.sheet, "radiation")
    _weaken(run, ("T",), str(exposure.dose(work.sheet, _hazard(run))), "radiation", path)
    after = sources.damage_from(work.sheet, "radiation")
    if after // radiation_sickness.DOSE > before // radiation_sickness.DOSE:
        radiation_sickness.risk(work, after, f"{path} sickness")


@EFFECTS.consequence("bear_heat", changes={"T", "fatigue", "unconscious"})
def _bear_heat(run: Run[Sheet], each: Consequence, path: str) -> None:
    if _has_fainted(run):
        if _degrees_of_failure(run, path):
            _weaken(run, ("T",), "1d5", "", path)
    elif _degrees_of_failure(run, path, _FATIGUE):
        _hold_fatigue(run, path)


@EFFECTS.consequence("bear_cold", changes={"T", "fatigue", "unconscious"})
def _bear_cold(run: Run[Sheet], each: Consequence, path: str) -> None:
    if degrees := _degrees_of_failure(run, path, _FATIGUE):
        amount = f"1d5+{degrees}" if _has_fainted(run) else str(degrees)
        _hold_fatigue(run, path)
        _weaken(run, ("T",), amount, "cold", path)


@EFFECTS.consequence("bear_bad_air", changes=_HARMED_BY_BAD_AIR)
def _bear_bad_air(run: Run[Sheet], each: Consequence, path: str) -> None:
    if degrees := _degrees_of_failure(run, path):
        _weaken(run, _HARMED_BY_BAD_AIR, str(degrees), "bad_air", path)


@EFFECTS.consequence("hold_breath", changes={"fatigue", "unconscious"})
def _hold_breath(run: Run[Sheet], each: Consequence, path: str) -> None:
    """A minute of breath is gone or, once there is none, one of the last rounds."""
    work = run.work
    hazard = _hazard(run)
    before = work.sheet
    if rounds := hazard.count(exposure.ROUNDS_TO_LIVE):
        if rounds > 1:
            run.update(hazard.with_count(exposure.ROUNDS_TO_LIVE, rounds - 1))
        else:
            death.die(work, "suffocating")
            death.blame(work, before, [hazard])
        return
    minutes = hazard.count(exposure.BREATH_USED) + 1
    run.update(hazard.with_count(exposure.BREATH_USED, minutes))
    if _degrees_of_failure(run, path, _FATIGUE):
        engine.afflict(work, Effect(kind=_FATIGUE, level=1))
    if minutes >= before.bonus("T"):
        run.update(_hazard(run).with_count(exposure.ROUNDS_TO_LIVE, max(1, before.bonus("T"))))
        engine.afflict(work, Effect(kind="unconscious", cause=hazard.kind))
