"""What a library costs: reading a pack in the worker, storing it, and playing beside 3,000 entries.

    uv run python -m tests.bench.library

The pack is made up, with files as large as the Foundry system's own. Linux only, for the worker's figures.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.service import completion
from bot.service.attacks.requests import Damage
from bot.service.characters.requests import NewSheet
from bot.service.files import packs
from bot.service.journal.requests import Undo
from bot.service.library.index import MemoryIndex
from bot.service.library.requests import ImportLibrary
from bot.service.service import Service
from bot.service.tables.requests import Setup
from bot.worker import Worker
from db.store import Store
from rules import limits
from rules.orders import Situation
from tests.bench.load import STATS
from tests.bench.scaling import autocomplete, gm_of, hit
from tests.support.library import generated_pack, haul_of

BARE = 1
FULL = 2


async def read_in_worker(count, actors):
    data = generated_pack(count, actors)
    worker = Worker()
    longest = []

    async def run(function, *arguments):
        before = await worker.run(time.process_time)
        result = await worker.run(function, *arguments)
        longest.append(await worker.run(time.process_time) - before)
        return result

    haul = await packs.read(run, data, "doombc", ("en",), MemoryIndex())
    status = await worker.run(Path("/proc/self/status").read_text)
    worker.close()
    peak = next(int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM")) / 1024
    print(
        f"{len(haul.entries):,} entries, {actors} of them actors, in {len(data) / 2**20:.1f} MB: {sum(longest):.1f} s "
        f"of CPU with the imports, {peak:.0f} MB; after the first, no turn is over {max(longest[1:]):.2f} s"
    )


async def hit_by_a_weapons_name(service, channel, name):
    await service.perform(gm_of(channel), Damage(name, "Lasgun", Situation()))


async def autocomplete_of_a_weapon(service, channel, name):
    """A word that is in none of the library's names, which a search through them all would be slowest for."""
    assert await service.ask(gm_of(channel), None, completion.catalogue, "las", "weapon")


async def autocomplete_of_its_own_weapon(service, channel, name):
    """Eleven of its names against none: the cost of offering them is in the ratio."""
    await service.ask(gm_of(channel), None, completion.catalogue, "Pattern 150", "weapon")


async def beside_a_full_library(service, samples):
    entries = (await haul_of(generated_pack(limits.LIBRARY - 100, actors=0))).entries
    entries += (await haul_of(generated_pack(100, actors=100))).entries
    for channel in (BARE, FULL):
        await service.perform(gm_of(channel), Setup("doombc"))
        await service.perform(gm_of(channel), NewSheet("Ogryn 1", STATS, False))
    for count in (1000, len(entries)):
        for request in (ImportLibrary("doombc", tuple(entries[:count])), Undo()):
            start = time.process_time()
            await service.perform(gm_of(FULL), request)
            print(f"{request.command} of {count:,} entries: {time.process_time() - start:.2f} s of the writer")
    await service.perform(gm_of(FULL), ImportLibrary("doombc", tuple(entries)))
    for action in (hit, hit_by_a_weapons_name, autocomplete, autocomplete_of_a_weapon, autocomplete_of_its_own_weapon):
        costs = {BARE: [], FULL: []}
        for _ in range(samples):
            for channel, cost in costs.items():
                start = time.process_time()
                await action(service, channel, "Ogryn 1")
                cost.append(time.process_time() - start)
        bare, full = (statistics.median(cost) * 1e6 for cost in costs.values())
        print(f"{action.__name__.replace('_', ' '):32} {bare:5.0f} to {full:5.0f} µs of CPU: ×{full / bare:.2f}")


async def main(options):
    await read_in_worker(1000, actors=10)
    await read_in_worker(115, actors=115)
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder, "library.db")) as store:
            await beside_a_full_library(Service(store), options.samples)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--samples", type=int, default=1000)
    asyncio.run(main(parser.parse_args()))
