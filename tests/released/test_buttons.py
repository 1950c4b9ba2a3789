"""Buttons on a release's messages work on its database, through the real process."""

import sqlite3
import tomllib
from contextlib import closing

from tests.support.channel import is_refusal
from tests.support.files import sample
from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, Message, Reply, User
from tests.support.sitting import query

STEPS = tomllib.loads(sample("buttons-1.toml").decode())["steps"]
GM = User("gm", id=101)
CHANNELS = {"1": Channel(id=11), "2": Channel(id=12)}


async def take(discord, step):
    if "command" in step:
        return await discord.slash(GM, CHANNELS["1"], step["command"])
    channel = CHANNELS[step["id"].split(":")[2]]
    old = Reply({}, channel, messages=[Message(channel.id)])
    if "values" not in step:
        return await discord.click(GM, old, "", custom_id=step["id"])
    fields = [{"type": 4 if isinstance(value, str) else 3, "custom_id": key} for key, value in step["values"].items()]
    old.modal = {"custom_id": step["id"], "components": [{"type": 18, "component": field} for field in fields]}
    return await discord.submit(GM, old, step["values"])


async def test_every_released_button_and_form_does_what_it_did(tmp_path):
    with closing(sqlite3.connect(tmp_path / "bot.db")) as connection:
        connection.executescript(sample("database-1.sql").decode())
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        for step in STEPS:
            reply = await take(discord, step)
            if "fields" in step:
                assert {each["component"]["custom_id"] for each in reply.modal["components"]} >= {*step["fields"]}, step
            else:
                assert not is_refusal(reply), (step, reply.text)
                assert step["says"] in reply.text, step
                assert reply.ephemeral == step.get("private", False), step
        assert discord.faults == []
    assert query(tmp_path, "SELECT id FROM tables") == [(1,)]
    names = query(tmp_path, "SELECT name FROM characters ORDER BY id")
    assert names == [("Ada",), ("Bloodletter 1",), ("Boris",), ("Ghoul",)]
    commands = query(tmp_path, "SELECT json_extract(head, '$.command') FROM journal WHERE number > 21 ORDER BY id")
    assert [command for (command,) in commands] == [
        *["reaction", "undo"] * 3,
        *("reaction", "reject", "undo", "adjust", "apply", "undo", "fight next"),
        *("sheet new", "sheet new", "sheet edit", "fight end", "clear away"),
    ]


async def test_every_released_id_is_still_written_as_it_was(client):
    ids = [step["id"] for step in STEPS if "id" in step]
    assert [client.router.read(each).id for each in ids] == ids
