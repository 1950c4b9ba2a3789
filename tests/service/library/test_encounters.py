"""An encounter takes whole names, from the library and the catalogue."""

from bot.service.characters.requests import Spawn
from bot.service.library.requests import AddToLibrary, ClearLibrary, RemoveFromLibrary
from tests.support.refusals import refused
from tests.support.table import ADA, read


async def stock(table, stats):
    await table.do(AddToLibrary("npc", "Thug", stats.format(3)))
    await table.do(AddToLibrary("npc", "Thug Boss", stats.format(8)))
    await table.do(AddToLibrary("encounter", "Alley", "Thug x3"))
    await table.do(AddToLibrary("encounter", "Den", "Thug Boss"))


async def test_a_removed_member_is_warned_of_and_never_replaced(doombc, klo):
    for table, stats in ((doombc, "Wounds {}"), (klo, "WYT {}")):
        await stock(table, stats)
        await table.new("Thug", stats.format(20), by=ADA)
        said = read(await table.do(RemoveFromLibrary("Thug")))
        assert "Alley" in said
        assert "Den" not in said
        with refused("encounter-member-unknown", name="Thug"):
            await table.do(Spawn("Alley"))
        assert "Den" in read(await table.do(ClearLibrary("npc")))


async def test_a_sheet_at_the_table_is_no_member(doombc):
    await doombc.new("Thug", "Wounds 20", by=ADA)
    with refused("encounter-member-unknown"):
        await doombc.do(AddToLibrary("encounter", "Alley", "Thug x3"))
    await stock(doombc, "Wounds {}")
    await doombc.do(Spawn("Alley"))
    assert (await doombc.sheet("Thug 3")).max_wounds == 3
