"""This module words the forecast of recovery."""

from bot.render.kit.step_writer import Writer, describe
from rules.doombc.healing.report import HORIZON, CharacteristicsMend, WoundsMend
from rules.time import MINUTES_IN_AN_HOUR


def _days(writer: Writer, days: int | None) -> str:
    return writer("mend-too-long", days=HORIZON) if days is None else writer("time-days", count=days)


@describe.register
def _(step: WoundsMend, writer: Writer) -> str:
    about = step.by_luck and step.rest is not None
    return writer("step-wounds-mend", bed=_days(writer, step.bed), rest=_days(writer, step.rest), about=about)


@describe.register
def _(step: CharacteristicsMend, writer: Writer) -> str:
    parts = [writer("mend-after", condition=writer.quote(condition)) for condition in step.blocked]
    parts += [writer("mend-held", effect=writer.term("effect", kind)) for kind in step.held_by]
    if step.depends_on:
        parts.append(writer("returns-depends", effects=writer.bare_names(*step.depends_on)))
    if step.hours != 0:
        parts.insert(0, _days(writer, None) if step.hours is None else writer.duration(step.hours * MINUTES_IN_AN_HOUR))
    return writer("step-characteristics-mend", time=" · ".join(parts))
