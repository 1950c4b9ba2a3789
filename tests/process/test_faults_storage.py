"""Bursts, and a database that is slow, locked, full or taken, on one real process."""

import asyncio
import re
import resource

import pytest
import pytest_asyncio

from db.store import Store
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User, until
from tests.support.sitting import ONE_WOUND, STATS, WOUNDS, Sitting, locked, query

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def process(tmp_path_factory):
    folder = tmp_path_factory.mktemp("storage")
    async with Discord(timed=True) as discord:
        await discord.launch(WOUNDKEEPER, folder)
        yield discord, folder


@pytest_asyncio.fixture(loop_scope="module")
async def table(process):
    table = await Sitting(*process).set_up()
    table.discord.faults.clear()
    yield table
    assert table.discord.faults == []


async def test_300_simultaneous_hits_all_count(table, monkeypatch):
    monkeypatch.setattr(table.discord, "deadline", 30)  # or this would time the machine
    replies = await asyncio.gather(*(table.hit() for _ in range(300)))
    assert table.lost() == 300
    left = [
        int(re.search(rf"(\d+)\D+{WOUNDS}\D+$", reply.original.body["embeds"][0]["description"])[1])
        for reply in replies
    ]
    assert sorted(left) == list(range(WOUNDS - 300, WOUNDS))


async def test_a_command_that_breaks_halfway_harms_no_other_and_gives_a_reference(table):
    unlucky = User("unlucky")
    await table.discord.slash(unlucky, table.channel, "sheet new", name="Ada", stats=STATS)
    query(  # the journal is written last, after the sheet
        table.folder,
        f"""CREATE TRIGGER bug BEFORE INSERT ON journal WHEN new.actor_id = {unlucky.id}
            BEGIN SELECT raise(ABORT, 'a planted bug'); END""",
    )
    with locked(table.folder):  # so that they gather in one batch
        users = [table.gm] * 3 + [unlucky] + [table.gm] * 3
        hits = [table.discord.slash(user, table.channel, "damage", target="Kael", damage=ONE_WOUND) for user in users]
        burst = asyncio.gather(*hits, table.hit("Nobody"), table.hit())
        await asyncio.sleep(0)
        await table.do("help")
    replies = await burst
    assert [place for place, reply in enumerate(replies) if reply.ephemeral] == [3, 7]
    assert table.lost() == 7
    assert "Nothing was changed" in replies[3].text
    assert "planted" not in replies[3].text
    reference = re.search("`([0-9a-f]{8})`", replies[3].text)[1]
    assert re.search(rf"Reference {reference}.*\nTraceback.*\n( .*\n)+.*a planted bug", table.log)


async def test_slow_commands_defer_and_keep_their_visibility(table, process):
    others = [await Sitting(*process).set_up() for _ in range(5)]
    erring, repeated, pinging, erased, telling = others
    await table.do("spawn", template="Cultist Rabble", name="Lurker", offstage=True)
    player = User("player")
    await table.discord.slash(player, pinging.channel, "sheet new", name="Ada", stats=STATS)
    await pinging.do("fight start", characters="Ada")
    question = await erased.do("table delete")
    troubles = [erring.fail_next("/messages/@original", status) for status in (500, 429)]
    repeated.fail_next("/callback", 500, carried_out=True)
    seen_before = len(table.shown)
    commands = {
        "public": table.hit(),
        "secret": table.hit(secret=True),
        "refusal": table.hit("Nobody"),
        "off stage": table.hit("Lurker"),
        "erring": erring.hit(),
        "telling": telling.do("sheet edit", character="Kael", stats="T 77", visibility="hidden"),
        "new NPC": telling.do("sheet new", name="Boss", stats=STATS, npc=True),
        "repeated": repeated.hit(),
        "pinging": pinging.do("fight next"),
        "erased": table.discord.click(erased.gm, question, "", question.original.buttons[0]["custom_id"]),
    }
    with locked(table.folder):
        answers = asyncio.gather(*commands.values())
        await until(lambda: table.discord.thinking == len(commands))
        assert "Boss" not in str(table.discord.options_shown_in(telling.channel))
    replies = dict(zip(commands, await answers, strict=True))

    assert all(reply.deferred for reply in replies.values())
    assert [name for name, reply in replies.items() if reply.ephemeral] == ["secret", "refusal", "off stage"]
    await until(lambda: table.shown[seen_before:] == replies["public"].messages)
    assert (table.lost(), erring.lost(), repeated.lost()) == (2, 1, 1)
    assert [trouble.times for trouble in troubles] == [0, 0]
    [turn] = replies["pinging"].messages
    assert turn.body["allowed_mentions"]["users"] == [player.id]
    assert turn is not replies["pinging"].original  # an edit would ping nobody
    await until(lambda: replies["telling"].original is replies["new NPC"].original is None)
    assert table.discord.thinking == 0


async def test_a_locked_database_refuses_changes_even_across_a_new_gateway_session(table):
    await table.do("sheet use", character="Kael")  # takes along whatever waited to be written
    with locked(table.folder):
        hit = asyncio.create_task(table.hit())
        await asyncio.sleep(0)
        assert "Kael" in (await table.do("sheet list")).text
        await table.discord.drop_gateway(resumable=False)
        refused = await hit
    assert refused.ephemeral
    assert "Nothing was changed" in refused.text
    assert "another program has locked it" in refused.text
    assert table.lost() == 0
    await table.hit()
    assert table.lost() == 1


async def test_a_dropped_gateway_is_resumed_and_what_it_repeats_counts_once(table):
    before = await table.hit()
    await table.discord.drop_gateway()
    await table.discord.redeliver(before)
    await table.hit()
    assert table.lost() == 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_refuses_changes_until_there_is_room(table):
    pid = table.discord.process.pid
    query(table.folder, "PRAGMA wal_checkpoint(TRUNCATE)")
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (200_000, usual[1]))
    try:
        replies = [await table.hit() for _ in range(12)] + await asyncio.gather(*(table.hit() for _ in range(20)))
        assert "Kael" in (await table.do("sheet list")).text
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    refused = [reply for reply in replies if reply.ephemeral]
    assert 0 < len(refused) < len(replies)
    assert all("Nothing was changed" in reply.text and "database" in reply.text for reply in refused)
    assert not (await table.hit()).ephemeral
    assert table.lost() == len(replies) - len(refused) + 1
    assert query(table.folder, "PRAGMA integrity_check") == [("ok",)]


async def refused_start(folder):
    """The end of what it printed."""
    async with Discord() as other:
        with pytest.raises(RuntimeError, match="the bot exited") as exited:
            await other.launch(WOUNDKEEPER, folder)
        assert other.process.returncode > 0
        assert other.syncs == 0
    return str(exited.value).lower()


async def test_a_second_bot_and_a_newer_database_are_refused(table, tmp_path):
    async with Store(tmp_path / "bot.db") as newer:
        pass
    query(tmp_path, "PRAGMA user_version = 999")
    before = newer.path.read_bytes()
    second, outdated = await asyncio.gather(refused_start(table.folder), refused_start(tmp_path))
    assert "another woundkeeper" in second
    assert "newer" in outdated
    assert newer.path.read_bytes() == before
    await table.hit()
    assert table.lost() == 1
