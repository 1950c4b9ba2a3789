"""Wording the steps of a jam."""

from bot.render.kit.step_writer import Writer, describe
from rules.doombc.attack.steps import JamTried


@describe.register
def _(step: JamTried, writer: Writer) -> str:
    return writer.step(step, weapon=writer.gear_name("weapon", step.weapon), jammed=str(step.weapon.jammed).lower())
