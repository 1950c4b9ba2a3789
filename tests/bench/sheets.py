"""CPU time of an attack through the service between bare sheets, and between sheets with many talents or effects.

    uv run python -m tests.bench.sheets

The tables take turns at every attack, so that a slow spell of the machine falls on all alike.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.service.care.requests import AddEffect, Heal
from bot.service.characters.requests import EditSheet
from bot.service.service import Service
from db.store import Store
from rules.doombc.feature import FEATURES
from tests.support.table import PlayTable, posted

BARE = "WS 50 BS 50 T 40 W 40 Wounds 9999 AP 4"
TALENTS = [key.replace("_", " ") for key, each in FEATURES["trait"].items() if each.talent and not each.rating][:25]
EFFECTS = ("fatigue", "prone", "poisoned", "blood loss", "lost eye")
"""Each has a modifier or a roll rule, and none bars the attack or the reaction."""
ROLL = 10
"""This hits with or without the effects, so that no table saves time by missing."""


async def laid(service, stats, effects=()):
    table = await PlayTable(service).setup(extreme_damage="off")
    for name in ("Ada", "Bor"):
        await table.new(name, stats, weapon="Chainsword")
        for effect in effects:
            await table.do(AddEffect(name, effect))
    await table.do(EditSheet("Bor", react="auto"))
    return table


async def seconds(table):
    start = time.process_time()
    posted(await table.attack("Bor", attacker="Ada", roll=ROLL))
    taken = time.process_time() - start
    await table.do(Heal("Bor", amount="99"))
    return taken


async def main(options):
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder) / "bench.db") as store:
            service = Service(store)
            tables = {
                "bare": await laid(service, BARE),
                f"{len(TALENTS)} talents": await laid(service, f"{BARE} Talents: {', '.join(TALENTS)}"),
                f"{len(EFFECTS)} effects": await laid(service, BARE, EFFECTS),
            }
            costs = {name: [] for name in tables}
            for _ in range(options.samples):
                for name, table in tables.items():
                    costs[name].append(await seconds(table))
            if len(await tables[f"{len(EFFECTS)} effects"].kinds("Bor")) < len(EFFECTS):
                raise RuntimeError("an effect ended while it was being measured")
    bare = statistics.median(costs["bare"])
    for name, times in costs.items():
        median = statistics.median(times)
        print(f"{name}: {median * 1000:.2f} ms, ×{median / bare:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--samples", type=int, default=500, help="attacks at each table")
    asyncio.run(main(parser.parse_args()))
