"""`/hazard` through the service."""

from bot.service.care.requests import Give, RemoveEffect
from bot.service.journal.requests import Undo
from rules.doombc.orders.hazards import Expose
from tests.support.files import as_bytes, exported, import_table
from tests.support.table import ADA, BOR


async def seat(table):
    await table.new("Ada", "Wounds 30", by=ADA)
    await table.new("Bor", "Wounds 30", by=BOR)
    await table.new("Ogre", "Wounds 30", npc=True)


async def test_the_party_shares_one_blast_and_undo_takes_it_back(doombc):
    await seat(doombc)
    await doombc.do(Give("Party", Expose("decompression")), dice=[3, 4])
    assert [(await doombc.sheet(name)).wounds for name in ("Ada", "Bor", "Ogre")] == [23, 23, 30]
    await doombc.do(Undo())
    assert (await doombc.sheet("Bor")).wounds == 30


async def test_a_name_that_starts_like_the_party_keeps_its_meaning(doombc):
    await seat(doombc)
    await doombc.new("Party Boss", "Wounds 30", npc=True)
    await doombc.do(Give("party", Expose("cold")))
    assert (await doombc.kinds("Party Boss"), await doombc.kinds("Ada")) == (["cold"], [])


async def test_an_export_keeps_its_figures_and_removing_it_frees_the_fatigue(doombc):
    await seat(doombc)
    await doombc.do(Give("Ada", Expose("cold", minutes=30, modifier=-10, situation="hunger", roll=15)))
    before = await doombc.sheet("Ada")
    await import_table(doombc, as_bytes(await exported(doombc)))
    assert await doombc.sheet("Ada") == before
    await doombc.do(RemoveEffect("отряд", "холод"))
    assert (await doombc.sheet("Ada")).level("fatigue") == 1
