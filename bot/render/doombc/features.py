"""This module words what talents, traits and qualities do."""

from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from rules.doombc.features import steps


@describe.register
def _(step: steps.TraitActs, writer: Writer) -> str:
    name = writer.term("trait", step.key)
    return f"**{name}({step.rating})**" if step.rating else f"**{name}**"


@describe.register
def _(step: steps.FigureChanged, writer: Writer) -> str:
    figure = step.figure
    return writer.step(
        step, name=figures.reason(writer, figure), what=writer.term("changed", figure.of), after=figure.value
    )


@describe.register
def _(step: steps.Prompted, writer: Writer) -> str:
    reminder = writer(f"{step.family}-{step.key}.reminder", value=f"{step.value:+}")
    return writer.step(step, name=writer.term(step.family, step.key), reminder=reminder)
