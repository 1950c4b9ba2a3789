"""This module words Fear, Shock, and what befalls those who are near."""

from bot.render.doombc import rows
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from rules.doombc.attack.steps import Burst
from rules.doombc.morale import steps
from rules.effects import Consequence
from rules.nearby import Confronts, Nearby


@describe.register
def _(step: Nearby, writer: Writer) -> str:
    around = Consequence("nearby", amount=str(step.metres or ""), then=step.then)
    return writer.step(step, reminder=rows.consequence(writer, around))


@describe.register
def _(step: Burst, writer: Writer) -> str:
    message = "do-nearby" if step.metres else "do-close-by"
    return writer.step(step, reminder=writer(message, amount=step.metres, then=writer("nearby-hit")))


@describe.register
def _(step: Confronts, writer: Writer) -> str:
    return writer.step(step, then=", ".join(rows.consequence(writer, each) for each in step.then))


@describe.register
def _(step: steps.ShockRolled, writer: Writer) -> str:
    outcome = joined(
        writer.step(step, total=step.total),
        writer("shock-none") if step.total <= 0 else "",
        step.typed and writer("typed-in"),
    )
    sums = figures.modifiers(writer, step.modifiers)
    return f"{outcome}\n-# d100 [{step.roll}], {sums}" if sums else outcome
