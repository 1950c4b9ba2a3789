"""These consequences cause Fear, and let a Shock run its course."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects import DECLARED
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.morale import fear
from rules.effects import Consequence
from rules.effects.run import Run

_SAT_OUT = "sat out"
"""A Shock has this count once a turn of its bearer has ended under it."""


@EFFECTS.consequence("fear", changes={"shock", "unconscious"})
def _fear(run: Run[Sheet], each: Consequence, path: str) -> None:
    rating = run.amount(each.amount, path)
    with run.work.dice.within(f"{path} "):
        fear.face(run.work, rating, each.about)


@EFFECTS.consequence("frighten")
def _frighten(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Only a War Cry is an earthly horror among the things that lend Fear."""
    fear.frighten(run.work, unearthly=not (run.effect and run.effect.cause == "war_cry"))


@EFFECTS.consequence("sit_out_shock")
def _sit_out_shock(run: Run[Sheet], each: Consequence, path: str) -> None:
    if run.effect and "not_in_first_turn" in DECLARED.names(run.effect):
        run.update(run.effect.with_count(_SAT_OUT, 1))


@EFFECTS.consequence("recover_from_shock")
def _recover_from_shock(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    shock = run.effect
    assert shock is not None
    names = DECLARED.names(shock)
    too_early = "not_in_first_turn" in names and not shock.count(_SAT_OUT)
    if "recovers" not in names or too_early or work.sheet.under.has("senseless"):
        return
    characteristic = fear.characteristic_of(work.sheet)
    draw = f"{path} {' '.join(shock.scope)}"
    if d100.roll_test(work, characteristic, draw=draw, purpose="shock", about=("morale",)).passed:
        EFFECTS.end(work, lambda effect: effect == shock)
