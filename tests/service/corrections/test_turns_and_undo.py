"""What play finds after Keep the rest and Adjust: the titles, the turn, and the way back."""

import pytest

from bot.render.corrections import keep_the_rest
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.act_panel import queries as act_panel_queries
from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.requests import Spawn
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.requests import Adjust, KeepTheRest
from bot.service.fights.requests import LeaveFight, NextTurn, StartFight
from bot.service.journal.requests import Undo
from rules.doombc.orders.checks import RollTest
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, number, posted, read, text_of


async def keeping_the_rest(table, request):
    result = await table.do(request)
    return await table.do(KeepTheRest(result.keep.question)) if isinstance(result, UndoOffer) else result


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "T 40 Wounds 30", by=ADA)
    await doombc.new("Bor", "T 40 Wounds 30", by=BOR)
    await doombc.new("Ogre", "BS 50 Wounds 77", npc=True, weapon="100m S/-/- 9 I")
    return doombc


async def test_a_waiting_hit_that_is_moved_is_titled_after_its_new_target(table):
    shot = await table.attack("Ada", attacker="Ogre", dice=[44])
    move = Adjust(number(shot), 0, Adjustment(target="Bor"))
    assert posted(await table.do(move))[0].startswith("Ogre attacks Bor")
    await table.do(Undo())
    await table.damage("Bor", "6")
    await table.do(Answer("take"), ADA)
    offer = await table.do(move)
    assert "Ogre attacks Bor" in text_of(keep_the_rest.question(Reader(), offer))
    kept = await table.do(KeepTheRest(offer.keep.question))
    old = next(each for each in kept.outdated if each.entry.number == number(shot))
    for shown in (kept.shown, old):
        assert message.message(Reader(), shown).cards[0].title.startswith("Ogre attacks Bor")


async def test_the_turn_passes_on_when_a_correction_breaks_the_horde_that_has_it(table):
    await table.do(Spawn("Ogre", name="Mob", magnitude=4))
    await table.do(StartFight("Ada, Mob 1, Bor"), dice=[9, 5, 1])
    hits = await table.damage("Mob 1", "1", hits=3)
    await table.do(NextTurn())
    table.service.source = lambda sides: 1
    kept = await keeping_the_rest(table, Adjust(number(hits), 0, Adjustment(damage="20")))
    assert (kept.shown.tracker.name, kept.shown.tracker.pings) == ("Bor", [BOR])
    assert (await table.do(NextTurn(), BOR)).shown.tracker.name == "Ada"


async def test_a_fight_that_all_have_left_names_nobodys_turn(table):
    await table.do(StartFight("Ogre"))
    turn = (await table.do(LeaveFight("Ogre"))).shown.tracker.turn
    with refused("nobody-to-fight"):
        await table.do(NextTurn(), ADA)
    with refused("nobody-to-fight"):
        await table.ask(act_panel_queries.panel, turn, by=ADA)


@pytest.mark.parametrize("by", [GM, ADA])
async def test_undo_walks_back_past_keep_the_rest(table, by):
    start = await table.state()
    await table.damage("Ada", "9", by=by)
    await table.do(AddEffect("Ada", "fatigue"))
    await table.do(Give("Ada", RollTest("S")), dice=[25])
    await table.do(KeepTheRest((await table.do(Undo())).keep.question))
    undone = await table.do(Undo(), by)
    assert await table.state() == start
    assert "Damage" in read(undone)


async def test_entries_that_are_undone_are_not_in_the_way(table):
    start = await table.state()
    first = await table.damage("Ada", "9")
    second = await table.damage("Ada", "10")
    third = await table.damage("Ada", "11")
    await keeping_the_rest(table, Undo(number(second)))
    offer = await table.do(Undo(number(first)))
    assert [each.number for each in offer.later] == [number(third)]
    undo_all = keep_the_rest.question(Reader(), offer).rows[0][-1]
    assert undo_all.label == "Undo all 2"
    assert read(await table.do(Undo(number(first), undo_all.action.through))).count("Damage") == 2
    assert await table.state() == start


async def test_undo_still_takes_back_an_adjustment_that_kept_the_rest(table):
    first = await table.damage("Ada", "9")
    await table.damage("Ada", "10")
    before = await table.state()
    await keeping_the_rest(table, Adjust(number(first), 0, Adjustment(damage="5")))
    await table.do(Undo())
    assert await table.state() == before
