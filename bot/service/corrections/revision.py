"""A revision works out the history in which one entry was right from the start.

The table goes back to where that entry found it, and each later entry is played again if it met anything that now
differs. Every other one is carried over as recorded. All of it happens in a savepoint, so nothing is changed here.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec import json
from msgspec.structs import replace

from bot.service.attacks.steps import Attacks
from bot.service.attacks.strikes import dice_of_answers
from bot.service.care.steps import TimePassed
from bot.service.corrections.steps import Revised
from bot.service.draft import Draft
from bot.service.fights.requests import EndFight, NextTurn
from bot.service.files.requests import ImportSheets, ImportTable
from bot.service.journal import history, replay
from bot.service.journal.entry import Body, Entry, Mark, Snapshot, States, encode, read_body
from bot.service.library.requests import ImportLibrary
from bot.service.table import CHARACTER, FIGHT, LIBRARY, MARK, RECORD, SETTINGS, Table, numbers, state_key
from rules.dice import Draw
from rules.errors import Refusal
from rules.steps import Overridden
from rules.time import DAY, MINUTE
from rules.time.budget import OverBudget
from rules.time.turns import Fight

DEPTH = 200
"""At most this many entries may have followed the one that is corrected."""
BYTES = 4 * 1024 * 1024
"""The later entries may have recorded this much, since every other table's changes wait meanwhile."""
STEPS = 2_500
"""At most this many steps are played again, since other tables wait. An ordinary attack has about twelve."""
_DICE_A_STEP = 2
"""This many dice count as one step."""
_DAYS_A_STEP = 2
"""So do this many days of one character's rest, which are worked out one by one."""
_REST_STEPS_A_STEP = 4
"""So do this many steps of a rest, which take a quarter of the time that an attack's do."""
_ENTRIES_LISTED = 20
Obstacle = Literal["far", "large", "turn", "entry"]
NewDice = dict[int, list[Draw]]
"""Each entry's number leads to what had to be rolled because its record has no such die."""


class CannotRevise(Exception):
    def __init__(self, why: Obstacle, entry: int = 0) -> None:
        super().__init__(why)
        self.why = why
        self.entry = entry


@dataclass(frozen=True)
class Difference:
    old: Entry
    new: Entry | Refusal
    """This is a refusal if the entry can no longer be carried out."""


@dataclass
class Revision:
    snapshot: Snapshot = field(default_factory=dict)
    """All of this has to be stored, with the marks and the records of the entries concerned."""
    corrected: Entry | None = None
    differences: list[Difference] = field(default_factory=list)
    """These later entries come out otherwise."""
    reaches_later: bool = False
    """Some later entry has to be stored anew, even if it reads the same."""
    dice: NewDice = field(default_factory=dict)


def within_reach(table: Table, number: int) -> bool:
    return table.row.last_entry - number <= DEPTH


def _of_the_library(entry: Entry) -> bool:
    if not entry.head.state_keys:  # an import may have held back all that it read
        return isinstance(entry.body.request, ImportLibrary)
    return all(name.startswith(LIBRARY) for name in entry.head.state_keys)


def _can_be_played(entry: Entry) -> bool:
    """The journal keeps no file, and a linked channel is no outcome of the rules."""
    of_play = all(name.startswith((CHARACTER, FIGHT, SETTINGS, MARK)) for name in entry.head.state_keys)
    return of_play and not isinstance(entry.body.request, ImportTable | ImportSheets)


def _cost(body: Body, states: States) -> int:
    """Return the number of steps that playing an entry again counts as."""
    steps = [step for section in body.sections for step in section.steps]
    minutes = sum(step.minutes for step in steps if isinstance(step, TimePassed))
    days = minutes * MINUTE * len(numbers(states.after, CHARACTER)) // DAY
    count = len(steps) + len(body.draws) // _DICE_A_STEP
    return count // _REST_STEPS_A_STEP + days // _DAYS_A_STEP if minutes else count


def _same_change(one: States, other: States) -> bool:
    return (history.played_on(one), one.after) == (history.played_on(other), other.after)


def _reopened(table: Table) -> Table:
    row = table.records.table(table.id)
    assert row is not None
    return Table(table.records, row)


@dataclass(frozen=True)
class _Played:
    met: set[str]
    """The entry read or wrote these state keys."""
    outcome: tuple[Body, States] | Refusal
    new_dice: list[Draw]


class _Reviser:
    def __init__(self, draft: Draft, number: int, dice: Mapping[int, Sequence[Draw]]) -> None:
        self.draft = draft
        self.number = number
        self.table = _reopened(draft.table)
        self.dice = dice
        self.revision = Revision()
        self.steps_left = STEPS
        self.as_it_was: Snapshot = {}
        """These are the states met so far, as they were at this point of the old history."""

    def _differing(self) -> set[str]:
        return {name for name, stored in self.as_it_was.items() if self.table.get(name) != stored}

    def _mark(self, number: int, status: Literal["undone", "dropped"]) -> None:
        self.table.set_mark(number, Mark(status, self.draft.caller.user_id, self.draft.number))

    def _drop(self, entry: Entry, why: Refusal) -> None:
        self._mark(entry.number, "dropped")
        self.revision.differences.append(Difference(entry, why))
        self.revision.reaches_later |= entry.number > self.number

    def _is_revised(self, number: int) -> bool:
        return any(state_key(kind, number) in self.table.before for kind in (MARK, RECORD))

    def take_back(self, entry: Entry) -> Entry | None:
        """Undo what an entry did to other entries, and return the one that it had amended, as it was before."""
        table = self.table
        states = self.table.states(entry.number)
        amends = entry.body.amends
        if entry.head.reverts and not entry.body.corrects and numbers(states.before, RECORD):
            raise CannotRevise("entry", entry.number)
        for name, stored in states.before.items():
            if name.startswith(MARK) and table.get(name) == states.after[name]:
                table.put(name, stored)
        self._mark(entry.number, "undone")
        if amends is None:
            return None
        for number, _, mark, _ in table.records.heads_after(table.id, entry.number):
            if mark is None and table.entry(number).body.amends == amends:
                raise CannotRevise("entry", number)
        return replace(table.entry(amends), body=read_body(states.before[state_key(RECORD, amends)] or ""))

    def _recorded(self, entries: Sequence[Entry]) -> dict[int, States]:
        found = {}
        size = 0
        for entry in entries:
            stored = self.table.records.states(self.table.id, entry.number) or ""
            size += len(stored)
            if size > BYTES:
                raise CannotRevise("large")
            found[entry.number] = json.decode(stored, type=States)
        return found

    def _still_pinned(self, body: Body) -> dict[str, list[int]]:
        """Weapons are pinned by their places on the sheet, which may have moved. One that is gone loses its pin."""
        pinned = dict(body.pinned)
        for section in body.sections:
            attack = next((step for step in section.steps if isinstance(step, Attacks)), None)
            role = f"weapon {section.character}"
            if attack and role in pinned and (attacker := self.table.find(section.character or 0)):
                held = [(each.name, each.key) for each in attacker.sheet.at_hand]
                used = [(each.name, each.key) for each in (attack.weapon, attack.off_hand) if each]
                places = pinned.pop(role)
                if all(each in held for each in used):
                    unmoved = [held[place] for place in places if place < len(held)] == used
                    pinned[role] = places if unmoved else [held.index(each) for each in used]
        return pinned

    def _play(self, entry: Entry, states: States, later: Sequence[Entry]) -> _Played:
        body = entry.body
        self.steps_left -= _cost(body, states)
        if self.steps_left < 0:
            raise CannotRevise("large")
        spare = [*body.spare_draws, *dice_of_answers(entry, later)]
        again = replay.amended(
            entry,
            spare_draws=[*spare, *self.dice.get(entry.number, ())],
            pinned=self._still_pinned(body),
            fight=body.fight if body.replays else None,  # any other took place at the turn that the table is now at
        )
        overridden = any(isinstance(step, Overridden) for section in body.sections for step in section.steps)
        with self.table.records.trial():
            table = _reopened(self.table)
            created: Snapshot = {name: stored for name, stored in states.before.items() if not stored}
            table.reused_ids = numbers(created, CHARACTER)
            draft = Draft(table, self.draft.caller, body.request, self.draft.source)
            draft.number = entry.number
            if fight := states.after.get(FIGHT):
                draft.fight_as_played = json.decode(fight, type=Fight)
            outcome: tuple[Body, States] | Refusal
            try:
                replay.play(draft, again, excused=overridden)
                outcome = replace(draft.body(), replays=body.replays, author=body.author), draft.states()
                if body.sections and not (draft.sections or table.before):
                    outcome = Refusal("nothing-left")
            except Refusal as refusal:
                if isinstance(refusal.__cause__, OverBudget):  # the rest is sound, so it must not be dropped
                    raise CannotRevise("large") from None
                outcome = refusal
        new_dice = list(_beyond(draft.dice.draws, [*body.draws, *spare]))
        subjects = {state_key(CHARACTER, each.character) for each in body.sections if each.character}
        return _Played({*table.met, *subjects, *states.after}, outcome, new_dice)

    def _store(self, entry: Entry, old: Entry, recorded: States, body: Body, states: States, ruled: bool) -> None:
        for name, stored in states.after.items():
            self.as_it_was.setdefault(name, self.table.get(name))
            self.table.put(name, stored)
        marks = [name for name in recorded.after if name.startswith(MARK)]
        states = States(
            states.before | {name: recorded.before[name] for name in marks},
            states.after | {name: recorded.after[name] for name in marks},
        )
        if ruled or body.sections != old.body.sections:
            body = replace(body, revised=Revised(self.draft.number, self.draft.caller.user_id, ruled))
        elif body.request != old.body.request:  # it reads the same, but the offer that it took has moved or changed
            body = replace(body, revised=old.body.revised)
        else:
            body = old.body
        new = replace(entry, body=body)
        if ruled:
            self.revision.corrected = new
        elif body.sections != old.body.sections:
            self.revision.differences.append(Difference(old, new))
        elif body is old.body and _same_change(states, recorded):
            return
        self.revision.reaches_later |= entry.number > self.number
        self.table.put(state_key(RECORD, entry.number), f"{encode(body)}\n{encode(states)}")

    def _catch_up(self, entry: Entry, states: States) -> None:
        """What changed between two entries, as when an undo passed the turn, can only be carried over."""
        for name, stored in history.played_on(states).items():
            self._agree(name, stored, entry.number)

    def _agree(self, name: str, stored: str | None, number: int) -> None:
        was = self.as_it_was.get(name, self.table.get(name))
        if was != stored:
            if self.table.get(name) != was:
                raise CannotRevise("entry", number)
            self.table.put(name, stored)
        self.as_it_was[name] = stored

    def _go_through(self, old: Entry, states: States, later: Sequence[Entry], amended: Entry | None, new: bool) -> None:
        """Carry one entry over or play it again. It is `new` if the old history was without it."""
        entry = amended or old
        differing = self._differing()
        source = history.source_of(entry.body.request)
        forced = new or amended is not None or (source is not None and self._is_revised(source))
        if isinstance(entry.body.request, EndFight):  # its report is made from the entries before it
            forced = forced or bool(numbers(self.table.before, MARK) or numbers(self.table.before, RECORD))
        played = None
        if source is not None and history.version_in_force(self.table, source, before=entry.number) is None:
            self._drop(old, Refusal("offer-gone", entry=source))
            return
        if _of_the_library(entry):  # it sets rows outright, whatever they were
            rows = States({name: self.table.get(name) for name in states.after}, states.after)
            self._store(entry, old, states, old.body, rows, ruled=False)
            return
        if not _can_be_played(entry):
            if forced or not differing.isdisjoint(states.after):
                raise CannotRevise("entry", entry.number)
        elif forced or differing:
            played = self._play(entry, states, later)
        if played is None or not (forced or differing & played.met):
            for name, stored in history.left_by(states).items():
                self.table.put(name, stored)
            return
        if played.new_dice:
            self.revision.dice[entry.number] = played.new_dice
        if not isinstance(played.outcome, Refusal):
            self._store(entry, old, states, *played.outcome, ruled=amended is not None)
        elif amended:
            raise played.outcome
        else:
            self._drop(old, played.outcome)

    def run(self, entry: Entry, amended: Entry | None) -> Revision:
        table = self.table
        first = entry.number
        if amended is None:
            first = min(first, entry.body.amends or first, *numbers(table.states(first).before, MARK))
        if not within_reach(table, first):
            raise CannotRevise("far")
        since = range(first, table.row.last_entry + 1)
        if sum(table.records.stored_size(table.id, number, with_states=False) for number in since) > BYTES:
            raise CannotRevise("large")
        old = {each.number: each for each in history.in_force(table, first)}
        new = old
        if amended is None:
            amended = self.take_back(entry)
            new = {each.number: each for each in history.in_force(table, first)}
        entries = [(old | new)[number] for number in sorted(old | new)]
        _require_turn_stays(entries, old.keys() ^ new.keys())
        if not _of_the_library(entry):  # what others found in the library is recorded with them
            old = {number: each for number, each in old.items() if not _of_the_library(each)}
            entries = [each for each in entries if not _of_the_library(each)]
        recorded = self._recorded(entries)
        start: Snapshot = {}
        for number in reversed(old):
            start |= history.played_on(recorded[number])
        for name, stored in start.items():
            table.put(name, stored)
        for place, each in enumerate(entries):
            number = each.number
            states = recorded[each.number]
            if number in old:
                self._catch_up(each, states)
            if number in new:
                version = amended if amended and amended.number == number else None
                self._go_through(each, states, entries[place + 1 :], version, new=number not in old)
            if number in old:
                self.as_it_was |= history.left_by(states)
        for name in list(self.as_it_was):
            self._agree(name, table.before.get(name, table.get(name)), table.row.last_entry)
        self.revision.snapshot = {name: now for name, was in table.before.items() if (now := table.get(name)) != was}
        return self.revision


def _beyond(drawn: Sequence[Draw], known: Sequence[Draw]) -> Iterator[Draw]:
    """Yield the draws for which nothing was known, as `Dice` matches them."""
    left = Counter((draw.purpose, draw.sides) for draw in known)
    for draw in drawn:
        left[draw.purpose, draw.sides] -= 1
        if left[draw.purpose, draw.sides] < 0:
            yield draw


def _require_turn_stays(entries: Sequence[Entry], switched: set[int]) -> None:
    """Later turns stay where they were, so an earlier one cannot be taken out from under them."""
    turns = [each.number for each in entries if isinstance(each.body.request, NextTurn)]
    if not switched.isdisjoint(turns) and turns[-1] not in switched:
        raise CannotRevise("turn")


def revise(draft: Draft, entry: Entry, amended: Entry | None, dice: Mapping[int, Sequence[Draw]]) -> Revision:
    """Work out the history with the `amended` entry in this one's place or, with None, without it.

    The given `dice` are used before any is rolled.
    """
    with draft.table.records.trial():
        return _Reviser(draft, entry.number, dice).run(entry, amended)


def out_of_reach(entry: Entry, later: list[int]) -> Refusal:
    return Refusal("adjust-blocked", entry=entry.number, entries=later[-_ENTRIES_LISTED:])
