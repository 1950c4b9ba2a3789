"""This module says what a `klo` result shows at a glance."""

from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from bot.render.klo.notation import line
from bot.render.klo.steps import class_name, deductions
from bot.render.results.digest import Digest, condense, standing
from rules.klo import steps
from rules.klo.sheet import CLASSES


@condense.register
def _(step: steps.StatShown, writer: Writer, digest: Digest) -> None:
    shown = describe(step, writer).replace("**", "")
    if step.modifier:
        digest.named.add("modifier")
    (digest.rolls if digest.alone or digest.in_a_hit else digest.small_print).append(shown)


@condense.register
def _(step: steps.Contested | steps.ContestSeen | steps.OwnSideRolled, writer: Writer, digest: Digest) -> None:
    digest.rolls.append(describe(step, writer).replace("**", ""))
    digest.hits = (digest.hits or 0) + (1 if step.hit else 0)
    digest.outcome = "" if digest.hits else writer("step-hits", hits=0).replace("**", "")
    if not digest.alone and isinstance(step, steps.Contested):
        digest.small_print += figures.credits(writer, step.bonuses)


@condense.register
def _(step: steps.NotRolled, writer: Writer, digest: Digest) -> None:
    digest.small_print.append(describe(step, writer).replace("**", ""))


@condense.register
def _(step: steps.RuledMiss, writer: Writer, digest: Digest) -> None:
    digest.outcome = writer("ruled-missed")


@condense.register
def _(step: steps.ArmourWorn, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer))


@condense.register
def _(step: steps.StrengthRolled, writer: Writer, digest: Digest) -> None:
    strength = f"{CLASSES[step.rung]}{step.points:+}"
    if digest.alone:
        digest.line = line(writer, None, step.line)
        strength = f"{writer.working(step.working)} → **{strength}**" if step.working else f"**{strength}**"
    digest.sum = strength
    digest.small_print += figures.credits(writer, step.bonuses)
    if step.typed:
        digest.small_print.append(writer("short-dice-typed"))


@condense.register
def _(step: steps.WoundDie, writer: Writer, digest: Digest) -> None:
    if step.assumed or digest.alone:
        digest.small_print.append(describe(step, writer).replace("**", ""))


@condense.register
def _(step: steps.ClassLowered, writer: Writer, digest: Digest) -> None:
    if digest.alone:
        digest.sum = joined(
            digest.sum, f"{step.klo} KLO: {class_name(writer, step.before)} → {class_name(writer, step.after)}"
        )


@condense.register
def _(step: steps.PointsReduced, writer: Writer, digest: Digest) -> None:
    if digest.alone:
        digest.sum = joined(digest.sum, f"{step.points}{deductions(writer, step)} = {step.left}")
    else:
        digest.small_print += figures.credits(writer, step.bonuses)


@condense.register
def _(step: steps.ClassShifted, writer: Writer, digest: Digest) -> None:
    if digest.alone and step.after != step.before:
        digest.sum += f": {class_name(writer, step.before)} → {class_name(writer, step.after)}"


@condense.register
def _(step: steps.BoxMarked, writer: Writer, digest: Digest) -> None:
    digest.health = step


@standing.register
def _(health: steps.BoxMarked, writer: Writer, alone: bool) -> str:
    return describe(steps.Standing(health.after, health.penalty), writer)
