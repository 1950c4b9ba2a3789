"""A draft is the journal entry being written: a request under way, with its dice and its steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import singledispatch
from typing import Any

from msgspec.structs import asdict, replace

from bot.service.access import Access
from bot.service.attacks.requests import Answer
from bot.service.attacks.steps import CountedOnce
from bot.service.care.requests import Give
from bot.service.fights import auras
from bot.service.fights.turn_names import turn_names
from bot.service.follow_ups import holding
from bot.service.gear.catalogue import TableGear
from bot.service.journal.entry import Body, Entry, Head, Landed, Mark, Script, Section, Snapshot, States, encode
from bot.service.journal.history import source_of
from bot.service.library.index import LibraryIndex, MemoryIndex, StoredIndex
from bot.service.model import Caller, Character, Identity, Request
from bot.service.options import takes
from bot.service.table import CHARACTER, Table, state_key
from db.records import EntryRow, NameRow
from rules import limits
from rules.dice import Dice, Source
from rules.errors import Refusal
from rules.steps import Looks, Outcome, Step
from rules.time import clock
from rules.time.turns import Fight, Moment
from rules.work import Scene, Work


def _with_sheet(character: Character, sheet: Any) -> Character:
    offers = holding.kept_with(character, sheet)
    if not sheet.dead:
        return replace(character, sheet=sheet, interrupted=(), offers=offers)
    interrupted = (*character.interrupted, *character.waiting)
    return replace(character, sheet=sheet, waiting=(), interrupted=interrupted, offers=offers)


class Draft(Access):
    def __init__(self, table: Table, caller: Caller, request: Request, source: Source) -> None:
        super().__init__(table, caller)
        self.script = Script(request=request)
        """This is stored with the entry, once `body` has added the dice, the library entries and the turn."""
        self.name = request.command
        self.number = table.row.last_entry + 1
        self.source = source
        self.dice = Dice(source)
        self.now = table.fight.now if table.fight else None
        self.sections: list[Section] = []
        self.secret = False
        self.pending = False
        self.shows_tracker = False
        self.landed: dict[int, Landed] = {}
        self.replayed: Entry | None = None
        self.prepared: object = None
        """This came of the job that an earlier try at the request handed over in `NeedsPreparing`."""
        self.excused = False
        """It is played again, and goes ahead even if its character could no longer act."""
        self.fight_as_played: Fight | None = None
        """This is where this entry left the order and the turn before a correction, which moves neither."""
        self.corrects: int | None = None
        self.amends: int | None = None
        self.base: Snapshot = {}
        self.reverts: list[int] = []
        self.verdicts: list[int] = []
        self.waiting_on: list[int] = []
        self.offers_to: list[int] = []
        self.library_used: list[str] = []
        self._open: dict[int, Work[Any]] = {}
        """These sheets are being changed."""
        self._drawn_in: dict[int, Work[Any]] = {}
        """The rules have opened these sheets themselves, as the partners of the open ones."""
        self._maybe_changed: set[str] = set()
        """Hidden characters who were hit or tended. Undo must not tell whether that changed anything."""
        self.outdates: list[int] = []
        """Earlier entries whose messages this command makes out of date."""

    @property
    def request(self) -> Request:
        return self.script.request

    @property
    def pinned(self) -> dict[str, list[int]]:
        return self.script.pinned

    def journal_as(self, request: Request) -> None:
        """Have the journal keep this request in place of the one that came."""
        self.script = replace(self.script, request=request)

    def follow(self, entry: Entry) -> None:
        """Take up an entry's script, so that its request meets the same dice, rulings, characters and turn."""
        script = entry.body.script
        self.script = replace(script, author=script.author or entry.actor)
        self.replayed = entry
        self.secret = entry.secret
        self.dice = Dice(self.source, (*script.draws, *script.spare_draws))
        if self.table.fight and self.table.fight.number == script.fight:
            self.now = script.now

    @property
    def library_index(self) -> LibraryIndex:
        """An entry that is played again finds in the library what it found the first time."""
        if self.replayed:
            self.library_used = list(self.script.library)
            return MemoryIndex(self.library_used)
        return StoredIndex(self.table.library, self.library_used)

    def pin(self, role: str, find: Callable[[], Iterable[Character]]) -> list[Character]:
        if role not in self.pinned:
            self.pinned[role] = [character.id for character in find()]
        return [self.table.character(character_id) for character_id in self.pinned[role]]

    def usual(self) -> NameRow | None:
        """Pinned, since the caller may have picked another by the time that the entry is played again."""
        if "usual" not in self.pinned:
            row = super().usual()
            self.pinned["usual"] = [row.id] if row else []
            return row
        return next((self.table.records.name_of(self.table.id, each) for each in self.pinned["usual"]), None)

    def targets(self, text: str | None) -> list[Character]:
        """Acting on someone off stage is kept from the players, and on another's character may need approval."""
        if text is not None and "target" not in self.pinned:
            named = Counter(row.id for row in self.lookup_each(text))
            self.pinned["target"] = list(named)
            if twice := [character_id for character_id, times in named.items() if times > 1]:
                self.pinned["named twice"] = twice
        targets = self.pin("target", lambda: [self.one(None)])
        for target in targets:
            if target.id in self.pinned.get("named twice", ()):
                self.say(CountedOnce(takes(self.rules, self.request.command, "hits")), about=target)
        self.secret |= any(target.visibility == "offstage" for target in targets)
        if self.table.settings.house.get("approval") == "on":
            self.pending |= not all(map(self.controls, targets))
        return targets

    def keep_secret(self, asked: bool) -> None:
        self.require_gm_for(secret=asked or None)
        self.secret |= asked

    def moment_of(self, actor: Character | None) -> Moment | None:
        """Effects count from the actor's slot in this round, even when they post out of turn."""
        key = self.table.fight.key_of(actor.id) if self.table.fight and actor else None
        return replace(self.now, key=key) if self.now and key else self.now

    def scene(self, now: Moment | None = None) -> Scene:
        settings = self.table.settings
        gear = TableGear(self.rules, settings.language, self.library_index)
        now = now or self.now
        bought = self.script.bought
        return Scene(self.dice, settings.house, now, settings.rulings, gear, bought, self.number, self._work_on)

    def _work_on(self, character_id: int) -> Work[Any] | None:
        work = self._open.get(character_id) or self._drawn_in.get(character_id)
        if work is None and (character := self.table.find(character_id)):
            work = Work(character.sheet, self.scene(), character_id)
            self._drawn_in[character_id] = work
        return work

    def say(self, *steps: Step, about: Identity | None = None, facing: Iterable[Identity] = ()) -> None:
        if about is None:
            self.sections.append(Section(list(steps)))
        elif steps:
            hidden = about.visibility != "open"
            offstage = about.visibility == "offstage"
            unseen = tuple(other.id for other in facing if other.visibility != "open" and other.id != about.id)
            self.sections.append(Section(list(steps), about.id, about.name, hidden, offstage, unseen))

    @contextmanager
    def changing(
        self, character_id: int, now: Moment | None = None, *, look: bool = False, facing: Iterable[Identity] = ()
    ) -> Iterator[Work[Any]]:
        """Work on a sheet, then store it and report its steps.

        Players are told how a hidden one looks if it is hurt, or with `look` in any case.
        """
        self._store_drawn_in()
        character = self.table.character(character_id)
        work: Work[Any] = Work(character.sheet, self.scene(now), character_id)
        self._open[character_id] = work
        try:
            yield work
            self._store(work, look, facing)
        except Refusal:
            self._drawn_in.clear()
            raise
        finally:
            self._open.pop(character_id, None)
        self._store_drawn_in()
        if work.sheet.dead != character.sheet.dead and self.rules.auras and self.rules.auras.concern(work.sheet):
            self.spread_auras()

    def spread_auras(self) -> None:
        auras.spread(self.table, self._work_on)
        self._store_drawn_in()

    def _store_drawn_in(self) -> None:
        while self._drawn_in:
            work = next(iter(self._drawn_in.values()))
            self._store(work)
            del self._drawn_in[work.who]

    def _store(self, work: Work[Any], look: bool = False, facing: Iterable[Identity] = ()) -> None:
        character_id = work.who
        if work.sheet.dead:
            self.rules.effects.unlink(work)
        limits.at_most("draws", len(self.dice.draws), limits.DRAWS)
        fight = self.table.fight
        present = work.scene.now
        if fight and present and present.rank < fight.now.rank:  # resolved late, so its effects may be over already
            clock.count_from_latest_turn(work, fight.now)
        character = self.table.character(character_id)
        if work.sheet is not character.sheet:
            self.table.save(_with_sheet(character, work.sheet))
        if character.visibility != "open" and (look or self._is_seen_hurt(character, work)):
            name = state_key(CHARACTER, character_id)
            self.table.put(name, self.table.get(name))
            self._maybe_changed.add(name)
            if not work.sheet.dead:
                looks = self.rules.look(work.sheet)
                work.note(Looks(looks, unchanged=looks == self.rules.look(character.sheet)))
        self._hold_offers(work, facing)
        self.say(*work.steps, about=character, facing=facing)

    def _is_seen_hurt(self, before: Character, work: Work[Any]) -> bool:
        """Players are told no Wounds of a hidden character, so whatever hurts it must say how it looks."""
        if any(isinstance(step, Outcome) and step.veiled() for step in work.steps):
            return True
        # An order can also hurt without a hit, as Fear thins a horde.
        return isinstance(self.request, Give) and self.rules.look(work.sheet) != self.rules.look(before.sheet)

    def _hold_offers(self, work: Work[Any], facing: Iterable[Identity]) -> None:
        """Keep the follow-ups that the steps offer. Outside a fight, whatever next befalls a character ends them."""
        character = self.table.character(work.who)
        fight = self.table.fight
        goes_on = self.script.follows or isinstance(self.request, Answer)
        if character.offers and not (fight or goes_on):
            character = holding.without_earlier_offers(character, self.number)
            self.table.save(character)
        opponent = next((each.id for each in facing), None)
        work.steps, offered = holding.settled(work.steps, character, opponent, self.table.find)
        if offered:
            turn = (fight.number, self.now.round, self.now.key.joined) if fight and self.now else ()
            self.table.save(holding.with_offers(character, offered, self.number, turn, opponent))
            self.offers_to.append(character.id)

    def states(self) -> States:
        table = self.table
        after = {name: table.get(name) for name in table.before}
        after = {
            name: now
            for name, now in after.items()
            if now != table.before[name] or now != self.base.get(name, now) or name in self._maybe_changed
        }
        return States({name: table.before[name] for name in after}, after, self.base)

    def body(self) -> Body:
        table = self.table
        script = replace(
            self.script,
            draws=self.dice.draws,
            spare_draws=self.dice.unused,
            library=tuple(dict.fromkeys(self.library_used)),
            fight=table.fight.number if table.fight else None,
            now=self.now,
        )
        return Body(
            **asdict(script),
            rules=table.settings.rules,
            sections=self.sections,
            turn_names=turn_names(table, self.sections),
            landed=self.landed,
            replays=self.replayed.number if self.replayed else None,
            verdicts=tuple(dict.fromkeys(self.verdicts)),
            waiting_on=tuple(dict.fromkeys(self.waiting_on)),
            offers_to=tuple(dict.fromkeys(self.offers_to)),
            offers_private=self.is_gm and bool(self.offers_to),
            proposed=self.pending,
            corrects=self.corrects,
            amends=self.amends,
        )

    def _require_right_to_read_whole(self) -> None:
        """A secret result is shown unveiled, so a player can have one only if it holds no figures but their own."""
        for section in self.sections:
            concerned = map(self.table.find, (section.character or 0, *section.facing))
            if not all(self.sees_figures(each) for each in concerned if each):
                self.require_gm()

    def write_entry(self) -> Entry:
        if self.secret:
            self._require_right_to_read_whole()
        table = self.table
        states = self.states()
        body = self.body()
        self.shows_tracker &= not self.pending  # a change that waits has passed no turn
        head = Head(self.name, tuple(states.after), tuple(self.reverts), bool(self.dice.draws), source_of(self.request))
        mark = Mark("pending") if self.pending else None
        entry = Entry(self.number, self.caller.user_id, self.caller.at, self.secret, mark, head, body)
        marked = encode(mark) if mark else None
        row = EntryRow(
            entry.number, entry.actor, entry.at, entry.secret, marked, None, None, encode(head), encode(body)
        )
        table.records.add_entry(table.id, self.caller.interaction_id, row, body.subjects, encode(states))
        return entry


@singledispatch
def carry_out(request: Request, draft: Draft) -> None:
    """Check the caller's rights, and make the change. The modules of `handlers` register one for each request."""
    raise NotImplementedError(request)


def carry_out_as(request: Request, draft: Draft) -> None:
    """Carry out the ordinary request that a button comes to. The journal keeps that one, which can be played again."""
    draft.journal_as(request)
    draft.name = request.command
    carry_out(request, draft)
