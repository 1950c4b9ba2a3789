"""Any declaration or critical row of `doombc` may use these consequences, and an `if` these conditions."""

from typing import cast

from msgspec.structs import replace

from rules.doombc.attack.strike import Strike
from rules.doombc.character import characteristics, sources
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.damage import death, hit, soak, wounds
from rules.doombc.effects import engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import ChanceRolled
from rules.effects.consequence import Consequence, leaves
from rules.effects.run import Run, names_in
from rules.nearby import Nearby
from rules.orders import Characteristic

BADLY_FROM = 3
"""A test is failed badly by this many degrees."""


def _blame(run: Run[Sheet], before: Sheet) -> None:
    """If an effect has just killed, record that, so that a rescue ends the effect too."""
    if run.effect:
        death.blame(run.work, before, before.under.having(run.effect.key))


@EFFECTS.consequence("test")
def _test(run: Run[Sheet], each: Consequence, path: str) -> None:
    about = (*each.about, *leaves(each.then))
    result = d100.roll_test(run.work, cast(Characteristic, each.of[0]), each.modifier, draw=path, about=about)
    run.rolled["DoF"] = 0 if result.passed else result.degrees
    run.rolled["DoS"] = result.degrees if result.passed else 0
    if result.passed:
        run.run(each.otherwise, path)
    else:
        run.run(each.then + each.badly if result.degrees >= BADLY_FROM else each.then, path)


@EFFECTS.consequence("chance")
def _chance(run: Run[Sheet], each: Consequence, path: str) -> None:
    rolled = run.work.percentile(path, each.percent)
    run.work.note(ChanceRolled(each.percent, rolled))
    run.run(each.then if rolled <= each.percent else each.otherwise, path)


@EFFECTS.consequence("death")
def _death(run: Run[Sheet], each: Consequence, path: str) -> None:
    before = run.work.sheet
    if not run.spared(each):
        death.die(run.work, "ran_out" if run.effect else "row")
        _blame(run, before)


@EFFECTS.consequence("characteristic_damage", changes={"of"})
@EFFECTS.consequence("permanent_damage", changes={"of"})
def _damage_characteristics(run: Run[Sheet], each: Consequence, path: str) -> None:
    """One roll serves for all the characteristics named. The `cause` is the source of the damage."""
    if run.spared(each):
        return
    before = run.work.sheet
    amount = run.amount(each.amount, path)
    for name in cast(tuple[Characteristic, ...], each.of):
        drain = sources.dealt_by(each.cause, name, amount)
        characteristics.damage(run.work, drain, permanent=each.do == "permanent_damage")
    _blame(run, before)


@EFFECTS.consequence("restore", changes={"of"})
def _restore(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Without an amount, all of the damage that is not locked returns. A `cause` limits it to that source's."""
    points = run.amount(each.amount, path) if each.amount else None
    for name in cast(tuple[Characteristic, ...], each.of):
        characteristics.remedy(run.work, name, points, each.cause)


@EFFECTS.consequence("harm", changes={"wounds"})
def _harm(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Land a hit of `amount` with the rest of its line in `text`. No attacker deals it, so it is never Extreme.

    A force field is rolled against it only if `about` has `shielded`. With `own_figures` there, or a figure's
    name in `amount`, players do not see the damage to a hidden character.
    """
    work = run.work
    before = work.sheet
    line = f"{run.formula(each.amount)} {each.text}"
    location = each.of[0] if each.of else run.location or "torso"
    source = run.effect.reason if run.effect else ""
    own_figures = "own_figures" in each.about or any(name != "level" for name in names_in(each.amount))
    strike = Strike(line=line, locations=(location,), minor=True, source=source, own_figures=own_figures)
    if work.land_harm:
        work.land_harm(replace(strike, past_fields="shielded" not in each.about))
    else:
        with work.dice.within(f"{path} "):
            hit.land(work, strike, "shielded" in each.about)
    _blame(run, before)


@EFFECTS.consequence("heal", changes={"wounds"})
def _heal(run: Run[Sheet], each: Consequence, path: str) -> None:
    wounds.heal(run.work, run.amount(each.amount, path))


@EFFECTS.condition("trait")
def _has_trait(run: Run[Sheet], key: str) -> bool:
    return bool(run.work.sheet.trait(key))


@EFFECTS.condition("immune")
def _is_immune(run: Run[Sheet], kind: str) -> bool:
    return engine.is_immune(run.work.sheet, kind)


@EFFECTS.condition("helmet")
def _wears_helmet(run: Run[Sheet], argument: str) -> bool:
    return soak.worn_points(run.work.sheet, "head") > 0


@EFFECTS.condition("sealed_helmet")
def _wears_sealed_helmet(run: Run[Sheet], argument: str) -> bool:
    return any(
        piece.flag("seals") and not piece.flag("never_seals") for piece in soak.pieces_on(run.work.sheet, "head")
    )


@EFFECTS.condition("armoured")
def _is_armoured(run: Run[Sheet], argument: str) -> bool:
    return soak.armour_points(run.work.sheet, run.location or "torso") > 0


@EFFECTS.consequence("all_near")
def _all_near(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Roll the radius in `amount`, and leave it to the GM to say whom `then` befalls."""
    run.work.note(Nearby(each.then, run.amount(each.amount, path) if each.amount else 0))
