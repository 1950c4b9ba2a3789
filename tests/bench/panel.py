"""What opening the Act panel costs beside a hit, and wording a hit in short beside wording it in full.

    uv run python -m tests.bench.panel

Microseconds of CPU through the service, the store and the renderer, without Discord. The actions take turns.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from bot import locales
from bot.interactions import payload
from bot.render import act_panel
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.act_panel import queries as act_panel_queries
from bot.service.characters.requests import Spawn
from bot.service.fights.requests import JoinFight, StartFight
from bot.service.service import Service
from db.store import Store
from tests.support.table import ADA, PlayTable


async def medians(store, enemies, samples):
    table = await PlayTable(Service(store)).setup(extreme_damage="off")
    reader = Reader()
    costs = defaultdict(list)
    await table.new("Ada", "BS 85 T 40 Wounds 9000", by=ADA, weapon="Bolter (Best.Q)")  # it never jams
    await table.new("Thug", "T 40 Wounds 9000", npc=True)
    for made in range(1, enemies, 50):
        await table.do(Spawn("Thug", min(50, enemies - made)))
    await table.do(StartFight())
    turn = (await table.do(JoinFight("Ada", 99))).shown.tracker.turn

    @contextmanager
    def timed(name):
        start = time.process_time()
        yield
        costs[name].append(time.process_time() - start)

    for _ in range(samples):
        with timed("a hit"):
            shown = (await table.attack("Thug 1", by=ADA)).shown
            payload.message(message.message(reader, shown), reader)
        with timed("the panel"):
            payload.message(act_panel.panel(reader, await table.ask(act_panel_queries.panel, turn, by=ADA)), reader)
    hits = [(await table.attack("Thug 2", by=ADA)).shown for _ in range(samples)]
    for name, full in [("wording in short", False), ("wording in full", True)] * 5:
        locales.text.cache_clear()
        for shown in hits:
            with timed(name):
                message.message(reader, shown, full=full)
    return {name: round(statistics.median(times) * 1e6) for name, times in costs.items()}


async def main(options):
    for enemies in (7, 50, 199):
        with tempfile.TemporaryDirectory() as folder:
            async with Store(Path(folder, "bench.db")) as store:
                print(f"{enemies} enemies:", await medians(store, enemies, options.samples))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--samples", type=int, default=300)
    asyncio.run(main(parser.parse_args()))
