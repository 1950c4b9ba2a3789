"""This module shows the question about later entries as its reader may see it."""

from msgspec import Struct

from bot.service import views
from bot.service.access import About, about
from bot.service.corrections.keep_the_rest import InTheWay, still_counting
from bot.service.corrections.revision import CannotRevise, Difference, Revision
from bot.service.draft import Draft
from bot.service.table import CHARACTER, numbers, read_character, state_key
from bot.service.views import EntryView, Glance
from rules.errors import Refusal


class Change(Struct, frozen=True):
    old: EntryView
    new: EntryView | Refusal


class Preview(Struct, frozen=True):
    """A preview shows what Keep the rest would do."""

    question: int
    corrected: EntryView | None
    changes: list[Change]
    characters: list[tuple[Glance | None, Glance | None]]
    """Each pair is a character now and after the correction."""


class UndoOffer(Struct, frozen=True):
    """Nothing has changed: these later entries would have to be undone too, or else be played again."""

    about: About
    entry: EntryView
    later: list[EntryView]
    through: int
    """Undo all takes entries back as far as this one. It is not among `later` if it only undid another."""
    keep: Preview | CannotRevise | None = None
    adjusting: bool = False


def _preview(draft: Draft, revision: Revision) -> Preview:
    table = draft.table

    def change(difference: Difference) -> Change:
        new = difference.new if isinstance(difference.new, Refusal) else views.private_view(draft, difference.new)
        return Change(views.private_view(draft, difference.old), new)

    def glance(stored: str | None) -> Glance | None:
        return views.glance(table, read_character(stored), figures=True) if stored else None

    names = [state_key(CHARACTER, each) for each in numbers(revision.snapshot, CHARACTER)]
    return Preview(
        draft.caller.interaction_id,
        views.private_view(draft, revision.corrected) if revision.corrected else None,
        list(map(change, revision.differences)),
        [(glance(table.get(name)), glance(revision.snapshot[name])) for name in names],
    )


def offer(draft: Draft, blocked: InTheWay) -> UndoOffer:
    keep = _preview(draft, blocked.revision) if isinstance(blocked.revision, Revision) else blocked.revision
    later = [views.private_view(draft, entry) for entry in still_counting(blocked.later)]
    through = (blocked.later or [blocked.entry])[-1].number
    return UndoOffer(about(draft), views.private_view(draft, blocked.entry), later, through, keep, blocked.adjusting)
