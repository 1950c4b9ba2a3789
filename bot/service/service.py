"""Each call of the service is one transaction."""

import asyncio
import logging
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from bot.discovery import import_from_features
from bot.service import views
from bot.service.access import About, Access, about, open_table
from bot.service.attacks.queries import roll_dice
from bot.service.attacks.requests import Roll
from bot.service.corrections.keep_the_rest import InTheWay
from bot.service.corrections.preview import UndoOffer, offer
from bot.service.draft import Draft, carry_out
from bot.service.follow_ups.queries import OwnOffers, for_the_gm_alone
from bot.service.journal.entry import Section
from bot.service.messages.outdated import outdated_messages
from bot.service.messages.places import Messages, Posted, Redrawn, draw_ahead, mark_outdated, tracker_of
from bot.service.model import Caller, Request
from bot.service.options import require_use
from bot.service.preparing import NeedsPreparing
from bot.service.privacy import Privacy
from bot.service.rest.question import AskFirst, RestQuestion
from bot.service.table import CHARACTER, FIGHT, SETTINGS, Table, numbers
from bot.service.tables import migration, reattaching
from bot.service.tables.names_in_use import require_names_kept
from bot.service.tables.opening import table_for
from bot.service.tables.upgrade import UpgradeNews, untold_news
from bot.service.telling import tells_hidden_figures
from bot.service.views import EntryView, Shown
from db.errors import StoreError
from db.records import Records
from db.store import Store
from rules import own_names
from rules.dice import Dice, Source
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
Question = UndoOffer | RestQuestion
"""Nothing has changed, and the caller is asked how to go on."""
import_from_features("bot.service", "handlers")
log = logging.getLogger(__name__)
_PREPARATIONS = 2
"""A request is prepared again if its table has changed meanwhile, and at most this often in all."""
_system_random = random.SystemRandom()


def fair_die(sides: int) -> int:
    return _system_random.randint(1, sides)


class Result(Struct, frozen=True):
    shown: Shown
    outdated: list[Shown] = []
    """These are earlier messages as they should now read."""
    tracker: Posted | None = None
    """This is the live tracker, if the change may have outdated it."""
    news: UpgradeNews | None = None
    """An upgrade changed this at the table. The news comes once, with a GM's first command."""
    offers: OwnOffers | None = None
    """Hidden characters have these follow-ups, of which only the caller is told."""
    changed: list[int] = []
    """These are the ids of the characters that were changed."""
    drawn_tracker: Redrawn | None = None
    """This is how the live tracker should now read, unless the result brings a new one."""
    telling: bool = False
    """The request's options tell a hidden character's figures."""


class AlreadyAnswered(Exception):
    """Discord has delivered this event before."""


@contextmanager
def _at_table(table: Table) -> Iterator[None]:
    try:
        with own_names.following(lambda: table.settings.house):
            yield
    except Refusal as refusal:
        refusal.at_table(table.settings.rules, table.settings.language)
        raise


class Service:
    def __init__(self, store: Store, source: Source = fair_die) -> None:
        self.store = store
        self.source = source
        self.privacy = Privacy(store)
        self.messages = Messages(store)
        self._preparing = asyncio.Lock()

    async def migrate(self) -> None:
        """Bring an earlier release's tables up to date, before any command. Each has a transaction of its own."""
        due = await self.store.read(Records.tables_to_migrate)
        if due:
            log.info("Tables to bring up to date before connecting: %s", len(due))
        for table_id in due:
            try:
                await self.store.write(partial(migration.migrate, table_id))
            except StoreError:
                raise
            except Exception:  # one damaged table must not keep the bot from starting
                log.exception("Table %s cannot be brought up to date", table_id)

    async def perform(self, caller: Caller, request: Request, table_id: int | None = None) -> Result | Question:
        """Make a change. It is on the disk when this returns, and not made at all if this raises."""
        carry_out_with = partial(self._perform, caller, request, table_id)
        try:
            return await self._commit(partial(carry_out_with, None))
        except NeedsPreparing as needed:
            job = needed.job
        async with self._preparing:  # one such job at a time leaves room for everything else
            for _ in range(_PREPARATIONS):
                prepared = await asyncio.to_thread(job)
                try:
                    return await self._commit(partial(carry_out_with, prepared))
                except NeedsPreparing as needed:
                    job = needed.job
        raise Refusal("table-kept-changing")

    async def _commit(self, change: Callable[[Records], Result | Question]) -> Result | Question:
        outcome = await self.store.write(change)
        if isinstance(outcome, Result):
            self.messages.changed(outcome.shown.table, outcome.drawn_tracker)
        return outcome

    def _perform(
        self, caller: Caller, request: Request, table_id: int | None, prepared: object, records: Records
    ) -> Result | Question:
        if records.has_answered(caller.interaction_id):
            raise AlreadyAnswered
        if isinstance(request, Roll) and not records.table_in(caller.channel_id, caller.parent_id):
            return self._roll_without_table(caller, request)
        table = table_for(records, caller, request, table_id)
        draft = Draft(table, caller, request, self.source)
        draft.prepared = prepared
        house = table.settings.house
        with _at_table(table):
            require_use(table.rules, request.command, request, request.common)
            try:
                carry_out(request, draft)
            except InTheWay as blocked:
                return offer(draft, blocked)
            except AskFirst as asked:
                return asked.question
            require_names_kept(table, house)
        telling = tells_hidden_figures(request, draft)
        if draft.pending and not draft.replayed:
            table.take_back()
        entry = draft.write_entry()
        turn = views.tracker_view(table) if draft.shows_tracker and not entry.secret else None
        shown = views.shown(table, entry=views.public_view(table, entry), tracker=turn, private=entry.secret)
        touched = any(name.startswith((CHARACTER, FIGHT, SETTINGS)) for name in entry.head.state_keys)
        news = untold_news(records, table.row, table.settings) if table.row.before_upgrade and draft.is_gm else None
        offers = for_the_gm_alone(draft, entry)
        changed = numbers(table.before, CHARACTER)
        table.row = table.row._replace(last_entry=entry.number)
        outdated = outdated_messages(draft)
        tracker = tracker_of(table) if touched else None
        mark_outdated(table, outdated, tracker)
        drawn_tracker = draw_ahead(table, tracker) if tracker and turn is None else None
        return Result(shown, outdated, tracker, news, offers, changed, drawn_tracker, telling)

    def _roll_without_table(self, caller: Caller, request: Roll) -> Result:
        sections = [Section([roll_dice(request.dice, Dice(self.source))])]
        entry = EntryView(number=0, actor=caller.user_id, at=0, command="roll", asked="roll", sections=sections)
        return Result(Shown(table=0, rules=None, language=caller.language or "en", private=request.secret, entry=entry))

    async def ask(
        self,
        caller: Caller,
        table_id: int | None,
        question: Callable[Concatenate[Access, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Answer one of `queries` or `completion`, on the reader's connection."""

        def job(records: Records) -> T:
            table = open_table(records, caller, table_id)
            with _at_table(table):
                return question(Access(table, caller), *args, **kwargs)

        return await self.store.read(job)

    async def table_here(self, caller: Caller) -> About | None:
        try:
            return await self.ask(caller, None, about)
        except Refusal:
            return None

    async def use_character(self, caller: Caller, name: str) -> tuple[About, str]:
        """Pick the caller's usual character. That is a preference, so it is not in the journal."""

        def job(records: Records) -> tuple[About, str]:
            access = Access(open_table(records, caller), caller)
            with _at_table(access.table):
                character = access.require_control(access.one(name))
            records.set_default_character(access.table.id, caller.user_id, character.id)
            return about(access), character.name

        return await self.store.write(job)

    async def delete_table(self, caller: Caller, table_id: int) -> About:
        """A long journal goes in slices, oldest first, so that other tables' commands get through meanwhile."""

        def job(records: Records) -> About | None:
            access = Access(open_table(records, caller, table_id), caller)
            access.require_gm()
            if records.delete_oldest_entries(table_id):
                return None
            records.delete_table(table_id)
            return about(access)

        gone = None
        while gone is None:
            gone = await self.store.write(job)
        self.messages.changed(table_id)
        await self.store.scrub()
        return gone

    async def recoverable(self, caller: Caller) -> list[reattaching.Recoverable]:
        return await self.store.read(partial(reattaching.recoverable, caller))

    async def is_reissued(self, table_id: int, number: int, since: int) -> bool:
        """After a restore, the number on a button written at the Discord id `since` belongs to a newer entry."""
        return await self.store.read(lambda records: records.directory.is_reissued(table_id, number, since))

    # Which servers the bot is in, for the host

    def note_server(self, guild_id: int, left_at: int | None) -> None:
        self.store.note(lambda records: records.directory.set_left(guild_id, left_at))

    def note_servers(self, guild_ids: set[int], at: int) -> None:
        self.store.note(lambda records: records.directory.set_present(guild_ids, at))
