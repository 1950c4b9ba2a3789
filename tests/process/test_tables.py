"""A campaign is never stranded or erased unasked, and a user can have their own data erased."""

import json

import pytest
import pytest_asyncio

from tests.support.channel import is_refusal
from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, User
from tests.support.sitting import STATS, Sitting, query

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, folder)
        yield discord, folder
        assert discord.faults == []


@pytest_asyncio.fixture(loop_scope="module")
async def table(running):
    table = Sitting(*running)
    table.gm.manager = False
    return await table.set_up()


async def linked(table, **kind):
    side = Channel(**kind)
    assert not (await table.discord.slash(table.gm, side, "table link", channel=table.channel)).ephemeral
    return side


async def test_the_last_channel_that_exists_cannot_be_unlinked(table):
    await table.discord.delete_channel(await linked(table))
    assert "this is its last" in (await table.do("table unlink")).text
    await linked(table, closed=True)  # closed to the bot, but there
    assert not (await table.do("table unlink")).ephemeral


async def test_an_unlink_is_undone_by_its_own_button_and_by_a_gm_alone(table):
    side = await linked(table)
    discord = table.discord
    unlinked = await discord.slash(table.gm, side, "table unlink")
    assert is_refusal(await discord.click(User("player"), unlinked, "Undo"))
    assert not (await discord.click(table.gm, unlinked, "Undo")).ephemeral
    assert "Kael" in (await discord.slash(table.gm, side, "sheet list")).text


async def test_a_gm_recovers_the_table_of_a_deleted_channel(table):
    discord = table.discord
    old = table.channel
    await table.hit()
    table.channel = Channel()
    assert "none of yours has lost" in (await table.do("table recover")).text
    await discord.delete_channel(old)
    assert "no table that you could recover" in (await discord.slash(User("ada"), table.channel, "table recover")).text
    assert "characters: 1" in (await table.do("table recover")).text
    assert table.lost() == 1
    assert query(table.folder, "SELECT id FROM channels WHERE table_id = ?", table.id) == [(table.channel.id,)]
    assert "has a table already" in (await table.do("table recover")).text


async def test_manage_server_picks_among_tables_by_value_or_label_and_a_stranger_sees_none(table):
    discord = table.discord
    admin = User("admin", manager=True)
    number = str(table.id)
    await discord.slash(User("player"), table.channel, "sheet new", name="Xanthippe", stats=STATS)
    (choice,) = (await discord.complete(admin, Channel(), "table recover", "table", "xanth")).choices
    assert choice["value"] == number
    for sent in (number, choice["name"]):
        assert not (await discord.slash(admin, Channel(), "table recover", table=sent)).ephemeral
    other = await Sitting(discord, table.folder).set_up()
    other.gm.manager = False
    assert (await discord.complete(other.gm, Channel(), "table recover", "table", "xanth")).choices == []
    for sent in (number, "9" * 30, "Kael"):
        assert "is not a table that" in (await discord.slash(other.gm, Channel(), "table recover", table=sent)).text


@pytest.mark.parametrize("thread", [False, True])
async def test_deleting_from_elsewhere_says_what_goes_and_attaches_a_whole_export(table, thread):
    discord = table.discord
    side = Channel(parent=table.channel) if thread else await linked(table)
    asked = await discord.slash(table.gm, side, "table delete")
    assert asked.ephemeral
    assert f"also the table of <#{table.channel.id}>" in asked.text
    assert ("/table unlink" in asked.text) != thread
    await table.do("sheet new", name="Late", stats=STATS)
    again = await discord.click(table.gm, asked, "Delete")
    (export,) = again.files.values()
    assert [each["name"] for each in json.loads(export)["characters"]] == ["Kael", "Late"]
    assert "erased" in (await discord.click(table.gm, again, "Delete")).text
    assert is_refusal(await table.do("sheet list"))


async def test_privacy_tells_what_is_stored_and_erases_it_after_a_second_click(table):
    discord = table.discord
    player = User("player")
    await discord.slash(player, table.channel, "sheet new", name="Ada", stats=STATS)
    await discord.slash(player, table.channel, "roll", dice="1d10")
    direct = await discord.slash(player, Channel(direct=True), "privacy")
    told = await discord.slash(player, Channel(), "privacy")
    for reply in (direct, told):
        assert all(part in reply.text for part in ("GM: **0**", "own: **1**", "when: **2**"))
    assert told.ephemeral
    assert not direct.original.buttons
    asked = await discord.click(player, told, "Erase")
    assert str(player.id) in (await table.do("log")).text
    assert "has been erased" in (await discord.click(player, asked, "Erase")).text
    assert str(player.id) not in (await table.do("log")).text
    assert (await discord.slash(player, table.channel, "privacy")).text.count("**0**") == 3
    assert not (await table.hit("Ada")).ephemeral
