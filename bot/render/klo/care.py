"""This module words a table's own tests and healing in `klo`, and folds them for a rest."""

from collections.abc import Hashable, Iterable

from bot.render import effect_lines
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from bot.render.rest.folding import Movement, movements, subject
from rules.effects.consequence import Consequence
from rules.errors import Term
from rules.klo import steps
from rules.klo.care_steps import BoxesMend, DaysHealed, Tested, TestLeftToGm
from rules.klo.sheet import LAST_BOX
from rules.steps import Step

_DAYS_LISTED = 7


def _test_name(writer: Writer, stat: str, modifier: int) -> str:
    return writer.quote(stat) + (f"{modifier:+}" if modifier else "")


def _side(writer: Writer, working: str, total: int) -> str:
    """A single die or figure needs no total."""
    shown = writer.working(working)
    return f"{shown} = {total}" if any(sign in working for sign in "+−×/,") else shown


@describe.register
def _(step: Tested, writer: Writer) -> str:
    text = writer(
        "step-klo-tested",
        test=_test_name(writer, step.stat, step.modifier),
        left=_side(writer, step.left, step.left_total),
        right=_side(writer, step.right, step.right_total),
        passed=step.passed,
    )
    return joined(text, *figures.credits(writer, step.bonuses))


def _consequence(writer: Writer, each: Consequence) -> str:
    return writer("klo-effect-ends") if each.do == "run_out" else effect_lines.happening(writer, each)


def _branch(writer: Writer, message: str, consequences: Iterable[Consequence]) -> str:
    listed = ", ".join(_consequence(writer, each) for each in consequences)
    return listed and writer(message, consequences=listed)


@describe.register
def _(step: TestLeftToGm, writer: Writer) -> str:
    test = step.test
    return joined(
        writer("step-klo-test-left", test=_test_name(writer, test.of[0], test.modifier), figure=step.figure),
        _branch(writer, "klo-if-failed", test.then),
        _branch(writer, "klo-if-passed", test.otherwise),
    )


@describe.register
def _(step: DaysHealed, writer: Writer) -> str:
    boxes = step.boxes
    listed = " + ".join(map(str, boxes)) if len(set(boxes)) > 1 and len(boxes) <= _DAYS_LISTED else ""
    text = writer("step-klo-days-healed", days=writer("time-days", count=len(boxes)), count=sum(boxes))
    return f"{text} ({listed})" if listed else text


@describe.register
def _(step: BoxesMend, writer: Writer) -> str:
    def time(minutes: int) -> str:
        return writer("klo-about", time=writer.duration(minutes)) if step.by_luck else writer.duration(minutes)

    return joined(
        writer("step-klo-boxes-mend", time=time(step.whole)),
        0 < step.without_penalty < step.whole and writer("klo-penalty-gone", time=time(step.without_penalty)),
    )


# In a rest


@movements.register
def _(step: steps.BoxMarked) -> list[Movement]:
    return [Movement(Term("klo", "boxes"), step.before, step.after, LAST_BOX)]


@movements.register
def _(step: steps.ArmourWorn) -> list[Movement]:
    gear = step.gear
    name = gear.name or (Term("armour", gear.key) if gear.key else Term("klo", "armour"))
    return [Movement(name, step.before, step.after)]


@subject.register(Tested)
@subject.register(DaysHealed)
@subject.register(steps.ArmourWorn)
@subject.register(steps.Wounded)
@subject.register(steps.MortallyWounded)
@subject.register(steps.StrengthRolled)
@subject.register(steps.WoundDie)
@subject.register(steps.ClassLowered)
@subject.register(steps.PointsReduced)
@subject.register(steps.ClassShifted)
@subject.register(steps.BoxMarked)
def _(step: Step) -> Hashable:
    return None


@subject.register
def _(step: TestLeftToGm) -> Hashable:
    return TestLeftToGm, step.test
