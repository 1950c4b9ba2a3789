"""Discord misbehaves. discord.py waits between its tries, so the cases run side by side, each at its own table."""

import asyncio
import re

import pytest
import pytest_asyncio

from tests.support.loopback_discord import (
    ATTACH_FILES,
    EMBED_LINKS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    WOUNDKEEPER,
    Channel,
    Discord,
    RateLimit,
    User,
    until,
)
from tests.support.sitting import ONE_WOUND, STATS, Sitting, query, shows_lost

RATE_LIMIT = 15
CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    async with Discord(timed=True) as discord:
        await discord.launch(WOUNDKEEPER, folder, WOUNDKEEPER_RATE_LIMIT=str(RATE_LIMIT))
        tables = {name: await Sitting(discord, folder).set_up() for name in CASES}
        tasks = {name: asyncio.create_task(CASES[name](table)) for name, table in tables.items()}
        await asyncio.wait(tasks.values())
        assert discord.process.returncode is None
        assert discord.faults == []  # a privileged intent among them
        assert "never retrieved" not in (folder / "bot.log").read_text(encoding="utf-8")
    return tasks


async def told_in_channel(table):
    """The message that pings the GM."""
    ping = f"<@{table.gm.id}> Here is the answer to your command."
    [message] = await until(lambda: [each for each in table.shown if each.body.get("content") == ping])
    assert message.body["allowed_mentions"]["users"] == [table.gm.id]
    return message


@case
async def a_result_with_telling_options_is_posted_apart_from_its_command(table):
    await table.do("fight start")
    shown_before = table.discord.options_shown_in(table.channel)
    made = await table.do("sheet new", name="Boss", stats=STATS, npc=True)
    joined = await table.do("fight add", character="Boss", initiative=-99)
    await until(lambda: made.original is joined.original is None)
    assert table.shown[-2:] == made.messages + joined.messages
    assert joined.messages[0].body["allowed_mentions"]["users"] == [table.gm.id]
    table.discord.expire_next(table.channel)
    await table.do("sheet edit", character="Boss", stats="T 77")
    edit = await told_in_channel(table)
    assert table.discord.options_shown_in(table.channel) == shown_before
    await table.do("undo")
    await table.hit()
    await until(lambda: "Undone" in edit.text and shows_lost(joined, 1))


@case
async def a_result_goes_to_the_channel_if_no_follow_up_is_taken_after_a_deleted_placeholder(table):
    shown_before = table.discord.options_shown_in(table.channel)
    table.discord.fail_next("/webhooks/", 404, method="POST", channel=table.channel)
    made = asyncio.create_task(table.do("sheet new", name="Boss", stats=STATS, npc=True))
    result = await told_in_channel(table)
    made.cancel()
    assert "Boss" in result.text
    assert table.discord.options_shown_in(table.channel) == shown_before


@case
async def an_event_delivered_twice_counts_once(table):
    reply = await table.hit()
    await table.discord.redeliver(reply)
    await table.hit()
    assert (table.lost(), len(reply.messages)) == (2, 1)


@case
async def a_reply_is_repeated_after_429_and_500(table):
    for lost, status in enumerate((429, 500), 1):
        trouble = table.fail_next("/callback", status)
        assert shows_lost((await table.hit()).original, lost)
        assert (trouble.times, table.lost()) == (0, lost)


@case
async def a_reply_is_repeated_on_a_cut_connection(table):
    table.fail_next("/callback", 500, hang_up=True)
    assert shows_lost((await table.hit()).original, 1)
    assert table.lost() == 1


@case
async def a_reply_that_got_through_despite_a_500_shows_once_and_is_kept_true(table):
    table.fail_next("/callback", 500, carried_out=True)
    reply = await table.hit()
    await until(lambda: query(table.folder, "SELECT 1 FROM journal WHERE message_id = ?", reply.original.id))
    assert [each for each in table.shown if shows_lost(each, 1)] == [reply.original]
    await table.do("undo")
    await until(lambda: "undone" in reply.text.lower())


@case
async def an_expired_result_goes_to_the_channel_with_working_buttons(table):
    table.discord.expire_next(table.channel)
    reply = await table.hit()
    reply.messages.append(await told_in_channel(table))
    assert shows_lost(reply.messages[0], 1)
    assert table.lost() == 1
    await table.click(reply, "Undo")
    assert table.lost() == 0


@case
async def an_expired_secret_stays_secret(table):
    table.discord.expire_next(table.channel)
    await table.hit(secret=True)
    told = await told_in_channel(table)
    assert "The change was made: it is entry 3" in told.text
    assert "Kael" not in told.text
    assert table.lost() == 1


@case
async def a_secret_result_is_rewritten_without_figures_for_a_former_gm(table):
    former = User("former")
    await table.do("table gm", user=former)
    await table.do("sheet edit", character="Kael", npc=True)
    secret = await table.discord.slash(former, table.channel, "damage", target="Kael", damage=ONE_WOUND, secret=True)
    assert shows_lost(secret, 1)
    await table.do("table gm", user=former, remove=True)
    await table.do("undo", entry=5)
    await until(lambda: "Undone" in secret.text)
    assert not shows_lost(secret, 1)


@case
async def an_expired_refusal_says_that_nothing_changed(table):
    table.discord.expire_next(table.channel)
    await table.hit("Nobody")
    assert "Nothing was changed" in (await told_in_channel(table)).text


@case
async def an_expired_secret_roll_without_a_table_changed_nothing(table):
    table = Sitting(table.discord, table.folder)
    table.discord.expire_next(table.channel)
    await table.do("roll", dice="1d10", secret=True)
    assert "Nothing was changed" in (await told_in_channel(table)).text


@case
async def an_expired_form_says_that_nothing_changed(table):
    table.discord.expire_next(table.channel)
    await table.do("sheet new", name="Ada")
    assert "could not be delivered. Nothing was changed" in (await told_in_channel(table)).text


@case
async def an_expired_change_outside_the_journal_is_reported_as_made(table):
    table.discord.expire_next(table.channel)
    await table.do("sheet use", character="Kael")
    assert "The change was made." in (await told_in_channel(table)).text


@case
async def a_result_that_discord_refuses_is_reported_as_made(table):
    for entry, secret in ((3, False), (4, True)):
        table.fail_next("/callback", 400)
        reply = await table.hit(secret=secret)
        assert reply.ephemeral
        assert f"The change was made: it is entry {entry}" in reply.text
        assert f"Reference {re.search('`([0-9a-f]{8})`', reply.text)[1]}: /damage failed" in table.log
    assert table.lost() == 2


@case
async def a_follow_up_is_repeated_after_429_and_500(table):
    secret = await table.hit(secret=True)
    troubles = [table.fail_next("/webhooks/", status, method="POST") for status in (500, 429)]
    undone = await table.click(secret, "Undo")
    await until(lambda: len(undone.messages) == 2)
    assert undone.ephemeral
    assert [trouble.times for trouble in troubles] == [0, 0]
    assert table.lost() == 0


@case
async def the_tracker_is_edited_after_429_and_500(table):
    tracker = (await table.do("fight start")).original
    for lost, status in enumerate((429, 500), 1):
        trouble = table.fail_next(f"/messages/{tracker.id}", status)
        await table.hit()
        await until(lambda lost=lost: shows_lost(tracker, lost))
        assert trouble.times == 0


@case
async def a_delayed_edit_does_not_overwrite_a_later_one(table):
    hit = await table.hit()
    await table.do("sheet use", character="Kael")
    held = table.discord.hold_next(f"/messages/{hit.original.id}")
    await table.do("undo", entry=3)
    await table.do("undo", entry=4)
    counter = table.fail_next(f"/messages/{hit.original.id}", None)
    held.released.set()
    await until(lambda: counter.times == 0 and "undone" not in hit.text.lower())
    assert table.lost() == 1


@case
async def a_deleted_tracker_is_let_go_and_can_be_shown_again(table):
    table.discord.delete((await table.do("fight start")).original)
    await until(lambda: query(table.folder, "SELECT tracker FROM tables WHERE id = ?", table.id)[0][0])
    assert shows_lost((await table.hit()).original, 1)
    await until(lambda: query(table.folder, "SELECT tracker IS NULL FROM tables WHERE id = ?", table.id)[0][0])
    tracker = (await table.do("fight show")).original
    await table.hit()
    await until(lambda: shows_lost(tracker, 2))


@case
async def without_embed_links_and_attach_files_replies_are_whole_and_edits_are_text(table):
    table.channel.bot_rights &= ~(EMBED_LINKS | ATTACH_FILES)
    name = "*_" * 12 + "Cultist"  # escaping lengthens it
    await table.do("spawn", template="Cultist Rabble", count=20, name=name)
    tracker = (await table.do("fight start")).original
    table.discord.expire_tokens(table.channel)
    hit = await table.do("damage", target=f"{name} 1-20", damage="3d10+9 X")
    table.discord.expire_tokens(table.channel)
    assert hit.original.body["embeds"]
    assert (await table.do("table export")).files
    await until(lambda: tracker.body["content"] and not tracker.body["embeds"])
    await table.do("undo")
    await until(lambda: "undone" in (hit.original.body.get("content") or "").lower())
    table.discord.expire_next(table.channel)
    await table.do("sheet show", character="Kael")
    await until(lambda: any("Kael" in each.text and f"<@{table.gm.id}>" in each.text for each in table.shown[-1:]))


@case
async def an_edit_goes_by_the_rights_of_its_own_channel(table):
    tracker = (await table.do("fight start")).original
    side = Channel()
    side.bot_rights &= ~EMBED_LINKS
    table.discord.expire_tokens(table.channel)
    await table.discord.slash(table.gm, side, "table link", channel=table.channel)
    await table.discord.slash(table.gm, side, "damage", target="Kael", damage=ONE_WOUND)
    await until(lambda: shows_lost(tracker, 1))
    assert tracker.body["embeds"]
    table.channel.bot_rights &= ~EMBED_LINKS  # and no command there has shown it
    await table.discord.slash(table.gm, side, "damage", target="Kael", damage=ONE_WOUND)
    await until(lambda: shows_lost(tracker, 2))
    assert not tracker.body["embeds"]


def advice(table):
    return [each for each in table.discord.messages.values() if f"messages in <#{table.channel.id}>" in each.text]


@case
async def in_a_closed_channel_a_gm_is_told_once_and_clicks_update_their_own_message(table):
    table.channel.closed, player = True, User("player")
    table.channel.rate_limit = RateLimit(5, 0.1)
    await table.discord.slash(player, table.channel, "sheet new", name="Ada", stats=STATS)
    started = await table.do("fight start")
    table.discord.expire_tokens(table.channel)
    await table.discord.slash(player, table.channel, "damage", target="Kael", damage=ONE_WOUND)
    await table.do("roll", dice="1d10")
    hits = [await table.hit(), await table.hit()]
    [told] = await until(lambda: advice(table))
    table.discord.expire_tokens(table.channel)
    assert told.ephemeral
    assert "View Channel" in told.text
    undone = await table.click(hits[1], "Undo")
    assert "undone" in hits[1].original.text.lower()
    await until(lambda: len(undone.messages) == 2)
    await table.do("undo", entry=7)
    assert "undone" not in hits[0].original.text.lower()
    await table.click(hits[0], "Details")
    assert "undone" in hits[0].original.text.lower()
    turned = await table.click(started, "Next turn")
    await until(lambda: len(turned.messages) == 2)
    assert live_trackers(table) == turned.messages[1:]
    table.channel.closed = False
    await table.hit()
    await until(lambda: shows_lost(turned.messages[1], 2))
    assert advice(table) == [told]


def live_trackers(table):
    return [each for each in table.shown if any(button["label"] == "Next turn" for button in each.buttons)]


@case
async def an_edit_that_races_the_next_turn_leaves_one_tracker(table):
    await table.do("sheet new", name="Ada", stats=STATS, npc=False)
    await table.do("fight start")
    for _ in range(3):
        await asyncio.gather(table.hit(), table.do("fight next"), table.hit())
    await until(lambda: len(live := live_trackers(table)) == 1 and shows_lost(live[0], 6))


@case
async def the_turn_may_be_on_a_later_page_of_the_tracker(table):
    await table.do("spawn", template="Cultist Rabble", count=50, name="Cultist of the Ninth Circle of the Warp")
    await table.do("fight start")
    await table.do("fight add", character="Kael", initiative=-50)
    turned = await table.do("fight next")
    assert "Kael" in turned.text
    assert live_trackers(table)[-1] is turned.original


@case
async def without_the_right_to_edit_or_post_commands_still_work(table):
    await table.do("fight start")
    table.channel.bot_rights &= ~(VIEW_CHANNEL | SEND_MESSAGES)
    assert not (await table.click(await table.hit(), "Undo")).ephemeral
    assert table.lost() == 0
    table.discord.expire_next(table.channel)
    await table.hit()
    await until(lambda: f"Channel {table.channel.id} could not be told" in table.log)
    assert shows_lost((await table.hit()).original, 2)


@case
async def one_unreadable_sheet_leaves_its_table_working(table):
    for name in ("Torn", "Odd"):
        await table.do("sheet new", name=name, stats=STATS, npc=False)
    await table.do("fight start")
    spoil = "UPDATE characters SET data = {} WHERE table_id = ? AND name = ?"
    query(table.folder, spoil.format("substr(data, 1, 30)"), table.id, "Torn")
    query(table.folder, spoil.format("json_set(data, '$.sheet', 7)"), table.id, "Odd")
    assert "sheet of **Torn** cannot be read" in (await table.hit("Torn")).text
    for command in ("sheet list", "fight show"):
        text = (await table.do(command)).text
        assert all(name in text for name in ("Kael", "Torn", "Odd")), text
    replies = [await table.hit(), await table.do("fight next"), await table.do("fight end")]
    replies += [await table.do("fight start")]
    replies += [await table.do("sheet delete", character=name) for name in ("Torn", "Odd")]
    assert [reply.text for reply in replies if reply.ephemeral] == []
    assert query(table.folder, "SELECT name FROM characters WHERE table_id = ?", table.id) == [("Kael",)]
    assert table.lost() == 1


@case
async def a_user_who_sends_too_much_is_refused_and_others_are_not(table):
    player = User("player")
    replies = [await table.discord.slash(player, table.channel, "sheet list") for _ in range(RATE_LIMIT)]
    assert not any(reply.ephemeral for reply in replies)
    refused = await table.discord.slash(player, table.channel, "sheet new", name="Ada", stats=STATS)
    assert refused.ephemeral
    assert f"The limit is {RATE_LIMIT} commands a minute" in refused.text
    assert len(table.journal()) == 2
    assert not (await table.hit()).ephemeral


@pytest.mark.parametrize("name", CASES)
def test_case(running, name):
    running[name].result()
