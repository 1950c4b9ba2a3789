"""This module words how long an injury can wait, and what follows then."""

from collections.abc import Sequence

from bot.render.kit.step_writer import Writer
from rules.effects import Effect
from rules.effects.deadlines import Due


def line(writer: Writer, due: Due) -> str:
    """The time is rounded down, so that nobody counts on a minute that is not there."""
    time = writer.seconds(due.seconds)
    threat = writer.term("threat", due.deadline.threat)
    text = writer("deadline", effect=writer.effect_name(due.effect), threat=threat, time=time)
    for tally in due.tallies:
        counter = tally.counter if due.effect.own_words else writer.term("counter", tally.counter)
        text = writer("deadline-counted", line=text, counter=counter, count=tally.reached, limit=tally.limit)
    return text


def without_deadline(effects: Sequence[Effect], pending: Sequence[Due]) -> list[Effect]:
    """Return the effects that no deadline's line has named already."""
    named = {(due.effect.key, due.effect.part) for due in pending}
    return [effect for effect in effects if (effect.key, effect.part) not in named]
