"""This module words the steps that effects take in every rule set."""

from bot import locales
from bot.render.kit.step_writer import Writer, describe
from rules.effects import steps
from rules.effects.forecast import NoForecast


@describe.register
def _(step: steps.EffectActs, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect_name(step.effect))


@describe.register
def _(step: steps.EffectReminds, writer: Writer) -> str:
    text = writer.quote(step.text) if step.effect.own_words else writer.term("reminder", step.text)
    return writer.step(step, effect=writer.effect_name(step.effect), text=text)


@describe.register
def _(step: steps.EffectCounted, writer: Writer) -> str:
    name = writer.effect_name(step.effect)
    if step.shown:
        return name
    if not step.effect.own_words and locales.has("en", f"counter-{step.counter}"):
        name += f", {writer.term('counter', step.counter)}"
    return writer.step(step, effect=name)


@describe.register
def _(step: NoForecast, writer: Writer) -> str:
    return writer("step-no-forecast", effects=writer.bare_names(*step.effects))
