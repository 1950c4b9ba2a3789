"""A rest is told in short: its events in order, a line each, and then where it has left everyone."""

from collections.abc import Iterator, Sequence

from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.kit.text import joined
from bot.render.rest.folding import Event, Movement, events_of, outcome_of
from bot.render.results.digest import digest_of, standing
from bot.service.journal.entry import Section
from bot.service.rest.steps import RestStopped, Stop, WouldDie, WouldPassDeadline
from rules.time.steps import EventBegins, EventEnds


@describe.register
def _(step: EventBegins, writer: Writer) -> str:
    return writer.step(step, time=writer.seconds(step.seconds))


@describe.register
def _(step: EventEnds, writer: Writer) -> str:
    return ""


@describe.register
def _(step: RestStopped, writer: Writer) -> str:
    return writer.step(step, time=writer.duration(step.minutes))


@describe.register
def _(step: WouldDie, writer: Writer) -> str:
    if step.for_verdict and step.effect:
        return writer("rest-would-be-mortal-of", effect=writer.effect_name(step.effect))
    if step.for_verdict:
        return writer("rest-would-be-mortal")
    return writer.step(step, effect=writer.effect_name(step.effect)) if step.effect else writer("rest-would-die")


@describe.register
def _(step: WouldPassDeadline, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect_name(step.effect), threat=writer.term("threat", step.threat))


@tone.register
def _(step: WouldDie) -> Tone:
    return Tone.GRAVE


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def _moved(writer: Writer, moved: Movement) -> str:
    text = f"{writer.fact(moved.name)}\xa0{moved.before}\xa0→\xa0{moved.after}"
    return text if moved.maximum is None else f"{text}/{moved.maximum}"


def _told(writer: Writer, event: Event) -> str:
    """Word an event. What recovery does to the figures is left to the outcome."""
    timed = event.first is not None
    digest = digest_of(writer, event.steps.values(), alone=False)
    changes = [f"{writer.fact(name)}\xa0{_signed(change)}" for name, change in event.changes.items() if timed]
    looks = standing(digest.health, writer, False) if digest.health else ""
    text = joined(*digest.consequences, *digest.notes, *changes, looks)
    text = text.replace("\n> ", " · ").replace("\n-# ", " · ").replace("**", "")
    heading = describe(event.heading, writer).replace("**", "") if event.heading else ""
    times = f" ×{event.count}" if timed and event.count > 1 and not event.only_counts else ""
    if heading and text and (times or not text.startswith(heading)):
        return f"{heading}{times}: {text}"
    return text and text + times


def _when(writer: Writer, first: int, last: int) -> str:
    return writer.seconds(first) if first == last else f"{writer.seconds(first)} – {writer.seconds(last)}"


def _outcome(writer: Writer, section: Section, events: list[Event]) -> str:
    figures = (_moved(writer, each) for each in outcome_of(section.steps))
    return joined(*figures, *(_told(writer, event) for event in events if event.first is None))


def lines(writer: Writer, sections: Sequence[Section]) -> Iterator[str]:
    """Those of whom the same is to be said share a line."""
    headings: list[str] = []
    timeline: dict[tuple[int, int, str], list[str]] = {}
    ranks: dict[tuple[int, int, str], int] = {}
    outcomes: dict[str, list[str]] = {}
    for section in sections:
        if not section.name:
            headings += filter(None, (describe(step, writer) for step in section.steps))
        elif section.steps and isinstance(section.steps[0], Stop):
            headings += (f"**{writer.quote(section.name)}** · {describe(step, writer)}" for step in section.steps)
        else:
            events = events_of(section.steps)
            rank = 0
            for event in events:
                if event.first is not None and event.last is not None and (text := _told(writer, event)):
                    line = (event.first, event.last, text)
                    timeline.setdefault(line, []).append(section.name)
                    # A shared line must not come before what led to it, at the same moment, for any of its bearers.
                    rank = max(rank + 1, ranks.get(line, 0))
                    ranks[line] = rank
            if text := _outcome(writer, section, events):
                outcomes.setdefault(text, []).append(section.name)
    if timeline and len(headings) > 1:
        headings[-1] += "\n"  # which sets a stop apart
    yield from headings
    for (first, last, text), names in sorted(timeline.items(), key=lambda each: (each[0][0], ranks[each[0]])):
        yield f"`{_when(writer, first, last)}` **{writer.numbered(names)}** · {text}"
    if timeline and outcomes:
        yield writer("rest-outcome")
    for text, names in outcomes.items():
        yield f"• **{writer.numbered(dict.fromkeys(names))}**: {text}"
