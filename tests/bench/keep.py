"""What Keep the rest costs when every later entry has to be played again.

    uv run python -m tests.bench.keep

Four players and six NPCs fight on: attacks with reactions, first aid and turns. The hit that is taken back struck them
all. CPU time is the whole process's, through the service and the store, with the wording of the question or of the
result and of every message that it outdates.
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from bot.render.corrections.keep_the_rest import question
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import Heal
from bot.service.characters.requests import Spawn
from bot.service.corrections.requests import KeepTheRest
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.journal.requests import Undo
from bot.service.service import Service
from db.store import Store
from rules.errors import Refusal
from tests.support.table import PlayTable

STATS = "WS 45 BS 55 S 40 T 40 A 35 I 35 Wounds 900 AP 4"


async def fight(service, entries):
    """Returns the table, and the number of the hit."""
    table = await PlayTable(service).setup()
    party = ["Ada", "Bor", "Cyr", "Dana"]
    for name in party:
        await table.new(name, STATS, weapon="Bolter (Best.Q)")  # it never jams
    await table.do(Spawn("Ada", 6, "Foe"))
    await table.do(StartFight())
    first = last = (await table.damage("Ada, Bor, Cyr, Dana, Foe 1-6", "1d10+12 X")).shown.entry.number
    a_round = [each for name in party for each in (Attack("Foe 1", attacker=name), NextTurn())]
    a_round += [Attack(", ".join(party), attacker="Foe 1-6"), Answer(None), NextTurn()]
    for request in itertools.cycle([*a_round, Heal("Ada", medic="Bor")]):
        if last - first == entries:
            break
        with suppress(Refusal):
            last = (await table.do(request)).shown.entry.number
    return table, first


async def main(options):
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder) / "bench.db") as store:
            for entries in options.entries:
                costs = []
                for _ in range(options.samples):
                    table, number = await fight(Service(store), entries)
                    start = time.process_time()
                    offer = await table.do(Undo(number))
                    question(Reader(), offer)
                    asked = time.process_time()
                    kept = await table.do(KeepTheRest(offer.keep.question))
                    for shown in (kept.shown, *kept.outdated):
                        message.message(Reader(), shown)
                    costs.append((asked - start, time.process_time() - asked))
                asking, keeping = (statistics.median(each) * 1000 for each in zip(*costs, strict=True))
                print(
                    f"{entries} later entries, {len(kept.outdated)} messages outdated: "
                    f"the question {asking:.0f} ms of CPU, Keep the rest {keeping:.0f} ms"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--entries", type=int, nargs="+", default=[100, 200])
    parser.add_argument("--samples", type=int, default=5)
    asyncio.run(main(parser.parse_args()))
