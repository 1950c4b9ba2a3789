"""This module words powers, Phenomena and Perils."""

from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from rules.doombc.psykers import steps
from rules.figures import total


@describe.register
def _(step: steps.PowerTried | steps.PowerSeen, writer: Writer) -> str:
    return writer.step(step, name=writer.quote(step.name) or writer("power-unnamed"))


@describe.register
def _(step: steps.PhenomenaRolled, writer: Writer) -> str:
    rolled = writer.step(step, total=step.roll + total(step.modifiers))
    sums = figures.modifiers(writer, step.modifiers)
    return f"{rolled}\n-# d100 [{step.roll}], {sums}" if sums else rolled


@describe.register
def _(step: steps.WarpStirs, writer: Writer) -> str:
    return writer.step(step, row=writer(f"warp-{step.row}", metres=step.metres, amount=step.amount))
