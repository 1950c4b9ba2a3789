"""This module words effects and their consequences."""

from bot.render.doombc import rows
from bot.render.kit.step_writer import Writer, describe
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import steps
from rules.effects import Effect

_OUT_OF_ACTION = "⛔\xa0"


def mark(effect: Effect) -> str:
    """Mark what keeps a character from acting, which is what a GM looks for first."""
    return _OUT_OF_ACTION if Sheet.declarations.index((effect,)).bar("act") else ""


@describe.register
def _(step: steps.Spared, writer: Writer) -> str:
    return writer.step(step, effect=writer.term("effect", step.kind))


@describe.register
def _(step: steps.Reminder, writer: Writer) -> str:
    return writer.step(step, reminder=rows.consequence(writer, step.consequence))


@describe.register
def _(step: steps.Triggered, writer: Writer) -> str:
    name = writer.term("quality", step.quality) if step.quality else writer.term("effect", step.effect)
    return f"**{name}({step.rating})**" if step.rating else f"**{name}**"


@describe.register
def _(step: steps.BleedingRolled, writer: Writer) -> str:
    return writer.step(step, result=step.roll - step.blood_loss)
