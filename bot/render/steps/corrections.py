"""Wording the steps of corrections."""

from bot.render.step_writer import Writer, describe
from bot.service.steps import corrections


def _numbers(entries: tuple[int, ...]) -> str:
    return ", ".join(map(str, entries))


@describe.register
def _(step: corrections.RestKept, writer: Writer) -> str:
    lines = [writer.step(step)]
    if step.changed:
        lines.append(writer("kept-changed", entries=_numbers(step.changed)))
    if step.dropped:
        lines.append(writer("kept-dropped", entries=_numbers(step.dropped)))
    return "\n".join(lines)


@describe.register
def _(step: corrections.AttackRuled, writer: Writer) -> str:
    parts = [writer("ruled-roll", value=_numbers(step.dice))] if step.dice else []
    if step.modifier is not None:
        parts.append(writer("ruled-modifier", value=f"{step.modifier:+}"))
    return writer("ruling", ruling=" · ".join(parts))
