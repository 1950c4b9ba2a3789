"""The marks on outdated messages."""

from bot.service import views
from bot.service.attacks.requests import Damage
from bot.service.characters.requests import NewSheet
from bot.service.fights.requests import StartFight
from bot.service.journal.requests import Undo
from bot.service.messages.places import Posted
from bot.service.model import Place
from tests.support.refusals import refused

PLACE = Place(11, 500)


async def posted_hit(table):
    await table.do(NewSheet("Kael", "T 30 Wounds 20"))
    shown = (await table.do(Damage("Kael", "8 R"))).shown
    table.service.messages.note_place(shown.table, shown.entry.number, PLACE)
    return Posted(shown.table, PLACE, shown.entry.number)


async def marked(table):
    await table.service.store.write(lambda records: None)  # with which the notes are committed
    return await table.service.messages.marked()


async def test_an_edit_clears_only_the_mark_that_it_was_drawn_from(doombc):
    messages = doombc.service.messages
    hit = await posted_hit(doombc)
    assert await marked(doombc) == []
    undone = await doombc.do(Undo(hit.entry))
    earlier = await messages.redraw(hit)
    await doombc.do(Undo(undone.shown.entry.number))
    messages.clear_mark(hit, earlier)
    assert await marked(doombc) == [hit]
    messages.clear_mark(hit, await messages.redraw(hit))
    assert await marked(doombc) == []


async def test_a_refused_change_marks_nothing_and_a_deleted_table_leaves_no_mark(doombc):
    hit = await posted_hit(doombc)
    await doombc.do(StartFight(), dice=[5])
    tracker = Posted(hit.table, Place(11, 600), None, has_tracker=True)
    await doombc.service.messages.move_tracker(tracker)
    doombc.service.messages.clear_mark(tracker, await doombc.service.messages.redraw(tracker))
    with refused("entry-unknown"):
        await doombc.do(Undo(99))
    assert await marked(doombc) == []
    await doombc.do(Damage("Kael", "4 R"))
    assert await marked(doombc) == [tracker]
    await doombc.service.store.write(lambda records: records.delete_table(hit.table))
    assert await marked(doombc) == []


async def posted_tracker(table):
    hit = await posted_hit(table)
    started = await table.do(StartFight(), dice=[5])
    tracker = Posted(hit.table, Place(11, 600), started.shown.entry.number, has_tracker=True)
    table.service.messages.note_place(tracker.table, tracker.entry, tracker.place)
    await table.service.messages.move_tracker(tracker)
    return tracker


async def test_the_tracker_that_the_latest_change_drew_is_used_once_and_equals_the_stored_one(doombc):
    tracker = await posted_tracker(doombc)
    await doombc.damage("Kael", "4 R")
    latest = await doombc.damage("Kael", "5 R")
    assert await doombc.service.messages.redraw(tracker) is latest.drawn_tracker
    stored = await doombc.service.messages.redraw(tracker)
    assert stored is not latest.drawn_tracker
    assert stored == latest.drawn_tracker


async def test_a_tracker_that_was_drawn_and_has_since_moved_is_not_shown_again(doombc):
    tracker = await posted_tracker(doombc)
    await doombc.damage("Kael", "4 R")
    await doombc.service.messages.move_tracker(Posted(tracker.table, Place(11, 700), None, has_tracker=True))
    assert (await doombc.service.messages.redraw(tracker)).shown.tracker is None


async def test_a_tracker_that_cannot_be_drawn_undoes_no_hit(doombc, monkeypatch):
    tracker = await posted_tracker(doombc)
    monkeypatch.setattr(views, "tracker_view", lambda table: 1 / 0)
    await doombc.damage("Kael", "4 R")
    assert (await doombc.sheet("Kael")).wounds == 20 - (8 - 3) - (4 - 3)
    assert await marked(doombc) == [tracker]
