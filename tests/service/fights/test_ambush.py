"""Surprise and cover as a fight starts, and dives."""

import pytest

from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect, Give
from bot.service.corrections.requests import Adjust, Apply
from bot.service.cover.requests import PickCover
from bot.service.fights import queries
from bot.service.fights.requests import EndFight, NextTurn, PickFighters, PickSurprised, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from rules.doombc.orders.cover import TakeCover
from rules.orders import Adjustment
from tests.support.files import exported, import_table
from tests.support.refusals import refused
from tests.support.table import ADA, BOR


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "BS 40 Wounds 30", by=ADA, weapon="50m S/-/- 12")
    await doombc.new("Bor", "Wounds 30", by=BOR, weapon="Knife")
    await doombc.new("Cyr", "Wounds 30", npc=True, weapon="50m S/-/- 12")
    return doombc


async def test_surprise_lasts_through_the_first_round(table):
    await table.do(StartFight(surprised="Bor"), dice=[1, 9, 5])
    with refused("cannot-attack"):
        await table.attack("Cyr", attacker="Bor")
    await table.do(NextTurn())
    await table.do(NextTurn())
    await table.attack("Bor", by=ADA, roll=81)
    await table.attack("Bor", by=ADA, roll=80)
    assert (await table.sheet("Bor")).wounds == 21
    await table.do(NextTurn())
    assert await table.kinds("Bor") == []
    await table.attack("Bor", by=ADA, roll=51)
    await table.attack("Bor", by=ADA, roll=50)
    assert len((await table.character("Bor")).waiting) == 1


async def test_the_surprised_must_be_in_the_fight(table):
    with refused("not-in-fight"):
        await table.do(StartFight("Ada, Bor", surprised="Cyr"))


async def test_another_rule_set_has_neither(klo):
    with refused("unused"):
        await klo.do(StartFight(surprised="Ada"))
    with refused("unused"):
        await klo.do(PickCover("8", (1,)))


async def test_what_is_set_before_a_fight_lasts_into_it_and_ends_with_it(table):
    await table.do(PickCover("crates", ((await table.character("Cyr")).id,)))
    await table.do(AddEffect("Ada", "врасплох"))
    await table.do(StartFight())
    assert (await table.kinds("Cyr"), await table.kinds("Ada")) == (["cover"], ["surprised"])
    await table.do(EndFight())
    assert await table.kinds("Cyr") == await table.kinds("Ada") == []


async def test_the_menu_surprises_before_the_start_and_in_the_first_round(table):
    await table.do(PickFighters(0, (await table.ask(queries.lineup, 0)).checksum, None, caught=0b100))
    assert [await table.kinds(name) for name in ("Ada", "Cyr")] == [[], ["surprised"]]
    await table.do(PickSurprised(0, (await table.ask(queries.lineup, 0)).checksum, 0b1))
    assert await table.kinds("Ada") == ["surprised"]


async def test_a_player_cannot_put_an_npc_in_cover(table):
    with refused("npc-gm-only"):
        await table.do(Give("Cyr", TakeCover("8")), by=ADA)


async def test_a_dive_is_adjusted_and_undone_with_its_wear(table):
    await table.attack("Bor", attacker="Cyr", roll=10, called="torso")
    before = await table.state()
    result = await table.do(Answer("dodge", dive="crates"), by=BOR, dice=[20])
    sheet = await table.sheet("Bor")
    assert (sheet.wounds, sheet.level("cover")) == (29, 7)
    await table.do(Adjust(result.shown.entry.number, None, Adjustment(damage="8")))
    sheet = await table.sheet("Bor")
    assert (sheet.wounds, sheet.level("cover")) == (30, 8)
    await table.do(Undo())
    await table.do(Undo())
    assert await table.state() == before


async def test_the_amount_of_cover_is_adjusted(table):
    result = await table.do(Give("Ada", TakeCover("crates")), by=ADA)
    await table.do(Adjust(result.shown.entry.number, None, Adjustment(damage="stone")))
    assert (await table.sheet("Ada")).level("cover") == 16


async def test_cover_surprise_and_shields_come_back_from_an_export(table):
    await table.do(AddGear("weapon", "Kite Shield", "Bor"))
    await table.do(Give("Bor", TakeCover("sandbags", "head")))
    await table.do(StartFight(surprised="Bor"))
    before = await table.sheet("Bor")
    content = await exported(table)
    await table.do(EndFight())
    asked = await import_table(table, content)
    await table.do(Apply(asked.shown.entry.number))
    assert await table.sheet("Bor") == before
