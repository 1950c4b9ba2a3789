"""This module renders the question that Undo or Adjust asks when later entries stand on this one."""

from collections.abc import Iterator

from bot.render.fights.tracker import health
from bot.render.journal import summary
from bot.render.kit import component_ids
from bot.render.kit.component_ids import Action
from bot.render.kit.errors import cause
from bot.render.kit.reply import Button, Card, Reader, Reply, Tone, paginate
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import notice, private_writer
from bot.render.kit.text import Words, shorten
from bot.render.results import entries
from bot.service.access import About
from bot.service.attacks.steps import Awaits
from bot.service.corrections.preview import Change, Preview, UndoOffer
from bot.service.corrections.revision import DEPTH, CannotRevise
from bot.service.views import EntryView, Glance
from rules.errors import Refusal
from rules.steps import Died, EffectGained, Outcome, Step

_LONGEST_DIFFERENCE = 200
_DIFFERENCES_SHOWN = 4
_LONGEST_LINE = 250
_ENTRIES_NAMED = 30
_LISTED = 8
_TITLE = 110


class KeepTheRest(Action, frozen=True, tag="keep"):
    question: int


def _title(words: Words, entry: EntryView) -> str:
    return shorten(summary(words, entry), _TITLE)


def _steps(entry: EntryView, kind: type[Step]) -> list[tuple[str, Step]]:
    return [(section.name, step) for section in entry.sections for step in section.steps if isinstance(step, kind)]


def _events(writer: Writer, entry: EntryView) -> list[tuple[str, str]]:
    """Return what a reader would miss if it changed, by the character's name."""
    found = [(name, writer("keep-death")) for name, _ in _steps(entry, Died)]
    found += [(name, describe(step, writer)) for name, step in _steps(entry, Outcome)]
    found += [(name, writer("keep-critical")) for name, step in _steps(entry, Step) if step.waivable()]
    found += [(name, writer("keep-waits")) for name, _ in _steps(entry, Awaits)]
    gained = _steps(entry, EffectGained)
    return found + [(name, writer.effect_name(step.effect)) for name, step in gained if isinstance(step, EffectGained)]


def _what_differs(writer: Writer, old: EntryView, new: EntryView) -> list[str]:
    """Return a line for each character: what no longer happens to them, and what does instead."""
    gone = _events(writer, old)
    come = list[tuple[str, str]]()
    for event in _events(writer, new):
        if event in gone:
            gone.remove(event)
        else:
            come.append(event)
    lines = []
    for name in dict.fromkeys(name for name, _ in (*gone, *come)):
        was, now = (", ".join(text for whose, text in events if whose == name and text) for events in (gone, come))
        told = [was and writer("keep-no-longer", what=was), now and writer("keep-now", what=now)]
        if was or now:
            lines.append(writer("name-and-state", names=writer.quote(name), state=" · ".join(filter(None, told))))
    return lines


def _change(writer: Writer, change: Change) -> str:
    """Nothing if only the running figures differ."""
    number = change.old.number
    was = _title(writer, change.old)
    if isinstance(change.new, Refusal):
        facts = change.new.facts
        if {"name", "obstacle"} <= facts.keys():  # without the refusal's advice, which is for whoever typed it
            why = f"{writer.fact(facts['name'])}: {writer.fact(facts['obstacle'])}"
        else:
            why = shorten(cause(writer, change.new), _LONGEST_DIFFERENCE)
        return writer("keep-dropped", entry=number, title=was, cause=why)
    lines = [shorten(line, _LONGEST_DIFFERENCE) for line in _what_differs(writer, change.old, change.new)]
    if not lines and (now := _title(writer, change.new)) != was:
        return f"`{number}` ~~{was}~~ → {now}"
    heading = f"`{number}` {entries.command_title(writer, change.old.asked)}"
    return "\n".join([heading, *(f"> {line}" for line in _first(writer, lines, _DIFFERENCES_SHOWN))]) if lines else ""


def _first(words: Words, lines: list[str], most: int = _LISTED) -> list[str]:
    return lines if len(lines) <= most else [*lines[:most], words("and-more", count=len(lines) - most)]


def _standing(writer: Writer, glance: Glance | None) -> str:
    if glance is None:
        return "—"
    return ", ".join(
        [
            health(writer, glance).lstrip("▰▱ "),
            *map(writer.effect_name, glance.effects),
            *map(writer.jam, glance.jammed),
        ]
    )


def _preview_paragraphs(writer: Writer, keep: Preview) -> Iterator[str]:
    if keep.corrected:
        yield writer("keep-corrected", entry=keep.corrected.number, title=_title(writer, keep.corrected))
    yield writer("keep-heading" if keep.changes else "keep-nothing-differs")
    told = [(change, _change(writer, change)) for change in keep.changes]
    told.sort(key=lambda each: not _is_grave(each[0]))
    yield from _first(writer, [text for _, text in told if text])
    if quiet := [str(change.old.number) for change, text in told if not text]:
        yield writer("keep-figures-only", entries=", ".join(_first(writer, quiet, _ENTRIES_NAMED)))
    lines = []
    for now, then in keep.characters:
        if (character := now or then) and (was := _standing(writer, now)) != (will := _standing(writer, then)):
            line = writer("name-and-state", names=writer.quote(character.name), state=f"{was} → {will}")
            lines.append(shorten(f"• {line}", _LONGEST_LINE))
    if lines:
        yield "\n".join([writer("keep-afterwards"), *_first(writer, lines)])


def _is_grave(change: Change) -> bool:
    """Those are listed first, so that none is lost among many."""
    return isinstance(change.new, Refusal) or _steps(change.old, Died) != _steps(change.new, Died)


def _undoing(words: Words, offer: UndoOffer) -> Iterator[str]:
    later = offer.later
    if not later:
        yield words("undo-alone")
        return
    if isinstance(offer.keep, Preview):
        yield words("undo-instead", count=len(later) + 1)
    else:
        yield words("undo-offer", entry=offer.entry.number, count=len(later))
    yield from _first(words, [f"`{entry.number}` {_title(words, entry)}" for entry in later])


def question(reader: Reader, offer: UndoOffer) -> Reply:
    about = offer.about
    keep = offer.keep
    number = offer.entry.number
    writer = private_writer(reader, about)
    cards = []
    buttons = []
    size = reader.page_size() * 3 // 4
    if isinstance(keep, Preview):
        text = paginate([writer("keep-not-yet"), *_preview_paragraphs(writer, keep)], size, "\n\n")[0]
        cards.append(Card(writer("keep-title", entry=number), text, Tone.WAITING))
        buttons.append(Button(writer("button-keep-the-rest"), KeepTheRest(about.table, keep.question), "primary"))
    if not offer.adjusting:
        lines = list(_undoing(writer, offer))
        if isinstance(keep, CannotRevise):
            lines.append(writer("keep-not-offered", why=keep.why, entry=keep.entry, depth=DEPTH))
        cards.append(Card("" if cards else writer("undo-offer-title"), paginate(lines, size)[0], Tone.HURT))
        label = writer("button-undo-all", count=len(offer.later) + 1) if offer.later else writer("button-undo-alone")
        buttons.append(Button(label, component_ids.Undo(about.table, number, offer.through), "danger"))
    return Reply(cards, [buttons], private=True)


def closed(reader: Reader, about: About) -> Reply:
    """This reply takes the place of a question that has been answered, or asked anew."""
    return notice(reader, about, "keep-closed")
