"""What a hit and an autocomplete cost when there is ten times as much of something.

    uv run python -m tests.bench.scaling

Each is timed alone through the service and the store, with its commit and its wording but without Discord, whose
share does not grow. The two sizes take turns, so that the machine's moods fall on both alike.
"""

import argparse
import asyncio
import itertools
import os
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service import completion
from bot.service.attacks.requests import Damage
from bot.service.characters.requests import NewSheet
from bot.service.model import Caller
from bot.service.service import Service
from bot.service.tables.requests import Setup
from db.records import UNDO_DEPTH
from db.store import Store
from rules.orders import Situation
from tests.bench.load import HIT, STATS

interactions = itertools.count(1 << 40)


class Size(NamedTuple):
    tables: int
    characters: int
    entries: int


def gm_of(channel):
    return Caller(user_id=1, channel_id=channel, guild_id=1, interaction_id=next(interactions))


async def hit(service, channel, name):
    result = await service.perform(gm_of(channel), Damage(name, HIT, Situation()))
    message.message(Reader(), result.shown)


async def hit_by_short_name(service, channel, name):
    await hit(service, channel, name.replace("Ogryn", "og"))


async def autocomplete(service, channel, name):
    """Halfway through a name, where 11 characters of 20 match and 111 of 200, of which 25 are offered."""
    assert await service.ask(gm_of(channel), None, completion.characters, "ogryn 1")


async def autocomplete_of_whole_name(service, channel, name):
    assert await service.ask(gm_of(channel), None, completion.characters, name)


async def autocomplete_of_a_target(service, channel, name):
    assert await service.ask(gm_of(channel), None, completion.targets, "ogryn 1", None)


async def play_first_table(path, size):
    async with Store(path) as store:
        service = Service(store)
        await service.perform(gm_of(1), Setup("doombc"))
        for number in range(1, size.characters + 1):
            await service.perform(gm_of(1), NewSheet(f"Ogryn {number}", STATS, False))
        await hit(service, 1, "Ogryn 1")


def copy_first_table(path, size):
    """Its last hit becomes every entry, and the tables' entries alternate, as they do in play."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; BEGIN;
            CREATE TEMP TABLE sample AS SELECT * FROM journal JOIN states ON entry_id = id ORDER BY id DESC LIMIT 1;
            DELETE FROM states; DELETE FROM journal;
            WITH RECURSIVE each (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM each WHERE n < {size.tables})
                INSERT INTO tables (id, guild_id, settings, fight, tracker, last_character)
                SELECT n, guild_id, settings, fight, tracker, last_character FROM each, tables;
            INSERT INTO channels SELECT id, id FROM tables WHERE id > 1;
            INSERT INTO characters SELECT t.id, c.id, name, folded, owner_id, offstage, data
                FROM tables t CROSS JOIN characters c WHERE t.id > 1;
            WITH RECURSIVE each (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM each WHERE n + 1 < {size.entries})
                INSERT INTO journal SELECT n + 1, n % {size.tables} + 1, n / {size.tables} + 1, n, actor_id, at,
                    secret, subjects, mark, channel_id, message_id, head, body FROM each CROSS JOIN sample;
            INSERT INTO states SELECT j.id, data FROM journal j CROSS JOIN sample
                WHERE j.number > {size.entries // size.tables - UNDO_DEPTH};
            COMMIT; PRAGMA journal_mode = WAL;
        """)


async def filled(path, size):
    await play_first_table(path, size)
    copy_first_table(path, size)
    with path.open("rb+") as file:
        os.fsync(file.fileno())  # or the first commit pays for the filling
    return Store(path)


async def compare(folder, sizes, samples):
    """For each action, the median wall and CPU microseconds at each size."""
    chance = random.Random(1)
    small, large = [await filled(folder / f"{place}.db", size) for place, size in enumerate(sizes)]
    async with small, large:
        services = Service(small), Service(large)
        for action in (hit, hit_by_short_name, autocomplete, autocomplete_of_whole_name, autocomplete_of_a_target):
            costs = [], []
            for _, (service, size, cost) in itertools.product(range(samples), zip(services, sizes, costs, strict=True)):
                channel = chance.randint(1, size.tables)
                name = f"Ogryn {chance.randint(1, size.characters)}"
                wall = time.perf_counter()
                cpu = time.process_time()
                await action(service, channel, name)
                cost.append((time.perf_counter() - wall, time.process_time() - cpu))
            yield action, [[statistics.median(clock) * 1e6 for clock in zip(*cost, strict=True)] for cost in costs]


async def main(options):
    base = Size(options.tables, 20, options.entries)
    for what in Size._fields:
        grown = base._replace(**{what: getattr(base, what) * 10})
        print(f"{getattr(base, what):,} to {getattr(grown, what):,} {what}, from {base}")
        with tempfile.TemporaryDirectory(dir=options.folder) as folder:
            async for action, ((wall, cpu), (more_wall, more_cpu)) in compare(
                Path(folder), (base, grown), options.samples
            ):
                print(
                    f"  {action.__name__.replace('_', ' '):27} {wall:5.0f} to {more_wall:5.0f} µs: "
                    f"×{more_wall / wall:.2f}, CPU ×{more_cpu / cpu:.2f}"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=1000, help="at the smaller size, from 2")
    parser.add_argument("--entries", type=int, default=100_000, help="at the smaller size")
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--folder", help="on the disk to be measured, with 3 GB free")
    asyncio.run(main(parser.parse_args()))
