"""Earlier messages that a change makes untrue."""

from msgspec import DecodeError, json

from bot.service import views
from bot.service.attacks.requests import Answer
from bot.service.characters.requests import Verdict
from bot.service.draft import Draft
from bot.service.follow_ups.outdated import offering_entries
from bot.service.journal.entry import Entry, Head, body_of, read_entry
from bot.service.model import Place
from bot.service.nearby.queries import has_offers
from bot.service.nearby.requests import AffectOthers
from bot.service.report import fight_report, needs
from bot.service.table import CHARACTER, FIGHT, MARK, RECORD, Table, decode_identity, numbers, state_key
from bot.service.views import Shown

_ONLY_HARM = ("damage", "attack")
_JOINING = ("fight start", "fight add", "fight pick", "spawn")
_VERDICT_ASKED_WITHIN = 20
"""So many of the entries about a character are searched for buttons that a verdict answers."""


def _waiting_entries(stored: str | None) -> set[tuple[int, int]]:
    try:
        return (
            {(hit.entry, hit.index) for hit in decode_identity(stored).waiting}
            if stored and '"waiting"' in stored
            else set()
        )
    except DecodeError:
        return set()


def _listing_needs(draft: Draft) -> list[int]:
    """The reports and rests that list someone whom this entry has changed."""
    table = draft.table
    changed = set(numbers(draft.table.before, CHARACTER))
    if draft.name == "fight start":  # which takes over from all of them
        changed = {row.id for row in table.names()}
    heads = table.records.heads_after(table.id, draft.number - fight_report.KEPT_TRUE_FOR) if changed else []
    asking = [
        n for n, _, mark, head in heads if not mark and json.decode(head, type=Head).command in ("fight end", "rest")
    ]
    settles = fight_report.may_settle(draft.request) or numbers(table.before, MARK) or numbers(table.before, RECORD)

    def listed(entry: Entry) -> list[int]:
        needy = needs.asked_in(entry)
        reported = entry.body.subjects if settles and entry.head.command == "fight end" else []
        return [*reported, *(needy.characters if needy else ())]

    return [number for number in asking if changed.intersection(listed(table.entry(number)))]


def _asking_for_verdict(draft: Draft, character_id: int) -> list[int]:
    """Return the hit that asked for a verdict, and any report that asked again."""
    table = draft.table
    rows = table.records.log(table.id, character_id, True, 0, _VERDICT_ASKED_WITHIN)
    return [row.number for row in rows if character_id in read_entry(row, row.mark).body.verdicts]


def _answered_in(table: Table, number: int) -> list[int]:
    """Return the entries that this one answers, since their messages name a hit's target or offer to reach someone."""
    entry = table.entry(number)
    if isinstance(entry.body.request, AffectOthers):
        return [entry.body.request.entry]
    return entry.body.pinned.get("waiting", [])[1::3] if isinstance(entry.body.request, Answer) else []


def _reaching_newcomers(table: Table) -> list[int]:
    """Return the entries of this fight whose offers reach those who join it later."""
    heads = table.records.heads_after(table.id, table.fight.number - 1) if table.fight else []
    joinings = (n for n, _, mark, head in heads if not mark and json.decode(head, type=Head).command in _JOINING)
    return [number for number in joinings if has_offers(table.entry(number))]


def _asking_to_react(table: Table, number: int) -> list[int]:
    """Return an entry with a waiting hit, and the correction that repeats its question."""
    revised = table.entry(number).body.revised
    return [number, revised.entry] if revised else [number]


def _outdated(draft: Draft) -> list[int]:
    table = draft.table
    found = [*draft.outdates, *offering_entries(table), *numbers(table.before, MARK)]
    if isinstance(draft.request, Verdict):
        found += _asking_for_verdict(draft, draft.request.character)
    for number in numbers(table.before, RECORD):
        name = state_key(RECORD, number)
        if body_of(table.before[name]) != body_of(table.get(name)):
            found.append(number)
    if draft.name == "fight start" or (table.fight is None and draft.name not in _ONLY_HARM):
        found += _listing_needs(draft)
    if FIGHT in table.before and draft.name in (*_JOINING, "undo"):
        found += _reaching_newcomers(table)
    for name, stored in table.before.items():
        if name.startswith(CHARACTER):
            for number, _ in _waiting_entries(stored) ^ _waiting_entries(table.get(name)):
                found += [number] if number == draft.number else _asking_to_react(table, number)
    for number in (*numbers(table.before, MARK), *numbers(table.before, RECORD)):
        found += _answered_in(table, number)
    return sorted(set(found) - {draft.number})


def message_of(table: Table, number: int) -> Shown | None:
    """Return an entry's message as it should read now."""
    row = table.records.entry(table.id, number)
    if row is None:
        return None
    entry = read_entry(row, row.mark)
    tracker = table.tracker
    place = Place(row.channel_id, row.message_id) if row.channel_id and row.message_id else None
    holds_tracker = tracker is not None and tracker.entry == number
    return views.shown(
        table,
        entry=views.public_view(table, entry),
        tracker=views.tracker_view(table) if holds_tracker else None,
        private=entry.secret,
        place=tracker.place if tracker and holds_tracker else place,
    )


def outdated_messages(draft: Draft) -> list[Shown]:
    return [message for number in _outdated(draft) if (message := message_of(draft.table, number))]
