"""This module words changes to a character's sheet."""

from bot.render.doombc.notation import traits_line
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.kit.text import joined
from rules.doombc.character import steps


@tone.register
def _(step: steps.CharacteristicChanged) -> Tone:
    return Tone.HURT if step.after < step.before else Tone.GOOD


def drain_terms(writer: Writer, hours_per_point: int, blocked_until: str) -> str:
    return joined(
        hours_per_point > 1 and writer("returns-slowly", hours=hours_per_point),
        blocked_until and writer("returns-after", condition=writer.quote(blocked_until)),
    )


@describe.register
def _(step: steps.CharacteristicChanged, writer: Writer) -> str:
    text = writer.step(step, name=writer.term("characteristic", step.characteristic))
    return joined(text, drain_terms(writer, step.hours_per_point, step.blocked_until))


@describe.register
def _(step: steps.CharacteristicHurt, writer: Writer) -> str:
    return writer.step(step, name=writer.term("characteristic", step.characteristic))


@describe.register
def _(step: steps.SkillsUnlisted, writer: Writer) -> str:
    return f"-# {writer.step(step, names=', '.join(writer.term('skill', key) for key in step.keys))}"


@describe.register
def _(step: steps.TraitsMissing, writer: Writer) -> str:
    return writer.step(step, name=writer.term("trait", step.key), line=traits_line(writer, step.line))


@describe.register
def _(step: steps.QualitiesKept, writer: Writer) -> str:
    names = [*(writer.term(step.family, key) for key in step.keys), *map(writer.quote, step.others)]
    return writer("step-names-kept", names=", ".join(names))
