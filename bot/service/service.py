"""The service: each call is one transaction."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from msgspec import DecodeError, Struct

from bot.service import views
from bot.service.command import Command, carry_out
from bot.service.handlers import care, tables, undo
from bot.service.journal import Section, encode, read_entry
from bot.service.model import Caller, Place, TrackerPlace
from bot.service.queries import About, about
from bot.service.requests import Request, Roll
from bot.service.seat import Seat, open_table
from bot.service.table import CHARACTER, FIGHT, MARK, SETTINGS, Table, decode_identity, numbers
from bot.service.views import EntryView, Shown
from db.records import Records
from db.store import Store
from rules.dice import Dice, Source
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
_system_random = random.SystemRandom()


def fair_die(sides: int) -> int:
    return _system_random.randint(1, sides)


class Result(Struct, frozen=True):
    shown: Shown
    outdated: list[Shown] = []
    """Earlier messages as they should now read."""
    tracker_outdated: bool = False


class UndoOffer(Struct, frozen=True):
    """Nothing has changed: these later entries would have to be undone too."""

    about: About
    entry: EntryView
    later: list[EntryView]


class AlreadyAnswered(Exception):
    """Discord has delivered this event before."""


class _Offer(Exception):
    """Carries an UndoOffer out of the transaction, which is rolled back."""


@contextmanager
def _at_table(table: Table) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.at_table(table.settings.rules, table.settings.language)
        raise


def _waiting_entries(stored: str | None) -> set[tuple[int, int]]:
    try:
        return (
            {(hit.entry, hit.index) for hit in decode_identity(stored).waiting}
            if stored and '"waiting"' in stored
            else set()
        )
    except DecodeError:
        return set()


def _outdated(command: Command) -> list[int]:
    table = command.table
    found = [*command.outdates, *numbers(table.before, MARK)]
    for name, stored in table.before.items():
        if name.startswith(CHARACTER):
            found += [entry for entry, _ in _waiting_entries(stored) ^ _waiting_entries(table.get(name))]
    return sorted(set(found) - {command.number})


def _message(table: Table, number: int) -> Shown | None:
    """An entry's message as it should read now."""
    row = table.records.entry(table.id, number)
    if row is None:
        return None
    entry, tracker = read_entry(row, row.mark), table.tracker
    place = Place(row.channel_id, row.message_id) if row.channel_id and row.message_id else None
    holds_tracker = tracker is not None and tracker.entry == number
    return views.shown(
        table,
        entry=views.public_view(table, entry),
        tracker=views.tracker_view(table) if holds_tracker else None,
        private=entry.secret,
        place=tracker.place if tracker and holds_tracker else place,
    )


def _tracker_message(table: Table, tracker: TrackerPlace, live: bool) -> Shown:
    row = table.records.entry(table.id, tracker.entry) if tracker.entry else None
    entry = views.public_view(table, read_entry(row, row.mark)) if row else None
    return views.shown(table, entry=entry, tracker=views.tracker_view(table) if live else None, place=tracker.place)


class Service:
    def __init__(self, store: Store, source: Source = fair_die) -> None:
        self.store = store
        self.source = source

    async def perform(self, caller: Caller, request: Request, table_id: int | None = None) -> Result | UndoOffer:
        """Make a change. It is on the disk when this returns, and not made at all if this raises."""
        try:
            return await self.store.write(partial(self._perform, caller, request, table_id))
        except _Offer as offer:
            result: UndoOffer = offer.args[0]
            return result

    def _perform(self, caller: Caller, request: Request, table_id: int | None, records: Records) -> Result:
        if records.has_answered(caller.interaction_id):
            raise AlreadyAnswered
        if isinstance(request, Roll) and not records.table_in(caller.channel_id, caller.parent_id):
            return self._roll_without_table(caller, request)
        table = tables.table_for(records, caller, request, table_id)
        command = Command(table, caller, request, self.source)
        with _at_table(table):
            command.require_use(request.command, request, getattr(request, "situation", request))
            try:
                carry_out(request, command)
            except undo.InTheWay as blocked:
                later = [views.private_view(command, entry) for entry in blocked.later]
                raise _Offer(UndoOffer(about(command), views.private_view(command, blocked.entry), later)) from None
        if command.pending and not command.replayed:
            table.take_back()
        entry = command.write_entry()
        tracker = views.tracker_view(table) if command.shows_tracker and not entry.secret else None
        shown = views.shown(table, entry=views.public_view(table, entry), tracker=tracker, private=entry.secret)
        outdated = [message for number in _outdated(command) if (message := _message(table, number))]
        touched = any(name.startswith((CHARACTER, FIGHT, SETTINGS)) for name in entry.head.things)
        return Result(shown, outdated, touched and tracker is None and table.row.tracker is not None)

    def _roll_without_table(self, caller: Caller, request: Roll) -> Result:
        sections = [Section([care.roll_dice(request.dice, Dice(self.source))])]
        entry = EntryView(number=0, actor=caller.user_id, at=0, command="roll", asked="roll", sections=sections)
        return Result(Shown(table=0, rules=None, language=caller.language or "en", private=request.secret, entry=entry))

    async def ask(
        self,
        caller: Caller,
        table_id: int | None,
        question: Callable[Concatenate[Seat, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Answer one of `queries` or `completion`, on the reader's connection."""

        def job(records: Records) -> T:
            table = open_table(records, caller, table_id)
            with _at_table(table):
                return question(Seat(table, caller), *args, **kwargs)

        return await self.store.read(job)

    async def table_here(self, caller: Caller) -> About | None:
        try:
            return await self.ask(caller, None, about)
        except Refusal:
            return None

    async def use_character(self, caller: Caller, name: str) -> tuple[About, str]:
        """A preference, so not in the journal."""

        def job(records: Records) -> tuple[About, str]:
            seat = Seat(open_table(records, caller), caller)
            with _at_table(seat.table):
                character = seat.require_control(seat.one(name))
            records.set_default_character(seat.table.id, caller.user_id, character.id)
            return about(seat), character.name

        return await self.store.write(job)

    async def delete_table(self, caller: Caller, table_id: int) -> About:
        def job(records: Records) -> About:
            seat = Seat(open_table(records, caller, table_id), caller)
            seat.require_gm()
            records.delete_table(table_id)
            return about(seat)

        gone = await self.store.write(job)
        await self.store.scrub()
        return gone

    # Where messages are, so that they can be kept up to date

    def note_message(self, table_id: int, number: int, place: Place) -> None:
        self.store.note(lambda records: records.set_message(table_id, number, place.channel_id, place.message_id))

    async def move_tracker(self, table_id: int, new: TrackerPlace) -> Shown | None:
        """Record the newest tracker. Returns the other of the two messages, as it reads without one."""

        def job(records: Records) -> Shown | None:
            row = records.table(table_id)
            if row is None:
                return None
            table = Table(records, row)
            old = table.tracker
            if old and old.place.message_id > new.place.message_id:
                return _tracker_message(table, new, live=False)
            records.set_tracker(table_id, encode(new))
            return _tracker_message(table, old, live=False) if old else None

        return await self.store.write(job)

    async def tracker_message(self, table_id: int) -> Shown | None:
        def job(records: Records) -> Shown | None:
            row = records.table(table_id)
            table = Table(records, row) if row else None
            return _tracker_message(table, table.tracker, live=True) if table and table.tracker else None

        return await self.store.read(job)

    async def forget_tracker(self, table_id: int, place: Place) -> None:
        def job(records: Records) -> None:
            row = records.table(table_id)
            if row and (tracker := Table(records, row).tracker) and tracker.place == place:
                records.set_tracker(table_id, None)

        await self.store.write(job)
