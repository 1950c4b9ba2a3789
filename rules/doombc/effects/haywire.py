"""A Haywire field is an effect whose level is its strength, and whose scope is what it does to a Machine."""

from msgspec.structs import replace

from rules.doombc.attack import jams
from rules.doombc.character.equipment import LIMBS
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_weapon
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.steps import EffectGained
from rules.work import Work

USUAL_STRENGTH = "1d10"
WEAK = 3
STRONG = 5
DEAD_ZONE = 7
STORM = 11
STORM_DAMAGE = "1d5+1"
POWERED = ("power_field", "shocking", "tearing")
"""A melee weapon with one of these qualities is taken to be high-tech."""
_FADES_BY = 2
_BEST_HEART_SHIELDS = 4
_OFF = {f"bionic_{part}": f"{part}_off" for part in ("arm", "leg", "eye", "hearing", "lungs")}
_EYES = 2
_MACHINES_FROM = ((DEAD_ZONE, "helpless"), (STRONG, "stunned"), (WEAK, "half_action"))


def strength_on(sheet: Sheet) -> int:
    return max((effect.level for effect in sheet.of_kind("haywire")), default=0)


def is_high_tech(sheet: Sheet, line: DamageLine, reach: str) -> bool:
    """A line does not say so, so it is judged by its reach and its qualities."""
    of_a_creature = line.flag("natural") or line.is_a("bite") or (line.flag("printed") and sheet.trait("daemonic"))
    if of_a_creature or line.has("primitive"):
        return False
    return reach == "ranged" or (reach == "melee" and line.has(*POWERED))


def jam_guns(work: Work[Sheet]) -> None:
    for gear in work.sheet.weapons:
        weapon = read_weapon(gear.line)[1]
        if weapon.reach == "ranged" and is_high_tech(work.sheet, weapon.damage, weapon.reach):
            jams.leave(work, gear)


def _at_strength(sheet: Sheet, effect: Effect, strength: int) -> Effect:
    states = [state for lowest, state in _MACHINES_FROM if strength >= lowest and sheet.trait("machine")]
    return replace(effect, level=strength, scope=tuple(states[:1]))


@EFFECTS.consequence("follow_heart", changes={"heart_stopped", "T"})
def _follow_heart(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Stop a bionic heart in a dead zone, and start it again outside one. A marine has a second heart."""
    work = run.work
    for heart in work.sheet.pieces("bionic_heart"):
        shielding = _BEST_HEART_SHIELDS if heart.grade == "best_quality" else 0
        if strength_on(work.sheet) - shielding < DEAD_ZONE:
            EFFECTS.end_caused_by(work, "haywire")
        elif not (work.sheet.trait("astartes") or work.sheet.has("heart_stopped")):
            run.run([Consequence("heart_stopped", cause="haywire")], path)


@EFFECTS.consequence("follow_bionics", changes=set(_OFF.values()))
def _follow_bionics(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Switch the other bionics off in a dead zone, and on again outside one."""
    work = run.work
    sheet = work.sheet
    if strength_on(sheet) < DEAD_ZONE:
        EFFECTS.end(work, lambda effect: effect.key in _OFF.values())
        return
    sightless = len(sheet.pieces("bionic_eye")) + len(sheet.of_kind("lost_eye")) >= _EYES
    for name, kind in _OFF.items():
        for piece in sheet.pieces(name):
            part = piece.location if name in LIMBS else ""
            scope = ("blinded",) if sightless and name == "bionic_eye" else ()
            EFFECTS.impose(work, Effect(kind=kind, part=part, scope=scope, cause=piece.key))


@EFFECTS.consequence("enter_haywire", changes={"haywire", "stunned", "helpless"})
def _enter_haywire(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Only the strongest field counts. One that is added by hand without a level is the weakest that acts."""
    work = run.work
    fields = work.sheet.of_kind("haywire")
    if not fields:
        return
    strongest = max(fields, key=lambda effect: effect.level)
    field = _at_strength(work.sheet, strongest, max(WEAK, strongest.level))
    work.change(effects=(*(effect for effect in work.sheet.effects if effect not in fields), field))
    if run.effect and work.steps[-1:] == [EffectGained(run.effect)]:
        work.steps[-1] = EffectGained(field)


@EFFECTS.consequence("fade_haywire")
def _fade_haywire(run: Run[Sheet], each: Consequence, path: str) -> None:
    assert run.effect, "only the field's own trigger names this"
    strength = run.effect.level - _FADES_BY
    if strength < WEAK:
        EFFECTS.end(run.work, lambda effect: effect.key == "haywire")
    else:
        faded = _at_strength(run.work.sheet, run.effect, strength)
        run.update(faded)
        run.work.note(EffectGained(faded))


@EFFECTS.consequence("haywire_field", changes={"haywire", "wounds"})
def _haywire_field(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Put a bystander in a field of the strength in `amount`."""
    strength = run.amount(each.amount, path)
    EFFECTS.afflict(run.work, Effect(kind="haywire", level=strength))
    if strength >= STORM:
        jam_guns(run.work)
        if run.work.sheet.trait("machine"):
            run.run([Consequence("harm", amount=STORM_DAMAGE, text="E unsoakable")], path)
