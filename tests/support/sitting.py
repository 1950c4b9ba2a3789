"""A table on the real process, with a look into its database, for the tests of faults."""

import re
import sqlite3
from contextlib import closing, contextmanager

from msgspec import json

from bot.service.model import Character
from tests.support.loopback_discord import Channel, User

WOUNDS = 2000
STATS = f"WS 40 BS 40 S 40 T 30 A 40 Wounds {WOUNDS}"
ONE_WOUND = "4 R"
"""Against T.b 3 and no armour."""


def shows_lost(message, lost):
    """Only the whole number counts, since the id in a ping may hold the same digits."""
    return re.search(rf"\b{WOUNDS - lost}\b", message.text) is not None


def query(folder, sql, *parameters):
    with closing(sqlite3.connect(folder / "bot.db", timeout=20, isolation_level=None)) as connection:
        return connection.execute(sql, parameters).fetchall()


@contextmanager
def locked(folder):
    """As another program's open transaction does."""
    with closing(sqlite3.connect(folder / "bot.db", timeout=20, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


class Sitting:
    def __init__(self, discord, folder):
        self.discord = discord
        self.folder = folder
        self.gm, self.channel = User("gm", manager=True), Channel()

    async def set_up(self, *names):
        await self.do("table setup", rules="doombc")
        for name in names or ["Kael"]:
            reply = await self.do("sheet new", name=name, stats=STATS, npc=False)
            assert not reply.ephemeral, reply.text
        return self

    async def do(self, command, /, **options):
        return await self.discord.slash(self.gm, self.channel, command, **options)

    async def hit(self, target="Kael", **options):
        return await self.do("damage", target=target, damage=ONE_WOUND, **options)

    async def click(self, reply, label):
        return await self.discord.click(self.gm, reply, label)

    def fail_next(self, path_part, status, **which):
        return self.discord.fail_next(path_part, status, channel=self.channel, **which)

    @property
    def shown(self):
        return self.discord.shown_in(self.channel)

    @property
    def log(self):
        return (self.folder / "bot.log").read_text(encoding="utf-8")

    @property
    def id(self):
        return query(self.folder, "SELECT table_id FROM channels WHERE id = ?", self.channel.id)[0][0]

    def lost(self, name="Kael"):
        """Wounds lost, by the stored sheet."""
        [(data,)] = query(self.folder, "SELECT data FROM characters WHERE table_id = ? AND name = ?", self.id, name)
        return WOUNDS - json.decode(data, type=Character).sheet.wounds

    def journal(self):
        """The interactions that have an entry, oldest first."""
        sql = "SELECT interaction_id FROM journal WHERE table_id = ? ORDER BY number"
        return [str(row[0]) for row in query(self.folder, sql, self.id)]
