"""The panel gives first aid and drugs to another character."""

import pytest

from bot.service.act_panel import queries
from bot.service.act_panel.requests import TakeOtherAction
from bot.service.care.requests import AddEffect
from bot.service.fights.requests import JoinFight, StartFight
from bot.service.journal.requests import Undo
from tests.support.table import ADA


async def pick(table, kind, choice, dice):
    """Let Bor, whose turn it is, pick an action on Ada from the panel."""
    await table.do(StartFight("Bor"))
    await table.do(JoinFight("Bor", 50))
    turn = (await table.do(JoinFight("Ada", 1))).shown.tracker.turn
    view = await table.ask(queries.others, turn, kind, by=ADA)
    key = next(each.key for each in view.actions if each.offer.choice == choice)
    return await table.do(TakeOtherAction(view.heading.panel, key), ADA, dice)


@pytest.fixture
async def pair(doombc):
    await doombc.new("Ada", "T 42 W 50 Inf 24 Cor 5 Wounds 20", by=ADA)
    await doombc.new("Bor", "I 40 Wounds 20 Medicae+0", by=ADA)
    return doombc


@pytest.mark.parametrize(
    ("choice", "dice", "bleeds", "toughness"),
    [
        ("bleeding", [31], True, 42),
        ("bleeding-tourniquet", [70], False, 42),
        ("bleeding-tourniquet", [71], True, 42),
        ("cauterise", [30, 2, 7], False, 35),
        ("cauterise", [31], True, 42),
    ],
)
async def test_the_panel_offers_a_tourniquet_and_cauterising(pair, choice, dice, bleeds, toughness):
    await pair.do(AddEffect("Ada", "bleeding"))
    await pick(pair, "aid", choice, dice)
    ada = await pair.sheet("Ada")
    assert (ada.has("bleeding"), ada.value("T")) == (bleeds, toughness)


async def test_smelling_salt_from_the_panel_reaches_its_giver(pair):
    await pick(pair, "give_drug", "smelling_salt", [])
    assert await pair.kinds("Ada") == await pair.kinds("Bor") == ["salt_fumes"]
    await pair.do(Undo())
    assert await pair.kinds("Bor") == []
