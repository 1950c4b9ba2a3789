"""This module words Infamy points and cheated deaths."""

from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.results.digest import Digest, condense
from rules.doombc.infamy.steps import InfamySpent, InfamyUsed, RescueTried


@describe.register
def _(step: InfamySpent | InfamyUsed, writer: Writer) -> str:
    return writer.step(step, use=writer.term("use", step.use))


@describe.register
def _(step: RescueTried, writer: Writer) -> str:
    return writer.step(step, way=writer.term("way", step.way))


@tone.register
def _(step: RescueTried) -> Tone:
    return Tone.GOOD if step.worked else Tone.DEAD


@condense.register
def _(step: InfamySpent | InfamyUsed, writer: Writer, digest: Digest) -> None:
    digest.notes.append(describe(step, writer))
