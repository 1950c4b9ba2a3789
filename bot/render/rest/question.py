"""This module words the question before a rest, and offers the ways to go on."""

from bot.render import deadlines
from bot.render.infirmary.actions import OpenInfirmary
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Reader, Reply, Row, Tone
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import private_writer
from bot.service.rest.question import RestQuestion
from bot.service.rest.steps import RestStopped
from bot.service.views import EntryView

_LINES_LISTED = 12


class RestAnyway(Action, frozen=True, tag="rest-anyway"):
    question: int


class ResumeRest(Action, frozen=True, tag="rest-on"):
    entry: int


def _row(writer: Writer, go_on: Action) -> list[Button]:
    return [
        Button(writer("button-infirmary"), OpenInfirmary(go_on.table), "primary"),
        Button(writer("button-rest-anyway"), go_on, "danger"),
    ]


def question(reader: Reader, view: RestQuestion) -> Reply:
    writer = private_writer(reader, view.about)
    warnings = [(each.character, deadlines.line(writer, each.due)) for each in view.deadlines]
    lines = [f"**{writer.quote(character.name)}** · {text}" for character, text in warnings[:_LINES_LISTED]]
    if len(warnings) > _LINES_LISTED:
        lines.append(writer("rest-more-warnings", count=len(warnings) - _LINES_LISTED))
    lines.append(writer("rest-question", time=writer.duration(view.minutes)))
    card = Card(writer("rest-question-title"), "\n".join(lines), Tone.WAITING)
    return Reply([card], [_row(writer, RestAnyway(view.about.table, view.number))], private=True)


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Row]:
    """Return the row under a rest that has stopped early."""
    stopped = any(isinstance(step, RestStopped) for section in entry.sections for step in section.steps)
    if entry.mark or not stopped:
        return []
    infirmary, go_on = _row(writer, ResumeRest(table, entry.number))
    return [[go_on] if entry.needs else [infirmary, go_on]]  # a list of needs brings its own way there
