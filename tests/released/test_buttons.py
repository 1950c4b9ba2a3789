"""Buttons on a release's messages work on its database, through the real process."""

import sqlite3
import tomllib
from contextlib import closing, suppress

import pytest

from tests.support.channel import REFUSED, is_refusal
from tests.support.discord_model import EPHEMERAL
from tests.support.files import sample
from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, Message, Reply, User, until
from tests.support.sitting import query

STEPS = {version: tomllib.loads(sample(f"buttons-{version}.toml").decode())["steps"] for version in (1, 3)}
GM = 101
NEWS = "This table now plays by today's rules"
CHANNELS_OF_TABLES = {"1": 11, "2": 12}


def old_message(step, channel):
    rows = []
    for menu, values in step.get("held", {}).items():
        options = [{"label": value, "value": value, "default": True} for value in values]
        rows.append({"type": 1, "components": [{"type": 3, "custom_id": menu, "options": options}]})
    return Message(channel.id, {"components": rows, "flags": EPHEMERAL if step.get("on_private") else 0})


async def take(discord, step):
    user = User("user", id=step.get("by", GM), manager="channel" in step and "by" not in step)
    if "command" in step:
        return await discord.slash(user, Channel(id=CHANNELS_OF_TABLES["1"]), step["command"])
    channel = Channel(id=step.get("channel") or CHANNELS_OF_TABLES[step["id"].split(":")[2]])
    message = old_message(step, channel)
    discord.messages[message.id] = message
    old = Reply({}, channel, messages=[message])
    if "picks" in step:
        options = [{"label": value, "value": value} for value in step["picks"]]
        menu = {"type": 3, "custom_id": step["id"], "placeholder": "used", "options": options, "max_values": 25}
        rows = [row for row in message.body["components"] if row["components"][0]["custom_id"] != step["id"]]
        message.body["components"] = [*rows, {"type": 1, "components": [menu]}]
        return await discord.pick(user, old, "used", *step["picks"])
    if "values" not in step:
        return await discord.click(user, old, "", custom_id=step["id"])
    fields = [{"type": 4 if isinstance(value, str) else 3, "custom_id": key} for key, value in step["values"].items()]
    old.modal = {"custom_id": step["id"], "components": [{"type": 18, "component": field} for field in fields]}
    return await discord.submit(user, old, step["values"])


async def says(reply, words):
    """A click on an old panel first rewrites the panel, and its result follows."""
    with suppress(TimeoutError):
        await until(lambda: words in reply.text or is_refusal(reply))
    return words in reply.text and not any(message.text.startswith(REFUSED) for message in reply.messages)


async def play(folder, database, steps):
    """Returns the reply to each step."""
    with closing(sqlite3.connect(folder / "bot.db")) as connection:
        connection.executescript(sample(database).decode())
    replies = []
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, folder)
        for step in steps:
            reply = await take(discord, step)
            replies.append(reply)
            if "fields" in step:
                assert {each["component"]["custom_id"] for each in reply.modal["components"]} >= {*step["fields"]}, step
            else:
                assert await says(reply, step["says"]), (step, reply.text)
        assert discord.faults == []
    return replies


async def test_the_buttons_and_forms_of_schema_1_do_what_they_did(tmp_path):
    replies = await play(tmp_path, "database-1.sql", STEPS[1])
    assert [reply.ephemeral for reply in replies] == [step.get("private", False) for step in STEPS[1]]
    assert query(tmp_path, "SELECT id FROM tables") == [(1,)]
    told = [(reply.channel.id, each.ephemeral) for reply in replies for each in reply.messages if NEWS in each.text]
    assert told.count((CHANNELS_OF_TABLES["1"], True)) == 1
    assert len(told) == len(set(told))
    names = query(tmp_path, "SELECT name FROM characters ORDER BY id")
    assert names == [("Ada",), ("Bloodletter 1",), ("Boris",), ("Ghoul",)]
    commands = query(tmp_path, "SELECT json_extract(head, '$.command') FROM journal WHERE number > 21 ORDER BY id")
    assert [command for (command,) in commands] == [
        *["reaction", "undo"] * 3,
        *("reaction", "reject", "undo", "adjust", "apply", "undo", "fight next"),
        *("sheet new", "sheet new", "sheet edit", "fight end", "clear away"),
    ]


async def test_the_buttons_menus_and_forms_of_schema_3_do_what_they_did(tmp_path):
    await play(tmp_path, "database-3-in-play.sql", STEPS[3])
    latest = """SELECT c.id, json_extract(head, '$.command') FROM channels c JOIN journal USING (table_id)
        WHERE number = (SELECT max(number) FROM journal WHERE table_id = c.table_id)"""
    commands = dict(query(tmp_path, latest))
    assert [commands[channel] for channel in (21, 22, 23, 24, 25)] == [
        "attack",
        "heal",
        "effect add",
        "fight next",
        "attack",
    ]
    [(mode, aim)] = query(
        tmp_path,
        """SELECT json_extract(body, '$.request.situation.mode'), json_extract(body, '$.request.situation.aim')
            FROM journal WHERE table_id = 1 ORDER BY number DESC LIMIT 1""",
    )
    assert (mode, aim) == ("semi", "half")


@pytest.mark.parametrize("version", STEPS)
async def test_every_released_id_is_still_written_as_it_was(client, version):
    ids = [step["id"] for step in STEPS[version] if "id" in step]
    assert [client.router.read(each).id for each in ids] == ids
