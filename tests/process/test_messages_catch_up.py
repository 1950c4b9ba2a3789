"""Every message becomes true through failures, rate limits and a kill. The cases share one bot, a table each."""

import asyncio
import signal
import sys
import time
from contextlib import suppress

import pytest
import pytest_asyncio

from tests.support.loopback_discord import Channel, Discord, RateLimit, User, until
from tests.support.sitting import ONE_WOUND, STATS, WOUNDS, Sitting, query, shows_lost
from tests.support.tapping import ticked

IMPATIENT = """
import bot.cli
from bot.interactions import edit_queue, responder
edit_queue.TRACKER_PAUSE = 0.3
edit_queue.FIRST_RETRY = 0.05
responder.DEFER_AFTER = {defer_after}
bot.cli.main()
"""
CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


def bot(defer_after=1.5):
    return [sys.executable, "-c", IMPATIENT.format(defer_after=defer_after)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catching-up")
    async with Discord(timed=True) as discord:
        await discord.launch(bot(), folder)
        tasks = {}
        for stage in ([*CASES.values()], *([each] for each in IN_TURN)):
            tables = {each: await Sitting(discord, folder).set_up() for each in stage}
            tasks |= {each.__name__: asyncio.create_task(each(table)) for each, table in tables.items()}
            await asyncio.wait(tasks.values())
        assert discord.faults == []
        assert discord.rate_limited["global"] == 0
    return tasks


def marks(table):
    return query(table.folder, "SELECT entry FROM outdated_messages WHERE table_id = ?", table.id)


async def fight(table):
    """Returns the tracker, once the bot has recorded where it is."""
    started = await table.do("fight start")
    await until(lambda: query(table.folder, "SELECT tracker FROM tables WHERE id = ?", table.id)[0][0])
    return started


async def old_hits_and_a_question(table, later):
    """Returns the tracker, the first hit, the later ones and the question that Undo on the first has raised."""
    table.channel.rate_limit = RateLimit(5, 0.15)
    tracker = (await fight(table)).original
    first, *rest = [await table.hit() for _ in range(later + 1)]
    await until(lambda: shows_lost(tracker, later + 1))
    table.discord.expire_tokens(table.channel)
    return tracker, first.original, [each.original for each in rest], await table.click(first, "Undo")


def caught_up(first, rest):
    """Without the first hit, each later one starts a Wound higher."""
    moved = all(f"{WOUNDS - lost} → {WOUNDS - lost - 1}" in hit.text for lost, hit in enumerate(rest))
    return moved and "Undone" in first.text


@case
async def an_edit_that_meets_503_or_a_cut_connection_is_tried_again(table):
    hit = await table.hit()
    table.discord.expire_tokens(table.channel)
    path = f"/channels/{table.channel.id}/messages/{hit.original.id}"
    troubles = [table.fail_next(path, 503, times=2), table.fail_next(path, 503, hang_up=True)]
    await table.do("undo")
    await until(lambda: "Undone" in hit.text)
    assert [trouble.times for trouble in troubles] == [0, 0]
    await until(lambda: marks(table) == [])


@case
async def keep_the_rest_edits_the_tracker_first_and_then_the_newest(table):
    tracker, first, rest, question = await old_hits_and_a_question(table, 39)
    await table.click(question, "Keep the rest")
    await until(lambda: caught_up(first, rest))
    assert shows_lost(tracker, 39)
    edited = sorted([first, *rest, tracker], key=lambda message: message.edited)
    assert [each.id for each in edited] == [each.id for each in [tracker, *reversed(rest), first]]
    assert {each.edits for each in [first, *rest]} == {1}


@case
async def a_turn_in_live_play_makes_no_request_that_counts_toward_the_global_limit(table):
    table.channel.closed = True  # so a token must do it all
    await table.do("spawn", template="Cultist Rabble", count=9)
    await table.do("weapon add", character="Kael", weapon="Autogun")
    await table.do("sheet new", name="Ada", stats=STATS, owner=table.gm)
    trackers = [await fight(table)]
    for turn in range(1, 6):
        attack = await table.do("attack", attacker="Kael", target="Ada", roll=5, rolled="1")
        await table.click(attack, "Take")
        await table.hit()
        trackers.append(await table.click(trackers[-1], "Next turn"))
        assert shows_lost(trackers[-1].original, turn)
        await until(lambda attack=attack: attack.original.edits and trackers[-2].original.edits)
    await until(lambda: [each for each in trackers if "Next turn" in str(each.original.buttons)] == trackers[-1:])
    assert table.discord.global_requests[table.channel.id] == 0


@case
async def a_burst_of_hits_shares_its_redraws_and_an_unchanged_tracker_gets_none(table):
    await table.do("sheet new", name="Bystander", stats=STATS, npc=True)
    tracker = (await table.do("fight start", characters="Kael")).original
    started = time.monotonic()
    await asyncio.gather(*(table.hit() for _ in range(20)))
    await until(lambda: shows_lost(tracker, 20))
    edits = tracker.edits
    assert edits <= 1 + (time.monotonic() - started) / 0.3
    await table.hit("Bystander")
    await until(lambda: marks(table) == [])
    assert tracker.edits == edits


@case
async def an_import_redraws_the_tracker(table):
    tracker = (await fight(table)).original
    await table.do("sheet import", file=("party.csv", b"Name,T,Wounds\nKael,30,777\n"), update=True)
    await until(lambda: "/777" in tracker.text)


@case
async def an_archived_thread_is_named_as_the_cause_and_catches_up_when_it_opens(table):
    thread = Channel(parent=table.channel)
    hit = await table.discord.slash(table.gm, thread, "damage", target="Kael", damage=ONE_WOUND)
    thread.archived = True
    undone = await table.do("undo")
    await until(lambda: "archived thread" in undone.text)
    assert f"<#{thread.id}>" in undone.text
    assert "View Channel" not in undone.text
    await table.discord.slash(table.gm, thread, "roll", dice="1d10")
    await until(lambda: "Undone" in hit.text)


@case
async def an_export_that_uploads_for_longer_than_the_deadline_arrives(table):
    await table.do("spawn", template="Cultist Rabble", count=50)
    await table.do("spawn", template="Cultist Rabble", count=50)
    [export] = (await table.do("table export")).files.values()
    table.channel.uplink = len(export) / (table.discord.deadline + 0.1)
    for reply in await asyncio.gather(table.do("table export"), table.do("table delete")):
        assert reply.ephemeral
        assert [len(data) for data in reply.files.values()] == [len(export)]


@case
async def each_form_has_an_id_of_its_own(table):
    forms = [await table.do("sheet new", name=name) for name in ("Ada", "Bor")]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    released = forms[1].modal["custom_id"].rpartition(":~")[0]
    assert released == f"wk:new:{table.id}:0:"
    forms[1].modal["custom_id"] = released
    for form in forms:
        await table.discord.submit(table.gm, form, {"stats": STATS})
    assert (table.lost("Ada"), table.lost("Bor")) == (0, 0)


async def open_panel(table):
    await table.do("weapon add", character="Kael", weapon="Autogun")
    await table.do("spawn", template="Cultist Rabble", count=2, name="Thug")
    await table.do("fight start", characters="Kael")
    await table.do("fight add", character="Thug 1-2", initiative=-50)
    return await table.click(await table.do("fight show"), "Act")


@case
async def a_pick_whose_answer_is_lost_still_reaches_the_panel(table):
    panel = await open_panel(table)
    table.discord.expire_next(table.channel)
    await table.discord.pick(table.gm, panel, "Target", "Thug 2")
    await until(lambda: ticked(panel, "Target") == ["Thug 2"])
    assert "could not be delivered" not in table.shown[-1].text


@case
async def a_ping_has_a_sentence_beside_it(table):
    player = User("ada")
    await table.do("sheet new", name="Ada", stats=STATS, owner=player)
    await table.do("weapon add", character="Kael", weapon="Autogun")
    started = await table.do("fight start", characters="Ada")
    assert started.original.body["content"] == f"<@{player.id}> It is your turn."
    attack = await table.do("attack", attacker="Kael", target="Ada", roll=5)
    assert attack.original.body["content"] == f"<@{player.id}> A hit waits for your reaction."


@case
async def a_channel_without_a_table_is_told_how_to_reach_one(table):
    sibling = Channel(parent=Channel())
    for command in ("help", "sheet list"):
        text = (await table.discord.slash(table.gm, sibling, command)).text
        assert "/table link" in text
        assert "/table recover" in text
    table.channel.name = "___hidden___"
    await table.discord.create_channel(table.channel)
    offers = await table.discord.complete(table.gm, sibling, "table recover", "table", "")
    [label] = [each["name"] for each in offers.choices if each["value"] == str(table.id)]
    assert "a channel that the bot may not view" in label
    assert "hidden_" not in label


async def a_kill_during_keep_the_rest_is_made_good_after_the_restart(table):
    other = await Sitting(table.discord, table.folder).set_up()
    unplaced = await other.hit()
    looked_at = await other.hit()
    secret = await other.do("damage", target="Kael", damage=ONE_WOUND, secret=True)
    tracker, first, rest, question = await old_hits_and_a_question(table, 4)
    held = table.discord.hold_next("/channels/", channel=table.channel, hang_up=True, status=503)
    keeping = asyncio.create_task(table.click(question, "Keep the rest"))
    await until(lambda: held.times == 0)
    await table.discord.stop(signal.SIGKILL)
    keeping.cancel()
    with suppress(asyncio.CancelledError):
        await keeping
    assert (table.lost(), shows_lost(tracker, 5), first.edits) == (4, True, 0)
    # A kill just after a reply loses where that reply is.
    query(table.folder, "UPDATE journal SET channel_id = NULL, message_id = NULL WHERE table_id = ?", other.id)
    await table.discord.launch(bot(defer_after=0), table.folder)
    await until(lambda: caught_up(first, rest))
    assert shows_lost(tracker, 4)
    assert tracker.edited < min(each.edited for each in rest)
    await other.do("undo")
    await other.do("undo")
    await other.click(looked_at, "Details")
    await other.click(secret, "Undo")
    await until(lambda: "Undone" in looked_at.text and "Undone" in secret.text)
    assert [button["label"] for button in secret.original.buttons] == ["Details"]
    assert other.lost() == 1
    await other.click(unplaced, "Undo")
    await until(lambda: "Undone" in unplaced.text)


async def a_slow_pick_and_a_slow_attack_are_deferred_in_place(table):
    panel = await open_panel(table)
    pick = await table.discord.pick(table.gm, panel, "Target", "Thug 2")
    assert (pick.deferred, pick.messages, ticked(panel, "Target")) == (True, panel.messages, ["Thug 2"])
    attack = await table.click(panel, "Attack")
    await until(lambda: any("Thug 2" in each.text and not each.ephemeral for each in attack.messages))
    assert (attack.deferred, attack.original) == (True, panel.messages[0])


async def sigterm_ends_a_bot_that_is_dialling_the_gateway_again(table):
    await table.discord.cut_gateway(then=["stall", "503"])
    await table.discord.dialled.wait()
    async with asyncio.timeout(8):
        assert await table.discord.stop() == 0


IN_TURN = [
    a_kill_during_keep_the_rest_is_made_good_after_the_restart,
    a_slow_pick_and_a_slow_attack_are_deferred_in_place,
    sigterm_ends_a_bot_that_is_dialling_the_gateway_again,
]
"""These end the process, or need the restarted one, which defers every answer."""


@pytest.mark.parametrize("name", [*CASES, *(each.__name__ for each in IN_TURN)])
def test_case(outcomes, name):
    outcomes[name].result()
