"""This module words attacks and reactions."""

from bot.render.kit.step_writer import Writer, describe, gist
from rules.doombc.attack import steps
from rules.doombc.attack.steps import JamTried


@gist.register
def _(step: steps.HitsScored | steps.Evaded, writer: Writer) -> str:
    partly = isinstance(step, steps.Evaded) and step.left
    return "" if partly else writer.step(step).replace("**", "")


@describe.register
def _(step: steps.HitsScored, writer: Writer) -> str:
    return f" · {writer.step(step)}"


@describe.register
def _(step: steps.Mind, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect_name(step.effect))


@describe.register
def _(step: steps.ModeUsed, writer: Writer) -> str:
    return writer.step(step, mode=writer.term("mode", step.mode))


@describe.register
def _(step: steps.RoundFired, writer: Writer) -> str:
    return f" · {writer.step(step, name=writer.term('round', step.key))}"


@describe.register
def _(step: steps.HandUsed | steps.AttacksAgain, writer: Writer) -> str:
    return writer.step(step, weapon=writer.gear_name("weapon", step.weapon))


@describe.register
def _(step: JamTried, writer: Writer) -> str:
    return writer.step(step, weapon=writer.gear_name("weapon", step.weapon), jammed=str(step.weapon.jammed).lower())
