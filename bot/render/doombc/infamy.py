"""Wording Infamy points and cheated deaths."""

from bot.render.digest import Digest, condense
from bot.render.reply import Tone
from bot.render.step_writer import Writer, describe, tone
from rules.doombc import infamy_steps as steps


@describe.register
def _(step: steps.InfamySpent | steps.InfamyUsed, writer: Writer) -> str:
    return writer.step(step, use=writer.term("use", step.use))


@describe.register
def _(step: steps.RescueTried, writer: Writer) -> str:
    return writer.step(step, way=writer.term("way", step.way))


@tone.register
def _(step: steps.RescueTried) -> Tone:
    return Tone.GOOD if step.worked else Tone.DEAD


@condense.register
def _(step: steps.InfamySpent | steps.InfamyUsed, writer: Writer, digest: Digest) -> None:
    digest.notes.append(describe(step, writer))
