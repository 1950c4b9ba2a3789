"""CPU time of an attack through the service, between sheets with 25 talents each and between bare ones.

uv run python -m tests.bench.talents
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.service.characters.requests import EditSheet
from bot.service.service import Service
from db.store import Store
from rules.doombc.feature import FEATURES
from tests.support.table import PlayTable, posted

BARE = "WS 50 BS 50 T 40 Wounds 9999 AP 4"
TALENTS = [key.replace("_", " ") for key, each in FEATURES["trait"].items() if each.talent and not each.rating][:25]
ATTACKS, PASSES = 100, 9


async def laid(service, stats):
    table = await PlayTable(service).setup(extreme_damage="off")
    for name in ("Ada", "Bor"):
        await table.new(name, stats, weapon="Chainsword")
    await table.do(EditSheet("Bor", react="auto"))
    return table


async def seconds(table):
    start = time.process_time()
    for _ in range(ATTACKS):
        posted(await table.attack("Bor", attacker="Ada"))
    return (time.process_time() - start) / ATTACKS


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder) / "bench.db") as store:
            service = Service(store)
            tables = [await laid(service, stats) for stats in (BARE, f"{BARE} Talents: {', '.join(TALENTS)}")]
            passes = [[await seconds(table) for table in tables] for _ in range(PASSES)]
    bare, talented = (1000 * statistics.median(each) for each in zip(*passes, strict=True))
    print(f"bare {bare:.2f} ms, with {len(TALENTS)} talents {talented:.2f} ms, ratio {talented / bare:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
