"""Where nothing is rolled to hit, a GM has these buttons to say that a blow has missed."""

from bot.render.attacks import labelled
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button
from bot.render.kit.step_writer import Writer
from bot.service.views import EntryView

_MOST_NAMED = 4


class Miss(Action, frozen=True, tag="miss"):
    entry: int
    index: int | None
    """It is for this one of the entry's strikes, or for all if it is None."""


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """Return a button for each blow, if they fit a row. Adjust reaches every blow in any case."""
    blows = entry.missable
    label = writer("button-miss")
    if len(blows) == 1:
        return [Button(label, Miss(table, entry.number, blows[0][0]))]
    named = [Button(labelled(label, name), Miss(table, entry.number, index)) for index, name in blows]
    everyone = [Button(writer("button-miss-all"), Miss(table, entry.number, None))] if blows else []
    return [*named, *everyone] if len(blows) <= _MOST_NAMED else everyone
