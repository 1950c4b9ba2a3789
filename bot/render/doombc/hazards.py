"""This module words hazards."""

from typing import get_args

from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from rules.doombc.hazards import steps
from rules.effects import Effect
from rules.hazards import Shelter
from rules.time import MINUTE


def detail(writer: Writer, hazard: Effect) -> str:
    """Return a lasting hazard's circumstances, the GM's figures, and the Fatigue that it holds."""
    parts = [_name(writer, word) for word in hazard.scope]
    if modifier := hazard.count("modifier"):
        parts.append(f"T{modifier:+}")
    if minutes := hazard.count("minutes"):
        parts.append(writer("hazard-every", time=writer.duration(minutes)))
    if level := hazard.count("fatigue"):
        parts.append(f"{writer.term('effect', 'fatigue')} {level}")
    return ", ".join(parts)


def _name(writer: Writer, word: str) -> str:
    return writer.term("shelter", word) if word in get_args(Shelter) else figures.name_of(writer, word)


@describe.register
def _(step: steps.Exposed, writer: Writer) -> str:
    name = writer.term("kind", step.hazard)
    return writer("hazard-fall", hazard=name, metres=step.level) if step.level else f"**{name}**"


@describe.register
def _(step: steps.FallShortened, writer: Writer) -> str:
    return writer.step(step, reason=_name(writer, step.reason))


@describe.register
def _(step: steps.KeptOff, writer: Writer) -> str:
    return writer.step(step, reason=_name(writer, step.reason))


@describe.register
def _(step: steps.Shielded, writer: Writer) -> str:
    terms = "".join(f" − {_name(writer, each.reason)} {-each.value}" for each in step.figures)
    return writer.step(step, terms=terms)


@describe.register
def _(step: steps.HazardPace, writer: Writer) -> str:
    minutes = step.seconds // MINUTE
    every = writer("hazard-every", time=writer.duration(minutes)) if minutes else writer("hazard-each-round")
    if step.kind == "rad":
        return writer("hazard-dose", amount=step.amount, every=every)
    return writer.step(step, test=f"T{step.amount:+}", every=every)
